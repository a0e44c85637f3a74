import pytest

from mathdice.engine.match import HouseRules, Match
from mathdice.games import GAMES
from mathdice.learning.ages import Reach
from mathdice.learning.islands import ISLANDS, island_of
from mathdice.learning.voyage import Standing, Voyage
from tests.playing import written


def sail(voyage, *facts, times=12, right=True):
    for _time in range(times):
        for fact in facts:
            voyage.note(written(fact), right)
    return voyage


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
    voyage = sail(Voyage.begin(), "2 + 3", times=50)
    assert voyage.next == "within-5"
    assert 0 < voyage.ring("within-5") < 1


def test_an_easy_island_skips_one_which_is_not_called_known():
    voyage = sail(Voyage.begin(), "2 + 3", "5 - 1")
    assert (voyage.next, voyage.done, voyage.ring("within-5")) == ("make-10", ["within-5"], 1)
    assert voyage.standing("one-and-two") == Standing.SKIPPED


def test_done_stays_done_and_a_slip_comes_up_in_the_advice():
    voyage = sail(sail(Voyage.begin(), "2 + 3", "5 - 1"), "2 + 3", right=False)
    assert (voyage.next, voyage.struggling) == ("make-10", "within-5")
    assert voyage.standing("within-5") == Standing.SLIPPED


def test_a_child_who_starts_too_far_on_is_eased_back():
    voyage = sail(Voyage.begin("ten-and"), "10 + 4", right=False)
    assert voyage.next == "make-10"


def test_misses_in_the_deep_never_count_as_struggling():
    voyage = Voyage.begin()
    voyage.move("into-negative")
    assert sail(voyage, "3 - 5", right=False).struggling is None


def test_a_teachers_move_holds_until_the_island_is_done_afresh():
    voyage = sail(Voyage.begin(), "2 + 3", "5 - 1")
    voyage.move("within-5")
    assert sail(voyage, "2 + 3", right=False).next == "within-5"
    assert sail(voyage, "2 + 3", "5 - 1").next == "one-and-two"


def test_the_sums_asked_grow_with_each_sea():
    voyage, grown = Voyage.begin(), []
    for key in ("missing-10", "missing-20"):
        grown.append((voyage.reach(Reach.TEN), voyage.deep_open(Reach.TEN), voyage.deep_suggested))
        voyage.move(key)
        gap = ISLANDS[key].example
        for fact in [gap, gap._replace(left=gap.answer, operation="subtract")] * 5:
            voyage.note(fact, True)
    assert grown == [(Reach.TEN, False, False), (Reach.TWENTY, False, False)]
    assert (voyage.reach(Reach.TEN), voyage.deep_suggested) == (Reach.ALL, True)
    assert voyage.reach(Reach.AROUND_TWENTY) == Reach.AROUND_TWENTY
