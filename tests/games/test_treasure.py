import re
from dataclasses import replace
from itertools import accumulate, permutations
from random import Random

import pytest

from mathdice.engine.dice import SIDES, fair_roll, falls
from mathdice.engine.game import Move, Score, Verb
from mathdice.engine.match import Match
from mathdice.engine.solver import best_move, ratings
from mathdice.engine.steps import Fell, Moved, Typed
from mathdice.games import GAMES
from mathdice.play.sitting import Sitting
from mathdice.play.table import TableState
from mathdice.play.tray import spread_of
from tests.playing import Script, answer, next_step, sit

GAME = GAMES["treasure"]
ROLL = (6, 5, 4, 2, 1)
every_die = pytest.mark.parametrize(
    "game", [GAME.variant({"sides": sides}) for sides in SIDES], ids=SIDES
)


def totals(order):
    a, b, c, d, e = order
    return list(accumulate((a, b, -c, d, -e)))


def cross(game, faces, column=()):
    return game.cross(game.after_roll(game.start(column), tuple(sorted(faces))))


def example():
    """The roll and the cross that the rules show."""
    game = Script("treasure").roll(*ROLL)
    game.match = replace(game.match, turn=game.match.turn._replace(cross=4))
    return game


def test_the_example_in_the_rules_finds_the_treasure():
    game = example().keep(6, 4).keep(5).keep(1)
    assert game.asked == ["6 + 4", "10 − 5", "5 + 1", "6 − 2"]
    assert game.points() == [0]


def test_a_miss_is_measured_and_can_stay():
    game = example().keep(6, 5).keep(1).keep(4)
    assert (game.asked[-2:], game.points()) == (["14 − 2", "12 − ? = 4"], [])
    assert game.do("stay").points() == [8]


def test_there_is_one_more_try_with_the_same_dice_and_cross_and_it_counts():
    game = example().keep(6, 5).keep(4).keep(1).do("again")
    assert [(die.face, die.slot) for die in game.match.dice] == [(face, None) for face in ROLL]
    assert GAME.cross(game.match.turn) == 4
    game.keep(1, 2).keep(6).keep(4)
    assert (game.asked[-2:], game.points()) == (["1 − 5", "−4 + ? = 4"], [8])


def test_the_score_waits_for_the_last_sum():
    match = example().keep(6, 4).keep(5).match
    match = match.after(Moved(Move(Verb.KEEP, (1,)))).after(Typed(6)).after(Typed(5))
    assert match.column == ()
    assert match.after(Typed(4)).column == (Score(0),)


@every_die
def test_each_move_is_worth_the_smallest_gap_that_a_brute_force_finds(game):
    chance = Random(1)
    match = Match.begin(game, 2, 20, True)
    while not match.over:
        turn = match.turn
        for move, worth in (ratings(match) if match.moves else {}).items():
            begun = () if move.verb == Verb.AGAIN else turn.placed + move.numbers
            orders = permutations(die.face for die in match.dice)
            ends = [totals(order)[-1] for order in orders if order[: len(begun)] == begun]
            assert -worth == min(abs(end - turn.cross) for end in ends)
        match = match.after(next_step(match, chance))


@every_die
def test_best_play_finds_every_cross_without_going_below_zero(game):
    rolls = list(falls(5, game.die))
    for faces in Random(2).sample(rolls, min(len(rolls), 252)):
        match = Match.begin(game, 1, 2, True).after(Fell(faces))
        while not match.column:
            assert not match.question or match.question.sum.answer >= 0
            match = match.after(next_step(match, None, lambda now, _chance: best_move(now)))
            assert Move(Verb.AGAIN) not in match.moves
        assert match.column == (Score(0),)


def test_the_cross_is_seldom_found_by_luck_or_habit():
    chance, by_luck, by_habit = Random(3), 0, 0
    for _turn in range(1000):
        faces = fair_roll(5, chance)
        ends = [totals(order)[-1] for order in permutations(faces)]
        by_luck += ends.count(cross(GAME, faces)) / len(ends)
        by_habit += cross(GAME, faces) == max(ends)
    assert by_luck < 250
    assert by_habit < 150


def test_the_same_roll_brings_other_crosses_in_other_rounds():
    assert len({cross(GAME, ROLL, (Score(0),) * played) for played in range(5)}) > 2


@pytest.mark.parametrize("real_dice", [False, True])
def test_the_cross_is_where_it_was_after_resuming(store, real_dice):
    sitting = sit(store, "Fox", game="treasure", rounds=5, real_dice=real_dice)
    while not sitting.match.over:
        sitting.take(next_step(sitting.match, sitting.chance))
        if not sitting.match.over:
            assert Sitting.unfinished(store, sitting.players).match == sitting.match


def test_a_hint_names_one_die_to_take_away_and_lights_no_die_to_add(store):
    table = TableState(sit(store, "Fox", game="treasure", first_faces=ROLL))
    table.press_main(1)
    assert GAME.cross(table.match.turn) == 6
    said = []
    for faces in ((5, 6), (2,), (1,)):
        table.hint()
        said.append((re.findall(r"\d+", table.advice), spread_of(table).lit_dice))
        table.choose(Move(Verb.KEEP, faces))
        table = TableState(answer(table.sitting, 1))
    assert said == [(["2"], []), (["2"], [3]), (["4"], [])]
