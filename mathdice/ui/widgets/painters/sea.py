"""The map's scenery: each sea's water and sky, its islands, and the boat."""

from collections.abc import Iterable
from functools import partial
from itertools import pairwise
from math import sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from mathdice.learning.islands import Scenery
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.images import image_of, pixels_in_a_unit
from mathdice.ui.painting.memory import picture_cache
from mathdice.ui.painting.shapes import fill, oval, picture, ring, stroke, wash
from mathdice.ui.painting.theme import look

HORIZON = 66
WAVE = 36, 8
MIST = QColor(235, 245, 255, 105)  # over an island that is still ahead


def far_land(painter: QPainter, box: Box, horizon: float, scenery: Scenery) -> None:
    """A hill or an iceberg on the horizon."""
    if scenery.above != "ice":
        return oval(painter, box, scenery.far)
    outline = QPainterPath(QPointF(box.left(), horizon))
    for along, up in ((0.25, 0.7), (0.4, 0.5), (0.58, 1), (1, 0)):
        outline.lineTo(box.left() + along * box.width(), horizon - up * box.height())
    painter.fillPath(outline, QColor(scenery.far))
    painter.strokePath(outline, QPen(QColor("#A9D3EE"), 1.5))


def _sky(painter: QPainter, sky: Box, scenery: Scenery, scatter: Random) -> None:
    wash(painter, sky, scenery.sky)
    wide = sky.width()
    if scenery.above == "stars":
        for _star in range(60):
            spot = around(scatter.random() * wide, scatter.random() * 56, scatter.uniform(1.5, 4))
            oval(painter, spot, "#FFF3C4")
    if scenery.above != "ice":
        oval(painter, around(wide * 0.62, 34, 62), QColor(255, 240, 170, 80))
        oval(
            painter, around(wide * 0.62, 34, 42), "#FFEA94" if scenery.above == "sun" else "#F4F1FF"
        )
    if scenery.above == "sun":
        for x, y in ((0.4, 30), (0.53, 40), (0.73, 24)):
            fill(painter, around(wide * x, y, 68, 16), "#FFFFFF", 8)
            oval(painter, around(wide * x - 9, y - 8, 28), "#FFFFFF")
            oval(painter, around(wide * x + 12, y - 5, 20), "#FFFFFF")
    for x in (0.03, 0.1, 0.32, 0.37, 0.47, 0.69, 0.8, 0.86, 0.97):
        hill = around(wide * x, HORIZON + 4, scatter.uniform(80, 150), scatter.uniform(26, 52))
        far_land(painter, hill, HORIZON, scenery)


def _wave(painter: QPainter) -> None:
    points = [part for at in range(17) for part in (2 + at * 2, 4 + 2.6 * sin(at * 0.6))]
    stroke(painter, tuple(points), "#55FFFFFF", 2.2)


def _sea(painter: QPainter, box: Box, scenery: Scenery) -> None:
    scatter, water = Random(scenery.land), box.copy()
    _sky(painter, water.cut_top(HORIZON), scenery, scatter)
    wash(painter, water, scenery.water)
    wave = image_of(_wave, Box(0, 0, *WAVE), pixels_in_a_unit(painter))  # once, as it is slow
    for cell in water.inset(10, 14).grid(9, 4):
        x = cell.left() + scatter.random() * (cell.width() - 40)
        y = cell.top() + scatter.random() * cell.height()
        if scenery.above == "ice":
            size = scatter.uniform(6, 16)
            ring(painter, around(x, y, size), "#55FFFFFF", 1.6, size)
        else:
            painter.drawImage(Box(x - 2, y - 4, *WAVE), wave)


def _route(points: list[QPointF]) -> QPainterPath:
    path = QPainterPath(points[0])
    for start, end in pairwise(points):
        middle = (start.x() + end.x()) / 2
        path.cubicTo(QPointF(middle, start.y()), QPointF(middle, end.y()), end)
    return path


