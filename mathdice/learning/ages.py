"""The settings that a child starts with at each age, and which sums they are asked."""

from enum import StrEnum
from typing import Any

from mathdice.engine.sums import Sum
from mathdice.i18n import _


class Reach(StrEnum):
    """The range of sums that a child is asked. Others are shown worked out, and not recorded."""

    TEN = "to-10"
    TWENTY = "to-20"
    AROUND_TWENTY = "around-20"  # below zero too
    ALL = ""

    @property
    def label(self) -> str:
        return {
            Reach.TEN: _("Sums to 10"),
            Reach.TWENTY: _("Sums to 20"),
            Reach.AROUND_TWENTY: _("Sums from −20 to 20"),
            Reach.ALL: _("Every sum"),
        }[self]

    @property
    def below_zero(self) -> bool:
        return self in (Reach.AROUND_TWENTY, Reach.ALL)

    def covers(self, fact: Sum) -> bool:
        if min(fact.left, fact.answer) < 0 and not self.below_zero:
            return False
        return self == Reach.ALL or fact.size <= (10 if self == Reach.TEN else 20)


GROWING = (Reach.TEN, Reach.TWENTY)  # these widen by themselves as the child finishes seas

# Fields of `Child`, by age. The first age stands for any under it, and the last for any over it.
AGES: dict[int, dict[str, Any]] = {
    5: {"first_island": "within-5", "reach": Reach.TEN, "read_aloud": True, "sides": 3},
    6: {"first_island": "one-and-two", "reach": Reach.TWENTY, "read_aloud": True, "sides": 6},
    7: {"first_island": "ten-and", "reach": Reach.ALL, "read_aloud": False, "sides": 6},
    8: {"first_island": "through-10", "reach": Reach.ALL, "read_aloud": False, "sides": 6},
    9: {"first_island": "tens", "reach": Reach.ALL, "read_aloud": False, "sides": 10},
}
# Each game's default house rules, by `Child.sides` and then by game.
OFFERED_FIRST: dict[int, dict[str, dict[str, int]]] = {
    3: {"plus-minus": {"sides": 3}, "race": {"goal": 10}, "treasure": {"sides": 3}},
    10: {"plus-minus": {"sides": 10}, "treasure": {"sides": 10}},
}


def age_label(age: int) -> str:
    if age == min(AGES):
        return _("{age} or under", age=age)
    return _("{age} or over", age=age) if age == max(AGES) else str(age)
