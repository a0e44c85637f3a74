"""The number line, with a child's animal hopping along it."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate, pairwise
from math import ceil, pi, sin

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.i18n import _, number
from mathdice.learning.explanations import Show
from mathdice.learning.ways import Way
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import NO_BRUSH, NO_PEN, fill, pen, picture, ring, stroke
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.signs import colour_of, sign
from mathdice.ui.widgets.painters.sums.scene import Scene

ANIMAL = 38
HOP_HEIGHT = 26
MOST_TO_SCALE = 31  # numbers; on a longer line a hop of one could not be seen


def stretch(scene: Scene) -> range:
    """The numbers on show. The ends are round numbers, so as not to give the answer away."""
    route = scene.route
    start, far = route.start, abs(route.end - route.start)
    below = scene.below_zero or min(start, route.end) < 0
    size = 10 if far < 100 else 100
    if route.measures:  # both marks are given
        least, most = sorted((start, route.end))
        low, high = least // 10 * 10, -(-most // 10) * 10
    elif not below and (start <= 20 if route.end <= start else max(start, far) <= 10):
        low, high = 0, 20
    elif far < 8:
        low = round(start / 5) * 5 - 10
        high = low + 20
    elif route.end > start:
        low, high = start // size * size, (start // size + far // size + 2) * size
    else:
        low, high = (start // size - far // size - 1) * size, (start // size + 1) * size
    low = low if below else max(low, 0)
    return range(low, max(high, low + 20) + 1)


class _Line:
    def __init__(
        self, painter: QPainter, box: Box, scene: Scene, made: float, intro: float
    ) -> None:
        self.painter, self.box, self.scene, self.route = painter, box, scene, scene.route
        self.numbers, self.moves = scene.numbers or stretch(scene), self.route.moves()
        self.y = box.bottom() - (56 if scene.upright else 36)
        self.step = (box.width() - 44) / (len(self.numbers) - 1)
        self.direction = 1 if self.route.end >= self.route.start else -1
        self.colour = colour_of(ADD if self.direction > 0 else SUBTRACT)
        self.intro, self.hopped = intro, made
        self.stops = self.route.stops
        self.places: dict[float, float] = {}
        if len(self.numbers) > MOST_TO_SCALE and self.moves:
            self.places = self._sketched()

    def _sketched(self) -> dict[float, float]:
        """Where the stops are on a line as a teacher draws it: a big jump is only a bit longer."""
        order = sorted(self.stops)
        along = list(accumulate(((b - a) ** 0.2 for a, b in pairwise(order)), initial=0.0))
        room = self.box.middle(min(self.box.width() - 80, along[-1] * 110), 1)
        return {
            stop: room.left() + room.width() * at / along[-1]
            for stop, at in zip(order, along, strict=True)
        }

    @contextmanager
    def level(self, cell: Box) -> Iterator[Box]:
        """Words and pictures stay the right way up beside an upright line."""
        self.painter.save()
        self.painter.translate(cell.center())
        if self.scene.upright:
            self.painter.scale(1, -1)
            self.painter.rotate(90)
        yield around(0, 0, max(cell.width(), 40 * self.scene.upright), cell.height())
        self.painter.restore()

    def write(
        self, cell: Box, text: str, size: float, colour: str = "", bold: bool = False
    ) -> None:
        with self.level(cell) as room:
            write(self.painter, room, text, size, colour, bold=bold)

    def x(self, value: float) -> float:
        if not self.places:
            return self.box.left() + 22 + (value - self.numbers[0]) * self.step
        beyond = self.box.left() if value < min(self.places) else self.box.right()
        return self.places.get(value, beyond)

    def side(self, below: bool, colour: str, height: float = 54) -> Box:
        band = Box(self.box.left(), self.y + 34 - height, self.box.width(), height)
        zero = min(max(self.x(0), band.left()), band.right())
        (band.setRight if below else band.setLeft)(zero)
        fill(self.painter, band, colour, 10)
        return band

    def axis(self) -> None:
        painter, colours, y, route = self.painter, look.colours, self.y, self.route
        stroke(painter, (self.box.left() + 6, y, self.box.right() - 6, y), colours.ink, 2.4)
        spaced = (n for n in (5, 10, 50, 100) if n * self.step >= 40)
        every = 1 if len(self.numbers) <= 21 else next(spaced, 500)
        visited = self.stops[: int(self.hopped) + 1] if self.scene.picture else []
        marks = [*visited[-1:], *visited[:1], *([route.end] if route.measures else [])]
        scale = range(0) if self.places else self.numbers
        room = 40 if self.places else self.step if every == 1 else 34
        labelled: dict[int, float] = {}  # with their places
        for value in dict.fromkeys([*marks, *visited, *(n for n in scale if n % every == 0)]):
            x = self.x(value)
            if not [other for other in labelled.values() if abs(x - other) <= room - 1]:
                labelled[value] = x
        ticks = []
        for value in {*labelled, *(scale if self.step >= 6 else ())}:
            x, reach = self.x(value), 6 if value % every == 0 or self.places else 3
            ticks.append(QLineF(x, y - reach, x, y + reach))
        painter.setPen(pen(colours.ink, 1.6))
        painter.drawLines(ticks)
        if 0 in scale:
            stroke(painter, (self.x(0), y - 11, self.x(0), y + 11), colours.ink, 3.2)
        # After the last hop the landing is labelled "?", as the child must name it.
        asked = self.hopped >= len(self.moves) > 0 and not (self.scene.whole or route.measures)
        for value, x in labelled.items():
            strong = value == 0 or value in marks
            cell = around(x, y + (30 if self.scene.upright else 22), room - 1, 22)
            text = "?" if asked and value == route.end else number(value)
            size = 18 if self.places else 15
            self.write(cell, text, size, "" if strong else colours.soft, bold=strong)

    def label(self, count: int, move: int) -> str:
        if self.route.measures and not self.scene.whole:  # the hops are the child's to count
            if self.route.in_ones:
                return ""
            if len(self.moves) == 1:
                return "?"
        return str(count) if self.route.in_ones else f"{'+' if move > 0 else ''}{number(move)}"

    def hops(self) -> None:
        painter = self.painter
        for count, (start, stop) in enumerate(pairwise(self.stops[: ceil(self.hopped) + 1]), 1):
            a, b, foot = self.x(start), self.x(stop), self.y - 7
            back = (stop - start) * self.direction < 0
            colour = colour_of(ADD if stop > start else SUBTRACT)
            top = foot - HOP_HEIGHT * (0.6 if back else 1.3)
            arc = QPainterPath(QPointF(a, foot))
            arc.cubicTo(a, top, b, top, b, foot - 4)
            painter.setPen(pen(colour, 2.6))
            painter.setBrush(NO_BRUSH)
            if count > self.hopped:  # still in the air
                part = self.hopped % 1
                painter.drawPolyline([arc.pointAtPercent(part * at / 12) for at in range(13)])
                break
            painter.drawPath(arc)
            self.arrow_head(b, foot + 1, 0, 1, colour=colour)
            cell = around((a + b) / 2, foot - HOP_HEIGHT - 11, max(abs(b - a), 28), 18)
            if back:  # beside its arc, which lies under the one before
                cell = around(a + self.direction * 20, foot - 12, 32, 18)
            self.write(cell, self.label(count, stop - start), 16, colour)

    def arrow_head(
        self, x: float, y: float, across: int, down: int, size: float = 10, colour: str = ""
    ) -> None:
        self.painter.setPen(NO_PEN)
        self.painter.setBrush(QColor(colour or self.colour))
        back_x, back_y, half = x - across * size, y - down * size, size / 2
        wings = [QPointF(back_x + s * down * half, back_y + s * across * half) for s in (1, -1)]
        self.painter.drawPolygon(QPolygonF([QPointF(x, y), *wings]))

    def spot(self, value: float) -> None:
        """A ring that closes in on a number."""
        size = 26 + 26 * (1 - self.intro)
        ring(self.painter, around(self.x(value), self.y, size), look.colours.bright, 5, size)

    def counters(self, used: int) -> None:
        """One for each hop of the sum; those already made are hollow."""
        if self.route.in_ones and not self.route.measures:
            width = 22 * len(self.moves)
            behind = self.x(self.route.start) - self.direction * (width / 2 + 24)
            row = around(behind, self.box.top() + 12, width, 16)
            row.moveLeft(min(max(row.left(), self.box.left()), self.box.right() - row.width()))
            for at, cell in enumerate(row.grid(len(self.moves))):
                dot = cell.middle(16 * min(self.intro * 2, 1))
                if at >= used:
                    fill(self.painter, dot, self.colour, 8)
                ring(self.painter, dot, self.colour, 2, 8)

    def behind(self) -> None:
        painter, colours, show = self.painter, look.colours, self.scene.show
        first, direction = self.route.start, self.direction
        if min(self.places or self.numbers) < 0:
            self.side(True, colours.cold)
        if show in (Show.BELOW, Show.ABOVE):
            below, tall = show == Show.BELOW, min(self.box.height(), 150)
            band = self.side(
                below, colours.cold if below else colours.note, 54 + (tall - 54) * self.intro
            )
            if self.intro == 1 and band.width() > 110:
                words = _("below zero") if below else _("above zero")
                self.write(band.inset(8, 4).cut_top(22), words, 17)
        elif show == Show.DIRECTION:
            y, start = self.box.top() + 14, self.x(first)
            tip = start + direction * (28 + 60 * self.intro)
            tip = min(max(tip, self.box.left()), self.box.right())
            stroke(painter, (start, y, tip - direction * 8, y), self.colour, 5)
            self.arrow_head(tip, y, direction, 0, 16)
            with self.level(around(start, y, 26)) as room:
                sign(painter, room, ADD if direction > 0 else SUBTRACT)
        elif show in (Show.START, Show.NOT_THE_START):
            self.spot(first)
            if show == Show.NOT_THE_START and self.hopped >= 1:
                cell = around(self.x(first) - direction * 44, self.y - 24, 62, 20)
                self.write(cell, _("start"), 15, colours.soft)
        elif show == Show.ZERO:
            self.spot(0)
        elif show == Show.HOPS_LEFT:
            self.counters(int(self.hopped))
        elif show == Show.TEN and self.route.way != Way.TEN_AND_FIX:
            for ten in [stop for stop in self.stops[1:-1] if stop % 10 == 0][:1]:
                self.spot(ten)

    def animal(self) -> None:
        done, part, start = int(self.hopped), self.hopped % 1, self.route.start
        x = self.x(self.stops[done])
        if part:
            x += (self.x(self.stops[done + 1]) - x) * part
        if self.scene.show == Show.START and self.intro < 1:
            # It walks over from the side where the child seems to have started.
            x += (self.x(min(-start, self.numbers[-1])) - x) * (1 - self.intro)
        for mark in (start, self.route.end) if self.route.measures else (start,):
            fill(self.painter, around(self.x(mark), self.y, 15), "#F28C28", 8)
        # Once there are arcs, it rides above their numbers.
        lift = (HOP_HEIGHT + 16) * min(self.hopped * 2, 1) + 5 * sin(pi * part)
        y = max(self.y - 12 - ANIMAL / 2 - lift, self.box.top() + ANIMAL / 2)
        with self.level(around(x, y, ANIMAL)) as room:
            picture(self.painter, room, self.scene.picture)
        if done:
            fill(self.painter, around(self.x(self.stops[done]), self.y, 13), self.colour, 8)


def number_line(painter: QPainter, box: Box, scene: Scene, made: float, intro: float) -> None:
    """`made` counts the hops so far. `intro` runs from 0 to 1 before help's hops begin."""
    painter.save()
    if scene.upright:  # drawn as usual, but with right as up and the hops on the right
        painter.translate(box.center())
        painter.rotate(-90)
        painter.scale(1, -1)
        box = around(0, 0, box.height(), box.width())
    line = _Line(painter, box, scene, made, intro)
    line.behind()
    line.axis()
    line.hops()
    line.animal()
    painter.restore()
