"""Files that version 2.0.0 wrote, with the figures that it reported from them on 6 January 2027.

Ben was erased two days before, Cyril was removed, Dot was brought back and played on a flat
battery, and Evie is joined to Eve. The `before-erasing` files are from before all of that.
"""

import json
import re
import shutil
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from unittest.mock import patch

import pytest

from mathdice.learning.prizes.rewards import owned
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, erasing, pin, rewards
from mathdice.progress.set_work import marking
from mathdice.storage import classes, settings
from mathdice.storage.recovery import salvage
from mathdice.storage.store import FILE_NAME, Store
from tests.playing import answer, tries_of
from tests.progress.test_erasing import waiting
from tests.storage.files import SECTOR, days_later, erase_for_good, wipe

FILES = Path(__file__).with_name("format-2")
THEN = json.loads((FILES / "expected.json").read_text("utf-8"))


@pytest.fixture(autouse=True)
def that_day():
    with patch("time.time", return_value=datetime(2027, 1, 6, 12).timestamp()):
        yield


def copied(name, folder, as_name=None):
    folder.mkdir()
    return shutil.copyfile(FILES / name, folder / (as_name or name)).parent


def counted(figures, like):
    """Those that `like` has too, less the standings, which today's rules count afresh."""
    if isinstance(like, list):
        return [counted(*pair) for pair in zip(figures, like, strict=True)]
    if not isinstance(like, dict):
        return figures
    kept = like.keys() - {"done", "island", "skill_states"}
    return {key: counted(figures[key], like[key]) for key in kept}


def exported(run):
    """The export's hash, without the last column, which format 2 did not have."""
    return sha256(re.sub(r",[^,\r\n]*(?=\r?\n)", "", run("export")[1]).encode()).hexdigest()


@pytest.fixture
def data(tmp_path):
    return copied(FILE_NAME, tmp_path / "data")


@pytest.mark.parametrize("way_in", ["opened", "rescued", "merged", "salvaged", "joined"])
def test_it_gives_the_same_figures_whichever_way_it_comes_in(run, request, tmp_path, way_in):
    if way_in in ("opened", "rescued"):
        folder = request.getfixturevalue("data")
        if way_in == "rescued":
            wipe(folder / FILE_NAME, 0, SECTOR)
            salvage.rescue(folder)
    elif way_in == "joined":
        stick = copied("latest.mathdice-class", tmp_path / "stick")
        assert run("sync", stick, "--code", THEN["code"])[0] == 0
    else:
        assert (
            run("merge", FILES / "backup.mathdice", *["--salvage"] * (way_in == "salvaged"))[0] == 0
        )
    now = json.loads(run("report", "--format", "json")[1])["children"]
    for old, new in zip(THEN["children"], now, strict=True):
        assert counted(new, old) == counted(old, old)
    assert exported(run) == THEN["export"]
    with days_later(100), Store.open(tmp_path / "data") as store:
        assert run("report")[0] == 0 and waiting(store) == {"Ben": 10}


def test_the_pin_the_settings_the_class_and_an_unfinished_game_are_kept(data):
    with Store.open(data) as store:
        pin.unlock(store, "1234")
        assert settings.LARGE_TEXT.read(store) and not settings.OFFER_GUEST.read(store)
        assert [each[1:3] for each in classes.listed(data)] == [("2B", THEN["code"])]
        sitting = Sitting.unfinished(store, [Player.of(*children.named(store, "Dot"))])
        assert answer(sitting).match.over
        erasing.bring_back(store, children.everyone(store, hidden=True)[0].ids)
        assert len(tries_of(store, "Ben")) == 10


def test_a_child_whom_it_removed_stays_removed_whatever_old_file_turns_up(run, data, tmp_path):
    assert run("sync", copied("before-erasing.mathdice-class", tmp_path / "stick"))[0] == 0
    assert "0 new children, 0 new answers" in run("merge", FILES / "before-erasing.mathdice")[1]
    assert exported(run) == THEN["export"]
    assert b"Cyril" not in (data / FILE_NAME).read_bytes()


