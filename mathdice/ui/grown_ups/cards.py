"""A title, a few words, and a row of buttons under them."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.ui.kit import Button, Drawing, place, place_all
from mathdice.ui.painting import LEFT, WRAP, Box, card, look, write
from mathdice.ui.widgets import Choice


class Card:
    def __init__(
        self, page: QWidget, title: str, text: str, actions: Sequence[Choice], named: bool = False
    ) -> None:
        """`named` adds the title to the buttons' names, where other cards have the same ones."""
        self.title, self.text = title, text
        self.card = Drawing(page, f"{title}. {text}", self._draw)
        self.buttons = [Button(page, *each, size=16, colour=look.colours.cold) for each in actions]
        for button in self.buttons if named else ():
            button.say(button.words, f"{button.words}: {title}")

    def _draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(18, 10)
        inside.cut_bottom(54)
        write(painter, inside.cut_top(34), self.title, 20, flags=LEFT, bold=True)
        write(painter, inside, self.text, 15, look.colours.soft, LEFT | WRAP)

    def place(self, box: Box) -> None:
        place(self.card, box)
        place_all(self.buttons, box.inset(16, 14).cut_bottom(48).grid(len(self.buttons), 1, 8))
