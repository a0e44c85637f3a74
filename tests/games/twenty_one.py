"""A game that the product does not have, to show that one file is all that a game needs."""

from typing import NamedTuple

from mathdice.engine.dice import DieKind
from mathdice.engine.game import Effect, Ending, Game, Move, Rule, Score, Verb
from mathdice.engine.sums import ADD, About, Question, Sum


class Turn(NamedTuple):
    total: int = 0
    rolling: bool = True
    stayed: bool = False


class TwentyOne(Game[Turn]):
    key = "twenty-one"
    title = "Twenty-one"
    motto = "Get close, but do not go over."
    cover = (3, "+", 2)
    rules = (Rule("Roll and add. Stay before you pass 21.", cover),)
    dice, die, rounds = 1, DieKind(range(2, 6)), 2

    def start(self, column=()):
        return Turn()

    def to_roll(self, turn):
        return 1 if turn.rolling else 0

    def moves(self, turn):
        return [Move(Verb.STAY), Move(Verb.ROLL)]

    def score(self, turn):
        return Score(0) if turn.total > 21 else Score(turn.total) if turn.stayed else None

    def after_roll(self, turn, faces):
        return Turn(turn.total + faces[0], rolling=False)

    def after_move(self, turn, move):
        return Turn(turn.total, move.verb == Verb.ROLL, move.verb == Verb.STAY)

    def roll_effect(self, turn, faces):
        return Effect((), (Question(Sum(turn.total, ADD, faces[0]), About.SLOT),))

    def ending(self, columns, rounds):
        exact = tuple(seat for seat, column in enumerate(columns) if Score(21) in column)
        return Ending(exact, "Exactly 21!") if exact else super().ending(columns, rounds)

    def prompt(self, turn):
        return "{name}, stay or roll?"

    def reason(self, turn, move, lowest):
        return "Close enough." if move.verb == Verb.STAY else "There is room for more."
