"""Playing the files in assets/sounds. Without a library or a device, there is silence."""

import ctypes
import time
import wave
from array import array
from functools import cache
from threading import BoundedSemaphore, Thread

from PySide6.QtCore import QObject, QUrl

from mathdice.assets import ASSETS
from mathdice.ui.kit.qt_messages import qt_silenced

FOLDER = ASSETS / "sounds"
AT_ONCE = 12  # sounds; any more are dropped
TOO_LATE = 1.0  # seconds, after which a sound would belong to nothing on screen
_PLAYBACK, _SIGNED_16_BITS, _DEFAULT = 1, 3, 2**32 - 1  # libpulse's


@cache
def _samples(name: str, volume: float) -> tuple[int, bytes]:
    """With their rate. The files are all mono."""
    with wave.open(str(FOLDER / f"{name}.wav")) as file:
        rate, samples = file.getframerate(), file.readframes(file.getnframes())
    if volume < 1:
        samples = array("h", (round(each * volume) for each in array("h", samples))).tobytes()
    return rate, samples


class Pulse:
    """Linux's PulseAudio or PipeWire, with a thread for each sound.

    Qt Multimedia would take up to 15 MB, and freeze the window if the server did not answer.
    """

    def __init__(self) -> None:
        self._pulse, self._free = ctypes.CDLL("libpulse-simple.so.0"), BoundedSemaphore(AT_ONCE)
        self._pulse.pa_simple_new.restype = ctypes.c_void_p

    def play(self, name: str, volume: float) -> None:
        if self._free.acquire(blocking=False):
            Thread(target=self._send, args=(name, volume), daemon=True).start()

    def _send(self, name: str, volume: float) -> None:
        pulse, asked = self._pulse, time.monotonic()
        rate, samples = _samples(name, volume)
        form = (ctypes.c_uint32 * 3)(_SIGNED_16_BITS, rate, 1)
        # A tenth of a second is buffered. The default is two, which would hold this thread.
        buffer = (ctypes.c_uint32 * 5)(_DEFAULT, rate // 10 * 2, _DEFAULT, _DEFAULT, _DEFAULT)
        if found := pulse.pa_simple_new(
            None, b"Math Dice", _PLAYBACK, None, name.encode(), form, None, buffer, None
        ):
            stream = ctypes.c_void_p(found)
            if time.monotonic() - asked < TOO_LATE:
                pulse.pa_simple_write(stream, samples, ctypes.c_size_t(len(samples)), None)
                pulse.pa_simple_drain(stream, None)
            pulse.pa_simple_free(stream)
        self._free.release()


class Effects(QObject):
    """Windows' and macOS's, through Qt."""

    @qt_silenced()
    def __init__(self, parent: QObject) -> None:
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        super().__init__(parent)
        self._effects: dict[str, QSoundEffect] = {}
        for path in FOLDER.glob("*.wav") if QMediaDevices.audioOutputs() else ():
            self._effects[path.stem] = QSoundEffect(self)
            self._effects[path.stem].setSource(QUrl.fromLocalFile(path))

    def play(self, name: str, volume: float) -> None:
        if effect := self._effects.get(name):
            effect.setVolume(volume)
            effect.play()
