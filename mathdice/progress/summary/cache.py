"""Snapshots of a child's figures, in the `summaries` table, so that only later games are read.

A snapshot holds the figures as they stood after one game. If that game or an earlier one changes,
the store's triggers delete it. If the code or the child's starting point does, its basis differs.
"""

import time
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple, TypeVar, cast

from mathdice.errors import Problem
from mathdice.learning.recall import NEEDS_LONGER, QUICK
from mathdice.learning.voyage import Voyage, read_move
from mathdice.progress import history
from mathdice.progress.children import Child
from mathdice.progress.summary.counts import ANY_DAY, Counts, Days
from mathdice.progress.summary.figures import Status, Summary
from mathdice.progress.summary.fingerprint import FINGERPRINT
from mathdice.storage.store import Store, among

STILL_OPEN = 2  # an unfinished game among so many of the latest may well be carried on
WORTH_SAVING = 5  # games; fewer are read faster than a write reaches the disk
# A sync brings games that belong before the latest, so the last two milestones have snapshots too.
MILESTONE = 20  # games
# A past period's figures start from a `Status`. So many add about a tenth to the store's size.
STATUS_EVERY = 100  # games
EVERY_GAME = 2**62  # a game's number that no child reaches
NO_DAY: Days = ("~", "")

Figures = TypeVar("Figures", bound=Status | Counts)


class Game(NamedTuple):
    number: int  # among the child's games, from 1
    stamp: int
    time: int
    seat: int
    finished: bool = True


BEFORE_ANY = Game(0, 0, 0, 0)


class Snapshot(NamedTuple):
    after: Game
    kind: str  # the name of the figures' class
    text: str

    @classmethod
    def of(cls, figures: Status | Counts, after: Game) -> "Snapshot":
        return cls(after, type(figures).__name__, figures.as_text())


def _basis(child: Child, after: Game) -> str:
    """All that a snapshot follows from, apart from the games."""
    move = read_move(child.moved_to)
    moved = move if move and after.stamp >= move[1] else ""
    return f"{FINGERPRINT} {child.first_island} {child.needs_longer:d} {moved}"


def _setting_out(child: Child) -> Voyage:
    return Voyage.begin(child.first_island, NEEDS_LONGER if child.needs_longer else QUICK)


def _day_of(stamp: int) -> str:
    """A stamp is a time, or a little after if a clock was wrong."""
    return date.fromtimestamp(min(stamp, time.time())).isoformat()


def _restore(
    store: Store, child: Child, blank: Figures, up_to: int = EVERY_GAME
) -> tuple[Game, Figures]:
    """The latest snapshot of this kind and its last game, or else the blank figures."""
    kind = type(blank).__name__
    also = "Summary" if kind == "Status" else kind  # a summary holds a status
    theirs = "FROM summaries WHERE child = ? AND kind IN (?, ?) AND entries = ? AND games <= ?"
    values = child.id, kind, also, among(child.ids), up_to
    latest_first = f"SELECT basis, games, stamp, time, seat {theirs} ORDER BY games DESC"
    for basis, *columns in store.run(latest_first, *values):
        if basis == _basis(child, after := Game(*columns)):
            this_one = f"SELECT figures {theirs} AND basis = ? AND seat = ?"
            text = store.value(this_one, *values, basis, after.seat)
            with suppress(ValueError, KeyError, TypeError, AttributeError):  # a spoilt row
                return after, cast(Figures, blank.restored(text))
    return BEFORE_ANY, blank


def _save(
    store: Store, child: Child, start: Game, new: list[Snapshot], wanted: Collection[int]
) -> None:
    """The statuses up to `start` stay, and so does whatever is after a `wanted` number of games."""
    store.run(
        "DELETE FROM summaries WHERE child = ?"
        f" AND iif(kind = 'Status', games > ?, games NOT IN {among(wanted)})",
        *(child.id, start.number),
    )
    for after, kind, text in new:
        store.run(
            "INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(child.id, kind, after.number, after.stamp, after.time, after.seat),
            *(among(child.ids), _basis(child, after), text),
        )


