"""What is on a die's side: pips or a numeral, in a colour that can be read on the body."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from mathdice.ui.painting.memory import picture_cache
from mathdice.ui.painting.shapes import mixed
from mathdice.ui.painting.text import font

_SPOTS = ("", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678")
PIPS = [  # on a 3 by 3 grid
    [QPointF((int(spot) % 3 - 1) * 26, (int(spot) // 3 - 1) * 26) for spot in spots]
    for spots in _SPOTS
]
PIPS.append(  # ten is rows of three, four and three
    [QPointF(x, y) for y in (-26, 26) for x in (-22, 0, 22)]
    + [QPointF(x, 0) for x in (-33, -11, 11, 33)]
)
_READABLE = 4.5  # WCAG AA
_DEEPEST = 0.5  # of the way to black or white, for a side that is turned right away


class Paint(NamedTuple):
    ink: QColor
    shades: list[QColor]  # the body's own colour first
    edge: QColor

    def shade(self, depth: float) -> QColor:
        return self.shades[round(min(max(depth, 0), 1) * (len(self.shades) - 1))]


def _luminance(colour: QColor) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (colour.redF(), colour.greenF(), colour.blueF())
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: QColor, other: QColor) -> float:
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


@lru_cache(maxsize=64)
def paint(colour: str, wanted_ink: str) -> Paint:
    """The wanted ink if it can be read on this colour, and only shades on which it still can."""
    body, white, black = map(QColor, (colour, "white", "black"))
    inks = (QColor(wanted_ink), white, black)  # white or black is always readable
    ink = next(ink for ink in inks if contrast(ink, body) >= _READABLE)
    shades = [mixed(body, black, _DEEPEST * step / 31) for step in range(32)]
    shades = [shade for shade in shades if contrast(ink, shade) >= _READABLE]
    if len(shades) < 12:  # too little room to darken
        shades = [mixed(body, white, _DEEPEST * step / 31) for step in range(32)]
    light = contrast(body, white) < 1.5
    return Paint(ink, shades, mixed(body, black, 0.35) if light else mixed(body, white, 0.42))


@picture_cache(96)
def numeral(digits: str, height: float, widest: float, marked: bool) -> QPainterPath:
    """An outline round the origin, as text cannot be turned quickly. A bar tells 6 from 9."""
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.WindingFill)  # the strokes of a digit overlap in this font
    path.addText(0, 0, font(100, True, not digits.isascii()), digits)
    bounds = path.boundingRect()
    if marked and digits in ("6", "9"):
        path.addRoundedRect(bounds.left(), bounds.bottom() + 7, bounds.width(), 10, 4, 4)
        bounds, height = path.boundingRect(), height * 1.12
    path.translate(-bounds.center())
    scale = min(height / bounds.height(), widest / bounds.width())
    return QTransform.fromScale(scale, scale).map(path)


def draw_pips(painter: QPainter, count: int) -> None:
    radius = 8.5 if count == 10 else 9.5
    for pip in PIPS[count]:
        painter.drawEllipse(pip, radius, radius)
