"""Choosing a trip's dice, so that whichever the child picks gives a fitting sum."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, islice
from random import Random

from mathdice.engine.dice import Faces
from mathdice.engine.sums import ADD, SUBTRACT, Asked, Sum
from mathdice.games.plus_minus import Turn
from mathdice.learning.islands import BY_SEA, DEEP_ROUTE, ISLANDS, ROUTE, SEAS, island_of
from mathdice.learning.practice import Trip
from mathdice.learning.skills import Met
from mathdice.learning.voyage import Standing, Voyage

SHARE, EASED_SHARE = 0.6, 0.45  # of a trip's sums that are the island's
MOST_REPEATS, FEWEST_DIFFERENT, FEWEST_AIMED = 3, 12, 8  # in a trip of five turns
SMALL = ROUTE[: ROUTE.index("tens")]  # where each fact is to be learnt by heart
FACES_TRIED = 50  # of a die with more
# Points for ranking the sums that a roll could give. Each outweighs all that follow it.
UNFIT, REPEATED, AIMED, LEADS_ON = -100_000, -10_000, 2000, 500


def _aim(trip: Trip) -> str:
    """The island that the trip practises."""
    return trip.island.key if trip.island else DEEP_ROUTE[0] if trip.deep else "within-10"


@cache
def _allowed(aim: str) -> tuple[str, ...]:
    if aim in ROUTE:
        return ROUTE[: ROUTE.index(aim) + 1]
    # Every dive climbs back, which `Trip.asks` leaves out on the first island.
    deep = DEEP_ROUTE[: max(DEEP_ROUTE.index(aim) + 1, 2)]
    return (*(island.key for island in BY_SEA["to-10"]), *deep)


def _fitting(aim: str, fact: Sum) -> str | None:
    """The sum's island, if a trip to `aim` may ask it."""
    island = island_of(fact)
    return island if island in _allowed(aim) and fact.size <= SEAS[ISLANDS[aim].sea].most else None


@cache
def _spread(faces: range) -> Sequence[int]:
    """A sample of a large die's faces, round and not, small enough to try them all."""
    return [face for face in faces if face <= 20 or face % (10 if face < 100 else 200) in (0, 3)]


def _step(trip: Trip, kept: int, total: int, face: int) -> Sum:
    hidden = trip.cup and trip.to_roll(Turn(kept, total)) == 1
    return Sum(total, trip.operations[kept], face, Asked.RIGHT if hidden else Asked.ANSWER)


@lru_cache(maxsize=4096)
def _ways_on(trip: Trip, kept: int, total: int, aimed: bool) -> list[Sum]:
    """A few of the sums that could come next: the island's, or else earlier ones'."""
    aim = _aim(trip)
    facts = (_step(trip, kept, total, face) for face in _spread(trip.die.faces))
    ways = (f for f in facts if f.answer and _fitting(aim, f) and (island_of(f) == aim) == aimed)
    return [*islice(ways, 4)]


