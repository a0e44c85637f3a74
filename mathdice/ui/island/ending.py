"""The end of the voyage: the rocket is launched, with the child's animal aboard."""

from functools import partial
from math import ceil, cos, pi, sin

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from mathdice.i18n import _, number
from mathdice.learning.islands import BY_SEA, DEEP, SEAS
from mathdice.play.players import Player
from mathdice.ui.island.backdrop import sky_and_sea
from mathdice.ui.kit import (
    Button,
    Drawing,
    Label,
    Motion,
    box_of,
    keep_left_to_right,
    place,
    place_all,
)
from mathdice.ui.kit.canvas import HEIGHT, WIDTH
from mathdice.ui.painting import CENTRE, WRAP, Box, around, look, oval, picture, stroke
from mathdice.ui.painting.images import Kept, copy_image
from mathdice.ui.widgets import Router, Screen, nothing
from mathdice.ui.widgets.next_steps import Step
from mathdice.ui.widgets.painters.sea import islet
from mathdice.ui.widgets.sound import Speaker

SECONDS, COUNTDOWN = 7, 3
ROCKET, FLAME = 210, 70
PAD, SPACE = 456, 222  # where the rocket's foot starts and ends
FIREWORKS = ((500, 120, "#FFC83D"), (390, 280, "#FF8FB8"), (620, 250, "#7FE3DC"))


class Ending(Screen):
    def __init__(self, router: Router, speaker: Speaker, me: Player, onward: Step | None) -> None:
        title = _("{name}, you have sailed the whole voyage!", name=me.name.split()[0])
        super().__init__(router, title)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        keep_left_to_right(self)  # the scenery is a picture, and the rocket must meet its moon
        self.speaker, self.me = speaker, me
        self.heading = Label(self, title, 34, look.colours.card, CENTRE | WRAP)
        self.count = Label(self, "", 120, look.colours.bright, CENTRE)
        self.fireworks = [
            Drawing(self, "", partial(self._draw_firework, at)) for at in range(len(FIREWORKS))
        ]
        words = _("The rocket takes off, with {name} aboard.", name=me.name)
        self.rocket = Drawing(self, words, self._draw_rocket)
        self.back = Button(self, _("My island"), router.pop, size=21, picture="islands/palm")
        again = Button(self, _("Again!"), self._launch, size=21, picture="pictures/rocket")
        self.buttons = [self.back, again]
        if onward:
            self.buttons.append(self.add_main("", nothing))
            onward.show_on(self.buttons[-1])
        self.motion = Motion(self, self._fly)
        self._scenery = Kept(opaque=True)
        self._launch()

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(self.me, f"{self.heading.text()} {self.rocket.text()}")

    def _launch(self) -> None:
        self._cheered = False
        self.motion.play(SECONDS)

    @property
    def _stage(self) -> Box:
        return box_of(self).middle(WIDTH, HEIGHT)

    @property
    def _flown(self) -> float:
        """From 0 at lift-off to 1. It is below 0 during the countdown."""
        return (self.motion.time * SECONDS - COUNTDOWN) / (SECONDS - COUNTDOWN)

    def _fly(self) -> None:
        """It climbs out of sight, and comes back in over the moon."""
        flown, stage = self._flown, self._stage
        left = ceil(COUNTDOWN - self.motion.time * SECONDS)
        self.count.say(number(left) if left > 0 else "")
        if left <= 0 and not self._cheered:
            self._cheered = True
            self.speaker.play("win")
        x, above = stage.center().x(), -FLAME - stage.top()
        if flown < 0:
            x, y = x + 6 * self.motion.time * sin(self.motion.time * 260), float(PAD)
        elif flown < 0.55:
            y = PAD + (above - PAD) * (flown / 0.55) ** 2
        else:
            x, y = stage.left() + 840, SPACE + (above - SPACE) * ((1 - flown) / 0.45) ** 2
        place(self.rocket, Box(x - ROCKET / 2, stage.top() + y - ROCKET, ROCKET, ROCKET + FLAME))
        self.rocket.update()
        for at, firework in enumerate(self.fireworks):
            if (burst := self._burst(at)) != firework.property("burst"):
                firework.setProperty("burst", burst)
                firework.update()

    def _burst(self, firework: int) -> float:
        """From 0 to 1. They go off one after another, once the rocket is out of the way."""
        return min(max((self._flown - 0.5) * 6 - firework, 0), 1)

    def _draw_firework(self, at: int, painter: QPainter, box: Box) -> None:
        reach, colour = 66 * self._burst(at) ** 0.5, FIREWORKS[at][2]
        painter.translate(box.center())
        for angle in (ray * pi / 6 for ray in range(12 if reach else 0)):
            x, y = reach * cos(angle), reach * sin(angle)
            stroke(painter, (x * 0.3, y * 0.3, x * 0.78, y * 0.78), colour, 4)
            oval(painter, around(x, y, 9), "#FFF3C4")

    def _draw_rocket(self, painter: QPainter, box: Box) -> None:
        if 0 < self._flown < 1:
            length = FLAME * (1.7 + 0.25 * sin(self._flown * 150))
            for colour, share in (("#F58A2B", 1), ("#FFE45E", 0.6)):
                oval(painter, around(ROCKET / 2, ROCKET - 6, 44 * share, length * share), colour)
        picture(painter, box.cut_top(ROCKET), "pictures/rocket")
        picture(painter, around(ROCKET / 2, ROCKET * 0.46, ROCKET * 0.34), self.me.picture)

    def _draw_scenery(self, painter: QPainter, box: Box) -> None:
        """The moon, and an island of each sea round the launch pad."""
        stage, night = self._stage, SEAS["beyond"].scenery
        sky_and_sea(painter, box, stage.top() + 410, night)
        painter.translate(stage.topLeft())
        oval(painter, around(840, 290, 190), "#33FFF3C4")
        oval(painter, around(840, 290, 168), "#F4F1FF")
        for x, y, size in ((802, 272, 32), (874, 300, 42), (820, 334, 20)):
            oval(painter, around(x, y, size), "#D9D3F2")
        for sea, x in zip((key for key in SEAS if key != DEEP), (30, 190, 690, 850), strict=True):
            islet(painter, Box(x, 370, 144, 130), SEAS[sea].scenery, BY_SEA[sea][-2].landmark)
        islet(painter, Box(372, 260, 280, 250), night, "")

    def draw(self, painter: QPainter, box: Box) -> None:
        still = partial(self._draw_scenery, box=box)
        copy_image(painter, box, self._scenery.image(painter, box, still, None))

    def arrange(self) -> None:
        stage = self._stage
        place(self.heading, Box(30, 30, 380, 180).translated(stage.topLeft()))
        place(self.count, Box(412, 60, 200, 170).translated(stage.topLeft()))
        for firework, (x, y, _colour) in zip(self.fireworks, FIREWORKS, strict=True):
            place(firework, around(x, y, 146).translated(stage.topLeft()))
        place_all(self.buttons, self.area().cut_bottom(64).row(len(self.buttons), 290, 14))
        self._fly()
