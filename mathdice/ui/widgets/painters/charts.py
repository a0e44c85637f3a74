"""Accuracy by week, the skill bars and the grids of facts. Shapes repeat what colours say."""

from collections.abc import Callable
from itertools import pairwise
from operator import attrgetter

from PySide6.QtGui import QPainter

from mathdice.i18n import _, day_text, number
from mathdice.learning.recall import Known
from mathdice.learning.skills import ENOUGH_TO_TELL, EXTENSION, SKILLS, State, Tally
from mathdice.reports import wording
from mathdice.reports.facts import Grid, known_facts
from mathdice.reports.model import ORDINARY, Report, Week
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import fill, icon, ring, stroke
from mathdice.ui.painting.text import LEFT, RIGHT, WRAP, write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.signs import colour_of

MOST_WEEKS = 53


def _lines(report: Report) -> list[tuple[str, Callable[[Week], Tally], str, float]]:
    """Each with its title, its part of a week, its colour and how round its marks are."""
    ordinary = _("Adding and taking away"), attrgetter("ordinary"), look.colours.plus, 6
    extension = _("Extension work"), attrgetter("extension"), look.colours.minus, 0
    return [ordinary, extension] if report.extension.sums else [ordinary]


def by_week(painter: QPainter, box: Box, report: Report) -> None:
    colours, weeks, lines = look.colours, report.weeks[-MOST_WEEKS:], _lines(report)
    key = box.cut_bottom(42, 2).grid(len(lines) + 1, 1, 4)
    for (title, _pick, colour, radius), cell in zip(lines, key, strict=False):
        fill(painter, cell.cut_left(12, 4).middle(9), colour, radius)
        write(painter, cell, title, 12, flags=LEFT | WRAP)
    ring(painter, key[-1].cut_left(12, 4).middle(9), colours.soft, 1.5, 6)
    write(painter, key[-1], State.TOO_FEW.label, 12, flags=LEFT | WRAP)
    dates, scale = box.cut_bottom(18, 6), box.cut_left(42, 4)
    box.cut_top(8)
    for share in (0, 50, 100):
        y = box.bottom() - box.height() * share / 100
        stroke(painter, (box.left(), y, box.right(), y), colours.line, 1)
        label = _("{percent}%", percent=share)
        write(painter, Box(scale.x(), y - 8, scale.width(), 16), label, 12, colours.soft, RIGHT)
    if not weeks:
        write(painter, box.cut_top(box.height() / 2), _("not yet"), 17, colours.soft)
        return
    xs = [cell.center().x() for cell in box.inset(14, 0).grid(len(weeks))]
    every = -(-len(weeks) // max(int(box.width() / 66), 1))
    for x, week in list(zip(xs, weeks, strict=True))[::every]:
        cell = around(x, dates.center().y(), 56, 18)
        write(painter, cell, day_text(week.monday, "MMMd"), 12, colours.soft)
    size = 9 if len(weeks) < 20 else 5
    for _title, pick, colour, radius in lines:
        tallies = [pick(week) for week in weeks]
        ys = [box.bottom() - box.height() * each.share if each.sums else 0 for each in tallies]
        for before, after in pairwise(range(len(weeks))):
            if min(tallies[before].sums, tallies[after].sums) >= ENOUGH_TO_TELL:
                stroke(painter, (xs[before], ys[before], xs[after], ys[after]), colour, size / 4)
        for x, y, tally in zip(xs, ys, tallies, strict=True):
            if tally.sums >= ENOUGH_TO_TELL:
                fill(painter, around(x, y, size), colour, radius)
            elif tally.sums:
                ring(painter, around(x, y, size), colour, 1.4, radius)


def by_week_in_words(report: Report) -> str:
    lines = _lines(report)
    return " ".join(
        f"{day_text(week.monday)}: {title} {wording.accuracy(pick(week))}."
        for week in report.weeks[-MOST_WEEKS:]
        for title, pick, _colour, _radius in lines
    )


def state_mark(painter: QPainter, box: Box, state: State) -> None:
    if state == State.SECURE:
        icon(painter, box, "star", look.colours.good)
    elif state == State.GROWING:
        ring(painter, box.square().inset(1.5), look.colours.plus, 2, box.width())
    elif state == State.PRACTISE:
        icon(painter, box, "alert", look.colours.minus, 1.6)


def skills(painter: QPainter, box: Box, report: Report) -> None:
    colours, wide = look.colours, box.width()
    heads = Box(box.x() + wide * 0.35, box.y() - 22, wide * 0.65 - 94, 18)  # beside the title
    write(
        painter,
        heads.cut_right(wide * 0.24, 4),
        wording.state_heading(report),
        11,
        colours.soft,
        LEFT,
    )
    write(painter, heads, _("this period"), 11, colours.soft)
    rows = box.grid(1, len(report.skills_shown) + report.been_below_zero)
    if report.been_below_zero:
        heading, words = rows.pop(len(ORDINARY)), wording.extension_heading(report)
        write(painter, heading, words, 12, colours.soft, LEFT, bold=True)
    for key, row in zip(report.skills_shown, rows, strict=True):
        skill, tally = SKILLS[key], report.skills[key]
        write(painter, row.cut_left(wide * 0.35, 4), _(skill.title), 13, flags=LEFT)
        years = _("Y{year}", year=skill.england)
        write(painter, row.cut_right(94), f"{skill.common_core} · {years}", 10, colours.soft, RIGHT)
        state = row.cut_right(wide * 0.24, 4)
        state_mark(painter, state.cut_left(13, 3), report.states[key])
        write(painter, state, wording.state_of(report, key), 12, flags=LEFT)
        counts = f"{tally.right}/{tally.sums}" if tally.sums else ""
        write(painter, row.cut_right(66, 2), counts, 12, colours.soft)
        if row.width() > 30:
            bar = row.middle(row.width(), 9)
            fill(painter, bar, colours.sand, 5)
            if tally.sums >= ENOUGH_TO_TELL:
                colour = colours.minus if key in EXTENSION else colours.plus
                fill(painter, bar.cut_left(bar.width() * tally.share), colour, 5)


def _fact_key() -> dict[Known, tuple[str, str]]:
    """The icon and colour for each degree of knowing a fact."""
    colours = look.colours
    return {
        Known.BY_HEART: ("star", colours.good),
        Known.WORKED_OUT: ("tick", colours.fresh),
        Known.MISSED: ("alert", colours.alarm),
        Known.NOT_MET: ("", colours.page),
    }


def _fact_cell(painter: QPainter, cell: Box, known: Known) -> None:
    mark, colour = _fact_key()[known]
    fill(painter, cell, colour, 3)
    if mark:
        ink = look.colours.card if known == Known.BY_HEART else ""
        icon(painter, cell.middle(min(cell.height(), cell.width()) * 0.7), mark, ink, 1.2)


def fact_key(painter: QPainter, box: Box) -> None:
    for known, cell in zip(Known, box.grid(len(Known), 1, 6), strict=True):
        _fact_cell(painter, sample := cell.cut_left(18, 5).middle(18), known)
        ring(painter, sample, look.colours.line, 1, 3)
        write(painter, cell, known.label, 12, flags=LEFT | WRAP)


def facts(painter: QPainter, box: Box, report: Report, grid: Grid) -> None:
    """The number added or taken away goes down the side."""
    met, colours = known_facts(report, grid), look.colours
    side = min(box.width() / 11.4, box.height() / 11)
    box = box.middle(min(box.width(), side * 15), side * 11)
    size = min(15, side * 0.62)
    heads = box.cut_left(side * 1.4).grid(1, 11)[1:]
    for across, cell in zip(grid.across, box.cut_top(side).grid(10), strict=True):
        write(painter, cell, number(across), size, colours.soft)
    for head, row, sums in zip(heads, box.grid(1, 10), grid.rows, strict=True):
        step = f"{sums[0].sign}{sums[0].right}"
        write(painter, head.inset(2, 0), step, size, colour_of(sums[0].operation), RIGHT)
        for fact, cell in zip(sums, row.grid(10), strict=True):
            if fact in met:
                _fact_cell(painter, cell.inset(0.8), met[fact])


def facts_in_words(report: Report, grid: Grid) -> str:
    met = known_facts(report, grid)
    return " ".join(
        f"{known.label}: {', '.join(str(fact) for fact in met if met[fact] == known) or '0'}."
        for known in (Known.MISSED, Known.WORKED_OUT, Known.BY_HEART)
    )
