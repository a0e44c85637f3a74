"""A child's voyage as it stood at the end of a past period, found by sailing their games again."""

import time
from datetime import date

from mathdice.learning.voyage import Voyage, read_move
from mathdice.progress import history
from mathdice.progress.children import Child
from mathdice.progress.summary import Days, Summary
from mathdice.storage.order import IN_ORDER
from mathdice.storage.store import Store, among

# Each child's latest, under a hash of what it follows from. A class's year takes seconds to sail.
_kept: dict[int, tuple[int, Summary]] = {}


def _sail(
    store: Store, child: Child, then: Summary, games: list[tuple[int, int]], since: Days
) -> None:
    first, last = since
    island, moved = read_move(child.moved_to) or ("", 0)
    for seat, stamp in [*games, (None, moved)]:  # the move may be after every game
        if island and stamp >= moved:
            if (day := date.fromtimestamp(min(moved, time.time())).isoformat()) >= first:
                return
            then.move(island, day)
            island = ""
        if seat is not None:
            game = history.game_at(store, seat)
            if game.firsts and first <= game.firsts[0][0].day <= last:
                return
            then.add_game(game)


def summary_before(store: Store, child: Child, now: Summary, since: Days) -> Summary:
    """Its voyage and misses, at the same moment as `Summary.position_before` takes."""
    first, last = since
    if not any(first <= day <= last for day in now.began):
        return now
    games = store.run(
        "SELECT seats.id, stamp FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} AND left_out = 0 {IN_ORDER}"
    )
    basis = hash((child, since, now.voyage.sums, *games))
    if not (kept := _kept.get(child.id)) or kept[0] != basis:
        then = Summary(Voyage.begin(child.first_island, now.voyage.recall.quick_seconds))
        _sail(store, child, then, games, since)
        kept = _kept[child.id] = basis, Summary(then.voyage, misses_by_island=then.misses_by_island)
    return kept[1]
