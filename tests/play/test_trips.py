import json
from dataclasses import asdict
from datetime import date, timedelta

import pytest

from mathdice.engine.match import HouseRules
from mathdice.engine.steps import Plain
from mathdice.engine.sums import Asked
from mathdice.errors import Problem
from mathdice.learning.ages import Reach
from mathdice.learning.islands import ISLANDS, ROUTE, island_of
from mathdice.learning.recall import Known
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.learning.voyage import Standing
from mathdice.play.players import GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, history, set_work
from mathdice.progress.matches import MatchRecord
from mathdice.progress.summary import voyage_of
from tests.playing import answer, record, right_first_time, sit, to_next_sum, tries_of, written
from tests.storage.files import days_later

MATCH = "SELECT match FROM seats WHERE id = ?"


def trip(store, game="practice", **rules):
    return sit(store, "Fox", game=game, rounds=5, **rules)


def carried_on(store):
    return Sitting.unfinished(store, [*map(Player.of, children.named(store, "Fox"))])


def test_a_trip_keeps_its_island_when_carried_on_and_the_next_goes_further(store):
    sitting = answer(trip(store), 9)
    later = carried_on(store)
    assert (later.game.island.key, later.match) == ("within-5", sitting.match)
    assert [met[:4] for met in later.history] == [met[:4] for met in sitting.history]
    assert answer(later).again().game.island.key == "make-10"


def test_an_island_that_was_asked_for_is_played_again(store):
    sitting = answer(trip(store, options={"island": "doubles"}))
    assert sitting.again().game.island.key == "doubles"
    with pytest.raises(Problem, match="choose from"):
        trip(store, "below-zero", options={"island": "doubles"})


@pytest.mark.parametrize("island", ["doubles", "missing-20"])
def test_a_new_islands_way_is_shown_on_an_extra_sum_and_every_answer_counts(store, island):
    fox = children.add(store, "Fox")
    set_work.give(store, set_work.Who(), set_work.Task(island), 20)
    sitting = trip(store, options={"island": island})
    while not sitting.shows_the_way:
        assert island_of(to_next_sum(sitting).sum) != island
        answer(sitting, 1)
    assert sitting.match.question.sum == ISLANDS[island].example
    sitting.take(Plain.SHOWN)
    assert carried_on(store).match == sitting.match
    to_next_sum(sitting)
    sitting.answer(99, 1)
    firsts = [row for row in answer(sitting) and tries_of(store, "Fox") if row.attempt == 1]
    assert [right_first_time(row) for row in firsts] == [met.right for met in sitting.history]
    assert ISLANDS[island].example not in [row.sum for row in firsts]
    (piece,) = set_work.work_of(store, fox)
    assert (len(firsts), piece.finished, piece.right) == (20, True, 19)
    assert sitting.again().game.example is None


@pytest.mark.parametrize(
    ("game", "rules", "timed"),
    [
        ("facts", {}, [True] * 4),
        ("plus-minus", {}, [False, False, False, True]),
        ("plus-minus", {"real_dice": True}, [False] * 4),
        ("threes-away", {}, None),
    ],
)
def test_only_a_sum_that_came_with_the_roll_is_timed(store, game, rules, timed):
    sitting = answer(sit(store, "Fox", game=game, seed=2, **rules))
    firsts = history.game_at(store, sitting.record.seats[0]).firsts
    found = [met.timed for met, _typed, _about in firsts]
    assert found and found == (timed or [False] * len(found))


def test_the_store_and_the_table_agree_on_which_of_a_trips_sums_are_timed(store):
    sitting = answer(trip(store))
    firsts, course, _led = history.game_at(store, sitting.record.seats[0])
    assert (course, [met for met, *_rest in firsts]) == ("within-5", sitting.history)
    assert {met.timed for met in sitting.history} == {True, False}