def test_its_removal_deletes_nothing_from_a_computer_that_still_has_the_child(run, tmp_path):
    folder = copied("before-erasing.mathdice", tmp_path / "data", FILE_NAME)
    with Store(folder / FILE_NAME) as behind, Store(FILES / FILE_NAME) as latest:
        behind.set("class", latest.setting("class"))  # a saved backup lacks it
    assert run("sync", copied("latest.mathdice-class", tmp_path / "stick"))[0] == 0
    with Store.open(folder) as store:
        assert waiting(store) == {"Ben": 10, "Cyril": 14} and len(classes.listed(folder)) == 1


@pytest.mark.parametrize("next_class", ["its own", "another"])
def test_a_computer_that_had_left_its_class_rejoins_only_that_one(run, data, tmp_path, next_class):
    with Store(data / FILE_NAME) as left:
        left.set("class", None)
        left.run("DELETE FROM class_settings WHERE key GLOB '*:*' OR key = 'class_name'")
    stick, code = copied("latest.mathdice-class", tmp_path / "stick"), THEN["code"]
    if next_class == "another":
        code = run("sync", stick, "--new", "3A", "--data-dir", tmp_path / "3A")[1].split()[4]
    assert run("sync", stick, "--code", code)[0] == 0
    expected = ["2B"] if next_class == "its own" else ["This computer", "3A"]
    assert [each.name for each in classes.listed(data)] == expected


def test_a_removal_reaches_the_backup_from_before_the_upgrade(data):
    with Store.open(data) as store:
        (backup,) = store.backups().iterdir()
        erase_for_good(store, children.everyone(store, hidden=True)[0].ids)
    with Store(backup) as old:
        assert old.value("PRAGMA user_version") == 2 and b"Ben" not in backup.read_bytes()


def test_a_restored_backup_joins_only_its_own_class(run, tmp_path):
    run("merge", FILES / "before-erasing.mathdice")
    stick = copied("latest.mathdice-class", tmp_path / "stick")
    other = run("sync", stick, "--new", "3A", "--data-dir", tmp_path / "3A")[1].split()[4]
    for code in (other, THEN["code"]):
        assert run("sync", stick, "--code", code)[0] == 0
    assert [each.name for each in classes.listed(tmp_path / "data")] == ["2B", "3A"]
    assert '"children": []' in run("report", "--format=json", "--class=3A")[1]


def test_stickers_an_island_and_its_unopened_gift_are_kept(data):
    with Store.open(data) as store:
        marks = max((children.marks(store, child) for child in children.active(store)), key=len)
    names = {reward.prize.name for reward in owned(marks).values()}
    assert names >= {"Seedling", "Sun", "Toadstool"} and rewards.gifts_owed(marks) >= 1


@pytest.mark.parametrize(("sums", "gifts"), [(8, 0), (9, 1)])
def test_a_gift_earned_in_a_game_that_was_left_is_still_owed(data, sums, gifts):
    with Store(data / FILE_NAME) as old:
        old.run("INSERT INTO details VALUES (7, 'name', 'Gus', 1, 1)")
        old.run("INSERT INTO seats VALUES (7, 7, 0, 7, 7, 0, 0, 0)")
        old.run(
            "INSERT INTO matches SELECT 7, computer, stamp, time, day, game, rules, players,"
            " '', NULL FROM matches LIMIT 1"
        )
        old.run_many(
            "INSERT INTO tries VALUES"
            " (7, ?1, ?1, 1, 3, ?2, 1, 3 + ?2, 0, '2027-01-05', 0, 20, 'slot', 'paper', 'answer')",
            [(step, (-1) ** step) for step in range(sums)],
        )
    with Store.open(data) as store:
        assert rewards.gifts_owed(children.marks(store, children.only(store, "Gus"))) == gifts


def test_its_set_work_is_marked_as_past_work_with_the_sums_that_it_reported(data):
    then = {(c["name"], w["sums"]): w["done_sums"] for c in THEN["children"] for w in c["work"]}
    with Store.open(data) as store, days_later(10):
        marked = {
            (child.name, past.plan.sums): piece.done
            for past in marking.past_work(store)
            for child, piece in marking.past_pieces(store, past)
        }
    assert marked == then
