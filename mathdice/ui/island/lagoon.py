"""The child's fish: a few that swim round the island, and the screen that has every kind."""

from collections.abc import Collection, Sequence
from functools import partial
from math import ceil, pi, sin, sqrt

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, ngettext
from mathdice.learning.prizes import fish as kinds
from mathdice.ui.island.backdrop import HOME
from mathdice.ui.kit import Button, Drawing, Motion, place, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import Box, around, fill, look, picture
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.painters.fish import fish

# In the island's units, in the order that they are filled. The buttons take the middle.
SPOTS = ((300, 510), (740, 512), (160, 552), (880, 556), (520, 498), (56, 490), (968, 488))
FISH, SWIM, SWIM_SECONDS = 52, 34, 4
IN_A_TANK = 32


def draw_fish(kind: int, new: bool, painter: QPainter, box: Box, left: bool = False) -> None:
    box = box.square()
    fish(painter, box, kind, left)
    if new:
        side = box.width() * 0.4
        picture(painter, box.cut_top(side).cut_right(side), "pictures/star")


def count_words(count: int) -> str:
    return ngettext("{count} kind of fish", "{count} kinds of fish", count)


class Lagoon:
    def __init__(self, scene: QWidget) -> None:
        self.scene, self.corner = scene, QPointF()
        self.swimmers: list[Drawing] = []
        self.motion = Motion(scene, self.arrange)

    def stock(self, shown: Sequence[int], new: Collection[int]) -> None:
        discard(self.swimmers)
        self.swimmers = [
            Drawing(self.scene, "", partial(draw_fish, kind, kind in new, left=bool(at % 2)))
            for at, kind in enumerate(shown[: len(SPOTS)])
        ]
        self.arrange()
        for swimmer in self.swimmers:
            swimmer.lower()
            swimmer.show()

    def swim(self) -> None:
        if not self.motion.running:
            self.motion.play(SWIM_SECONDS)

    def arrange(self) -> None:
        """Each darts forward in its turn and drifts back, so that few move in any one frame."""
        for at, (swimmer, (x, y)) in enumerate(zip(self.swimmers, SPOTS, strict=False)):
            time = min(max(self.motion.time * 2 - at / (len(SPOTS) - 1), 0), 1)
            ahead = SWIM * sin(time**0.6 * pi) * (-1 if at % 2 else 1)
            spot = around(x + ahead, y - 5 * sin(time * 4 * pi), FISH)
            place(swimmer, spot.translated(self.corner))


class Aquarium(Screen):
    def __init__(self, router: Router, caught: Collection[int], new: Collection[int]) -> None:
        super().__init__(router, count_words(len(caught)))
        self.add_bar(self.accessibleName(), router.pop)
        self.caught, self.new = sorted(caught, key=kinds.parts), new
        self.tank, self.tanks = 0, ceil(len(caught) / IN_A_TANK)
        self.turners = [
            Button(self, "", partial(self._turn, -1), icon="back", name=_("The fish before")),
            Button(self, "", partial(self._turn, 1), icon="next", name=_("More fish")),
        ]
        for button in self.turners:
            button.setVisible(self.tanks > 1)
            button.counts_twice = True
        self.fish: list[Drawing] = []
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.tank = (self.tank + by) % self.tanks
        each = ceil(len(self.caught) / self.tanks)  # so that the last is as full as the first
        discard(self.fish)
        self.fish = [
            Drawing(self, kinds.name(kind), partial(draw_fish, kind, kind in self.new))
            for kind in self.caught[self.tank * each :][:each]
        ]
        self.arrange()
        for drawing in self.fish:
            drawing.show()

    def draw(self, painter: QPainter, box: Box) -> None:
        fill(painter, self._water, look.colours.plus if look.colours.outline else HOME.water[1], 24)
        for at, cell in enumerate(self._water.inset(20, 0).cut_bottom(64).grid(7)):
            picture(painter, cell.shifted(at * 37 % 50 - 25, 0), "pictures/seaweed", 0.6)

    def arrange(self) -> None:
        self._water = self.below_bar(self.turners)
        room, rows = self._water.inset(16), max(round(sqrt(len(self.fish) / 2)), 1)
        cells = room.grid_for(len(self.fish), ceil(len(self.fish) / rows), 6)
        place_all(self.fish, (cell.middle(min(cell.square().width(), 220)) for cell in cells))
