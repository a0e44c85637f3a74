"""Painting a part of the island with nothing on it: sky, sea, sand, grass and bridges."""

from math import pi, sin
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from mathdice.learning.islands import SEAS, Scenery
from mathdice.ui.island.ground import GRASS, HORIZON, MIDDLE, SAND, shore
from mathdice.ui.painting import Box, around, fill, look, oval, stroke, wash
from mathdice.ui.painting.shapes import mixed, pen

HOME = Scenery(
    ("#8FD3FA", "#E2F5FD"), ("#5CD0D8", "#1C86B8"), "#A9DDC4", "#F7DC94", "#7BCB6B", "sun"
)
# Each part has its own light, so that a child can tell them apart.
SCENERIES = (
    HOME,
    SEAS["to-100"].scenery._replace(land="#A3C95E"),
    SEAS["to-20"].scenery,
    SEAS["beyond"].scenery._replace(land="#5AA68A"),
    SEAS["to-10"].scenery,
)
CLOUD = ((0, 0, 4, 1.1), (-0.6, 0.5, 1.6, 1.5), (0.6, 0.4, 1.3, 1.2))  # across, up, wide, tall


def sky_and_sea(painter: QPainter, whole: Box, horizon: float, scenery: Scenery) -> None:
    water, scatter = whole.copy(), Random(scenery.land)
    sky = water.cut_top(horizon - whole.top())
    wash(painter, sky, scenery.sky)
    if scenery.above == "stars":
        for cell in sky.grid(14, round(sky.height() / 50)):
            x, y = cell.x() + scatter.random() * 70, cell.y() + scatter.random() * 50
            oval(painter, around(x, y, scatter.uniform(1.5, 4.5)), "#FFF3C4")
    else:
        for cell in sky.inset(0, 40).shifted(0, 20).grid(4, max(round(sky.height() / 260), 1)):
            x = cell.x() + scatter.uniform(0.2, 0.8) * cell.width()
            y, size = cell.y() + scatter.uniform(0.2, 0.7) * cell.height(), scatter.uniform(20, 30)
            for across, up, wide, tall in CLOUD:
                puff = around(x + across * size, y - up * size, wide * size, tall * size)
                oval(painter, puff, QColor(scenery.sky[1]).lighter(112))
    for cell in sky.grid(7):
        hill = scatter.uniform(90, 190), scatter.uniform(24, 56)
        oval(painter, around(cell.x() + scatter.random() * 120, horizon + 4, *hill), scenery.far)
    wash(painter, water, scenery.water)
    for cell in water.inset(10, 14).grid(6, max(round(water.height() / 90), 1)):
        x, y = cell.x() + scatter.random() * 130, cell.y() + scatter.random() * cell.height()
        wave = (part for at in range(9) for part in (x + at * 4, y + 2.6 * sin(at * 1.2)))
        stroke(painter, tuple(wave), "#55FFFFFF", 2.2)


def _outline(ring: tuple[int, int, int], grown: float) -> QPainterPath:
    points = [QPointF(*shore(ring, at * pi / 18, 1, grown)) for at in range(38)]
    path = QPainterPath((points[0] + points[1]) * 0.5)
    for at in range(1, 37):
        path.quadTo(points[at], (points[at] + points[at + 1]) * 0.5)
    return path


def _bridges(painter: QPainter, whole: Box, grown: float) -> None:
    y, reach = SAND[0], SAND[1] * grown * 0.93
    for start, end in ((whole.left(), MIDDLE - reach), (MIDDLE + reach, whole.right())):
        deck = Box(start, y - 19, end - start, 38)
        fill(painter, deck.shifted(0, 6), "#8A5A33")
        for plank in deck.grid(max(round(deck.width() / 16), 1), 1, 2):
            fill(painter, plank, "#D9A066", 2)


def backdrop(painter: QPainter, whole: Box, part: int, grown: float, bridged: bool) -> None:
    """`whole` is the window, in the island's own units."""
    scenery, scatter = SCENERIES[part % len(SCENERIES)], Random(part)
    sky_and_sea(painter, whole, HORIZON, scenery)
    middle, across, down = SAND
    sand, grass = _outline(SAND, grown), _outline(GRASS, grown)
    shallows = mixed(QColor(scenery.water[0]), QColor("#FFFFFF"), 0.35)
    painter.fillPath(_outline((middle + 10, across + 26, down + 12), grown), shallows)
    painter.fillPath(sand.translated(0, 6), QColor(scenery.shore).darker(114))
    painter.fillPath(sand, QColor(scenery.shore))
    painter.fillPath(grass, land := QColor(scenery.land))
    if look.colours.outline:
        painter.strokePath(sand, pen(look.colours.outline, 1.5))
    for across, y, wide in ((-170, 312, 300), (190, 368, 240)):
        oval(painter, around(MIDDLE + across * grown, y, wide * grown, 44), land.lighter(107))
    for _tuft in range(22):
        x, y = shore(GRASS, scatter.uniform(0, 2 * pi), 0.9 * scatter.random() ** 0.5, grown)
        blades = x - 5, y - 6, x - 1, y, x, y - 8, x + 1, y, x + 5, y - 6
        stroke(painter, blades, land.darker(116).name(), 1.6)
    for _pebble in range(14):
        x, y = shore(SAND, scatter.uniform(0, pi), scatter.uniform(0.84, 0.96), grown)
        oval(painter, around(x, y, 7, 4), QColor(scenery.shore).darker(112))
    if bridged:
        _bridges(painter, whole, grown)
