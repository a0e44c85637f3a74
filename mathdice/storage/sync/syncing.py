"""Syncing with a folder: merge the class's files, write one that has it all, remove the rest.

The work is done on scratch copies. The store is locked only to take in what is new, and never
while the folder is being read or written.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained, flush_folder, patiently
from mathdice.i18n import _
from mathdice.scratch import DRAFT, scratch_folder
from mathdice.storage import classes, entries, merging, removals
from mathdice.storage.merge_rules import TABLES
from mathdice.storage.recovery import backups
from mathdice.storage.settings import (
    BELONGS_TO,
    CLASS_NAME,
    PIN,
    SENT,
    SHARE,
    SHARE_TROUBLE,
    Setting,
)
from mathdice.storage.store import Damaged, Store
from mathdice.storage.sync import clocks, computers, drives, encryption, membership, old_sticks
from mathdice.storage.sync.membership import Membership
from mathdice.storage.sync.outcome import Outcome

ABANDONED_SECONDS = 3600  # for another computer's half-written file
_TRAVELLING = [name for name, rules in TABLES.items() if rules.merge]
_TOLD_OF = Setting[list[str]]("damaged_class_files", [])  # each fails one sync, and no more


class NotThere(Problem):
    """The folder may be another class's stick, or the place of a share that is not connected."""

    def __init__(self, name: str, folder: Path, others: bool) -> None:
        if others:
            words = _("{folder} holds another class, and not {name}. Nothing was synced.")
        else:
            words = _("{name} is not in {folder}. If that is a share, connect it first.")
        super().__init__(words.format(name=name, folder=folder))


class Found(NamedTuple):
    classes: dict[bytes, list[Path]]  # by salt
    old_files: list[Path]  # format 1's


def look(folder: Path) -> Found:
    return Found(encryption.classes_in(folder), old_sticks.files_in(folder))


def class_folders_on(drive: Path) -> dict[bytes, Path]:
    """Where each class's files are, by its salt: at the top, or one folder down."""
    found: dict[bytes, Path] = {}
    with suppress(OSError):
        for folder in [drive, *sorted(filter(os.path.isdir, drive.iterdir()))[:100]]:
            with suppress(Problem):
                found = dict.fromkeys(filter(None, encryption.classes_in(folder)), folder) | found
    return found


def remember(store: Store, folder: Path) -> None:
    """A stick is noticed when it is plugged in, and must not displace the share."""
    if not drives.on_a_stick(folder):
        SHARE.update(store, str(folder))
        SHARE_TROUBLE.update(store, "")


def start(store: Store, folder: Path, name: str) -> Outcome:
    """The code is kept before the first file is written, so that none is ever left unopenable."""
    ours = membership.fresh()
    with store.writing():
        if membership.of(store):
            raise membership.AlreadyInClass
        before = store.run("SELECT * FROM settings"), store.run("SELECT * FROM class_settings")
        ours.keep(store)
        CLASS_NAME.write(store, name)
    try:
        return sync(store, folder, new_folder=True)
    except Problem:
        if not any(folder.glob(f"{ours.tag}-*")):
            with store.writing():
                store.run("DELETE FROM settings")
                store.run("DELETE FROM class_settings")
                store.run_many("INSERT INTO settings VALUES (?, ?)", before[0])
                store.run_many("INSERT INTO class_settings VALUES (?, ?, ?, ?)", before[1])
        raise


