import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPlainTextEdit

from mathdice.progress import children, erasing, pin
from mathdice.progress.store import Store
from mathdice.ui.grown_ups import rescue
from mathdice.ui.grown_ups.area import Guarded
from tests.playing import answer, record, sit, tries_of
from tests.reports import history
from tests.reports.history import IN_WORDS, NAME, ago
from tests.tools import pdf_pages
from tests.ui.table.test_table import GOOD

CTRL = Qt.KeyboardModifier.ControlModifier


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
    assert app.at("ClassPage")
    app.click("Home")
    app.to_grown_ups("1234")
    assert "not the PIN" in app.words()
    app.type("4321\n")
    assert app.at("ClassPage")


def test_the_area_locks_when_left_alone_even_behind_a_notice(app):
    assert Guarded.idle_seconds == 300
    app.to_grown_ups()
    clicks(app, "Print or save", "Print: Report")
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
    assert app.cells()[0][:4] == [NAME, "2b", "77%  17/22", "60%  6/10"]
    app.click_row("Steffi")
    assert [words for words in [NAME, *IN_WORDS] if words not in app.words()] == []
    app.click("7 days")
    assert "8 of 10 sums" in app.words() and "17 of 22" not in app.words()
    app.click("Own dates")
    app.type("soon\n")
    assert "year-month-day" in app.words()
    app.screen.fields[0].setText(ago(15))
    app.type("\n")
    app.click("Facts")
    assert "known: 2 plus 3." in app.words()
    app.click("Mistakes")
    assert "typed 0 for 3 take away 5" in app.words()
    app.click("Games")
    assert [row[:3] for row in app.cells(app.screen.parts[0].tries)][6:8] == [
        ["3 − 5", "0", "Stops at zero"],
        ["3 − 5", "−2", "right on try 2"],
    ]


def test_the_class_sorts_by_figures_and_filters_by_group(app):
    for name, group, right in (("Ada", "1a", 10), ("Ben", "2b", 9), ("Cy", "2b", 2)):
        lines = ["2 + 2: 4"] * right + ["2 + 2: 5 4"] * (10 - right)
        record(app.store, children.add(app.store, name, group=group), ago(0), *lines)
    app.to_grown_ups()
    app.screen.listed.sortByColumn(2, Qt.SortOrder.AscendingOrder)
    assert [row[0] for row in app.cells()] == ["Cy", "Ben", "Ada"]
    assert app.find("Who needs help", QPlainTextEdit).toPlainText() == "Adding to 10: Cy"
    app.click("All groups")
    app.click_row("2b")
    assert [row[0] for row in app.cells()] == ["Ben", "Cy"]


def test_saving_reports_worksheets_score_sheets_and_spreadsheets(app, tmp_path):
    history.make(app.store)
    app.to_grown_ups()
    app.click("Print or save")
    saves = {"PDF: Report": "r.pdf", "PDF: Worksheet": "w.pdf", "PDF: Score": "s.pdf"}
    for button, name in (saves | {"XLSX": "t.xlsx", "CSV": "t.csv"}).items():
        app.click(f"Save {button}")
        app.choose_file(tmp_path / name)
        assert f"Saved\n{tmp_path / name}" in app.words()
        app.click("OK")
    assert "17 of 22 sums" in pdf_pages(tmp_path / "r.pdf")[0]
    sheet, key = pdf_pages(tmp_path / "w.pdf")
    assert "8 + 5 =" in sheet and "8 + 5 = 13" not in sheet and "8 + 5 = 13" in key
    assert "3 − 5 = −2" in key
    assert len(pdf_pages(tmp_path / "s.pdf")) == 5
    assert len((tmp_path / "t.csv").read_text("utf-8").splitlines()) == 43


def test_printing_goes_through_the_print_dialog(app, tmp_path):
    from mathdice.ui.paper import printing

    history.make(app.store)
    app.to_grown_ups()
    clicks(app, "Print or save", "Print: Report")
    app.screen.printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    app.screen.printer.setPageLayout(printing.page_layout())
    QDialog.done(app.screen.findChild(QDialog), 1)
    app.wait_for_work()
    assert "17 of 22 sums" in pdf_pages(tmp_path / "printed.pdf")[0]


def test_a_game_under_the_wrong_name_is_moved_and_moved_back(app):
    answer(sit(app.store, "Fox"))
    children.add(app.store, "Owl")
    app.to_grown_ups()
    app.click_row("Fox")
    clicks(app, "Games", "Someone else")
    app.click_row("Owl")
    assert len(tries_of(app.store, "Owl")) == 4
    app.click("Class")
    app.click_row("Owl")
    clicks(app, "Games", "Leave out")
    assert tries_of(app.store, "Owl") == []
    clicks(app, "Count it again", "Undo the move")
    assert len(tries_of(app.store, "Fox")) == 4


def test_changing_many_children_at_once(app):
    children.add_all(
        app.store, [{"name": n, "group": g} for n, g in zip("ABC", "112", strict=True)]
    )
    app.to_grown_ups()
    clicks(app, "Children", "Select a group")
    app.click_row("1")
    app.click("Help level")
    app.click_row("In my head")
    app.click("Set group")
    app.type("3\n")
    app.click("Archive")
    assert [row[:3] for row in app.cells()] == [
        ["C", "2", "On paper"],
        *([n, "3", "In my head"] for n in "AB"),
    ]
    assert len(children.active(app.store)) == 1
    app.click("Bring back")
    app.click_row("A")
    app.click("Rename")
    app.type("C\n")
    assert [child.name for child in children.active(app.store)] == ["B", "C", "C"]


def test_joining_and_erasing_wait_for_a_pin_and_enter_never_erases(app):
    children.find_or_add(app.store, ["Ben", "Benjamin"])
    app.to_grown_ups()
    app.click("Children")
    app.click_row("Ben")
    app.click_row("Benjamin", CTRL)
    for button in ("Erase", "Join two"):
        app.click(button)
        assert app.at("ChoosePin")
        app.type("\x1b")
    app.click("Join two")
    app.type("1234\n1234\n")
    app.click_row("Benjamin")
    assert [row[0] for row in app.cells()] == ["Benjamin"]
    for key in "\n\x1b":
        app.click("Erase")
        app.type(key)
        assert len(app.cells()) == 1
    clicks(app, "Erase", "Erase")
    assert app.cells() == []
    clicks(app, "Recently erased", "Benjamin, 14 days left", "OK")
    assert [row[0] for row in app.cells()] == ["Benjamin"]


def test_the_teacher_chooses_what_is_on_offer(app):
    children.add(app.store, "Fox")
    app.router.home()
    clicks(app, "Fox", "Lowest wins")
    app.to_grown_ups()
    clicks(
        app, "Settings", "Yatzy", "Add new players", "Choose lowest wins", "Play as a guest", "Home"
    )
    assert not any(map(app.has, ("Yatzy", "New player", "Lowest wins", "Guest")))
    app.click("Play")
    assert not app.match.lowest


def test_the_data_is_moved_from_the_window(app, tmp_path):
    answer(sit(app.store, "Fox"))
    (tmp_path / "share").mkdir()
    app.to_grown_ups()
    clicks(app, "Sync and data", "Move it")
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
    clicks(app, "Sync and data", "Bring one in")
    app.choose_file(other.path)
    clicks(app, *["Fox was erased on another computer"] * confirm, "Bring it in")
    assert len(children.everyone(app.store)) == (not confirm)
