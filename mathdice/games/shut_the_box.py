"""Shut the Box: shut tiles that add up to the roll, until none do."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from mathdice.engine.dice import Faces
from mathdice.engine.game import Column, Effect, Ending, Game, Move, Rule, Score, Verb
from mathdice.engine.sums import SUBTRACT, About, Question, Sum, running_total
from mathdice.i18n import N_, _

TILES = tuple(range(1, 10))
STUCK = -1


class Turn(NamedTuple):
    open: tuple[int, ...] = TILES
    left: int = 0  # of the roll; STUCK if no tiles make it
    dice: int = 2  # to roll now; 0 while the player chooses


@cache
def _totals(tiles: tuple[int, ...]) -> int:
    """Bit n is set if some of these tiles add up to n."""
    return _totals(tiles[1:]) | _totals(tiles[1:]) << tiles[0] if tiles else 1


def _without(tiles: tuple[int, ...], tile: int) -> tuple[int, ...]:
    at = tiles.index(tile)
    return tiles[:at] + tiles[at + 1 :]


class ShutTheBox(Game[Turn]):
    key = "shut-the-box"
    title = N_("Shut the Box")
    motto = N_("Shut as many tiles as you can.")
    cover = ("[1]", "[3]", "[5]")
    rules = (
        Rule(N_("Roll two dice and add them."), (4, "+", 5)),
        Rule(N_("Shut tiles that make the same number."), (4, "+", 5, "=", "[6]", "+", "[3]")),
        Rule(N_("With 7, 8 and 9 shut, you may roll just one die."), ("[6]", "[]", "[]", "[]", 2)),
        Rule(N_("Stuck? Add the open tiles. Shut them all to win at once!"), ("[1]", "+", "[4]")),
    )
    total_words = N_("Make {total}")
    dice = 2
    turn_length = 2.2
    lowest = True
    tiles = TILES

    def start(self, column: Column = ()) -> Turn:
        return Turn()

    def to_roll(self, turn: Turn) -> int:
        return turn.dice

    def moves(self, turn: Turn) -> list[Move]:
        if not turn.left:
            return [Move(Verb.ROLL), Move(Verb.ROLL_ONE)]
        # Biggest first: of equally good tiles, a hint shows the one that is easiest to explain.
        return [
            Move(Verb.SHUT, (tile,))
            for tile in reversed(turn.open)
            if tile <= turn.left and _totals(_without(turn.open, tile)) >> (turn.left - tile) & 1
        ]

    def score(self, turn: Turn) -> Score | None:
        return Score(sum(turn.open)) if turn.left == STUCK or not turn.open else None

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        roll = sum(faces)
        return Turn(turn.open, roll if _totals(turn.open) >> roll & 1 else STUCK, 0)

    def after_move(self, turn: Turn, move: Move) -> Turn:
        if move.verb != Verb.SHUT:
            return Turn(turn.open, 0, 1 if move.verb == Verb.ROLL_ONE else 2)
        tiles, left = _without(turn.open, move.numbers[0]), turn.left - move.numbers[0]
        must_roll_two = not left and tiles and tiles[-1] >= 7
        return Turn(tiles, left, 2 if must_roll_two else 0)

    def roll_effect(self, turn: Turn, faces: Faces) -> Effect:
        questions = running_total(About.ROLL, list(enumerate(faces)))
        if self.after_roll(turn, faces).left == STUCK:
            questions += running_total(About.OPEN_TILE, [(tile, tile) for tile in turn.open])
        return Effect((), questions)

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        if move.verb != Verb.SHUT or move.numbers == (turn.left,):
            return Effect()
        (tile,) = move.numbers
        return Effect(
            (), (Question(Sum(turn.left, SUBTRACT, tile), About.TILE, tile, carried=True),)
        )

    def ending(self, columns: Sequence[Column], rounds: int) -> Ending | None:
        shut = tuple(seat for seat, column in enumerate(columns) if Score(0) in column)
        return Ending(shut, N_("Every tile is shut!")) if shut else super().ending(columns, rounds)

    def asking(self, question: Question) -> str:
        if question.about == About.OPEN_TILE:
            return _("No tiles fit. {name}, add the open ones")
        if question.about == About.TILE:
            return _("{name}, how much is left to make?")
        return super().asking(question)

    def open_tiles(self, turn: Turn) -> tuple[int, ...]:
        return turn.open

    def so_far(self, turn: Turn) -> int | None:
        return turn.left if turn.left > 0 else None

    def prompt(self, turn: Turn) -> str:
        return _("{name}, pick a tile to shut") if turn.left else _("{name}, one die or two?")

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        if move.verb == Verb.ROLL_ONE:
            return _("One die suits your small tiles.")
        if move.verb == Verb.ROLL:
            return _("Two dice can shut more of your tiles.")
        return _("Try this tile. Small ones are handy later.")