def sync(
    store: Store, folder: Path, joining: Membership | None = None, new_folder: bool = False
) -> Outcome:
    """Only a blank stick, or a `new_folder`, is given the class if it does not have it yet."""
    ours = joining or membership.of(store)
    before = _standing(store)
    if not ours:
        raise Problem(_("This computer does not sync yet."))
    if joining and BELONGS_TO.read(store) not in (None, joining.salt.hex()):
        raise membership.OtherClass
    clocks.note_games_from_the_future(store)
    store.refuse_as_target(folder / f"any{encryption.ENDING}")
    outcome, there = Outcome(ours.code, store.home), encryption.classes_in(folder)
    outcome.others = bool(there.keys() - {ours.salt, b""})
    if not (new_folder or joining or holds(folder, there, ours)):
        raise NotThere(CLASS_NAME.read(store), folder, outcome.others)
    with explained(folder):
        drafts = list(folder.glob(f".{ours.tag}-*{DRAFT}"))
    with explained(Path(gettempdir())), scratch_folder() as scratch:
        store.copy_to(scratch / "ours")
        with _unflushed(scratch / "ours") as copy:
            if _standing(copy) != before:
                raise membership.OtherClass
            if joining:
                copy.run("DELETE FROM class_settings")
            # What a store erased before its first class must not reach that class's children,
            # so their entries are gathered as its files are read.
            class_entries = set[int]() if joining and membership.never_had_one(store) else None
            read = _read_all(copy, folder, ours, outcome, class_entries)
            if joining and not read:
                raise outcome.skipped[0] if outcome.skipped else membership.WrongCode
            left_unknown_class = joining and class_entries is None and not BELONGS_TO.read(store)
            if left_unknown_class and not computers.last_synced_with(store, copy):
                raise membership.OtherClass
            with store.attached(scratch / "news"), _writing(store, before):
                _bring_home(store, copy, joining, outcome, class_entries)
                before = _standing(store)
            with _writing(store, before):
                _introduce_ourselves(store, copy, ours)
            only_one = len(read) == 1 and computers.signed_today(copy)
            if not (only_one and _holds_the_same(copy, scratch / "theirs")):
                with _writing(store, before):
                    token = computers.sign(store, copy)
                written = _write(copy, folder, ours, token, bool(read))
                _remove([*read, *_abandoned(drafts, written, store)])
                with store.attached(copy.path), _writing(store, before):
                    merging.take_table(store, "class_settings")
            sent = classes.answers_digest(copy)
            with _writing(store, before):
                SENT.update(store, sent)
    outcome.alone = not read
    _tell_of_damage_once(store, outcome)
    backups.clean(store)
    with explained(folder):
        old_sticks.wipe_merged(store, folder)
    outcome.old_files = old_sticks.files_in(folder)
    flush_folder(folder)
    return outcome


def _standing(store: Store) -> object:
    """The class that it syncs with and the one that it belongs to, to notice a change."""
    return membership.of(store), BELONGS_TO.read(store)


@contextmanager
def _writing(store: Store, standing: object) -> Iterator[None]:
    """While a slow folder held the sync up, the class may have been left or replaced."""
    with store.writing():
        if _standing(store) != standing:
            raise membership.OtherClass
        yield


def holds(folder: Path, there: dict[bytes, list[Path]], ours: Membership) -> bool:
    """Whether the folder is the class's: it has one of its files, or is a stick with no class."""
    named_ours = any(file.name.startswith(ours.tag) for file in there.get(b"", ()))
    return ours.salt in there or named_ours or (not there and drives.on_a_stick(folder))


def _introduce_ourselves(store: Store, copy: Store, ours: Membership) -> None:
    """Put what this computer has to tell the class into the copy that will be written."""
    computers.part_from_clones(store, ours.salt)
    clocks.note_ours(store)
    copy.set("computer", store.computer)
    with copy.writing():
        copy.run_many(
            "INSERT INTO class_settings VALUES (?, ?, ?, ?)"
            f" ON CONFLICT {TABLES['class_settings'].merge}",
            store.run("SELECT * FROM class_settings"),
        )
    computers.number_ourselves(store, copy)


def _tell_of_damage_once(store: Store, outcome: Outcome) -> None:
    """A damaged file is tried at every sync, since it may still be arriving, but fails only one."""
    told = _TOLD_OF.read(store)
    outcome.damaged = [each.path for each in outcome.skipped if isinstance(each, Damaged)]
    outcome.skipped = [
        each
        for each in outcome.skipped
        if not (isinstance(each, Damaged) and each.path.name in told)
    ]
    _TOLD_OF.update(store, sorted({*told, *(file.name for file in outcome.damaged)}))


@contextmanager
def _unflushed(path: Path, shown_as: Path | None = None) -> Iterator[Store]:
    """A scratch store, which need not outlast a power cut."""
    with Store(path, shown_as) as store:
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


def _files_of(ours: Membership, folder: Path) -> list[Path]:
    """With those too damaged to say whose they are, unless another class's tag names them."""
    there, other_tag = encryption.classes_in(folder), rf"(?!{ours.tag})[0-9a-f]{{8}}-"
    unknown = [file for file in there.get(b"", ()) if not re.match(other_tag, file.name)]
    return [*there.get(ours.salt, ()), *unknown]


