"""A hand that shows a child who cannot read what to press next."""

from math import pi, sin

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.ui.kit import Label, Motion, place
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import Box, look, ring
from mathdice.ui.painting.images import pixels_across
from mathdice.ui.painting.shapes import rendered

SIZE, BOB = 54, 10
_TIP = 0.42  # across the picture


def ring_round(painter: QPainter, box: Box) -> None:
    ring(painter, box, look.colours.bright, 4, 16)


class Pointer(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.target: QWidget | None = None
        self.motion, self.from_above = Motion(self), False
        self.hide()

    def point_at(
        self,
        target: QWidget | None,
        across: float = 0.5,
        down: float = 0.6,
        from_above: bool = False,
    ) -> None:
        self.from_above = from_above
        self.setVisible(target is not None)
        if target and (parent := self.parentWidget()):
            corner, scale = target.mapTo(parent, target.rect().topLeft()), unit(self)
            x = corner.x() + target.width() * (1 - across if target.isRightToLeft() else across)
            x = (parent.width() - x if parent.isRightToLeft() else x) / scale
            y = (corner.y() + target.height() * down) / scale
            place(self, Box(x - SIZE * _TIP, y - from_above * (SIZE + BOB), SIZE, SIZE + BOB))
            self.raise_()
            if target is not self.target:
                self.motion.play(2.4)
        self.target = target

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.from_above:
            painter.translate(0, box.height())
            painter.scale(1, -1)
        box.cut_top(BOB * sin(self.motion.time * 4 * pi) ** 2)
        hand = box.cut_top(SIZE)
        painter.drawImage(hand, rendered("pictures/hand", pixels_across(painter, hand)))
