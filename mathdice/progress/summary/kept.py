"""What was worked out from a child's games, kept in `voyages` for as long as those games hold.

Games that are finished or long abandoned are not looked at again, so whatever changes one says
so first. Any other change is found by `catch_up`.
"""

import json
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import starmap
from struct import Struct
from struct import error as Unpackable
from typing import NamedTuple, Self

from mathdice.errors import Problem
from mathdice.progress.children import Child
from mathdice.storage.order import DAY
from mathdice.storage.settings import Setting
from mathdice.storage.store import Store, among

RULES = 8  # raise it when a judgement or a count changes, so that all is worked out again
FINISHED = -1
ABANDONED_AFTER = 60 * DAY
_ABANDONED = Setting("abandoned_before", 0)  # a stamp, which only ever rises

# Its stamp, time and seat, which put it in order; then FINISHED, or how many tries it has.
# Tries are only ever added, so their count stands for them.
Game = tuple[int, int, int, int]
_GAME = Struct("<4q")  # thousands are read ten times faster than from JSON


class State(NamedTuple):
    games: int  # how many of the first it follows from
    basis: str  # and what else
    text: str


UNCOUNTED = State(0, "", "")


@dataclass
class Kept:
    games: list[Game] = field(default_factory=list)  # oldest first
    counts: State = UNCOUNTED
    states: list[State] = field(default_factory=list)  # of the voyage, oldest first
    abandoned_before: int = 0

    @classmethod
    def read(cls, store: Store, entry: int) -> Self:
        for up_to, texts in store.run("SELECT up_to, state FROM voyages WHERE child = ?", entry):
            with suppress(ValueError, TypeError, Unpackable):  # spoilt, it is only worked out again
                rules, games, heads, abandoned = json.loads(up_to)
                pairs = zip(heads, texts.split("\n"), strict=True)
                counts, *states = (State(count, basis, text) for (count, basis), text in pairs)
                if rules == RULES:
                    return cls([*_GAME.iter_unpack(b64decode(games))], counts, states, abandoned)
        return cls()

    def write(self, store: Store, child: Child) -> None:
        states = [self.counts, *self.states]
        games = b64encode(b"".join(starmap(_GAME.pack, self.games))).decode()
        abandoned = self.games[-1][0] - ABANDONED_AFTER
        up_to = [RULES, games, [state[:2] for state in states], abandoned]
        # A read-only store reads the same, only more slowly.
        with suppress(Problem), store.writing():
            _ABANDONED.write(store, max(abandoned, _ABANDONED.read(store)))
            store.run(
                "INSERT OR REPLACE INTO voyages SELECT ?1, ?2, ?3"
                " FROM details WHERE child = ?1 AND field = 'name'",  # unless erased meanwhile
                child.id,
                json.dumps(up_to, separators=(",", ":")),
                "\n".join(state.text for state in states),
            )

    def catch_up(self, store: Store, child: Child) -> None:
        """List the games as they are now, and let go of what no longer follows from them."""
        # The index alone lists the seats. Looking up every one's match would take ten times longer.
        seats = store.value(
            f"SELECT json_group_array(id) FROM seats WHERE child IN {among(child.ids)}"
            " AND left_out = 0"
        )
        unknown = set(json.loads(seats))
        old = self.abandoned_before
        games = [g for g in self.games if (g[3] == FINISHED or g[0] < old) and g[2] in unknown]
        unknown.difference_update([game[2] for game in games])
        games += store.run(
            "SELECT stamp, time, seats.id, CASE result WHEN ''"
            f" THEN (SELECT count(*) FROM tries WHERE seat = seats.id) ELSE {FINISHED} END"
            " FROM seats CROSS JOIN matches ON matches.id = match"
            f" WHERE seats.id IN {among(unknown)}"
        )
        games.sort()

        def holds(state: State) -> bool:
            return self.games[: state.games] == games[: state.games]

        self.counts = self.counts if holds(self.counts) else UNCOUNTED
        self.states, self.games = [*filter(holds, self.states)], games


def drop(store: Store, seats: str) -> None:
    """Whatever was kept of the seats that this query lists."""
    changed = {seat for (seat,) in store.run(seats)}
    # By each one's own list, since games are moved and entries are joined and parted.
    for (entry,) in store.run("SELECT child FROM main.voyages") if changed else ():
        if any(game[2] in changed for game in Kept.read(store, entry).games):
            store.run("DELETE FROM main.voyages WHERE child = ?", entry)


def before_a_try(store: Store, match: int) -> None:
    drop(
        store,
        "SELECT seats.id FROM matches CROSS JOIN seats ON match = matches.id"
        f" WHERE matches.id = {match:d} AND stamp < {_ABANDONED.read(store):d}",
    )


def before_a_merge(store: Store) -> None:
    """The attached file may carry an old game on, or put right what a rescue had to guess."""
    if not store.run("SELECT 1 FROM main.voyages LIMIT 1"):
        return
    drop(
        store,
        f"""
        SELECT id FROM other.seats AS theirs CROSS JOIN main.seats AS ours USING (id)
            WHERE theirs.match != ours.match
        UNION SELECT seats.id FROM other.matches AS theirs CROSS JOIN main.matches AS ours
            USING (id) CROSS JOIN main.seats ON match = ours.id
            WHERE (theirs.stamp, theirs.time) != (ours.stamp, ours.time)
        UNION SELECT seat FROM other.tries AS theirs CROSS JOIN main.seats ON seats.id = seat
            CROSS JOIN main.matches ON matches.id = match
            WHERE (result != '' OR stamp < {_ABANDONED.read(store):d}) AND NOT EXISTS (SELECT 1
            FROM main.tries WHERE (seat, step, id) = (theirs.seat, theirs.step, theirs.id))
        """,
    )
