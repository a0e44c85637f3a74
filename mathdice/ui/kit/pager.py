"""Tiles in a grid, a page at a time. The fewer there are, the larger they get."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import TARGET, Canvas, Label, box_of, discard, place, place_all
from mathdice.ui.painting import CENTRE, look

T = TypeVar("T")
COLUMNS, ROWS = 4, 8
_COLUMNS_UP_TO = ((3, 1), (8, 2), (18, 3))


class Pager(Canvas, Generic[T]):
    """It needs 400 units of height."""

    def __init__(
        self, parent: QWidget, make: Callable[[QWidget, T], Button], things: Sequence[T] = ()
    ) -> None:
        super().__init__(parent)
        self.make, self.page = make, 0
        self.tiles: list[Button] = []
        self.count = Label(self, "", 15, look.colours.soft, CENTRE)
        self.turns = [
            Button(
                self, "", partial(self._turn, by), icon=icon, name=name, colour=look.colours.cold
            )
            for by, icon, name in ((-1, "back", _("Page before")), (1, "next", _("Next page")))
        ]
        for turn in self.turns:
            turn.counts_twice = True
        self.fill(things)

    def fill(self, things: Sequence[T]) -> None:
        self.things = things
        self._each = COLUMNS * (ROWS if len(things) <= COLUMNS * ROWS else ROWS - 1)
        self.pages = max(-(-len(things) // self._each), 1)
        self._turn(0)

    def _turn(self, by: int) -> None:
        self.page = (self.page + by) % self.pages
        discard(self.tiles)
        first = self.page * self._each
        self.tiles = [self.make(self, thing) for thing in self.things[first : first + self._each]]
        self.count.say(_("Page {page} of {pages}", page=self.page + 1, pages=self.pages))
        for part in (self.count, *self.turns):
            part.setVisible(self.pages > 1)
        self.arrange()
        before: QWidget = self.turns[-1]
        for tile in self.tiles:
            QWidget.setTabOrder(before, tile)
            before = tile
            tile.show()

    def arrange(self) -> None:
        area, count = box_of(self), min(len(self.things), self._each)
        if self.pages > 1:
            foot = area.cut_bottom(TARGET + 2, 4).middle(320, TARGET + 2)
            place_all(self.turns, (foot.cut_left(64), foot.cut_right(64)))
            place(self.count, foot)
        columns = next((wide for most, wide in _COLUMNS_UP_TO if count <= most), COLUMNS)
        rows = max(-(-count // columns), 1)
        cells = area.grid(columns, rows, 5)
        place_all(self.tiles, sorted(cells, key=lambda cell: cell.x()))
