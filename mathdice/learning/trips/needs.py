"""The sums that a child needs in one turn of a trip, in order."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mathdice.engine.sums import ADD, Sum
from mathdice.learning.islands import BY_SEA, DEEP_ROUTE, ISLANDS, OF_FACTS, ROUTE, SEAS, island_of
from mathdice.learning.recall import Known, by_turns
from mathdice.learning.trips.kinds import SHORT, Trip
from mathdice.learning.voyage import Voyage

Need = Sum | str  # a sum, or any sum of an island


class Needs(NamedTuple):
    islands: tuple[str, ...]  # that a sum may come from
    most: int  # how far from zero it may go
    own_steps: frozenset[int]  # of the turn's four, those for the island's own sums
    in_order: list[Need]
    gently: bool = False  # with small numbers


@cache
def _up_to(key: str) -> tuple[str, ...]:
    if key in ROUTE:
        return ROUTE[: ROUTE.index(key) + 1]
    deep = (*DEEP_ROUTE[: DEEP_ROUTE.index(key) + 1], *filter(None, [ISLANDS[key].leans_on]))
    return (*(island.key for island in BY_SEA["to-10"]), *deep)


def _wholes(voyage: Voyage, islands: Sequence[str], today: int, gently: bool) -> list[str]:
    """The islands beyond 20, which come due as wholes. Near ones come round more often."""

    def wait(key: str) -> float:
        log = voyage.logs[key]
        # A trip that is hard already is no place for more that is in doubt.
        pressing = not log.doubted if gently else log.doubted or not log.done or log.due(today)
        return log.met_at - voyage.sums - 8 * islands.index(key) - 40 * pressing

    return sorted((key for key in islands if key not in OF_FACTS), key=wait)


def _own_steps(
    trip: Trip, done: Sequence[Sum], turns: int, rounds: int, gently: bool
) -> frozenset[int]:
    """Two in each turn after the first, and a third in two of them, or in one if it is hard."""
    assert trip.island
    if rounds <= SHORT and not gently:
        return frozenset(range(1, 5))  # enough for one short trip to show that it is easy
    if sum(map(trip.is_aim, done)) < 2 * (turns - 1) + (turns > 2):
        return frozenset(range(1, 5))  # catch up, since some totals lead to none
    third = () if turns % 2 == 0 or (gently and turns > 1) else (2 + turns // 2 % 2,)
    return frozenset((*trip.island.own_steps, *third))


def needs(
    trip: Trip, voyage: Voyage, done: Sequence[Sum], turns: int, rounds: int, day: str
) -> Needs:
    """`done` holds the trip's sums in the `turns` that are over, of its `rounds`."""
    today, island = voyage.day_number(day), trip.island
    islands = _up_to(island.key) if island else tuple(voyage.fact_islands)
    log = voyage.logs[island.key if island else islands[-1]]
    of_facts = tuple(key for key in islands if key in OF_FACTS)
    # A turn that opens by taking away goes straight below zero, so it can give no facts.
    review = not island or (not turns and rounds > 1 and island.opens_by == ADD)
    most = SEAS[island.sea].most if island else 20
    if review:
        seen = [key for key in of_facts if key != trip.course or log.ready_for_review]
        due, rest = voyage.recall.in_order(seen or of_facts, voyage.doubted, today)
        gaps = tuple(key for key in islands if ISLANDS[key].missing and trip.cup)
        just_missed = [fact for fact in voyage.missed[::-1] if fact in due][:1]
        shown = [trip.example] if trip.example and not island and trip.example not in done else []
        first: list[Need] = [*by_turns([*shown, *just_missed, *due, *rest])]
        return Needs((*(seen or of_facts), *gaps), min(most, 20), frozenset(), first)
    assert island
    due, rest = voyage.recall.in_order(of_facts, voyage.doubted, today)
    own = [fact for fact in (*due, *rest) if trip.is_aim(fact)]
    others = [fact for fact in (*due, *rest) if not trip.is_aim(fact)]
    not_met = [fact for fact in own if voyage.recall.known(fact) == Known.NOT_MET]
    facts = by_turns([*not_met, *own], others)
    missed = [] if log.hard else [f for f in voyage.missed[::-1] if island_of(f) not in OF_FACTS]
    in_order: list[Need] = [*missed, *_wholes(voyage, islands, today, log.hard), *facts]
    steps = _own_steps(trip, done, turns, rounds, log.hard)
    return Needs(islands, most, steps, in_order, log.hard or log.right < 5)
