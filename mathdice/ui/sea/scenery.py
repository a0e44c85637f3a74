"""What lies still at sea: each sea's light, its sea bed, and the island that comes nearer."""

from math import sin, tau
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from mathdice.learning.islands import DEEP, SEAS
from mathdice.ui.painting import Box, around, fill, look, oval, picture, ring, wash
from mathdice.ui.painting.shapes import NO_PEN
from mathdice.ui.widgets.painters.sea import far_land, islet

WAVE = 64  # from one crest to the next


class Light(NamedTuple):
    sky: tuple[str, str]
    water: tuple[str, str]  # dark enough for white numbers
    bed: str
    sun: tuple[float, float, float, str]  # across, height in the sky, size and colour
    cloud: str
    on_the_bed: tuple[str, ...]
    passers: tuple[str, ...]  # one crosses the sky on each trip


_WEED, _CORAL, _GULL = "pictures/seaweed", "islands/coral", "pictures/gull"
LIGHTS = {
    "to-10": Light(
        ("#8FD3FA", "#E9F8FF"), ("#1279B0", "#11568F"), "#E3C583", (0.3, 0.52, 58, "#FFE46B"),
        "#FFFFFF", (_WEED, "things/crab#red", _WEED, "pictures/star"),
        (_GULL, "things/aeroplane#red", "things/fairy#pink", "things/parrot#red"),
    ),
    "to-20": Light(
        ("#5FCFF0", "#F4FDE4"), ("#04808D", "#0A5878"), "#08506A", (0.62, 0.5, 66, "#FFF6B8"),
        "#FFFFFF", (_CORAL, _WEED, _CORAL, "things/crab#purple", "pictures/star"),
        (_GULL, "things/parrot#blue", "things/helicopter#yellow", "things/aeroplane#blue"),
    ),
    "to-100": Light(
        ("#F58F8F", "#FFE39B"), ("#6462C4", "#2B2F7A"), "#262562", (0.45, 0.04, 150, "#FFF3C0"),
        "#FFD9C9", (_WEED, "islands/anchor", _CORAL, "islands/lamp"),
        (_GULL, "islands/air-balloon", "things/airship#red", "things/dragon#red"),
    ),
    "beyond": Light(
        ("#161C4D", "#7560BE"), ("#33439B", "#111645"), "#0C1036", (0.33, 0.5, 60, "#F4F1FF"),
        "", ("islands/crystals", _WEED, "islands/octopus", "islands/crystals"),
        ("things/flying-saucer#green", "things/airship#yellow", "things/astronaut#red"),
    ),
    DEEP: Light(
        ("#BFE3F7", "#F5FBFF"), ("#1670B0", "#071C45"), "#061636", (0.62, 0.42, 50, "#FFFFFF"),
        "#FFFFFF", (_WEED, "islands/anchor", _CORAL, "islands/octopus"),
        (_GULL, "things/helicopter#red"),
    ),
}  # fmt: skip


class View(NamedTuple):
    sea: str
    landmark: str
    seed: int  # no two trips look quite alike


def water_colours(sea: str) -> tuple[str, str]:
    top, bottom = (
        QColor(each).darker(165 if look.colours.outline else 100).name()
        for each in LIGHTS[sea].water
    )
    return top, bottom


def island_box(box: Box, horizon: float, nearness: float) -> Box:
    wide = min(horizon, 260) * (0.7 + 0.3 * nearness)
    return Box(box.right() - wide - 14, horizon + 6 - wide * 0.87, wide, wide * 0.87)


def island(painter: QPainter, box: Box, view: View) -> None:
    """Its foot, which is under water, lies below the box."""
    sunk = box.shifted(0, box.width() * 0.11 - 6)
    islet(painter, sunk, SEAS[view.sea].scenery, view.landmark)


def _cloud(painter: QPainter, x: float, y: float, size: float, colour: str) -> None:
    oval(painter, around(x, y, size, size * 0.3), colour)
    oval(painter, around(x - size * 0.13, y - size * 0.16, size * 0.4), colour)
    oval(painter, around(x + size * 0.15, y - size * 0.11, size * 0.28), colour)


