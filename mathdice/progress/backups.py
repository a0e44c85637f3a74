"""Copies of the store: by hand and each day."""

import os
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained
from mathdice.i18n import _
from mathdice.progress import children
from mathdice.progress.merging import holds_more
from mathdice.progress.settings import MEMBERSHIP
from mathdice.progress.store import BACKUPS, SUFFIX, Damaged, Store, current_folder
from mathdice.scratch import scratch_folder

DAYS, WEEKS, MONTHS = 7, 5, 12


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
        if not children.ever_added(store):
            return False
        target = store.backups() / f"{today}{SUFFIX}"
        store.copy_to(target)
        with suppress(OSError):
            os.utime(target, ns=(changed, changed))
        for day in files.keys() - worth_keeping([*files, today], today):
            files[day].unlink(missing_ok=True)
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
