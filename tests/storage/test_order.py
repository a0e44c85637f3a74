import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime
from unittest.mock import patch

import pytest

from mathdice.learning.islands import ISLANDS
from mathdice.learning.voyage import read_move
from mathdice.progress import children, history
from mathdice.progress.summary import summary_of
from mathdice.reports.model import Period, Report
from mathdice.storage.order import DAY
from mathdice.storage.store import FILE_NAME, Store, new_id
from tests.playing import answer, sit
from tests.storage.files import released
from tests.storage.test_merging import computer, merge

SEPTEMBER, DECEMBER = (int(datetime(2025, month, 1).timestamp()) for month in (9, 12))
FLAT_BATTERY, FAR_AHEAD = 1000, 4_000_000_000
NEXT_YEAR = int(datetime(date.today().year + 1, 6, 1).timestamp())
COMPUTER, CHLOE = 6635620281258096300, 6096265878225281130


def old_games(path, times, right, first=1):
    """As format 1 has them: counted, under an id that clones share. None is an erased game."""
    with closing(sqlite3.connect(path)) as old, old:
        for count, time in enumerate(times, first):
            if time:
                match, day = new_id(), str(date.fromtimestamp(time))
                old.execute(
                    "INSERT INTO matches VALUES (?, ?, ?, ?, ?, 'yatzy', '{}', '[]', '', NULL)",
                    (match, COMPUTER, count, time, day),
                )
                old.execute("INSERT INTO seats VALUES (?1, ?1, 0, ?2, ?2, 0, 0, 0)", (match, CHLOE))
                old.executemany(
                    "INSERT INTO tries VALUES (?, ?, 1, 1, 2, 1, 2, ?, 0, ?, ?, 9, 'slot', 'sum')",
                    [(match, step, 4 if right else 5, day, time) for step in range(5)],
                )
    return path


def image(path):
    with closing(sqlite3.connect(released(path))) as old:
        old.executescript("DELETE FROM tries; DELETE FROM seats; DELETE FROM matches")
    return path


def latest_30(store):
    marks = summary_of(store, children.active(store)[0]).effort.latest["sum add-10"]
    return len(marks), marks.count("1")


@pytest.mark.parametrize("already_merged", [False, True])
@pytest.mark.parametrize("in_september", [8, 40])
def test_clones_stored_in_the_first_format_are_ordered_by_their_clocks(
    tmp_path, already_merged, in_september
):
    september = [SEPTEMBER + 3600 * at for at in range(in_september)]
    september[3:6] = None, FLAT_BATTERY, FAR_AHEAD
    here, there = image(tmp_path / FILE_NAME), image(tmp_path / "there")
    old_games(here, september, right=False)
    old_games(here if already_merged else there, range(DECEMBER, DECEMBER + 10), right=True)
    with Store.open(tmp_path) as store:
        merge(store, there)
        assert latest_30(store) == (30, 30)


def test_one_computers_stored_games_keep_their_order_whatever_its_clock_said(tmp_path):
    old_games(image(tmp_path / FILE_NAME), range(DECEMBER, DECEMBER + 10), right=False)
    later = [FAR_AHEAD, FLAT_BATTERY, *range(SEPTEMBER, SEPTEMBER + 4)]
    old_games(tmp_path / FILE_NAME, later, right=True, first=11)
    with Store.open(tmp_path) as store:
        assert latest_30(store) == (30, 30)


def game_at(store, clock):
    with patch("time.time", return_value=clock):
        return answer(sit(store, "Fox")).record.seats[0]


def order(store):
    return [seat for seat, _game in history.seats_of(store, children.active(store)[0])]


@pytest.mark.parametrize("once", [SEPTEMBER, FAR_AHEAD, NEXT_YEAR])
def test_clones_go_by_their_clocks_even_after_one_that_ran_ahead(store, tmp_path, once):
    played = [game_at(store, SEPTEMBER - 9), game_at(store, once)]
    shutil.copytree(store.folder, tmp_path / "clone")
    with computer(tmp_path / "clone") as clone:
        played += [game_at(store, SEPTEMBER + 99 + at) for at in range(4)]
        played += [game_at(clone, DECEMBER + at) for at in range(2)]
        merge(store, clone)
    assert order(store) == played


