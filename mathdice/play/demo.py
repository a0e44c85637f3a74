"""Simulated children with a history, so that the reports can be seen before a class has played."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import cycle
from random import Random

from mathdice.engine.dice import fair_roll
from mathdice.engine.game import AnyGame, Score
from mathdice.engine.match import HouseRules
from mathdice.engine.sums import About, Asked, Question, running_total
from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.i18n import _
from mathdice.learning import simulated
from mathdice.learning.ages import AGES
from mathdice.learning.islands import ISLANDS, ROUTE, island_of
from mathdice.learning.practice import TRIPS, Trip
from mathdice.learning.skills import Level, Met, skill_of
from mathdice.learning.trip_dice import choose_dice
from mathdice.learning.voyage import Voyage
from mathdice.play.players import CHILD
from mathdice.progress import children
from mathdice.progress.children import ANIMALS, Child
from mathdice.progress.history import Try
from mathdice.progress.matches import MatchRecord
from mathdice.progress.rewards import award
from mathdice.storage import entries
from mathdice.storage.store import Store

MOST_CHILDREN, MOST_DAYS, MOST_CHILD_DAYS = 300, 3660, 110_000
SUMS_A_DAY = 40
DAYS_OFF = 0.1
TRIPS_DEALT = 6  # for each island, and then shared: choosing dice would be most of the work
FAVOURITES = ["plus-minus"] * 4 + ["threes-away", "shut-the-box"]


def check_size(count: int, days: int) -> None:
    if (
        not (1 <= count <= MOST_CHILDREN and 1 <= days <= MOST_DAYS)
        or count * days > MOST_CHILD_DAYS
    ):
        words = _("A demo has 1 to {children} children and 1 to {days} days, {both} multiplied.")
        raise Problem(words.format(children=MOST_CHILDREN, days=MOST_DAYS, both=MOST_CHILD_DAYS))


def fill(store: Store, count: int, days: int, today: date, seed: int = 0) -> None:
    check_size(count, days)
    chance = Random(seed)
    with store.writing():
        if entries.ever_added(store):
            words = _("{folder} already holds data. Give the demo an empty folder with --data-dir.")
            raise Problem(words.format(folder=store.folder))
        ages = [chance.choice(list(AGES)) for _child in range(count)]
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
        trips: dict[str, list[list[Question]]] = defaultdict(list)
        pupils = [_Pupil(child, trips, chance) for child in children.add_all(store, newcomers)]
        for ago in reversed(range(days)):
            for pupil in pupils:
                if ago in (0, days - 1) or chance.random() > DAYS_OFF:
                    pupil.play_a_day(store, today - timedelta(ago))
        for pupil in pupils:
            award(store, pupil.child)


def _names() -> Iterator[str]:
    # Translators: thirty first names that children have where your language is spoken.
    names = _(
        "Amelia, Noah, Priya, Leo, Isla, Omar, Grace, Ethan, Mei, Jack, Zara, Oscar, Ruby, Kofi,"
        " Ella, Arjun, Freya, Sam, Layla, Henry, Nina, Mateo, Poppy, Yusuf, Chloe, Finn, Aisha,"
        " Theo, Lily, Max"
    ).split(", ")
    yield from names
    yield from (f"{name} {initial}." for initial in "BCDFGHLMPRST" for name in names)


def _solo_game(game: AnyGame, voyage: Voyage, chance: Random) -> tuple[list[Question], int]:
    """The sums and the total of a game of random picks."""
    questions: list[Question] = []
    column: list[Score] = []
    for turns in range(game.rounds):
        turn = game.start(tuple(column))
        while (score := game.score(turn)) is None:
            if dice := game.to_roll(turn):
                if isinstance(game, Trip):
                    done = [Met(question.sum, True, "") for question in questions]
                    faces = choose_dice(game, voyage, done, turns, turn, chance)
                else:
                    faces = fair_roll(dice, chance, game.die)
                questions += game.roll_effect(turn, faces).questions
                turn = game.after_roll(turn, tuple(sorted(faces)))
            else:
                move = chance.choice(game.moves(turn))
                questions += game.move_effect(turn, move).questions
                turn = game.after_move(turn, move)
        column.append(score)
    questions += running_total(About.COLUMN, game.to_add_up(tuple(column)))
    return questions, sum(score.points for score in column)


class _Pupil:
    def __init__(
        self, child: Child, trips: dict[str, list[list[Question]]], chance: Random
    ) -> None:
        self.child, self.trips, self.chance = child, trips, chance
        self.voyage = Voyage.begin(child.first_island)
        self.habit = chance.choice(simulated.HABITS)
        self.best = chance.uniform(0.92, 0.98)
        self.pace = chance.uniform(0.003, 0.014)  # each sum closes this much of the gap to `best`
        known = ROUTE[: max(self.voyage.at + chance.randint(-1, 2), 0)]
        at_first = chance.triangular(0.5, 0.9, 0.85)  # on a new island; a few find most hard
        self.knows = {
            key: self.best if key in known else at_first + chance.uniform(-0.07, 0.03)
            for key in ISLANDS
        }
        self.sums_owed = 0

    def _trip(self) -> tuple[AnyGame, HouseRules, list[Question]]:
        deep = self.voyage.deep_suggested and self.chance.random() < 0.2
        island = self.voyage.heading(deep)
        trip = TRIPS["below-zero" if deep else "practice"]
        rules = HouseRules.usual(trip, options={"island": island})
        game = rules.applied_to(trip)
        assert isinstance(game, Trip)
        dealt = self.trips[island]
        if fresh := len(dealt) < TRIPS_DEALT:
            dealt.append(_solo_game(game, self.voyage, self.chance)[0])
        questions = dealt[-1] if fresh else self.chance.choice(dealt)
        return game, rules, [each for each in questions if game.asks(each.sum)]

    def play_a_day(self, store: Store, day: date) -> None:
        clock = datetime.combine(day, time(9)).timestamp()
        self.sums_owed += SUMS_A_DAY
        sailing = self.chance.random() < 0.8
        while self.sums_owed > 10:
            if sailing:
                (game, rules, questions), total = self._trip(), 0
            else:
                game = GAMES[self.chance.choice(FAVOURITES)]
                rules, reach = HouseRules.usual(game), self.voyage.reach(self.child.reach)
                questions, total = _solo_game(game, self.voyage, self.chance)
                questions = [each for each in questions if reach.covers(each.sum)]
            tries = enumerate(self._tries(questions, day, clock))
            record = MatchRecord(game.key, rules, [CHILD], {0: self.child.id})
            record.save(store, None, ([total], [0]), ((0, *each) for each in tries), clock)
            self.sums_owed -= max(len(questions), 10)
            clock, sailing = clock + 900, False

    def _typed(self, question: Question, knows: float) -> int:
        fact = question.sum
        if self.chance.random() < knows:
            return fact.wanted
        if fact.asked == Asked.RIGHT:
            return self.chance.choice((fact.answer, fact.right + 1, fact.right - 1))
        return simulated.answer(question, {skill_of(fact): 0}, self.habit, self.chance)

    def _tries(self, questions: list[Question], day: date, clock: float) -> Iterator[Try]:
        today = day.isoformat()
        for question in questions:
            fact = question.sum
            knows = self.knows[island := island_of(fact)]
            self.knows[island] += (self.best - knows) * self.pace
            for attempt in (1, 2, 3):
                typed = fact.wanted if attempt == 3 else self._typed(question, knows)
                if attempt == 1:
                    self.voyage.note(fact, typed == fact.wanted)
                seconds = 2 + self.chance.random() * (24 - 20 * knows)
                clock += seconds + 3
                when = (today, int(clock), seconds)
                yield Try(fact, typed, attempt, False, *when, question.about, Level.PAPER)
                if typed == fact.wanted:
                    break
