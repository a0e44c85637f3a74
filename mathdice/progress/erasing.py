"""Erasing children: hidden at once, and removed for good after 14 days.

An entry's `erased` detail holds when it was erased, then GONE, or 0 once it is brought back.
"""

import time
from collections.abc import Iterable
from pathlib import Path

from mathdice.files import explained
from mathdice.progress import children
from mathdice.progress.order import DAY
from mathdice.progress.settings import Setting
from mathdice.progress.store import BACKUPS, SUFFIX, Damaged, Store, among
from mathdice.progress.tables import TABLES
from mathdice.scratch import DRAFT

DAYS = 14
# It keeps the erasure's edit count, and SQLite puts text above any number. So it wins over that
# erasure, yet loses to a grown-up who brought the child back in time on another computer.
GONE = "gone"
_LEAP = 300 * DAY  # a longer step is taken for a clock being put right, not for time passing
_SEEN = Setting[dict[str, int]]("erasures_seen", {})  # when, by this computer's clock
_CLEANED = Setting[list[int]]("erased_from_backups", [])


def erase(store: Store, entries: Iterable[int]) -> None:
    with store.writing():
        for entry in entries:
            children.write_details(store, entry, {"erased": max(int(time.time()), 1)})
        _count_days(store)


def bring_back(store: Store, entries: Iterable[int]) -> None:
    with store.writing():
        for entry in children.entries(store).keys() & set(entries):
            children.write_details(store, entry, {"erased": 0})


def gone(store: Store) -> list[int]:
    return sorted(entry for entry, when in children.erased(store).items() if when == GONE)


def _count_days(store: Store) -> dict[int, int]:
    """When each hidden entry is due to go.

    Each computer counts from when it learnt of the erasure, so no other's clock can hurry it.
    """
    now, before, seen, due = int(time.time()), _SEEN.read(store), {}, {}
    for entry, edits, when in store.run(
        "SELECT child, edits, value FROM details WHERE field = 'erased' AND value NOT IN (0, ?)"
        " AND child IN (SELECT child FROM details WHERE field = 'name')",
        GONE,
    ):
        since = before.get(key := f"{entry}:{edits}", now)
        seen[key] = since if -DAY < now - since < _LEAP else now
        due[entry] = max(seen[key], when if when < now + _LEAP else 0) + DAYS * DAY
    if seen != before:
        _SEEN.write(store, seen)
    return due


def days_left(store: Store) -> dict[int, int]:
    now = int(time.time())
    return {entry: max(-((now - due) // DAY), 0) for entry, due in _count_days(store).items()}


def remove(store: Store, entries: Iterable[int], seats: Iterable[int] = ()) -> None:
    """Take these entries' data out of one file, with the tries at any further seats."""
    listed = among(entries)
    theirs = f"(SELECT id FROM seats WHERE child IN {listed} OR id IN {among(seats)})"
    with store.writing():
        for table, rules in TABLES.items():
            if store.columns(table):  # a backup in an earlier format has fewer tables
                for statement in rules.erase:
                    store.run(statement.format(entries=listed, seats=theirs))


def remove_due(store: Store) -> None:
    """Whoever has had their 14 days goes, from the automatic backups too."""
    if 0 in days_left(store).values():
        with store.writing():
            due = [entry for entry, days in days_left(store).items() if not days]
            store.run(
                f"UPDATE details SET value = ? WHERE field = 'erased' AND child IN {among(due)}",
                GONE,
            )
            remove(store, due)
    if (entries := gone(store)) != _CLEANED.read(store):
        _clean_backups(store, entries)
        _CLEANED.write(store, entries)


def _clean_backups(store: Store, entries: list[int]) -> None:
    # A backup may hold a game under the name that it had before it was moved.
    seats = [seat for (seat,) in store.run(f"SELECT id FROM seats WHERE child IN {among(entries)}")]
    rows = store.run("SELECT * FROM details WHERE field = 'erased' AND value = ?", GONE)
    folder = store.backups()
    with explained(folder):
        for draft in folder.glob(f".*{DRAFT}"):
            draft.unlink(missing_ok=True)
        for file in folder.glob(f"*{SUFFIX}"):
            try:
                with Store(file) as backup, backup.writing():
                    remove(backup, entries, seats)
                    backup.run_many("INSERT OR REPLACE INTO details VALUES (?, ?, ?, ?, ?)", rows)
            except Damaged:
                file.replace(file.with_name(f"damaged-{file.stem}.sqlite"))


def beyond_reach(store: Store) -> list[Path]:
    """Damaged files that were set aside. They cannot be cleaned, and may hold erased children."""
    return sorted((store.folder / BACKUPS).glob("damaged-*"))
