"""What a child can put on their island. Each drawing is a thing in each of its colours."""

from enum import Enum, auto
from itertools import zip_longest
from typing import NamedTuple

from mathdice.i18n import N_, _


class Home(Enum):
    LAND = auto()
    BEACH = auto()
    WATER = auto()
    SKY = auto()


class Motion(Enum):
    HOP = auto()
    SPIN = auto()
    SWAY = auto()
    FLOAT = auto()
    GROW = auto()
    DRIVE = auto()  # whatever drives is drawn facing right


LAND, BEACH, WATER, SKY = Home
HOP, SPIN, SWAY, FLOAT, GROW, DRIVE = Motion
SMALL, MEDIUM, LARGE, HUGE = 0.7, 1.0, 1.3, 1.7  # widths, where a person's drawing is 1

COLOUR_TITLES = {
    "red": N_("red"),
    "orange": N_("orange"),
    "yellow": N_("yellow"),
    "green": N_("green"),
    "turquoise": N_("turquoise"),
    "blue": N_("blue"),
    "purple": N_("purple"),
    "pink": N_("pink"),
    "brown": N_("brown"),
    "grey": N_("grey"),
    "black": N_("black"),
    "white": N_("white"),
}


class Drawing(NamedTuple):
    key: str  # also its file in assets/things
    title: str  # untranslated
    home: Home
    size: float
    motion: Motion  # when it is pressed
    colourways: str  # with spaces between; a person's has their skin after a #


class Thing(NamedTuple):
    key: str  # is stored, so it never changes
    picture: str
    title: str  # untranslated
    home: Home
    size: float
    motion: Motion
    colour: str = ""

    @property
    def name(self) -> str:
        if not self.colour:
            return _(self.title)
        return _("{thing} ({colour})", thing=_(self.title), colour=_(COLOUR_TITLES[self.colour]))


# The most wanted come first, and neighbours are of different sorts.
DRAWINGS = (
    Drawing("puppy", N_("Puppy"), LAND, SMALL, HOP, "brown yellow white black"),
    Drawing("pirate-ship", N_("Pirate ship"), WATER, HUGE, SWAY, "red black purple"),
    Drawing("unicorn", N_("Unicorn"), LAND, LARGE, HOP, "pink purple blue orange"),
    Drawing("treehouse", N_("Tree house"), LAND, HUGE, SWAY, "red yellow blue"),
    Drawing("racing-car", N_("Racing car"), LAND, MEDIUM, DRIVE, "red blue orange pink"),
    Drawing("mermaid", N_("Mermaid"), BEACH, MEDIUM, SWAY,
            "turquoise#dark pink#golden purple#fair red#tan"),
    Drawing("dragon", N_("Dragon"), LAND, LARGE, FLOAT, "red purple blue black"),
    Drawing("ice-cream-stall", N_("Ice cream stall"), BEACH, LARGE, GROW, "pink turquoise blue"),
    Drawing("kitten", N_("Kitten"), LAND, SMALL, HOP, "orange grey black white"),
    Drawing("aeroplane", N_("Aeroplane"), SKY, LARGE, DRIVE, "red yellow green"),
    Drawing("robot", N_("Robot"), LAND, MEDIUM, SPIN, "blue orange grey pink"),
    Drawing("blossom-tree", N_("Blossom tree"), LAND, LARGE, SWAY, "pink purple orange"),
    Drawing("dinosaur", N_("Dinosaur"), LAND, LARGE, GROW, "green orange blue purple"),
    Drawing("slide", N_("Slide"), LAND, LARGE, GROW, "red blue purple"),
    Drawing("princess", N_("Princess"), LAND, MEDIUM, SPIN,
            "pink#tan yellow#dark blue#fair purple#golden"),
    Drawing("crab", N_("Crab"), BEACH, SMALL, HOP, "red blue purple"),
    Drawing("train", N_("Train"), LAND, LARGE, DRIVE, "blue red purple"),
    Drawing("footballer", N_("Footballer"), LAND, MEDIUM, HOP,
            "red#golden blue#dark yellow#tan purple#fair"),
)  # fmt: skip


def _in_colours(drawing: Drawing) -> list[Thing]:
    key, title, home, size, motion, colourways = drawing
    things = []
    for colourway in colourways.split():
        colour = colourway.partition("#")[0]
        picture = f"things/{key}#{colourway}"
        things.append(Thing(f"{key}-{colour}", picture, title, home, size, motion, colour))
    return things


# Every drawing comes once before any comes in its second colour.
THINGS = {
    thing.key: thing
    for in_turn in zip_longest(*map(_in_colours, DRAWINGS))
    for thing in in_turn
    if thing
}
