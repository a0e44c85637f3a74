import pytest

from mathdice.engine.game import Score, Verb
from mathdice.engine.match import IllegalStep
from mathdice.engine.steps import Fell
from mathdice.games import GAMES, yatzy
from tests.playing import Script


def good_round(game):
    return game.roll(6, 5, 4, 2, 1).keep(6, 5).roll(5, 3, 2).keep(2).roll(6, 4).keep(6).roll(3)


def cold_round(game):
    return game.roll(1, 1, 1, 1, 1).keep(1, 1).roll(6, 6, 6).keep(6).roll(1, 1).keep(1).roll(6)


class TestPlusAndMinus:
    def test_a_turn_adds_takes_away_adds_and_takes_away(self):
        game = good_round(Script("plus-minus", rounds=1))
        assert game.asked == ["6 + 5", "11 − 2", "9 + 6", "15 − 3"]
        assert game.match.totals == (12,)

    def test_a_total_is_never_clamped_and_a_round_below_zero_is_taken_away(self):
        game = cold_round(good_round(Script("plus-minus", rounds=2)))
        assert game.asked[4:] == ["1 + 1", "2 − 6", "−4 + 1", "−3 − 6", "12 − 9"]
        assert game.points() == [12, -9]

    @pytest.mark.parametrize(("lowest", "winner"), [(False, 0), (True, 1)])
    def test_highest_or_lowest_wins(self, lowest, winner):
        game = cold_round(good_round(Script("plus-minus", 2, 1, lowest)))
        assert game.match.winners == (winner,)

    def test_equal_totals_share_the_win(self):
        assert good_round(good_round(Script("plus-minus", 2, 1))).match.winners == (0, 1)

    def test_the_score_stays_off_the_sheet_until_its_sum_is_answered(self):
        game = Script("plus-minus").roll(6, 5, 4, 2, 1).keep(6, 5).roll(5, 3, 2).keep(2)
        owing = game.roll(6, 4).keep(6).match.after(Fell((3,)))
        assert owing.columns == ((),)


class TestShipCaptainAndCrew:
    @staticmethod
    def sink(game):
        return game.roll(1, 1, 1, 1, 1).roll(1, 1, 1, 1, 1).roll(1, 1, 1, 1, 1).do("pass")

    def test_a_5_and_a_4_rolled_before_the_6_are_rolled_again(self):
        game = Script("ship-captain-crew").roll(5, 4, 1, 1, 2)
        assert game.match.to_roll == 5
        assert game.roll(6, 4, 1, 1, 2).match.to_roll == 4

    def test_a_worse_cargo_on_the_last_reroll_stands(self):
        game = Script("ship-captain-crew").roll(6, 5, 4, 6, 5).do("roll").roll(4, 4)
        game.do("roll").roll(1, 2)
        assert (game.asked, game.points()) == (["6 + 5", "4 + 4", "1 + 2"], [3])

    def test_a_failed_turn_stays_on_show_until_it_is_passed(self):
        game = Script("ship-captain-crew", 2).roll(1, 1, 1, 1, 1).roll(1, 1, 1, 1, 1)
        assert (game.roll(6, 5, 1, 1, 1).match.can_pass, game.match.seat) == (True, 0)

    def test_a_tie_at_0_is_played_off_by_the_tied_players_only(self):
        game = self.sink(self.sink(self.sink(Script("ship-captain-crew", 3))))
        self.sink(game.roll(6, 5, 4, 2, 2).do("stay")).roll(6, 5, 4, 1, 3).do("stay")
        game.roll(6, 5, 4, 1, 1).do("stay")
        assert game.match.seat == 2
        assert game.roll(6, 5, 4, 1, 2).do("stay").match.winners == (2,)


class TestThreesAway:
    def test_threes_come_first_and_count_nothing(self):
        game = Script("threes-away").roll(2, 3, 5, 3, 6).keep(2, 5, 6)
        assert (game.asked, game.points()) == (["0 + 0", "0 + 2", "2 + 5", "7 + 6"], [13])

    def test_a_3_is_forced_in_high_too_and_is_enough(self):
        game = Script("threes-away", lowest=False).roll(3, 1, 1, 2, 2)
        assert game.do("roll").match.to_roll == 4

    def test_without_a_3_one_die_must_be_kept(self):
        with pytest.raises(IllegalStep):
            Script("threes-away").roll(1, 1, 2, 2, 4).do("roll")


