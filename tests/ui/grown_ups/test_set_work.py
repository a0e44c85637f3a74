import csv
import re
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, datetime, timedelta
from random import Random

import pytest

from mathdice.games import GAMES
from mathdice.learning.mistakes import MISTAKES
from mathdice.learning.trips.kinds import TRIPS
from mathdice.play import demo
from mathdice.progress import children, set_work
from mathdice.ui.kit.controls import Text
from mathdice.ui.widgets import Tab
from tests.playing import contents
from tests.ui.grown_ups.work_tour import work_tour
from tests.ui.test_layout import faults_of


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


def test_next_weeks_work_is_set_to_come_first_in_four_presses(app):
    to_tab(app)
    monday = set_work.monday_of(date.today()) + timedelta(7)
    app.click("From: Now")
    app.click_day(app.screen.calendar, monday)
    app.click("Before games")
    app.click("Set this work")
    (plan,) = set_work.waiting(app.store)
    assert (plan.start, plan.by, plan.first) == (monday, monday + timedelta(4), True)
    assert "Starts Mon" in app.words() and not running(app.store)
    for name in ("Everyone: Own", "Change", "60", "Save the change"):
        app.click(name)
    assert set_work.waiting(app.store) == [replace(plan, sums=60)]


def test_the_marks_of_past_work_match_a_recount_of_the_export(app, run):
    demo.fill(app.store, 5, 4, date.today() - timedelta(20))
    start = date.today() - timedelta(22)
    plan = set_work.give(app.store, set_work.Who(), set_work.Task(), 30)
    set_work.put(app.store, replace(plan, start=start, by=start + timedelta(1), after=0))
    trips = defaultdict(list)
    for row in csv.DictReader(run("export")[1].splitlines()):
        day = datetime.fromisoformat(row["time"]).astimezone().date()
        if row["try"] == "1" and row["game"] in TRIPS and day >= start:
            trips[row["child"]].append(row)
    wrong = {
        name: [r for r in rows[:30] if r["correct"] == "false"] for name, rows in trips.items()
    }
    app.router.tab(Tab.WORK)
    app.click("Past work")
    app.click("Everyone: Own")
    scores = {name: (min(len(rows), 30), len(wrong[name])) for name, rows in trips.items()}
    shown = {f"{tile.title} (simulated)": tile.figure for tile in app.screen.listed.tiles}
    assert shown == {name: f"{sums - lost}/{sums}" for name, (sums, lost) in scores.items()}
    kinds = [[row["mistakes"].split()[0] for row in rows] for rows in wrong.values()]
    times = Counter(kind for own in kinds for kind in own if kind != "other")
    makers = {kind: sum(kind in own for own in kinds) for kind in times if times[kind] >= 3}
    assert makers
    for kind in sorted(makers, key=lambda kind: (makers[kind], times[kind]))[-2:]:
        assert f"{MISTAKES[kind]} ({makers[kind]} child" in app.words()
    name = max(wrong, key=lambda name: len(wrong[name]))
    app.click(name.removesuffix(" (simulated)"))
    listed = next(each.text() for each in app.shown(Text) if "✗" in each.text()).splitlines()
    assert len(listed) == len(wrong[name]) > 0
    for line, row in zip(listed, wrong[name], strict=True):
        assert {row["left"], row["typed"]} <= set(re.findall(r"-?\d+", line.replace("−", "-")))


def test_choosing_a_child_in_the_marks_does_not_tick_their_work(app, monkeypatch):
    ticks = []
    monkeypatch.setattr("mathdice.ui.kit.tile_list.tick", lambda *where: ticks.append(where))
    children.add_all(app.store, [{"name": "Ada"}, {"name": "Ben"}])
    set_work.give(app.store, set_work.Who(), set_work.Task())
    app.router.tab(Tab.WORK)
    app.click(app.screen.cards[0])
    app.click("Ada")
    app.picture()
    assert app.screen.listed.ticked and not ticks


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
    app.play(chance := Random(2), until=lambda: app.match.turns_ended)
    with app.painting(False):
        app.play(chance)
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


def test_the_screens_fit_the_smallest_window_in_large_text(store, open_window, written):
    """With the keys between them painted too. test_layout.py has them in every language."""
    store.set("large_text", True)
    to_tab(app := open_window(language="de"))
    assert [(name, fault) for name in work_tour(app) for fault in faults_of(app, written)] == []
