import sys
from itertools import pairwise

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QInputMethodQueryEvent, QKeyEvent
from PySide6.QtWidgets import QApplication

from mathdice.ui.kit import keys

PRESS, RELEASE = QEvent.Type.KeyPress, QEvent.Type.KeyRelease
PLAIN, PAD = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.KeypadModifier
ROWS = {"french": "&é\"'(-è_çà)", "belgian": "&é\"'(§è!çà)", "czech": "+ěščřžýáíé="}
NUMBER_PAD = "Insert End Down PageDown Left Clear Right Home Up PageUp"
CODES = {  # the scan code and the virtual key of each
    "linux": [(code, 0) for code in range(10, 21)],
    "win32": [(code, 0) for code in range(2, 13)],
    "darwin": [(0, code) for code in (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27)],
}
x11_events = pytest.mark.skipif(sys.platform != "linux", reason="the events are those of X11")


def press(text, codes=(0, 0), key=Qt.Key.Key_unknown, modifiers=PLAIN):
    return QKeyEvent(PRESS, key, modifiers, *codes, 0, text)


def strokes(app, text, code, *times, key=Qt.Key.Key_unknown):
    for down, up in times or [(0, 0)]:
        app.key_event(PRESS, key, text, code, down)
        app.key_event(RELEASE, key, text, code, up)


def hold(app, text, code, start, key=Qt.Key.Key_unknown):
    """As on a busy X11 machine, where Qt flags none of the repeats."""
    times = [start, *range(start + 600, start + 900, 40)]
    strokes(app, text, code, *pairwise(times), key=key)


@pytest.mark.parametrize("system", CODES)
@pytest.mark.parametrize("layout", ROWS)
def test_the_top_row_is_digits_and_minus(layout, system):
    events = map(press, ROWS[layout], CODES[system])
    assert "".join(keys.meant(event, system) for event in events) == "1234567890-"


@x11_events
@pytest.mark.parametrize("code", [20, 10], ids=["swedish", "swiss-and-czech"])
def test_plus_adds_in_target(app, code):
    app.start("target", dice=[5, 3, 1, 2])
    app.type("\n5\n\n-")
    hand = app.screen.state.hand
    assert hand.takes_away
    strokes(app, "+", code)
    assert (hand.takes_away, hand.picked) == (False, [])


@x11_events
def test_in_an_answer_plus_is_no_minus_and_the_japanese_long_sound_is(app):
    app.start(dice=[5, 4, 1, 1, 1])
    app.type("\n54\n")
    strokes(app, "+", 20)
    strokes(app, "+", 10)
    assert app.screen.sum_card.field.text() == "1"
    app.type("ー")
    assert app.screen.sum_card.field.text() == "−1"


@pytest.mark.parametrize("wayland", [False, True])
def test_the_answer_does_not_raise_waylands_keyboard(app, monkeypatch, wayland):
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    if not wayland:
        monkeypatch.delenv("WAYLAND_DISPLAY")
    app.start(dice=[5, 4, 1, 1, 1])
    app.type("\n54\n")
    asked = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(QApplication.focusObject(), asked)
    assert asked.value(Qt.InputMethodQuery.ImEnabled) is not wayland


def test_digits_shortcuts_and_arrows_are_left_alone():
    assert not keys.meant(press("7", (11, 0)), "linux")  # a layout with its digits in another order
    assert not keys.meant(press("é", (11, 0), modifiers=Qt.KeyboardModifier.AltModifier), "linux")
    assert not keys.meant(press("", key=Qt.Key.Key_Left), "win32")
    on_the_pad = press("", key=Qt.Key.Key_Left, modifiers=PAD)
    assert [keys.meant(on_the_pad, system) for system in CODES] == ["4", "4", ""]


@x11_events
def test_the_door_takes_digits_and_a_name_takes_letters(app):
    app.click("Grown-ups")
    for code, text in enumerate(ROWS["french"][:10], 10):
        strokes(app, text, code)
    for name in NUMBER_PAD.split():
        app.key(Qt.Key[f"Key_{name}"], "", PAD)
    hold(app, "7", 16, 1000)
    assert app.screen.field.text() == "1234567890" + "0123456789" + "7"
    app.click("Back")
    app.click("New player")
    app.screen.name.setFocus()
    for text, code in (("é", 11), ("è", 16), ("ç", 18), ("-", 15)):
        strokes(app, text, code)
    assert app.screen.name.text() == "éèç-"
    hold(app, "\b", 22, 5000, Qt.Key.Key_Backspace)
    assert app.screen.name.text() == ""


@x11_events
def test_a_held_key_acts_once_though_its_repeats_are_not_flagged(app):
    app.start(dice=[5, 4, 1, 1, 1])
    app.type("\n54\n")
    hold(app, "9", 18, 1000)
    assert app.screen.sum_card.field.text() == "9"
    hold(app, "\r", 36, 3000, Qt.Key.Key_Return)
    assert (app.match.misses, app.match.to_roll) == (0, 3)


@x11_events
@pytest.mark.parametrize(
    "times", [[(1000, 1150), (1158, 1200)], [(1000, 1000), (1000, 1000)]], ids=["finger", "program"]
)
def test_a_quick_1_1_is_11(app, times):
    app.start(dice=[6, 5, 1, 1, 1])
    app.type("\n65\n")
    strokes(app, "1", 10, *times)
    assert app.screen.sum_card.field.text() == "11"
