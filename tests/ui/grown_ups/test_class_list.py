import pytest
from PySide6.QtCore import QPoint

from mathdice.progress import children, set_work
from mathdice.ui.widgets import Tab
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


def paste(app, *rows):
    app.router.tab(Tab.CHILDREN)
    app.click("Add names")
    app.screen.pasted.setPlainText("\n".join(rows))
    app.wait_until(app.screen.done.isEnabled)
    app.click("Add")


def groups(store):
    return sorted((child.name, child.group) for child in children.active(store))


def test_a_list_with_new_groups_moves_children_and_asks_of_a_namesake(app):
    paste(app, "Name;Class", "Ada King;1A", "Ben Roy;1A", "Cy Low;1A", "Sam Lee;1B")
    before = children.active(app.store)
    paste(app, "Name;Class", "Ada King;2A", "Ben Roy;2A", "Cy Low;2A", "Sam Lee;2A")
    assert [tile.line for tile in app.screen.listed.tiles] == [
        "Another child, new in 2A",
        *["Moves from 1A to 2A"] * 3,
    ]
    for name in ("Sam Lee", "Moves from 1B", "Cy Low", "Stays in 1A"):
        app.click(name)
    assert children.active(app.store) == before
    app.click("Move 3 children")
    assert app.at("Pupils") and [c.id for c in children.active(app.store)] == [c.id for c in before]
    assert [group for _name, group in groups(app.store)] == ["2A", "2A", "1A", "2A"]


def test_children_added_later_are_asked_their_group_and_age_and_get_its_work(app):
    paste(app, "Name;Class", "Ada King;Red", "Ben Roy;Blue")
    assert app.at("Pupils")
    set_work.give(app.store, set_work.Who("Red"), set_work.Task("doubles"))
    paste(app, "Cy Low", "Dev Rao")
    assert "Cy, No group · No age yet · No work" in app.words()
    for name in ("Red", "7", "Dev", "Blue", "5 or under"):
        app.click(name)
    assert "Cy, Red · Age: 7 · Work: Doubles and halves" in app.words()
    app.click("Done")
    cy, dev = children.active(app.store)[2:]
    assert (cy.first_island, dev.first_island, dev.group) == ("ten-and", "within-5", "Blue")
    assert len(set_work.work_of(app.store, cy)) == 1 and app.at("Pupils")


def test_other_spellings_are_offered_as_the_same_children(app):
    paste(app, "Zoe", "Emma")
    paste(app, "Zoé", "Emma.")
    lines = [tile.line for tile in app.screen.listed.tiles]
    assert lines == ["Same child as Zoe", "Same child as Emma"]
    for name in ("Zoé", "Another child", "OK"):
        app.click(name)
    assert groups(app.store) == [("Emma", ""), ("Zoe", ""), ("Zoé", "")]


def test_a_name_and_a_group_can_each_be_split_over_columns(app, tmp_path):
    open_list(app, tmp_path, "Q1;First name;Q2;Surname;Q3;Class\nB;Ana;Luz;Ruiz;Gil;2\n")
    for keys, role in (("→→", "Rest of group"), ("→→", "Middle name"), ("→→", "Rest of last name")):
        app.tab_to(app.screen.preview)
        app.type(keys + "\n")
        app.click(role)
    app.click("Add")
    assert added(app) == [("Ana Luz Ruiz Gil", "2B")]
