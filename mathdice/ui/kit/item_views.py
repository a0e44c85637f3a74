"""What the grown-ups' lists and tables share: opening an item, and scrolling by touch."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from PySide6.QtCore import QModelIndex, QRect, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QSizePolicy, QWidget

from mathdice.ui.kit.canvas import attempt, unit
from mathdice.ui.kit.keys import ENTER
from mathdice.ui.kit.layouts import scroll_by_touch
from mathdice.ui.painting import Box
from mathdice.ui.painting.mirror import mirror


@contextmanager
def in_units(painter: QPainter, widget: QWidget, rect: QRect) -> Iterator[Box]:
    """For painting one item, whose box this gives."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(scale := unit(widget), scale)
    box = Box(0, 0, rect.width() / scale, rect.height() / scale)
    if widget.isRightToLeft():
        mirror(painter, box)
    yield box
    painter.restore()


if TYPE_CHECKING:  # a mixin cannot have a Qt class of its own as its base
    _Base = QAbstractItemView
else:
    _Base = object


class Opens(_Base):
    """A click, Enter or Space opens the current item. A finger that scrolls opens nothing."""

    open_item: Callable[[QModelIndex], object] | None = None
    _scrolled_to = 0

    def set_up(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setProperty("repeats_keys", True)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        scroll_by_touch(self)
        self.pressed.connect(self._pressed)
        self.clicked.connect(self._clicked)

    def _pressed(self) -> None:
        self._scrolled_to = self.verticalScrollBar().value()

    def _clicked(self, index: QModelIndex) -> None:
        if self.verticalScrollBar().value() == self._scrolled_to:
            self._open(index)

    def _open(self, index: QModelIndex) -> None:
        if (open_item := self.open_item) and index.isValid():
            attempt(self, lambda: open_item(index))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click may have closed another screen."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (*ENTER, Qt.Key.Key_Space) or not self.open_item:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._open(self.currentIndex())
