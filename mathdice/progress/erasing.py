"""Erasing a child, in two steps. Neither depends on the computer's clock.

Erasing hides the child and can be undone. Removing for good deletes the answers that a grown-up
was shown, and lists them in `removed` so that every computer deletes just those.
"""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.storage import entries, removals
from mathdice.storage.merge_rules import Erasure
from mathdice.storage.store import Store, among, new_id
from mathdice.storage.sync import clocks

REMIND_AFTER = timedelta(14)


def erase(store: Store, ids: Iterable[int], kind: Erasure = Erasure.HIDDEN) -> None:
    day = clocks.today(store).isoformat()
    with store.writing():
        rows = [(new_id(), entry, day, kind) for entry in ids]
        store.run_many("INSERT INTO erasures VALUES (?, ?, ?, ?, 0)", rows)


def bring_back(store: Store, ids: Iterable[int]) -> None:
    """Undo the erasures stored here. One that a later sync brings will still hide the child."""
    named = entries.read(store).keys() & set(ids)
    store.run(f"UPDATE erasures SET undone = 1 WHERE child IN {among(named)}")


def long_erased(store: Store, today: date) -> list[Child]:
    """Children erased over two weeks ago, or on a future date, to remind a grown-up of."""
    days = removals.erased_on(store)
    return [
        child
        for child in (children.everyone(store, hidden=True) if days else ())
        if not today - REMIND_AFTER <= days[child.id] <= today + timedelta(1)
    ]


def _tries_of(ids: Iterable[int]) -> str:
    return f"FROM seats CROSS JOIN tries ON seat = seats.id WHERE child IN {among(ids)}"


def answers_of(store: Store, child: Child) -> int:
    return int(store.value(f"SELECT count(*) {_tries_of(child.ids)}"))


class Removal(NamedTuple):
    """What a grown-up is shown before removing it. Nothing that arrives later is part of it."""

    entries: list[int]
    tries: list[tuple[int, int, int, int]]  # each one's seat, step, id and entry

    @classmethod
    def of(cls, store: Store, people: Sequence[Child]) -> "Removal":
        ids = [entry for child in people for entry in child.ids]
        return cls(ids, store.run(f"SELECT seat, step, tries.id, child {_tries_of(ids)}"))

    def carry_out(self, store: Store) -> None:
        with store.writing():
            seats = store.run(f"SELECT id, child FROM seats WHERE child IN {among(self.entries)}")
            still_theirs = {*seats} >= {(seat, entry) for seat, _step, _id, entry in self.tries}
            if not (still_theirs and entries.erased(store).issuperset(self.entries)):
                raise Problem(_("That has just changed on another computer. Nothing was removed."))
            store.run_many(
                "INSERT INTO removed VALUES (?1, ?2, ?3, ?4, 1)"
                " ON CONFLICT DO UPDATE SET child = ?4, edits = edits | 1",
                self.tries,
            )
            erase(store, self.entries, Erasure.REMOVED)
            removals.apply_removals(store)
