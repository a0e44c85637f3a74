"""Qt's labels, buttons, fields and tabs, set up for plain text and for the window's keys."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent, QMouseEvent, QPainter, QPixmap, QResizeEvent, QValidator
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QCheckBox,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QRadioButton,
    QSizePolicy,
    QSpinBox,
    QTabBar,
)

from mathdice.i18n import right_to_left
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.canvas import TARGET, attempt, unit
from mathdice.ui.kit.layouts import column
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box, look, picture
from mathdice.ui.painting import icon as draw_icon
from mathdice.ui.painting.images import image_of
from mathdice.ui.painting.mirror import mirror
from mathdice.ui.painting.scripts import displayed, in_own_digits

Action = Callable[[], object]
_ICON_PIXELS = 96
_SHORTCUTS = Qt.TextFlag.TextShowMnemonic.value
_SIGN = re.compile(" ([+−=]) ")  # a line must not break in the middle of a sum


def icon_of(name: str, ink: str) -> QIcon:
    """One of the small line icons or, if the name has a folder, a picture."""
    return _icon(name, ink, right_to_left())


@lru_cache(maxsize=32)
def _icon(name: str, ink: str, mirrored: bool) -> QIcon:
    box = Box(0, 0, _ICON_PIXELS, _ICON_PIXELS)

    def draw(painter: QPainter) -> None:
        if mirrored:
            mirror(painter, box)
        if "/" in name:
            picture(painter, box, name)
        else:
            draw_icon(painter, box, name, ink, 1.1)

    icon = QIcon(image := QPixmap.fromImage(image_of(draw, box)))
    icon.addPixmap(image, QIcon.Mode.Disabled)  # Qt's own would take the desktop's colours
    return icon


class Text(QLabel):
    """It wraps, is never read as markup, and takes no room while it is empty."""

    def __init__(self, words: str = "", kind: str = "", tone: str = "", centred: bool = False):
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)  # one very long word must not widen the whole page
        self.setProperty("kind", kind)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.say(words, tone)

    def say(self, words: str, tone: str | None = None) -> None:
        self.setText(_SIGN.sub("\u00a0\\1\u00a0", displayed(words)))
        self.setAccessibleName(spoken(words))
        if self.parent() or not words:  # showing it without a parent would open a window
            self.setVisible(bool(words))
        if tone is not None:
            self.setProperty("tone", tone)
            self.style().polish(self)


if TYPE_CHECKING:  # a mixin cannot have a Qt class of its own as its base
    _Base = QAbstractButton
else:
    _Base = object


class _Pressable(_Base):
    """What push buttons, check boxes and options share."""

    words = ""

    def set_up(self, words: str, name: str = "", kind: str = "") -> None:
        self.setProperty("kind", kind)
        # A click leaves the focus where it is, so Enter still does the main thing.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.say(words, name)

    def say(self, words: str, name: str = "") -> None:
        self.words = words
        self.setAccessibleName(name or words)
        self._show(words)
        if self.isVisible():  # no change of size may follow, to wrap them
            self._wrap()

    def holding(self, layout: QLayout) -> None:
        """Show these pictures and labels in place of words."""
        self.say("", self.accessibleName())
        self.setLayout(layout)

    def _as_text(self, words: str) -> str:
        apart = " " if words and not self.icon().isNull() else ""
        return apart + displayed(words).replace("&", "&&")  # one & would mark a shortcut

    def _show(self, words: str) -> None:
        self.setText(self._as_text(words))

    def _width_of(self, words: str) -> int:
        """That the button needs to show them."""
        texts = self.text(), self._as_text(words)
        now, wanted = (self.fontMetrics().size(_SHORTCUTS, each).width() for each in texts)
        return int(super().sizeHint().width() - now + wanted)

    def _in_two_lines(self) -> str:
        words = self.words
        ways = [f"{words[:at]}\n{words[at + 1 :]}" for at, c in enumerate(words) if c == " "]
        return min(ways or [words], key=lambda way: max(map(len, way.split("\n"))))

    def _size_for(self, words: str) -> QSize:
        least = ceil(TARGET * unit(self))
        size = QSize(self._width_of(words), super().sizeHint().height())
        return size.expandedTo(QSize(least, least))

    # Qt's buttons do not wrap their words. These do, where a language's words are long.

    def sizeHint(self) -> QSize:
        return self._size_for(self.words)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(self._in_two_lines())

    def _wrap(self) -> None:
        self._show(
            self.words if self.width() >= self._width_of(self.words) else self._in_two_lines()
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._wrap()
        parts, least = self.layout(), self.sizeHint().height()
        if parts and self.property("kind") == "panel":
            least = max(least, parts.minimumHeightForWidth(self.width()))
        self.setMinimumHeight(least)  # a layout of wrapping labels ignores hints
        if parts:  # before it is shown, no event tells of that change of size
            parts.setGeometry(self.rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the screen decides what each key does

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Only a step counts both clicks: for any other, the first may have closed a screen."""
        if self.property("kind") == "step":
            self.mousePressEvent(event)


