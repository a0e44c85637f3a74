"""Guessing which columns of a class list hold the names and the groups."""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass, field

from mathdice.class_lists import groups, words
from mathdice.class_lists.headings import NAMES, find_headings, heading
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
_is_login = re.compile(r"[a-zß-ÿąćęłńśźżа-џґ._-]+|\S*\d").fullmatch
_is_role = words.any_of("pupil", "staff").fullmatch
_is_category = words.any_of("categories").match
_goes_by = words.any_of("goes_by").fullmatch
_is_status = words.any_of("present", "gone").fullmatch


@dataclass
class Sheet:
    grid: Grid = field(default_factory=list)
    header: int = -1  # the last row of headings, if there is one
    roles: dict[int, str] = field(default_factory=dict)  # by column
    notes: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)  # by column
    margins: set[int] | None = None  # the rows of titles and footers, where already known

    @property
    def titles(self) -> list[str]:
        width = max(map(len, self.grid), default=0)
        own = [cell(self.headings, at)[:LONGEST] for at in range(width)]
        return [tidy(t) or _("Column {number}", number=at + 1) for at, t in enumerate(own)]

    @property
    def has_names(self) -> bool:
        return any(role in NAMES for role in self.roles.values())

    def cells(self, row: list[str], *roles: str) -> list[str]:
        """The row's cells that have these roles, in the order of the roles."""
        columns = sorted(self.roles.items())
        return [cell(row, at) for wanted in roles for at, role in columns if role == wanted]


def cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def most(values: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(value)) for value in values) > len(values)


def guess(grid: Grid) -> Sheet:
    """Find the header and each column's role. If the names are in doubt, no column gets them.

    The evidence is what the cells say, never how often they repeat, so that a short list and a
    long one are read alike.
    """
    header, headings = find_headings(grid[:SAMPLE])
    top = grid[: header + 1]  # repeated on each printed page
    rows = [row for row in grid[header + 1 :][:SAMPLE] if any(row) and row not in top]
    # Titles and footers fill one cell.
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    lines = [row for row in rows if row not in wide and words.looks_like_name(row[-1])]
    rows = wide if len(wide) >= len(lines) else rows
    width = max(map(len, rows), default=0)
    columns = [[row[at] for row in rows if cell(row, at)] for at in range(width)]
    titles = [cell(headings, at) for at in range(width)]
    kinds = [heading(title) for title in titles]
    roles = {at: kind for at, (kind, _all) in enumerate(kinds) if kind in ("id", "role", "status")}
    for at, values in enumerate(columns):
        if not kinds[at][0] and most(values, lambda v: _is_role(words.plain(v))):
            roles[at] = "role"
        elif not titles[at] and most(values, lambda v: words.PRIVATE.fullmatch(v[:200])):
            roles[at] = "id"
        elif not kinds[at][0] and _holds_statuses(values):
            roles[at] = "status"
    free = {at: v for at, v in enumerate(columns) if v and not kinds[at][0] and at not in roles}
    headed = _Headed(kinds, columns)
    roles |= _names_by_heading(headed, titles, rows) | _groups_by_heading(headed)
    sheet = Sheet(grid, header, roles, headings=headings)
    if not any(kind in NAMES for kind, _all in kinds):
        filled = {at: values for at, values in free.items() if 2 * len(values) >= len(rows)}
        sheet.roles |= _by_values(filled, "group" in sheet.roles.values())
        if "last" in sheet.roles.values():
            sheet.notes.append(_("The list has no headings. Check that first names come first."))
    if "role" not in roles.values() and "enableduser" in map(str.lower, titles):  # OneRoster 1.2
        sheet.notes.append(_("This file does not say who is staff. Check the names."))
    for at, values in enumerate(columns):
        if sheet.roles.get(at) == "full":
            names = [v for v in values if words.looks_like_name(v) and not words.is_an_adult(v)]
            if most(names, _starts_with_surname):
                sheet.roles[at] = "reversed"
    unsure = [at for at, (kind, exact) in enumerate(kinds) if not (kind and exact)]
    _class_by_values(sheet.roles, columns, [at for at in unsure if at not in sheet.roles], free)
    return sheet


def _class_by_values(
    roles: dict[int, str], columns: Grid, unused: list[int], free: Container[int]
) -> None:
    """Classes under an unknown heading are the group, and beat the years that they start with."""
    used = [at for at, role in roles.items() if role in ("group", "group_2")]
    years = {*re.findall(r"\d+", words.plain(" ".join({*columns[used[0]]})))} if used else set()
    only_years = len(used) == 1 and most(columns[used[0]], groups.is_level)

    def is_of_a_year(text: str) -> bool:
        return not groups.is_level(text) and bool(years & {*re.findall(r"\d+", text)[:1]})

    for at in (at for at in unused if most(columns[at], groups.is_class)):
        if only_years and most(columns[at], is_of_a_year):
            del roles[used[0]]
        elif used or at not in free:
            continue
        roles[at] = "group"
        return


def _holds_statuses(values: list[str]) -> bool:
    """Words such as Active and Left. True and False could be the answer to anything."""
    found = [words.plain(value) for value in values]
    return most(found, _is_status) and any(_is_status(v) and not words.GONE.match(v) for v in found)


def _starts_with_surname(text: str) -> bool:
    """ROY Luc, or a name that ends with a patronymic."""
    name = words.bare(text)
    first_word = name.partition(" ")[0]
    initials = len(first_word) < 2 or "." in first_word
    capitals = first_word.isupper() and name[:5].isupper() and not (name.isupper() or initials)
    return capitals or words.ends_with_patronymic(name)


