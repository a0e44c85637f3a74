"""Reads the sheets of XLSX, XLS and ODS workbooks, unless they would fill the memory."""

import io
import re
import warnings
import zipfile
from contextlib import suppress
from math import prod
from typing import TYPE_CHECKING
from xml.parsers import expat

from mathdice.errors import Problem
from mathdice.i18n import _

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_XLS_SIZE = re.compile(rb"(?s)\0\x02\x0e\0..\0\0(..[\0\x01])\0.\0(.[\0\x01])\0\0")  # rows, columns
_MOST_UNPACKED, _LONGEST_SHEET, MOST_SHEETS = 40_000_000, 15_000_000, 500
_MOST_CELLS, _MOST_TAGS, _MOST_LETTERS, _DEEPEST = 1_500_000, 4_000_000, 200_000_000, 100


def unreadable(name: str) -> Problem:
    line = _("{name} is damaged, has a password or is not a TXT, CSV, TSV, XLSX, XLS or ODS file.")
    return Problem(line.format(name=name))


def _refuse_if(too_big: bool) -> None:
    if too_big:
        line = _("This workbook is too big or has cells far apart. Copy the names and paste them.")
        raise Problem(line)


def sheets(data: bytes, name: str) -> tuple[dict[str, list[list[str]]], bool]:
    """The rows of each sheet that shows, and whether one was too long to be opened."""
    import python_calamine as calamine

    found, extent = {}, _Extent()
    sizes = [] if data.startswith(ZIP) else _XLS_SIZE.findall(data)
    _refuse_if(sum(prod(int.from_bytes(n, "little") for n in size) for size in sizes) > _MOST_CELLS)
    try:
        file = extent.measured(data) if data.startswith(ZIP) else io.BytesIO(data)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            book = calamine.CalamineWorkbook.from_filelike(file)
            _refuse_if(len(book.sheet_names) > MOST_SHEETS)
            for each in book.sheets_metadata:
                shows = each.visible == calamine.SheetVisibleEnum.Visible
                if shows and each.typ == calamine.SheetTypeEnum.WorkSheet:
                    found[each.name] = _rows(book.get_sheet_by_name(each.name))
    except (Problem, KeyboardInterrupt):
        raise
    except BaseException as error:  # zip, XML and calamine fail in many ways, a panic among them
        raise unreadable(name) from error
    return found, extent.skipped


def _rows(sheet: "CalamineSheet") -> list[list[str]]:
    """A cell merged downwards, such as a class beside its pupils, is in each of its rows."""
    from python_calamine import CalamineError

    rows = [[str(value).removesuffix(".0") for value in row] for row in sheet.to_python()]
    first_row, first_column = sheet.start or (0, 0)
    with suppress(CalamineError):  # calamine does not give an ODS file's merged cells
        for (top, left), (bottom, _right) in sheet.merged_cell_ranges or []:
            start, column = top - first_row, left - first_column
            if 0 <= start < len(rows) and 0 <= column < len(rows[0]) and rows[start][column]:
                for at in range(start + 1, min(bottom - first_row + 1, len(rows))):
                    if rows[at][column]:
                        break
                    rows[at][column] = rows[start][column]
    return rows


class _Extent:
    """Measures a workbook first, as calamine holds every cell up to the furthest in memory."""

    skipped = False
    earlier = row = column = height = width = depth = 0  # earlier: cells of the sheets before
    repeats = filled = letters = longest = 1

    def measured(self, data: bytes) -> io.BytesIO:
        """A copy in which any very long sheet, such as our own log of tries, is empty."""
        copy, size, tags = io.BytesIO(), 0, 0
        with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as kept:
            for part in archive.infolist():
                if "worksheets/" in part.filename and part.file_size > _LONGEST_SHEET:
                    content, self.skipped = b"<worksheet><sheetData/></worksheet>", True
                else:
                    _refuse_if((size := size + part.file_size) > _MOST_UNPACKED)
                    content = archive.read(part)  # fails if the size given above was false
                if part.filename.lower().endswith((".xml", ".rels")) and content:
                    _refuse_if((tags := tags + content.count(b"<")) > _MOST_TAGS)
                    parser = expat.ParserCreate()
                    parser.StartElementHandler, parser.EndElementHandler = self._element, self._end
                    parser.CharacterDataHandler = lambda text: self._count(len(text))
                    parser.Parse(content, True)
                kept.writestr(part.filename, content)
        _refuse_if(self.longest * self.filled > _MOST_LETTERS)  # cells can share one text
        return io.BytesIO(copy.getvalue())

    def _end(self, _tag: str) -> None:
        self.depth -= 1

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        tag, self.depth = tag.rpartition(":")[2], self.depth + 1
        _refuse_if(self.depth > _DEEPEST)
        if tag in ("sheetData", "table"):
            self.earlier += self.height * self.width
            self.row = self.height = self.width = 0
        elif tag in ("row", "table-row"):
            self.repeats = int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = int(attributes.get("r", self.row + self.repeats)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            across = int(attributes.get("table:number-columns-repeated", 1))
            self.column, self.letters = self.column + across, 0
            if place := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                self.column = sum((ord(c) - 64) * 26**at for at, c in enumerate(place[1][::-1]))
                self.row = int(place[2])
            if "office:value-type" in attributes:
                self._fill(across * self.repeats)
        elif tag in ("v", "is"):
            self._fill(1)
        elif tag == "si":
            self.letters = 0
        elif tag == "s":
            self._count(int(attributes.get("text:c", 1)))

    def _fill(self, cells: int) -> None:
        self.filled += cells
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        _refuse_if(self.earlier + self.height * self.width > _MOST_CELLS)

    def _count(self, letters: int) -> None:
        self.letters += letters
        self.longest = max(self.longest, self.letters)