@pytest.mark.parametrize(("clock", "away"), [(DECEMBER + 9, True), (SEPTEMBER, False), (9, False)])
def test_a_clock_that_is_plainly_behind_is_no_proof_that_a_child_has_not_played(store, clock, away):
    for each in (DECEMBER, clock):
        game_at(store, each)
    store.run("UPDATE tries SET day = date(time, 'unixepoch')")
    assert Report(store, children.active(store)[0], Period(date.today())).away == away


@pytest.mark.parametrize("clock", [FLAT_BATTERY, SEPTEMBER, FAR_AHEAD])
def test_a_game_comes_after_every_game_that_its_computer_held(store, tmp_path, clock):
    with computer(tmp_path / "other") as other:
        played = [game_at(other, DECEMBER)]
        merge(store, other)
    played.append(game_at(store, clock))
    assert order(store) == played


def test_clocks_decide_after_one_that_ran_ahead_whatever_the_date(store, tmp_path):
    played = [game_at(store, DECEMBER)]
    with computer(tmp_path / "other") as other:
        merge(other, store)
        played += [game_at(store, SEPTEMBER + at * DAY) for at in range(9)]
        (fox,) = children.active(store)
        summary_of(store, fox)
        played += [game_at(other, SEPTEMBER + at * DAY) for at in range(30, 33)]
        merge(store, other)
    played.append(game_at(store, SEPTEMBER))  # it held them all
    for today in (FLAT_BATTERY, DECEMBER - 9 * DAY, DECEMBER + 9 * DAY):
        with patch("time.time", return_value=today):
            assert order(store) == played
            kept = summary_of(store, fox)
            store.run("DELETE FROM summaries")
            assert summary_of(store, fox) == kept


def test_a_game_comes_after_a_teachers_move_when_stamps_are_ahead(store):
    for clock in (NEXT_YEAR, SEPTEMBER):
        game_at(store, clock)
    children.move_to(store, children.active(store), next(iter(ISLANDS)))
    game_at(store, DECEMBER)
    _island, moved = read_move(children.active(store)[0].moved_to)
    assert store.run("SELECT time FROM matches WHERE stamp >= ?", moved) == [(DECEMBER,)]


@pytest.mark.parametrize("erased", [10, 15])
def test_stored_clones_are_told_apart_when_ones_first_games_were_erased(tmp_path, erased):
    path = old_games(image(tmp_path / FILE_NAME), [SEPTEMBER] * erased, right=False)
    with closing(sqlite3.connect(path)) as old:
        old.executescript("DELETE FROM tries; DELETE FROM matches; UPDATE seats SET child = 5")
    old_games(path, range(SEPTEMBER, SEPTEMBER + 12), right=False, first=erased + 1)
    old_games(path, range(DECEMBER, DECEMBER + 10), right=True)
    with Store.open(tmp_path) as store:
        assert latest_30(store) == (30, 30)


def test_a_stored_clock_that_ran_ahead_and_was_put_right_drags_nothing(tmp_path):
    times = [SEPTEMBER, NEXT_YEAR, NEXT_YEAR + 1, *range(SEPTEMBER + 99, SEPTEMBER + 109)]
    old_games(image(tmp_path / FILE_NAME), times, right=False)
    there = old_games(image(tmp_path / "there"), range(DECEMBER, DECEMBER + 10), right=True)
    with Store.open(tmp_path) as store:
        merge(store, there)
        assert latest_30(store) == (30, 30)


def test_a_game_comes_after_a_move_that_was_made_on_a_fast_clock(store):
    game_at(store, SEPTEMBER)
    with patch("time.time", return_value=DECEMBER):
        children.move_to(store, children.active(store), "doubles")
    game_at(store, SEPTEMBER + 9)
    _island, moved = read_move(children.active(store)[0].moved_to)
    assert store.run("SELECT time FROM matches WHERE stamp >= ?", moved) == [(SEPTEMBER + 9,)]
