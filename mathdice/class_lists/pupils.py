"""Which rows of a sheet are pupils, and what they are called."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import dropwhile, groupby, takewhile
from typing import NamedTuple

from mathdice.class_lists import groups, words
from mathdice.class_lists.columns import ROLES, SAMPLE, Sheet, cell, most
from mathdice.class_lists.headings import heading
from mathdice.errors import Problem
from mathdice.i18n import N_, _, ngettext
from mathdice.names import LONGEST, Pupil, name_key, some, tidy

MOST_NAMES = 5000
_PARTICLES = words.DATA["particles"].split()
_NAME_PART = re.compile(rf"(?i)(?:(?:{'|'.join(_PARTICLES)}) )*\S+")
_NUMBERED = re.compile(r"\d{1,4}(?:[.)]?$| ?[.)–\u0640-] ?\D)|[-•*] ")
_is_figure = re.compile(r"\d{1,3}(?:[.,]\d*)?[%)]?").fullmatch
_ADULTS = words.any_of("adults_title")
REASONS = {
    "heading": N_("heading"),
    "other": N_("not a name"),
    "staff": N_("adult"),
    "gone": N_("has left"),
    "again": N_("repeated"),
}


class Row(NamedTuple):
    cells: list[str]
    name: str
    group: str
    why: str  # why it is left out, as a key of REASONS; "" for a pupil


def too_many() -> Problem:
    return Problem(
        ngettext(
            "A class list can have {count} name at most.",
            "A class list can have {count} names at most.",
            MOST_NAMES,
        )
    )


def judge(sheet: Sheet) -> list[Row]:
    """Each row's name and group, and whether to leave it out. The teacher may overrule that."""
    grid = sheet.grid
    headed = words.plain(" ".join(sheet.cells(sheet.headings, "reversed")))
    names = [_name(sheet, cells, bool(words.TWO_SURNAMES.search(headed))) for cells in grid]
    if not any(re.search(r"\(\w\)", words.unmarked(name)) for name in names):  # else initials
        names = _unless_alike(names, words.unmarked)
    classes = _unless_alike(_classes(sheet, names), groups.shortened)
    margins, staff = sheet.margins, _staff(sheet)
    if margins is None:
        margins = _margins(sheet) | _beyond_numbers(sheet, names)
    listed = [pair for pair in [*zip(names, classes, strict=True)][sheet.header + 1 :] if pair[0]]
    is_log = len(listed) > 3 and 2 * len({*listed}) <= len(listed) and max(map(len, grid)) > 1
    top = {*map(tuple, grid[: sheet.header + 1])}  # repeated on each printed page
    name_heading = names[sheet.header] if sheet.header >= 0 else ""
    rows, seen = [], set()
    for at, (cells, name, group) in enumerate(zip(grid, names, classes, strict=True)):
        ids = "".join(sheet.cells(cells, "id"))
        key = name_key(name), ids or name_key(group)
        # With a first and a last name it is a person, even one called Class.
        parts = [text for text in sheet.cells(cells, "first", "last") if words.bare(text)]
        about = words.is_about_the_list(parts[0] if parts[1:] else name)
        about = about or bool(groups.CLASS.fullmatch(name) if parts[1:] else groups.is_title(name))
        why = ""
        if at <= sheet.header or (cells and tuple(cells) in top) or name == name_heading != "":
            why = "heading"
        elif not name or about or at in margins:
            why = "other"
        elif at in staff or any(map(words.is_an_adult, [name, *sheet.cells(cells, "reversed")])):
            why = "staff"
        elif any(words.GONE.fullmatch(words.plain(text)) for text in sheet.cells(cells, "status")):
            why = "gone"
        elif key in seen and (ids or is_log or " " in name):  # a class can have two Emmas
            why = "again"
        else:
            seen.add(key)
        rows.append(Row(cells, _shortened(name), group, why))
    return rows


def _unless_alike(texts: list[str], change: Callable[[str], str]) -> list[str]:
    """Each text changed, but not those that could then no longer be told apart."""
    changed = {text: change(text) for text in {*texts}}
    times = Counter(changed.values())
    return [changed[text] if times[changed[text]] == 1 else text for text in texts]


def _shortened(name: str) -> str:
    """With initials for as many middle names as it takes. The second, as in Ana Clara, is last."""
    if len(name) <= LONGEST:
        return name
    parts = _NAME_PART.findall(name)
    for at in [*range(2, len(parts) - 1), *range(1, len(parts) - 1)[:1]]:
        word = parts[at].split()[-1]
        if len(" ".join(parts)) > LONGEST and not word.islower():  # a sentence is no name
            parts[at] = word.removeprefix("ال")[:1] + "."
    return min(name, " ".join(parts), key=lambda text: len(text) > LONGEST)


