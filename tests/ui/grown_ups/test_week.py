import csv
import re
from contextlib import ExitStack
from datetime import date
from itertools import pairwise
from random import Random

import pytest
from PySide6.QtCore import Qt

from mathdice.progress import children, pin, set_work
from mathdice.storage.store import Store
from mathdice.storage.sync import membership, syncing
from mathdice.ui.widgets import Tab
from tests.playing import record
from tests.reports.history import ago
from tests.storage.files import days_later
from tests.storage.sync.test_syncing import quick, stick  # noqa: F401
from tests.ui.grown_ups.test_grown_ups import clicks
from tests.ui.test_layout import faults_of

# ruff: noqa: F811 (fixtures are imported)

GROUPS = {"Ada": "Red", "Ben": "Red", "Cy": "Green", "Dev": "Green", "Eli": "Blue", "Fay": "Blue"}


def add(store, count, groups=1):
    people = [{"name": f"Child {at}", "group": f"{at % groups}b"} for at in range(count)]
    return children.add_all(store, people)


def sync(app, stick, *typed):
    app.window.activateWindow()
    app.router.start_over()
    app.to_grown_ups("1234" if pin.is_set(app.store) else None)
    clicks(app, "Computers", "Sync with a stick")
    app.choose_file(stick)
    for words in typed:
        app.wait_until(lambda: app.at("Form") or app.at("CodeForm"))
        app.type(f"{words}\n")
    app.wait_until(lambda: app.at("Syncing") and not app.screen.working)
    assert app.screen.all_well, app.words()
    app.click("OK")
    app.router.start_over()


def do_work(app, name, games):
    """With a miss on the second sum of each game."""
    for at in range(games):
        app.router.start_over()
        app.click(name)
        if not app.has("My work"):
            return
        app.click("My work")
        app.play(Random(at), until=lambda: app.answering and app.screen.sitting.history)
        app.type(f"{app.match.question.sum.wanted + 1}\n")
        with app.painting(False):
            app.play(Random(at))


def test_a_week_on_three_computers_matches_a_recount_of_the_export(
    open_window, store, stick, tmp_path, run
):
    monday = 7 - date.today().weekday()
    pin.choose(store, "1234")
    with ExitStack() as stack:
        others = [stack.enter_context(Store.open(tmp_path / name)) for name in "ab"]
        for other in others:
            other.run("PRAGMA synchronous = OFF")
            other.set("less_motion", True)
        with days_later(monday):
            teacher = open_window()
            teacher.to_grown_ups("1234")
            teacher.click("Add names")
            rows = [f"{name};{group}" for name, group in GROUPS.items()]
            teacher.screen.pasted.setPlainText("\n".join(["Name;Group", *rows]))
            teacher.wait_until(teacher.screen.done.isEnabled)
            teacher.click("Add")
            teacher.router.tab(Tab.WORK)
            clicks(teacher, "Red", "20", "Set this work")
            clicks(teacher, "Green", "An island…", "Crossing 10", "20", "Set this work")
            clicks(teacher, "Blue", "A game…", "Plus and Minus", "OK", "20", "Set this work")
            sync(teacher, stick, "2B")
        lessons = ({"Ada": 9, "Cy": 9, "Fay": 1}, {"Dev": 9, "Eli": 9})
        for day, (other, lesson) in enumerate(zip(others, lessons, strict=True), 1):
            with days_later(monday + day):
                pupils = open_window(other)
                sync(pupils, stick, membership.of(store).code)
                for name, games in lesson.items():
                    do_work(pupils, name, games)
                sync(pupils, stick)
        with days_later(monday + 4):
            sync(teacher, stick)
            teacher.to_grown_ups("1234")
            tiles = {tile.title: tile.spoken for tile in teacher.screen.listed.tiles}
            friday = teacher.words()
            code, exported, _errors = run("export")
    assert code == 0
    firsts = [row for row in csv.DictReader(exported.splitlines()) if row["try"] == "1"]
    finished = 0
    for name, said in tiles.items():
        own = [row for row in firsts if row["child"] == name]
        plain = [row for row in own if min(int(row["left"]), int(row["answer"])) >= 0]
        right = sum((row["correct"], row["hint"]) == ("true", "false") for row in plain)
        assert f"Work: {min(len(own), 20)} of 20 sums" in said
        assert (f"({right} of {len(plain)} sums)" if own else "Nothing synced yet") in said
        assert name == "Ben" or any(row["correct"] == "false" for row in own)
        finished += len(own) >= 20
    assert list(tiles) == list(GROUPS) and finished in (4, 5)
    assert f"{finished} of 6 have done the work" in friday and "20 sums by Fri" in friday
    assert "Computer 2, 3 days ago" in friday and "Computer 3, 2 days ago" in friday


def test_those_to_teach_together_get_work_in_one_press_and_it_can_be_undone(app):
    stuck = children.add_all(app.store, [{"name": n, "first_island": "through-10"} for n in "XY"])
    add(app.store, 4)
    for child in stuck:
        record(app.store, child, ago(0), *["13 - 5: 12 8", "12 - 7: 15 5", "14 - 6: 12 8"] * 8)
    app.to_grown_ups()
    assert "Teach these together. X, Y. Crossing 10" in app.words()
    assert [tile.title for tile in app.screen.listed.tiles if tile.tone == "warm"] == ["X", "Y"]
    app.click("Set as work")
    (plan,) = set_work.plans(app.store)
    assert (plan.who, plan.task.island) == (set_work.Who.of(stuck), "through-10")
    app.click("Undo")
    assert not set_work.plans(app.store)


