"""Yatzy by the Scandinavian rules: three rolls, then one of fifteen boxes."""

from collections.abc import Callable
from functools import cache
from math import exp, inf, sqrt
from typing import NamedTuple

from mathdice.engine.dice import ORDINARY, Faces, handfuls
from mathdice.engine.game import Column, Effect, Game, Move, Rule, Score, Slot, Verb
from mathdice.engine.sums import ADD, About, running_total
from mathdice.i18n import N_, _

ROWS = (
    N_("Ones"), N_("Twos"), N_("Threes"), N_("Fours"), N_("Fives"), N_("Sixes"), N_("Bonus"),
    N_("One pair"), N_("Two pairs"), N_("Three of a kind"), N_("Four of a kind"),
    N_("Small straight"), N_("Large straight"), N_("Full house"), N_("Chance"), N_("Yatzy"),
)  # fmt: skip
EXAMPLES = (
    (1,), (2,), (3,), (4,), (5,), (6,), (),
    (5, 5), (5, 5, 2, 2), (4, 4, 4), (4, 4, 4, 4), (1, 2, 3, 4, 5), (2, 3, 4, 5, 6),
    (6, 6, 6, 3, 3), (6, 1, 4, 2, 5), (6, 6, 6, 6, 6),
)  # fmt: skip
BONUS, PAIR, TWO_PAIRS, THREE, FOUR, SMALL, LARGE, HOUSE, CHANCE, YATZY = range(6, 16)
TO_FILL = tuple(row for row in range(len(ROWS)) if row != BONUS)
BONUS_FROM, BONUS_POINTS, YATZY_POINTS = 63, 50, 50

# What keeping each box open is worth, with no other box open and with all of them open; then, for
# the bonus, how many dice an upper box can expect at those two ends, and how widely that varies.
# tests/benchmarks/tune_yatzy.py fits these figures; they are a rough mean of its last passes.
PAR = (
    (2.7, 4.6), (5.9, 5.6), (8.3, 7.5), (11.9, 9.7), (13.4, 13.3), (18.3, 14.7), (0.0, 0.0),
    (12.3, 15.1), (14.0, 20.8), (10.7, 18.7), (4.1, 15.4), (2.6, 7.9), (2.7, 10.3), (7.4, 18.3),
    (23.3, 28.5), (-0.6, 15.6),
)  # fmt: skip
UPPER_DICE, UPPER_SPREAD = (2.26, 3.29), 0.45


class Turn(NamedTuple):
    rolls_left: int = 3
    dice: Faces = ()  # fewer than five: those held for the next roll
    score: Score | None = None


@cache
def counting(dice: Faces) -> dict[int, Faces]:
    """The boxes that these sorted dice fit, each with the dice that count in it."""
    best_first = sorted(set(dice), reverse=True)
    pairs, threes, fours, fives = (
        [face for face in best_first if dice.count(face) >= alike] for alike in (2, 3, 4, 5)
    )
    fitting = {face - 1: (face,) * dice.count(face) for face in ORDINARY.faces} | {
        PAIR: tuple(pairs[:1]) * 2,
        TWO_PAIRS: tuple(sorted(pairs * 2, reverse=True)) if len(pairs) == 2 else (),
        THREE: tuple(threes) * 3,
        FOUR: tuple(fours) * 4,
        SMALL: dice if dice == (1, 2, 3, 4, 5) else (),
        LARGE: dice if dice == (2, 3, 4, 5, 6) else (),
        HOUSE: dice[::-1] if threes and len(pairs) == 2 else (),
        CHANCE: dice[::-1],
        YATZY: dice if fives else (),
    }
    return {row: faces for row, faces in fitting.items() if faces}


def _upper_points(column: Column) -> int:
    return sum(score.points for score in column if score.row in range(BONUS))


def _outlook(open_rows: list[int], upper: int) -> float:
    """The points still to come from these boxes and the bonus, judged by par."""
    early = sqrt(max(len(open_rows) - 1, 0) / (len(TO_FILL) - 1))

    def between(ends: tuple[float, float]) -> float:
        return ends[0] + early * (ends[1] - ends[0])

    faces = [row + 1 for row in open_rows if row < BONUS]
    needed = BONUS_FROM - upper
    if 0 < needed <= 5 * sum(faces):
        short = needed - 0.5 - between(UPPER_DICE) * sum(faces)
        bonus = 1 / (1 + exp(short / (UPPER_SPREAD * sqrt(sum(face**2 for face in faces)))))
    else:
        bonus = 1 if needed <= 0 else 0
    return sum(between(PAR[row]) for row in open_rows) + BONUS_POINTS * bonus


