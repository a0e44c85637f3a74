"""What the children's screens show of past games, without reading any tries."""

import json
from collections.abc import Iterator
from datetime import date, datetime, time

from mathdice.engine.match import HouseRules
from mathdice.progress.children import Child
from mathdice.progress.order import DAY
from mathdice.progress.store import Store, among


def played_on(store: Store, day: date) -> set[int]:
    """The entries that had a turn. A stamp is not before its game's time, so few rows are read."""
    rows = store.run(
        "SELECT child FROM matches CROSS JOIN seats ON matches.id = match"
        " WHERE stamp >= ? AND day = ? AND left_out = 0",
        *((datetime.combine(day, time()) - datetime(1970, 1, 1)).days * DAY - DAY, day.isoformat()),
    )
    return {child for (child,) in rows}


def extremes(store: Store, child: Child) -> Iterator[tuple[str, HouseRules, int, int]]:
    """The child's lowest and highest total for each game and its house rules, latest first."""
    total = "json_extract(result, '$[0][' || place || ']')"
    for game, rules, lowest, highest in store.run(
        f"SELECT game, rules, min({total}), max({total})"
        " FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} AND left_out = 0 AND result != ''"
        " GROUP BY game, rules ORDER BY max(stamp) DESC"
    ):
        if lowest is not None:
            yield game, HouseRules(**json.loads(rules)), lowest, highest
