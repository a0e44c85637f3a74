"""Widgets that paint themselves at any window size.

Everything is laid out and drawn in units: a window is at least 1024 by 600 of them, and on the
smallest screen that we support a unit is a pixel. In a right-to-left language a widget mirrors
what it places and paints, unless it is kept left to right.
"""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QAbstractAnimation, QRect, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QLabel, QWidget

from mathdice.i18n import right_to_left
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import LEFT, Box, look, picture, write
from mathdice.ui.painting.mirror import mirror

WIDTH, HEIGHT = 1024, 600
TARGET = 44  # the least height and width of anything that a child presses


def unit(widget: QWidget) -> float:
    window = widget.window()
    return min(window.width() / WIDTH, window.height() / HEIGHT)


def attempt(widget: QWidget, action: Callable[[], object]) -> None:
    window: Any = widget.window()
    window.router.attempt(action)


def box_of(widget: QWidget) -> Box:
    scale = unit(widget)
    return Box(0, 0, widget.width() / scale, widget.height() / scale)


def reading_direction() -> Qt.LayoutDirection:
    return Qt.LayoutDirection.RightToLeft if right_to_left() else Qt.LayoutDirection.LeftToRight


def keep_left_to_right(widget: QWidget) -> None:
    """With all that is in it, in every language: for sums, dice and what is steered."""
    widget.setLayoutDirection(Qt.LayoutDirection.LeftToRight)


def _put(widget: QWidget, box: QRectF, mirrored: bool) -> None:
    scale = unit(widget)
    rect = QRect(*(round(part * scale) for part in box.getRect()))  # type: ignore[attr-defined]
    if mirrored and (parent := widget.parentWidget()):
        rect.moveLeft(parent.width() - rect.left() - rect.width())
    widget.setGeometry(rect)


def place(widget: QWidget, box: QRectF) -> None:
    _put(widget, box, (widget.parentWidget() or widget).isRightToLeft())


def place_as_read(widget: QWidget, box: QRectF) -> None:
    """For a bar of buttons or words, in a widget that is kept left to right."""
    widget.setLayoutDirection(reading_direction())
    _put(widget, box, right_to_left())


def place_all(widgets: Iterable[QWidget], boxes: Iterable[QRectF]) -> None:
    """Boxes may be left over, but every widget needs one."""
    free = iter(boxes)
    for widget in widgets:
        if (box := next(free, None)) is None:
            raise ValueError("more widgets than boxes")
        place(widget, box)


def discard(widgets: Iterable[QWidget]) -> None:
    for widget in widgets:
        widget.hide()
        widget.deleteLater()


class Painted:
    def draw(self, painter: QPainter, box: Box) -> None:
        """Paint, in units."""

    def paintEvent(self, event: QPaintEvent) -> None:
        assert isinstance(self, QWidget)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale := unit(self), scale)
            box = box_of(self)
            if self.isRightToLeft():
                mirror(painter, box)
            self.draw(painter, box)


class Canvas(Painted, QWidget):
    def arrange(self) -> None:
        """Place the children, in units."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class Label(Painted, QLabel):
    """Words, or the base of a picture that a screen reader is told about in words."""

    def __init__(
        self,
        parent: QWidget | None,
        text: str = "",
        size: float = 20,
        colour: str = "",
        flags: int = LEFT,
    ) -> None:
        super().__init__(parent)
        self.text_size, self.colour, self.flags = size, colour, flags
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.say(text)

    def say(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setAccessibleName(spoken(text))

    def draw(self, painter: QPainter, box: Box) -> None:
        write(painter, box, self.text(), self.text_size, self.colour, self.flags)


class Drawing(Label):
    def __init__(
        self, parent: QWidget | None, words: str, draw: Callable[[QPainter, Box], object]
    ) -> None:
        super().__init__(parent, words)
        self._draw = draw

    def draw(self, painter: QPainter, box: Box) -> None:
        self._draw(painter, box)


class Picture(Label):
    name = ""

    def set(self, name: str, words: str) -> None:
        if name != self.name:
            self.name = name
            self.update()
        self.say(words)

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.name:
            picture(painter, box, self.name)


class Motion(QVariantAnimation):
    """Time from 0 to 1, once. It then stops, so a waiting window uses no processor."""

    def __init__(self, widget: QWidget, on_frame: Callable[[], None] | None = None) -> None:
        super().__init__(widget)
        self.time = 1.0
        self._on_frame = on_frame or widget.update
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.valueChanged.connect(self._frame)

    @property
    def running(self) -> bool:
        return self.state() != QAbstractAnimation.State.Stopped

    def play(self, seconds: float) -> None:
        self.stop()
        self.setDuration(0 if look.less_motion else round(seconds * 1000))
        self._frame(1.0 if self.duration() == 0 else 0.0)
        self.start()

    def finish(self) -> None:
        if self.running:
            self.setCurrentTime(self.duration())

    def _frame(self, time: float) -> None:
        if self.running or time in (0, 1):
            self.time = time if self.duration() else 1.0
            self._on_frame()
