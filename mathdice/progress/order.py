"""The order of games, by a hybrid logical clock.

A game's stamp is its time, or just after the last game that its computer held if that is later.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from sqlite3 import Connection
from typing import Any

DAY = 86_400
EARLIEST = 1_577_836_800  # the start of 2020; anything before comes from a flat clock battery
LONGEST_LEAP = 20 * 365 * DAY  # a clock that is further ahead than this is not believed


def next_stamp(latest: int, time: int) -> int:
    latest = max(latest, EARLIEST)
    return time if latest < time < latest + LONGEST_LEAP else latest + 1


def plainly_behind(stamp: int, time: int, now: float) -> bool:
    """A game's clock was days short of what its computer had already, and believably, seen."""
    return time + DAY < stamp <= now + DAY


def in_order(games: Sequence[Any], now: float) -> Sequence[Any]:
    """The games come by stamp, each as (stamp, computer, time, …).

    A clock that ran ahead drags every later stamp after it. Such games go by their own time if it
    can be true, and otherwise follow their computer's game before.
    """
    soon = now + DAY
    if not games or games[-1][0] <= soon:
        return games
    latest, moments = defaultdict[int, int](int), {}
    for game in games:
        stamp, computer, time, *_rest = game
        if stamp <= soon:
            latest[computer] = stamp
        elif EARLIEST < time <= soon:
            latest[computer] = time
        moments[game] = latest[computer]
    return sorted(games, key=moments.__getitem__)


def stamp_counted_games(db: Connection) -> None:
    """Format 1 counted each computer's games from 1, and clones of one disk counted alike.

    Each clone is a strand of games. A game followed the end of one strand, so it is after the
    earliest of them; beyond that, its clock decides.
    """
    rows = db.execute(
        "SELECT computer, stamp, time, id FROM matches WHERE stamp < ? ORDER BY 1, 2", (EARLIEST,)
    ).fetchall()
    strands = defaultdict[int, list[int]](list)  # each one's last stamp, by computer
    for (computer, _count), games in groupby(rows, lambda row: row[:2]):
        ends = strands[computer]
        stamps = [(next_stamp(min(ends, default=0), time), match) for *_key, time, match in games]
        db.executemany("UPDATE matches SET stamp = ? WHERE id = ?", stamps)
        for stamp, _match in stamps:
            if earlier := [end for end in ends if end < stamp]:
                ends.remove(max(earlier))
        ends += [stamp for stamp, _match in stamps]
