"""Finding the headings of a class list, and what kind of column each one heads."""

import re
from collections import Counter
from functools import lru_cache
from itertools import zip_longest

from mathdice.class_lists import groups, words

NAMES = ("full", "reversed", "first", "name", "pupil", "last")
_PARTS = ("first", "middle", "last", "last_2")


def _finder(listed: str) -> re.Pattern[str]:
    """A pattern for these words. Long ones match inside others too, as in Klassenbezeichnung."""
    within, _mark, alone = listed.partition("=")
    longest_first = sorted(words.plain_words(within), key=len, reverse=True)
    forms = [word if len(word) > 5 else words.apart(word) for word in longest_first]
    forms += [f"^{word}$" for word in words.plain_words(alone)]
    return re.compile(f"(?:{'|'.join(forms)})s?".replace(" ", " ?"))


_HEADINGS = {kind: _finder(listed) for kind, listed in words.DATA["headings"].items()}
_OTHERS = _finder(f"{words.DATA['others']} {words.DATA['staff']}")
_NAME_HEADINGS = words.DATA["name_headings"].split()
_SPACED_OUT = re.compile(r"(?<=(?<!\S)\w) (?=\w(?!\S))")  # N A M E
_FILLER = words.any_of("filler")
_PUPIL_IN_COMPOUND = rf"(?<!\S)(?:{'|'.join(words.plain_words(words.DATA['pupil']))})(?=\w\w)"
_OF_PUPIL = re.compile(f"{words.PUPIL.pattern}|{_PUPIL_IN_COMPOUND}")


@lru_cache(2048)
def heading(cell: str) -> tuple[str, bool]:
    """The kind of column that this cell would head, if any, and whether it is an exact match."""
    if cell in _NAME_HEADINGS:
        return "name", True
    text = words.plain(re.sub("(?<=[a-z])(?=[A-Z])", " ", _SPACED_OUT.sub("", cell[:100])))
    rest = " ".join(_FILLER.sub("", _OF_PUPIL.sub("", text)).split())
    if not rest:
        return "pupil" if words.PUPIL.search(text) else "", True
    found = [kind for kind, finder in _HEADINGS.items() if finder.search(rest)]
    # It may say the same thing twice, in two languages.
    if exact := [kind for kind in found if not _HEADINGS[kind].sub("", rest).strip()]:
        return "id" if exact == ["other"] and words.PUPIL.search(text) else exact[0], True
    of_class = found in (["group", "name"], ["section", "name"])
    if of_class and heading(_HEADINGS[found[0]].sub("", rest)) == ("name", True):
        return found[0], True  # the name of the class
    if _OTHERS.search(rest) or {"id", "group"} <= {*found}:
        return "other", False
    # Two parts of a name in one heading, as in "Last, First" or "Nom et prénom", give its order.
    order = re.sub(r"\b(first|last)\b(?! name)", r"\1 name", rest)
    for kind in ("full", "first", "last", "name"):
        order = _HEADINGS[kind].sub(kind.upper(), order)
    parts = re.findall("FIRST|LAST|NAME", order)
    if "FULL" in order and len({*parts}) == 1:
        return "full", False
    if "(" in cell and parts[2:]:  # Name (surname and name)
        parts, cell = parts[1:], ""
    if {"FIRST", "LAST"} <= {*parts} or (len({*parts}) > 1 and "(" not in cell):
        return "reversed" if parts[0] == "LAST" or parts[-1] == "FIRST" else "full", True
    return next(iter(found), ""), False


def _names_in(row: list[str]) -> dict[int, str]:
    """The cells that can only be the heading of a name, by column."""
    kinds = (heading(text) for text in row)
    found = [at for at, (kind, exact) in enumerate(kinds) if exact and kind in NAMES]
    return {at: row[at] for at in found if heading(row[at])[0] != "pupil"}


def find_header(top: list[list[str]]) -> int:
    """The row with a name's and most other headings, or a row of words above numbers."""
    likely = [(False, 0, 0, 1)]
    times = Counter(place for row in {*map(tuple, top)} for place in enumerate(row))
    for at, row in enumerate(top):
        # "Student" down a whole column is a role, not a heading.
        names = _names_in(row)
        once = [text for c, text in enumerate(row) if times[c, text] == 1 or c in names]
        known = [found for found in map(heading, once) if found[0]]
        exact, filled = sum(exact for _kind, exact in known), sum(map(bool, row))
        # One heading is enough, unless it is only a Child or a Kind among other names.
        named = any(kind in NAMES[:-1] and (exact or at == 0) for kind, exact in known)
        if named and exact < 2:
            named = sum(words.looks_like_name(r[-1]) for r in top[:at] if len(r) == len(row)) < 2
        alone = exact and at == 0 and max(map(len, top)) < 2 and not groups.in_title(row)
        if exact > 1 or named or alone:
            likely.append((bool(names and known[1:]), len(known), filled, -at))
    wide = [row for row in top if sum(map(bool, row)) > 1]
    if wide[1:] and not any(re.search(r"\d", text) for text in wide[0]):
        digits = Counter(c for row in wide for c, text in enumerate(row) if re.search(r"\d", text))
        numbers = any(text and 2 * digits[c] >= len(wide) for c, text in enumerate(wide[0]))
        if numbers and not words.GIVEN.search(words.plain(" ".join(wide[0]))):
            likely.append((False, 0, 1, -top.index(wide[0])))
    best = -max(likely)[-1]
    if best < 0 or not (names := _names_in(top[best])):
        return best
    # A later class in the same sheet may have a column more.
    return min(-at for *_merit, at in likely[1:] if _names_in(top[-at]) == names)


def find_headings(top: list[list[str]]) -> tuple[int, list[str]]:
    """The last row of the headings, which can take two, or -1; and each column's heading."""
    header = find_header(top)
    for lower in (header + 1, header):
        if 0 < lower < len(top) and (titles := _stacked(top[lower - 1], top[lower])):
            return lower, titles
    return header, top[header] if header >= 0 else []


def _stacked(upper: list[str], lower: list[str]) -> list[str]:
    """One heading for each column, if a cell of the upper row spans several of the lower."""
    if sum(map(bool, upper)) < 2 or any(words.PRIVATE.search(text[:100]) for text in lower):
        return []
    titles, over, spans = [], "", False
    for above, below in zip_longest(upper, lower, fillvalue=""):
        spans |= bool(below and not above and heading(over)[0] and ":" not in over)
        over = above or (over if below else "")
        both = f"{over} {below}".strip()
        kind, exact = heading(both)
        needs_both = heading(over) == ("other", False) or (exact and kind in _PARTS)
        titles.append(both if needs_both and over != below else below or above)
        over = over if below else ""
    known = [kind for kind, exact in map(heading, lower) if exact and kind not in ("", "pupil")]
    return titles if spans and known[1:] and any(heading(t)[0] in NAMES for t in titles) else []
