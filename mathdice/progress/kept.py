"""What was worked out from a child's games, kept in `voyages` for as long as those games hold.

A merge that changes a finished game drops it all. Any other change is found here.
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
from mathdice.progress.store import Store, among

RULES = 6  # raise it when a judgement or a count changes, so that all is worked out again
FINISHED = -1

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

    @classmethod
    def read(cls, store: Store, child: Child) -> Self:
        for up_to, texts in store.run("SELECT up_to, state FROM voyages WHERE child = ?", child.id):
            with suppress(ValueError, TypeError, Unpackable):  # spoilt, it is only worked out again
                rules, games, heads = json.loads(up_to)
                pairs = zip(heads, texts.split("\n"), strict=True)
                counts, *states = (State(count, basis, text) for (count, basis), text in pairs)
                if rules == RULES:
                    return cls([*_GAME.iter_unpack(b64decode(games))], counts, states)
        return cls()

    def write(self, store: Store, child: Child) -> None:
        states = [self.counts, *self.states]
        games = b64encode(b"".join(starmap(_GAME.pack, self.games))).decode()
        up_to = [RULES, games, [state[:2] for state in states]]
        with suppress(Problem):  # a read-only store reads the same, only more slowly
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
        games = [game for game in self.games if game[3] == FINISHED and game[2] in unknown]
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
