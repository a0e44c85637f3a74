from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mathdice.engine.solver import best_move
from mathdice.engine.sums import Asked
from mathdice.errors import Problem
from mathdice.learning.prizes import fish
from mathdice.learning.skills import Level
from mathdice.learning.ways import Aid
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.play.table import Phase
from mathdice.progress import children
from mathdice.ui.painting import look
from tests.playing import right_first_time, tries_of

KINDS = {
    "youngest": ("practice", {"island": "within-10"}),
    "fishing": ("practice", {"island": "through-10"}),
    "long-line": ("practice", {"island": "three-digit"}),
    "young-fog": ("practice", {"island": "missing-10"}),
    "fog": ("practice", {"island": "missing-100"}),
    "deep": ("below-zero", {"island": "within-negative"}),
    "fair-wind": ("facts", {}),
    "treasure": ("treasure-hunt", {}),
}


def set_out(app, kind, seed=1, **rules):
    game, options = KINDS[kind]
    if not children.active(app.store):
        children.add(app.store, "Fox", first_island="tens")
    app.start(game, seed=seed, options=options, **rules)
    return app.screen


def play_to(app, phase, also=lambda: True):
    app.play(Random(1), until=lambda: app.screen.state.phase == phase and also())
    assert app.at("Sea")


def die_for(sea, fish):
    match, move = sea.state.match, sea.state.fishing.steering(sea.state.match)
    (face,) = move.numbers if fish else next(m for m in match.moves if m != move).numbers
    return sea.tray.dice[match.find((face,))[0]]


def owned(app):
    return fish.caught(children.marks(app.store, *children.active(app.store)))


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_trip_is_played_to_the_island(app, kind, mouse):
    sea = set_out(app, kind, rounds=2)
    sitting = sea.sitting
    with app.painting(not mouse):  # it is the same trip both ways
        app.play(Random(2), mouse=mouse)
    assert app.at("Island") and sitting.match.over
    tries = tries_of(app.store, "Fox")
    assert len(tries) == len(sitting.history) >= 6 and all(right_first_time(row) for row in tries)
    assert owned(app) == {each.kind for each in sitting.catch}


@pytest.mark.parametrize("kind", KINDS)
def test_a_trip_is_carried_on_from_any_step_as_it_was(app, kind):
    app.window.setUpdatesEnabled(False)
    sea, chance = set_out(app, kind, rounds=1), Random(3)
    players = [*map(Player.of, children.active(app.store))]
    app.type("\n")
    while not sea.state.match.over:
        match, before = sea.state.match, sea.state.bearings
        catch, dolphins = sea.sitting.catch, sea.state.dolphins
        app.router.play(Sitting.unfinished(app.store, players))
        sea = app.screen
        assert (sea.state.match, sea.state.bearings) == (match, before)
        assert (sea.sitting.catch, sea.state.dolphins) == (catch, dolphins)
        app.play(chance, until=lambda match=match: app.match != match)


def test_one_press_rolls_a_turn_and_one_keeps_a_die(app):
    app.window.setUpdatesEnabled(False)
    sea, presses = set_out(app, "fishing"), 0
    while not sea.state.match.over:
        if app.answering:
            app.answer(app.match.question.sum.wanted)
        else:
            presses += 1
            app.click(die_for(sea, fish=True) if app.match.moves else sea.main)
    assert presses <= 5 + 10 + 1  # rolls, dice, and the worked example
    assert len(sea.sitting.catch) == 10 and "10 fish caught" in app.words()


def test_the_boat_moves_and_the_fish_is_caught_only_once_the_sum_is_right(app):
    sea = set_out(app, "fishing")
    play_to(app, Phase.CHOOSING)
    shoal, start = sea.state.fishing.shoal, sea.water.times.boat
    assert f"ish between {shoal.low} and {shoal.high}." in sea.accessibleDescription()
    app.click(die_for(sea, fish=True))
    wanted = app.match.question.sum.wanted
    app.answer(wanted + 1)
    assert (sea.water.times.boat, owned(app)) == (start, set())
    app.answer(wanted)
    assert (sea.water.times.boat, owned(app)) == (wanted, {shoal.kind})
    app.click(die_for(sea, fish=False))
    app.answer(app.match.question.sum.wanted)
    assert owned(app) == {shoal.kind}


def test_a_hint_lights_the_die_that_reaches_the_fish(app):
    sea = set_out(app, "fishing")
    play_to(app, Phase.CHOOSING)
    app.click("Hint")
    good, other = die_for(sea, fish=True), die_for(sea, fish=False)
    assert (good.lit, other.lit) == (True, False)
    assert ("bigger" if good.face > other.face else "smaller") in sea.help.advice.text()


