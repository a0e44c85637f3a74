import builtins
import ctypes

import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from mathdice.ui.painting.theme import GENTLE, STRONG, look
from mathdice.ui.sea.scenery import LIGHTS
from tests.ui.table.test_table import GOOD, GOOD_TURN

LIGHT = ("page", "card", "note", "cold", "warm", "fresh", "lilac", "rose", "sand", "die")
PAIRS = [(ink, paper) for ink in ("ink", "soft") for paper in LIGHT]
PAIRS += [(ink, paper) for ink in ("plus", "minus", "good") for paper in LIGHT[:6]]
PAIRS += [("card", dark) for dark in ("felt", "felt_edge", "wood", "plus", "minus", "ink")]
PAIRS += [("ink", "bright"), ("ink", "alarm"), ("chalk", "felt_edge"), ("chalk", "felt")]


def luminance(colour):
    parts = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in QColor(colour).getRgbF()
    ]
    return 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]


def contrast(one, other):
    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("palette", [GENTLE, STRONG], ids=["gentle", "high-contrast"])
def test_text_meets_wcag_aa_contrast(palette):
    for pair in PAIRS:
        assert contrast(*(getattr(palette, name) for name in pair)) >= 4.5, pair


def test_the_lines_white_numbers_meet_it_on_every_sea():
    assert min(contrast("#FFFFFF", light.water[0]) for light in LIGHTS.values()) >= 4.5


def test_a_dark_desktop_changes_nothing(open_window):
    def pictures(app):
        home = app.window.grab().toImage()
        app.to_grown_ups()
        app.click("Children")
        app.click("Add names")
        return home, app.window.grab().toImage()

    light, usual = pictures(open_window()), QApplication.palette()
    QApplication.setPalette(QPalette(QColor("#202020"), QColor("#101010")))
    try:
        assert pictures(open_window()) == light
    finally:
        QApplication.setPalette(usual)


def test_settings_and_language_take_effect_at_once_and_are_remembered(app, open_window):
    app.to_grown_ups()
    for name in ("Settings", "High contrast", "Larger text", "Numerals", "Deutsch"):
        app.click(name)
    assert app.has("Einstellungen")
    vars(look).update(colours=GENTLE, text_scale=1, numerals=False)
    assert open_window(language="").has("Gast")
    assert (look.colours, look.text_scale, look.numerals) == (STRONG, 1.25, True)


def test_mute_is_remembered_but_the_mute_option_is_for_one_run(open_window):
    assert open_window(mute=True).router.speaker.muted
    app = open_window(mute=False)
    app.click("Turn sound off")
    assert open_window(mute=False).has("Turn sound on")


def test_without_sound_libraries_play_goes_on(open_window, monkeypatch):
    real_import = builtins.__import__

    def without_sound(name, *rest):
        if name.endswith(("QtMultimedia", "QtTextToSpeech")):
            raise ImportError("libpulse.so.0")
        return real_import(name, *rest)

    monkeypatch.setattr(builtins, "__import__", without_sound)
    real_library = ctypes.CDLL
    monkeypatch.setattr(ctypes, "CDLL", lambda name: real_library(name and "no-such-library"))
    monkeypatch.setenv("PATH", "")
    app = open_window(mute=False)
    app.click("New player")
    app.click("I am 5")
    app.type("Fox\n")
    assert not app.router.speaker.voice.available
    app.router.speaker.load()
    app.start(dice=GOOD, rounds=1)
    app.type(GOOD_TURN)
    assert app.match.totals == (12,)
