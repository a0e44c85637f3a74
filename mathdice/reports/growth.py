"""Then and now, for a child and for a class. docs/parents.md says what counts as growth."""

from collections.abc import Sequence
from statistics import median_low
from typing import NamedTuple, Self

from mathdice.learning.islands import BY_SEA, ROUTE, SEAS, Sea
from mathdice.progress.children import Child
from mathdice.progress.summary import FINISHED, Position

LEAST_LEARNT = 10  # facts; a child who does not change can be out by nearly as many
ROUTE_SEAS = [sea for sea in SEAS.values() if BY_SEA[sea.key][0].key in ROUTE]


def first_place(sea: Sea) -> int:
    return ROUTE.index(BY_SEA[sea.key][0].key)


class Growth(NamedTuple):
    """One child's, as things stood at the end of a period. Places are indexes into ROUTE."""

    child: Child
    past: bool  # the period ended before today
    played: bool  # in the period
    then: int  # the same as `now`, unless the move is more than finding their level
    now: int
    finding_level: bool
    by_heart: int
    learnt: int  # below zero if more were lost, and 0 for a change that could be luck
    counting: bool
    stuck_on: str

    @classmethod
    def between(
        cls, child: Child, past: bool, played: bool, start: Position, end: Position, net_facts: int
    ) -> Self:
        found = end.level >= 0
        then = max(start.place, end.level) if found and end.improving else end.place
        finding_level = played and not found and end.place < FINISHED
        # No more than the count itself has moved, and only if that went the same way.
        learnt = median_low((0, net_facts, end.by_heart - start.by_heart))
        return cls(
            *(child, past, played, then, end.place, finding_level, end.by_heart),
            *(learnt if abs(learnt) >= LEAST_LEARNT else 0, end.counting, end.stuck_on),
        )

    @property
    def islands(self) -> int:
        """Gained. Below zero if the boat has gone back."""
        return self.now - self.then


class ClassGrowth(NamedTuple):
    """Of the children who played in the period."""

    children: int
    islands: int  # the middle child's
    learnt: int  # the same
    sea: Sea  # the one that most children came into or, if none did, the middle child's
    there_then: int  # how many were in that sea or beyond it
    there_now: int


def class_growth(everyone: Sequence[Growth]) -> ClassGrowth | None:
    if not (played := [each for each in everyone if each.played]):
        return None
    middle = median_low(each.now for each in played)

    def there(sea: Sea) -> tuple[int, int]:
        first = first_place(sea)
        return sum(e.then >= first for e in played), sum(e.now >= first for e in played)

    def worth_telling(sea: Sea) -> tuple[int, bool, int]:
        then, now = there(sea)
        return now - then, first_place(sea) <= middle, first_place(sea)

    sea = max(ROUTE_SEAS, key=worth_telling)
    islands = median_low(each.islands for each in played)
    learnt = median_low(each.learnt for each in played)
    return ClassGrowth(len(played), islands, learnt, sea, *there(sea))
