"""Dragging a die to its place, with a mouse or a finger."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from mathdice.ui.kit.canvas import unit

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def middle(app, widget):
    return widget.mapTo(app.window, widget.rect().center())


def slot(app, at):
    tray = app.screen.tray
    return tray.mapTo(app.window, (tray.slot_place(at).center() * unit(tray)).toPoint())


def carry(app, at, to):
    start = middle(app, app.screen.tray.dice[at])
    QTest.mousePress(app.window.windowHandle(), LEFT, PLAIN, start)
    for point in ((start + to) / 2, to):
        QTest.mouseMove(app.window.windowHandle(), point)


def let_go(app, point):
    QTest.mouseRelease(app.window.windowHandle(), LEFT, PLAIN, point)
    app.settle()


def drag(app, at, to):
    carry(app, at, to)
    let_go(app, to)
    return app.screen.state.hand.picked


def near(one, other):
    return (one - other).manhattanLength() < 6


@pytest.fixture
def app(open_window):
    app = open_window(size=(1366, 768))
    app.start("treasure", dice=(6, 5, 4, 2, 1))
    app.type("\n")
    return app


def test_a_die_follows_the_pointer_into_its_slot_and_out_again(app):
    die = app.screen.tray.dice[2]
    home, aside = middle(app, die), slot(app, 0) + QPoint(25, 30)
    carry(app, 2, aside)
    assert near(middle(app, die), aside) and not app.screen.state.hand.picked
    let_go(app, aside)
    assert app.screen.state.hand.picked == [2] and near(middle(app, die), slot(app, 0))
    assert drag(app, 2, home + QPoint(200, 0)) == []
    assert middle(app, die) == home


def test_a_finger_drags_too(app):
    finger, window = QTest.createTouchDevice(), app.window.windowHandle()
    start, end = middle(app, app.screen.tray.dice[1]), slot(app, 0)
    for touch, point in (
        ("press", start),
        ("move", (start + end) / 2),
        ("move", end),
        ("release", end),
    ):
        sequence = QTest.touchEvent(window, finger, False)
        getattr(sequence, touch)(0, point, window).commit()
        app.settle()
    assert app.screen.state.hand.picked == [1]


def test_a_drag_that_ends_nowhere_or_in_a_later_slot_puts_the_die_back(app):
    die = app.screen.tray.dice[0]
    home = middle(app, die)
    for end in (slot(app, 2), middle(app, app.screen.main), QPoint(2, 760)):
        assert drag(app, 0, end) == []
        assert middle(app, die) == home


@pytest.mark.parametrize("wobble", [4, 30])
def test_a_press_by_an_unsteady_hand_is_still_a_press(app, wobble):
    assert drag(app, 3, middle(app, app.screen.tray.dice[3]) + QPoint(wobble, 0)) == [3]


def test_a_die_is_let_go_when_the_game_moves_on_under_it(app):
    app.type("65")
    carry(app, 4, slot(app, 1))
    app.type("\n")
    assert not near(middle(app, app.screen.tray.dice[4]), slot(app, 1))
    let_go(app, slot(app, 1))
    app.type("11\n")
    assert app.match.turn.placed == (5, 6) and not app.screen.state.hand.picked


@pytest.mark.parametrize(("place", "made"), [(0, "53"), (1, "35")])
def test_in_target_a_die_becomes_the_digit_that_it_is_dropped_on(app, place, made):
    app.start("target", dice=(5, 3))
    app.type("\n")
    drag(app, 0, slot(app, place))
    assert app.screen.tray.number.text() == made


def test_in_race_a_die_is_dropped_on_the_track(app):
    app.start("race", dice=(3, 1))
    app.type("\n")
    assert drag(app, 1, middle(app, app.screen.tray.track)) == [1]
