"""Chaining the sums that a child needs into a turn, where each answer starts the next sum."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from mathdice.engine.dice import Faces
from mathdice.engine.sums import ADD, Asked, Sum
from mathdice.games.plus_minus import Turn
from mathdice.learning.islands import island_of
from mathdice.learning.trips.kinds import Trip
from mathdice.learning.trips.needs import Needs

STEPS = 4
MOST_REPEATS = 3  # of one sum in a trip; a short trip has none
FEW = 20  # faces or totals, which can all be tried
BRANCHES = 3  # followed up at each step, where there are too many to follow all
# What a chain loses for a fault. The sums at the head of the list are worth about 100 each.
UNFIT, WORN, OFF_COURSE, DULL = 100_000, 10_000, 1000, 60
SHALLOW = 4  # from this near the surface, two dice that stay below it lie too close together
APART = 40  # what a second die gains for each step, up to four, between it and the first

Ranked = list[tuple[float, Sum]]


@lru_cache(maxsize=64)
def _sample(faces: range, total: int) -> Sequence[int]:
    """Some of each kind of a large die's faces: small, round and neither."""
    chance, tens = Random(total), faces[9::10]
    some = (*chance.sample(faces[:9], 6), *chance.sample(tens[:9], 4), *chance.sample(tens, 4))
    return [*{*some, *chance.sample(faces[:99], 8), *chance.sample(faces, 8)}]


class _Candidate(NamedTuple):
    """A sum, with what never changes about it. A trip weighs the same sums thousands of times."""

    sum: Sum
    island: str
    size: int
    smallest: int  # how far from zero its nearest number is


@lru_cache(maxsize=1024)
def _candidate(left: int, operation: str, right: int, asked: Asked) -> _Candidate:
    fact = Sum(left, operation, right, asked)
    return _Candidate(fact, island_of(fact), fact.size, min(abs(left), right, abs(fact.answer)))