def _classes(sheet: Sheet, names: list[str]) -> list[str]:
    """Each row's group: from its cells or, where classes follow one another, from their titles."""
    titles = [_title([*filter(None, cells)]) for cells in sheet.grid]
    if len(classes := {text for text in titles if text and not groups.GROUP.fullmatch(text)}) > 1:
        titles = [text if text in classes else "" for text in titles]  # not the groups within them
    own, titled, title = [], [], ""
    for cells, name, new in zip(sheet.grid, names, titles, strict=True):
        title = new or title
        titled.append(title if not new and words.looks_like_name(name) else "")
        # School systems list all of a pupil's classes in one cell.
        parts = ("".join(sheet.cells(cells, role))[:200] for role in ("group", "group_2"))
        own.append(groups.whole(*(tidy(_public(part).partition(",")[0]) for part in parts)))
    own = _carried_down(sheet, own, names)
    if len({*titled[sheet.header + 1 :]} - {""}) < 2:
        return own
    return [group or tidy(_public(title)) for group, title in zip(own, titled, strict=True)]


def _title(filled: list[str]) -> str:
    is_line = len(filled) == 1 or (filled and re.match(r"\D+:", filled[0]))
    return groups.in_title(filled) if is_line else ""


def _carried_down(sheet: Sheet, own: list[str], names: list[str]) -> list[str]:
    """A class that is written once, before its first pupil, is that of the rows below too."""
    used = [role for _at, role in sorted(sheet.roles.items()) if role in ROLES]
    listed = [own[at] for at in range(sheet.header + 1, len(own)) if names[at]]
    written = [*filter(None, listed)]
    if used[:1] != ["group"] or not any(listed[:1]) or len({*written}) < len(written):
        return own
    above = ""
    return [above := group or above for group in own]


def _public(text: str) -> str:
    return "" if words.PRIVATE.search(text) else text


def _beyond_numbers(sheet: Sheet, names: list[str]) -> set[int]:
    """In a numbered list: the titles above number 1, totals, and the signatures at the end."""
    grid = sheet.grid
    body = [at for at in range(sheet.header + 1, len(grid)) if grid[at]]
    numbered = [at for at in body if names[at] and _NUMBERED.match(next(filter(None, grid[at])))]
    first = next(filter(None, grid[numbered[0]])) if numbered else ""
    from_one = words.plain(first).split()[:1] == ["1"]
    if not (from_one or first.startswith(("-", "•", "*"))):
        return set()
    above = {at for at in body if at < numbered[0] and sheet.header < 0 and from_one}
    below = (at for at in body if at > numbered[-1])
    # A total has only figures, and lacks something else that every pupil has.
    texts = [column for column, text in enumerate(grid[numbered[0]]) if not _is_figure(text)]
    always = [column for column in texts if all(cell(grid[at], column) for at in numbered)]
    totals = {
        at
        for at in {*body} - {*numbered}
        if not all(cell(grid[at], column) for column in always)
        and (rest := [*filter(None, grid[at])][1:])
        and all(map(_is_figure, rest))
    }
    return above | totals | {*dropwhile(lambda at: not _starts_footer(grid[at]), below)}


def _starts_footer(row: list[str]) -> bool:
    filled = [*filter(None, row)]
    signed = filled[1:] and words.STAFF.fullmatch(words.plain(filled[0]))
    about = signed or words.is_about_the_list(filled[0])
    return len(filled) < 3 and bool(about) and not groups.in_title(filled)


def _margins(sheet: Sheet) -> set[int]:
    """The rows of titles and footers: one-cell lines set apart from the list, and unlike it."""
    grid, places = sheet.grid, range(sheet.header + 1, len(sheet.grid))
    blocks = [[*block] for filled, block in groupby(places, lambda at: any(grid[at])) if filled]
    widths = [[sum(map(bool, grid[at])) for at in block] for block in blocks]
    if any(
        sum(width > 1 for width in block) > block.count(1) + (sheet.header < 0) for block in widths
    ):
        ends = [-1] if sheet.header >= 0 else [0, -1]
        return {at for end in ends if max(widths[end]) == 1 for at in blocks[end]}
    if sheet.header >= 0 or len(blocks) < 2:
        return set()
    top, names = ([grid[at][-1] for at in block] for block in blocks[:2])
    if len(names) < 2:  # the names may be double spaced
        return {*blocks[0]} if all(map(groups.is_class_name, top)) else set()
    unlike = " " not in top[0] or not most(names, lambda name: " " in name or not name.isascii())
    title = unlike and not top[1:] and not words.GIVEN.match(words.plain(top[0]))
    title = title or (not top[1:] and bool(groups.CLASS.search(top[0])))
    return {*blocks[0]} if title or most(top, words.is_about_the_list) else set()


