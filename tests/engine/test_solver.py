from fractions import Fraction
from functools import cache
from random import Random
from statistics import mean

import pytest
from pytest import approx

from mathdice.engine.dice import falls
from mathdice.engine.game import Move, Verb
from mathdice.engine.match import Match
from mathdice.engine.solver import Solver, beginner_move, best_move, ratings, solver_for
from mathdice.games import GAMES
from tests.playing import Script, next_step, play_out, random_move, wins_against_buddy


def value(key, worth):
    return solver_for(GAMES[key]).values(lambda score: Fraction(worth(score.points)))[-1]


@cache
def at_random(game, turn):
    if score := game.score(turn):
        return Fraction(score.points)
    if dice := game.to_roll(turn):
        rolls = falls(dice, game.die)
        total = sum(ways * at_random(game, game.after_roll(turn, f)) for f, ways in rolls.items())
        return total / sum(rolls.values())
    return mean(at_random(game, game.after_move(turn, move)) for move in game.moves(turn))


def test_plus_and_minus_means():
    assert value("plus-minus", lambda points: points) == Fraction(22967, 2592)
    assert -value("plus-minus", lambda points: -points) == Fraction(-4823, 2592)
    assert at_random(GAMES["plus-minus"], GAMES["plus-minus"].start()) == Fraction(7, 2)


@pytest.mark.parametrize(("aim", "chance"), [(1, 0.001871), (-1, 0.683262)])
def test_how_often_best_play_ends_a_round_below_zero(aim, chance):
    # A reward too small to change any choice reveals how often it is collected.
    tiny = Fraction(1, 10**12)
    plain = value("plus-minus", lambda points: aim * points)
    marked = value("plus-minus", lambda points: aim * points + tiny * (points < 0))
    assert float((marked - plain) / tiny) == approx(chance, abs=1e-6)


@pytest.mark.parametrize(
    ("key", "worth", "expected"),
    [
        ("ship-captain-crew", lambda points: points > 0, 0.539975),
        ("ship-captain-crew", lambda points: points, 4.084580),
        ("threes-away", lambda points: -points, -6.253979),
        ("threes-away", lambda points: points, 18.166002),
        ("shut-the-box", lambda points: -points, -11.009209),
    ],
)
def test_the_other_games_values(key, worth, expected):
    assert float(value(key, worth)) == approx(expected, abs=1e-6)


def test_the_best_chance_of_shutting_the_box():
    assert value("shut-the-box", lambda points: points == 0) == Fraction(956177159, 9795520512)


@pytest.mark.parametrize(
    ("lowest", "first", "second"), [(False, (5, 6), (2,)), (True, (1, 2), (5,))]
)
def test_the_best_pick_follows_the_aim(lowest, first, second):
    game = Script("plus-minus", lowest=lowest).roll(6, 5, 4, 2, 1)
    assert best_move(game.match) == Move(Verb.KEEP, first)
    assert best_move(game.keep(*first).roll(5, 3, 2).match) == Move(Verb.KEEP, second)


def test_a_yatzy_is_taken_unless_its_box_is_full():
    game = Script("yatzy").roll(6, 6, 6, 6, 6)
    assert best_move(game.match) == Move(Verb.FILL, (15,))
    assert best_move(game.do("fill", 15).roll(6, 6, 6, 6, 6).match) == Move(Verb.FILL, (5,))


@pytest.mark.parametrize("key", ["plus-minus", "threes-away", "shut-the-box"])
def test_beginner_loses_even_to_random_picks_more_often_than_not(key):
    chance = Random(2)
    games = [
        play_out(Script(key, 2).match, chance, [beginner_move, random_move]) for _ in range(200)
    ]
    assert sum(game.winners == (1,) for game in games) > sum(game.winners == (0,) for game in games)


@pytest.mark.parametrize(
    ("key", "options", "expected"),
    [
        ("plus-minus", {"sides": 3}, Fraction(362, 81)),
        ("plus-minus", {"sides": 10}, Fraction(58333, 4000)),
        ("plus-minus", {"sides": 20}, Fraction(921333, 32000)),
        ("target", {"goal": 50}, -Fraction(383303, 34992)),
        ("target", {"goal": 100}, -Fraction(2277971, 209952)),
    ],
)
def test_the_means_with_other_dice_and_goals(key, options, expected):
    game = GAMES[key].variant(options)
    way = -1 if game.lowest else 1
    assert Solver(game).values(lambda score: Fraction(way * score.points))[-1] == expected


@pytest.mark.parametrize("lowest", [False, True])
def test_the_short_cut_for_plus_and_minus_rates_moves_as_the_solver_does(lowest):
    game, chance = GAMES["plus-minus"].variant({"sides": 10}), Random(3)
    match = Match.begin(game, 1, 20, lowest)
    while not match.over:
        if match.moves:
            quick, slow = ratings(match), solver_for(game).rate(match)
            gaps = [slow[move] - quick[move] for move in match.moves]
            assert max(gaps) == approx(min(gaps))
        match = match.after(next_step(match, chance))


@pytest.mark.parametrize("key", ["plus-minus", "race", "target", "threes-away"])
@pytest.mark.parametrize("skill", [0.2, 0.8])
def test_a_child_of_any_skill_wins_about_half_against_buddy(key, skill):
    assert 0.33 < wins_against_buddy(key, skill, range(120)) < 0.67


def test_buddy_is_no_stronger_at_yatzy_than_a_child_who_picks_at_random():
    assert wins_against_buddy("yatzy", 0, range(30)) > 0.3
