"""Simulated children with a history, so that the reports can be seen before a class has played."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import cycle
from random import Random

from mathdice.engine.dice import fair_roll
from mathdice.engine.game import AnyGame, Score
from mathdice.engine.match import HouseRules
from mathdice.engine.sums import About, Question, running_total
from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.games.plus_minus import PlusMinus
from mathdice.i18n import _
from mathdice.learning.ages import AGES
from mathdice.learning.prizes.rewards import For, earned_for, mark_for_trip
from mathdice.learning.simulated import HABITS, Learner, fading, wrong_answer
from mathdice.learning.skills import Level, Met
from mathdice.learning.trips.course import course
from mathdice.learning.trips.dice import choose_dice
from mathdice.learning.trips.kinds import TRIPS, AtSea, Trip, island_trip
from mathdice.learning.trips.needs import needs
from mathdice.learning.voyage import FAIR_WIND, Voyage
from mathdice.play.players import CHILD
from mathdice.progress import children
from mathdice.progress.children import ANIMALS, Child
from mathdice.progress.history import Try
from mathdice.progress.matches import MatchRecord
from mathdice.progress.rewards import award, finished_trips, gifts_owed
from mathdice.storage import entries
from mathdice.storage.store import Store

MOST_CHILDREN, MOST_DAYS, MOST_CHILD_DAYS = 300, 3660, 110_000
SUMS_A_DAY = 40
DAYS_OFF = 0.1
ONE_COUNTS_IN = 9  # such a child gets sums right, but learns none by heart
AGE_WEIGHTS = (1, 5, 7, 2, 1)  # from 5 to 9, as in a class of mixed ability
TRIPS_DEALT = 6  # for each island, and then shared: choosing dice would be most of the work
FAVOURITES = ["plus-minus"] * 4 + ["threes-away", "shut-the-box"]

Dealt = tuple[Question, bool]  # and whether it came with a roll, not with a choice


def check_size(count: int, days: int) -> None:
    if (
        not (1 <= count <= MOST_CHILDREN and 1 <= days <= MOST_DAYS)
        or count * days > MOST_CHILD_DAYS
    ):
        words = _(
            "A demo’s limits: children 1 to {children}, days 1 to {days},"
            " the two multiplied {both}."
        )
        raise Problem(words.format(children=MOST_CHILDREN, days=MOST_DAYS, both=MOST_CHILD_DAYS))


def fill(store: Store, count: int, days: int, today: date) -> None:
    check_size(count, days)
    chance = Random(0)
    with store.writing():
        if entries.ever_added(store):
            words = _("{folder} already holds data. Give the demo an empty folder with --data-dir.")
            raise Problem(words.format(folder=store.folder))
        ages = chance.choices(list(AGES), AGE_WEIGHTS, k=count)
        ages[0] = 7  # so that even the smallest demo has every kind of sum
        newcomers = [
            {
                "name": name,
                "picture": animal,
                "group": "AB"[at % 2] if count > 8 else "",
                "simulated": True,
                **AGES[ages[at]],
            }
            for at, name, animal in zip(range(count), _names(), cycle(ANIMALS))
        ]
        trips: dict[str, list[list[Dealt]]] = defaultdict(list)
        pupils = [
            _Pupil(child, at % ONE_COUNTS_IN == 0, trips, chance)
            for at, child in enumerate(children.add_all(store, newcomers), 1)
        ]
        for ago in reversed(range(days)):
            for pupil in pupils:
                if ago in (0, days - 1) or chance.random() > DAYS_OFF:
                    pupil.play_a_day(store, today - timedelta(ago))
        for pupil in pupils:
            _choose_rewards(store, pupil.child, chance)


def _choose_rewards(store: Store, child: Child, chance: Random) -> None:
    """All at once, since choosing from each trip's three would take too long."""
    award(store, child)
    things = earned_for(For.ANY_TRIP)
    chance.shuffle(things)
    marks = map(mark_for_trip, cycle(things), finished_trips(store, child))
    gifts = earned_for(For.ANY_ISLAND)[: gifts_owed(children.marks(store, child))]
    children.add_marks(store, child, [*marks, *(gift.mark for gift in gifts)])


def _names() -> Iterator[str]:
    # Translators: thirty first names that children have where your language is spoken.
    names = _(
        "Amelia, Noah, Priya, Leo, Isla, Omar, Grace, Ethan, Mei, Jack, Zara, Oscar, Ruby, Kofi,"
        " Ella, Arjun, Freya, Sam, Layla, Henry, Nina, Mateo, Poppy, Yusuf, Chloe, Finn, Aisha,"
        " Theo, Lily, Max"
    ).split(", ")
    yield from names
    yield from (f"{name} {initial}." for initial in "BCDFGHLMPRST" for name in names)


