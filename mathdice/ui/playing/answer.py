"""The large sum, and the field that its answer is typed in."""

import os
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QInputMethodEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from mathdice.engine.sums import Asked, Sum
from mathdice.i18n import number
from mathdice.ui.kit import Label
from mathdice.ui.kit.canvas import Painted
from mathdice.ui.painting import Box, fill, look, ring, stroke, width_of, write
from mathdice.ui.widgets.painters.signs import colour_of

SIZE = 62
GAP = "?"


class SumLabel(Label):
    """The sum, with a gap where the field lies over it."""

    parts: tuple[tuple[str, str], ...] = ((GAP, ""),)
    figures, gap_width, centred = SIZE, 166, False

    def set(self, fact: Sum, step_only: bool) -> None:
        colour, equals = colour_of(fact.operation), ("=", look.colours.soft)
        start, sign = (number(fact.left), ""), (fact.sign, colour)
        if fact.asked == Asked.RIGHT:
            self.parts = (start, sign, (GAP, ""), equals, (number(fact.answer), ""))
            self.say(str(fact))
        else:
            parts = (start, sign, (str(fact.right), colour), equals)[1 if step_only else 0 :]
            self.parts = (*parts, (GAP, ""))
            self.say(" ".join(text for text, _colour in parts))

    def width_of_part(self, text: str) -> float:
        return width_of(text, self.figures, bold=True) + self.figures / 2.8

    def _cells(self, box: Box) -> tuple[list[Box], float]:
        """Each part's place, and how much the writing is squeezed to fit."""
        texts = [text for text, _colour in self.parts]
        room = box.width() - self.gap_width * (GAP in texts)
        written = sum(self.width_of_part(text) for text in texts if text != GAP)
        squeeze = min(max(room, 1) / max(written, 1), 1)
        widths = [self.gap_width if t == GAP else self.width_of_part(t) * squeeze for t in texts]
        wide = sum(widths)
        row = box.middle(wide, box.height()) if self.centred else box.copy().cut_right(wide)
        return [row.cut_left(width) for width in widths], squeeze

    def gap_in(self, box: Box) -> Box:
        return self._cells(box)[0][self.parts.index((GAP, ""))].inset(8, 0)

    def draw_part(
        self, painter: QPainter, cell: Box, text: str, colour: str, squeeze: float
    ) -> None:
        write(painter, cell, text, self.figures * squeeze, colour, bold=True)

    def draw(self, painter: QPainter, box: Box) -> None:
        cells, squeeze = self._cells(box)
        for (text, colour), cell in zip(self.parts, cells, strict=True):
            if text != GAP:
                self.draw_part(painter, cell, text, colour, squeeze)


class AnswerField(Painted, QLineEdit):
    """A line edit to screen readers and input methods. The table decides what goes into it."""

    def __init__(self, parent: QWidget, typed: Callable[[str, bool], None]) -> None:
        """`typed` is given the text, and whether it replaces what was in the field."""
        super().__init__(parent)
        self._typed = typed
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(False)
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        # Assistive tools put text in directly.
        self.textEdited.connect(self._retype)

    def _retype(self, text: str) -> None:
        self.clear()
        self._typed(text, True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Qt's own asks for the system's keyboard, which would cover the sum."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The same. After a middle click it would also paste."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *more: Any) -> Any:
        """Wayland raises its keyboard over the sum for any field that takes an input method."""
        wayland = "WAYLAND_DISPLAY" in os.environ or "wayland" in QGuiApplication.platformName()
        if wayland and query == Qt.InputMethodQuery.ImEnabled:
            return False
        return super().inputMethodQuery(query, *more)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self._typed(event.commitString(), False)

    def draw(self, painter: QPainter, box: Box) -> None:
        colours, done = look.colours, self.isReadOnly()
        fill(painter, box, colours.fresh if done else colours.die, 16)
        edge = colours.good if done else colours.plus if self.hasFocus() else colours.soft
        ring(painter, box, edge, 3.2, 16)
        room = box.inset(14 if box.width() > 130 else 5, 4)
        if self.placeholderText() and not self.text():
            return write(painter, room, self.placeholderText(), SIZE * 0.9, colours.soft, bold=True)
        write(painter, room, self.text(), SIZE * 0.9, colours.good if done else "", bold=True)
        if self.hasFocus() and not done:
            half = min(width_of(self.text(), SIZE * 0.9, bold=True), room.width()) / 2
            x, y = box.center().x() + half + (4 if half else 0), box.center().y()
            stroke(painter, (x, y - 22, x, y + 22), colours.plus, 2.4)
