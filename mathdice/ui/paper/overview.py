"""The class on a page: a line for each child, and who to teach together."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtGui import QPainter

from mathdice.i18n import _, day_text, labelled, pgettext
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import ENOUGH_TO_TELL
from mathdice.progress.children import MOST_IN_A_FAMILY
from mathdice.reports import wording
from mathdice.reports.advice import Group, teach_together
from mathdice.reports.model import Figures
from mathdice.ui.painting import (
    LEFT,
    RIGHT,
    WRAP,
    Box,
    fill,
    icon,
    look,
    picture,
    stroke,
    width_of,
    write,
)
from mathdice.ui.paper.parts import by_the_page, head, somebody
from mathdice.ui.paper.printing import WIDTH, Page

LINE, ISLAND_WIDTH = 15, 216
_WIDTHS = (186, 190, 62, 114, 50, 50, 62, 62)
_BELOW_ZERO = 6  # the column that is left out if nobody has been there


def _cells(row: Box, below_zero: bool) -> list[Box]:
    widths = [width for at, width in enumerate(_WIDTHS) if below_zero or at != _BELOW_ZERO]
    scale = row.width() / sum(widths)
    return [row.cut_left(width * scale).inset(3, 0) for width in widths]


def _child(painter: QPainter, row: Box, figures: Figures, below_zero: bool) -> None:
    colours, advice, tally = look.colours, figures.advice, figures.ordinary
    if advice.needs_help:
        fill(painter, row, colours.warm, 5)
    name, island, sums, share, *kinds, last = _cells(row, below_zero)
    picture(painter, name.cut_left(20, 5), figures.child.portrait)
    mark = name.cut_right(14)
    if advice.needs_help:
        icon(painter, mark, "alert", colours.minus, 1.8)
    write(painter, name, wording.name_of(figures.child), 13, flags=LEFT, bold=advice.needs_help)
    title = (
        _(ISLANDS[advice.next].title)
        if advice.next
        else pgettext("a child has done every island", "finished")
    )
    write(painter, island, title, 12, flags=LEFT)
    write(painter, sums, str(figures.all.sums), 12, flags=RIGHT)
    write(painter, share.cut_right(42, 2), wording.share(tally), 12, flags=RIGHT)
    if tally.sums >= ENOUGH_TO_TELL:
        bar = share.middle(share.width() - 10, 7)
        fill(painter, bar, colours.sand, 4)
        fill(painter, bar.cut_left(bar.width() * tally.share), colours.plus, 4)
    tallies = (figures.adding, figures.taking_away, figures.negative_results)
    for cell, each in zip(kinds, tallies, strict=False):
        write(painter, cell, wording.share(each), 12, flags=RIGHT)
    day = day_text(figures.last_played, "MMMd") if figures.last_played else "–"
    write(painter, last, day, 12, colours.soft, RIGHT)


def _about(group: Group) -> str:
    mistake = group.mistake.in_words if group.mistake and group.needs_help else ""
    return " – ".join(filter(None, (labelled(group.title, wording.names(group.children)), mistake)))


def _room_for(group: Group) -> float:
    return LINE * ceil(width_of(_about(group), 12) / (0.9 * (WIDTH - ISLAND_WIDTH))) + 3


def _groups(painter: QPainter, box: Box, groups: Sequence[Group]) -> None:
    write(painter, box.cut_top(26, 2), _("Who needs what"), 17, flags=LEFT, bold=True)
    if not groups:
        return write(painter, box.cut_top(24), _("Nobody is stuck just now."), 14, flags=LEFT)
    heights = [*map(_room_for, groups)]
    scale = min(box.height() / sum(heights), 1.6)
    for group, height in zip(groups, heights, strict=True):
        row, title = box.cut_top(height * scale), _(ISLANDS[group.island].title)
        stroke(painter, (row.left(), row.top(), row.right(), row.top()), look.colours.line, 1)
        island = row.cut_left(ISLAND_WIDTH - 6, 6)
        write(painter, island, title, 12, flags=LEFT | WRAP, bold=group.needs_help)
        write(painter, row, _about(group), 12, flags=LEFT | WRAP)


def _head(count: int, name: str, period: str, number: str, painter: QPainter, box: Box) -> None:
    title = _("Overview") if count <= MOST_IN_A_FAMILY else _("Class overview")
    head(painter, box, "icon", title, name, period, number)


def _overview(
    people: Sequence[Figures],
    heading: Page,
    groups: Sequence[Group] | None,
    painter: QPainter,
    box: Box,
) -> None:
    colours = look.colours
    heading(painter, box)
    below_zero = any(figures.negative_results.sums for figures in people)
    titles = (
        *(_("Name"), _("Next island"), _("Sums"), _("Right first time")),
        *("+", "−", *([_("below zero")] if below_zero else []), _("Last played")),
    )
    cells = _cells(box.cut_top(32, 2), below_zero)
    for at, (title, cell) in enumerate(zip(titles, cells, strict=True)):
        size, side = 18 if len(title) == 1 else 11, LEFT if at < 2 else RIGHT
        write(painter, cell, title, size, colours.soft, side | WRAP)
    below = 80 + min(sum(map(_room_for, groups or ())), box.height() / 2.8)
    height = min((box.height() - below) / len(people), 34)
    for at, figures in enumerate(people):
        row = box.cut_top(height)
        if at % 2 == 0:
            fill(painter, row, colours.page, 5)
        _child(painter, row, figures, below_zero)
    key = box.cut_top(20, 2).inset(3, 0)
    if any(figures.advice.needs_help for figures in people):
        icon(painter, key.cut_left(12, 4), "alert", colours.minus, 1.8)
        write(painter, key, _("needs help"), 11, colours.soft, LEFT)
    if groups is not None:
        _groups(painter, box, groups)


def _groups_alone(heading: Page, groups: Sequence[Group], painter: QPainter, box: Box) -> None:
    heading(painter, box)
    _groups(painter, box, groups)


def overview_pages(figures: Sequence[Figures], title: str) -> list[Page]:
    """The teaching groups come last. A school's need most of a page."""
    period = wording.period_text(somebody(figures)[0].period)
    groups, lists = teach_together(each.advice for each in figures), by_the_page(figures)
    heading = partial(_head, len(figures), title, period)
    apart = len(lists) > 1 and len(lists[-1][0]) > MOST_IN_A_FAMILY
    under = [None] * (len(lists) - 1) + [None if apart else groups]
    pages: list[Page] = [
        partial(_overview, people, partial(heading, number), below)
        for (people, number), below in zip(lists, under, strict=True)
    ]
    return [*pages, partial(_groups_alone, partial(heading, ""), groups)] if apart else pages
