"""A child's detailed page, for teachers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _, listed
from mathdice.progress import history
from mathdice.reports import wording
from mathdice.reports.facts import grids_of
from mathdice.reports.model import Report
from mathdice.storage.store import Store
from mathdice.ui.painting import LEFT, WRAP, Box, look, write
from mathdice.ui.paper.parts import head, somebody
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets.painters import charts, growth, panels


def _summary(painter: QPainter, box: Box, report: Report) -> None:
    verdict, evidence, tip = wording.summary(report)
    inside = panels.frame(painter, box, look.colours.note).inset(4, 0)
    write(painter, inside.cut_top(inside.height() * 0.4), verdict, 17, flags=LEFT | WRAP)
    foot = inside.cut_bottom(inside.height() * 0.42)
    write(painter, foot, tip, 13, flags=LEFT | WRAP, bold=True)
    write(painter, inside, evidence, 12, flags=LEFT | WRAP)


def _figures(painter: QPainter, box: Box, report: Report) -> None:
    shown = wording.headline_figures(report)
    for (title, value, detail), cell in zip(shown, box.grid(len(shown), 1, 8), strict=True):
        inside = panels.frame(painter, cell).inset(0, -3)
        write(painter, inside.cut_top(16), title, 12, flags=LEFT)
        write(painter, inside.cut_bottom(28), detail, 11, look.colours.soft, LEFT | WRAP)
        write(painter, inside, value, 21 if any(map(str.isdigit, value)) else 15, flags=LEFT)


def _listed(painter: QPainter, box: Box, title: str, items: list[tuple[str, str]]) -> None:
    """Each item is a line with a quieter one under it. Those that do not fit are left off."""
    box = panels.under_title(painter, box, title)
    box.cut_top(3.6)
    for first, second in items[: int(box.height() / 38.4)]:
        row = box.cut_top(33.6, 4.8)
        write(painter, row.cut_top(16.8), first, 12, flags=LEFT)
        write(painter, row, second, 11, look.colours.soft, LEFT)


def _detailed(store: Store, report: Report, painter: QPainter, box: Box) -> None:
    child = report.child
    notes = (_("Detailed report"), child.group, wording.period_text(report.period))
    head(painter, box, child.portrait, wording.name_of(child), *notes)
    rules = wording.facts_rule(child), wording.state_rule(), wording.references()
    foot = " ".join((*rules, wording.undated(report.undated)))
    write(painter, box.cut_bottom(40, 2), foot, 10, look.colours.soft, LEFT | WRAP)
    grown = panels.frame(painter, box.cut_top(growth.ROOMY + 24, 8))
    growth.panel(report.growth).draw(painter, grown)
    _summary(painter, box.cut_top(96, 8), report)
    _figures(painter, box.cut_top(76, 8), report)
    row = box.cut_top(box.height() * 0.39, 8)
    panels.by_week(report).draw(painter, row.cut_left(280, 8))
    charts.skills(painter, panels.under_title(painter, row, _("Skills")), report)
    grids = grids_of(report)
    cells = box.cut_top(box.height() * 0.62, 2).grid(len(grids), 1, 8)
    for grid, cell in zip(grids, cells, strict=True):
        panels.facts(report, grid).draw(painter, cell)
    charts.fact_key(painter, box.cut_top(22, 4))
    mistakes = [(wording.pattern_title(each), wording.examples(each)) for each in report.patterns]
    none = [(_("None seen three times or more."), "")]
    _listed(painter, box.cut_left(470, 8), _("Repeated mistakes"), mistakes or none)
    games = [
        (
            wording.game_title(played.game),
            listed([wording.game_day(played, report.period), wording.game_result(played)]),
        )
        for played in history.games_of(store, child, report.period.days, 6)
        if not played.left_out
    ]
    _listed(painter, box, _("Recent games"), games or [(_("not yet"), "")])


def detailed_pages(store: Store, reports: Sequence[Report]) -> list[Page]:
    return [partial(_detailed, store, report) for report in somebody(reports)]
