"""The number line on the water: a rope of buoys, which stands upright in the deep."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPolygonF

from mathdice.i18n import number
from mathdice.learning.skills import Level
from mathdice.ui.painting import Box, around, fill, look, ring, stroke, width_of, write
from mathdice.ui.painting.shapes import pen

WHITE, BUOY = "#FFFFFF", "#EE4B4B"
_ROUND = (1, 5, 10, 50, 100, 500)


class Line(NamedTuple):
    """`low` and `high` have fractions while it glides. `ends` are their places, as x, y, x, y."""

    low: float
    high: float
    ends: tuple[float, float, float, float]

    @property
    def upright(self) -> bool:
        return self.ends[0] == self.ends[2]

    @property
    def step(self) -> float:
        """From one number to the next."""
        left, top, right, bottom = self.ends
        return (abs(right - left) + abs(bottom - top)) / (self.high - self.low)

    def at(self, value: float) -> QPointF:
        left, top, right, bottom = self.ends
        part = (value - self.low) / (self.high - self.low)
        return QPointF(left + (right - left) * part, top + (bottom - top) * part)

    @property
    def box(self) -> Box:
        """With its labels."""
        left, top, right, bottom = self.ends
        if self.upright:
            return Box(left - 64, bottom - 14, 78, top - bottom + 28)
        return Box(left - 40, top - 12, right - left + 80, 64)

    def label_cell(self, value: float) -> Box:
        spot = self.at(value)
        if self.upright:
            return around(spot.x() - 32, spot.y(), 42, min(self.step + 1, 26))
        return around(spot.x(), spot.y() + 28, 56, 32)

    def every(self, room: float) -> int:
        """The smallest round number of steps that takes up this much room."""
        return next((size for size in _ROUND if size * self.step >= room), 1000)


def rope(painter: QPainter, line: Line, level: Level, tagged: Iterable[int]) -> None:
    """With less help it has fewer labels: first only the red buoys', and then only the ends'."""
    stroke(painter, line.ends, WHITE, 3)
    if line.upright:  # white would be lost against the sky
        stroke(painter, (line.ends[0], line.at(0).y(), *line.ends[2:]), look.colours.soft, 3)
    tags = [tag_box(line, value) for value in tagged]
    digits = max(len(str(round(end))) for end in (line.low, line.high))
    dots, labels = line.every(7), line.every(15 if line.upright else 10 + 9 * digits)
    buoys = max(labels, 5)
    if level != Level.PAPER:
        labels = buoys if level == Level.SUM else max(buoys, 10)
    values = range(-int(-line.low // dots) * dots, int(line.high // 1) + 1, dots)
    reds, small = [each for each in values if each % buoys == 0], min(line.step * dots * 0.5, 11)
    for which, colour, size in (
        ([each for each in values if line.upright and each > 0], look.colours.soft, 11),
        (values, WHITE, max(small, 5)),
        (reds, WHITE, 16),
        (reds, BUOY, 11),
    ):
        painter.setPen(pen(colour, size))
        painter.drawPoints(QPolygonF([*map(line.at, which)]))
    tall = 15 if line.upright else 25 if line.step > 70 else 19 if line.step > 34 else 16
    for value in values:
        if value % labels == 0 or value in (line.low, line.high):
            cell, text, red = line.label_cell(value), number(value), value % buoys == 0
            ink = look.colours.ink if line.upright and value >= 0 else WHITE
            if not any(each.intersects(cell.middle(len(text) * tall * 0.6, 1)) for each in tags):
                write(painter, cell, text, tall, ink, bold=red)


def _tag_size(line: Line) -> float:
    return 18 if line.upright else 24 if line.step > 34 else 20


def tag_box(line: Line, value: int) -> Box:
    size = _tag_size(line)
    wide = max(width_of(number(value), size, bold=True) + size / 2.4, size * 1.6)
    return line.label_cell(value).middle(wide, 22 if line.upright else size * 1.4)


def tag(painter: QPainter, line: Line, value: int, colour: str) -> None:
    """A number picked out, over its label."""
    box = tag_box(line, value)
    fill(painter, box, colour, 10)
    if look.colours.outline:
        ring(painter, box, look.colours.outline, 1.5, 10)
    write(painter, box, number(value), _tag_size(line), bold=True)
