"""Guessing which columns of a class list hold the names and the groups."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from mathdice.class_lists import words
from mathdice.i18n import N_, _
from mathdice.names import LONGEST, tidy

Grid = list[list[str]]

SAMPLE = 60  # rows that a guess looks at
# What a column can be used as. A guess may also find an id, a role or a status.
ROLES = {
    "full": N_("Name"),
    "reversed": N_("Last name, then first"),
    "first": N_("First name"),
    "middle": N_("Middle name"),
    "last": N_("Last name"),
    "last_2": N_("Rest of last name"),
    "group": N_("Group"),
    "group_2": N_("Rest of group"),
}
_NAMES = ("full", "reversed", "first", "name", "pupil", "last")
_is_class = words.CLASS.fullmatch
_is_login = re.compile(r"[a-zß-ÿ._-]+|\S*\d").fullmatch
_is_role = re.compile(f"{words.PUPIL.pattern}|{words.STAFF.pattern}").fullmatch


@dataclass
class Sheet:
    grid: Grid = field(default_factory=list)
    header: int = -1  # the row of headings, if there is one
    roles: dict[int, str] = field(default_factory=dict)  # by column
    notes: list[str] = field(default_factory=list)

    @property
    def titles(self) -> list[str]:
        header = self.grid[self.header] if self.header >= 0 else []
        own = [cell(header, at)[:LONGEST] for at in range(max(map(len, self.grid), default=0))]
        return [tidy(t) or _("Column {number}", number=at + 1) for at, t in enumerate(own)]

    @property
    def has_names(self) -> bool:
        return any(role in _NAMES for role in self.roles.values())

    def cells(self, row: list[str], *roles: str) -> list[str]:
        return [cell(row, at) for at, role in sorted(self.roles.items()) if role in roles]


def cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def most(values: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(value)) for value in values) > len(values)


def guess(grid: Grid) -> Sheet:
    """Find the header and each column's role. If the names are in doubt, no column gets them."""
    header = find_header(grid[:SAMPLE])
    rows = [row for row in grid[header + 1 :][:SAMPLE] if any(row)]
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    rows = wide if 2 * len(wide) >= len(rows) else rows  # titles and footers fill one cell
    width = max(map(len, rows), default=0)
    columns = [[row[at] for row in rows if cell(row, at)] for at in range(width)]
    titles = [cell(grid[header], at) if header >= 0 else "" for at in range(width)]
    kinds = [words.heading(title) for title in titles]
    roles = {at: kind for at, (kind, _all) in enumerate(kinds) if kind in ("id", "role", "status")}
    for at, values in enumerate(columns):
        if not kinds[at][0] and most(values, lambda v: _is_role(words.plain(v))):
            roles[at] = "role"
        elif not titles[at] and most(values, lambda v: words.PRIVATE.fullmatch(v[:200])):
            roles[at] = "id"
    free = {at: v for at, v in enumerate(columns) if v and not kinds[at][0] and at not in roles}
    sheet = Sheet(grid, header, roles | _by_heading(kinds, titles, columns))
    if not any(kind in _NAMES for kind, _all in kinds):
        filled = {at: values for at, values in free.items() if 2 * len(values) >= len(rows)}
        sheet.roles |= _by_values(filled, "group" in sheet.roles.values())
        if "last" in sheet.roles.values():
            sheet.notes.append(_("The list has no headings. Check that first names come first."))
    if "role" not in roles.values() and "enableduser" in map(str.lower, titles):  # OneRoster 1.2
        sheet.notes.append(_("This file does not say who is staff. Check the names."))
    for at, values in enumerate(columns):
        capitals = most(values, lambda v: v[:5].isupper() and not v.isupper() and v[1].isalpha())
        if sheet.roles.get(at) == "full" and capitals:
            sheet.roles[at] = "reversed"  # ROY Luc
        elif at in free and "group" not in sheet.roles.values() and most(values, _is_class):
            sheet.roles.setdefault(at, "group")
    return sheet


