"""Trips: one-player games at sea. Most are Plus and Minus, with dice that give needed sums."""

from abc import abstractmethod
from collections import ChainMap
from collections.abc import Mapping
from typing import Any

from mathdice.engine.dice import ORDINARY, DieKind, Shape
from mathdice.engine.game import AnyGame, Column, Dealing, Game, Rule
from mathdice.engine.sums import ADD, SUBTRACT, About, Question, Sum
from mathdice.games import GAMES
from mathdice.games.plus_minus import PlusMinus, Turn
from mathdice.games.treasure import Treasure
from mathdice.i18n import N_, _
from mathdice.learning.island_log import ENOUGH
from mathdice.learning.islands import DEEP, DEEP_ROUTE, ISLANDS, ROUTE, SEAS, Island, island_of
from mathdice.learning.recall import FACTS
from mathdice.learning.trips.course import course
from mathdice.learning.voyage import FAIR_WIND, TREASURE, Voyage

FIRST_SEA = ISLANDS[ROUTE[0]].sea
SHORT = 3  # turns
MOST_PIPS = 10
WITH_PIPS = DieKind(range(1, MOST_PIPS + 1))
_EXAMPLES = {str(fact): fact for fact in (*FACTS, *(each.example for each in ISLANDS.values()))}
# `example` is a sum that the game works itself. The others change nothing in play: `led` says that
# the voyage chose the island, and `new` is in every trip of data format 2.
_RULES = (("example", tuple(_EXAMPLES)), ("led", (True,)), ("new", (False, True)))
_SEA = ("sea", tuple(SEAS))  # where the boat was, for a trip that goes to no island

Start = tuple["AtSea", Mapping[str, Any]]  # the kind of trip that starts now, and its house rules


class AtSea(Game[Any]):
    """What every kind of trip has."""

    picture = "ship"
    most_seats = 1
    totalled = False
    either_way = False
    deep = False
    island: Island | None = None
    example: Sum | None = None
    sea = "to-20"  # whose scenery it has
    most = 20  # how far from zero its sums go

    @property
    def course(self) -> str:
        """Where it goes, as `Voyage.game_over` takes it."""
        return self.key

    @property
    def youngest(self) -> bool:
        """It is short, and needs no reading."""
        return self.sea == FIRST_SEA

    @abstractmethod
    def for_voyage(self, voyage: Voyage, day: str, island: str | None) -> Start: ...

    def turns(self, asked: int) -> int:
        """How many it has, unless the players ask for other than the usual number."""
        return SHORT if self.youngest and asked == self.rounds else asked

    def who_wins(self, lowest: bool) -> str:
        return _(self.motto)

    def to_add_up(self, column: Column) -> list[tuple[int, int]]:
        return []