def _staff(sheet: Sheet) -> set[int]:
    header = sheet.headings
    titles = [words.plain(text.replace("Id", " id")) for text in header]
    ids = [t[:-3] for t in takewhile(lambda t: "name" not in t, titles) if t.endswith(" id")]
    if any(map(words.STAFF.fullmatch, ids)) and not any(map(words.PUPIL.search, titles)):
        return set(range(len(sheet.grid)))  # a file of teachers
    # The last block of rows may be the adults, under a title that says so.
    filled = [at for at, row in enumerate(sheet.grid) if row]
    start = max((at for at in filled[1:] if not sheet.grid[at - 1]), default=-1)
    titled = start > sheet.header + 2 and _ADULTS.fullmatch(words.plain("".join(sheet.grid[start])))
    block = range(start, len(sheet.grid) if titled else start)
    staff = {*takewhile(lambda at: not _heads_pupils(sheet.grid[at]), block)}
    for column in (at for at, role in sheet.roles.items() if role == "role"):
        roles = {at: words.plain(cell(row, column)) for at, row in enumerate(sheet.grid)}
        others = {at for at, role in roles.items() if role and not words.PUPIL.search(role)}
        if any(map(words.PUPIL.search, roles.values())):
            staff |= others
        elif heading(cell(header, column))[0]:  # an unheaded "Parent" may be their contact
            staff |= {at for at in others if words.STAFF.search(roles[at])}
    return staff


def _heads_pupils(row: list[str]) -> bool:
    line = "".join(row)
    return bool(groups.is_class(line) or words.PUPIL.fullmatch(words.plain(line)))


def _name(sheet: Sheet, row: list[str], two_surnames: bool) -> str:
    """The pupil's name in a row, with the first name first."""
    backwards = words.bare(" ".join(sheet.cells(row, "reversed")))
    whole = backwards or words.bare(" ".join(sheet.cells(row, "full")))
    last, comma, first = whole.partition(",")
    if comma and not re.fullmatch(r"jr|sr|i+|iv", words.plain(first)):
        return tidy(f"{first} {last}")
    if backwards:
        return _turned(backwards, two_surnames)
    parts = sheet.cells(row, "first", "middle", "last", "last_2")
    return whole or tidy(" ".join(map(words.bare, parts)))


def _turned(name: str, two_surnames: bool) -> str:
    """A name that starts with the surname, with the first name first and no patronymic."""
    parts = name.split()[: -1 if words.ends_with_patronymic(name) else None]
    starts = [at for at in range(1, len(parts)) if parts[at - 1].lower() not in _PARTICLES]
    capitals = len([*takewhile(str.isupper, parts)]) % len(parts)
    given = [at for at in starts if words.GIVEN.fullmatch(words.plain(parts[at]))]
    cut = capitals or [*(given + starts[1:] if two_surnames else starts), -1][0]
    return " ".join(parts[cut:] + parts[:cut])


def pupils_of(sheet: Sheet, rows: list[Row]) -> list[Pupil]:
    found = [Pupil(row.name, row.group) for row in rows if not row.why]
    body = sheet.grid[sheet.header + 1 :][:SAMPLE]
    if not sheet.has_names and any(words.looks_like_name(text) for row in body for text in row):
        raise Problem(_("It is not clear which column has the names. Head it “Name” or choose it."))
    if not found:
        raise Problem(" ".join([_("No pupils’ names were found."), *left_out(rows)]))
    if len(found) > MOST_NAMES:
        raise too_many()
    if len(text := max((text for pupil in found for text in pupil), key=len)) > LONGEST:
        line = ngettext(
            "“{start}…” is too long. A name can have {count} letter at most.",
            "“{start}…” is too long. A name can have {count} letters at most.",
            LONGEST,
            start=text[:LONGEST],
        )
        raise Problem(line)
    return found


def left_out(rows: list[Row]) -> list[str]:
    names = {why: [r.name[:LONGEST] for r in rows if r.why == why and r.name] for why in REASONS}
    del names["heading"]
    line = _("Left out ({reason}): {names}.")
    return [line.format(reason=_(REASONS[why]), names=some(n)) for why, n in names.items() if n]
