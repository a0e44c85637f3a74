"""The charts of a child's report, each as a painter and as words, for screen and paper."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.reports.facts import Grid
from mathdice.reports.model import Report
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import card, ring
from mathdice.ui.painting.text import LEFT, write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters import charts


class Panel(NamedTuple):
    words: str
    draw: Callable[[QPainter, Box], None]


def frame(painter: QPainter, box: Box, colour: str = "") -> Box:
    card(painter, box, colour, 14, 0)
    ring(painter, box, look.colours.line, 1, 14)  # white on white paper needs an edge
    return box.inset(12, 7)


def under_title(painter: QPainter, box: Box, title: str) -> Box:
    """Paint a frame with a title, and return the room that is left in it."""
    inside = frame(painter, box)
    write(painter, inside.cut_top(24, 2), title, 16, flags=LEFT)
    return inside


def titled(title: str, words: str, draw: Callable[[QPainter, Box], None]) -> Panel:
    return Panel(
        f"{title}. {words}", lambda painter, box: draw(painter, under_title(painter, box, title))
    )


def by_week(report: Report) -> Panel:
    draw = partial(charts.by_week, report=report)
    return titled(_("Right first time, by week"), charts.by_week_in_words(report), draw)


def facts(report: Report, grid: Grid) -> Panel:
    def draw(painter: QPainter, box: Box) -> None:
        write(painter, box.cut_top(16, 2), _(grid.caption), 11, look.colours.soft, LEFT)
        charts.facts(painter, box, report, grid)

    return titled(_(grid.title), charts.facts_in_words(report, grid), draw)
