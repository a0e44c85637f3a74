"""Cards, rings, small line icons and the SVG pictures."""

from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QLinearGradient,
    QPagedPaintDevice,
    QPainter,
    QPen,
    QPolygonF,
)
from PySide6.QtSvg import QSvgRenderer

from mathdice.assets import ASSETS
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.colourways import recoloured
from mathdice.ui.painting.images import copy_image, image_of, pixels_across
from mathdice.ui.painting.memory import picture_cache
from mathdice.ui.painting.mirror import is_mirrored, left_to_right, mirror
from mathdice.ui.painting.theme import look

NO_PEN, NO_BRUSH = Qt.PenStyle.NoPen, Qt.BrushStyle.NoBrush

# Strokes as x, y, x, y… on a 10 by 10 grid. The font has none of these signs.
_SPEAKER = (1, 3.8, 2.8, 3.8, 5, 1.8, 5, 8.2, 2.8, 6.2, 1, 6.2, 1, 3.8)
ICONS: dict[str, tuple[tuple[float, ...], ...]] = {
    "plus": ((2, 5, 8, 5), (5, 2, 5, 8)),
    "minus": ((2, 5, 8, 5),),
    "back": ((6.5, 2, 3.5, 5, 6.5, 8),),
    "next": ((3.5, 2, 6.5, 5, 3.5, 8),),
    "onward": ((0.5, 5, 9.5, 5), (6.5, 2, 9.5, 5, 6.5, 8)),
    "leftward": ((9.5, 5, 0.5, 5), (3.5, 2, 0.5, 5, 3.5, 8)),
    "alert": ((5, 1.2, 5, 5.6), (5, 8.6, 5, 8.7)),
    "up": ((5, 8.5, 5, 1.5), (2, 4.5, 5, 1.5, 8, 4.5)),
    "down": ((5, 1.5, 5, 8.5), (2, 5.5, 5, 8.5, 8, 5.5)),
    "tick": ((1.8, 5.4, 4.2, 7.8, 8.4, 2.6),),
    "play": ((3, 1.8, 8, 5, 3, 8.2, 3, 1.8),),
    "home": ((1, 5, 5, 1.4, 9, 5), (2.4, 4.2, 2.4, 8.6, 7.6, 8.6, 7.6, 4.2)),
    "erase": ((0.2, 5, 3, 1.8, 9.8, 1.8, 9.8, 8.2, 3, 8.2, 0.2, 5),
              (4.8, 3.7, 7.4, 6.3), (4.8, 6.3, 7.4, 3.7)),
    "sound": (_SPEAKER, (6.8, 3.6, 7.4, 5, 6.8, 6.4), (8.3, 2.2, 9.3, 5, 8.3, 7.8)),
    "silent": (_SPEAKER, (7, 3.8, 9.4, 6.2), (7, 6.2, 9.4, 3.8)),
    "speech": ((1, 1.8, 9, 1.8, 9, 7, 4.6, 7, 2.6, 9, 2.6, 7, 1, 7, 1, 1.8), (3.2, 4.4, 6.8, 4.4)),
    "sliders": ((1, 3, 9, 3), (1, 7, 9, 7), (3.5, 1.4, 3.5, 4.6), (6.5, 5.4, 6.5, 8.6)),
    "calendar": ((1.2, 2.4, 8.8, 2.4, 8.8, 9, 1.2, 9, 1.2, 2.4), (1.2, 4.6, 8.8, 4.6),
                 (3.2, 1, 3.2, 2.4), (6.8, 1, 6.8, 2.4)),
    "more": ((1, 1, 4, 1, 4, 4, 1, 4, 1, 1), (6, 1, 9, 1, 9, 4, 6, 4, 6, 1),
             (1, 6, 4, 6, 4, 9, 1, 9, 1, 6), (5.8, 7.5, 9.2, 7.5), (7.5, 5.8, 7.5, 9.2)),
    "question": ((2.8, 3.2, 3.4, 1.8, 5, 1.2, 6.6, 1.8, 7.2, 3.2, 6.5, 4.5, 5, 5.4, 5, 6.3),
                 (5, 8.6, 5, 8.7)),
    "bulb": ((3.8, 6.8, 2.4, 4.8, 2.3, 3.2, 3.3, 1.6, 5, 1, 6.7, 1.6, 7.7, 3.2, 7.6, 4.8, 6.2, 6.8,
              3.8, 6.8), (4, 8.8, 6, 8.8)),
    "space": ((1, 5, 1, 7, 9, 7, 9, 5),),
    "star": ((5, 0.8, 6.2, 3.8, 9.4, 4, 6.9, 6, 7.7, 9.1, 5, 7.4,
              2.3, 9.1, 3.1, 6, 0.6, 4, 3.8, 3.8, 5, 0.8),),
}  # fmt: skip
# Where a hat's brim sits and how wide it is, out of 100, for heads of an unusual shape.
_HATS_FIT = {"frog": (35, 42), "owl": (39, 46), "rabbit": (54, 48), "mouse": (51, 52)}


@lru_cache(maxsize=64)
def pen(colour: str, width: float, dashed: bool = False) -> QPen:
    style = Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def mixed(one: QColor, other: QColor, share: float) -> QColor:
    ends = (one.red(), other.red()), (one.green(), other.green()), (one.blue(), other.blue())
    red, green, blue = (round(start + (end - start) * share) for start, end in ends)
    return QColor(red, green, blue)


