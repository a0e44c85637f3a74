"""What a cell's text is: a name, something private or a line about the list."""

import re
import tomllib

from mathdice.assets import ASSETS
from mathdice.names import sort_key, tidy

DATA = tomllib.loads((ASSETS / "class_lists.toml").read_text("utf-8"))
_SAME_LETTERS = str.maketrans("łىةʼ", "lيه'", "\u0640\u200c\u200d")
_WORD = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+|\d+")  # \w lacks Devanagari's vowel signs
_ARTICLE = re.compile(r"\b(?:و?ال|لل)(?=\w\w)")  # Arabic joins "the" and "and the" to the word


def plain(text: str) -> str:
    """The first words of a cell, without case, accents or punctuation, and with digits as 0–9."""
    letters = sort_key(text[:100].replace("№", "N")).translate(_SAME_LETTERS)
    found = _WORD.findall(_ARTICLE.sub("", letters))
    return " ".join(str(int(word)) if word.isdecimal() else word for word in found)


def plain_words(listed: str) -> list[str]:
    return [plain(word) for word in listed.split()]


def apart(pattern: str) -> str:
    """A pattern for whole words of plain text."""
    return rf"(?<!\S)(?:{pattern})(?!\S)"


def any_of(*kinds: str) -> re.Pattern[str]:
    listed = plain_words(" ".join(DATA[kind] for kind in kinds))
    return re.compile(apart("|".join(sorted(listed, key=len, reverse=True))))


PUPIL, STAFF, GONE, ADULT = map(any_of, ("pupil", "staff", "gone", "adult"))
SEX = any_of("sexes")
GIVEN, COVER, TAB, TWO_SURNAMES = map(any_of, ("given", "cover", "tab", "two_surnames"))
_BY_ITSELF = "alone", "sexes"
_ABOUT, _COUNTED, _ALONE = any_of("about"), any_of("counted", *_BY_ITSELF), any_of(*_BY_ITSELF)
_PATRONYMIC = tuple(DATA["patronymic"].split())
_MONTH = r"(?:[jfmasond][^\W\d]{2,9}|ene\w*)\.?"
PRIVATE = re.compile(  # an e-mail address, a date or a long id
    r"(?<!\S)\S*?(?:\S@\S|\d{1,4}([./-])\d{1,2}\1\d{1,4}|\d{5}|[0-9a-f]{8}-[0-9a-f]{4}|[0-9a-f]{24}"
    rf"|\d\d?(?:st|nd|rd|th|\.)? (?:de )?{_MONTH} (?:de )?(?:19|20)\d\d|\d\d?-{_MONTH}-\d\d"
    rf"|{_MONTH} \d\d?,? (?:19|20)\d\d)\S*",
    re.IGNORECASE,
)
_CODE = re.compile(r"[\W\d_]+|(?:[A-Z]{1,4}|[a-z])[-_]?\d+\w?|\d+[ .º°-]*\w{1,3}")
_ASIDE = re.compile(r" ?[(\[][^()\[\]]{1,12}[)\]]| [-–] \S{1,12}(?!\S)")
_TICKS = re.compile(" ?[✅✔✓☑❌]\ufe0f?")
_SEX_MARK = any_of("sexes", "sex_marks")
_PARENT = re.compile(r"(?i) [sd]/o\b.*")  # son of, daughter of
_BULLET = re.compile(
    r"^(?:\(?\d{1,4} ?[.):/।–\u0640-]+ ?|#?\d{1,4} |[a-z]\) |[-–—*•·◦▪●○☐✓] ?)(?=\D)"
)


def bare(cell: str) -> str:
    """The cell less its bullet and anything private, or "" if only a number or code is left."""
    text, removed = PRIVATE.subn("", _PARENT.sub("", tidy(cell[:200])))
    text = _BULLET.sub("", " ".join(text.split()).strip(",;|–- " if removed else ",; "))
    return "" if _CODE.fullmatch(text) and not text.startswith("=") else text


def unmarked(name: str) -> str:
    """Without a tick, or the child's sex as in Jo (F) and Jo - girl."""
    name = _ASIDE.sub(lambda aside: "" if _SEX_MARK.fullmatch(plain(aside[0])) else aside[0], name)
    return _TICKS.sub("", name).strip()


def is_about_the_list(cell: str) -> bool:
    """Whether it reads as a title, a total or a remark."""
    text = plain(cell)
    counts = re.search(r"\d", text) and (_COUNTED.search(text) or re.search(r"\b20\d\d\b", text))
    marked = ": " in cell or cell.endswith(":") or cell.startswith(("#", "```"))
    return bool(marked or counts or _ABOUT.search(text) or _ALONE.fullmatch(text))


def looks_like_name(cell: str) -> bool:
    return bool(text := bare(cell)) and not is_about_the_list(text)


def is_an_adult(name: str) -> bool:
    return " " in name and bool(ADULT.match(plain(name)))


def is_patronymic(word: str) -> bool:
    return word.lower().endswith(_PATRONYMIC)


def ends_with_patronymic(name: str) -> bool:
    """Surname, first name, father's name. Some surnames end alike, so the word before must not."""
    endings = [*map(is_patronymic, name.split())]
    return len(endings) > 2 and endings[-2:] == [False, True]
