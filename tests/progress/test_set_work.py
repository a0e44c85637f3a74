import time
from datetime import date, datetime, timedelta
from unittest.mock import patch

import pytest

from mathdice.engine.match import HouseRules
from mathdice.errors import Problem
from mathdice.progress import children, history, set_work
from mathdice.progress.set_work import Task, Who, give
from mathdice.storage.merging import absorb
from mathdice.storage.store import Store
from tests.playing import answer, sit, to_next_sum

MONDAY = date(2030, 9, 2)
FRIDAY = MONDAY + timedelta(4)
GAME = Task(game="plus-minus", rules=HouseRules(1))


def on(days):
    """That many days after the Monday."""
    noon = datetime(2030, 9, 2, 12) + timedelta(days)
    return patch("time.time", return_value=noon.timestamp())


@pytest.fixture(autouse=True)
def monday(store):
    with on(0):
        children.add(store, "Fox", group="Red")
        yield


def play(store, sums, name="Fox", **rules):
    return answer(sit(store, name, **{"rounds": 5} | rules), sums)


def done(store, name="Fox"):
    return [piece.done for piece in set_work.work_of(store, children.named(store, name)[0])]


def test_only_first_tries_after_it_was_set_count_right_or_wrong(store):
    play(store, 4)
    give(store, Who(), GAME, 10)
    sitting = play(store, 2)
    wrong = to_next_sum(sitting).sum.wanted + 1
    sitting.answer(wrong, 2)
    sitting.answer(wrong, 2)
    assert done(store) == [3]
    history.leave_out(store, sitting.record.seats[0], True)
    assert done(store) == [0]
    play(store, 15)
    assert done(store) == [10]


@pytest.mark.parametrize(
    ("task", "played", "counts"),
    [
        (GAME, {"options": {"sides": 6}}, True),
        (GAME, {"options": {"sides": 3}}, False),
        (GAME, {"lowest": True}, False),
        (GAME, {"game": "practice"}, False),
        (Task(), {}, False),
        (Task(), {"game": "practice"}, True),
        (Task("doubles"), {"game": "practice"}, False),
        (Task("doubles"), {"game": "practice", "options": {"island": "doubles"}}, True),
    ],
)
def test_sums_count_only_in_what_was_set(store, task, played, counts):
    give(store, Who(), task)
    play(store, 4, **played)
    assert (done(store) != [0]) == counts


def test_a_newcomer_gets_the_work_of_everyone_and_of_their_group(store):
    for sums, who in enumerate((Who(), Who("red"), Who("Blue"), Who.of(children.active(store))), 1):
        give(store, who, Task(), sums)
    owl = children.add(store, "Owl", group="Red")
    assert {piece.plan.sums for piece in set_work.work_of(store, owl)} == {1, 2}
    assert "Fox" not in str(store.run("SELECT * FROM set_work"))


def test_joined_entries_share_their_work_and_their_sums(store):
    fox, other = children.active(store)[0], children.add(store, "Foxy")
    give(store, Who.of([other]), GAME)
    play(store, 2)
    play(store, 3, "Foxy")
    children.join(store, fox, other)
    assert done(store) == [5]


def test_late_work_can_be_done_for_a_week_after_any_new_work(store):
    give(store, Who(), GAME, by=FRIDAY)
    with on(8):
        give(store, Who(), Task())
        play(store, 3)
        assert done(store) == [0, 3]
    with on(12):
        assert done(store) == [0]


def test_weekly_work_starts_afresh_on_mondays_and_past_weeks_stay(store):
    give(store, Who(), GAME, by=FRIDAY, weekly=True)
    with on(6):
        play(store, 5)
    with on(7):
        play(store, 2)
        people = children.active(store)
        for day, sums, by in ((6, 5, FRIDAY), (7, 2, FRIDAY + timedelta(7))):
            ((piece,),) = set_work.work_on(store, people, MONDAY + timedelta(day)).values()
            assert (piece.done, piece.by) == (sums, by)
        give(store, Who(), GAME, 60)  # now once only, and not doubled
        assert done(store) == [2]


@pytest.mark.parametrize("wrong_by", [-11_000, -400, -3, 0, 3])
def test_work_shows_and_counts_on_a_computer_whose_clock_is_wrong(store, tmp_path, wrong_by):
    play(store, 1)
    give(store, Who(), GAME)
    with Store.open(tmp_path / "other") as other:
        with on(wrong_by):
            absorb(other, store.path)
            play(other, 3)
            assert done(other) == [3]
        absorb(store, other.path)
    assert done(store) == [3]


def test_ended_work_stays_ended_after_an_old_file_is_merged(store, tmp_path):
    plan = give(store, Who(), GAME)
    store.copy_to(tmp_path / "old")
    with patch("time.time", return_value=time.time() + 3 * 86_400):  # by a clock that is ahead
        set_work.end(store, plan)
    absorb(store, tmp_path / "old")
    assert done(store) == []


@pytest.mark.parametrize("plan", ["", "[]", '{"sums": 60}', "null"])
def test_a_plan_that_cannot_be_read_is_passed_over(store, plan):
    store.run("INSERT INTO set_work VALUES (1, ?, 1, 1)", plan)
    assert set_work.plans(store) == []


@pytest.mark.parametrize("bad", [{"sums": 0}, {"sums": 1001}, {"by": date.min}, {"by": date.max}])
def test_impossible_work_is_refused(store, bad):
    with pytest.raises(Problem):
        give(store, Who(), Task(), **bad)
    assert not store.run("SELECT * FROM set_work")


def test_fact_practice_is_set_for_just_those_children_and_never_doubled(store):
    (fox,), owl = children.named(store, "Fox"), children.add(store, "Owl")
    who, facts = Who.of([fox]), Task(facts=True)
    plan = set_work.give(store, who, facts)
    assert set_work.give(store, who, facts) == plan and plan.task == facts
    assert [piece.plan for piece in set_work.work_of(store, fox)] == [plan]
    assert not set_work.work_of(store, owl)
