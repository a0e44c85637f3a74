"""Ship, Captain and Crew: roll a 6, a 5 and a 4, in that order; the other two dice are cargo."""

from typing import NamedTuple

from mathdice.engine.dice import Faces
from mathdice.engine.game import Column, Effect, Game, Move, Rule, Score, Slot, Verb
from mathdice.engine.sums import About, running_total
from mathdice.i18n import N_, _

NEEDED = (6, 5, 4)


class Turn(NamedTuple):
    rolls_left: int = 3
    aboard: int = 0
    cargo: int = 0  # 0 until it is rolled, and again when it is thrown back


def _board(turn: Turn, faces: Faces) -> tuple[Faces, Faces]:
    """Who comes aboard with this roll, and the cargo if everyone is then in."""
    rest = list(faces)
    boarding: list[int] = []
    for face in NEEDED[turn.aboard :]:
        if face not in rest:
            return tuple(boarding), ()
        rest.remove(face)
        boarding.append(face)
    return tuple(boarding), tuple(rest)


class ShipCaptainCrew(Game[Turn]):
    key = "ship-captain-crew"
    title = N_("Ship, Captain and Crew")
    motto = N_("Get everyone aboard, then add the cargo.")
    cover = ("pictures/captain",)
    rules = (
        Rule(N_("You have three rolls. First you need a ship: a 6."), (6,)),
        Rule(N_("Then the captain, a 5. Then the crew, a 4."), (6, 5, 4)),
        Rule(N_("The other two dice are your cargo. Add them."), (2, "+", 3)),
        Rule(N_("Stay, or roll both again. The last roll counts."), (5, "+", 1)),
    )
    suggested_rounds = 5  # one round asks less than one sum
    play_off = True

    def start(self, column: Column = ()) -> Turn:
        return Turn()

    def to_roll(self, turn: Turn) -> int:
        return self.dice - turn.aboard if turn.rolls_left and not turn.cargo else 0

    def moves(self, turn: Turn) -> list[Move]:
        return [Move(Verb.STAY), Move(Verb.ROLL)]

    def score(self, turn: Turn) -> Score | None:
        return None if turn.rolls_left else Score(turn.cargo)

    def after_roll(self, turn: Turn, faces: Faces) -> Turn:
        boarding, cargo = _board(turn, faces)
        return Turn(turn.rolls_left - 1, turn.aboard + len(boarding), sum(cargo))

    def after_move(self, turn: Turn, move: Move) -> Turn:
        return turn._replace(rolls_left=0) if move.verb == Verb.STAY else turn._replace(cargo=0)

    def roll_effect(self, turn: Turn, faces: Faces) -> Effect:
        boarding, cargo = _board(turn, faces)
        return Effect(boarding, running_total(About.ROLL, list(enumerate(cargo))))

    def slots(self, turn: Turn) -> tuple[Slot, ...]:
        return (
            Slot(picture="ship", name=_("Ship"), face=6),
            Slot(picture="captain", name=_("Captain"), face=5),
            Slot(picture="crew", name=_("Crew"), face=4),
        )

    def rolls_left(self, turn: Turn) -> int | None:
        return turn.rolls_left

    def aim(self, turn: Turn) -> str:
        return (
            _("First you need a ship: a 6."),
            _("Now you need the captain: a 5."),
            _("Now you need the crew: a 4."),
            _("All aboard! Now for the cargo."),
        )[turn.aboard]

    def prompt(self, turn: Turn) -> str:
        return _("{name}, stay or roll the cargo again?")

    def reason(self, turn: Turn, move: Move, lowest: bool) -> str:
        if move.verb == Verb.STAY:
            return _("That is good cargo. Stay!")
        return _("A new roll will often beat that cargo.")
