"""Hats, dice and table cloths. `rewards` says how a child comes by them."""

from typing import NamedTuple

from mathdice.i18n import N_, _

HAT, DICE, CLOTH = "hat", "dice_colour", "cloth"  # each is also a field of `Child`


class Gift(NamedTuple):
    kind: str
    key: str  # a hat's is also its drawing in assets/hats
    title: str  # untranslated
    colour: str = ""  # of dice or a cloth
    pattern: str = ""  # on a cloth: stars, waves, hearts, spots, flowers or zigzags

    @property
    def mark(self) -> str:
        """What is stored among a child's marks once they own it."""
        return f"{self.kind}:{self.key}"

    @property
    def name(self) -> str:
        return _(self.title)


FIRST_HAT = Gift(HAT, "sailor", N_("Sailor's hat"))
GIFTS = (
    FIRST_HAT,
    Gift(HAT, "captain", N_("Captain's cap")),
    Gift(HAT, "crown", N_("Crown")),
    Gift(HAT, "pirate", N_("Pirate hat")),
    Gift(HAT, "flowers", N_("Flower crown")),
    Gift(HAT, "wizard", N_("Wizard hat")),
    Gift(HAT, "party", N_("Party hat")),
    Gift(HAT, "cowboy", N_("Cowboy hat")),
    Gift(HAT, "propeller", N_("Propeller cap")),
    Gift(HAT, "viking", N_("Viking helmet")),
    Gift(HAT, "chef", N_("Chef's hat")),
    Gift(HAT, "bobble", N_("Bobble hat")),
    Gift(HAT, "top", N_("Top hat")),
    Gift(DICE, "gold", N_("Golden dice"), "#FFDF75"),
    Gift(DICE, "pink", N_("Pink dice"), "#FFCFE0"),
    Gift(DICE, "sky", N_("Sky blue dice"), "#BDE5FF"),
    Gift(DICE, "mint", N_("Mint dice"), "#B9F2D0"),
    Gift(DICE, "lilac", N_("Lilac dice"), "#E0D0FF"),
    Gift(DICE, "peach", N_("Peach dice"), "#FFD5B5"),
    Gift(CLOTH, "stars", N_("Starry cloth"), "#2C3A85", "stars"),
    Gift(CLOTH, "waves", N_("Wavy cloth"), "#0F5F87", "waves"),
    Gift(CLOTH, "hearts", N_("Heart cloth"), "#962A5C", "hearts"),
    Gift(CLOTH, "spots", N_("Spotty cloth"), "#5B3BA0", "spots"),
    Gift(CLOTH, "flowers", N_("Flowery cloth"), "#35652A", "flowers"),
    Gift(CLOTH, "zigzags", N_("Zigzag cloth"), "#8A3E24", "zigzags"),
)
BY_KIND = {kind: {g.key: g for g in GIFTS if g.kind == kind} for kind in (HAT, DICE, CLOTH)}