def _dotted(painter: QPainter, path: QPainterPath) -> None:
    dots = QPen(QColor("#FFFFFF"), 4, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
    dots.setDashPattern([0.6, 3])
    painter.strokePath(path, dots)


def islet(painter: QPainter, box: Box, scenery: Scenery, landmark: str) -> None:
    """Draw an island as wide as the box, standing on its bottom edge."""
    painter.save()
    painter.translate(box.center().x(), box.bottom())
    painter.scale(box.width() / 100, box.width() / 100)
    oval(painter, around(0, -15, 100, 30), QColor(255, 255, 255, 85))
    oval(painter, around(0, -15.5, 86, 23), QColor(scenery.shore).darker(112))
    oval(painter, around(0, -17.5, 86, 22), scenery.shore)
    hill = QPainterPath(QPointF(-34, -18))
    hill.cubicTo(-24, -40, 24, -40, 34, -18)
    hill.cubicTo(20, -10, -20, -10, -34, -18)
    painter.fillPath(hill, QColor(scenery.land))
    bush = QColor(scenery.land).darker(122)
    oval(painter, around(0, -23.5, 42, 7), QColor(scenery.land).darker(110))
    for x, y, size in ((-29, -20, 9), (-23, -17.5, 7), (27, -18.5, 8)):
        oval(painter, around(x, y, size, size * 0.85), bush)
    if landmark:
        picture(painter, Box(-32, -85, 64, 64), f"islands/{landmark}")
    painter.restore()


def flag(painter: QPainter, box: Box, hoisted: float = 1) -> None:
    """On the `islet` in the same box. It is at the top of its pole at 1."""
    painter.save()
    painter.translate(box.center().x(), box.bottom())
    painter.scale(box.width() / 100, box.width() / 100)
    stroke(painter, (-37, -17, -37, -76), "#87552F", 2.2)
    oval(painter, around(-37, -77, 4.5), "#FFC83D")
    painter.translate(-36, -34 - 40 * hoisted)
    flutter, cloth = 2 + 2 * sin(hoisted * 18), QPainterPath()
    cloth.cubicTo(8, -flutter, 14, 5 + flutter, 22, 6.5)
    cloth.cubicTo(14, 10 + flutter, 8, 11 - flutter, 0, 14)
    painter.fillPath(cloth, QColor("#EE4B4B"))
    oval(painter, around(6.5, 6.5, 5), "#FFE45E")
    painter.restore()


def home_island(painter: QPainter, box: Box, sailor: str) -> None:
    """The child's own island, small, with their animal on it."""
    step = min(box.width() / 230, box.height() / 100)
    x, y = box.center().x(), box.center().y() + 30 * step
    for colour, wide, tall, up in (
        ("#8ED6F5", 230, 42, 0),
        ("#F7DE9E", 200, 32, 2),
        ("#7BCB6B", 170, 24, 5),
    ):
        oval(painter, around(x, y - up * step, wide * step, tall * step), colour)
    for name, across, size in (("islands/palm", -66, 72), ("islands/cottage", 62, 60)):
        picture(painter, around(x + across * step, y - size * step / 2, size * step), name)
    picture(painter, around(x - 2 * step, y - 28 * step, 64 * step), sailor)


class Place(NamedTuple):
    spot: tuple[float, ...]  # a box's x, y, width and height
    landmark: str
    misty: bool = False
    flagged: bool = False


def _round_off(painter: QPainter, box: Box, colour: str) -> None:
    corners = QPainterPath()
    corners.addRect(box.inset(-1))
    corners.addRoundedRect(box, 24, 24)
    painter.setOpacity(1)
    painter.fillPath(corners, QColor(colour))


def _draw_place(place: Place, scenery: Scenery, box: Box, painter: QPainter) -> None:
    islet(painter, box, scenery, place.landmark)
    if place.flagged:
        flag(painter, box)
    if place.misty:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
        painter.fillRect(box.inset(-1), MIST)


@picture_cache(2)
def _scene(
    width: int, height: int, scale: float, scenery: Scenery, places: tuple[Place, ...], page: str
) -> QImage:
    box, spots = Box(0, 0, width / scale, height / scale), [Box(*place.spot) for place in places]

    def draw(painter: QPainter) -> None:
        _sea(painter, box, scenery)
        if spots[2:]:
            _dotted(painter, _route([QPointF(s.center().x(), s.bottom() - 20) for s in spots]))
        for spot, place in zip(spots, places, strict=True):
            island = image_of(partial(_draw_place, place, scenery, spot), spot, scale)
            painter.setOpacity(0.85 if place.misty else 1)
            painter.drawImage(spot, island)
        _round_off(painter, box, page)

    return image_of(draw, box, scale, opaque=True)


def seascape(painter: QPainter, box: Box, scenery: Scenery, places: Iterable[Place]) -> None:
    """Draw the sea and its islands from a cached image, so that a frame costs only what moves."""
    scale = pixels_in_a_unit(painter)
    width, height = round(box.width() * scale), round(box.height() * scale)
    painter.drawImage(box, _scene(width, height, scale, scenery, tuple(places), look.colours.page))


def boat(
    painter: QPainter, box: Box, sailor: str, submerged: bool, jump: float = 0, sail: str = "boat"
) -> None:
    """`jump`, from 0 to 1, lifts the sailor off their seat."""
    step, left, top = box.width() / 100, box.left(), box.top()
    if submerged:
        picture(painter, box, "pictures/submarine")
        picture(painter, around(left + 62 * step, top + (56 - 5 * jump) * step, 48 * step), sailor)
        return
    picture(painter, box, f"pictures/{sail}")
    picture(
        painter, Box(left + 3 * step, top + (12 - 12 * jump) * step, 60 * step, 60 * step), sailor
    )
    picture(painter, box, "pictures/hull")
