"""What a game is: the rules of one turn, and how turns make a match.

Rules are pure. A turn is a small hashable value holding only what affects the rest of the turn,
so the solver can walk every one of them. From a turn a game wants dice rolled, offers moves, or
has a score.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Any, Generic, NamedTuple, TypeVar

from mathdice.engine.dice import ORDINARY, Faces
from mathdice.engine.sums import ADD, About, Asked, Question, Sum
from mathdice.errors import Problem
from mathdice.i18n import N_, _

Turn = TypeVar("Turn", bound=Hashable)
MOST_SEATS = 6
EITHER = "either"  # a slot's sign, where the player chooses it


class Verb(StrEnum):
    KEEP = "keep"  # set these dice aside
    TAKE = "take"  # the same, to take them away, where the player chooses the way
    ROLL = "roll"  # roll again, holding these dice
    ROLL_ONE = "roll-one"
    STAY = "stay"
    AGAIN = "again"  # take every die back from its slot, as it lies
    SHUT = "shut"  # this tile
    FILL = "fill"  # this row of the card


class Move(NamedTuple):
    verb: Verb
    numbers: tuple[int, ...] = ()

    @property
    def in_order(self) -> "Move":
        """As a game lists it, whichever die was picked first."""
        return Move(self.verb, tuple(sorted(self.numbers)))


class Dealing(StrEnum):
    FAIR = "fair"
    CHOSEN = "chosen"  # to bring up the sums that a child needs, and said to be


class Score(NamedTuple):
    points: int
    row: int | None = None  # on a card; without one, the next round's


Column = tuple[Score, ...]


class Ending(NamedTuple):
    winners: tuple[int, ...] = ()  # without any, the columns are added up to find them
    words: str = ""  # untranslated


class Effect(NamedTuple):
    """What a roll or a move gives the player to watch and to work out."""

    aside: Faces = ()  # these dice go to the next free slots, in this order
    questions: tuple[Question, ...] = ()


class Slot(NamedTuple):
    """A place for a die that is set aside."""

    sign: str = ""  # the operation drawn before it
    picture: str = ""  # who comes aboard when it is filled
    name: str = ""
    face: int = 0  # the only face that it takes, if there is one


class Track(NamedTuple):
    """Places from 0 to the goal, hopped out and back."""

    goal: int

    @property
    def stars(self) -> range:
        return range(5, self.goal, 5)

    def place(self, hopped: int) -> int:
        return min(hopped, 2 * self.goal - hopped)


class Rule(NamedTuple):
    """One line of the rules, with its pictured example: dice, pictures and short texts."""

    text: str
    example: tuple[int | str, ...]


class Game(ABC, Generic[Turn]):
    key: str
    title: str  # this and the other texts are untranslated until shown
    motto: str
    rules: tuple[Rule, ...]
    cover: tuple[int | str, ...]  # the picture on the home screen, like a rule's example
    picture = ""  # in place of the cover
    total_words = N_("You have {total}")
    dice = 5
    die = ORDINARY
    dealing = Dealing.FAIR
    most_seats = MOST_SEATS
    rounds = 1  # 0 if it has an ending of its own
    suggested_rounds = 0  # where the window offers more than the rules have
    fixed_rounds = False
    lowest = False
    either_way = False  # the players choose whether highest or lowest wins
    totalled = True  # each player has a total at the end
    play_off = False  # a tie for first is played out
    card: tuple[str, ...] = ()  # the rows of a score card, if rounds do not name them
    card_examples: tuple[Faces, ...] = ()  # for each row, dice that fit it
    tiles: tuple[int, ...] = ()
    track: Track | None = None
    goal = 0
    has_cross = False  # each turn has a goal of its own
    dice_are_digits = False
    cup = False  # a missing number is a die that has landed under it
    below_zero = False  # its sums can go there
    turn_length = 1.0  # against Plus and Minus, so that a computer's takes no longer to watch
    # Its own house rules and their values. Each is an argument, kept as an attribute of that name.
    choices: tuple[tuple[str, tuple[Any, ...]], ...] = ()
    worthless_face: int | None = None
    beginner_care = 0.0  # how often Beginner finds the best move, to keep the game worth playing

    def variant(self, options: Mapping[str, Any]) -> "Game[Any]":
        for rule, value in options.items():
            values = dict(self.choices).get(rule, ())
            if value not in values:
                words = _("{game} has no house rule “{rule}”.", game=_(self.title), rule=rule)
                listed = ", ".join(map(str, values))
                choose = _("For “{rule}”, choose from {values}.", rule=rule, values=listed)
                raise Problem(choose if values else words)
        return _made(type(self), *sorted(options.items())) if options else self

    # The turn.

    @abstractmethod
    def start(self, column: Column = ()) -> Turn: ...

    @abstractmethod
    def to_roll(self, turn: Turn) -> int:
        """How many dice must be rolled now; 0 if none."""

    @abstractmethod
    def moves(self, turn: Turn) -> Sequence[Move]:
        """The choices in a turn that needs no roll and has no score; dice in sorted order."""

    @abstractmethod
    def score(self, turn: Turn) -> Score | None:
        """The score, once the turn is over."""

    @abstractmethod
    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        """The faces come sorted."""

    @abstractmethod
    def after_move(self, turn: Turn, move: Move) -> Turn: ...

    def roll_effect(self, turn: Turn, faces: Faces) -> Effect:
        """The faces come as they lie on the table."""
        return Effect()

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        """The move's dice come in the order picked."""
        return Effect()

    # The match.

    def asks(self, fact: Sum) -> bool:
        """False for a sum that is to be shown worked out."""
        return True

    def lead_in(self, column: Column) -> tuple[Question, ...]:
        """Sums that come before a turn's first roll."""
        return ()

    def may_roll(self, turn: Turn, count: int) -> bool:
        return count == self.to_roll(turn)

    def allows(self, move: Move, column: Column) -> bool:
        return True

    def ending(self, columns: Sequence[Column], rounds: int) -> Ending | None:
        """Asked after each turn."""
        return Ending() if len(columns[-1]) == rounds else None

    def to_add_up(self, column: Column) -> list[tuple[int, int]]:
        """The (row, points) pairs that make a player's total."""
        return [(row, score.points) for row, score in enumerate(column)]

    def standing(self, column: Column) -> int:
        return sum(score.points for score in column)

    def merit(self, turn: Turn, move: Move) -> float | None:
        """The points that a move leads to, if they can be told without rolling any dice.

        Then the solver need not walk the turn.
        """
        return None

    def worth(self, column: Column, lowest: bool) -> Callable[[Score], float]:
        """How good each score would be for this player; the solver seeks the most."""
        return lambda score: -score.points if lowest else score.points

    # The table, in words and places.

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return ()

    def open_tiles(self, turn: Turn) -> tuple[int, ...]:
        return ()

    def cross(self, turn: Turn) -> int | None:
        """The number to end this turn on, once the dice have set one."""
        return None

    def fits(self, turn: Turn, row: int) -> bool:
        return False

    def rolls_left(self, turn: Turn) -> int | None:
        return None

    def heading(self, lowest: bool) -> str:
        words = _("{game}: lowest wins") if lowest and self.either_way else "{game}"
        return words.format(game=_(self.title))

    def who_wins(self, lowest: bool) -> str:
        return _("The lowest total wins.") if lowest else _("The highest total wins.")

    def doubt(self, turn: Turn, move: Move) -> str:
        """Why this move takes a second press, if it does."""
        return ""

    def asking(self, question: Question) -> str:
        """What to work out, with {name} and {number} left in it."""
        if question.about == About.COLUMN:
            return _("{name}, add up your column")
        if question.about == About.ROLL:
            return _("{name}, add the two dice")
        if question.sum.asked == Asked.RIGHT:
            return _("{name}, what is under the cup?")
        adding = question.sum.operation == ADD
        return _("{name}, add {number}") if adding else _("{name}, take away {number}")

    def aim(self, turn: Turn) -> str:
        """What to hope for, while there is no sum and no total to show."""
        return _(self.motto)

    def so_far(self, turn: Turn) -> int | None:
        """The total that the next sum will start from, if the child has worked it out."""
        return None

    @abstractmethod
    def prompt(self, turn: Turn) -> str:
        """What to choose, with {name} left in it for the player."""

    def hint_points(self, turn: Turn) -> bool:
        """False where lighting up the best move would give a puzzle away."""
        return True

    @abstractmethod
    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        """Why the solver's move is good, in a child's words and without any sum's answer."""


AnyGame = Game[Any]


@cache
def _made(kind: Any, *options: tuple[str, Any]) -> AnyGame:
    """Once each, because a solver is kept for each game."""
    game: AnyGame = kind(**dict(options))
    return game
