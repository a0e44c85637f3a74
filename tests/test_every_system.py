"""What Windows and macOS do differently, imitated so that it can be tested anywhere."""

import ctypes
import errno
import io
import os
import plistlib
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAccessible

from mathdice import files
from mathdice.cli import main
from mathdice.errors import Problem
from mathdice.progress import pin
from mathdice.storage import moving
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from mathdice.storage.sync import drives, membership, syncing
from mathdice.ui.kit import announce
from mathdice.ui.widgets.notice import Notice
from tests.playing import answer, sit, tries_of
from tests.ui.table.test_table import GOOD


@pytest.fixture
def no_lang(monkeypatch):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def as_on(system, monkeypatch, module, **kernel32):
    monkeypatch.setattr(f"{module}.sys", SimpleNamespace(**vars(sys) | {"platform": system}))
    if kernel32:
        windll = SimpleNamespace(kernel32=SimpleNamespace(**kernel32))
        monkeypatch.setattr(ctypes, "windll", windll, raising=False)


def test_commands_follow_the_language_of_windows_unless_lang_is_set(run, no_lang, monkeypatch):
    def preferred(_flags, _count, names, _size):
        names[:12] = "nl-NL\0de-AT\0"

    english, german = run("report", "--language", "en"), run("report", "--language", "de")
    as_on("win32", monkeypatch, "mathdice.i18n", GetUserPreferredUILanguages=preferred)
    assert run("report") == german != english
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    assert run("report") == english


def test_commands_follow_the_language_of_a_mac(run, no_lang, monkeypatch, tmp_path):
    english, french = run("report", "--language", "en"), run("report", "--language", "fr")
    as_on("darwin", monkeypatch, "mathdice.i18n")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert run("report") == english
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    (folder / ".GlobalPreferences.plist").write_bytes(plistlib.dumps({"AppleLanguages": ["fr-CA"]}))
    assert run("report") == french != english


def test_merge_expands_what_the_shell_left(run, store, tmp_path):
    (stick := tmp_path / "class [2b]").mkdir()
    for name in ("Fox", "Owl"):
        answer(sit(store, name))
        run("backup", stick / f"{name}.mathdice")
    (stick / "._Fox.mathdice").write_text("left by a Mac")
    elsewhere = ("--data-dir", tmp_path / "elsewhere")
    code, _out, err = run("merge", stick / "none*.mathdice", *elsewhere)
    assert code == 1 and "none*.mathdice" in err
    assert run("merge", stick / "*.mathdice", *elsewhere)[0] == 0
    assert run("export", *elsewhere) == run("export")