def find_header(top: Grid) -> int:
    """The row with most known headings, or a first row of words above a column of numbers."""
    likely = [(0, 0, 1)]
    for at, row in enumerate(top):
        # "Student" down a whole column is a role, not a heading.
        once = [t for c, t in enumerate(row) if not any(r != row and cell(r, c) == t for r in top)]
        known = [found for found in map(words.heading, once) if found[0]]
        whole, filled = sum(whole for _kind, whole in known), sum(map(bool, row))
        # One heading is enough, unless it is only a Child or a Kind among other names.
        alike = sum(words.looks_like_name(r[-1]) for r in top[:at] if len(r) == len(row) > 0)
        named = any(kind in _NAMES[:-1] and (whole or at == 0) for kind, whole in known)
        if whole > 1 or (named and alike < 2) or (whole and at == 0 and max(map(len, top)) < 2):
            likely.append((len(known), filled, -at))
    wide = [row for row in top if sum(map(bool, row)) > 1]
    digits = [{c for c, text in enumerate(row) if re.search(r"\d", text)} for row in wide]
    if wide[2:] and not digits[0] and any(cell(wide[0], c) for c in set.intersection(*digits[1:])):
        is_pupil = words.GIVEN.search(words.plain(" ".join(wide[0])))
        likely += [] if is_pupil else [(0, 1, -top.index(wide[0]))]
    return -max(likely)[2]


def _by_heading(kinds: list[tuple[str, bool]], titles: list[str], columns: Grid) -> dict[int, str]:
    def find(*wanted: str) -> list[int]:
        """Columns of these kinds, best first: exact headings, then in the order of `wanted`."""
        found = [at for at, (kind, _all) in enumerate(kinds) if kind in wanted and columns[at]]
        found = [a for a in found if kinds[a][0] not in _NAMES or any(map(words.bare, columns[a]))]
        return sorted(found, key=lambda at: (not kinds[at][1], wanted.index(kinds[at][0])))

    first, last, name = find("first")[:1], find("last"), find("name")[:1]
    whole = find("full", "reversed", "name", "pupil")[:1]
    # Spanish lists number the two surnames. Otherwise a second such column is another spelling.
    last = sorted(last) if all("apellido" in titles[at].lower() for at in last) else last[:1]
    # A bare "name" is whichever part its neighbour lacks, unless it already has that part in it.
    part = first + last[:1]
    if name and len(part) == 1 and columns[part[0]][0] not in columns[name[0]][0].split():
        first, last = (first, name) if first else (name, last)
    if first and (last or not whole):
        roles = dict.fromkeys(first, "first") | dict.fromkeys(last, "last")
    else:
        roles = {at: "reversed" if kinds[at][0] == "reversed" else "full" for at in whole}
    if any(titles.count(titles[at]) > 1 for at in roles):
        roles = {}  # lists side by side
    groups = sorted(find("group"), key=lambda at: not most(columns[at], _is_class))
    sure = [at for at in groups if kinds[at][1] or most(columns[at], _is_class)]
    is_letter = sure and most(columns[sure[0]], lambda v: v.isalpha() and not v[1:])  # year 2, A
    chosen = [*sure[:1], *find("year")[:1], *groups[:1]]
    return roles | dict.fromkeys(chosen[: 2 if is_letter else 1], "group")


def _by_values(columns: dict[int, list[str]], grouped: bool) -> dict[int, str]:
    names: dict[int, list[str]] = {}
    roles: dict[int, str] = {}
    classes = [at for at, values in columns.items() if most(values, _is_class)]
    for at, values in columns.items():
        found = [v for v in values if words.looks_like_name(v) and (v[1:] or not v.isascii())]
        if at in classes or 3 * len(found) < len(values):
            continue
        # Beside names, few different values are a class, unless they could be twins' surname.
        whole = len(names) > 1 or any(" " in column[0] for column in names.values())
        if 2 * len({*values}) > len(values) or not (whole or values[3:]) or len(columns) == 1:
            names[at] = found
        elif not (grouped or classes):
            roles = {at: "group"}
    # User names and ids are one word, in lower case or with a digit.
    places = [at for at in names if not all(map(_is_login, names[at]))] or [*names]
    if len(places) == 2 and not all(" " in name for name in names[places[0]]):
        # Surnames are in capitals, or are not common first names, or follow the class.
        given = {a: sum(bool(words.GIVEN.match(words.plain(n))) for n in names[a]) for a in places}
        places.sort(reverse=not classes or classes[0] > places[0])
        places.sort(key=lambda at: (not most(names[at], str.isupper), given[at]))
        return roles | {places[0]: "last", places[1]: "first"}
    return roles | ({places[0]: "full"} if len(places) == 1 else {})
