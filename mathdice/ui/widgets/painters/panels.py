"""The parts of a child's report, each as a painter and as words. Screen and paper lay them out."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.reports import wording
from mathdice.reports.facts import Grid
from mathdice.reports.model import Report
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import card, ring
from mathdice.ui.painting.text import LEFT, WRAP, write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters import charts


class Panel(NamedTuple):
    words: str
    draw: Callable[[QPainter, Box], None]


def _frame(painter: QPainter, box: Box, colour: str = "") -> Box:
    card(painter, box, colour, 14, 0)
    ring(painter, box, look.colours.line, 1, 14)  # white on white paper needs an edge
    return box.inset(12, 7)


def titled(title: str, words: str, draw: Callable[[QPainter, Box], None]) -> Panel:
    def draw_all(painter: QPainter, box: Box) -> None:
        inside = _frame(painter, box)
        write(painter, inside.cut_top(24, 2), title, 16, flags=LEFT)
        draw(painter, inside)

    return Panel(f"{title}. {words}", draw_all)


def summary(report: Report) -> Panel:
    verdict, evidence, tip = wording.summary(report)

    def draw(painter: QPainter, box: Box) -> None:
        inside = _frame(painter, box, look.colours.note).inset(4, 0)
        write(painter, inside.cut_top(inside.height() * 0.4), verdict, 21, flags=LEFT | WRAP)
        write(
            painter,
            inside.cut_bottom(inside.height() * 0.42),
            tip,
            15,
            flags=LEFT | WRAP,
            bold=True,
        )
        write(painter, inside, evidence, 14, flags=LEFT | WRAP)

    return Panel(f"{verdict} {evidence} {tip}", draw)


def figures(report: Report) -> Panel:
    shown = wording.headline_figures(report)

    def draw(painter: QPainter, box: Box) -> None:
        for figure, cell in zip(shown, box.grid(len(shown), 1, 8), strict=True):
            inside = _frame(painter, cell).inset(0, -3)
            words = 30 if cell.width() < 170 else 19
            write(painter, inside.cut_top(words), figure.title, 12, flags=LEFT | WRAP)
            write(
                painter, inside.cut_bottom(words), figure.detail, 12, look.colours.soft, LEFT | WRAP
            )
            is_number = any(letter.isdigit() for letter in figure.value)
            write(painter, inside, figure.value, 28 if is_number else 17, flags=LEFT)

    return Panel(" ".join(f"{title}: {value}, {detail}." for title, value, detail in shown), draw)


def trend(report: Report) -> Panel:
    draw = partial(charts.trend, report=report)
    return titled(_("Right first time, by week"), charts.trend_in_words(report), draw)


def skills(report: Report) -> Panel:
    return titled(
        _("Skills"), charts.skills_in_words(report), partial(charts.skills, report=report)
    )


def facts(report: Report, grid: Grid) -> Panel:
    def draw(painter: QPainter, box: Box) -> None:
        write(painter, box.cut_top(16, 2), _(grid.caption), 11, look.colours.soft, LEFT)
        charts.facts(painter, box, report, grid)

    return titled(_(grid.title), charts.facts_in_words(report, grid), draw)


def listed(title: str, items: list[tuple[str, str]], none: str, size: float) -> Panel:
    """Each item is a line with a quieter one under it. Those that do not fit are left off."""

    def draw(painter: QPainter, box: Box) -> None:
        box.cut_top(size * 0.3)
        for first, second in (items or [(none, "")])[: int(box.height() / (size * 3.2))]:
            row = box.cut_top(size * 2.8, size * 0.4)
            write(painter, row.cut_top(size * 1.4), first, size, flags=LEFT)
            write(painter, row, second, size * 0.9, look.colours.soft, LEFT)

    return titled(title, " ".join(f"{a}: {b}." for a, b in items) or none, draw)


def mistakes(report: Report, size: float) -> Panel:
    items = [(wording.pattern_title(each), wording.examples(each)) for each in report.patterns]
    return listed(_("Repeated mistakes"), items, _("None seen three times or more."), size)
