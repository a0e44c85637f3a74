"""Whether a child has changed between the earlier and the later half of their days.

Children have good and bad days, so the answers of one day are not separate evidence: a change has
to stand out from how much the days differ among themselves.
"""

from collections.abc import Mapping, Sequence
from math import log1p, sqrt
from statistics import NormalDist
from typing import NamedTuple

from mathdice.learning.skills import WITHIN_20, Tally

LEAST_DAYS, LEAST_SUMS = 3, 30  # in each half
MOST_RUNS = 60
LEAST_CHANGE = 0.02
_RARE = NormalDist().inv_cdf(1 - 0.01 / 2)  # luck passes it, up or down, once in a hundred

Skills = Sequence[tuple[int, int]]  # the sums and those right, for each skill compared


class Trend(NamedTuple):
    early: float  # the share right first time
    late: float
    clear: bool  # more than luck explains


def runs(days: list[str]) -> list[list[str]]:
    """The days in at most MOST_RUNS groups of neighbours, so that a long period counts quickly."""
    count = min(len(days), MOST_RUNS)
    return [days[len(days) * at // count : len(days) * (at + 1) // count] for at in range(count)]


def _shares(one: Skills, other: Skills) -> tuple[float, float, float]:
    """Each half's share right, and the weight of evidence.

    A skill weighs the same in both halves (Mantel and Haenszel's weights), so that practising a
    harder one more often is not called a fall.
    """
    weight = first = second = 0.0
    for (sums, right), (other_sums, other_right) in zip(one, other, strict=True):
        if both := sums + other_sums:
            weight += sums * other_sums / both
            first += right * other_sums / both
            second += other_right * sums / both
    return first / weight, second / weight, weight


def _total(days: Sequence[Sequence[Tally]]) -> Skills:
    return [Tally.total(skill) for skill in zip(*days, strict=True)]


def _variance(days: Sequence[Skills], own: Skills, other: Skills) -> float:
    """This half's part in the change's variance, from leaving out each day (the jackknife)."""
    changes = []
    for day in days:
        rest = [(a - c, b - d) for (a, b), (c, d) in zip(own, day, strict=True)]
        first, second, _weight = _shares(rest, other)
        changes.append(second - first)
    mean = sum(changes) / len(days)
    return sum((each - mean) ** 2 for each in changes) * (len(days) - 1) / len(days)


def _freedom(days: Sequence[Skills]) -> float:
    """Degrees of freedom. One long day among short ones counts as little more than one day."""
    sizes = [sum(sums for sums, _right in day) for day in days]
    return sum(sizes) ** 2 / sum(size**2 for size in sizes) - 1


def trend(days: Sequence[Mapping[str, Tally]]) -> Trend | None:
    """From the tallies by skill of each day or run, oldest first. None if there is too little."""
    days = [day for day in days if any(day[skill].sums for skill in WITHIN_20)]
    halves = days[: len(days) // 2], days[len(days) // 2 :]
    shared = [s for s in WITHIN_20 if all(any(day[s].sums for day in half) for half in halves)]
    earlier, later = (
        [[day[s] for s in shared] for day in half if any(day[s].sums for s in shared)]
        for half in halves
    )
    if min(len(earlier), len(later)) < LEAST_DAYS:
        return None
    before, after = _total(earlier), _total(later)
    if min(sum(sums for sums, _right in half) for half in (before, after)) < LEAST_SUMS:
        return None
    early, late, weight = _shares(before, after)
    if abs(late - early) <= LEAST_CHANGE:
        return Trend(early, late, False)
    one, other = _variance(earlier, before, after), _variance(later, after, before)
    # A few days can agree by luck, but are never surer than that many separate answers would be.
    middle = (early + late) / 2
    variance = max(one + other, middle * (1 - middle) / weight)
    freedom = _freedom(earlier) + _freedom(later)
    # Student's t as a normal deviate, by Wallace's approximation.
    deviate = sqrt(freedom * log1p((late - early) ** 2 / variance / freedom))
    return Trend(early, late, deviate * (8 * freedom + 1) / (8 * freedom + 3) > _RARE)
