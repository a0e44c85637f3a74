"""Digits, minus and rub-out, for a mouse or a finger."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import MINUS
from mathdice.i18n import _
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import Canvas, box_of, keep_left_to_right, place, place_all
from mathdice.ui.painting import Box, look

ACROSS, GAP = 5, 4


class Key(Button):
    radius = 12
    counts_twice = True

    def __init__(
        self,
        parent: QWidget,
        text: str,
        action: Callable[[], object],
        icon: str = "",
        name: str = "",
    ) -> None:
        super().__init__(
            parent, text, action, size=23, colour=look.colours.page, icon=icon, name=name
        )


class Keypad(Canvas):
    def __init__(
        self, parent: QWidget, typed: Callable[[str], None], erase: Callable[[], None]
    ) -> None:
        super().__init__(parent)
        self.setAccessibleName(_("Keypad"))
        keep_left_to_right(self)
        self.keys = [Key(self, digit, partial(typed, digit)) for digit in "1234567890"]
        self.minus = Key(self, "", partial(typed, MINUS), icon="minus", name=_("Minus sign"))
        self.minus.colour, self.minus.ink = look.colours.warm, look.colours.minus
        self.keys += [self.minus, Key(self, "", erase, icon="erase", name=_("Rub out"))]

    def take_tabs(self, wanted: bool) -> None:
        """While there is nothing to type, Tab has twelve fewer stops."""
        for key in self.keys:
            key.setFocusPolicy(Qt.FocusPolicy.TabFocus if wanted else Qt.FocusPolicy.NoFocus)

    def key_for(self, digit: str) -> Key:
        return next(key for key in self.keys if key.words == digit)

    def room_in(self, box: Box) -> Box:
        """What a keypad in this box leaves free, for the button that sends the answer."""
        cells = box.grid(ACROSS, 3, GAP)
        room = Box(cells[12].united(cells[14]))
        return room.mirrored_in(box) if (self.parentWidget() or self).isRightToLeft() else room

    def arrange(self) -> None:
        place_all(self.keys, cells := box_of(self).grid(ACROSS, 3, GAP))
        if self.minus.isHidden():
            place(self.keys[-1], cells[10].united(cells[11]))
