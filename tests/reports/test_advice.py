from datetime import date
from random import Random

import pytest

from mathdice.learning.ages import AGES
from mathdice.learning.islands import ISLANDS, OF_FACTS, ROUTE, island_of
from mathdice.learning.worksheets import SUMS, worksheet
from mathdice.progress import children
from mathdice.progress.children import move_to
from mathdice.reports.advice import teach_together
from mathdice.reports.model import Figures, Period
from tests.playing import finish_islands, record, written
from tests.reports.history import ago

TODAY = date.today()


def advice(store, name, *lines, island="", **details):
    child = children.add(store, name, **details)
    record(store, child, ago(0), *lines)
    if island:
        move_to(store, [child], island)
    return Figures(store, *children.named(store, name), Period.latest(TODAY, 7)).advice


def test_children_stuck_on_one_island_are_taught_together_with_the_mistake_they_share(store):
    shared, own = ["12 - 5: 13 7"] * 5, ["8 + 5: 12 13"] * 7
    group = [
        advice(store, "Dev", *shared, *own, island="through-10"),
        advice(store, "Nia", *shared * 2, island="through-10"),
        advice(store, "Uma", *["12 - 5: 7"] * 10, island="through-10"),
    ]
    (found,) = teach_together(group)
    assert (found.island, [child.name for child in found.children]) == (
        "through-10",
        ["Dev", "Nia"],
    )
    assert found.mistake.key == "smaller-from-larger"
    assert found.mistake.examples == [(written("12 - 5"), 13)]
    assert group[0].mistake.key == "counted-start"


def test_a_child_who_was_eased_back_still_needs_help_and_gets_the_easier_sheet(store):
    dev = advice(store, "Dev", *["12 - 5: 13 7"] * 10, **AGES[8])
    assert (dev.needs_help, dev.hard, dev.mistake.key) == (
        True,
        "through-10",
        "smaller-from-larger",
    )
    assert ROUTE.index(dev.next) < ROUTE.index("through-10")
    assert dev.worksheet(TODAY)[0] == dev.next


@pytest.mark.parametrize("island", ["", "into-negative"])
def test_extension_work_is_never_needing_help(store, island):
    fox = advice(store, "Fox", *["3 - 5: 0 -2"] * 30, island=island)
    (group,) = teach_together([fox])
    assert (fox.needs_help, group.needs_help, group.island) == (False, False, "into-negative")


def test_work_ahead_of_the_boat_can_be_hard_and_taking_away_is_named(store):
    fox = advice(store, "Fox", *["43 - 17: 34 26"] * 39, *["26 + 17: 43"] * 10)
    (group,) = teach_together([fox])
    assert (group.island, group.needs_help, fox.next) == ("regroup", True, "within-5")
    assert fox.help_text.endswith("Taking away is the hard part.")


def test_some_misses_ahead_of_the_boat_are_told_but_are_no_call_for_help(store):
    fox = advice(store, "Fox", *["43 - 17: 34 26", "43 - 17: 26"] * 8)
    assert (fox.hard, fox.needs_help, teach_together([fox])) == ("regroup", False, [])
    assert "so it waits" in fox.help_text


def test_together_is_for_two_or_more_and_comes_before_single_children(store):
    alone = advice(store, "Dev", *["12 - 5: 13 7"] * 8, *["8 + 5: 13"] * 4, island="through-10")
    pair = [advice(store, name, *["43 - 17: 34 26"] * 10, island="regroup") for name in "XY"]
    assert [(each.title, each.why) for each in teach_together([alone, *pair])] == [
        ("Teach these together", "Two-digit sums across a ten: 0 of 20 right lately."),
        ("Help one to one", "Crossing 10: 0 of 8 right lately when taking away."),
    ]


def test_a_child_who_is_right_but_slow_is_still_counting(store):
    fox = children.add(store, "Fox")
    record(store, fox, ago(0), *["2 + 3: 5", "5 - 1: 4"] * 5, seconds=25)
    said = Figures(store, fox, Period(TODAY)).advice
    assert (said.needs_help, said.help_text) == (
        False,
        "Right, but still counting: small sums do not yet come at once.",
    )
    assert "2 + 3" in said.tip.replace("\u00a0", " ")


def test_a_secure_child_comes_after_those_who_need_help(store):
    finish_islands(store, ada := children.add(store, "Ada", first_island="tens"), *OF_FACTS)
    record(store, ada, ago(0), *["70 - 30: 1 40"] * 10)
    secure = Figures(store, ada, Period(TODAY)).advice
    stuck = advice(store, "Zed", *["43 - 17: 34 26"] * 10, island="regroup")
    groups = teach_together([secure, stuck])
    assert [(each.island, each.needs_help) for each in groups] == [
        ("regroup", True),
        ("tens", False),
    ]


def test_an_old_habit_is_forgotten(store):
    lines = [*["12 - 5: 13 7"] * 5, *["12 - 5: 7"] * 40]
    assert advice(store, "Fox", *lines, island="through-10").mistake is None


@pytest.mark.parametrize("island", ISLANDS)
def test_every_island_fills_a_worksheet_with_nothing_beyond_it(island):
    sums = worksheet(island, Random(1), [written("512 - 1247")])
    found = [island_of(fact) for fact in sums]
    assert len(sums) == SUMS and found.count(island) >= 20 and len(set(sums)) >= 10
    assert max(map(list(ISLANDS).index, found)) == list(ISLANDS).index(island)
    assert {fact.operation for fact in sums} == set(ISLANDS[island].operations)


@pytest.mark.parametrize("island", [None, "regroup", "into-negative", "make-10"])
def test_a_five_year_old_is_never_given_sums_beyond_ten(store, island):
    _island, sums = advice(store, "Bo", "2 + 2: 3 4", **AGES[5]).worksheet(TODAY, island)
    assert all(fact.size <= 10 and fact.answer >= 0 for fact in sums)
    assert island == "make-10" or written("2 + 2") in sums


def test_a_small_islands_sums_come_round_in_a_new_order():
    sums = worksheet("doubles", Random(1))[:20]
    assert set(sums[:10]) == set(sums[10:]) and sums[:10] != sums[10:]


def test_the_slip_that_is_shown_is_of_the_operation_that_is_called_hard(store):
    adding = [*["26 + 17: 17 43"] * 5, *["26 + 17: 43"] * 12]
    fox = advice(store, "Fox", *adding, *["43 - 17: 34 26", "43 - 17: 60 26"] * 4)
    assert fox.help_text.endswith("Taking away is the hard part.")
    assert fox.mistake.examples[0][0] == written("43 - 17")
