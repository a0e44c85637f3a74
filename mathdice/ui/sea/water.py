"""The sea on screen. Each frame repaints only what has changed."""

import time

from PySide6.QtCore import QRect, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, number
from mathdice.learning.skills import Level
from mathdice.learning.trips.kinds import FairWind
from mathdice.play.steering import Steering
from mathdice.ui.kit import Label, box_of
from mathdice.ui.kit.canvas import unit
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box, look
from mathdice.ui.sea.scenery import View
from mathdice.ui.sea.stage import Sprite, Stage
from mathdice.ui.sea.timeline import Timeline
from mathdice.ui.widgets.sound import Speaker

BUSY_MS, CALM_MS = 16, 50  # between frames


class Water(Label):
    aboard = Signal()  # a fish has landed in the boat

    def __init__(self, parent: QWidget, state: Steering, speaker: Speaker) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.state, self.speaker, self.times = state, speaker, Timeline(state.bearings)
        trip, sitting = state.trip, state.sitting
        other = "windmill" if isinstance(trip, FairWind) else "palm"
        view = View(trip.sea, trip.island.landmark if trip.island else other, sitting.record.id)
        self.stage = Stage(view, state.player.picture, self.times)
        self._solved, self._misses = state.solved, state.match.misses
        self._caught = len(sitting.catch)
        self._sprites: list[tuple[QRect, Sprite]] = []
        self._wanted = QRegion()
        self._timer, self._ticked = QTimer(self), 0.0
        self._timer.timeout.connect(self._tick)

    def follow(self) -> None:
        """Show the state of play, and set off whatever has happened since the last call."""
        state, times, match = self.state, self.times, self.state.match
        bearings, catch, dolphins = state.bearings, state.sitting.catch, state.dolphins
        right = state.solved is not None and state.solved is not self._solved
        fish = catch[-1] if len(catch) > self._caught else None
        times.show(bearings, answered=right or fish is not None)
        if right or fish:
            times.cheer(fish)
        if match.misses > self._misses:
            times.wobble()
            self.speaker.play("miss")
        if match.over:
            times.land()
        if look.less_motion and (fish or (right and match.over)):  # no frame will play it
            self.speaker.play("land" if match.over else "catch")
        self._solved, self._caught, self._misses = state.solved, len(catch), match.misses
        child, stage = state.player.child, self.stage
        stage.level = level = Level(child.level) if child and not state.row else Level.PAPER
        stage.nearness = len(match.column) / match.rounds
        stage.dolphins, stage.full_sail = sum(dolphins), dolphins[-1:] == [True]
        in_head = level == Level.HEAD
        where = "" if in_head else _("The boat is at {place}.", place=number(bearings.boat))
        # Not as the label's text, which would repaint the whole sea.
        self.setAccessibleName(spoken(f"{where} {state.shoal_words}".strip() or _("Number line")))
        self.stir()
        self.advance(0)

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