def _read_all(
    copy: Store, folder: Path, ours: Membership, outcome: Outcome, class_entries: set[int] | None
) -> list[Path]:
    """Merge each file into the copy, and gather what was new to it in `news`, beside it."""
    theirs, news = copy.folder / "theirs", copy.folder / "news"
    Store(news, create=True).close()
    tried: set[Path] = set()
    read: list[Path] = []
    # The folder is listed again, as another computer may have replaced the files meanwhile.
    while files := [file for file in _files_of(ours, folder) if file not in tried]:
        for file in files:
            tried.add(file)
            unpacked = copy.folder / "unpacked"
            try:
                with explained(file):
                    encryption.unseal(file, unpacked, ours.key)
                with _unflushed(unpacked, file) as other:
                    other.upgrade()
            except Problem as problem:
                if os.path.lexists(file):  # or else another computer has absorbed it
                    outcome.skipped.append(problem)
                continue
            _gather(copy, patiently(unpacked.replace, theirs), news, class_entries)
            read.append(file)
    return read


def _gather(copy: Store, theirs: Path, news: Path, class_entries: set[int] | None) -> None:
    with copy.attached(theirs), copy.attached(news, "news"), copy.writing():
        if class_entries is not None:
            rows = copy.run(
                "SELECT child FROM other.details UNION SELECT child FROM other.erasures"
            )
            removals.forget(copy, met := {entry for (entry,) in rows} - class_entries)
            class_entries |= met
        for table in _TRAVELLING:
            columns = ", ".join(merging.travelling(copy, table))
            copy.run(
                f"INSERT INTO news.{table} ({columns}) {_beyond(copy, table)}"
                f" ON CONFLICT {TABLES[table].merge}"
            )
    merging.absorb(copy, news, trusted=True)


def _bring_home(
    store: Store,
    copy: Store,
    joining: Membership | None,
    outcome: Outcome,
    class_entries: set[int] | None,
) -> None:
    never_had_a_pin = not copy.run("SELECT 1 FROM class_settings WHERE key = ?", PIN.key)
    own_pin = PIN.read(store) if joining and never_had_a_pin else None
    found, before = entries.read(store), store.value("SELECT total_changes()")
    were_living = entries.living(store)
    removals.forget(store, class_entries or ())
    if joining:  # the class's settings hold, however late this computer's own were chosen
        store.run("DELETE FROM main.class_settings")
        joining.keep(store)
    outcome.new_answers = merging.take_in(store, trusted=True)
    outcome.changed = store.value("SELECT total_changes()") > before
    living = entries.living(store)
    for ids, name in entries.names(found).items():
        if were_living.isdisjoint(ids) != living.isdisjoint(ids):
            (outcome.erased if living.isdisjoint(ids) else outcome.back).append(name)
    arrived = entries.joined({at: e for at, e in entries.read(store).items() if at in living})
    outcome.new_children = sum(found.keys().isdisjoint(ids) for ids in arrived.values())
    if own_pin:  # joining must not take the only lock off the door
        PIN.write(store, own_pin)


def _holds_the_same(copy: Store, theirs: Path) -> bool:
    counts = "SELECT (SELECT count(*) FROM main.{0}) = (SELECT count(*) FROM other.{0})"
    with copy.attached(theirs):
        return all(copy.value(counts.format(table)) for table in _TRAVELLING) and not any(
            copy.run(f"{_beyond(copy, table)} LIMIT 1") for table in _TRAVELLING
        )


def _write(copy: Store, folder: Path, ours: Membership, token: int, has_read: bool) -> Path:
    target = folder / f"{ours.tag}-{token:016x}{encryption.ENDING}"
    draft = folder / f".{target.stem}{DRAFT}"
    with copy.writing():
        for table in TABLES.keys() - _TRAVELLING:
            copy.run(f"DELETE FROM {table}")
        copy.run("UPDATE matches SET steps = NULL WHERE steps IS NOT NULL")
    try:
        with explained(folder):
            encryption.seal(copy.path, draft, ours.salt, ours.key)
            with suppress(OSError):  # other logins must read it, and sticks have no modes
                draft.chmod(0o644)
            encryption.read_back(draft, ours.key)
            patiently(draft.rename, target)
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
