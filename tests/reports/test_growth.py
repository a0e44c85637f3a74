import csv
import json
from datetime import date, datetime, timedelta
from itertools import groupby

import pytest

from mathdice.engine.sums import Asked, Sum
from mathdice.learning.islands import ROUTE
from mathdice.learning.recall import Known
from mathdice.learning.skills import Met
from mathdice.learning.voyage import Voyage
from mathdice.progress import children, history
from mathdice.progress.summary import Position
from mathdice.reports import wording
from mathdice.reports.growth import Growth, class_growth
from mathdice.reports.model import Figures, Period, Report
from mathdice.storage.store import Store
from tests.playing import record
from tests.reports.history import ago
from tests.reports.term import Pupil, play_term
from tests.reports.test_formats import sheets
from tests.storage.files import days_later

TODAY = date.today()
TERM = 50  # days
AUTUMN, SPRING = TODAY - timedelta(2 * TERM), TODAY - timedelta(TERM)


def joined(store, pupils):
    return [(children.find_or_add(store, [pupil.name])[0], pupil) for pupil in pupils]


def growth_of(store, name, period):
    return Figures(store, *children.named(store, name), period).growth


def recount(rows, last):
    """The voyage as the export's rows give it, up to that day. Each day is one game."""

    def day_of(row):
        return datetime.fromisoformat(row["time"].replace("Z", "+00:00")).astimezone().date()

    voyage = Voyage.begin()
    for day, game in groupby((row for row in rows if day_of(row) <= last), day_of):
        for row in game:
            fact = Sum(int(row["left"]), row["operation"], int(row["right"]), Asked(row["asked"]))
            right, seconds = row["correct"] == "true", float(row["seconds"])
            voyage.note(Met(fact, right, str(day), seconds=seconds, timed=True))
        voyage.game_over()
    return voyage


def test_a_class_goes_through_a_term_and_on_to_next_years_teacher(store, run, tmp_path):
    pupils = [Pupil("Ada", 4, 0.1, 0.15), Pupil("Ben", 7, 0.08, 0.2), Pupil("Still", 8)]
    play_term(store, joined(store, pupils), AUTUMN, TERM)
    last = SPRING - timedelta(1)
    at_the_time = [growth_of(store, each.name, Period(last, AUTUMN)) for each in pupils]
    ada, ben, still = at_the_time
    # Every boat set out from the first island, and the islands to a child's level are not growth.
    assert (still.now > 5, still.islands, still.learnt) == (True, 0, 0)
    assert abs(ada.then - 4) <= 1 and abs(ada.islands - 5) <= 1 and ada.learnt >= 10
    assert abs(ben.then - 7) <= 1 and abs(ben.islands - 4) <= 1 and ben.learnt >= 10

    sent, there = tmp_path / "class.mathdice", ("--data-dir", tmp_path / "next teacher")
    assert run("backup", sent, *(f"--child={each.name}" for each in pupils))[0] == 0
    assert run("merge", sent, *there)[0] == 0
    with Store.open(there[1]) as new:
        play_term(new, joined(new, pupils), SPRING, TERM)
        looking_back = [growth_of(new, each.name, Period(TODAY, AUTUMN, last)) for each in pupils]
        this_term = [growth_of(new, each.name, Period(TODAY, SPRING)) for each in pupils]
    assert [each[2:] for each in looking_back] == [each[2:] for each in at_the_time]
    assert "At the end:" in wording.then_and_now(looking_back[0]).detail
    assert [each.then for each in this_term[:2]] == [ada.now, ben.now]
    assert [each.islands > 1 for each in this_term] == [True, True, False]

    rows = list(csv.DictReader(run("export", *there)[1].splitlines()))
    listed = json.loads(run("report", "--since", SPRING, "--format", "json", *there)[1])["children"]
    run("report", "--since", SPRING, "--output", tmp_path / "class.xlsx", *there)
    summary = sheets(tmp_path / "class.xlsx")["Summary"][1:]
    for old, new, child, cells in zip(at_the_time, this_term, listed, summary, strict=True):
        own = [row for row in rows if row["child"] == child["name"]]
        before, after = recount(own, last), recount(own, TODAY)
        for growth, voyage in ((old, before), (new, after)):
            assert (growth.now, growth.by_heart) == (
                voyage.at,
                voyage.recall.counts[Known.BY_HEART],
            )
        net = [sum(each.recall.learnt_by_day.values()) for each in (before, after)]
        for growth, learnt in ((old, net[0]), (new, net[1] - net[0])):
            assert growth.learnt == (learnt if abs(learnt) >= 10 else 0)
        assert (child["island_then"], child["island"]) == (before.next, after.next)
        assert (child["islands_gained"], child["facts"]["learnt"]) == (new.islands, new.learnt)
        assert child["sums"] == after.sums - before.sums
        assert cells[4:8] == [new.islands, new.by_heart, new.learnt, child["sums"]]