class _Chains:
    """The worth of each way to play out a turn. Its steps are numbered from 1."""

    def __init__(
        self, trip: Trip, needs: Needs, done: Sequence[Sum], step: int, chance: Random
    ) -> None:
        self.trip, self.needs, self.step, self.chance = trip, needs, step, chance
        self.rank = {need: place for place, need in enumerate(needs.in_order)}
        self.seen, self.most_repeats = Counter(done), 1 if trip.youngest else MOST_REPEATS
        self.barred: set[Sum | None] = {*done[len(done) - step + 1 :]}
        # A slow fact whose way was shown is asked towards the end; a new island's example never.
        if trip.island or len(done) < (2 if trip.youngest else 3) * STEPS:
            self.barred.add(trip.example)
        self.course, self.islands = trip.course, set(needs.islands)
        self.few = needs.most <= FEW
        # A sample of a large die's faces would hardly ever give these.
        self.listed = [
            need for need in needs.in_order[:12] if isinstance(need, Sum) and need.size > FEW
        ]
        self._onward: dict[tuple[int, int], Ranked] = {}

    def _sums(self, step: int, total: int) -> list[_Candidate]:
        asked = Asked.RIGHT if self.trip.cup and step > 2 else Asked.ANSWER
        operation = self.trip.operations[step]
        return [_candidate(total, operation, face, asked) for face in self._faces(total)]

    def _faces(self, total: int) -> Sequence[int]:
        faces = self.trip.die.faces
        if self.few:
            return faces[:FEW]
        listed = [need.right for need in self.listed if need.left == total and need.right in faces]
        return [*{*_sample(faces, total), *listed}]

    def _worth(self, step: int, candidate: _Candidate) -> float:
        needs, (fact, island, size, smallest) = self.needs, candidate
        if island not in self.islands or size > needs.most:
            return -UNFIT - size
        if fact in self.barred or (seen := self.seen.get(fact, 0)) >= self.most_repeats:
            return -WORN
        rank = self.rank.get(fact, self.rank.get(island, len(self.rank)))
        # Where there is a die to choose, the child may choose the other, and time says nothing.
        sure = step in (1, STEPS) or not self.trip.island
        worth = (2 if sure else 1) * 500 / (rank + 8) + 8 * self.chance.random() - 2 * DULL * seen
        worth += DULL if fact == needs.in_order[0] else 0  # worth going out of the way for
        if step in needs.own_steps:
            worth -= OFF_COURSE if island != self.course else 0
        elif needs.own_steps and island == self.course:
            worth -= 3 * DULL
        if step == 2 and 3 in needs.own_steps and -SHALLOW <= fact.answer < 0:
            worth -= 4 * DULL
        if smallest < (10 if size > 100 else 1):
            worth -= 2 * DULL
        return worth - (DULL if needs.gently and size > 0.6 * needs.most else 0)

    def _ranked(self, step: int, sums: Iterable[_Candidate]) -> Ranked:
        """Best first, counting the best that can follow each."""
        ranked = sorted([(self._worth(step, each), each.sum) for each in sums], reverse=True)
        ranked = [each for each in ranked if each[0] > -UNFIT] or ranked[:1]
        if step == STEPS:
            return ranked
        more = 1 if step == 1 else 3 if step == self.step else 0  # where the dice are chosen now
        tried = ranked if self.few else ranked[: BRANCHES + more]
        return sorted([(w + self.after(step, f, 3)[0][0], f) for w, f in tried], reverse=True)

    def after(self, step: int, fact: Sum, count: int) -> Ranked:
        """The best few sums for the next step. One that only takes `fact` apart is given away."""
        step, total = step + 1, fact.answer
        if (step, total) not in self._onward:
            self._onward[step, total] = self._ranked(step, self._sums(step, total))
        best = self._onward[step, total][:count]
        return sorted(
            [(w - DULL * (fact.left in (f.answer, f.right)), f) for w, f in best], reverse=True
        )

    def opening(self) -> Sum:
        faces, chance = self.trip.die.faces, self.chance
        lefts = self._faces(chance.randrange(len(faces)))
        if not self.few:
            listed = [need.left for need in self.listed[:3] if need.left in faces]
            lefts = [*chance.sample(lefts, 12), *listed]
        sums = [each for left in lefts for each in self._sums(1, left)]
        if self.trip.operations[1] != ADD:  # two dice that take away are always put smaller first
            sums = [each for each in sums if each.sum.left <= each.sum.right]
        return self._ranked(1, sums)[0][1]


def choose_dice(trip: Trip, needs: Needs, done: Sequence[Sum], turn: Turn, chance: Random) -> Faces:
    """The die that is needed and, in a middle step, those that could land beside it, best first.

    `done` is the trip's sums so far.
    """
    chains = _Chains(trip, needs, done, max(turn.kept, 1), chance)
    if not turn.kept:
        first = chains.opening()
        return first.left, first.right
    (most, best), *others = chains.after(turn.kept - 1, done[-1], 8)
    # The other die may cost one of the island's own sums, in a trip that has some to spare.
    spare = len(needs.own_steps) < STEPS and not trip.youngest
    # Dice that are far apart can be told by estimating, and leave a shoal room to hide the answer.
    step = 1 if chains.few or best.right < 10 else 10 if best.right < 100 else 60
    fitting = [
        (worth + APART * min(abs(fact.right - best.right) / step, 4), worth, fact.right)
        for worth, fact in others
        if worth > most - (spare + 0.5) * OFF_COURSE
    ]
    if not fitting or trip.to_roll(turn) < 2:
        return (best.right,)
    fitting.sort(reverse=True)
    faces = [best.right, *(face for _merit, _worth, face in fitting)]
    if fitting[0][1] > most - DULL and chance.random() < 0.5:  # they are needed alike
        faces[:2] = faces[1], faces[0]
    return tuple(faces)
