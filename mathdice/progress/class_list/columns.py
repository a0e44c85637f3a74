"""Where in a table the names and groups are."""

from dataclasses import dataclass

from mathdice.i18n import _
from mathdice.progress.class_list import words
from mathdice.progress.names import LONGEST, tidy

Table = list[list[str]]

SAMPLE = 60  # rows that a guess looks at


@dataclass(frozen=True)
class Columns:
    """Places in a table, counted from 0. A row's full name wins over its first and last."""

    header: int | None = None
    full: int | None = None
    first: int | None = None
    last: int | None = None
    group: int | None = None

    @property
    def has_names(self) -> bool:
        return (self.full, self.first, self.last) != (None, None, None)


def cell(row: list[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def body(table: Table, header: int | None) -> Table:
    return table if header is None else table[header + 1 :]


def headings(table: Table, header: int | None) -> list[str]:
    """The kind of each column, as `words.heading` gives it."""
    return [] if header is None else [words.heading(text) for text in table[header]]


def guess_columns(table: Table) -> Columns:
    """The likeliest columns. Where names are missing or in doubt, it chooses none."""
    header = find_header(table)
    return _by_content(table) if header is None else _by_heading(table, header)


def column_titles(table: Table, columns: Columns) -> list[str]:
    """A title for each column: its heading, or else its number."""
    header = [] if columns.header is None else table[columns.header]
    return [
        tidy(cell(header, at)[:LONGEST]) or _("Column {number}").format(number=at + 1)
        for at in range(max(map(len, table), default=0))
    ]


def find_header(table: Table) -> int | None:
    top = table[:SAMPLE]
    best, most = None, (0, 0)
    for at, row in enumerate(top):
        kinds = headings(top, at)
        # "Student" down a whole column is a role, not a heading.
        known = [
            kind
            for column, kind in enumerate(kinds)
            if kind and not any(r != row and cell(r, column) == row[column] for r in top)
        ]
        filled = sum(map(bool, row))
        # One heading is enough if it is for names, or if it starts a list of one column.
        named = {"full", "name", "first", "pupil"}.intersection(known)
        alone = bool(known) and all(len(r) < 2 for r in top) and at == 0
        if (named or alone or len(known) > 1) and (len(known), filled) > most:
            best, most = at, (len(known), filled)
    return best


def _by_heading(table: Table, header: int) -> Columns:
    kinds, titles, rows = headings(table, header), table[header], body(table, header)

    def find(*wanted: str) -> int | None:
        found = (at for kind in wanted for at, has in enumerate(kinds) if has == kind)
        return next((at for at in found if any(cell(row, at) for row in rows)), None)

    first, last, group = find("first"), find("last"), find("group", "year")
    full = find("full", "name", "pupil")
    if first is not None and last is None and find("name") is not None:
        last, full = find("name"), find("full")  # Vorname and Name, Prénom and Nom
    elif first is None and last is not None and find("name") is not None:
        first, full = find("name"), find("full")  # Nombre and Apellidos
    if first is None or (last is None and full is not None):
        first = last = None
    elif all(cell(row, first) for row in rows if cell(row, full)):
        full = None
    if any(titles.count(titles[at]) > 1 for at in (full, first) if at is not None):
        return Columns(header, group=group)  # lists side by side
    return Columns(header, full, first, last, group)


def is_role_column(values: list[str]) -> bool:
    roles = [words.plain(value) for value in values if value]
    known = [role for role in roles if words.PUPIL.fullmatch(role) or words.STAFF.fullmatch(role)]
    return 2 * len(known) > len(roles)


def _by_content(table: Table) -> Columns:
    rows = [row for row in table[:SAMPLE] if any(row)]
    wide = [row for row in rows if sum(map(bool, row)) > 1]
    rows = wide if 2 * len(wide) >= len(rows) else rows  # titles and footers fill one cell
    names: dict[int, list[str]] = {}
    groups: list[int] = []
    for at in range(max(map(len, rows), default=0)):
        values = [row[at] for row in rows if cell(row, at)]
        found = [value for value in values if words.looks_like_name(value)]
        if 2 * len(values) < len(rows) or is_role_column(values):
            continue
        if all(len(value) == 1 and value.isascii() for value in values):
            continue  # bullets, ticks, F and M
        repeats = 2 * len(set(values)) <= len(values)
        # After a column of names, few different values are a class, unless they could be twins.
        whole = any(all(" " in name for name in column) for column in names.values())
        is_group = repeats and bool(names) and (whole or len(names) > 1 or len(values) > 3)
        if found and 3 * len(found) >= len(values) and not is_group:
            names[at] = found
        elif names and all(map(words.is_class, values)):
            groups.insert(0, at)
        elif found and repeats and len(values) > 1:
            groups.append(at)
    group = groups[0] if groups else None
    # User names and ids are one word, in lower case or with a digit.
    names = {
        at: found
        for at, found in names.items()
        if not all(" " not in text and (text.islower() or text[-1].isdigit()) for text in found)
    } or names
    if len(names) == 1:
        return Columns(full=min(names), group=group)
    if len(names) == 2 and not all(" " in name for name in names[min(names)]):
        return Columns(first=min(names), last=max(names), group=group)
    return Columns(group=group)
