"""The stretch of the number line that a trip shows, and the shoals that come up on it."""

from collections.abc import Collection, Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from mathdice.engine.dice import Faces
from mathdice.learning.prizes.fish import KINDS, Catch

NEW_IN_A_TRIP = 2  # kinds of fish
TO_BEGIN_WITH = 5  # every shoal is new until then, or they would all look alike


class Shoal(NamedTuple):
    low: int
    high: int
    kind: int  # of fish
    new: bool  # the child has none of them, so it sparkles

    @property
    def numbers(self) -> range:
        return range(self.low, self.high + 1)


def line_for(most: int, start: int, changes: Sequence[int]) -> range:
    """The numbers on show, for a step by one of `changes` on a trip that goes up to `most`.

    Its ends follow from the size of the dice and not from the answer, which they would hint at.
    """
    ends = [start, *(start + change for change in changes)]
    far = max(map(abs, changes), default=0)
    if min(ends) < 0:  # only with dice that were not chosen
        return range(min(ends) // 10 * 10, max(-(-max(ends) // 10) * 10, 10) + 1)
    while most < max(ends):
        most = 2 * most if most < 20 else 10 ** len(str(most))
    if most <= 20:
        return range(most + 1)
    if max(start, far) <= 20:
        return range(21 if max(start, far) <= 10 or min(changes, default=0) <= 0 else 41)
    size = 10 if far <= 10 else 100 if far <= 100 else 1000
    low = max(min(start // size * size - size, most - 3 * size), 0)
    return range(low, min(low + 3 * size, most) + 1)


def treasure_line(faces: Faces) -> range:
    """It holds every total that these five dice can pass through."""
    a, b, c, d, e = sorted(faces)
    least, most = min(a + b - e, a + b + c - d - e, 0), e + d + c - a
    return range(least // 5 * 5, -(-most // 5) * 5 + 1)


def shoal_places(line: range, start: int, change: int, others: Sequence[int]) -> list[range]:
    """The stretches that this change reaches and the others do not, if they hide its answer.

    They lie ahead of the boat, since no child would guess a number that is not.
    """
    # A child knows that adding tens leaves the ones alone, so a shoal then spans several tens.
    step = next(size for size in (100, 10, 1) if change % size == 0 and 6 * size <= len(line) + 5)
    fewest = max(3 if len(line) < 11 else 4, ceil((len(line) / 8 - 1) / step) + 1)
    clear = len(line) // 25  # on a long line, a near miss could not be told from a hit by eye
    places, end = [], start + change
    for count in range(fewest, fewest + (3 if len(line) > 11 else 2)):
        for before in range(count):
            stretch = range(end - before * step, end + (count - 1 - before) * step + 1)
            missed = not any(stretch[0] - clear <= start + n <= stretch[-1] + clear for n in others)
            ahead = stretch[0] > start if change > 0 else stretch[-1] < start
            if missed and ahead and stretch[0] in line and stretch[-1] in line:
                places.append(stretch)
    # With one way to lie from an edge, the answer is pinned. The line to 5 has no room for more.
    ways = min(len({each.start for each in places}), len({each.stop for each in places}))
    return places if ways > 1 or len(line) < 11 else []


def guesses(stretch: range, start: int, end: int) -> list[tuple[str, int]]:
    """Each way to name the answer's place in a shoal without working the sum."""
    low, high = end - stretch[0], stretch[-1] - end
    near, far = (low, high) if end > start else (high, low)
    return [("low", low), ("high", high), ("near", near), ("far", far)]


def next_fish(owned: Collection[int], sparkled: int, to_come: int, chance: Random) -> Catch:
    """For a shoal, when so many have `sparkled` in this trip and at most `to_come` follow it."""
    unmet = [kind for kind in KINDS if kind not in owned]
    due = chance.randrange(to_come + 1) < NEW_IN_A_TRIP - sparkled
    if unmet and (due or len(owned) < TO_BEGIN_WITH):
        return Catch(chance.choice(unmet), True)
    return Catch(chance.choice(sorted(owned)), False)
