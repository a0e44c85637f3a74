"""One item of set work: who it is for, what to play, and on which days."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from functools import lru_cache
from typing import Any

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules, Match
from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.i18n import _, ngettext
from mathdice.learning.islands import DEEP_ROUTE, ISLANDS
from mathdice.learning.trips.kinds import TRIPS, island_trip
from mathdice.learning.voyage import FAIR_WIND
from mathdice.names import name_key
from mathdice.progress.children import Child

MOST_SUMS = 1000
USUAL_SUMS = 40
WEEK = timedelta(7)
FURTHEST = timedelta(366)
FRIDAY = 4


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def coming(weekday: int, day: date) -> date:
    """That day itself, if it is one."""
    return day + timedelta((weekday - day.weekday()) % 7)


@dataclass(frozen=True)
class Who:
    """Who the work is for: listed children, a group or everyone. The last two include newcomers."""

    group: str | None = None
    ids: tuple[int, ...] | None = None  # never names, which erasing a child would leave behind

    @classmethod
    def of(cls, people: Sequence[Child]) -> "Who":
        return cls(ids=tuple(sorted(child.id for child in people)))

    def has(self, child: Child) -> bool:
        if self.ids is not None:
            return any(entry in self.ids for entry in child.ids)
        return self.group is None or name_key(self.group) == name_key(child.group)


@dataclass(frozen=True)
class Task:
    """What to play: an island, a game with its rules, due facts, or else the next island."""

    island: str | None = None
    game: str | None = None
    rules: HouseRules | None = None
    facts: bool = False

    @property
    def title(self) -> str:
        if self.facts:
            return _("Facts by heart")
        if self.game:
            return _(GAMES[self.game].title)
        return _(ISLANDS[self.island].title) if self.island else _("Own next island")

    def to_play(self) -> tuple[AnyGame, HouseRules]:
        if self.game:
            return GAMES[self.game], self.rules or HouseRules.usual(GAMES[self.game])
        trip = TRIPS[FAIR_WIND] if self.facts else island_trip(self.island in DEEP_ROUTE)
        return trip, HouseRules.usual(trip, options={"island": self.island} if self.island else {})

    def fits(self, game: str, rules: HouseRules) -> bool:
        """Whether a match's sums count. Its length, and whose dice it uses, do not matter."""
        if self.facts:
            return game == FAIR_WIND
        if not self.game:
            return game in TRIPS and self.island in (None, rules.options.get("island"))
        own, wanted = self.to_play()
        if game != self.game or rules.lowest != wanted.lowest:
            return False
        return vars(own.variant(rules.options)) == vars(own.variant(wanted.options))


@dataclass(frozen=True)
class Plan:
    """One item of set work, as it is stored."""

    who: Who
    task: Task
    sums: int
    by: date  # of weekly work, the first such day
    weekly: bool
    start: date  # the first day on which sums count
    after: int | None  # the time that it was set, if its clock was believed
    id: int
    ended: date | None = None
    before: tuple[int, ...] = ()  # games played before it was set, whose clocks said a later time
    dated: bool = True  # False while `by` is a guess, made on a computer with a wrong clock
    set_on: date | None = None  # only of work that was set for a later start
    first: bool = False  # games and the child's island wait for it
    earlier: tuple["Plan", ...] = ()  # of weekly work: its past weeks, as they were before a change

    def later_start(self, today: date) -> date | None:
        """If it was set for a day that is still to come."""
        return self.start if self.set_on and self.start > today else None

    def due(self, day: date) -> date:
        """The due date as seen from that day. Weekly work starts afresh on Mondays."""
        return (
            max(self.by, monday_of(day) + timedelta(self.by.weekday())) if self.weekly else self.by
        )

    def days(self, day: date) -> tuple[date, date]:
        """The first and last days on which sums count: to a week late, or to Sunday if weekly."""
        due = self.due(day)
        if not self.weekly:
            return self.start, due + WEEK
        return self.start if due == self.by else monday_of(due), coming(6, due)


def check(plan: Plan) -> None:
    if plan.sums not in range(1, MOST_SUMS + 1):
        raise Problem(
            ngettext("Work has 1 to {count} sum.", "Work has 1 to {count} sums.", MOST_SUMS)
        )
    game, rules = plan.task.to_play()
    Match.begin(rules.applied_to(game), 1, rules.rounds, rules.lowest)


def as_text(plan: Plan) -> str:
    plain = asdict(plan)
    for each in (plain, *plain["earlier"]):
        del each["id"]
    return json.dumps(plain, default=date.isoformat)


def _day(text: str | None) -> date | None:
    return date.fromisoformat(text) if text else None


def _read(plain: dict[str, Any], work: int) -> Plan:
    group, ids = plain["who"]["group"], plain["who"]["ids"]
    task = plain["task"]
    rules = task["rules"] and HouseRules(**task["rules"] | {"first_faces": ()})
    plan = Plan(
        Who(None if group is None else str(group), None if ids is None else tuple(map(int, ids))),
        Task(task["island"], task["game"], rules, bool(task.get("facts"))),
        int(plain["sums"]),
        date.fromisoformat(plain["by"]),
        bool(plain["weekly"]),
        date.fromisoformat(plain["start"]),
        None if plain["after"] is None else int(plain["after"]),
        work,
        _day(plain["ended"]),
        tuple(map(int, plain["before"])),
        bool(plain["dated"]),
        _day(plain.get("set_on")),
        bool(plain.get("first")),
        tuple(_read(each, work) for each in plain.get("earlier", ())),
    )
    check(plan)
    plan.days(plan.by)  # refuses a day at the very end of the calendar
    return plan


@lru_cache(maxsize=4096)
def read(text: str, work: int) -> Plan | None:
    """None for a plan that is damaged, or names something that this version lacks."""
    with suppress(Problem, ValueError, LookupError, TypeError, AttributeError, OverflowError):
        return _read(json.loads(text), work)
    return None
