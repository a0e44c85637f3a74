"""The sea on screen. Each frame repaints only what has changed."""

import time

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from mathdice.play.steering import Bearings
from mathdice.ui.kit import Label, box_of
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import Box
from mathdice.ui.sea.scenery import View
from mathdice.ui.sea.stage import Sprite, Stage
from mathdice.ui.sea.timeline import Timeline
from mathdice.ui.widgets.sound import Speaker

BUSY_MS, CALM_MS = 16, 50  # between frames


class Water(Label):
    aboard = Signal()  # a fish has landed in the boat

    def __init__(
        self, parent: QWidget, view: View, sailor: str, bearings: Bearings, speaker: Speaker
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.speaker, self.times = speaker, Timeline(bearings)
        self.stage = Stage(view, sailor, self.times)
        self._sprites: list[tuple[QRect, Sprite]] = []
        self._wanted = QRegion()
        self._timer, self._ticked = QTimer(self), 0.0
        self._timer.timeout.connect(self._tick)

    def stir(self) -> None:
        """Set the scenery moving again, as each press does."""
        self.times.stir()
        if self.times.awake and self.isVisible() and not self._timer.isActive():
            self._ticked = time.monotonic()
            self._timer.start(BUSY_MS)

    def _tick(self) -> None:
        last, self._ticked = self._ticked, time.monotonic()
        self.advance(min(self._ticked - last, 0.1))
        if not self.times.awake:
            self._timer.stop()

    def advance(self, seconds: float) -> None:
        times = self.times
        leg, passed, before = times.leg, round(times.boat), times.now
        times.advance(seconds)
        if leg.answered and round(times.boat) != passed:
            self.speaker.note(times.boat, times.bearings.line)
        for span, sound in ((times.leaping, "catch"), (times.landing, "land")):
            if before < span.start <= times.now:
                self.speaker.play(sound)
        if before < times.leaping.end <= times.now:
            self.aboard.emit()
        if self._timer.interval() != (wait := BUSY_MS if times.busy else CALM_MS):
            self._timer.setInterval(wait)
        self._restage()

    def _restage(self) -> None:
        scale, dirty, old = unit(self), QRegion(), self._sprites
        self._sprites = [(_pixels(each.box, scale), each) for each in self.stage.sprites()]
        for these, those in ((old, self._sprites), (self._sprites, old)):
            same = [(rect, sprite.key) for rect, sprite in those if sprite.key]
            for rect, sprite in these:
                if (rect, sprite.key) not in same:
                    dirty += rect
        self.update(dirty)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.stage.whole = box_of(self)
        self._restage()

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._wanted = event.region()
        super().paintEvent(event)

    def draw(self, painter: QPainter, box: Box) -> None:
        for rect, sprite in self._sprites:
            if sprite.opacity and self._wanted.intersects(rect):
                painter.setOpacity(sprite.opacity)
                sprite.draw(painter)


def _pixels(box: Box, scale: float) -> QRect:
    return Box(box.topLeft() * scale, box.size() * scale).toAlignedRect().adjusted(-2, -2, 2, 2)
