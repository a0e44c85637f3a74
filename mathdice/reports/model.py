"""The one report model. Screen, paper, text, JSON and spreadsheet all show these figures."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from statistics import median
from typing import NamedTuple, Self

from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.learning.islands import ISLANDS, island_of
from mathdice.learning.mistakes import mistakes
from mathdice.learning.skills import EXTENSION, SKILLS, State, Tally, ready_for, skill_of
from mathdice.progress import history, tallies
from mathdice.progress.children import Child
from mathdice.progress.store import Store
from mathdice.progress.voyages import voyage_of
from mathdice.reports.trend import runs, trend

EARLIEST = date(2020, 1, 1)  # an earlier date comes from a flat clock battery
PATTERN_FROM = 3
AWAY_DAYS = 7
ORDINARY = frozenset(SKILLS).difference(EXTENSION)


class Period(NamedTuple):
    today: date
    first: date | None = None  # None for all time
    last: date | None = None

    @classmethod
    def latest(cls, today: date, days: int) -> Self:
        return cls(today, today - timedelta(days - 1))

    @property
    def true_days(self) -> tallies.Days:
        """Its days, less any that cannot be true."""
        first, last = (
            max(self.first or EARLIEST, EARLIEST),
            min(self.last or self.today, self.today),
        )
        return first.isoformat(), last.isoformat()

    def can_be_true(self, day: str) -> bool:
        return EARLIEST.isoformat() <= day <= self.today.isoformat()

    @property
    def days(self) -> tallies.Days:
        return self.true_days if self.first else tallies.ANY_DAY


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


class Pattern(NamedTuple):
    key: str
    times: int
    examples: list[tuple[Sum, int]]  # with what was typed, commonest first


class Figures:
    """A child's counts for a period: all that the class page needs."""

    def __init__(self, store: Store, child: Child, period: Period) -> None:
        self.child, self.period = child, period
        until = period.last.isoformat() if period.last else tallies.ANY_DAY[1]
        self._counts = counts = tallies.Counts(store, child)
        first, last = period.days
        self.facts = counts.by_fact(day for day in counts.days if first <= day <= last)
        self.recent = counts.recent(until)
        by_skill = defaultdict(list)
        for fact, tally in self.facts.items():
            by_skill[skill_of(fact)].append(tally)
        self.skills = {skill: Tally.total(by_skill[skill]) for skill in SKILLS}
        dated = set(filter(period.can_be_true, counts.days))
        self.last_played = date.fromisoformat(max(dated)) if dated else None
        self.undated = counts.sums(set(counts.days) - dated)
        lately = self.last_played and (period.today - self.last_played).days < AWAY_DAYS
        self.away = not lately and not history.last_day_uncertain(store, child)

    @cached_property
    def islands(self) -> dict[str, Tally]:
        found = defaultdict(list)
        for fact, tally in self.facts.items():
            found[island_of(fact)].append(tally)
        return {island: Tally.total(found[island]) for island in ISLANDS}

    def of_skills(self, skills: Iterable[str]) -> Tally:
        return Tally.total(self.skills[skill] for skill in skills)

    @property
    def all(self) -> Tally:
        return self.of_skills(SKILLS)

    @property
    def ordinary(self) -> Tally:
        """Zero and up. Extension work is kept apart, so trying it never looks like slipping."""
        return self.of_skills(ORDINARY)

    @property
    def extension(self) -> Tally:
        return self.of_skills(EXTENSION)

    @property
    def negative_results(self) -> Tally:
        return self.of_skills(("into-negative", "within-negative"))

    def _ordinary_by(self, operation: str) -> Tally:
        return Tally.total(
            tally
            for fact, tally in self.facts.items()
            if fact.operation == operation and skill_of(fact) in ORDINARY
        )

    @cached_property
    def adding(self) -> Tally:
        return self._ordinary_by(ADD)

    @cached_property
    def taking_away(self) -> Tally:
        return self._ordinary_by(SUBTRACT)

    def in_state(self, state: State) -> list[str]:
        """The skills that the child is ready for and that are in this state, weakest first."""
        found = [skill for skill in ready_for(self.recent) if self.recent[skill].state == state]
        return sorted(found, key=lambda key: self.recent[key].share if self.recent[key].sums else 1)


class Report(Figures):
    """Everything on a child's own page."""

    def __init__(self, store: Store, child: Child, period: Period) -> None:
        super().__init__(store, child, period)
        first, last = period.true_days
        days = [day for day in self._counts.days if first <= day <= last]
        self.days = len(days)
        self.voyage = voyage_of(store, child)  # as it is now, whatever the period
        self.weeks = self._weeks(days)
        self.trend = trend([self._counts.by_skill(run) for run in runs(days)])
        spent, first_tries = tallies.seconds(store, child, period.days)
        self.minutes = spent / 60
        self.typical_seconds = median(first_tries) if first_tries else None
        self.patterns = _patterns(tallies.misses(store, child, period.days))

    def _week(self, monday: date, days: list[str]) -> Week:
        skills = self._counts.by_skill(days)
        return Week(
            monday, *(Tally.total(map(skills.__getitem__, s)) for s in (ORDINARY, EXTENSION))
        )

    def _weeks(self, days: list[str]) -> list[Week]:
        """Every week from the first with play to the last; those without are empty."""
        by_week = defaultdict(list)
        for day in days:
            when = date.fromisoformat(day)
            by_week[when - timedelta(when.weekday())].append(day)
        if not by_week:
            return []
        first, last = min(by_week), max(by_week)
        mondays = [first + timedelta(day) for day in range(0, (last - first).days + 1, 7)]
        return [self._week(monday, by_week[monday]) for monday in mondays]


def _patterns(misses: Iterable[tuple[Sum, int, str, int]]) -> list[Pattern]:
    found: dict[str, Counter[tuple[Sum, int]]] = defaultdict(Counter)
    for fact, typed, about, count in misses:
        found[mistakes(fact, typed, about)[0]][fact, typed] += count
    patterns = [
        Pattern(key, seen.total(), [example for example, _count in seen.most_common(3)])
        for key, seen in found.items()
        if key != "other" and seen.total() >= PATTERN_FROM
    ]
    return sorted(patterns, key=lambda pattern: -pattern.times)


def most_missed(facts: dict[Sum, Tally], count: int) -> list[tuple[Sum, Tally]]:
    """Missed most for how often they came up, though one miss in one try does not top the list."""
    missed = [(fact, tally) for fact, tally in facts.items() if tally.missed]
    return sorted(missed, key=lambda each: (-each[1].missed / (each[1].sums + 8), each[0]))[:count]


def _pooled_facts(people: Sequence[Figures]) -> dict[Sum, Tally]:
    """Without the extension work of those not yet ready for it."""
    facts = defaultdict(list)
    for figures in people:
        ready = ready_for(figures.recent)
        for fact, tally in figures.facts.items():
            if skill_of(fact) in ready:
                facts[fact].append(tally)
    return {fact: Tally.total(each) for fact, each in facts.items()}


@dataclass(frozen=True)
class ClassNeeds:
    to_help: dict[str, list[Child]]  # by skill, the most wanted first
    facts: list[tuple[Sum, Tally]]
    away: list[Child]

    @classmethod
    def of(cls, people: Sequence[Figures]) -> Self:
        to_help = defaultdict(list)
        for figures in people:
            for skill in figures.in_state(State.PRACTISE):
                to_help[skill].append(figures.child)
        ordered = dict(sorted(to_help.items(), key=lambda each: -len(each[1])))
        return cls(
            ordered,
            most_missed(_pooled_facts(people), 6),
            [each.child for each in people if each.away],
        )
