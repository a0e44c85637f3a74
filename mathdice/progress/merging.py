"""Bringing in plain files, such as backups: a union, previewed, then made in one transaction."""

import re
import shutil
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from mathdice.errors import Problem
from mathdice.files import explained
from mathdice.i18n import _, ngettext
from mathdice.progress import children, erasing, kept, namesakes
from mathdice.progress.children import Child
from mathdice.progress.settings import MEMBERSHIP, PIN, TEACHERS, Setting
from mathdice.progress.store import Damaged, Store, among
from mathdice.progress.tables import STAYS_BEHIND, TABLES
from mathdice.scratch import scratch_folder

LARGEST_FILE = 2_000_000_000  # bytes; a class plays about 20 MB in a year
MERGED = Setting[list[str]]("merged", [])  # the digests of format 1 stick files that came in whole


def travelling(store: Store, table: str) -> list[str]:
    return [column for column in store.columns(table) if column not in STAYS_BEHIND]


def take_table(store: Store, name: str) -> None:
    columns = ", ".join(travelling(store, name))
    store.run(
        f"INSERT INTO main.{name} ({columns}) SELECT {columns} FROM other.{name}"
        f" WHERE true ON CONFLICT {TABLES[name].merge}"
    )


def take_in(store: Store, with_play: bool = True, trusted: bool = False) -> None:
    """From the attached file. It is trusted if it is known to be the class's own."""
    if with_play:
        kept.before_a_merge(store)
    for name, rules in TABLES.items():
        if (
            rules.merge
            and (with_play or not rules.about_play)
            and (trusted or not rules.class_only)
        ):
            take_table(store, name)


def absorb(store: Store, other: Path, with_play: bool = True, trusted: bool = False) -> None:
    with store.attached(other), store.writing():
        take_in(store, with_play, trusted)


def digest(file: Path) -> str:
    import hashlib  # its library is 4 MB, which a game need not hold

    with explained(file), file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def is_old_stick_file(file: Path) -> bool:
    """Format 1 synced by plain files, each named for its computer. No backup has such a name."""
    if not re.fullmatch(r"[0-9a-f]{16}\.mathdice", file.name) or not file.is_file():
        return False
    with explained(file), file.open("rb") as opened:
        return opened.read(64)[60:] == (1).to_bytes(4)  # where SQLite keeps the format


def open_copy(file: Path, copy: Path) -> Store:
    """A sound copy of a file, in today's format."""
    with explained(file):
        if file.stat().st_size > LARGEST_FILE or not file.is_file():
            raise Damaged(file)
        shutil.copyfile(file, copy)
    with ExitStack() as on_failure:
        store = on_failure.enter_context(Store(copy, shown_as=file))
        store.check()
        store.upgrade()
        on_failure.pop_all()
    return store


def _tries_beyond(store: Store) -> int:
    """How many of its tries the attached file lacks."""
    return int(
        store.value(
            "SELECT count(*) FROM main.tries AS theirs WHERE NOT EXISTS (SELECT 1"
            " FROM other.tries WHERE (seat, step, id) = (theirs.seat, theirs.step, theirs.id))"
        )
    )


def holds_more(file: Path, store: Store) -> bool:
    """Whether the file has a child or an answer that the store lacks, erased or not."""
    with Store(file) as theirs:
        theirs.check()
        if children.entries(theirs).keys() - children.entries(store).keys():
            return True
        with theirs.attached(store.path):
            return _tries_beyond(theirs) > 0


def news_text(people: int, answers: int) -> str:
    parts = (
        ngettext("{count} new child", "{count} new children", people),
        ngettext("{count} new answer", "{count} new answers", answers),
    )
    return ", ".join(parts) + "."


def erased_elsewhere_text(child: Child) -> str:
    return _("{name} was erased on another computer.", name=child.name)


