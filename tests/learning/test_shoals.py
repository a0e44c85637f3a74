from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mathdice.learning.islands import ISLANDS
from mathdice.learning.prizes.fish import KINDS
from mathdice.learning.trips.shoals import line_for, next_fish, shoal_places, treasure_line
from mathdice.learning.voyage import TREASURE
from tests.learning import sailing


def test_the_line_runs_to_5_10_or_20_and_beyond_that_holds_the_step():
    assert [line_for(most, 3, [2]) for most in (5, 10, 20)] == [range(6), range(11), range(21)]
    assert line_for(100, 42, [5]) == range(30, 61)
    assert line_for(5, 6, [5]) == range(21)  # dice that were given by hand


@given(st.sampled_from([100, 1000]), st.data())
def test_the_lines_ends_hold_every_die_and_do_not_tell_whether_a_ten_is_crossed(most, data):
    start = data.draw(st.integers(0, most))
    changes = data.draw(st.lists(st.integers(-start, most - start), min_size=1, max_size=2))
    changes = [each for each in changes if (each > 0) == (changes[0] > 0)]
    line = line_for(most, start, changes)
    assert all(start + each in line for each in (0, *changes))
    if 30 <= start < most - 20:
        assert line_for(most, start, [1]) == line_for(most, start, [9])


def test_a_treasure_line_holds_the_worst_and_the_best_order():
    assert treasure_line((1, 1, 2, 9, 10)) == range(-15, 21)


def test_a_shoal_for_whole_tens_holds_several_tens():
    places = shoal_places(range(101), 70, -30, [-60])
    assert places and all(sum(n % 10 == 0 for n in each) >= 4 for each in places)


@pytest.mark.parametrize("island", ISLANDS)
def test_a_shoal_is_wide_and_just_one_die_reaches_it(island):
    steps = sailing.middle_steps(island, 7, 1)
    assert any(shoal for *_rest, shoal in steps)
    for line, boat, ends, shoal in steps:
        assert len(set(ends)) == len(ends) <= (2 if shoal else 1)
        if shoal:
            assert sum(end in shoal.numbers for end in ends) == 1
            assert len(shoal.numbers) >= max(3, len(line) / 8)
            assert all((each > boat) == (ends[0] > boat) and each != boat for each in shoal.numbers)
            assert shoal.low in line and shoal.high in line


def test_most_steps_offer_a_choice_and_no_fixed_place_is_a_good_guess():
    islands = ("teens", "through-10", "doubles")
    steps = [step for key in islands for step in sailing.middle_steps(key, 11, 5)]
    assert sum(map(sailing.real_choice, steps)) >= 0.8 * len(steps)
    assert sailing.best_guess(steps) < 0.3
    at_the_edge = [(*step[:2], [step[3].low], step[3]) for step in steps if step[3]]
    assert sailing.best_guess(at_the_edge) == 1


def test_a_boat_that_must_stay_below_zero_dives_deep_enough_for_a_choice():
    steps = sailing.middle_steps("within-negative", 11, 4)
    assert sum(map(sailing.real_choice, steps)) >= 0.8 * len(steps)


def test_two_shoals_of_a_trip_are_new_until_every_fish_is_caught():
    chance, owned = Random(1), set(range(20))
    for _trip in range(20):
        new = []
        for to_come in reversed(range(10)):
            kind, is_new = next_fish(owned, len(new), to_come, chance)
            assert is_new == (kind not in owned)
            new += [kind] * is_new
        assert len(new) == 2
    assert not next_fish(set(KINDS), 0, 0, chance).new


def test_treasure_comes_now_and_then_from_the_sea_to_100():
    young, older = sailing.steady(1, 0.75, "teens"), sailing.steady(1, 0.75, "ones")
    young.sail(10), older.sail(20)
    assert (young.went.count(TREASURE), older.went.count(TREASURE)) == (0, 2)
