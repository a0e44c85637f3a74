"""The voyage's targets, over simulated children. They are no evidence about real ones.

Run: python -m tests.benchmarks.voyage [FIRST_SEED [CHILDREN [PART...]]]
"""

import sys
import time
from statistics import fmean

from mathdice.learning.ages import AGES
from mathdice.learning.islands import BY_SEA, ISLANDS, ROUTE
from tests.learning import sailing

FIRST_SEED = 5_000_000  # the rules were tuned below this, on the kinds of child in the targets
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
    print(f"Facts met: {[len(sailing.facts_met(seed)) for seed in seeds[:3]]} (≥ 195)")


def shoals(seeds):
    for sea, islands in BY_SEA.items():
        steps = {
            island.key: [s for seed in seeds for s in sailing.middle_steps(island.key, seed, 4)]
            for island in islands
        }
        pooled = [step for each in steps.values() for step in each]
        choice = {key: fmean(map(sailing.real_choice, each)) for key, each in steps.items()}
        guess = {key: sailing.best_guess(each) for key, each in steps.items()}
        print(
            f"{sea}: {len(pooled)} middle steps. A real choice {fmean(choice.values()):.0%},"
            f" least {min(choice.values()):.0%} at {min(choice, key=choice.get)} (≥ 80%)."
            f" Best fixed guess {sailing.best_guess(pooled):.0%},"
            f" most {max(guess.values()):.0%} at {max(guess, key=guess.get)} (< 30%)"
        )


def levels(seeds):
    found = [
        [sailing.level_found(level, 100 * seed + level + seed % 2, 20) for seed in seeds]
        for level in range(1, len(ROUTE))
    ]
    hits = [sum(hit for hit, _right in each) for each in found]
    right = [fmean(share for _hit, share in each) for each in found]
    print(f"97% then 50%: level found {fmean(hits) / len(seeds):.1%} (≥ 90%); by level {hits}")
    print(f"  right over 20 trips {fmean(right):.0%}, worst level {min(right):.0%} (≥ 70%)")


def fading(seeds):
    hits = [
        sum(sailing.fading_found(level, 100 * seed + level + seed % 2) for seed in seeds)
        for level in range(1, len(ROUTE))
    ]
    print(f"Fading: within one island {fmean(hits) / len(seeds):.1%} (≥ 65%); by level {hits}")


def passes(seeds):
    for accuracy, target in ((0.6, 10), (0.75, 5)):
        passed = [
            sailing.passed(key, 100 * seed + at + seed % 2, accuracy)
            for at, key in enumerate(ISLANDS)
            for seed in seeds
        ]
        print(f"Done at {accuracy:.0%}: {sum(passed)} of {len(passed)} (under 1 in {target})")


def facts(seeds):
    firsts = [age["first_island"] for age in AGES.values()]
    counting = [sailing.trips_until_counting(seed, first) for seed in seeds for first in firsts]
    print(f"Said to be still counting after at most {max(counting)} trips (≤ 3)")
    met, alike = zip(*map(sailing.facts_met_at_the_end, seeds), strict=True)
    print(f"Facts met on the last island: {met} (200). Trips alike in a row: {max(alike)} (≤ 4)")


def learning(seeds):
    for gains, elsewhere, target in ((0, False, "0 ± 3"), (60, False, "≥ 40"), (60, True, "≥ 40")):
        shown, gained = zip(*(sailing.learnt(s, gains, elsewhere) for s in seeds), strict=True)
        how = f"{fmean(gained):.0f}{' elsewhere' * elsewhere}"
        print(f"Learnt, of {how}: {fmean(shown):.1f} ({target}), from {min(shown)} to {max(shown)}")


def going_back(seeds):
    many = range(seeds[0], seeds[0] + 6 * len(seeds))
    found = sum(map(sailing.found_after_a_holiday, many))
    print(f"Found hard after a holiday: {found} of {len(many)} (8 in 10)")
    back, alike = zip(*map(sailing.sent_back_a_sea, many), strict=True)
    print(f"Sent back a sea at 80%: {sum(back)} of {len(many)} (under 1 in 20)")
    print(f"Trips alike in a row: {max(alike)} (≤ 4)")


def perfect(seeds):
    print(f"A perfect nine-year-old ends in {[*map(sailing.trips_to_the_end, seeds)]} trips (≥ 20)")
    sailor, rolls, clock = sailing.steady(seeds[0]), [], [time.process_time()]

    def rolled(_sitting):
        clock.append(time.process_time())
        rolls.append(clock[-1] - clock[-2])

    for _trip in range(60):
        sailor.trip(rolled=rolled)
    print(f"A perfect child: {' '.join(sailor.went)}")
    print(f"Slowest roll: {max(rolls) * 1000:.0f} ms of CPU (≤ 20)")


PARTS = (perfect, trips, shoals, levels, fading, passes, facts, learning, going_back)


def main(first_seed=FIRST_SEED, children=CHILDREN, *only):
    for part in PARTS:
        if not only or part.__name__ in only:
            part(range(int(first_seed), int(first_seed) + int(children)))
            sys.stdout.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
