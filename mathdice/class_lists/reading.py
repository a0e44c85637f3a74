"""Turns a file or pasted text into a sheet."""

import csv
import io
import locale
import os
import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, islice
from pathlib import Path

from mathdice.class_lists import groups, tabs, web_page, words, workbook
from mathdice.class_lists.columns import SAMPLE, Grid, Sheet, cell, guess, most
from mathdice.class_lists.headings import find_header, heading
from mathdice.class_lists.pupils import MOST_NAMES, too_many
from mathdice.class_lists.side_by_side import stacked
from mathdice.errors import Problem
from mathdice.i18n import _

_MOST_BYTES = 10 * 2**20
_MOST_ROWS = 5 * MOST_NAMES  # exports also have rows for staff and for each pupil's contacts
_MOST_COLUMNS, _MOST_TAGS = 100, 1_000_000
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
_FOREIGN = re.compile(r"\s*(?:%PDF|\{\\rtf|<\?xml|<!doctype|<html|<table|[\[{]\s*[\"{])", re.I)
_CODE_PAGES = ["cp1250", "cp1251", "cp1252", "cp1253", "cp1255", "cp1256"]
# As another code page's letters come out: Wa³êga, Pawe³, £ucja, Ãíàòþê.
_GARBLED = re.compile(r"\ufffd|[a-zó][£¥³¹¾¿][a-zà-ÿ]|[a-z]{3}³|[£¯][a-zó]{2}|[À-ÿ]{4}|[À-ž]{5}")
_BEFORE_CLASS = re.compile(r"(?m)(?: [-–—] | \()([^\n()]{1,20}?)\)? ?$")  # Jo Elm - 2A
_PUPIL_HERE = words.any_of("pupil", "present")
_END = "\uffff"  # a line after the last, which an unclosed quotation mark swallows


def code_page(system_language: str = "") -> str:
    """What Excel saves text in here. Windows names it; elsewhere the language implies it."""
    pages: dict[str, str] = dict(each.split("=") for each in words.DATA["code_pages"].split())
    wishes = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    code = next((w for w in [*wishes, system_language] if re.match("[a-z]{2}", w)), "").lower()
    spoken = (page for page in pages if re.match(f"({pages[page]})(?![a-z])", code))
    return own if (own := locale.getencoding()) in [*pages, "cp1252"] else next(spoken, "cp1252")


def read_file(path: Path | str, system_language: str = "") -> Sheet:
    """Text or a workbook, told apart by content since endings can be wrong."""
    path = Path(path)
    try:
        with path.open("rb") as file:
            limit = _MOST_BYTES * (10 if file.peek().startswith(workbook.ZIP) else 1)  # with tries
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise Problem(_("There is no file called {name}.", name=path.name)) from None
    except OSError:
        line = _("{name} cannot be opened. Close any program that is using it, or choose another.")
        raise Problem(line.format(name=path.name)) from None
    _check_size(len(data), limit)
    if data.startswith((workbook.ZIP, workbook.OLD_EXCEL)):
        found, skipped = workbook.sheets(data, path.name)
        short = {name: rows for name, rows in found.items() if sum(map(any, rows)) <= _MOST_ROWS}
        if sum(any(row) for rows in short.values() for row in rows) > 2 * _MOST_ROWS:
            raise too_many()
        sheet = tabs.joined({name: _sheet(rows) for name, rows in short.items()})
        if skipped or len(short) < len(found):
            if not sheet.has_names:
                raise too_many()
            sheet.notes.append(_("A sheet too long to be a class list was left out."))
        return sheet

    text = _decoded(data, path.name, code_page(system_language))
    return _read_page(text, path.name) if web_page.has_table(text) else read_text(text)


def _decoded(data: bytes, name: str, own_page: str) -> str:
    """Other code pages only if our own garbles it: given the choice, chardet turns ñ into ń."""
    import chardet

    for pages in ([own_page], [page for page in _CODE_PAGES if page != own_page]):
        encoding = chardet.detect(
            data,
            max_bytes=_MOST_BYTES,
            include_encodings=_UNICODE + pages,
            no_match_encoding=pages[0],
        )["encoding"]
        text = data.decode(encoding, "replace") if encoding else ""
        if not encoding or (_FOREIGN.match(text) and not web_page.has_table(text)):
            raise workbook.unreadable(name)
        if not _GARBLED.search(text):
            return text
    line = _("Some letters in {name} cannot be read. Save it again as CSV UTF-8 or XLSX.")
    raise Problem(line.format(name=name))


def _read_page(text: str, name: str) -> Sheet:
    if len(re.findall("(?i)<(?:tr|row|ss:row)", text)) > _MOST_ROWS or text.count("<") > _MOST_TAGS:
        raise too_many()
    try:
        found = web_page.sheets(text, _MOST_COLUMNS)
    except AssertionError as error:  # how the parser refuses a broken declaration
        raise workbook.unreadable(name) from error
    if sum(map(len, found.values())) > 2 * _MOST_ROWS or len(found) > workbook.MOST_SHEETS:
        raise too_many()
    return tabs.joined({tab: _sheet(rows) for tab, rows in found.items()})


