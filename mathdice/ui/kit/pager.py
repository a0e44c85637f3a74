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


class Turner:
    """Two buttons that turn pages, and are there only if there are pages to turn."""

    def __init__(self, parent: QWidget, size: int, turned: Callable[[], object]) -> None:
        self.size, self.turned, self.page, self.pages = size, turned, 0, 1
        self.buttons = [
            Button(
                parent, "", partial(self._turn, by), icon=icon, name=name, colour=look.colours.cold
            )
            for by, icon, name in ((-1, "back", _("Page before")), (1, "next", _("Next page")))
        ]
        for button in self.buttons:
            button.counts_twice = True

    def _turn(self, by: int) -> None:
        self.page += by
        self.turned()

    def of(self, count: int) -> slice:
        self.pages = max(-(-count // self.size), 1)
        self.page %= self.pages
        for button in self.buttons:
            button.setVisible(self.pages > 1)
        return slice(self.page * self.size, (self.page + 1) * self.size)


class Pager(Canvas, Generic[T]):
    """It needs 400 units of height."""

    def __init__(
        self, parent: QWidget, make: Callable[[QWidget, T], Button], things: Sequence[T] = ()
    ) -> None:
        super().__init__(parent)
        self.make = make
        self.tiles: list[Button] = []
        self.count = Label(self, "", 15, look.colours.soft, CENTRE)
        self.turner = Turner(self, COLUMNS * ROWS, self._show)
        self.fill(things)

    def fill(self, things: Sequence[T]) -> None:
        self.things = things
        self.turner.size = COLUMNS * (ROWS if len(things) <= COLUMNS * ROWS else ROWS - 1)
        self._show()

    def _show(self) -> None:
        turner = self.turner
        discard(self.tiles)
        self.tiles = [self.make(self, thing) for thing in self.things[turner.of(len(self.things))]]
        self.count.say(_("Page {page} of {pages}", page=turner.page + 1, pages=turner.pages))
        self.count.setVisible(turner.pages > 1)
        self.arrange()
        before: QWidget = self.turner.buttons[-1]
        for tile in self.tiles:
            QWidget.setTabOrder(before, tile)
            before = tile
            tile.show()

    def arrange(self) -> None:
        area, count = box_of(self), min(len(self.things), self.turner.size)
        if self.turner.pages > 1:
            foot = area.cut_bottom(TARGET + 2, 4).middle(320, TARGET + 2)
            place_all(self.turner.buttons, (foot.cut_left(64), foot.cut_right(64)))
            place(self.count, foot)
        columns = next((wide for most, wide in _COLUMNS_UP_TO if count <= most), COLUMNS)
        rows = max(-(-count // columns), 1)
        cells = area.grid(columns, rows, 5)
        place_all(self.tiles, sorted(cells, key=lambda cell: cell.x()))