class Merge:
    """The files, copied and pooled in a scratch folder, so that a stick may be pulled at any time.

    Nothing in the store changes before `apply`.
    """

    def __init__(self, store: Store, files: Sequence[Path], skip_bad: bool = False) -> None:
        self._scratch = ExitStack()
        with explained(Path(gettempdir())):
            self._pool = self._scratch.enter_context(scratch_folder()) / "pool"
        self._digests: list[str] = []
        self.skipped: dict[Path, Problem] = {}
        self.teachers_settings: dict[Setting[Any], Any] = {}  # offered only to a new computer
        try:
            for file in files:
                try:
                    self._add_to_pool(file)
                except Problem as problem:
                    if not skip_bad:
                        raise
                    self.skipped[file] = problem
            with Store(self._pool, create=True) as pool:
                self._look(store, pool)
        except BaseException as error:
            self.close()
            if isinstance(error, Damaged) and error.path == self._pool:
                store.check()  # read through the pool, it may be our own store that is damaged
            raise

    def close(self) -> None:
        self._scratch.close()

    def _add_to_pool(self, file: Path) -> None:
        copy = self._pool.with_name("copy")
        before = digest(file) if is_old_stick_file(file) else None
        with open_copy(file, copy) as other:
            if PIN not in self.teachers_settings:
                theirs = {s: s.read(other) for s in TEACHERS if s.read(other) != s.default}
                self.teachers_settings = theirs or self.teachers_settings
        if self._pool.exists():
            with Store(self._pool) as pool:
                absorb(pool, copy)
        else:
            copy.rename(self._pool)
        if before:
            self._digests.append(before)

    def _look(self, store: Store, pool: Store) -> None:
        if MEMBERSHIP.read(store) or PIN.read(store):
            self.teachers_settings = {}
        known = set(children.entries(store))
        here = store.path
        if not here.is_file():  # no data folder yet, and a merge that stops must not make one
            here = self._pool.with_name("empty")
            store.copy_to(here)
        absorb(pool, here, with_play=False)
        erased, hidden = children.erased(pool), children.erased(store)
        self._erasures = erasing.edit_counts(pool)
        # An erasure of a child who is here waits for a grown-up.
        self.erased_elsewhere = [
            child
            for child in children.everyone(pool, recently_erased=True)
            if (known - hidden.keys()).intersection(child.ids)
        ]
        with pool.attached(here), pool.writing():
            _keep_erased_out(store, pool)
            # A game that is here stays with its child, if it was moved to one who is erased.
            pool.run(
                f"DELETE FROM main.seats AS theirs WHERE child IN {among(erased)} AND EXISTS"
                " (SELECT 1 FROM other.seats WHERE id = theirs.id AND child != theirs.child)"
            )
            self.new_answers = _tries_beyond(pool)
        apart = erased | hidden
        people = [child for child in children.everyone(pool) if child.id not in apart]
        self.new_children = [child for child in people if not known.intersection(child.ids)]
        self.same_names = namesakes.undecided(pool, people)

    def summary(self) -> str:
        # Namesakes are asked about on their own, so each lot counts once, and only if all are new.
        lots = {child: same for same in self.same_names for child in same}
        new = set(self.new_children)
        people = len(
            {lots.get(child, [child])[0] for child in new if new.issuperset(lots.get(child, ()))}
        )
        return news_text(people, self.new_answers)

    def apply(
        self,
        store: Store,
        join: Sequence[Sequence[Child]] = (),
        apart: Sequence[Sequence[Child]] = (),
        erase: Sequence[Child] = (),
        take_settings: bool = False,
    ) -> None:
        """The class page asks about namesakes that are in neither `join` nor `apart`."""
        staying = [
            entry for child in self.erased_elsewhere if child not in erase for entry in child.ids
        ]
        with Store(self._pool) as pool:
            _keep_erased_out(store, pool)  # again, for what has changed since the preview
        with store.attached(self._pool), store.writing():
            take_in(store)
            erasing.overrule(store, {entry: self._erasures[entry] for entry in staying})
            for same in join:
                children.join_namesakes(store, same)
            for same in apart:
                children.keep_apart(store, [child.id for child in same])
            erasing.erase(store, [entry for child in erase for entry in child.ids])
            for setting, value in self.teachers_settings.items() if take_settings else ():
                setting.write(store, value)
            if self._digests:
                MERGED.write(store, sorted({*MERGED.read(store), *self._digests}))


def _keep_erased_out(store: Store, pool: Store) -> None:
    """A plain file neither erases a child who is here nor brings an erased one back."""
    known, erased = children.entries(store).keys(), children.erased(store).keys()
    out = {*erased, *erasing.gone_anywhere(pool)} - known
    for child in children.joined_up(children.entries(pool)):
        if out.intersection(child.ids):
            out |= set(child.ids) - known
    with pool.writing():
        erasing.remove(pool, out)
        pool.run(f"DELETE FROM details WHERE field = 'erased' AND child IN {among(known | erased)}")
        # Another computer of the class may hold the child, and must give them their 14 days.
        pool.run(f"UPDATE details SET value = {erasing.WHEN} WHERE {erasing.IS_GONE}")
