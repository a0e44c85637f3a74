"""A child's summary: their voyage, their effort, their sums on each day and their latest misses."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product, repeat
from typing import Any, Self

from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.learning.effort import Effort
from mathdice.learning.islands import ROUTE, island_of
from mathdice.learning.skills import SKILLS, Met, Tally, skill_of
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
class Status:
    """The voyage and the latest misses, from which advice follows. It does not grow with the years.

    It is of first tries, added a game at a time in the order played.
    """

    voyage: Voyage
    misses_by_island: dict[str, list[dict[str, Any]]] = field(default_factory=dict)

    @classmethod
    def restored(cls, text: str) -> Self:
        plain = json.loads(text)
        return cls(Voyage.restored(plain["voyage"]), plain["misses_by_island"])

    def as_text(self) -> str:
        return json.dumps(self, default=vars, separators=(",", ":"))

    def add_game(self, game: Sailed) -> None:
        for met, typed, about in game.firsts:
            self.voyage.note(met)
            self._note(met)
            if not met.right and typed != met.sum.wanted:
                self._add_miss(Miss(met.sum, typed, about))
        self.voyage.game_over(game.trip, game.led)

    def _note(self, met: Met) -> None:
        """For a subclass, after the voyage has noted it."""

    def move(self, island: str, day: str) -> None:
        """A teacher's move, made on that day."""
        self.voyage.move(island)

    def _add_miss(self, miss: Miss) -> None:
        island = island_of(miss.sum)
        sums_here = self.voyage.tally(island).sums
        plain = {"sum": [*miss.sum], "typed": miss.typed, "about": miss.about, "at": sums_here}
        misses = [*self.misses_by_island.get(island, []), plain]
        self.misses_by_island[island] = misses[-MOST_MISSES:]

    def missed_lately(self, island: str) -> list[Miss]:
        """Newest first."""
        return [
            Miss(Sum.restored(*miss["sum"]), miss["typed"], miss["about"])
            for miss in reversed(self.misses_by_island.get(island, []))
            if miss["at"] > self.voyage.tally(island).sums - LATELY
        ]


@dataclass
class Summary(Status):
    """The fields after `evidence` hold only what JSON can, so they need no restoring."""

    effort: Effort = field(default_factory=Effort)
    evidence: Evidence = field(default_factory=Evidence)
    games: int = 0
    began: dict[str, str] = field(default_factory=dict)  # the position as each day of play began
    seas_finished_on: dict[str, str] = field(default_factory=dict)
    day_of_last_game: str = ""  # not the latest day, if a clock was wrong
    sums_by_day: ByDay = field(default_factory=dict)
    # By kind and then by day, since JSON reads a few long dicts much faster than many short ones.
    sums_by_kind: dict[str, ByDay] = field(default_factory=dict)
    missed_by_kind: dict[str, ByDay] = field(default_factory=dict)  # not right first time

    @classmethod
    def restored(cls, text: str) -> Self:
        plain = json.loads(text)
        voyage, effort = Voyage.restored(plain.pop("voyage")), Effort(**plain.pop("effort"))
        evidence = Evidence(**plain.pop("evidence"))
        return cls(voyage, effort=effort, evidence=evidence, **plain)

    def add_game(self, game: Sailed) -> None:
        if game.firsts:
            self._begin_day(game.firsts[0][0].day)
            self.day_of_last_game = max(met.day for met, _typed, _about in game.firsts)
        super().add_game(game)
        self.games += 1
        self.effort.game_over(self.voyage)
        self._note_seas(self.day_of_last_game)

    def _note(self, met: Met) -> None:
        self.evidence.note(met, self.voyage)
        self.effort.note(met)
        kind = f"{skill_of(met.sum)} {met.sum.operation}"
        _count(self.sums_by_day, met.day)
        _count(self.sums_by_kind.setdefault(kind, {}), met.day)
        if not met.right:
            _count(self.missed_by_kind.setdefault(kind, {}), met.day)

    def move(self, island: str, day: str) -> None:
        self._begin_day(day)
        if island in ROUTE and island != ROUTE[self.voyage.at]:
            self.evidence.moved()
        super().move(island, day)
        self._note_seas(day)

    def _note_seas(self, day: str) -> None:
        for sea in self.voyage.finished_seas:
            self.seas_finished_on.setdefault(sea, day)

    def _begin_day(self, day: str) -> None:
        if day not in self.began:
            self.began[day] = self.evidence.position(self.voyage, self.games).as_text()

    def first_day_in(self, days: Days) -> str | None:
        """Of those with a game or a teacher's move, in the order that they happened."""
        first, last = days
        return next((day for day in self.began if first <= day <= last), None)

    def position_before(self, days: Days) -> Position:
        """As the first of those days with any play began. If none has, as it is now."""
        if day := self.first_day_in(days):
            return Position.restored(self.began[day])
        return self.evidence.position(self.voyage, self.games)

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
