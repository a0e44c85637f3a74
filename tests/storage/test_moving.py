import subprocess
import sys
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest

from mathdice import scratch
from mathdice.errors import Problem
from mathdice.storage import moving
from mathdice.storage.recovery import backups, salvage
from mathdice.storage.store import FILE_NAME, Store
from tests.playing import answer, sit, tries_of


@pytest.fixture(autouse=True)
def backed_up(store):
    answer(sit(store, "Fox"))
    backups.back_up_if_changed(store.path, date(2026, 3, 2))


def start(home):
    store = Store.open(home)
    moving.clear_up(store)
    return store


def stores_under(folder):
    return sorted(path.parent.name for path in folder.rglob(FILE_NAME))


def test_the_data_can_be_moved_away_and_back(store, tmp_path):
    sitting = answer(sit(store, "Owl"), 1)
    moving.move(store, tmp_path)
    with pytest.raises(Problem):  # a window left open must not save into the old file
        answer(sitting, 1)
    store.close()
    with start(store.home) as moved:
        assert [file.name for file in store.home.iterdir()] == ["moved-to.txt"]
        assert (moved.folder.name, len(list(moved.backups().iterdir()))) == ("Math Dice data", 1)
        moving.move(moved, store.home)
    with start(store.home) as back:
        assert (back.folder, len(tries_of(back, "Fox"))) == (store.home, 4)


def test_data_moved_to_a_missing_stick_is_not_started_afresh(store, tmp_path):
    moving.move(store, tmp_path)
    (tmp_path / "Math Dice data").rename(tmp_path / "unplugged")
    with pytest.raises(Problem, match="not there"):
        Store.open(store.home)


def test_a_window_left_open_after_a_move_cannot_roll_the_data_back(store, tmp_path):
    answer(sit(store, "Fox"))
    moving.move(store, tmp_path)
    with pytest.raises(Problem):
        answer(sit(store, "Fox"))
    if sys.platform != "win32":  # there, the old file stays while it is open
        with pytest.raises(Problem, match="not there"):
            Store(store.path)
    salvage.rescue(store.home)
    with Store.open(store.home) as moved:
        assert len(tries_of(moved, "Fox")) == 8


def test_a_failed_move_leaves_no_copy_behind(store, tmp_path):
    (store.home / "moved-to.txt").mkdir()
    with pytest.raises(Problem):
        moving.move(store, tmp_path)
    assert list((tmp_path / "Math Dice data").iterdir()) == []
    assert len(tries_of(store, "Fox")) == 4


KILLED_MOVE = """
import os, sys
from pathlib import Path
from mathdice.storage import moving
from mathdice.storage.store import Store
home, parent, flushes = Path(sys.argv[1]), Path(sys.argv[2]), iter(range(int(sys.argv[3])))
os.fsync = lambda _file: next(flushes, None) is None and os._exit(9)
moving.move(Store.open(home), parent)
"""


@pytest.mark.parametrize("flushes", range(3 if sys.platform == "win32" else 6))
def test_a_killed_move_is_cleared_up_loses_nothing_and_can_be_tried_again(
    store, tmp_path, temp, flushes
):
    command = [sys.executable, "-c", KILLED_MOVE, store.home, tmp_path, str(flushes)]
    assert subprocess.run(command).returncode == 9
    answer(sit(store, "Fox"))  # in a window that was open all along
    store.close()
    with start(store.home) as now:
        assert [*tmp_path.rglob("*.part"), *temp.iterdir()] == []
        assert stores_under(tmp_path) == [now.folder.name]
        moving.move(now, tmp_path if now.folder == store.home else store.home)
    with start(store.home) as moved:
        assert (len(tries_of(moved, "Fox")), len(stores_under(tmp_path))) == (8, 1)


def test_a_file_that_another_window_held_open_is_cleared_later(store, tmp_path, monkeypatch):
    unlink = Path.unlink

    def as_on_windows(path, missing_ok=False):
        if path == store.path:
            raise PermissionError
        unlink(path, missing_ok)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", as_on_windows)
        moving.move(store, tmp_path)
        with start(store.home) as moved, pytest.raises(Problem, match="Close any other"):
            moving.move(moved, store.home)
    store.close()
    with Store.open(store.home) as moved:
        moving.move(moved, store.home)
    with start(store.home) as back:
        assert (stores_under(tmp_path), len(tries_of(back, "Fox"))) == (["data"], 4)


def test_only_abandoned_scratch_is_cleared(store, temp):
    for name in ("mathdice-a1b2c3d4/pool", "mathdice-download/README"):
        (temp / name).parent.mkdir()
        (temp / name).write_text("Fox")
    (store.backups() / ".0123456789ab.part").write_text("Fox")
    with scratch.draft_in(store.backups()) as draft:
        draft.write_text("Fox")
        moving.clear_up(store)
        assert list(store.folder.rglob("*.part")) == [draft]
    assert [each.name for each in temp.iterdir()] == ["mathdice-download"]


@pytest.mark.parametrize("comes_back", [False, True])
def test_a_move_killed_on_a_stick_that_is_then_out_blocks_no_other(store, tmp_path, comes_back):
    (stick := tmp_path / "stick").mkdir()
    with patch.object(Store, "copy_to", side_effect=SystemExit), pytest.raises(SystemExit):
        moving.move(store, stick)
    pocket = stick.rename(tmp_path / "pocket")
    start(store.home).close()
    if comes_back:
        pocket.rename(stick)
        start(store.home).close()
        assert list(stick.rglob("*.mathdice")) == []
    moving.move(store, stick if comes_back else tmp_path)
    with start(store.home) as moved:
        assert len(tries_of(moved, "Fox")) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
@pytest.mark.parametrize(("name", "mode"), [("data", 0o666), ("tmp", 0o600)])
def test_a_sticky_folder_is_shared_only_if_it_is_the_data_folder(tmp_path, name, mode):
    Store.open(folder := tmp_path / "sticky" / name).close()
    folder.chmod(0o1777)
    with Store.open(folder) as store:
        assert store.path.stat().st_mode & 0o777 == mode


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
def test_a_move_to_a_shared_folder_lets_other_logins_into_every_class(store, tmp_path):
    Store.open(store.home / "more-classes" / "2").close()
    (shared := tmp_path / "shared").mkdir()
    shared.chmod(0o777)
    moving.move(store, shared)
    assert {path.stat().st_mode & 0o777 for path in shared.rglob("*")} == {0o666, 0o777}
