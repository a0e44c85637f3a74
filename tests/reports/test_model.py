import json
from datetime import date, timedelta

import pytest

from mathdice.errors import Problem
from mathdice.learning.recall import Known
from mathdice.learning.skills import Tally
from mathdice.play import demo
from mathdice.progress import children
from mathdice.reports import wording
from mathdice.reports.facts import GRIDS, known_facts
from mathdice.reports.model import Period, Report, read_date
from mathdice.reports.text import as_json
from tests.playing import record, written
from tests.reports import history
from tests.reports.history import ago

TODAY = date.today()
ALL = Period(TODAY)


@pytest.fixture
def fox(store):
    return children.add(store, "Fox")


def test_a_period_counts_its_own_days_and_a_week_without_play_is_a_gap(store):
    child = history.make(store)
    assert Report(store, child, Period.latest(TODAY, 15)).all == (21, 15)
    assert Report(store, child, Period.latest(TODAY, 16)).all == (33, 24)
    earlier = Report(store, child, Period(TODAY, TODAY - timedelta(20), TODAY - timedelta(2)))
    assert (earlier.all, earlier.skills["subtract-10"]) == ((12, 9), (0, 0))
    assert [week.ordinary for week in Report(store, child, ALL).weeks] == [(12, 9), (0, 0), (10, 8)]


def test_only_three_of_a_kind_make_a_pattern(store):
    patterns = Report(store, history.make(store), ALL).patterns
    assert [(each.key, each.times) for each in patterns] == [
        ("stopped-at-zero", 4),
        ("counted-start", 3),
    ]
    assert patterns[0].examples == [(written("3 - 5"), 0)]


@pytest.mark.parametrize(
    ("tally", "words"),
    [
        ((0, 0), "not yet"),
        ((9, 0), "too few to tell"),
        ((10, 0), "0%"),
        ((300, 299), "99%"),
        ((300, 1), "1%"),
        ((516, 427), "83%"),
    ],
)
def test_a_share_is_shown_only_when_the_counts_can_carry_it(tally, words):
    assert wording.percent(Tally(*tally)) == words


def test_sums_from_a_wrong_clock_count_under_all_time_only(store, fox):
    for day in ("1970-01-01", "2099-01-01", ago(0)):
        record(store, fox, day, "2 + 2: 4")
    everything, since = Report(store, fox, ALL), Report(store, fox, Period(TODAY, date(1960, 1, 1)))
    assert (everything.all.sums, everything.undated, everything.days, len(everything.weeks)) == (
        3,
        2,
        1,
        1,
    )
    assert (since.all.sums, since.undated, since.last_played) == (1, 2, TODAY)


def test_trying_harder_sums_is_not_called_slipping_or_needing_help(store, fox):
    for day in range(4):
        record(store, fox, ago(9 + day), *["2 + 2: 4"] * 10)
        record(store, fox, ago(day), *["2 + 2: 4"] * 10, *["3 - 5: 0 -2"] * 10)
    report = Report(store, fox, ALL)
    assert (report.ordinary, report.advice.needs_help) == ((80, 80), False)


def test_a_skills_state_comes_from_the_latest_sums_of_the_latest_games(store, fox):
    record(store, fox, "2099-01-01", *["2 + 2: 9 4"] * 40)
    record(store, fox, ago(1), *["2 + 2: 9 4"] * 20, *["2 + 2: 4"] * 28)
    report = Report(store, fox, ALL)
    assert (report.voyage.recent("within-5"), report.states["add-10"]) == ((12, 12), "growing")


def test_minutes_are_time_at_play_without_the_breaks(store, fox):
    seat = record(store, fox, ago(0), *["2 + 2: 4"] * 20)
    store.run("UPDATE tries SET tenths = 6, time = step * 3 / 2 WHERE seat = ?", seat)
    assert Report(store, fox, ALL).minutes == 1
    store.run("UPDATE tries SET time = time + 3600 WHERE step > 20")
    assert Report(store, fox, ALL).minutes == 1


def test_facts_tell_quick_from_worked_out(store, fox):
    record(store, fox, ago(0), *["8 + 5: 13", "20 - 10: 10", "3 - 5: 0 -2", "25 + 1: 26"] * 3)
    store.run("UPDATE tries SET tenths = 25 WHERE start IN (8, 3)")
    grids = [known_facts(Report(store, fox, ALL), grid).items() for grid in GRIDS]
    assert [{fact: how for fact, how in each if how != Known.NOT_MET} for each in grids] == [
        {written("8 + 5"): Known.BY_HEART},
        {written("20 - 10"): Known.WORKED_OUT},
        {written("3 - 5"): Known.MISSED},
    ]


