from random import Random

import pytest

from mathdice.games import GAMES
from mathdice.learning.ages import AGES
from mathdice.progress import children
from mathdice.storage import settings
from mathdice.ui.home.player_tile import PlayerTile
from mathdice.ui.widgets.game_card import GameCard
from tests.playing import answer, sit


def tiles(app):
    return [tile.accessibleName() for tile in app.shown(PlayerTile) if tile.player.child]


@pytest.mark.parametrize("way", ["Sail on", "Plus and Minus"])
@pytest.mark.parametrize("count", [1, 30])
def test_a_known_child_is_rolling_within_three_clicks(store, open_window, count, way):
    children.add_all(store, [{"name": f"Child {at}"} for at in range(count)])
    app = open_window()
    for name in (f"Child {count - 1}", way, "Roll"):
        app.click(name)
    assert app.match.faces_rolled


def test_only_a_first_launch_opens_at_making_a_player(app):
    app.router.begin()
    assert app.at("NewPlayer") and app.has("Grown-ups")
    app.type("Ada\n")
    app.router.begin()
    assert tiles(app) == ["Ada"]


def test_two_children_add_themselves_and_finish_by_keyboard_alone(app):
    app.type("\nAda\n\x1b")
    app.type("→→\nBen\n")
    for name in ("Play together", "Ada", "Ready"):
        app.tab_to(app.find(name))
        app.type(" ")
    app.type("\n")
    assert [player.name for player in app.screen.sitting.players] == ["Ben", "Ada"]
    app.play(Random(1))
    assert app.at("Winner")
    app.type("\x1b")
    assert app.at("MyPage") and app.screen.me.name == "Ben"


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


@pytest.mark.parametrize(("name", "cause"), [("fox", "already"), ("x" * 41, "40")])
def test_a_bad_name_gets_one_line_and_stays_in_the_field(app, name, cause):
    children.add(app.store, "Fox")
    app.click("New player")
    app.type(f"{name}\n")
    assert cause in app.screen.message.text()
    assert (app.screen.name.text(), len(children.active(app.store))) == (name, 1)


def test_a_seventh_player_is_told_that_the_table_is_full(store, open_window):
    children.find_or_add(store, "1234567")
    app = open_window()
    for name in ("1", "Play together", *"234567"):
        app.click(name)
    assert "The table is full" in app.words()
    assert not app.find("7").isChecked()
    app.click("Yatzy")
    assert [player.name for player in app.screen.sitting.players] == list("123456")


def test_carry_on_resumes_and_a_game_starts_afresh(store, open_window):
    unfinished = answer(sit(store, "Fox", "Owl"), 2)
    app = open_window()
    app.click("Fox")
    assert not app.has("Carry on")
    for name in ("Play together", "Owl", "Back", "Carry on"):
        app.click(name)
    assert app.match == unfinished.match
    app.click("Home")
    app.click("Plus and Minus")
    assert app.match.faces_rolled == 0


def test_an_unfinished_game_takes_the_bright_button_and_sailing_is_beside_it(store, open_window):
    answer(sit(store, "Fox"), 2)
    app = open_window()
    app.click("Fox")
    assert app.screen.main.words == "Carry on: Plus and Minus"
    app.click("Sail on")
    assert app.screen.sitting.game.key == "practice"


def test_house_rules_are_used_and_remembered(store, open_window):
    children.add(store, "Fox")
    app = open_window()
    for name in ("Fox", "More games", "House rules", "Plus and Minus", "Lowest wins"):
        app.click(name)
    for name in (*["Fewer rounds"] * 6, "More rounds", "Play", "Home", "Plus and Minus"):
        app.click(name)
    assert (app.match.rounds, app.match.lowest) == (2, True)


def test_a_computer_joins_and_can_go_first_but_never_alone(store, open_window):
    children.add(store, "Fox")
    app = open_window()
    for name in ("Fox", "Play together", "Buddy", "Fox", "Yatzy"):
        app.click(name)
    assert [player.name for player in app.screen.sitting.players] == ["Buddy", "Fox"]


