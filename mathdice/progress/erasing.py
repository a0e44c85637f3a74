"""Erasing children: hidden at once, and removed for good after 14 days.

An entry's `erased` detail holds when it was erased, or 0 once it is brought back. The first
computer to remove the child puts GONE before that time.
"""

import stat
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mathdice.errors import Problem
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
GONE = "gone "
IS_GONE = "field = 'erased' AND typeof(value) = 'text'"
WHEN = f"CAST(replace(value, '{GONE}', '') AS INTEGER)"
_LEAP = 300 * DAY  # a longer step is taken for a clock being put right, not for time passing
_SEEN = Setting[dict[str, int]]("erasures_seen", {})  # when, by this computer's clock
_CLEANED = Setting[list[int]]("erased_from_backups", [])
_UNCLEANED = Setting[list[str]]("backups_to_clean", [])


def erase(store: Store, entries: Iterable[int]) -> None:
    with store.writing():
        for entry in entries:
            children.write_details(store, entry, {"erased": max(int(time.time()), 1)})
        _count_days(store)


def bring_back(store: Store, entries: Iterable[int]) -> None:
    with store.writing():
        for entry in children.entries(store).keys() & set(entries):
            children.write_details(store, entry, {"erased": 0})


def living(store: Store) -> set[int]:
    return children.entries(store).keys() - children.erased(store).keys()


def edit_counts(store: Store) -> dict[int, int]:
    return dict(store.run("SELECT child, edits FROM details WHERE field = 'erased'"))


def overrule(store: Store, erasures: dict[int, int]) -> None:
    """Keep the entries that live here, by edits that win over erasures with these edit counts."""
    store.run_many(
        f"INSERT INTO details VALUES (?, 'erased', 0, ?, ?) ON CONFLICT {TABLES['details'].merge}",
        [(at, erasures[at] + 1, store.computer) for at in living(store) & erasures.keys()],
    )


def defend(store: Store, merged: Store) -> bool:
    """Overrule what a sync would take from living children, and say whether there was any.

    Format 1 asked a grown-up on each computer before erasing, so its erasures hide nobody unasked.
    A game stays with its child if it was moved to one who is erased.
    """
    erased = children.erased(merged)
    if not erased:
        return False
    old = merged.run("SELECT child, edits FROM details WHERE field = 'erased' AND editor = 0")
    moves = merged.run(
        f"SELECT id, child, edits FROM seats WHERE edits > 0 AND child IN {among(erased)}"
    )
    with store.writing():
        before = store.value("SELECT total_changes()")
        overrule(store, dict(old))
        store.run_many(
            f"UPDATE seats SET edits = max(edits, ?3) + 1, editor = {store.computer}"
            f" WHERE id = ?1 AND child != ?2 AND child IN {among(living(store) | living(merged))}",
            moves,
        )
        return bool(store.value("SELECT total_changes()") > before)


def gone_anywhere(store: Store) -> set[int]:
    return {entry for (entry,) in store.run(f"SELECT child FROM details WHERE {IS_GONE}")}


def gone(store: Store) -> list[int]:
    """From this computer too."""
    return sorted(gone_anywhere(store) - children.entries(store).keys())


def _played_since(store: Store, entry: int, when: int) -> bool:
    theirs = "seat IN (SELECT id FROM seats WHERE child = ?)"
    return bool(store.run(f"SELECT 1 FROM tries WHERE {theirs} AND time > ? LIMIT 1", entry, when))


def _count_days(store: Store) -> dict[int, int]:
    """When each hidden entry is due to go.

    Each computer counts from when it learnt of the erasure. It follows one that finished sooner
    only if its own clock agrees, and the child has not played since.
    """
    now, before, seen, due = int(time.time()), _SEEN.read(store), {}, {}
    for entry, edits, when, gone_elsewhere in store.run(
        f"SELECT child, edits, {WHEN}, {IS_GONE} FROM details WHERE field = 'erased' AND value != 0"
        " AND child IN (SELECT child FROM details WHERE field = 'name')"
    ):
        since = before.get(key := f"{entry}:{edits}", now)
        seen[key] = since if -DAY < now - since < _LEAP else now
        due[entry] = max(seen[key], when if when < now + _LEAP else 0) + DAYS * DAY
        if gone_elsewhere and not _played_since(store, entry, when):
            due[entry] = min(due[entry], when + DAYS * DAY)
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
                f"UPDATE details SET value = ? || {WHEN}"
                f" WHERE field = 'erased' AND child IN {among(due)}",
                GONE,
            )
            remove(store, due)
    entries, uncleaned = gone(store), _UNCLEANED.read(store)
    if entries != _CLEANED.read(store):
        _clean_backups(store, entries, store.backups().glob(f"*{SUFFIX}"))
        _CLEANED.write(store, entries)
    elif uncleaned:
        _clean_backups(store, entries, [store.backups() / name for name in uncleaned])


def _clean_backups(store: Store, entries: list[int], files: Iterable[Path]) -> None:
    """One that cannot be changed holds nothing up, and is tried again next time."""
    # A backup may hold a game under the name that it had before it was moved.
    seats = [seat for (seat,) in store.run(f"SELECT id FROM seats WHERE child IN {among(entries)}")]
    rows = store.run(f"SELECT * FROM details WHERE {IS_GONE} AND child IN {among(entries)}")
    for draft in store.backups().glob(f".*{DRAFT}"):
        with suppress(OSError):
            draft.unlink()
    uncleaned = []
    for file in sorted(filter(Path.exists, files)):
        with suppress(OSError):
            file.chmod(file.stat().st_mode | stat.S_IWUSR)
        try:
            _clean(file, entries, seats, rows)
        except Problem:
            uncleaned.append(file.name)
    if uncleaned != _UNCLEANED.read(store):
        _UNCLEANED.write(store, uncleaned)


def _clean(file: Path, entries: list[int], seats: list[int], rows: list[Any]) -> None:
    try:
        with Store(file) as backup, backup.writing():
            remove(backup, entries, seats)
            backup.run_many("INSERT OR REPLACE INTO details VALUES (?, ?, ?, ?, ?)", rows)
    except Damaged:
        with explained(file):
            file.replace(file.with_name(f"damaged-{file.stem}.sqlite"))


def beyond_reach(store: Store) -> list[Path]:
    """Files that could not be cleaned, and may hold erased children."""
    folder = store.folder / BACKUPS
    return sorted([*folder.glob("damaged-*"), *(folder / name for name in _UNCLEANED.read(store))])
