"""Bringing in other computers' files: a union, previewed first and then made in one transaction."""

import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mathdice.errors import Problem
from mathdice.files import explained
from mathdice.i18n import _, ngettext
from mathdice.progress import children, erasing
from mathdice.progress.children import Child
from mathdice.progress.names import name_key
from mathdice.progress.settings import TEACHERS
from mathdice.progress.store import SUFFIX, Damaged, Store

LARGEST_FILE = 2_000_000_000  # bytes; a class plays about 20 MB in a year

# Of two edits the higher count wins, then the higher computer id: never the clock.
_WHO = (
    "INSERT INTO main.details SELECT * FROM other.details WHERE true"
    " ON CONFLICT (child, field) DO UPDATE"
    " SET value = excluded.value, edits = excluded.edits, editor = excluded.editor"
    " WHERE (excluded.edits, excluded.editor, excluded.value) > (edits, editor, value)",
    "INSERT INTO main.seats SELECT * FROM other.seats WHERE true ON CONFLICT (id) DO UPDATE"
    " SET child = excluded.child, left_out = excluded.left_out,"
    " edits = excluded.edits, editor = excluded.editor"
    " WHERE (excluded.edits, excluded.editor, excluded.child, excluded.left_out)"
    " > (edits, editor, child, left_out)",
    "INSERT OR IGNORE INTO main.marks SELECT * FROM other.marks",
    "INSERT OR IGNORE INTO main.erased SELECT * FROM other.erased",
)
_PLAY = (
    # Steps stay behind: only the computer that began a game resumes it.
    "INSERT INTO main.matches"
    " SELECT id, computer, position, time, day, game, rules, players, result, NULL"
    " FROM other.matches WHERE true ON CONFLICT (id) DO UPDATE"
    " SET result = excluded.result, steps = NULL WHERE excluded.result > result",
    "INSERT OR IGNORE INTO main.tries SELECT * FROM other.tries",
)


@contextmanager
def _attached(store: Store, other: Path) -> Iterator[None]:
    store.run("ATTACH ? AS other", str(other))
    try:
        yield
    finally:
        store.run("DETACH other")


def _absorb(store: Store, other: Path, statements: Iterable[str]) -> None:
    with _attached(store, other), store.writing():
        for statement in statements:
            store.run(statement)


def _ids(store: Store, sql: str) -> set[int]:
    return {row[0] for row in store.run(sql)}


