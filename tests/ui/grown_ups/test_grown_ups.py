import re
from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mathdice.progress import children, erasing, pin
from mathdice.progress.summary import voyage_of
from mathdice.storage.store import Store
from mathdice.ui.grown_ups import rescue
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.controls import Option
from mathdice.ui.kit.data_table import DataTable
from tests.playing import answer, record, sit, tries_of
from tests.reports import history
from tests.reports.history import IN_WORDS, NAME, ago
from tests.ui.table.test_table import GOOD


@pytest.fixture(autouse=True)
def quick_pins(monkeypatch):
    monkeypatch.setattr(pin, "ROUNDS", 10)


def clicks(app, *names):
    for name in names:
        app.click(name)


def test_the_door_asks_a_question_then_offers_a_pin_then_wants_it(app):
    app.click("Grown-ups")
    app.type("1\n")
    assert "Not quite" in app.words()
    app.type(f"{app.screen._answer}\n12\n")
    assert "4 to 8 digits" in app.screen.message.text()
    app.type("1234\n1235\n4321\n4321\n")
    assert app.at("NobodyYet")
    app.click("Home")
    app.to_grown_ups("1234")
    assert "not the PIN" in app.words()
    app.type("4321\n")
    assert app.at("NobodyYet")


def test_the_area_locks_when_left_alone_even_behind_a_notice(app):
    assert Guarded.idle_seconds == 300
    children.add(app.store, "Fox")
    app.to_grown_ups()
    clicks(app, "Print or save", "Print: Certificates")
    assert app.at("Notice")
    app.router.screens[0].idle_seconds = 0.01
    app.type("x")
    app.wait_until(lambda: app.at("Home"))


def test_kiosk_needs_the_pin_to_leave(store, open_window):
    pin.choose(store, "1234")
    app = open_window(kiosk=True)
    app.window.close()
    app.type("0000\n")
    assert app.window.isVisible()
    app.type("1234\n")
    assert not app.window.isVisible()


def test_the_screen_shows_the_same_figures_as_the_files(app):
    history.make(app.store)
    app.to_grown_ups()
    clicks(app, "Dates", "4 weeks", "Growth", "Islands", "By child")
    assert app.cells()[0][:4] == [NAME, "2b", "77%  17/22", "60%  6/10"]
    app.click_row("Steffi")
    said = app.words()
    app.click("Skills and mistakes")
    assert [words for words in [NAME, *IN_WORDS] if words not in said + app.words()] == []
    assert "3 take away 5 equals 0 is wrong" in app.words().replace("\u00a0", " ")
    clicks(app, "Overview", "Dates", "7 days")
    assert "8 of 10 sums" in app.words() and "17 of 22" not in app.words()
    app.click("Dates")
    first, day = app.screen.calendars[0], date.fromisoformat(ago(15))
    app.click_day(first, day)
    app.tab_to(app.screen.done)
    app.type("\n")
    assert app.screen.report.period == (date.today(), day, date.today())
    app.click("Games")
    assert [row[:3] for row in app.cells(app.find("Tries", DataTable))][6:8] == [
        ["3 − 5", "0", "Stops at zero"],
        ["3 − 5", "−2", "right on try 2"],
    ]


def test_the_children_sort_by_figures_and_the_group_holds_from_tab_to_tab(app):
    for name, group, right in (("Ada", "1a", 10), ("Ben", "2b", 9), ("Cy", "2b", 8)):
        lines = ["2 + 2: 4"] * right + ["2 + 2: 5 4"] * (10 - right)
        record(app.store, children.add(app.store, name, group=group), ago(0), *lines)
    app.to_grown_ups()
    clicks(app, "Growth", "Islands", "By child")
    app.shown(DataTable)[0].sortByColumn(2, Qt.SortOrder.AscendingOrder)
    assert [row[0] for row in app.cells()] == ["Cy", "Ben", "Ada"]
    clicks(app, "Group", "2b")
    assert [row[0] for row in app.cells()] == ["Ben", "Cy"]
    app.click("This week")
    assert app.has("Ben") and not app.has("Ada")


def test_a_game_under_the_wrong_name_says_where_it_went_and_is_moved_back(app):
    answer(sit(app.store, "Fox"))
    children.add(app.store, "Owl")
    app.to_grown_ups()
    clicks(app, "Fox", "Games")
    assert re.search(r", \d\d:\d\d\nThis computer", app.cells()[0][0])
    clicks(app, "Someone else", "Owl")
    assert "has gone to Owl" in app.words() and len(tries_of(app.store, "Owl")) == 4
    app.click("Undo")
    assert len(tries_of(app.store, "Fox")) == 4
    clicks(app, "Someone else", "Owl", "Back", "Owl", "Games", "Leave out")
    assert tries_of(app.store, "Owl") == []
    clicks(app, "Count it again", "Undo the move")
    assert len(tries_of(app.store, "Fox")) == 4


def listed(app):
    return [child.name for child in app.screen.listed.things]