class TestShutTheBox:
    @staticmethod
    def high_tiles_shut(seats=1):
        game = Script("shut-the-box", seats).roll(4, 5).do("shut", 9).roll(4, 4).do("shut", 8)
        assert game.match.to_roll == 2
        return game.roll(3, 4).do("shut", 7)

    def test_what_is_left_is_asked_except_for_the_finishing_tile(self):
        assert Script("shut-the-box").roll(4, 5).do("shut", 6).do("shut", 3).asked == [
            "4 + 5",
            "9 − 6",
        ]

    def test_a_tile_that_cannot_lead_to_the_roll_is_refused(self):
        with pytest.raises(IllegalStep):
            Script("shut-the-box").roll(1, 3).do("shut", 2)

    def test_one_die_is_a_choice_once_7_8_and_9_are_shut(self):
        assert self.high_tiles_shut().do("roll-one").match.to_roll == 1
        assert self.high_tiles_shut().do("roll").match.to_roll == 2

    def test_the_open_tiles_are_added_at_the_end(self):
        game = self.high_tiles_shut().do("roll-one").roll(1).do("shut", 1).do("roll-one").roll(1)
        assert (game.asked[-4:], game.points()) == (["2 + 3", "5 + 4", "9 + 5", "14 + 6"], [20])

    def test_shutting_them_all_wins_at_once(self):
        game = self.high_tiles_shut(seats=2)
        for tile in range(1, 7):
            game.do("roll-one").roll(tile).do("shut", tile)
        assert (game.match.winners, game.match.totals) == ((0,), (0, None))


class TestYatzy:
    @pytest.mark.parametrize(
        ("dice", "box", "points"),
        [
            ((4, 4, 4, 4, 2), yatzy.TWO_PAIRS, 0),
            ((5, 5, 5, 5, 5), yatzy.HOUSE, 0),
            ((5, 5, 5, 2, 2), yatzy.HOUSE, 19),
            ((5, 5, 5, 2, 2), yatzy.TWO_PAIRS, 14),
            ((2, 2, 6, 6, 1), yatzy.PAIR, 12),
            ((3, 3, 3, 3, 3), yatzy.THREE, 9),
            ((3, 3, 3, 3, 3), yatzy.FOUR, 12),
            ((5, 4, 3, 2, 1), yatzy.SMALL, 15),
            ((5, 4, 3, 2, 1), yatzy.LARGE, 0),
            ((6, 5, 4, 3, 2), yatzy.LARGE, 20),
            ((1, 1, 1, 1, 1), yatzy.YATZY, 50),
            ((6, 6, 1, 2, 3), 5, 12),
            ((6, 6, 1, 2, 3), yatzy.CHANCE, 18),
        ],
    )
    def test_what_a_box_scores(self, dice, box, points):
        assert Script("yatzy").roll(*dice).do("fill", box).points() == [points]

    def test_held_dice_may_be_let_go_and_three_rolls_are_the_most(self):
        game = Script("yatzy").roll(1, 1, 2, 3, 4).do("roll", 1, 1).roll(6, 6, 6)
        game.do("roll", 6, 6, 6).roll(6, 5)
        assert {move.verb for move in game.match.moves} == {Verb.FILL}
        assert game.do("fill", yatzy.FOUR).asked == ["6 + 6", "12 + 6", "18 + 6"]

    @pytest.mark.parametrize(("ones", "total"), [(3, 113), (2, 62)])
    def test_the_bonus_needs_63(self, ones, total):
        column = (Score(ones, 0), *(Score(3 * face, face - 1) for face in range(2, 7)))
        assert sum(points for _row, points in GAMES["yatzy"].to_add_up(column)) == total

    def test_the_most_possible_is_374(self):
        special = {yatzy.SMALL: (1, 2, 3, 4, 5), yatzy.LARGE: (2, 3, 4, 5, 6)}
        special |= dict.fromkeys((yatzy.TWO_PAIRS, yatzy.HOUSE), (6, 6, 6, 5, 5))
        game = Script("yatzy")
        for box in reversed(yatzy.TO_FILL):
            game.roll(*special.get(box, (min(box + 1, 6),) * 5)).do("fill", box)
        assert game.match.totals == (374,)
        assert "105 + 50" in game.asked
