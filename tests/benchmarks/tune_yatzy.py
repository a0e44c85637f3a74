"""Fits the par values in mathdice/games/yatzy.py, and prints them.

Run: python -m tests.benchmarks.tune_yatzy   (needs scipy, and some minutes)

Par should agree with itself: a card's outlook should equal what the solver expects from playing
one more turn and then judging by par. Each pass plays games to find cards, then fits par to that.
"""

from math import inf
from random import Random

from scipy.optimize import least_squares

from mathdice.engine.dice import fair_roll
from mathdice.engine.game import Score
from mathdice.engine.solver import best_move, solver_for
from mathdice.games import GAMES, yatzy
from tests.playing import Script

GAME = GAMES["yatzy"]


def cards(seed):
    """Those met in one game; and, because par must rate roads not taken, a neighbour of each."""
    chance, game, found = Random(seed), Script("yatzy"), []
    while not game.match.over:
        match = game.match
        if not match.to_roll:
            game.do(best_move(match).verb, *best_move(match).numbers)
            continue
        if match.turn == GAME.start() and match.column:
            box = chance.choice([*open_boxes(match.column), match.column[-1].row])
            points = (box + 1) * chance.choice((1, 2, 3, 3, 4))
            found += [match.column, (*match.column[:-1], Score(points, box))]
        game.roll(*fair_roll(match.to_roll, chance))
    return found


def open_boxes(column):
    return [box for box in yatzy.TO_FILL if all(score.row != box for score in column)]


def use(figures):
    yatzy.PAR = tuple(zip(figures[0:32:2], figures[1:32:2], strict=True))
    yatzy.UPPER_DICE, yatzy.UPPER_SPREAD = figures[32:34], figures[34]


def errors(figures, aims):
    use(figures)
    unused = yatzy.PAR[yatzy.BONUS]  # the bonus is no box, so its par is held at 0
    return [*unused, *(yatzy._outlook(boxes, upper) - aim for boxes, upper, aim in aims)]


def main():
    figures = [*(end for ends in yatzy.PAR for end in ends), *yatzy.UPPER_DICE, yatzy.UPPER_SPREAD]
    for attempt in range(14):
        columns = [card for seed in range(100) for card in cards(attempt * 100 + seed)]
        aims = [
            (
                open_boxes(c),
                yatzy._upper_points(c),
                solver_for(GAME).values(GAME.worth(c, False))[-1],
            )
            for c in columns
        ]
        figures = least_squares(
            errors, figures, args=(aims,), bounds=(-10, inf), max_nfev=4
        ).x.tolist()
        use(figures)
        print("PAR =", [(float(f"{a:.1f}"), float(f"{b:.1f}")) for a, b in yatzy.PAR])
        print("UPPER_DICE, UPPER_SPREAD =", [f"{each:.2f}" for each in figures[32:]], flush=True)


if __name__ == "__main__":
    main()
