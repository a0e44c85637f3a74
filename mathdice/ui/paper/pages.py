"""What is on each printed page. No page holds more than one child's data."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.engine.game import AnyGame
from mathdice.engine.sums import ADD, SUBTRACT, Asked, Sum
from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.i18n import _, day_text, number
from mathdice.progress import history
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.reports.model import Report, most_missed
from mathdice.ui.painting import Box, charts, look, panels, picture, ring, sign, stroke
from mathdice.ui.painting.number_line import number_line
from mathdice.ui.painting.scene import Scene
from mathdice.ui.painting.text import LEFT, RIGHT, WRAP, write
from mathdice.ui.paper.printing import Page

WORKSHEET_SUMS = 24


def _head(painter: QPainter, box: Box, art: str, title: str, aside: str) -> None:
    head = box.cut_top(54, 10)
    picture(painter, head.cut_left(54, 12), art)
    write(painter, head.cut_right(210, 8), aside, 13, look.colours.soft, RIGHT | WRAP)
    write(painter, head, title, 27, flags=LEFT)


def _childs_head(painter: QPainter, box: Box, report: Report, aside: str) -> None:
    child = report.child
    _head(painter, box, f"animals/{child.picture}", wording.name_of(child), aside)


def _report_page(store: Store, report: Report, painter: QPainter, box: Box) -> None:
    aside = filter(None, (report.child.group, wording.period_text(report.period)))
    _childs_head(painter, box, report, "\n".join(aside))
    foot = f"{wording.state_rule()} {wording.references()} {wording.undated(report.undated)}"
    write(painter, box.cut_bottom(44, 4), foot, 10, look.colours.soft, LEFT | WRAP)
    panels.summary(report).draw(painter, box.cut_top(116, 8))
    panels.figures(report).draw(painter, box.cut_top(104, 8))
    row = box.cut_top(box.height() * 0.39, 8)
    panels.trend(report).draw(painter, row.cut_left(280, 8))
    panels.skills(report).draw(painter, row)
    grids = box.cut_top(box.height() * 0.53, 4).grid(2, 1, 8)
    for operation, cell in zip((ADD, SUBTRACT), grids, strict=True):
        panels.facts(report, operation).draw(painter, cell)
    charts.fact_key(painter, box.cut_top(20, 6))
    panels.mistakes(report, 12).draw(painter, box.cut_left(470, 8))
    games = [
        (
            wording.game_title(played.game),
            f"{wording.game_day(played, report.period)}, {wording.game_result(played)}",
        )
        for played in history.games_of(store, report.child, report.period.days, 6)
        if not played.left_out
    ]
    panels.listed(_("Recent games"), games, _("not yet"), 12).draw(painter, box)


def report_pages(store: Store, reports: Sequence[Report]) -> list[Page]:
    if not reports:
        raise Problem(_("No children yet."))
    return [partial(_report_page, store, report) for report in reports]


def _worksheet(report: Report, facts: list[Sum], key: bool, painter: QPainter, box: Box) -> None:
    title = _("Answer key") if key else _("Sums to try again")
    _childs_head(painter, box, report, f"{title}\n{day_text(date.today())}")
    number_line(painter, box.cut_bottom(70, 10), Scene(Sum(5, ADD, 0)))
    for fact, cell in zip(facts, box.grid(2, WORKSHEET_SUMS // 2, 12), strict=False):
        cell.cut_right(50)
        before, after = str(fact).split(" ? ") if fact.asked == Asked.RIGHT else (f"{fact} =", "")
        if after:
            write(painter, cell.cut_right(100, 8), after, 30, flags=LEFT)
        answer = cell.cut_right(96, 12).middle(96, 54)
        write(painter, cell, before, 30, flags=RIGHT)
        ring(painter, answer, look.colours.soft, 1.5, 10)
        write(painter, answer, number(fact.wanted) if key else "", 30, bold=True)


def worksheet_pages(reports: Sequence[Report]) -> list[Page]:
    """All the worksheets, and then all the keys, so that no key prints on a worksheet's back."""
    missed = [
        (each, [f for f, _tally in most_missed(each.facts, WORKSHEET_SUMS)]) for each in reports
    ]
    if not any(facts for _report, facts in missed):
        raise Problem(_("Nothing was missed in this period, so there is no worksheet."))
    return [
        partial(_worksheet, report, facts, key)
        for key in (False, True)
        for report, facts in missed
        if facts
    ]


def _score_sheet(game: AnyGame, painter: QPainter, box: Box) -> None:
    colours = look.colours
    _head(painter, box, "icon", _(game.title), _(game.motto))
    rules = " ".join(_(rule.text) for rule in game.rules)
    write(painter, box.cut_top(60, 8), rules, 14, flags=LEFT | WRAP)
    slots = game.slots(game.start())
    if any(slot.sign for slot in slots):
        # Room to write each die down, for two players to a page.
        for half in box.grid(1, 2, 24):
            name, *rounds, total = half.grid(1, game.rounds + 2, 8)
            write(painter, name.cut_left(90), _("Name"), 18, flags=LEFT)
            line = name.bottom() - 8
            stroke(painter, (name.left(), line, name.center().x(), line), colours.soft, 1)
            for at, row in enumerate(rounds, 1):
                write(painter, row.cut_left(40), str(at), 16, colours.soft)
                ring(painter, row.cut_right(110), colours.ink, 1.5, 10)
                write(painter, row.cut_right(50), "=", 26)
                for slot, cell in zip(slots, row.grid(len(slots)), strict=True):
                    ring(painter, cell.cut_right(64), colours.soft, 1.2, 10)
                    if slot.sign:
                        sign(painter, cell.middle(24), slot.sign)
            ring(painter, total.cut_right(110, 12), colours.ink, 3, 10)
            write(painter, total, _("Total"), 18, flags=RIGHT)
        return
    titles = [_("Name"), *(map(_, game.card) if game.card else map(str, range(1, 11))), _("Total")]
    for title, row in zip(titles, box.grid(1, len(titles)), strict=True):
        head = row.cut_left(160)
        write(painter, head.inset(8, 0), title, 17, flags=LEFT)
        for cell in (head, *row.grid(6)):
            ring(painter, cell.inset(-0.5), colours.soft, 1, 0)


def score_sheet_pages() -> list[Page]:
    return [partial(_score_sheet, game) for game in GAMES.values()]
