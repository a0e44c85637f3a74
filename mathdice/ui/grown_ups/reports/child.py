"""One child's page: how it is going and what to do next, with the detail behind tabs."""

from collections.abc import Callable

from PySide6.QtCore import Qt

from mathdice.i18n import _
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import ENOUGH_TO_TELL, EXTENSION, SKILLS, State
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.reports import wording
from mathdice.reports.advice import Advice
from mathdice.reports.facts import grids_of
from mathdice.reports.model import Period, Report
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.children.child_settings import ChildSettings
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.reports.games import Games, Moved
from mathdice.ui.grown_ups.reports.outputs import Outputs
from mathdice.ui.grown_ups.reports.periods import period_button
from mathdice.ui.grown_ups.reports.quick_work import fact_practice_button
from mathdice.ui.kit.controls import PushButton, Tabs, Text
from mathdice.ui.kit.data_table import Cell, DataTable
from mathdice.ui.kit.layouts import Card, Part, Scrolling, chart, column, even, image, row
from mathdice.ui.painting import look
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.background import wait_for, with_twin
from mathdice.ui.widgets.painters import charts, growth, panels
from mathdice.ui.widgets.painters.missing_fonts import missing_fonts
from mathdice.ui.widgets.painters.progress import bar


def show_child(
    router: Router,
    store: Store,
    child: Child,
    period: Period,
    back: Callable[[], object],
    tab: int = 0,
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


def _overview(report: Report, practise: PushButton | None) -> list[Part]:
    advice = report.advice
    words = column(
        (Text(wording.headline(report), "heading"), 1),
        Text(advice_detail(advice), tone="soft"),
        Text(_("At home: {tip}", tip=advice.tip)),
    )
    said = row(
        image(advice.child.portrait, 88),
        (words, 1),
        column(1, practise, 1) if practise else image(ISLANDS[advice.focus].picture, 84),
        gap=16,
    )
    figures = [
        Card(
            Text(value, "title" if any(map(str.isdigit, value)) else "lead"),
            Text(title, "small"),
            Text(detail, "small", "soft"),
            1,
            gap=0,
            pad=10,
        )
        for title, value, detail in wording.headline_figures(report)
    ]
    grown = chart(*growth.panel(report.growth))
    grown.setMinimumHeight(growth.ROOMY)
    return [
        (Card((grown, 1)), 1),
        Card(said, tone="warm" if advice.needs_help else "note"),
        even(figures),
    ]


def _facts(report: Report) -> list[Part]:
    grids = even([chart(*panels.facts(report, grid)) for grid in grids_of(report)])
    key, rule = chart("", charts.fact_key, height=34), wording.facts_rule(report.child)
    known = Text(wording.figure_line(wording.facts_by_heart(report.growth)), "lead")
    return [known, (grids, 1), key, Text(rule, "small", "soft")]


def _skills(report: Report) -> list[Part]:
    tints = {State.SECURE: look.colours.fresh, State.PRACTISE: look.colours.warm}

    def cells(key: str) -> list[str | Cell]:
        skill, tally = SKILLS[key], report.skills[key]
        colour = look.colours.minus if key in EXTENSION else look.colours.plus
        share = tally.share if tally.sums >= ENOUGH_TO_TELL else 0
        return [
            _(skill.title),
            Cell(
                "",
                draw=lambda painter, box: bar(painter, box.middle(box.width(), 9), share, colour),
                spoken=wording.percent(tally),
            ),
            Cell(
                f"{tally.right}/{tally.sums}" if tally.sums else "", spoken=wording.accuracy(tally)
            ),
            Cell(wording.state_of(report, key), colour=tints.get(report.states[key], "")),
            Cell(
                f"{skill.common_core} · {_('Y{year}', year=skill.england)}",
                spoken=wording.curriculum(key),
            ),
        ]

    state = wording.state_heading(report)
    columns = [(_("Skills"), 9), (_("this period"), 4), ("", 5), (state, 5), ("", 7)]
    table = DataTable[str](_("Skills"), columns, row_height=320 / len(report.skills_shown))
    table.fill(report.skills_shown, cells)
    mistakes: list[Part] = [
        column(
            Text(wording.pattern_title(each)), Text(wording.examples(each), "small", "soft"), gap=0
        )
        for each in report.patterns
    ]
    listed = Scrolling(_("Repeated mistakes"))
    listed.hold(column(*mistakes or [Text(_("None seen three times or more."))], 1, gap=10))
    repeated = Card(Text(_("Repeated mistakes"), "heading"), (listed, 1))
    side = column((chart(*panels.by_week(report)), 1), (repeated, 1))
    notes = (wording.extension_heading(report), f"{wording.state_rule()} {wording.references()}")
    return [(row((table, 5), (side, 3)), 1), Text(". ".join(filter(None, notes)), "small", "soft")]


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
        super().__init__(router, report.child.name, back)
        self.store, self.report, self.moved, self.leave = store, report, moved, back
        self.title.say(wording.name_of(report.child))
        self.bar.addWidget(PushButton(_("Settings"), self._settings, icon="sliders"))
        self.bar.addWidget(PushButton(_("Print or save"), self._outputs, "bright"))
        titles = (_("Overview"), _("Facts"), _("Skills and mistakes"), _("Games"))
        self.tabs = Tabs(titles, tab, self._open)
        dates = Text(wording.period_text(report.period), "small", "soft")
        dates.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        period = period_button(router, report.period, lambda other: self._again(period=other))
        self.rows.insertLayout(1, row(self.tabs, (dates, 1), period))
        self._open(tab)

    def _again(self, moved: Moved | None = None, period: Period | None = None) -> None:
        child, period = self.report.child, period or self.report.period
        tab = self.tabs.currentIndex()
        show_child(self.router, self.store, child, period, self.leave, tab, moved)

    def _settings(self) -> None:
        self.router.push(ChildSettings(self.router, self.store, [self.report.child], self._again))

    def _outputs(self) -> None:
        child = self.report.child
        self.router.push(Outputs(self.router, self.store, [child], self.report.period, child.name))

    def _overview(self, report: Report) -> list[Part]:
        if report.stood_on or not report.advice.counting:
            return _overview(report, None)
        practise = fact_practice_button(self.router, self.store, [report.child], self._again)
        return _overview(report, practise)

    def _games(self, report: Report) -> list[Part]:
        return [(Games(self.router, self.store, report, self._again, self.moved), 1)]

    def _open(self, tab: int) -> None:
        report = self.report
        notes = f"{missing_fonts([report.child])} {wording.undated(report.undated)}".strip()
        parts = (self._overview, _facts, _skills, self._games)[tab](report)
        self.lay_out(*parts, Text(notes, "small", "soft"))
