"""What Qt's own controls and layouts are there to give."""

from datetime import date

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QLabel, QTabBar

from mathdice.play import demo
from mathdice.progress import children, set_work
from mathdice.storage import settings
from mathdice.ui.grown_ups.settings import Settings
from mathdice.ui.kit import Label
from mathdice.ui.kit.data_table import DataTable
from tests.playing import record
from tests.ui.grown_ups.test_grown_ups import clicks
from tests.ui.test_layout import faults_of


def text_sizes(app, written):
    app.to_grown_ups()
    written.clear()
    app.window.grab()
    sizes = {fitted.text: fitted.font.pixelSize() for _widget, fitted, _ink in written}
    for each in (*app.shown(QLabel), *app.shown(QAbstractButton), *app.shown(QTabBar)):
        if not isinstance(each, Label):
            sizes[each.accessibleName()] = each.font().pixelSize()
    return sizes


def test_larger_text_reaches_every_text_on_this_week(store, open_window, written):
    demo.fill(store, 28, 3, date.today())
    usual = text_sizes(open_window(), written)
    store.set("large_text", True)
    large = text_sizes(open_window(), written)
    both = usual.keys() & large.keys()
    assert len(both) > 40 and [text for text in both if large[text] <= usual[text]] == []


@pytest.mark.parametrize("way", [("This week",), ("Growth",), ("Children",)], ids=str)
def test_a_finger_scrolls_a_list_or_a_table_and_opens_nothing(app, way):
    children.add_all(app.store, [{"name": f"Child {at}"} for at in range(60)])
    app.to_grown_ups()
    clicks(app, *way)
    page, (view, *_heads) = app.screen, app.shown(QAbstractItemView)
    finger, window = QTest.createTouchDevice(), app.window.windowHandle()
    at = view.viewport().mapTo(app.window, view.viewport().rect().center()) + QPoint(40, 100)
    QTest.touchEvent(window, finger).press(0, at).commit()
    for step in range(1, 9):
        QTest.qWait(15)
        QTest.touchEvent(window, finger).move(0, at - QPoint(0, 20 * step)).commit()
    QTest.touchEvent(window, finger).release(0, at - QPoint(0, 160)).commit()
    app.wait_for_work()
    assert view.verticalScrollBar().value() > 50
    assert app.screen is page and not getattr(page, "chosen", [])


def test_any_number_of_settings_can_be_reached(app, written, monkeypatch):
    class WithMore(Settings):
        def lay_out(self, *parts):
            more = [self._switch(f"Setting {at}", settings.NUMERALS) for at in range(12)]
            super().lay_out(*parts, *more)

    monkeypatch.setattr("mathdice.ui.grown_ups.settings.Settings", WithMore)
    app.to_grown_ups()
    app.click("Settings")
    assert list(faults_of(app, written)) == ["too tall: Settings"]
    app.click("Setting 11")
    assert settings.NUMERALS.read(app.store)


def test_the_skills_table_is_read_cell_by_cell(app):
    demo.fill(app.store, 1, 3, date.today())
    record(app.store, *children.active(app.store), str(date.today()), "3 - 5: -2")
    app.to_grown_ups()
    clicks(app, "Amelia", "Skills and mistakes")
    table = QAccessible.queryAccessibleInterface(app.find("Skills", DataTable))
    cells = [table.child(at) for at in range(table.childCount())]
    named = [c.text(QAccessible.Text.Name) for c in cells if c.role() == QAccessible.Role.Cell]
    assert table.role() == QAccessible.Role.Table and len(named) == 50
    assert named[0] == "Adding to 10" and "Common Core 1.OA.C.6" in named[4]


def test_arrow_keys_go_from_tab_to_tab(app):
    children.add(app.store, "Fox")
    app.to_grown_ups()
    app.tab_to(app.screen.tabs)
    app.type("→→→")
    assert app.at("Pupils") and app.screen.tabs.hasFocus()


def test_work_takes_a_typed_number_and_a_day_from_the_calendar(app):
    children.add(app.store, "Fox")
    app.to_grown_ups()
    clicks(app, "Set work", "Another day…")
    first = app.screen.calendar.day
    app.type("↓\n")
    app.tab_to(app.screen.form.sums)
    app.type("35")
    app.click("More sums", double=True)
    app.type("\n")
    (plan,) = set_work.plans(app.store)
    assert (plan.sums, (plan.by - first).days) == (55, 7)


def test_names_are_never_read_as_markup_or_shortcuts(app):
    children.add_all(app.store, [{"name": "<b>Al</b>", "group": "R&D"}])
    app.to_grown_ups()
    labels = [each for each in app.shown(QLabel) if "<b>Al</b>" in each.text()]
    assert labels and {each.textFormat() for each in labels} == {Qt.TextFormat.PlainText}
    clicks(app, "Group", "R&D")
    assert app.find("Group").text() == "R&&D" and app.find("Group").shortcut().isEmpty()
