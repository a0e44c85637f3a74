"""How much of their work the tries show each child to have done."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from mathdice.i18n import ngettext
from mathdice.learning.skills import Tally
from mathdice.progress.children import Child, add_marks, groups_on, marks
from mathdice.progress.history import RIGHT_FIRST_TIME
from mathdice.progress.house_rules import match_rules
from mathdice.progress.set_work.plan import Plan, monday_of
from mathdice.progress.set_work.planning import plans
from mathdice.storage.order import DAY
from mathdice.storage.store import Store, among
from mathdice.storage.sync import clocks


class Piece(NamedTuple):
    """One child's share of a plan, in one week if it is weekly."""

    plan: Plan
    by: date
    done: int  # sums; never more than were set
    right: int = 0  # first time, of those
    seats: tuple[int, ...] = ()  # of the games that count, in the order played
    first: bool = False  # games and the island are waiting for it

    @property
    def finished(self) -> bool:
        return self.done >= self.plan.sums

    @property
    def score(self) -> Tally:
        return Tally(self.done, self.right)

    @property
    def share(self) -> float:
        return self.done / self.plan.sums

    @property
    def how_far(self) -> str:
        return ngettext(
            "{done} of {count} sum", "{done} of {count} sums", self.plan.sums, done=self.done
        )


def _days(plan: Plan, day: date) -> tuple[date, date]:
    """Those on which its sums count, which stop with the day on which it was ended."""
    first, last = plan.days(day)
    return first, min(last, plan.ended or last)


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
    seat: int
    match: int
    day: str
    time: int
    key: str
    rules: str
    results: str  # of its first tries, in order: 1 for right first time


def _games(store: Store, which: str) -> list[_Game]:
    rows = store.run(
        "SELECT child, seats.id, match, ifnull((SELECT min(day) FROM work_games"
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
    return {match for (match,) in store.run(query, plan.id, *map(date.isoformat, _days(plan, day)))}


def _counting(plan: Plan, day: date, noted: set[int], games: list[_Game]) -> list[_Game]:
    days = _days(plan, day)

    @cache
    def fits(key: str, rules: str) -> bool:
        playable = match_rules(key, rules)
        return playable is not None and plan.task.fits(key, playable)

    def in_time(game: _Game) -> bool:
        return game.match in noted or _counts_by_clock(plan, days, game.match, game.day, game.time)

    return [game for game in games if in_time(game) and fits(game.key, game.rules)]


def _games_for(
    store: Store, people: Sequence[Child], days: tuple[date, date], noted: set[int]
) -> list[_Game]:
    """All that could count on those days, and some more."""
    since = (days[0] - date(1970, 1, 2)).days * DAY  # a day early, for any time zone
    # No stamp is before its game's time, so the stamps' index passes over the earlier years.
    # The + makes SQLite go by it.
    by_day = f"SELECT id FROM matches WHERE stamp > {since} AND day <= '{days[1]}'"
    redated = f"SELECT match FROM work_games WHERE work = {clocks.PLAYED_BY} AND day >= '{days[0]}'"
    listed = f"SELECT id FROM matches WHERE id IN {among(noted)}"
    entries = among(entry for child in people for entry in child.ids)
    return _games(
        store, f"matches.id IN ({by_day} UNION {redated} UNION {listed}) AND +child IN {entries}"
    )


def _piece(plan: Plan, day: date, games: list[_Game]) -> Piece:
    games.sort(key=lambda game: (game.day, game.time, game.results))
    results, by = "".join(game.results for game in games)[: plan.sums], plan.due(day)
    # Only until it is due, so that work which a child cannot finish does not shut them out.
    first = plan.first and len(results) < plan.sums and day <= by
    seats = tuple(game.seat for game in games)
    return Piece(plan, by, len(results), results.count("1"), seats, first)


def pieces_of(
    store: Store, wanted: Sequence[Plan], people: Sequence[Child], day: date
) -> Iterator[tuple[Child, Piece]]:
    """Of each plan as seen from that day, for those whom it was for then."""
    if not wanted:
        return
    firsts, lasts = zip(*(_days(plan, day) for plan in wanted), strict=True)
    noted = {plan.id: _noted(store, plan, day) for plan in wanted}
    games = _games_for(store, people, (min(firsts), max(lasts)), set[int]().union(*noted.values()))
    past = day < clocks.today(store)
    groups = groups_on(store, day) if past else {}
    for plan in wanted:
        played = defaultdict(list)
        for game in _counting(plan, day, noted[plan.id], games):
            played[game.entry].append(game)
        for child in people:
            then = groups.get(child.id, child.group)
            if plan.who.has(child if then is None else child._replace(group=then)):
                piece = _piece(plan, day, [game for entry in child.ids for game in played[entry]])
                if piece.done or then is not None:
                    yield child, piece


def work_on(
    store: Store, people: Sequence[Child], day: date | None = None
) -> dict[int, list[Piece]]:
    """Each child's work by their id, most urgent first. A sum counts for every piece it fits."""
    day = day or clocks.today(store)
    work: dict[int, list[Piece]] = {child.id: [] for child in people}
    for child, piece in pieces_of(store, plans(store, day), people, day):
        work[child.id].append(piece)
    for pieces in work.values():
        pieces.sort(key=lambda piece: (not piece.first, piece.by < monday_of(day), piece.finished))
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
