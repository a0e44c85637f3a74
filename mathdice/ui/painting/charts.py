"""The trend by week, the skill bars and the grids of facts. Shapes repeat what colours say."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from PySide6.QtGui import QPainter

from mathdice.engine.sums import ADD, Sum
from mathdice.i18n import _, day_text, number
from mathdice.learning.skills import ENOUGH_TO_TELL, EXTENSION, SKILLS, State, Tally
from mathdice.reports import wording
from mathdice.reports.model import Report, Week
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import fill, icon, ring, stroke
from mathdice.ui.painting.text import CENTRE, LEFT, RIGHT, WRAP, write
from mathdice.ui.painting.theme import colour_of, look

MOST_WEEKS = 53


def trend(painter: QPainter, box: Box, report: Report) -> None:
    colours, weeks = look.colours, report.weeks[-MOST_WEEKS:]
    lines: list[tuple[str, Callable[[Week], Tally], str, float]] = [
        (_("Zero and up"), lambda week: week.ordinary, colours.plus, 6),
        (_("Extension work"), lambda week: week.extension, colours.minus, 0),
    ]
    key = box.cut_bottom(30, 2).grid(3, 1, 4)
    for (title, _pick, colour, radius), cell in zip(lines, key, strict=False):
        fill(painter, cell.cut_left(12, 4).middle(9), colour, radius)
        write(painter, cell, title, 12, flags=LEFT | WRAP)
    ring(painter, key[2].cut_left(12, 4).middle(9), colours.soft, 1.5, 6)
    write(painter, key[2], State.TOO_FEW.label, 12, flags=LEFT | WRAP)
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


def trend_in_words(report: Report) -> str:
    return " ".join(
        f"{day_text(week.monday)}: {_('Zero and up')} {wording.accuracy(week.ordinary)},"
        f" {_('Extension work')} {wording.accuracy(week.extension)}."
        for week in report.weeks[-MOST_WEEKS:]
    )


def state_mark(painter: QPainter, box: Box, state: State) -> None:
    if state == State.SECURE:
        icon(painter, box, "star", look.colours.good)
    elif state == State.GROWING:
        icon(painter, box, "up", look.colours.plus, 1.3)
    elif state == State.PRACTISE:
        icon(painter, box, "alert", look.colours.minus, 1.6)


def skills(painter: QPainter, box: Box, report: Report) -> None:
    colours, wide = look.colours, box.width()
    heads = Box(box.x() + wide * 0.35, box.y() - 22, wide * 0.65 - 94, 18)  # beside the title
    write(painter, heads.cut_right(wide * 0.24, 4), _("last 30 sums"), 11, colours.soft, LEFT)
    write(painter, heads, _("this period"), 11, colours.soft)
    rows = box.grid(1, len(SKILLS) + 1)
    heading = rows.pop(len(SKILLS) - len(EXTENSION))
    write(painter, heading, wording.extension_heading(report), 12, colours.soft, LEFT, bold=True)
    for (key, skill), row in zip(SKILLS.items(), rows, strict=True):
        tally = report.skills[key]
        write(painter, row.cut_left(wide * 0.35, 4), _(skill.title), 13, flags=LEFT)
        years = _("Y{year}", year=skill.england)
        write(painter, row.cut_right(94), f"{skill.common_core} · {years}", 10, colours.soft, RIGHT)
        state = row.cut_right(wide * 0.24, 4)
        state_mark(painter, state.cut_left(13, 3), report.recent[key].state)
        write(painter, state, wording.state_of(report, key), 12, flags=LEFT)
        counts = f"{tally.right}/{tally.sums}" if tally.sums else ""
        write(painter, row.cut_right(66, 2), counts, 12, colours.soft)
        if row.width() > 30:
            bar = row.middle(row.width(), 9)
            fill(painter, bar, colours.sand, 5)
            if tally.sums >= ENOUGH_TO_TELL:
                colour = colours.minus if key in EXTENSION else colours.plus
                fill(painter, bar.cut_left(bar.width() * tally.share), colour, 5)


def skills_in_words(report: Report) -> str:
    return " ".join(
        f"{_(skill.title)}: {wording.accuracy(report.skills[key])},"
        f" {wording.state_of(report, key)}. {wording.curriculum(key)}."
        for key, skill in SKILLS.items()
    )


def _standing(tally: Tally) -> int:
    """An index into `_fact_key`."""
    return 3 if tally.sums < 3 else 0 if tally.share >= 0.9 else 1 if tally.share >= 0.6 else 2


def _fact_key() -> list[tuple[str, str, str]]:
    colours = look.colours
    return [
        ("tick", colours.cold, _("known")),
        ("wave", colours.note, _("sometimes missed")),
        ("alert", colours.alarm, _("often missed")),
        ("dot", colours.sand, _("met once or twice")),
    ]


def _fact_cell(painter: QPainter, cell: Box, standing: int) -> None:
    mark, colour, _words = _fact_key()[standing]
    fill(painter, cell, colour, 3)
    icon(painter, cell.middle(min(cell.height() - 2, cell.width() - 2, 13)), mark, weight=1.3)


def fact_key(painter: QPainter, box: Box) -> None:
    cells = box.grid(5, 1, 6)
    for standing, cell in enumerate(cells[:4]):
        _fact_cell(painter, cell.cut_left(18, 5).middle(18, 15), standing)
        write(painter, cell, _fact_key()[standing][2], 12, flags=LEFT)
    write(painter, cells[4], _("blank: not met"), 12, flags=LEFT)


def _on_grid(report: Report, operation: str) -> dict[Sum, Tally]:
    """A missing number counts in the cell of its whole sum."""
    cells = defaultdict(list)
    for fact, tally in sorted(report.facts.items()):
        if fact.operation == operation and -10 <= fact.left <= 20 and fact.right <= 10:
            cells[Sum(*fact[:3])].append(tally)
    return {fact: Tally.total(tallies) for fact, tallies in cells.items()}


def facts(painter: QPainter, box: Box, report: Report, operation: str) -> None:
    """First numbers across, the number added or taken away down."""
    met, colours = _on_grid(report, operation), look.colours
    lefts, rights = [-4, 17, *(f.left for f in met)], [1, 6, *(f.right for f in met)]
    across, down = range(min(lefts), max(lefts) + 1), range(min(rights), max(rights) + 1)
    box = box.cut_top(min(box.height(), 26 * (len(down) + 1)))
    heads = box.cut_left(26, 2).grid(1, len(down) + 1)
    columns = box.grid(len(across))
    size = min(12, heads[0].height() * 0.8)
    for right, head in zip(down, heads[1:], strict=True):
        step = f"{'+' if operation == ADD else '−'}{right}"
        write(painter, head, step, size, colour_of(operation), RIGHT)
    for left, column in zip(across, columns, strict=True):
        top, *cells = column.grid(1, len(down) + 1)
        if column.width() >= 20:
            write(painter, top, number(left), size, colours.soft)
        elif left % 2 == 0:
            write(
                painter, top.inset(-column.width() / 2, 0), number(left), size, colours.soft, CENTRE
            )
        for right, cell in zip(down, cells, strict=True):
            if tally := met.get(Sum(left, operation, right)):
                _fact_cell(painter, cell.inset(0.8), _standing(tally))
            else:
                fill(painter, cell.inset(0.8), colours.page, 3)


def facts_in_words(report: Report, operation: str) -> str:
    met = _on_grid(report, operation)
    return " ".join(
        f"{words}: {', '.join(str(f) for f in met if _standing(met[f]) == standing) or '0'}."
        for standing, (_mark, _colour, words) in reversed(list(enumerate(_fact_key())))
    )
