"""Entries: the rows of `details` that were made for one child on one computer.

A child has several entries once a grown-up has joined them.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from mathdice.i18n import _
from mathdice.storage.store import Store, among

Entries = dict[int, dict[str, tuple[int, Any]]]  # each field's edit count and value


def read(store: Store) -> Entries:
    """The stored details of every entry, joined or not. One removed for good has no name."""
    found: Entries = defaultdict(dict)
    for child, field, edits, value in store.run("SELECT child, field, edits, value FROM details"):
        if field == "name" and not (isinstance(value, str) and value.strip()):
            value = "?"  # whatever a newer version stored, every page needs some text to show
        found[child][field] = (edits, value)
    return {entry: details for entry, details in found.items() if "name" in details}


def ever_added(store: Store) -> bool:
    return bool(store.run("SELECT 1 FROM details UNION ALL SELECT 1 FROM erasures LIMIT 1"))


def detail(found: Entries, entry: int, field: str) -> Any:
    return found[entry].get(field, (0, 0))[1]


def head(found: Entries, entry: int) -> int:
    """The entry that stands for this one. Joins made on two computers can form a ring."""
    chain = [entry]
    while (entry := detail(found, entry, "joined_to")) in found:
        if entry in chain:
            return min(chain[chain.index(entry) :])
        chain.append(entry)
    return chain[-1]


def joined(found: Entries) -> dict[int, list[int]]:
    """Each child's entries, by the one that stands for them."""
    children = defaultdict(list)
    for entry in sorted(found):
        children[head(found, entry)].append(entry)
    return children


def details_of(found: Entries, first: int, ids: list[int]) -> dict[str, Any]:
    """Of joined entries' details the most edited holds, whichever entry it was made on."""
    best: dict[str, tuple[int, Any]] = {}
    for entry in (first, *ids):
        for field, (edits, value) in found[entry].items():
            if edits > best.get(field, (0,))[0]:
                best[field] = (edits, value)
    return {field: value for field, (_edits, value) in best.items()}


def names(found: Entries) -> dict[tuple[int, ...], str]:
    """Each child's, by their entries."""
    return {(*ids,): details_of(found, first, ids)["name"] for first, ids in joined(found).items()}


def erased(store: Store, found: Entries | None = None) -> set[int]:
    """The hidden entries. One that is joined to an entry that nobody erased is not hidden."""
    marked = {entry for (entry,) in store.run("SELECT child FROM main.erasures WHERE NOT undone")}
    if not marked:
        return marked
    found = found or read(store)
    in_sight = {head(found, entry) for entry in found.keys() - marked}
    return {entry for entry in marked if entry not in found or head(found, entry) not in in_sight}


def name_the_nameless(store: Store, among_these: Iterable[int]) -> None:
    """An answer must belong to a child who can be listed. A merge replaces these stand-ins."""
    nameless = among(set(among_these) - read(store).keys())
    played = store.run(
        f"SELECT DISTINCT child FROM main.seats WHERE child IN {nameless}"
        " AND EXISTS (SELECT 1 FROM main.tries WHERE seat = seats.id) ORDER BY child"
    )
    store.run_many(
        "INSERT INTO main.details VALUES (?, 'name', ?, 1, 0)",
        [(entry, _("Name lost {number}", number=at)) for at, (entry,) in enumerate(played, 1)],
    )


def living(store: Store) -> set[int]:
    return read(store).keys() - erased(store)
