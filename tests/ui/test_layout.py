"""Every screen, in every language, on the smallest screen."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtGui import QFontMetricsF
from PySide6.QtWidgets import QAbstractScrollArea, QLineEdit, QWidget

from mathdice.i18n import LANGUAGES, language
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import TARGET
from mathdice.ui.painting import text
from tests.tour import tour


@pytest.fixture
def written(monkeypatch):
    """Each text that is painted, with the pixels that its letters take."""
    texts, draw = [], text.draw_fitted

    def spy(painter, box, flags, fitted):
        needed = QFontMetricsF(fitted.font).boundingRect(QRectF(box), flags, fitted.text)
        spacing = fitted.font.pixelSize() * 0.22  # above the capitals and below the tails
        ink = painter.transform().mapRect(needed.adjusted(1, spacing, -1, -spacing))
        texts.append((painter.device(), fitted, ink))
        draw(painter, box, flags, fitted)

    monkeypatch.setattr(text, "draw_fitted", spy)
    return texts


def faults_of(app, written):
    window, inks = app.window, []
    app.settle()
    written.clear()
    window.grab()
    for widget, fitted, ink in written:
        if not fitted.whole:
            yield f"cut short: {fitted.text}"
        if language() == "fr" and re.search(r"[^\s!?][:;!?](\s|$)", fitted.text):
            yield f"no French space: {fitted.text}"
        if isinstance(widget, QWidget):
            if not QRectF(widget.rect()).adjusted(-1, -1, 1, 1).contains(ink):
                yield f"clipped: {fitted.text}"
            inks.append((fitted.text, ink.translated(widget.mapTo(window, QPoint()))))
    assert inks
    for (one, a), (other, b) in combinations(inks, 2):
        if a.intersects(b):
            yield f"overlap: {one} / {other}"
    for control in app.shown(Button) + app.shown(QLineEdit) + app.shown(QAbstractScrollArea):
        name = control.accessibleName()
        if not isinstance(control.parent(), QAbstractScrollArea):
            if not name:
                yield f"no accessible name: {control}"
            if not window.rect().contains(QRect(control.mapTo(window, QPoint()), control.size())):
                yield f"off the screen: {name}"
        if (
            isinstance(control, Button)
            and control.isEnabled()
            and min(control.size().toTuple()) < TARGET
        ):
            yield f"too small to press: {name}"


@pytest.mark.parametrize("large", [False, True], ids=["usual", "large"])
@pytest.mark.parametrize("code", LANGUAGES)
def test_no_text_is_cut_or_overlaps_and_every_control_is_named(
    store, open_window, written, code, large
):
    store.set("large_text", large)
    store.set("numerals", large)
    app = open_window(language=code)
    faults = [f"{screen}: {fault}" for screen in tour(app) for fault in faults_of(app, written)]
    assert not faults, "\n".join(faults)
