"""How well the computer plays.

Run: python -m tests.benchmarks.players
"""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, stdev

from mathdice.engine.solver import beginner_move, best_move
from mathdice.games import GAMES
from tests.playing import Script, play_out, random_move, wins_against_buddy

FIRST_SEED = 1_000_000  # tune_yatzy stays below this


def expert(match, _chance):
    return best_move(match)


def young_child(match, chance):
    """Simulated: sees the best move half of the time, and otherwise picks at random."""
    return best_move(match) if chance.random() < 0.5 else random_move(match, chance)


def yatzy_total(seed):
    return play_out(Script("yatzy").match, Random(seed), [expert]).totals[0]


def child_beats_beginner(key, seed):
    seat = seed % 2
    players = [young_child, beginner_move][:: 1 - 2 * seat]
    return play_out(Script(key, 2).match, Random(seed), players).winners == (seat,)


def main():
    seeds = range(FIRST_SEED, FIRST_SEED + 2000)
    with ProcessPoolExecutor() as pool:
        for key in GAMES:
            wins = fmean(pool.map(child_beats_beginner, [key] * 400, seeds, chunksize=20))
            print(f"A simulated child beats Beginner at {key}: {wins:.0%} of 400 games")
            against = pool.map(wins_against_buddy, [key] * 3, (0, 0.5, 1), [seeds[:200]] * 3)
            print("  and Buddy, at three skills:", *(f"{share:.0%}" for share in against))
        totals = list(pool.map(yatzy_total, seeds, chunksize=50))
        error = stdev(totals) / len(totals) ** 0.5
        print(f"Expert at solo Yatzy: {fmean(totals):.1f} ± {error:.1f} (target 240)")


if __name__ == "__main__":
    main()
