"""The small sounds and the voice. Without a library or a device, play goes on in silence."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from mathdice.assets import ASSETS
from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.storage.settings import MUTE, VOLUME
from mathdice.storage.store import Store
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.qt_messages import qt_silenced
from mathdice.ui.kit.speech import Voice

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


NOTES = 21


class Speaker(QObject):
    def __init__(self, parent: QObject, muted: bool) -> None:
        super().__init__(parent)
        self.muted, self.voice = muted, Voice(self)
        self.set_volume(VOLUME.default)
        self._effects: dict[str, QSoundEffect] | None = None

    @qt_silenced()
    def load(self) -> None:
        """Called once a table is on screen, so that it delays neither start-up nor a roll."""
        if self.muted or self._effects is not None:
            return
        self._effects = {}
        try:
            from PySide6.QtCore import QUrl
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if QMediaDevices.audioOutputs():
            for path in (ASSETS / "sounds").glob("*.wav"):
                self._effects[path.stem] = QSoundEffect(self)
                self._effects[path.stem].setSource(QUrl.fromLocalFile(path))

    def set_volume(self, percent: int) -> None:
        self.volume = self.voice.volume = percent / 100

    def try_out(self) -> None:
        """So that a new volume can be judged. The sounds take a moment to load."""
        self.load()
        QTimer.singleShot(200, self, lambda: self.play("right"))

    def play(self, name: str) -> None:
        if not self.muted and self._effects:
            self._effects[name].setVolume(self.volume)
            self._effects[name].play()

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
