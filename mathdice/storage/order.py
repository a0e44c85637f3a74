"""The order of games, by a hybrid logical clock.

Games go by stamp, then by time. A game's stamp is its time, unless that would put it before a game
that its computer held.
"""

from bisect import bisect, insort
from collections import defaultdict
from itertools import groupby
from sqlite3 import Connection
from time import time as clock

DAY = 86_400
EARLIEST = 1_577_836_800  # the start of 2020; anything before comes from a flat clock battery
LONGEST_LEAP = 20 * 365 * DAY  # a clock that is further ahead than this is not believed
IN_ORDER = "ORDER BY stamp, time, seats.id"  # for seats joined with their matches

Moment = tuple[int, int]  # a game's stamp and time


def next_stamp(latest: int, time: int) -> int:
    latest = max(latest, EARLIEST)
    return time if latest < time < latest + LONGEST_LEAP else latest + 1


def next_moment(latest: Moment, time: int) -> Moment:
    """Games that are behind one stamp share it while their clock moves on.

    So after a clock that ran ahead, clocks still decide between the computers that it dragged.
    """
    stamp, its_time = latest
    return stamp if its_time < time <= stamp else next_stamp(stamp, time), time


def _erased_unseen(db: Connection) -> int:
    """How many games format 1 erased, leaving their seats, beyond the gaps in its counts."""
    ((erased, gaps),) = db.execute(
        "SELECT (SELECT count(DISTINCT match) FROM seats"
        "  WHERE match NOT IN (SELECT id FROM matches)), total(gaps)"
        " FROM (SELECT max(stamp) - count(DISTINCT stamp) AS gaps FROM matches"
        "  WHERE stamp < ? GROUP BY computer)",
        (EARLIEST,),
    )
    return int(erased - gaps)


def stamp_counted_games(db: Connection) -> None:
    """Format 1 counted each computer's games from 1, and clones of one disk counted alike.

    Each clone is a strand of games. A game followed the end of one strand, so it is after the
    earliest of them; beyond that, its clock decides. A strand may begin with erased games.
    """
    rows = db.execute(
        "SELECT computer, stamp, time, id FROM matches WHERE stamp < ? ORDER BY 1, 2", (EARLIEST,)
    ).fetchall()
    unseen, soon = _erased_unseen(db), clock() + DAY
    last = {computer: time for computer, _count, time, _match in rows}
    strands = defaultdict[int, list[Moment]](list)  # each one's last game, by computer
    counts = defaultdict[int, list[int]](list)  # each one's lowest stamp, by computer
    for (computer, _count), games in groupby(rows, lambda row: row[:2]):
        ends, counted, moments = strands[computer], counts[computer], []
        for *_key, time, match in games:
            before = min(ends, default=(0, 0))
            passed = len(counted) - bisect(counted, time)
            if EARLIEST < time < before[0] - DAY and passed <= unseen:
                before, unseen = (0, 0), unseen - passed
            ran_ahead = 0 < before[0] <= last[computer] <= soon < time  # and was then put right
            moments.append((before[0] + 1, time) if ran_ahead else next_moment(before, time))
            db.execute("UPDATE matches SET stamp = ? WHERE id = ?", (moments[-1][0], match))
        for moment in moments:
            if earlier := [end for end in ends if end < moment]:
                ends.remove(max(earlier))
        ends += moments
        insort(counted, min(moments)[0])
