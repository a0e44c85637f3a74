"""A thing on the island: it can be pressed and dragged, and it acts and lands."""

from collections.abc import Callable
from math import cos, pi, sin

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QWidget

from mathdice.learning.prizes import things
from mathdice.learning.prizes.things import BEACH, LAND, Thing
from mathdice.ui.kit import Button, Drawing, Motion, box_of, place
from mathdice.ui.kit.canvas import attempt, discard, unit
from mathdice.ui.painting import Box, around, look, oval, picture, ring
from mathdice.ui.painting.images import pixels_across
from mathdice.ui.painting.shapes import rendered

ACT_SECONDS, LANDING_SECONDS = 1.1, 1.5
TOUCHDOWN = 0.6  # of a landing; stars take the rest


def pose(motion: things.Motion, time: float) -> tuple[float, float, float, float]:
    """How far right and up a thing is, in its own widths, its turn in degrees, and its scale."""
    arc = sin(time * pi)
    return {
        things.HOP: (0, 0.6 * abs(sin(time * 2 * pi)) * (1 - time / 2), 0, 1),
        things.SPIN: (0, 0.2 * arc, 180 - 180 * cos(time * pi), 1),
        things.SWAY: (0, 0, 16 * arc * sin(time * 5 * pi), 1),
        things.FLOAT: (0.2 * sin(time * 2 * pi), 0.8 * arc, 8 * sin(time * 2 * pi), 1),
        things.GROW: (0, 0.2 * arc**2, 0, 1 + 0.4 * arc**2),
        things.DRIVE: (1.5 * arc**2, 0.04 * abs(sin(time * 8 * pi)), 0, 1),
    }[motion]


class Resident(Button):
    radius = 16
    counts_twice = True
    held = False  # the arrows move it
    new = False

    def __init__(
        self,
        parent: QWidget,
        thing: Thing,
        name: str,
        pressed: Callable[[], object],
        dropped: Callable[[QPointF], object] | None = None,
    ) -> None:
        """`dropped` is given where its foot was dragged to, in the parent's units."""
        super().__init__(parent, "", pressed, name=name)
        self.thing, self._dropped = thing, dropped
        self._grip: QPoint | None = None
        self._dragged = False
        self.double: Double | None = None

    @property
    def box(self) -> Box:
        return box_of(self).shifted(self.x() / unit(self), self.y() / unit(self))

    def act(self) -> None:
        self._send_double(None, ACT_SECONDS)

    def land(self, start: QPointF | None = None) -> None:
        """From that point of the parent, or else from above."""
        self._send_double(start or self.box.center() - QPointF(0, 240), LANDING_SECONDS)

    def _send_double(self, start: QPointF | None, seconds: float) -> None:
        self.stand_still()
        self.double = Double(self, start)
        self.double.motion.finished.connect(self.stand_still)
        self.double.show()
        self.update()
        self.double.motion.play(seconds)

    def stand_still(self) -> None:
        if self.double:
            self.double.motion.stop()
            discard([self.double])
            self.double = None
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip, self._dragged = event.position().toPoint(), False
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None or not self._dropped:
            return
        pull = event.position().toPoint() - self._grip
        if not self._dragged and pull.manhattanLength() >= QApplication.startDragDistance():
            self._dragged = True
            self.setDown(False)
            self.stand_still()
            self.raise_()
        if self._dragged:
            self.move(self.pos() + pull)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        dropped = self._dropped if self._dragged else None
        self._grip, self._dragged = None, False
        super().mouseReleaseEvent(event)
        if dropped:
            attempt(self, lambda: dropped(QPointF(self.box.center().x(), self.box.bottom())))

    def draw(self, painter: QPainter, box: Box) -> None:
        side = box.width()
        if self.held:
            ring(painter, box, look.colours.card, 6, self.radius)
            ring(painter, box.inset(1.5), look.colours.plus, 3, self.radius, dashed=True)
        if self.thing.home in (LAND, BEACH):
            oval(painter, around(side / 2, side * 0.94, side * 0.7, side * 0.11), "#1C000000")
        if not self.double:
            picture(painter, box, self.thing.picture)
            if self.new:
                picture(painter, box.copy().cut_top(22).cut_right(22), "pictures/star")
        self.draw_rings(painter, box)


class Double(Drawing):
    """Stands in for a resident that is moving, which needs more room than its button has."""

    def __init__(self, resident: Resident, start: QPointF | None) -> None:
        super().__init__(resident.parentWidget(), "", self._draw_thing)
        self.resident, self.start = resident, start
        self.motion = Motion(self, self._follow)

    def _follow(self) -> None:
        home, time = self.resident.box, self.motion.time
        spot, side = home.center(), home.width()
        if self.start is None:
            right, up, _turn, _scale = pose(self.resident.thing.motion, time)
            spot += QPointF(right, -up) * side
        else:
            flown = min(time / TOUCHDOWN, 1)
            spot = self.start + (spot - self.start) * flown - QPointF(0, 110 * sin(flown * pi))
        place(self, around(spot.x(), spot.y(), side * 1.7))
        self.update()

    def _draw_thing(self, painter: QPainter, box: Box) -> None:
        thing, time, side = self.resident.thing, self.motion.time, self.resident.box.width()
        image = rendered(thing.picture, pixels_across(painter, box.middle(side)))
        turn, scale = pose(thing.motion, time)[2:] if self.start is None else (0, 1)
        painter.translate(box.center())
        if self.start is not None and time > TOUCHDOWN:
            burst = (time - TOUCHDOWN) / (1 - TOUCHDOWN)
            for angle in (at * pi / 3 for at in range(6)):
                reach = (0.35 + 0.33 * burst) * side
                star = around(reach * cos(angle), reach * sin(angle), side * 0.3)
                picture(painter, star, "pictures/star", 1 - burst**3)
            scale += 0.2 * sin(burst * pi) * (1 - burst)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.rotate(turn)
        painter.drawImage(around(0, 0, side * scale), image)
