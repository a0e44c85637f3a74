import os
import subprocess
import sys
from pathlib import Path

import pytest

from mathdice import __version__
from mathdice.i18n import LANGUAGES
from mathdice.progress import children, erasing, pin
from mathdice.storage.store import Store
from tests.playing import answer, sit, tries_of
from tests.storage.files import PAGE, SECTOR, root_of, wipe
from tests.storage.recovery.test_salvage import play

PLAY = ["play", "plus-minus", "--player", "Fox"]


def mathdice(*words, env=None):
    command = [sys.executable, "-m", "mathdice", *words]
    return subprocess.run(command, capture_output=True, text=True, env=env, timeout=60)


def test_help_and_version():
    assert mathdice("--version").stdout == f"mathdice {__version__}\n"
    assert "reset-pin" in mathdice("--help").stdout
    assert "--dice" in mathdice("play", "--help").stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([*PLAY, "--rounds", "0"], "1 to 20 rounds"),
        ([*PLAY, "--rounds", "many"], "--rounds"),
        ([*PLAY, "--dice", "7"], "faces from 1 to 6"),
        ([*PLAY, "--dice", ""], "faces from 1 to 6"),
        ([*PLAY, "--player", " "], "Type a name"),
        ([*PLAY, "--player", "FOX"], "named twice"),
        ([*PLAY, "--player", "x" * 41], "40 letters"),
        ([*PLAY, *"abcdef"], "1 to 6 players"),
        (["play", "chess", "--player", "Fox"], "plus-minus"),
        (["play", "yatzy", "--player", "Fox", "--lowest"], "lowest"),
        (["play", "yatzy", "--player", "Fox", "--rounds", "3"], "15 rounds"),
        (["play", "practice", "--player", "Fox", "Owl"], "one player"),
        (["report", "Nobody\nat all"], "No child is called"),
        (["report", "--since", "1/2/2026"], "year-month-day"),
        (["report", "--format", "pdf"], "--output"),
        (["roster", "missing.csv"], "missing.csv"),
        (["merge", "missing.mathdice"], "missing.mathdice"),
        (["backup", "empty.mathdice"], "no data in"),
        (["demo", "--data-dir", ""], "blank"),
        (["report", "--output", "r.csv"], "mathdice export"),
        (["report", "Fox", "--output", "b.mathdice"], "another name"),
        (["report", "Fox", "--data-dir", "~nobody-here"], "No child"),
        (["demo", "--children", "0"], "1 to 300"),
    ],
)
def test_bad_input_gets_one_line_and_changes_nothing(run, tmp_path, monkeypatch, words, cause):
    monkeypatch.chdir(tmp_path)
    code, out, err = run(*words)
    assert (code, out, err.count("\n")) == (1, "", 1)
    assert cause in err
    assert list(tmp_path.iterdir()) == []


def test_the_data_folder_may_be_named_before_or_after_the_command(run, tmp_path):
    run("--data-dir", tmp_path / "other", "demo", "--children", "1", "--days", "1")
    assert "Amelia (simulated)" in run("report", "--data-dir", tmp_path / "other")[1]
    assert run("report")[1] == "No children yet.\n"
    assert "already holds data" in run("demo", "--data-dir", tmp_path / "other")[2]


@pytest.mark.parametrize("command", [["export", "--output"], ["report", "--output"], ["backup"]])
def test_nothing_is_saved_over_the_store(run, store, command):
    answer(sit(store, "Fox"))
    assert run(*command, store.folder / "x" / ".." / store.path.name)[0] == 1
    assert len(tries_of(store, "Fox")) == 4


