"""A simulated class that plays a game a day: sums of the boat's island, and some facts."""

from datetime import datetime, time, timedelta
from random import Random

from mathdice.engine.match import HouseRules
from mathdice.engine.sums import About
from mathdice.learning.recall import FACTS
from mathdice.learning.simulated import Learner, fading
from mathdice.learning.skills import Met
from mathdice.learning.voyage import Voyage
from mathdice.learning.worksheets import worksheet
from mathdice.progress.history import Try
from mathdice.progress.matches import MatchRecord

PRACTISED = FACTS[:24]


class Pupil:
    """Their level rises by `pace` islands a day. One who `memorises` none never changes."""

    def __init__(self, name, level, pace=0, memorises=0):
        self.name, self.level, self.pace, self.chance = name, level, pace, Random(name)
        self.learner = Learner(self.chance, {}, fluent=0.2, memorises=memorises)
        self.voyage = Voyage.begin()

    def play(self, store, child, day):
        self.level += self.pace
        self.learner.skill = fading(self.level, 4)
        sums = worksheet(self.voyage.heading(), self.chance, [])[:14]
        clock, tries = int(datetime.combine(day, time(12)).timestamp()), []
        for at, fact in enumerate(sums + self.chance.sample(PRACTISED, 10), 1):
            right, seconds = self.learner.attempt(fact, day)
            seconds, typed = round(seconds, 1), fact.wanted + (not right)
            self.voyage.note(Met(fact, right, str(day), seconds=seconds, timed=True))
            row = Try(fact, typed, 1, False, str(day), clock + at, seconds, About.SLOT, "paper")
            tries.append((0, 2 * at, row))  # two steps apart, as when each comes with a roll
        self.voyage.game_over()
        match = MatchRecord("plus-minus", HouseRules(1), ["child"], {0: child.id})
        match.save(store, None, ([0], [0]), tries, clock)


def play_term(store, people, first, days):
    """`people` has each child's pupil."""
    with store.writing():
        for day in range(days):
            for child, pupil in people:
                pupil.play(store, child, first + timedelta(day))
