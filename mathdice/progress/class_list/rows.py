"""Which rows of a table are pupils, and what they are called."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.i18n import _, ngettext
from mathdice.progress.class_list import words
from mathdice.progress.class_list.columns import (
    SAMPLE,
    Columns,
    Table,
    body,
    cell,
    headings,
    is_role_column,
)
from mathdice.progress.names import LONGEST, name_key, tidy

MOST_NAMES = 5000


class Pupil(NamedTuple):
    name: str
    group: str  # "" for none


@dataclass(frozen=True)
class ClassList:
    pupils: list[Pupil]
    notes: list[str]  # translated lines about what was left out or assumed


def too_many() -> Problem:
    return Problem(_("A class list can have {count} names at most.").format(count=MOST_NAMES))


def pupils(table: Table, columns: Columns) -> ClassList:
    top = body(table, columns.header)[:SAMPLE]
    if not columns.has_names and any(words.looks_like_name(text) for row in top for text in row):
        raise Problem(_("It is not clear which column has the names. Head it “Name” or choose it."))
    kinds = headings(table, columns.header)
    header = [] if columns.header is None else table[columns.header]
    rows, remarks = _without_margins(body(table, columns.header), columns)
    staff = _staff(rows, kinds, header)
    second_last = kinds.index("second_last") if "second_last" in kinds else None
    found: dict[str, tuple[Pupil, list[str]]] = {}
    left_out = Counter(other=remarks)
    for at, row in enumerate(rows):
        if row == header:  # repeated on each printed page
            continue
        name = _name(row, columns, second_last)
        states = (words.plain(text) for text, k in zip(row, kinds, strict=False) if k == "status")
        ids = [cell(row, column) for column, kind in enumerate(kinds) if kind == "id"]
        if not name:
            left_out["other"] += 1
        elif at in staff or words.ADULT.match(words.plain(name)):
            left_out["staff"] += 1
        elif any(map(words.GONE.fullmatch, states)):
            left_out["gone"] += 1
        elif (key := name_key(name)) not in found:
            found[key] = Pupil(_short(name), _group(cell(row, columns.group))), ids
        elif any(ids) and ids == found[key][1]:
            left_out["again"] += 1
        else:
            line = _("Two pupils are called {name}. Add an initial or a last name to one of them.")
            raise Problem(line.format(name=name))
        if len(found) > MOST_NAMES:
            raise too_many()
    if not found:
        raise Problem(" ".join([_("No pupils’ names were found."), *_notes(left_out)]))
    notes = _notes(left_out)
    if "role" not in kinds and "enableduser" in map(str.lower, header):  # OneRoster 1.2
        notes.append(_("This file does not say who is staff. Check the names."))
    if columns.header is None and columns.first is not None and columns.last is not None:
        notes.append(_("The list has no headings. Check that first names come first."))
    return ClassList([pupil for pupil, _ids in found.values()], notes)


def _without_margins(rows: Table, columns: Columns) -> tuple[Table, int]:
    """The filled rows, less any one-cell lines set apart above or below a wider table."""
    blocks = [list(block) for filled, block in groupby(rows, any) if filled]
    widths = [[sum(map(bool, row)) for row in block] for block in blocks]
    ends = {len(blocks) - 1, 0 if columns.header is None else -1}
    wide = any(len(block) > 1 and min(block) > 1 for block in widths)
    margins = {at for at, block in enumerate(widths) if wide and at in ends and max(block) == 1}
    kept = [row for at, block in enumerate(blocks) if at not in margins for row in block]
    return kept, sum(len(blocks[at]) for at in margins)


def _staff(rows: Table, kinds: list[str], header: list[str]) -> set[int]:
    """The rows whose role is not a pupil's."""
    if "staff_id" in kinds and not any(words.PUPIL.search(words.plain(text)) for text in header):
        return set(range(len(rows)))  # Clever keeps teachers in a file of their own
    staff = set()
    for column in range(max(map(len, rows), default=0)):
        if cell(kinds, column) == "role" or is_role_column(
            [cell(r, column) for r in rows[:SAMPLE]]
        ):
            roles = [words.plain(cell(row, column)) for row in rows]
            says_pupil = any(map(words.PUPIL.search, roles))
            # Without pupils in it, an unheaded column of "Parent" may describe their contacts.
            if says_pupil or cell(kinds, column) == "role":
                staff |= {
                    at
                    for at, role in enumerate(roles)
                    if role
                    and not words.PUPIL.search(role)
                    and (says_pupil or words.STAFF.search(role))
                }
    return staff


def _name(row: list[str], columns: Columns, second_last: int | None) -> str:
    """The row's name, first name first, or "" if it has none."""
    places = [columns.first, columns.last]
    if columns.last is not None and second_last not in places:
        places.append(second_last)
    texts = [cell(row, at) for at in ([columns.full] if cell(row, columns.full) else places)]
    parts = [part for text in texts if (part := words.bare(text))]
    name = " ".join(parts)
    # With a first and a last name it is a person, even one called Class.
    if words.is_about_the_list(name) and (len(parts) < 2 or words.is_about_the_list(parts[0])):
        return ""
    last, comma, first = name.partition(",")
    if comma and len(parts) == 1 and not re.fullmatch(r"jr|sr|i+|iv|.*,.*", words.plain(first)):
        return tidy(f"{first} {last}")
    return name


def _group(text: str) -> str:
    # School systems list all of a pupil's classes in one cell.
    return "" if words.is_private(text) else _short(tidy(text[:200].partition(",")[0]))


def _short(text: str) -> str:
    if len(text) > LONGEST:
        line = _("“{start}…” is too long. A name can have {count} letters at most.")
        raise Problem(line.format(start=text[:LONGEST], count=LONGEST))
    return text


def _notes(left_out: Counter[str]) -> list[str]:
    lines = {
        "staff": ngettext(
            "{count} row of staff or other adults was left out.",
            "{count} rows of staff or other adults were left out.",
            left_out["staff"],
        ),
        "gone": ngettext(
            "{count} pupil who has left was left out.",
            "{count} pupils who have left were left out.",
            left_out["gone"],
        ),
        "again": ngettext(
            "{count} row that repeats a pupil was left out.",
            "{count} rows that repeat a pupil were left out.",
            left_out["again"],
        ),
        "other": ngettext(
            "{count} row without a pupil’s name was left out.",
            "{count} rows without a pupil’s name were left out.",
            left_out["other"],
        ),
    }
    return [line.format(count=left_out[why]) for why, line in lines.items() if left_out[why]]
