"""The class's growth on a page: a line for each child, from then to now."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.progress.children import MOST_IN_A_FAMILY
from mathdice.reports import wording
from mathdice.reports.growth import Growth, class_growth
from mathdice.reports.model import Figures
from mathdice.ui.painting import LEFT, WRAP, Box, look, picture, stroke, write
from mathdice.ui.paper.parts import by_the_page, head, somebody
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets.painters import growth as painters
from mathdice.ui.widgets.painters.panels import frame


def _class_figures(painter: QPainter, box: Box, everyone: Sequence[Growth]) -> None:
    if whole := class_growth(everyone):
        figures, colours = wording.class_figures(whole), look.colours
        cells = box.cut_top(78, 10).grid(len(figures), 1, 10)
        for (value, words, gained), cell in zip(figures, cells, strict=True):
            inside, colour = frame(painter, cell), colours.good if gained else colours.ink
            write(painter, inside.cut_top(32), value, 25, colour, LEFT, bold=True)
            write(painter, inside, words, 12, colours.soft, LEFT | WRAP)


def _rows(painter: QPainter, box: Box, people: Sequence[Growth]) -> None:
    painters.key(painter, box.cut_bottom(20, 4))
    row_height = min((box.height() - 36) / len(people), 56)
    table = box.cut_top(36 + row_height * len(people))
    names, facts = table.cut_left(180, 4), table.cut_right(176, 8)
    painters.sea_bands(painter, table)
    painters.sea_heads(painter, table.cut_top(36).inset(0, 2))
    write(painter, facts.cut_top(36), wording.facts_title(), 12, flags=LEFT | WRAP, bold=True)
    names.cut_top(36)
    for growth in people:
        name, y = names.cut_top(row_height), table.top()
        stroke(painter, (box.left(), y, box.right(), y), look.colours.line, 0.5)
        picture(painter, name.cut_left(min(row_height - 4, 32), 6), growth.child.portrait)
        write(painter, name, wording.name_of(growth.child), 13, flags=LEFT)
        painters.noted_track(painter, table.cut_top(row_height), growth, 13)
        painters.counted_facts(painter, facts.cut_top(row_height), growth)


def _panels(painter: QPainter, box: Box, people: Sequence[Growth]) -> None:
    height = min(box.height() / len(people), 420)
    for growth in people:
        cell = box.cut_top(height - 12, 12)
        name = cell.cut_top(32, 4)
        picture(painter, name.cut_left(32, 8), growth.child.portrait)
        write(painter, name, wording.name_of(growth.child), 20, flags=LEFT)
        painters.panel(growth).draw(painter, frame(painter, cell))


def _page(
    everyone: Sequence[Growth],
    people: Sequence[Growth],
    notes: Sequence[str],
    painter: QPainter,
    box: Box,
) -> None:
    head(painter, box, "icon", _("Growth"), *notes)
    write(painter, box.cut_bottom(18), wording.growth_rule(), 11, look.colours.soft, LEFT)
    if counting := wording.names(each.child for each in people if each.counting):
        words = _("Right, but still counting: {names}", names=counting)
        write(
            painter, box.cut_bottom(17 * (1 + len(words) // 100), 2), words, 12, flags=LEFT | WRAP
        )
    if len(everyone) <= MOST_IN_A_FAMILY:
        return _panels(painter, box, people)
    _class_figures(painter, box, everyone)
    _rows(painter, box, people)


def growth_pages(figures: Sequence[Figures], title: str) -> list[Page]:
    """The figures at the top of each page are for the children of every page."""
    period = wording.period_text(somebody(figures)[0].period)
    everyone = [each.growth for each in figures]
    return [
        partial(_page, everyone, people, (title, period, number))
        for people, number in by_the_page(everyone)
    ]
