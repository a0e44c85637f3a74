"""A child's summary: their voyage, their effort, their sums on each day and their latest misses."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product, repeat
from typing import Any, Self

from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.learning.effort import Effort
from mathdice.learning.islands import ROUTE, island_of
from mathdice.learning.skills import SKILLS, Tally, skill_of
from mathdice.learning.voyage import Voyage
from mathdice.progress.history import Sailed
from mathdice.progress.summary.counts import Days, Miss
from mathdice.progress.summary.growth import Evidence, Position

LATELY = 40  # sums on an island; a miss before those is no longer a habit
MOST_MISSES = 12  # on each island

Kind = tuple[str, str]  # a skill and an operation
ByDay = dict[str, int]


def _count(by_day: ByDay, day: str) -> None:
    by_day[day] = by_day.get(day, 0) + 1


def _total(by_day: ByDay, days: Sequence[str]) -> int:
    return sum(map(by_day.get, days, repeat(0))) if by_day else 0


@dataclass
class Summary:
    """Of first tries, added a game at a time in the order played.

    The fields after `evidence` hold only what JSON can, so they need no restoring.
    """

    voyage: Voyage
    effort: Effort = field(default_factory=Effort)
    evidence: Evidence = field(default_factory=Evidence)
    began: dict[str, str] = field(default_factory=dict)  # the position as each day of play began
    seas_finished_on: dict[str, str] = field(default_factory=dict)
    day_of_last_game: str = ""  # not the latest day, if a clock was wrong
    sums_by_day: ByDay = field(default_factory=dict)
    # By kind and then by day, since JSON reads a few long dicts much faster than many short ones.
    sums_by_kind: dict[str, ByDay] = field(default_factory=dict)
    missed_by_kind: dict[str, ByDay] = field(default_factory=dict)  # not right first time
    misses_by_island: dict[str, list[dict[str, Any]]] = field(default_factory=dict)

    @classmethod
    def restored(cls, text: str) -> Self:
        plain = json.loads(text)
        voyage, effort = Voyage.restored(plain.pop("voyage")), Effort(**plain.pop("effort"))
        return cls(voyage, effort, Evidence(**plain.pop("evidence")), **plain)

    def as_text(self) -> str:
        return json.dumps(self, default=vars, separators=(",", ":"))

    def add_game(self, game: Sailed) -> None:
        voyage, firsts = self.voyage, game.firsts
        if firsts:
            self._begin_day(firsts[0][0].day)
        self.day_of_last_game = max((each[0].day for each in firsts), default=self.day_of_last_game)
        for met, typed, about in firsts:
            fact, day = met.sum, met.day
            voyage.note(met)
            self.evidence.note(met, voyage)
            self.effort.note(met)
            kind = f"{skill_of(fact)} {fact.operation}"
            _count(self.sums_by_day, day)
            _count(self.sums_by_kind.setdefault(kind, {}), day)
            if not met.right:
                _count(self.missed_by_kind.setdefault(kind, {}), day)
                if typed != fact.wanted:
                    self._add_miss(Miss(fact, typed, about))
        voyage.game_over(game.trip, game.led)
        self.effort.game_over(voyage)
        self._note_seas(self.day_of_last_game)

    def move(self, island: str, day: str) -> None:
        self._begin_day(day)
        if island in ROUTE and island != ROUTE[self.voyage.at]:
            self.evidence.moved()
        self.voyage.move(island)
        self._note_seas(day)

    def _note_seas(self, day: str) -> None:
        for sea in self.voyage.finished_seas:
            self.seas_finished_on.setdefault(sea, day)

    def _begin_day(self, day: str) -> None:
        if day not in self.began:
            self.began[day] = self.evidence.position(self.voyage).as_text()

    def _add_miss(self, miss: Miss) -> None:
        island = island_of(miss.sum)
        sums_here = self.voyage.tally(island).sums
        plain = {"sum": [*miss.sum], "typed": miss.typed, "about": miss.about, "at": sums_here}
        misses = [*self.misses_by_island.get(island, []), plain]
        self.misses_by_island[island] = misses[-MOST_MISSES:]

    def position_before(self, days: Days) -> Position:
        """As the first of those days with any play began. If none has, as it is now."""
        first, last = days
        if day := next((day for day in self.began if first <= day <= last), None):
            return Position.restored(self.began[day])
        return self.evidence.position(self.voyage)

    def days_in(self, period: Days) -> list[str]:
        """Those with a sum."""
        first, last = period
        return [day for day in self.sums_by_day if first <= day <= last]

    def by_kind(self, days: Sequence[str]) -> dict[Kind, Tally]:
        found = {}
        for skill, operation in product(SKILLS, (ADD, SUBTRACT)):
            kind = f"{skill} {operation}"
            sums = _total(self.sums_by_kind.get(kind, {}), days)
            missed = _total(self.missed_by_kind.get(kind, {}), days)
            found[skill, operation] = Tally(sums, sums - missed)
        return found

    def missed_lately(self, island: str) -> list[Miss]:
        """Newest first."""
        return [
            Miss(Sum.restored(*miss["sum"]), miss["typed"], miss["about"])
            for miss in reversed(self.misses_by_island.get(island, []))
            if miss["at"] > self.voyage.tally(island).sums - LATELY
        ]
