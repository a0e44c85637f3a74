"""Simulated children with good and bad days. `python -m tests.reports.simulated` prints rates."""

from math import exp
from random import Random

from mathdice.learning.skills import WITHIN_20, Tally
from mathdice.reports.trend import trend

EASE = (0.7, 0.3, -0.3, -0.9)  # of each skill, in log odds
EVEN, EASY, HARD = (1, 1, 1, 1), (6, 3, 1, 1), (1, 1, 3, 6)
SUMS = {
    "steady": lambda chance, late: 40,
    "uneven": lambda chance, late: min(round(chance.lognormvariate(3.1, 0.9)) + 1, 200),
    "dwindling": lambda chance, late: chance.randint(*(5, 20) if late else (40, 90)),
}


def days_of(chance, count, mood, sums, harder=False, change=0.0, ability=None):
    """`mood` is the standard deviation of a day, and `change` the later half's gain: log odds."""
    ability = chance.uniform(0, 3) if ability is None else ability
    days = []
    for day in range(count):
        late = day >= count // 2
        form = ability + chance.gauss(0, mood) + (change if late else 0)
        mix = (HARD if late else EASY) if harder else EVEN
        asked = chance.choices(WITHIN_20, mix, k=SUMS[sums](chance, late))
        days.append({})
        for skill, ease in zip(WITHIN_20, EASE, strict=True):
            share = 1 / (1 + exp(-form - ease))
            days[-1][skill] = Tally.of([chance.random() < share for _ in range(asked.count(skill))])
    return days


def claimed(children, *how, **more):
    """The share of such children who are said to be improving or to have slipped."""
    chance = Random(repr((how, more)))
    found = [trend(days_of(chance, *how, **more)) for _child in range(children)]
    return sum(1 for each in found if each and each.clear) / children


if __name__ == "__main__":
    lengths = (2, 4, 6, 10, 20, 60)
    print(f"{'days':38}", *(f"{count:6}" for count in lengths))
    cases = [(mood, sums, {}) for mood in (0, 0.3, 0.6, 1) for sums in SUMS]
    cases += [(mood, "uneven", {"harder": True}) for mood in (0, 0.6)]
    cases += [(0.3, sums, {"ability": 0.9, "change": 0.9}) for sums in ("steady", "uneven")]
    for mood, sums, more in cases:
        title = f"mood {mood}, {sums} {' '.join(more)}"
        rates = (claimed(2000, count, mood, sums, **more) for count in lengths)
        print(f"{title:38}", *(f"{rate:6.1%}" for rate in rates), flush=True)
