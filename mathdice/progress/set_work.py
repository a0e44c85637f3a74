"""Work that a teacher has set, and how much of it the tries show to be done."""

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import Any, NamedTuple

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules, Match
from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.i18n import _
from mathdice.learning.islands import DEEP_ROUTE, ISLANDS
from mathdice.learning.practice import TRIPS, island_trip
from mathdice.learning.voyage import FAIR_WIND
from mathdice.names import name_key
from mathdice.progress.children import Child, add_marks, marks
from mathdice.progress.history import RIGHT_FIRST_TIME
from mathdice.progress.house_rules import match_rules
from mathdice.storage.order import DAY
from mathdice.storage.store import Store, among, new_id
from mathdice.storage.sync import clocks

MOST_SUMS = 1000
USUAL_SUMS = 40  # two trips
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
    start: date
    after: int | None  # the time that it was set, if its clock was believed
    id: int
    ended: date | None = None
    before: tuple[int, ...] = ()  # games played before it was set, whose clocks said a later time
    dated: bool = True  # False while `by` is a guess, made on a computer with a wrong clock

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


class Piece(NamedTuple):
    """One child's share of a plan, in one week if it is weekly."""

    plan: Plan
    by: date
    done: int  # sums; never more than were set
    right: int = 0  # first time, of those

    @property
    def finished(self) -> bool:
        return self.done >= self.plan.sums

    @property
    def share(self) -> float:
        return self.done / self.plan.sums


def _check(plan: Plan) -> None:
    if plan.sums not in range(1, MOST_SUMS + 1):
        raise Problem(_("Work has 1 to {count} sums.", count=MOST_SUMS))
    game, rules = plan.task.to_play()
    Match.begin(rules.applied_to(game), 1, rules.rounds, rules.lowest)


def _read(text: str, work: int) -> Plan:
    plain = json.loads(text)
    group, ids = plain["who"]["group"], plain["who"]["ids"]
    task, ended = plain["task"], plain["ended"]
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
        date.fromisoformat(ended) if ended else None,
        tuple(map(int, plain["before"])),
        bool(plain["dated"]),
    )
    plan.days(plan.by)  # refuses a day at the very end of the calendar
    return plan


def _running(plan: Plan, day: date, clock: date) -> bool:
    """Whether it runs on `day`. A start or end after `clock`, which is today, counts as today."""
    ended = plan.ended and min(plan.ended, clock) <= day
    return min(plan.start, clock) <= day <= plan.days(day)[1] and not ended


@lru_cache(maxsize=4096)
def _readable(text: str, work: int) -> Plan | None:
    """None for a plan that is damaged, or names something that this version lacks."""
    with suppress(Problem, ValueError, LookupError, TypeError, AttributeError, OverflowError):
        _check(plan := _read(text, work))
        return plan
    return None


def _stored(store: Store) -> list[Plan]:
    return [*filter(None, (_readable(*row) for row in store.run("SELECT plan, id FROM set_work")))]


def _dated(store: Store, plan: Plan) -> Plan:
    """Give work set under a wrong clock a true due date, so that it does not expire unseen."""
    if not plan.ended and clocks.is_believed(store):
        plan = replace(plan, by=max(plan.by, coming(plan.by.weekday(), date.today())), dated=True)
        with suppress(Problem):  # a read-only store dates it at each reading
            put(store, plan)
    return plan


def plans(store: Store, day: date | None = None) -> list[Plan]:
    """The plans that run on the day, the soonest due first."""
    if not (stored := _stored(store)):
        return []
    today = clocks.today(store)
    on = day or today
    dated = (plan if plan.dated else _dated(store, plan) for plan in stored)
    running = [plan for plan in dated if _running(plan, on, today)]
    return sorted(running, key=lambda plan: (plan.due(on), plan.after or 0, plan.id))


def put(store: Store, plan: Plan) -> None:
    _check(plan)
    plain: dict[str, Any] = asdict(plan)
    store.run(
        "INSERT OR REPLACE INTO set_work SELECT ?1, ?2, 1 + ifnull(max(edits), 0), ?3"
        " FROM set_work WHERE id = ?1",
        *(plain.pop("id"), json.dumps(plain, default=date.isoformat), store.computer),
    )


def _check_day(by: date, day: date) -> None:
    if not day <= by <= day + FURTHEST:
        raise Problem(_("Choose a day from today to a year from now."))


def give(
    store: Store,
    who: Who,
    task: Task,
    sums: int = USUAL_SUMS,
    by: date | None = None,
    weekly: bool = False,
) -> Plan:
    """Set work, by default for Friday. Setting the same again changes it rather than adds it."""
    with store.writing():
        day = clocks.today(store)
        by = by or coming(FRIDAY, day + timedelta(1))
        _check_day(by, day)
        for old in plans(store, day):
            if (old.who, old.task, old.due(day)) == (who, task, by):
                return change(store, old, who, task, sums, by, weekly)
        plan = Plan(who, task, sums, by, weekly, day, None, new_id(), dated=False)
        if clocks.is_believed(store):
            now, later = int(time.time()), "SELECT id FROM matches WHERE stamp >= ?1 AND time >= ?1"
            before = tuple(sorted(match for (match,) in store.run(later, now)))
            plan = replace(plan, after=now, before=before, dated=True)
        put(store, plan)
    return plan


def give_facts(store: Store, people: Sequence[Child]) -> Plan:
    """Set these children fact practice, in Fair wind trips: the usual amount, for Friday."""
    return give(store, Who.of(people), Task(facts=True))


