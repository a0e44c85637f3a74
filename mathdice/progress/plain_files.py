"""Merging unencrypted files, such as backups: previewed, then applied in one transaction."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import gettempdir
from typing import Any

from mathdice.errors import Problem
from mathdice.files import explained, patiently
from mathdice.i18n import _
from mathdice.progress import children, erasing, namesakes
from mathdice.progress.children import Child
from mathdice.scratch import scratch_folder
from mathdice.storage import entries, removals
from mathdice.storage.merge_rules import TABLES, Erasure
from mathdice.storage.merging import absorb, news_text, open_copy, take_in, take_table, tries_beyond
from mathdice.storage.settings import BELONGS_TO, MEMBERSHIP, PIN, TEACHERS, Setting
from mathdice.storage.store import Damaged, Store, among
from mathdice.storage.sync import membership, old_sticks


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
        self._classes: set[tuple[str | None, int]] = set()  # that the files come from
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
        before = old_sticks.digest(file) if old_sticks.is_old_file(file) else None
        with open_copy(file, copy) as other:
            self._classes.add(membership.class_of(other))
            if PIN not in self.teachers_settings:
                theirs = {s: s.read(other) for s in TEACHERS if s.read(other) != s.default}
                self.teachers_settings = theirs or self.teachers_settings
        if self._pool.exists():
            with Store(self._pool) as pool:
                absorb(pool, copy)
        else:
            patiently(copy.rename, self._pool)
        if before:
            self._digests.append(before)

    def _look(self, store: Store, pool: Store) -> None:
        if MEMBERSHIP.read(store) or PIN.read(store):
            self.teachers_settings = {}
        known = set(entries.read(store))
        here = store.path
        if not here.is_file():  # no data folder yet, and a merge that stops must not make one
            here = self._pool.with_name("empty")
            store.copy_to(here)
        with pool.attached(here), pool.writing():
            for name, rules in TABLES.items():
                if rules.merge and not (rules.about_play or rules.class_only):
                    take_table(pool, name)
            erased = removals.erased_on(pool).keys() - removals.erased_on(store).keys()
            living = entries.living(store)
            self.erased_elsewhere = [  # erasing them here too is left to a grown-up
                child
                for child in children.joined_up(entries.read(pool))
                if erased.intersection(child.ids) and living.intersection(child.ids)
            ]
            _drop_erasing(store, pool)
            for name in ("erasures", "removed"):
                take_table(pool, name)
            wanted = removals.not_removed(pool, removals.emptied_seats(store))
            self.new_answers = tries_beyond(pool, wanted)
        people = [child for child in children.everyone(pool) if child not in self.erased_elsewhere]
        self.new_children = [child for child in people if not known.intersection(child.ids)]
        self.same_names = namesakes.undecided(pool, people)

    def summary(self) -> str:
        # Namesakes are asked about on their own, so each set counts once, and only if all are new.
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
        with Store(self._pool) as pool, pool.writing():
            _drop_erasing(store, pool)  # again, for what has changed since the preview
        with store.attached(self._pool), store.writing():
            restored = self._classes - {(None, 0)}
            if restored and membership.never_had_one(store) and not entries.ever_added(store):
                membership.inherit(store, *min(restored, key=lambda each: (not each[0], each[1])))
            take_in(store)
            for same in join:
                children.join_namesakes(store, same)
            for same in apart:
                children.keep_apart(store, [child.id for child in same])
            erasing.erase(store, [entry for child in erase for entry in child.ids])
            for setting, value in self.teachers_settings.items() if take_settings else ():
                setting.write(store, value)
            if self._digests:
                merged = old_sticks.MERGED
                merged.write(store, sorted({*merged.read(store), *self._digests}))


def _drop_erasing(store: Store, pool: Store) -> None:
    """Change the pool so that it hides, removes and brings back nobody whom the store knows."""
    living, hidden = entries.living(store), entries.erased(store)
    removals.forget(pool, living | hidden)
    here = among(seat for (seat,) in store.run("SELECT id FROM seats"))
    pool.run(f"DELETE FROM main.removed WHERE seat IN {here}")
    if BELONGS_TO.read(store):  # its other computers may hold children that this one lacks
        pool.run("DELETE FROM main.removed")
        pool.run("UPDATE main.erasures SET kind = ?", Erasure.HIDDEN)
    for child in children.joined_up(entries.read(pool)):
        if hidden.intersection(child.ids) and living.intersection(child.ids):
            # The link may be a join, or the name of a removed entry that both were joined to.
            pool.run(
                f"DELETE FROM main.details WHERE child IN {among(child.ids)}"
                f" AND (field = 'joined_to' OR child IN {among(hidden)})"
            )
        elif hidden.intersection(child.ids):
            erasing.erase(pool, set(child.ids) - hidden)
