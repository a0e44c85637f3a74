"""Snapshots of a child's figures, in the `summaries` table, so that only later games are read.

A snapshot holds the figures as they stood after one game. If that game or an earlier one changes,
the store's triggers delete it. If the code or the child's starting point does, its basis differs.
"""

import time
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from typing import NamedTuple, TypeVar

from mathdice.errors import Problem
from mathdice.learning.recall import NEEDS_LONGER, QUICK
from mathdice.learning.voyage import Voyage, read_move
from mathdice.progress import history
from mathdice.progress.children import Child
from mathdice.progress.summary.counts import ANY_DAY, Counts, Days
from mathdice.progress.summary.figures import Summary
from mathdice.progress.summary.fingerprint import FINGERPRINT
from mathdice.storage.store import Store, among

STILL_OPEN = 2  # an unfinished game among so many of the latest may well be carried on
WORTH_SAVING = 5  # games; fewer are read faster than a write reaches the disk
# A sync brings games that belong before the latest, so the last two milestones have snapshots too.
MILESTONE = 20  # games

Figures = TypeVar("Figures", Summary, Counts)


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
    def of(cls, figures: Summary | Counts, after: Game) -> "Snapshot":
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


def _restore(store: Store, child: Child, blank: Figures) -> tuple[Game, Figures]:
    """The latest snapshot of this kind and its last game, or else the blank figures."""
    theirs = "FROM summaries WHERE child = ? AND kind = ? AND entries = ?"
    values = child.id, type(blank).__name__, among(child.ids)
    latest_first = f"SELECT basis, games, stamp, time, seat {theirs} ORDER BY games DESC"
    for basis, *columns in store.run(latest_first, *values):
        if basis == _basis(child, after := Game(*columns)):
            text = store.value(f"SELECT figures {theirs} AND seat = ?", *values, after.seat)
            with suppress(ValueError, KeyError, TypeError, AttributeError):  # a spoilt row
                return after, blank.restored(text)
    return BEFORE_ANY, blank


def _save(store: Store, child: Child, new: list[Snapshot], wanted: Collection[int]) -> None:
    """Of the child's older snapshots, only those after the `wanted` numbers of games stay."""
    store.run(f"DELETE FROM summaries WHERE child = ? AND games NOT IN {among(wanted)}", child.id)
    for after, kind, text in new:
        store.run(
            "INSERT OR REPLACE INTO summaries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(child.id, kind, after.number, after.stamp, after.time, after.seat),
            *(among(child.ids), _basis(child, after), text),
        )


def _games_after(store: Store, child: Child, start: Game) -> list[Game]:
    """Oldest first."""
    theirs = f"child IN {among(child.ids)} AND left_out = 0"
    # After a snapshot, reading on through the class's games until the child's are all found is
    # much faster than looking up years of the child's own.
    tables = "matches CROSS JOIN seats" if start.number else "seats CROSS JOIN matches"
    rows = store.run(
        f"SELECT stamp, time, seats.id, result != '' FROM {tables} ON matches.id = match"
        f" WHERE {theirs} AND stamp >= ?1 AND (stamp, time, seats.id) > (?1, ?2, ?3)"
        f" LIMIT (SELECT count(*) FROM seats WHERE {theirs}) - ?4",
        *(start.stamp, start.time, start.seat, start.number),
    )
    return [Game(number, *row) for number, row in enumerate(sorted(rows), start.number + 1)]


def _snapshots_wanted(start: Game, games: list[Game]) -> list[int]:
    """The numbers of the games to have one after, lowest first. None while few games are new."""
    still_open = [game.number - 1 for game in games[-STILL_OPEN:] if not game.finished]
    closed = min(still_open, default=start.number + len(games))
    milestone = closed - closed % MILESTONE
    worth_it = closed >= start.number + WORTH_SAVING
    return [milestone - MILESTONE, milestone, closed] if worth_it else []


def summary_of(store: Store, child: Child) -> Summary:
    version = store.value("PRAGMA data_version")
    start, summary = _restore(store, child, Summary(_setting_out(child)))
    games = _games_after(store, child, start)
    wanted, new = _snapshots_wanted(start, games), []
    island, moved = read_move(child.moved_to) or ("", 0)
    still_to_move = start.stamp < moved
    for game in games:
        if still_to_move and game.stamp >= moved:
            summary.move(island, _day_of(moved))
            still_to_move = False
        summary.add_game(history.game_at(store, game.seat))
        if game.number in wanted:
            new.append(Snapshot.of(summary, game))
    if still_to_move:
        summary.move(island, _day_of(moved))
    if new:
        # Counts are large, so they have one snapshot, which a sync seldom reaches back to.
        if start.number < wanted[0] + MILESTONE:
            new += _counts_up_to(store, child, wanted[0])
        with suppress(Problem), store.writing():  # a read-only store reads the same, but slowly
            # No trigger has seen these, so another window's or thread's write may have spoilt them.
            if store.value("PRAGMA data_version") == version:
                _save(store, child, new, wanted)
    return summary


def voyage_of(store: Store, child: Child) -> Voyage:
    return summary_of(store, child).voyage


def _counts_up_to(store: Store, child: Child, number: int) -> list[Snapshot]:
    """A snapshot after that game, unless there is one already."""
    start, counts = _restore(store, child, Counts())
    games = [game for game in _games_after(store, child, start) if game.number <= number]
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
