"""How well the computer plays, and what practice gives simulated children.

Run: python -m tests.benchmarks.players
"""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from statistics import fmean, stdev

from mathdice.engine.solver import beginner_move, best_move
from mathdice.games import GAMES
from mathdice.learning.practice import past_first_steps
from mathdice.learning.skills import EXTENSION, WITHIN_20, skill_of
from tests.learning.practising import practise
from tests.learning.test_skills import met, secure
from tests.playing import Script, play_out, random_move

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


def weak_skill_share(weak, seed):
    """A simulated child gets 50 % of one skill right and 95 % of the rest, over five days."""
    chance = Random(seed)

    def gets_right(fact):
        return chance.random() < (0.5 if skill_of(fact) == weak else 0.95)

    history = []
    for _round in range(40):  # the games that they played before
        for lowest in (False, True):
            game = Script("plus-minus", rounds=1, lowest=lowest)
            while not game.match.over:
                match = game.match
                asked = len(game.asked)
                if match.to_roll:
                    game.roll(*chance.choices(range(1, 7), k=match.to_roll))
                else:
                    game.keep(*young_child(match, chance).numbers)
                for text in game.asked[asked:]:
                    history += met(text, 1, gets_right(met(text, 1)[0].sum))
    sums = []
    for day in range(2, 7):
        sums += practise("practice", history, f"2026-01-0{day}", chance, gets_right)
    return fmean(skill_of(each) == weak for each in sums)


def below_zero_share(later, seed):
    history = met("2 - 3", 5) if later else secure()
    sums = practise("below-zero", history, "2026-01-02", Random(seed), lambda _sum: later)
    assert past_first_steps(history) == later
    return fmean(each.answer < 0 for each in sums)


def main():
    seeds = range(FIRST_SEED, FIRST_SEED + 2000)
    with ProcessPoolExecutor() as pool:
        for later, target in ((False, 25), (True, 50)):
            shares = list(pool.map(below_zero_share, [later] * 40, seeds))
            print(f"Below zero, stage {later + 1}: negative results {fmean(shares):.1%},", end=" ")
            print(f"least {min(shares):.0%} (target {target} %; simulated children)")
        for weak in WITHIN_20 + EXTENSION:
            share = fmean(pool.map(weak_skill_share, [weak] * 40, seeds))
            target = 20 if weak == "out-of-negative" else 45
            print(
                f"My practice, weak at {weak}: {share:.1%} (target {target} %; simulated children)"
            )
        for key in GAMES:
            wins = fmean(pool.map(child_beats_beginner, [key] * 400, seeds, chunksize=20))
            print(f"A simulated child beats Beginner at {key}: {wins:.0%} of 400 games")
        totals = list(pool.map(yatzy_total, seeds, chunksize=50))
        error = stdev(totals) / len(totals) ** 0.5
        print(f"Expert at solo Yatzy: {fmean(totals):.1f} ± {error:.1f} (target 240)")


if __name__ == "__main__":
    main()