def test_the_week_says_why_a_child_is_orange_and_who_is_still_counting(app):
    stuck = children.add(app.store, "X", first_island="through-10")
    record(app.store, stuck, ago(0), *["13 - 5: 12 8", "8 + 5: 12 13", "14 - 6: 8"] * 6)
    slow, *_others = add(app.store, 4)
    record(app.store, slow, ago(0), *["2 + 3: 5", "5 - 1: 4"] * 5, seconds=25)
    app.to_grown_ups()
    marked = [(tile.line, tile.tone) for tile in app.screen.listed.tiles if tile.tone]
    assert marked == [("Still counting", "cold"), ("Hard: Crossing 10", "warm")]
    assert "Help one to one. X. Crossing 10: 6 of 18 right lately." in app.words()
    assert "Teach these together" not in app.words()
    clicks(app, "Next group", "Set fact practice")
    (plan,) = set_work.plans(app.store)
    assert (plan.who, plan.task.facts) == (set_work.Who.of([slow]), True)


def test_a_groups_page_has_its_children_however_the_group_is_spelt(app):
    groups = ["3b", "3B", "4a", "4a"]
    children.add_all(app.store, [{"name": f"A{at}", "group": groups[at % 4]} for at in range(80)])
    app.to_grown_ups()
    assert [group.lower() for group in app.screen.counted.groups] == ["3b", "4a"]
    assert len(app.tiles()) == 40


def test_a_child_who_misses_work_for_want_of_a_group_is_asked_about(app):
    add(app.store, 5)
    children.add(app.store, "Newt")
    set_work.give(app.store, set_work.Who("0b"), set_work.Task())
    app.to_grown_ups()
    clicks(app, "1 child has no group", "0b", "Done")
    assert "0 of 6 have done the work" in app.words() and not app.has("1 child has no group")


@pytest.mark.parametrize(("count", "groups", "shown"), [(32, 1, 32), (300, 10, 30), (300, 1, 300)])
def test_a_class_is_on_one_page_and_a_school_goes_by_group(app, written, count, groups, shown):
    add(app.store, count, groups)
    app.to_grown_ups()
    assert len(app.tiles()) == shown and not list(faults_of(app, written))
    assert (app.screen.listed.verticalScrollBar().maximum() == 0) == (shown <= 32)
    name = app.screen.listed.things[-1].child.name
    app.tab_to(app.screen.listed)
    app.key(Qt.Key.Key_End)
    app.type("\n")
    assert app.screen.report.child.name == name


@pytest.mark.parametrize("syncs", [False, True])
def test_a_family_is_never_called_a_class(app, stick, syncs):
    add(app.store, 4)
    pin.choose(app.store, "1234")
    if syncs:
        syncing.start(app.store, stick, "Home")
    app.to_grown_ups("1234")
    assert app.words().count("At home:") == 4
    ways = [
        ("Print or save",),
        ("Child 0", "Settings"),
        ("Growth", "Islands", "By child"),
        ("Set work",),
    ]
    ways += [("Children", "Add names"), ("Settings",), ("Computers", *["Family code"] * syncs)]
    for way in ways:
        app.router.class_page()
        app.wait_for_work()
        for press in way:
            app.click(press)
            assert not re.findall(r"(?i).*\bclass.*", app.words())


@pytest.mark.parametrize("count", [1, 2, 3, 5, 9, 19, 30])
def test_the_pages_fit_any_number_of_children_in_large_german(store, open_window, written, count):
    store.set("large_text", True)
    people = [
        {"name": f"Johann{at} Oberhuber-Schmidt", "first_island": "tens"} for at in range(count)
    ]
    for child in children.add_all(store, people):
        record(store, child, ago(0), *["70 - 30: 50 40"] * 12)
    set_work.give(store, set_work.Who(), set_work.Task())
    app, faults = open_window(language="de"), []
    for tab in (Tab.WEEK, Tab.CHILDREN, Tab.GROWTH):
        app.router.tab(tab)
        app.wait_for_work()
        faults += faults_of(app, written)
    app.click("Inseln")
    faults += faults_of(app, written)
    app.click("Zehnerzahlen")
    assert [*faults, *faults_of(app, written)] == []


@pytest.mark.parametrize("language", ["id", "sw"])
def test_long_advice_fits_two_childrens_cards(store, open_window, written, language):
    store.set("large_text", True)
    for child in children.add_all(store, [{"name": n, "first_island": "regroup"} for n in "AB"]):
        lines = ["2 + 3: 5", "26 + 17: 43", "43 - 17: 34 26"] * 20
        record(store, child, ago(0), *lines, seconds=20)
    set_work.give(store, set_work.Who(), set_work.Task())
    app = open_window(language=language)
    app.router.class_page()
    app.wait_for_work()
    assert list(faults_of(app, written)) == []
    for card in app.screen.cards:
        parts = [card.layout().itemAt(at).widget() for at in range(1, card.layout().count())]
        assert all(one.geometry().bottom() < other.y() for one, other in pairwise(parts))
