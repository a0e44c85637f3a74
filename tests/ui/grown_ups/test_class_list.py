import pytest
from PySide6.QtCore import QPoint

from mathdice.progress import children
from tests.playing import answer, sit, tries_of

LIST = "Name;Called;Class\nAdaline King;Ada;2b\nBenedict Okafor;Ben;2b\nMr Cy Oak;Cy;2b\n"


def open_list(app, folder, text):
    (folder / "class.csv").write_text(text)
    app.to_grown_ups()
    for button in ("Children", "Add names", "Open a file"):
        app.click(button)
    app.choose_file(folder / "class.csv")


def added(app):
    return [(child.name, child.group) for child in children.active(app.store)]


def test_columns_and_rows_are_chosen_by_mouse(app, tmp_path):
    open_list(app, tmp_path, LIST)
    assert app.cells()[0] == ["Adaline King · 2b", "new", "Adaline King", "Ada", "2b"]
    assert app.cells()[2][1] == "adult"
    app.click_row("Benedict")
    head = app.screen.preview.horizontalHeader()
    app.click_at(head.mapTo(app.window, QPoint(head.sectionViewportPosition(3) + 20, 20)))
    app.click_row("Name")
    assert added(app) == []
    app.click("Add")
    assert added(app) == [("Ada", "2b"), ("Cy", "2b")]


def test_columns_and_rows_are_chosen_by_keyboard(app, tmp_path):
    open_list(app, tmp_path, LIST)
    app.type(" ↓↓ →→→→\n")
    app.tab_to(app.find("Not used"))
    app.type("\n\t\n")
    assert added(app) == [("Benedict Okafor", ""), ("Mr Cy Oak", "")]


def test_a_pupil_taken_for_a_heading_can_be_ticked(app, tmp_path):
    open_list(app, tmp_path, "Nom Sok\nKai Roy\n")
    app.click_row("Nom Sok")
    app.click("Add")
    assert added(app) == [("Kai Roy", ""), ("Nom Sok", "")]


@pytest.mark.parametrize(("choice", "tries"), [("Bring back", 4), ("Add as new", 0)])
def test_archived_pupils_are_offered_back(app, tmp_path, choice, tries):
    answer(sit(app.store, "Fox"))
    children.change(app.store, children.active(app.store), archived=True, group="1A")
    open_list(app, tmp_path, "Name,Class\nFox,2A\n")
    assert app.cells()[0][1] == "archived"
    for button in ("Add", "Cancel", "Add", choice):
        app.click(button)
    assert added(app) == [("Fox", "2A")]
    assert len(tries_of(app.store, "Fox")) == tries


def test_namesakes_are_told_apart_at_home_and_a_third_cannot_sign_up(app):
    children.add_all(app.store, [{"name": "Emma", "group": g} for g in ("1A", "2B", "2B")])
    app.router.home()
    assert {tile.tag for tile in app.screen.players.tiles[:3]} == {"1A", "Frog", "Bear"}
    app.click("New player")
    app.type("emma\n")
    assert "already a player" in app.words()
