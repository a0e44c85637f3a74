"""Where a child's next trip goes. docs/voyage.md has the rules."""

from mathdice.learning.island_log import ENOUGH
from mathdice.learning.islands import DEEP_ROUTE, OF_FACTS, ROUTE, SEAS
from mathdice.learning.voyage import FAIR_WIND, MOST_IN_A_ROW, TREASURE, Voyage

BETWEEN_WINDS = 3  # trips
BETWEEN_TREASURES, AFTER_THE_END = 8, 2  # trips
FEWEST_DUE = 6  # facts, for a Fair wind
HARDEST = ROUTE[-6:]


def _to_return_to(voyage: Voyage, today: int) -> str | None:
    """An island behind the boat: one that has become hard, is not done, or has come due."""
    logs, passed = voyage.logs, ROUTE[: voyage.at + 1][::-1]
    nearly_done = sorted(voyage.not_done, key=lambda key: -logs[key].recent.right)
    wanted = (
        *(key for key in passed if logs[key].hard),
        # One that has just been secure needs another day, not more sums.
        *(key for key in nearly_done if not (logs[key].secure and logs[key].seen == today)),
        *(key for key in passed if key not in OF_FACTS and logs[key].done and logs[key].due(today)),
    )
    return next((key for key in wanted if key not in (voyage.next, *voyage.trips[-1:])), None)


def _finding_level(voyage: Voyage) -> bool:
    """The boat has just skipped, gone back or been moved, and review can wait."""
    if voyage.stride and voyage.next == ROUTE[voyage.at]:
        return voyage.stay.sums < 2 * ENOUGH
    return not voyage.stay.sums and bool(voyage.visiting or voyage.sent_to)


def course(voyage: Voyage, day: str, deep: bool = False) -> str:
    """An island, FAIR_WIND or TREASURE."""

    def longest_unmet(islands: tuple[str, ...]) -> str:
        return min(islands, key=lambda key: voyage.logs[key].met_at)

    today, ahead = voyage.day_number(day), voyage.next_deep if deep else voyage.next
    if voyage.trips == [ahead] * MOST_IN_A_ROW:
        return FAIR_WIND
    if deep:
        return ahead or longest_unmet(DEEP_ROUTE)
    if ahead and _finding_level(voyage):
        return ahead
    since_wind = [*voyage.trips[::-1], FAIR_WIND].index(FAIR_WIND)
    if since_wind >= BETWEEN_WINDS:
        due, _rest = voyage.recall.in_order(voyage.fact_islands, voyage.doubted, today)
        if len(due) >= FEWEST_DUE:
            return FAIR_WIND
    between = BETWEEN_TREASURES if ahead else AFTER_THE_END
    settled = since_wind and not voyage.visiting and not voyage.sent_to
    if SEAS[voyage.sea].most >= 100 and voyage.since_treasure >= between and settled:
        return TREASURE
    may_return = not ahead or (since_wind == 1 and settled)
    return (_to_return_to(voyage, today) if may_return else None) or ahead or longest_unmet(HARDEST)
