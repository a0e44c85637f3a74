"""Tiles with a picture and two lines, in a grid that scrolls."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from mathdice.ui.kit import Button, place, place_all, style
from mathdice.ui.painting import LEFT, Box, look, write


class Tile(Button):
    radius = 14

    def __init__(
        self,
        parent: QWidget,
        title: str,
        line: str,
        mark: Callable[[QPainter, Box], None],
        action: Callable[[], object],
        alarming: bool = False,
    ) -> None:
        colour = look.colours.warm if alarming else look.colours.page
        super().__init__(parent, title, action, colour=colour, name=f"{title}, {line}")
        self.line, self.mark = line, mark

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(8, 7)
        self.mark(painter, inside.cut_left(48, 6))
        write(painter, inside.cut_top(inside.height() * 0.55), self.words, 17, flags=LEFT)
        write(painter, inside, self.line, 14, look.colours.soft, LEFT)


class Tiles(QScrollArea):
    def __init__(
        self, parent: QWidget, name: str, columns: int, makers: Sequence[Callable[[QWidget], Tile]]
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.columns, self.sheet = columns, QWidget()
        self.setWidget(self.sheet)
        self.tiles = [make(self.sheet) for make in makers]
        for part in (self.viewport(), self.sheet):
            part.setStyleSheet(f"background: {look.colours.card}")

    def place(self, box: Box) -> None:
        style(self)
        place(self, box)
        rows = max(-(-len(self.tiles) // self.columns), 1)
        whole = Box(0, 0, box.width() - (20 if 74 * rows > box.height() else 2), 74 * rows - 8)
        place(self.sheet, whole)
        place_all(self.tiles, whole.grid(self.columns, rows, 8)[: len(self.tiles)])
