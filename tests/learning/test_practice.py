import pytest

from mathdice.engine.dice import Shape
from mathdice.engine.steps import Moved
from mathdice.engine.sums import Asked
from mathdice.learning.islands import ISLANDS, OF_FACTS, ROUTE, island_of
from mathdice.learning.skills import Met
from mathdice.learning.trips.kinds import Trip
from mathdice.learning.voyage import FAIR_WIND, TREASURE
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

    sailor = sailing.steady(3, 1, island)
    while len(sailor.results) < 16:  # two trips, where they are short
        sailor.trip(island, rolled)
    assert sum(count > 1 for count in choices) >= 3


def test_a_die_under_the_cup_was_never_on_show():
    hidden = []

    def rolled(sitting):
        if (question := sitting.match.question) and question.sum.asked == Asked.RIGHT:
            (face,) = sitting.steps[-1].faces
            hidden.append((face, question.spot) in [die[:2] for die in sitting.match.dice])
            assert not any(die.loose for die in sitting.match.dice)

    sailing.steady(1).trip("missing-20", rolled)
    assert hidden == [True] * 10


def test_the_dice_and_the_table_suit_the_island():
    assert (Trip("make-10").die.shape, Trip("tens").die.shape) == (Shape.PIPS, Shape.NUMBERED)
    assert [key for key in ISLANDS if Trip(key).cup] == ["missing-10", "missing-20", "missing-100"]
    assert [key for key in ISLANDS if not Trip(key).below_zero] == list(ROUTE)


def test_trips_reach_the_facts():
    assert len(sailing.facts_met(seed=7)) >= 195


@pytest.mark.parametrize(("island", "fact"), [("within-10", "8 - 2"), ("regroup", "27 + 16")])
def test_a_missed_sum_comes_back(island, fact):
    came_back = 0
    for seed in range(10):
        sailor = sailing.steady(seed, 1, island)
        sailor.voyage.note(Met(written(fact), False, "2027-01-01"))
        came_back += written(fact) in sailor.sail(1)
    assert came_back >= 5


def test_a_trips_first_turn_is_facts_and_a_fair_wind_has_one_die_at_a_time():
    sailor, choices = sailing.steady(1, 0.8, "three-digit"), {}

    def rolled(sitting):
        choices.setdefault(sitting.game.key, []).append(len(sitting.match.moves))

    firsts = [sailor.trip(rolled=rolled)[0] for _trip in range(12)]
    firsts = [turn for turn, went in zip(firsts, sailor.went, strict=True) if went != TREASURE]
    assert {island_of(fact) for turn in firsts for fact in turn[:2]} <= set(OF_FACTS)
    assert sailor.went.count(FAIR_WIND) == 3
    assert (max(choices[FAIR_WIND]), max(choices["practice"])) == (0, 2)


def test_children_find_their_level_and_mostly_get_it_right():
    found = [sailing.level_found(level, seed=7 + level) for level in range(2, 21, 2)]
    assert sum(hit for hit, _right in found) >= 9
    assert sum(right for _hit, right in found) / 10 >= 0.7


def test_children_whose_skill_fades_come_near_their_level():
    assert sum(sailing.fading_found(level, 7 + level) for level in range(2, 18, 2)) >= 5


@pytest.mark.parametrize("accuracy", [0.6, 0.75])
def test_a_child_at_three_in_four_or_less_is_not_passed(accuracy):
    assert sum(sailing.passed(key, seed, accuracy) for seed, key in enumerate(ROUTE[:6])) <= 1


def test_a_perfect_child_takes_twenty_trips_and_ends_on_the_hardest():
    sailor, places = sailing.steady(7, 1, "tens"), []
    while sailor.voyage.next:
        sailor.trip()
        places.append(sailor.voyage.at)
    assert places == sorted(places)
    assert len(places) >= 20
    last = [island_of(fact) for fact in sailor.sail(1, ROUTE[-1])]
    assert len(set(last)) >= 3
    assert sum(key in ROUTE[-6:] for key in last) >= 14


@pytest.mark.parametrize("first", ["within-5", "through-10", "tens"])
def test_a_child_who_takes_25_seconds_is_still_counting(first):
    assert sailing.trips_until_counting(7, first) <= 3


def test_every_fact_is_met_on_the_last_island():
    met, in_a_row = sailing.facts_met_at_the_end(7)
    assert met == 200 and in_a_row <= 4


def test_what_a_holiday_took_is_found():
    assert sum(map(sailing.found_after_a_holiday, range(3))) == 3


def test_a_steady_seven_year_old_is_not_sent_back():
    back, in_a_row = zip(*map(sailing.sent_back_a_sea, (7, 8)), strict=True)
    assert not any(back) and max(in_a_row) <= 4


def test_learnt_follows_what_was_learnt():
    assert abs(sailing.learnt(7, 0, trips=60)[0]) <= 3
    shown, gained = sailing.learnt(8, 60)
    assert 40 <= shown <= gained + 3
