"""Where everything on the water is at one moment, from the back to the front."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.learning.prizes.fish import KINDS, Catch
from mathdice.learning.skills import Level
from mathdice.learning.trips.shoals import Shoal
from mathdice.ui.painting import Box, around, look, picture
from mathdice.ui.painting.images import Kept, copy_image
from mathdice.ui.sea import figures, scenery
from mathdice.ui.sea.line import Line, rope, tag, tag_box
from mathdice.ui.sea.scenery import LIGHTS, WAVE, View
from mathdice.ui.sea.timeline import Timeline
from mathdice.ui.widgets.painters.fish import fish

MOST_DOLPHINS = 7  # in sight
Draw = Callable[[QPainter], object]


class Sprite(NamedTuple):
    box: Box  # all that it paints lies in this
    draw: Draw
    key: object = None  # it looks the same for as long as this does; without one, it moves
    opacity: float = 1


def _picture(box: Box, name: str, opacity: float = 1) -> Sprite:
    return Sprite(box, partial(picture, box=box, name=name, opacity=opacity), (name, opacity))


class Stage:
    def __init__(self, view: View, sailor: str, times: Timeline) -> None:
        self.view, self.sailor, self.times = view, sailor, times
        self.whole = Box(0, 0, 1024, 380)
        self.level, self.nearness = Level.PAPER, 0.0  # of the island, from 0 to 1
        self.dolphins, self.full_sail = 0, False
        self.helping = False  # help's own line lies over this one
        self.covered = False  # by any help
        chance = Random(view.seed)
        self._swimmers = [(chance.choice(KINDS), chance.random()) for _swimmer in range(2)]
        self._passer = chance.choice(LIGHTS[view.sea].passers)
        self._images = defaultdict(Kept, backdrop=Kept(opaque=True))

    @property
    def horizon(self) -> float:
        return self.whole.height() * (0.51 if self.times.bearings.upright else 0.5)

    @property
    def line(self) -> Line:
        (low, high), horizon = self.times.ends, self.horizon
        room = self.whole.middle(min(self.whole.width(), 1200) - 32, 1)
        if self.times.bearings.upright:
            reach, x = min(self.whole.height() - horizon - 20, 260), room.left() + 220
            return Line(low, high, (x, horizon + reach, x, horizon - reach))
        margin, y = max(66, (room.width() - 130 * (high - low)) / 2), horizon + 24
        return Line(low, high, (room.left() + margin - 12, y, room.right() - margin - 12, y))

    def sprites(self) -> Iterator[Sprite]:
        times, line = self.times, self.line
        boat, tags = self._boat_box(line), {} if self.covered else self._tags(line)
        yield from self._scenery()
        if times.last_shoal and (gone := times.leaving.part(times.now)) < 1:
            yield from self._shoal(line, times.last_shoal, 1 - gone)
        elif times.bearings.shoal:
            yield from self._shoal(line, times.bearings.shoal, times.rising.part(times.now))
        # Only where the labels are of round numbers can a tag fall between two.
        covering = tuple(tags) if line.step < 30 else ()
        draw = partial(rope, line=line, level=self.level, tagged=covering)
        if times.gliding.holds(times.now):
            yield Sprite(line.box, partial(draw, level=Level.HEAD))
        else:
            yield self._kept("rope", line.box, draw, (line, self.level, covering))
        for value, colour in tags.items():
            draw_tag = partial(tag, line=line, value=value, colour=colour)
            yield Sprite(tag_box(line, value), draw_tag, (value, colour))
        yield from self._dolphins(boat)
        if not self.helping:
            yield from self._fog(line)
        yield from self._boat(line, boat)
        if times.leaper and times.leaping.holds(times.now):
            yield self._leap(boat, times.leaper)

    def _kept(
        self, name: str, box: Box, draw: Draw, key: object, opacity: float = 1, slid: float = 0
    ) -> Sprite:
        """For what is slow to paint: an image of it is kept until its box or `key` changes."""

        def copy(painter: QPainter) -> None:
            image = self._images[name].image(painter, box, draw, key)
            copy_image(painter, box.shifted(slid, 0), image)

        return Sprite(box.shifted(slid, 0), copy, (name, key, opacity, slid), opacity)

    def _scenery(self) -> Iterator[Sprite]:
        whole, sway, horizon, view = self.whole, self.times.sway, self.horizon, self.view
        wider = Box(whole.adjusted(0, 0, 2, 2))  # a display scale can leave a pixel over
        still = partial(scenery.backdrop, box=wider, horizon=horizon, view=view)
        yield self._kept("backdrop", wider, still, horizon)
        span = whole.width() + 120
        x, y = (sway * 11 + 220) % span - 60, horizon * 0.5 + 6 * sin(sway * 0.8)
        yield _picture(around(x, y, 50), self._passer)
        land = scenery.island_box(whole, horizon, self.nearness)
        yield self._kept("island", land, partial(scenery.island, box=land, view=view), view)
        strip = Box(0, horizon - 8, whole.width() + WAVE, 16)
        crests = partial(scenery.crests, strip=strip, sea=view.sea)
        yield self._kept("crests", strip, crests, view, slid=-(sway * 9 % WAVE))
        for at, (kind, start) in enumerate(self._swimmers):
            x = (start * span + sway * (9 + 5 * at) * (-1) ** at) % span - 60
            box = around(x, whole.bottom() - 44 - 34 * at + 3 * sin(sway * 1.3 + at), 28)
            yield Sprite(box, partial(fish, box=box, kind=kind, left=at == 1), kind + 1, 0.45)

    def _shoal(self, line: Line, shoal: Shoal, shown: float) -> Iterator[Sprite]:
        low, high, edge = line.at(shoal.low), line.at(shoal.high), max(line.step / 2, 3)
        depth = min(self.whole.height() - low.y() - 12, 190)
        if shoal.low == shoal.high:
            yield _picture(around(low.x(), low.y() + depth - 44, 78), "islands/chest", shown)
            yield _picture(around(low.x(), low.y(), 40), "pictures/cross", shown)
            return
        if line.upright:
            box = Box(low.x() - 56, high.y() - edge, 470, low.y() - high.y() + 2 * edge)
            room = box.copy().cut_right(270)
        else:
            box = Box(low.x() - edge, low.y() - 14, high.x() - low.x() + 2 * edge, depth + 14)
            room = box.copy().cut_bottom(box.height() - 58)
        if not self.times.gliding.holds(self.times.now):
            outline = partial(figures.shoal_edge, box=box, new=shoal.new, in_the_sky=line.upright)
            yield self._kept("shoal", box, outline, shoal, shown)
            sway = self.times.sway
            fishes = partial(figures.shoal_fish, room=room, shoal=shoal, sway=sway)
            yield Sprite(room.inset(-16), fishes, (shoal, sway, shown), shown)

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
        times, facing = self.times, self.times.facing
        behind = facing * (1 - 2 * times.turning.eased(times.now))
        middle = min(max(boat.center().x(), 230), self.whole.width() - 230)
        for at in range(min(self.dolphins, MOST_DOLPHINS)):
            beat, rank = times.sway * 2.4 + at * 1.7, (at - 1) // 2 * (-1) ** (at + 1)
            if at < 2:
                x = boat.center().x() + behind * (boat.width() * 0.72 + 62 * at)
                box, tilt = around(x, self.horizon - 22 - 16 * sin(beat), 66), -22 * cos(beat)
            else:
                y = self.horizon + 112 + 24 * (rank % 2) + 5 * sin(beat)
                box, tilt = around(middle + 84 * rank, y, 70), 0
            draw = partial(figures.dolphin, box=box, degrees=tilt, facing=facing)
            yield Sprite(box.inset(-12 if tilt else 0), draw, (tilt, facing))

    def _fog(self, line: Line) -> Iterator[Sprite]:
        times, lost_at, horizon = self.times, self.times.bearings.lost_at, self.horizon
        part, (start, end) = times.misting.part(times.now), times.last_fog
        gliding, went, came = times.gliding.holds(times.now), line.at(start).x(), line.at(end).x()
        if (thickness := part if lost_at is not None else 1 - part) and not gliding:
            bank = Box(min(went, came) - 80, horizon - 126, abs(came - went) + 160, 138)
            yield self._kept("fog", bank, partial(figures.fog, box=bank), "fog", thickness)
        if lost_at is not None and times.moored:
            way, behind = (ADD, -1) if end >= start else (SUBTRACT, 1)
            mark = around(came + behind * max(abs(came - went) / 2, 92), horizon - 64, 46)
            yield _picture(around(went + 12, horizon - 8, 50), "pictures/flag")
            yield Sprite(mark, partial(figures.question_mark, box=mark, operation=way), way)

    def _boat_box(self, line: Line) -> Box:
        times, size = self.times, min(self.horizon * 0.72, 190)
        spot = line.at(min(max(times.boat, line.low), line.high))
        if line.upright:
            box = around(spot.x() + 68, spot.y() - 12, 112)
        else:
            box = around(spot.x(), spot.y() - 5 - size / 2, size)
        if times.landed:
            shore = scenery.island_box(self.whole, self.horizon, 1)
            berth = QPointF(shore.left() - box.width() * 0.2, self.horizon - box.height() * 0.34)
            box.translate((berth - box.center()) * times.landing.eased(times.now))
        return box

    def _boat(self, line: Line, moored: Box) -> Iterator[Sprite]:
        times, leg, now = self.times, self.times.leg, self.times.now
        part, heading = leg.span.part(now), times.bearings.heading
        box = moored.shifted(0, 1.6 * sin(times.sway * 2.1))
        if 0 < part < 1 and not leg.in_fog:
            keel = QPointF(68, 0) if line.upright else QPointF(0, -14)
            start, end = (line.at(each) + keel for each in (leg.start, times.boat))
            wake = partial(figures.wake, start=start, end=end, strength=min((1 - part) * 4, 1))
            yield Sprite(Box(Box(start, end).normalized()).inset(-20), wake)
        if line.upright and (lift := min(times.boat, 1)) > 0 and not times.landed:
            yield Sprite(box.inset(0, -26), partial(figures.balloons, box=box, size=lift), lift)
        wobble = times.wobbling.part(now)
        degrees = 2.2 * sin(times.sway * 1.6) + 9 * sin(wobble * 4 * pi) * (1 - wobble)
        pose = figures.Pose(
            degrees - (0 if line.upright else 7 * times.facing * sin(pi * part)),
            1 if line.upright else times.facing * (2 * times.turning.part(now) - 1),
            times.cheering.part(now),
            self.full_sail,
        )
        draw = partial(
            figures.vessel, box=box, sailor=self.sailor, submerged=line.upright, pose=pose
        )
        in_sight = max(abs(2 * part - 1) * 3 - 2, 0) if leg.in_fog else 1
        opacity = 0.4 if self.helping else in_sight
        yield Sprite(box.inset(-box.width() * 0.08), draw, (pose, opacity), opacity)
        if heading and times.moored and not self.helping:
            middle = moored.center()
            if line.upright:
                sign = around(moored.right() + 22, middle.y() + 10, 52)
            else:
                sign = around(middle.x() + heading * (box.width() / 2 + 40), self.horizon - 40, 58)
            arrow = partial(figures.arrow, box=sign, heading=heading, upright=line.upright)
            yield Sprite(sign, arrow, heading)

    def _leap(self, boat: Box, caught: Catch) -> Sprite:
        times, upright = self.times, self.times.bearings.upright
        part = times.leaping.part(times.now)
        start = boat.center() + (QPointF(190, 10) if upright else QPointF(60, 130))
        spot = start + (boat.center() - start) * part
        box = around(spot.x(), spot.y() - (50 if upright else 110) * sin(pi * part), 72)
        draw = partial(figures.leaping_fish, box=box, caught=caught, part=part)
        return Sprite(box.inset(-20), draw, opacity=min((1 - part) * 6, 1))
