"""The voyage's targets, over simulated children. They are no evidence about real ones.

Run: python -m tests.benchmarks.voyage [FIRST_SEED [CHILDREN]]
"""

import sys
import time
from random import Random
from statistics import fmean

from mathdice.learning.islands import ISLANDS, ROUTE
from mathdice.learning.voyage import Voyage
from tests.learning import sailing

FIRST_SEED = 2_000_000  # the rules were tuned below this, on the kinds of child in the targets
CHILDREN = 10  # of each kind, for each island


def trips(seeds):
    rows = [
        sailing.measures(key, turns)
        for key in ISLANDS
        for seed, accuracy in zip(seeds, (1, 0.9, 0.75, 0.6, 0.3), strict=False)
        for turns in sailing.trips_to(key, 4, accuracy, seed)
    ]
    share, different, repeats, in_turn, too_hard = zip(*rows, strict=True)
    print(f"{len(rows)} trips. On the island: {fmean(share):.0%}, least {min(share):.0%} (≥ 40%)")
    print(f"Different sums: least {min(different)} (≥ 12). Most repeats: {max(repeats)} (≤ 3)")
    print(f"Twice in a turn: {sum(in_turn)} (0). Too hard: {sum(too_hard)} (0)")
    met = [sailing.facts_met(seed) for seed in seeds[:3]]
    print(f"Facts met: {[*map(len, met)]} (≥ 195), and {len(set().union(*met))} in all (200)")


def levels(seeds, before, after, count):
    found = {
        level: [sailing.level_found(level, 100 * s + level, count, before, after) for s in seeds]
        for level in range(1, len(ROUTE))
    }
    hits = [sum(hit for hit, _right in each) for each in found.values()]
    right = [fmean(share for _hit, share in each) for each in found.values()]
    print(f"{before:.0%} then {after:.0%}: level found {fmean(hits) / len(seeds):.1%} (≥ 90%);")
    print(f"  of {len(seeds)} at each level: {hits}")
    print(f"  right over {count} trips {fmean(right):.0%}, worst level {min(right):.0%} (≥ 70%)")


def passes(seeds):
    passed = [
        sailing.falsely_passed(key, 100 * seed + at)
        for at, key in enumerate(ISLANDS)
        for seed in seeds
    ]
    print(f"Passed at 60%: {sum(passed)} of {len(passed)} (under 1 in 10)")


def perfect_child(seed):
    voyage, chance, rolls, clock = Voyage.begin(), Random(seed), [], [time.process_time()]

    def rolled(_sitting):
        clock.append(time.process_time())
        rolls.append(clock[-1] - clock[-2])

    went = [sailing.trip(voyage, sailing.perfect, chance, rolled=rolled)[0] for _ in range(14)]
    print(f"A perfect child: {' '.join(went)}")
    print(f"Slowest roll: {max(rolls) * 1000:.0f} ms of CPU (≤ 100)")


def main(first_seed=FIRST_SEED, children=CHILDREN):
    seeds = range(first_seed, first_seed + children)
    perfect_child(first_seed)
    trips(seeds)
    levels(seeds, 0.97, 0.5, 20)
    passes(seeds)
    for before, after in ((0.99, 0.3), (0.94, 0.6)):
        levels(seeds[:3], before, after, 12)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
