import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice.engine.sums import About, Question, Sum
from mathdice.learning.explanations import explain, hint
from mathdice.learning.mistakes import MISTAKES, mistakes
from tests.playing import written

EXAMPLES = [
    ("counted-three", "7 + 0", 10),
    ("stopped-at-zero", "3 - 5", 0),
    ("dropped-sign", "3 - 5", 2),
    ("wrong-operation", "11 - 2", 13),
    ("wrong-operation", "-3 + 5", -8),
    ("wrong-operation", "-3 - 2", -1),
    ("ignored-start-sign", "-3 + 5", 8),
    ("extra-sign", "-2 + 9", -7),
    ("skipped-zero", "2 - 4", -3),
    ("counted-start", "8 + 5", 12),
    ("counted-start", "9 - 3", 7),
    ("one-too-far", "8 + 5", 14),
    ("smaller-from-larger", "12 - 5", 13),
    ("missed-ten", "27 + 6", 23),
    ("missed-ten", "32 - 8", 34),
    ("swapped-digits", "7 + 6", 31),
    ("repeated-number", "7 - 2", 2),
    ("other", "4 + 4", 17),
]


@pytest.mark.parametrize(("key", "fact", "typed"), EXAMPLES)
def test_each_mistake_is_recognised(key, fact, typed):
    about = About.THREE if key == "counted-three" else About.SLOT
    assert mistakes(written(fact), typed, about)[0] == key


def test_all_that_fit_are_kept_in_order():
    assert mistakes(written("2 - 4"), -3) == ("skipped-zero", "one-too-far")
    assert mistakes(written("2 - 4"), 2) == ("dropped-sign", "repeated-number")


def test_a_round_of_0_in_a_column_is_not_a_3():
    assert mistakes(written("7 + 0"), 10, About.COLUMN) == ("other",)


def test_adding_zero_is_never_short_or_too_far():
    assert mistakes(written("7 + 0"), 6) == mistakes(written("7 + 0"), 8) == ("other",)


def test_each_mistake_has_its_own_words_and_picture():
    told = {
        mistakes(written(fact), typed, About.THREE)[0]: explain(
            Question(written(fact), About.THREE), typed, 1
        )
        for _key, fact, typed in EXAMPLES
    }
    assert told.keys() == MISTAKES.keys()
    assert len({each.title for each in told.values()}) == len(MISTAKES)
    assert len({each.show for each in told.values()}) == len(MISTAKES)


def check_explained(asked, typed):
    if typed == asked.answer:
        assert mistakes(asked, typed) == ()
        return
    first, second = (explain(Question(asked, About.SLOT), typed, misses) for misses in (1, 2))
    for start in (first, hint(asked)):
        assert start.title and start.text and not start.whole
        assert all(hop * asked.direction > 0 for hop in start.hops)
        assert abs(sum(start.hops)) < asked.right or not start.hops
        # It never names the answer as a place, nor as the steps that are left.
        places = re.findall(r"(?:to|have) (−?\d+)", f"{start.title} {start.text}")
        assert str(asked.answer).replace("-", "−") not in places
    assert second.whole and asked.left + sum(second.hops) == asked.answer
    assert f"type {asked.answer}." in second.title.replace("−", "-")


def test_every_plus_and_minus_sum_and_answer_is_explained():
    dice = range(1, 7)
    totals, asked = set(dice), set()
    for direction in (1, -1, 1, -1):
        step = {Sum.of(total, direction * die) for total in totals for die in dice}
        totals, asked = {each.answer for each in step}, asked | step
    assert totals == set(range(-9, 17))
    for each in asked:
        for typed in range(-30, 31):
            check_explained(each, typed)


@settings(max_examples=600)
@given(st.integers(-180, 374), st.integers(-9, 50), st.integers(-30, 30), st.booleans())
def test_bigger_sums_are_explained_too(start, change, typed, near):
    check_explained(Sum.of(start, change), typed + near * (start + change))
