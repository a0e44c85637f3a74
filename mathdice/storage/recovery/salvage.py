"""Making a sound store of whatever a damaged one still holds, on top of its newest backup."""

import json
import re
import shutil
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained, make_private, patiently, replacing
from mathdice.i18n import _, ngettext
from mathdice.scratch import scratch_folder
from mathdice.storage import entries, removals
from mathdice.storage.merge_rules import TABLES
from mathdice.storage.merging import LARGEST_FILE, absorb, open_copy
from mathdice.storage.migration_3 import convert_format_2_rows
from mathdice.storage.recovery import backups
from mathdice.storage.recovery.damaged_pages import Record, records
from mathdice.storage.schema import convert_format_1_rows
from mathdice.storage.store import (
    BACKUPS,
    FILE_NAME,
    Damaged,
    Store,
    Unplugged,
    current_folder,
    new_id,
)

AT_A_TIME = 10_000  # records
_KINDS = {"INTEGER": (int,), "TEXT": (str,), "": (int, str)}
_JSON = {
    ("settings", "value"),
    ("class_settings", "value"),
    ("set_work", "plan"),
    ("matches", "rules"),
    ("matches", "players"),
}
_SEAT_IN_INDEX = (int,) * 4  # child, left_out, match and the seat's id


class Salvage(NamedTuple):
    answers: int  # now in hand
    lost: int | None  # answers; None if the damage hides how many
    details_lost: bool

    def __str__(self) -> str:
        lines = [ngettext("{count} answer is safe.", "{count} answers are safe.", self.answers)]
        if self.lost is None:
            lines.append(_("Some answers may be missing."))
        elif self.lost:
            words = ngettext(
                "{count} answer is missing.", "{count} answers are missing.", self.lost
            )
            lines.append(words)
        if self.details_lost:
            lines.append(_("Some names, scores, rewards or settings may be missing."))
        return " ".join(lines if lines[1:] else [*lines, _("Nothing is missing.")])


class _Table:
    """A record does not say which table it is from, but no two tables have the same columns."""

    def __init__(self, store: Store, name: str, sql: str) -> None:
        self.name, self.has_row_ids = name, "WITHOUT ROWID" not in sql
        self.columns = store.run(
            'SELECT name, type, "notnull", dflt_value FROM pragma_table_info(?)', name
        )

    def fits(self, has_row_id: bool, kinds: tuple[type, ...]) -> bool:
        """A record from an earlier format lacks the columns that were added at the end."""
        return (
            has_row_id == self.has_row_ids
            and len(kinds) <= len(self.columns)
            and all(default for *_column, default in self.columns[len(kinds) :])
            and all(
                kind in _KINDS[declared] or (kind is type(None) and not needed)
                for kind, (_name, declared, needed, _default) in zip(
                    kinds, self.columns, strict=False
                )
            )
        )

    def add(self, store: Store, rows: list[Record]) -> None:
        names = [name for name, *_rest in self.columns[: len(rows[0])]]
        for at, name in enumerate(names):
            if name == "day":
                rows = [row for row in rows if re.fullmatch(r"\d{4}-\d\d-\d\d", str(row[at]))]
            elif (self.name, name) in _JSON:
                rows = [row for row in rows if _is_json(row[at])]
        # A row that breaks a CHECK is ignored too.
        store.run_many(
            f"INSERT OR IGNORE INTO {self.name} ({', '.join(names)})"
            f" VALUES ({', '.join('?' * len(names))})",
            rows,
        )


def _is_json(text: Any) -> bool:
    with suppress(ValueError):
        json.loads(text)
        return True
    return False


def _read_into(store: Store, damaged: Path) -> list[Record]:
    """Returns the seats that their index lists."""
    listed = store.run("SELECT name, sql FROM sqlite_master WHERE type = 'table'")
    tables = [_Table(store, name, sql) for name, sql in listed]
    by_shape: dict[tuple[bool, tuple[type, ...]], list[Record]] = defaultdict(list)
    indexed: list[Record] = []

    def add_all() -> None:
        indexed.extend(by_shape.pop((False, _SEAT_IN_INDEX), ()))
        for shape, rows in by_shape.items():
            for table in tables:
                if table.fits(*shape):
                    table.add(store, rows)
        by_shape.clear()

    with explained(damaged), store.writing():
        store.run("DELETE FROM settings")
        for count, (has_row_id, record) in enumerate(records(damaged), 1):
            by_shape[has_row_id, tuple(map(type, record))].append(record)
            if count % AT_A_TIME == 0:
                add_all()
        add_all()
        store.run("DELETE FROM summaries")
    return indexed