class PushButton(_Pressable, QPushButton):
    def __init__(
        self,
        words: str,
        action: Action,
        tone: str = "",
        kind: str = "",
        icon: str = "",
        name: str = "",
    ) -> None:
        super().__init__()
        self.action = action
        self.setProperty("tone", tone)
        if icon:
            self.setIcon(icon_of(icon, look.colours.ink))
        self.set_up(words, name, kind)
        self.clicked.connect(self._act)

    def _act(self) -> None:
        attempt(self, self.action)


class CheckBox(_Pressable, QCheckBox):
    def __init__(self, words: str, on: bool, changed: Callable[[bool], object] | None = None):
        super().__init__()
        self.set_up(words)
        self.setChecked(on)
        if changed:
            self.toggled.connect(lambda on: attempt(self, lambda: changed(on)))

    def hitButton(self, _point: object) -> bool:
        return True


class Option(_Pressable, QRadioButton):
    """One of several. Its owner marks it, since a press may only open another screen."""

    def __init__(self, words: str, action: Action, on: bool = False, name: str = "") -> None:
        super().__init__()
        self.action, self.label = action, Text(words, centred=True)
        alone = QButtonGroup(self)  # or Qt would mark and unmark it with its siblings
        alone.setExclusive(False)
        alone.addButton(self)
        self.set_up(words, name)
        self.parts = column(self.label, gap=0, pad=6)  # a radio button cannot centre its words
        self.setLayout(self.parts)
        self.setChecked(on)
        self.toggled.connect(self._pressed)  # a screen reader toggles it without a click

    def _show(self, words: str) -> None:
        self.label.say(words)

    def _width_of(self, words: str) -> int:
        return self.label.fontMetrics().size(0, words).width() + self.label.fontMetrics().height()

    def mark(self, on: bool) -> None:
        with QSignalBlocker(self):
            self.setChecked(on)

    def _pressed(self, on: bool) -> None:
        self.mark(not on)
        attempt(self, self.action)

    def hitButton(self, _point: object) -> bool:
        return True


class TextField(QLineEdit):
    def __init__(self, name: str, text: str = "", kind: str = "") -> None:
        super().__init__(text)
        self.setAccessibleName(name)
        self.setProperty("kind", kind)
        self.setProperty("repeats_keys", True)
        if kind == "huge":
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def refuse(self, message: Text, problem: Exception) -> None:
        """Say why, on screen and to a screen reader, and let the next key start again."""
        message.say(str(problem))
        describe(self, str(problem), again=True)
        self.selectAll()


class Number(QSpinBox):
    def __init__(self, name: str, most: int, step: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(1, most)
        self.setSingleStep(step)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)  # its own are too small to touch

    # Qt would show and take only the digits of the system's language.

    def textFromValue(self, value: int) -> str:
        return in_own_digits(str(value))

    def valueFromText(self, text: str) -> int:
        return int(text) if text.isdecimal() else 0

    def validate(self, text: str, _cursor: int) -> QValidator.State:
        if (text and not text.isdecimal()) or len(text) > len(str(self.maximum())):
            return QValidator.State.Invalid
        if (value := self.valueFromText(text)) > self.maximum():
            return QValidator.State.Invalid
        return QValidator.State.Acceptable if value else QValidator.State.Intermediate


class Tabs(QTabBar):
    def __init__(self, titles: Sequence[str], now: int, chosen: Callable[[int], object]) -> None:
        super().__init__()
        self.setDrawBase(False)
        self.setExpanding(False)
        self.setUsesScrollButtons(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for title in titles:
            self.addTab(title)
        self.setCurrentIndex(now)
        self.currentChanged.connect(lambda at: attempt(self, lambda: chosen(at)))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Its first click may have closed another screen."""
