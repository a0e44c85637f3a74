"""Bringing in other computers' files: a union, previewed first and then made in one transaction."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import gettempdir
from typing import Any, NamedTuple

from mathdice.errors import Problem
from mathdice.files import explained
from mathdice.i18n import _, ngettext
from mathdice.names import name_key
from mathdice.progress import children, erasing
from mathdice.progress.children import Child
from mathdice.progress.settings import PIN, SYNCED, TEACHERS, Setting
from mathdice.progress.store import SUFFIX, Damaged, Store, among
from mathdice.progress.tables import STAYS_BEHIND, TABLES
from mathdice.scratch import scratch_folder

LARGEST_FILE = 2_000_000_000  # bytes; a class plays about 20 MB in a year


def _take_in(store: Store, with_play: bool = True) -> None:
    """From the attached file."""
    for name, rules in TABLES.items():
        if rules.merge and (with_play or not rules.about_play):
            columns = ", ".join(each for each in store.columns(name) if each not in STAYS_BEHIND)
            store.run(
                f"INSERT INTO main.{name} ({columns}) SELECT {columns} FROM other.{name}"
                f" WHERE true ON CONFLICT {rules.merge}"
            )


def absorb(store: Store, other: Path, with_play: bool = True) -> None:
    with store.attached(other), store.writing():
        _take_in(store, with_play)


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


class Erasure(NamedTuple):
    """Another computer's erasure, which would delete something here."""

    ids: tuple[int, ...]
    name: str  # "" for a child who was never on this computer
    seats: list[Any]  # the rows of games that were moved to that child there
    owners: list[str]  # whose those games are here

    def __str__(self) -> str:
        names = {"name": self.name, "names": ", ".join(dict.fromkeys(self.owners))}
        if not self.seats:
            return _("{name} was erased on another computer.", **names)
        if self.name:
            return ngettext(
                "{name} was erased on another computer, with {count} game that {names} has here.",
                "{name} was erased on another computer, with {count} games that {names} has here.",
                len(self.seats),
                **names,
            )
        return ngettext(
            "{count} game that {names} has here was moved and erased on another computer.",
            "{count} games that {names} has here were moved and erased on another computer.",
            len(self.seats),
            **names,
        )


def _ids(store: Store, sql: str) -> set[int]:
    return {row[0] for row in store.run(sql)}


class Merge:
    """The files, copied and pooled in a scratch folder, so that a stick may be pulled at any time.

    Nothing in the store changes before `apply`.
    """

    def __init__(self, store: Store, files: Sequence[Path], skip_bad: bool = False) -> None:
        self._scratch = ExitStack()
        with explained(Path(gettempdir())):
            self._pool = self._scratch.enter_context(scratch_folder()) / "pool"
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
            self.read = set(files) - self.skipped.keys()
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
        with open_copy(file, copy) as other:
            if PIN not in self.teachers_settings:
                theirs = {s: s.read(other) for s in TEACHERS if other.setting(s.key) is not None}
                self.teachers_settings = theirs or self.teachers_settings
        if self._pool.exists():
            with Store(self._pool) as pool:
                absorb(pool, copy)
        else:
            copy.rename(self._pool)

    def _look(self, store: Store, pool: Store) -> None:
        if SYNCED.read(store) or PIN.read(store):
            self.teachers_settings = {}
        known = set(children.entries(store))
        here = store.path
        if not here.is_file():  # no data folder yet, and a merge that stops must not make one
            here = self._pool.with_name("empty")
            store.copy_to(here)
        absorb(pool, here, with_play=False)
        erased = _ids(pool, "SELECT id FROM erased")
        gone = [child for child in children.everyone(pool) if erased.intersection(child.ids)]
        erased.update(entry for child in gone for entry in child.ids)
        # What is erased and unknown here stays out. What is known here waits for a grown-up.
        at_stake = [child for child in gone if known.intersection(child.ids)]
        waiting = {entry for child in at_stake for entry in child.ids}
        self._erased = erased - waiting
        with pool.attached(here), pool.writing():
            self.erased_elsewhere = _hold_back_moves(store, pool, at_stake, erased)
            erasing.remove(pool, self._erased)
            pool.run("DELETE FROM erased")
            self.new_answers = _tries_beyond(pool)
        people = children.everyone(pool)
        self.new_children = [child for child in people if not known.intersection(child.ids)]
        self.same_names = _same_names(pool, [each for each in people if each.id not in waiting])

    def summary(self) -> str:
        # Namesakes are asked about on their own, so each lot counts once, and only if all are new.
        lots = {child: same for same in self.same_names for child in same}
        new = set(self.new_children)
        people = len(
            {lots.get(child, [child])[0] for child in new if new.issuperset(lots.get(child, ()))}
        )
        answers = self.new_answers
        parts = (
            ngettext("{count} new child", "{count} new children", people),
            ngettext("{count} new answer", "{count} new answers", answers),
        )
        return ", ".join(parts) + "."

    def apply(
        self,
        store: Store,
        join: Sequence[Sequence[Child]] = (),
        erase: Sequence[Erasure] = (),
        take_settings: bool = False,
    ) -> list[Path]:
        """Those in `same_names` but not in `join` are remembered as different children.

        Returns damaged backups that erased children could not be taken out of.
        """
        to_erase = [entry for erasure in erase for entry in erasure.ids]
        moved = [seat for erasure in erase for seat in erasure.seats]
        with Store(self._pool) as pool:
            # Another window may have erased a child since the preview.
            erasing.remove(pool, _ids(store, "SELECT id FROM erased"))
        damaged = []
        if to_erase:
            damaged = erasing.erase_in_backups(store, to_erase, [seat[0] for seat in moved])
        with store.attached(self._pool), store.writing():
            _take_in(store)
            store.run_many("INSERT OR REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", moved)
            erasing.erase_in(store, list(self._erased))  # no child or game here is among these
            for same in self.same_names:
                if same in join:
                    children.join_namesakes(store, same)
                else:
                    children.keep_apart(store, [child.id for child in same])
            erasing.erase_in(store, to_erase)
            for setting, value in self.teachers_settings.items() if take_settings else ():
                setting.write(store, value)
        return damaged


def _hold_back_moves(
    store: Store, pool: Store, at_stake: list[Child], erased: set[int]
) -> list[Erasure]:
    """A game of ours that was moved to an erased child stays where it is until that is confirmed.

    The pool has our own file attached.
    """
    erasures = [Erasure(child.ids, child.name, [], []) for child in at_stake]
    names = {entry: child.name for child in children.everyone(store) for entry in child.ids}
    for owner, moved_to, *seat in pool.run(
        "SELECT ours.child, theirs.child, theirs.* FROM main.seats AS theirs"
        f" JOIN other.seats AS ours USING (id) WHERE theirs.child IN {among(erased)}"
        " AND ours.child != theirs.child"
        " AND EXISTS (SELECT 1 FROM other.tries WHERE seat = ours.id)"
    ):
        erasure = next((each for each in erasures if moved_to in each.ids), None)
        if erasure is None:
            erasures.append(erasure := Erasure((moved_to,), "", [], []))
        if owner not in erasure.ids:
            erasure.seats.append(seat)
            erasure.owners.append(names.get(owner, "?"))
            pool.run("INSERT OR REPLACE INTO seats SELECT * FROM other.seats WHERE id = ?", seat[0])
    return erasures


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
    SYNCED.write(store, True)