def _counts(path: Path, tables: list[str]) -> dict[str, int]:
    """The rows that each table's pages say they have, where those pages can be reached."""
    counts = {}
    with suppress(Damaged), Store(path) as store:
        for table in tables:
            with suppress(Damaged, sqlite3.Error):
                if not store.columns(table):  # it came with a later format
                    counts[table] = 0
                    continue
                counts[table] = store.value(f"SELECT count(*) FROM {table} NOT INDEXED")
    return counts


def _fill_gaps(store: Store, indexed: list[Record]) -> None:
    """An answer counts only with its seat, its match and a child, so stand in for lost ones."""
    # An edit count of -1 loses to the true row, should a merge bring it.
    store.run_many("INSERT OR IGNORE INTO seats VALUES (?4, ?3, 0, ?1, ?1, ?2, -1, 0)", indexed)
    store.run(
        "INSERT INTO seats SELECT DISTINCT seat, seat, 0, ?1, ?1, 0, -1, 0 FROM tries"
        " WHERE seat NOT IN (SELECT id FROM seats)",
        new_id(),
    )
    store.run(
        "INSERT INTO matches (id, computer, stamp, time, day, game, rules, players)"
        " SELECT match, 0, min(time), min(time), min(day), '', '{}', '[]'"
        " FROM seats CROSS JOIN tries ON seat = seats.id"
        " WHERE match NOT IN (SELECT id FROM matches) GROUP BY match"
    )
    removals.apply_removals(store)
    entries.name_the_nameless(store, [entry for (entry,) in store.run("SELECT child FROM seats")])


def salvage(damaged: Path, into: Store, backup: Path | None = None) -> Salvage:
    """`into` is new, and in a scratch folder."""
    tables = [name for name in TABLES if name != "summaries"]
    expected, indexed = {}, []
    if damaged.exists():
        expected = _counts(damaged, tables)  # which also refuses a newer format
        indexed = _read_into(into, damaged)
    read = {table: into.value(f"SELECT count(*) FROM {table}") for table in tables}
    with into.writing():
        into.perform(convert_format_1_rows)
        into.perform(convert_format_2_rows)
    if backup:
        copy = into.path.with_name("backup")
        open_copy(backup, copy).close()
        absorb(into, copy, trusted=True)
        with into.attached(copy):
            into.run("INSERT OR IGNORE INTO main.settings SELECT * FROM other.settings")
    with into.writing():
        _fill_gaps(into, indexed)
        if into.setting("computer") is None:
            into.set("computer", new_id())
    answers = into.value("SELECT count(*) FROM tries")
    lost = max(expected["tries"] - answers, 0) if "tries" in expected else None
    others = (table for table in tables if table != "tries")
    return Salvage(answers, lost, any(read[table] != expected.get(table) for table in others))


@contextmanager
def salvaged(file: Path) -> Iterator[tuple[Path, Salvage]]:
    """A sound copy of what a damaged file holds, to merge."""
    with explained(file), scratch_folder() as folder:
        if file.stat().st_size > LARGEST_FILE or not file.is_file():
            raise Damaged(file)
        with Store(folder / "salvaged", shown_as=file, create=True) as store:
            outcome = salvage(file, store)
            if not outcome.answers and not entries.read(store):
                raise Problem(_("Nothing can be read from {file}.", file=file))
        yield store.path, outcome


class Rescue:
    """A mended copy of a data folder's store. Nothing there changes before `carry_out`."""

    def __init__(self, home: Path) -> None:
        self.home, self.folder = home, current_folder(home)
        damaged = self.folder / FILE_NAME
        if not damaged.exists() and not (self.folder / BACKUPS).exists():
            raise Unplugged(self.folder)
        self.backup = backups.newest_good(home)
        with ExitStack() as scratch, explained(self.folder):
            self.path = scratch.enter_context(scratch_folder()) / "mended"
            with Store(self.path, create=True) as store:
                self.outcome = salvage(damaged, store, self.backup.file if self.backup else None)
            self._scratch = scratch.pop_all()

    def close(self) -> None:
        self._scratch.close()

    def carry_out(self) -> None:
        """Set the damaged store aside, and put the mended one in its place."""
        folder = current_folder(self.home)
        with suppress(Damaged), Store.open(self.home, create=False) as store:
            if not store.path.is_file():
                raise Unplugged(folder)
            store.check()
            return  # another window has mended it since
        aside = folder / BACKUPS / f"damaged-{date.today()}-{new_id():x}.sqlite"
        with replacing(folder / FILE_NAME) as draft:
            shutil.copyfile(self.path, draft)
            make_private(aside.parent, folder=True)
            for ending in ("", "-journal"):
                with suppress(FileNotFoundError):
                    patiently((folder / f"{FILE_NAME}{ending}").rename, f"{aside}{ending}")


def rescue(home: Path) -> Salvage:
    with closing(Rescue(home)) as mended:
        mended.carry_out()
    return mended.outcome
