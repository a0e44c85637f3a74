"""A trip's state of play. It needs fewer presses than the table, and a hint looks for the fish."""

from collections.abc import Callable
from typing import NamedTuple

from mathdice.engine.match import slots_filled
from mathdice.engine.steps import Typed
from mathdice.engine.sums import ADD, About, Asked, read_answer
from mathdice.i18n import _, number
from mathdice.learning.trips.kinds import FairWind, Trip
from mathdice.learning.trips.shoals import Shoal, line_for
from mathdice.play.sitting import Sitting
from mathdice.play.table import Happened, Phase, TableState


class Bearings(NamedTuple):
    """What there is to see on the water."""

    line: range
    boat: int
    heading: int = 0  # 1 or -1, once the next step's way is known
    lost_at: int | None = None  # where the boat went into the fog
    shoal: Shoal | None = None
    upright: bool = False  # the line


class Steering(TableState):
    def __init__(self, sitting: Sitting) -> None:
        super().__init__(sitting)
        assert sitting.fishing
        self._tried = [step.number for step in sitting.steps if isinstance(step, Typed)]
        self.fishing, self.trip = sitting.fishing, sitting.fishing.trip

    @property
    def bearings(self) -> Bearings:
        fishing, question, trip = self.fishing, self.match.question, self.trip
        seen = Bearings(fishing.line, fishing.boat, shoal=fishing.shoal)
        if question:
            fact = question.sum
            if question.about == About.EXAMPLE:
                seen = seen._replace(line=line_for(trip.most, fact.left, [fact.answer - fact.left]))
            if fact.asked == Asked.RIGHT and question.about != About.GAP:
                seen = seen._replace(boat=fact.answer, lost_at=fact.left)
            else:
                seen = seen._replace(boat=fact.left, heading=fact.direction)
        elif sign := self.next_sign:
            seen = seen._replace(heading=1 if sign == ADD else -1)
        upright = trip.deep and all(abs(end) <= 10 for end in (seen.line[0], seen.line[-1]))
        return seen._replace(line=range(-10, 11), upright=True) if upright else seen

    @property
    def next_sign(self) -> str:
        """Of the die that is being chosen, if it carries a total on."""
        filled = slots_filled(self.match.dice)
        return self.hand.slots[filled].sign if self.hand.slots and filled else ""

    @property
    def dolphins(self) -> list[bool]:
        """On a Fair wind, whether each answer brought one."""
        met = self.sitting.history if isinstance(self.trip, FairWind) else []
        return [self.sitting.voyage.recall.is_quick(each) for each in met]

    @property
    def row(self) -> range | None:
        """The numbers that the youngest answer with, in one press."""
        line = self.bearings.line
        return line if self.trip.youngest and line[0] == 0 and line[-1] <= 10 else None

    @property
    def rolls_by_itself(self) -> bool:
        return self.phase == Phase.ROLLING and any(die.face for die in self.match.dice)

    def roll_on(self) -> Happened:
        """The tick for the last answer stays."""
        solved, happened = self.solved, self._roll()
        self.solved = solved
        return happened

    def _change_hand(self, change: Callable[[], object]) -> Happened:
        """A die is kept as soon as it is picked."""
        happened, hand = super()._change_hand(change), self.hand
        if hand.picked and hand.move and not hand.typing:
            self.choose(hand.move)
            return Happened.KEPT
        return happened

    @property
    def tried(self) -> list[int]:
        """The numbers of the row that have turned out wrong for this sum."""
        return self._tried[-self.match.misses :] if self.match.misses else []

    def answer_with(self, answer: int, seconds: float) -> Happened:
        if self.phase != Phase.ANSWERING:
            return Happened.NOTHING
        if answer in self.tried:
            self.field = ""
            return Happened.PICKED
        self.field, self._double_clicked = str(answer), False
        self._tried = [*self.tried, answer]
        return self._check(seconds)

    def key_in_row(self, digit: int, seconds: float) -> Happened:
        """A number's key answers at once, except for a 1 that could be the start of 10."""
        row = self.row or range(0)
        if read_answer(self.field) == 1 and digit in (0, 1):
            return self.answer_with(1 if digit else 10, seconds)
        if digit == 1 and 10 in row:
            self.field = "1"
            return Happened.PICKED
        return self.answer_with(digit, seconds) if digit in row else Happened.NOTHING

    def hint(self) -> Happened:
        if not isinstance(self.trip, Trip) or not (move := self.fishing.steering(self.match)):
            return super().hint()
        self.advised = move
        if move == max(self.match.moves):
            return self._advise(_("The fish are further off. Pick the bigger die."))
        return self._advise(_("The fish are close by. Pick the smaller die."))

    @property
    def shoal_words(self) -> str:
        shoal = self.fishing.shoal
        if not shoal:
            return ""
        if shoal.low == shoal.high:
            return _("The treasure is at {number}.", number=number(shoal.low))
        low, high = number(shoal.low), number(shoal.high)
        if shoal.new:
            return _("New fish between {low} and {high}.", low=low, high=high)
        return _("Fish between {low} and {high}.", low=low, high=high)
