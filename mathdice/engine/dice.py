"""Dice: rolling them fairly, and counting the ways they can fall."""

from collections import Counter
from enum import StrEnum
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod
from random import Random
from typing import NamedTuple

Faces = tuple[int, ...]


class Shape(StrEnum):
    PIPS = "pips"  # a cube
    NUMBERED = "numbered"  # a cube
    TEN = "ten"
    TWENTY = "twenty"


class DieKind(NamedTuple):
    faces: range  # each as likely as the others
    shape: Shape = Shape.PIPS


ORDINARY = DieKind(range(1, 7))
SIDES = {
    3: DieKind(range(1, 4)),  # each face twice
    6: ORDINARY,
    10: DieKind(range(1, 11), Shape.TEN),
    20: DieKind(range(1, 21), Shape.TWENTY),
}


def fair_roll(count: int, chance: Random, kind: DieKind = ORDINARY) -> Faces:
    return tuple(chance.choice(kind.faces) for _die in range(count))


@cache
def falls(count: int, kind: DieKind = ORDINARY) -> dict[Faces, int]:
    """Each sorted roll of that many dice, with the number of ways to get it."""
    return {
        faces: factorial(count) // prod(map(factorial, Counter(faces).values()))
        for faces in combinations_with_replacement(kind.faces, count)
    }


def handfuls(faces: Faces, sizes: range) -> list[Faces]:
    """Every different way to take some of these sorted dice."""
    return [some for size in sizes for some in dict.fromkeys(combinations(faces, size))]
