"""The SQLite file: opening it, upgrading it, and turning its failures into plain words."""

import json
import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, Self

from mathdice import files
from mathdice.errors import Problem
from mathdice.files import explained, files_in, make_private, replacing, share_like_folder
from mathdice.i18n import N_, _
from mathdice.storage.schema import APPLICATION_ID, UPGRADES, Upgrade, perform

FILE_NAME = "mathdice.sqlite"
BACKUPS = "backups"
MORE_CLASSES = "more-classes"  # holds a numbered folder for each class after the first
MOVED_TO = "moved-to.txt"
ERROR_LOG = "errors.log"
SUFFIX = ".mathdice"
_COLUMNS = "SELECT m.name, c.name FROM sqlite_master m, pragma_table_info(m.name, 'main') c"
WAIT_SECONDS = 15  # for another window's write to end
# The Python module's own errors have no code. A file with other tables fails `check` first.
_OUR_MISTAKES = (0, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
_CAUSES = {
    sqlite3.SQLITE_FULL: N_("Cannot use {file}: the disk is full."),
    sqlite3.SQLITE_READONLY: N_("Cannot use {file}: it is read-only or no longer there."),
    sqlite3.SQLITE_CANTOPEN: N_("Cannot use {file}: it is read-only or no longer there."),
    sqlite3.SQLITE_IOERR: N_("Cannot use {file}: the disk is full, faulty or unplugged."),
    sqlite3.SQLITE_BUSY: N_("Cannot use {file}: another program is using it."),
}


class Damaged(Problem):
    def __init__(self, path: Path) -> None:
        super().__init__(_("{file} is damaged, or is not a Math Dice file.", file=path))
        self.path = path


class Newer(Problem):
    def __init__(self, path: Path) -> None:
        words = _("{file} is from a newer Math Dice. Update this computer to open it.")
        super().__init__(words.format(file=path))


class Unplugged(Problem):
    """The data folder has gone, as when its stick is pulled out. It is likely to come back."""

    def __init__(self, folder: Path) -> None:
        words = _("The data is in {folder}, which is not there. If that is a stick, put it back.")
        super().__init__(words.format(folder=folder))


def new_id() -> int:
    """Random, so that computers that never meet do not choose the same one."""
    return int.from_bytes(os.urandom(8)) >> 1 or 1


def first_home(home: Path) -> Path:
    """The computer's data folder, from the home of any of its classes."""
    return home.parent.parent if home.parent.name == MORE_CLASSES else home


def current_folder(home: Path) -> Path:
    """A class's home, or the place that the computer's data was moved to."""
    if (first := first_home(home)) != home:
        return current_folder(first) / MORE_CLASSES / home.name
    if not (home / MOVED_TO).is_file():
        return home
    folder = Path((home / MOVED_TO).read_text("utf-8-sig", "replace").strip())
    if not (folder / FILE_NAME).is_file() and not (folder / BACKUPS).is_dir():
        # Starting empty instead would split the children's record in two.
        words = _("The data was moved to {folder}, which is not there. Plug it in, or edit {file}.")
        raise Problem(words.format(folder=folder, file=home / MOVED_TO))
    return folder


def share_with_other_logins(folder: Path) -> None:
    """The folder may have been opened to them after its files were made."""
    for path in files_in(folder):
        if path.name.startswith(FILE_NAME) or path.name == ERROR_LOG:
            share_like_folder(path)
    for inner in (folder / BACKUPS, folder / MORE_CLASSES):
        for path in (inner, *files_in(inner)):
            share_like_folder(path)
    if not os.access(folder / FILE_NAME, os.R_OK):
        words = _(
            "{folder} holds another login's data. To share it, make the folder writable for"
            " everyone, then open Math Dice once under that login."
        )
        raise Problem(words.format(folder=folder))


@cache
def _columns_after(*upgrades: Upgrade) -> frozenset[tuple[str, str]]:
    """Each table and column that a sound file has."""
    with closing(sqlite3.connect(":memory:")) as sound:
        for upgrade in upgrades:
            perform(upgrade, sound)
        return frozenset(sound.execute(_COLUMNS))


class Store:
    def __init__(self, path: Path, shown_as: Path | None = None, create: bool = False) -> None:
        """Open one file as it is. A scratch copy is `shown_as` the file that the user knows."""
        self.path, self.shown_as = path, shown_as or path
        self.home = path.parent  # where the program looks first; the data may have been moved
        if not create:
            with explained(self.shown_as):
                path.stat()  # SQLite would make an empty file, which would then look damaged
        self._cut_off = False  # the connection may be to a stick that was pulled out
        with self._explained():
            self._db = self._connect()
        try:
            if not self._version(create):
                self.upgrade()
        except Problem:
            self.close()
            raise

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, timeout=WAIT_SECONDS, isolation_level=None)
        try:
            # EXTRA, because with FULL a power cut can undo the last commit. The journal stays
            # a rollback journal, which is safe on USB sticks and network home folders.
            db.execute("PRAGMA synchronous = EXTRA")
            db.execute("PRAGMA fullfsync = ON")  # or a Mac leaves it in the drive's own cache
            db.execute("PRAGMA secure_delete = ON")
        except Exception:
            db.close()
            raise
        return db

    def reconnect(self) -> None:
        """After a stick has come back, or another window has moved the data."""
        self.path = self.shown_as = current_folder(self.home) / FILE_NAME
        self._cut_off = True
        self._version(create=False)

    @classmethod
    def open(cls, home: Path, create: bool = True) -> Self:
        """The store of a data folder. Without `create`, a missing one reads as empty."""
        with explained(home):
            folder = current_folder(home)
            path = folder / FILE_NAME
            if folder.exists() and not folder.is_dir():
                raise Problem(_("{folder} is not a folder.", folder=folder))
            if path.exists():
                share_with_other_logins(folder)
            backed_up = any(each.suffix == SUFFIX for each in files_in(folder / BACKUPS))
            if not path.exists():
                if backed_up:
                    raise Damaged(path)
                if not create:
                    return cls.empty(home)
                folder.mkdir(mode=files.private_mode(), parents=True, exist_ok=True)
                make_private(path)
        store = cls(path, create=not backed_up)
        store.home = home
        with ExitStack() as on_failure:
            on_failure.enter_context(store)
            if (version := store._version(create=False)) < len(UPGRADES):
                store.copy_to(store.backups() / f"before-format-{version + 1}{SUFFIX}")
                store.upgrade()
            on_failure.pop_all()
        return store

    @classmethod
    def empty(cls, home: Path) -> Self:
        """A stand-in that keeps nothing, for a data folder that has no usable store."""
        store = cls(Path(":memory:"), create=True)
        store.home = home
        return store

    def twin(self, roomy: bool = False) -> Self:
        """Another connection, for another thread. A roomy one may keep 32 MB of pages."""
        self._must_be_there()
        store = type(self)(self.path)
        store.home = self.home
        if roomy:
            store.run("PRAGMA cache_size = -32000")
        return store

    @property
    def folder(self) -> Path:
        return self.path.parent

    def close(self) -> None:
        self._db.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self.close()

    def _version(self, create: bool) -> int:
        ((mark, version, tables),) = self.run(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_application_id, pragma_user_version"
        )
        if mark != APPLICATION_ID and (tables or not create):
            raise Damaged(self.shown_as)
        if version > len(UPGRADES):
            raise Newer(self.shown_as)
        return int(version)

    def upgrade(self) -> None:
        """Only for the data itself and for scratch copies: a backup stays as it was written."""
        with self.writing():
            # Asked here, where no other window can be doing the same.
            for upgrade in UPGRADES[self._version(create=True) :]:
                self.perform(upgrade)
            self.run("INSERT OR IGNORE INTO settings VALUES ('computer', ?)", str(new_id()))
            self.run(f"PRAGMA application_id = {APPLICATION_ID}")
            self.run(f"PRAGMA user_version = {len(UPGRADES)}")

    def perform(self, upgrade: Upgrade) -> None:
        with self._explained():
            perform(upgrade, self._db)

    @contextmanager
    def _explained(self, target: Path | None = None) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # SQLite's message quotes the garbage that it found
            raise Damaged(self.shown_as) from error
        except sqlite3.Error as error:
            exact = getattr(error, "sqlite_errorcode", 0)
            code = exact & 0xFF
            spoilt = code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
            lost = code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
            if self.path.name == FILE_NAME and (
                spoilt or lost or exact == sqlite3.SQLITE_READONLY_DBMOVED
            ):
                self._cut_off = True
                self._must_be_there()
            if spoilt or str(error).startswith(("Could not decode", "unsupported file format")):
                raise Damaged(self.shown_as) from error
            if exact == sqlite3.SQLITE_CONSTRAINT_TRIGGER:  # left by moving the data away
                raise Unplugged(self.folder) from error
            if code in _OUR_MISTAKES:
                raise
            words = _(_CAUSES[code]) if code in _CAUSES else None
            raise files.cannot_use(target or self.shown_as, words, str(error)) from error

    def _must_be_there(self) -> None:
        there = os.path.exists  # pathlib's can raise on a disk that was pulled out
        if not there(self.path):
            raise Damaged(self.path) if there(self.folder / BACKUPS) else Unplugged(self.folder)

    def run(self, sql: str, *values: object) -> list[Any]:
        """All the rows at once: an open cursor would stop other windows from saving."""
        with self._explained():
            if self._cut_off and not self._db.in_transaction:
                self._must_be_there()
                fresh = self._connect()
                self._db.close()
                self._db, self._cut_off = fresh, False
            return self._db.execute(sql, values).fetchall()

    def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with self._explained():
            self._db.executemany(sql, rows)

    def value(self, sql: str, *values: object) -> Any:
        rows = self.run(sql, *values)
        return rows[0][0] if rows else None

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and on the disk when it ends. Inside another, it is part of that one."""
        if self._db.in_transaction:
            yield
            return
        try:
            self.run("BEGIN IMMEDIATE")
        except Problem:
            if not self._cut_off:
                raise
            self.run("BEGIN IMMEDIATE")  # the stick may have been out and be back already
        try:
            yield
            self.run("COMMIT")
        finally:
            if self._db.in_transaction:
                self.run("ROLLBACK")

    @contextmanager
    def attached(self, other: Path, name: str = "other") -> Iterator[None]:
        """Another file's tables, under this name."""
        self.run(f"ATTACH ? AS {name}", str(other))
        db = self._db
        try:
            yield
        finally:
            with suppress(sqlite3.Error):  # it went with a connection that was cut off
                db.execute(f"DETACH {name}")

    def setting(self, key: str, default: Any = None, table: str = "settings") -> Any:
        text = self.value(f"SELECT value FROM {table} WHERE key = ?", key)
        try:
            return default if text is None else json.loads(text)
        except ValueError as error:
            raise Damaged(self.shown_as) from error

    def set(self, key: str, value: object) -> None:
        self.run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, json.dumps(value))

    @property
    def computer(self) -> int:
        """Read each time, since a clone takes a new id when it syncs."""
        return int(self.setting("computer"))

    def check(self) -> None:
        """Queries can pass over a damaged page without a word, so figures wait for this."""
        wanted = _columns_after(*UPGRADES[: self._version(create=False)])
        like_ours = wanted <= set(self.run(_COLUMNS))
        if not like_ours or self.value("PRAGMA integrity_check(1)") != "ok":
            raise Damaged(self.shown_as)

    def columns(self, table: str) -> list[str]:
        return [
            name for (name,) in self.run("SELECT name FROM pragma_table_info(?, 'main')", table)
        ]

    @contextmanager
    def suspected(self) -> Iterator[None]:
        """Damage can look like any fault, so look for it when one comes."""
        try:
            yield
        except Exception:
            try:
                self.check()
            except Damaged:
                self.close()
                raise
            raise

    def backups(self) -> Path:
        with explained(self.folder):
            make_private(self.folder / BACKUPS, folder=True)
        return self.folder / BACKUPS

    def refuse_as_target(self, path: Path, backup: bool = False) -> None:
        """Nothing may be saved over any class's data or backups, or pass for a backup."""
        real, folder = files.real_path(path), files.real_path(first_home(self.folder))
        ours = real.parent == folder and real.name.lower().startswith((FILE_NAME, MOVED_TO))
        if (
            ours
            or not {folder / BACKUPS, folder / MORE_CLASSES}.isdisjoint(real.parents)
            or (real.suffix.lower() == SUFFIX and not backup)
        ):
            raise Problem(_("{file} is Math Dice's own. Choose another name.", file=path))

    def copy_to(self, target: Path, without: Sequence[str] = ()) -> None:
        """A sound copy of everything, or else whatever was at `target` stays as it was.

        `without` names settings to leave out.
        """
        with (
            replacing(target) as draft,
            self._explained(target),
            closing(sqlite3.connect(draft)) as copy,
        ):
            copy.execute("PRAGMA journal_mode = OFF")
            copy.execute("PRAGMA cache_size = -256")  # this also runs behind a child's game
            # In steps, so that a child's answer never waits for a whole copy.
            self._db.backup(copy, pages=256, sleep=0.01)
            if copy.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
                raise Damaged(self.shown_as)
            copy.execute("PRAGMA secure_delete = ON")
            with copy:
                copy.executemany("DELETE FROM settings WHERE key = ?", [(key,) for key in without])


def among(ids: Iterable[int]) -> str:
    """An SQL list of ids. They are forced to be whole numbers, so nothing else gets in."""
    return "(" + ",".join(str(int(each)) for each in ids) + ")"
