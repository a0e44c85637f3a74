"""A table for grown-ups, whose cells are always plain text."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QPainter, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView

from mathdice.names import sort_key
from mathdice.ui.kit.canvas import TARGET, unit
from mathdice.ui.kit.item_views import Opens, in_units
from mathdice.ui.painting import Box, look
from mathdice.ui.painting.scripts import displayed

T = TypeVar("T")
_ROW, _ORDER, _DRAW = (Qt.ItemDataRole.UserRole + at for at in range(3))


class Cell(NamedTuple):
    text: str
    order: float | None = None  # to sort by, instead of the text
    colour: str = ""
    draw: Callable[[QPainter, Box], None] | None = None  # in place of the text
    spoken: str = ""


class _Painter(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        super().paint(painter, option, index)
        if draw := index.data(_DRAW):
            with in_units(painter, option.widget, option.rect) as box:
                draw(painter, box.inset(4))

    def initStyleOption(self, option: Any, index: Any) -> None:
        super().initStyleOption(option, index)
        if index.data(_DRAW):
            option.text = ""


class _Headings(QHeaderView):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.drawn: dict[int, Callable[[QPainter, Box], None]] = {}

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        if column not in self.drawn:
            return super().paintSection(painter, rect, column)
        with in_units(painter, self, rect) as box:
            self.drawn[column](painter, box.inset(4))


class DataTable(Opens, QTableView, Generic[T]):
    def __init__(
        self,
        name: str,
        columns: Sequence[tuple[str, float]],
        opened: Callable[[T], object] | None = None,
        row_height: float = TARGET,
    ) -> None:
        """Each column has a title and a share of the width. One that opens its rows sorts too."""
        super().__init__()
        self.things: list[T] = []
        self.row_height, self._shares = row_height, [share for _title, share in columns]
        self.cells = QStandardItemModel(self)
        self.cells.setSortRole(_ORDER)
        self.cells.setHorizontalHeaderLabels([displayed(title) for title, _share in columns])
        self.setModel(self.cells)
        self.setItemDelegate(_Painter(self))
        self.set_up(name)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.setHorizontalHeader(head := _Headings())
        self._drawn_headings = head.drawn
        head.setSectionsClickable(True)
        head.setHighlightSections(False)
        head.setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        )
        if opened:
            head.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
            self.setSortingEnabled(True)
            self.open_item = lambda index: opened(self._thing(index.row()))

    def draw_heading(self, column: int, draw: Callable[[QPainter, Box], None]) -> None:
        """In place of its title, which a screen reader is still told."""
        self._drawn_headings[column] = draw

    def fill(self, things: Sequence[T], cells: Callable[[T], Sequence[str | Cell]]) -> None:
        self.things = list(things)
        self.cells.setRowCount(0)
        for at, thing in enumerate(things):
            items = [_item(Cell(cell) if isinstance(cell, str) else cell) for cell in cells(thing)]
            items[0].setData(at, _ROW)
            self.cells.appendRow(items)
        self._fit()

    def _thing(self, row: int) -> T:
        return self.things[self.cells.item(row).data(_ROW)]  # type: ignore[no-any-return]

    def chosen(self) -> list[T]:
        return [self._thing(index.row()) for index in self.selectionModel().selectedRows()]

    def _fit(self) -> None:
        scale = unit(self) * look.text_scale
        self.horizontalHeader().setFixedHeight(round(TARGET * scale))
        shown = {at: share for at, share in enumerate(self._shares) if not self.isColumnHidden(at)}
        room = self.viewport().width()
        # Narrowest first, so that the wide columns make room for a heading's longest word.
        for at in sorted(shown, key=shown.__getitem__):
            width = max(int(room * shown[at] / sum(shown.values())), self._longest_word(at))
            self.setColumnWidth(at, width := min(width, room))
            room -= width
            del shown[at]
        self.verticalHeader().setMinimumSectionSize(round(self.row_height * scale))
        self.resizeRowsToContents()

    def _longest_word(self, column: int) -> int:
        if column in self._drawn_headings:
            return 0
        words = self.cells.horizontalHeaderItem(column).text().split()
        widths = map(self.horizontalHeader().fontMetrics().horizontalAdvance, words)
        return max(widths, default=0) + round(14 * unit(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)


def _item(cell: Cell) -> QStandardItem:
    item = QStandardItem(displayed(cell.text))
    item.setData(sort_key(cell.text) if cell.order is None else float(cell.order), _ORDER)
    if cell.colour:
        item.setBackground(QColor(cell.colour))
    if cell.draw:
        item.setData(cell.draw, _DRAW)
    if cell.spoken:
        item.setAccessibleText(cell.spoken)
    return item
