"""Every screen, in every language, on the smallest screen."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QCheckBox,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSpinBox,
    QTabBar,
    QToolButton,
    QWidget,
)

from mathdice.i18n import LANGUAGES, language
from mathdice.ui.kit.canvas import TARGET, Label
from mathdice.ui.kit.controls import CheckBox, Option, PushButton, Text
from mathdice.ui.kit.speech import Voice
from mathdice.ui.painting import look
from tests.tour import tour


def faults_of(app, written):
    window, inks = app.window, []
    for _depth in range(8):  # each turn of the event loop lays out one more enclosing widget
        app.settle()
    written.clear()
    app.picture()
    for widget, fitted, ink in written:
        if not fitted.whole:
            yield f"cut short: {fitted.text}"
        if language() == "fr" and re.search(r"[^\s!?][:;!?](\s|$)", fitted.text):
            yield f"no French space: {fitted.text}"
        if isinstance(widget, QWidget):
            room = QRectF(widget.rect()).adjusted(-1, -1, 1, 1)
            if isinstance(widget.parent(), QAbstractScrollArea):  # the rest can be scrolled to
                room.adjust(0, -(10**4), 0, 10**4)
            if not room.contains(ink):
                yield f"clipped: {fitted.text}"
            seen = ink.intersected(QRectF(widget.visibleRegion().boundingRect()))
            inks.append((fitted.text, seen.translated(widget.mapTo(window, QPoint()))))
    assert inks or app.shown(Text)
    yield from _faults_of_qts_controls(app)
    for (one, a), (other, b) in combinations(inks, 2):
        if a.intersects(b):
            yield f"overlap: {one} / {other}"
    scrolled = [area.widget() for area in app.shown(QScrollArea)]
    for control in (
        app.shown(QAbstractButton) + app.shown(QLineEdit) + app.shown(QAbstractScrollArea)
    ):
        name, place = (
            control.accessibleName(),
            QRect(control.mapTo(window, QPoint()), control.size()),
        )
        if not isinstance(control.parent(), QAbstractScrollArea | QSpinBox):
            if not (name or isinstance(control, QToolButton)):
                yield f"no accessible name: {control}"
            if any(body.isAncestorOf(control) for body in scrolled):
                place.moveTop(0)  # it can be scrolled to
            if not window.rect().contains(place):
                yield f"off the screen: {name}"
        pressable = isinstance(control, QAbstractButton) and control.isEnabled()
        if pressable and min(control.size().toTuple()) < TARGET:
            yield f"too small to press: {name}"


def _faults_of_qts_controls(app):
    for label in app.shown(Text):
        words, metrics = label.text(), label.fontMetrics()
        pieces = re.split(r"[ \n/-]", words) if label.wordWrap() else [words]
        too_wide = max(map(metrics.horizontalAdvance, pieces)) > label.width() + 1
        if too_wide or label.heightForWidth(label.width()) > label.height() + 1:
            yield f"clipped: {words}"
        if language() == "fr" and re.search(r"[^\s!?][:;!?](\s|$)", words):
            yield f"no French space: {words}"
    for button in app.shown(PushButton) + app.shown(CheckBox):
        plain = QPushButton if isinstance(button, PushButton) else QCheckBox
        needed = plain.sizeHint(button)
        if needed.width() > button.width() + 1 or needed.height() > button.height() + 1:
            yield f"clipped: {button.text()}"
    for label in app.shown(Label):
        if label is getattr(app.screen, "heading", None) and label.text() and label.width() < 40:
            yield f"no room: {label.text()}"
    for option in app.shown(Option):
        if option.parts.geometry() != option.rect():
            yield f"off centre: {option.words}"
    for tabs in app.shown(QTabBar):
        if tabs.sizeHint().width() > tabs.width() or not tabs.parent().rect().contains(
            tabs.geometry()
        ):
            yield "clipped: the tabs"
    for area in app.shown(QScrollArea):
        if area.horizontalScrollBar().maximum():
            yield f"too wide: {area.accessibleName()}"
        if area is app.screen.body and look.text_scale == 1 and area.verticalScrollBar().maximum():
            yield f"too tall: {area.accessibleName()}"


@pytest.mark.parametrize(
    ("code", "large"),
    [pytest.param(code, True, id=f"{code}-large") for code in LANGUAGES]
    + [pytest.param("en", False, id="en-usual")],
)
def test_no_text_is_cut_or_overlaps_and_every_control_is_named(
    store, open_window, written, monkeypatch, code, large
):
    monkeypatch.setattr(Voice, "available", True)  # for one more button
    store.set("large_text", large)
    store.set("numerals", large)
    app = open_window(language=code)
    app.window.setUpdatesEnabled(False)  # only the screens that are checked are painted
    faults = [f"{screen}: {fault}" for screen in tour(app) for fault in faults_of(app, written)]
    assert not faults, "\n".join(faults)
