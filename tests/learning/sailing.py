"""Simulated children on trips, with no store. They test the rules and stand for no real child."""

from collections import Counter
from datetime import date, timedelta
from itertools import count, groupby
from random import Random

from mathdice.engine.match import HouseRules
from mathdice.engine.steps import Moved, Plain
from mathdice.learning.ages import AGES
from mathdice.learning.islands import DEEP_ROUTE, ISLANDS, OF_FACTS, ROUTE, island_of
from mathdice.learning.recall import FACTS
from mathdice.learning.simulated import Learner, fading
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.learning.voyage import Voyage
from mathdice.play.players import GUEST, Player
from mathdice.play.sitting import Sitting
from tests.playing import next_step

MONDAY = date(2027, 1, 4)
WEEKDAYS = {3: (0, 2, 4), 5: range(5), 7: range(7)}


class Dated(Sitting):
    _day = MONDAY


class Sailor:
    """A learner with a voyage. Odd seeds play three trips a week, and even ones five.

    They steer for the fish, unless told to pick dice at random.
    """

    def __init__(self, seed, skill, first="", a_week=None, steers=True, **learner):
        self.chance, self.steers, self.voyage = Random(seed), steers, Voyage.begin(first)
        skill = dict(skill) if isinstance(skill, dict) else dict.fromkeys(ISLANDS, skill)
        self.learner = Learner(self.chance, skill, **learner)
        self.weekdays = WEEKDAYS[a_week or (3 if seed % 2 else 5)]
        self.day, self.went, self.results = MONDAY - timedelta(1), [], []

    def trip(self, island=None, rolled=None):
        """Sail one, on the next day of play. Returns its turns, as lists of sums."""
        days = (self.day + timedelta(n) for n in count(1))
        Dated._day = self.day = next(day for day in days if day.weekday() in self.weekdays)
        rules = HouseRules(5, options={"island": island} if island else {})
        game, chance = PLAYABLE["practice"], self.chance
        sitting = Dated(None, game, [Player(GUEST)], rules, chance, voyage=self.voyage)
        turns = [[] for _turn in range(sitting.match.rounds)]
        while not (match := sitting.match).over:
            if match.to_roll:
                sitting.roll()
                if rolled:
                    rolled(sitting)
            elif not match.question:
                move = sitting.fishing.steering(match) if self.steers else None
                sitting.take(Moved(move) if move else next_step(match, chance))
            elif not sitting.player.is_asked(match):
                sitting.take(Plain.SHOWN)
            else:
                fact = match.question.sum
                right, seconds = self.learner.attempt(fact, self.day)
                turns[len(match.column)].append(fact)
                self.results.append(right)
                if not right:
                    sitting.answer(fact.wanted + 1, seconds)
                sitting.answer(fact.wanted, seconds)
        self.went.append(sitting.game.course)
        return turns

    def sail(self, trips, island=None):
        """Returns every sum."""
        return [fact for _trip in range(trips) for fact in sums_of(self.trip(island))]

    @property
    def place(self):
        return ROUTE.index(self.voyage.heading())

    @property
    def most_in_a_row(self):
        return max(len([*same]) for _course, same in groupby(self.went))


def steady(seed, accuracy=1, first="", seconds=2, **more):
    """Right that often on every sum, and always about as quick."""
    return Sailor(seed, accuracy, first, **{"fluent": None, "slips": 0, "working": seconds} | more)


def sums_of(turns):
    return [fact for turn in turns for fact in turn]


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
        sum(len(turn) - len(set(turn)) for turn in turns),
        sum(too_hard(island, fact) for fact in sums),
    )


def trips_to(island, trips, accuracy, seed):
    sailor = steady(seed, accuracy, island, steers=seed % 2 == 0)
    return [sailor.trip(island) for _trip in range(trips)]


def facts_met(seed):
    near = ROUTE[: ROUTE.index("tens")]
    return set(FACTS) & {fact for key in near for fact in steady(seed, 0.9, key).sail(10, key)}


def level_found(level, seed, trips=12, before=0.97, after=0.5):
    """Whether they are at their level after 12 trips, and their accuracy."""
    sailor = steady(seed, {key: before if key in ROUTE[:level] else after for key in ISLANDS})
    sailor.sail(12)
    found = sailor.place in (level - 1, level)
    sailor.sail(trips - 12)
    return found, sum(sailor.results) / len(sailor.results)


def passed(island, seed, accuracy):
    """Whether ten trips to the island get it done."""
    sailor = steady(seed, dict.fromkeys(ISLANDS, 0.97) | {island: accuracy}, island)
    sailor.sail(10, island)
    return island in sailor.voyage.done


def anyone(seed):
    """Traits from quick to slow, and from careful to careless."""
    chance = Random(-seed)
    ranges = {"fluent": (0.3, 1), "slips": (0.01, 0.06), "working": (6, 16), "forgets": (0, 0.01)}
    return {trait: chance.uniform(*within) for trait, within in ranges.items()} | {"memorises": 0.2}


