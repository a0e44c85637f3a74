"""The grids of facts, and how well a child knows each one."""

from typing import NamedTuple

from mathdice.engine.sums import Sum
from mathdice.i18n import N_
from mathdice.learning.recall import Known
from mathdice.reports.model import Report

ONE_TO_TEN = range(1, 11)


class Grid(NamedTuple):
    title: str
    caption: str  # says what the numbers along the top are
    across: range
    rows: list[list[Sum]]
    below_zero: bool = False

    def holds(self, fact: Sum) -> bool:
        return (fact.answer < 0) == self.below_zero


_FIRST = N_("First number along the top")
GRIDS = (
    Grid(N_("Adding"), _FIRST, ONE_TO_TEN,
        [[Sum.of(a, b) for a in ONE_TO_TEN] for b in ONE_TO_TEN]),
    Grid(N_("Taking away"), N_("Answer along the top"), ONE_TO_TEN,
        [[Sum.of(a + b, -b) for a in ONE_TO_TEN] for b in ONE_TO_TEN]),
    Grid(N_("Answers below zero"), _FIRST, range(10),
        [[Sum.of(a, -b) for a in range(10)] for b in ONE_TO_TEN], below_zero=True),
)  # fmt: skip


def known_facts(report: Report, grid: Grid) -> dict[Sum, Known]:
    cells = sorted(fact for row in grid.rows for fact in row if grid.holds(fact))
    return {fact: report.voyage.recall.known(fact) for fact in cells}


def grids_of(report: Report) -> list[Grid]:
    return [grid for grid in GRIDS if not grid.below_zero or report.been_below_zero]
