"""Sums as they are said, and saying them in the system's own voice."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, QTimer

from mathdice.i18n import _, language, locale_name, pgettext
from mathdice.ui.kit.qt_messages import qt_silenced

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech

_OLDER_ENGINES = ("flite", "macos", "sapi")


def spoken(text: str) -> str:
    """Signs as words: taking away is one thing, a number below zero another."""
    text = re.sub(r"−(\d+)", lambda found: _("negative {number}", number=found[1]), text)
    text = re.sub(r"(?<=[+−] )\?(?= =)", lambda _found: pgettext("missing number", "what"), text)
    words = {"+": _("plus"), "−": _("take away"), "=": _("equals"), "✗": _("is wrong")}
    return re.sub(r"(?<!\S)[+−=✗](?!\S)", lambda found: words[found[0]], text)


class Voice(QObject):
    """Loaded at the first word, so that it costs nothing unless a child wants it."""

    _engine: "QTextToSpeech | None" = None
    _to_say = ""
    volume = 1.0  # as a share of the engine's own
    _full_volume = 1.0

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._found: dict[
            str, QTextToSpeech | None
        ] = {}  # children may take turns in two languages

    def _ready(self) -> "QTextToSpeech | None":
        if language() not in self._found:
            self._found[language()] = self._find_engine()
        self._engine = self._found[language()]
        return self._engine

    @qt_silenced()
    def _find_engine(self) -> "QTextToSpeech | None":
        try:
            from PySide6.QtTextToSpeech import QTextToSpeech
        except ImportError:  # it needs the system's sound libraries
            return None
        started = [QTextToSpeech(name, self) for name in engines(QTextToSpeech.availableEngines())]
        working = [each for each in started if each.state() != QTextToSpeech.State.Error]
        offers = [each.availableLocales() for each in working]
        chosen = None
        if locale := best_locale(chain(*offers), locale_name(), QLocale.system()):
            chosen = next(each for each, has in zip(working, offers, strict=True) if locale in has)
            if chosen.locale() != locale:  # otherwise the system's choice of voice stands
                chosen.setLocale(locale)
            chosen.setRate(-0.15)
            self._full_volume = chosen.volume()
        for each in started:
            if each is not chosen:
                each.deleteLater()
        return chosen

    @property
    def available(self) -> bool:
        return self._ready() is not None

    def say(self, text: str) -> None:
        self._to_say = text
        if language() in self._found:
            self._speak()
        else:  # the system's speech service can take a second to start, so the screen goes first
            QTimer.singleShot(200, self, self._speak)

    def _speak(self) -> None:
        text, self._to_say = self._to_say, ""
        if text and (engine := self._ready()):
            engine.setVolume(self._full_volume * self.volume)
            engine.say(spoken(text))

    def hush(self) -> None:
        self._to_say = ""
        if self._engine:
            self._engine.stop()


def engines(installed: list[str]) -> list[str]:
    """Best first. Qt lists engines and locales in an order that changes at each start."""
    real = set(installed) - {"mock"}  # Qt's silent one, for tests
    return sorted(real, key=lambda name: (name in _OLDER_ENGINES, name))


def best_locale(offered: Iterable[QLocale], code: str, system: QLocale) -> QLocale | None:
    """The system's own region, then the language's usual one, then the first by name."""
    usual = QLocale(code)
    return min(
        (each for each in offered if each.language() == usual.language()),
        key=lambda each: (each.territory() != system.territory(), each != usual, each.name()),
        default=None,
    )


def how_to_get_a_voice() -> str:
    return _(
        "This computer has no voice for this language. On Linux, install speech-dispatcher and"
        " espeak-ng. On Windows or macOS, add a voice in the system's speech settings."
    )
