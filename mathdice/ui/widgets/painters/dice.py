"""A die at rest or tumbling, a tile, and rows of them as pictured examples."""

from collections.abc import Sequence
from math import atan2

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPolygonF, QTransform

from mathdice.engine.dice import ORDINARY, DieKind, Shape
from mathdice.engine.sums import ADD, MINUS, SUBTRACT
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.mirror import is_mirrored, left_to_right, mirror
from mathdice.ui.painting.scripts import in_own_digits
from mathdice.ui.painting.shapes import NO_PEN, fill, pen, picture
from mathdice.ui.painting.text import font, write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.die_faces import PIPS, Paint, draw_pips, numeral, paint
from mathdice.ui.widgets.painters.signs import sign
from mathdice.ui.widgets.painters.solids import (
    Frame,
    Vector,
    is_cube,
    numbering,
    seen_from,
    solid,
    turning,
)

Part = int | str | tuple[DieKind, int]

_FACE = QRectF(-50, -50, 100, 100)
_SHADOW = QColor(0, 0, 0, 40)
_COLOURS = {Shape.TEN: "#7A45D1", Shape.TWENTY: "#1767D2"}
_NUMERALS = {Shape.TEN: (37, 43), Shape.TWENTY: (36, 46)}  # height and greatest width
_EYE = 270  # near enough that the top side, with the number to read, is the largest by far
_STILL = turning((0, 0, 1), 0)


def _paint(kind: DieKind, colour: str) -> Paint:
    return paint(colour or _COLOURS.get(kind.shape, look.colours.die), look.colours.ink)


def _stand(painter: QPainter, box: Box, tilt: float) -> None:
    if is_mirrored(painter):
        mirror(painter, box)
    painter.translate(box.center())
    painter.rotate(tilt)
    size = box.square().width() / 100
    painter.scale(size, size)


def _cube(
    painter: QPainter, kind: DieKind, face: int, colours: Paint, turn: Frame, aloft: float
) -> None:
    body, upright, opacity = solid(kind.shape), painter.transform(), painter.opacity()
    ivory = colours.shades[0] == QColor(look.colours.die)
    edge = QColor(look.colours.die_edge) if ivory else colours.shades[0].darker(135)
    if aloft < 1:
        painter.setOpacity(opacity * (1 - aloft))
        fill(painter, _FACE.translated(2, 9), _SHADOW, 22)
        fill(painter, _FACE.translated(0, 6), edge, 20)
        painter.setOpacity(opacity)
    seen = [
        (side, number)
        for side, number in zip(body.sides, numbering(kind, face), strict=True)
        if seen_from(turn, side.frame[2])[2] > 0.02
    ]
    painter.setPen(NO_PEN)
    if aloft:  # a smaller, plain cube inside fills the gaps between the sides' round corners
        corners = [QPointF(*seen_from(turn, corner)[:2]) * 0.87 for corner in body.corners]
        painter.save()
        painter.setBrush(edge)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for side, _number in seen:
            painter.drawConvexPolygon(QPolygonF([corners[at] for at in side.corners]))
        painter.restore()
    for side, number in seen:
        right, down, out = (seen_from(turn, way) for way in side.frame)
        painter.setTransform(QTransform(*right[:2], *down[:2], 50 * out[0], 50 * out[1]) * upright)
        fill(painter, _FACE, colours.shade(0.55 * (1 - out[2]) + 0.15 * out[0] + 0.2 * out[1]), 20)
        painter.setBrush(colours.ink)
        if kind.shape is Shape.PIPS and not look.numerals and 0 <= number < len(PIPS):
            draw_pips(painter, number)
        else:
            painter.drawPath(numeral(in_own_digits(str(number)), 52, 82, marked=9 in kind.faces))
    painter.setTransform(upright)


def _pointed(
    painter: QPainter, kind: DieKind, face: int, colours: Paint, turn: Frame, aloft: float
) -> None:
    """A ten- or twenty-sided die. The other sides' numerals fade as it settles."""
    body, upright, opacity = solid(kind.shape), painter.transform(), painter.opacity()
    turned = [seen_from(turn, corner) for corner in body.corners]
    corners = [QPointF(x, y) * (_EYE / (_EYE - z)) for x, y, z in turned]
    horizon = body.sides[0].middle[2] / _EYE
    seen, front, back = [], set[int](), set[int]()
    for side, number in zip(body.sides, numbering(kind, face), strict=True):
        out = seen_from(turn, side.frame[2])
        (front if out[2] > horizon else back).update(side.corners)
        if out[2] > horizon:
            seen.append((side, number, out))
    rim = sorted(front & back, key=lambda at: atan2(*turned[at][:2]))
    outline = QPolygonF([corners[at] for at in rim])
    painter.setPen(NO_PEN)
    if aloft < 1:
        painter.setBrush(QColor(0, 0, 0, round(_SHADOW.alpha() * (1 - aloft))))
        painter.drawConvexPolygon(outline.translated(2, 7))
    # The sides are drawn a little small, so that this shows between them as the edges.
    painter.setBrush(colours.edge)
    painter.drawConvexPolygon(outline)
    for side, _number, (x, y, z) in seen:
        points = [corners[at] for at in side.corners]
        middle = sum(points, QPointF()) * (0.05 / len(points))
        painter.setBrush(colours.shade(1.7 * (1 - z) + 0.25 * x + 0.3 * y))
        painter.drawConvexPolygon(QPolygonF([point * 0.95 + middle for point in points]))
    painter.setBrush(colours.ink)
    for side, number, out in seen:
        strength = min((out[2] - 0.5) * 5, 1 if side is body.sides[0] else aloft)
        if strength > 0:
            x, y, z = seen_from(turn, side.middle)
            right, down = seen_from(turn, side.frame[0]), seen_from(turn, side.frame[1])
            near = _EYE / (_EYE - z)
            onto = QTransform(*right[:2], *down[:2], x * near, y * near)
            small = 1 - 0.33 * aloft  # so that neighbours do not touch
            painter.setTransform(onto.scale(small, small) * upright)
            mark = numeral(in_own_digits(str(number)), *_NUMERALS[kind.shape], marked=True)
            if side is body.sides[0] and aloft < 1:  # keeps the edges clear of the numeral
                painter.setOpacity(opacity * (1 - aloft))
                painter.strokePath(mark, pen(colours.shades[0].name(), 6))
            painter.setOpacity(opacity * strength)
            painter.drawPath(mark)


