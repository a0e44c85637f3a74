"""Names in other scripts, inside our left-to-right sentences."""

import re
import unicodedata

from PySide6.QtGui import QFont, QFontMetricsF

# More than whole Latin letters, punctuation and signs: these must be joined, stacked or reordered.
_SHAPED = "[^\0-\u02ff\u1e00-\u1eff\u2010-\u2027\u202f\u2190-\u22ff]"
_STAND_INS = {"✗": "×"}  # our own signs that a system may lack, and one that every font has

_RIGHT_TO_LEFT = (
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_WITHIN_A_WORD = (
    _RIGHT_TO_LEFT,
    "[0-9\u0300-\u036f\u200c\u200d]",  # a class's number, accents and joiners
    f'["-](?={_RIGHT_TO_LEFT})',
    "(?<=[\u05d0-\u05ea])['’]",  # how a Hebrew geresh is typed
)
_INITIAL = rf"{_RIGHT_TO_LEFT}\."
_WORD = f"(?:{_INITIAL}|(?<![0-9])[0-9]*{_RIGHT_TO_LEFT}(?:{'|'.join(_WITHIN_A_WORD)})*)"
# A comma ends a name, so that a list keeps its order.
_NAME = f"{_WORD}(?: ?{_WORD})*"


def needs_shaping(text: str) -> bool:
    return not text.isascii() and bool(re.search(_SHAPED, text))


def has_no_font(letter: str) -> bool:
    # Laid-out text cannot tell: for an Indic script without a font, Qt draws squares of its own
    # and reports them as real glyphs.
    return not (
        unicodedata.category(letter) == "Cf"
        or "VARIATION SELECTOR" in unicodedata.name(letter, "")
        or QFontMetricsF(QFont()).inFontUcs4(ord(letter))
    )


def boxed(text: str) -> str:
    """A box for each letter without a font. Qt's own would hide the digits after it too."""

    def shown(found: re.Match[str]) -> str:
        return _STAND_INS.get(found[0], "□") if has_no_font(found[0]) else found[0]

    return re.sub(_SHAPED, shown, text)


def isolated(text: str) -> str:
    """For showing only: each line runs left to right, and each right-to-left name is one piece."""
    marked, names = re.subn(_NAME, "\u2067\\g<0>\u2069", text)
    return "\u200e" + marked.replace("\n", "\n\u200e") if names else text


def displayed(text: str) -> str:
    return boxed(isolated(text)) if needs_shaping(text) else text