@pytest.mark.parametrize("kind", ["youngest", "fishing"])
def test_a_die_that_is_dragged_to_the_sum_is_kept(app, kind):
    sea = set_out(app, kind)
    play_to(app, Phase.CHOOSING)
    die, window = die_for(sea, fish=True), app.window.windowHandle()
    start, end = (each.mapTo(app.window, each.rect().center()) for each in (die, sea.sum_card))
    QTest.mousePress(window, Qt.MouseButton.LeftButton, pos=start)
    QTest.mouseMove(window, end)
    QTest.mouseRelease(window, Qt.MouseButton.LeftButton, pos=end)
    assert app.match.question.sum.right == die.face


@pytest.mark.parametrize(
    ("island", "dice", "keys", "kept"),
    [
        ("through-10", (6, 6, 1, 10), "10", 10),
        ("through-10", (6, 6, 1, 10), "1\n", 1),
        ("regroup", (40, 40, 4, 47), "47", 47),
        ("regroup", (40, 40, 4, 47), "4\n", 4),
        ("regroup", (40, 40, 12, 47), "47", 47),
    ],
)
def test_a_dies_digits_never_spill_into_the_answer(app, island, dice, keys, kept):
    app.start("practice", dice=dice, options={"island": island})
    app.type(f"\n{dice[0] + dice[1]}\n{keys}")
    assert (app.match.question.sum.right, app.screen.state.field) == (kept, "")


def test_no_animation_makes_a_quick_child_wait(app):
    sea = set_out(app, "fair-wind")
    look.less_motion = False
    for _turn in range(2):
        app.type("\n")
        for _step in range(4):
            assert sea.tray.tumbling
            app.type(f"{app.match.question.sum.wanted}\n")
    assert [right_first_time(row) for row in tries_of(app.store, "Fox")] == [True] * 8
    for _frame in range(12):
        sea.water.advance(0.1)
        app.picture()
    assert sea.water.times.boat == sea.state.fishing.boat


def test_the_sea_comes_to_rest_and_less_motion_never_stirs_it(app):
    times = set_out(app, "fishing").water.times
    app.type("\n")
    assert not times.awake and not times.busy and times.boat == app.match.question.sum.left
    look.less_motion = False
    app.type("1")
    times.advance(1)
    assert times.awake and times.sway
    times.advance(9)
    assert not times.awake


def test_only_a_quick_answer_brings_a_dolphin(app):
    sea = set_out(app, "fair-wind")
    app.type("\n")
    app.answer(app.match.question.sum.wanted)
    assert (sea.water.stage.dolphins, sea.water.stage.full_sail) == (1, True)
    sea._since -= 20
    app.answer(wanted := app.match.question.sum.wanted)
    assert (sea.water.stage.dolphins, sea.water.stage.full_sail, sea.water.times.boat) == (
        1,
        False,
        wanted,
    )


def test_in_fog_the_boat_is_found_again_and_nothing_says_how_far_it_went(app):
    sea = set_out(app, "fog")
    play_to(app, Phase.ANSWERING, lambda: app.match.question.sum.asked == Asked.RIGHT)
    fact, bearings = app.match.question.sum, sea.state.bearings
    assert (bearings.lost_at, bearings.boat, bearings.heading) == (fact.left, fact.answer, 0)
    assert "How far did the boat go?" in app.words()
    alike = sum(die.face == fact.right for die in app.match.dice)  # the day decides the dice
    assert app.words().count(f"showing {fact.right}\n") == alike - 1


def test_help_lies_on_the_waters_own_line_or_else_comes_up_as_a_card(app):
    for dice, aid in (((12, 1), Aid.LINE), ((8, 5), Aid.FRAMES)):
        app.start("practice", dice=dice, options={"island": "teens"})
        app.type("\n99\n")
        sea, scene = app.screen, app.screen.sum_card.illustration.scene
        assert (scene.route.aid, sea.water.stage.helping) == (aid, aid == Aid.LINE)
        assert scene.numbers == (range(21) if aid == Aid.LINE else None)
        assert sea.sum_card.note.isVisible() and sea.sum_card.field.hasFocus()


def test_asking_for_the_picture_is_no_hint_and_less_help_has_none(app):
    sea = set_out(app, "fishing")
    app.type("\n")
    app.click("Show the sum as a picture")
    app.click(sea.sum_card.illustration)
    app.answer(app.match.question.sum.wanted)
    assert right_first_time(tries_of(app.store, "Fox")[0])
    assert sea.sum_card.illustration.isHidden()
    children.change(app.store, children.active(app.store), level=Level.HEAD)
    set_out(app, "fishing")
    play_to(app, Phase.CHOOSING)
    assert "The boat is at" not in app.words() and "You have" not in app.words()
    assert not app.has("Show the sum")


