"""Reading back a child's games and tries, and a grown-up's corrections to them."""

import json
from collections.abc import Iterator
from datetime import datetime
from functools import cache
from typing import NamedTuple

from mathdice.engine.sums import ADD, SUBTRACT, About, Asked, Sum
from mathdice.learning.skills import Met
from mathdice.learning.voyage import TRIP_KINDS
from mathdice.progress.children import Child
from mathdice.storage.order import IN_ORDER
from mathdice.storage.store import Store, among

CORRECT = "(typed = CASE asked WHEN 'answer' THEN start + direction * amount ELSE amount END)"
RIGHT_FIRST_TIME = f"({CORRECT} AND NOT hint)"
SUM = "start, direction, amount, asked"  # the columns that `sum_of` takes


class Try(NamedTuple):
    sum: Sum
    typed: int
    attempt: int  # from 1
    hint: bool
    day: str  # local
    time: int  # seconds since 1970, UTC
    seconds: float
    about: str
    level: str

    @property
    def correct(self) -> bool:
        return self.typed == self.sum.wanted

    @property
    def stored(self) -> tuple[object, ...]:
        """The columns of `tries` after its key."""
        fact = (self.sum.left, self.sum.direction, self.sum.right)
        when = (self.day, self.time, round(self.seconds * 10))
        kind = (self.about, self.level, self.sum.asked)
        return (self.attempt, *fact, self.typed, self.hint, *when, *kind)


class Played(NamedTuple):
    """One child's part in one match."""

    seat: int
    day: str
    game: str
    total: int | None
    finished: bool
    left_out: bool
    played_as: int  # the entry that was picked at the time


class Sailed(NamedTuple):
    """What the voyage needs of one child's part in one match."""

    firsts: list[tuple[Met, int, str]]  # each with what was typed, and what it was about
    trip: str = ""  # as `Voyage.game_over` takes these
    led: bool = False


@cache
def sum_of(start: int, direction: int, amount: int, asked: str) -> Sum:
    """From the stored columns. As in `CORRECT`, an `asked` that is unknown is a missing number."""
    known = Asked.ANSWER if asked == Asked.ANSWER else Asked.RIGHT
    return Sum(start, ADD if direction > 0 else SUBTRACT, amount, known)


def seats_of(store: Store, child: Child, left_out_too: bool = False) -> list[tuple[int, str]]:
    """The child's seats with their games' keys, oldest first."""
    return store.run(
        "SELECT seats.id, game FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} AND left_out <= ? {IN_ORDER}",
        left_out_too,
    )


def games_played(store: Store, child: Child) -> list[str]:
    """The key of each game that the child has played, the latest first."""
    rows = store.run(
        "SELECT game FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} GROUP BY game ORDER BY max(stamp) DESC, max(time) DESC"
    )
    return [game for (game,) in rows]


def seats_played_in(store: Store, child: Child, days: tuple[str, str]) -> list[int]:
    """Those with a try from the first day to the last, in no order."""
    rows = store.run(
        f"SELECT id FROM seats WHERE child IN {among(child.ids)} AND left_out = 0"
        " AND EXISTS (SELECT 1 FROM tries WHERE seat = seats.id AND day BETWEEN ? AND ?)",
        *days,
    )
    return [seat for (seat,) in rows]


def tries_at(store: Store, seat: int) -> list[Try]:
    return [
        Try(sum_of(*row[:4]), row[4], row[5], bool(row[6]), row[7], row[8], row[9] / 10, *row[10:])
        for row in store.run(
            f"SELECT {SUM}, typed, attempt, hint, day, time, tenths, about, level"
            " FROM tries WHERE seat = ? ORDER BY step",
            seat,
        )
    ]


def game_at(store: Store, seat: int) -> Sailed:
    ((game, island, real_dice, led),) = store.run(
        "SELECT game, json_extract(rules, '$.options.island'), json_extract(rules, '$.real_dice'),"
        " coalesce(json_type(rules, '$.options.led'), json_type(rules, '$.options.new'))"
        " FROM (SELECT game, iif(json_valid(rules), rules, '{}') AS rules"
        "  FROM seats JOIN matches ON matches.id = match WHERE seats.id = ?)",
        seat,
    )
    rolls_sums = game in TRIP_KINDS or (game == "plus-minus" and not real_dice)
    firsts, last = [], 0
    for step, attempt, right, typed, day, level, tenths, about, *fact in store.run(
        f"SELECT step, attempt, {RIGHT_FIRST_TIME}, typed, day, level, tenths, about, {SUM}"
        " FROM tries WHERE seat = ? ORDER BY step",
        seat,
    ):
        # In these games, the only lone step between two tries is a roll that left no choice.
        timed, last = rolls_sums and step == last + 2 and about == About.SLOT, step
        if attempt == 1:
            met = Met(sum_of(*fact), bool(right), day, level, tenths / 10, timed)
            firsts.append((met, typed, about))
    return Sailed(firsts, str(island or game) if game in TRIP_KINDS else "", bool(led))


def all_tries(store: Store, child: Child) -> Iterator[tuple[str, list[Try]]]:
    """A game at a time, so that a long export neither fills memory nor holds up play."""
    for seat, game in seats_of(store, child):
        yield game, tries_at(store, seat)


def games_of(store: Store, child: Child, days: tuple[str, str], most: int) -> list[Played]:
    """Newest first, those left out of reports included."""
    games: list[Played] = []
    for seat, game in reversed(seats_of(store, child, left_out_too=True)):
        if len(games) == most:
            break
        for day, place, result, left_out, played_as in store.run(
            "SELECT day, place, result, left_out, played_as"
            " FROM seats JOIN matches ON matches.id = match WHERE seats.id = ?1"
            " AND EXISTS (SELECT 1 FROM tries WHERE seat = ?1 AND tries.day BETWEEN ?2 AND ?3)",
            *(seat, *days),
        ):
            total = json.loads(result)[0][place] if result else None
            games.append(Played(seat, day, game, total, bool(result), bool(left_out), played_as))
    return games


def _edit_seat(store: Store, seat: int, column: str, value: int) -> None:
    store.run(
        f"UPDATE seats SET {column} = ?, edits = edits + 1, editor = ? WHERE id = ?",
        *(value, store.computer, seat),
    )


def move_game(store: Store, seat: int, entry: int) -> None:
    _edit_seat(store, seat, "child", entry)


def leave_out(store: Store, seat: int, left_out: bool) -> None:
    _edit_seat(store, seat, "left_out", left_out)


def when_and_where(store: Store, seat: int) -> tuple[datetime, int]:
    """When a game began, by the clock of the computer that it was played on, and that computer."""
    ((began, computer),) = store.run(
        "SELECT time, computer FROM seats JOIN matches ON matches.id = match WHERE seats.id = ?",
        seat,
    )
    return datetime.fromtimestamp(max(began, 0)), computer
