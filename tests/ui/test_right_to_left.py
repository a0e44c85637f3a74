"""Arabic mirrors the screens but not the sums, and a language's own digits are a choice."""

import re
from random import Random

import pytest
from PySide6.QtCore import QPoint, QRectF, Qt

from mathdice import i18n
from mathdice.i18n import _
from mathdice.progress import children, history
from mathdice.ui.island.ending import Ending
from mathdice.ui.painting import scripts, text
from tests.driver import DIRECTION_MARKS
from tests.tour import GOOD
from tests.ui.painting.test_scripts import fitted, from_the_left, laid_out


def across(app, widget):
    return widget.mapTo(app.window, QPoint()).x() + widget.width() / 2


@pytest.mark.parametrize("game", ["plus-minus", "practice"])
def test_the_way_home_changes_sides_and_the_keys_and_slots_do_not(open_window, game):
    seen = {}
    for code in ("en", "ar"):
        app = open_window(language=code)
        app.start(game, **{"options": {"island": "through-10"}} if game == "practice" else {})
        screen = app.screen
        keys = [across(app, screen.keypad.key_for(digit)) for digit in "12345"]
        slots = [screen.tray.slot_place(at).left() for at in range(4)]
        assert (keys, slots) == (sorted(keys), sorted(slots))
        assert not screen.tray.slots.isRightToLeft()
        seen[code] = across(app, screen.back)
    assert seen["en"] < 200 and seen["ar"] > 824


@pytest.mark.parametrize("own_digits", [False, True])
def test_a_sum_in_an_arabic_sentence_runs_left_to_right(qapp, own_digits):
    i18n.use_language("ar")
    i18n.use_own_digits(own_digits)
    face, words, _whole = fitted("قبل 9 − 4 = 5 بعد")
    order = ["د", *map(scripts.in_own_digits, "9−4=5"), "ق"]
    assert from_the_left(words, laid_out(words, face), order) == order


@pytest.mark.parametrize("window", [Qt.LayoutDirection.LeftToRight, Qt.LayoutDirection.RightToLeft])
@pytest.mark.parametrize(("code", "order"), [("ar", ".Fن"), ("en", "نF.")])
def test_a_letter_home_runs_its_own_way_whatever_the_windows_language(qapp, window, code, order):
    i18n.use_language(code)
    qapp.setLayoutDirection(window)
    face, words, _whole = fitted("نور Fox.")
    layout, _room = text._laid_out(words, face, QRectF(0, 0, 900, 60), text.LEFT)
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    assert "".join(from_the_left(words, layout, "نF.")) == order


@pytest.mark.parametrize("name", ["हिन्दी", "สมศักดิ์", "Zoe\u0308"])
def test_a_name_with_vowel_signs_is_one_piece_in_an_arabic_sentence(qapp, name):
    i18n.use_language("ar")
    assert name in scripts.displayed(f"فاز {name}!")


def test_no_button_covers_the_deeps_line_and_the_rocket_meets_its_moon(open_window):
    places = []
    for code in ("en", "ar"):
        app = open_window(language=code)
        app.start("below-zero")
        sea, rope = app.screen, app.screen.water.stage.line.ends[0]
        for each in (sea.back, *sea.bar, sea.bucket, sea.turns):
            assert each.isHidden() or not each.x() - 8 < rope < each.geometry().right() + 40
        app.router.push(Ending(app.router, app.router.speaker, sea.state.player, None))
        places.append(app.screen.rocket.geometry())
    assert places[0] == places[1]


def test_a_minus_sign_stays_before_its_number(qapp):
    i18n.use_language("ar")
    face, words, _whole = fitted("أنت عند −3.")
    order = [".", "−", "3", "أ"]
    assert from_the_left(words, laid_out(words, face), order) == order


@pytest.mark.parametrize(("code", "eleven"), [("ar", "١١"), ("hi", "११")])
def test_own_digits_are_shown_and_either_kind_is_typed(
    store,
    open_window,
    written,
    code,
    eleven,
):
    def painted():
        written.clear()
        app.picture()
        return [re.sub(DIRECTION_MARKS, "", each.text) for _widget, each, _ink in written]

    store.set("own_digits", True)
    app = open_window(language=code)
    app.start(dice=GOOD)
    app.type(f"\n65\n{eleven}\n\n2\n")
    assert eleven in painted()
    assert not [words for words in painted() if re.search("[0-9]", words)]
    app.type("9\n")
    ((_game, tries),) = history.all_tries(store, children.only(store, "Fox"))
    assert [each[1] for each in tries] == [11, 9]


def test_a_name_or_a_code_keeps_the_digits_that_were_typed():
    i18n.use_language("ar")
    i18n.use_own_digits(True)
    assert scripts.in_own_digits("2b · 20") == "2b | ٢٠"
    assert "1234" in scripts.in_own_digits(scripts.as_typed("1234"))


@pytest.mark.parametrize("game", ["plus-minus", "race", "treasure-hunt"])
def test_a_game_is_played_by_mouse_in_the_mirror(open_window, game):
    app = open_window(language="ar")
    app.click(_("New player"))
    for letter in "نور":
        app.click(letter)
    app.click(_("That's me!"))
    app.start(game, ["نور"], **{} if game == "race" else {"rounds": 1})
    sitting = app.screen.sitting
    with app.painting(False):
        app.play(Random(1), mouse=True)
    assert sitting.match.over
    assert [child.name for child in children.active(app.store)] == ["نور"]


def test_the_slots_follow_a_change_of_digits(open_window):
    app = open_window(language="hi")
    app.start("ship-captain-crew")
    usual = app.screen.tray.slots.grab().toImage()
    i18n.use_own_digits(True)
    assert app.screen.tray.slots.grab().toImage() != usual
