"""Playing matches without a window."""

from functools import partial
from random import Random

from mathdice.engine.dice import fair_roll
from mathdice.engine.game import Move
from mathdice.engine.match import HouseRules, Match
from mathdice.engine.solver import best_move, buddy_move, qualities
from mathdice.engine.steps import Fell, Moved, Plain, Typed, step_from
from mathdice.engine.sums import About, Sum
from mathdice.games import GAMES
from mathdice.learning.islands import ISLANDS
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, history
from mathdice.progress.history import Try
from mathdice.progress.matches import MatchRecord

VARIANTS = {
    f"{key}-{rule}-{value}" if rule else key: game.variant({rule: value} if rule else {})
    for key, game in GAMES.items()
    for rule, values in game.choices or [("", [None])]
    for value in values
}


def written(text):
    left, sign, right = text.replace("−", "-").split()
    return Sum(int(left), "add" if sign == "+" else "subtract", int(right))


def right_first_time(row):
    return row.attempt == 1 and row.correct and not row.hint


class Script:
    """A match played step by step, with every sum answered rightly and noted in `asked`."""

    def __init__(self, key, seats=1, rounds=None, lowest=None):
        game = PLAYABLE[key]
        lowest = game.lowest if lowest is None else lowest
        self.match, self.asked = Match.begin(game, seats, rounds or game.rounds, lowest), []

    def do(self, verb, *numbers):
        self.match = self.match.after(step_from(verb, numbers))
        while question := self.match.question:
            self.asked.append(str(question.sum))
            self.match = self.match.after(Typed(question.sum.wanted))
        return self

    def roll(self, *faces):
        return self.do("fell", *faces)

    def keep(self, *faces):
        return self.do("keep", *faces)

    def points(self, seat=0):
        return [score.points for score in self.match.columns[seat]]


def random_move(match, chance):
    move = chance.choice(match.moves)
    return Move(move.verb, tuple(chance.sample(move.numbers, len(move.numbers))))


def next_step(match, chance, choose=random_move):
    if match.question:
        return Typed(match.question.sum.wanted)
    if match.to_roll:
        return Fell(fair_roll(match.to_roll, chance, match.game.die))
    return Plain.PASS if match.can_pass else Moved(choose(match, chance))


def play_out(match, chance, choosers):
    while not match.over:
        match = match.after(next_step(match, chance, choosers[match.seat]))
    return match


def wins_against_buddy(key, skill, seeds):
    """For a child who sees the best move this often and else picks at random. A tie is half."""

    def child(match, chance):
        move = best_move(match) if chance.random() < skill else random_move(match, chance)
        if quality := qualities(match):
            form.append(quality[move.in_order])
        return move

    won, game = 0, PLAYABLE[key]
    for seed in seeds:
        seat, form = seed % 2, []
        players = [partial(buddy_move, form=form)] * 2
        players[seat] = child
        match = Script(key, 2, game.suggested_rounds).match
        winners = play_out(match, Random(seed), players).winners
        won += winners.count(seat) / len(winners)
    return won / len(seeds)


def sit(store, *names, game="plus-minus", seed=0, **rules):
    players = [*map(Player.of, children.find_or_add(store, names))]
    rules = HouseRules(
        **{"rounds": min(PLAYABLE[game].rounds, 1), "lowest": PLAYABLE[game].lowest} | rules
    )
    return Sitting(store, PLAYABLE[game], players, rules, Random(seed))


def to_next_sum(sitting):
    while not sitting.match.over and not sitting.player.is_asked(sitting.match):
        if sitting.match.question:
            sitting.take(Plain.SHOWN)
        elif sitting.match.to_roll:
            sitting.roll()
        else:
            sitting.take(next_step(sitting.match, sitting.chance))
    return sitting.match.question


def answer(sitting, count=10**6):
    """Answer that many sums rightly, or finish the game."""
    for _sum in range(count):
        if not (question := to_next_sum(sitting)):
            break
        sitting.answer(question.sum.wanted, 2)
    return sitting


def record(store, child, day, *lines, level="paper", seconds=6.0):
    """A game of lines such as "3 - 5: 0 -2", each a sum and what was typed; "?" marks a hint.

    Each try is two steps after the last, as when a sum comes with a roll.
    """
    tries = []
    for line in lines:
        fact, typed = line.replace("?", "").split(":")
        for attempt, each in enumerate(typed.split(), 1):
            when = (day, 1_700_000_000 + len(tries), seconds)
            tries.append(
                Try(written(fact), int(each), attempt, "?" in line, *when, About.SLOT, level)
            )
    match = MatchRecord("plus-minus", HouseRules(1), ["child"], {0: child.id})
    match.save(store, None, None, [(0, 2 * at, row) for at, row in enumerate(tries, 1)], 1.7e9)
    return match.seats[0]


def finish_islands(store, child, *islands):
    """Right answers on each, both ways and on two days."""
    for day in ("2026-01-01", "2026-01-02"):
        for a, way, b, _asked in (ISLANDS[key].example for key in islands):
            low = a if way == "add" else a - b
            record(store, child, day, *[f"{low} + {b}: {low + b}", f"{low + b} - {b}: {low}"] * 12)


def tries_of(store, name):
    (child,) = children.named(store, name)
    return [row for _game, rows in history.all_tries(store, child) for row in rows]


def contents(store):
    """Everything that travels between computers."""
    tables = ("details", "marks", "places", "seats", "tries", "erasures", "removed", "work_games")
    found = {table: sorted(store.run(f"SELECT * FROM {table}")) for table in tables}
    return found | {"matches": sorted(row[:-1] for row in store.run("SELECT * FROM matches"))}