class _Roll:
    """Ranks the faces that the next roll could show, by the sums that they would give."""

    def __init__(
        self, trip: Trip, voyage: Voyage, done: Sequence[Met], turns: int, turn: Turn, luck: Random
    ) -> None:
        self.trip, self.voyage, self.turns, self.turn, self.luck = trip, voyage, turns, turn, luck
        self.aim, self.kept = _aim(trip), max(turn.kept, 1)
        self.seen = Counter(met.sum for met in done)
        self.this_turn = [met.sum for met in done[len(done) - self.kept + 1 :]]
        self.aimed = sum(trip.is_aim(met.sum) for met in done)
        spare = (15 if self.aim == DEEP_ROUTE[0] else 20) - FEWEST_DIFFERENT
        worn = turns < trip.rounds and len(done) - len(self.seen) >= spare - 1
        self.most_repeats = 1 if worn else MOST_REPEATS
        self.eased = voyage.logs[self.aim].hard
        self.wanted, self.wanted_next = self._owed(self.kept), self._owed(self.kept + 1)
        self.due = self._due()

    def _owed(self, kept: int) -> bool:
        """Whether this step should give one of the island's own sums, to keep up their share."""
        if kept == self.trip.dice:
            return False
        if self.trip.cup or self.aim in DEEP_ROUTE:
            return True  # only half of a turn's steps can give their sums
        if kept == 1 and self.turn.opening == 3 and self.trip.start().opening == 2:
            return False
        if self.turns >= 3 and self.aimed < FEWEST_AIMED:
            return True
        way = self.trip.operations[kept]
        had = sum(n for f, n in self.seen.items() if f.operation == way and self.trip.is_aim(f))
        steps = 2 * self.turns + (kept + 1) // 2
        # Taking away lags by a step, so that it does not just undo the sum before.
        lag = 0.5 if way == SUBTRACT else 0
        return had + lag < (EASED_SHARE if self.eased else SHARE) * steps

    def _due(self) -> dict[str, float]:
        """Points for revising each earlier island: more if it is near, or not met lately."""
        logs, allowed = self.voyage.logs, _allowed(self.aim)
        due = {}
        for place, key in enumerate(sorted(allowed, key=lambda key: -logs[key].met_at)):
            near = allowed.index(key) / len(allowed)
            due[key] = 8 * place / len(allowed) + (8 if self.eased else 30) * near
            due[key] += self.luck.uniform(0, 8)
            if self.eased:
                due[key] -= 20 if logs[key].hard else 0
            elif self.voyage.standing(key) in (Standing.SLIPPED, Standing.SKIPPED):
                due[key] += 15 if logs[key].hard else 4
        return due

    def _freshness(self, fact: Sum, turn: Sequence[Sum]) -> float:
        if fact in turn or self.seen[fact] >= self.most_repeats:
            return REPEATED
        given_away = turn and turn[-1].left == fact.answer  # by the sum before
        stale = min(self.voyage.unmet_for(fact), 320) / 4 if self.aim in SMALL else 0
        return stale - 50 * self.seen[fact] - (45 if given_away else 0)

    def worth(self, fact: Sum) -> float:
        if not (island := _fitting(self.aim, fact)):
            return UNFIT - fact.size
        points = self.due[island] + self._freshness(fact, self.this_turn) + self.luck.uniform(0, 10)
        if (island == self.aim) == self.wanted:
            points += AIMED
        if fact in self.voyage.missed and self.seen[fact] < 2 and not self.eased:
            points += 90
        if not fact.left or not fact.answer:
            points -= 45 if self.aim == ROUTE[0] or self.kept == 4 else LEADS_ON
        if "doubles" in self.aim and self.kept == 1 and island != self.aim and fact.answer > 10:
            points -= 60  # the only way down from there is to 10, and so to 10 + 10 again
        if fact.size > 100 and min(fact.left, fact.right, fact.answer) < 10:
            points -= 40  # too easy for anyone who has come so far
        if self.aim == DEEP_ROUTE[-1] and self.kept == 1 and fact.answer > 7:
            points -= AIMED  # too high to dive deep from
        if island == DEEP_ROUTE[0] and (self.eased or self.voyage.tally(island).right < 5):
            points -= 15 * max(-3 - fact.answer, 0)  # small steps past zero at first
        return points + self._ahead(fact)

    def _ahead(self, fact: Sum) -> float:
        if self.kept + 1 == self.trip.dice:
            return 0
        turn = [*self.this_turn, fact]
        for aimed, points in ((self.wanted_next, LEADS_ON), (not self.wanted_next, 0)):
            ways = _ways_on(self.trip, self.kept + 1, fact.answer, aimed)
            fresh = [self._freshness(way, turn) for way in ways]
            if fresh := [each for each in fresh if each > REPEATED]:
                return points + max(fresh) + (15 if len(fresh) > 1 else 0)
        return 2 * REPEATED

    def _some_faces(self) -> Sequence[int]:
        faces = self.trip.die.faces
        if len(faces) <= FACES_TRIED:
            return faces
        spread = _spread(faces)
        some = (
            self.luck.sample(faces, 20)
            + self.luck.sample(spread, 8)
            + self.luck.sample(faces[9::10], 9)
        )
        missed = [fact.right for fact in self.voyage.missed if fact.right in faces]
        return sorted({*some, *missed, *range(1, 10), *range(10, 100, 10)})

    def later(self, count: int) -> list[int]:
        total = self.turn.total
        worth = {f: self.worth(_step(self.trip, self.kept, total, f)) for f in self._some_faces()}
        best = sorted(worth, key=worth.__getitem__, reverse=True)[:count]
        good = [face for face in best if worth[face] > worth[best[0]] - LEADS_ON / 2]
        return (good * count)[:count]

    def opening(self, count: int) -> list[int]:
        faces, way = self._some_faces(), self.trip.operations[1]

        @cache
        def worth(low: int, high: int) -> float:
            if way == SUBTRACT:
                return self.worth(Sum(low, way, high))
            return min(self.worth(Sum(low, ADD, high)), self.worth(Sum(high, ADD, low)))

        def least(dice: list[int]) -> float:
            return min(worth(*pair) for pair in combinations(sorted(dice), 2))

        pairs = [[low, high] for low in faces for high in faces if low <= high]
        pairs = self.luck.sample(pairs, min(len(pairs), 3 * FACES_TRIED))
        rolls = sorted(pairs, key=least, reverse=True)[:3]
        for _more in range(count - 2):
            rolls = [max(([*dice, face] for face in faces), key=least) for dice in rolls]
        return max(rolls, key=lambda dice: least(dice) + 10 * len(set(dice)))


def choose_dice(
    trip: Trip, voyage: Voyage, done: Sequence[Met], turns: int, turn: Turn, chance: Random
) -> Faces:
    """`done` holds the trip's sums so far, and `turns` is how many of its turns are over."""
    roll, count = _Roll(trip, voyage, done, turns, turn, chance), trip.to_roll(turn)
    faces = roll.later(count) if turn.kept else roll.opening(count)
    return tuple(chance.sample(faces, count))
