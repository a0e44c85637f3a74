"""Work that starts later or comes first, and the marks of work that is running or past."""

import json
from datetime import timedelta

import pytest

from mathdice.errors import Problem
from mathdice.progress import children, set_work
from mathdice.progress.set_work import Task, Who, give
from mathdice.progress.set_work.marking import past_pieces, past_work, wrong_answers
from mathdice.storage.merging import absorb
from mathdice.storage.store import Store
from tests.playing import to_next_sum
from tests.progress.test_set_work import FRIDAY, GAME, MONDAY, done, monday, on, play  # noqa: F401

NEXT_MONDAY = MONDAY + timedelta(7)


def history(store):
    """Each piece of past work: its day, counted from the Monday, and each child's sums."""
    return [
        ((past.day - MONDAY).days, {c.name: piece.done for c, piece in past_pieces(store, past)})
        for past in past_work(store)
    ]


def test_later_work_waits_for_its_day_and_counts_nothing_before_it(store):
    plan = give(store, Who(), GAME, start=NEXT_MONDAY)
    assert plan.by == FRIDAY + timedelta(7) and set_work.waiting(store) == [plan]
    with on(6):
        play(store, 3)
        assert done(store) == [] and history(store) == []
    with on(7):
        play(store, 2)
        assert done(store) == [2] and not set_work.waiting(store)


def test_waiting_work_is_not_doubled_and_can_be_brought_forward(store):
    by = give(store, Who(), GAME, start=NEXT_MONDAY).by
    play(store, 3)
    give(store, Who(), GAME, by=by)
    play(store, 2)
    assert done(store) == [2] and not set_work.waiting(store)


@pytest.mark.parametrize(
    "days", [{"start": MONDAY - timedelta(1)}, {"start": NEXT_MONDAY, "by": FRIDAY}]
)
def test_an_impossible_start_is_refused(store, days):
    with pytest.raises(Problem):
        give(store, Who(), GAME, **days)
    assert not store.run("SELECT * FROM set_work")


@pytest.mark.parametrize("wrong_by", [-11_000, -400, -9])
def test_a_wrong_clock_offers_the_coming_weeks_work_and_no_later(store, tmp_path, wrong_by):
    with on(4):
        play(store, 1)
        give(store, Who(), GAME, start=NEXT_MONDAY)
        give(store, Who(), GAME, start=NEXT_MONDAY + timedelta(7))
    with Store.open(tmp_path / "other") as other, on(7 + wrong_by):
        absorb(other, store.path)
        play(other, 3)
        assert done(other) == [3]
    with on(8):
        absorb(store, tmp_path / "other" / store.path.name)
        assert done(store) == [3]


def test_work_comes_first_until_it_is_done_or_overdue(store):
    def firsts():
        return [piece.first for piece in set_work.work_of(store, *children.active(store))]

    give(store, Who(), Task(), by=MONDAY)
    give(store, Who(), GAME, 5, first=True)
    assert firsts() == [True, False]
    with on(5):
        assert firsts() == [False, False]
    play(store, 5)
    assert firsts() == [False, False]


def test_only_the_sums_that_were_set_are_marked(store):
    give(store, Who(), GAME, 4)
    sitting, typed = play(store, 2), []
    for _sum in range(3):
        fact = to_next_sum(sitting).sum
        typed.append((fact, fact.wanted + 1))
        for answer in (fact.wanted + 1, fact.wanted + 2, fact.wanted):
            sitting.answer(answer, 2)
    (fox,) = children.active(store)
    (piece,) = set_work.work_of(store, fox)
    assert piece.score == (4, 2)
    assert [miss[:2] for miss in wrong_answers(store, [(fox, piece)])[fox.id]] == typed[:2]


def test_past_work_keeps_its_marks_whatever_is_played_later(store):
    give(store, Who(), GAME)
    ended = give(store, Who("Red"), GAME)
    play(store, 3)
    with on(1):
        set_work.end(store, ended)
    with on(11):
        play(store, 2)
        assert history(store) == [(1, {"Fox": 3})]
    with on(12):
        play(store, 4)
        assert history(store) == [(4, {"Fox": 5}), (1, {"Fox": 3})]


def test_work_that_was_taken_back_is_not_past_work(store):
    set_work.end(store, give(store, Who(), Task()))
    set_work.end(store, give(store, Who(), GAME, start=NEXT_MONDAY))
    lesson = give(store, Who(), GAME)
    play(store, 3)
    set_work.end(store, lesson)
    with on(30):
        assert history(store) == [(0, {"Fox": 3})]


def test_changing_weekly_work_leaves_its_past_weeks_as_they_were(store):
    give(store, Who(), GAME, 10, weekly=True)
    for week, sums in enumerate((6, 8, 2)):
        with on(7 * week + 1):
            play(store, sums)
    with on(16):
        (old,) = set_work.plans(store)
        set_work.change(store, old, Who(), GAME, 1, FRIDAY + timedelta(14), True)
        assert done(store) == [1] and history(store) == [(11, {"Fox": 8}), (4, {"Fox": 6})]
    with on(21):
        set_work.end(store, *set_work.plans(store))
    with on(60):
        assert history(store) == [(18, {"Fox": 1}), (11, {"Fox": 8}), (4, {"Fox": 6})]


def test_past_work_lists_those_who_were_in_the_group_then(store):
    owl, cat = children.add(store, "Owl", group="Blue"), children.add(store, "Cat", group="Red")
    give(store, Who("Red"), GAME)
    play(store, 3)
    play(store, 2, "Owl")
    with on(20):
        for group in ("Green", "Blue"):
            children.change(store, [*children.named(store, "Fox"), cat], group=group)
        children.change(store, [owl], group="Red")
        children.add(store, "Newt", group="Red")
        assert history(store) == [(4, {"Cat": 0, "Fox": 3})]


def test_a_plan_from_before_later_starts_reads_the_same(store):
    plan = give(store, Who(), GAME)
    plain = json.loads(store.value("SELECT plan FROM set_work"))
    for key in ("set_on", "first", "earlier"):
        del plain[key]
    store.run("UPDATE set_work SET plan = ?", json.dumps(plain))
    assert set_work.plans(store) == [plan]


def test_ending_work_under_a_slow_clock_loses_no_marks(store):
    plan = give(store, Who(), GAME)
    play(store, 3)
    with on(-400):
        set_work.end(store, plan)
    assert done(store) == [] and history(store) == [(4, {"Fox": 3})]
