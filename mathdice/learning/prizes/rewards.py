"""The one table of rewards: what each is, and what earns it. Nothing here takes one away."""

from collections import Counter
from collections.abc import Collection, Iterable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from mathdice.i18n import N_, _, ngettext
from mathdice.learning.effort import Effort
from mathdice.learning.islands import ISLANDS
from mathdice.learning.prizes.gifts import FIRST_HAT, GIFTS, Gift
from mathdice.learning.prizes.things import (
    BEACH,
    DRIVE,
    FLOAT,
    GROW,
    HOP,
    HUGE,
    LAND,
    LARGE,
    MEDIUM,
    SKY,
    SMALL,
    SPIN,
    SWAY,
    THINGS,
    WATER,
    Home,
    Motion,
    Thing,
)  # fmt: skip
from mathdice.learning.skills import SKILLS

OFFERED = 3  # to choose from


class For(Enum):
    """What earns a reward. The child chooses among those of the first two."""

    ANY_TRIP = auto()
    ANY_ISLAND = auto()
    FIRST_TRIP = auto()
    ISLAND = auto()
    SUMS = auto()
    DAYS = auto()
    SKILL = auto()


class Reward(NamedTuple):
    mark: str  # among the marks of a child who has it
    prize: Thing | Gift
    earned: For
    goal: str = ""  # the island or the skill
    number: int = 0  # of sums or days

    @property
    def caption(self) -> str:
        """What it was for, if that is always the same."""
        if self.earned == For.SUMS:
            return ngettext("{count} sum", "{count} sums", self.number)
        if self.earned == For.DAYS:
            return ngettext("{count} day", "{count} days", self.number)
        if self.earned == For.SKILL:
            return _(SKILLS[self.goal].title)
        return _(ISLANDS[self.goal].title) if self.earned == For.ISLAND else ""

    @property
    def name(self) -> str:
        if self.caption:
            return _("{thing}: {caption}", thing=self.prize.name, caption=self.caption)
        return self.prize.name

    def reached(self, effort: Effort, done: Collection[str], sailed: bool) -> bool:
        """Given the islands done, and whether a trip is finished. Never, for one that is chosen."""
        if self.earned == For.SUMS:
            return effort.sums >= self.number
        if self.earned == For.DAYS:
            return len(effort.days) >= self.number
        if self.goal:
            return self.goal in (done if self.earned == For.ISLAND else effort.secure)
        return sailed and self.earned == For.FIRST_TRIP


def _sticker(
    key: str, title: str, home: Home, size: float, motion: Motion, earned: For, goal: int | str
) -> Reward:
    thing = Thing(key, f"stickers/{key}", title, home, size, motion)
    if isinstance(goal, int):
        return Reward(key, thing, earned, number=goal)
    return Reward(key, thing, earned, goal)


def _landmark(island: str) -> Reward:
    row = ISLANDS[island]
    thing = Thing(row.landmark, row.picture, *_LANDMARKS[row.landmark])
    return Reward(f"island:{island}", thing, For.ISLAND, island)


