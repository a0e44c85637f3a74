"""Trips: one-player games of Plus and Minus, with dice chosen to practise one island's sums."""

from collections import ChainMap
from typing import Any

from mathdice.engine.dice import ORDINARY, DieKind, Shape
from mathdice.engine.game import AnyGame, Column, Dealing
from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.games import GAMES
from mathdice.games.plus_minus import PlusMinus, Turn
from mathdice.i18n import N_, _
from mathdice.learning.islands import DEEP, DEEP_ROUTE, ISLANDS, SEAS, island_of
from mathdice.learning.voyage import ENOUGH_TO_WORRY, Voyage

MOST_PIPS = 10
# Any two of three dice can make one of these islands' sums.
WIDE = ("within-10", "tens", "two-digit", "big-tens", "three-digit")


class Trip(PlusMinus):
    key = "practice"
    title = N_("Voyage")
    motto = N_("Sums picked just for you.")
    picture = "ship"
    dealing = Dealing.CHOSEN
    most_seats = 1
    totalled = False
    either_way = False
    deep = False
    choices: tuple[tuple[str, tuple[Any, ...]], ...] = (
        ("island", tuple(ISLANDS)),
        ("new", (False, True)),
    )

    def __init__(self, island: str = "", new: bool = False) -> None:
        """Without an island it rolls ordinary dice, as practice games in data format 1 did."""
        self.island, self.new = ISLANDS.get(island), new
        self.die, self.below_zero = ORDINARY, True
        if self.island:
            most = SEAS[self.island.sea].most
            if most <= 2 * MOST_PIPS and island != "teens":
                self.die = DieKind(range(1, MOST_PIPS + 1))
            else:
                self.die = DieKind(range(1, most), Shape.NUMBERED)
            self.cup, self.below_zero = self.island.missing, self.island.sea == DEEP
        if island == "out-of-negative":  # so that a turn comes up through zero twice
            self.operations = (ADD, SUBTRACT, ADD, SUBTRACT, ADD)

    def options_for(self, voyage: Voyage, island: str | None) -> dict[str, Any]:
        """The house rules of a trip that starts now."""
        island = island or voyage.heading(self.deep)
        # A new island starts with a worked example. Below zero, the story of the lift does that.
        new = voyage.tally(island).sums < ENOUGH_TO_WORRY and island != DEEP_ROUTE[0]
        return {"island": island, "new": new}

    def asks(self, fact: Sum) -> bool:
        """On the first island below zero, a sum that starts below zero is shown worked out."""
        return not (self.island and self.island.key == DEEP_ROUTE[0] and fact.left < 0)

    def is_aim(self, fact: Sum) -> bool:
        return bool(self.island and self.island.key == island_of(fact))

    def start(self, column: Column = ()) -> Turn:
        if not self.island:
            return Turn()
        if self.operations[1] == SUBTRACT:
            return Turn(opening=2)
        # Most islands' sums need two particular dice, so a third is offered only every other turn.
        free = self.island.key in WIDE or self.cup or self.below_zero or len(column) % 2
        return Turn(opening=3 if free else 2)

    def to_roll(self, turn: Turn) -> int:
        count = super().to_roll(turn)
        if not self.island or not count or not turn.kept:
            return count
        if self.cup and turn.kept > 2:  # a die rolled alone lands under the cup
            return 1
        return count if self.island.key in WIDE or self.cup else min(count, 2)

    def heading(self, lowest: bool) -> str:
        return _("{game}: practice dice", game=_((self.island or self).title))

    def who_wins(self, lowest: bool) -> str:
        return _(self.motto)

    def to_add_up(self, column: Column) -> list[tuple[int, int]]:
        return []


class DeepTrip(Trip):
    key = "below-zero"
    title = N_("Below zero")
    motto = N_("Hop past zero, into the minus numbers.")
    picture = "thermometer"
    deep = True
    choices = (("island", DEEP_ROUTE), ("new", (False, True)))


TRIPS = {trip.key: trip for trip in (DeepTrip(), Trip())}
PLAYABLE = ChainMap[str, AnyGame](dict(TRIPS), GAMES)
