"""What reports need from a child's whole history, kept so that only their period is read."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mathdice.engine.sums import Sum
from mathdice.learning.islands import island_of
from mathdice.learning.skills import RECENT, SKILLS, Tally, skill_of
from mathdice.learning.voyage import Voyage
from mathdice.progress.history import Try, sum_of

LATELY = 40  # sums on an island; a miss before those is no longer a habit
MISSES_KEPT = 12  # on each island


class Miss(NamedTuple):
    sum: Sum
    typed: int
    about: str
    times: int = 1


@dataclass
class Diary:
    """Of first tries. It holds only what JSON can."""

    sums: dict[str, int] = field(default_factory=dict)  # by day
    games: dict[str, list[int]] = field(default_factory=dict)  # their places in order, by day
    marks: dict[str, str] = field(default_factory=dict)  # the latest by skill, 1 for right
    misses: dict[str, list[Any]] = field(default_factory=dict)  # the latest by island
    furthest: int = 0  # that the boat has been on the route

    def note(self, game: int, first: Try, voyage: Voyage) -> None:
        fact, day = first.sum, first.day
        self.furthest = max(self.furthest, voyage.at)
        self.sums[day] = self.sums.get(day, 0) + 1
        if game not in self.games.setdefault(day, []):
            self.games[day].append(game)
        skill, mark = skill_of(fact), "1" if first.right_first_time else "0"
        self.marks[skill] = (self.marks.get(skill, "") + mark)[-RECENT:]
        if not first.correct:
            island = island_of(fact)
            numbers = [fact.left, fact.direction, fact.right, fact.asked]
            miss = [voyage.tally(island).sums, first.typed, first.about, *numbers]
            self.misses[island] = [*self.misses.get(island, []), miss][-MISSES_KEPT:]

    @property
    def recent(self) -> dict[str, Tally]:
        marks = {skill: self.marks.get(skill, "") for skill in SKILLS}
        return {skill: Tally(len(each), each.count("1")) for skill, each in marks.items()}

    def missed_lately(self, island: str, voyage: Voyage) -> list[Miss]:
        """Newest first."""
        return [
            Miss(sum_of(*numbers), typed, about)
            for at, typed, about, *numbers in reversed(self.misses.get(island, []))
            if at > voyage.tally(island).sums - LATELY
        ]
