from random import Random

import pytest

from mathdice.engine.game import Move, Verb
from mathdice.engine.match import Match
from mathdice.errors import Problem
from mathdice.games import GAMES
from tests.playing import Script, next_step


def script(key, seats=1, rounds=None, **options):
    game, played = GAMES[key].variant(options), Script(key)
    played.match = Match.begin(game, seats, rounds or game.rounds, game.lowest)
    return played


def hop(game, *faces):
    for face in faces:
        game.roll(face, face).keep(face)
    return game


def test_under_the_cup_the_last_die_is_the_missing_number():
    game = script("plus-minus", cup=True, sides=20).roll(6, 5, 4, 2, 1).keep(6, 5)
    game.roll(5, 3, 2).keep(2).roll(16, 4).keep(16).roll(13)
    assert (game.asked, game.points()) == (["6 + 5", "11 − 2", "9 + 16", "25 − ? = 12"], [12])


@pytest.mark.parametrize(
    ("key", "options"),
    [("plus-minus", {"sides": 8}), ("race", {"goal": 50}), ("yatzy", {"cup": 1})],
)
def test_a_house_rule_that_a_game_lacks_is_refused(key, options):
    with pytest.raises(Problem):
        GAMES[key].variant(options)


class TestRace:
    def test_out_and_back_with_the_ends_asked_as_missing_numbers(self):
        game = hop(script("race", goal=10), 3, 3, 3, 3, 2, 3, 3, 3)
        assert game.asked == [
            *("0 + 3", "3 + 3", "6 + 3", "9 + ? = 10"),
            *("10 − 2", "8 − 3", "5 − 3", "2 − ? = 0"),
        ]
        assert game.match.winners == (0,)

    def test_a_star_gives_another_roll_but_the_ends_do_not(self):
        game = hop(script("race", 2, goal=10), 3, 1, 2)
        assert (game.match.seat, game.match.to_roll) == (0, 2)
        assert hop(game, 3, 1, 2).asked[-1] == "8 + 2" and game.match.seat == 1

    def test_the_round_is_played_out_and_all_who_are_home_share_the_win(self):
        game = script("race", 3, goal=10)
        for _round in range(7):
            hop(game, 3, 3, 1 if len(game.match.columns[2]) < 4 else 2)
            if game.match.seat == 2:
                hop(game, 1)
        assert not game.match.over
        assert not hop(game, 1).match.over
        assert hop(game, 1, 1).match.winners == (0, 1)

    @pytest.mark.parametrize(("goal", "sides"), [(10, 3), (20, 3), (100, 10)])
    def test_nothing_leaves_the_track(self, goal, sides):
        chance = Random(goal)
        for _game in range(20):
            match = script("race", 2, goal=goal).match
            assert len(match.game.die.faces) == sides
            while not match.over:
                assert not match.question or 0 <= match.question.sum.answer <= goal
                match = match.after(next_step(match, chance))


class TestTarget:
    def test_a_round_ends_with_the_gap_as_a_missing_number(self):
        game = script("target").roll(3, 5).keep(5).roll(1, 2).do("take", 2)
        game.roll(4, 4).keep(4).roll(1, 5).do("take", 1)
        assert (game.asked, game.points()) == (
            ["53 − 21", "32 + 44", "76 − 15", "61 − ? = 50"],
            [11],
        )

    def test_a_hit_asks_no_gap(self):
        game = script("target", goal=100).roll(2, 5).keep(2)
        for _roll in range(3):
            game.roll(2, 5).keep(2)
        assert (game.asked[-1], game.points()) == ("75 + 25", [0])

    def test_nothing_is_taken_away_to_below_zero(self):
        game = script("target").roll(2, 3)
        assert {move.verb for move in game.match.moves} == {Verb.KEEP}
        takes = [m for m in game.keep(2).roll(2, 3).match.moves if m.verb == Verb.TAKE]
        assert takes == [Move(Verb.TAKE, (2,))]