def fading_found(level, seed):
    """Whether a child whose skill fades is within one island of their level after 12 trips.

    Their first island is for an age that is up to two years either side of that level.
    """
    firsts = [age["first_island"] for age in AGES.values()]
    first = Random(seed).choice([key for key in firsts if ROUTE.index(key) <= level + 2][-3:])
    sailor = Sailor(seed, fading(level, Random(seed).uniform(3, 6)), first, **anyone(seed))
    sailor.sail(12)
    return abs(sailor.place - level) <= 1


def trips_until_counting(seed, first):
    sailor = steady(seed, 1, first, seconds=25)
    return next(
        (n for n in range(1, 9) if sailor.trip() and sailor.voyage.recall.still_counting), 9
    )


def facts_met_at_the_end(seed):
    """By a child who stays on the last island for 60 daily trips, and how many trips ran alike."""
    skill = dict.fromkeys(ISLANDS, 0.97) | {ROUTE[-1]: 0.75}
    sailor = Sailor(seed, skill, ROUTE[-1], a_week=7, **anyone(seed))
    return len(set(FACTS) & set(sailor.sail(60))), sailor.most_in_a_row


def found_after_a_holiday(seed):
    """Whether crossing ten, fallen to 55 % in six weeks away, is hard within 8 trips."""
    sailor = steady(seed, 0.97, "through-10")
    sailor.sail(10 + seed % 20)
    sailor.day += timedelta(42)
    sailor.learner.skill["through-10"] = 0.55
    return any(sailor.trip() and "through-10" in sailor.voyage.hard for _trip in range(8))


def sent_back_a_sea(seed):
    """A seven-year-old at a steady 80 %, in 40 trips. Also how many of those ran alike."""
    sailor = steady(seed, 0.8, "ten-and", seconds=2 + seed % 3 * 4)
    back = [sailor.trip() and sailor.place < ROUTE.index("ten-and") for _trip in range(40)]
    return any(back), sailor.most_in_a_row


def trips_to_the_end(seed):
    """For a perfect nine-year-old."""
    sailor = steady(seed, 1, "tens")
    while sailor.voyage.next:
        sailor.trip()
    return len(sailor.went)


def learnt(seed, gains, elsewhere=False, trips=180):
    """Facts shown as learnt by a child who comes to recall just `gains` more of them.

    Each comes after three to five tries, or if `elsewhere`, on some day in the middle third.
    """
    traits = anyone(seed) | {"forgets": 0, "memorises": 0}
    traits["fluent"] *= 0.6 if gains else 1
    sailor = Sailor(seed, fading(11, 3) | dict.fromkeys(OF_FACTS, 0.95), "through-10", **traits)
    learner, recall, chance, tries = sailor.learner, sailor.voyage.recall, sailor.chance, Counter()
    for fact in FACTS:
        learner.attempt(fact, MONDAY)
    unknown = chance.sample(slow := [f for f in FACTS if learner.recall[f] < 0.2], len(slow))
    days = {fact: chance.randrange(trips // 3, 2 * trips // 3) for fact in unknown[:gains]}
    gained = []
    for trip in range(trips):
        tries.update(sailor.sail(1))
        ready = [
            f for f in unknown if (days.get(f) == trip if elsewhere else tries[f] > 2 + f.left % 3)
        ]
        gained = [*dict.fromkeys(gained + ready)][:gains]
        learner.recall |= dict.fromkeys(gained, 0.97)
    return recall.learnt_on(recall.learnt_by_day), len(gained)


def middle_steps(island, seed, trips):
    """Of each step that may have a shoal: the line, the boat, where the dice lead, the shoal."""
    steps = []

    def rolled(sitting):
        match, fishing = sitting.match, sitting.fishing
        kept = match.turn.kept - bool(match.question)
        if sitting.game.has_shoal(match.turn._replace(kept=kept)):
            ends = [match.game.after_move(match.turn, move).total for move in match.moves]
            steps.append((fishing.line, fishing.boat, ends or [match.turn.total], fishing.shoal))

    sailor = steady(seed, 0.85, island)
    for _trip in range(trips):
        sailor.trip(island, rolled)
    return steps


def real_choice(step):
    _line, _boat, ends, shoal = step
    return bool(shoal) and sorted(end in shoal.numbers for end in ends) == [False, True]


def best_guess(steps):
    """How often the best fixed place in the shoal is the answer, given the right die."""
    hits, shoals = Counter(), 0
    for line, boat, ends, shoal in steps:
        if shoal and len(line) > 10:
            shoals += 1
            (end,) = (end for end in ends if end in shoal.numbers)
            low, high, near = end - shoal.low, shoal.high - end, end > boat
            hits.update([("low", low), ("high", high), ("near", low if near else high)])
            hits.update([("far", high if near else low), ("middle", (low - high + 1) // 2)])
    return max(hits.values(), default=0) / max(shoals, 1)
