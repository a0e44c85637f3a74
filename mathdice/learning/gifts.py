"""What a child can win on the voyage: one thing for each island, of their own choosing."""

from collections.abc import Collection
from typing import NamedTuple

from mathdice.i18n import N_

HAT, DICE, CLOTH = "hat", "dice_colour", "cloth"  # each is also a field of `Child`


class Thing(NamedTuple):
    kind: str
    key: str  # a hat's is also its drawing in assets/hats
    title: str  # untranslated
    colour: str = ""  # of dice or a cloth
    pattern: str = ""  # on a cloth: stars, waves, hearts, spots, flowers or zigzags

    @property
    def mark(self) -> str:
        """What is stored among a child's marks once they own it."""
        return f"{self.kind}:{self.key}"


THINGS = (
    Thing(HAT, "captain", N_("Captain's cap")),
    Thing(HAT, "crown", N_("Crown")),
    Thing(HAT, "pirate", N_("Pirate hat")),
    Thing(HAT, "flowers", N_("Flower crown")),
    Thing(HAT, "wizard", N_("Wizard hat")),
    Thing(HAT, "party", N_("Party hat")),
    Thing(HAT, "cowboy", N_("Cowboy hat")),
    Thing(HAT, "propeller", N_("Propeller cap")),
    Thing(HAT, "viking", N_("Viking helmet")),
    Thing(HAT, "chef", N_("Chef's hat")),
    Thing(HAT, "bobble", N_("Bobble hat")),
    Thing(HAT, "top", N_("Top hat")),
    Thing(DICE, "gold", N_("Golden dice"), "#FFDF75"),
    Thing(DICE, "pink", N_("Pink dice"), "#FFCFE0"),
    Thing(DICE, "sky", N_("Sky blue dice"), "#BDE5FF"),
    Thing(DICE, "mint", N_("Mint dice"), "#B9F2D0"),
    Thing(DICE, "lilac", N_("Lilac dice"), "#E0D0FF"),
    Thing(DICE, "peach", N_("Peach dice"), "#FFD5B5"),
    Thing(CLOTH, "stars", N_("Starry cloth"), "#2C3A85", "stars"),
    Thing(CLOTH, "waves", N_("Wavy cloth"), "#0F5F87", "waves"),
    Thing(CLOTH, "hearts", N_("Heart cloth"), "#962A5C", "hearts"),
    Thing(CLOTH, "spots", N_("Spotty cloth"), "#5B3BA0", "spots"),
    Thing(CLOTH, "flowers", N_("Flowery cloth"), "#35652A", "flowers"),
    Thing(CLOTH, "zigzags", N_("Zigzag cloth"), "#8A3E24", "zigzags"),
)
BY_KIND = {kind: {t.key: t for t in THINGS if t.kind == kind} for kind in (HAT, DICE, CLOTH)}
OFFERED = 3


def owned(marks: Collection[str]) -> list[Thing]:
    return [thing for thing in THINGS if thing.mark in marks]


def on_offer(marks: Collection[str]) -> list[Thing]:
    """The gifts to choose from: the next of each kind, or others once a kind has run out."""
    left = [thing for thing in THINGS if thing.mark not in marks]
    firsts = {thing.kind: thing for thing in reversed(left)}.values()
    offered = sorted(left, key=lambda thing: thing not in firsts)[:OFFERED]
    return sorted(offered, key=THINGS.index)
