"""Copies of the store, made by hand and each day, and taking removed children out of them."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained, patiently
from mathdice.i18n import _
from mathdice.scratch import DRAFT, scratch_folder
from mathdice.storage import entries, removals
from mathdice.storage.merging import holds_more, take_table
from mathdice.storage.settings import MEMBERSHIP, Setting
from mathdice.storage.store import BACKUPS, SUFFIX, Damaged, Store, current_folder

DAYS, WEEKS, MONTHS = 7, 5, 12
# As of the last cleaning: the total of the edit counts in `removed`, then the entries gone.
_CLEANED = Setting[list[int]]("backups_cleaned", [0])
_UNCLEANED = Setting[list[str]]("backups_to_clean", [])


def save(store: Store, target: Path) -> None:
    """An earlier backup is replaced only if it holds nothing more: it may be the last copy."""
    store.refuse_as_target(target, backup=True)
    with explained(target):
        taken = target.is_file() and target.stat().st_size > 0
    if taken:
        spare = False
        with suppress(Problem):
            spare = not holds_more(target, store)
        if not spare:
            words = _("{file} holds what this computer lacks, so it is kept. Choose another name.")
            raise Problem(words.format(file=target))
    store.copy_to(target, without=[MEMBERSHIP.key])  # it is plain, and may lie on the class's stick


def _daily(folder: Path) -> dict[date, Path]:
    files = {}
    for file in (folder / BACKUPS).glob(f"*{SUFFIX}"):
        with suppress(ValueError):
            files[date.fromisoformat(file.stem)] = file
    return files


def worth_keeping(days: Iterable[date], today: date) -> set[date]:
    """Counted from the backups themselves, so that a wrong clock cannot make them all look old."""
    kept, in_order = {today}, sorted(days)
    # Those dated after today are thinned on their own, or they would crowd out the real ones.
    for side in ([d for d in in_order if d <= today], [d for d in in_order if d > today]):
        weeks = {day.isocalendar()[:2]: day for day in side}
        months = {(day.year, day.month): day for day in side}
        kept.update(side[-DAYS:], [*weeks.values()][-WEEKS:], [*months.values()][-MONTHS:])
    return kept


def back_up_if_changed(path: Path, today: date) -> bool:
    """Says whether it made one."""
    with Store(path) as store, explained(path.parent):
        files = _daily(store.folder)
        changed = path.stat().st_mtime_ns
        # A backup carries the time of the store that it copied, which needs no true clock.
        if any(file.stat().st_mtime_ns == changed for file in files.values()):
            return False
        if not entries.ever_added(store):
            return False
        target = store.backups() / f"{today}{SUFFIX}"
        store.copy_to(target)
        with suppress(OSError):
            os.utime(target, ns=(changed, changed))
        for day in files.keys() - worth_keeping([*files, today], today):
            with suppress(FileNotFoundError):
                patiently(files[day].unlink)
    return True


def check_a_copy(store: Store) -> None:
    """A check of the store itself would keep a child's answer waiting until it ended."""
    try:
        with explained(Path(gettempdir())), scratch_folder() as scratch:
            store.copy_to(scratch / "copy")
    except Damaged:
        raise
    except Problem:  # no room for one
        store.check()


class Backup(NamedTuple):
    answers: int
    day: date
    file: Path


def newest_good(home: Path) -> Backup | None:
    """Newest by what it holds, not by the clock."""
    found, folder = [], current_folder(home)
    days = {file: day for day, file in _daily(folder).items()}
    for file in (folder / BACKUPS).glob(f"*{SUFFIX}"):
        with suppress(Problem), Store(file) as backup:
            backup.check()
            day = days.get(file) or date.fromtimestamp(file.stat().st_mtime)
            ((answers, version, edits),) = backup.run(
                "SELECT (SELECT count(*) FROM tries), user_version,"
                " (SELECT total(edits) FROM details) FROM pragma_user_version"
            )
            found.append((answers, version, edits, Backup(answers, day, file)))
    return max(found)[-1] if found else None


def last_day(store: Store, today: date) -> date | None:
    """Of the daily backups, each of which was checked when it was made."""
    days = _daily(store.folder)
    return max([day for day in days if day <= today] or days, default=None)


def clean(store: Store) -> None:
    """Take what was removed for good out of the automatic backups.

    One that cannot be changed holds nothing up, and is tried again next time.
    """
    state = [
        store.value("SELECT ifnull(sum(edits), 0) FROM removed"),
        *sorted(removals.gone(store)),
    ]
    waiting = _UNCLEANED.read(store)
    if state != _CLEANED.read(store):
        waiting = [file.name for file in store.backups().glob(f"*{SUFFIX}")]
    elif not waiting:
        return
    for draft in store.backups().glob(f".*{DRAFT}"):
        with suppress(OSError):
            draft.unlink()
    uncleaned = []
    with explained(Path(gettempdir())), scratch_folder() as scratch:
        store.copy_to(scratch / "ours")  # attaching the store itself would lock it meanwhile
        with Store(scratch / "ours") as ours:
            for file in sorted(filter(Path.exists, map(store.backups().joinpath, waiting))):
                try:
                    _clean(file, ours)
                except Problem:
                    uncleaned.append(file.name)
    _CLEANED.update(store, state)
    _UNCLEANED.update(store, uncleaned)


def _clean(file: Path, ours: Store) -> None:
    """The backup stays in its own format, which may lack some tables."""
    with suppress(OSError):
        file.chmod(file.stat().st_mode | stat.S_IWUSR)
    gone, seats = removals.gone(ours), removals.cleared_seats(ours)
    try:
        with Store(file) as backup, backup.attached(ours.path), backup.writing():
            removals.delete_tries(backup, "other.removed")
            removals.delete_entries(backup, gone, seats)
            for cache in filter(backup.columns, ("summaries", "voyages")):  # format 3's, and 2's
                backup.run(f"DELETE FROM main.{cache}")
            for table in filter(backup.columns, ("erasures", "removed")):
                take_table(backup, table)
    except Damaged:
        with explained(file):
            file.replace(file.with_name(f"damaged-{file.stem}.sqlite"))


def beyond_reach(store: Store) -> list[Path]:
    """Files that could not be cleaned, and may hold removed children."""
    folder = store.folder / BACKUPS
    return sorted([*folder.glob("damaged-*"), *(folder / name for name in _UNCLEANED.read(store))])
