"""The small sounds and the voice. Without a library or a device, play goes on in silence."""

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.storage.settings import MUTE, VOLUME
from mathdice.storage.store import Store
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.speech import Voice

if TYPE_CHECKING:
    from mathdice.ui.widgets.sound_players import Effects, Pulse


NOTES = 21


class Speaker(QObject):
    def __init__(self, parent: QObject, muted: bool) -> None:
        super().__init__(parent)
        self.muted, self.voice = muted, Voice(self)
        self.set_volume(VOLUME.default)
        self._player: Pulse | Effects | None = None

    def load(self) -> None:
        """Called once a table is on screen, so that it delays neither start-up nor a roll."""
        from mathdice.ui.widgets.sound_players import Effects, Pulse

        if not (self.muted or self._player):
            with suppress(ImportError, OSError):
                self._player = Pulse() if sys.platform == "linux" else Effects(self)

    def set_volume(self, percent: int) -> None:
        self.volume = self.voice.volume = percent / 100

    def try_out(self) -> None:
        """So that a new volume can be judged. The sounds take a moment to load."""
        self.load()
        QTimer.singleShot(200, self, lambda: self.play("right"))

    def play(self, name: str) -> None:
        if not self.muted and self._player:
            self._player.play(name, self.volume)

    def note(self, place: float, line: range) -> None:
        """Higher for a number further along the line."""
        along = min(max((place - line[0]) / (line[-1] - line[0]), 0), 1)
        self.play(f"note-{round(along * min(len(line) - 1, NOTES - 1))}")

    def read_to(self, player: Player, text: str) -> None:
        if player.child and player.child.read_aloud and not self.muted:
            self.voice.say(text)


class MuteButton(Button):
    def __init__(self, parent: QWidget, speaker: Speaker, store: Store) -> None:
        super().__init__(parent, "", self._switch, size=20)
        self.speaker, self.store = speaker, store
        self._show()

    def _show(self) -> None:
        self.icon_name = "silent" if self.speaker.muted else "sound"
        self.say("", _("Turn sound on") if self.speaker.muted else _("Turn sound off"))

    def _switch(self) -> None:
        self.speaker.muted = not self.speaker.muted
        self.speaker.voice.hush()
        self.speaker.load()
        self._show()
        MUTE.write(self.store, self.speaker.muted)