def _solo_game(game: AnyGame, voyage: Voyage, day: str, chance: Random) -> tuple[list[Dealt], int]:
    """The sums and the total of a game of random picks."""
    dealt: list[Dealt] = []
    column: list[Score] = []
    for turns in range(game.rounds):
        turn, before = game.start(tuple(column)), [question.sum for question, _rolled in dealt]
        while (score := game.score(turn)) is None:
            if dice := game.to_roll(turn):
                if isinstance(game, Trip):
                    needed = needs(game, voyage, before, turns, game.rounds, day)
                    faces = choose_dice(game, needed, [q.sum for q, _rolled in dealt], turn, chance)
                    faces = faces[:dice]
                else:
                    faces = fair_roll(dice, chance, game.die)
                dealt += [(each, True) for each in game.roll_effect(turn, faces).questions]
                turn = game.after_roll(turn, tuple(sorted(faces)))
            else:
                move = chance.choice(game.moves(turn))
                dealt += [(each, False) for each in game.move_effect(turn, move).questions]
                turn = game.after_move(turn, move)
        column.append(score)
    dealt += [(each, False) for each in running_total(About.COLUMN, game.to_add_up(tuple(column)))]
    return dealt, sum(score.points for score in column)


class _Pupil:
    def __init__(
        self, child: Child, counts: bool, trips: dict[str, list[list[Dealt]]], chance: Random
    ) -> None:
        self.child, self.trips, self.chance = child, trips, chance
        self.voyage = Voyage.begin(child.first_island)
        self.habit = chance.choice(HABITS)
        self.level, self.fade = self.voyage.at + chance.uniform(0, 5), chance.uniform(8, 13)
        self.pace = chance.uniform(0.01, 0.05)  # islands that lessons add for each day of play
        self.learner = Learner(
            chance,
            fading(self.level, self.fade),
            fluent=0.15 if counts else chance.uniform(0.2, 0.8),
            slips=chance.uniform(0.01, 0.04),
            working=chance.uniform(10, 14) if counts else chance.uniform(6, 10),
            learns=chance.uniform(0.002, 0.006),
            memorises=0 if counts else chance.uniform(0.1, 0.3),
            forgets=chance.uniform(0, 0.003),
        )
        self.sums_owed = 0

    def _trip(self, day: str) -> tuple[AnyGame, HouseRules, list[Dealt]]:
        voyage = self.voyage
        deep = voyage.deep_suggested and self.chance.random() < 0.2
        if (key := course(voyage, day, deep)) == FAIR_WIND:
            # Each child's own facts, but not chained, which would take too long.
            today, trip = voyage.day_number(day), TRIPS[FAIR_WIND]
            due, rest = voyage.recall.in_order(voyage.fact_islands, voyage.doubted, today)
            facts = [(Question(fact, About.SLOT), True) for fact in (due + rest)[:20]]
            return trip, HouseRules.usual(trip), facts
        trip = TRIPS.get(key, island_trip(deep))
        rules = HouseRules.usual(trip, options={} if key in TRIPS else {"island": key})
        game, made = rules.applied_to(trip), self.trips[key]
        if fresh := len(made) < TRIPS_DEALT:
            made.append(_solo_game(game, voyage, day, self.chance)[0])
        dealt = made[-1] if fresh else self.chance.choice(made)
        return game, rules, [each for each in dealt if game.asks(each[0].sum)]

    def _have_a_lesson(self) -> None:
        self.level += self.pace
        for island, taught in fading(self.level, self.fade).items():
            self.learner.skill[island] = max(self.learner.skill[island], taught)

    def play_a_day(self, store: Store, day: date) -> None:
        self._have_a_lesson()
        clock = datetime.combine(day, time(9)).timestamp()
        self.sums_owed += SUMS_A_DAY
        sailing = self.chance.random() < 0.8
        while self.sums_owed > 10:
            if sailing:
                (game, rules, dealt), total = self._trip(day.isoformat()), 0
            else:
                game = GAMES[self.chance.choice(FAVOURITES)]
                rules, reach = HouseRules.usual(game), self.voyage.reach(self.child.reach)
                dealt, total = _solo_game(game, self.voyage, day.isoformat(), self.chance)
                dealt = [each for each in dealt if reach.covers(each[0].sum)]
            tries = self._tries(dealt, isinstance(game, PlusMinus), day, clock)
            record = MatchRecord(game.key, rules, [CHILD], {0: self.child.id})
            record.save(store, None, ([total], [0]), ((0, *each) for each in tries), clock)
            self.voyage.game_over(game.course if isinstance(game, AtSea) else "")
            self.sums_owed -= max(len(dealt), 10)
            clock, sailing = clock + 900, False

    def _tries(
        self, dealt: list[Dealt], timed: bool, day: date, clock: float
    ) -> Iterator[tuple[int, Try]]:
        """Each with its step, which tells whether a choice came between the roll and the sum."""
        today, step = day.isoformat(), 0
        for question, rolled in dealt:
            fact, step = question.sum, step + (1 if rolled else 2)
            for attempt in (1, 2, 3):
                right, seconds = self.learner.attempt(fact, day)
                right, seconds, step = right or attempt == 3, round(seconds, 1), step + 1
                if attempt == 1:
                    self.voyage.note(
                        Met(fact, right, today, seconds=seconds, timed=timed and rolled)
                    )
                typed = fact.wanted if right else wrong_answer(question, self.habit, self.chance)
                clock += seconds + 3
                when = (today, int(clock), seconds)
                yield step, Try(fact, typed, attempt, False, *when, question.about, Level.PAPER)
                if right:
                    break
