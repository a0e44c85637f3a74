"""Erasing children for good. Their ids stay, so that no old file can bring them back."""

from collections.abc import Iterable
from pathlib import Path

from mathdice.files import explained
from mathdice.progress.store import SUFFIX, Damaged, Store, among
from mathdice.progress.tables import TABLES
from mathdice.scratch import DRAFT


def remove(store: Store, entries: Iterable[int], seats: Iterable[int] = ()) -> None:
    """Take these entries' data out of one file, with the tries at any further seats."""
    listed = among(entries)
    theirs = f"(SELECT id FROM seats WHERE child IN {listed} OR id IN {among(seats)})"
    with store.writing():
        for rules in TABLES.values():
            for statement in rules.erase:
                store.run(statement.format(entries=listed, seats=theirs))


def erase_in(store: Store, entries: list[int], seats: Iterable[int] = ()) -> None:
    with store.writing():
        remove(store, entries, seats)
        store.run_many("INSERT OR IGNORE INTO erased VALUES (?)", [(each,) for each in entries])


def erase_in_backups(store: Store, entries: list[int], moved: Iterable[int] = ()) -> list[Path]:
    """Returns the damaged files, which cannot be cleaned and may still hold the children."""
    # A backup may hold a game under the name that it had before it was moved.
    seats = [seat for (seat,) in store.run(f"SELECT id FROM seats WHERE child IN {among(entries)}")]
    seats += moved
    folder = store.backups()
    damaged = sorted(folder.glob("damaged-*"))
    with explained(folder):
        for draft in folder.glob(f".*{DRAFT}"):
            draft.unlink(missing_ok=True)
    for file in folder.glob(f"*{SUFFIX}"):
        try:
            with Store(file) as backup:
                erase_in(backup, entries, seats)
        except Damaged:
            damaged.append(file)
    return damaged


def erase(store: Store, entries: Iterable[int]) -> list[Path]:
    """Backups go first: if this is cut short, the children are still here to be erased again."""
    ids = list(entries)
    damaged = erase_in_backups(store, ids)
    erase_in(store, ids)
    return damaged
