"""A child's voyage and effort, worked out from their tries and kept so as to be read quickly."""

import json
import time
from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

from mathdice.errors import Problem
from mathdice.learning.skills import Met
from mathdice.learning.stickers import Effort
from mathdice.learning.voyage import Voyage, move_text, read_move
from mathdice.progress import children, history
from mathdice.progress.children import Child
from mathdice.progress.diary import Diary
from mathdice.progress.order import in_order, next_stamp
from mathdice.progress.store import Store, among

RULES = 4  # raise it when the judgement changes, so that what was kept is worked out again
STILL_OPEN = 2  # the latest games may yet be carried on, so they are never kept
WORTH_KEEPING = 5  # games; fewer are read faster than a write reaches the disk
# A sync brings games that belong before the latest ones, so two earlier states are kept as well.
MILESTONE = 20  # games


class Progress(NamedTuple):
    voyage: Voyage
    effort: Effort


class Record(NamedTuple):
    voyage: Voyage
    effort: Effort
    diary: Diary
    seats: list[int]  # oldest first

    def seats_in(self, first: str, last: str) -> list[int]:
        """Those with a sum on one of these days."""
        days = [games for day, games in self.diary.games.items() if first <= day <= last]
        return [self.seats[at] for at in sorted(set[int]().union(*days))]


def _games(store: Store, child: Child) -> list[Any]:
    """Oldest first, each as (stamp, computer, time, seat, how many tries or -1 if finished).

    Only a merge adds to a finished game, and it then drops what was kept.
    """
    games = store.run(
        "SELECT stamp, computer, time, seats.id, CASE result WHEN ''"
        " THEN (SELECT count(*) FROM tries WHERE seat = seats.id) ELSE -1 END"
        " FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} AND left_out = 0 ORDER BY stamp, seats.id"
    )
    return in_order(games)


def _fingerprint(child: Child, games: list[Any]) -> str:
    """A game's tries are only ever added to, so their count stands for them."""
    move = read_move(child.moved_to)
    moved = move if move and any(game[0] >= move[1] for game in games) else None
    return json.dumps([RULES, child.first_island, moved, hash(tuple(games))])


def _kept(store: Store, child: Child, games: list[Any]) -> list[tuple[int, str, str]]:
    """The states that still hold, oldest first: how many games, their fingerprint, and JSON."""
    for up_to, states in store.run("SELECT up_to, state FROM voyages WHERE child = ?", child.id):
        with suppress(ValueError, TypeError):  # spoilt, it is only worked out again
            pairs = zip(json.loads(up_to), states.split("\n"), strict=True)
            kept = [(count, mark, state) for (count, mark), state in pairs]
            while kept and kept[-1][1] != _fingerprint(child, games[: kept[-1][0]]):
                kept.pop()
            return kept
    return []


def _restored(child: Child, kept: list[tuple[int, str, str]]) -> tuple[int, Voyage, Effort, Diary]:
    for count, _mark, state in kept[-1:]:
        with suppress(ValueError, KeyError, TypeError):
            voyage, effort, diary = json.loads(state)
            return count, Voyage.restored(voyage), Effort(**effort), Diary(**diary)
    return 0, Voyage.begin(child.first_island), Effort(), Diary()


def _as_text(record: Record) -> str:
    parts = [asdict(record.voyage), asdict(record.effort), vars(record.diary)]
    return json.dumps(parts, separators=(",", ":"))


def _keep(store: Store, child: Child, kept: list[tuple[int, str, str]]) -> None:
    up_to = json.dumps([(count, mark) for count, mark, _state in kept])
    with suppress(Problem):  # a read-only store reads the same, only more slowly
        store.run(
            "INSERT OR REPLACE INTO voyages SELECT ?1, ?2, ?3"
            " WHERE NOT EXISTS (SELECT 1 FROM erased WHERE id = ?1)",
            *(child.id, up_to, "\n".join(state for _count, _mark, state in kept)),
        )


def record_of(store: Store, child: Child) -> Record:
    games = _games(store, child)
    kept = _kept(store, child, games)
    start, voyage, effort, diary = _restored(child, kept)
    closed = len(games) - STILL_OPEN
    milestone = closed - closed % MILESTONE
    to_keep = {milestone - MILESTONE, milestone, closed} if closed >= start + WORTH_KEEPING else ()
    kept = [each for each in kept if each[0] in to_keep and each[0] <= start]
    record = Record(voyage, effort, diary, [game[3] for game in games])
    island, moved = read_move(child.moved_to) or ("", 0)
    moved_at = next((at for at, game in enumerate(games) if game[0] >= moved), len(games))
    for at in range(start, len(games) + 1):
        if at in to_keep and at > start:
            kept.append((at, _fingerprint(child, games[:at]), _as_text(record)))
            if at == closed:
                _keep(store, child, kept)
        if island and at == moved_at:
            voyage.move(island)
        for each in history.tries_at(store, games[at][3]) if at < len(games) else ():
            if each.attempt == 1:
                voyage.note(each.sum, each.right_first_time)
                effort.note(Met(each.sum, each.right_first_time, each.day, each.level))
                diary.note(at, each, voyage)
    return record


def progress_of(store: Store, child: Child) -> Progress:
    record = record_of(store, child)
    return Progress(record.voyage, record.effort)


def voyage_of(store: Store, child: Child) -> Voyage:
    return progress_of(store, child).voyage


def move_to(store: Store, people: list[Child], island: str) -> None:
    """A teacher's move: after every game that this computer knows of, and before any later."""
    stamp = next_stamp(store.value("SELECT ifnull(max(stamp), 0) FROM matches"), int(time.time()))
    children.change(store, people, moved_to=move_text(island, stamp))