class Trip(AtSea, PlusMinus):
    key = "practice"
    title = N_("Voyage")
    motto = N_("Sums picked just for you.")
    rules: tuple[Rule, ...] = (
        Rule(N_("Roll two dice and add them."), (6, "+", 5)),
        Rule(N_("A right answer sails the boat to that number."), ("pictures/ship",)),
        Rule(N_("Two dice? Pick the one that takes you to the fish."), ("−", 2, "?", "−", 6)),
        Rule(N_("Sparkling fish are new for your island."), ("pictures/star",)),
    )
    dealing = Dealing.CHOSEN
    choices: tuple[tuple[str, tuple[Any, ...]], ...] = (("island", tuple(ISLANDS)), *_RULES)

    def __init__(self, island: str = "", example: str = "", **_notes: bool) -> None:
        """Without an island it rolls ordinary dice, as practice games in data format 1 did."""
        self.island, self.example = ISLANDS.get(island), _EXAMPLES.get(example)
        self.die, self.below_zero = ORDINARY, True
        if row := self.island:
            most = SEAS[row.sea].most
            self.sea, self.most = row.sea, row.most or most
            numbered = row.numbered or most > 2 * MOST_PIPS
            self.die = DieKind(range(1, most), Shape.NUMBERED) if numbered else WITH_PIPS
            self.cup, self.below_zero = row.missing, row.sea == DEEP
            if row.opens_by == SUBTRACT:
                self.operations = (ADD, SUBTRACT, ADD, SUBTRACT, ADD)

    @property
    def course(self) -> str:
        return self.island.key if self.island else ""

    def for_voyage(self, voyage: Voyage, day: str, island: str | None) -> Start:
        key = island or course(voyage, day, self.deep)
        if key not in ISLANDS:
            return TRIPS[key].for_voyage(voyage, day, None)
        row = ISLANDS[key]
        options: dict[str, Any] = {"island": key} if island else {"island": key, "led": True}
        # Where the game works some sums itself anyway, no example is needed.
        if voyage.tally(key).sums < ENOUGH and not row.leans_on:
            options["example"] = str(row.example)
        return self, options

    def asks(self, fact: Sum) -> bool:
        climbing_back = self.island and self.island.leans_on and fact.left < 0
        return not climbing_back

    def is_aim(self, fact: Sum) -> bool:
        return self.course == island_of(fact)

    def lead_in(self, column: Column) -> tuple[Question, ...]:
        """The example comes just before the first turn that has the island's own sums."""
        at_once = self.cup or self.operations[1] == SUBTRACT
        due = len(column) == (0 if at_once else 1)
        return (Question(self.example, About.EXAMPLE),) if self.example and due else ()

    def start(self, column: Column = ()) -> Turn:
        return Turn(opening=2) if self.course else Turn()

    def to_roll(self, turn: Turn) -> int:
        count = super().to_roll(turn)
        if not self.island or not turn.kept:
            return count
        return min(count, 1 if self.cup and turn.kept > 2 else 2)  # one alone lands under the cup

    def has_shoal(self, turn: Turn) -> bool:
        """Whether one comes up with this turn's next roll."""
        return bool(self.island) and turn.kept in ((2,) if self.cup else (2, 3))

    def may_roll(self, turn: Turn, count: int) -> bool:
        """Only dice that give a fitting sum are rolled, so there may be more or fewer."""
        return (1 if turn.kept else 2) <= count <= self.dice - turn.kept

    def heading(self, lowest: bool) -> str:
        return _("{game}: practice dice", game=_((self.island or self).title))


class DeepTrip(Trip):
    key = "below-zero"
    title = N_("Below zero")
    motto = N_("Hop past zero, into the minus numbers.")
    picture = "thermometer"
    deep = True
    choices = (("island", DEEP_ROUTE), *_RULES)


class FairWind(Trip):
    """Due facts, one die at a time, so that every answer's time is evidence."""

    key = FAIR_WIND
    title = N_("Fair wind")
    motto = N_("Sums that you have met before.")
    rules = (
        *Trip.rules[:2],
        Rule(N_("Sums that you know by heart bring the dolphins."), ("pictures/dolphin",)),
    )
    choices = (_RULES[0], _SEA)

    def __init__(self, example: str = "", sea: str = AtSea.sea) -> None:
        super().__init__("", example)
        self.die, self.below_zero = WITH_PIPS, False
        self.sea, self.most = sea, min(SEAS[sea].most, 20)

    @property
    def course(self) -> str:
        return FAIR_WIND

    def for_voyage(self, voyage: Voyage, day: str, island: str | None) -> Start:
        slow = voyage.recall.staying_slow(voyage.fact_islands, voyage.day_number(day))
        return self, {"sea": voyage.sea} | ({"example": str(slow[0])} if slow else {})

    def to_roll(self, turn: Turn) -> int:
        return min(super().to_roll(turn), 1 if turn.kept else 2)


class TreasureHunt(AtSea, Treasure):
    """The game of Treasure, with fair dice. The chest holds a fish."""

    key = TREASURE
    rounds = SHORT
    choices = (_SEA, ("below_zero", (False, True)))

    def __init__(self, sea: str = "to-100", below_zero: bool = False) -> None:
        super().__init__(20 if SEAS[sea].most > 100 else 10)
        self.sea, self.below_zero = sea, below_zero

    @property
    def youngest(self) -> bool:
        return False

    def for_voyage(self, voyage: Voyage, day: str, island: str | None) -> Start:
        return self, {"sea": voyage.sea, "below_zero": voyage.logs[DEEP_ROUTE[0]].passed}

    def turns(self, asked: int) -> int:
        return SHORT if asked == Trip.rounds else asked

    def asks(self, fact: Sum) -> bool:
        return self.below_zero or min(fact.left, fact.answer) >= 0


_KINDS: list[AtSea] = [DeepTrip(), Trip(), FairWind(), TreasureHunt()]
TRIPS = {trip.key: trip for trip in _KINDS}
PLAYABLE = ChainMap[str, AnyGame](dict(TRIPS), GAMES)


def island_trip(deep: bool) -> AtSea:
    return TRIPS[DeepTrip.key if deep else Trip.key]
