from random import Random

import pytest

from mathdice.engine.sums import About, Asked, Question
from mathdice.learning import simulated
from mathdice.learning.explanations import explain
from mathdice.learning.mistakes import MISTAKES, mistakes
from tests.playing import written


def missing(text):
    return written(text)._replace(asked=Asked.RIGHT)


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
    ("missed-ten", "70 - 30", 4),
    ("missed-ten", "13 + 5", 8),
    ("wrong-operation", "42 + 5", 37),
    ("wrong-column", "42 + 5", 92),
    ("wrong-column", "5 + 42", 92),
    ("wrong-column", "68 - 5", 18),
    ("wrong-column", "46 + 30", 49),
    ("swapped-digits", "7 + 6", 31),
    ("repeated-number", "7 - 2", 2),
    ("stopped-at-zero", "0 - 6", 0),
    ("next-number", "3 + 4", 5),
    ("forgot-ones", "28 + 11", 38),
    ("forgot-tens", "28 + 11", 29),
    ("written-as-spoken", "20 + 8", 208),
    ("side-by-side", "28 + 14", 312),
    ("ones-only", "12 - 5", 3),
    ("missed-hundred", "87 + 30", 17),
    ("gave-the-whole", "7 + 3", 10),
    ("added-both", "7 + 3", 17),
    ("other", "4 + 4", 17),
]


def question(key, fact):
    read = missing if key in ("gave-the-whole", "added-both") else written
    return Question(read(fact), About.THREE if key == "counted-three" else About.SLOT)


@pytest.mark.parametrize(("key", "fact", "typed"), EXAMPLES)
def test_each_mistake_is_recognised(key, fact, typed):
    asked = question(key, fact)
    assert mistakes(asked.sum, typed, asked.about)[0] == key


def test_all_that_fit_are_kept_in_order():
    assert mistakes(written("2 - 4"), -3) == ("skipped-zero", "one-too-far")
    assert mistakes(written("2 - 4"), 2) == ("dropped-sign", "repeated-number")


def test_a_round_of_0_in_a_column_is_not_a_3():
    assert mistakes(written("7 + 0"), 10, About.COLUMN) == ("other",)


def test_adding_zero_is_never_short_or_too_far():
    assert mistakes(written("7 + 0"), 6) == mistakes(written("7 + 0"), 8) == ("other",)


def test_a_sum_that_nobody_counts_has_no_counting_slip():
    assert mistakes(written("40 + 30"), 69) == mistakes(written("40 + 30"), 71) == ("other",)
    assert mistakes(written("52 - 48"), 5) == ("counted-start",)


def test_each_mistake_has_its_own_words():
    titles = {key: explain(question(key, fact), typed, 1).title for key, fact, typed in EXAMPLES}
    assert titles.keys() == MISTAKES.keys()
    titles["counted-start"] = explain(question("", "18 + 1"), 18, 1).title  # hops, not counters
    assert len(set(titles.values())) == len(MISTAKES)


def test_a_missing_number_is_judged_by_what_is_missing():
    assert mistakes(missing("15 - 3"), 3) == ()
    assert mistakes(missing("15 - 3"), 15) == ("gave-the-whole",)
    assert mistakes(missing("15 - 3"), 12) == ("repeated-number",)
    assert mistakes(missing("64 + 36"), 46) == ("missed-ten",)


def test_a_simulated_child_misses_a_missing_number_as_children_do():
    asked = Question(missing("15 - 3"), About.SLOT)
    given = {simulated.wrong_answer(asked, "missed-ten", Random(seed)) for seed in range(40)}
    assert given == {2, 4, 12, 15, 27}
