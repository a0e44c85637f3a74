from random import Random

import pytest

from mathdice.progress import children
from mathdice.ui.home.player_tile import PlayerTile
from tests.playing import answer, sit


def tiles(app):
    return [tile.accessibleName() for tile in app.shown(PlayerTile) if tile.player.child]


@pytest.mark.parametrize("count", [1, 30])
def test_a_known_child_is_rolling_within_three_clicks(store, open_window, count):
    children.add_all(store, [{"name": f"Child {at}"} for at in range(count)])
    app = open_window()
    for name in (f"Child {count - 1}", "Play", "Roll"):
        app.click(name)
    assert all(die.face for die in app.match.dice)


def test_two_children_add_themselves_and_finish_by_keyboard_alone(app):
    app.type("\nAda\n")
    app.type("→→\nBen\n")
    assert [player.name for player in app.router.picked] == ["Ada", "Ben"]
    app.type("\n")
    app.play(Random(1))
    assert app.at("Winner")
    app.type("\n")
    assert (app.match.turns_ended, len(app.match.columns)) == (0, 2)


def test_a_child_adds_themselves_by_mouse_alone(app):
    for name in (
        "New player",
        "B",
        "O",
        "X",
        "Rub out",
        "Owl",
        "I am 5",
        "That's me",
    ):
        app.click(name)
    (child,) = children.active(app.store)
    assert (child.name, child.picture, child.reach, child.sides) == ("Bo", "owl", "to-10", 3)


@pytest.mark.parametrize(
    ("name", "cause"), [(" ", "Type a name"), ("fox", "already"), ("x" * 41, "40")]
)
def test_a_bad_name_gets_one_line_and_stays_in_the_field(app, name, cause):
    children.add(app.store, "Fox")
    app.click("New player")
    app.type(f"{name}\n")
    assert cause in app.screen.message.text()
    assert (app.screen.name.text(), len(children.active(app.store))) == (name, 1)


def test_a_seventh_player_is_told_that_the_table_is_full(store, open_window):
    children.find_or_add(store, "1234567")
    app = open_window()
    for name in "1234567":
        app.click(name)
    assert "The table is full" in app.words()
    assert not app.find("7").isChecked()
    assert len(app.router.picked) == 6


def test_a_double_click_picks_a_child_once(store, open_window):
    children.add(store, "Fox")
    app = open_window()
    app.click("Fox", double=True)
    assert len(app.router.picked) == 1


def test_carry_on_resumes_and_play_starts_afresh(store, open_window):
    unfinished = answer(sit(store, "Fox", "Owl"), 2)
    app = open_window()
    app.click("Fox")
    assert not app.has("Carry on")
    app.click("Owl")
    app.click("Carry on")
    assert app.match == unfinished.match
    app.click("Home")
    app.click("Play")
    assert app.match.faces_rolled == 0


def test_house_rules_are_used_and_remembered(store, open_window):
    children.add(store, "Fox")
    app = open_window()
    for name in ("Fox", "Lowest wins", "House rules", *["Fewer rounds"] * 6, "More rounds", "Play"):
        app.click(name)
    assert (app.match.rounds, app.match.lowest) == (2, True)
    app.click("Home")
    assert app.find("Lowest wins").isChecked()


def test_a_computer_takes_the_seat_that_it_is_picked_for_but_never_plays_alone(store, open_window):
    children.add(store, "Fox")
    app = open_window()
    app.click("Expert")
    app.click("Play")
    assert app.at("Home")
    for name in ("Fox", "Yatzy", "Play"):
        app.click(name)
    assert [player.name for player in app.screen.sitting.players] == ["Expert", "Fox"]


def test_among_300_a_child_is_found_by_group_and_first_letter(store, open_window):
    pupils = [{"name": f"{'ABÉ'[at % 3]}x{at} King", "group": f"{at // 30}b"} for at in range(300)]
    children.add_all(store, pupils)
    app = open_window()
    first_page = tiles(app)
    app.click("More")
    assert not set(first_page) & set(tiles(app))
    for name in ("Find my name", "7b", "E"):
        app.click(name)
    assert tiles(app) == [f"Éx{at} King, 7b" for at in range(212, 240, 3)]
    app.click("Éx212")
    app.type("a")
    assert len(tiles(app)) == 11
    assert tiles(app)[0].startswith("Éx212")
