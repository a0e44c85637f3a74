"""One calm message or question, in place of a stock dialog."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.ui.box import Box
from mathdice.ui.painting.shapes import card
from mathdice.ui.painting.text import CENTRE, WRAP
from mathdice.ui.screens.screen import Screen
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Label, Picture, place, place_all

if TYPE_CHECKING:
    from mathdice.progress.sitting import Sitting
    from mathdice.ui.window import Window

Choice = tuple[str, Callable[[], object]]


def nothing() -> None:
    """For a choice that only closes the notice."""


class Notice(Screen):
    """The first choice is the bright one, and Escape takes the last. Each closes the notice."""

    def __init__(
        self,
        app: "Window",
        title: str,
        text: str = "",
        choices: Sequence[Choice] = (),
        picture: str = "icon",
    ) -> None:
        super().__init__(app, title)
        self.setAccessibleDescription(text)
        self.picture = Picture(self)
        self.picture.set(picture, "")
        self.heading = Label(self, title, 32, flags=CENTRE | WRAP)
        self.text = Label(self, text, 19, flags=CENTRE | WRAP)
        (first, then), *others = choices or [(_("OK"), nothing)]
        self.buttons = [self.add_main(first, partial(self._choose, then))]
        self.buttons += [Button(self, words, partial(self._choose, do)) for words, do in others]
        self.back = self.buttons[-1]

    def _choose(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()

    def _card(self) -> Box:
        return self.area().middle(800, 440).shifted(0, -44)

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._card(), radius=28)

    def arrange(self) -> None:
        inside = self._card().inset(30, 24)
        place(self.picture, inside.cut_top(96 if self.text.text() else 280, 10))
        place(self.heading, inside.cut_top(84, 4))
        place(self.text, inside)
        row = self._card().shifted(0, 84).cut_bottom(64)
        place_all(self.buttons, row.row(len(self.buttons), 280, 14))


def ask_still_you(app: "Window", sitting: "Sitting") -> None:
    """So that the next child to sit down does not play under this name."""
    from_here = sitting.players[sitting.match.seat :] + sitting.players
    player = next((each for each in from_here if each.child), None)
    if player is None:
        return
    title = _("Still you, {name}?").format(name=player.name)
    choices = [(_("Yes, it's me"), nothing), (_("No, someone else"), app.start_over)]
    notice = Notice(app, title, "", choices, player.picture)
    yes, no = notice.buttons
    yes.picture, no.icon_name = player.picture, "home"
    # Neither is Enter's, or a child typing without looking would say yes.
    notice.main, yes.colour, no.text_size = None, "", yes.text_size
    app.push(notice)
    app.read_to(player, title)
