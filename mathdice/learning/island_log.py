"""How a child's sums on one island have gone. docs/voyage.md has the rules."""

from dataclasses import dataclass
from functools import cache
from math import comb

from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.learning.islands import Island
from mathdice.learning.recall import GAPS, overdue
from mathdice.learning.skills import Tally

WINDOW = 12  # recent sums of adding, and as many of taking away
ENOUGH = 8  # sums, before anything is made of them
SIX_TRIPS = 56  # about how many of an island's own sums six trips hold
LONG_AWAY = 21  # days, after which an early miss puts the old results in doubt
NO_TRUE_DATE = 100_000  # days; such a gap is from an undated day to a dated one


def _tally(marks: str) -> Tally:
    return Tally(len(marks), marks.count("1"))


@cache
def _luck_at_eight_in_ten(sums: int, right: int) -> float:
    """How often a child who gets 8 in 10 right would do no better."""
    return sum(comb(sums, n) * 0.8**n * 0.2 ** (sums - n) for n in range(right + 1))


@dataclass
class Log:
    """Of first tries. Days are day numbers."""

    sums: int = 0
    right: int = 0
    adding: str = ""  # the latest results, 1 for right first time
    taking: str = ""
    timed: int = 0
    quick: int = 0  # of the timed
    met_at: int = 0  # `Voyage.sums` when the child last had a sum of this island
    seen: int = 0  # the day of that sum
    came_back: int = 0  # what `sums` was after a long time away
    reviewed: int = 0  # the day from which the gap runs
    gap: int = 0  # an index into GAPS
    good_since: int = 0  # the first day of an unbroken spell at nine in ten
    done: bool = False

    def note(self, island: Island, fact: Sum, right: bool, day: int) -> None:
        if LONG_AWAY <= day - self.seen < NO_TRUE_DATE:
            self.came_back = self.sums
        if not right and self.came_back and (since := self.sums - self.came_back) < ENOUGH:
            kept, self.came_back = since // 2 + 1, 0
            self.adding, self.taking = self.adding[-kept:], self.taking[-kept:]
        self.sums, self.right, self.seen = self.sums + 1, self.right + right, day
        mark = "1" if right else "0"
        # An island with one operation fills both windows with it.
        if self.sums % 2 if island.one_way else fact.operation == ADD:
            self.adding = (self.adding + mark)[-WINDOW:]
        else:
            self.taking = (self.taking + mark)[-WINDOW:]

    def game_over(self) -> None:
        """Judging once a game gives luck fewer chances than judging after each sum."""
        sums, right = self.recent
        if 10 * right < 9 * sums:
            self.good_since, self.gap, self.reviewed = 0, max(self.gap - 1, 0), self.seen
            return
        if sums >= ENOUGH:
            self.good_since = self.good_since or self.seen
        self.done = self.done or (self.secure and self.good_since != self.seen)
        if self.due(self.seen):
            self.gap, self.reviewed = min(self.gap + 1, len(GAPS) - 1), self.seen

    def due(self, today: int) -> bool:
        return overdue(self.reviewed, self.gap, today) >= 1

    @property
    def recent(self) -> Tally:
        return _tally(self.adding + self.taking)

    def recent_of(self, operation: str) -> Tally:
        return _tally(self.adding if operation == ADD else self.taking)

    @property
    def secure(self) -> bool:
        sums, right = self.recent
        return sums == 2 * WINDOW and 10 * right >= 9 * sums

    @property
    def both_ways(self) -> bool:
        return self.sums >= ENOUGH and min(len(self.adding), len(self.taking)) >= 3

    def easy(self, slips: int = 0) -> bool:
        """No misses but those `slips`, and one more for each ten sums after the first few."""
        return self.both_ways and self.sums - self.right <= slips + (self.sums - 4) // 10

    @property
    def fluent(self) -> bool:
        return self.timed >= 3 and 4 * self.quick >= 3 * self.timed

    def at_three_in_four(self, after: int) -> bool:
        """Seven in ten of the recent sums or better, once there have been `after` in all."""
        sums, right = self.recent
        return self.sums >= after and 10 * right >= 7 * sums

    @property
    def passed(self) -> bool:
        """Well enough for the next island to open."""
        return self.done or self.secure or self.easy() or self.at_three_in_four(SIX_TRIPS)

    def hard_at(self, operation: str) -> bool:
        sums, right = self.recent_of(operation)
        return sums >= ENOUGH and 10 * right < 6 * sums

    @property
    def hard(self) -> bool:
        # A short cut, for speed: most islands have too few misses to be hard.
        if 10 * (self.adding + self.taking).count("0") <= 3 * ENOUGH:
            return False
        sums, right = self.recent
        overall = sums >= ENOUGH and 10 * right < 7 * sums
        return overall or self.hard_at(ADD) or self.hard_at(SUBTRACT)

    @property
    def mostly_missed(self) -> bool:
        """In a full window of adding, or of taking away."""
        tallies = map(self.recent_of, (ADD, SUBTRACT))
        return any(sums == WINDOW and 2 * right < sums for sums, right in tallies)

    @property
    def ready_for_review(self) -> bool:
        """The facts of an island that is new or hard are left to its own trips."""
        return self.sums >= ENOUGH and not self.hard

    @property
    def doubted(self) -> bool:
        """Missed often enough just now to be worth asking again soon."""
        return self.hard or (self.adding[-4:] + self.taking[-4:]).count("0") >= 2

    @property
    def far_too_hard(self) -> bool:
        return self.sums >= ENOUGH and _luck_at_eight_in_ten(*self.recent) < 0.002
