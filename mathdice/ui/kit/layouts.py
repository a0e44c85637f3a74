"""Qt's layouts in few words. Gaps and sizes are given in units, and `rescale` makes them pixels."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from mathdice.ui.kit.canvas import Drawing, unit
from mathdice.ui.painting import Box, picture

W = TypeVar("W", bound=QWidget)
# With a number, it takes that share of the spare room. A bare number is an empty share.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | int | None


def _filled(layout: QBoxLayout, parts: Sequence[Part], gap: float, pad: float) -> QBoxLayout:
    layout.setProperty("units", [gap, pad])
    for part in parts:
        thing, share = part if isinstance(part, tuple) else (part, 0)
        if isinstance(thing, QWidget):
            layout.addWidget(thing, share)
        elif isinstance(thing, QLayout):
            layout.addLayout(thing, share)
        elif thing:
            layout.addStretch(thing)
    return layout


def row(*parts: Part, gap: float = 8, pad: float = 0) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, pad)


def column(*parts: Part, gap: float = 8, pad: float = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, pad)


def even(parts: Sequence[QWidget | QLayout], gap: float = 8) -> QBoxLayout:
    """A row whose parts are equally wide, if their words allow."""
    return row(*((part, 1) for part in parts), gap=gap)


def grid(parts: Sequence[QWidget], columns: int, gap: float = 8) -> QGridLayout:
    layout = QGridLayout()
    layout.setProperty("units", [gap, 0])
    for at, part in enumerate(parts):
        layout.addWidget(part, *divmod(at, columns))
        layout.setColumnStretch(at % columns, 1)
    return layout


def sized(widget: W, width: float = 0, height: float = 0) -> W:
    """It fills the room that it is given, but for a width or height that is fixed here."""
    widget.setProperty("units", [width, height])
    fixed, free = QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored
    widget.setSizePolicy(fixed if width else free, fixed if height else free)
    return widget


def chart(
    words: str, draw: Callable[[QPainter, Box], None], width: float = 0, height: float = 0
) -> Drawing:
    """Something painted, within a layout. A screen reader is told the words."""
    return sized(Drawing(None, words, draw), width, height)


def image(name: str, width: float = 0, height: float = 0) -> Drawing:
    return chart("", lambda painter, box: picture(painter, box, name), width, height)


def rescale(root: QWidget) -> None:
    scale = unit(root)
    layouts: Iterable[QLayout] = root.findChildren(QLayout)
    widgets: Iterable[QWidget] = root.findChildren(QWidget)
    for layout in layouts:
        if units := layout.property("units"):
            gap, across, down = (round(length * scale) for length in (*units, units[1] * 0.7))
            layout.setSpacing(gap)
            layout.setContentsMargins(across, down, across, down)
    for widget in widgets:
        width, height = widget.property("units") or (0, 0)
        if width:
            widget.setFixedWidth(round(width * scale))
        if height:
            widget.setFixedHeight(round(height * scale))


class Card(QFrame):
    """A rounded panel with its parts one under another."""

    def __init__(
        self, *parts: Part, tone: str = "", kind: str = "", gap: float = 6, pad: float = 14
    ) -> None:
        super().__init__()
        self.setProperty("tone", tone)
        self.setProperty("kind", kind)
        self.setLayout(column(*parts, gap=gap, pad=pad))


def scroll_by_touch(area: QAbstractScrollArea) -> None:
    QScroller.grabGesture(area.viewport(), QScroller.ScrollerGestureType.TouchGesture)


class Scrolling(QScrollArea):
    """It scrolls only when what it holds cannot be made to fit, so nothing is ever left off."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        scroll_by_touch(self)

    def hold(self, layout: QLayout) -> None:
        """In place of what it held before."""
        if old := self.takeWidget():
            old.deleteLater()  # later, since one of its buttons may be what asked for this
        (body := QWidget()).setObjectName("body")
        body.setLayout(layout)
        self.setWidget(body)
        rescale(body)
