"""Every island as a tile, sea by sea."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from mathdice.i18n import _
from mathdice.learning.islands import BY_SEA, ISLANDS, SEAS
from mathdice.reports.advice import island_text
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit import Button, one_of
from mathdice.ui.kit.controls import Text
from mathdice.ui.kit.layouts import column, even, row, sized
from mathdice.ui.painting import LEFT, WRAP, Box, look, picture, write
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.painters.growth import year_of

MOST_IN_A_ROW = 7


class IslandTile(Button):
    radius = 14

    def __init__(self, parent: QWidget, key: str, action: Callable[[], object]) -> None:
        super().__init__(parent, _(ISLANDS[key].title), action, name=island_text(key))
        self.island = ISLANDS[key]

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(7, 4)
        foot = inside.cut_bottom(inside.height() * 0.48)
        picture(painter, foot.cut_left(36, 4), self.island.picture)
        self.draw_foot(painter, foot)
        write(painter, inside.inset(3, 0), self.words, 14, flags=LEFT | WRAP)

    def draw_foot(self, painter: QPainter, box: Box) -> None:
        write(painter, box, str(self.island.example), 18, look.colours.soft, LEFT)


def by_sea(tiles: Mapping[str, IslandTile]) -> QBoxLayout:
    """A row for each sea, or for two short ones."""
    rows: list[list[tuple[QLayout, int]]] = [[]]
    for sea, islands in BY_SEA.items():
        if sum(count for _part, count in rows[-1]) + len(islands) > MOST_IN_A_ROW:
            rows.append([])
        its_own = even([sized(tiles[island.key]) for island in islands], 5)
        title = Text(" · ".join(filter(None, (_(SEAS[sea].title), year_of(sea)))), "small", "soft")
        rows[-1].append((column(title, (its_own, 1), gap=1), len(islands)))
    return column(*((row(*parts, gap=18), 1) for parts in rows if parts), gap=2)


class PickIsland(Guarded):
    def __init__(
        self, router: Router, title: str, now: str | None, picked: Callable[[str], object]
    ) -> None:
        super().__init__(router, title)
        tiles = {
            key: IslandTile(self, key, partial(self.hand_back, picked, key)) for key in ISLANDS
        }
        if now:
            one_of([*tiles.values()], [*tiles].index(now))
        self.lay_out((by_sea(tiles), 1))
