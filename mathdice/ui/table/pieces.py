"""The things in the tray: dice, tiles and the slots that dice go to."""

from collections.abc import Callable
from math import cos, pi, sin
from random import uniform
from typing import NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import Slot
from mathdice.ui.kit import Button, Label, Motion, place
from mathdice.ui.painting import Box, around, fill, icon, look, picture, ring, sign, write
from mathdice.ui.painting.dice import die, tile, tumbling

SLOT_SIZE, SLOT_GAP = 56, 44


class Pose(NamedTuple):
    x: float
    y: float
    size: float
    tilt: float = 0
    zero: float = 0  # how far it has turned over to show that it is worth nothing

    def towards(self, other: "Pose", part: float) -> "Pose":
        return Pose(*(a + (b - a) * part for a, b in zip(self, other, strict=True)))


class DieButton(Button):
    radius = 22

    def __init__(self, parent: QWidget, action: Callable[[], object]) -> None:
        super().__init__(parent, "", action, checked=False)
        self.face: int | None = None
        self.faded, self.spin = False, 0.0
        self.pose = self.start = self.goal = Pose(0, 0, 0)
        self._axis, self._turns = (1.0, 0.0, 0.0), 0.0
        self._drawn: object = None
        self.hide()

    def nextCheckState(self) -> None:
        """The table decides whether a press picks it."""

    def head_for(self, goal: Pose, tumbling: bool = False) -> None:
        self.start, self.goal = self.pose, goal
        heading = uniform(0.5, 1.1)
        self._axis = (cos(heading), sin(heading), 0.0)
        self._turns = uniform(2.6, 3.8) * pi if tumbling else 0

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
        self.pose = pose
        place(self, around(pose.x, pose.y, pose.size * (1.66 if self.spin else 1.34)))
        if self._drawn != (pose, self.spin, self.face, self.faded):
            self._drawn = (pose, self.spin, self.face, self.faded)
            self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        assert self.face
        body = box.middle(self.pose.size)
        if self.spin:
            tumbling(painter, body, self.face, self.pose.tilt, self._axis, self.spin)
            return
        painter.setOpacity(0.6 if self.faded else 1)
        die(painter, body, self.face, self.pose.tilt, zero=self.pose.zero)
        painter.setOpacity(1)
        around_it = body.inset(-self.pose.size * 0.13).shifted(0, self.pose.size * 0.03)
        if self.isChecked():
            ring(painter, around_it, look.colours.card, 3, self.radius)
        self.draw_rings(painter, around_it, look.colours.bright)
        if self.isChecked() and self.pose.size > SLOT_SIZE:
            badge = around_it.cut_top(26).cut_right(26)
            fill(painter, badge, look.colours.plus, 13)
            icon(painter, badge.inset(4), "tick", look.colours.card, 1.6)


class TileButton(Button):
    radius = 9

    def __init__(self, parent: QWidget, number: int, action: Callable[[], object]) -> None:
        super().__init__(parent, str(number), action)
        self.number, self.open, self.flip = number, True, Motion(self)

    def set_open(self, is_open: bool) -> None:
        if is_open != self.open:
            self.open = is_open
            self.flip.play(0.35 if self.isVisible() else 0)

    def draw(self, painter: QPainter, box: Box) -> None:
        shut = 1 - self.flip.time if self.open else self.flip.time
        tile(painter, box.inset(3), self.words, shut)
        self.draw_rings(painter, box, look.colours.bright)


class SlotRow(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.slots: tuple[Slot, ...] = ()
        self.filled = 0
        self.lit = range(0)
        self.pulse, self.boarding = Motion(self), Motion(self)
        self._aboard_before = 0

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
        return [
            cell.cut_right(SLOT_SIZE).middle(SLOT_SIZE)
            for cell in box.row(len(self.slots), width, gap)
        ]

    def draw(self, painter: QPainter, box: Box) -> None:
        for at, (slot, spot) in enumerate(zip(self.slots, self.places(box), strict=True)):
            if at >= self.filled:
                ring(painter, spot, look.colours.chalk, 1.8, 12, dashed=True)
                write(painter, spot, str(slot.face or ""), 26, look.colours.chalk)
            if at in self.lit:
                width = 3.5 + 2.5 * sin(self.pulse.time * 3 * pi) ** 2
                ring(painter, spot.inset(-7.5).shifted(0, 1.5), look.colours.bright, width, 18)
            if slot.sign:
                sign(painter, around(spot.left() - SLOT_GAP / 2, spot.center().y(), 27), slot.sign)
            if slot.picture:
                berth = around(spot.left() - 44, spot.center().y(), box.height() - 4)
                picture(painter, berth, f"pictures/{slot.picture}", 0.2)
                if at < self.filled:
                    arrived = 1 if at < self._aboard_before else 1 - (1 - self.boarding.time) ** 3
                    berth.translate(-90 * (1 - arrived), 0)
                    picture(painter, berth, f"pictures/{slot.picture}", arrived)
