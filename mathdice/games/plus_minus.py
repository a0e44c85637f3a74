"""Plus and Minus: add two dice, take one away, add one, take the last away."""

from typing import Any, NamedTuple

from mathdice.engine.dice import SIDES, Faces, handfuls
from mathdice.engine.game import Column, Effect, Game, Move, Rule, Score, Slot, Verb
from mathdice.engine.sums import ADD, SUBTRACT, About, Asked, Question, Sum
from mathdice.i18n import N_, _


class Turn(NamedTuple):
    kept: int = 0
    total: int = 0
    rolled: Faces = ()
    opening: int = 5  # dice in the first roll


def _to_keep(turn: Turn) -> int:
    return 1 if turn.kept else 2


class PlusMinus(Game[Turn]):
    key = "plus-minus"
    title = N_("Plus and Minus")
    motto = N_("Add, take away, add, take away.")
    cover: tuple[int | str, ...] = (6, 5, "−", 2)
    rules: tuple[Rule, ...] = (
        Rule(N_("Roll five dice. Keep two and add them."), (6, "+", 5)),
        Rule(N_("Roll the rest. Keep one and take it away."), (6, "+", 5, "−", 2)),
        Rule(N_("Roll again. Keep one and add it."), (6, "+", 5, "−", 2, "+", 6)),
        Rule(N_("Take away the last die. You can go below zero!"), ("…", "+", 6, "−", 3)),
    )
    rounds = 5
    operations = (ADD, ADD, SUBTRACT, ADD, SUBTRACT)  # by slot
    either_way = True
    below_zero = True
    choices: tuple[tuple[str, tuple[Any, ...]], ...] = (
        ("sides", tuple(SIDES)),
        ("cup", (False, True)),
    )

    def __init__(self, sides: int = 6, cup: bool = False) -> None:
        self.sides, self.die, self.cup = sides, SIDES[sides], cup

    def start(self, column: Column = ()) -> Turn:
        return Turn()

    def to_roll(self, turn: Turn) -> int:
        return 0 if turn.rolled else self.dice - turn.kept if turn.kept else turn.opening

    def moves(self, turn: Turn) -> list[Move]:
        size = _to_keep(turn)
        return [Move(Verb.KEEP, faces) for faces in handfuls(turn.rolled, range(size, size + 1))]

    def score(self, turn: Turn) -> Score | None:
        return Score(turn.total) if turn.kept == self.dice else None

    def _effect(self, turn: Turn, faces: Faces) -> Effect:
        operation = self.operations[turn.kept or 1]
        if turn.kept:
            step = Sum(turn.total, operation, faces[0])
            return Effect(faces, (Question(step, About.SLOT, turn.kept, carried=True),))
        # A turn does not know the order of its dice, which matters only in taking away.
        left, right = faces if operation == ADD else sorted(faces)
        return Effect((left, right), (Question(Sum(left, operation, right), About.SLOT, 1),))

    def _keep(self, turn: Turn, faces: Faces) -> Turn:
        return Turn(turn.kept + len(faces), self._effect(turn, faces).questions[0].sum.answer)

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        no_choice = len(faces) == _to_keep(turn)
        return self._keep(turn, faces) if no_choice else turn._replace(rolled=faces)

    def after_move(self, turn: Turn, move: Move) -> Turn:
        return self._keep(turn, move.numbers)

    def roll_effect(self, turn: Turn, faces: Faces) -> Effect:
        if len(faces) > _to_keep(turn):
            return Effect()
        effect = self._effect(turn, faces)
        if self.cup and turn.kept > 2:
            (last,) = effect.questions
            last = last._replace(sum=last.sum._replace(asked=Asked.RIGHT), carried=False)
            return Effect(faces, (last,))
        return effect

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        return self._effect(turn, move.numbers)

    def merit(self, turn: Turn, move: Move) -> float:
        return self.after_move(turn, move).total - turn.total

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return (Slot(), *map(Slot, self.operations[1:]))

    def so_far(self, turn: Turn) -> int | None:
        return turn.total if turn.kept else None

    def prompt(self, turn: Turn) -> str:
        if turn.kept == 0:
            return _("{name}, pick two dice to add")
        if self.operations[turn.kept] == ADD:
            return _("{name}, pick a die to add")
        return _("{name}, pick a die to take away")

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        if self.operations[turn.kept] == ADD:
            return _("Adding? Keep the smallest.") if lowest else _("Adding? Keep the biggest.")
        if lowest:
            return _("Taking away? Keep the biggest.")
        return _("Taking away? Keep the smallest.")
