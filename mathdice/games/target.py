"""Target: make four two-digit numbers, and add or take them away to end near the goal."""

from functools import cache
from typing import NamedTuple

from mathdice.engine.dice import Faces
from mathdice.engine.game import EITHER, Column, Effect, Game, Move, Rule, Score, Slot, Verb
from mathdice.engine.sums import About, Question, Sum
from mathdice.i18n import N_, _

ROLLS = 4


class Turn(NamedTuple):
    used: int = 0  # rolls
    total: int = 0
    rolled: Faces = ()


def _digits(turn: Turn, move: Move) -> Faces:
    (tens,) = move.numbers
    return tens, sum(turn.rolled) - tens


def _change(turn: Turn, move: Move) -> int:
    tens, ones = _digits(turn, move)
    return -10 * tens - ones if move.verb == Verb.TAKE else 10 * tens + ones


@cache
def _picks(rolled: Faces) -> list[Move]:
    return [Move(way, (tens,)) for way in (Verb.KEEP, Verb.TAKE) for tens in dict.fromkeys(rolled)]


class Target(Game[Turn]):
    key = "target"
    title = N_("Target")
    motto = N_("Make big numbers, and land near the target.")
    cover = ("pictures/target",)
    rules = (
        Rule(N_("Roll two dice. Pick the tens: 35 or 53?"), (5, 3, "=", "53")),
        Rule(N_("Roll three more times. Add each number, or take it away."), ("53", "−", 2, 1)),
        Rule(N_("You may not go below zero."), ("12", "+", 3, 4)),
        Rule(N_("How far are you from the target? That is your score."), ("43", "pictures/target")),
    )
    dice = 2
    dice_are_digits = True
    rounds = 3
    lowest = True
    choices = (("goal", (50, 100)),)

    def __init__(self, goal: int = 50) -> None:
        self.goal = goal

    def start(self, column: Column = ()) -> Turn:
        return Turn()

    def to_roll(self, turn: Turn) -> int:
        return 0 if turn.rolled or turn.used == ROLLS else self.dice

    def moves(self, turn: Turn) -> list[Move]:
        return [move for move in _picks(turn.rolled) if turn.total + _change(turn, move) >= 0]

    def score(self, turn: Turn) -> Score | None:
        return Score(abs(self.goal - turn.total)) if turn.used == ROLLS else None

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        return Turn(turn.used, turn.total, faces)

    def after_move(self, turn: Turn, move: Move) -> Turn:
        return Turn(turn.used + 1, turn.total + _change(turn, move))

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        step = Sum.of(turn.total, _change(turn, move))
        questions = [Question(step, About.NUMBER, carried=turn.used > 1)] if turn.used else []
        if turn.used + 1 == ROLLS and step.answer != self.goal:
            questions.append(Question(Sum.gap(step.answer, self.goal), About.GAP))
        return Effect(_digits(turn, move), tuple(questions))

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return Slot(EITHER if turn.used else "", name=_("tens")), Slot(name=_("ones"))

    def rolls_left(self, turn: Turn) -> int:
        return ROLLS - turn.used - (1 if turn.rolled else 0)

    def heading(self, lowest: bool) -> str:
        return _("Target: {goal}", goal=self.goal)

    def aim(self, turn: Turn) -> str:
        return _("Land as near to {goal} as you can.", goal=self.goal)

    def so_far(self, turn: Turn) -> int | None:
        return turn.total if turn.used else None

    def asking(self, question: Question) -> str:
        gap = question.about == About.GAP
        return _("{name}, how far from the target?") if gap else super().asking(question)

    def prompt(self, turn: Turn) -> str:
        if turn.used:
            return _("{name}, pick the tens, then plus or minus")
        return _("{name}, pick the die for the tens")

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        if turn.used + 1 == ROLLS:
            return _("This lands nearest to the target.")
        return _("This leaves you well placed for the next roll.")
