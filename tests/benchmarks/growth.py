"""What growth is shown for simulated children who change, and for those who do not.

Run: python -m tests.benchmarks.growth [FIRST_SEED [CHILDREN [WEEKS]]]
"""

import sys
from random import Random
from statistics import median

from mathdice.learning.ages import AGES
from mathdice.learning.islands import ROUTE
from mathdice.learning.simulated import fading
from mathdice.learning.voyage import Voyage
from mathdice.progress.history import Sailed
from mathdice.progress.summary import ANY_DAY, Summary
from mathdice.reports.growth import Growth
from tests.learning import sailing

FIRST_SEED = 6_000_000  # the thresholds were chosen below this
TERM, TAUGHT = 13, 4  # weeks, and the islands by which lessons raise a child's level in them
KINDS = ("unchanging, fading", "unchanging, even", "taught", "learning by practice")


class Followed(Voyage):
    """It hands each trip to a summary, as the store would."""

    def follow(self, first):
        self.summary, self.firsts = Summary(Voyage.begin(first)), []

    def note(self, met):
        super().note(met)
        self.firsts.append((met, met.sum.wanted, ""))

    def game_over(self, trip="", led=False):
        super().game_over(trip, led)
        self.summary.add_game(Sailed(self.firsts, trip, led))
        self.firsts = []


def shown(kind, seed, weeks):
    chance = Random(f"{seed} {kind}")
    level, over = chance.uniform(2, 14), chance.uniform(3, 8)
    firsts = [age["first_island"] for age in AGES.values()]
    first = chance.choice([key for key in firsts if ROUTE.index(key) <= level + 1][-3:])
    traits = sailing.anyone(seed) | {"learns": 0.01 * (kind == "learning by practice")}
    if kind.startswith("unchanging"):
        traits |= {"memorises": 0, "forgets": 0}
    skill = chance.uniform(0.75, 0.95) if kind == "unchanging, even" else fading(level, over)
    sailor = sailing.Sailor(seed, skill, first, **traits)
    sailor.voyage = voyage = Followed.begin(first)
    voyage.follow(first)
    a_week = len(sailor.weekdays)
    for trip in range(weeks * a_week):
        if kind == "taught":
            sailor.learner.skill = fading(level + TAUGHT * trip / (TERM * a_week), over)
        sailor.trip()
    start, end = map(voyage.summary.position_before, (ANY_DAY, ("~", "~")))
    return Growth.between(None, False, True, start, end, sum(voyage.recall.learnt_by_day.values()))


def main(first_seed=FIRST_SEED, children=30, weeks=TERM):
    seeds = range(int(first_seed), int(first_seed) + int(children))
    for kind in KINDS:
        everyone = [shown(kind, seed, int(weeks)) for seed in seeds]
        for what in ("islands", "learnt"):
            gains = [gain for each in everyone if (gain := getattr(each, what)) > 0]
            sizes = f", median {median(gains)}, most {max(gains)}" if gains else ""
            print(f"{kind}: {what} shown for {len(gains)} of {len(seeds)}{sizes}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
