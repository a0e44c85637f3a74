"""Where a child stood on each day, and from which island their boat's moves are growth.

A boat also moves for a child who learns nothing: quickly while it finds their level, and slowly by
luck after that. So its moves count only if the child is seen to get better at the same sums.
"""

from dataclasses import dataclass, field
from math import sqrt
from typing import NamedTuple, Self

from mathdice.learning.islands import ROUTE, island_of
from mathdice.learning.recall import Known
from mathdice.learning.skills import Met
from mathdice.learning.voyage import Voyage

FINISHED = len(ROUTE)  # the place after the last island
NEW_SUMS, NEW_SHARE = 16, 0.85  # an island that goes worse than this was not known already
BEYOND_LUCK = 2.5  # standard deviations


class Position(NamedTuple):
    """How a child stood at one moment. Places are indexes into ROUTE."""

    games: int  # played until then
    place: int
    level: int  # the first place that they had to learn, or -1 while none is found
    improving: bool  # their sums so far show them getting better
    by_heart: int
    counting: bool
    island: str  # being learnt; "" once the voyage is over
    stuck_on: str  # the island where they need help, if there is one

    @classmethod
    def restored(cls, text: str) -> Self:
        *numbers, island, stuck_on = text.split(" ")
        games, place, level, improving, by_heart, counting = map(int, numbers)
        return cls(games, place, level, bool(improving), by_heart, bool(counting), island, stuck_on)

    def as_text(self) -> str:
        """JSON reads years of short texts much faster than years of lists."""
        return "{} {} {} {:d} {} {:d} {} {}".format(*self)


@dataclass
class Evidence:
    """Of first tries. It holds only what JSON can."""

    # By island: the sums and those right, before the boat had passed it.
    on_arrival: dict[str, list[int]] = field(default_factory=dict)
    # By island: the total of its misses' ranks among its sums. It is low if they came early.
    miss_ranks: dict[str, int] = field(default_factory=dict)

    def note(self, met: Met, voyage: Voyage) -> None:
        """After the voyage has noted it."""
        island = island_of(met.sum)
        if not met.right:
            self.miss_ranks[island] = self.miss_ranks.get(island, 0) + voyage.logs[island].sums
        if island in ROUTE[voyage.at :]:
            sums, right = self.on_arrival.get(island, (0, 0))
            self.on_arrival[island] = [sums + 1, right + met.right]

    def moved(self) -> None:
        """A teacher's move is not growth, so the level is found afresh after it."""
        self.on_arrival = {}

    def _level(self, voyage: Voyage) -> int:
        for place, island in enumerate(ROUTE[: voyage.furthest + 1]):
            sums, right = self.on_arrival.get(island, (0, 0))
            if sums >= NEW_SUMS and right < NEW_SHARE * sums:
                return place
        return -1

    def _misses_came_early(self, voyage: Voyage) -> bool:
        """Wilcoxon's rank-sum test within each island. Those with more to learn weigh more."""
        earlier = variance = 0.0
        for island, ranks in self.miss_ranks.items():
            sums, right = voyage.tally(island)
            missed = sums - right
            weight = missed / sums
            earlier += weight * (missed * (sums + 1) / 2 - ranks)
            variance += weight**2 * missed * right * (sums + 1) / 12
        return variance > 0 and earlier >= BEYOND_LUCK * sqrt(variance)

    def position(self, voyage: Voyage, games: int) -> Position:
        return Position(
            games,
            voyage.at if voyage.next else FINISHED,
            self._level(voyage),
            self._misses_came_early(voyage),
            voyage.recall.counts[Known.BY_HEART],
            voyage.recall.still_counting,
            voyage.next or "",
            voyage.stuck_on or "",
        )
