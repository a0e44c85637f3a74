from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from mathdice.engine.match import HouseRules
from mathdice.learning.islands import ROUTE
from mathdice.learning.prizes import fish
from mathdice.learning.prizes.fish import Catch
from mathdice.learning.prizes.gifts import GIFTS
from mathdice.learning.prizes.rewards import REWARDS
from mathdice.learning.prizes.things import LAND, SKY, THINGS, WATER, Thing
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.play.players import GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.progress.places import Place, places_of, put
from mathdice.progress.summary import voyage_of
from mathdice.ui.island import ground
from mathdice.ui.island.resident import Double
from mathdice.ui.painting import look
from tests.playing import answer, contents, finish_islands, sit
from tests.storage.files import days_later

EVERYTHING = {mark: r.prize for mark, r in REWARDS.items() if isinstance(r.prize, Thing)}


def trip(store, **rules):
    return answer(sit(store, "Fox", game="practice", **rules))


def visit(app, *marks):
    (fox,) = children.find_or_add(app.store, ["Fox"])
    children.add_marks(app.store, fox, marks)
    app.router.start_over()
    app.click("Fox")
    app.click("My island")
    return fox


def prizes(app):
    return [button.words for button in app.screen.choice.buttons]


def test_a_trip_ends_with_the_catch_one_of_three_things_and_sail_on(app):
    sitting = trip(app.store)
    sitting.catch[:] = [Catch(4, True), Catch(8, False)]
    app.router.finished(sitting)
    assert "You caught 2 fish. New: Shark." in app.words() and "all right first" in app.words()
    pressable = [each.accessibleName() for each in app.controls() if each.isEnabled()]
    offered = prizes(app)
    assert len(offered) == 3 and pressable == ["Back", *offered]
    app.click(offered[1])
    assert app.has(offered[1]) and not app.has(offered[0]) and app.has("Seedling: 4 sums")
    assert children.active(app.store)[0].hat == "sailor" and "Sailor's hat" in app.words()
    app.click("Sail on")
    assert app.screen.sitting.game.key == "practice"


def test_no_animation_makes_a_quick_child_wait(app):
    look.less_motion = False
    app.router.finished(trip(app.store))
    app.type("\n\n")
    assert app.shown(Double), "the thing is still in the air"
    app.type("\n")
    assert not app.screen.sitting.match.over


def test_a_choice_that_is_left_is_still_owed_and_the_same(app, open_window):
    app.router.finished(trip(app.store))
    offered = prizes(app)
    trip(app.store)  # and the window is killed before its end is shown
    app = open_window()
    app.click("Fox")
    assert "A gift is waiting." in app.words()
    app.click("My island")
    app.click(prizes(app)[0])
    app.click("Open your gift")
    assert len(set(prizes(app)) & set(offered)) >= 2
    app.click(prizes(app)[0])
    assert not app.has("Open your gift")
    app.click("Back")
    assert "A gift is waiting." not in app.words()


def test_two_windows_cannot_choose_twice_for_one_trip(app, open_window):
    app.router.finished(trip(app.store))
    fox, offered = visit(other := open_window()), prizes(app)
    other.click(offered[0])
    app.click(offered[1])
    assert len([mark for mark in children.marks(app.store, fox) if "@" in mark]) == 1
    assert app.has(offered[0]) and not app.has(offered[1])


def test_a_guest_chooses_a_thing_and_nothing_is_kept(app):
    game, before = PLAYABLE["practice"], contents(app.store)
    app.router.finished(answer(Sitting(app.store, game, [Player(GUEST)], HouseRules(1))))
    app.click(chosen := prizes(app)[0])
    app.click(chosen)
    app.type("→")
    assert app.has("Sail on") and not app.has("Dress up") and contents(app.store) == before


def test_an_island_done_in_an_earlier_sea_raises_its_flag_and_gives_a_landmark_and_a_gift(app):
    finish_islands(app.store, children.add(app.store, "Fox", first_island="tens"), "within-5")
    app.router.finished(trip(app.store))
    assert "You finished an island: Sums to 5" in app.words()
    flag, up = app.screen.choice.flag, app.screen.choice.flag.grab().toImage()
    app.screen.choice.hoisting.time = 0
    assert flag.grab().toImage() != up
    app.click("Golden dice")
    app.click(prizes(app)[0])
    assert app.has("Toadstool: Sums to 5") and "It's yours: Golden dice!" in app.words()
    assert children.active(app.store)[0].dice_colour == "gold"
    app.click("Play Race with Buddy")
    assert [player.name for player in app.screen.sitting.players] == ["Fox", "Buddy"]


def test_the_voyage_ends_with_the_rocket_once_and_trips_go_on(app):
    fox = children.add(app.store, "Fox", first_island=ROUTE[-1])
    for day in range(6):
        with days_later(day):
            app.router.finished(trip(app.store, rounds=5, options={"island": ROUTE[-1]}))
        while app.screen.choice:
            app.click(prizes(app)[0])
        if not voyage_of(app.store, fox).next:
            break
        assert not app.has("Launch")
    assert app.screen.main.words == "Launch the rocket!"
    app.type("\n")
    assert "Fox, you have sailed the whole voyage!" in app.words() and "Fox aboard" in app.words()
    on_the_moon, look.less_motion = app.screen.rocket.pos(), False
    app.click("Again!")
    assert app.screen.count.text() == "3" and app.screen.rocket.y() > on_the_moon.y()
    app.type("\n")
    app.router.finished(answer(app.screen.sitting))
    while app.screen.choice:
        app.click(chosen := prizes(app)[0])
    assert app.has(chosen) and app.screen.main.words == "Sail on"
    app.click("Launch the rocket!")
    assert app.at("Ending")