def die(
    painter: QPainter,
    box: Box,
    face: int,
    tilt: float = 0,
    zero: float = 0,
    kind: DieKind = ORDINARY,
    colour: str = "",
) -> None:
    """A die at rest, seen from above. As `zero` goes to 1 it turns over to show a 0."""
    painter.save()
    _stand(painter, box, tilt)
    painter.scale(max(abs(1 - 2 * zero), 0.05), 1)
    draw = _cube if is_cube(kind.shape) else _pointed
    if zero <= 0.5:
        draw(painter, kind, face, _paint(kind, colour), _STILL, 0)
    else:
        numbered = kind._replace(shape=Shape.NUMBERED) if is_cube(kind.shape) else kind
        draw(painter, numbered, 0, _paint(kind, look.colours.cold), _STILL, 0)
        if kind.shape is Shape.PIPS and face < len(PIPS):  # a ghost of what it was
            painter.setBrush(QColor(0, 0, 0, 28))
            for pip in PIPS[face]:
                painter.drawEllipse(pip * 1.2, 8, 8)
    painter.restore()


def tumbling(
    painter: QPainter,
    box: Box,
    face: int,
    tilt: float,
    axis: Vector,
    angle: float,
    kind: DieKind = ORDINARY,
    colour: str = "",
) -> None:
    """A die in 3D, turned by `angle` about `axis`. At 0 it looks as `die` draws it."""
    painter.save()
    _stand(painter, box, tilt)
    draw = _cube if is_cube(kind.shape) else _pointed
    draw(painter, kind, face, _paint(kind, colour), turning(axis, angle), min(abs(angle) / 0.6, 1))
    painter.restore()


def tile(painter: QPainter, box: Box, text: str, shut: float) -> None:
    """A Shut the Box tile. It flips forward about its foot as `shut` goes to 1."""
    standing = box.copy()
    standing.setTop(box.bottom() - box.height() * max(1 - shut * 1.5, shut * 0.4 - 0.02, 0.12))
    wood = QColor(look.colours.wood)
    fill(painter, standing, wood.darker(135), box.width() / 7)
    face = standing.adjusted(0, 0, 0, -box.height() / 14)
    fill(painter, face, wood.darker(100 + round(18 * shut)), box.width() / 7)
    if shut < 0.3:
        write(painter, face, text, box.width() * 0.6, look.colours.card)


def _width(part: Part) -> float:
    """Measured in widths of a die."""
    if not isinstance(part, str) or "/" in part:
        return 1
    if "[" in part:
        return 0.72
    if part in ("+", MINUS):
        return 0.56
    return max(0.56, QFontMetricsF(font(75)).horizontalAdvance(part) / 100 + 0.06)


def example(
    painter: QPainter, box: Box, parts: Sequence[Part], ink: str = "", left: bool = False
) -> None:
    """A row of dice (a face, or a kind and a face), pictures ("animals/frog"), tiles ("[4]", or
    "[]" if shut), signs and short texts.
    """
    widths = [_width(part) for part in parts]
    length = sum(widths) + 0.16 * (len(parts) - 1)
    size = min(box.height() / 1.2, box.width() / (length + 0.1))
    row = box.middle(size * length, size)
    if left:
        row.moveLeft(box.left())
    with left_to_right(painter, row):
        for at, (part, width) in enumerate(zip(parts, widths, strict=True)):
            cell = row.cut_left(size * width, size * 0.16)
            if not isinstance(part, str):
                kind, face = (ORDINARY, part) if isinstance(part, int) else part
                die(painter, cell, face, 0 if left else (-6, 5, -3, 7)[at % 4], kind=kind)
            elif "/" in part:
                picture(painter, cell.inset(-size * 0.05), part)
            elif part in ("+", MINUS):
                sign(painter, cell, ADD if part == "+" else SUBTRACT)
            elif "[" in part:
                tile(painter, cell, part.strip("[]"), 1 if part == "[]" else 0)
            else:
                write(painter, cell, part, size * 0.75, ink)