@dataclass
class _Headed:
    kinds: list[tuple[str, bool]]  # what `heading` says of each column
    columns: Grid  # their filled cells

    def find(self, *wanted: str) -> list[int]:
        """Columns of these kinds, best first: exact headings, then in the order of `wanted`."""
        found = [
            (not exact, wanted.index(kind), at)
            for at, (kind, exact) in enumerate(self.kinds)
            if kind in wanted and any(map(words.bare if kind in NAMES else bool, self.columns[at]))
        ]
        return [at for *_rank, at in sorted(found)]

    def mostly(self, at: int, test: Callable[[str], object]) -> bool:
        return most(self.columns[at], test)


def _names_by_heading(headed: _Headed, titles: list[str], rows: Grid) -> dict[int, str]:
    first, last, name = (headed.find(kind)[:1] for kind in ("first", "last", "name"))
    first = [at for at in headed.find("first") if _goes_by(words.plain(titles[at]))][:1] or first
    whole = headed.find("full", "reversed", "name", "pupil")[:1]
    if first or (name and not headed.mostly(name[0], _is_whole_name)):
        last = last or headed.find("byname")[:1]
    # A bare "name" is whichever part its neighbour lacks, unless it already has that part in it.
    if name and len(part := first + last) == 1:
        pairs = [(cell(row, part[0]), cell(row, name[0]).replace(",", " ")) for row in rows]
        within = [f" {one} ".lower() in f" {other} ".lower() for one, other in pairs if one]
        if 2 * sum(within) <= len(within):
            first, last = (first, name) if first else (name, last)
    if first and (last or not whole):
        surname = headed.find("prefix")[:1] + last + headed.find("last_2")[:1]
        middle = [] if last else headed.find("middle")[:1]
        roles = dict.fromkeys(first, "first") | dict.fromkeys(middle, "middle")
        roles |= dict(zip(surname, ("last", "last_2"), strict=False))
    else:
        roles = {at: "reversed" if headed.kinds[at][0] == "reversed" else "full" for at in whole}
    side_by_side = any(titles.count(titles[at]) > 1 for at in roles)
    return {} if side_by_side else roles


def _groups_by_heading(headed: _Headed) -> dict[int, str]:
    """A class beats a year. A letter or a stream is only a class together with its year."""
    mostly, found = headed.mostly, headed.find("group", "section")
    found = [at for at in found if not mostly(at, lambda v: _is_category(words.plain(v)))]
    sure = [at for at in found if headed.kinds[at][1] or mostly(at, groups.is_class)]
    sections = [at for at in sure if headed.kinds[at][0] == "section"]
    lettered = any(mostly(at, groups.is_letter) for at in sections)
    # A column headed Class may hold only the year.
    levels = [
        at
        for at in sure
        if at not in sections
        and (mostly(at, groups.is_level) or (lettered and not mostly(at, groups.is_class)))
    ]
    years = [at for at in headed.find("year") if not mostly(at, re.compile(r"20\d\d").match)]
    years.sort(key=lambda at: not mostly(at, groups.names_a_year))  # Second, and not Primary
    classes = [at for at in sure if at not in levels]
    chosen = [*levels, *years, *found][:1]
    if classes:
        best = min(classes, key=lambda at: not mostly(at, groups.is_class))
        has_year = mostly(best, lambda v: groups.is_class(v) or (re.search(r"\d", v) and v[2:]))
        is_part = mostly(best, groups.is_letter) or (not has_year and (best in sections or levels))
        # Years just before the letters count under any heading, but a first column numbers rows.
        before = best - 1
        kind = headed.kinds[before][0]
        may_be = kind in ("year", "group") or (before > 0 and not kind)
        if before >= 0 and may_be and mostly(before, groups.names_a_year):
            years.insert(0 if kind or not years else len(years), before)
        chosen = [*(levels + years)[:1], best] if is_part else [best]
    return dict(zip(chosen, ("group", "group_2"), strict=False))


def _by_values(columns: dict[int, list[str]], grouped: bool) -> dict[int, str]:
    classes = [at for at, values in columns.items() if most(values, groups.is_class)]
    names: dict[int, list[str]] = {}
    roles: dict[int, str] = {}
    for at, values in columns.items():
        found = [v for v in values if words.looks_like_name(v) and (v[1:] or not v.isascii())]
        if at in classes or 3 * len(found) < len(values):
            continue
        if names and not (grouped or classes or roles) and most(values, groups.is_class_name):
            roles = {at: "group"}
        else:
            names[at] = found
    # User names and ids are one word, in lower case or with a digit.
    places = [at for at in names if not all(map(_is_login, names[at]))] or [*names]
    if len(places) == 1:
        return roles | {places[0]: "full"}
    if len(places) == 3 and most(names[places[2]], words.is_patronymic):
        return roles | {places[0]: "last", places[1]: "first"}
    if len(places) != 2:
        return roles
    one, other = (names[at] for at in places)
    if most(one, _is_whole_name) and not most(other, _starts_with_given):
        return roles  # beside a parent, a town or a class: nothing says which
    if most(one, lambda name: " " in name) and most(other, _is_whole_name):
        return roles  # two lists side by side
    # Surnames are in capitals, or are not common first names, or follow the class.
    given = {at: sum(map(_starts_with_given, names[at])) for at in places}
    places.sort(reverse=not classes or classes[0] > places[0])
    places.sort(key=lambda at: (not most(names[at], str.isupper), given[at]))
    return roles | {places[0]: "last", places[1]: "first"}


def _starts_with_given(name: str) -> bool:
    return bool(words.GIVEN.match(words.plain(name)))


def _is_whole_name(name: str) -> bool:
    """Several words, and not a double first name such as Juan Pablo."""
    return " " in name and not _starts_with_given(name.split()[-1])
