"""The sums on a worksheet."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import product
from random import Random

from mathdice.engine.sums import ADD, SUBTRACT, Asked, Sum
from mathdice.learning.islands import DEEP, ISLANDS, ROUTE, SEAS, island_of
from mathdice.learning.voyage import Voyage

SUMS = 24
MOST_MISSED, MISSING_NUMBERS = 8, 4
MOST_TO_LIST = 100  # a bigger sea has too many sums, so some are drawn


@cache
def _by_island(sea: str, asked: Asked) -> dict[str, list[Sum]]:
    most = SEAS[sea].most
    starts, amounts = range(-most if sea == DEEP else 1, most + 1), range(1, most + 1)
    if most <= MOST_TO_LIST:
        pairs = list(product(starts, amounts))
    else:
        chance = Random(0)
        pairs = [(chance.choice(starts), chance.choice(amounts)) for _pair in range(20_000)]
    sums = (Sum(a, way, b, asked) for a, b in pairs for way in (ADD, SUBTRACT))
    found = defaultdict(list)
    for fact in sorted({fact for fact in sums if 0 < abs(fact.answer) <= most}):
        found[island_of(fact)].append(fact)
    return found


def _drawn(key: str, chance: Random) -> list[Sum]:
    """Random sums of an island, all different, with adding and taking away by turns."""
    island = ISLANDS[key]
    sums = _by_island(island.sea, island.example.asked)[key]
    ways = [[fact for fact in sums if fact.operation == way] for way in island.operations]
    count = min(SUMS, *map(len, ways))
    turns = zip(*(chance.sample(way, count) for way in ways), strict=True)
    return [fact for turn in turns for fact in turn]


def is_asked(island: str, voyage: Voyage, given_reach: str) -> bool:
    """Whether the island's sums come up in the child's games or trips."""
    sailed = island == voyage.next or island in ROUTE[: voyage.furthest + 1]
    return sailed or voyage.reach(given_reach).covers(ISLANDS[island].example)


def worksheet(island: str, chance: Random, missed: Sequence[Sum] = ()) -> list[Sum]:
    """Always a full page. Past the first island of missing numbers, it ends with a few."""
    most = SEAS[ISLANDS[island].sea].most
    again = [fact for fact in missed if island_of(fact) == island and fact.size <= most]
    own = list(dict.fromkeys([*again[:MOST_MISSED], *_drawn(island, chance)]))
    behind = ROUTE[: ROUTE.index(island)] if island in ROUTE and not ISLANDS[island].missing else ()
    gaps = [key for key in behind if ISLANDS[key].missing]
    last = _drawn(gaps[-1], chance)[:MISSING_NUMBERS] if gaps else []
    sums: list[Sum] = []
    own = own[: SUMS - len(last)]
    while len(sums) < SUMS:  # a small island's sums come round again, in a new order
        chance.shuffle(own)
        sums += own[::-1] if sums[-1:] == own[:1] else own
    return [*sums[: SUMS - len(last)], *last]
