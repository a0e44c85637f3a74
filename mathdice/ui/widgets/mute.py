"""The button that turns sound off and on."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.ui.widgets.button import Button

if TYPE_CHECKING:
    from mathdice.ui.window import Window


class MuteButton(Button):
    def __init__(self, parent: QWidget, app: "Window") -> None:
        super().__init__(parent, "", self._switch, size=20)
        self.app = app
        self._show(app.sounds.muted)

    def _show(self, muted: bool) -> None:
        self.icon_name = "silent" if muted else "sound"
        self.say("", _("Turn sound on") if muted else _("Turn sound off"))

    def _switch(self) -> None:
        self._show(not self.app.sounds.muted)
        self.app.set_muted(not self.app.sounds.muted)