def test_a_closed_pipe_ends_an_export_quietly(store):
    command = [sys.executable, "-m", "mathdice", "export"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as export:
        export.stdout.close()
        assert export.stderr.read() == b""


@pytest.mark.parametrize(("system", "quiet"), [("win32", True), ("linux", False)])
def test_only_on_windows_is_an_invalid_argument_a_closed_pipe(store, monkeypatch, system, quiet):
    class Closed(io.StringIO):
        def flush(self):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(sys, "stdout", Closed())
    monkeypatch.setattr(sys, "stderr", errors := io.StringIO())
    as_on(system, monkeypatch, "mathdice.cli")
    assert main(["export"]) == 1
    assert (errors.getvalue() == "") == quiet


def test_on_windows_our_folders_inherit_who_may_use_them(tmp_path, monkeypatch):
    """There, Python gives a folder of mode 0o700 to its maker alone."""
    modes, mkdir = {}, Path.mkdir

    def noting(path, mode=0o777, parents=False, exist_ok=False):
        modes[path.name] = mode
        mkdir(path, mode, parents, exist_ok)

    as_on("win32", monkeypatch, "mathdice.files")
    monkeypatch.setattr(Path, "mkdir", noting)
    with Store.open(tmp_path / "shared") as store:
        moving.move(store, tmp_path)
    assert modes.keys() >= {"shared", "backups", "Math Dice data"}
    assert set(modes.values()) == {0o777}


@pytest.fixture
def pauses(monkeypatch):
    as_on("win32", monkeypatch, "mathdice.files")
    monkeypatch.setattr(files, "time", SimpleNamespace(sleep=(pauses := []).append))
    return pauses


def test_windows_waits_for_files_that_a_scanner_holds(run, store, tmp_path, monkeypatch, pauses):
    def held(action):
        refused = set()

        def second_time(path, *rest, **options):
            if path not in refused and not options:  # TemporaryDirectory passes some
                refused.add(path)
                raise PermissionError(errno.EACCES, "in use")
            return action(path, *rest, **options)

        return second_time

    answer(sit(store, "Fox"))
    for owner, name in ((Path, "rename"), (Path, "replace"), (Path, "unlink"), (shutil, "rmtree")):
        monkeypatch.setattr(owner, name, held(getattr(owner, name)))
    (stick := tmp_path / "stick").mkdir()
    assert backups.back_up_if_changed(store.path, date(2027, 3, 2))
    syncing.start(store, stick, "3A")
    joined, merged = (("--data-dir", tmp_path / name) for name in ("joined", "merged"))
    assert run("sync", stick, "--code", membership.of(store).code, *joined)[0] == 0
    assert run("backup", tmp_path / "fox.mathdice")[0] == 0
    assert run("merge", tmp_path / "fox.mathdice", *merged)[0] == 0
    assert run("export", *joined) == run("export", *merged) == run("export")
    moving.move(store, tmp_path)
    store.reconnect()
    moving.clear_up(store)
    assert [file.name for file in store.home.iterdir()] == ["moved-to.txt"]
    assert len(tries_of(store, "Fox")) == 4


def test_a_file_that_stays_open_is_given_up_on_and_kept(tmp_path, monkeypatch, pauses):
    def refuse(*_paths):
        raise PermissionError(errno.EACCES, "in use")

    (report := tmp_path / "class.xlsx").write_text("old")
    monkeypatch.setattr(Path, "replace", refuse)
    with pytest.raises(Problem, match="open in another program"), files.replacing(report) as draft:
        draft.write_text("new")
    assert report.read_text() == "old" and 1 < sum(pauses) < 3


@pytest.mark.skipif(sys.platform == "win32", reason="it has no fcntl")
def test_a_mac_is_asked_to_empty_the_drives_cache_even_if_it_cannot(store, tmp_path, monkeypatch):
    def refuse(handle, request):
        asked.add((os.fstat(handle).st_ino, request))
        raise OSError(errno.ENOTSUP, "a share")

    asked = set()
    as_on("darwin", monkeypatch, "mathdice.files")
    monkeypatch.setattr("fcntl.F_FULLFSYNC", 51, raising=False)
    monkeypatch.setattr("fcntl.fcntl", refuse)
    (stick := tmp_path / "stick").mkdir()
    syncing.start(store, stick, "3A")
    store.copy_to(stick / "copy.mathdice")
    assert asked >= {(path.stat().st_ino, 51) for path in (stick, *stick.iterdir())}
    assert store.value("PRAGMA fullfsync") == 1


def test_windows_says_which_drives_are_sticks_and_when_a_card_is_in(monkeypatch):
    kinds = {"A": 2, "C": 3, "E": 2, "F": 3, "G": 2, "Z": 4}
    buses, empty, opened = {"C": 11, "F": 7}, {"G"}, []

    def control(handle, request, _question, _size, answer, *_rest):
        letter = chr(handle.value)
        answer[28] = buses.get(letter, 0)
        return request == 0x2D1400 or letter not in empty

    kernel32 = {
        "GetLogicalDrives": lambda: sum(1 << ord(letter) - ord("A") for letter in kinds),
        "GetDriveTypeW": lambda root: kinds[root[0]],
        "CreateFileW": lambda name, *_rest: opened.append(name[4]) or ord(name[4]),
        "DeviceIoControl": control,
        "CloseHandle": lambda handle: opened.remove(chr(handle.value)),
    }
    as_on("win32", monkeypatch, "mathdice.storage.sync.drives", **kernel32)
    before = {"C:\\": False, "E:\\": True, "F:\\": True, "Z:\\": False}
    assert drives.mounted() == before
    empty.clear()
    assert (drives.mounted(), opened) == (before | {"G:\\": True}, [])


def test_a_mac_says_which_volumes_are_sticks(monkeypatch, tmp_path):
    volumes = [tmp_path / name for name in ("CLASS (2B)", "Macintosh HD", "Staff")]
    listing = (
        "/dev/disk3s1s1 on / (apfs, sealed, local, read-only, journaled)\n"
        f"/dev/disk4s1 on {volumes[0]} (msdos, local, nodev, nosuid, noowners)\n"
        f"//kim@school.local/Staff on {volumes[2]} (smbfs, nodev, nosuid, mounted by kim)\n"
    )
    as_on("darwin", monkeypatch, "mathdice.storage.sync.drives")
    monkeypatch.setattr(drives, "MAC_VOLUMES", SimpleNamespace(iterdir=lambda: volumes))
    monkeypatch.setattr(
        subprocess, "run", lambda *_a, **_k: SimpleNamespace(stdout=listing.encode())
    )
    assert [drives.on_a_stick(volume / "dice") for volume in volumes] == [True, False, False]


def test_a_stick_under_chrome_os_is_a_folder_within_one_mount(monkeypatch, tmp_path):
    (mounts := tmp_path / "mounts").write_text("9p /mnt/chromeos 9p rw 0 0\n")
    as_on("linux", monkeypatch, "mathdice.storage.sync.drives")
    monkeypatch.setattr(drives, "LINUX_MOUNTS", mounts)
    monkeypatch.setattr(drives, "CHROME_OS_STICKS", tmp_path / "removable")
    assert drives.mounted() == {"/mnt/chromeos": False}
    (stick := tmp_path / "removable" / "USB Drive").mkdir(parents=True)
    assert drives.mounted() == {"/mnt/chromeos": False, str(stick): True}


@pytest.fixture(params=["win32", "darwin"])
def heard(request, monkeypatch):
    """What a reader would say. On Windows that is whatever has the focus, if it is new to it."""
    said, known = [], set()

    def listen(event):
        widget = event.object()
        if event.type() == QAccessible.Event.Focus and event.uniqueId() not in known:
            known.add(event.uniqueId())
            said.append(f"{widget.accessibleName()} {widget.accessibleDescription()}")

    monkeypatch.setattr(announce, "sys", SimpleNamespace(platform=request.param))
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    if request.param == "win32":
        monkeypatch.setattr(QAccessible, "updateAccessibility", listen)
    else:
        monkeypatch.setattr(announce, "tell_voiceover", lambda t: said.append(t.replace("\n", " ")))
    return said


def test_each_explanation_is_announced_once(app, heard):
    app.start(dice=GOOD)
    app.type("\n65\n11\n\n2\n")
    note = app.screen.sum_card.note
    app.type("13\n")
    first = note.accessibleName()
    assert first and heard[-1] == f"11 take away 2 equals {first}"
    heard.clear()
    app.type("8")
    assert heard == []
    app.type("\n")
    assert note.accessibleName() != first
    assert heard == [f"11 take away 2 equals {note.accessibleName()}"]


def test_the_same_refusal_is_announced_each_time(app, heard):
    pin.choose(app.store, "1234")
    app.click("Grown-ups")
    app.type("1111\n2222\n")
    refusal = app.screen.message.text()
    assert refusal and [words.endswith(refusal) for words in heard] == [True, True]


@pytest.mark.parametrize("heard", ["darwin"], indirect=True)
def test_voiceover_is_told_a_screens_own_description(app, heard):
    app.router.push(Notice(app.router, "Saved", "It is on the stick."))
    app.type("x")
    assert heard == ["Saved It is on the stick."]


def test_every_description_is_set_where_it_can_be_announced():
    screens = Path(announce.__file__).parent.parent.rglob("*.py")
    setters = [path.name for path in screens if "setAccessibleDescr" in path.read_text("utf-8")]
    assert setters == ["announce.py"]
