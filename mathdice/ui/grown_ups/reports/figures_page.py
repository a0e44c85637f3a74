"""What This week and Growth share: everyone's figures, for a group and some days."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from mathdice.i18n import _
from mathdice.names import some
from mathdice.progress import children, set_work
from mathdice.progress.children import Child, short_names
from mathdice.progress.set_work import Piece
from mathdice.reports import wording
from mathdice.reports.model import Figures, Period
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks, computers
from mathdice.storage.sync.computers import Computer
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.grown_ups.page import TabPage
from mathdice.ui.grown_ups.reports.child import show_child
from mathdice.ui.grown_ups.reports.periods import period_button, school_year
from mathdice.ui.kit.controls import PushButton
from mathdice.ui.widgets import Router, Tab, nothing
from mathdice.ui.widgets.background import Meter, wait_for, with_twin
from mathdice.ui.widgets.painters.missing_fonts import missing_fonts

MOST_IN_A_CLASS = 64  # more are a school, which is shown a group at a time


@dataclass(frozen=True)
class Counted:
    period: Period
    groups: list[str]
    group: str  # "" is everyone
    people: list[Figures]
    work: dict[int, list[Piece]]  # that of the period's last week, by child's id
    behind: list[Computer]  # they may have answers from these days

    @property
    def children(self) -> list[Child]:
        return [figures.child for figures in self.people]

    def share(self, child: Child) -> float | None:
        """Of their work, if they have any."""
        pieces = self.work[child.id]
        wanted = sum(piece.plan.sums for piece in pieces)
        return sum(piece.done for piece in pieces) / wanted if wanted else None


def _count(
    model: type[Figures], period: Period, group: str | None, store: Store, meter: Meter
) -> Counted:
    everyone = children.active(store)
    groups = children.groups_of(everyone)
    if group is None and groups and len(everyone) > MOST_IN_A_CLASS:
        group = children.as_spelt_in(groups, settings.GROUP.read(store)) or groups[0]
    group = children.as_spelt_in(groups, group or "")
    people = children.in_group(everyone, group or None)
    figures = [model(store, child, period) for child in meter.watched(people)]
    monday = set_work.monday_of(period.last or period.today)
    work = set_work.work_on(store, people, min(monday + timedelta(6), period.today))
    due = {child: [each for each in work[child] if each.by >= monday] for child in work}
    return Counted(
        period, groups, group, figures, due, computers.behind(store, period.today, period.last)
    )


def show_figures(
    router: Router,
    store: Store,
    page: Callable[[Router, Store, Counted], TabPage],
    then: Callable[[], object] = nothing,
    usual: Callable[[date], Period] = Period.this_week,
    model: type[Figures] = Figures,
) -> None:
    """`usual` gives the days, unless the grown-up has chosen some."""

    def show(counted: Counted) -> None:
        router.go(page(router, store, counted))
        then()

    period = router.view.period or usual(clocks.today(store))
    count = with_twin(store, partial(_count, model, period, router.view.group))
    wait_for(router, _("Counting…"), count, show)


class FiguresPage(TabPage):
    tab: Tab

    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, self.tab)
        self.counted, self.again = counted, partial(router.tab, self.tab)
        # A week is too short to show growth, which a letter and a child's page lead with.
        self.longer = router.view.period or school_year(counted.period.today)
        self.class_name = counted.group or settings.CLASS_NAME.read(store)
        self.names = short_names(counted.children)
        self.filters = [period_button(router, counted.period, self._for_period)]
        if counted.groups:
            words = counted.group or _("All groups")
            name = _("Group: {group}", group=words)
            self.filters.insert(0, PushButton(words, self._pick_group, "cold", "small", name=name))

    def notes(self) -> list[str]:
        people = self.counted.people
        simulated = any(figures.child.simulated for figures in people)
        return [
            missing_fonts(self.counted.children),
            wording.undated(sum(figures.undated for figures in people)),
            _("These figures include simulated children.") if simulated else "",
        ]

    def some_of(self, people: list[Child]) -> str:
        return some([self.names[child.id] for child in people])

    def open_child(self, child: Child) -> None:
        show_child(self.router, self.store, child, self.longer, self.again)

    def _for_period(self, period: Period) -> None:
        self.router.view.period = period
        self.again()

    def _pick_group(self) -> None:
        def picked(group: str) -> None:
            self.router.view.group = group
            self.again()

        options = [(_("All groups"), ""), *((group, group) for group in self.counted.groups)]
        self.router.push(Pick(self.router, _("Group"), options, picked, self.counted.group))
