"""Erasing children for good. Only their ids stay, so that no old file can bring them back."""

from collections.abc import Iterable
from pathlib import Path

from mathdice.files import DRAFT, explained
from mathdice.progress.store import SUFFIX, Damaged, Store, among


def remove(store: Store, ids: Iterable[int]) -> None:
    """Take these entries and seats out of one file."""
    listed = among(ids)
    seats = f"(SELECT id FROM seats WHERE child IN {listed} OR id IN {listed})"
    with store.writing():
        matches = among(m for (m,) in store.run(f"SELECT match FROM seats WHERE id IN {seats}"))
        store.run(f"DELETE FROM tries WHERE seat IN {seats}")
        store.run(f"DELETE FROM seats WHERE id IN {seats}")
        # The steps of an unfinished game hold what every player typed.
        store.run(f"UPDATE matches SET steps = NULL WHERE id IN {matches}")
        store.run(
            f"DELETE FROM matches WHERE id IN {matches}"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE match = matches.id)"
        )
        for table in ("details", "marks"):
            store.run(f"DELETE FROM {table} WHERE child IN {listed}")


def erase_in(store: Store, ids: list[int]) -> None:
    with store.writing():
        remove(store, ids)
        store.run_many("INSERT OR IGNORE INTO erased VALUES (?)", [(each,) for each in ids])


def with_their_seats(store: Store, entries: Iterable[int]) -> list[int]:
    ids = list(entries)
    return ids + [
        seat for (seat,) in store.run(f"SELECT id FROM seats WHERE child IN {among(ids)}")
    ]


def erase_in_backups(store: Store, ids: list[int]) -> list[Path]:
    """Returns the damaged files, which cannot be cleaned and may still hold the children."""
    folder = store.backups()
    damaged = sorted(folder.glob("damaged-*"))
    with explained(folder):
        for draft in folder.glob(f".*{DRAFT}"):
            draft.unlink(missing_ok=True)
    for file in folder.glob(f"*{SUFFIX}"):
        try:
            with Store(file) as backup:
                erase_in(backup, ids)
        except Damaged:
            damaged.append(file)
    return damaged


def erase(store: Store, entries: Iterable[int]) -> list[Path]:
    """Backups go first: if this is cut short, the children are still here to be erased again."""
    ids = with_their_seats(store, entries)
    damaged = erase_in_backups(store, ids)
    erase_in(store, ids)
    return damaged
