from random import Random

import pytest

from mathdice.games import GAMES
from mathdice.i18n import LANGUAGES
from mathdice.progress import children, set_work
from mathdice.ui.widgets import Tab
from tests.playing import contents
from tests.ui.grown_ups.work_tour import work_tour
from tests.ui.test_layout import faults_of, written  # noqa: F401


def to_tab(app, count=28, groups=("Red", "Green", "Blue")):
    people = [{"name": f"Child {at}", "group": groups[at % len(groups)]} for at in range(count)]
    children.add_all(app.store, people)
    app.router.tab(Tab.WORK)
    app.settle()


def running(store):
    return {(plan.who.group, plan.task.title, plan.sums) for plan in set_work.plans(store)}


@pytest.mark.parametrize("keyboard", [False, True])
def test_three_groups_get_different_work_in_twelve_presses(app, keyboard):
    to_tab(app)
    presses = [
        *("Red", "Set this work"),
        *("Green", "An island…", "Crossing 10", "Set this work"),
        *("Blue", "A game…", "Target", "OK", "60", "Set this work"),
    ]
    for name in presses:
        if keyboard:
            app.tab_to(app.find(name))
            app.type(" ")
        else:
            app.click(name)
    assert len(presses) == 12
    assert running(app.store) == {
        ("Red", "Own next island", 40),
        ("Green", "Crossing 10", 40),
        ("Blue", "Target", 60),
    }
    assert "0 of 10 done" in app.words()


def test_work_is_changed_ended_and_brought_back(app):
    to_tab(app)
    for name in ("Set this work", "Everyone: Own", "Change", "100", "Red", "Save the change"):
        app.click(name)
    assert running(app.store) == {("Red", "Own next island", 100)}
    app.click("Red: Own")
    app.click("End this work")
    assert not running(app.store)
    app.click("Undo")
    assert running(app.store) == {("Red", "Own next island", 100)}


def test_children_are_picked_from_a_list_that_scrolls(app):
    to_tab(app, 80)
    for name in ("Some children…", "Child 0,", "Child 9,", "2 children"):
        app.click(name)
    app.click("Set this work")
    assert app.has("Child 0, Child 9: Own next island")


def test_a_family_never_reads_of_a_class(app):
    to_tab(app, 2, [""])
    for name in work_tour(app):
        assert "class" not in app.words().lower(), name


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_named_teams_play_any_game_and_nothing_is_recorded(app, game):
    to_tab(app, 2)
    before = contents(app.store)
    app.click("For the whiteboard")
    app.click(app.screen.fields[0])
    app.type("Rockets\n")
    app.click(game.title)
    while app.has("Fewer rounds") and app.screen.task.rules.rounds > 1:
        app.click("Fewer rounds")
    app.click("Play")
    assert "Rockets" in app.words()
    app.play(Random(2))
    assert app.at("Winner") and "Rockets" in app.words() and "Bear" in app.words()
    app.click("Play again")
    assert [player.name for player in app.screen.sitting.players] == ["Rockets", "Bear"]
    app.click("Home")
    assert app.at("Home") and contents(app.store) == before


def test_two_teams_cannot_share_a_name(app):
    to_tab(app, 0)
    app.click("For the whiteboard")
    app.click(app.screen.fields[0])
    app.type("bear\n")
    assert "Bear is named twice." in app.words()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_screens_fit_the_smallest_window_in_large_text(
    store,
    open_window,
    written,  # noqa: F811
    language,
):
    store.set("large_text", True)
    to_tab(app := open_window(language=language))
    assert [(name, fault) for name in work_tour(app) for fault in faults_of(app, written)] == []
