"""Race: hop along a numbered track to the goal, and home again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mathdice.engine.dice import SIDES, Faces, handfuls
from mathdice.engine.game import Column, Effect, Ending, Game, Move, Rule, Score, Slot, Track, Verb
from mathdice.engine.sums import ADD, SUBTRACT, About, Asked, Question, Sum
from mathdice.i18n import N_, _


class Turn(NamedTuple):
    hopped: int = 0  # in the whole race, out and back
    rolled: Faces = ()
    over: bool = False


class Race(Game[Turn]):
    key = "race"
    title = N_("Race")
    motto = N_("Hop to the flag, then hop home.")
    cover = ("animals/frog", 2)
    rules = (
        Rule(N_("Roll two dice and pick one."), (3, 1)),
        Rule(N_("Hop out to the flag. Where do you land?"), ("4", "+", 3, "pictures/flag")),
        Rule(N_("A star gives you another roll."), ("pictures/star", 2, 1)),
        Rule(N_("Then take away, all the way home."), ("pictures/house", "9", "−", 2)),
    )
    total_words = N_("You are on {total}")
    dice = 2
    rounds = 0
    fixed_rounds = True
    totalled = False
    turn_length = 0.5
    choices = (("goal", (10, 20, 100)),)
    track: Track

    def __init__(self, goal: int = 20) -> None:
        self.goal, self.die, self.track = goal, SIDES[10 if goal > 20 else 3], Track(goal)

    def start(self, column: Column = ()) -> Turn:
        return Turn(self.standing(column))

    def to_roll(self, turn: Turn) -> int:
        return 0 if turn.rolled or turn.over else self.dice

    def moves(self, turn: Turn) -> list[Move]:
        return [Move(Verb.KEEP, face) for face in handfuls(turn.rolled, range(1, 2))]

    def score(self, turn: Turn) -> Score | None:
        return Score(turn.hopped) if turn.over else None

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        return Turn(turn.hopped, faces)

    def _hop(self, turn: Turn, face: int) -> Sum:
        place, out = self.track.place(turn.hopped), turn.hopped < self.goal
        room = self.goal - place if out else place
        asked = Asked.RIGHT if face > room else Asked.ANSWER
        return Sum(place, ADD if out else SUBTRACT, min(face, room), asked)

    def after_move(self, turn: Turn, move: Move) -> Turn:
        hop = self._hop(turn, *move.numbers)
        return Turn(turn.hopped + hop.right, over=hop.answer not in self.track.stars)

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        return Effect(move.numbers, (Question(self._hop(turn, *move.numbers), About.TRACK),))

    def standing(self, column: Column) -> int:
        return column[-1].points if column else 0

    def to_add_up(self, column: Column) -> list[tuple[int, int]]:
        return []

    def ending(self, columns: Sequence[Column], rounds: int) -> Ending | None:
        home = [seat for seat, each in enumerate(columns) if self.standing(each) == 2 * self.goal]
        played_out = len(columns[0]) == len(columns[-1])
        return Ending(tuple(home)) if home and played_out else None

    def worth(self, column: Column, lowest: bool) -> Callable[[Score], float]:
        return lambda score: score.points

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return (Slot(),)

    def who_wins(self, lowest: bool) -> str:
        return _("The first one home wins.")

    def so_far(self, turn: Turn) -> int:
        return self.track.place(turn.hopped)

    def asking(self, question: Question) -> str:
        if question.sum.asked == Asked.ANSWER:
            return _("{name}, where do you land?")
        out = question.sum.operation == ADD
        return _("{name}, how far to the flag?") if out else _("{name}, how far to get home?")

    def prompt(self, turn: Turn) -> str:
        return _("{name}, pick a die to hop")

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        smaller = move.numbers[0] < max(turn.rolled)
        if smaller and not self.after_move(turn, move).over:
            return _("Look for a star!")
        return _("This die will do.") if smaller else _("The bigger die hops further.")
