"""What a cell's text is: a heading, a name, something private or a line about the list."""

import re
import tomllib

from mathdice.assets import ASSETS
from mathdice.names import sort_key, tidy

DATA = tomllib.loads((ASSETS / "class_lists.toml").read_text("utf-8"))


def _any_of(kind: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(DATA[kind].split()).replace('_', ' ')})\b")


PUPIL, STAFF, GONE, ADULT = map(_any_of, ("pupil", "staff", "gone", "adult"))
GIVEN, COVER, TAB, _FILLER = map(_any_of, ("given", "cover", "tab", "filler"))
_ABOUT, _COUNTED, _ALONE = map(_any_of, ("about", "counted", "alone"))
_MONTH = r"(?:[jfmasond][^\W\d]{2,9}|ene\w*)\.?"
PRIVATE = re.compile(  # an e-mail address, a date or a long id
    r"(?<!\S)\S*?(?:\S@\S|\d{1,4}([./-])\d{1,2}\1\d{1,4}|\d{5}|[0-9a-f]{8}-[0-9a-f]{4}|[0-9a-f]{24}"
    rf"|\d\d?(?:st|nd|rd|th|\.)? (?:de )?{_MONTH} (?:de )?(?:19|20)\d\d|\d\d?-{_MONTH}-\d\d"
    rf"|{_MONTH} \d\d?,? (?:19|20)\d\d)\S*",
    re.IGNORECASE,
)
_CALLED = r"(?:class|clase|classe|klasse|year|grade) \w+"
CLASS = re.compile(rf"(?i)\b(?:\d[º°.]? ?[a-z]|(?:cp|c[em][12]|{_CALLED})( \w)?)\b")  # 2B, CE1 A
_CODE = re.compile(r"[\W\d_]+|(?:[A-Z]{1,4}|[a-z])[-_]?\d+\w?|\d+[ .º°-]*\w{1,3}")
_BULLET = re.compile(r"^(?:\(?\d{1,4} ?[.):–-]+ ?|#?\d{1,4} |[a-z]\) |[-–—*•·◦▪●○☐✓] ?)(?=\D)")


def plain(text: str) -> str:
    """The first words of a cell, without case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", sort_key(text[:100])))


def _finder(words: str) -> re.Pattern[str]:
    """A pattern for these words. Long ones match inside others too, as in Klassenbezeichnung."""
    within, _mark, alone = words.replace("_", "\0").partition("=")
    forms = [word if len(word) > 5 else rf"\b{word}\b" for word in within.split()]
    forms += [f"^{word}$" for word in alone.split()]
    return re.compile(f"(?:{'|'.join(forms)})s?".replace("\0", " ?"))


_HEADINGS = {kind: _finder(words) for kind, words in DATA["headings"].items()}
_OF_PUPIL = re.compile(PUPIL.pattern + "|" + PUPIL.pattern.removesuffix(r"\b") + r"(?=\w\w)")
_OTHERS = _finder(f"{DATA['others']} {DATA['staff']}")


def heading(cell: str) -> tuple[str, bool]:
    """The kind of column that this cell would head, if any, and whether it is an exact match."""
    text = plain(re.sub("(?<=[a-z])(?=[A-Z])", " ", cell[:100]))
    rest = " ".join(_FILLER.sub("", _OF_PUPIL.sub("", text)).split())
    if not rest:
        return "pupil" if PUPIL.search(text) else "", True
    found = {kind: hit for kind, finder in _HEADINGS.items() if (hit := finder.search(rest))}
    if whole := [kind for kind, hit in found.items() if hit[0] == rest]:
        return "id" if whole == ["other"] and PUPIL.search(text) else whole[0], True
    if _OTHERS.search(rest) or {"id", "group"} <= found.keys():
        return "other", False
    # Two parts of a name in one heading, as in "Last, First" or "Nom et prénom", give its order.
    order = re.sub(r"\b(first|last)\b(?! name)", r"\1 name", rest)
    for kind in ("first", "last", "name"):
        order = _HEADINGS[kind].sub(kind.upper(), order)
    parts = re.findall("FIRST|LAST|NAME", order)
    if {"FIRST", "LAST"} <= {*parts} or (len({*parts}) > 1 and "(" not in cell):
        return "reversed" if parts[0] == "LAST" or parts[-1] == "FIRST" else "full", True
    return next(iter(found), ""), False


def bare(cell: str) -> str:
    """The cell less its bullet and anything private, or "" if only a number or code is left."""
    text, removed = PRIVATE.subn("", tidy(cell[:200]))
    text = _BULLET.sub("", " ".join(text.split()).strip(",;|–- " if removed else ",; "))
    return "" if _CODE.fullmatch(text) and not text.startswith("=") else text


def is_about_the_list(cell: str) -> bool:
    """Whether it reads as a title, a total or a remark."""
    text = plain(cell)
    counts = re.search(r"\d", text) and (_COUNTED.search(text) or re.search(r"\b20\d\d\b", text))
    marked = ": " in cell or cell.endswith(":") or cell.startswith(("#", "```"))
    return bool(marked or counts or _ABOUT.search(text) or _ALONE.fullmatch(text))


def looks_like_name(cell: str) -> bool:
    return bool(text := bare(cell)) and not is_about_the_list(text)