def test_a_period_holds_an_old_game_that_was_carried_on_in_it(store, fox):
    seat = record(store, fox, ago(40), "2 + 2: 4")
    for day in range(20, 30):
        record(store, fox, ago(day), "2 + 3: 5")
    week = Period.latest(TODAY, 7)
    assert Report(store, fox, week).all == (0, 0)
    store.run(
        "INSERT INTO tries SELECT seat, step + 1, id, attempt, start, direction, amount, typed,"
        " hint, ?, time, tenths, about, level, asked FROM tries WHERE seat = ?",
        *(ago(0), seat),
    )
    assert Report(store, fox, week).all == (1, 1)


@pytest.mark.parametrize("text", ["2026-09-01", "2026/9/1", " 2026.09.01 "])
def test_a_date_is_read_year_first(text):
    assert read_date(text) == date(2026, 9, 1)


@pytest.mark.parametrize("text", ["01/02/2026", "2026-13-01", "", "soon", "2026-1-" + "9" * 30])
def test_any_other_date_is_refused(text):
    with pytest.raises(Problem, match="year-month-day"):
        read_date(text)


def test_demo_children_are_marked_sail_and_make_typical_mistakes(store):
    demo.fill(store, 3, 60, TODAY)
    for child in children.active(store):
        report = Report(store, child, ALL)
        assert "simulated" in wording.name_of(child)
        assert 35 <= report.all.sums / report.days <= 42
        assert 45 < report.days < 60
        assert report.voyage.done
        assert report.patterns


@pytest.mark.parametrize("count", [15, 600])
def test_a_child_who_never_misses_needs_no_help_and_one_day_shows_no_growth(store, fox, count):
    record(store, fox, ago(0), *["2 + 2: 4"] * count)
    report = Report(store, fox, ALL)
    assert not report.advice.needs_help and not report.growth.islands


def test_a_game_carried_on_another_day_counts_on_both(store, fox):
    seat = record(store, fox, ago(9), "2 + 2: 4", "2 + 3: 5", "2 + 4: 1 6")
    store.run("UPDATE tries SET day = ? WHERE seat = ? AND step > 2", ago(0), seat)
    assert (Report(store, fox, Period.latest(TODAY, 7)).all, Report(store, fox, ALL).days) == (
        (2, 1),
        2,
    )


def test_sums_of_any_size_are_counted_as_themselves(store, fox):
    sums = ["100 + 1100", "-2000 - 5000", "0 - 1024", "123456789 + 987654321"]
    record(store, fox, ago(0), *(f"{each}: {written(each).answer}" for each in sums))
    assert Report(store, fox, ALL).facts == {written(each): (1, 1) for each in sums}


def test_the_json_has_the_facts_what_is_hard_and_where_the_period_began(store, fox):
    learnt = [f"{a} + {b}: {a + b}" for a in (7, 8, 9) for b in (4, 5)]
    learnt += [f"{a + b} - {b}: {a}" for a in (7, 8, 9) for b in (4, 5)]
    record(store, fox, ago(21), *learnt, "9 + 6: 12 15")
    record(store, fox, ago(20), *learnt, *["2 + 3: 5", "5 - 1: 4"] * 5)
    for days in (5, 4, 3):
        record(store, fox, ago(days), *learnt, *["7 + 2: 9", "8 - 2: 6"] * 4, seconds=2)
    record(store, fox, ago(1), *["70 - 30: 4 40"] * 8)
    week = Period.latest(TODAY, 7)
    (child,) = json.loads(as_json(store, [Report(store, fox, week)], week))["children"]
    facts = {"by_heart": 14, "worked_out": 2, "missed": 1, "not_met": 183, "learnt": 12}
    assert (child["facts"], child["hard"]) == (facts, ["tens"])
    assert (child["island_then"], child["island"]) == ("one-and-two", "within-10")
    assert child["islands_gained"] == 0  # those islands were known already
    everything = Report(store, fox, ALL)
    assert (everything.island_then, everything.growth.learnt) == ("within-5", 12)
    assert Report(store, fox, Period.latest(TODAY, 2)).growth.learnt == 0
