"""Who has had a turn, found without reading any tries."""

from datetime import date, datetime, time

from mathdice.progress.order import DAY
from mathdice.progress.store import Store


def played_on(store: Store, day: date) -> set[int]:
    """The entries that had a turn. A stamp is not before its game's time, so few rows are read."""
    rows = store.run(
        "SELECT child FROM matches CROSS JOIN seats ON matches.id = match"
        " WHERE stamp >= ? AND day = ? AND left_out = 0",
        *((datetime.combine(day, time()) - datetime(1970, 1, 1)).days * DAY - DAY, day.isoformat()),
    )
    return {child for (child,) in rows}
