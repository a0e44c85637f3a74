"""The one report model. Screen, paper, text, JSON and spreadsheet all show these figures."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cached_property
from typing import NamedTuple, Self

from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.learning.islands import DEEP_ROUTE, ISLANDS, island_of
from mathdice.learning.skills import EXTENSION, SKILLS, Tally
from mathdice.learning.voyage import Voyage
from mathdice.progress.children import Child
from mathdice.progress.summary import (
    ANY_DAY,
    Days,
    Kind,
    Position,
    Status,
    counts_of,
    status_before,
    summary_of,
)
from mathdice.reports.advice import Advice, Pattern, patterns
from mathdice.reports.growth import Growth
from mathdice.storage.store import Store

EARLIEST = date(2020, 1, 1)  # an earlier date comes from a flat clock battery
_EARLIEST = EARLIEST.isoformat()
AWAY_DAYS = 7
ORDINARY = frozenset(SKILLS).difference(EXTENSION)


class Period(NamedTuple):
    today: date
    first: date | None = None  # None for all time
    last: date | None = None

    @classmethod
    def latest(cls, today: date, days: int) -> Self:
        return cls(today, today - timedelta(days - 1))

    @classmethod
    def this_week(cls, today: date) -> Self:
        return cls(today, today - timedelta(today.weekday()))

    @property
    def true_days(self) -> Days:
        """Its days, less any that cannot be true."""
        first = max(self.first or EARLIEST, EARLIEST)
        return first.isoformat(), min(self.last or self.today, self.today).isoformat()

    def can_be_true(self, day: str) -> bool:
        return _EARLIEST <= day <= self.today.isoformat()

    @property
    def days(self) -> Days:
        return self.true_days if self.first else ANY_DAY

    @property
    def days_since(self) -> Days:
        """From the day after its last, to today."""
        after = (self.last or self.today) + timedelta(1)
        return after.isoformat(), self.today.isoformat()

    @property
    def is_past(self) -> bool:
        return (self.last or self.today) < self.today


def read_date(text: str) -> date:
    """Year first, because 01/02 is January in one school and February in the next."""
    parts = text.strip().replace("/", "-").replace(".", "-").split("-")
    try:
        if len(parts) == 3 and len(parts[0]) == 4:
            return date(*map(int, parts))
    except (ValueError, OverflowError):
        pass
    words = _("Cannot read the date {text}. Write year-month-day, such as {example}.")
    raise Problem(words.format(text=repr(text), example=date.today()))


class Week(NamedTuple):
    monday: date
    ordinary: Tally
    extension: Tally


def _by_skill(kinds: dict[Kind, Tally]) -> dict[str, Tally]:
    return {skill: Tally.total((kinds[skill, ADD], kinds[skill, SUBTRACT])) for skill in SKILLS}


class Figures:
    """A child's counts and growth for a period, with today's voyage and advice."""

    stood_on: date | None = None  # the day that the voyage and advice are for, if not today

    def __init__(self, store: Store, child: Child, period: Period) -> None:
        self.child, self.period = child, period
        self._summary = summary = summary_of(store, child)
        self._stood: Status = summary
        self._every_day = summary.days_in(period.days)
        self._days = sorted(filter(period.can_be_true, self._every_day))
        self.days = len(self._days)
        by_day, today = summary.sums_by_day, period.today.isoformat()
        untrue = {day for day in by_day if not _EARLIEST <= day <= today}
        self.undated = sum(by_day[day] for day in untrue)
        last = max(by_day.keys() - untrue, default="")
        self.last_played = date.fromisoformat(last) if last else None
        lately = self.last_played and (period.today - self.last_played).days < AWAY_DAYS
        # A last game that is dated before an earlier one, or on no true day, may have been today.
        self.date_in_doubt = not lately and summary.day_of_last_game != last
        self.away = not lately and not self.date_in_doubt

    @property
    def voyage(self) -> Voyage:
        return self._stood.voyage

    @property
    def seas_finished(self) -> dict[str, date | None]:
        """Those finished in the period, each with its day if that can be true."""
        first, last = self.period.days
        return {
            sea: date.fromisoformat(day) if self.period.can_be_true(day) else None
            for sea, day in self._summary.seas_finished_on.items()
            if first <= day <= last
        }

    @cached_property
    def advice(self) -> Advice:
        return Advice(self.child, self._stood)

    def growth_in(self, period: Period) -> Growth:
        days = self._summary.days_in(period.days)
        start, end = self._start_of(period), self._summary.position_before(period.days_since)
        net_facts = self._summary.voyage.recall.learnt_on(days)
        return Growth.between(self.child, period.is_past, bool(days), start, end, net_facts)

    def _start_of(self, period: Period) -> Position:
        return self._summary.position_before((period.days[0], period.today.isoformat()))

    @cached_property
    def growth(self) -> Growth:
        return self.growth_in(self.period)

    @cached_property
    def _kinds(self) -> dict[Kind, Tally]:
        return self._summary.by_kind(self._every_day)

    @cached_property
    def skills(self) -> dict[str, Tally]:
        return _by_skill(self._kinds)

    def of_skills(self, skills: Iterable[str]) -> Tally:
        return Tally.total(self.skills[skill] for skill in skills)

    @property
    def all(self) -> Tally:
        return self.of_skills(SKILLS)

    @property
    def ordinary(self) -> Tally:
        """Extension work is kept apart, so trying it never looks like slipping."""
        return self.of_skills(ORDINARY)

    @property
    def extension(self) -> Tally:
        return self.of_skills(EXTENSION)

    @property
    def negative_results(self) -> Tally:
        return self.of_skills(("into-negative", "within-negative"))

    @property
    def adding(self) -> Tally:
        return Tally.total(self._kinds[skill, ADD] for skill in ORDINARY)

    @property
    def taking_away(self) -> Tally:
        return Tally.total(self._kinds[skill, SUBTRACT] for skill in ORDINARY)


class AsTheyStood(Figures):
    """With the voyage and advice of the period's last day. A past day takes longer to work out."""

    def __init__(self, store: Store, child: Child, period: Period) -> None:
        super().__init__(store, child, period)
        if period.is_past:
            self.stood_on = period.last
            self._stood = status_before(store, child, self._summary, period.days_since)
            last = max(self._summary.days_in((_EARLIEST, period.days[1])), default="")
            self.last_played = date.fromisoformat(last) if last else None


