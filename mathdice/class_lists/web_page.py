"""Reads the tables of a web page, which many school systems export under the ending .xls."""

import re
from html.parser import HTMLParser

_BLOCKS = {"p", "div", "br", "li", "caption", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style", "title", "xml"}


def has_table(text: str) -> bool:
    return bool(re.match(r"\s*<", text) and re.search(r"(?i)<t[dh][\s>]", text))


def rows(text: str, most_columns: int) -> list[list[str]]:
    """A line of text outside the tables is a row of one cell."""
    page = _Page(most_columns)
    page.feed(text + "</table>")
    return page.rows


def _span(attributes: list[tuple[str, str | None]], name: str) -> int:
    number = re.match("[0-9]{1,5}", dict(attributes).get(name) or "")
    return max(1, int(number[0])) if number else 1


class _Page(HTMLParser):
    """Any tag of a table ends the cell before it, since pages may leave end tags out."""

    def __init__(self, most_columns: int) -> None:
        super().__init__()
        self.rows: list[list[str]] = []
        self._most_columns = most_columns
        self._row: list[str] = []
        self._text: list[str] = []
        self._spans: tuple[int, int] | None = None  # the open cell's columns and rows
        self._tall: dict[int, tuple[int, list[str]]] = {}  # by column: its last row, and its cells
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_endtag(tag)
        self._unseen |= tag in _UNSEEN
        if tag in ("td", "th"):
            self._spans = _span(attrs, "colspan"), _span(attrs, "rowspan")

    def handle_endtag(self, tag: str) -> None:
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

    def _end_cell(self) -> None:
        text = " ".join("".join(self._text).split())
        if self._spans:
            self._continue_tall_cells()
            across, down = self._spans
            blanks = [""] * (min(across, self._most_columns) - 1)
            if len(self._row) < self._most_columns:
                self._tall[len(self._row)] = len(self.rows) + down - 1, [text, *blanks]
                self._row += [text, *blanks]
        elif text and not self._row:
            self.rows.append([text])
        self._text, self._spans = [], None

    def _continue_tall_cells(self) -> None:
        while (tall := self._tall.get(len(self._row))) and tall[0] >= len(self.rows):
            self._row += tall[1]
