"""Keeping the islands that format 2 showed as done but had not yet stored.

It stored them as marks when a game ended, so not those done in a game that was then left.
Today's rule is stricter, and would take back their unopened gifts.
"""

from collections import defaultdict
from sqlite3 import Connection

from mathdice.engine.sums import ADD, SUBTRACT, Asked, Sum
from mathdice.learning.islands import ISLANDS, island_of

_THEIR_GAMES = "FROM seats CROSS JOIN matches ON matches.id = match"


def mark_islands_done(db: Connection) -> None:
    for (child,) in db.execute(
        "SELECT child FROM (SELECT DISTINCT child FROM seats) AS each"
        f" WHERE (SELECT result {_THEIR_GAMES} WHERE child = each.child"
        " ORDER BY stamp DESC, time DESC LIMIT 1) = ''"
    ).fetchall():
        firsts = defaultdict(list)
        for start, direction, amount, asked, typed, hint in db.execute(
            f"SELECT start, direction, amount, asked, typed, hint {_THEIR_GAMES}"
            " CROSS JOIN tries ON seat = seats.id"
            " WHERE child = ? AND left_out = 0 AND attempt = 1"
            " ORDER BY stamp, matches.time, seats.id, step",
            (child,),
        ):
            hidden = Asked.ANSWER if asked == Asked.ANSWER else Asked.RIGHT
            fact = Sum(start, ADD if direction > 0 else SUBTRACT, amount, hidden)
            firsts[island_of(fact)].append((direction > 0, typed == fact.wanted and not hint))
        done = [key for key in firsts if _was_done(firsts[key], ISLANDS[key].one_way)]
        db.executemany(
            "INSERT OR IGNORE INTO marks VALUES (?, ?)", [(child, f"island:{key}") for key in done]
        )


def _was_done(firsts: list[tuple[bool, bool]], one_way: bool) -> bool:
    """Format 2's rule, given whether each first try was adding, and whether it was right."""
    adding: list[bool] = []
    taking: list[bool] = []
    misses = 0
    for sums, (added, right) in enumerate(firsts, 1):
        (adding if (sums % 2 if one_way else added) else taking).append(right)
        misses += not right
        recent, fewer = adding[-12:] + taking[-12:], min(len(adding), len(taking))
        easy = fewer >= 4 and misses <= 1 and sums >= (14 if misses else 9)
        secure = fewer >= 6 and len(recent) >= 20 and 10 * sum(recent) >= 9 * len(recent)
        if right and (easy or secure):
            return True
    return False