def read_text(pasted: str) -> Sheet:
    _check_size(len(pasted))
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", pasted.lstrip("\ufeff")).strip("\n")
    text = re.sub(r"\n\n\n+", "\n\n", _DIRECTION_MARKS.sub("", text))
    if text.count("\n") > 2 * _MOST_ROWS:
        raise too_many()
    said = re.match(r'"?sep=(.)"?[,;\t]*\n', text, re.I)
    try:
        if names := _names_on_one_line(text.strip().replace("،", ",").replace("؛", ";")):
            return _sheet([name] for name in names)
        text = _with_classes_apart(text)
        separator = said[1] if said else _separator(text)
        sheet = _sheet(_parse(text[said.end() :] if said else text, separator))
    except csv.Error:
        raise Problem(_("No pupils’ names were found.")) from None
    return guess(_with_commas_restored(sheet, text)) if separator == "," else sheet


def _check_size(size: int, limit: int = _MOST_BYTES) -> None:
    if size > limit:
        raise Problem(_("A class list can be {size} MB at most.", size=limit // 2**20))


def _sheet(rows: Iterable[list[str]]) -> Sheet:
    """Refuses a list that is plainly too long, as judging each row takes far longer than this."""
    grid = _grid(rows)
    if sum(map(bool, grid)) > _MOST_ROWS or len(grid := stacked(grid)) > 2 * _MOST_ROWS:
        raise too_many()
    sheet = guess(grid)
    of_a_pupil = cache(lambda text: _PUPIL_HERE.fullmatch(words.plain(text)))
    pupils = (row for row in grid if all(map(of_a_pupil, sheet.cells(row, "role", "status"))))
    names = {tuple(sheet.cells(row, "full", "reversed", "first", "last")) for row in pupils}
    if len(names) > MOST_NAMES * 1.2:  # a fifth may be titles and totals
        raise too_many()
    return sheet


def _grid(rows: Iterable[list[str]]) -> Grid:
    """Trimmed cells, with no empty ones at a row's end and one empty row for a run of them."""
    grid: Grid = []
    for cells in rows:
        row = [_DIRECTION_MARKS.sub("", text).strip() for text in cells[:_MOST_COLUMNS]]
        while row and not row[-1]:
            row.pop()
        if row or (grid and grid[-1]):
            grid.append(row)
    return grid


def _with_classes_apart(text: str) -> str:
    """Makes a column of the classes, if most lines were typed with one after the name."""
    top = [_BEFORE_CLASS.search(line) for line in filter(None, text.split("\n", SAMPLE)[:SAMPLE])]
    typed = most([found[1] if found else "" for found in top], groups.is_class)
    return _BEFORE_CLASS.sub(r"\t\1", text) if typed and not re.search("[\t;]", text) else text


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
        grid = _grid(_split(top, separator))
        header = find_header(grid)
        titles = grid[header] if header >= 0 else []
        known = sum(bool(heading(text)[0]) for text in titles if not re.search("[\t;]", text))
        # The other marks also occur within a line, so only headings can vouch for them.
        split = sum(separator in line for line in top) if separator in "\t;|," else -1
        return known if known > 1 else 0, split

    return max(["\t", ";", "|", ",", "؛", "،", ":", "  "], key=merit)


def _names_on_one_line(line: str) -> list[str]:
    separator = next((mark for mark in ";," if mark in line), None)
    if not separator or "\n" in line or "\t" in line:
        return []
    if line.count(separator) > _MOST_ROWS:
        raise too_many()
    names = [name.strip() for name in next(_split([line.split(": ")[-1]], separator))]
    names = [name for name in names if name]
    if not all(map(words.looks_like_name, names)) or any(heading(n)[0] for n in names[:1]):
        return []
    if len(names) == 2 and not all(name.count(" ") == 1 for name in names):
        if separator == ";":  # typed with a space after it, or else one row of a table
            return names if "; " in line else []
        advice = _("Is “{line}” one pupil or two? Put each on a line of its own, with no comma.")
        raise Problem(advice.format(line=", ".join(map(words.bare, names))))
    return names[:-1] + re.split(" (?:and|&|et|und) ", names[-1]) if len(names) > 2 else names


def _with_commas_restored(sheet: Sheet, text: str) -> Grid:
    """Joins again the cells of a "Last, First" that was written without quotation marks."""
    grid, whole = sheet.grid, ("full", "reversed")
    at = min((c for c, r in sheet.roles.items() if r in (*whole, "first", "last")), default=0)
    widest = len(sheet.headings)
    if widest:
        split = sheet.roles.get(at) in whole
    else:  # several whole names on every line are not halves of one
        split = not (
            sheet.roles.get(at + 1) == "group"
            or text.count(", ") * 2 < sum(len(row) > 1 for row in grid)
            or all(cell(r, at).count(" ") == cell(r, at + 1).count(" ") == 1 for r in grid if r)
            or any(words.looks_like_name(cell(row, at + 2)) for row in grid)
        )
    return [
        [*row[:at], f"{row[at]}, {row[at + 1]}", *row[at + 2 :]]
        if split and len(row) > widest and words.looks_like_name(cell(row, at + 1))
        else row
        for row in grid
    ]
