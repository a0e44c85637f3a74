"""The large sum, and the field that its answer is typed in."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from mathdice.engine.sums import Sum
from mathdice.i18n import number
from mathdice.ui.kit import Label
from mathdice.ui.kit.canvas import Painted
from mathdice.ui.painting import Box, colour_of, fill, look, ring, stroke, width_of, write

SIZE = 62


class SumLabel(Label):
    parts: tuple[tuple[str, str], ...] = ()

    def set(self, fact: Sum, step_only: bool) -> None:
        colour = colour_of(fact.operation)
        parts = ((number(fact.left), ""), (fact.sign, colour), (str(fact.right), colour))
        self.parts = (*parts[1 if step_only else 0 :], ("=", look.colours.soft))
        self.say(" ".join(text for text, _colour in self.parts))

    def draw(self, painter: QPainter, box: Box) -> None:
        widths = [width_of(text, SIZE, bold=True) + 22 for text, _colour in self.parts]
        squeeze = min(box.width() / max(sum(widths), 1), 1)
        for (text, colour), width in zip(reversed(self.parts), reversed(widths), strict=True):
            write(painter, box.cut_right(width * squeeze), text, SIZE * squeeze, colour, bold=True)


class AnswerField(Painted, QLineEdit):
    """A line edit to screen readers and input methods. The table decides what goes into it."""

    def __init__(self, parent: QWidget, typed: Callable[[str, bool], None]) -> None:
        """`typed` is also told whether the text comes instead of what was there."""
        super().__init__(parent)
        self._typed = typed
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(False)
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        # Assistive tools, and a middle click on X11, put text in directly.
        self.textEdited.connect(self._retype)

    def _retype(self, text: str) -> None:
        self.clear()
        self._typed(text, True)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self._typed(event.commitString(), False)

    def draw(self, painter: QPainter, box: Box) -> None:
        colours, done = look.colours, self.isReadOnly()
        fill(painter, box, colours.fresh if done else colours.die, 16)
        edge = colours.good if done else colours.plus if self.hasFocus() else colours.soft
        ring(painter, box, edge, 3.2, 16)
        room = box.inset(14, 4)
        write(painter, room, self.text(), SIZE * 0.9, colours.good if done else "", bold=True)
        if self.hasFocus() and not done:
            half = min(width_of(self.text(), SIZE * 0.9, bold=True), room.width()) / 2
            x, y = box.center().x() + half + (4 if half else 0), box.center().y()
            stroke(painter, (x, y - 22, x, y + 22), colours.plus, 2.4)
