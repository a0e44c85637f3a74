"""The language that users read. Translate when text is shown, never at import time."""

import gettext
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from mathdice.assets import ASSETS


class Language(NamedTuple):
    code: str  # also its folder in assets/locale
    name: str  # in the language itself
    letters: str  # the keys with which a child types their name: capitals, where it has them
    region: str = ""  # whose dates, dialogs and voice, where that matters: BR for pt_BR
    digits: str = ""  # its own 0 to 9, which a setting shows in place of the usual ones
    right_to_left: bool = False

    @property
    def locale(self) -> str:
        return f"{self.code}_{self.region}" if self.region else self.code


_SHIPPED = (
    Language("en", "English", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'"),
    Language("es", "Español", "ABCDEFGHIJKLMNOPQRSTUVWXYZÑÁÉÍÓÚÜ-"),
    Language("fr", "Français", "ABCDEFGHIJKLMNOPQRSTUVWXYZÉÈÊËÀÂÇÎÏÔÙÛŒ-"),
    Language("de", "Deutsch", "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜßÉ-"),
    Language("pt", "Português", "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÂÃÇÉÊÍÓÔÕÚ-", "BR"),
    Language("it", "Italiano", "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÈÉÌÒÙ-'"),
    Language("pl", "Polski", "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ-"),
    Language("id", "Bahasa Indonesia", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'"),
    Language("sw", "Kiswahili", "ABCDEFGHIJKLMNOPQRSTUVWXYZ-'"),
    Language("uk", "Українська", "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ-'"),
    Language(
        "hi",
        "हिन्दी",
        "अआइईउऊऋएऐओऔकखगघचछजझञटठडढणतथदधनपफबभमयरलवशषसहािीुूृेैोौंँ़्",
        digits="०१२३४५६७८९",
    ),
    Language(
        "ar",
        "العربية",
        "ابتثجحخدذرزسشصضطظعغفقكلمنهويةىءأإآؤئ",
        digits="٠١٢٣٤٥٦٧٨٩",
        right_to_left=True,
    ),
)
SHIPPED = {each.code: each for each in _SHIPPED}
LANGUAGES = {each.code: each.name for each in _SHIPPED}

_language = "en"
_own_digits = False
_catalogue = gettext.NullTranslations()


def use_language(code: str) -> None:
    global _language, _catalogue
    _language = code
    if code == "en":
        _catalogue = gettext.NullTranslations()
    else:
        _catalogue = gettext.translation("mathdice", ASSETS / "locale", [code])


def use_own_digits(wanted: bool) -> None:
    """On screen and on paper, in those languages that have any."""
    global _own_digits
    _own_digits = wanted


def first_shipped(locales: Iterable[str]) -> str:
    """The first of these, such as de_AT or fr-CA, that we have; otherwise English."""
    codes = (name.replace("-", "_").split("_")[0].split(".")[0].lower() for name in locales)
    return next((code for code in codes if code in LANGUAGES), "en")


def system_languages() -> list[str]:
    """The user's languages, best first, found without loading Qt."""
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if wishes := os.environ.get(name):
            return wishes.split(":")
    if sys.platform == "win32":
        from ctypes import byref, c_ulong, create_unicode_buffer, windll

        by_name, names = 8, create_unicode_buffer(1024)
        count, size = byref(c_ulong()), byref(c_ulong(len(names)))
        windll.kernel32.GetUserPreferredUILanguages(by_name, count, names, size)
        return "".join(names).replace("\0", " ").split()
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return list(plistlib.loads(preferences.read_bytes()).get("AppleLanguages", []))
    return []


def language() -> str:
    return _language


def letters() -> str:
    return SHIPPED[_language].letters


def right_to_left() -> bool:
    return SHIPPED[_language].right_to_left


def own_digits() -> str:
    """The 0 to 9 that are to be shown; empty for the usual ones."""
    return SHIPPED[_language].digits if _own_digits else ""


def locale_name() -> str:
    """As Babel and Qt know the language."""
    return SHIPPED[_language].locale


def _(message: str, **values: object) -> str:
    """Without values, any {placeholders} are left for the caller."""
    text = _catalogue.gettext(message)
    return text.format(**values) if values else text


def ngettext(one: str, many: str, count: int, **values: object) -> str:
    return _catalogue.ngettext(one, many, count).format(count=count, **values)


def pgettext(meaning: str, message: str) -> str:
    """For an English word that has more than one meaning here."""
    return _catalogue.pgettext(meaning, message)


def N_(message: str) -> str:
    """Mark text in a table for the catalogues; whoever shows it calls `_` on it."""
    return message


def number(value: int) -> str:
    """A whole number with a true minus sign."""
    return str(value).replace("-", "−")


def labelled(title: object, value: object) -> str:
    return _("{title}: {value}", title=title, value=value)


def listed(items: Iterable[str]) -> str:
    """With the language's own comma, leaving out what is empty."""
    comma = pgettext("between the items of a list", ",")
    return f"{comma} ".join(filter(None, items))


def day_text(day: date, skeleton: str = "yMMMd") -> str:
    """A date with the month as a word, so that it cannot be read two ways."""
    from babel.dates import format_skeleton

    return format_skeleton(skeleton, day, locale="en_GB" if _language == "en" else locale_name())


def decimal_text(value: float, places: int) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, f"{0:.{places}f}", locale=locale_name())
