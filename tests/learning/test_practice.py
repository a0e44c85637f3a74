from random import Random

import pytest

from mathdice.learning.skills import EXTENSION, skill_of
from tests.learning.practising import practise
from tests.learning.test_skills import met, secure
from tests.playing import written

TODAY = "2026-01-01"


def test_below_zero_starts_with_one_small_step_a_turn():
    sums = practise("below-zero", [], TODAY, Random(1), lambda fact: False)
    assert len(sums) == 20
    assert [fact.answer < 0 for fact in sums] == [False, False, False, True] * 5
    assert all(fact.left >= 0 and fact.answer >= -3 for fact in sums)


def test_below_zero_grows_to_sums_that_start_there():
    later = practise("below-zero", [], TODAY, Random(1), lambda fact: True)[12:]
    assert sum(each.answer < 0 for each in later) >= 4
    assert any(each.left < 0 for each in later)


@pytest.mark.parametrize(
    ("weak", "least"), [("2 + 3", 10), ("5 - 3", 10), ("9 + 6", 10), ("15 - 3", 10), ("-3 + 5", 5)]
)
def test_my_practice_aims_at_the_weakest_skill(weak, least):
    history = (
        met(weak, 25, False)
        + met(weak, 5)
        + [each for each in secure() if each.sum != written(weak)]
    )
    history = history if weak[0] == "-" else history + met(weak, 1)
    sums = practise("practice", history, TODAY, Random(2), lambda fact: True)
    assert [skill_of(each) for each in sums].count(skill_of(written(weak))) >= least


def test_my_practice_stays_above_zero_until_the_basics_are_secure():
    sums = practise("practice", met("3 - 5", 30, False), TODAY, Random(3), lambda fact: True)
    assert not {skill_of(each) for each in sums} & set(EXTENSION)


@pytest.mark.parametrize("missed_at", range(8))
def test_a_missed_fact_comes_back_within_three_turns_and_on_a_later_day(missed_at):
    history, chance = [], Random(missed_at)
    sums = practise("practice", history, TODAY, chance, lambda fact: len(history) != missed_at)
    assert sums[missed_at] in sums[missed_at + 1 : (missed_at // 4 + 4) * 4]
    assert sums[missed_at] in practise("practice", history, "2026-01-02", chance, lambda fact: True)
