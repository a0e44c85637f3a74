"""Copies of the store: by hand, each day, after damage, and when the data is moved."""

import os
import shutil
from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.files import DRAFT, explained, make_private, replacing
from mathdice.i18n import _
from mathdice.progress.merging import Merge
from mathdice.progress.store import (
    BACKUPS,
    FILE_NAME,
    MOVED_TO,
    SUFFIX,
    Damaged,
    Store,
    current_folder,
    new_id,
)

DAYS, WEEKS, MONTHS = 7, 5, 12


def save(store: Store, target: Path) -> None:
    """An earlier backup is replaced only if it holds nothing more: it may be the last copy."""
    store.refuse_as_target(target, backup=True)
    with explained(target):
        taken = target.is_file() and target.stat().st_size > 0
    if taken:
        spare = False
        with suppress(Problem), closing(Merge(store, [target])) as earlier:
            spare = not earlier.new_answers and not earlier.new_children
        if not spare:
            words = _("{file} holds what this computer lacks, so it is kept. Choose another name.")
            raise Problem(words.format(file=target))
    store.copy_to(target)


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


def back_up_if_changed(path: Path, today: date) -> None:
    """Run on closing, every hour, and on starting in case the last run was cut off."""
    with Store(path) as store, explained(path.parent):
        files = _daily(store.folder)
        changed = path.stat().st_mtime_ns
        # A backup carries the time of the store that it copied, which needs no true clock.
        if any(file.stat().st_mtime_ns == changed for file in files.values()):
            return
        if not store.run("SELECT 1 FROM details LIMIT 1"):
            return
        for draft in store.backups().glob(f".*{DRAFT}"):
            if abs(draft.stat().st_mtime_ns - changed) > 3600e9:  # left by a power cut
                draft.unlink()
        target = store.backups() / f"{today}{SUFFIX}"
        store.copy_to(target)
        with suppress(OSError):
            os.utime(target, ns=(changed, changed))
        for day in files.keys() - worth_keeping([*files, today], today):
            files[day].unlink(missing_ok=True)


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
            found.append(Backup(backup.value("SELECT count(*) FROM tries"), day, file))
    return max(found, default=None)


def recover(home: Path, backup: Backup | None) -> None:
    """Set the damaged store aside, and put the backup, or an empty store, in its place."""
    folder = current_folder(home)
    with suppress(Damaged), Store.open(home) as store:
        store.check()
        return  # another window has mended it since
    aside = folder / BACKUPS / f"damaged-{date.today()}-{new_id():x}.sqlite"
    with replacing(folder / FILE_NAME) as draft:
        if backup:
            shutil.copyfile(backup.file, draft)
        else:
            Store(draft, create=True).close()
        make_private(aside.parent, folder=True)
        for ending in ("", "-journal"):
            with suppress(FileNotFoundError):
                (folder / f"{FILE_NAME}{ending}").rename(f"{aside}{ending}")


def move(store: Store, parent: Path) -> Path:
    """Move the data into a folder of its own in `parent`. Returns the old folder, to clear away."""
    old, home = store.folder, store.home
    new = (home if parent.resolve() == home.resolve() else parent / "Math Dice data").resolve()
    with explained(new):
        if (
            (new / FILE_NAME).exists()
            or (new / BACKUPS).exists()
            or (old / BACKUPS).resolve() in new.parents
        ):
            raise Problem(_("{folder} already holds Math Dice data.").format(folder=new))
        make_private(new, folder=True)
        # No other window may save an answer between the copy and the removal.
        with store.writing(), Store(store.path) as reader:
            try:
                reader.copy_to(new / FILE_NAME)
                shutil.copytree(store.backups(), new / BACKUPS, dirs_exist_ok=True)
                with replacing(home / MOVED_TO) as draft:
                    draft.write_text(str(new), "utf-8")
            except (Problem, OSError):
                clear_away(new)
                raise
            try:
                store.path.unlink()
            except OSError:
                # Windows removes no open file. Spoil it, so that no other window goes on saving.
                store.run("ALTER TABLE matches RENAME TO moved_away")
    return old


def clear_away(old: Path) -> None:
    """Remove a copy that is no longer the one in use, once its store is closed."""
    with suppress(OSError):
        (old / FILE_NAME).unlink(missing_ok=True)
    shutil.rmtree(old / BACKUPS, ignore_errors=True)
