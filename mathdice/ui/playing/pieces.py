"""The dice that are rolled, pressed and dragged, and the slots that they go to."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin
from random import uniform
from typing import NamedTuple

from PySide6.QtCore import QEvent, QLineF, QPointF
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.dice import DieKind
from mathdice.engine.game import Slot
from mathdice.ui.kit import Button, Label, Motion, place
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import Box, around, fill, icon, look, picture, ring, write
from mathdice.ui.painting.images import Kept, copy_image
from mathdice.ui.widgets.painters.cup import cup
from mathdice.ui.widgets.painters.dice import die, tumbling
from mathdice.ui.widgets.painters.signs import sign

SLOT_SIZE, SLOT_GAP = 56, 44
LEAST_DRAG = 12  # a hand that moves less is only pressing


class Pose(NamedTuple):
    x: float
    y: float
    size: float
    tilt: float = 0
    zero: float = 0  # how far it has turned over to show that it is worth nothing

    @property
    def middle(self) -> QPointF:
        return QPointF(self.x, self.y)

    def towards(self, other: "Pose", part: float) -> "Pose":
        return Pose(*(a + (b - a) * part for a, b in zip(self, other, strict=True)))


class DieButton(Button):
    """It can be pressed, or dragged. `dropped` is told where its middle was let go."""

    radius = 22

    def __init__(
        self,
        parent: QWidget,
        kind: DieKind,
        action: Callable[[], object],
        dropped: Callable[[QPointF], object],
    ) -> None:
        super().__init__(parent, "", action, checked=False)
        self.dropped, self.in_slot = dropped, False
        self.reach: Box | None = None  # where it can be dragged, if it has anywhere to go
        self._grip: QPointF | None = None  # where it was pressed, from its middle
        self._carried: QPointF | None = None  # where its middle is, while it is dragged
        self.kind, self.covered, self.lifting = kind, False, Motion(self)
        self.face: int | None = None
        self.faded, self.spin = False, 0.0
        self.pose = self.start = self.goal = Pose(0, 0, 0)
        self._axis, self._turns = (1.0, 0.0, 0.0), 0.0
        self._drawn: object = None
        self.hide()

    def nextCheckState(self) -> None:
        """A click must not toggle it: `TableState` says which dice are picked."""

    def _pointer(self, event: QMouseEvent) -> QPointF:
        return self.mapToParent(event.position()) * (1 / unit(self))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if self.isDown():
            self._grip = self._pointer(event) - self.pose.middle

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None or self.reach is None:
            return super().mouseMoveEvent(event)
        to = self._pointer(event) - self._grip
        if self._carried is None:
            if QLineF(to, self.pose.middle).length() < LEAST_DRAG:
                return None
            self.setDown(False)
            self.raise_()
        room = self.reach.inset(self.goal.size / 2)
        self._carried = QPointF(
            min(max(to.x(), room.left()), room.right()), min(max(to.y(), room.top()), room.bottom())
        )
        return self.advance(1)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        carried, self._carried, self._grip = self._carried, None, None
        super().mouseReleaseEvent(event)
        if carried is not None:
            self.dropped(carried)

    def _let_go(self) -> None:
        """For when the game has moved on, and the release may never arrive."""
        carried, self._carried, self._grip = self._carried, None, None
        if carried is not None:
            self.advance(1)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.EnabledChange:
            self._let_go()

    def hideEvent(self, event: QHideEvent) -> None:
        self._let_go()

    def cover(self, covered: bool) -> None:
        if covered != self.covered:
            self.covered = covered
            self.lifting.play(0 if covered else 0.7)

    def head_for(self, goal: Pose, rolled: bool = False) -> None:
        self.start, self.goal = self.pose, goal
        heading = uniform(0.5, 1.1)
        self._axis = (cos(heading), sin(heading), 0.0)
        self._turns = uniform(2.6, 3.8) * pi if rolled else 0

    def advance(self, time: float) -> None:
        eased = 1 - (1 - time) ** (2.2 if self._turns else 3)
        pose = self.goal if time == 1 else self.start.towards(self.goal, eased)
        if self.start.zero != self.goal.zero:  # to its slot first, so that the 3 is seen to turn
            arrived = self.start.towards(self.goal, 1 - (1 - min(time * 4, 1)) ** 3)
            pose = arrived._replace(zero=self.start.towards(self.goal, max(time * 2 - 1, 0)).zero)
        self.spin = self._turns * (1 - eased)
        if self.spin:
            bounce = abs(sin(3 * pi * time)) * (1 - time) ** 2
            # Smaller while it spins, or its corners would sweep through its neighbours.
            pose = pose._replace(y=pose.y - 34 * bounce, size=pose.size * (0.7 + 0.3 * time**3))
        if self._carried is not None:
            pose = pose._replace(x=self._carried.x(), y=self._carried.y(), tilt=0)
        self.pose = pose
        room = 2.8 if self.lifting.running else 1.66 if self.spin else 1.36
        place(self, around(pose.x, pose.y, pose.size * room))
        if self._drawn != (pose, self.spin, self.face, self.faded):
            self._drawn = (pose, self.spin, self.face, self.faded)
            self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        assert self.face
        body, face, pose = box.middle(self.pose.size), self.face, self.pose
        if self.covered:
            return cup(painter, body)
        if self.spin:
            tumbling(painter, body, face, pose.tilt, self._axis, self.spin, self.kind, self.colour)
            return
        painter.setOpacity(0.6 if self.faded else 1)
        die(painter, body, face, pose.tilt, pose.zero, self.kind, self.colour)
        painter.setOpacity(1)
        if self.lifting.time < 1:
            cup(painter, body, self.lifting.time)
        around_it = body.inset(-pose.size * 0.13).shifted(0, pose.size * 0.03)
        if self.isChecked():
            ring(painter, around_it, look.colours.card, 3, self.radius)
        self.draw_rings(painter, around_it, look.colours.bright)
        if self.isChecked() and not self.in_slot:
            badge = around_it.cut_top(26).cut_right(26)
            fill(painter, badge, look.colours.plus, 13)
            icon(painter, badge.inset(4), "tick", look.colours.card, 1.6)


class SlotRow(Label):
    zoom = 1.0  # of everything in it

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.slots: tuple[Slot, ...] = ()
        self.filled = 0
        self.lit = range(0)
        self.pulse, self.boarding = Motion(self), Motion(self)
        self._aboard_before = 0
        self._still = Kept()

    def set(self, slots: tuple[Slot, ...], filled: int, lit: range) -> None:
        if lit != self.lit:
            self.pulse.play(2 if lit else 0)
        if filled != self.filled and any(slot.picture for slot in slots):
            self._aboard_before = self.filled
            self.boarding.play(0.8)
        if (slots, filled, lit) != (self.slots, self.filled, self.lit):
            self.slots, self.filled, self.lit = slots, filled, lit
            self.update()

    def places(self, box: Box) -> list[Box]:
        """Where the dice go. A slot with a picture has it on its left."""
        pictured = any(slot.picture for slot in self.slots)
        width, gap = (SLOT_SIZE + 84, 26) if pictured else (SLOT_SIZE, SLOT_GAP)
        size, cells = (
            SLOT_SIZE * self.zoom,
            box.row(len(self.slots), width * self.zoom, gap * self.zoom),
        )
        return [cell.cut_right(size).middle(size) for cell in cells]

    def _draw_still(self, painter: QPainter, box: Box) -> None:
        zoom = self.zoom
        for at, (slot, spot) in enumerate(zip(self.slots, self.places(box), strict=True)):
            if at >= self.filled:
                ring(painter, spot, look.colours.chalk, 1.8, 12, dashed=True)
                words, size = (str(slot.face), 26) if slot.face else (slot.name, 15)
                write(painter, spot.inset(2), words, size * zoom, look.colours.chalk)
            if slot.sign:
                gap = around(spot.left() - SLOT_GAP * zoom / 2, spot.center().y(), 27 * zoom)
                sign(painter, gap, slot.sign)

    def draw(self, painter: QPainter, box: Box) -> None:
        """Each frame of the dice paints this again, so what does not move is kept as an image."""
        zoom, still = self.zoom, partial(self._draw_still, box=box)
        image = self._still.image(painter, box, still, (self.slots, self.filled, zoom))
        copy_image(painter, box, image)
        for at, (slot, spot) in enumerate(zip(self.slots, self.places(box), strict=True)):
            if at in self.lit:
                width = 3.5 + 2.5 * sin(self.pulse.time * 3 * pi) ** 2
                ring(
                    painter, spot.inset(-7.5 * zoom).shifted(0, 1.5), look.colours.bright, width, 18
                )
            if slot.picture:
                berth = around(spot.left() - 44 * zoom, spot.center().y(), box.height() - 4)
                picture(painter, berth, f"pictures/{slot.picture}", 0.2)
                if at < self.filled:
                    arrived = 1 if at < self._aboard_before else 1 - (1 - self.boarding.time) ** 3
                    berth.translate(-90 * (1 - arrived), 0)
                    picture(painter, berth, f"pictures/{slot.picture}", arrived)
