"""A table for grown-ups, whose cells are always plain text."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QStandardItem,
    QStandardItemModel,
)
from PySide6.QtWidgets import QStyledItemDelegate, QTableView, QWidget

from mathdice.names import sort_key
from mathdice.ui.kit.canvas import TARGET, attempt, unit
from mathdice.ui.painting import Box, look
from mathdice.ui.painting.scripts import isolated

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
            scale, cell = unit(option.widget), option.rect
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(cell.topLeft())
            painter.scale(scale, scale)
            draw(painter, Box(0, 0, cell.width() / scale, cell.height() / scale).inset(4))
            painter.restore()


class DataTable(QTableView, Generic[T]):
    def __init__(
        self,
        parent: QWidget,
        name: str,
        columns: Sequence[tuple[str, float]],
        sortable: bool = False,
    ) -> None:
        """Each column has a title and a width in units; 0 takes what is left."""
        super().__init__(parent)
        self.things: list[T] = []
        self.opened: Callable[[T], object] | None = None
        self.row_height, self.head_height = float(TARGET), float(TARGET)
        self._widths = [width for _title, width in columns]
        self.cells = QStandardItemModel(self)
        self.cells.setSortRole(_ORDER)
        self.cells.setHorizontalHeaderLabels([title for title, _width in columns])
        self.setModel(self.cells)
        self.setItemDelegate(_Painter(self))
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setAccessibleName(name)
        self.setProperty("repeats_keys", True)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        head = self.horizontalHeader()
        head.setHighlightSections(False)
        head.setVisible(any(title for title, _width in columns))
        head.setDefaultAlignment(
            Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        )
        head.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(sortable)
        self.clicked.connect(self._open)

    def fill(self, things: Sequence[T], cells: Callable[[T], Sequence[str | Cell]]) -> None:
        self.things = list(things)
        self.cells.setRowCount(0)
        for at, thing in enumerate(things):
            items = [_item(Cell(cell) if isinstance(cell, str) else cell) for cell in cells(thing)]
            items[0].setData(at, _ROW)
            self.cells.appendRow(items)
        head = self.horizontalHeader()
        if head.sortIndicatorSection() >= 0 and self.isSortingEnabled():
            self.cells.sort(head.sortIndicatorSection(), head.sortIndicatorOrder())

    def _thing(self, row: int) -> T:
        return self.things[self.cells.item(row).data(_ROW)]  # type: ignore[no-any-return]

    def chosen(self) -> list[T]:
        return [self._thing(index.row()) for index in self.selectionModel().selectedRows()]

    def _open(self) -> None:
        if (opened := self.opened) and self.currentIndex().isValid():
            thing = self._thing(self.currentIndex().row())
            attempt(self, lambda: opened(thing))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click may have closed another screen."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.opened:
            self._open()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale, head = unit(self) * look.text_scale, self.horizontalHeader()
        head.setFixedHeight(round(self.head_height * scale))
        head.setMinimumSectionSize(round(min([110, *filter(None, self._widths)]) * scale))
        self.verticalHeader().setDefaultSectionSize(round(self.row_height * scale))
        spare = self.viewport().width() - round(sum(self._widths) * scale) - len(self._widths)
        spare //= self._widths.count(0) or 1
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, round(width * scale) or max(spare, round(110 * scale)))
        super().resizeEvent(event)


def _item(cell: Cell) -> QStandardItem:
    item = QStandardItem(isolated(cell.text))
    item.setData(sort_key(cell.text) if cell.order is None else float(cell.order), _ORDER)
    if cell.colour:
        item.setBackground(QColor(cell.colour))
    if cell.draw:
        item.setData(cell.draw, _DRAW)
    if cell.spoken:
        item.setAccessibleText(cell.spoken)
    return item
