"""Work that a teacher has set. A plan may hold children's ids, but never their names."""

import json
from typing import Any

from mathdice.progress.store import Store


def plans(store: Store) -> dict[int, dict[str, Any]]:
    return {work: json.loads(plan) for work, plan in store.run("SELECT id, plan FROM set_work")}


def put(store: Store, work: int, plan: dict[str, Any]) -> None:
    """No plan is ever deleted, since a sync would bring it back: put one that asks for nothing."""
    store.run(
        "INSERT OR REPLACE INTO set_work SELECT ?1, ?2, 1 + ifnull(max(edits), 0), ?3"
        " FROM set_work WHERE id = ?1",
        *(work, json.dumps(plan), store.computer),
    )
