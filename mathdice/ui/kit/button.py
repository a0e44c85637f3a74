"""The painted button of the children's screens, and rows of them for picking one of several."""

from collections.abc import Callable, Sequence
from math import pi, sin

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QButtonGroup, QWidget

from mathdice.ui.kit.canvas import TARGET, Motion, Painted, attempt
from mathdice.ui.painting import Box, card, icon, look, picture, ring
from mathdice.ui.painting.text import CENTRE, LEFT, WRAP, width_of, write

SCAN_COLOUR = "#C4007A"  # used for nothing else


def _as_left(event: QMouseEvent) -> QMouseEvent:
    """A small hand presses whichever mouse button it lies on."""
    left, places = Qt.MouseButton.LeftButton, (event.position(), event.globalPosition())
    return QMouseEvent(event.type(), *places, left, event.buttons(), event.modifiers())


class Button(Painted, QAbstractButton):
    radius = 26.0
    # Young children double-click everything. Only keys meant for pressing twice count both.
    counts_twice = False
    double_clicked = False  # the last press was the second of two
    shows_focus = True
    scanned = False  # the ring that switches move is on it
    words = ""
    _checking = _release_ignored = False

    def __init__(
        self,
        parent: QWidget,
        text: str,
        action: Callable[[], object],
        *,
        size: float = 18,
        colour: str = "",
        ink: str = "",
        icon: str = "",
        picture: str = "",
        name: str = "",
        checked: bool | None = None,
    ) -> None:
        super().__init__(parent)
        self.action, self.text_size, self.colour, self.ink = action, size, colour, ink
        self.icon_name, self.picture = icon, picture
        self._pressed_before = False
        self._glow: Motion | None = None
        self.lit = False
        self.say(text, name)
        # A click leaves the focus where it is, so Enter still does the main thing.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if checked is not None:
            self.setCheckable(True)
            self.setChecked(checked)
        self.clicked.connect(self._act)
        self.toggled.connect(self._toggled)

    def say(self, text: str, name: str = "") -> None:
        if (self.words, self.accessibleName()) != (text, name or text):
            self.words = text  # not setText, which would read an & in a name as a shortcut
            self.setAccessibleName(name or text)
            self.update()

    def light(self, lit: bool) -> None:
        """Pulse a few times to catch the eye, then stay ringed."""
        if lit != self.lit:
            self.lit = lit
            self._glow = self._glow or Motion(self)
            self._glow.play(2 if lit else 0)

    @property
    def wanted_width(self) -> float:
        if not self.words:
            return TARGET + 4
        return width_of(self.words, self.text_size) + (66 if self.icon_name or self.picture else 36)

    def _act(self) -> None:
        attempt(self, self.action)
        self.double_clicked = False

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Where the screen put the focus on its one bright button, a ring would only be noise.
        tabbed = event.reason() in (
            Qt.FocusReason.TabFocusReason,
            Qt.FocusReason.BacktabFocusReason,
        )
        self.shows_focus = tabbed or self.colour != look.colours.bright
        QWidget.focusInEvent(self, event)  # a button's own takes the rest of its group off Tab

    def setChecked(self, checked: bool) -> None:
        self._checking = True
        super().setChecked(checked)
        self._checking = False

    def nextCheckState(self) -> None:
        self.setChecked(not self.isChecked())

    def _toggled(self, checked: bool) -> None:
        if not self._checking:  # a screen reader's "toggle", which Qt does not count as a press
            if not self.group():
                self.setChecked(not checked)
            self.click()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the screen decides what each key does

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        second = event.type() == QEvent.Type.MouseButtonDblClick
        if not second or (self.counts_twice and self._pressed_before):
            self._pressed_before, self.double_clicked = True, second
            self._release_ignored = False
            super().mousePressEvent(_as_left(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(_as_left(event))

    def hitButton(self, _point: QPoint) -> bool:
        """A press counts wherever it ends, since a small hand slides as it lets go."""
        return not self._release_ignored

    def ignore_release(self) -> None:
        """Whatever is holding it down is not pressing it."""
        self._release_ignored = True
        self.setDown(False)

    def draw(self, painter: QPainter, box: Box) -> None:
        colours = look.colours
        colour = self.colour or colours.card
        if not self.isEnabled():
            colour = colours.page if colour == colours.bright else colour
            painter.setOpacity(0.55)
        elif self.underMouse():
            colour = QColor(colour).darker(104).name()
        sunk = 3 if self.isDown() else 0
        face = card(painter, Box(box.adjusted(0, sunk, 0, 0)), colour, self.radius, 3 - sunk)
        self.draw_face(painter, face.copy())
        if self.isChecked():
            self.draw_checked(painter, face)
        self.draw_rings(painter, face)

    def draw_checked(self, painter: QPainter, face: Box) -> None:
        ring(painter, face, look.colours.plus, 3.5, self.radius)

    def draw_rings(self, painter: QPainter, face: Box, glow: str = "#C96F00") -> None:
        if self.lit and self._glow:
            width = 4 + 3 * sin(self._glow.time * 3 * pi) ** 2
            ring(painter, face, glow, width, self.radius)
        if self.hasFocus() and self.shows_focus:
            ring(painter, face, look.colours.card, 6.5, self.radius)
            ring(painter, face, look.colours.ink, 4, self.radius)
        if self.scanned:
            ring(painter, face, look.colours.card, 8.5, self.radius)
            ring(painter, face, SCAN_COLOUR, 6, self.radius)

    def draw_face(self, painter: QPainter, face: Box) -> None:
        ink = self.ink or look.colours.ink
        inside = face.inset(min(10, face.width() / 8), 3)
        if self.icon_name or self.picture:
            side = min(inside.height(), 44) if self.picture else self.text_size * 1.25
            if self.words:
                wide = min(width_of(self.words, self.text_size) + side + 8, inside.width())
                inside = inside.middle(wide, inside.height())
            spot = inside.cut_left(side, 6) if self.words else face.middle(side)
            if self.picture:
                picture(painter, spot, self.picture)
            else:
                icon(painter, spot, self.icon_name, ink, 1.1)
        write(painter, inside, self.words, self.text_size, ink, CENTRE | WRAP)


class Switch(Button):
    """On or off, shown by a tick as well as a colour."""

    radius = 14

    def __init__(
        self, parent: QWidget, text: str, on: bool, changed: Callable[[bool], object]
    ) -> None:
        super().__init__(parent, text, lambda: changed(self.isChecked()), checked=on, size=17)

    def draw_face(self, painter: QPainter, face: Box) -> None:
        from_left = face.inset(12, 3)
        mark = from_left.cut_left(26, 10).middle(26)
        ring(painter, mark, look.colours.soft, 2, 7)
        if self.isChecked():
            card(painter, mark, look.colours.plus, 7, 0)
            icon(painter, mark.inset(3), "tick", look.colours.card, 1.5)
        write(painter, from_left, self.words, self.text_size, flags=LEFT | WRAP)

    def draw_checked(self, painter: QPainter, face: Box) -> None:
        pass


def one_of(buttons: Sequence[Button], chosen: int) -> None:
    """Make these buttons a choice of one: pressing any marks it, unmarks the rest, and acts."""
    group = QButtonGroup(buttons[0]) if buttons else QButtonGroup()
    for at, button in enumerate(buttons):
        button.setCheckable(True)
        button.setAutoExclusive(True)  # so a screen reader calls it a radio button
        button.setChecked(at == chosen)
        group.addButton(button)
