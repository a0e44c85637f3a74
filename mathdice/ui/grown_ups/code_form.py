"""Asking for the class code."""

from collections.abc import Callable

from mathdice.i18n import _
from mathdice.storage.sync.membership import tidy_code
from mathdice.ui.grown_ups.page import Page, refusing
from mathdice.ui.kit.controls import Text, TextField
from mathdice.ui.kit.layouts import image, row
from mathdice.ui.widgets import Router


class CodeForm(Page):
    """It stays open until `entered` closes it."""

    def __init__(
        self,
        router: Router,
        title: str,
        text: str,
        entered: Callable[["CodeForm", str], object],
        back: str = "",
    ) -> None:
        super().__init__(router, title, way=back)
        self.entered, self.field = entered, TextField(_("Code"), kind="huge")
        self.message = Text("", "lead", "bad", centred=True)
        self.lay_out_centred(
            image("icon", height=84),
            Text(text, "lead", centred=True),
            row(1, (self.field, 4), 1),
            self.message,
            row(1, (self.main_button(_("OK"), self._submit, "tick"), 1), 1),
        )

    def arrived(self) -> None:
        self.field.setFocus()

    def _submit(self) -> None:
        with refusing(self.field, self.message):
            self.entered(self, tidy_code(self.field.text()))