def drag(app, widget, by):
    window, start = app.window.windowHandle(), widget.mapTo(app.window, widget.rect().center())
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    for share in (0.5, 1):
        QTest.mouseMove(window, start + by * share)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=start + by)
    app.settle()


def test_a_thing_is_dragged_and_stays_there_but_never_off_the_island(app):
    fox = children.add(app.store, "Fox")
    put(app.store, fox, {"tree": Place(0, 300, 300)})
    visit(app, "tree")
    drag(app, app.find("Apple tree"), QPoint(100, 50))
    where = app.find("Apple tree").geometry()
    visit(app)
    assert app.find("Apple tree").geometry() == where
    _part, x, y, by_hand = places_of(app.store, fox)["tree"]
    assert (x, y) == pytest.approx((400, 350), abs=1) and by_hand
    drag(app, app.find("Apple tree"), QPoint(600, 280))
    assert app.window.rect().contains(app.find("Apple tree").geometry())


def test_among_hundreds_a_thing_is_moved_by_keys_and_buttons_and_over_a_bridge(app):
    fox = children.add(app.store, "Fox")
    put(app.store, fox, {"tree": Place(0, 850, 300, True)})
    visit(app, *REWARDS)
    app.screen.scene.show_part(0)
    app.tab_to(app.find("Apple tree"))
    app.type("\n↓")
    app.click("Move it right")
    assert places_of(app.store, fox)["tree"] == Place(0, 882, 332, True)
    assert "26 across and 8 down. Nearest: " in app.find("Apple tree").accessibleDescription()
    app.type("→→")
    assert places_of(app.store, fox)["tree"].part == 1 and app.find("Apple tree").hasFocus()
    app.type("\x1b→")
    assert not app.has("Move it") and not app.find("Apple tree").hasFocus()
    app.screen.scene.residents["tree"].raise_()
    drag(app, app.find("Apple tree"), QPoint(-80, 0))
    assert places_of(app.store, fox)["tree"].part == app.screen.scene.part == 0
    seen = set()
    for _part in app.screen.scene.parts:
        app.click("Over the right bridge")
        seen |= app.screen.scene.residents.keys()
    assert seen == EVERYTHING.keys() and len(seen) > 200


def test_each_way_of_acting_moves_a_thing_and_then_comes_to_rest(app):
    one_each = {thing.motion: mark for mark, thing in EVERYTHING.items()}
    visit(app, *one_each.values(), *(gift.mark for gift in GIFTS))
    look.less_motion = False
    assert len(app.screen.scene.residents) == len(one_each)
    for resident in app.screen.scene.residents.values():
        resident.click()
        still = app.window.grab().toImage()
        resident.double.motion.setCurrentTime(350)
        assert app.window.grab().toImage() != still
        resident.double.motion.finish()
        assert not resident.double


def test_new_things_stand_where_they_live_hide_nothing_and_move_nothing():
    places, had = {}, {}
    for mark in Random(1).sample(sorted(EVERYTHING), 120):
        had[mark] = EVERYTHING[mark]
        found = ground.new_places(had, places)
        assert found.keys() == {mark}
        places |= found
    for mark, (_part, _x, y, _by_hand) in places.items():
        rows = {SKY: range(ground.HORIZON), LAND: range(240, 440), WATER: range(490, 530)}
        assert y in rows.get(had[mark].home, range(340, 470))
    for (one, a), (other, b) in combinations(places.items(), 2):
        middles = a.y - ground.width(had[one]) / 2, b.y - ground.width(had[other]) / 2
        assert a.part != b.part or abs(a.x - b.x) > 35 or abs(middles[0] - middles[1]) > 28
    assert max(place.part for place in places.values()) <= 5


def test_of_two_things_that_landed_on_one_spot_one_moves_unless_the_child_put_it_there():
    things, spot = dict([*THINGS.items()][:2]), Place(0, 300, 300)
    (one, other) = things
    assert len(ground.new_places(things, {one: spot, other: spot})) == 1
    assert not ground.new_places(things, {one: spot, other: spot._replace(by_hand=True)})


def test_things_and_places_from_a_newer_version_do_no_harm(app):
    fox = children.add(app.store, "Fox")
    put(app.store, fox, {"tree": Place(0, "left", 9), "sun": Place(0, 10**6, -5, True)})
    visit(app, "tree", "sun", "thing:teapot-red@1", "fish:9999")
    assert len(things := app.screen.scene.residents.values()) == 2 and not app.has("1 kind")
    assert all(app.window.rect().contains(each.geometry()) for each in things)


def test_every_kind_of_fish_that_was_caught_can_be_seen(app):
    visit(app, *(f"{fish.MARK}{kind}" for kind in range(0, 390, 3)))
    app.click("130 kinds of fish")
    seen = []
    for _tank in range(5):
        seen += [each.text() for each in app.screen.fish]
        app.click("More fish")
    assert sorted(seen) == sorted(map(fish.name, range(0, 390, 3)))


def test_only_gifts_that_are_owned_can_be_worn_and_the_island_follows(app):
    visit(app, "hat:pirate")
    for name in ("Dress up", "Pirate hat"):
        app.click(name)
    assert not app.has("Crown") and "Still to come: Crown" in app.words()
    app.click("Back")
    assert app.screen.scene.animal.thing.picture.endswith("hats/pirate")
    app.click("Back")
    assert app.screen.me.child.hat == "pirate"
