"""A game's picture on the home screen, and the two pictured buttons for High and Low."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import AnyGame
from mathdice.i18n import _
from mathdice.ui.kit import Button, one_of
from mathdice.ui.painting import CENTRE, WRAP, Box, icon, look, picture, write
from mathdice.ui.painting.dice import example


class GameCard(Button):
    radius = 20

    def __init__(
        self, parent: QWidget, game: AnyGame, colour: str, action: Callable[[], object]
    ) -> None:
        super().__init__(parent, _(game.title), action, colour=colour)
        self.game = game
        self.setAccessibleDescription(_(game.motto))

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(8, 6)
        write(painter, inside.cut_bottom(36), self.words, 16, flags=CENTRE | WRAP)
        art = inside.middle(inside.width() - 30, min(inside.height() - 6, 66))
        if self.game.picture:
            picture(painter, art, f"pictures/{self.game.picture}")
        else:
            example(painter, art, self.game.cover)


class HighOrLow(Button):
    radius = 14

    def __init__(self, parent: QWidget, lowest: bool, action: Callable[[], object]) -> None:
        words = _("Lowest wins") if lowest else _("Highest wins")
        super().__init__(
            parent, words, action, colour=look.colours.cold if lowest else look.colours.note
        )
        self.lowest = lowest

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(9, 5)
        art = inside.cut_left(min(inside.height(), 54), 2)
        picture(painter, art, "stickers/submarine" if self.lowest else "stickers/balloon")
        mark = "tick" if self.isChecked() else "down" if self.lowest else "up"
        ink = look.colours.plus if self.isChecked() else ""
        icon(painter, inside.cut_right(20, 2), mark, ink, 1.4)
        write(painter, inside, self.words, 15 if face.height() < 60 else 18, flags=CENTRE | WRAP)


def high_and_low(parent: QWidget, lowest: bool, choose: Callable[[bool], object]) -> list[Button]:
    buttons: list[Button] = [HighOrLow(parent, low, partial(choose, low)) for low in (False, True)]
    one_of(buttons, 1 if lowest else 0)
    return buttons
