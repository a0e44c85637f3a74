"""The sea on screen. Each frame repaints only what moves, over a kept image of the rest."""

import time
from collections.abc import Callable, Iterator
from functools import partial
from math import cos, pi, sin
from random import Random

from PySide6.QtCore import QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QImage, QPainter, QRegion
from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.learning.fish import KINDS
from mathdice.learning.shoals import Shoal
from mathdice.learning.skills import Level
from mathdice.play.steering import Bearings
from mathdice.ui.kit import Label, box_of
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import Box, around, look, picture
from mathdice.ui.painting.shapes import copy_image
from mathdice.ui.sea import figures
from mathdice.ui.sea.line import Line, rope, tag, tag_box
from mathdice.ui.sea.scenery import LIGHTS, WAVE, View, backdrop, crests, island_box
from mathdice.ui.sea.timeline import Timeline
from mathdice.ui.widgets.painters.fish import fish
from mathdice.ui.widgets.sound import Speaker

BUSY_MS, CALM_MS = 16, 50  # between frames
MOST_DOLPHINS = 7  # in sight
Sprite = tuple[Box, Callable[[QPainter], object]]  # all that it may paint lies in the box


def _faded(draw: Callable[[QPainter], object], opacity: float) -> Callable[[QPainter], None]:
    def faded(painter: QPainter) -> None:
        painter.setOpacity(opacity)
        draw(painter)
        painter.setOpacity(1)

    return faded


