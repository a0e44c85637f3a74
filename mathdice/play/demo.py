"""Simulated children with a history, so that the reports can be seen before a class has played."""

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
from mathdice.i18n import _
from mathdice.learning import simulated
from mathdice.learning.skills import EXTENSION, SKILLS, Level
from mathdice.play.players import CHILD
from mathdice.progress import children
from mathdice.progress.children import ANIMALS, Child
from mathdice.progress.history import Try
from mathdice.progress.matches import MatchRecord
from mathdice.progress.store import Store

MOST_CHILDREN, MOST_DAYS, MOST_CHILD_DAYS = 300, 3660, 110_000
SUMS_A_DAY = 40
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
        if children.ever_added(store):
            words = _("{folder} already holds data. Give the demo an empty folder with --data-dir.")
            raise Problem(words.format(folder=store.folder))
        newcomers = [
            {
                "name": f"{_(ANIMALS[animal])} {at // len(ANIMALS) + 1}".removesuffix(" 1"),
                "picture": animal,
                "group": "AB"[at % 2] if count > 8 else "",
                "simulated": True,
            }
            for at, animal in zip(range(count), cycle(ANIMALS))
        ]
        pupils = [_Pupil(child, chance) for child in children.add_all(store, newcomers)]
        for day in range(days):
            for pupil in pupils:
                pupil.play_a_day(store, today - timedelta(days - 1 - day), day / max(days - 1, 1))


def _solo_game(game: AnyGame, chance: Random) -> tuple[list[Question], int]:
    """The sums and the total of a game of random picks."""
    questions: list[Question] = []
    column: list[Score] = []
    for _round in range(game.rounds):
        turn = game.start()
        while (score := game.score(turn)) is None:
            if dice := game.to_roll(turn):
                faces = fair_roll(dice, chance)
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
    def __init__(self, child: Child, chance: Random) -> None:
        self.child, self.chance = child, chance
        self.habit = chance.choice(simulated.HABITS)
        flair = chance.uniform(0.6, 0.9)
        self.at_first = {
            skill: flair + chance.uniform(-0.12, 0.08) - (0.25 if skill in EXTENSION else 0)
            for skill in SKILLS
        }
        self.learns = chance.uniform(0.4, 0.85)  # this much of what it did not know
        self.sums_owed = 0

    def play_a_day(self, store: Store, day: date, progress: float) -> None:
        knows = {key: p + (1 - p) * self.learns * progress for key, p in self.at_first.items()}
        clock = datetime.combine(day, time(9)).timestamp()
        self.sums_owed += SUMS_A_DAY
        while self.sums_owed > 10:
            game = GAMES[self.chance.choice(FAVOURITES)]
            questions, total = _solo_game(game, self.chance)
            tries = enumerate(self._tries(questions, knows, day, clock))
            record = MatchRecord(game.key, HouseRules.usual(game), [CHILD], {0: self.child.id})
            record.save(store, None, ([total], [0]), ((0, *each) for each in tries), clock)
            self.sums_owed -= len(questions)
            clock += 900

    def _tries(
        self, questions: list[Question], knows: dict[str, float], day: date, clock: float
    ) -> Iterator[Try]:
        today = day.isoformat()
        for question in questions:
            fact = question.sum
            for attempt in (1, 2, 3):
                typed = simulated.answer(question, knows, self.habit, self.chance)
                typed = fact.answer if attempt == 3 else typed
                seconds = 2 + self.chance.random() * (14 - 9 * knows["add-20"])
                clock += seconds + 3
                when = (today, int(clock), seconds)
                yield Try(fact, typed, attempt, False, *when, question.about, Level.PAPER)
                if typed == fact.answer:
                    break
