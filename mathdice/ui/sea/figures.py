"""What moves at sea: the boat and its wake, fish, fog, dolphins and the treasure."""

from math import cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient

from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.learning.prizes.fish import Catch
from mathdice.learning.trips.shoals import Shoal
from mathdice.ui.painting import Box, around, fill, icon, look, oval, ring, stroke, write
from mathdice.ui.painting.images import image_of, pixels_across
from mathdice.ui.painting.memory import picture_cache
from mathdice.ui.painting.shapes import rendered
from mathdice.ui.widgets.painters.fish import fish
from mathdice.ui.widgets.painters.sea import boat
from mathdice.ui.widgets.painters.signs import colour_of

GOLD = "#FFF0A6"


def turned(painter: QPainter, box: Box, image: QImage, degrees: float, width: float) -> None:
    """An image rocked about its middle. A `width` of -1 mirrors it."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # its edges are clear anyway
    painter.translate(box.center())
    painter.rotate(degrees)
    painter.scale(width, 1)
    painter.drawImage(around(0, 0, box.width()), image)
    painter.restore()


@picture_cache(8)
def _vessel(sailor: str, submerged: bool, jump: int, full_sail: bool, pixels: int) -> QImage:
    box, sail = Box(0, 0, pixels, pixels), "full-sail" if full_sail else "boat"
    return image_of(lambda painter: boat(painter, box, sailor, submerged, jump / 3, sail), box)


class Pose(NamedTuple):
    degrees: float
    facing: float  # it goes from -1 to 1 in turning round
    glad: float  # as it runs from 0 to 1, the animal jumps twice
    full_sail: bool


def vessel(painter: QPainter, box: Box, sailor: str, submerged: bool, pose: Pose) -> None:
    jump = round(3 * abs(sin(2 * pi * pose.glad)))
    image = _vessel(sailor, submerged, jump, pose.full_sail, pixels_across(painter, box))
    turned(painter, box, image, pose.degrees, pose.facing if abs(pose.facing) > 0.1 else 0.1)


def sparkle(painter: QPainter, x: float, y: float, size: float) -> None:
    middle = QPointF(x, y)
    star = QPainterPath(QPointF(x, y - size))
    for across, down in ((size, 0), (0, size), (-size, 0), (0, -size)):
        star.quadTo(middle, QPointF(x + across, y + down))
    painter.fillPath(star, QColor(GOLD))


def wake(painter: QPainter, start: QPointF, end: QPointF, strength: float) -> None:
    """Foam along the way that the boat has come, which is freshest at its end."""
    way = end - start
    count = int(way.manhattanLength() // 17)
    for at in range(max(count - 16, 0), count):
        fresh = 1 - (count - at) / 18
        spot, size = start + way * (at / count), (7 + 9 * fresh + 3 * (at % 3)) * strength
        foam = QColor(255, 255, 255, round(220 * fresh * strength))
        oval(painter, around(spot.x(), spot.y() + 3 * (at % 2), size * 1.5, size * 0.8), foam)


def arrow(painter: QPainter, box: Box, heading: int, upright: bool) -> None:
    """Which way the next step goes, in its sign's colour."""
    painter.save()
    painter.translate(box.center())
    painter.rotate((-90 if upright else 0) + (0 if heading > 0 else 180))
    shaft = around(0, 0, box.width() - 12)
    icon(painter, shaft, "onward", "#FFFFFF", 2.5)
    icon(painter, shaft, "onward", colour_of(ADD if heading > 0 else SUBTRACT), 1.5)
    painter.restore()


def balloons(painter: QPainter, box: Box, size: float) -> None:
    """They carry the submarine above zero."""
    knot = QPointF(box.center().x() + 8, box.top() + box.height() * 0.3)
    for across, up, colour in ((-22, 26, "#EE4B4B"), (24, 28, "#2F89E5"), (0, 36, "#5DBB46")):
        x, y = knot.x() + across * size, knot.y() - up * size
        stroke(painter, (knot.x(), knot.y(), x, y), look.colours.soft, 1.2)
        oval(painter, around(x, y, 27 * size, 32 * size), colour)


def shoal_edge(painter: QPainter, box: Box, new: bool, in_the_sky: bool) -> None:
    fill(painter, box, QColor(70, 150, 225, 110) if in_the_sky else QColor(255, 255, 255, 28), 16)
    ring(painter, box, GOLD if new else "#FFFFFF", 2.6, 16, dashed=True)


def shoal_fish(painter: QPainter, room: Box, shoal: Shoal, sway: float) -> None:
    """They fill it evenly, so that none marks the answer."""
    across = min(max(int(room.width() // 62), 2), 4)
    size = min(room.height() * 0.68, 62)
    for at, cell in enumerate(room.inset(10, 0).grid(across)):
        x = cell.center().x() + 5 * sin(sway * 1.7 + at * 2)
        rise = (room.height() - size) / 2 - 5
        y = cell.center().y() + rise * (1 if at % 2 else -1) + 3 * sin(sway * 2.3 + at)
        fish(painter, around(x, y, size), shoal.kind, left=at % 3 == 2)
        if shoal.new:
            twinkle = 9 + 3 * sin(sway * 4 + at * 2)
            sparkle(painter, cell.center().x(), y - (rise + 20) * (1 if at % 2 else -1), twinkle)


def leaping_fish(painter: QPainter, box: Box, caught: Catch, part: float) -> None:
    fish(painter, box, caught.kind, left=True)
    for at in range(5 if caught.new else 0):
        turn = at * 1.26 + part * 5
        sparkle(painter, box.center().x() + 44 * cos(turn), box.center().y() + 44 * sin(turn), 9)


def fog(painter: QPainter, box: Box) -> None:
    size = 96
    count = max(round((box.width() - size) / (size * 0.42)), 1)
    for row, thickness in ((0, 190), (1, 240)):
        for at in range(count + 1 - row):
            x = box.left() + size / 2 + (box.width() - size) * (at + row / 2) / count
            y = box.top() + size / 2 + 4 + row * (box.height() - size - 8) + 4 * sin(at * 2.1)
            puff = QRadialGradient(x, y, size / 2)
            puff.setStops([(0.6, QColor(238, 242, 248, thickness)), (1, QColor(213, 222, 235, 0))])
            painter.fillRect(around(x, y, size), puff)


def question_mark(painter: QPainter, box: Box, operation: str) -> None:
    fill(painter, box, look.colours.card, box.width())
    ring(painter, box, colour_of(operation), 3, box.width())
    write(painter, box, "?", 26, colour_of(operation), bold=True)


def dolphin(painter: QPainter, box: Box, degrees: float, facing: int) -> None:
    image = rendered("pictures/dolphin", pixels_across(painter, box))
    turned(painter, box, image, degrees * facing, facing)