def test_among_300_a_name_takes_two_presses_and_a_group_is_remembered(store, open_window):
    pupils = [
        {"name": f"{'ABCDÉFGHIJKL'[at % 12]}x{at} King", "group": f"{at // 30}b"}
        for at in range(300)
    ]
    children.add_all(store, pupils)
    app = open_window()
    app.click("E")
    app.click("Éx292")
    assert app.screen.me.name == "Éx292 King"
    for name in ("Someone else", "Group", "7b"):
        app.click(name)
    assert len(tiles(open_window())) == 30


def test_a_group_that_is_spelt_in_two_ways_is_one_group(store, open_window):
    groups = ["3b", "3B", "4a", "4a"]
    children.add_all(store, [{"name": f"A{at}", "group": groups[at % 4]} for at in range(40)])
    app = open_window()
    app.click("Group")
    assert [each.words.lower() for each in app.screen.buttons] == ["all groups", "3b", "4a"]
    app.click(app.screen.buttons[1])
    assert len(tiles(app)) == 20
    settings.GROUP.write(store, app.screen.players.group.swapcase())
    assert len(tiles(open_window())) == 20


def test_too_many_names_for_one_letter_come_a_page_at_a_time(store, open_window):
    children.add_all(store, [{"name": f"A{at}"} for at in range(60)])
    app = open_window()
    app.type("a")
    first_page = tiles(app)
    app.click("More")
    assert len({*first_page, *tiles(app)}) == 60


@pytest.mark.parametrize("leave", ["back", "idle", "grown-ups"])
def test_the_next_child_finds_nobody_picked_and_sees_who_has_played(store, open_window, leave):
    answer(sit(store, "Fox"), 2)
    children.add(store, "Owl")
    app = open_window()
    app.click("Fox")
    if leave == "grown-ups":
        app.router.class_page()
        app.wait_for_work()
    app.screen.idle() if leave == "idle" else app.type("\x1b")
    assert app.screen.at_rest and not app.router.picked
    assert [tile.played for tile in app.shown(PlayerTile)] == [True, False]


def test_the_first_screen_follows_children_who_change_under_it(store, app):
    children.add(store, "Fox")
    app.screen.arrived()
    (tile,) = app.shown(PlayerTile)
    app.screen.arrived()
    assert app.shown(PlayerTile) == [tile]


@pytest.mark.parametrize(
    ("hidden", "gone", "bright"),
    [
        (["yatzy", "below-zero"], ["Yatzy", "Below zero"], "Sail on"),
        (["practice"], ["Sail on", "Back to the boat"], "Dive"),
        (["practice", "below-zero"], ["Sail", "Dive", "Below zero"], "Play"),
    ],
)
def test_what_the_teacher_hides_stays_hidden(store, open_window, hidden, gone, bright):
    children.add(store, "Fox")
    settings.HIDDEN_GAMES.write(store, hidden)
    for offer in (settings.OFFER_COMPUTERS, settings.OFFER_GUEST, settings.OFFER_NEW_PLAYER):
        offer.write(store, False)
    app = open_window()
    assert not app.has("Guest") and not app.has("New player")
    app.click("Fox")
    assert not any(map(app.has, [*gone, "Buddy", "Guest", "Play together"]))
    assert app.screen.main.words == bright
    app.click("More games")
    assert app.has("Target") and not any(map(app.has, gone))


def games_on(app):
    return [card.words for card in app.shown(GameCard)]


def test_the_youngest_have_sail_on_their_island_and_three_games(store, open_window):
    children.add(store, "Fox", **AGES[5])
    app = open_window()
    app.click("Fox")
    assert [each.accessibleName() for each in app.controls()] == [
        *("Someone else", "Play together", "Turn sound on", "Sail to: Sums to 5", "Sail on"),
        *("My island", "Plus and Minus", "Race", "Shut the Box", "More games"),
    ]
    app.click("More games")
    assert games_on(app) == [game.title for game in GAMES.values()]


def test_a_game_that_was_played_lately_comes_on_to_the_page(store, open_window):
    answer(sit(store, "Fox", game="yatzy", rounds=15), 1)
    app = open_window()
    app.click("Fox")
    assert games_on(app) == ["Plus and Minus", "Race", "Yatzy"]


def test_a_face_at_the_top_lets_that_player_leave(store, open_window):
    children.add(store, "Fox")
    app = open_window()
    for name in ("Fox", "Play together", "Buddy", "Ready", "Buddy", "Race"):
        app.click(name)
    assert [player.name for player in app.screen.sitting.players] == ["Fox"]