class Water(Label):
    aboard = Signal()  # a fish has landed in the boat

    def __init__(
        self, parent: QWidget, view: View, sailor: str, bearings: Bearings, speaker: Speaker
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.view, self.sailor, self.speaker = view, sailor, speaker
        self.times = Timeline(bearings)
        self.level, self.dolphins, self.full_sail = Level.PAPER, 0, False
        self.helping = False  # help's own line lies over this one
        self.content = Box()  # the part of its width that the line may use
        chance = Random(view.seed)
        self._swimmers = [(chance.choice(KINDS), chance.random()) for _swimmer in range(2)]
        self._passer = chance.choice(LIGHTS[view.sea].passers)
        self._kept: dict[str, tuple[object, QImage]] = {}
        self._sprites: list[Sprite] = []
        self._timer, self._ticked = QTimer(self), 0.0
        self._timer.timeout.connect(self._tick)

    # Time.

    def stir(self) -> None:
        """Something has changed, or the child has pressed something."""
        self.times.stir()
        if self.times.awake and self.isVisible() and self._timer.remainingTime() < 0:
            self._ticked = time.monotonic()
            self._timer.start(BUSY_MS)
        self.advance(0)

    def _tick(self) -> None:
        last, self._ticked = self._ticked, time.monotonic()
        self.advance(min(self._ticked - last, 0.1))
        if not self.times.awake:
            self._timer.stop()

    def advance(self, seconds: float) -> None:
        times = self.times
        leg, passed, before, gliding = times.leg, round(times.boat), times.now, times.gliding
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
        old, self._sprites = self._sprites, [*self._moving()]
        boxes, scale, dirty = [box for box, _draw in (*old, *self._sprites)], unit(self), QRegion()
        if before < gliding.end and times.now >= gliding.start:
            boxes.append(self.line.box)
        for box in boxes:
            edges = box.inset(-2)
            dirty += Box(edges.topLeft() * scale, edges.size() * scale).toAlignedRect()
        self.update(dirty)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    # Places.

    @property
    def upright(self) -> bool:
        return self.view.sea == "deep" and self.times.bearings.line == range(-10, 11)

    @property
    def horizon(self) -> float:
        return box_of(self).height() * (0.52 if self.upright else 0.5)

    @property
    def line(self) -> Line:
        (low, high), room, horizon = self.times.ends, self.content, self.horizon
        if self.upright:
            reach, x = min(box_of(self).height() - horizon - 20, 260), room.left() + 220
            return Line(low, high, (x, horizon + reach, x, horizon - reach))
        margin, y = max(66, (room.width() - 130 * (high - low)) / 2), horizon + 24
        return Line(low, high, (room.left() + margin - 12, y, room.right() - margin - 12, y))

    def _boat_box(self, line: Line) -> Box:
        times, size = self.times, min(self.horizon * 0.72, 190)
        spot = line.at(min(max(times.boat, line.low), line.high))
        if line.upright:
            box = around(spot.x() + 68, spot.y() - 12, 112)
        else:
            box = around(spot.x(), spot.y() - 5 - size / 2, size)
        if times.landed:
            shore = island_box(box_of(self), self.horizon, 1)
            berth = QPointF(shore.left() - box.width() * 0.2, self.horizon - box.height() * 0.34)
            box.translate((berth - box.center()) * times.landing.eased(times.now))
        return box.shifted(0, 1.6 * sin(times.sway * 2.1))

    def _shoal_box(self, line: Line, shoal: Shoal) -> Box:
        low, high, edge = line.at(shoal.low), line.at(shoal.high), max(line.step / 2, 3)
        if line.upright:
            return Box(low.x() - 56, high.y() - edge, 470, low.y() - high.y() + 2 * edge)
        depth = min(box_of(self).height() - low.y() - 12, 190)
        return Box(low.x() - edge, low.y() - 14, high.x() - low.x() + 2 * edge, depth + 14)

    # What moves, from the back to the front.

    def _moving(self) -> Iterator[Sprite]:
        times, line = self.times, self.line
        boat = self._boat_box(line)
        yield from self._scenery()
        if times.last_shoal and (gone := times.leaving.part(times.now)) < 1:
            yield from self._shoal(line, times.last_shoal, 1 - gone)
        if times.bearings.shoal:
            yield from self._shoal(line, times.bearings.shoal, times.rising.part(times.now))
        tags = self._tags(line)
        yield Box(), partial(self._draw_rope, line, tuple(tags))
        for value, colour in tags.items():
            # The labels beside it come and go with it.
            yield (
                tag_box(line, value).inset(-34, -14),
                partial(tag, line=line, value=value, colour=colour),
            )
        yield from self._dolphins(boat)
        yield from self._boat(line, boat)
        if times.leaper and times.leaping.holds(times.now):
            yield self._leap(boat, times.leaper.kind, times.leaper.new)

    def _scenery(self) -> Iterator[Sprite]:
        box, sway, horizon = box_of(self), self.times.sway, self.horizon
        span = box.width() + 120
        x, y = (sway * 11 + 220) % span - 60, horizon * 0.5 + 6 * sin(sway * 0.8)
        passer = around(x, y, 50)
        yield passer, partial(picture, box=passer, name=self._passer)
        strip = Box(0, horizon - 8, box.width(), 16)
        yield strip, partial(self._draw_crests, strip, -(sway * 9 % WAVE))
        for at, (kind, start) in enumerate(self._swimmers):
            x = (start * span + sway * (9 + 5 * at) * (-1) ** at) % span - 60
            y = box.bottom() - 44 - 34 * at + 3 * sin(sway * 1.3 + at)
            swimmer = around(x, y, 28)
            yield swimmer, _faded(partial(fish, box=swimmer, kind=kind, left=at == 1), 0.45)

    def _shoal(self, line: Line, shoal: Shoal, shown: float) -> Iterator[Sprite]:
        box = self._shoal_box(line, shoal)
        if not shown:
            return
        if shoal.low == shoal.high:
            spot = line.at(shoal.low)
            cross, chest = around(spot.x(), spot.y(), 40), around(spot.x(), box.bottom() - 44, 78)
            yield Box(), partial(picture, box=chest, name="islands/chest", opacity=shown)
            yield Box(cross.united(chest)), partial(picture, box=cross, name="pictures/cross")
            return
        room = box.copy()
        room.cut_left(200) if line.upright else room.cut_top(58)
        fishes = partial(figures.shoal_fish, room=room, shoal=shoal, sway=self.times.sway)
        yield (
            box,
            _faded(
                partial(figures.shoal_edge, box=box, new=shoal.new, in_the_sky=line.upright), shown
            ),
        )
        yield room.inset(-14), _faded(fishes, shown)

    def _tags(self, line: Line) -> dict[int, str]:
        """The numbers that the child has been given, or has worked out, with their colours."""
        times, bearings, marks = self.times, self.times.bearings, {}
        if bearings.shoal and bearings.shoal.low == bearings.shoal.high:
            marks[bearings.shoal.low] = look.colours.rose
        if bearings.lost_at is not None and times.now >= times.misting.start:
            marks[bearings.lost_at] = look.colours.card
        if times.moored and self.level != Level.HEAD and not times.landed:
            marks[bearings.boat] = look.colours.bright
        return {value: colour for value, colour in marks.items() if line.low <= value <= line.high}

    def _dolphins(self, boat: Box) -> Iterator[Sprite]:
        """Two leap in the boat's wake, and the rest swim under it."""
        times, whole = self.times, box_of(self)
        behind = times.facing * (1 - 2 * times.turning.eased(times.now))
        middle = min(max(boat.center().x(), 230), whole.width() - 230)
        for at in range(min(self.dolphins, MOST_DOLPHINS)):
            beat, depth = times.sway * 2.4 + at * 1.7, (at - 1) // 2 * (-1) ** (at + 1)
            if at < 2:
                x = boat.center().x() + behind * (boat.width() * 0.72 + 62 * at)
                box, tilt = around(x, self.horizon - 22 - 16 * sin(beat), 66), -22 * cos(beat)
            else:
                y = self.horizon + 112 + 24 * (abs(depth) % 2) + 5 * sin(beat)
                box, tilt = around(middle + 84 * depth, y, 70), 18 - 7 * cos(beat)
            yield (
                box.inset(-12),
                partial(figures.dolphin, box=box, degrees=tilt, facing=times.facing),
            )

    def _boat(self, line: Line, box: Box) -> Iterator[Sprite]:
        times, leg, now = self.times, self.times.leg, self.times.now
        part, heading = leg.span.part(now), times.bearings.heading
        if 0 < part < 1 and not leg.in_fog:
            keel = QPointF(68, 0) if line.upright else QPointF(0, -14)
            start, end = (line.at(each) + keel for each in (leg.start, times.boat))
            strength = min((1 - part) * 4, 1)
            trail = partial(figures.wake, start=start, end=end, strength=strength)
            yield Box(Box(start, end).normalized()).inset(-20), trail
        wobble = times.wobbling.part(now)
        degrees = 2.2 * sin(times.sway * 1.6) + 9 * sin(wobble * 4 * pi) * (1 - wobble)
        degrees -= 0 if line.upright else 7 * times.facing * sin(pi * part)
        draw = partial(
            figures.vessel,
            box=box,
            sailor=self.sailor,
            submerged=line.upright,
            glad=times.cheering.part(now),
            full_sail=self.full_sail,
            degrees=degrees,
            facing=1 if line.upright else times.facing * (2 * times.turning.part(now) - 1),
        )
        in_sight = max(abs(2 * part - 1) * 3 - 2, 0) if leg.in_fog else 1
        if not self.helping:
            yield from self._fog(line)
        if line.upright and (lift := min(times.boat, 1)) > 0 and not times.landed:
            yield box.inset(0, -26), partial(figures.balloons, box=box, size=lift)
        yield box.inset(-box.width() * 0.08), _faded(draw, 0.4 if self.helping else in_sight)
        if heading and times.moored and not self.helping:
            middle = box.center()
            if line.upright:
                sign = around(box.right() + 22, middle.y() + 10, 52)
            else:
                across = middle.x() + heading * (box.width() / 2 + 30)
                sign = around(across, self.horizon - 34, 58)
            yield sign, partial(figures.arrow, box=sign, heading=heading, upright=line.upright)

    def _fog(self, line: Line) -> Iterator[Sprite]:
        times, lost_at = self.times, self.times.bearings.lost_at
        part = times.misting.part(times.now)
        start, end = (lost_at, times.bearings.boat) if lost_at is not None else times.last_fog
        if thickness := part if lost_at is not None else 1 - part:
            left, right = sorted((line.at(start).x(), line.at(end).x()))
            bank = Box(left - 80, self.horizon - 126, right - left + 160, 138)
            draw = partial(figures.fog, box=bank, thickness=thickness, sway=times.sway)
            yield bank.inset(-4), draw
        if lost_at is not None and times.moored:
            way, behind = (ADD, -1) if end >= start else (SUBTRACT, 1)
            flag = around(line.at(start).x() + 12, self.horizon - 8, 50)
            gap = max(abs(line.at(end).x() - line.at(start).x()) / 2, 92)
            mark = around(line.at(end).x() + behind * gap, self.horizon - 64, 46)
            yield flag, partial(picture, box=flag, name="pictures/flag")
            yield mark, partial(figures.question_mark, box=mark, operation=way)

    def _leap(self, boat: Box, kind: int, new: bool) -> Sprite:
        part, side = self.times.leaping.part(self.times.now), self.times.facing
        start = boat.center() + (QPointF(190, 10) if self.upright else QPointF(side * 110, 130))
        spot = start + (boat.center() - start) * part
        box = around(spot.x(), spot.y() - (50 if self.upright else 125) * sin(pi * part), 72)

        def draw(painter: QPainter) -> None:
            fish(painter, box, kind, left=side > 0 or self.upright)
            for at in range(5 if new else 0):
                x, y = 44 * cos(at * 1.26 + part * 5), 44 * sin(at * 1.26 + part * 5)
                figures.sparkle(painter, box.center().x() + x, box.center().y() + y, 9)

        return box.inset(-20), _faded(draw, min((1 - part) * 6, 1))

    # Painting.

    def _copy(
        self, painter: QPainter, name: str, key: object, box: Box, draw: Callable[[QPainter], None]
    ) -> QImage:
        """An image of what `draw` paints in this box, made again only when `key` changes."""
        scale = painter.deviceTransform().m11()
        key = (key, box.getRect(), scale, look.colours, look.text_scale)
        if name not in self._kept or self._kept[name][0] != key:
            self._kept.pop(name, None)
            image = QImage(
                (box.inset(-1).size() * scale).toSize(), QImage.Format.Format_ARGB32_Premultiplied
            )
            image.fill(0)
            with QPainter(image) as brush:
                brush.setRenderHint(QPainter.RenderHint.Antialiasing)
                brush.scale(scale, scale)
                brush.translate(-box.topLeft())
                draw(brush)
            self._kept[name] = key, image
        return self._kept[name][1]

    def _draw_crests(self, strip: Box, slid: float, painter: QPainter) -> None:
        longer = Box(strip.adjusted(0, 0, WAVE, 0))
        draw = partial(crests, strip=longer, sea=self.view.sea)
        copy_image(painter, longer.shifted(slid, 0), self._copy(painter, "crests", 0, longer, draw))

    def _draw_rope(self, line: Line, tagged: tuple[int, ...], painter: QPainter) -> None:
        draw = partial(rope, line=line, level=self.level, tagged=tagged)
        if self.times.gliding.holds(self.times.now):
            draw(painter)
        else:
            image = self._copy(painter, "rope", (line, self.level, tagged), line.box, draw)
            copy_image(painter, line.box, image)

    def draw(self, painter: QPainter, box: Box) -> None:
        whole = Box(box.adjusted(0, 0, 2, 2))  # a display scale can leave a pixel over
        still = partial(backdrop, box=whole, horizon=self.horizon, view=self.view)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        copy_image(painter, box, self._copy(painter, "still", self.view, whole, still))
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        for _box, draw in self._sprites:
            draw(painter)
