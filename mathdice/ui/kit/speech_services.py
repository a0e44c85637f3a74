"""The systems' speech services. A voice is known by its language tag, such as pt-BR."""

import re
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QProcess, QProcessEnvironment, QTimer, Signal

from mathdice.ui.kit.qt_messages import qt_silenced

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

PATIENCE_SECONDS = 10.0
_RATE = -0.15  # a little slower than for adults
_OLDER_ENGINES = ("macos", "sapi")


class Dispatcher(QObject):
    """Linux's, through its own spd-say, which can be killed.

    Qt's engine waits for each reply, holding Python's lock, and without a sound server none comes.
    """

    listed = Signal(str, list)  # a language, and the tags of its voices
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._call: QProcess | None = None
        # One call runs at a time. The last wish to list, and the last to say or stop, wait for it.
        self._waiting: dict[str, tuple[list[str], str]] = {}

    def list_voices(self, code: str) -> None:
        self._ask(code, ["--list-synthesis-voices", f"--language={code}"])

    def say(self, text: str, tag: str, volume: float) -> None:
        options = ["--cancel", "--pipe-mode", "--priority=message", f"--language={tag}"]
        options += [f"--rate={_RATE * 100:.0f}", f"--volume={volume * 200 - 100:.0f}"]
        # Piped, since other users can read arguments. A line that begins !-! would be a command.
        self._ask("", options, f" {' '.join(text.split())}\n")

    def stop(self) -> None:
        self._ask("", ["--cancel"])

    def close(self) -> None:
        """A service that works has heard the last stop by the time that this gives up."""
        for _call in range(2):
            if self._call:
                self._call.waitForFinished(100)
        self._waiting.clear()
        if call := self._call:
            call.kill()
            call.waitForFinished(100)

    def _ask(self, code: str, options: list[str], text: str = "") -> None:
        self._waiting[code] = options, text
        self._go_on()

    def _go_on(self) -> None:
        if self._call or not self._waiting:
            return
        options, text = self._waiting.pop(code := next(iter(self._waiting)))
        self._call = call = QProcess(self)
        call.finished.connect(partial(self._ended, call, code))
        call.errorOccurred.connect(partial(self._ended, call, code))
        QTimer.singleShot(round(PATIENCE_SECONDS * 1000), call, call.kill)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("LC_ALL", "C.UTF-8")  # it refuses to run in a locale that is missing
        call.setProcessEnvironment(environment)
        call.start("spd-say", options)
        if call.isOpen():
            call.write(text.encode())
            call.closeWriteChannel()

    def _ended(self, call: QProcess, code: str, *_how: object) -> None:
        if call is not self._call or call.state() != QProcess.ProcessState.NotRunning:
            return
        self._call = None
        call.deleteLater()
        if call.exitCode() or call.error() != QProcess.ProcessError.UnknownError:
            self._waiting.pop("", None)
            self.failed.emit()
        elif code:  # each line is a name, a tag and a variant; older versions list every language
            lines = bytes(call.readAllStandardOutput().data()).decode(errors="replace")
            tags = re.findall(rf" ({code}(?:[-_][\w-]+)?) +\S+$", lines, re.MULTILINE)
            self.listed.emit(code, list(set(tags)))
        self._go_on()


class Engines(QObject):
    """Windows' and macOS's, through Qt. They are libraries, and speak on threads of their own."""

    listed = Signal(str, list)
    failed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._offering: dict[str, str] = {}  # the best engine's name for each tag
        self._unused: dict[str, QTextToSpeech] = {}  # by name, as starting one takes a moment
        self._started: dict[str, tuple[QTextToSpeech, float]] = {}  # with its own volume

    def list_voices(self, code: str) -> None:
        QTimer.singleShot(200, self, partial(self._list, code))  # the screen goes first

    @qt_silenced()
    def _list(self, code: str) -> None:
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:  # it needs the system's sound libraries
            return self.listed.emit(code, [])
        for name in () if self._offering else engines(QTextToSpeech.availableEngines()):
            if (engine := QTextToSpeech(name)).state() != QTextToSpeech.State.Error:
                self._unused[name] = engine
                for locale in engine.availableLocales():
                    self._offering.setdefault(locale.name().replace("_", "-"), name)
        self.listed.emit(code, [tag for tag in self._offering if tag.startswith(f"{code}-")])

    @qt_silenced()
    def say(self, text: str, tag: str, volume: float) -> None:
        from PySide6.QtTextToSpeech import QTextToSpeech

        if tag not in self._started:
            engine = self._unused.get(name := self._offering[tag]) or QTextToSpeech(name)
            self._unused.clear()
            if engine.locale() != QLocale(tag):  # otherwise the system's choice of voice stands
                engine.setLocale(QLocale(tag))
            engine.setRate(_RATE)
            self._started[tag] = engine, engine.volume()
        engine, full_volume = self._started[tag]
        engine.setVolume(full_volume * volume)
        engine.say(text)

    def stop(self) -> None:
        for engine, _volume in self._started.values():
            engine.stop()

    def close(self) -> None:
        """They end with the program."""


def engines(installed: list[str]) -> list[str]:
    """Best first. Qt lists them in an order that changes at each start."""
    real = set(installed) - {"mock"}  # Qt's silent one, for tests
    return sorted(real, key=lambda name: (name in _OLDER_ENGINES, name))