def test_a_fact_that_stays_slow_is_shown_its_way_on_a_fair_wind(store):
    fox = children.add(store, "Fox", first_island="tens")
    for day in (date.today() - timedelta(2), date.today() - timedelta(1)):
        record(store, fox, str(day), "8 + 5: 13", seconds=7)
    sitting = answer(trip(store, "facts"))
    assert sitting.game.example == written("8 + 5") and Plain.SHOWN in sitting.steps
    assert voyage_of(store, fox).recall.known(written("8 + 5")) == Known.WORKED_OUT
    children.change(store, [fox], needs_longer=True)
    (fox,) = children.active(store)
    assert voyage_of(store, fox).recall.known(written("8 + 5")) == Known.BY_HEART


def test_work_on_facts_counts_only_fair_winds(store):
    fox = children.add(store, "Fox", first_island="tens")
    set_work.give(store, set_work.Who(), set_work.Task(facts=True), 40)
    answer(trip(store, options={"island": "doubles"}))
    (piece,) = set_work.work_of(store, fox)
    game, rules = piece.plan.task.to_play()
    answer(Sitting(store, game, [Player.of(fox)], rules))
    assert (piece.done, set_work.work_of(store, fox)[0].done) == (0, 20)


def test_a_trip_asks_its_own_sums_whatever_the_reach(store):
    children.add(store, "Fox", reach=Reach.TEN)
    answer(trip(store, options={"island": "tens"}))
    assert len(tries_of(store, "Fox")) == 20


def test_games_ask_more_once_a_sea_is_finished(store):
    children.add(store, "Fox", reach=Reach.TEN, first_island="missing-10")
    assert sit(store, "Fox").player.reach == Reach.TEN
    for day in range(3):
        with days_later(day):
            answer(trip(store, options={"island": "missing-10"}))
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


def test_a_trip_of_format_2_carries_on_though_it_rolled_more_dice(store):
    rules = HouseRules(5, options={"island": "within-10", "new": True})
    stored = MatchRecord("practice", rules, ["child"], {0: children.add(store, "Fox").id})
    steps = '[["fell",[4,5,3],[]],["keep",[4,5],[0,1]],["hint",[],[]],["typed",[9],[]],'
    stored.save(store, steps + '["fell",[3,4,5],[]]]', None, [], 1.7e9)
    assert answer(carried_on(store)).match.over
    assert len(tries_of(store, "Fox")) == 19


def test_a_slow_fact_that_was_shown_is_asked_again_and_gives_way_to_others(store):
    children.add(store, "Fox", first_island="tens")
    shown = []
    for day in range(8):
        with days_later(day):
            sitting = trip(store, "facts")
            while question := to_next_sum(sitting):
                sitting.answer(question.sum.wanted, 12)
        shown.append(sitting.game.example)
        assert shown[-1] in (None, *(met.sum for met in sitting.history[12:]))
    assert len(set(shown) - {None}) >= 2


def test_a_boat_stays_as_far_on_as_format_2_took_it(store):
    fox = children.add(store, "Fox", reach=Reach.TEN)
    for island in ("within-5", "missing-10", "missing-20", "tens-more"):
        seat = answer(trip(store, options={"island": island})).record.seats[0]
        old = json.dumps(asdict(HouseRules(5, options={"island": island, "new": True})))
        store.run(f"UPDATE matches SET rules = ? WHERE id = ({MATCH})", old, seat)
    voyage = voyage_of(store, fox)
    assert (voyage.at > ROUTE.index("tens-more"), voyage.reach(fox.reach)) == (True, Reach.ALL)


def test_set_work_that_goes_well_does_not_move_the_boat_to_its_island(store):
    fox = children.add(store, "Fox")
    answer(trip(store, options={"island": "tens"}))
    assert voyage_of(store, fox).standing("tens") == Standing.AHEAD


def test_neither_a_second_move_nor_less_time_closes_an_island(store):
    children.add(store, "Fox", needs_longer=True)
    for island in ("ten-and", "tens"):
        children.move_to(store, children.active(store), island)
        for day in range(5):
            with days_later(day):
                answer(trip(store))
    before = voyage_of(store, *children.active(store))
    children.move_to(store, children.active(store), "through-10")
    children.change(store, children.active(store), needs_longer=False)
    after = voyage_of(store, *children.active(store))
    assert after.next == "through-10" and after.furthest >= before.furthest > ROUTE.index("tens")
