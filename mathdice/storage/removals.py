"""Carrying out removals: deleting what `removed` lists, and keeping it out of every merge.

A row of `removed` stands while its edit count is odd. docs/data-format.md has the rules.
"""

from collections.abc import Collection, Iterable
from datetime import date

from mathdice.storage import entries
from mathdice.storage.merge_rules import Erasure
from mathdice.storage.store import Store, among

_NO_TRIES = "NOT EXISTS (SELECT 1 FROM main.tries WHERE seat = seats.id)"


def erased_on(store: Store) -> dict[int, date]:
    """By the clock of the computer that did it, and only ever for a grown-up to read."""
    rows = store.run("SELECT child, min(day) FROM main.erasures WHERE NOT undone GROUP BY child")
    return {entry: date.fromisoformat(day) for entry, day in rows}


def _hidden_by(store: Store, *kinds: Erasure) -> set[int]:
    rows = store.run(f"SELECT child FROM main.erasures WHERE NOT undone AND kind IN {among(kinds)}")
    return entries.erased(store).intersection(entry for (entry,) in rows) if rows else set()


def gone(store: Store) -> set[int]:
    """The entries that were removed for good and have no answer left that nobody was shown."""
    removed = _hidden_by(store, Erasure.FORMAT_1, Erasure.FORMAT_2, Erasure.REMOVED)
    unseen = f"SELECT child FROM main.seats WHERE child IN {among(removed)} AND NOT {_NO_TRIES}"
    return removed - {entry for (entry,) in store.run(unseen)}


def emptied_seats(store: Store) -> list[int]:
    """Earlier formats did not list what they removed, but left its seats. No merge refills them."""
    removed = among(_hidden_by(store, Erasure.FORMAT_1, Erasure.FORMAT_2))
    rows = store.run(f"SELECT id FROM main.seats WHERE child IN {removed} AND {_NO_TRIES}")
    return [seat for (seat,) in rows]


def _applies(store: Store) -> str:
    """SQL for whether a row of `removed` is still about the child whom the grown-up was shown.

    Meanwhile, another computer may have moved its game or joined its entry to a child in sight.
    """
    joined = among(erased_on(store).keys() - entries.erased(store))
    return (
        f"(removed.child NOT IN {joined} AND NOT EXISTS (SELECT 1 FROM main.seats"
        " WHERE seats.id = removed.seat AND seats.child != removed.child))"
    )


def not_removed(store: Store, emptied: Iterable[int]) -> str:
    """SQL for whether the store takes another file's try, which is called `theirs`."""
    return (
        f"seat NOT IN {among(emptied)} AND NOT EXISTS (SELECT 1 FROM main.removed WHERE edits % 2"
        f" AND (seat, step, id) = (theirs.seat, theirs.step, theirs.id) AND {_applies(store)})"
    )


def cleared_seats(store: Store) -> list[int]:
    """Those that may keep no game: of the entries that are gone, and the emptied ones."""
    rows = store.run(f"SELECT id FROM main.seats WHERE child IN {among(gone(store))}")
    return [*(seat for (seat,) in rows), *emptied_seats(store)]


def delete_tries(store: Store, removed: str) -> None:
    """Those that this table lists: the store's own `removed`, or an attached file's."""
    listed = f"FROM {removed} WHERE edits % 2"
    store.run(f"DELETE FROM main.tries WHERE (seat, step, id) IN (SELECT seat, step, id {listed})")
    _delete_matches(store, f"(SELECT seat {listed})")


def delete_entries(store: Store, ids: Collection[int], seats: Collection[int]) -> None:
    """Seats and joins stay, so that an old file's stale move or join cannot act again."""
    store.run(
        f"DELETE FROM main.details WHERE child IN {among(ids)}"
        " AND field NOT IN ('joined_to', 'erased')"  # a format 2 backup has the second
    )
    for table in filter(store.columns, ("marks", "places")):  # an older backup has no places
        store.run(f"DELETE FROM main.{table} WHERE child IN {among(ids)}")
    store.run(f"DELETE FROM main.tries WHERE seat IN {among(seats)}")
    _delete_matches(store, among(seats))


def _delete_matches(store: Store, seats: str) -> None:
    """One stays for the other players' answers, without its steps, which hold what all typed."""
    theirs = f"id IN (SELECT match FROM main.seats WHERE id IN {seats})"
    store.run(f"UPDATE main.matches SET steps = NULL WHERE steps IS NOT NULL AND {theirs}")
    store.run(
        f"DELETE FROM main.matches WHERE {theirs} AND NOT EXISTS"
        f" (SELECT 1 FROM main.seats WHERE match = matches.id AND NOT {_NO_TRIES})"
    )


def apply_removals(store: Store) -> None:
    """After a removal or a merge: delete what was removed, and keep the rest within reach."""
    if not store.run("SELECT 1 FROM main.erasures LIMIT 1"):
        return
    here = "SELECT seat FROM main.removed CROSS JOIN main.tries USING (seat, step, id)"
    if store.run(f"{here} WHERE edits % 2 LIMIT 1"):
        store.run(
            f"UPDATE main.removed SET edits = edits + 1 WHERE edits % 2 AND NOT {_applies(store)}"
            " AND (seat, step, id) IN (SELECT seat, step, id FROM main.tries)"
        )
    delete_tries(store, "main.removed")
    delete_entries(store, ids := gone(store), cleared_seats(store))
    store.run(f"DELETE FROM main.summaries WHERE child IN {among(ids)}")
    entries.name_the_nameless(store, entries.erased(store))


def keep_despite_format_1(store: Store, ids: Iterable[int]) -> None:
    """Format 1 asked a grown-up on each computer before erasing, so it hides nobody unasked."""
    store.run(
        "UPDATE main.erasures SET undone = 1"
        f" WHERE NOT undone AND kind = {Erasure.FORMAT_1:d} AND child IN {among(ids)}"
    )


def forget(store: Store, ids: Iterable[int]) -> None:
    """Drop this file's own erasures and removals of these entries, so that they reach no other."""
    listed = among(ids)
    store.run(f"DELETE FROM main.erasures WHERE child IN {listed}")
    theirs = f"SELECT id FROM main.seats WHERE child IN {listed}"
    store.run(f"DELETE FROM main.removed WHERE seat IN ({theirs})")
