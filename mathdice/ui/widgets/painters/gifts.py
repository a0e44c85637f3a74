"""How the things that children win look: dice colours and table cloths."""

from itertools import product
from math import cos, radians, sin

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QGradient, QPainter, QPainterPath, QPolygonF, QRadialGradient

from mathdice.learning.prizes.gifts import BY_KIND, CLOTH, DICE, HAT, Gift
from mathdice.progress.children import Child
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import ICONS, picture, stroke
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.dice import die

FAINT = 0.08  # so that chalk and words stay clear over the pattern
SPACING = 64


def dice_colour(child: Child | None) -> str:
    """The colour that the child has chosen, or "" for each kind of die's usual one."""
    return BY_KIND[DICE][child.dice_colour].colour if child and child.dice_colour else ""


def _cloth_colours(name: str) -> tuple[str, str]:
    """A cloth's colour in the middle, and at the edge."""
    if not name:
        return look.colours.felt, look.colours.felt_edge
    middle = QColor(BY_KIND[CLOTH][name].colour).darker(170 if look.colours.outline else 100)
    return middle.name(), middle.darker(140).name()


def cloth(
    painter: QPainter,
    box: Box,
    name: str,
    radius: float,
    spacing: float = SPACING,
    strength: float = FAINT,
) -> None:
    """With no name, plain felt. It is too slow to paint in every frame, so cache the result."""
    glow = QRadialGradient(0.5, 0.5, 0.62)
    glow.setCoordinateMode(QGradient.CoordinateMode.ObjectMode)
    for at, colour in enumerate(_cloth_colours(name)):
        glow.setColorAt(at, QColor(colour))
    outline = QPainterPath()
    outline.addRoundedRect(box, radius, radius)
    painter.fillPath(outline, glow)
    if not name:
        return
    painter.save()
    painter.setClipPath(outline)
    painter.setOpacity(painter.opacity() * strength)
    painter.translate(box.topLeft())
    painter.scale(spacing / 20, spacing / 20)
    rows, columns = range(int(box.height() / spacing) + 2), range(int(box.width() / spacing) + 2)
    for row, column in product(rows, columns):
        painter.save()
        painter.translate(column * 20 - row % 2 * 10 + 4, row * 20 + 3)
        _motif(painter, BY_KIND[CLOTH][name].pattern)
        painter.restore()
    painter.restore()


def draw_gift(gift: Gift, animal: str, painter: QPainter, box: Box) -> None:
    """A gift with no key is the default: no hat, white dice or green felt."""
    box = box.square()
    if gift.kind == HAT:
        picture(painter, box, f"animals/{animal}+hats/{gift.key}")
    elif gift.kind == DICE:
        die(painter, box.inset(box.width() / 7), 5, -8, colour=gift.colour)
    else:
        cloth(painter, box.inset(box.width() / 20), gift.key, box.width() / 7, box.width() / 3, 0.4)


def _motif(painter: QPainter, name: str) -> None:
    """One repeat of a cloth's pattern, on a 10 by 10 grid."""
    shape, ink = QPainterPath(), "#FFFFFF"
    if name == "zigzags":
        stroke(painter, (-2, 7, 1.5, 3, 5, 7, 8.5, 3, 12, 7), ink, 2)
    elif name == "waves":
        wave = [part for x in range(15) for part in (x - 2, 5 + 1.6 * sin(x * 0.7))]
        stroke(painter, tuple(wave), ink, 2)
    elif name == "stars":
        (points,) = ICONS["star"]
        shape.addPolygon(QPolygonF([*map(QPointF, points[::2], points[1::2])]))
    elif name == "hearts":
        shape.moveTo(5, 9.5)
        shape.cubicTo(-4, 3, 2.5, -2, 5, 2.8)
        shape.cubicTo(7.5, -2, 14, 3, 5, 9.5)
    elif name == "flowers":
        for angle in map(radians, range(0, 360, 72)):
            shape.addEllipse(QPointF(5 + 3.4 * sin(angle), 5 - 3.4 * cos(angle)), 1.9, 1.9)
    else:
        shape.addEllipse(QPointF(5, 5), 4, 4)
    painter.fillPath(shape, QColor(ink))
