"""One child's report."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.i18n import _
from mathdice.progress.children import Child
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.reports.model import Period, Report
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.games import Games
from mathdice.ui.grown_ups.outputs import Outputs
from mathdice.ui.grown_ups.periods import period_buttons
from mathdice.ui.kit import BAR, Button, Drawing, Label, Picture, Router, one_of, place, place_all
from mathdice.ui.kit.background import wait_for, with_twin
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import LEFT, WRAP, Box, charts, look, panels
from mathdice.ui.painting.missing_fonts import missing_fonts

OVERVIEW, FACTS, MISTAKES, GAMES = range(4)


def show_child(
    router: Router, store: Store, child: Child, period: Period, tab: int = OVERVIEW
) -> None:
    def show(report: Report) -> None:
        router.go(ChildPage(router, store, report, tab))

    count = with_twin(store, lambda twin, _meter: Report(twin, child, period))
    wait_for(router, _("Counting…"), count, show)


class ChildPage(Guarded):
    def __init__(self, router: Router, store: Store, report: Report, tab: int) -> None:
        child, period = report.child, report.period
        super().__init__(router, child.name)
        self.store, self.report, self.tab = store, report, tab
        self.add_bar(wording.name_of(child), partial(router.class_page, period), _("Class"))
        self.portrait = Picture(self)
        self.portrait.set(f"animals/{child.picture}", "")
        self.dates = Label(self, wording.period_text(period), 14, look.colours.soft, LEFT | WRAP)
        self.save = Button(
            self, _("Print or save"), self._outputs, size=16, colour=look.colours.bright
        )
        titles = (_("Overview"), _("Facts"), _("Mistakes"), _("Games"))
        self.tabs = [
            Button(self, title, partial(self._open, at), size=15) for at, title in enumerate(titles)
        ]
        one_of(self.tabs, tab)
        self.periods = period_buttons(
            self, period, lambda other: show_child(router, store, child, other, self.tab)
        )
        self.foot = Label(self, "", 11, look.colours.soft, LEFT | WRAP)
        self.parts: list[QWidget] = []
        self._open(tab)

    def _outputs(self) -> None:
        child = self.report.child
        self.router.push(Outputs(self.router, self.store, [child], self.report.period, child.name))

    def _open(self, tab: int) -> None:
        discard(self.parts)
        report, self.tab, foot = self.report, tab, ""
        if tab == GAMES:
            again = partial(show_child, self.router, self.store, report.child, report.period, GAMES)
            self.parts = [Games(self, self.router, self.store, report, again)]
        else:
            if tab == OVERVIEW:
                shown = [
                    make(report)
                    for make in (panels.summary, panels.figures, panels.trend, panels.skills)
                ]
                foot = f"{wording.state_rule()} {wording.references()}"
            elif tab == FACTS:
                shown = [panels.facts(report, ADD), panels.facts(report, SUBTRACT)]
                shown.append(panels.Panel("", charts.fact_key))
            else:
                shown = [panels.mistakes(report, 17)]
            self.parts = [Drawing(self, panel.words, panel.draw) for panel in shown]
        notes = f"{missing_fonts([report.child])} {wording.undated(report.undated)}"
        self.foot.say(notes.strip() or foot)
        self.arrange()
        for part in self.parts:
            part.show()

    def _places(self, area: Box) -> list[Box]:
        if self.tab == OVERVIEW:
            return [
                area.cut_top(96, 6),
                area.cut_top(80, 6),
                area.cut_left(area.width() * 0.38, 8),
                area,
            ]
        if self.tab == FACTS:
            key = area.cut_bottom(22, 4)
            return [*area.grid(1, 2, 6), key]
        return [area]

    def arrange(self) -> None:
        area = self.area()
        bar = area.cut_top(BAR, 3)
        assert self.back
        place(self.back, bar.cut_left(self.back.wanted_width, 10))
        place(self.portrait, bar.cut_left(44, 8))
        place(self.save, bar.cut_right(self.save.wanted_width, 8))
        place(self.dates, bar.cut_right(220, 8))
        place(self.heading, bar)
        row = area.cut_top(BAR - 3, 5)
        for button in self.tabs:
            place(button, row.cut_left(button.wanted_width - 6, 5))
        for button in reversed(self.periods):
            place(button, row.cut_right(button.wanted_width - 6, 5))
        place(self.foot, area.cut_bottom(30 if self.foot.text() else 0).shifted(0, 4))
        place_all(self.parts, self._places(area))
