"""A class list's own columns and rows, with a role over each column and a tick by each row."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QTableView, QWidget

from mathdice.class_lists.columns import ROLES, SAMPLE, Sheet, cell
from mathdice.class_lists.pupils import Row
from mathdice.i18n import _, labelled
from mathdice.ui.kit.canvas import attempt, unit
from mathdice.ui.kit.item_views import Opens, in_units
from mathdice.ui.painting import LEFT, fill, icon, look, ring, stroke, width_of, write

Index = QModelIndex | QPersistentModelIndex
Data = Qt.ItemDataRole
OURS = 2  # columns before the file's: the pupil as they would be added, and a remark
_TEXT = 14


class _Cells(QAbstractTableModel):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.sheet = Sheet()
        self.titles: list[str] = []
        self.rows: list[Row] = []
        self.remarks: list[str] = []

    def rowCount(self, _parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, _parent: Index | None = None) -> int:
        return len(self.titles)

    def role(self, column: int) -> str:
        """In words, or "" for a column that is not used."""
        role = self.sheet.roles.get(column - OURS, "")
        return _(ROLES[role]) if role in ROLES else ""

    def text(self, at: int, column: int) -> str:
        row = self.rows[at]
        if column >= OURS:
            return cell(row.cells, column - OURS)[:100]
        pupil = " · ".join(filter(None, (row.name, "" if row.why else row.group)))
        return self.remarks[at] if column else pupil

    def data(self, index: Index, role: int = Data.DisplayRole) -> Any:
        left_out, column, c = self.rows[index.row()].why, index.column(), look.colours
        if role == Data.DisplayRole:
            return self.text(index.row(), column)
        if role == Data.CheckStateRole and column == 0:
            return Qt.CheckState.Unchecked if left_out else Qt.CheckState.Checked
        if role == Data.ForegroundRole:
            return QColor(c.ink if not left_out and (column == 0 or self.role(column)) else c.soft)
        if role == Data.BackgroundRole and not left_out and self.role(column):
            return QColor(c.cold)
        return None

    def headerData(self, column: int, way: Qt.Orientation, role: int = Data.DisplayRole) -> Any:
        if role != Data.DisplayRole or way != Qt.Orientation.Horizontal:
            return None
        title = self.titles[column]
        return labelled(title, self.role(column) or _("Not used")) if column >= OURS else title


class _Head(QHeaderView):
    def __init__(self, view: "ListPreview") -> None:
        super().__init__(Qt.Orientation.Horizontal, view)
        self.view = view
        self.setSectionsClickable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintSection(self, painter: QPainter, rect: QRect, column: int) -> None:
        c, cells = look.colours, self.view.cells
        with in_units(painter, self, rect) as box:
            fill(painter, box.cut_bottom(1), c.outline or c.line)
            box = box.inset(4, 2)
            title = box.cut_bottom(26).inset(3, 0)
            write(painter, title, cells.titles[column], _TEXT, c.ink, LEFT, bold=True)
            if column >= OURS:
                role, pill = cells.role(column), box.inset(0, 3)
                fill(painter, pill, c.plus if role else c.page, 12)
                ring(painter, pill, c.plus if role else c.outline or c.die_edge, 1.5, 12)
                if self.view.hasFocus() and self.view.currentIndex().column() == column:
                    ring(painter, pill.inset(-2), c.bright, 3, 14)
                ink, inside = c.card if role else c.soft, pill.inset(9, 0)
                x, y = inside.cut_right(14, 2).center().x(), inside.center().y()
                stroke(painter, (x - 4, y - 2, x, y + 2, x + 4, y - 2), ink, 2)
                write(painter, inside, role or _("Not used"), _TEXT, ink, LEFT)


class _Ticks(QStyledItemDelegate):
    def __init__(self, view: "ListPreview") -> None:
        super().__init__(view)
        self.view = view

    def paint(self, painter: QPainter, option: Any, index: Index) -> None:
        c = look.colours
        with in_units(painter, self.view, option.rect) as box:
            if self.view.selectionModel().isSelected(index):
                fill(painter, box, c.bright)
            row, square = self.view.cells.rows[index.row()], box.cut_left(32).middle(20)
            if not row.why:
                fill(painter, square, c.good, 5)
                icon(painter, square.inset(3), "tick", c.card, 1.3)
            elif row.name:
                ring(painter, square, c.soft, 1.5, 5)
            write(painter, box, index.data(), _TEXT + 1, c.soft if row.why else c.ink, LEFT)


class ListPreview(Opens, QTableView):
    def __init__(self, tick: Callable[[int], object], choose: Callable[[int], object]) -> None:
        """`tick` is given a row, and `choose` one of the file's columns."""
        super().__init__()
        self.choose, self.open_item = choose, lambda index: tick(index.row())
        self.cells = _Cells(self)
        self.setModel(self.cells)
        self.setHorizontalHeader(head := _Head(self))
        self.setItemDelegateForColumn(0, _Ticks(self))
        self.set_up(_("Preview"))
        self.setWordWrap(False)
        self.verticalHeader().hide()
        head.sectionClicked.connect(self._choose)

    def show_sheet(self, sheet: Sheet, rows: list[Row], remarks: list[str]) -> None:
        cells, another = self.cells, sheet is not self.cells.sheet
        if another:  # otherwise the place in the list is kept
            cells.beginResetModel()
            cells.titles = [_("Pupil"), "", *sheet.titles] if rows else []
        cells.sheet, cells.rows, cells.remarks = sheet, rows, remarks
        if another:
            cells.endResetModel()
            self.setCurrentIndex(cells.index(next((n for n, r in enumerate(rows) if r.name), 0), 0))
        elif rows:
            corner = cells.index(len(rows) - 1, len(cells.titles) - 1)
            cells.dataChanged.emit(cells.index(0, 0), corner)
        self._fit()

    def _fit(self) -> None:
        scale, cells = unit(self), self.cells
        self.horizontalHeader().setFixedHeight(round(70 * scale))
        self.verticalHeader().setDefaultSectionSize(round(30 * scale * look.text_scale))
        top = range(min(len(cells.rows), SAMPLE))
        # A long title above the list must not push the names out of sight.
        named = [at for at in top if cells.rows[at].name and cells.rows[at].why != "heading"]
        for column, title in enumerate(cells.titles):
            texts = [cells.text(at, column) for at in (named if named and column != 1 else top)]
            needed = max(width_of(text, _TEXT + 1) for text in [title, *texts])
            widest = 220 if column else 370  # a long name is seen as it will be kept
            width = min(needed + 18, widest * look.text_scale) + (0 if column else 32)
            if column >= OURS:
                width = max(width, width_of(cells.role(column) or _("Not used"), _TEXT) + 48)
            self.setColumnWidth(column, round(width * scale))
        self.horizontalHeader().viewport().update()

    def _choose(self, column: int) -> None:
        if column >= OURS:
            attempt(self, lambda: self.choose(column - OURS))

    def _clicked(self, index: QModelIndex) -> None:
        if index.column() < OURS:
            super()._clicked(index)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.horizontalHeader().viewport().update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose(self.currentIndex().column())
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()
