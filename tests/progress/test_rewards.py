from random import Random

from mathdice.assets import ASSETS
from mathdice.learning.effort import MOST_DAYS
from mathdice.learning.prizes.rewards import (
    REWARDS,
    For,
    earned_for,
    mark_for_trip,
    things_on_offer,
)
from mathdice.learning.prizes.things import THINGS, Thing
from mathdice.progress import children, erasing, rewards
from mathdice.progress.places import Place, places_of, put
from mathdice.progress.sending import send
from mathdice.storage.recovery import salvage
from mathdice.storage.store import Store
from tests.playing import answer, sit
from tests.storage.files import SECTOR, erase_for_good, wipe

HERE, THERE = Place(0, 100, 200, True), Place(1, 300, 400, True)


def test_each_trip_offers_something_new_until_all_is_owned_and_then_seconds():
    marks, chosen, chance = [], [], Random(1)
    for trip in range(len(THINGS) + 1):
        offered = things_on_offer(marks, trip)
        assert len({reward.prize.title for reward in offered}) == 3
        new = [reward for reward in offered if reward not in chosen]
        assert len(new) == 3 or trip >= 180
        chosen.append(chance.choice(new or offered))
        marks.append(mark_for_trip(chosen[-1], trip))
    assert len(set(chosen)) == len(THINGS)


def test_every_reward_has_a_drawing_and_can_be_reached():
    for reward in REWARDS.values():
        if isinstance(reward.prize, Thing):
            assert (ASSETS / f"{reward.prize.picture.partition('#')[0]}.svg").is_file()
    assert max(reward.number for reward in earned_for(For.DAYS)) <= MOST_DAYS


def test_only_a_finished_trip_is_owed_a_thing(store):
    answer(sit(store, "Fox"))
    answer(sit(store, "Fox", game="practice"), 1)
    finished = answer(sit(store, "Fox", game="facts"))
    assert rewards.trips_owed(store, *children.active(store), set()) == [finished.record.seats[0]]


def test_an_island_is_sent_with_its_child_and_no_other(store, tmp_path):
    fox, owl = children.find_or_add(store, ["Fox", "Owl"])
    for child in (fox, owl):
        children.add_marks(store, child, ["sun"])
        put(store, child, {"sun": HERE})
    send(store, [fox], tmp_path / "fox.mathdice")
    with Store(tmp_path / "fox.mathdice") as sent:
        assert (children.marks(sent, fox), places_of(sent, fox)) == ({"sun"}, {"sun": HERE})
        assert not places_of(sent, owl)


def test_joined_namesakes_have_both_islands_and_a_later_move_holds(store):
    one, other = children.add_all(store, [{"name": "Fox"}] * 2)
    put(store, one, {"tree": HERE})
    for _move in range(3):
        put(store, other, {"sun": HERE})
    children.join(store, one, other)
    (fox,) = children.active(store)
    assert places_of(store, fox) == {"tree": HERE, "sun": HERE}
    put(store, fox, {"sun": THERE})
    assert places_of(store, fox)["sun"] == THERE


def test_an_island_outlasts_erasing_but_not_removal_for_good(store):
    put(store, fox := children.add(store, "Fox"), {"sun": HERE})
    erasing.erase(store, fox.ids)
    erasing.bring_back(store, fox.ids)
    assert places_of(store, fox)
    erase_for_good(store, fox.ids)
    assert not store.run("SELECT * FROM places")


def test_an_island_is_salvaged_from_a_damaged_file(tmp_path):
    with Store.open(tmp_path / "worn") as store:
        put(store, fox := children.add(store, "Fox"), {"sun": HERE})
    wipe(store.path, 0, SECTOR)
    salvage.rescue(tmp_path / "worn")
    with Store.open(tmp_path / "worn") as store:
        assert places_of(store, fox) == {"sun": HERE}