def test_a_roll_that_cannot_be_stored_leaves_the_way_home_open(app, monkeypatch):
    sea = set_out(app, "fishing")
    app.type("\n")

    def full():
        raise Problem("The disk is full.")

    monkeypatch.setattr(sea.sitting, "roll", full)
    app.answer(app.match.question.sum.wanted)
    app.click("OK")
    assert app.screen is sea and app.has("Roll") and len(tries_of(app.store, "Fox")) == 1


def test_a_trip_on_the_first_sea_is_three_turns_of_one_press_answers(app):
    app.start("practice")
    sea = app.screen
    app.type("\n")
    assert [key.words for key in sea.row.keys if key.isVisible()] == list("012345")
    assert not sea.keypad.isVisible() and not app.has("Rules")
    app.type(str(app.match.question.sum.wanted))
    assert len(tries_of(app.store, "Fox")) == 1
    app.play(Random(1))
    assert len(tries_of(app.store, "Fox")) == 12


@pytest.mark.parametrize(("keys", "typed"), [("10", 10), ("1\n", 1), ("11", 1), ("1\b7", 7)])
def test_the_youngests_1_waits_in_case_it_is_10(app, keys, typed):
    app.start("practice", dice=(4, 6), options={"island": "make-10"})
    app.type("\n" + keys)
    assert [row.typed for row in tries_of(app.store, "Fox")] == [typed]


def test_the_youngests_miss_is_acted_out_and_only_the_second_shows_the_number(app):
    app.start("practice", dice=(2, 7), options={"island": "within-10"})
    sea, things = app.screen, app.screen.sum_card.illustration
    app.type("\n")
    assert (things.scene.route.start, things.made, sea.pointer.target) == (2, 0, things)
    app.click(sea.row.keys[8])
    assert (things.made, things.scene.whole, sea.row.keys[8].isEnabled()) == (7, False, False)
    assert not any(key.lit for key in sea.row.keys) and not sea.sum_card.note.isVisible()
    app.click(sea.row.keys[7])
    assert [key.words for key in sea.row.keys if key.lit] == ["9"]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
def test_the_youngests_second_press_on_a_die_is_no_answer(app, monkeypatch, mouse):
    app.start("practice", dice=(2, 3, 1, 4))
    sea = app.screen
    app.type("\n5")
    monkeypatch.setattr("mathdice.ui.sea.screen.ECHO_SECONDS", 1000)
    die = next(each for each in sea.tray.dice if each.isVisible() and each.face == 4)
    spot = die.mapTo(app.window, die.rect().center())
    for _press in range(2):
        app.click_at(spot) if mouse else app.type("4")
    assert (str(app.match.question.sum), app.match.misses) == ("5 − 4", 0)
    app.type("1")
    assert [row.typed for row in tries_of(app.store, "Fox")] == [5, 1]


def test_a_number_that_was_wrong_cannot_be_given_again(app):
    app.start("practice", dice=(2, 2))
    app.type("\n0030")
    assert [row.typed for row in tries_of(app.store, "Fox")] == [0, 3]
    app.router.play(Sitting.unfinished(app.store, app.router.picked))
    assert [key.words for key in app.screen.row.keys if not key.isEnabled()] == ["0", "3"]


def test_the_youngests_deck_gains_no_slots_when_the_window_is_resized(app):
    app.start("practice", dice=(2, 3, 1, 4))
    app.type("\n5")
    app.window.resize(1200, 700)
    app.settle()
    assert app.screen.tray.slots.isHidden()


def test_pressing_whatever_the_hand_points_at_does_something(app):
    app.start("practice")
    sea, pressed = app.screen, set()
    while not app.match.turns_ended:
        before = app.match, sea.sum_card.illustration.made
        if sea.pointer.isVisible():
            pressed.add(type(sea.pointer.target).__name__)
            app.click(sea.pointer.target)
        else:
            assert sea.keypad_ring.isVisible()
            app.click(sea.row.keys[app.match.question.sum.wanted])
        assert (app.match, sea.sum_card.illustration.made) != before
    assert pressed == {"Button", "DieButton", "Illustration"} and sea.sitting.catch


def test_the_treasure_holds_a_fish(app):
    sea = set_out(app, "treasure", dice=(6, 5, 4, 2, 1))
    app.type("\n")
    cross = sea.state.fishing.shoal.low
    assert f"The treasure is at {cross}." in app.words()
    while not app.match.turns_ended:
        assert not sea.sitting.catch
        if app.match.moves:
            for at in app.match.find(best_move(app.match).numbers):
                app.click(sea.tray.dice[at])
        else:
            app.answer(app.match.question.sum.wanted)
    assert (sea.water.times.boat, len(owned(app))) == (cross, 1)