def _sky(painter: QPainter, sky: Box, view: View, scatter: Random) -> None:
    light, scenery, horizon = LIGHTS[view.sea], SEAS[view.sea].scenery, sky.bottom()
    wash(painter, sky, light.sky)
    for _star in range(0 if light.cloud else 110):
        x, y = scatter.random() * sky.width(), scatter.random() ** 1.5 * horizon
        oval(painter, around(x, y, scatter.uniform(1.2, 3.6)), "#FFF3C4")
    across, up, size, colour = light.sun
    glow, sun = QColor(colour), around(sky.width() * across, horizon * (1 - up), size)
    glow.setAlpha(60)
    for disc, paint in ((sun.inset(-30), glow), (sun.inset(-14), glow), (sun, QColor(colour))):
        oval(painter, disc, paint)
    for cell in sky.inset(40, 0).grid(4) if light.cloud else ():
        x = cell.left() + scatter.random() * cell.width()
        y = horizon * scatter.uniform(0.42, 0.68)
        _cloud(painter, x, y, scatter.uniform(60, 105), light.cloud)
    painter.setOpacity(1 if scenery.above == "ice" else 0.6)
    for cell in sky.grid(7):
        x, wide = cell.left() + scatter.random() * cell.width(), scatter.uniform(90, 210)
        far = around(x, horizon + 4, wide, scatter.uniform(26, 64))
        far_land(painter, far, horizon, scenery)
    painter.setOpacity(1)


def _under_water(painter: QPainter, water: Box, view: View, scatter: Random) -> None:
    light, wide = LIGHTS[view.sea], water.width()
    wash(painter, water, water_colours(view.sea))
    painter.setPen(NO_PEN)
    painter.setBrush(QColor(255, 255, 255, 11))
    sun = wide * light.sun[0]
    for ray in range(-3, 4):
        top, foot, spread = sun + ray * 90, sun + ray * 190, scatter.uniform(14, 34)
        corners = ((top, water.top()), (top + spread, water.top()))
        feet = ((foot + 2.6 * spread, water.bottom()), (foot, water.bottom()))
        painter.drawPolygon(QPolygonF([QPointF(*each) for each in (*corners, *feet)]))
    for _bubble in range(16):
        x, size = scatter.random() * wide, scatter.uniform(4, 11)
        y = scatter.uniform(water.top() + 70, water.bottom() - 20)
        ring(painter, around(x, y, size), "#38FFFFFF", 1.4, size)
    for cell in water.grid(4):
        dune = around(cell.center().x(), water.bottom() + 6, wide * 0.46, scatter.uniform(30, 62))
        oval(painter, dune, light.bed)
    first = scatter.randrange(len(light.on_the_bed))
    for at, cell in enumerate(water.grid(8), first):
        name, x = light.on_the_bed[at % len(light.on_the_bed)], cell.left() + 24
        size = scatter.uniform(52, 72) if name == _WEED else 24 if "star" in name else 46
        x += scatter.random() * (cell.width() - 48)
        if view.sea == DEEP and at - first < 2:  # the line stands there
            continue
        picture(painter, around(x, water.bottom() - size * 0.46, size), name, 0.9)


def backdrop(painter: QPainter, box: Box, horizon: float, view: View) -> None:
    water, scatter = box.copy(), Random(view.seed)
    _sky(painter, water.cut_top(horizon + 6), view, scatter)
    _under_water(painter, water, view, scatter)


def crests(painter: QPainter, strip: Box, sea: str) -> None:
    """The surface, which is slid along to make it roll."""
    middle = strip.center().y() - 1
    points = [
        QPointF(x, middle + 4 * sin(tau * x / WAVE)) for x in range(0, int(strip.width()) + 4, 4)
    ]
    top = QColor(water_colours(sea)[0])
    painter.setPen(NO_PEN)
    for sunk, colour in ((-2.2, top.lighter(165)), (0, top)):
        painter.setBrush(colour)
        outline = QPolygonF([*points, strip.bottomRight(), strip.bottomLeft()])
        painter.drawPolygon(outline.translated(0, sunk))
    fill(painter, strip.copy().cut_bottom(2), top)
