"""What reports need from a child's whole history, kept so that only their period is read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import product
from string import ascii_lowercase, ascii_uppercase
from typing import Any, NamedTuple

from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.learning.islands import island_of
from mathdice.learning.skills import SKILLS, Tally, skill_of
from mathdice.learning.voyage import Voyage
from mathdice.progress.history import Try, sum_of

LATELY = 40  # sums on an island; a miss before those is no longer a habit
MISSES_KEPT = 12  # on each island

Kind = tuple[str, str]  # a skill and an operation
# For a sum that was not right first time, and for one that was.
_LETTERS = {
    kind: (ascii_lowercase[at], ascii_uppercase[at])
    for at, kind in enumerate(product(SKILLS, (ADD, SUBTRACT)))
}


class Miss(NamedTuple):
    sum: Sum
    typed: int
    about: str
    times: int = 1


@dataclass
class Diary:
    """Of first tries. It holds only what JSON can."""

    # By day, as text, of which ten years can be read in a moment.
    sums: dict[str, str] = field(default_factory=dict)  # a letter for each
    games: dict[str, str] = field(default_factory=dict)  # their places in order
    misses: dict[str, list[Any]] = field(default_factory=dict)  # the latest by island
    furthest: int = 0  # that the boat has been on the route

    def note(self, game: int, first: Try, voyage: Voyage) -> None:
        fact, day = first.sum, first.day
        self.furthest = max(self.furthest, voyage.at)
        letter = _LETTERS[skill_of(fact), fact.operation][first.right_first_time]
        self.sums[day] = self.sums.get(day, "") + letter
        if not (games := self.games.get(day, "")).endswith(place := f" {game}"):
            self.games[day] = games + place
        if not first.correct:
            island = island_of(fact)
            numbers = [fact.left, fact.direction, fact.right, fact.asked]
            miss = [voyage.tally(island).sums, first.typed, first.about, *numbers]
            self.misses[island] = [*self.misses.get(island, []), miss][-MISSES_KEPT:]

    def tallies(self, days: Iterable[str]) -> dict[Kind, Tally]:
        count = "".join(map(self.sums.__getitem__, days)).count
        return {
            kind: Tally(count(wrong) + (rights := count(right)), rights)
            for kind, (wrong, right) in _LETTERS.items()
        }

    def games_on(self, days: Iterable[str]) -> list[int]:
        return sorted({*map(int, "".join(map(self.games.__getitem__, days)).split())})

    def missed_lately(self, island: str, voyage: Voyage) -> list[Miss]:
        """Newest first."""
        return [
            Miss(sum_of(*numbers), typed, about)
            for at, typed, about, *numbers in reversed(self.misses.get(island, []))
            if at > voyage.tally(island).sums - LATELY
        ]
