"""Best play for a turn, found by walking a game's own rules.

The walk is done once for a game and kept as a list in which each position comes after all that it
can lead to. Valuing the list for a new aim is then one quick pass.
"""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from operator import mul
from random import Random
from statistics import fmean

from mathdice.engine.dice import falls
from mathdice.engine.game import AnyGame, Move, Score
from mathdice.engine.match import Match

RECENT_MOVES = 20
Worth = Callable[[Score], float]


class Solver:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self._places: dict[Hashable, int] = {}
        # For each position: its score, or the dice that it rolls (0 for a choice) and what follows.
        self._positions: list[tuple[Score | None, int, tuple[int, ...]]] = []
        self._scores: set[Score] = set()
        self._valued: tuple[object, list[float]] = (None, [])
        self._walk(game.start())

    def _walk(self, turn: Hashable) -> int:
        game, places = self.game, self._places
        score, dice, turns = game.score(turn), 0, []
        if score is None:
            if dice := game.to_roll(turn):
                turns = [game.after_roll(turn, faces) for faces in falls(dice, game.die)]
            else:
                turns = [game.after_move(turn, move) for move in game.moves(turn)]
        else:
            self._scores.add(score)
        following = [self._walk(each) if (at := places.get(each)) is None else at for each in turns]
        places[turn] = len(self._positions)
        self._positions.append((score, dice, tuple(following)))
        return places[turn]

    def values(self, worth: Worth) -> list[float]:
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
                values.append(max(map(value_at, following)))
        return values

    def rate(self, match: Match) -> dict[Move, float]:
        """What each move on offer is worth to the player whose turn it is."""
        turns = {move: self.game.after_move(match.turn, move) for move in match.moves}
        for turn in turns.values():
            if turn not in self._places:  # a turn that starts where the last one ended
                self._walk(turn)
        # In most games each score is worth the same all through, so one valuing serves.
        worth = self.game.worth(match.column, match.lowest)
        worths = {score: worth(score) for score in self._scores}
        if self._valued[0] != (aim := (worths, len(self._positions))):
            self._valued = (aim, self.values(worths.__getitem__))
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
    careful = len(match.moves) == 1 or chance.random() < match.game.beginner_care
    return best_move(match) if careful else _just_short_of_middling(match)


def qualities(match: Match) -> dict[Move, float]:
    """Each move's rank, from 0 for the worst to 1 for the best; or none if they are all alike.

    Ranks carry over from one kind of choice to another, where points lost do not.
    """
    worth = {move: round(value, 9) for move, value in ratings(match).items()}
    ranked = sorted(worth.values())
    if ranked[0] == ranked[-1]:
        return {}
    below_best = bisect_left(ranked, ranked[-1])
    return {move: bisect_left(ranked, worth[move]) / below_best for move in worth}


def buddy_move(match: Match, chance: Random, form: Sequence[float]) -> Move:
    """As good as one of the children's own recent moves, whose qualities are their `form`."""
    aim, quality = chance.choice(form[-RECENT_MOVES:] or (0.5, 1, 1)), qualities(match)
    return min(match.moves, key=lambda move: abs(quality.get(move, 1) - aim))
