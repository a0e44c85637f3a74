"""Qt makes a mouse of the first finger only. These are the others, so that one may rest."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QEventPoint, QInputDevice, QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import TARGET, unit

_LEFT, _PRESS = Qt.MouseButton.LeftButton, QEvent.Type.MouseButtonPress


class Fingers:
    def __init__(self, window: QWidget, may_press: Callable[[], bool]) -> None:
        self.window, self.may_press = window, may_press
        self._on: dict[int, Button] = {}  # by finger, in the order that they came down
        self._first: int | None = None
        self._last_tap: tuple[QPointF, int] | None = None
        self._double = False  # the latest tap was the second of two in one place

    def follow(self, event: QTouchEvent) -> None:
        """Show it every touch event of the window."""
        if event.deviceType() != QInputDevice.DeviceType.TouchScreen:  # a touchpad is a mouse
            return
        self._on = {finger: button for finger, button in self._on.items() if isValid(button)}
        if event.type() == QEvent.Type.TouchCancel:
            for button in self._on.values():
                button.ignore_release()
            self._on = {}
            return
        if event.type() == QEvent.Type.TouchBegin:
            self._on, self._first = {}, event.point(0).id()
        for point in event.points():
            if point.state() == QEventPoint.State.Pressed:
                self._down(point, event.timestamp())
            elif point.state() == QEventPoint.State.Released:
                self._up(point)
            elif point.state() == QEventPoint.State.Updated:
                self._send(point, QEvent.Type.MouseMove)

    def mend_double(self, event: QMouseEvent) -> bool:
        """Qt takes two quick taps for a double click, however far apart. True if it just has."""
        touched = event.deviceType() == QInputDevice.DeviceType.TouchScreen
        wrong = touched and event.type() == QEvent.Type.MouseButtonDblClick and not self._double
        if wrong:
            places = event.position(), event.globalPosition()
            press = QMouseEvent(_PRESS, *places, _LEFT, _LEFT, event.modifiers())
            QApplication.sendEvent(self.window.windowHandle(), press)
        return wrong

    def _note_tap(self, place: QPointF, time: int) -> None:
        last, near = self._last_tap, TARGET / 2 * unit(self.window)
        self._double = (
            last is not None
            and (place - last[0]).manhattanLength() < near
            and time - last[1] < QApplication.doubleClickInterval()
        )
        self._last_tap = None if self._double else (place, time)

    def _down(self, point: QEventPoint, time: int) -> None:
        self._note_tap(point.position(), time)
        button = self.window.childAt(point.position().toPoint())
        ours = point.id() != self._first
        if (ours and not self.may_press()) or not isinstance(button, Button):
            return
        self._on[point.id()] = button
        self._send(point, QEvent.Type.MouseButtonDblClick if self._double else _PRESS)

    def _up(self, point: QEventPoint) -> None:
        if (finger := point.id()) in self._on:
            self._send(point, QEvent.Type.MouseButtonRelease)
            # A finger that has stayed down all through another's tap was only resting.
            for earlier in [*self._on][: [*self._on].index(finger)]:
                self._on[earlier].ignore_release()
            del self._on[finger]
        if finger == self._first:  # the next finger may be given its id
            self._first = None

    def _send(self, point: QEventPoint, kind: QEvent.Type) -> None:
        # Qt loses the first finger's release if it slid as it lifted. A second does no harm.
        ours = point.id() != self._first or kind == QEvent.Type.MouseButtonRelease
        if ours and (button := self._on.get(point.id())):
            here = button.mapFrom(self.window, point.position())
            changed = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseMove else _LEFT
            held = Qt.MouseButton.NoButton if kind == QEvent.Type.MouseButtonRelease else _LEFT
            plain = Qt.KeyboardModifier.NoModifier
            event = QMouseEvent(kind, here, point.globalPosition(), changed, held, plain)
            QApplication.sendEvent(button, event)
