"""Asking for the class code."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.storage.sync.membership import tidy_code
from mathdice.ui.kit import Button, Label, Picture, place, style, text_field
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, WRAP, Box, card, look
from mathdice.ui.widgets import Router, Screen


class CodeForm(Screen):
    """It stays open until `entered` closes it."""

    def __init__(
        self,
        router: Router,
        title: str,
        text: str,
        entered: Callable[["CodeForm", str], object],
        back: str = "",
    ) -> None:
        super().__init__(router, title)
        self.add_bar(title, router.pop, back)
        self.entered = entered
        self.picture = Picture(self)
        self.picture.set("icon", "")
        self.question = Label(self, text, 21, flags=CENTRE | WRAP)
        self.field = text_field(self, _("Code"))
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message = Label(self, "", 18, look.colours.minus, CENTRE | WRAP)
        self.done = self.add_main(_("OK"), self._submit, "tick")
        self.other_way: Button | None = None

    def arrived(self) -> None:
        self.field.setFocus()

    def idle(self) -> None:
        self.router.pop()

    def refuse(self, problem: Problem) -> None:
        self.message.say(str(problem))
        describe(self.field, str(problem), again=True)
        self.field.selectAll()

    def _submit(self) -> None:
        try:
            self.entered(self, tidy_code(self.field.text()))
        except Problem as problem:
            self.refuse(problem)

    def _card(self) -> Box:
        return self.area().middle(780, 440).shifted(0, 20)

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._card(), radius=26)

    def arrange(self) -> None:
        self.place_bar(self.area(), [self.other_way] if self.other_way else [])
        inside = self._card().inset(30, 24)
        place(self.picture, inside.cut_top(84, 6))
        place(self.question, inside.cut_top(90, 8))
        place(self.field, inside.cut_top(72, 4).middle(480, 72))
        style(self.field, 32)
        place(self.done, inside.cut_bottom(60, 4).middle(240, 60))
        place(self.message, inside)
