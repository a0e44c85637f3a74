"""The four small sounds. Without a sound library or device, play goes on in silence."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from mathdice.assets import ASSETS
from mathdice.ui.quiet import quietly

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    def __init__(self, parent: QObject, muted: bool) -> None:
        super().__init__(parent)
        self.muted = muted
        self._effects: dict[str, QSoundEffect] | None = None

    @quietly()
    def load(self) -> None:
        """Called once a table is on screen, so that it delays neither start-up nor a roll."""
        if self.muted or self._effects is not None:
            return
        self._effects = {}
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if QMediaDevices.audioOutputs():
            for path in (ASSETS / "sounds").glob("*.wav"):
                self._effects[path.stem] = QSoundEffect(self)
                self._effects[path.stem].setSource(QUrl.fromLocalFile(path))

    def play(self, name: str) -> None:
        if not self.muted and self._effects:
            self._effects[name].play()
