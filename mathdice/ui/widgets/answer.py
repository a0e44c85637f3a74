"""The large sum, and the field that its answer is typed in."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from mathdice.engine.sums import Sum
from mathdice.i18n import number
from mathdice.ui.box import Box
from mathdice.ui.painting.shapes import fill, ring, stroke
from mathdice.ui.painting.text import width_of, write
from mathdice.ui.theme import colour_of, look
from mathdice.ui.widgets.canvas import Label, box_of, painting

SIZE = 62


class SumLabel(Label):
    parts: tuple[tuple[str, str], ...] = ()

    def set(self, sum: Sum, step_only: bool) -> None:
        colour = colour_of(sum.operation)
        parts = ((number(sum.left), ""), (sum.sign, colour), (str(sum.right), colour))
        self.parts = (*parts[step_only:], ("=", look.colours.soft))
        self.say(" ".join(text for text, _colour in self.parts))

    def draw(self, painter: QPainter, box: Box) -> None:
        widths = [width_of(text, SIZE, bold=True) + 22 for text, _colour in self.parts]
        squeeze = min(box.width() / max(sum(widths), 1), 1)
        for (text, colour), width in zip(reversed(self.parts), reversed(widths), strict=True):
            write(painter, box.cut_right(width * squeeze), text, SIZE * squeeze, colour, bold=True)


class AnswerField(QLineEdit):
    """A line edit to screen readers and input methods. The table decides what goes into it."""

    def __init__(self, parent: QWidget, typed: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._typed = typed
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(False)
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers)
        # Assistive tools, and a middle click on X11, put text in directly.
        self.textEdited.connect(self._retype)

    def _retype(self, text: str) -> None:
        self.clear()
        self._typed(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self._typed(event.commitString())

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, box, done = look.colours, box_of(self), self.isReadOnly()
        with painting(self) as painter:
            fill(painter, box, colours.fresh if done else colours.die, 16)
            edge = colours.good if done else colours.plus if self.hasFocus() else colours.soft
            ring(painter, box, edge, 3.2, 16)
            room = box.inset(14, 4)
            write(painter, room, self.text(), SIZE * 0.9, colours.good if done else "", bold=True)
            if self.hasFocus() and not done:
                half = min(width_of(self.text(), SIZE * 0.9, bold=True), room.width()) / 2
                x, y = box.center().x() + half + 4 * bool(half), box.center().y()
                stroke(painter, (x, y - 22, x, y + 22), colours.plus, 2.4)