class Merge:
    """The files, copied and pooled in a scratch folder, so that a stick may be pulled at any time.

    Nothing in the store changes before `apply`.
    """

    def __init__(self, store: Store, files: Sequence[Path], skip_bad: bool = False) -> None:
        self._scratch = TemporaryDirectory(prefix="mathdice-")
        self._pool = Path(self._scratch.name, "pool")
        self.skipped: dict[Path, Problem] = {}
        self.teachers_settings: dict[str, Any] = {}  # on offer only to a computer new to the class
        try:
            for file in files:
                try:
                    self._add_to_pool(file)
                except Problem as problem:
                    if not skip_bad:
                        raise
                    self.skipped[file] = problem
            self.read = set(files) - self.skipped.keys()
            with Store(self._pool, create=True) as pool:
                self._look(store, pool)
        except BaseException as error:
            self.close()
            if isinstance(error, Damaged) and error.path == self._pool:
                store.check()  # read through the pool, it may be our own store that is damaged
            raise

    def close(self) -> None:
        self._scratch.cleanup()

    def _add_to_pool(self, file: Path) -> None:
        copy = self._pool.with_name("copy")
        with explained(file):
            if file.stat().st_size > LARGEST_FILE or not file.is_file():
                raise Damaged(file)
            shutil.copyfile(file, copy)
        with Store(copy, shown_as=file) as other:
            other.check()
            if "pin" not in self.teachers_settings:
                theirs = {key: other.setting(key) for key in TEACHERS}
                theirs = {key: value for key, value in theirs.items() if value is not None}
                self.teachers_settings = theirs or self.teachers_settings
        if self._pool.exists():
            with Store(self._pool) as pool:
                _absorb(pool, copy, _WHO + _PLAY)
        else:
            copy.rename(self._pool)

    def _look(self, store: Store, pool: Store) -> None:
        if store.setting("synced") or store.setting("pin"):
            self.teachers_settings = {}
        known = set(children.entries(store))
        here = store.path
        if not here.is_file():  # no data folder yet, and a merge that stops must not make one
            here = self._pool.with_name("empty")
            store.copy_to(here)
        _absorb(pool, here, _WHO)
        erased = _ids(pool, "SELECT id FROM erased")
        # What is erased and unknown here stays out. What is known here waits for a grown-up.
        self.erased_elsewhere: list[Child] = []
        for child in children.everyone(pool):
            if erased.intersection(child.ids):
                erased.update(child.ids)
                if known.intersection(child.ids):
                    self.erased_elsewhere.append(child)
        waiting = {entry for child in self.erased_elsewhere for entry in child.ids}
        self._erased = erased - waiting
        with pool.writing():
            erasing.remove(pool, self._erased)
            pool.run("DELETE FROM erased")
        people = children.everyone(pool)
        self.new_children = [child for child in people if not known.intersection(child.ids)]
        self.same_names = _same_names(pool, [each for each in people if each.id not in waiting])
        with _attached(pool, here):
            self.new_answers: int = pool.value(
                "SELECT count(*) FROM main.tries AS theirs WHERE NOT EXISTS (SELECT 1"
                " FROM other.tries WHERE (seat, step, id) = (theirs.seat, theirs.step, theirs.id))"
            )

    def summary(self) -> str:
        # Namesakes are asked about on their own, so each lot counts once, and only if all are new.
        lots = {child: same for same in self.same_names for child in same}
        new = set(self.new_children)
        people = len(
            {lots.get(child, [child])[0] for child in new if new.issuperset(lots.get(child, ()))}
        )
        answers = self.new_answers
        parts = (
            ngettext("{count} new child", "{count} new children", people).format(count=people),
            ngettext("{count} new answer", "{count} new answers", answers).format(count=answers),
        )
        return ", ".join(parts) + "."

    def apply(
        self,
        store: Store,
        join: Sequence[Sequence[Child]] = (),
        erase: Sequence[Child] = (),
        take_settings: bool = False,
    ) -> list[Path]:
        """Those in `same_names` but not in `join` are remembered as different children.

        Returns damaged backups that erased children could not be taken out of.
        """
        to_erase = [entry for child in erase for entry in child.ids]
        with Store(self._pool) as pool:
            # Another window may have erased a child since the preview.
            erasing.remove(pool, _ids(store, "SELECT id FROM erased"))
        damaged = []
        if to_erase:
            damaged = erasing.erase_in_backups(store, to_erase)
        with _attached(store, self._pool), store.writing():
            for statement in _WHO + _PLAY:
                store.run(statement)
            # No child here is among these, though a game may have been moved to one of them.
            erasing.erase_in(store, list(self._erased))
            for same in self.same_names:
                if same in join:
                    children.join_namesakes(store, same)
                else:
                    children.keep_apart(store, [child.id for child in same])
            erasing.erase_in(store, to_erase)
            for key, value in self.teachers_settings.items() if take_settings else ():
                store.set(key, value)
        return damaged


def _same_names(pool: Store, people: list[Child]) -> list[list[Child]]:
    by_name = defaultdict(list)
    for child in people:
        if not child.archived:
            by_name[name_key(child.name), child.simulated].append(child)

    def undecided(one: Child, other: Child) -> bool:
        return children.marks(pool, one).isdisjoint(f"not:{entry}" for entry in other.ids)

    def proposals(same: list[Child]) -> list[list[Child]]:
        """Never two children who are known to be different."""
        lots: list[list[Child]] = []
        for child in same:
            fitting = [lot for lot in lots if all(undecided(child, each) for each in lot)]
            if fitting:
                fitting[0].append(child)
            else:
                lots.append([child])
        return [lot for lot in lots if len(lot) > 1]

    found = []
    for same in by_name.values():
        by_group = defaultdict(list)
        for child in same:
            by_group[name_key(child.group)].append(child)
        # Those in one group come first; whether groups share a child is asked the next time.
        within = [lot for group in by_group.values() for lot in proposals(group)]
        found += within if within and len(by_group.keys() - {""}) > 1 else proposals(same)
    return found


def own_file(store: Store, folder: Path) -> Path:
    return folder / f"{store.computer:016x}{SUFFIX}"


def look_at_stick(store: Store, folder: Path) -> Merge:
    """Our own file is read too: a cloned computer may have written it, and we are about to."""
    own = own_file(store, folder)
    store.refuse_as_target(own, backup=True)
    with explained(folder):
        files = [
            file
            for file in sorted(folder.iterdir())
            if file.suffix.lower() == SUFFIX and not file.name.startswith(".")
        ]
    merge = Merge(store, files, skip_bad=True)
    problem = merge.skipped.pop(own, None)
    if problem and not isinstance(problem, Damaged):
        merge.close()
        raise problem
    return merge


def write_to_stick(store: Store, folder: Path) -> None:
    try:
        store.copy_to(own_file(store, folder))
    except Damaged:
        raise
    except Problem as problem:
        words = _("This computer has the others' answers, but its own are not on the stick yet.")
        raise Problem(f"{words} {problem}") from problem
    with suppress(OSError):  # whoever may write to a shared folder must be able to read this
        own = own_file(store, folder)
        own.chmod(own.stat().st_mode | (folder.stat().st_mode & 0o022) << 1)
    store.set("synced", True)
