"""Where each thing stands on a child's island."""

from collections.abc import Mapping
from typing import NamedTuple

from mathdice.progress.children import Child
from mathdice.storage.store import Store, among


class Place(NamedTuple):
    part: int  # of the island, each a screenful
    x: int  # of the middle of the thing's foot, in units
    y: int
    by_hand: bool = False  # the child put it there


def places_of(store: Store, child: Child) -> dict[str, Place]:
    """By each thing's mark. Between joined entries, the place that a merge would keep holds."""
    rows = store.run(
        f"SELECT mark, part, x, y, by_hand FROM places WHERE child IN {among(child.ids)}"
        " AND typeof(part) || typeof(x) || typeof(y) = 'integerintegerinteger'"
        " ORDER BY by_hand, edits, editor"
    )
    return {mark: Place(part, x, y, bool(by_hand)) for mark, part, x, y, by_hand in rows}


def put(store: Store, child: Child, places: Mapping[str, Place]) -> None:
    with store.writing():
        store.run_many(
            "INSERT OR REPLACE INTO places SELECT ?1, ?2, ?3, ?4, ?5, ?6,"
            " 1 + ifnull(max(edits), 0), ?7"
            f" FROM places WHERE child IN {among(child.ids)} AND mark = ?2",
            [(child.id, mark, *place, store.computer) for mark, place in places.items()],
        )
