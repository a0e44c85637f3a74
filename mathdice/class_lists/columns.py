"""Where in a table the names and groups are."""

from collections.abc import Callable
from dataclasses import dataclass, field

from mathdice.class_lists import words
from mathdice.i18n import N_, _
from mathdice.names import LONGEST, tidy

Table = list[list[str]]

SAMPLE = 60  # rows that a guess looks at
# What a column can be used as. A guess may also find an id, a role or a status.
ROLES = {
    "full": N_("Name"),
    "reversed": N_("Last name, then first"),
    "first": N_("First name"),
    "last": N_("Last name"),
    "group": N_("Group"),
}
_NAMES = ("full", "reversed", "first", "name", "pupil", "last")


@dataclass
class Sheet:
    table: Table = field(default_factory=list)
    header: int = -1  # the row of headings, if there is one
    roles: dict[int, str] = field(default_factory=dict)  # by column
    notes: list[str] = field(default_factory=list)

    @property
    def has_names(self) -> bool:
        return any(role in _NAMES for role in self.roles.values())

    @property
    def titles(self) -> list[str]:
        header = self.table[self.header] if self.header >= 0 else []
        return [
            tidy(cell(header, at)[:LONGEST]) or _("Column {number}").format(number=at + 1)
            for at in range(max(map(len, self.table), default=0))
        ]

    def choose(self, column: int, role: str) -> None:
        """Other columns give up that role, and a whole name and its parts rule each other out."""
        whole = {"full", "reversed"}
        rivals = {*_NAMES} if role in whole else {role} | whole if role in _NAMES else {role}
        self.roles = {at: r for at, r in self.roles.items() if r not in rivals} | {column: role}

    def cells(self, row: list[str], *roles: str) -> list[str]:
        return [cell(row, at) for at, role in sorted(self.roles.items()) if role in roles]


def cell(row: list[str], column: int) -> str:
    return row[column] if column < len(row) else ""


def most(values: list[str], test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(value)) for value in values) > len(values)


def guess(table: Table) -> Sheet:
    """Where the names are in doubt, no column is chosen for them."""
    header = find_header(table[:SAMPLE])
    rows = [row for row in table[header + 1 :][:SAMPLE] if any(row)]
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    rows = wide if 2 * len(wide) >= len(rows) else rows  # titles and footers fill one cell
    width = max(map(len, rows), default=0)
    columns = [[row[at] for row in rows if cell(row, at)] for at in range(width)]
    titles = [cell(table[header], at) if header >= 0 else "" for at in range(width)]
    kinds = [words.heading(title) for title in titles]
    roles = {at: kind for at, (kind, _all) in enumerate(kinds) if kind in ("id", "role", "status")}
    for at, values in enumerate(columns):
        if not kinds[at][0] and most(values, lambda v: _is_role(words.plain(v))):
            roles[at] = "role"
        elif not titles[at] and most(values, lambda v: words.PRIVATE.fullmatch(v[:200])):
            roles[at] = "id"
    free = {at: v for at, v in enumerate(columns) if v and not kinds[at][0] and at not in roles}
    sheet = Sheet(table, header, roles | _by_heading(kinds, titles, columns))
    if not any(kind in _NAMES for kind, _all in kinds):
        filled = {at: values for at, values in free.items() if 2 * len(values) >= len(rows)}
        sheet.roles |= _by_values(filled, "group" in sheet.roles.values())
        if "last" in sheet.roles.values():
            sheet.notes.append(_("The list has no headings. Check that first names come first."))
    if "role" not in roles.values() and "enableduser" in map(str.lower, titles):  # OneRoster 1.2
        sheet.notes.append(_("This file does not say who is staff. Check the names."))
    for at, values in enumerate(columns):
        if sheet.roles.get(at) == "full" and most(values, _starts_with_capitals):
            sheet.roles[at] = "reversed"
        elif at in free and "group" not in sheet.roles.values() and most(values, _is_class):
            sheet.roles.setdefault(at, "group")
    return sheet


def _is_role(text: str) -> object:
    return words.PUPIL.fullmatch(text) or words.STAFF.fullmatch(text)


def _is_class(text: str) -> object:
    return words.CLASS.fullmatch(text)


def _starts_with_capitals(name: str) -> bool:
    surname = name.split()[0]
    return len(surname) > 2 and surname.isupper() and not name.isupper()


