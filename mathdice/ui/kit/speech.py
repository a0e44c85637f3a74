"""Sums as they are said, and saying them in the system's own voice."""

import re
import sys
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale, QObject, Signal

from mathdice.i18n import SHIPPED, _, language, pgettext

if TYPE_CHECKING:
    from mathdice.ui.kit.speech_services import Dispatcher, Engines

_LATIN_AMERICA = "AR BO BR CL CO CR CU DO EC GT HN MX NI PA PE PR PY SV US UY VE"  # as in es-419


def spoken(text: str) -> str:
    """Signs as words: taking away is one thing, a number below zero another."""
    text = re.sub(r"−(\d+)", lambda found: _("negative {number}", number=found[1]), text)
    text = re.sub(r"(?<=[+−] )\?(?= =)", lambda _found: pgettext("missing number", "what"), text)
    words = {"+": _("plus"), "−": _("take away"), "=": _("equals"), "✗": _("is wrong")}
    return re.sub(r"(?<!\S)[+−=✗](?!\S)", lambda found: words[found[0]], text)


class Voice(QObject):
    """Loaded at the first word, so that it costs nothing unless a child wants it. Nothing waits."""

    looked = Signal()  # `available` is now up to date
    volume = 1.0  # as a share of the system's

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._tags: dict[str, str] = {}  # by language, as children may take turns in two
        self._to_say, self._speaking = "", False

    @cached_property
    def _service(self) -> "Dispatcher | Engines":
        from mathdice.ui.kit.speech_services import Dispatcher, Engines

        service = Dispatcher(self) if sys.platform == "linux" else Engines(self)
        service.listed.connect(self._listed)
        service.failed.connect(self._failed)
        return service

    @property
    def available(self) -> bool:
        return bool(self._tags.get(language()))

    def look(self) -> None:
        self._service.list_voices(language())

    def _listed(self, code: str, tags: list[str]) -> None:
        self._tags[code] = best_voice(tags, SHIPPED[code].locale, QLocale.system())
        if code == language():
            self.looked.emit()
            self.say(self._to_say)

    def _failed(self) -> None:
        """The next word looks again, in case the service has come back."""
        self._tags, self._to_say = {}, ""
        self.looked.emit()

    def say(self, text: str) -> None:
        self._to_say = ""
        if language() not in self._tags:
            self._to_say = text
            self.look()
        elif text and self.available:
            self._speaking = True
            self._service.say(spoken(text), self._tags[language()], self.volume)

    def hush(self) -> None:
        self._to_say = ""
        if self._speaking:
            self._speaking = False
            self._service.stop()

    def close(self) -> None:
        self.hush()
        if "_service" in vars(self):
            self._service.close()


def best_voice(tags: Iterable[str], locale: str, system: QLocale) -> str:
    """The system's own region, then the language's usual one, then the plainest by name."""
    here, usual = (each.name().partition("_")[2] for each in (system, QLocale(locale)))
    wider = "419" if here in _LATIN_AMERICA.split() else usual
    regions = [here or usual, wider, usual, ""]

    def rank(tag: str) -> tuple[int, int, str]:
        _code, region, *accent = [*re.split("[-_]", tag.upper()), ""]
        return regions.index(region) if region in regions else len(regions), len(accent), tag

    return min(tags, key=rank, default="")


def how_to_get_a_voice() -> str:
    return _(
        "This computer has no voice for this language. On Linux, install speech-dispatcher and"
        " espeak-ng. On Windows or macOS, add a voice in the system's speech settings."
    )
