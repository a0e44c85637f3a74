"""The youngest answer with one press, on a row of numbers with dots to count."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.ui.kit import Button, Canvas, box_of, place_all
from mathdice.ui.painting import Box, fill, look, write


class NumberKey(Button):
    radius = 16

    def draw_face(self, painter: QPainter, face: Box) -> None:
        count, size = int(self.words), min(face.width() / 6.6, 14)
        dots = face.inset(0, 7).cut_bottom(size * (2 if face.width() < 100 else 1))
        face.setBottom(dots.top())
        write(painter, face, self.words, 44, bold=True)
        cells = dots.middle(size * min(count, 5), dots.height())
        for cell in cells.grid(min(count, 5), round(dots.height() / size))[:count]:
            fill(painter, cell.middle(size * 0.76), look.colours.soft, size)


class NumberRow(Canvas):
    def __init__(self, parent: QWidget, answer: Callable[[int], None]) -> None:
        super().__init__(parent)
        self.setAccessibleName(_("Keypad"))
        self.keys = [NumberKey(self, str(each), partial(answer, each)) for each in range(11)]
        self.numbers = range(11)

    def offer(self, numbers: range, tried: Collection[int], lit: Collection[int]) -> None:
        """The numbers that were `tried` are greyed out."""
        self.numbers = numbers
        for value, key in enumerate(self.keys):
            key.setVisible(value in numbers)
            key.setEnabled(value not in tried)
            key.light(value in lit)
            key.colour = look.colours.bright if value in lit else ""
        self.arrange()

    def arrange(self) -> None:
        count = len(self.numbers)
        place_all(self.keys[:count], box_of(self).row(count, 126, 12 if count < 7 else 6))
