"""Reads the tables of a web page or of Excel 2003 XML, which school systems export as .xls."""

import re
from html.parser import HTMLParser

_BLOCKS = {"p", "div", "br", "li", "caption", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style", "title", "xml", "comment"}
_AS_HTML = {"row": "tr", "cell": "td"}


def has_table(text: str) -> bool:
    return bool(
        re.match(r"\s*<", text) and re.search(r"(?i)<(?:t[dh]|(?:ss:)?workbook)[\s>]", text)
    )


def sheets(text: str, most_columns: int) -> dict[str, list[list[str]]]:
    """The rows of each tab. A web page is one, where a line outside the tables is a row too."""
    page = _Page(most_columns)
    page.feed(text + "</table>")
    return page.tabs or {"": page.rows}


def _number(text: str | None) -> int:
    return int(number[0]) if (number := re.match("[0-9]{1,5}", text or "")) else 0


class _Page(HTMLParser):
    """Any tag of a table ends the cell before it, since pages may leave end tags out."""

    def __init__(self, most_columns: int) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self.tabs: dict[str, list[list[str]]] = {}
        self._most_columns = most_columns
        self._row: list[str] = []
        self._text: list[str] = []
        self._spans: tuple[int, int] | None = None  # the open cell's columns and rows
        self._tall: dict[int, tuple[int, list[str]]] = {}  # by column: its last row, and its cells
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag := tag.removeprefix("ss:"))
        self._unseen |= tag in _UNSEEN
        given = {name.removeprefix("ss:"): value for name, value in attrs}.get
        if tag in ("td", "th"):
            self._spans = _number(given("colspan")) or 1, _number(given("rowspan")) or 1
        elif tag == "cell":  # empty ones are left out, and the next says where it stands
            self._continue_tall_cells()
            while len(self._row) < min(_number(given("index")) - 1, self._most_columns):
                self._row.append("")
                self._continue_tall_cells()
            self._spans = _number(given("mergeacross")) + 1, _number(given("mergedown")) + 1
        elif tag == "worksheet":
            self.rows = self.tabs[given("name") or ""] = []

    def handle_endtag(self, tag: str) -> None:
        tag = _AS_HTML.get(tag := tag.removeprefix("ss:"), tag)
        if tag in _UNSEEN:
            self._unseen = False
        elif tag in _BLOCKS and self._spans:
            self._text.append(" ")
        elif tag in ("td", "th"):
            self._end_cell()
        elif tag in ("tr", "table") or (tag in _BLOCKS and not self._row):
            self._end_cell()
            if self._row:
                self._continue_tall_cells()
                self.rows.append(self._row)
            self._row = []
            if tag == "table":
                self.rows.append([])
                self._tall = {}

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._text.append(data)

    def unknown_decl(self, data: str) -> None:
        if data.startswith("CDATA["):
            self.handle_data(data.removeprefix("CDATA["))

    def _end_cell(self) -> None:
        text = " ".join("".join(self._text).split())
        if self._spans:
            self._continue_tall_cells()
            across, down = self._spans
            blanks = [""] * (min(across, self._most_columns) - 1)
            if len(self._row) < self._most_columns:
                self._tall[len(self._row)] = len(self.rows) + down - 1, [text, *blanks]
                self._row += [text, *blanks]
        elif text and not (self._row or self.tabs):
            self.rows.append([text])
        self._text, self._spans = [], None

    def _continue_tall_cells(self) -> None:
        while (tall := self._tall.get(len(self._row))) and tall[0] >= len(self.rows):
            self._row += tall[1]