def find_header(top: Table) -> int:
    """The row with most known headings, or a first row of words above a column of numbers."""
    best, highest = -1, (0, 0)
    for at, row in enumerate(top):
        # "Student" down a whole column is a role, not a heading.
        once = [t for c, t in enumerate(row) if not any(r != row and cell(r, c) == t for r in top)]
        known = [found for found in map(words.heading, once) if found[0]]
        named = any(kind in _NAMES[:-1] and (whole or at == 0) for kind, whole in known)
        whole = sum(whole for _kind, whole in known)
        if named or whole > 1 or (whole and at == 0 and all(len(r) < 2 for r in top)):
            merit = len(known), sum(map(bool, row))
            best, highest = (at, merit) if merit > highest else (best, highest)
    if best < 0:
        wide = [row for row in top if sum(map(bool, row)) > 1]
        digits = [{c for c, t in enumerate(row) if any(map(str.isdigit, t[:99]))} for row in wide]
        if len(wide) > 2 and not digits[0] and not words.GIVEN.search(words.plain(str(wide[0]))):
            numbered = set.intersection(*digits[1:])
            return top.index(wide[0]) if any(cell(wide[0], c) for c in numbered) else -1
    return best


def _by_heading(kinds: list[tuple[str, bool]], titles: list[str], columns: Table) -> dict[int, str]:
    def find(*wanted: str) -> list[int]:
        """Best first: a heading that says nothing more, then the kind named first."""
        found = [at for at, (kind, _all) in enumerate(kinds) if kind in wanted and columns[at]]
        found = [a for a in found if kinds[a][0] not in _NAMES or any(map(words.bare, columns[a]))]
        return sorted(found, key=lambda at: (not kinds[at][1], wanted.index(kinds[at][0])))

    first, last, name = find("first")[:1], find("last"), find("name")[:1]
    whole = find("full", "reversed", "name", "pupil")[:1]
    # Spanish lists number the two surnames. Otherwise a second such column is another spelling.
    last = sorted(last) if all("apellido" in titles[at].lower() for at in last) else last[:1]
    # A bare "name" is whichever part its neighbour lacks, unless it already has that part in it.
    if (
        name
        and len(part := first + last[:1]) == 1
        and columns[part[0]][0] not in columns[name[0]][0].split()
    ):
        first, last = (first, name) if first else (name, last)
    if first and (last or not whole):
        roles = dict.fromkeys(first, "first") | dict.fromkeys(last, "last")
    else:
        roles = {at: "reversed" if kinds[at][0] == "reversed" else "full" for at in whole}
    if any(titles.count(titles[at]) > 1 for at in roles):
        roles = {}  # lists side by side
    groups = sorted(find("group"), key=lambda at: not most(columns[at], _is_class))
    groups = (
        [at for at in groups if kinds[at][1] or most(columns[at], _is_class)]
        + find("year")
        + groups
    )
    return roles | dict.fromkeys(groups[:1], "group")


def _by_values(columns: dict[int, list[str]], grouped: bool) -> dict[int, str]:
    names: dict[int, list[str]] = {}
    roles, classes = {}, [at for at, values in columns.items() if most(values, _is_class)]
    for at, values in columns.items():
        found = [value for value in values if words.looks_like_name(value)]
        if (
            at in classes
            or 3 * len(found) < len(values)
            or most(values, lambda v: v.isascii() and not v[1:])
        ):
            continue
        # After a column of names, few different values are a class, unless they could be twins.
        whole = any(all(" " in name for name in column) for column in names.values())
        if 2 * len({*values}) > len(values) or not (whole or len(names) > 1 or len(values) > 3):
            names[at] = found
        elif not (grouped or classes or roles) and len(columns) > 1:
            roles[at] = "group"
        elif len(columns) == 1:
            names[at] = found
    # User names and ids are one word, in lower case or with a digit.
    logins = [
        a for a in names if all(" " not in t and (t.islower() or t[-1].isdigit()) for t in names[a])
    ]
    places = [at for at in names if at not in logins] or logins
    if len(places) == 2 and not all(" " in name for name in names[places[0]]):

        def like_first_names(at: int) -> tuple[bool, int, int]:
            given = sum(bool(words.GIVEN.match(words.plain(name))) for name in names[at])
            register = bool(classes) and classes[0] < places[0]  # class, surname, first name
            return not most(names[at], str.isupper), given, at if register else -at

        return roles | dict(
            zip(sorted(places, key=like_first_names), ("last", "first"), strict=True)
        )
    return roles | ({places[0]: "full"} if len(places) == 1 else {})
