"""A simulated child, for the demo and the benchmarks. It is not modelled on real children."""

from dataclasses import dataclass, field
from datetime import date
from math import exp
from random import Random

from mathdice.engine.sums import Asked, Question, Sum
from mathdice.learning.islands import ISLANDS, island_of
from mathdice.learning.mistakes import mistakes

HABITS = ("stopped-at-zero", "counted-start", "dropped-sign", "wrong-operation", "missed-ten")
GUESSING = 0.3  # the skill of a child far out of their depth
_PLACES = {key: place for place, key in enumerate(ISLANDS)}


def fading(level: float, over: float) -> dict[str, float]:
    """Skill on each island. It is three in four at `level`, and mostly fades within `over`."""
    return {
        key: GUESSING + (1 - GUESSING) / (1 + 0.56 * exp(4 * (place - level) / over))
        for key, place in _PLACES.items()
    }


def wrong_answer(question: Question, habit: str, chance: Random) -> int:
    """Mostly the habit's, if that fits the sum."""
    fact = question.sum
    right, way = fact.wanted, fact.direction
    slips = [right - way, right + way, fact.left - way * fact.right, right - 10 * way, 0, -right]
    slips.append(fact.right)
    if fact.asked == Asked.RIGHT:
        slips = [right - 1, right + 1, right + 10, fact.left, fact.answer, fact.left + fact.answer]
    slips = [each for each in slips if each != right and (each >= 0 or right < 0)]
    typical = [each for each in slips if mistakes(fact, each, question.about)[0] == habit]
    likely = [each for each in slips if mistakes(fact, each, question.about)[0] != "other"]
    return chance.choice(typical if typical and chance.random() < 0.7 else likely or slips)


@dataclass
class Learner:
    """Recalls a sum, or else works it out. Either way they may slip."""

    chance: Random
    skill: dict[str, float]  # by island: how often working a sum out comes right
    # The share of a well-known island's facts that they recall at first; None if they never do.
    fluent: float | None = 0.5
    slips: float = 0.03
    working: float = 10  # seconds
    learns: float = 0  # each sum closes this much of the gap in the island's skill
    memorises: float = 0  # and in the recall of a fact
    forgets: float = 0  # of that recall, each day
    recall: dict[Sum, float] = field(default_factory=dict)  # how often each fact comes at once
    _last_met: dict[Sum, date] = field(default_factory=dict)

    def _recall(self, fact: Sum, day: date) -> float:
        if fact.size > 20 or self.fluent is None:
            return 0
        if fact not in self.recall:
            known = self.chance.random() < self.fluent * self.skill[island_of(fact)] ** 4
            self.recall[fact] = self.chance.uniform(0.9, 1) if known else self.chance.random() ** 8
        return self.recall[fact] * (1 - self.forgets) ** (day - self._last_met.get(fact, day)).days

    def attempt(self, fact: Sum, day: date) -> tuple[bool, float]:
        """Whether it is right, and the seconds that it took."""
        chance, island, recall = self.chance, island_of(fact), self._recall(fact, day)
        recalled = chance.random() < recall
        right = (recalled or chance.random() < self.skill[island]) and chance.random() >= self.slips
        self.skill[island] += self.learns * (1 - self.skill[island])
        if fact in self.recall:
            self.recall[fact], self._last_met[fact] = recall + self.memorises * (1 - recall), day
        seconds = (2.3 if recalled else self.working) * chance.lognormvariate(0, 0.25)
        return right, seconds
