import json
from dataclasses import asdict

import pytest

from mathdice.engine.match import HouseRules
from mathdice.engine.sums import Asked
from mathdice.errors import Problem
from mathdice.learning.ages import Reach
from mathdice.learning.islands import island_of
from mathdice.learning.practice import PLAYABLE
from mathdice.play.players import GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.progress.matches import MatchRecord
from tests.playing import answer, sit, to_next_sum, tries_of, written


def trip(store, game="practice", **rules):
    return sit(store, "Fox", game=game, rounds=5, **rules)


def carried_on(store):
    return Sitting.unfinished(store, [*map(Player.of, children.named(store, "Fox"))])


def test_a_trip_keeps_its_island_when_carried_on_and_the_next_goes_further(store):
    sitting = answer(trip(store), 17)
    later = carried_on(store)
    assert (later.game.island.key, later.match) == ("within-5", sitting.match)
    assert later.history == sitting.history
    assert answer(later).again().game.island.key == "make-10"


def test_an_island_that_was_asked_for_is_played_again(store):
    sitting = answer(trip(store, options={"island": "doubles"}))
    assert sitting.again().game.island.key == "doubles"
    with pytest.raises(Problem, match="choose from"):
        trip(store, "below-zero", options={"island": "doubles"})


@pytest.mark.parametrize("island", ["make-10", "missing-10"])
def test_a_new_islands_first_sum_is_hinted_and_not_counted(store, island):
    sitting = trip(store, options={"island": island})
    while island_of(to_next_sum(sitting).sum) != island:
        assert not sitting.match.hinted
        answer(sitting, 1)
    assert sitting.match.hinted
    sitting.answer(99, 1)
    assert carried_on(store).match == sitting.match
    answer(sitting)
    assert [(row.correct, row.hint) for row in tries_of(store, "Fox")] == [(True, False)] * 19
    assert len(sitting.history) == 20
    answer(sitting.again())
    assert len(tries_of(store, "Fox")) == 39


def test_a_trip_asks_its_own_sums_whatever_the_reach(store):
    children.add(store, "Fox", reach=Reach.TEN)
    answer(trip(store, options={"island": "tens"}))
    assert len(tries_of(store, "Fox")) == 19


def test_games_ask_more_once_a_sea_is_finished(store):
    children.add(store, "Fox", reach=Reach.TEN, first_island="missing-10")
    assert sit(store, "Fox").player.reach == Reach.TEN
    answer(trip(store))
    assert any(row.sum.asked == Asked.RIGHT for row in tries_of(store, "Fox"))
    assert sit(store, "Fox").player.reach == Reach.TWENTY


def test_given_faces_come_first(store):
    assert to_next_sum(trip(store, first_faces=(6, 5))).sum == written("6 + 5")


def test_a_guest_sails_on_and_nothing_is_stored(store):
    sitting = Sitting(store, PLAYABLE["practice"], [Player(GUEST)], HouseRules(5))
    assert answer(sitting).again().game.island.key == "make-10"
    assert store.value("SELECT count(*) FROM matches") == 0


@pytest.mark.parametrize("key", ["practice", "below-zero"])
def test_a_practice_of_format_1_carries_on(store, key):
    record = MatchRecord(key, HouseRules(5), ["child"], {0: children.add(store, "Fox").id})
    record.save(store, '[["fell",[6,5,1,1,2],[]],["keep",[6,5],[0,1]]]', None, [], 1.7e9)
    rules = {name: value for name, value in asdict(record.rules).items() if name != "options"}
    store.run("UPDATE matches SET rules = ?", json.dumps(rules))
    assert answer(carried_on(store)).match.over
    assert len(tries_of(store, "Fox")) == 20
