"""A lift goes underground, to show what a minus sign means and where its key is.

It passes every floor and comes back to the ground, so it points at no sum's answer.
"""

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, number
from mathdice.ui.kit import Label, Motion
from mathdice.ui.painting import Box, around, card, fill, icon, look, picture, ring, stroke
from mathdice.ui.painting.text import LEFT, WRAP, write

FLOORS = (2, 1, 0, -1, -2, -3)
_JOURNEY = (2, 2, 1, 0, 0, 0, -1, -2, -3, -3, -3, -1.5, 0)  # the floor at even steps of time
_EARTH, _GRASS = "#E3C9A5", "#5DB348"


class Story(Label):
    def __init__(self, parent: QWidget) -> None:
        self.lines = (
            _("The lift goes down to the ground. That is zero."),
            _("It keeps going! Floors below zero have a minus sign."),
            _("For a number below zero, press the minus key first."),
        )
        super().__init__(parent, " ".join(self.lines))
        self.rider = "pictures/guest"
        self.motion = Motion(self)
        self.hide()

    def begin(self, rider: str) -> None:
        self.rider = rider
        self.motion.play(9)

    def draw(self, painter: QPainter, box: Box) -> None:
        colours, time = look.colours, self.motion.time
        inside = card(painter, box, colours.card, 22).inset(16, 16)
        self._building(painter, inside.cut_left(min(inside.height() * 1.05, 410), 14), time)
        for at, row in enumerate(inside.grid(1, 3, 4)):
            if at == min(int(time * 2.7), 2):
                fill(painter, row, colours.note, 12)
            row = row.inset(12, 2)
            if at == 2:
                key = card(painter, row.cut_right(64, 8).middle(64, 46), colours.warm, 12)
                icon(painter, key.middle(28), "minus", colours.minus, 1.3)
            write(painter, row, self.lines[at], min(row.height() / 3, 24), flags=LEFT | WRAP)

    def _building(self, painter: QPainter, box: Box, time: float) -> None:
        colours, floors = look.colours, box.grid(1, len(FLOORS))
        ground, tall = floors[2].bottom(), floors[0].height()
        fill(painter, box, colours.cold, 12)
        fill(painter, Box(box.x(), ground, box.width(), box.bottom() - ground), _EARTH, 6)
        stroke(painter, (box.left() + 2, ground, box.right() - 2, ground), _GRASS, 5)
        picture(
            painter, around(box.right() - tall, ground - tall * 0.9, tall * 1.9), "stickers/tree"
        )
        picture(
            painter, around(box.right() - tall, ground + tall * 2.1, tall * 1.3), "stickers/snail"
        )
        shaft = around(
            box.center().x() - tall * 0.2, box.center().y(), tall * 1.3, box.height() - 2
        )
        fill(painter, shaft, colours.card, 6)
        ring(painter, shaft, colours.soft, 1.5, 6)
        for floor, row in zip(FLOORS, floors, strict=True):
            label = around(shaft.left() - tall * 0.9, row.center().y(), tall * 1.6, tall)
            write(painter, label, number(floor), tall * 0.62, bold=floor == 0)
        step, part = divmod(min(time, 0.9999) * (len(_JOURNEY) - 1), 1)
        before, after = _JOURNEY[int(step)], _JOURNEY[int(step) + 1]
        height = before + (after - before) * part
        cabin = around(shaft.center().x(), ground - (height + 0.5) * tall, tall * 1.16, tall - 1)
        fill(painter, cabin, colours.bright, 5)
        picture(painter, cabin.inset(1.5), self.rider)
