"""The grids of facts, and how well a child knows each one."""

from collections import Counter, defaultdict
from enum import Enum, auto
from typing import NamedTuple

from mathdice.engine.sums import Sum
from mathdice.i18n import N_, _
from mathdice.learning.skills import Tally
from mathdice.reports.model import Report

ONE_TO_TEN = range(1, 11)


class Known(Enum):
    QUICK = auto()
    WORKED_OUT = auto()
    SOMETIMES = auto()
    OFTEN = auto()
    BARELY_MET = auto()

    @property
    def label(self) -> str:
        return {
            Known.QUICK: _("right and quick"),
            Known.WORKED_OUT: _("right, worked out"),
            Known.SOMETIMES: _("sometimes missed"),
            Known.OFTEN: _("often missed"),
            Known.BARELY_MET: _("met once or twice"),
        }[self]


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


def _known(tally: Tally, quick: int) -> Known:
    if tally.sums < 3:
        return Known.BARELY_MET
    if tally.share >= 0.9:
        return Known.QUICK if 2 * quick > tally.right else Known.WORKED_OUT
    return Known.SOMETIMES if tally.share >= 0.6 else Known.OFTEN


def known_facts(report: Report, grid: Grid) -> dict[Sum, Known]:
    """How well each fact that was tried is known. 7 + ? = 10 counts as 7 + 3."""
    cells = {fact for row in grid.rows for fact in row if grid.holds(fact)}
    tallies, quick = defaultdict(list), Counter[Sum]()
    for fact, tally in report.facts.items():
        if (whole := Sum(*fact[:3])) in cells:
            tallies[whole].append(tally)
            quick[whole] += report.quick.get(fact, 0)
    return {fact: _known(Tally.total(tallies[fact]), quick[fact]) for fact in sorted(tallies)}
