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
    Drawing("pony", N_("Pony"), LAND, LARGE, HOP, "brown white grey"),
    Drawing("helicopter", N_("Helicopter"), SKY, LARGE, FLOAT, "orange red purple"),
    Drawing("sweet-house", N_("Sweet house"), LAND, HUGE, GROW, "pink turquoise purple"),
    Drawing("pirate", N_("Pirate"), BEACH, MEDIUM, HOP,
            "green#fair red#tan blue#dark purple#golden"),
    Drawing("bunny", N_("Bunny"), LAND, SMALL, HOP, "white brown grey"),
    Drawing("speedboat", N_("Speedboat"), WATER, LARGE, DRIVE, "yellow red purple"),
    Drawing("carousel", N_("Carousel"), LAND, HUGE, SPIN, "pink blue red"),
    Drawing("fairy", N_("Fairy"), SKY, MEDIUM, FLOAT,
            "purple#dark pink#fair green#tan orange#golden"),
    Drawing("digger", N_("Digger"), BEACH, LARGE, DRIVE, "orange blue green"),
    Drawing("panda", N_("Panda"), LAND, MEDIUM, SWAY, "red blue yellow"),
    Drawing("tulips", N_("Tulips"), LAND, SMALL, GROW, "red yellow pink"),
    Drawing("superhero", N_("Superhero"), LAND, MEDIUM, FLOAT,
            "blue#tan red#dark purple#fair pink#golden"),
    Drawing("flying-saucer", N_("Flying saucer"), SKY, LARGE, SPIN, "purple red black"),
    Drawing("penguin", N_("Penguin"), BEACH, SMALL, SWAY, "turquoise red pink"),
    Drawing("fire-engine", N_("Fire engine"), LAND, LARGE, DRIVE, "red yellow blue"),
    Drawing("stilt-house", N_("Stilt house"), WATER, HUGE, SWAY, "pink orange purple"),
    Drawing("elephant", N_("Elephant"), LAND, LARGE, HOP, "grey blue purple"),
    Drawing("swing", N_("Swing"), LAND, LARGE, SWAY, "yellow red blue"),
    Drawing("astronaut", N_("Astronaut"), LAND, MEDIUM, FLOAT,
            "orange#dark purple#golden blue#fair pink#tan"),
    Drawing("parrot", N_("Parrot"), SKY, SMALL, FLOAT, "red green purple"),
    Drawing("cake", N_("Cake"), LAND, SMALL, GROW, "pink brown blue"),
    Drawing("sailing-boat", N_("Sailing boat"), WATER, LARGE, SWAY, "orange pink purple"),
    Drawing("monster", N_("Monster"), LAND, MEDIUM, HOP, "purple blue orange"),
    Drawing("seal", N_("Seal"), BEACH, MEDIUM, HOP, "grey brown blue"),
    Drawing("bus", N_("Bus"), LAND, LARGE, DRIVE, "red yellow blue"),
    Drawing("wizard", N_("Wizard"), LAND, MEDIUM, SPIN, "purple#golden blue#dark red#fair"),
    Drawing("wheelchair-racer", N_("Wheelchair racer"), LAND, MEDIUM, DRIVE,
            "purple#tan orange#dark blue#fair"),
    Drawing("long-neck", N_("Long-necked dinosaur"), LAND, HUGE, SWAY, "blue pink orange"),
    Drawing("tent", N_("Tent"), LAND, LARGE, GROW, "orange blue purple"),
    Drawing("surfer", N_("Surfer"), WATER, MEDIUM, DRIVE, "yellow#dark red#fair pink#tan"),
    Drawing("flamingo", N_("Flamingo"), BEACH, MEDIUM, SWAY, "pink red purple"),
    Drawing("tractor", N_("Tractor"), LAND, LARGE, DRIVE, "blue red orange"),
    Drawing("trampoline", N_("Trampoline"), LAND, LARGE, HOP, "blue#golden pink#dark orange#fair"),
    Drawing("lion", N_("Lion"), LAND, MEDIUM, GROW, "brown red purple"),
    Drawing("parasol", N_("Beach umbrella"), BEACH, MEDIUM, SWAY, "blue red green"),
    Drawing("dancer", N_("Dancer"), LAND, MEDIUM, SPIN, "pink#dark purple#tan blue#golden"),
    Drawing("swan", N_("Swan"), WATER, MEDIUM, DRIVE, "white black pink"),
    Drawing("fountain", N_("Fountain"), LAND, LARGE, GROW, "grey pink purple"),
    Drawing("owl", N_("Owl"), SKY, SMALL, FLOAT, "brown purple grey"),
    Drawing("bicycle", N_("Bicycle"), LAND, MEDIUM, DRIVE, "pink blue red"),
    Drawing("knight", N_("Knight"), LAND, MEDIUM, HOP, "red#fair blue#tan purple#dark"),
    Drawing("monkey", N_("Monkey"), LAND, SMALL, SPIN, "brown orange grey"),
    Drawing("pagoda", N_("Pagoda"), LAND, HUGE, GROW, "purple red blue"),
    Drawing("sunflower", N_("Sunflower"), LAND, MEDIUM, GROW, "yellow orange pink"),
    Drawing("canoe", N_("Canoe"), WATER, LARGE, DRIVE, "orange#golden red#tan purple#dark"),
    Drawing("sheep", N_("Sheep"), LAND, MEDIUM, HOP, "white black pink"),
    Drawing("airship", N_("Airship"), SKY, HUGE, DRIVE, "purple red orange"),
    Drawing("snowman", N_("Snowman"), LAND, MEDIUM, SWAY, "red blue purple"),
    Drawing("crocodile", N_("Crocodile"), BEACH, LARGE, DRIVE, "green blue purple"),
    Drawing("tuk-tuk", N_("Tuk-tuk"), LAND, MEDIUM, DRIVE, "yellow pink blue"),
    Drawing("drummer", N_("Drummer"), LAND, MEDIUM, HOP, "orange#tan blue#golden red#dark"),
    Drawing("barn", N_("Barn"), LAND, HUGE, GROW, "red blue brown"),
    Drawing("frog", N_("Frog"), WATER, SMALL, HOP, "green yellow red"),
    Drawing("llama", N_("Llama"), LAND, MEDIUM, HOP, "white brown pink"),
    Drawing("cloud", N_("Cloud"), SKY, LARGE, FLOAT, "pink white purple"),
    Drawing("fruit-stall", N_("Fruit stall"), LAND, LARGE, GROW, "yellow blue red"),
    Drawing("swim-ring", N_("Swimmer"), WATER, MEDIUM, SWAY, "red#golden yellow#fair pink#dark"),
    Drawing("hedgehog", N_("Hedgehog"), LAND, SMALL, SPIN, "brown grey purple"),
    Drawing("pinwheel", N_("Pinwheel"), BEACH, SMALL, SPIN, "red blue purple"),
    Drawing("hen", N_("Hen"), LAND, SMALL, HOP, "white brown black"),
    Drawing("pumpkin", N_("Pumpkin"), LAND, SMALL, GROW, "orange white purple"),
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
