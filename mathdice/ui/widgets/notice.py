"""One calm message or question, in place of a stock dialog."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import Label, Picture, place, place_all
from mathdice.ui.painting import CENTRE, WRAP, Box, card
from mathdice.ui.widgets.screen import Router, Screen, nothing

Choice = tuple[str, Callable[[], object]]


class Notice(Screen):
    """The first choice is the bright one, and Escape takes the last. Each closes the notice."""

    def __init__(
        self,
        router: Router,
        title: str,
        text: str = "",
        choices: Sequence[Choice] = (),
        picture: str = "icon",
    ) -> None:
        super().__init__(router, title)
        describe(self, text)
        self.picture = Picture(self)
        self.picture.set(picture, "")
        self.heading = Label(self, title, 32, flags=CENTRE | WRAP)
        self.text = Label(self, text, 19, flags=CENTRE | WRAP)
        (first, then), *others = choices or [(_("OK"), nothing)]
        self.buttons = [self.add_main(first, partial(self._choose, then))]
        self.buttons += [Button(self, words, partial(self._choose, do)) for words, do in others]
        self.back = self.buttons[-1]

    def idle(self) -> None:
        """It waits to be read."""

    def _choose(self, action: Callable[[], object]) -> None:
        self.router.pop()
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


def warning(router: Router, title: str, text: str, *choices: Choice) -> Notice:
    """Cancel is both the bright choice and Escape's, so that no stray key goes on."""
    notice = Notice(router, title, text, [(_("Cancel"), nothing), *choices])
    notice.back = notice.main
    return notice
