"""Syncing with a folder: merge the class's files, write one that has it all, remove the rest.

The work is done on scratch copies. The store is locked only to take in what is new, and never
while the folder is being read or written.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained, flush_folder
from mathdice.i18n import _
from mathdice.names import some
from mathdice.progress import children, computers, drives, erasing, membership, merging, sealed
from mathdice.progress.membership import Membership
from mathdice.progress.settings import CLASS_NAME, PIN, SHARE, SHARE_TROUBLE
from mathdice.progress.store import Store, among
from mathdice.progress.tables import TABLES
from mathdice.scratch import DRAFT, scratch_folder

ABANDONED_SECONDS = 3600  # for another computer's half-written file
_TRAVELLING = [name for name, rules in TABLES.items() if rules.merge]


class Found(NamedTuple):
    classes: dict[bytes, list[Path]]  # by salt
    old_files: list[Path]  # format 1's


@dataclass
class Outcome:
    code: str
    new_children: int = 0
    new_answers: int = 0
    changed: bool = False  # anything on this computer
    others: bool = False  # another class uses the folder too
    erased: list[str] = field(default_factory=list)  # the names of those whom it hid
    skipped: list[Problem] = field(default_factory=list)
    old_files: list[Path] = field(default_factory=list)  # they wait for a grown-up's look

    @property
    def left_out(self) -> str:
        return " ".join(_("Left out: {problem}", problem=each) for each in self.skipped[:3])

    def __str__(self) -> str:
        words = [_("Synced."), merging.news_text(self.new_children, self.new_answers)]
        if self.erased:
            words.append(_("Erased on another computer: {names}.", names=some(self.erased)))
        return " ".join(words)


def look(folder: Path) -> Found:
    with explained(folder):
        old = [file for file in sorted(folder.iterdir()) if merging.is_old_stick_file(file)]
    return Found(sealed.classes_in(folder), old)


def class_folder_on(drive: Path, ours: Membership | None) -> Path | None:
    """Where our class's files are, or any class's if we have none: at the top, or one down."""
    with suppress(OSError):
        for folder in [drive, *sorted(filter(os.path.isdir, drive.iterdir()))[:100]]:
            with suppress(Problem):
                classes = sealed.classes_in(folder)
                if ours.salt in classes if ours else any(classes):
                    return folder
    return None


def remember(store: Store, folder: Path) -> None:
    """A stick is noticed when it is plugged in, and must not displace the share."""
    if not drives.on_a_stick(folder):
        for setting, value in ((SHARE, str(folder)), (SHARE_TROUBLE, "")):
            if setting.read(store) != value:
                setting.write(store, value)


def start(store: Store, folder: Path, name: str) -> Outcome:
    """The code is kept before the first file is written, so that none is ever left unopenable."""
    ours = membership.fresh()
    with store.writing():
        if membership.of(store):
            raise membership.AlreadyInClass
        ours.keep(store)
        CLASS_NAME.write(store, name)
    try:
        return sync(store, folder)
    except Problem:
        if not any(folder.glob(f"{ours.tag}-*")):
            membership.leave(store)
        raise


def sync(store: Store, folder: Path, joining: Membership | None = None) -> Outcome:
    ours = joining or membership.of(store)
    if not ours:
        raise Problem(_("This computer does not sync yet."))
    store.refuse_as_target(folder / f"any{sealed.ENDING}")
    found, outcome = look(folder), Outcome(ours.code)
    outcome.others = bool(found.classes.keys() - {ours.salt, b""})
    with explained(folder):
        drafts = list(folder.glob(f".{ours.tag}-*{DRAFT}"))
    erasing.remove_due(store)
    with explained(Path(gettempdir())), scratch_folder() as scratch:
        store.copy_to(scratch / "ours")
        with _unflushed(scratch / "ours") as copy:
            if joining:
                copy.run("DELETE FROM class_settings")
            read = _read_all(copy, folder, ours, outcome)
            if joining and not read:
                raise outcome.skipped[0] if outcome.skipped else membership.WrongCode
            _bring_home(store, copy, joining, outcome)
            computers.part_from_clones(store)
            copy.set("computer", store.computer)
            computers.number_ourselves(store, copy)
            only_one = len(read) == 1 and computers.signed_today(copy)
            if not (only_one and _holds_the_same(copy, scratch / "theirs")):
                token = computers.sign(store, copy)
                written = _write(copy, folder, ours, token, bool(read))
                _remove([*read, *_abandoned(drafts, written, store)])
                with store.attached(copy.path), store.writing():
                    merging.take_table(store, "class_settings")
    erasing.remove_due(store)
    merged = merging.MERGED.read(store)
    for file in found.old_files:
        with suppress(Problem):
            if merged and merging.digest(file) in merged:
                _remove([file])
    outcome.old_files = [file for file in found.old_files if file.exists()]
    flush_folder(folder)
    return outcome


@contextmanager
def _unflushed(path: Path, shown_as: Path | None = None, create: bool = False) -> Iterator[Store]:
    """A scratch store, which need not outlast a power cut."""
    with Store(path, shown_as, create) as store:
        store.run("PRAGMA synchronous = OFF")
        yield store


def _beyond(copy: Store, table: str) -> str:
    """SQL for the attached file's rows that the copy does not have just so."""
    columns = merging.travelling(copy, table)
    # A try never changes, so its key is enough.
    same = " AND ".join(f"{c} = theirs.{c}" for c in (columns[:3] if table == "tries" else columns))
    return (
        f"SELECT {', '.join(columns)} FROM other.{table} AS theirs"
        f" WHERE NOT EXISTS (SELECT 1 FROM main.{table} WHERE {same})"
    )