@cache
def _filled(points: int, row: int) -> Turn:
    return Turn(0, (), Score(points, row))


_FILLS = [Move(Verb.FILL, (row,)) for row in TO_FILL]


class Yatzy(Game[Turn]):
    key = "yatzy"
    title = N_("Yatzy")
    motto = N_("Fill all fifteen boxes.")
    cover = (4, 4, 4)
    rules = (
        Rule(N_("Roll up to three times. Hold the dice you like."), (5, 5, 5, 2, 1)),
        Rule(N_("Pick a box, and add the dice that count in it."), (5, "+", 5, "+", 5)),
        Rule(N_("Each box is filled once. Dice that do not fit score 0."), (1, 2, 3, 4, 5)),
        Rule(N_("Five alike is Yatzy: 50! So is the bonus, for 63 in Ones to Sixes."), (6,) * 5),
    )
    rounds = len(TO_FILL)
    fixed_rounds = True
    card = ROWS
    card_examples = EXAMPLES
    beginner_care = 0.5

    def start(self, column: Column = ()) -> Turn:
        return Turn()

    def to_roll(self, turn: Turn) -> int:
        return 0 if turn.score else self.dice - len(turn.dice)

    def moves(self, turn: Turn) -> list[Move]:
        holds = handfuls(turn.dice, range(self.dice)) if turn.rolls_left else []
        return _FILLS + [Move(Verb.ROLL, held) for held in holds]

    def score(self, turn: Turn) -> Score | None:
        return turn.score

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        return Turn(turn.rolls_left - 1, tuple(sorted(turn.dice + faces)))

    def after_move(self, turn: Turn, move: Move) -> Turn:
        if move.verb is Verb.ROLL:
            return Turn(turn.rolls_left, move.numbers)
        (row,) = move.numbers
        faces = counting(turn.dice).get(row, ())
        return _filled(YATZY_POINTS if faces and row == YATZY else sum(faces), row)

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        if move.verb == Verb.ROLL or move.numbers == (YATZY,):
            return Effect()
        faces = counting(turn.dice).get(move.numbers[0], ())
        return Effect(faces, running_total(About.SLOT, list(enumerate(faces))))

    def allows(self, move: Move, column: Column) -> bool:
        return move.verb != Verb.FILL or all(score.row != move.numbers[0] for score in column)

    def to_add_up(self, column: Column) -> list[tuple[int, int]]:
        rows = [(score.row, score.points) for score in column if score.row is not None]
        bonus = BONUS_POINTS if _upper_points(column) >= BONUS_FROM else 0
        return [(row, points) for row, points in sorted([*rows, (BONUS, bonus)]) if points]

    def worth(self, column: Column, lowest: bool) -> Callable[[Score], float]:
        open_rows = [row for row in TO_FILL if all(score.row != row for score in column)]
        upper = _upper_points(column)

        def worth(score: Score) -> float:
            if score.row not in open_rows:
                return -inf
            others = [row for row in open_rows if row != score.row]
            return score.points + _outlook(others, upper + _upper_points((score,)))

        return worth

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return (Slot(), *[Slot(ADD)] * 4) if turn.score else ()

    def fits(self, turn: Turn, row: int) -> bool:
        return len(turn.dice) == self.dice and row in counting(turn.dice)

    def doubt(self, turn: Turn, move: Move) -> str:
        zero = move.verb == Verb.FILL and not self.fits(turn, *move.numbers)
        return _("These dice score 0 there. Pick it again to be sure.") if zero else ""

    def rolls_left(self, turn: Turn) -> int | None:
        return None if turn.score else turn.rolls_left

    def prompt(self, turn: Turn) -> str:
        if turn.rolls_left:
            return _("{name}, hold dice and roll, or pick a box")
        return _("{name}, pick a box")

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        if move.verb == Verb.ROLL:
            if move.numbers:
                return _("Hold these. They could grow into a good box.")
            return _("A new roll will often do better than these.")
        if self.fits(turn, move.numbers[0]):
            return _("These dice do best in this box.")
        return _("You will miss this box the least.")
