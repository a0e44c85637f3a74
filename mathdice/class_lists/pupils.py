"""Which rows of a sheet are pupils, and what they are called."""

import re
from itertools import groupby, takewhile
from typing import NamedTuple

from mathdice.class_lists import words
from mathdice.class_lists.columns import SAMPLE, Sheet, cell, most
from mathdice.errors import Problem
from mathdice.i18n import N_, _, ngettext
from mathdice.names import LONGEST, Pupil, name_key, some, tidy

MOST_NAMES = 5000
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
    grid, header = sheet.grid, sheet.grid[sheet.header] if sheet.header >= 0 else []
    margins, staff = _margins(sheet), _staff(sheet, header)
    names = [_name(sheet, cells) for cells in grid]
    listed = [*filter(None, names[sheet.header + 1 :])]
    is_log = len(listed) > 3 and 2 * len({*listed}) <= len(listed)
    # Several classes can follow one another, each under its name.
    starts = {r[0] for r in grid if len(r) == 1 and words.CLASS.fullmatch(r[0].strip(":"))}
    rows, seen, section = [], set(), ""
    for at, (cells, name) in enumerate(zip(grid, names, strict=True)):
        section = cells[0].strip(":") if len(starts) > 1 and cell(cells, 0) in starts else section
        # School systems list all of a pupil's classes in one cell.
        group = (
            "".join(sheet.cells(cells, "group") + sheet.cells(cells, "group_2"))[:200] or section
        )
        group = "" if words.PRIVATE.search(group) else tidy(group.partition(",")[0])
        ids = "".join(sheet.cells(cells, "id"))
        key = name_key(name), ids or name_key(group)
        # With a first and a last name it is a person, even one called Class.
        parts = [text for text in sheet.cells(cells, "first", "last") if words.bare(text)]
        about = words.is_about_the_list(parts[0] if parts[1:] else name)
        why = ""
        if at <= sheet.header or (cells and cells == header):  # repeated on each printed page
            why = "heading"
        elif not name or about or at in margins:
            why = "other"
        elif at in staff or (" " in name and words.ADULT.match(words.plain(name))):
            why = "staff"
        elif any(words.GONE.fullmatch(words.plain(text)) for text in sheet.cells(cells, "status")):
            why = "gone"
        elif key in seen and (ids or is_log or " " in name):  # a class can have two Emmas
            why = "again"
        else:
            seen.add(key)
        rows.append(Row(cells, name, group, why))
    return rows


def _margins(sheet: Sheet) -> set[int]:
    """The rows of titles and footers: one-cell lines set apart from the list, and unlike it."""
    grid, places = sheet.grid, range(sheet.header + 1, len(sheet.grid))
    blocks = [[*block] for filled, block in groupby(places, lambda at: any(grid[at])) if filled]
    widths = [[sum(map(bool, grid[at])) for at in block] for block in blocks]
    if any(len(block) > 1 and min(block) > 1 for block in widths):
        ends = [-1] if sheet.header >= 0 else [0, -1]
        return {at for end in ends if max(widths[end]) == 1 for at in blocks[end]}
    if sheet.header >= 0 or len(blocks) < 2 or len(blocks[1]) < 2:
        return set()
    top, names = ([grid[at][-1] for at in block] for block in blocks[:2])
    unlike = " " not in top[0] or not most(names, lambda name: " " in name or not name.isascii())
    title = unlike and not top[1:] and not words.GIVEN.match(words.plain(top[0]))
    return {*blocks[0]} if title or most(top, words.is_about_the_list) else set()


def _staff(sheet: Sheet, header: list[str]) -> set[int]:
    titles = [words.plain(text.replace("Id", " id")) for text in header]
    ids = [title.removesuffix(" id") for title in takewhile(lambda t: "name" not in t, titles)]
    if any(map(words.STAFF.fullmatch, ids)) and not any(map(words.PUPIL.search, titles)):
        return set(range(len(sheet.grid)))  # a file of teachers
    staff = set()
    for column in (at for at, role in sheet.roles.items() if role == "role"):
        roles = {at: words.plain(cell(row, column)) for at, row in enumerate(sheet.grid)}
        others = {at for at, role in roles.items() if role and not words.PUPIL.search(role)}
        if any(map(words.PUPIL.search, roles.values())):
            staff |= others
        elif words.heading(cell(header, column))[0]:  # an unheaded "Parent" may be their contact
            staff |= {at for at in others if words.STAFF.search(roles[at])}
    return staff


def _name(sheet: Sheet, row: list[str]) -> str:
    """The pupil's name in a row, with the first name first."""
    backwards = words.bare(" ".join(sheet.cells(row, "reversed")))
    whole = backwards or words.bare(" ".join(sheet.cells(row, "full")))
    last, comma, first = whole.partition(",")
    if comma and not re.fullmatch(r"jr|sr|i+|iv", words.plain(first)):
        return tidy(f"{first} {last}")
    if parts := backwards.split():  # the surname is what is in capitals, or all but one word
        cut = len([*takewhile(str.isupper, parts)]) % len(parts) or -1
        return " ".join(parts[cut:] + parts[:cut])
    parts = [
        text for role in ("first", "middle", "last", "last_2") for text in sheet.cells(row, role)
    ]
    return whole or tidy(" ".join(map(words.bare, parts)))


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