_LANDMARKS = {
    "toadstool": (N_("Toadstool"), LAND, MEDIUM, GROW),
    "cottage": (N_("Cottage"), LAND, HUGE, GROW),
    "beehive": (N_("Beehive"), LAND, MEDIUM, SWAY),
    "windmill": (N_("Windmill"), LAND, HUGE, SWAY),
    "lighthouse": (N_("Lighthouse"), BEACH, HUGE, GROW),
    "palm": (N_("Palm tree"), BEACH, HUGE, SWAY),
    "sandcastle": (N_("Sandcastle"), BEACH, MEDIUM, GROW),
    "twin-huts": (N_("Beach huts"), BEACH, LARGE, HOP),
    "giraffes": (N_("Giraffes"), LAND, HUGE, HOP),
    "volcano": (N_("Volcano"), LAND, HUGE, GROW),
    "chest": (N_("Treasure chest"), BEACH, MEDIUM, HOP),
    "cactus": (N_("Cactus"), BEACH, MEDIUM, SWAY),
    "tent": (N_("Circus tent"), LAND, HUGE, GROW),
    "pyramid": (N_("Pyramid"), LAND, HUGE, GROW),
    "air-balloon": (N_("Hot-air balloon"), SKY, LARGE, FLOAT),
    "big-wheel": (N_("Big wheel"), LAND, HUGE, SWAY),
    "palace": (N_("Palace"), LAND, HUGE, GROW),
    "lamp": (N_("Magic lamp"), BEACH, MEDIUM, FLOAT),
    "observatory": (N_("Observatory"), LAND, LARGE, GROW),
    "crystals": (N_("Crystals"), LAND, MEDIUM, GROW),
    "launch": (N_("Launch pad"), LAND, HUGE, GROW),
    "anchor": (N_("Anchor"), BEACH, MEDIUM, SWAY),
    "coral": (N_("Coral"), WATER, MEDIUM, SWAY),
    "octopus": (N_("Octopus"), WATER, MEDIUM, SPIN),
}
_ALL = (
    Reward(FIRST_HAT.mark, FIRST_HAT, For.FIRST_TRIP),
    *(Reward(gift.mark, gift, For.ANY_ISLAND) for gift in GIFTS if gift != FIRST_HAT),
    *(Reward(f"thing:{key}", thing, For.ANY_TRIP) for key, thing in THINGS.items()),
    *map(_landmark, ISLANDS),
    _sticker("seedling", N_("Seedling"), LAND, SMALL, GROW, For.SUMS, 4),
    _sticker("flower", N_("Flower"), LAND, SMALL, SWAY, For.SUMS, 50),
    _sticker("tree", N_("Apple tree"), LAND, LARGE, SWAY, For.SUMS, 100),
    _sticker("balloon", N_("Balloon"), SKY, MEDIUM, FLOAT, For.SUMS, 250),
    _sticker("kite", N_("Kite"), SKY, MEDIUM, SWAY, For.SUMS, 500),
    _sticker("rocket", N_("Rocket"), SKY, MEDIUM, SPIN, For.SUMS, 1000),
    _sticker("mountain", N_("Mountain"), LAND, HUGE, GROW, For.SUMS, 2500),
    _sticker("sun", N_("Sun"), SKY, LARGE, SPIN, For.DAYS, 3),
    _sticker("rainbow", N_("Rainbow"), SKY, HUGE, GROW, For.DAYS, 10),
    _sticker("medal", N_("Medal"), BEACH, SMALL, SPIN, For.DAYS, 30),
    _sticker("crown", N_("Crown"), LAND, SMALL, HOP, For.DAYS, 100),
    _sticker("ladybird", N_("Ladybird"), LAND, SMALL, SPIN, For.SKILL, "add-10"),
    _sticker("butterfly", N_("Butterfly"), SKY, SMALL, FLOAT, For.SKILL, "subtract-10"),
    _sticker("snail", N_("Snail"), LAND, SMALL, DRIVE, For.SKILL, "add-20"),
    _sticker("turtle", N_("Turtle"), BEACH, SMALL, DRIVE, For.SKILL, "subtract-20"),
    _sticker("fish", N_("Clownfish"), WATER, SMALL, DRIVE, For.SKILL, "add-100"),
    _sticker("whale", N_("Whale"), WATER, LARGE, HOP, For.SKILL, "subtract-100"),
    _sticker("castle", N_("Castle"), LAND, HUGE, GROW, For.SKILL, "beyond-100"),
    _sticker("snowflake", N_("Snowflake"), SKY, SMALL, SPIN, For.SKILL, "into-negative"),
    _sticker("submarine", N_("Submarine"), WATER, LARGE, DRIVE, For.SKILL, "within-negative"),
    _sticker("igloo", N_("Igloo"), LAND, LARGE, GROW, For.SKILL, "out-of-negative"),
)
REWARDS = {reward.mark: reward for reward in _ALL}


def earned_for(what: For) -> list[Reward]:
    return [reward for reward in _ALL if reward.earned == what]


def mark_for_trip(reward: Reward, trip: int) -> str:
    """It names the trip, so that a choice made on another computer never uses up a later trip's."""
    return f"{reward.mark}@{trip}"


def trips_chosen_for(marks: Iterable[str]) -> set[str]:
    return {mark.partition("@")[2] for mark in marks}


def owned(marks: Iterable[str]) -> dict[str, Reward]:
    """By mark. One that only a newer version knows is left out."""
    found = ((mark, REWARDS.get(mark.partition("@")[0])) for mark in marks)
    return {mark: reward for mark, reward in found if reward}


def things_on_offer(marks: Iterable[str], trip: int) -> list[Reward]:
    """Three drawings, the same each time for one trip.

    New drawings come before new colours, and those before a second of anything.
    """
    mine = [reward for reward in owned(marks).values() if reward.earned == For.ANY_TRIP]
    copies = Counter(reward.mark for reward in mine)
    drawings, chance = Counter(reward.prize.title for reward in mine), Random(trip)
    # The table has the most wanted first, so they tend to come early.
    ranked = sorted(
        (copies[reward.mark], drawings[reward.prize.title], (at + 5) * chance.random(), reward.mark)
        for at, reward in enumerate(earned_for(For.ANY_TRIP))
    )
    by_drawing: dict[str, Reward] = {}
    for *_rank, mark in ranked:
        by_drawing.setdefault(REWARDS[mark].prize.title, REWARDS[mark])
    return list(by_drawing.values())[:OFFERED]


def gifts_on_offer(marks: Collection[str]) -> list[Gift]:
    """The next of each kind, or others once a kind has run out."""
    left = [gift for gift in GIFTS if gift.mark not in marks and gift != FIRST_HAT]
    firsts = {gift.kind: gift for gift in reversed(left)}.values()
    offered = sorted(left, key=lambda gift: gift not in firsts)[:OFFERED]
    return sorted(offered, key=GIFTS.index)
