"""Best play for a turn, found by walking a game's own rules.

The walk is done once for a game and kept as a list in which each position comes after all that it
can lead to. Valuing the list for a new aim is then one quick pass.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache
from itertools import pairwise
from math import sqrt
from operator import mul
from random import Random
from statistics import fmean, pstdev

from mathdice.engine.dice import falls
from mathdice.engine.game import AnyGame, Move, Score
from mathdice.engine.match import Match

Worth = Callable[[Score], float]


class Solver:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self._places: dict[Hashable, int] = {}
        # For each position: its score, or the dice that it rolls (0 for a choice) and what follows.
        self._positions: list[tuple[Score | None, int, tuple[int, ...]]] = []
        self._valued: tuple[Hashable, list[float]] = (None, [])
        self._walk(game.start())

    def _walk(self, turn: Hashable) -> int:
        game, places = self.game, self._places
        score, dice, turns = game.score(turn), 0, []
        if score is None:
            if dice := game.to_roll(turn):
                turns = [game.after_roll(turn, faces) for faces in falls(dice, game.die)]
            else:
                turns = [game.after_move(turn, move) for move in game.moves(turn)]
        following = [self._walk(each) if (at := places.get(each)) is None else at for each in turns]
        places[turn] = len(self._positions)
        self._positions.append((score, dice, tuple(following)))
        return places[turn]

    def values(self, worth: Worth, choose: Callable[[Iterable[float]], float] = max) -> list[float]:
        """What each position is worth on average; the last is the start of the turn."""
        values: list[float] = []
        value_at = values.__getitem__
        for score, dice, following in self._positions:
            if score is not None:
                values.append(worth(score))
            elif dice:
                ways = falls(dice, self.game.die).values()
                values.append(sum(map(mul, ways, map(value_at, following))) / sum(ways))
            else:
                values.append(choose(map(value_at, following)))
        return values

    def rate(self, match: Match) -> dict[Move, float]:
        """What each move on offer is worth to the player whose turn it is."""
        turns = {move: self.game.after_move(match.turn, move) for move in match.moves}
        for turn in turns.values():
            if turn not in self._places:  # a turn that starts where the last one ended
                self._walk(turn)
        aim = (match.column, match.lowest, len(self._positions))
        if self._valued[0] != aim:
            self._valued = (aim, self.values(self.game.worth(match.column, match.lowest)))
        return {move: self._valued[1][self._places[turn]] for move, turn in turns.items()}


@cache
def solver_for(game: AnyGame) -> Solver:
    return Solver(game)


def ratings(match: Match) -> dict[Move, float]:
    game, rated = match.game, {}
    for move in match.moves:
        if (merit := game.merit(match.turn, move)) is None:
            return solver_for(game).rate(match)
        rated[move] = -merit if match.lowest else merit
    return rated


def best_move(match: Match) -> Move:
    worth = ratings(match)
    return max(worth, key=worth.__getitem__)


def _just_short_of_middling(match: Match) -> Move:
    worth = ratings(match)
    middling = max(fmean(worth.values()), min(worth.values()))
    return max((move for move in worth if worth[move] <= middling), key=worth.__getitem__)


def beginner_move(match: Match, chance: Random) -> Move:
    """Beatable, without looking silly."""
    careful = chance.random() < match.game.beginner_care
    return best_move(match) if careful else _just_short_of_middling(match)


def buddy_move(match: Match, chance: Random, rivals: Sequence[int]) -> Move:
    """Its best, unless it leads the best rival by more than luck could undo in the turns left."""
    game, played = match.game, len(match.column)

    def gains(seat: int) -> list[int]:
        column = match.columns[seat]
        standings = [game.standing(column[:turns]) for turns in range(len(column) + 1)]
        return [a - b if match.lowest else b - a for a, b in pairwise(standings)]

    own, theirs = gains(match.seat), max(map(gains, rivals), key=sum, default=[])
    easing = 0.4
    if own and theirs:
        luck = pstdev(own + theirs) or 1
        # A rival who has had this round's turn is set against a usual one of its own.
        lead = sum(own) + (len(theirs) - played) * fmean(own) - sum(theirs)
        turns_left = max(match.rounds - played - 1, 0) if match.rounds else 1
        easing = lead / luck - 0.5 * sqrt(turns_left)
    if chance.random() >= easing:
        return best_move(match)
    worth = ratings(match)
    return min(worth, key=worth.__getitem__) if easing > 2 else _just_short_of_middling(match)
