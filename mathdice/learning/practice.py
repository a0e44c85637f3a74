"""Solo practice: Plus and Minus turns with dice chosen to bring up the sums that a child needs."""

from collections import ChainMap
from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from mathdice.engine.dice import Faces, falls
from mathdice.engine.game import AnyGame, Column, Dealing, Effect, Move
from mathdice.engine.sums import SUBTRACT, Sum
from mathdice.games import GAMES
from mathdice.games.plus_minus import PlusMinus, Turn
from mathdice.i18n import N_, _
from mathdice.learning import skills
from mathdice.learning.skills import EXTENSION, WITHIN_20, Met, State, skill_of

Wish = Callable[[Sum], int]  # how much a sum is wanted
SUMS_IN_A_TURN = 4
NEVER = -(10**9)
REMEMBERED = 400  # misses further back than this many sums are let go


class Practice(PlusMinus):
    dealing = Dealing.CHOSEN
    most_seats = 1
    totalled = False
    either_way = False
    choices = ()

    def heading(self, lowest: bool) -> str:
        return _("{game}: practice dice", game=_(self.title))

    def who_wins(self, lowest: bool) -> str:
        return _(self.motto)

    def to_add_up(self, column: Column) -> list[tuple[int, int]]:
        return []

    def wish(self, history: Sequence[Met], today: str, turns_played: int) -> Wish:
        raise NotImplementedError

    def roll(self, turn: Turn, wish: Wish, chance: Random) -> Faces:
        """Dice that grant as much of the wish as a turn can, whichever of them the child picks."""

        def granted(effect: Effect, then: Turn) -> int:
            return sum(wish(question.sum) for question in effect.questions) + best(then)

        @cache
        def after_keeping(kept: int, total: int, move: Move) -> int:
            before = Turn(kept, total)
            return granted(self.move_effect(before, move), self.after_move(before, move))

        def least(before: Turn, faces: Faces) -> int:
            rolled = self.after_roll(before, faces)
            if not rolled.rolled:
                return granted(self.roll_effect(before, faces), rolled)
            return min(after_keeping(rolled.kept, rolled.total, m) for m in self.moves(rolled))

        @cache
        def best(before: Turn) -> int:
            dice = self.to_roll(before)
            return max(least(before, faces) for faces in falls(dice)) if dice else 0

        ways = falls(self.to_roll(turn))
        good = [faces for faces in ways if least(turn, faces) == best(turn)]
        (faces,) = chance.choices(good, [ways[faces] for faces in good])
        return tuple(chance.sample(faces, len(faces)))


class BelowZero(Practice):
    key = "below-zero"
    title = N_("Below zero")
    motto = N_("Hop past zero, into the minus numbers.")
    picture = "thermometer"

    def wish(self, history: Sequence[Met], today: str, turns_played: int) -> Wish:
        return _both_takes_below if past_first_steps(history) else _small_step_past_zero


def past_first_steps(history: Sequence[Met]) -> bool:
    """Three of the last five steps past zero were right first time."""
    return sum([met.right for met in history if skill_of(met.sum) == "into-negative"][-5:]) >= 3


def _small_step_past_zero(fact: Sum) -> int:
    return NEVER if fact.left < 0 or fact.answer < -3 else fact.answer < 0


def _both_takes_below(fact: Sum) -> int:
    return fact.operation == SUBTRACT and fact.answer < 0


class MyPractice(Practice):
    key = "practice"
    title = N_("My practice")
    motto = N_("Sums picked just for you.")
    picture = "target"

    def wish(self, history: Sequence[Met], today: str, turns_played: int) -> Wish:
        began = len(history) - turns_played * SUMS_IN_A_TURN
        # One aim for a whole practice, so that it does not flit after every answer.
        recent, results = skills.mastery(history[:began]), skills.results_by_skill(history[:began])
        # Once secure is enough: one unlucky day should not shut extension work off again.
        ready = all(
            skills.ever_secure(results[s]) and recent[s].state != State.PRACTISE for s in WITHIN_20
        )
        aims = WITHIN_20 + EXTENSION if ready else WITHIN_20
        # A skill that has hardly been met counts as middling.
        weakest = min(aims, key=lambda key: (recent[key].right + 1.6) / (recent[key].sums + 2))
        urgency = {}
        for fact, missed_at in facts_due(history, today).items():
            waited = (len(history) - 1 - missed_at) // SUMS_IN_A_TURN
            if missed_at >= began:
                urgency[fact] = 10 ** (waited + 1) if waited else 1
            else:
                # Older misses ride along with the aim; a practice's own also get the first turn.
                urgency[fact] = (
                    11 if history[missed_at].game == self.key and not turns_played else 1
                )

        def wish(fact: Sum) -> int:
            if skill_of(fact) not in aims:
                return NEVER
            return (5 if skill_of(fact) == weakest else 0) + urgency.get(fact, 0)

        return wish


def facts_due(history: Sequence[Met], today: str) -> dict[Sum, int]:
    """Missed facts that are owed another go, now or on a later day, with where they were missed."""
    due: dict[Sum, int] = {}
    again_later: dict[Sum, int] = {}
    for at, met in enumerate(history[-REMEMBERED:], max(len(history) - REMEMBERED, 0)):
        if not met.right:
            due[met.sum] = again_later[met.sum] = at
        elif met.sum in again_later:
            due.pop(met.sum, None)
            if met.day != history[again_later[met.sum]].day:
                del again_later[met.sum]
    return {fact: at for fact, at in again_later.items() if fact in due or history[at].day != today}


PRACTICES = {practice.key: practice for practice in (BelowZero(), MyPractice())}
PLAYABLE = ChainMap[str, AnyGame](dict(PRACTICES), GAMES)
