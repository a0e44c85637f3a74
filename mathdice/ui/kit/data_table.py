"""A table for grown-ups, whose cells are always plain text."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QSize, Qt
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QResizeEvent, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QTableView, QWidget

from mathdice.names import sort_key
from mathdice.ui.kit.canvas import attempt, unit
from mathdice.ui.painting import look
from mathdice.ui.painting.scripts import isolated

T = TypeVar("T")
_ROW, _ORDER = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class Cell(NamedTuple):
    text: str
    order: float | None = None  # to sort by, instead of the text
    colour: str = ""
    icon: QIcon | None = None
    spoken: str = ""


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
        self.row_height, self.head_height = 30.0, 32.0
        self._widths = [width for _title, width in columns]
        self.cells = QStandardItemModel(self)
        self.cells.setSortRole(_ORDER)
        self.cells.setHorizontalHeaderLabels([title for title, _width in columns])
        self.setModel(self.cells)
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

    def choose(self, wanted: Callable[[T], bool]) -> None:
        flags = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
        selection = QItemSelection()
        for row in range(self.cells.rowCount()):
            if wanted(self._thing(row)):
                selection.select(self.cells.index(row, 0), self.cells.index(row, 0))
        self.clearSelection()
        self.selectionModel().select(selection, flags)

    def _open(self) -> None:
        if (opened := self.opened) and self.currentIndex().isValid():
            thing = self._thing(self.currentIndex().row())
            attempt(self, lambda: opened(thing))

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
        self.setIconSize(QSize(1, 1) * round(self.row_height * 0.44 * scale))
        spare = self.viewport().width() - round(sum(self._widths) * scale) - len(self._widths)
        for column, width in enumerate(self._widths):
            self.setColumnWidth(column, round(width * scale) or max(spare, round(110 * scale)))
        super().resizeEvent(event)


def _item(cell: Cell) -> QStandardItem:
    item = QStandardItem(isolated(cell.text))
    item.setData(sort_key(cell.text) if cell.order is None else float(cell.order), _ORDER)
    if cell.colour:
        item.setBackground(QColor(cell.colour))
    if cell.icon:
        item.setIcon(cell.icon)
    if cell.spoken:
        item.setAccessibleText(cell.spoken)
    return item