def test_islands_that_a_teacher_moves_a_child_past_are_not_growth(store):
    ((child, _pupil),) = people = joined(store, [Pupil("Ada", 4, 0.1)])
    play_term(store, people, SPRING, TERM)
    before = growth_of(store, "Ada", Period(TODAY))
    children.move_to(store, [child], "past-100")
    after = growth_of(store, "Ada", Period(TODAY))
    assert before.islands > 0 and (after.islands, ROUTE[after.now]) == (0, "past-100")
    until_then = Period(TODAY, SPRING, TODAY - timedelta(1))
    assert growth_of(store, "Ada", until_then).islands == before.islands


def stood(report):
    advice = report.advice
    return report.voyage, report.states, report.last_played, advice.headline, advice.misses


@pytest.mark.parametrize("moved_on", [None, 25, 19, 5])
def test_a_past_report_is_the_one_that_was_made_then(store, moved_on):
    ((child, pupil),) = joined(store, [Pupil("Ada", 4, 0.1, 0.15)])
    first, last = TODAY - timedelta(30), TODAY - timedelta(19)
    for days in range(30, 0, -1):
        with days_later(-days):
            pupil.play(store, child, day := TODAY - timedelta(days))
            if days == moved_on:
                children.move_to(store, [child], "tens")
            if day == last:
                then = stood(Report(store, *children.named(store, "Ada"), Period(last, first)))
    (child,), past = children.named(store, "Ada"), Period(TODAY, first, last)
    assert stood(Report(store, child, past)) == then != stood(Report(store, child, Period(TODAY)))
    history.leave_out(store, history.seats_of(store, child)[0][0], True)
    assert Report(store, child, past).voyage.sums == then[0].sums - 24


def test_a_wrong_clock_does_not_move_the_start_or_end_of_a_period(store):
    fox, quick = children.add(store, "Fox"), {"seconds": 2}
    for day, fact in ((ago(9), "2 + 1: 3"), ("1970-01-01", "2 + 2: 4"), (ago(5), "2 + 3: 5")):
        record(store, fox, day, fact, **quick)
    record(store, fox, "2099-01-01", "3 + 3: 6", **quick)
    past = Period(TODAY, TODAY - timedelta(9), TODAY - timedelta(6))
    assert [growth_of(store, "Fox", each).by_heart for each in (past, Period(TODAY))] == [2, 4]


def position(place, level=-1, improving=False, by_heart=50):
    return Position(0, place, level, improving, by_heart, False, ROUTE[place], "")


def between(start, end, net_facts=0):
    return Growth.between(children.Child(1, "Ada", "fox"), False, True, start, end, net_facts)


@pytest.mark.parametrize(
    ("start", "end", "words"),
    [
        (position(0), position(9), "Crossing 10 (13 − 5). The game is still finding"),
        (position(0), position(9, 7), "Crossing 10 (13 − 5). No new islands"),
        (position(0), position(9, 7, True), "2 islands further on. Then: Doubles"),
        (position(8), position(9, 7, True), "1 island further on. Then: Near doubles"),
        (position(10), position(9, 7, True), "Crossing 10 (13 − 5). Then: Missing numbers"),
    ],
)
def test_then_and_now_in_words(start, end, words):
    assert words in wording.growth_lines(between(start, end))[0].replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("before", "net", "words"),
    [
        (20, 9, ""),
        (70, -9, ""),
        (20, 10, "10 newly learnt"),
        (70, -12, "12 fewer than before"),
        (47, -11, ""),
        (55, 11, ""),
        (61, -17, "11 fewer than before"),
        (38, 17, "12 newly learnt"),
    ],
)
def test_a_change_in_facts_is_beyond_luck_and_agrees_with_the_count_before(before, net, words):
    growth = between(position(0, by_heart=before), position(0), net)
    assert wording.facts_by_heart(growth)[1:] == ("50 of 200", words)


def test_a_class_is_summed_up_by_those_who_played():
    moves = ((3, 6, 12), (8, 12, 30), (9, 11, 20), (12, 13, 0), (5, 14, 45))
    played = [
        between(position(a, by_heart=0), position(b, 0, True), facts) for a, b, facts in moves
    ]
    absent = [played[0]._replace(played=False, then=6, learnt=0)] * 4
    assert [value for value, *_rest in wording.class_figures(class_growth(played + absent))] == [
        "+3 islands",
        "+20 facts",
        "4 of 5",
    ]
    assert wording.class_figures(class_growth(played))[2][1] == "on sums to 100 or beyond; it was 1"
    assert class_growth(absent) is None


def test_answers_below_zero_take_no_room_until_there_are_some(store, run, tmp_path):
    def said():
        run("report", "--output", tmp_path / "class.xlsx")
        book = sheets(tmp_path / "class.xlsx")
        cards = wording.headline_figures(Report(store, fox, Period(TODAY)))
        return [
            str(each).lower() for each in (run("report")[1], book["Summary"], book["Skills"], cards)
        ]

    record(store, fox := children.add(store, "Fox"), ago(0), "2 + 2: 4")
    assert not any("zero" in each or "extension" in each for each in said())
    record(store, fox, ago(0), "3 - 5: -2")
    assert all("below zero" in each and "zero and up" not in each for each in said())
