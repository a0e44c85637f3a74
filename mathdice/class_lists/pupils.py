"""Which rows of a sheet are pupils, and what they are called."""

import re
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
_NUMBERED = re.compile(r"\d{1,4}(?:[.)]?$| ?[.)–-] ?\D)")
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
    margins, staff, classes = sheet.margins, _staff(sheet), _classes(sheet, names)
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
        about = about or bool(groups.CLASS.fullmatch(name))
        why = ""
        if at <= sheet.header or (cells and tuple(cells) in top) or name == name_heading != "":
            why = "heading"
        elif not name or about or at in margins:
            why = "other"
        elif at in staff or words.is_an_adult(name):
            why = "staff"
        elif any(words.GONE.fullmatch(words.plain(text)) for text in sheet.cells(cells, "status")):
            why = "gone"
        elif key in seen and (ids or is_log or " " in name):  # a class can have two Emmas
            why = "again"
        else:
            seen.add(key)
        rows.append(Row(cells, name, group, why))
    return rows


def _classes(sheet: Sheet, names: list[str]) -> list[str]:
    """Each row's group: from its cells or, where classes follow one another, from their titles."""
    own, titled, title = [], [], ""
    for cells, name in zip(sheet.grid, names, strict=True):
        filled = [*filter(None, cells)]
        if len(filled) == 1 or (filled and filled[0].endswith(":")):
            title = groups.in_title(filled) or title
            name = name if words.looks_like_name(name) and not groups.is_class(name) else ""
        titled.append(title if name else "")
        # School systems list all of a pupil's classes in one cell.
        parts = ("".join(sheet.cells(cells, role))[:200] for role in ("group", "group_2"))
        own.append(groups.whole(*(tidy(_public(part).partition(",")[0]) for part in parts)))
    own = _carried_down(sheet, own, names)
    if len({*titled[sheet.header + 1 :]} - {""}) < 2:
        return own
    return [group or tidy(_public(title)) for group, title in zip(own, titled, strict=True)]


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
    """In a numbered list: the titles above number 1, and a total with the signatures below it."""
    grid = sheet.grid
    body = [at for at in range(sheet.header + 1, len(grid)) if grid[at]]
    numbered = [at for at in body if names[at] and _NUMBERED.match(next(filter(None, grid[at])))]
    if not numbered or words.plain(" ".join(grid[numbered[0]])).split()[0] != "1":
        return set()
    above = {at for at in body if at < numbered[0] and sheet.header < 0}
    below = (at for at in body if at > numbered[-1])
    return above | {*dropwhile(lambda at: not _starts_footer(grid[at]), below)}


def _starts_footer(row: list[str]) -> bool:
    filled = [*filter(None, row)]
    return len(filled) < 3 and words.is_about_the_list(filled[0]) and not groups.in_title(filled)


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
    return {*blocks[0]} if title or most(top, words.is_about_the_list) else set()


def _staff(sheet: Sheet) -> set[int]:
    header = sheet.headings
    titles = [words.plain(text.replace("Id", " id")) for text in header]
    ids = [t[:-3] for t in takewhile(lambda t: "name" not in t, titles) if t.endswith(" id")]
    if any(map(words.STAFF.fullmatch, ids)) and not any(map(words.PUPIL.search, titles)):
        return set(range(len(sheet.grid)))  # a file of teachers
    staff = set()
    for column in (at for at, role in sheet.roles.items() if role == "role"):
        roles = {at: words.plain(cell(row, column)) for at, row in enumerate(sheet.grid)}
        others = {at for at, role in roles.items() if role and not words.PUPIL.search(role)}
        if any(map(words.PUPIL.search, roles.values())):
            staff |= others
        elif heading(cell(header, column))[0]:  # an unheaded "Parent" may be their contact
            staff |= {at for at in others if words.STAFF.search(roles[at])}
    return staff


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
