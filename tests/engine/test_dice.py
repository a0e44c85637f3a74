from collections import Counter
from itertools import pairwise
from random import Random

from mathdice.engine.dice import fair_roll, falls


def chi_square(seen, kinds):
    expected = seen.total() / kinds
    assert len(seen) == kinds
    return sum((count - expected) ** 2 / expected for count in seen.values())


def test_the_dice_are_fair_and_forget_their_last_face():
    faces = fair_roll(60_000, Random(1))
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert chi_square(Counter(faces), 6) < 15.09  # 1 % for 5 degrees of freedom
    assert chi_square(Counter(list(pairwise(faces))[::2]), 36) < 57.34  # and for 35


def test_the_ways_that_dice_fall_add_up():
    assert [sum(falls(count).values()) for count in range(1, 6)] == [6, 36, 216, 1296, 7776]
