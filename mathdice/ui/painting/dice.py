"""A die at rest or tumbling, a tile, and rows of them as pictured examples."""

from collections.abc import Sequence
from itertools import product
from math import cos, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QTransform

from mathdice.engine.sums import ADD, MINUS, SUBTRACT
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import NO_PEN, fill, sign
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import look

Vector = tuple[float, float, float]

_SPOTS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # on a 3 by 3 grid
_PIPS = {
    face: [QPointF((int(spot) % 3 - 1) * 26, (int(spot) // 3 - 1) * 26) for spot in spots]
    for face, spots in _SPOTS.items()
}
_FACE = QRectF(-50, -50, 100, 100)


def _face(painter: QPainter, face: int | None, colour: QColor, pips: str = "") -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(colour)
    painter.drawRoundedRect(_FACE, 20, 20)
    painter.setBrush(QColor(pips or look.colours.ink))
    for pip in _PIPS[face] if face else ():
        painter.drawEllipse(pip, 9.5, 9.5)


def die(
    painter: QPainter, box: Box, face: int, tilt: float = 0, pips: str = "", zero: float = 0
) -> None:
    """A die lying flat. As `zero` goes to 1 it turns over to show a 0."""
    colours = look.colours
    painter.save()
    painter.translate(box.center())
    painter.rotate(tilt)
    size = box.square().width() / 100
    painter.scale(size * max(abs(1 - 2 * zero), 0.05), size)
    fill(painter, _FACE.translated(2, 11), QColor(0, 0, 0, 40), 22)
    fill(painter, _FACE.translated(0, 6), colours.die_edge, 20)
    turned = zero > 0.5
    numeral = "0" if turned else str(face) if look.numerals else ""
    _face(painter, None if numeral else face, QColor(colours.cold if turned else colours.die), pips)
    if turned:  # a ghost of what it was
        painter.setBrush(QColor(0, 0, 0, 28))
        for pip in _PIPS[face]:
            painter.drawEllipse(pip * 1.2, 8, 8)
    write(painter, _FACE, numeral, 70, pips)
    painter.restore()


def _turned(v: Vector, axis: Vector, angle: float) -> Vector:
    (x, y, z), (a, b, c), along, across = v, axis, cos(angle), sin(angle)
    shared = (a * x + b * y + c * z) * (1 - along)
    return (
        x * along + (b * z - c * y) * across + a * shared,
        y * along + (c * x - a * z) * across + b * shared,
        z * along + (a * y - b * x) * across + c * shared,
    )


def cube(painter: QPainter, box: Box, face: int, tilt: float, axis: Vector, angle: float) -> None:
    """A shaded cube that shows `face` when `angle` comes to 0. Opposite faces add up to 7."""
    x, y, z = (_turned(v, axis, angle) for v in ((1, 0, 0), (0, 1, 0), (0, 0, 1)))
    side, top = [other for other in (1, 2, 3) if other not in (face, 7 - face)]
    painter.save()
    painter.translate(box.center())
    painter.rotate(tilt)
    painter.scale(box.width() / 100, box.width() / 100)
    upright = painter.transform()
    seen = [
        (number if out[2] > 0 else 7 - number, out, u, v, 1 if out[2] > 0 else -1)
        for number, out, u, v in ((face, z, x, y), (side, x, y, z), (top, y, z, x))
    ]
    # A smaller, plain cube inside fills the gaps between the faces' round corners.
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(look.colours.die_edge))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for _number, out, u, v, way in seen:
        corners = [
            QPointF(*(45 * (way * out[i] + s * u[i] + s * t * v[i]) for i in (0, 1)))
            for s, t in product((1, -1), repeat=2)
        ]
        painter.drawConvexPolygon(QPolygonF([corners[i] for i in (0, 1, 2, 3)]))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for number, out, u, v, way in seen:
        if abs(out[2]) > 0.04:
            onto = QTransform(u[0], u[1], v[0], v[1], 50 * way * out[0], 50 * way * out[1])
            painter.setTransform(onto * upright)
            _face(painter, number, QColor(look.colours.die).darker(round(135 - 35 * abs(out[2]))))
    painter.restore()


def tile(painter: QPainter, box: Box, text: str, shut: float = 0) -> None:
    """A Shut the Box tile. It flips forward about its foot as `shut` goes to 1."""
    standing = box.copy()
    standing.setTop(box.bottom() - box.height() * max(1 - shut * 1.5, shut * 0.4 - 0.02, 0.12))
    wood = QColor(look.colours.wood)
    fill(painter, standing, wood.darker(135), box.width() / 7)
    face = standing.adjusted(0, 0, 0, -box.height() / 14)
    fill(painter, face, wood.darker(100 + round(18 * shut)), box.width() / 7)
    if shut < 0.3:
        write(painter, face, text, box.width() * 0.6, look.colours.card)


def example(
    painter: QPainter, box: Box, parts: Sequence[int | str], ink: str = "", left: bool = False
) -> None:
    """Dice (numbers), tiles ("[4]", or "[]" if shut), signs and short texts in a row."""
    widths = [1.0 if isinstance(part, int) else 0.72 if "[" in part else 0.56 for part in parts]
    length = sum(widths) + 0.16 * (len(parts) - 1)
    size = min(box.height() / 1.2, box.width() / (length + 0.1))
    row = box.middle(size * length, size)
    if left:
        row.moveLeft(box.left())
    for at, (part, width) in enumerate(zip(parts, widths, strict=True)):
        cell = row.cut_left(size * width, size * 0.16)
        if isinstance(part, int):
            die(painter, cell, part, 0 if left else (-6, 5, -3, 7)[at % 4])
        elif part in ("+", MINUS):
            sign(painter, cell, ADD if part == "+" else SUBTRACT)
        elif "[" in part:
            tile(painter, cell, part.strip("[]"), 1 if part == "[]" else 0)
        else:
            write(painter, cell, part, size * 0.75, ink)
