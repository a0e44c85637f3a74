"""How classes are written: in one cell, split over two, or in the title above their pupils."""

import re

from mathdice.class_lists import words
from mathdice.names import LONGEST

_CALLED, _STAGE, _AFTER, _PART = (
    f"(?:{'|'.join(map(re.escape, words.DATA[kind].split())).replace('_', ' ')})"
    for kind in ("called", "stage", "called_after", "called_part")
)
_LETTER = r"[^\W\d_ºª][\u093e-\u094c\u0640]?"  # with a Devanagari vowel sign or an Arabic tail
_ROMAN = "(?-i:[IVX]{1,4})"
_LETTERED = rf"(?:\d\d?[º°ª^.]? ?[-/]? ?|{_ROMAN}[ /-]){_LETTER}"  # 2B, 2º A, II-A
# The short words for years are children's names too, such as Pili and Tatu.
_ORDINAL = "|".join(word for word in words.DATA["level"].split() if len(word) > 4)
_NTH = r"\d\d?(?:st|nd|rd|th|[dtr]o|[eè]re?|[eè]me)"
_END = r"(?![\w\u093e-\u094d])"
CLASS = re.compile(
    rf"(?i)(?<!\w)(?:{_CALLED} (?:{_LETTERED}|(?:\d\d?|{_ROMAN}[a-d]?){_END})"
    rf"|(?:\d\d?[º°ª.]?|{_NTH}|{_ORDINAL})(?: {_CALLED}| {_STAGE}){{1,4}}(?: {_LETTER})?"
    rf"|(?:{_NTH}|{_ORDINAL}) [A-D]|{_LETTERED}|(?:cp|c[em][12])(?: \w)?){_END}"
)
GROUP = re.compile(rf"(?i)[^\W\d]{{3,20}}[ -]?{_AFTER}|{_PART} \w+")  # Red Group, Group 2
_NAMED = re.compile(rf"(?i){_CALLED} (\S+(?:(?: [-–])? \S+)?)")  # Class Otters, Year 2 - Otters
_LABELLED = re.compile(rf"(?i)(?<!\w){_CALLED} ?: ?([^:(,;]+?)(?: \S+ ?:| - | ?[(,;]|$)")
_SECTION = re.compile(rf"[ ,;-]+\S+ ?: ?({_LETTER}){_END}")  # after that: Section: A
_SLASHED = re.compile(rf"(?i)(\d\d?)\.? {_CALLED} ?/ ?({_LETTER}){_END}")  # 2. Sınıf / A
_YEAR = re.compile(rf"{words.any_of('level').pattern}|\b\d\d?\b|\b[ivx]{{1,4}}\b")
_LEVEL_WORDS = re.compile(rf"{words.any_of('called', 'stage').pattern}|{_YEAR.pattern}")
_CLASS_NAME = words.any_of("class_names")


def is_letter(text: str) -> bool:
    return bool(re.fullmatch(_LETTER, text))


def is_level(text: str) -> bool:
    """Whether it is only a school year, such as 2, II or Grade Two."""
    rest = _LEVEL_WORDS.sub("", words.plain(text.replace("ª", "")))
    return not rest.strip() and not re.search(r"\d{3}|\d[A-Z]$", text)


def names_a_year(text: str) -> bool:
    return bool(_YEAR.search(words.plain(text)))


def is_class(text: str) -> bool:
    if CLASS.fullmatch(text):
        return True
    named = _NAMED.fullmatch(text)
    return bool(named and not words.is_about_the_list(named[1]) and not _is_a_label(named[1]))


def is_class_name(text: str) -> bool:
    """Whether it is a colour, an animal or a tree that classes are called after."""
    return bool(_CLASS_NAME.fullmatch(words.plain(text)))


def _is_a_label(text: str) -> bool:
    return any(kind.search(words.plain(text)) for kind in (words.STAFF, words.TAB))


def whole(level: str, rest: str) -> str:
    """A class from its two parts: 2 and A make 2A, but II and A make II A."""
    close = re.search(r"\b\d+[º°ª^]?$", level) and is_letter(rest)
    return (level + rest if close else f"{level} {rest}").strip()


def _unquoted(text: str) -> str:
    return " ".join(re.sub('["“”«»„*]', " ", text[:200]).split()).strip(": ")


def is_title(text: str) -> bool:
    """Whether it is a class or a group and nothing else."""
    text = _unquoted(text)
    return bool(CLASS.fullmatch(text) or (GROUP.fullmatch(text) and not _is_a_label(text)))


def shortened(group: str) -> str:
    """Only the class, from a description that is too long to be a group."""
    return in_title([group]) or group if len(group) > LONGEST else group


def in_title(cells: list[str]) -> str:
    """The class that a line between the pupils names, or ""."""
    text = _unquoted(" ".join(cells))
    if is_class(text) or is_title(text):
        return text
    if not re.search(f"(?i){_CALLED}", text) and not words.is_about_the_list(text):
        return ""
    if slashed := _SLASHED.search(text):
        return f"{slashed[1]}/{slashed[2]}"
    labelled = _LABELLED.search(text)
    if labelled and not words.STAFF.search(words.plain(text[: labelled.start()])):
        section = _SECTION.match(text, labelled.end(1))
        return whole(labelled[1], section[1] if section else "")
    found: list[str] = CLASS.findall(text)
    return min(found, key=is_level, default="")
