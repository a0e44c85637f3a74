"""A child's detailed page, for teachers."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.progress import history
from mathdice.reports import wording
from mathdice.reports.facts import GRIDS
from mathdice.reports.model import Report
from mathdice.storage.store import Store
from mathdice.ui.painting import LEFT, WRAP, Box, look, write
from mathdice.ui.paper.parts import head, somebody
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets.painters import charts, panels


def _detailed(store: Store, report: Report, painter: QPainter, box: Box) -> None:
    child = report.child
    notes = (_("Detailed report"), child.group, wording.period_text(report.period))
    head(painter, box, child.portrait, wording.name_of(child), *notes)
    foot = f"{wording.state_rule()} {wording.references()} {wording.undated(report.undated)}"
    write(painter, box.cut_bottom(40, 2), foot, 10, look.colours.soft, LEFT | WRAP)
    panels.summary(report).draw(painter, box.cut_top(124, 8))
    panels.figures(report).draw(painter, box.cut_top(100, 8))
    row = box.cut_top(box.height() * 0.37, 8)
    panels.trend(report).draw(painter, row.cut_left(280, 8))
    panels.skills(report).draw(painter, row)
    grids = box.cut_top(box.height() * 0.56, 4).grid(len(GRIDS), 1, 8)
    for grid, cell in zip(GRIDS, grids, strict=True):
        panels.facts(report, grid).draw(painter, cell)
    charts.fact_key(painter, box.cut_top(30, 4))
    panels.mistakes(report, 12).draw(painter, box.cut_left(470, 8))
    games = [
        (
            wording.game_title(played.game),
            f"{wording.game_day(played, report.period)}, {wording.game_result(played)}",
        )
        for played in history.games_of(store, child, report.period.days, 6)
        if not played.left_out
    ]
    panels.listed(_("Recent games"), games, _("not yet"), 12).draw(painter, box)


def detailed_pages(store: Store, reports: Sequence[Report]) -> list[Page]:
    return [partial(_detailed, store, report) for report in somebody(reports)]
