"""Everything that a child does, with two switches and with one."""

from random import Random
from types import SimpleNamespace

import pytest
from PySide6.QtCore import Qt

from mathdice.games import GAMES
from mathdice.learning.ages import AGES
from mathdice.progress import children
from mathdice.storage import settings
from mathdice.ui import scanning
from mathdice.ui.playing import play_screen

TABS = ("tab", "tab-enter")  # with no setting: Tab, and Space or Enter


def use_switches(app, kind, wait=lambda seconds: None):
    """From now on, whatever the driver would click is reached with the switches alone."""
    scanner = app.window.scanner

    def move():
        if kind in TABS:
            wait(1.5)
            app.type("\t")
        elif kind == "two":
            wait(1.5)
            app.type(" ")
        elif scanner._timer.isActive():
            wait(scanner._timer.interval() / 1000)
            scanner._timer.timeout.emit()
        else:
            app.type(" ")

    def press(target):
        button = app.find(target) if isinstance(target, str) else target
        for _move in range(80):
            moving = kind == "two" or scanner._timer.isActive()
            if button.hasFocus() if kind in TABS else moving and button in scanner.ringed:
                last = kind in TABS or scanner.ringed == [button]
                app.type("\n" if kind in ("two", "tab-enter") else " ")
                if last:
                    return
            else:
                move()
        raise AssertionError(f"the switches never reach {button.accessibleName()}")

    app.click = press


def picked_with(app, kind, **details):
    children.add_all(app.store, [{"name": name} for name in ("Ann", "Bo", "Cy")])
    children.add(app.store, "Zoe", switches="" if kind in TABS else kind, **details)
    app.router.start_over()
    app.window.setUpdatesEnabled(False)
    use_switches(app, kind)
    app.click("Zoe")
    assert app.at("MyPage") and app.screen.me.name == "Zoe"


@pytest.mark.parametrize("age", [5, 8])
@pytest.mark.parametrize("kind", ["tab", "two", "medium"])
def test_from_the_first_screen_through_a_trip_to_the_island(app, kind, age):
    picked_with(app, kind, **AGES[age])
    app.click(app.screen.bright)
    assert bool(app.screen.state.row) == (age == 5)
    app.play(Random(1), mouse=True)
    while app.screen.choice:
        app.click(app.screen.choice.buttons[-1])
    scene = app.screen.scene
    mark, thing = next(iter(scene.residents.items()))
    app.click(thing)
    app.click("Move it left" if scene.places[mark].x > 512 else "Move it right")
    assert scene.places[mark].by_hand
    app.click("Back")
    app.click("Someone else")
    assert app.at("Home") and not app.window.scanner.ringed


@pytest.mark.parametrize(
    ("kind", "game"),
    [
        ("tab", "plus-minus"),
        ("tab-enter", "threes-away"),
        ("two", "target"),
        *(("fast", game) for game in GAMES),
    ],
)
def test_a_whole_game(app, kind, game):
    picked_with(app, kind)
    app.start(game, ["Zoe"], **{} if game in ("race", "yatzy") else {"rounds": 1})
    app.play(Random(1), mouse=True)
    assert app.at("Winner")
    app.click("Home")
    assert app.at("MyPage")


@pytest.mark.parametrize("kind", ["tab", "two", "slow"])
def test_thinking_is_timed_and_working_the_switches_is_not(app, monkeypatch, kind):
    def wait(seconds):
        clock.now += seconds

    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    for module in (scanning, play_screen):
        monkeypatch.setattr(module, "time", clock)
    picked_with(app, kind)
    use_switches(app, kind, wait)
    app.start(names=["Zoe"], dice=[6, 4, 1, 1, 1])
    app.play(Random(1), mouse=True, until=lambda: app.answering)
    sitting, keypad, began = app.screen.sitting, app.screen.keypad, clock.now
    wait(2)
    for digit in str(app.match.question.sum.wanted):
        app.click(keypad.key_for(digit))
    app.click(app.screen.main)
    assert clock.now - began > 6 and 2 <= sitting.history[-1].seconds <= 3.5
    app.play(Random(1), mouse=True, until=lambda: app.answering)
    app.click(keypad.key_for("1"))
    wait(200)  # a long think after the first press is still thinking
    app.click(app.screen.main)
    assert sitting.history[-1].seconds > 100


def test_the_ring_moves_by_itself_and_rests_when_nobody_presses(app, monkeypatch):
    monkeypatch.setitem(scanning.STEP_SECONDS, "fast", 0.002)
    settings.SWITCHES.write(app.store, "fast")
    app.router.follow_settings()
    app.router.start_over()
    scanner = app.window.scanner
    app.wait_until(lambda: app.find("Guest") in scanner.ringed)
    app.wait_until(lambda: not scanner.ringed)
    assert not scanner._timer.isActive()
    app.key(Qt.Key.Key_Space, repeat=True)  # a switch that is held down
    assert not scanner.ringed
    app.to_grown_ups()  # there, and at its door, Enter is Enter
    assert app.has("Settings") and not scanner.ringed


def test_switches_are_only_for_their_own_turn_and_leave_the_keyboard_working(app):
    children.add(app.store, "Zoe", switches="slow")
    app.start(names=["Fox", "Zoe"], rounds=1)
    assert not app.window.scanner.ringed
    app.play(Random(1), until=lambda: app.match.seat == 1)
    assert app.window.scanner.ringed == [app.screen.main]
    app.play(Random(1))
    assert app.at("Winner")


def test_enter_after_tab_picks_a_die_or_puts_it_back_and_a_second_enter_keeps(app):
    app.start(dice=[6, 5, 4, 2, 1])
    app.type("\n")
    dice, hand = app.screen.tray.dice, app.screen.state.hand
    for at, picked in ((0, [0]), (1, [0, 1]), (0, [1]), (2, [1, 2])):
        app.tab_to(dice[at])
        app.type("\n")
        assert hand.picked == picked
    before = app.match
    app.type("\n")
    assert app.match is not before


def test_in_arabic_the_ring_goes_from_the_right_but_not_along_the_keypad(app):
    picked_with(app, "two", language="ar")
    app.start(names=["Zoe"], dice=[5, 4, 1, 1, 1])
    app.play(Random(1), mouse=True, until=lambda: app.answering)
    digits, *_others, bar = scanning.rows_of(app.screen)
    assert "".join(key.words for key in digits) == "12345"
    assert bar[0] is app.screen.back and bar[0].x() > bar[-1].x()
