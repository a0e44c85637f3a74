"""Treasure: put five dice into a + b − c + d − e, in the order that ends on the cross."""

from collections import Counter
from itertools import combinations
from operator import mul
from typing import Any, NamedTuple
from zlib import crc32

from mathdice.engine.dice import SIDES, Faces, handfuls
from mathdice.engine.game import Column, Effect, Game, Move, Rule, Score, Slot, Verb
from mathdice.engine.sums import ADD, SUBTRACT, About, Question, Sum
from mathdice.i18n import N_, _

SIGNS = (1, 1, -1, 1, -1)  # by slot
MOST_WAYS = 4  # that may lead to the cross, of the ten pairs of dice to take away


class Turn(NamedTuple):
    seed: int = 0  # so that the same roll does not always bring the same cross
    cross: int | None = None
    loose: Faces = ()
    placed: Faces = ()  # by slot
    last_try: bool = False

    @property
    def total(self) -> int:
        return sum(map(mul, SIGNS, self.placed))

    @property
    def full(self) -> bool:
        return len(self.placed) == len(SIGNS)

    @property
    def takes_away(self) -> bool:
        """The next slot does."""
        return SIGNS[len(self.placed)] < 0


def _ends(turn: Turn) -> list[tuple[int, Faces]]:
    """Each way to finish: where it ends, and the loose dice that it takes away."""
    count = SIGNS[len(turn.placed) :].count(-1)
    all_added = turn.total + sum(turn.loose)
    return [(all_added - 2 * sum(taken), taken) for taken in combinations(turn.loose, count)]


def _nearest(turn: Turn) -> tuple[int, Faces]:
    """The smallest gap that this try can still leave, and the dice to take away for it."""
    assert turn.cross is not None
    return min((abs(end - turn.cross), taken) for end, taken in _ends(turn))


def _hide_treasure(turn: Turn) -> int:
    """An end above zero, which can always be reached by adding the biggest dice first.

    It follows from the dice and the score sheet, so resuming and real dice need no other step.
    """
    ways = Counter(end for end, _taken in _ends(turn) if end > 0)
    # The highest end is found by habit from Plus and Minus, and a common one by luck.
    highest = max(ways)
    puzzles = sorted(end for end in ways if end != highest and ways[end] <= MOST_WAYS) or [highest]
    return puzzles[crc32(bytes(turn.loose), turn.seed) % len(puzzles)]


def _placed(turn: Turn, faces: Faces) -> Turn:
    """The last die goes to its slot by itself, as there is nothing to choose."""
    loose = tuple((Counter(turn.loose) - Counter(faces)).elements())
    if len(loose) == 1:
        faces, loose = faces + loose, ()
    return turn._replace(loose=loose, placed=turn.placed + faces)


class Treasure(Game[Turn]):
    key = "treasure"
    title = N_("Treasure")
    motto = N_("Put the dice in order, and land on the cross.")
    cover: tuple[int | str, ...] = ("pictures/treasure",)
    picture = "treasure"
    rules = (
        Rule(N_("Roll five dice. A cross marks the treasure."), ("pictures/cross", "4")),
        Rule(
            N_("Use every die: add, take away, add, take away."),
            (6, "+", 4, "−", 5, "+", 1, "−", 2),
        ),
        Rule(N_("Missed? Stay there, or try once more."), (6, 5, 4, 2, 1)),
        Rule(N_("How far are you from the cross? That is your score."), ("pictures/treasure", "0")),
    )
    total_words = N_("You are on {total}")
    rounds = 5
    lowest = True
    has_cross = True
    below_zero = True
    beginner_care = 0.5
    choices: tuple[tuple[str, tuple[Any, ...]], ...] = (("sides", tuple(SIDES)),)

    def __init__(self, sides: int = 6) -> None:
        self.sides, self.die = sides, SIDES[sides]

    def start(self, column: Column = ()) -> Turn:
        return Turn(crc32(bytes(score.points for score in column)))

    def to_roll(self, turn: Turn) -> int:
        return self.dice if turn.cross is None else 0

    def moves(self, turn: Turn) -> list[Move]:
        if turn.full:
            return [Move(Verb.STAY), Move(Verb.AGAIN)]
        size = 1 if turn.placed else 2
        picks = [Move(Verb.KEEP, faces) for faces in handfuls(turn.loose, range(size, size + 1))]
        # The first of equally good moves is the one advised, and this order stays above zero.
        return picks if turn.takes_away else picks[::-1]

    def score(self, turn: Turn) -> Score | None:
        if turn.full and (turn.last_try or turn.total == turn.cross):
            return Score(_nearest(turn)[0])
        return None

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        rolled = turn._replace(loose=faces)
        return rolled._replace(cross=_hide_treasure(rolled))

    def after_move(self, turn: Turn, move: Move) -> Turn:
        if move.verb == Verb.STAY:
            return turn._replace(last_try=True)
        if move.verb == Verb.AGAIN:
            return turn._replace(loose=tuple(sorted(turn.placed)), placed=(), last_try=True)
        return _placed(turn, move.numbers)

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        if move.verb != Verb.KEEP:
            return Effect()
        assert turn.cross is not None
        after, questions = _placed(turn, move.numbers), []
        for slot in range(len(turn.placed) or 1, len(after.placed)):
            before = after._replace(placed=after.placed[:slot])
            step = Sum.of(before.total, SIGNS[slot] * after.placed[slot])
            questions.append(Question(step, About.SLOT, slot, carried=slot > 1))
        if after.full and after.total != turn.cross:
            questions.append(Question(Sum.gap(after.total, turn.cross), About.GAP))
        return Effect(after.placed[len(turn.placed) :], tuple(questions))

    def merit(self, turn: Turn, move: Move) -> float:
        return _nearest(self.after_move(turn, move))[0]

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return (Slot(), *(Slot(ADD if sign > 0 else SUBTRACT) for sign in SIGNS[1:]))

    def cross(self, turn: Turn) -> int | None:
        return turn.cross

    def so_far(self, turn: Turn) -> int | None:
        return turn.total if turn.placed else None

    def aim(self, turn: Turn) -> str:
        if turn.cross is None:
            return _(self.motto)
        return _("The treasure is at {number}.", number=turn.cross)

    def asking(self, question: Question) -> str:
        gap = question.about == About.GAP
        return _("{name}, how far from the cross?") if gap else super().asking(question)

    def prompt(self, turn: Turn) -> str:
        if turn.full:
            return _("{name}, stay here or try once more?")
        if not turn.placed:
            words = _("{name}, aim for {cross}. Pick two dice to add")
            return words.format(name="{name}", cross=turn.cross)
        if turn.takes_away:
            return _("{name}, pick a die to take away")
        return _("{name}, pick a die to add")

    def hint_points(self, turn: Turn) -> bool:
        return turn.full or turn.takes_away

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        if turn.full:
            return _("These dice can land right on the cross.")
        if turn.takes_away:
            return _("Take away the {face}.", face=move.numbers[0])
        after = self.after_move(turn, move)
        face = after.placed[-1] if after.full else _nearest(after)[1][0]
        return _("Save the {face} to take away later.", face=face)
