"""The class on a page: a line for each child, and who to teach together."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _, day_text, pgettext
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import ENOUGH_TO_TELL
from mathdice.reports import wording
from mathdice.reports.advice import Group, teach_together
from mathdice.reports.model import Figures
from mathdice.ui.painting import LEFT, RIGHT, WRAP, Box, fill, icon, look, picture, stroke, write
from mathdice.ui.paper.parts import by_the_page, head, somebody
from mathdice.ui.paper.printing import Page

LEAST_LINE = 15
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


def _groups(painter: QPainter, box: Box, groups: Sequence[Group]) -> None:
    colours = look.colours
    write(painter, box.cut_top(26, 2), _("Who needs what"), 17, flags=LEFT, bold=True)
    if not groups:
        return write(painter, box.cut_top(24), _("Nobody is stuck just now."), 14, flags=LEFT)
    room = int(box.height() / LEAST_LINE)
    shown = groups if len(groups) <= room else groups[: room - 1]
    height = min(box.height() / min(len(groups), room), 48)
    for group in shown:
        row = box.cut_top(height)
        stroke(painter, (row.left(), row.top(), row.right(), row.top()), colours.line, 1)
        title, names = _(ISLANDS[group.island].title), wording.names(group.children)
        write(painter, row.cut_left(210, 6), title, 12, flags=LEFT | WRAP, bold=group.needs_help)
        write(painter, row.cut_left(210, 6), names, 12, flags=LEFT | WRAP)
        mistake = group.mistake.in_words if group.mistake and group.needs_help else ""
        note = f"{group.title}. {mistake}".strip()
        write(painter, row, note, 11, colours.soft, LEFT | WRAP)
    if more := len(groups) - len(shown):
        write(painter, box, _("More groups: {count}", count=more), 11, colours.soft, LEFT)


def _overview(
    people: Sequence[Figures],
    notes: Sequence[str],
    groups: Sequence[Group] | None,
    painter: QPainter,
    box: Box,
) -> None:
    colours = look.colours
    head(painter, box, "icon", _("Class overview"), *notes)
    below_zero = any(figures.negative_results.sums for figures in people)
    titles = (
        *(_("Name"), _("Next island"), _("Sums"), _("Right first time")),
        *("+", "−", *([_("below zero")] if below_zero else []), _("Last played")),
    )
    cells = _cells(box.cut_top(32, 2), below_zero)
    for at, (title, cell) in enumerate(zip(titles, cells, strict=True)):
        size, side = 18 if len(title) == 1 else 11, LEFT if at < 2 else RIGHT
        write(painter, cell, title, size, colours.soft, side | WRAP)
    height = min((box.height() - (250 if groups else 80)) / len(people), 34)
    for at, figures in enumerate(people):
        row = box.cut_top(height)
        if at % 2 == 0:
            fill(painter, row, colours.page, 5)
        _child(painter, row, figures, below_zero)
    key = box.cut_top(20, 2).inset(3, 0)
    icon(painter, key.cut_left(12, 4), "alert", colours.minus, 1.8)
    write(painter, key, _("needs help"), 11, colours.soft, LEFT)
    if groups is not None:
        _groups(painter, box, groups)


def overview_pages(figures: Sequence[Figures], title: str) -> list[Page]:
    """The last page also has the teaching groups, which cover the children of every page."""
    period = wording.period_text(somebody(figures)[0].period)
    groups, pages = teach_together(each.advice for each in figures), by_the_page(figures)
    return [
        partial(_overview, people, (title, period, number), groups if at == len(pages) else None)
        for at, (people, number) in enumerate(pages, 1)
    ]
