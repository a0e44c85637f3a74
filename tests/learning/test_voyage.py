import pytest

from mathdice.engine.match import HouseRules, Match
from mathdice.games import GAMES
from mathdice.learning.ages import Reach
from mathdice.learning.islands import ISLANDS, ROUTE, island_of
from mathdice.learning.skills import Met
from mathdice.learning.trips.course import course
from mathdice.learning.voyage import Standing, Voyage
from tests.playing import written


def sail(voyage, *facts, times=12, right=True, day=1, seconds=2):
    """One game, on that day of January."""
    for _time in range(times):
        for fact in facts:
            fact = written(fact) if isinstance(fact, str) else fact
            voyage.note(Met(fact, right, f"2027-01-{day:02}", seconds=seconds, timed=True))
    voyage.game_over()
    return voyage


def finish(voyage, *facts):
    return sail(sail(voyage, *facts), *facts, day=2)


def both_ways(island):
    fact = ISLANDS[island].example
    other = "add" if fact.operation == "subtract" else "subtract"
    return fact, fact._replace(left=fact.answer, operation=other)


@pytest.mark.parametrize("island", ISLANDS.values(), ids=ISLANDS)
def test_an_island_holds_its_example_and_offers_a_game_that_can_start(island):
    assert island_of(island.example) == island.key
    game, options, lowest = island.offer
    rules = HouseRules.usual(GAMES[game], options=options, lowest=lowest)
    assert not Match.begin(rules.applied_to(GAMES[game]), 2, rules.rounds, lowest).over


@pytest.mark.parametrize(
    ("fact", "island"),
    [
        ("8 + 2", "make-10"),
        ("20 - 10", "doubles"),
        ("9 + 10", "ten-and"),
        ("40 + 5", "ones"),
        ("0 + 0", "within-5"),
        ("50 + 50", "tens"),
        ("100 + 1", "past-100"),
    ],
)
def test_where_two_islands_fit_the_lower_rank_wins(fact, island):
    assert island_of(written(fact)) == island


def test_adding_alone_finishes_no_island():
    voyage = finish(Voyage.begin(), "2 + 3", "1 + 1")
    assert voyage.next == "within-5"
    assert voyage.tally("within-5").right and not voyage.done


def test_done_takes_two_days():
    voyage = sail(sail(Voyage.begin(), "2 + 3", "5 - 1"), "2 + 3", "5 - 1")
    assert (voyage.done, voyage.standing("within-5")) == ([], Standing.OPEN)
    assert sail(voyage, "2 + 3", times=1, day=2).done == ["within-5"]
    assert voyage.standing("within-5") == Standing.DONE


def test_islands_are_done_on_a_computer_with_a_flat_battery():
    voyage = Voyage.begin()
    for _game in range(4):
        for fact in both_ways("within-5") * 10:
            voyage.note(Met(fact, True, "1970-01-01"))
        voyage.game_over()
    assert voyage.done == ["within-5"]


@pytest.mark.parametrize(("seconds", "island"), [(2, "make-10"), (25, "one-and-two")])
def test_only_quick_answers_skip_within_20_and_slow_ones_still_sail_on(seconds, island):
    voyage = sail(Voyage.begin(), "2 + 3", "5 - 1", seconds=seconds)
    assert (voyage.next, voyage.done) == (island, [])


@pytest.mark.parametrize("island", ["through-10", "regroup"])
def test_crossing_ten_and_regrouping_are_never_skipped(island):
    before = ROUTE[ROUTE.index(island) - 1]
    assert sail(Voyage.begin(before), *both_ways(before)).next == island


