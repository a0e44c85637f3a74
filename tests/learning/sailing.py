"""Simulated children on trips, with no store. They test the rules and stand for no real child."""

from collections import Counter
from random import Random

from mathdice.engine.match import HouseRules
from mathdice.engine.solver import best_move
from mathdice.engine.steps import Moved, Plain
from mathdice.learning.islands import DEEP_ROUTE, ISLANDS, ROUTE, island_of
from mathdice.learning.practice import PLAYABLE
from mathdice.learning.voyage import FACTS, Voyage
from mathdice.play.players import GUEST, Player
from mathdice.play.sitting import Sitting
from tests.playing import next_step


def perfect(_fact):
    return 1


def knows_up_to(level, before=0.97, after=0.5):
    return lambda fact: before if island_of(fact) in ROUTE[:level] else after


def trip(voyage, knows, chance, island=None, best=False, rolled=None):
    """Sail one trip. Returns its island, and its turns as lists of (sum, right first time)."""
    rules = HouseRules(5, options={"island": island} if island else {})
    sitting = Sitting(None, PLAYABLE["practice"], [Player(GUEST)], rules, chance, voyage=voyage)
    turns = [[] for _turn in range(5)]
    while not (match := sitting.match).over:
        if match.to_roll:
            sitting.roll()
            if rolled:
                rolled(sitting)
        elif not match.question:
            pick = best and match.moves
            sitting.take(Moved(best_move(match)) if pick else next_step(match, chance))
        elif not sitting.player.is_asked(match):
            sitting.take(Plain.SHOWN)
        else:
            fact = match.question.sum
            right = chance.random() < knows(fact)
            turns[len(match.column)].append((fact, right))
            if not right:
                sitting.answer(fact.wanted + 1, 1)
            sitting.answer(fact.wanted, 1)
    return sitting.game.island.key, turns


def sums_of(turns):
    return [fact for turn in turns for fact, _right in turn]


def too_hard(island, fact):
    if island in ROUTE:
        return island_of(fact) not in ROUTE[: ROUTE.index(island) + 1] or fact.size > 1000
    return island_of(fact) not in (*ROUTE[:5], *DEEP_ROUTE[: DEEP_ROUTE.index(island) + 1])


def measures(island, turns):
    """The island's share, different sums, most repeats, repeats in a turn, and sums too hard."""
    sums = sums_of(turns)
    return (
        [*map(island_of, sums)].count(island) / len(sums),
        len(set(sums)),
        max(Counter(sums).values()),
        sum(len(turn) - len(set(sums_of([turn]))) for turn in turns),
        sum(too_hard(island, fact) for fact in sums),
    )


def trips_to(island, count, accuracy, seed):
    chance, voyage = Random(seed), Voyage.begin(island)
    for at in range(count):
        yield trip(voyage, lambda _fact: accuracy, chance, island, best=at % 2)[1]


def facts_met(seed):
    near = [key for key in ROUTE if ISLANDS[key].sea in ("to-10", "to-20")]
    turns = [turn for key in near for each in trips_to(key, 10, 0.9, seed) for turn in each]
    return set(FACTS) & set(sums_of(turns))


def level_found(level, seed, count=12, before=0.97, after=0.5):
    """Whether they are at their level after 12 trips, and their accuracy."""
    chance, voyage, knows = Random(seed), Voyage.begin(), knows_up_to(level, before, after)
    at, results = [], []
    for _trip in range(count):
        turns = trip(voyage, knows, chance, best=seed % 2)[1]
        results += [right for turn in turns for _fact, right in turn]
        at.append(voyage.at)
    return at[11] in (level - 1, level), sum(results) / len(results)


def falsely_passed(island, seed, accuracy=0.6):
    chance, voyage = Random(seed), Voyage.begin(island)
    for _trip in range(10):
        knows = lambda fact: accuracy if island_of(fact) == island else 0.97  # noqa: E731
        trip(voyage, knows, chance, island, best=seed % 2)
    return island in voyage.done