def fill(painter: QPainter, box: QRectF, colour: str | QColor, radius: float = 0) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colour))
    radius = min(radius, box.height() / 2, box.width() / 2)
    painter.drawRoundedRect(box, radius, radius)


def oval(painter: QPainter, box: Box, colour: str | QColor) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(colour))
    painter.drawEllipse(box)


def wash(painter: QPainter, box: Box, colours: tuple[str, str]) -> None:
    gradient = QLinearGradient(box.topLeft(), box.bottomLeft())
    for at, colour in enumerate(colours):
        gradient.setColorAt(at, QColor(colour))
    painter.fillRect(box.adjusted(0, 0, 1, 1), gradient)


def ring(
    painter: QPainter, box: Box, colour: str, width: float, radius: float, dashed: bool = False
) -> None:
    painter.setPen(pen(colour, width, dashed))
    painter.setBrush(NO_BRUSH)
    inside = box.inset(width / 2)
    radius = min(radius, inside.height() / 2, inside.width() / 2)
    painter.drawRoundedRect(inside, radius, radius)


def card(painter: QPainter, box: Box, colour: str = "", radius: float = 20, lip: float = 3) -> Box:
    """A rounded card standing a little off the page. Returns its face."""
    face = Box(box.adjusted(0, 0, 0, -lip))
    if lip:
        # Only its foot shows, and blending a whole panel's worth would be slow.
        foot = box.copy().cut_bottom(min(box.height() - lip, 2 * radius))
        fill(painter, foot, QColor(70, 50, 10, 30), radius)
    colour = colour or look.colours.card
    if face.height() > 8 * radius:  # a plain rectangle paints several times faster
        fill(painter, face.copy().cut_top(2 * radius), colour, radius)
        fill(painter, face.copy().cut_bottom(2 * radius), colour, radius)
        painter.fillRect(face.inset(0, radius), QColor(colour))
    else:
        fill(painter, face, colour, radius)
    if look.colours.outline:
        ring(painter, face, look.colours.outline, 1.5, radius)
    return face


def stroke(painter: QPainter, points: tuple[float, ...], colour: str, width: float) -> None:
    painter.setPen(pen(colour, width))
    painter.drawPolyline(QPolygonF([QPointF(x, y) for x, y in list(pairwise(points))[::2]]))


def icon(painter: QPainter, box: Box, name: str, colour: str = "", weight: float = 1.0) -> None:
    box = box.square()
    painter.save()
    if name == "tick" and is_mirrored(painter):
        mirror(painter, box)
    painter.translate(box.topLeft())
    painter.scale(box.width() / 10, box.width() / 10)
    for points in ICONS[name]:
        stroke(painter, points, colour or look.colours.ink, weight)
        if name == "play":
            painter.setBrush(painter.pen().color())
            painter.drawPolygon(QPolygonF([*map(QPointF, points[::2], points[1::2])]))
    painter.restore()


def tick(painter: QPainter, box: Box) -> None:
    fill(painter, box, look.colours.good, box.width())
    icon(painter, box.inset(box.width() / 5), "tick", look.colours.card, 1.6)


def alert(painter: QPainter, box: Box) -> None:
    fill(painter, box, look.colours.minus, box.width())
    icon(painter, box.inset(box.width() / 5), "alert", look.colours.card, 1.8)


@picture_cache(64)
def svg(name: str) -> QSvgRenderer:
    """A name such as things/pirate#red#dark is that drawing in those colourways."""
    file, *colourways = name.split("#")
    drawing = (ASSETS / f"{file}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(recoloured(drawing, colourways).encode())


def _render(painter: QPainter, box: Box, name: str) -> None:
    """A name such as animals/fox+hats/pirate is that animal in that hat."""
    base, _plus, hat = name.partition("+")
    if not hat or not (ASSETS / f"{hat}.svg").is_file():  # a later version may have more hats
        svg(base).render(painter, box)
        return
    brim, size = _HATS_FIT.get(base.removeprefix("animals/"), (46, 54))
    step, left, top = box.width() / 100, box.left(), box.top()
    svg(base).render(painter, Box(left + 6 * step, top + 12 * step, 88 * step, 88 * step))
    svg(hat).render(
        painter, around(left + 50 * step, top + (brim - 0.35 * size) * step, size * step)
    )


@picture_cache(128)
def rendered(name: str, pixels: int) -> QImage:
    box = Box(0, 0, pixels, pixels)
    return image_of(lambda painter: _render(painter, box, name), box)


def picture(painter: QPainter, box: Box, name: str, opacity: float = 1) -> None:
    box = box.square()
    painter.save()
    painter.setOpacity(opacity)
    if isinstance(painter.device(), QPagedPaintDevice):  # paper has no pixels
        with left_to_right(painter, box):
            _render(painter, box, name)
    elif name == "pictures/next" and is_mirrored(painter):  # an arrow, which points onward
        painter.drawImage(box, rendered(name, pixels_across(painter, box)))
    else:
        copy_image(painter, box, rendered(name, pixels_across(painter, box)))
    painter.restore()
