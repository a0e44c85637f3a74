"""What a child can win on the voyage: one thing for each island, of their own choosing."""

from collections.abc import Collection
from typing import NamedTuple

from mathdice.i18n import N_

HAT, DICE, CLOTH = "hat", "dice_colour", "cloth"  # the child's detail that says which is in use


class Thing(NamedTuple):
    kind: str
    key: str
    title: str  # untranslated

    @property
    def mark(self) -> str:
        return f"{self.kind}:{self.key}"


_HATS = {
    "captain": N_("Captain's cap"),
    "crown": N_("Crown"),
    "pirate": N_("Pirate hat"),
    "flowers": N_("Flower crown"),
    "wizard": N_("Wizard hat"),
    "party": N_("Party hat"),
    "cowboy": N_("Cowboy hat"),
    "propeller": N_("Propeller cap"),
    "viking": N_("Viking helmet"),
    "chef": N_("Chef's hat"),
    "bobble": N_("Bobble hat"),
    "top": N_("Top hat"),
}
_DICE = {
    "gold": N_("Golden dice"),
    "pink": N_("Pink dice"),
    "sky": N_("Sky blue dice"),
    "mint": N_("Mint dice"),
    "lilac": N_("Lilac dice"),
    "peach": N_("Peach dice"),
}
_CLOTHS = {
    "stars": N_("Starry cloth"),
    "waves": N_("Wavy cloth"),
    "hearts": N_("Heart cloth"),
    "spots": N_("Spotty cloth"),
    "flowers": N_("Flowery cloth"),
    "zigzags": N_("Zigzag cloth"),
}
THINGS = tuple(
    Thing(kind, key, title)
    for kind, titles in ((HAT, _HATS), (DICE, _DICE), (CLOTH, _CLOTHS))
    for key, title in titles.items()
)
OFFERED = 3


def owned(marks: Collection[str]) -> list[Thing]:
    return [thing for thing in THINGS if thing.mark in marks]


def on_offer(marks: Collection[str]) -> list[Thing]:
    """The next of each kind, and more of what is left once a kind has run out."""
    left = [thing for thing in THINGS if thing.mark not in marks]
    firsts = {thing.kind: thing for thing in reversed(left)}.values()
    offered = sorted(left, key=lambda thing: thing not in firsts)[:OFFERED]
    return sorted(offered, key=THINGS.index)
