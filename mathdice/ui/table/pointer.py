"""A hand that shows a child who cannot read what to press next."""

from math import pi, sin

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.ui.kit import Label, Motion, place
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import Box, look, picture, ring

SIZE, BOB = 54, 10
_TIP = 0.42  # across the picture


def ring_round(painter: QPainter, box: Box) -> None:
    ring(painter, box, look.colours.bright, 4, 16)


class Pointer(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.target: QWidget | None = None
        self.motion = Motion(self)
        self.hide()

    def point_at(self, target: QWidget | None, across: float = 0.5, down: float = 0.6) -> None:
        self.setVisible(target is not None)
        if target and (parent := self.parentWidget()):
            corner, scale = target.mapTo(parent, target.rect().topLeft()), unit(self)
            x = (corner.x() + target.width() * across) / scale
            y = (corner.y() + target.height() * down) / scale
            place(self, Box(x - SIZE * _TIP, y, SIZE, SIZE + BOB))
            self.raise_()
            if target is not self.target:
                self.motion.play(2.4)
        self.target = target

    def draw(self, painter: QPainter, box: Box) -> None:
        box.cut_top(BOB * sin(self.motion.time * 4 * pi) ** 2)
        picture(painter, box.cut_top(SIZE), "pictures/hand")
