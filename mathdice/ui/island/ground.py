"""The lie of the land, and finding a new thing a good place on it.

The island is in parts, each 1024 by 600 units, with bridges between them.
"""

from collections import defaultdict
from collections.abc import Mapping
from math import cos, pi, sin
from random import Random

from mathdice.learning.prizes.things import BEACH, LAND, SKY, Home, Thing
from mathdice.progress.places import Place

MIDDLE, HORIZON = 512, 246
LEFT, RIGHT, TOP, BOTTOM = 66, 958, 70, 524  # things stay clear of the buttons
SAND, GRASS = (350, 474, 116), (338, 430, 92)  # each one's middle y, half width and half height
PERSON, ANIMAL = 68, 92  # widths
ANIMALS_PLACE = MIDDLE, 388
MOST_IN_A_PART = 32
# Between two things' middles, as a share of their widths together: a roomy place is tried first.
ROOMY, CLOSE = 0.52, 0.38
GAPS = (ROOMY,) * 20 + (CLOSE,) * 80

Standing = tuple[int, int, float]  # a place's x and y, and the width of what is there


def width(thing: Thing) -> float:
    return PERSON * thing.size


def growth(part: int, things: int) -> float:
    """How much of its full width a part has. The first widens with each of the first things."""
    return 1 if part else min(0.66 + things / 40, 1)


def shore(ring: tuple[int, int, int], angle: float, reach: float, grown: float) -> tuple[int, int]:
    """A point of SAND or GRASS, from its middle at a `reach` of 0 to its edge at 1."""
    middle, across, down = ring
    bays = 1 + 0.035 * sin(3 * angle + 1) + 0.025 * sin(5 * angle)
    full = (abs(cos(angle)) ** 2.6 + abs(sin(angle)) ** 2.6) ** (-1 / 2.6)  # squarer than an oval
    reach *= full * bays
    x, y = across * grown * reach * cos(angle), down * reach * sin(angle)
    return round(MIDDLE + x), round(middle + y)


def within_reach(place: Place, thing: Thing) -> Place:
    side = width(thing)
    x = min(max(place.x, LEFT + side / 2), RIGHT - side / 2)
    return place._replace(x=round(x), y=round(min(max(place.y, TOP + side), BOTTOM)))


def _somewhere(home: Home, side: float, grown: float, chance: Random) -> tuple[int, int]:
    if home == LAND:
        return shore(GRASS, chance.uniform(0, 2 * pi), 0.94 * chance.random() ** 0.5, grown)
    if home == BEACH:
        return shore(SAND, chance.uniform(0, pi), 0.9, grown)
    y = chance.uniform(TOP + side, HORIZON - 40) if home == SKY else chance.uniform(504, BOTTOM)
    return chance.randint(LEFT + 40, RIGHT - 40), round(y)


def _clash(one: Standing, others: list[Standing], gap: float = CLOSE) -> bool:
    """A thing may stand a little behind another, as in any picture, but is never hidden by it."""
    x, y, side = one
    return any(
        abs(x - other_x) < (apart := gap * (side + other))
        and abs(y - side / 2 - other_y + other / 2) < 0.8 * apart
        for other_x, other_y, other in others
    )


def new_places(things: Mapping[str, Thing], places: Mapping[str, Place]) -> dict[str, Place]:
    """For the things with no place, and any that two computers chanced to put on one spot."""
    parts: dict[int, list[Standing]] = defaultdict(lambda: [(*ANIMALS_PLACE, ANIMAL)])
    homeless, by_hand = [], []
    for mark in sorted(things):
        place, side = places.get(mark), width(things[mark])
        if place and place.by_hand:
            by_hand.append((place, side))
        elif place and not _clash((place.x, place.y, side), parts[place.part]):
            parts[place.part].append((place.x, place.y, side))
        else:
            homeless.append(mark)
    for place, side in by_hand:  # last, since what a child puts close to a thing must not shift it
        parts[place.part].append((place.x, place.y, side))

    def find(mark: str) -> Place:
        thing, chance = things[mark], Random(mark)
        part = max(max(parts, default=0) - 1, 0)
        while True:  # an empty part has room for anything
            there, grown, side = parts[part], growth(part, len(things)), width(thing)
            for gap in GAPS if len(there) <= MOST_IN_A_PART else ():
                place = Place(part, *_somewhere(thing.home, side, grown, chance))
                place = within_reach(place, thing)
                if not _clash(standing := (place.x, place.y, side), there, gap):
                    there.append(standing)
                    return place
            part += 1

    Random(0).shuffle(homeless)  # so that many arriving at once do not end up sorted by name
    return {mark: find(mark) for mark in homeless}
