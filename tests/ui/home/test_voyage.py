from random import Random

import pytest
from PySide6.QtGui import QColor, QImage, QPainter

from mathdice.learning.prizes.gifts import BY_KIND, CLOTH, DICE, GIFTS, HAT
from mathdice.learning.prizes.rewards import gifts_on_offer
from mathdice.progress import children
from mathdice.progress.summary import voyage_of
from mathdice.ui.painting import Box, look
from mathdice.ui.painting.shapes import rendered
from mathdice.ui.painting.theme import GENTLE, STRONG
from mathdice.ui.widgets.painters.gifts import cloth
from tests.playing import record
from tests.storage.files import days_later
from tests.ui.test_access import contrast


def sail_to_a_gift(app, mouse=False):
    for day in range(5):
        with days_later(day):
            if day:  # it takes a second day, and the boat is already far ahead
                app.router.sail(app.router.picked[0], False, "within-5")
            else:
                app.click("Sail on") if mouse else app.type("\n")
            app.play(Random(1), mouse)
        assert app.at("Island") and "You got them all right first time!" in app.words()
        if "Choose your gift!" in app.words():
            return
    raise AssertionError("no island was finished")


def test_a_child_sails_from_signing_up_to_a_gift_a_game_and_a_second_island(app):
    for name in ("New player", "A", "Frog", "I am 5", "That's me"):
        app.click(name)
    assert not app.has("Below zero")
    sail_to_a_gift(app, mouse=True)
    app.click("Captain's cap")
    app.click(app.screen.choice.buttons[0])
    app.click("Play Race with Buddy")
    assert [player.name for player in app.screen.sitting.players] == ["A", "Buddy"]
    app.play(Random(1), mouse=True)
    app.click("Home")
    (child,) = children.active(app.store)
    assert child.hat == "captain" and "within-5" in voyage_of(app.store, child).done
    app.click("Sail on")
    assert app.screen.sitting.game.island.key != "within-5"
    app.click("Home")
    app.click("Done. Sail again")
    assert app.screen.sitting.game.island.key == "within-5"


def test_the_keyboard_alone_sails_and_a_gift_left_unopened_waits(app):
    app.type("\nAda\n")
    sail_to_a_gift(app)
    app.type("\x1b")
    assert app.screen.main.words == "Sail on"
    app.tab_to(app.find("My island"))
    app.type("\n→→\n\n\n")
    assert "It's yours: Golden dice!" in app.words()
    assert children.active(app.store)[0].dice_colour == "gold"


def test_going_back_is_a_visit_to_a_friend_and_closes_no_island(store, open_window):
    fox = children.add(store, "Fox", first_island="doubles")
    record(store, fox, "2026-01-01", *["7 + 7: 1 14"] * 10)
    app = open_window()
    app.click("Fox")
    assert app.has("Sail to: Doubles and halves") and not app.has("Sail on")
    app.click("Visit a friend")
    assert app.screen.sitting.game.island.key == "teens"


def test_a_guest_sails_anywhere_and_nothing_is_kept(app):
    for name in ("Guest", "The next sea", "Sail to"):
        app.click(name)
    app.play(Random(1))
    assert "all right first time" in app.words()
    app.click("Back")
    assert not app.has("My island")
    assert not app.store.value("SELECT count(*) FROM matches")


def test_a_child_who_is_read_to_hears_what_to_press(store, open_window, monkeypatch):
    children.add(store, "Fox", read_aloud=True)
    app, said = open_window(mute=False), []
    monkeypatch.setattr(app.router.speaker.voice, "say", said.append)
    app.click("Fox")
    assert said == ["Hello, Fox! Press the yellow button: Sail on"]


def test_each_of_the_24_islands_has_something_new_to_give():
    marks = set()
    for _island in range(24):
        marks.add(gifts_on_offer(marks)[-1].mark)
    assert len(marks) == len(GIFTS) - 1 and not gifts_on_offer(marks)


def test_every_thing_has_a_look_and_an_unknown_hat_is_left_off(qapp):
    bare = rendered("animals/fox", 40)
    for thing in GIFTS:
        if thing.kind == HAT:
            assert rendered(f"animals/fox+hats/{thing.key}", 40) != bare
        else:
            assert QColor(thing.colour).isValid()
    assert rendered("animals/fox+hats/unknown", 40) == bare


@pytest.mark.parametrize("palette", [GENTLE, STRONG], ids=["gentle", "high-contrast"])
def test_chalk_and_pips_are_readable_on_every_cloth_and_die(qapp, monkeypatch, palette):
    monkeypatch.setattr(look, "colours", palette)
    for colour in (thing.colour for thing in BY_KIND[DICE].values()):
        assert min(contrast(colour, ink) for ink in (palette.ink, palette.plus)) >= 4.5
    for name in BY_KIND[CLOTH]:
        image = QImage(60, 60, QImage.Format.Format_RGB32)
        with QPainter(image) as painter:
            cloth(painter, Box(image.rect()), name, 0, 20)
        colours = {image.pixel(x, y) for x in range(60) for y in range(60)}
        assert min(contrast(QColor(each), palette.chalk) for each in colours) >= 4.5
