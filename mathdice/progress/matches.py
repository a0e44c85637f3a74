"""Storing a match after each step, and reading an unfinished one back to carry it on."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from datetime import date

from mathdice.engine.match import HouseRules
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.learning.voyage import read_move
from mathdice.progress import set_work
from mathdice.progress.children import Child
from mathdice.progress.history import Try
from mathdice.progress.house_rules import match_rules
from mathdice.storage.entries import erased
from mathdice.storage.order import next_moment, next_stamp
from mathdice.storage.store import Store, among, new_id

Result = tuple[Sequence[int | None], Sequence[int]]  # the totals and the winners


class WentOnElsewhere(Problem):
    def __init__(self) -> None:
        super().__init__(_("This game was changed in another window. Nothing is lost."))


def _new_stamp(store: Store, now: int) -> int:
    """A new game's place in the order: after every game and teacher's move that is stored here."""
    ((stamp, time),) = store.run(
        "SELECT ifnull(max(stamp), 0), ifnull(max(time), 0) FROM matches"
        " WHERE stamp = (SELECT max(stamp) FROM matches)"
    )
    rows = store.run("SELECT value FROM details WHERE field = 'moved_to'")
    moves = filter(None, (read_move(str(value)) for (value,) in rows))
    if (moved := max((at for _island, at in moves), default=0)) > stamp:
        return next_stamp(moved - 1, now)
    return next_moment((stamp, time), now)[0]


@dataclass
class MatchRecord:
    game: str
    rules: HouseRules
    kinds: Sequence[str]  # of player, by place
    people: dict[int, int]  # each child's entry, by place
    id: int = field(default_factory=new_id)
    seats: dict[int, int] = field(default_factory=dict)  # by place
    steps: str | None = None  # as stored; None until the first step puts it in the store

    def save(
        self,
        store: Store,
        steps: str | None,
        result: Result | None,
        tries: Iterable[tuple[int, int, Try]],
        now: float,
        day: date | None = None,
        marks: Iterable[tuple[int, str]] = (),
    ) -> None:
        """Store the steps, or else the result, with `tries` as (player's place, step, try).

        `day` is given where it is not that of `now`, because the clock is not believed.
        `marks` are what the step wins, each with its child's entry.
        """
        with store.writing():
            if self.steps is None:
                self._add(store, int(now), day or date.fromtimestamp(now))
            store.run(
                "UPDATE matches SET steps = ?, result = ? WHERE id = ? AND steps IS ?",
                *((None, json.dumps(result)) if result else (steps, "")),
                *(self.id, self.steps),
            )
            if not store.value("SELECT changes()"):
                raise WentOnElsewhere
            store.run_many(
                "INSERT INTO tries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                ((self.seats[place], step, new_id(), *row.stored) for place, step, row in tries),
            )
            store.run_many("INSERT OR IGNORE INTO marks VALUES (?, ?)", marks)
        self.steps = steps

    def _add(self, store: Store, now: int, day: date) -> None:
        if not erased(store).isdisjoint(self.people.values()):
            raise WentOnElsewhere
        stamp = _new_stamp(store, now)
        store.run(
            "INSERT INTO matches (id, computer, stamp, time, day, game, rules, players)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            *(self.id, store.computer, stamp, now, day.isoformat()),
            *(self.game, json.dumps(asdict(self.rules)), json.dumps(self.kinds)),
        )
        self.seats = {place: new_id() for place in self.people}
        store.run_many(
            "INSERT INTO seats (id, match, place, played_as, child) VALUES (?1, ?2, ?3, ?4, ?4)",
            [(self.seats[place], self.id, place, child) for place, child in self.people.items()],
        )
        set_work.note_new_game(store, self.id, day, now)

    def close(self, store: Store) -> None:
        """Stop offering to carry this match on. Its tries stay."""
        store.run("UPDATE matches SET steps = NULL WHERE id = ?", self.id)


def latest_unfinished(store: Store, people: Sequence[Child]) -> MatchRecord | None:
    entries = among(entry for child in people for entry in child.ids)
    theirs = (
        "SELECT id, game, rules, players, steps FROM matches"
        " WHERE {} AND (computer = ? OR steps IS NOT NULL)"
        f" AND (SELECT count(*) = ? AND min(child IN {entries}) FROM seats"
        "  WHERE match = matches.id) ORDER BY stamp DESC, time DESC LIMIT 1"
    )
    values = store.computer, len(set(people))
    # Look in the store's last 500 games first, which is quicker than years of these children's.
    lately = "stamp >= (SELECT stamp FROM matches ORDER BY stamp DESC LIMIT 1 OFFSET 500)"
    ever = f"id IN (SELECT match FROM seats WHERE child IN {entries})"
    latest = store.run(theirs.format(lately), *values) or store.run(theirs.format(ever), *values)
    if not latest or latest[0][-1] is None:
        return None
    ((match, game, rules, kinds, steps),) = latest
    if not (playable := match_rules(game, rules)):
        return None
    record = MatchRecord(game, playable, json.loads(kinds), {}, match, steps=steps)
    for place, seat, child in store.run(
        "SELECT place, id, child FROM seats WHERE match = ?", match
    ):
        record.seats[place], record.people[place] = seat, child
    behind = store.value(
        "SELECT NOT json_valid(?1) OR max(step) > json_array_length(?1) FROM tries"
        f" WHERE seat IN {among(record.seats.values())}",
        steps,
    )
    if behind:  # restored from a backup that is behind its own tries
        record.close(store)
        return None
    return record
