"""What simulated children bring home in 180 trips, with a real store.

python -m tests.benchmarks.rewards
"""

from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mathdice.engine.match import HouseRules
from mathdice.engine.steps import Moved, Plain
from mathdice.learning.ages import AGES
from mathdice.learning.islands import ISLANDS
from mathdice.learning.prizes import fish
from mathdice.learning.prizes.rewards import owned, things_on_offer
from mathdice.learning.simulated import Learner, fading
from mathdice.learning.trips.kinds import island_trip
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, rewards
from mathdice.storage.store import Store
from tests.playing import next_step
from tests.storage.files import days_later

TRIPS = 180
KINDS = {  # each one's age, skill on each island, and traits
    "a five-year-old who learns": (5, fading(2, 4), {"learns": 0.01, "working": 12}),
    "a six-year-old who gets half wrong": (6, dict.fromkeys(ISLANDS, 0.5), {"working": 16}),
    "a seven-year-old at a steady 80 %": (7, dict.fromkeys(ISLANDS, 0.8), {}),
    "an eight-year-old who learns": (8, fading(11, 6), {"learns": 0.01, "memorises": 0.2}),
    "a quick, perfect nine-year-old": (9, dict.fromkeys(ISLANDS, 1), {"slips": 0, "working": 2}),
}


def sail(store, child, learner, chance):
    """Always steering for the fish, which is the quickest way to run out of them."""
    game = island_trip(False)
    sitting = Sitting(store, game, [Player.of(child)], HouseRules.usual(game), chance)
    while not (match := sitting.match).over:
        if match.to_roll:
            sitting.roll()
        elif not match.question:
            move = sitting.fishing.steering(match)
            sitting.take(Moved(move) if move else next_step(match, chance))
        elif not sitting.player.is_asked(match):
            sitting.take(Plain.SHOWN)
        else:
            fact = match.question.sum
            right, seconds = learner.attempt(fact, date.today())
            if not right:
                sitting.answer(fact.wanted + 1, seconds)
            sitting.answer(fact.wanted, seconds)
    return sitting


def a_year(store, kind, seed):
    """Yields the child and each finished trip, one a day."""
    (age, skill, traits), chance = KINDS[kind], Random(seed)
    child, learner = children.add(store, "Fox", **AGES[age]), Learner(chance, dict(skill), **traits)
    for day in range(TRIPS):
        with days_later(day):
            yield child, sail(store, child, learner, chance)


def brought_home(store, kind, seed):
    """The trips on which all three things offered were new, and the child's marks at the end."""
    all_new, chance = 0, Random(seed)
    for child, _sitting in a_year(store, kind, seed):
        rewards.award(store, child)
        marks = children.marks(store, child)
        (trip,) = rewards.trips_owed(store, child, marks)
        offered = things_on_offer(marks, trip)
        all_new += len(set(offered) - set(owned(marks).values())) == 3
        rewards.choose_thing(store, child, chance.choice(offered), trip)
    return all_new, children.marks(store, child)


def main():
    for seed, kind in enumerate(KINDS):
        with TemporaryDirectory() as folder, Store.open(Path(folder)) as store:
            store.run("PRAGMA synchronous = OFF")
            all_new, marks = brought_home(store, kind, seed)
        caught = len(fish.caught(marks))
        print(
            f"{kind}: three new things to choose from on {all_new} of {TRIPS} trips,"
            f" {len(owned(marks))} rewards, {caught} kinds of fish,"
            f" {len(fish.KINDS) - caught} still to find",
            flush=True,
        )


if __name__ == "__main__":
    main()
