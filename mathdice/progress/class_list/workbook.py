"""Reads XLSX and ODS workbooks, and makes one table of their sheets."""

import io
import re
import warnings
from collections.abc import Iterator
from dataclasses import astuple

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress.class_list import words
from mathdice.progress.class_list.columns import Table, body, guess_columns

_MOST_UNPACKED = 40_000_000
_MOST_CELLS = 1_500_000
_MOST_LETTERS = 200_000_000
_UNNAMED = re.compile(r"(?:sheet|table|hoja|feuil|feuille|tabelle|blatt) ?\d*")
_COVER = re.compile(
    r"\b(?:cover|title|info\w*|read ?me|about|instruc\w+|not[ae]s|summary|contents|portada|resumen"
    r"|garde|couverture|sommaire|deckblatt|titel\w*|hinweise|anleitung|ubersicht)\b"
)


def unreadable(name: str) -> Problem:
    line = _("{name} is damaged, has a password or is not a TXT, CSV, TSV, XLSX or ODS file.")
    return Problem(line.format(name=name))


def sheets(data: bytes, name: str) -> Iterator[tuple[str, Iterator[list[str]]]]:
    """The name and rows of each sheet that shows."""
    import python_calamine as calamine

    try:
        _Extent().check(data)
        book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            shown = [
                (sheet.name, book.get_sheet_by_name(sheet.name).to_python())
                for sheet in book.sheets_metadata
                if sheet.visible == calamine.SheetVisibleEnum.Visible
                and sheet.typ == calamine.SheetTypeEnum.WorkSheet
            ]
    except Problem:
        raise
    except Exception as error:  # zip, zlib, XML and calamine each fail in several ways
        raise unreadable(name) from error
    for title, rows in shown:
        yield title, ([_text(value) for value in row] for row in rows)


def _text(value: object) -> str:
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def joined(tables: dict[str, Table]) -> Table:
    """The sheets that list pupils as one table, in which a sheet's name is their group."""
    guesses = {name: guess_columns(table) for name, table in tables.items() if table}
    lists = [name for name, columns in guesses.items() if columns.has_names]
    lists = [
        name
        for name in lists
        if not any(p.search(words.plain(name)) for p in (_COVER, words.STAFF))
    ] or lists
    # Beside lists with headings, a sheet without them is a cover unless it is named as a class.
    if any(guesses[name].header is not None for name in lists):
        lists = [n for n in lists if guesses[n].header is not None or words.is_class(n)]
    if len(lists) < 2:
        return tables[lists[0]] if lists else max(tables.values(), key=len, default=[])
    own = words.own_headings()
    header: list[str] = []
    records = []
    for name in lists:
        table, columns = tables[name], guesses[name]
        titles = {} if columns.header is None else dict(enumerate(table[columns.header]))
        titles |= {at: t for at, t in zip(astuple(columns)[1:], own, strict=True) if at is not None}
        header += [t for t in dict.fromkeys([*titles.values(), own[-1]]) if t and t not in header]
        group = "" if _UNNAMED.fullmatch(words.plain(name)) else name
        for row in filter(any, body(table, columns.header)):
            record = {titles[at]: text for at, text in enumerate(row) if text and at in titles}
            records.append({own[-1]: group} | record)
    return [header, *([record.get(title, "") for title in header] for record in records)]


class _Extent:
    """Measures a workbook first, as calamine holds every cell up to the furthest in memory."""

    def __init__(self) -> None:
        self.earlier = 0  # cells of the sheets before this one
        self.row = self.column = self.height = self.width = 0
        self.repeats = self.filled = self.letters = self.longest = 1

    def check(self, data: bytes) -> None:
        import zipfile
        from xml.parsers import expat

        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            self._refuse_if(sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED)
            for part in archive.infolist():
                content = archive.read(part)  # fails if the size given above was false
                if part.filename.lower().endswith(".xml") and content:
                    parser = expat.ParserCreate()
                    parser.StartElementHandler = self._element
                    parser.CharacterDataHandler = lambda text: self._count(len(text))
                    parser.Parse(content, True)
        self._refuse_if(self.longest * self.filled > _MOST_LETTERS)  # cells can share one text

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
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
        self._refuse_if(self.earlier + self.height * self.width > _MOST_CELLS)

    def _count(self, letters: int) -> None:
        self.letters += letters
        self.longest = max(self.longest, self.letters)

    @staticmethod
    def _refuse_if(too_big: bool) -> None:
        if too_big:
            raise Problem(
                _("This workbook is too big or has cells far apart. Copy the names and paste them.")
            )