def change(
    store: Store, old: Plan, who: Who, task: Task, sums: int, by: date, weekly: bool
) -> Plan:
    """Sums already done still count, if they fit. A due date in the past may be left as it is."""
    day = clocks.today(store)
    if by != old.due(day):
        _check_day(by, day)
    plan = replace(old, who=who, task=task, sums=sums)
    if (by, weekly) != (old.due(day), old.weekly):  # earlier weeks' sums must not slip in
        plan = replace(plan, by=by, weekly=weekly, start=old.days(day)[0])
    put(store, plan)
    return plan


def end(store: Store, plan: Plan) -> None:
    """No plan is deleted, since a sync would bring it back. `put(store, plan)` undoes this."""
    put(store, replace(plan, ended=clocks.today(store)))


def _counts_by_clock(plan: Plan, days: tuple[date, date], match: int, day: str, when: int) -> bool:
    first, last = map(date.isoformat, days)
    since_set = plan.after is not None and when >= plan.after and match not in plan.before
    return since_set and first <= day <= last


def note_new_game(store: Store, match: int, day: date, when: int) -> None:
    """A game counts for the work that was running where it began, whatever the clocks say.

    That is stored only if the game's own date would not show it.
    """
    for plan in plans(store):
        today = max(clocks.today(store), plan.start)
        if not _counts_by_clock(plan, plan.days(today), match, day.isoformat(), when):
            store.run("INSERT INTO work_games VALUES (?, ?, ?)", plan.id, today.isoformat(), match)


class _Game(NamedTuple):
    entry: int
    match: int
    day: str
    time: int
    key: str
    rules: str
    results: str  # of its first tries, in order: 1 for right first time


def _games(store: Store, which: str) -> list[_Game]:
    rows = store.run(
        "SELECT child, match, ifnull((SELECT min(day) FROM work_games"
        f" WHERE work = {clocks.PLAYED_BY} AND match = matches.id), day), time, game, rules,"
        f" (SELECT ifnull(group_concat({RIGHT_FIRST_TIME}, ''), '') FROM"
        "  (SELECT * FROM tries WHERE seat = seats.id AND attempt = 1 ORDER BY step))"
        f" FROM matches CROSS JOIN seats ON match = matches.id WHERE left_out = 0 AND {which}"
    )
    return [*map(_Game._make, rows)]


def _noted(store: Store, plan: Plan, day: date) -> set[int]:
    """The games that `note_new_game` stored for the plan's days."""
    query = (
        "SELECT match FROM work_games AS noted WHERE work = ? AND ifnull((SELECT min(day)"
        f" FROM work_games WHERE work = {clocks.PLAYED_BY} AND match = noted.match), day)"
        " BETWEEN ? AND ?"
    )
    return {match for (match,) in store.run(query, plan.id, *map(date.isoformat, plan.days(day)))}


def _counting(plan: Plan, day: date, noted: set[int], games: list[_Game]) -> list[_Game]:
    days = plan.days(day)

    @cache
    def fits(key: str, rules: str) -> bool:
        playable = match_rules(key, rules)
        return playable is not None and plan.task.fits(key, playable)

    def in_time(game: _Game) -> bool:
        return game.match in noted or _counts_by_clock(plan, days, game.match, game.day, game.time)

    return [game for game in games if in_time(game) and fits(game.key, game.rules)]


def work_on(
    store: Store, people: Sequence[Child], day: date | None = None
) -> dict[int, list[Piece]]:
    """Each child's work by their id, most urgent first. A sum counts for every piece it fits."""
    day = day or clocks.today(store)
    work: dict[int, list[Piece]] = {child.id: [] for child in people}
    if not (running := plans(store, day)):
        return work
    first = min(plan.days(day)[0] for plan in running)
    since = (first - date(1970, 1, 2)).days * DAY  # a day early, for any time zone
    entries = among(entry for child in people for entry in child.ids)
    noted = {plan.id: _noted(store, plan, day) for plan in running}
    # No stamp is before its game's time, so the stamps' index keeps the cost to that of the plans'
    # own days. The + makes SQLite go by it.
    recent = f"SELECT id FROM matches WHERE stamp > {since}"
    listed = f"SELECT id FROM matches WHERE id IN {among(set[int]().union(*noted.values()))}"
    games = _games(store, f"matches.id IN ({recent} UNION {listed}) AND +child IN {entries}")
    for plan in running:
        played = defaultdict(list)
        for game in _counting(plan, day, noted[plan.id], games):
            played[game.entry].append((game.day, game.time, game.results))
        for child in filter(plan.who.has, people):
            theirs = sorted(game for entry in child.ids for game in played[entry])
            results = "".join(game[-1] for game in theirs)[: plan.sums]
            work[child.id].append(Piece(plan, plan.due(day), len(results), results.count("1")))
    for pieces in work.values():
        pieces.sort(key=lambda piece: (piece.by < monday_of(day), piece.finished))
    return work


def work_of(store: Store, child: Child) -> list[Piece]:
    return work_on(store, [child])[child.id]


def counts_for(store: Store, piece: Piece, match: int) -> bool:
    """Whether a match's further sums will count: one begun before the work was set never does."""
    day, games = clocks.today(store), _games(store, f"matches.id = {match:d}")
    return bool(_counting(piece.plan, day, _noted(store, piece.plan, day), games))


def newly_finished(store: Store, child: Child, pieces: Sequence[Piece]) -> bool:
    """True once for each piece, on whichever computer the child first sees it finished."""
    done = {f"work:{p.plan.id}:{p.by}:{p.plan.sums}" for p in pieces if p.finished}
    if new := done and done - marks(store, child):
        add_marks(store, child, new)
    return bool(new)