class Report(AsTheyStood):
    """Everything on a child's own page."""

    def __init__(self, store: Store, child: Child, period: Period) -> None:
        super().__init__(store, child, period)
        self.states = {skill: self.voyage.state(skill) for skill in SKILLS}
        self.island_then = self._start_of(period).island or None
        # Only all time's counts are cached. They also serve a period that holds all of the play.
        whole = len(self._every_day) == len(self._summary.sums_by_day)
        self._counts = counts_of(store, child, ANY_DAY if whole else period.days)
        self.facts = self._counts.facts
        self.minutes = self._counts.at_play / 600
        self.typical_seconds = self._counts.typical_seconds

    @cached_property
    def islands(self) -> dict[str, Tally]:
        found = defaultdict(list)
        for fact, tally in self.facts.items():
            found[island_of(fact)].append(tally)
        return {island: Tally.total(found[island]) for island in ISLANDS}

    @property
    def skills_shown(self) -> list[str]:
        """Those below zero only for a child who has been there."""
        return [skill for skill in SKILLS if skill in ORDINARY or self.been_below_zero]

    @property
    def been_below_zero(self) -> bool:
        return any(self.voyage.tally(island).sums for island in DEEP_ROUTE)

    @cached_property
    def patterns(self) -> list[Pattern]:
        return patterns(self._counts.misses())

    def _week(self, monday: date, days: list[str]) -> Week:
        skills = _by_skill(self._summary.by_kind(days))
        return Week(
            monday, *(Tally.total(map(skills.__getitem__, s)) for s in (ORDINARY, EXTENSION))
        )

    @cached_property
    def weeks(self) -> list[Week]:
        """Every week from the first with play to the last; those without are empty."""
        by_week = defaultdict(list)
        for day in self._days:
            when = date.fromisoformat(day)
            by_week[when - timedelta(when.weekday())].append(day)
        if not by_week:
            return []
        first, last = min(by_week), max(by_week)
        mondays = [first + timedelta(day) for day in range(0, (last - first).days + 1, 7)]
        return [self._week(monday, by_week[monday]) for monday in mondays]