def _games_after(store: Store, child: Child, start: Game, up_to: int = EVERY_GAME) -> list[Game]:
    """Oldest first, as far as the game with that number."""
    theirs = f"child IN {among(child.ids)} AND left_out = 0"
    # After a snapshot, reading on through the class's games until the child's are all found is
    # much faster than looking up years of the child's own.
    tables = "matches CROSS JOIN seats" if start.number else "seats CROSS JOIN matches"
    rows = store.run(
        f"SELECT stamp, time, seats.id, result != '' FROM {tables} ON matches.id = match"
        f" WHERE {theirs} AND stamp >= ?1 AND (stamp, time, seats.id) > (?1, ?2, ?3)"
        " ORDER BY stamp, time, seats.id"
        f" LIMIT (SELECT min(count(*), ?5) FROM seats WHERE {theirs}) - ?4",
        *(start.stamp, start.time, start.seat, start.number, up_to),
    )
    return [Game(number, *row) for number, row in enumerate(rows, start.number + 1)]


def _snapshots_wanted(start: Game, games: list[Game]) -> list[int]:
    """The numbers of the games to have one after, lowest first. None while few games are new."""
    still_open = [game.number - 1 for game in games[-STILL_OPEN:] if not game.finished]
    closed = min(still_open, default=start.number + len(games))
    milestone = closed - closed % MILESTONE
    worth_it = closed >= start.number + WORTH_SAVING
    return [milestone - MILESTONE, milestone, closed] if worth_it else []


def _replay(
    store: Store, child: Child, figures: Status, start: Game, games: list[Game], stop: Days = NO_DAY
) -> Iterator[Game]:
    """Yields each game once it is added. A teacher's move is made in its place among them.

    It ends before the first game or move that is on one of the `stop` days.
    """
    first, last = stop
    island, moved = read_move(child.moved_to) or ("", 0)
    still_to_move = start.stamp < moved
    for game in [*games, None]:  # the move may be after every game
        if still_to_move and (not game or game.stamp >= moved):
            if first <= (day := _day_of(moved)) <= last:
                return
            figures.move(island, day)
            still_to_move = False
        if game:
            sailed = history.game_at(store, game.seat)
            if sailed.firsts and first <= sailed.firsts[0][0].day <= last:
                return
            figures.add_game(sailed)
            yield game


def summary_of(store: Store, child: Child) -> Summary:
    version = store.value("PRAGMA data_version")
    start, summary = _restore(store, child, Summary(_setting_out(child)))
    games = _games_after(store, child, start)
    wanted, new = _snapshots_wanted(start, games), []
    for game in _replay(store, child, summary, start, games):
        if game.number in wanted:
            new.append(Snapshot.of(summary, game))
        if wanted and game.number % STATUS_EVERY == 0:
            new.append(Snapshot.of(Status(summary.voyage, summary.misses_by_island), game))
    if new:
        # Counts are large, so they have one snapshot, which a sync seldom reaches back to.
        if start.number < wanted[0] + MILESTONE:
            new += _counts_up_to(store, child, wanted[0])
        with suppress(Problem), store.writing():  # a read-only store reads the same, but slowly
            # No trigger has seen these, so another window's or thread's write may have spoilt them.
            if store.value("PRAGMA data_version") == version:
                _save(store, child, start, new, wanted)
    return summary


def status_before(store: Store, child: Child, now: Summary, days: Days) -> Status:
    """At the same moment as `Summary.position_before` takes."""
    if not now.first_day_in(days):
        return now
    played = now.position_before(days).games
    start, status = _restore(store, child, Status(_setting_out(child)), played)
    games = _games_after(store, child, start, played + 1)  # the next shows if a move came first
    for _game in _replay(store, child, status, start, games, days):
        pass
    return status


def voyage_of(store: Store, child: Child) -> Voyage:
    return summary_of(store, child).voyage


def _counts_up_to(store: Store, child: Child, number: int) -> list[Snapshot]:
    """A snapshot after that game, unless there is one already."""
    start, counts = _restore(store, child, Counts())
    games = _games_after(store, child, start, number) if start.number < number else []
    counts.add(store, [game.seat for game in games], ANY_DAY)
    return [Snapshot.of(counts, games[-1])] if games else []


def counts_of(store: Store, child: Child, period: Days) -> Counts:
    if period == ANY_DAY:
        start, counts = _restore(store, child, Counts())
        seats = [game.seat for game in _games_after(store, child, start)]
    else:
        counts, seats = Counts(), history.seats_played_in(store, child, period)
    counts.add(store, seats, period)
    return counts
