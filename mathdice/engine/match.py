"""A match in play: whose turn it is, the dice on the table, the sums owed and the score sheet.

A match is a value. `after` takes one step and returns the next match, so replaying the steps
resumes a game, and a step that could not be stored is simply dropped.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, NamedTuple, Self

from mathdice.engine.dice import Faces
from mathdice.engine.game import AnyGame, Column, Dealing, Effect, Ending, Move, Score, Verb
from mathdice.engine.steps import Fell, Moved, Plain, Step, Typed
from mathdice.engine.sums import About, Question, running_total
from mathdice.errors import Problem
from mathdice.i18n import _, ngettext

MOST_ROUNDS = 20


class IllegalStep(Exception):
    pass


@dataclass(frozen=True)
class HouseRules:
    rounds: int
    lowest: bool = False
    real_dice: bool = False
    first_faces: Sequence[int] = ()
    options: Mapping[str, Any] = field(default_factory=dict)  # from the game's own choices

    def applied_to(self, game: AnyGame) -> AnyGame:
        game = game.variant(self.options)
        if game.cup and self.real_dice and game.dealing == Dealing.FAIR:
            raise Problem(_("The cup cannot hide your own dice."))
        return game

    @classmethod
    def usual(cls, game: AnyGame, **changes: Any) -> Self:
        return replace(cls(game.rounds, game.lowest), **changes)


class Die(NamedTuple):
    face: int | None = None  # None until it is rolled
    slot: int | None = None
    held: bool = False  # it sits out the next roll, and can then be picked or rolled again

    @property
    def loose(self) -> bool:
        return self.face is not None and self.slot is None

    @property
    def free(self) -> bool:
        """The next roll throws it."""
        return self.slot is None and not self.held


def slots_filled(dice: Iterable[Die]) -> int:
    return sum(die.slot is not None for die in dice)


@dataclass(frozen=True)
class Match:
    game: AnyGame
    rounds: int
    lowest: bool
    columns: tuple[Column, ...]
    totals: tuple[int | None, ...]  # each appears once its player has added it up
    seat: int = 0
    turn: Any = None  # None while a column is being added up, and at the end
    dice: tuple[Die, ...] = ()
    questions: tuple[Question, ...] = ()
    misses: int = 0  # at the first of the questions
    hinted: bool = False
    faces_rolled: int = 0
    turns_ended: int = 0
    play_offs: tuple[dict[int, int | None], ...] = ()  # points by seat, for each extra round
    winners: tuple[int, ...] = ()
    ending: Ending | None = None

    @classmethod
    def begin(cls, game: AnyGame, seats: int, rounds: int, lowest: bool) -> Self:
        if game.most_seats == 1 < seats:
            raise Problem(_("Practice is for one player at a time."))
        if not 1 <= seats <= game.most_seats:
            raise Problem(
                ngettext(
                    "A game is for 1 to {count} player.",
                    "A game is for 1 to {count} players.",
                    game.most_seats,
                )
            )
        if rounds and not game.rounds:
            raise Problem(_("{game} has no rounds.", game=_(game.title)))
        if game.fixed_rounds and rounds != game.rounds:
            raise Problem(
                ngettext(
                    "{game} always has {count} round.",
                    "{game} always has {count} rounds.",
                    game.rounds,
                    game=_(game.title),
                )
            )
        if not game.fixed_rounds and not 1 <= rounds <= MOST_ROUNDS:
            raise Problem(
                ngettext(
                    "A game has 1 to {count} round.", "A game has 1 to {count} rounds.", MOST_ROUNDS
                )
            )
        if lowest != game.lowest and not game.either_way:
            raise Problem(_("{game} has no choice of lowest wins.", game=_(game.title)))
        return cls(game, rounds, lowest, ((),) * seats, (None,) * seats)._turn_of(0)

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def question(self) -> Question | None:
        return self.questions[0] if self.questions else None

    @property
    def later_totals(self) -> list[int]:
        """The answers to the sums that carry on from the one being asked, in order."""
        chain = takewhile(lambda question: question.carried, self.questions[1:])
        return [question.sum.wanted for question in chain]

    @property
    def column(self) -> Column:
        return self.columns[self.seat]

    @property
    def to_roll(self) -> int:
        return 0 if self.questions or self.over else self.game.to_roll(self.turn)

    @property
    def can_pass(self) -> bool:
        """A roll has ended the turn, and stays on show until the dice are handed on."""
        return not (self.questions or self.over) and self.game.score(self.turn) is not None

    @property
    def moves(self) -> list[Move]:
        if self.questions or self.over or self.to_roll or self.can_pass:
            return []
        return [move for move in self.game.moves(self.turn) if self.game.allows(move, self.column)]

    def offers(self, move: Move) -> bool:
        return move.in_order in self.moves

    def after(self, step: Step) -> Self:
        match step:
            case Fell(faces):
                return self._rolled(faces)
            case Moved(move, picked) if self.offers(move):
                return self._moved(move, picked)
            case Plain.PASS if self.can_pass:
                return self._settled()
            case Plain.HINT if self.questions:
                return replace(self, hinted=True)
            case Typed(number) if self.question and number != self.question.sum.wanted:
                return replace(self, misses=self.misses + 1)
            case Typed() | Plain.SHOWN if self.questions:
                rest = self.questions[1:]
                return replace(self, questions=rest, misses=0, hinted=False)._settled()
        raise IllegalStep(step)

    def _moved(self, move: Move, picked: tuple[int, ...]) -> Self:
        moved = self._given(self.game.move_effect(self.turn, move), picked)
        if move.verb == Verb.ROLL:
            held = self.find(move.numbers, picked)
            dice = tuple(die._replace(held=at in held) for at, die in enumerate(moved.dice))
            moved = replace(moved, dice=dice)
        elif move.verb == Verb.AGAIN:
            moved = replace(moved, dice=tuple(Die(die.face) for die in moved.dice))
        turn = self.game.after_move(self.turn, move.in_order)
        return replace(moved, turn=turn)._settled()

    def find(self, faces: Faces, picked: tuple[int, ...] = ()) -> list[int]:
        """The places of loose dice that show these faces, the picked ones before the others."""
        free = [
            at for at in dict.fromkeys([*picked, *range(len(self.dice))]) if self.dice[at].loose
        ]
        found = []
        for face in faces:
            found.append(next(at for at in free if self.dice[at].face == face))
            free.remove(found[-1])
        return found

    def _rolled(self, faces: Faces) -> Self:
        due = self.to_roll and self.game.may_roll(self.turn, len(faces))
        if not due or not all(face in self.game.die.faces for face in faces):
            raise IllegalStep(faces)
        fresh = iter(faces)
        rolled = replace(
            self,
            dice=tuple(Die(next(fresh, None)) if die.free else die for die in self.dice),
            turn=self.game.after_roll(self.turn, tuple(sorted(faces))),
            faces_rolled=self.faces_rolled + len(faces),
        )
        return rolled._given(self.game.roll_effect(self.turn, faces))

    def _given(self, effect: Effect, picked: tuple[int, ...] = ()) -> Self:
        dice = list(self.dice)
        for slot, at in enumerate(self.find(effect.aside, picked), slots_filled(dice)):
            dice[at] = Die(dice[at].face, slot)
        return replace(self, dice=tuple(dice), questions=effect.questions)

    def _settled(self) -> Self:
        """Write down a finished turn or total, but only once no sum is owed for it."""
        if self.questions:
            return self
        if self.turn is None:
            return self._totalled()
        score = self.game.score(self.turn)
        if score is not None:
            return self._scored(score)
        if self.to_roll == self.game.dice and slots_filled(self.dice):  # they are gathered up
            return replace(self, dice=(Die(),) * self.game.dice)
        return self

    def _scored(self, score: Score) -> Self:
        match = replace(self, turns_ended=self.turns_ended + 1, turn=None, dice=())
        if self.play_offs:
            latest = self.play_offs[-1] | {self.seat: score.points}
            match = replace(match, play_offs=(*self.play_offs[:-1], latest))
            waiting = [seat for seat, points in latest.items() if points is None]
            return match._turn_of(waiting[0]) if waiting else match._decided(latest)
        columns = list(self.columns)
        columns[self.seat] += (score,)
        match = replace(
            match, columns=tuple(columns), ending=self.game.ending(columns, self.rounds)
        )
        if not match.ending:
            return match._turn_of((self.seat + 1) % len(columns))
        if not match.ending.winners:
            return match._adding_up(0)
        totals = tuple(self._total(column) if column else None for column in columns)
        return replace(match, totals=totals, winners=match.ending.winners)

    def _turn_of(self, seat: int) -> Self:
        column, dice = self.columns[seat], (Die(),) * self.game.dice
        turn, questions = self.game.start(column), self.game.lead_in(column)
        return replace(self, seat=seat, turn=turn, dice=dice, questions=questions)

    def _adding_up(self, seat: int) -> Self:
        questions = running_total(About.COLUMN, self.game.to_add_up(self.columns[seat]))
        return replace(self, seat=seat, questions=questions)._settled()

    def _total(self, column: Column) -> int:
        return sum(points for _row, points in self.game.to_add_up(column))

    def _totalled(self) -> Self:
        totals = list(self.totals)
        totals[self.seat] = self._total(self.column)
        match = replace(self, totals=tuple(totals))
        if self.seat + 1 < len(totals):
            return match._adding_up(self.seat + 1)
        return match._decided(dict(enumerate(totals)))

    def _decided(self, points: dict[int, int | None]) -> Self:
        best = (min if self.lowest else max)(each for each in points.values() if each is not None)
        first = tuple(seat for seat in points if points[seat] == best)
        if len(first) > 1 and self.game.play_off:
            tied = replace(self, play_offs=(*self.play_offs, dict.fromkeys(first)))
            return tied._turn_of(first[0])
        return replace(self, winners=first)
