"""Turns a file or pasted text into a table."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from pathlib import Path

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress.class_list import words, workbook
from mathdice.progress.class_list.columns import (
    SAMPLE,
    Table,
    cell,
    find_header,
    guess_columns,
    headings,
)
from mathdice.progress.class_list.rows import MOST_NAMES, too_many

MOST_MEGABYTES = 10
_MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_MOST_ROWS = 5 * MOST_NAMES  # exports also have rows for staff and for each pupil's contacts
_MOST_COLUMNS = 100
# Every shipped language has the same Windows code page.
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
_FOREIGN = re.compile(r"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|[\[{]\s*[\"{])", re.I)
_END = "\uffff"  # a line after the last, which an unclosed quotation mark swallows


def read_file(path: Path | str) -> Table:
    """A TXT, CSV, TSV, XLSX or ODS file, told apart by content since endings can be wrong."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except FileNotFoundError:
        raise Problem(_("There is no file called {name}.").format(name=path.name)) from None
    except OSError:
        line = _("{name} cannot be opened. Close any program that is using it, or choose another.")
        raise Problem(line.format(name=path.name)) from None
    _check_size(len(data))
    if data.startswith(b"PK\x03\x04"):
        sheets = workbook.sheets(data, path.name)
        return _table(workbook.joined({name: _table(rows) for name, rows in sheets}))

    import chardet

    encoding = chardet.detect(data, max_bytes=_MOST_BYTES, include_encodings=_ENCODINGS)["encoding"]
    text = data.decode(encoding, "replace") if encoding else ""
    if not encoding or _FOREIGN.match(text):
        raise workbook.unreadable(path.name)
    if "\ufffd" in text:
        line = _("Some letters in {name} cannot be read. Save it again as CSV UTF-8 or XLSX.")
        raise Problem(line.format(name=path.name))
    return read_text(text)


def read_text(pasted: str) -> Table:
    _check_size(len(pasted))
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", pasted.lstrip("\ufeff")).strip("\n")
    text = re.sub(r"\n\n\n+", "\n\n", text)
    if text.count("\n") > 2 * _MOST_ROWS:
        raise too_many()
    try:
        if said := re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.I):
            return _table(_parse(text[said.end() :], said[1]))
        if names := _names_on_one_line(text.strip()):
            return _table([name] for name in names)
        separator = _separator(text)
        table = _table(_parse(text, separator))
    except csv.Error:
        raise Problem(_("No pupils’ names were found.")) from None
    return _with_commas_restored(table, text) if separator == "," else table


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise Problem(_("A class list can be {size} MB at most.").format(size=MOST_MEGABYTES))


def _table(rows: Iterable[list[str]]) -> Table:
    """Trimmed cells, with no empty ones at a row's end and one empty row for a run of them."""
    table: Table = []
    filled = 0
    for cells in rows:
        row = [text.strip() for text in cells[:_MOST_COLUMNS]]
        while row and not row[-1]:
            row.pop()
        if row or (table and table[-1]):
            table.append(row)
        filled += bool(row)
        if filled > _MOST_ROWS:
            raise too_many()
    return table[:-1] if table and not table[-1] else table


def _split(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    if separator == "  ":  # columns lined up with spaces
        lines, separator = (re.sub("  +", "\t", line.strip()) for line in lines), "\t"
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def _parse(text: str, separator: str) -> Iterator[list[str]]:
    for row in _split(chain(io.StringIO(text + "\n"), [_END]), separator):
        if row == [_END]:
            return
        yield row
    raise Problem(_("A quotation mark in the list is never closed. The list may be cut off."))


def _separator(text: str) -> str:
    top = list(islice(filter(str.strip, io.StringIO(text)), SAMPLE))

    def merit(separator: str) -> tuple[int, int]:
        table = _table(_split(top, separator))
        known = sum(map(bool, headings(table, find_header(table))))
        # Colons and spaces also occur within a line, so only headings can vouch for them.
        split = sum(separator in line for line in top) if separator in "\t;|," else -1
        return known if known > 1 else 0, split

    return max(["\t", ";", "|", ",", ":", "  "], key=merit)


def _names_on_one_line(line: str) -> list[str]:
    separator = next((mark for mark in ";," if mark in line), None)
    if not separator or "\n" in line or "\t" in line:
        return []
    if line.count(separator) > _MOST_ROWS:
        raise too_many()
    names = [name.strip() for name in next(_split([line.split(": ")[-1]], separator))]
    names = [name for name in names if name]
    if not all(map(words.looks_like_name, names)) or any(map(words.heading, names[:1])):
        return []
    if separator == "," and len(names) == 2 and not all(name.count(" ") == 1 for name in names):
        advice = _("Is “{line}” one pupil or two? Put each on a line of its own, with no comma.")
        raise Problem(advice.format(line=", ".join(map(words.bare, names))))
    return names[:-1] + re.split(" (?:and|&|et|und) ", names[-1]) if len(names) > 2 else names


def _with_commas_restored(table: Table, text: str) -> Table:
    """Joins again the cells of a "Last, First" that was written without quotation marks."""
    columns = guess_columns(table)
    at = next((place for place in (columns.full, columns.first) if place is not None), 0)
    if columns.header is not None:
        if columns.full is None:
            return table
        widest = len(table[columns.header])
    elif columns.group == at + 1 or text.count(", ") * 2 < sum(len(row) > 1 for row in table):
        return table
    else:
        widest = 0
        # Several whole names on every line are not halves of one.
        if all(
            cell(row, at).count(" ") == cell(row, at + 1).count(" ") == 1 for row in table if row
        ):
            return table
        if any(words.looks_like_name(cell(row, at + 2)) for row in table):
            return table
    return [
        [*row[:at], f"{row[at]}, {row[at + 1]}", *row[at + 2 :]]
        if len(row) > widest and words.looks_like_name(cell(row, at + 1))
        else row
        for row in table
    ]
