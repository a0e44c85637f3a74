"""One child's page: how it is going and what to do next, with the detail behind tabs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.islands import ISLANDS
from mathdice.learning.voyage import Voyage
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.reports import wording
from mathdice.reports.advice import Advice
from mathdice.reports.facts import GRIDS
from mathdice.reports.model import Period, Report
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.area import Guarded, TabButton
from mathdice.ui.grown_ups.children.child_settings import ChildSettings
from mathdice.ui.grown_ups.reports.games import Games, Moved
from mathdice.ui.grown_ups.reports.outputs import Outputs
from mathdice.ui.grown_ups.reports.periods import period_button
from mathdice.ui.kit import Button, Drawing, Label, one_of, place, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import LEFT, RIGHT, WRAP, Box, card, look, picture, write
from mathdice.ui.widgets import BAR, Router
from mathdice.ui.widgets.background import wait_for, with_twin
from mathdice.ui.widgets.painters import charts, panels
from mathdice.ui.widgets.painters.missing_fonts import missing_fonts
from mathdice.ui.widgets.painters.progress import standing_key, voyage_strip
from mathdice.ui.widgets.painters.work import LANDMARKS

OVERVIEW, FACTS, SKILLS, GAMES = range(4)


def show_child(
    router: Router,
    store: Store,
    child: Child,
    period: Period,
    back: Callable[[], object],
    tab: int = OVERVIEW,
    moved: Moved | None = None,
) -> None:
    def count(twin: Store, _meter: object) -> Report:
        return Report(twin, children.by_id(twin, child.id) or child, period)

    def show(report: Report) -> None:
        router.go(ChildPage(router, store, report, back, tab, moved))

    wait_for(router, _("Counting…"), with_twin(store, count), show)


def advice_detail(advice: Advice) -> str:
    slip = _("A common slip: {slip}", slip=advice.mistake.in_words) if advice.mistake else ""
    return f"{advice.help_text} {slip}".strip()


def islands_done(voyage: Voyage) -> str:
    return _("{done} of {all} islands done", done=len(voyage.done), all=len(ISLANDS))


def _advice(advice: Advice) -> panels.Panel:
    detail, tip = advice_detail(advice), _("At home: {tip}", tip=advice.tip)

    def draw(painter: QPainter, box: Box) -> None:
        colours = look.colours
        inside = card(painter, box, colours.warm if advice.needs_help else colours.note).inset(
            16, 10
        )
        picture(painter, inside.cut_left(112, 16), advice.child.portrait)
        picture(painter, inside.cut_right(84, 12), LANDMARKS[advice.focus])
        write(painter, inside.cut_bottom(44), tip, 16, flags=LEFT | WRAP)
        if detail:
            write(painter, inside.cut_bottom(40), detail, 15, colours.soft, LEFT | WRAP)
        write(painter, inside, advice.headline, 23, flags=LEFT | WRAP, bold=True)

    return panels.Panel(f"{advice.headline} {detail} {tip}", draw)


def _voyage(report: Report) -> panels.Panel:
    voyage = report.voyage

    def draw(painter: QPainter, box: Box) -> None:
        standing_key(painter, box.cut_bottom(24))
        voyage_strip(painter, box.cut_bottom(30, 4), voyage)
        lately = voyage.done[-7:] or [voyage.heading()]
        for key, cell in zip(lately, box.inset(0, 6).row(len(lately), 84, 6), strict=True):
            picture(painter, cell, LANDMARKS[key])

    words = " ".join(f"{_(ISLANDS[key].title)}: {voyage.standing(key).label}." for key in ISLANDS)
    return panels.titled(islands_done(voyage), words, draw)


class ChildPage(Guarded):
    def __init__(
        self,
        router: Router,
        store: Store,
        report: Report,
        back: Callable[[], object],
        tab: int,
        moved: Moved | None,
    ) -> None:
        child, period = report.child, report.period
        super().__init__(router, child.name)
        self.store, self.report, self.tab, self.moved, self.leave = store, report, tab, moved, back
        self.add_bar(wording.name_of(child), back)
        self.buttons = [
            Button(self, _("Settings"), self._settings, size=16, icon="sliders"),
            Button(self, _("Print or save"), self._outputs, size=16, colour=look.colours.bright),
        ]
        titles = (_("Overview"), _("Facts"), _("Skills and mistakes"), _("Games"))
        self.tabs = [
            TabButton(self, title, partial(self._open, at), size=16)
            for at, title in enumerate(titles)
        ]
        one_of(self.tabs, tab)
        self.dates = Label(self, wording.period_text(period), 13, look.colours.soft, RIGHT | WRAP)
        self.period = period_button(self, period, lambda other: self._again(period=other))
        self.foot = Label(self, "", 12, look.colours.soft, LEFT | WRAP)
        self.parts: list[QWidget] = []
        self._open(tab)

    def _again(self, moved: Moved | None = None, period: Period | None = None) -> None:
        child, period = self.report.child, period or self.report.period
        show_child(self.router, self.store, child, period, self.leave, self.tab, moved)

    def _settings(self) -> None:
        self.router.push(ChildSettings(self.router, self.store, [self.report.child], self._again))

    def _outputs(self) -> None:
        child = self.report.child
        self.router.push(Outputs(self.router, self.store, [child], self.report.period, child.name))

    def _open(self, tab: int) -> None:
        discard(self.parts)
        report, self.tab, foot = self.report, tab, ""
        if tab == GAMES:
            self.parts = [Games(self, self.router, self.store, report, self._again, self.moved)]
        else:
            if tab == OVERVIEW:
                shown = [_advice(report.advice)]
                shown += [make(report) for make in (panels.figures, panels.trend, _voyage)]
            elif tab == FACTS:
                shown = [panels.facts(report, grid) for grid in GRIDS]
                shown.append(panels.Panel("", charts.fact_key))
            else:
                shown = [panels.skills(report), panels.mistakes(report, 15)]
                foot = f"{wording.state_rule()} {wording.references()}"
            self.parts = [Drawing(self, panel.words, panel.draw) for panel in shown]
        notes = f"{missing_fonts([report.child])} {wording.undated(report.undated)}"
        self.foot.say(notes.strip() or foot)
        self.arrange()
        for part in self.parts:
            part.show()

    def _places(self, area: Box) -> list[Box]:
        if self.tab == OVERVIEW:
            top = [area.cut_top(164, 8), area.cut_top(92, 8)]
            return [*top, area.cut_left(area.width() * 0.4, 8), area]
        if self.tab == FACTS:
            key = area.cut_bottom(34, 4)
            return [*area.grid(len(GRIDS), 1, 8), key]
        return [area.cut_left(area.width() * 0.53, 8), area] if self.tab == SKILLS else [area]

    def arrange(self) -> None:
        area = self.below_bar(self.buttons)
        row = area.cut_top(BAR - 2, 8).shifted(0, -3)
        for button in self.tabs:
            place(button, row.cut_left(button.wanted_width, 6))
        place(self.period, row.cut_right(min(self.period.wanted_width, 210), 10))
        place(self.dates, row)
        place(self.foot, area.cut_bottom(34 if self.foot.text() else 0).shifted(0, 4))
        place_all(self.parts, self._places(area))
