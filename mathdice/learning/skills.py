"""Which skill a sum practises, and how first tries are counted."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from mathdice.engine.sums import Sum
from mathdice.i18n import N_, _

ENOUGH_TO_TELL = 10


class Skill(NamedTuple):
    title: str
    common_core: str
    england: str  # school years


SKILLS = {
    "add-10": Skill(N_("Adding to 10"), "1.OA.C.6", "1"),
    "subtract-10": Skill(N_("Taking away within 10"), "1.OA.C.6", "1"),
    "add-20": Skill(N_("Adding to 20"), "2.OA.B.2", "1–2"),
    "subtract-20": Skill(N_("Taking away within 20"), "2.OA.B.2", "1–2"),
    "add-100": Skill(N_("Adding to 100"), "2.NBT.B.5", "2"),
    "subtract-100": Skill(N_("Taking away within 100"), "2.NBT.B.5", "2"),
    "beyond-100": Skill(N_("Sums beyond 100"), "3.NBT.A.2", "3"),
    "into-negative": Skill(N_("Going below zero"), "7.NS.A.1", "4"),
    "within-negative": Skill(N_("Staying below zero"), "7.NS.A.1", "5"),
    "out-of-negative": Skill(N_("Back up through zero"), "7.NS.A.1", "5–6"),
}
WITHIN_20 = ("add-10", "subtract-10", "add-20", "subtract-20")
# Those below zero, which reports keep apart from the rest.
EXTENSION = ("into-negative", "within-negative", "out-of-negative")


@cache
def skill_of(fact: Sum) -> str:
    if fact.left < 0:
        return "within-negative" if fact.answer < 0 else "out-of-negative"
    if fact.answer < 0:
        return "into-negative"
    for limit in (10, 20, 100):
        if fact.size <= limit:
            return f"{fact.operation}-{limit}"
    return "beyond-100"


class Level(StrEnum):
    """How much help is on screen, from most to least."""

    PAPER = "paper"
    SUM = "sum"
    HEAD = "head"

    @property
    def label(self) -> str:
        return {"paper": _("With a picture"), "sum": _("Sum only"), "head": _("In my head")}[self]


class Met(NamedTuple):
    """A child's first try at a sum."""

    sum: Sum
    right: bool  # right first time: no miss and no hint
    day: str  # the local date, as YYYY-MM-DD
    level: str = Level.PAPER
    seconds: float = 0
    timed: bool = False  # the sum came with a roll, so it could not be worked out beforehand


class State(StrEnum):
    TOO_FEW = "too-few"
    PRACTISE = "practise-next"
    GROWING = "growing"
    SECURE = "secure"

    @property
    def label(self) -> str:
        return {
            State.TOO_FEW: _("too few to tell"),
            State.PRACTISE: _("practise next"),
            State.GROWING: _("growing"),
            State.SECURE: _("secure"),
        }[self]


class Tally(NamedTuple):
    sums: int = 0
    right: int = 0

    @classmethod
    def total(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*tallies, strict=True)))

    @property
    def missed(self) -> int:
        return self.sums - self.right

    @property
    def share(self) -> float:
        return self.right / self.sums

    @property
    def percent(self) -> int:
        """To the nearest, except that 100 means no miss at all and 0 means none right."""
        nearest = (200 * self.right + self.sums) // (2 * self.sums)
        return min(max(nearest, 1 if self.right else 0), 99 if self.missed else 100)
