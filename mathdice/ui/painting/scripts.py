"""Text as it is shown: its direction, its digits, and letters that no font has."""

import re
import unicodedata

from PySide6.QtGui import QFont, QFontMetricsF

from mathdice.i18n import own_digits, right_to_left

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

# What runs left to right inside a right-to-left sentence: sums, signed numbers and Latin words.
_MARKS = "[\u0300-\u036f\u0900-\u1cff\u200c\u200d]"  # \w leaves out accents and vowel signs
_LATIN = rf"(?:(?!{_RIGHT_TO_LEFT})\w{_MARKS}*+)"
_TERM = rf"(?:(?<!\w)(?:[−+~./]|--?)*)?{_LATIN}+(?:[-+/\\.,:'’]+{_LATIN}+)*%?"
_SIGNED = rf"\s[+−=]\s(?:\?|{_TERM})"
_RUN = rf"(?:(?<!\S)[+−]\s)?{_TERM}(?:{_SIGNED}|[ \u00a0]{_TERM})*(?:\s=)?(?:\s✗)?"
_AS_TYPED = "\u2066"


def as_typed(text: str) -> str:
    """For a code, whose digits must be shown as they are typed."""
    return f"{_AS_TYPED}{text}\u2069" if own_digits() else text


def in_own_digits(text: str) -> str:
    """Digits among Latin letters are part of a name, a code or a file's path, and stay."""
    digits = own_digits()
    if not digits or text.startswith(_AS_TYPED):
        return text
    table = str.maketrans("0123456789", digits)
    if digits[0] == "٠":  # a dot between two phrases would pass for this zero
        text = text.replace(" · ", " | ")

    def shown(word: re.Match[str]) -> str:
        return word[0] if re.search("[A-Za-z]", word[0]) else word[0].translate(table)

    return re.sub(r"\S*[0-9]\S*", shown, text)


def needs_shaping(text: str) -> bool:
    return not text.isascii() and bool(re.search(_SHAPED, text))


def has_right_to_left_words(text: str) -> bool:
    return not text.isascii() and bool(re.search(rf"(?!\d){_RIGHT_TO_LEFT}", text))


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


def _from_the_right(line: str) -> str:
    """The same for a right-to-left language, in which it is sums that are each one piece."""

    def piece(text: str) -> str:
        # Only an override keeps the terms of a sum in order when their digits are Arabic.
        return f"\u2066\u202d{text}\u202c\u2069"

    if re.search("[A-Za-z]", line) and not has_right_to_left_words(line):
        return "\u200f" + piece(line)
    return "\u200f" + re.sub(_RUN, lambda found: piece(found[0]), line)


def displayed(text: str) -> str:
    if right_to_left() and text:
        return boxed(in_own_digits("\n".join(map(_from_the_right, text.split("\n")))))
    text = in_own_digits(text)
    return boxed(isolated(text)) if needs_shaping(text) else text