@pytest.mark.parametrize(("path", "cause"), [("no/such.csv", "not there"), (".", "saved over")])
def test_an_unwritable_path_gets_one_line(run, store, tmp_path, path, cause):
    code, _, err = run("export", "--output", tmp_path / path)
    assert (code, err.count("\n"), cause in err) == (1, 1, True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line(store):
    with Path("/dev/full").open("w") as full:
        command = [sys.executable, "-m", "mathdice", "export"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


def test_commands_without_a_window_do_not_load_qt(store):
    script = "import sys, mathdice.cli as c; c.main(['report']); sys.exit('PySide6' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_without_a_display_it_says_so_instead_of_aborting(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
    done = mathdice(*PLAY, env={k: v for k, v in os.environ.items() if k not in unset})
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no display" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_roster_prints_the_names_and_keeps_only_names_and_groups(run, tmp_path):
    file = tmp_path / "class.csv"
    file.write_text("Vorname;Nachname;Klasse;E-Mail\nJörg;Weiß;2b;jw@example.org\n", "cp1252")
    assert run("roster", file, "--dry-run")[:2] == (0, "Jörg Weiß\n")
    assert not (tmp_path / "data").exists()
    run("roster", file)
    assert "1 is already here" in run("roster", file)[2]
    with Store.open(tmp_path / "data") as store:
        assert [(child.name, child.group) for child in children.active(store)] == [
            ("Jörg Weiß", "2b")
        ]
        assert b"example.org" not in store.path.read_bytes()


def test_roster_names_its_columns_and_asks_about_the_archived(run, store, tmp_path):
    answer(sit(store, "Fox"))
    children.change(store, children.active(store), archived=True)
    file = tmp_path / "class.csv"
    file.write_text("Pupil,Mark,Class\nFox,3,2A\nOwl,4,2A\n")
    assert "Pupil → Name; Class → Group" in run("roster", file, "--dry-run")[2]
    code, _out, error = run("roster", file)
    assert code == 1 and "Fox. Add --archived back" in error and not children.active(store)
    assert run("roster", file, "--archived", "back")[:2] == (0, "Fox\nOwl\n")
    assert [child.group for child in children.everyone(store)] == ["2A", "2A"]
    assert len(tries_of(store, "Fox")) == 4
    children.change(store, children.active(store), archived=True)
    run("roster", file, "--archived", "new")
    assert len(children.everyone(store)) == 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_workbook_is_a_class_list(run, store, tmp_path, language):
    answer(sit(store, "Fox", "Jo Elm"))
    children.add_all(store, [{"name": "Emma", "group": group} for group in ("1A", "Sky")])
    run("report", "--output", tmp_path / "class.xlsx", "--language", language)
    run("roster", tmp_path / "class.xlsx", "--data-dir", tmp_path / "new")
    with Store.open(tmp_path / "new") as new:
        found = sorted((child.name, child.group) for child in children.everyone(new))
    assert found == [("Emma", "1A"), ("Emma", "Sky"), ("Fox", ""), ("Jo Elm", "")]


def test_group_tells_namesakes_apart(run, store, monkeypatch):
    answer(sit(store, "Emma"))
    children.change(store, children.active(store), group="1A")
    children.add_all(store, [{"name": "Emma", "group": "2B"}])
    seated = []
    monkeypatch.setattr(
        "mathdice.cli.playing.window", lambda _, game: seated.append(game(store).player.child)
    )
    for words in (["report", "Emma"], ["export", "Emma"], ["play", "yatzy", "--player", "Emma"]):
        assert '--group "1A", --group "2B"' in run(*words)[2]
        assert run(*words, "--group", "3C")[0] == 1
        assert run(*words, "--group", "2b")[0] == 0
    assert [child.group for child in seated] == ["2B"]
    assert run("export", "Emma", "--group", "1A")[1].count("Emma") == 4
    assert "Emma" not in run("export", "--group", "2B")[1]


@pytest.mark.parametrize(("words", "turns"), [([], 3), (["--rounds", "5"], 5)])
@pytest.mark.parametrize("trip", ["practice", "treasure-hunt"])
def test_a_short_trip_has_as_many_turns_as_were_asked_for(
    run, store, monkeypatch, trip, words, turns
):
    begun = []
    monkeypatch.setattr("mathdice.cli.playing.window", lambda _, game: begun.append(game(store)))
    run("play", trip, "--player", "Emma", *words)
    assert begun[0].match.rounds == turns


def test_backup_and_merge_restore_everything(run, store, tmp_path):
    answer(sit(store, "Fox", "Owl"))
    run("backup", tmp_path / "all.mathdice")
    restored = ["--data-dir", tmp_path / "new"]
    assert (
        run("merge", tmp_path / "all.mathdice", *restored)[1] == "2 new children, 8 new answers.\n"
    )
    assert run("export", *restored) == run("export")


def test_merge_stops_at_namesakes_and_never_erases(run, store, tmp_path):
    answer(sit(store, "Fox"))
    with Store.open(tmp_path / "other") as other:
        answer(sit(other, "Fox"))
        code, _, err = run("merge", other.path)
        assert (code, "Fox" in err, len(tries_of(store, "Fox"))) == (1, True, 4)
        run("merge", other.path, "--same-names", "join")
        erasing.erase(other, children.named(other, "Fox")[0].ids)
        assert "erased on another computer" in run("merge", other.path)[2]
    assert len(tries_of(store, "Fox")) == 8


def test_reset_pin(run, store):
    pin.choose(store, "1234")
    assert run("reset-pin")[1] == "The PIN is removed.\n"
    assert not pin.is_set(store)


@pytest.mark.parametrize("command", ["report", "export"])
def test_no_figure_comes_from_a_store_with_a_wiped_sector(store, run, command):
    play(store, 6)
    whole, true = store.path.read_bytes(), run(command)
    refused = 0
    for start in range(root_of(store, "seats"), len(whole), 3 * SECTOR):
        store.path.write_bytes(whole)
        wipe(store.path, start, SECTOR)
        if (result := run(command)) != true:
            assert result[:2] == (1, "") and "is damaged" in result[2]
            refused += 1
    assert refused > 5


def test_a_damaged_file_is_merged_only_as_salvage(store, run, tmp_path):
    play(store, 18)
    wipe(store.path, root_of(store, "seats_of_child"), PAGE)
    merge = ("merge", store.path, "--data-dir", tmp_path / "new")
    assert run(*merge)[0] == 1
    assert run(*merge, "--salvage")[1].splitlines() == [
        f"{store.path}: 720 answers are safe. Nothing is missing.",
        "2 new children, 720 new answers.",
    ]


def test_a_forgotten_pin_does_not_shut_a_damaged_store_for_good(store, run):
    play(store, 1)
    pin.choose(store, "1234")
    wipe(store.path, root_of(store, "seats_of_child"), PAGE)
    store.close()  # Windows renames no file that is open
    assert run("reset-pin")[:2] == (0, "The PIN is removed.\n")
    assert len(run("export")[1].splitlines()) == 41


def test_the_font_is_loaded_without_running_its_package():
    script = (
        "import sys; from mathdice.ui.launch import application; app = application();"
        "from PySide6.QtGui import QFontDatabase;"
        "assert QFontDatabase.applicationFontFamilies(0)[0] == 'Lexend';"
        "assert not [name for name in sys.modules if name.startswith('fontpkg')]"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_a_list_moves_children_only_when_told_and_asks_of_a_doubtful_name(run, store, tmp_path):
    def imported(rows, *options):
        (file := tmp_path / "list.csv").write_text("Name;Class\n" + rows.replace(", ", "\n"))
        code, _out, error = run("roster", file, "--data-dir", store.folder, *options)
        return code, error, [child.group for child in children.active(store)]

    imported("Ada King;1A, Ben Roy;1A, Cy Low;1B, Dev Rao;1B")
    next_year = "Ada King;2A, Ben Roy;2A"
    code, error, groups = imported(next_year)
    assert (code, groups) == (0, ["1A", "1A", "1B", "1B"]) and "Add --move" in error
    assert imported(next_year, "--move", "--dry-run")[2] == groups
    assert imported(next_year, "--move")[2] == ["2A", "2A", "1B", "1B"]
    one_moved = "Cy Low;2A, Dev Rao;1B"
    code, error, groups = imported(one_moved)
    assert (code, len(groups)) == (1, 4) and "Cy Low (1B)" in error
    assert imported(one_moved, "--same-names", "join", "--move")[2] == ["2A", "2A", "2A", "1B"]
    assert sorted(imported("Dev Rao;2A", "--same-names", "separate")[2][3:]) == ["1B", "2A"]
    code, error, groups = imported("Ada King;6C")
    assert (code, len(groups)) == (0, 6) and "namesake in another group" in error


def test_a_list_stops_at_another_spelling_until_told(run, store, tmp_path):
    children.add(store, "Zoe", group="2A")
    (file := tmp_path / "list.csv").write_text("Name;Class\nZoé;2A", "utf-8")
    code, _out, error = run("roster", file)
    assert code == 1 and "another spelling" in error
    code, _out, error = run("roster", file, "--same-names", "join")
    assert code == 0 and "--move" not in error and run("roster", file)[0] == 0
    assert [child.name for child in children.active(store)] == ["Zoe"]
