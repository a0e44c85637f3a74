"""Every island as a tile, sea by sea."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.islands import BY_SEA, ISLANDS, SEAS
from mathdice.reports.advice import island_text
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.kit import Button, Canvas, Label, box_of, place
from mathdice.ui.painting import LEFT, WRAP, Box, look, picture, write
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.painters.work import LANDMARKS

_ROWS = (("to-10",), ("to-20",), ("to-100",), ("beyond", "deep"))


class IslandTile(Button):
    radius = 14

    def __init__(self, parent: QWidget, key: str, action: Callable[[], object]) -> None:
        super().__init__(parent, _(ISLANDS[key].title), action, name=island_text(key))
        self.island = ISLANDS[key]

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(7, 4)
        foot = inside.cut_bottom(inside.height() * 0.48)
        picture(painter, foot.cut_left(36, 4), LANDMARKS[self.island.key])
        self.draw_foot(painter, foot)
        write(painter, inside.inset(3, 0), self.words, 14, flags=LEFT | WRAP)

    def draw_foot(self, painter: QPainter, box: Box) -> None:
        write(painter, box, str(self.island.example), 18, look.colours.soft, LEFT)


class Islands(Canvas):
    def __init__(self, parent: QWidget, make: Callable[[QWidget, str], IslandTile]) -> None:
        super().__init__(parent)
        self.titles = {
            key: Label(self, _(sea.title), 13, look.colours.soft) for key, sea in SEAS.items()
        }
        self.tiles = {key: make(self, key) for key in ISLANDS}

    def arrange(self) -> None:
        for seas, row in zip(_ROWS, box_of(self).grid(1, len(_ROWS), 1), strict=True):
            for sea, part in zip(seas, row.grid(len(seas), 1, 18), strict=True):
                place(self.titles[sea], part.cut_top(20).inset(6, 0))
                for island, cell in zip(
                    BY_SEA[sea], part.grid(len(BY_SEA[sea]), 1, 5), strict=True
                ):
                    place(self.tiles[island.key], cell)


class PickIsland(Guarded):
    def __init__(
        self, router: Router, title: str, now: str | None, picked: Callable[[str], object]
    ) -> None:
        super().__init__(router, title)
        self.add_bar(title, router.pop)
        self.picked = picked
        self.islands = Islands(
            self, lambda sea, key: IslandTile(sea, key, partial(self._pick, key))
        )
        if now:
            self.islands.tiles[now].setCheckable(True)
            self.islands.tiles[now].setChecked(True)

    def _pick(self, key: str) -> None:
        self.router.pop()
        self.picked(key)

    def arrange(self) -> None:
        place(self.islands, self.below_bar())