def test_six_trips_at_three_in_four_open_the_next_island():
    voyage, (one, other), places = Voyage.begin("teens"), both_ways("teens"), []
    for _trip in range(6):
        for at, fact in enumerate([one, other] * 5):
            voyage.note(Met(fact, (voyage.sums + at // 8) % 5 > 0, "2027-01-01"))
        voyage.game_over()
        places.append(voyage.next)
    assert (places, voyage.done) == (["teens"] * 5 + ["doubles"], [])


def test_done_stays_done_and_taking_away_is_told_from_adding():
    voyage = sail(finish(Voyage.begin(), "2 + 3", "5 - 1"), "5 - 1", right=False, day=3)
    assert (voyage.next, voyage.hard) == ("make-10", ["within-5"])
    assert voyage.standing("within-5") == Standing.SLIPPED
    assert voyage.harder_way("within-5") == "subtract"
    assert (voyage.state("add-10"), voyage.state("subtract-10")) == ("growing", "practise-next")


def test_going_back_is_one_step_and_closes_nothing():
    voyage = sail(Voyage.begin("ten-and"), "10 + 4", right=False)
    assert (voyage.next, voyage.visiting) == ("missing-10", True)
    assert voyage.standing("ten-and") == Standing.OPEN
    assert sail(voyage, *both_ways("missing-10")).next == "ten-and"


def test_an_island_ahead_can_be_hard_until_that_is_old_news():
    voyage = sail(Voyage.begin(), *both_ways("regroup"), right=False)
    assert (voyage.hard, voyage.next) == (["regroup"], "within-5")
    assert sail(voyage, "2 + 3", times=600).hard == []


def test_the_voyage_ends_when_every_island_from_the_first_is_done():
    voyage = Voyage.begin("big-tens")
    for island in ("big-tens", "three-digit"):
        finish(voyage, *both_ways(island))
    assert voyage.next == "past-100"
    assert finish(voyage, *both_ways("past-100")).next is None


def test_a_skill_is_secure_when_its_islands_are_done():
    voyage, states = Voyage.begin(), []
    for island in ROUTE[:4]:
        states.append(voyage.state("add-10"))
        finish(voyage, *both_ways(island))
    assert [*states, voyage.state("add-10")] == ["too-few", *["growing"] * 3, "secure"]


def test_a_teachers_move_holds_until_the_island_is_done_afresh():
    voyage = finish(Voyage.begin(), "2 + 3", "5 - 1")
    voyage.move("within-5")
    assert sail(voyage, "2 + 3", right=False).next == "within-5"
    assert finish(voyage, "2 + 3", "5 - 1").next == "one-and-two"


def test_the_sums_asked_grow_with_each_sea():
    voyage, grown = Voyage.begin(), []
    for key in ("missing-10", "missing-20"):
        grown.append((voyage.reach(Reach.TEN), voyage.deep_open(Reach.TEN), voyage.deep_suggested))
        voyage.move(key)
        finish(voyage, *both_ways(key))
    assert grown == [(Reach.TEN, False, False), (Reach.TWENTY, False, False)]
    assert (voyage.reach(Reach.TEN), voyage.deep_suggested) == (Reach.ALL, True)
    assert voyage.reach(Reach.AROUND_TWENTY) == Reach.AROUND_TWENTY


def test_a_teachers_move_back_is_no_visit_and_closes_nothing():
    voyage = Voyage.begin()
    for island in ("three-digit", "within-5"):
        voyage.move(island)
    finish(voyage, "2 + 3", "5 - 1")
    assert (voyage.visiting, voyage.standing("three-digit")) == (False, Standing.OPEN)


def test_a_computer_with_a_flat_battery_is_no_holiday():
    voyage = finish(Voyage.begin(), "2 + 3", "5 - 1")
    voyage.note(Met(written("2 + 3"), True, "1970-01-01"))
    assert sail(voyage, "2 + 3", times=1, right=False, day=3).recent("within-5") == (24, 23)
    assert sail(voyage, "2 + 3", times=1, day=30).recent("within-5") == (24, 23)
    assert sail(voyage, "2 + 3", times=1, right=False, day=30).recent("within-5") == (3, 2)


def test_the_deep_opens_by_the_same_rules_and_is_left_after_four_trips_alike():
    voyage = sail(Voyage.begin(), "3 - 5")
    assert (voyage.next_deep, voyage.standing("into-negative")) == ("out-of-negative", "open")
    went = []
    for _trip in range(6):
        went.append(course(voyage, "2027-01-01", deep=True))
        voyage.note(Met(written("-2 + 6"), False, "2027-01-01"))
        voyage.game_over(went[-1])
    assert went == ["out-of-negative"] * 4 + ["facts", "out-of-negative"]
