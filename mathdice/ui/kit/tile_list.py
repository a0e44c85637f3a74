"""A list whose items are tiles with a picture and two lines. The fewer, the larger they get."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate

from mathdice.ui.kit.canvas import unit
from mathdice.ui.kit.item_views import Opens, in_units
from mathdice.ui.painting import (
    CENTRE,
    LEFT,
    RIGHT,
    WRAP,
    Box,
    fill,
    look,
    picture,
    ring,
    width_of,
    write,
)
from mathdice.ui.painting.shapes import tick
from mathdice.ui.painting.text import fit, scaled

T = TypeVar("T")
NARROWEST, LOWEST, HIGHEST = 160, 50, 130  # a tile's size, before Larger text
UPRIGHT, MOST_UPRIGHT = 300, 4  # so few tiles, given so much height, have the picture on top
_GAP, _SCROLL_BAR = 5, 16


class Tile(NamedTuple):
    title: str
    line: str = ""
    mark: str | Callable[[QPainter, Box], None] = ""  # a picture's name, or a painter
    spoken: str = ""  # if it is not just the title and the line
    tone: str = ""  # the name of its colour; a warm tile's line is a warning
    figure: str = ""  # beside the title
    share: float | None = None  # a bar along its foot
    short_line: str = ""  # for where the line does not fit


class _Painter(QStyledItemDelegate):
    def __init__(self, view: "TileList[Any]") -> None:
        super().__init__(view)
        self.view = view

    def sizeHint(self, _option: Any, _index: Any) -> QSize:
        return self.view.gridSize()

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        view, colours = self.view, look.colours
        tile, ticked = view.tiles[index.row()], view.things[index.row()] in view.ticked
        hovered = option.state & QStyle.StateFlag.State_MouseOver and view.open_item
        with in_units(painter, view, option.rect) as whole:
            box = whole.inset(_GAP / 2)
            fill(
                painter, box, getattr(colours, tile.tone or ("note" if hovered else view.tone)), 13
            )
            if view.hasFocus() and index == view.currentIndex():
                ring(painter, box, colours.ink, 3, 13)
            elif ticked or colours.outline:
                ring(painter, box, colours.plus if ticked else colours.outline, 1.5 + ticked, 13)
            (_draw_upright if whole.height() >= UPRIGHT else _draw_face)(
                painter, box, tile, ticked and view.draws_ticks
            )


def _draw_mark(painter: QPainter, box: Box, tile: Tile, ticked: bool) -> None:
    if isinstance(tile.mark, str):
        picture(painter, box, tile.mark)
    else:
        tile.mark(painter, box)
    if ticked:
        side = min(box.width() * 0.42, 44)
        tick(painter, box.cut_bottom(side).cut_right(side))


def _draw_upright(painter: QPainter, box: Box, tile: Tile, ticked: bool) -> None:
    words = 80 + 22 * look.text_scale * len(lines := tile.line.split(" · "))
    side = min(box.width() - 40, box.height() - words - 24, 220) if tile.mark else 0
    inside = box.middle(box.width() - 24, side + words)
    if tile.mark:
        _draw_mark(painter, inside.cut_top(side, 8).square(), tile, ticked)
    write(painter, inside.cut_top(72), tile.title, 24, flags=CENTRE | WRAP)
    write(painter, inside, "\n".join(lines), 16, look.colours.soft, CENTRE | WRAP)


def _draw_face(painter: QPainter, box: Box, tile: Tile, ticked: bool) -> None:
    colours, large = look.colours, look.text_scale
    scale = min(box.width() / (NARROWEST - _GAP), box.height() / (LOWEST - _GAP), 2 * large) / large
    text = min(scale, 1.35)
    inside = box.inset(6 * scale, 2)
    if tile.mark:
        _draw_mark(painter, inside.cut_left(40 * scale, 6 * scale).square(), tile, ticked)
    inside = inside.middle(inside.width(), min(inside.height(), 52 * text * large))
    if tile.share is not None:
        foot = inside.cut_bottom(4 * text, 1)
        fill(painter, foot, colours.line, 2)
        fill(painter, foot.cut_left(foot.width() * tile.share), colours.plus, 2)
    top = inside.cut_top(19 * text * large) if tile.line else inside
    if tile.figure:
        figure = top.cut_right(width_of(tile.figure, 12 * text) + 2, 2)
        write(painter, figure, tile.figure, 12 * text, colours.plus, RIGHT)
    write(painter, top, tile.title, 15 * text, flags=LEFT | (0 if tile.line else WRAP))
    ink = colours.minus if tile.tone == "warm" else colours.soft
    room = round(inside.width()), round(inside.height())
    fitted = fit(tile.line, scaled(12 * text), False, *room, LEFT | WRAP)
    fits = fitted.whole and fitted.font.pixelSize() >= scaled(11)
    line = tile.line if fits else tile.short_line or tile.line
    write(painter, inside, line, 12 * text, ink, LEFT | WRAP)


class TileList(Opens, QListView, Generic[T]):
    def __init__(
        self,
        name: str,
        opened: Callable[[T], object] | None = None,
        tone: str = "card",
        narrowest: float = NARROWEST,
    ) -> None:
        super().__init__()
        self.things: Sequence[T] = ()
        self.tiles: list[Tile] = []
        self.ticked: Collection[T] = ()
        self.draws_ticks = True
        self.tone, self.narrowest, self.items = tone, narrowest, QStandardItemModel(self)
        self.setModel(self.items)
        self.setItemDelegate(_Painter(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.set_up(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        if opened:
            self.open_item = lambda index: opened(self.things[index.row()])

    def fill(self, things: Sequence[T], tile: Callable[[T], Tile]) -> None:
        self.things, self.tiles = things, [*map(tile, things)]
        self.items.clear()
        for each in self.tiles:
            self.items.appendRow(item := QStandardItem(each.title))
            item.setAccessibleText(each.spoken or ", ".join(filter(None, each[:2])))
        self._fit()

    def refill(self, things: Sequence[T], tile: Callable[[T], Tile]) -> None:
        """The keyboard keeps its place in the list."""
        at = max(self.currentIndex().row(), 0)
        self.fill(things, tile)
        self.setCurrentIndex(self.items.index(at, 0))

    def tick(self, ticked: Collection[T]) -> None:
        self.ticked, state = ticked, Qt.CheckState
        for at, thing in enumerate(self.things):
            self.items.item(at).setCheckState(state.Checked if thing in ticked else state.Unchecked)

    def _grid(self, width: float) -> tuple[int, QSize]:
        """The number of rows, and the largest tiles that the room allows."""
        scale, count = unit(self) * look.text_scale, max(len(self.things), 1)
        if count <= MOST_UPRIGHT and self.height() >= UPRIGHT * unit(self):
            return 1, QSize(int(width / count), self.height())

        def size(columns: int) -> tuple[float, float]:
            return width / columns, min(self.height() / -(-count // columns), HIGHEST * scale)

        most = min(max(int(width / (self.narrowest * scale)), 1), count)
        columns = max(range(most, 0, -1), key=lambda n: min(size(n)[0] / 3.2, size(n)[1]))
        wide, tall = size(columns)
        return -(-count // columns), QSize(int(wide), int(max(tall, LOWEST * scale)))

    def _fit(self) -> None:
        # Left to decide for itself, Qt keeps room for a scroll bar that is not there.
        rows, tile = self._grid(self.width() - 1)
        bar = Qt.ScrollBarPolicy.ScrollBarAlwaysOff
        if rows * tile.height() > self.height():
            bar = Qt.ScrollBarPolicy.ScrollBarAlwaysOn
            rows, tile = self._grid(self.width() - _SCROLL_BAR * unit(self) - 2)
        self.setVerticalScrollBarPolicy(bar)
        self.setGridSize(tile)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)
