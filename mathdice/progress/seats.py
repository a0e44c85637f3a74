"""When and where a game was played."""

from datetime import datetime

from mathdice.progress.store import Store


def when_and_where(store: Store, seat: int) -> tuple[datetime, int]:
    """The local time by that computer's clock, and the computer."""
    ((time, computer),) = store.run(
        "SELECT time, computer FROM seats JOIN matches ON matches.id = match WHERE seats.id = ?",
        seat,
    )
    return datetime.fromtimestamp(max(time, 0)), computer
