"""The wrong mouse button, a hand that slides, and a finger that rests on the screen."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from mathdice.learning.prizes.rewards import mark_for_trip, things_on_offer
from mathdice.play.players import Player
from mathdice.progress import children
from mathdice.progress.places import places_of
from mathdice.ui import router
from tests.ui.table.test_dragging import LEFT, PLAIN, middle, slot

RIGHT, CORNER = Qt.MouseButton.RightButton, QPoint(3, 300)


@pytest.fixture(scope="module")
def touch_screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(app, touch_screen):
    """One event: a finger is pressed, moved or released, while the others stay where they are."""
    window, down = app.window.windowHandle(), {}

    def touch(action, finger, point):
        events = QTest.touchEvent(window, touch_screen, False)
        for other in down.keys() - {finger}:
            events.move(other, down[other], window)
        getattr(events, action)(finger, point, window).commit()
        down[finger] = point
        if action == "release":
            del down[finger]
        app.settle()

    yield touch
    for finger in [*down]:
        touch("release", finger, CORNER)


def stroke(touch, finger, *points):
    touch("press", finger, points[0])
    for point in points[1:]:
        touch("move", finger, point)
    touch("release", finger, points[-1])


def at_a_sum(app):
    """Returns where each digit is."""
    app.start(dice=[5, 4, 1, 1, 1])
    app.type("\n54\n")
    return [middle(app, app.screen.keypad.key_for(str(digit))) for digit in range(10)]


def typed(app):
    return app.screen.state.field


def test_any_mouse_button_presses_and_two_at_once_press_once(app):
    keys, window = at_a_sum(app), app.window.windowHandle()
    QTest.mouseClick(window, RIGHT, PLAIN, keys[1])
    for act in (QTest.mousePress, QTest.mouseRelease):
        act(window, LEFT, PLAIN, keys[2])
        act(window, RIGHT, PLAIN, keys[2])
    QTest.mouseClick(window, Qt.MouseButton.MiddleButton, PLAIN, keys[3])
    assert typed(app) == "123"


def test_a_press_that_slides_off_its_key_counts_for_that_key(app, touch):
    keys, window = at_a_sum(app), app.window.windowHandle()
    QTest.mousePress(window, LEFT, PLAIN, keys[1])
    QTest.mouseMove(window, keys[7])
    QTest.mouseRelease(window, LEFT, PLAIN, keys[7])
    stroke(touch, 0, keys[2], keys[3], keys[4])
    touch("press", 0, keys[3])
    touch("release", 0, keys[9])
    assert typed(app) == "123"


@pytest.mark.parametrize("on", [None, 5, 2], ids=["the-edge", "another-key", "the-same-key"])
def test_a_resting_finger_loses_no_tap_and_presses_nothing(app, touch, on):
    keys = at_a_sum(app)
    rest = CORNER if on is None else keys[on]
    touch("press", 0, rest)
    stroke(touch, 1, keys[1])
    stroke(touch, 1, keys[2], keys[8])
    touch("move", 0, rest + QPoint(2, 2))
    touch("release", 0, rest)
    assert typed(app) == "12"
    stroke(touch, 0, keys[5])
    assert typed(app) == "125"


@pytest.mark.parametrize("resting", [False, True])
def test_two_quick_taps_are_a_double_click_only_in_one_place(app, touch, resting):
    keys, keypad = at_a_sum(app), app.screen.keypad
    if resting:
        touch("press", 1, CORNER)
    else:  # or Qt would pair the first tap with the last of the test before
        QTest.mouseClick(app.window.windowHandle(), RIGHT, PLAIN, CORNER)
    twice = []
    keypad.key_for("7").action = lambda: twice.append(keypad.key_for("7").double_clicked)
    for digit in (7, 7, 1, 2, 3):
        stroke(touch, 0, keys[digit])
    assert twice == [False, True] and typed(app) == "123"


def test_fingers_may_overlap_and_any_of_them_may_rest(app, touch):
    keys = at_a_sum(app)
    for action in ("press", "release"):
        touch(action, 0, keys[1])
        touch(action, 1, keys[2])
    assert typed(app) == "12"
    app.type("\b\b")
    touch("press", 0, keys[3])
    touch("press", 1, keys[9])
    touch("release", 0, keys[3])
    stroke(touch, 0, keys[4])
    touch("release", 1, keys[9])
    assert typed(app) == "34"


def test_a_second_finger_waits_while_input_is_dropped(app, touch, monkeypatch):
    keys = at_a_sum(app)
    touch("press", 0, CORNER)
    monkeypatch.setattr(router, "DEAF_SECONDS", 60)
    app.router.drop_input()
    stroke(touch, 1, keys[1])
    assert typed(app) == ""


@pytest.mark.parametrize("finger", [0, 1], ids=["palm-lands-later", "palm-is-there"])
def test_a_die_is_dragged_beside_a_resting_palm(app, touch, finger):
    app.start("treasure", dice=(6, 5, 4, 2, 1))
    app.type("\n")
    start, to = middle(app, app.screen.tray.dice[2]), slot(app, 0)
    for each in (0, 1):
        touch("press", each, start if each == finger else CORNER)
    touch("move", finger, to)
    assert (middle(app, app.screen.tray.dice[2]) - to).manhattanLength() < 6
    touch("release", finger, to)
    assert app.screen.state.hand.picked == [2]


def test_a_thing_on_the_island_is_dragged_beside_a_resting_finger(app, touch):
    child = children.add(app.store, "Fox")
    children.add_marks(app.store, child, [mark := mark_for_trip(things_on_offer(set(), 1)[0], 1)])
    app.router.my_island(Player.of(child))
    before, start = places_of(app.store, child)[mark], middle(app, app.screen.scene.residents[mark])
    pull = 60 if start.x() < 512 else -60
    touch("press", 0, CORNER)
    stroke(touch, 1, start, start + QPoint(pull // 2, 0), start + QPoint(pull, 0))
    assert places_of(app.store, child)[mark].x == pytest.approx(before.x + pull, abs=2)


def test_the_keypad_is_whole_on_an_upright_screen_at_150_percent(open_window):
    app = open_window(size=(512, 910))  # 768 by 1366 pixels
    at_a_sum(app)
    assert app.window.width() == 512
    assert all(middle(app, key).x() + key.width() / 2 < 512 for key in app.screen.keypad.keys)
