from random import Random

import pytest

from mathdice.engine.dice import Shape
from mathdice.engine.steps import Moved
from mathdice.engine.sums import Asked
from mathdice.learning.islands import ISLANDS, ROUTE, island_of
from mathdice.learning.practice import Trip
from mathdice.learning.voyage import Voyage
from tests.learning import sailing
from tests.playing import written


@pytest.mark.parametrize("island", ISLANDS)
@pytest.mark.parametrize("accuracy", [1, 0.4])
def test_a_trip_is_varied_is_about_its_island_and_is_never_too_hard(island, accuracy):
    for turns in sailing.trips_to(island, 2, accuracy, seed=7):
        share, different, repeats, in_a_turn, too_hard = sailing.measures(island, turns)
        assert share >= 0.4
        assert different >= 12
        assert repeats <= 3
        assert (in_a_turn, too_hard) == (0, 0)


@pytest.mark.parametrize("island", ISLANDS)
def test_every_pick_gives_a_fitting_sum_and_some_picks_are_a_real_choice(island):
    choices = []

    def rolled(sitting):
        match = sitting.match
        choices.append(len(match.moves))
        for move in match.moves:
            fact = match.after(Moved(move)).question.sum
            assert not (sitting.game.asks(fact) and sailing.too_hard(island, fact))

    sailing.trip(Voyage.begin(island), sailing.perfect, Random(3), island, rolled=rolled)
    assert sum(count > 1 for count in choices) >= 3


def test_a_die_under_the_cup_was_never_on_show():
    hidden = []

    def rolled(sitting):
        if (question := sitting.match.question) and question.sum.asked == Asked.RIGHT:
            (face,) = sitting.steps[-2 if sitting.match.hinted else -1].faces
            hidden.append((face, question.spot) in [die[:2] for die in sitting.match.dice])
            assert not any(die.loose for die in sitting.match.dice)

    sailing.trip(Voyage.begin(), sailing.perfect, Random(1), "missing-10", rolled=rolled)
    assert hidden == [True] * 10


def test_the_dice_and_the_table_suit_the_island():
    assert (Trip("make-10").die.shape, Trip("tens").die.shape) == (Shape.PIPS, Shape.NUMBERED)
    assert [key for key in ISLANDS if Trip(key).cup] == ["missing-10", "missing-20", "missing-100"]
    assert [key for key in ISLANDS if not Trip(key).below_zero] == list(ROUTE)


def test_trips_reach_the_facts():
    assert len(sailing.facts_met(seed=7)) >= 195


def test_a_missed_fact_comes_back():
    came_back = 0
    for seed in range(10):
        (voyage := Voyage.begin("within-10")).note(written("8 - 2"), False)
        turns = sailing.trip(voyage, sailing.perfect, Random(seed))[1]
        came_back += written("8 - 2") in sailing.sums_of(turns)
    assert came_back >= 5


def test_children_find_their_level_and_mostly_get_it_right():
    found = [sailing.level_found(level, seed=7, count=14) for level in range(2, 12)]
    assert sum(hit for hit, _right in found) >= 9
    assert sum(right for _hit, right in found) / 10 >= 0.7


def test_a_child_at_six_in_ten_is_not_passed():
    assert sum(sailing.falsely_passed(key, seed) for seed, key in enumerate(ROUTE[:11])) <= 1


def test_a_perfect_child_never_goes_back_and_ends_on_the_hardest():
    voyage, chance = Voyage.begin(), Random(7)
    trips = [sailing.trip(voyage, sailing.perfect, chance) for _trip in range(10)]
    places = [ROUTE.index(island) for island, _turns in trips]
    assert places == sorted(places)
    assert voyage.next is None
    last = [island_of(fact) for fact in sailing.sums_of(trips[-1][1])]
    assert len(set(last)) >= 3
    assert sum(key in ROUTE[-6:] for key in last) >= 15
