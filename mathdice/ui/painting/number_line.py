"""The number line, with a child's animal hopping along it."""

from itertools import accumulate, pairwise
from math import ceil, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.i18n import _, number
from mathdice.learning.explanations import Show, in_single_hops
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import NO_BRUSH, NO_PEN, fill, pen, picture, ring, sign, stroke
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import colour_of, look

ANIMAL = 38
LEAD_IN = 0.3  # of an explanation's time, before the hops begin
HOP_HEIGHT = 26


class Scene(NamedTuple):
    sum: Sum
    picture: str = ""  # no animal and no mark without one
    hops: tuple[int, ...] = ()
    show: Show | None = None
    whole: bool = False


def stretch(fact: Sum) -> range:
    """The numbers on show. The ends are round numbers, so they say nothing of the landing."""
    least, most = sorted((fact.left, fact.answer))
    for low in (-5, 0, -10):
        if low < least and most < low + 20:
            return range(low, low + 21)
    low, high = (least - 1) // 10 * 10, (most // 10 + 1) * 10
    return range(low, max(high, low + 20) + 1)


class _Line:
    def __init__(self, painter: QPainter, box: Box, scene: Scene, time: float) -> None:
        self.painter, self.box, self.scene, self.sum = painter, box, scene, scene.sum
        self.numbers = stretch(scene.sum)
        self.y = box.bottom() - 36
        self.step = (box.width() - 44) / (len(self.numbers) - 1)
        self.colour = colour_of(scene.sum.operation)
        lead_in = LEAD_IN if scene.show else 0
        self.intro = min(time / LEAD_IN, 1)
        self.hopped = max(time - lead_in, 0) / (1 - lead_in) * len(scene.hops)
        self.stops = list(accumulate(scene.hops, initial=scene.sum.left))

    def x(self, value: float) -> float:
        return self.box.left() + 22 + (value - self.numbers[0]) * self.step

    def side(self, below: bool, colour: str, height: float = 54) -> Box:
        band = Box(self.box.left(), self.y + 34 - height, self.box.width(), height)
        zero = min(max(self.x(0), band.left()), band.right())
        (band.setRight if below else band.setLeft)(zero)
        fill(self.painter, band, colour, 10)
        return band

    def axis(self) -> None:
        painter, colours, y = self.painter, look.colours, self.y
        stroke(painter, (self.box.left() + 6, y, self.box.right() - 6, y), colours.ink, 2.4)
        every = 1 if len(self.numbers) <= 21 else 5 if len(self.numbers) <= 61 else 10
        visited = self.stops[: int(self.hopped) + 1] if self.scene.picture else []
        labelled: list[int] = []
        room = self.step if every == 1 else 34
        for value in dict.fromkeys([*reversed(visited), *self.numbers[::every]]):
            if every == 1 or all(abs(value - other) * self.step >= room for other in labelled):
                labelled.append(value)
        ticks = []
        for value in self.numbers if self.step >= 6 else self.numbers[::5]:
            x, reach = self.x(value), 6 if value % every == 0 else 3
            ticks.append(QLineF(x, y - reach, x, y + reach))
        painter.setPen(pen(colours.ink, 1.6))
        painter.drawLines(ticks)
        if 0 in self.numbers:
            stroke(painter, (self.x(0), y - 11, self.x(0), y + 11), colours.ink, 3.2)
        for value in labelled:
            strong = value == 0 or value in visited[-1:] or value in visited[:1]
            cell = around(self.x(value), y + 22, room - 1, 20)
            write(painter, cell, number(value), 15, "" if strong else colours.soft, bold=strong)

    def hops(self) -> None:
        painter, single = self.painter, in_single_hops(self.sum)
        for count, (start, stop) in enumerate(pairwise(self.stops[: ceil(self.hopped) + 1]), 1):
            a, b, foot = self.x(start), self.x(stop), self.y - 7
            arc = QPainterPath(QPointF(a, foot))
            arc.cubicTo(a, foot - HOP_HEIGHT * 1.3, b, foot - HOP_HEIGHT * 1.3, b, foot - 4)
            painter.setPen(pen(self.colour, 2.6))
            painter.setBrush(NO_BRUSH)
            if count > self.hopped:  # still in the air
                part = self.hopped % 1
                painter.drawPolyline([arc.pointAtPercent(part * at / 12) for at in range(13)])
                break
            painter.drawPath(arc)
            self.arrow_head(b, foot + 1, 0, 1)
            label = str(count) if single else f"{self.sum.sign}{abs(stop - start)}"
            cell = around((a + b) / 2, foot - HOP_HEIGHT - 11, max(abs(b - a), 20), 18)
            write(painter, cell, label, 16, self.colour)

    def arrow_head(self, x: float, y: float, across: int, down: int, size: float = 10) -> None:
        self.painter.setPen(NO_PEN)
        self.painter.setBrush(QColor(self.colour))
        back_x, back_y, half = x - across * size, y - down * size, size / 2
        wings = [QPointF(back_x + s * down * half, back_y + s * across * half) for s in (1, -1)]
        self.painter.drawPolygon(QPolygonF([QPointF(x, y), *wings]))

    def spot(self, value: float) -> None:
        """A ring that closes in on a number."""
        size = 26 + 26 * (1 - self.intro)
        ring(self.painter, around(self.x(value), self.y, size), look.colours.bright, 5, size)

    def counters(self, used: int) -> None:
        """One for each hop of the sum; those already made are hollow."""
        if in_single_hops(self.sum):
            width = 22 * self.sum.right
            behind = self.x(self.sum.left) - self.sum.direction * (width / 2 + 12)
            row = around(behind, self.box.top() + 12, width, 16)
            row.moveLeft(min(max(row.left(), self.box.left()), self.box.right() - row.width()))
            for at, cell in enumerate(row.grid(self.sum.right)):
                dot = cell.middle(16 * min(self.intro * 2, 1))
                if at >= used:
                    fill(self.painter, dot, self.colour, 8)
                ring(self.painter, dot, self.colour, 2, 8)

    def behind(self) -> None:
        painter, colours, show, fact = self.painter, look.colours, self.scene.show, self.sum
        if self.numbers[0] < 0:
            self.side(True, colours.cold)
        if show in (Show.BELOW, Show.ABOVE):
            below, tall = show == Show.BELOW, min(self.box.height(), 150)
            band = self.side(
                below, colours.cold if below else colours.note, 54 + (tall - 54) * self.intro
            )
            if self.intro == 1 and band.width() > 110:
                words = _("below zero") if below else _("above zero")
                write(painter, band.inset(8, 4).cut_top(22), words, 17)
        elif show == Show.DIRECTION:
            y, start = self.box.top() + 14, self.x(fact.left)
            tip = start + fact.direction * (28 + 60 * self.intro)
            tip = min(max(tip, self.box.left()), self.box.right())
            stroke(painter, (start, y, tip - fact.direction * 8, y), self.colour, 5)
            self.arrow_head(tip, y, fact.direction, 0, 16)
            sign(painter, around(start, y, 26), ADD if fact.direction > 0 else SUBTRACT)
        elif show in (Show.START, Show.NOT_THE_START):
            self.spot(fact.left)
            if show == Show.NOT_THE_START and self.hopped >= 1:
                cell = around(self.x(fact.left) - fact.direction * 44, self.y - 24, 62, 20)
                write(painter, cell, _("start"), 15, colours.soft)
        elif show == Show.ZERO:
            self.spot(0)
        elif show in (Show.HOPS_LEFT, Show.COUNTDOWN):
            self.counters(int(self.hopped))
        elif show in (Show.BACK_TO_TEN, Show.NEXT_TEN):
            for ten in [stop for stop in self.stops[1:] if stop % 10 == 0][:1]:
                self.spot(ten)

    def animal(self) -> None:
        done = int(self.hopped)
        place: float = self.stops[done]
        lift = 0.0
        if done < len(self.scene.hops):
            place += self.scene.hops[done] * (self.hopped - done)
            lift = 5 * sin(pi * (self.hopped - done))
        if self.scene.show == Show.START and self.intro < 1:
            # It walks over from the side where the child seems to have started.
            place += (min(-place, self.numbers[-1]) - place) * (1 - self.intro)
        fill(self.painter, around(self.x(self.sum.left), self.y, 15), "#F28C28", 8)
        # Once there are arcs, it rides above their numbers.
        over_arcs = (HOP_HEIGHT + 16) * min(self.hopped * 2, 1)
        y = max(self.y - 12 - ANIMAL / 2 - over_arcs - lift, self.box.top() + ANIMAL / 2)
        picture(self.painter, around(self.x(place), y, ANIMAL), self.scene.picture)
        if self.hopped >= 1:
            fill(self.painter, around(self.x(self.stops[done]), self.y, 13), self.colour, 8)


def number_line(painter: QPainter, box: Box, scene: Scene, time: float = 1) -> None:
    """`time` runs from 0 to 1 through the scene."""
    line = _Line(painter, box, scene, time)
    line.behind()
    line.axis()
    if scene.picture:
        line.hops()
        line.animal()