def _read_all(copy: Store, folder: Path, ours: Membership, outcome: Outcome) -> list[Path]:
    """Merge each file into the copy, and gather what was new to it in `news`, beside it."""
    theirs, news = copy.folder / "theirs", copy.folder / "news"
    Store(news, create=True).close()
    tried: set[Path] = set()
    read: list[Path] = []
    while True:
        classes = sealed.classes_in(folder)
        files = [f for salt in (ours.salt, b"") for f in classes.get(salt, ()) if f not in tried]
        if not files:
            return read
        for file in files:
            tried.add(file)
            unpacked = copy.folder / "unpacked"
            try:
                with explained(file):
                    sealed.unseal(file, unpacked, ours.key)
                with _unflushed(unpacked, file) as other:
                    other.upgrade()
            except Problem as problem:
                if os.path.lexists(file):  # or else another computer has absorbed it
                    outcome.skipped.append(problem)
                continue
            _gather(copy, unpacked.replace(theirs), news)
            read.append(file)


def _gather(copy: Store, theirs: Path, news: Path) -> None:
    with copy.attached(theirs), copy.attached(news, "news"), copy.writing():
        for table in _TRAVELLING:
            columns = ", ".join(merging.travelling(copy, table))
            copy.run(
                f"INSERT INTO news.{table} ({columns}) {_beyond(copy, table)}"
                f" ON CONFLICT {TABLES[table].merge}"
            )
    merging.absorb(copy, news, trusted=True)


def _bring_home(store: Store, copy: Store, joining: Membership | None, outcome: Outcome) -> None:
    news, count = copy.folder / "news", "SELECT count(*) FROM tries"
    if erasing.defend(store, copy):
        merging.absorb(copy, store.path, with_play=False)
    # They leave the stick now, and this computer when `remove_due` agrees.
    erasing.remove(copy, gone := erasing.gone_anywhere(copy))
    with _unflushed(news) as new:
        with new.attached(copy.path), new.writing():
            seats = new.run(f"SELECT id FROM other.seats WHERE child IN {among(gone)}")
            erasing.remove(new, gone, [seat for (seat,) in seats])
        outcome.new_answers = new.value(count)
    never_had_a_pin = not copy.run("SELECT 1 FROM class_settings WHERE key = ?", PIN.key)
    if joining and never_had_a_pin and (own_pin := PIN.read(store)):
        PIN.write(copy, own_pin)  # joining must not take the only lock off the door
    with store.attached(news), store.writing():
        known, before = children.entries(store).keys(), store.value("SELECT total_changes()")
        shown = children.everyone(store)
        if joining:  # the class's settings hold, however late this computer's own were chosen
            store.run("DELETE FROM class_settings")
            joining.keep(store)
        merging.take_in(store, trusted=True)
        outcome.changed = store.value("SELECT total_changes()") > before
        if outcome.changed:
            erasing.remove(store, erasing.gone(store))
        living = erasing.living(store)
        outcome.erased = [child.name for child in shown if living.isdisjoint(child.ids)]
        outcome.new_children = sum(known.isdisjoint(c.ids) for c in children.everyone(store))
        if joining and PIN.read(copy) and not PIN.read(store):
            PIN.write(store, PIN.read(copy))


def _holds_the_same(copy: Store, theirs: Path) -> bool:
    counts = "SELECT (SELECT count(*) FROM main.{0}) = (SELECT count(*) FROM other.{0})"
    with copy.attached(theirs):
        return all(copy.value(counts.format(table)) for table in _TRAVELLING) and not any(
            copy.run(f"{_beyond(copy, table)} LIMIT 1") for table in _TRAVELLING
        )


def _write(copy: Store, folder: Path, ours: Membership, token: int, has_read: bool) -> Path:
    target = folder / f"{ours.tag}-{token:016x}{sealed.ENDING}"
    draft = folder / f".{target.stem}{DRAFT}"
    with copy.writing():
        for table in TABLES.keys() - _TRAVELLING:
            copy.run(f"DELETE FROM {table}")
        copy.run("UPDATE matches SET steps = NULL WHERE steps IS NOT NULL")
    try:
        with explained(folder):
            sealed.seal(copy.path, draft, ours.salt, ours.key)
            with suppress(OSError):  # other logins must read it, and sticks have no modes
                draft.chmod(0o644)
            sealed.read_back(draft, ours.key)
            draft.rename(target)
    except Problem as problem:
        _remove([draft])
        if not has_read:
            raise
        words = _("This computer has the others' answers, but its own are not on the stick yet.")
        raise Problem(f"{words} {problem}") from problem
    flush_folder(folder)
    return target


def _abandoned(drafts: list[Path], written: Path, store: Store) -> Iterator[Path]:
    for draft in drafts:
        with suppress(OSError):
            age = abs(written.stat().st_mtime - draft.stat().st_mtime)
            if computers.signed_here(store, draft.name) or age > ABANDONED_SECONDS:
                yield draft


def _remove(files: list[Path]) -> None:
    """One that stays does no harm, and the next sync tries again."""
    for file in files:
        with suppress(OSError):
            file.unlink()
