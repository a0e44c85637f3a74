"""Merging one store into another: a union, by each table's rule in `merge_rules`."""

import shutil
from contextlib import ExitStack
from pathlib import Path

from mathdice.files import explained
from mathdice.i18n import _, ngettext
from mathdice.storage import entries, removals
from mathdice.storage.merge_rules import STAYS_BEHIND, TABLES
from mathdice.storage.store import Damaged, Store

LARGEST_FILE = 2_000_000_000  # bytes; a class plays about 20 MB in a year


def travelling(store: Store, table: str) -> list[str]:
    return [column for column in store.columns(table) if column not in STAYS_BEHIND]


def take_table(store: Store, name: str, which: str = "true") -> int:
    """From the attached file. Returns how many rows that added or changed."""
    columns = ", ".join(travelling(store, name))
    store.run(
        f"INSERT INTO main.{name} ({columns}) SELECT {columns} FROM other.{name} AS theirs"
        f" WHERE {which} ON CONFLICT {TABLES[name].merge}"
    )
    return int(store.value("SELECT changes()"))


def take_in(store: Store, trusted: bool = False) -> int:
    """All of the attached file, which is trusted if it is the class's own. Counts new answers."""
    living, emptied, answers = entries.living(store), set(removals.emptied_seats(store)), 0
    for name, rules in TABLES.items():
        if name == "tries":
            removals.keep_despite_format_1(store, living)
            emptied.intersection_update(removals.emptied_seats(store))
            answers = take_table(store, name, removals.not_removed(store, emptied))
        elif rules.merge and (trusted or not rules.class_only):
            take_table(store, name)
    removals.apply_removals(store)
    return answers


def absorb(store: Store, other: Path, trusted: bool = False) -> None:
    with store.attached(other), store.writing():
        take_in(store, trusted)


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


def tries_beyond(store: Store, which: str = "true") -> int:
    """How many of its tries the attached file lacks."""
    return int(
        store.value(
            "SELECT count(*) FROM main.tries AS theirs WHERE NOT EXISTS (SELECT 1"
            " FROM other.tries WHERE (seat, step, id) = (theirs.seat, theirs.step, theirs.id))"
            f" AND {which}"
        )
    )


def holds_more(file: Path, store: Store) -> bool:
    """Whether the file has a child or an answer that the store lacks, erased or not."""
    with Store(file) as theirs:
        theirs.check()
        if entries.read(theirs).keys() - entries.read(store).keys():
            return True
        with theirs.attached(store.path):
            return tries_beyond(theirs) > 0


def news_text(people: int, answers: int) -> str:
    return _(
        "{children}, {answers}.",
        children=ngettext("{count} new child", "{count} new children", people),
        answers=ngettext("{count} new answer", "{count} new answers", answers),
    )