def test_changing_many_children_at_once(app):
    children.add_all(
        app.store, [{"name": n, "group": g} for n, g in zip("XYZ", "112", strict=True)]
    )
    app.to_grown_ups()
    clicks(app, "Children", "Select a group", "1", "Age, help and island")
    assert app.find("Help level: With a picture").isChecked()
    clicks(app, "Age: 6", "Help level: In my head", "Next island", "Whole tens", "Group")
    app.type("3\n")
    ringed = [button.words for button in app.shown(Option) if button.isChecked()]
    assert ringed == ["6", "In my head", "Sums to 20", "6 sides", "Read aloud", "The usual time"]
    assert app.has("Next island: Whole tens")
    clicks(app, "Back", "Archive")
    now = [
        (c.group, c.level, c.reach, voyage_of(app.store, c).next, bool(c.archived))
        for c in children.everyone(app.store)
    ]
    assert now == [("3", "head", "to-20", "tens", True)] * 2 + [
        ("2", "paper", "", "within-5", False)
    ]
    clicks(app, "Bring back", "Y", "Age, help and island", "Rename")
    app.type("Z\n")
    assert [child.name for child in children.active(app.store)] == ["Y", "Z", "Z"]


def test_joining_and_erasing_wait_for_a_pin_and_enter_never_erases(app):
    children.find_or_add(app.store, ["Ben", "Benjamin"])
    app.to_grown_ups()
    clicks(app, "Children", "Ben,", "Benjamin")
    for button in ("Erase", "Join two"):
        app.click(button)
        assert app.at("ChoosePin")
        app.type("\x1b")
    app.click("Join two")
    app.type("1234\n1234\n")
    app.click("Benjamin")
    assert listed(app) == ["Benjamin"]
    for key in "\n\x1b":
        app.click("Erase")
        app.type(key)
        assert listed(app) == ["Benjamin"]
    clicks(app, "Erase", "Erase")
    assert listed(app) == []
    clicks(app, "Erased children", "Benjamin, 0 answers", "Bring back", "OK")
    assert listed(app) == ["Benjamin"]


def test_a_doubled_click_on_a_choice_does_not_reach_the_list_behind_it(app):
    listed = [{"name": f"Child {at}", "group": "2B" if at < 5 else "2b"} for at in range(20)]
    children.add_all(app.store, listed)
    app.to_grown_ups()
    clicks(app, "Children", "Select a group")
    app.click("2b", double=True)
    assert len(app.screen.chosen) == 20
    clicks(app, "Growth", "Islands", "By child", "Dates")
    button = app.find("7 days")
    point, plain = button.mapTo(app.window, button.rect().center()), Qt.KeyboardModifier.NoModifier
    for _click in range(2):  # with a delay given, Qt takes the two for a double click
        QTest.mouseClick(app.window.windowHandle(), Qt.MouseButton.LeftButton, plain, point, 1)
        app.wait_for_work()
        app.settle()
    assert app.at("ByIsland")


def test_add_names_opens_ready_to_type(app):
    app.to_grown_ups()
    app.type("\nAda")
    app.wait_until(app.screen.done.isEnabled)
    app.click("Add")
    assert [child.name for child in children.active(app.store)] == ["Ada"]


def test_the_teacher_chooses_what_is_on_offer(app):
    children.add(app.store, "Fox")
    app.router.home()
    clicks(app, "Fox", "More games", "House rules", "Plus and Minus", "Lowest wins")
    app.to_grown_ups()
    clicks(
        app, "Settings", "Yatzy", "Add new players", "Choose lowest wins", "Play as a guest", "Home"
    )
    assert not any(map(app.has, ("New player", "Guest")))
    app.click("Fox")
    assert not app.has("Yatzy")
    app.click("Plus and Minus")
    assert not app.match.lowest


def test_the_data_is_moved_from_the_window(app, tmp_path):
    answer(sit(app.store, "Fox"))
    (tmp_path / "share").mkdir()
    app.to_grown_ups()
    clicks(app, "Computers", "Move it")
    app.choose_file(tmp_path / "share")
    app.click("Move it")
    assert str(tmp_path / "share" / "Math Dice data") in app.words()
    assert len(tries_of(app.store, "Fox")) == 4
    app.store.close()


def test_a_fault_is_logged_without_names_and_the_game_can_be_resumed(app):
    app.start(names=["Zebedee"], dice=GOOD)
    app.type("\n65\n")
    try:
        raise KeyError("Zebedee")
    except KeyError as error:
        rescue.apologise(app.router, app.store, error)
    app.wait_until(lambda: "It was not you" in app.words())
    log = (app.store.folder / "errors.log").read_text()
    assert "KeyError" in log and "test_grown_ups.py" in log and "Zebedee" not in log
    clicks(app, "OK", "Carry on")
    assert app.sum() == "6 + 5 ="


@pytest.mark.parametrize("confirm", [False, True])
def test_an_erasure_from_elsewhere_is_confirmed_by_name(app, tmp_path, confirm):
    pin.choose(app.store, "1234")
    fox = children.add(app.store, "Fox")
    (tmp_path / "other").mkdir()
    app.store.copy_to(tmp_path / "other" / app.store.path.name)
    with Store.open(tmp_path / "other") as other:
        erasing.erase(other, fox.ids)
    app.to_grown_ups("1234")
    clicks(app, "Computers", "Bring one in")
    app.choose_file(other.path)
    clicks(app, *["Fox was erased on another computer"] * confirm, "Bring it in")
    assert len(children.everyone(app.store)) == (not confirm)
