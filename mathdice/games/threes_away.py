"""Threes Away: keep at least one die from each roll; a 3 must be kept and is worth nothing."""

from typing import NamedTuple

from mathdice.engine.dice import Faces, handfuls
from mathdice.engine.game import Column, Effect, Game, Move, Rule, Score, Slot, Verb
from mathdice.engine.sums import ADD, About, Question, Sum
from mathdice.i18n import N_, _


class Turn(NamedTuple):
    kept: int = 0
    total: int = 0
    rolled: Faces = ()  # those still to choose from
    must_keep: bool = False


def _forced(faces: Faces) -> Faces:
    """The dice that go aside by themselves: every 3, or the very last die."""
    return faces if len(faces) == 1 else (3,) * faces.count(3)


def _points(faces: Faces) -> int:
    return sum(faces) - 3 * faces.count(3)


def _effect(turn: Turn, faces: Faces) -> Effect:
    questions = [
        Question(
            Sum(turn.total + _points(faces[:at]), ADD, _points((face,))),
            About.THREE if face == 3 else About.SLOT,
            turn.kept + at,
            carried=turn.kept + at > 1,
        )
        for at, face in enumerate(faces)
        if turn.kept + at > 0
    ]
    return Effect(faces, tuple(questions))


class ThreesAway(Game[Turn]):
    key = "threes-away"
    title = N_("Threes Away")
    motto = N_("Every 3 is worth nothing.")
    cover = (3, "=", "0")
    rules = (
        Rule(N_("Roll five dice. You must keep every 3."), (3, 3, 2, 5, 6)),
        Rule(N_("A 3 is worth nothing!"), (3, "=", "0")),
        Rule(N_("Keep at least one die each time, and roll the rest."), (3, "+", 2)),
        Rule(N_("Add as you go, until all five are kept."), (3, "+", 2, "+", 5, "…")),
    )
    rounds = 5
    either_way = True
    worthless_face = 3

    def start(self, column: Column = ()) -> Turn:
        return Turn()

    def to_roll(self, turn: Turn) -> int:
        return 0 if turn.rolled else self.dice - turn.kept

    def moves(self, turn: Turn) -> list[Move]:
        keeps = [Move(Verb.KEEP, faces) for faces in handfuls(turn.rolled, range(1, 6))]
        return keeps if turn.must_keep else [*keeps, Move(Verb.ROLL)]

    def score(self, turn: Turn) -> Score | None:
        return Score(turn.total) if turn.kept == self.dice else None

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        forced = _forced(faces)
        rest = tuple(face for face in faces if face not in forced)
        return Turn(turn.kept + len(forced), turn.total + _points(forced), rest, not forced)

    def after_move(self, turn: Turn, move: Move) -> Turn:
        return Turn(turn.kept + len(move.numbers), turn.total + sum(move.numbers))

    def roll_effect(self, turn: Turn, faces: Faces) -> Effect:
        return _effect(turn, _forced(faces))

    def move_effect(self, turn: Turn, move: Move) -> Effect:
        return _effect(turn, move.numbers)

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return (Slot(), *[Slot(ADD)] * 4)

    def so_far(self, turn: Turn) -> int | None:
        return turn.total if turn.kept else None

    def asking(self, question: Question) -> str:
        three = question.about == About.THREE
        return _("{name}, add this die too") if three else super().asking(question)

    def prompt(self, turn: Turn) -> str:
        if turn.must_keep:
            return _("{name}, keep at least one die")
        return _("{name}, keep more dice or roll the rest")

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        if move.verb == Verb.ROLL:
            return _("A new roll will often do better than these.")
        return _("Keep the small ones.") if lowest else _("Keep the big ones.")
