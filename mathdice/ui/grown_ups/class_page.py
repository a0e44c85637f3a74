"""The class at a glance: children against skills, and who needs what."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QIcon, QPainter, QPixmap

from mathdice.i18n import _
from mathdice.learning.skills import ENOUGH_TO_TELL, SKILLS, State, Tally
from mathdice.names import sort_key
from mathdice.progress import children
from mathdice.progress.computers import overdue_text
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.reports.model import ClassNeeds, Figures, Period
from mathdice.ui.grown_ups.area import Pick, TabPage
from mathdice.ui.grown_ups.child import show_child
from mathdice.ui.grown_ups.namesakes import namesakes_button
from mathdice.ui.grown_ups.outputs import Outputs
from mathdice.ui.grown_ups.periods import period_buttons
from mathdice.ui.kit import BAR, Button, Drawing, Label, Router, Tab, place, style, text_area
from mathdice.ui.kit.background import Meter, wait_for, with_twin
from mathdice.ui.kit.data_table import Cell, DataTable
from mathdice.ui.painting import LEFT, WRAP, Box, look, write
from mathdice.ui.painting.charts import state_mark
from mathdice.ui.painting.missing_fonts import missing_fonts
from mathdice.ui.painting.scripts import isolated


def show_class(
    router: Router,
    store: Store,
    period: Period | None = None,
    group: str = "",
    then: Callable[[], object] = lambda: None,
) -> None:
    chosen = period or Period.latest(date.today(), 28)

    def count(twin: Store, meter: Meter) -> tuple[list[Figures], ClassNeeds]:
        people = [child for child in children.active(twin) if group in ("", child.group)]
        figures = [Figures(twin, child, chosen) for child in meter.watched(people)]
        return figures, ClassNeeds.of(figures)

    def show(counted: tuple[list[Figures], ClassNeeds]) -> None:
        router.go(ClassPage(router, store, *counted, chosen, group))
        then()

    wait_for(router, _("Counting…"), with_twin(store, count), show)


def _mark(state: State) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill("transparent")
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        state_mark(painter, Box(0, 0, 64, 64), state)
    return QIcon(pixmap)


def _accuracy(tally: Tally) -> Cell:
    enough = tally.sums >= ENOUGH_TO_TELL
    counts = f"{tally.right}/{tally.sums}" if tally.sums else _("not yet")
    text = f"{wording.percent(tally)}  {counts}" if enough else counts
    return Cell(text, tally.share if enough else 2, spoken=wording.accuracy(tally))


class ClassPage(TabPage):
    def __init__(
        self,
        router: Router,
        store: Store,
        people: list[Figures],
        needs: ClassNeeds,
        period: Period,
        group: str,
    ) -> None:
        super().__init__(router, store, Tab.WEEK)
        self.people, self.period, self.group = people, period, group
        self.groups = sorted({each.group for each in children.active(store)} - {""}, key=sort_key)
        self.periods = period_buttons(
            self, period, lambda other: show_class(router, store, other, group)
        )
        self.group_button = Button(
            self, group or _("All groups"), self._pick_group, size=15, icon="next"
        )
        self.group_button.setVisible(bool(self.groups))
        self.heading.text_size, self.heading.flags = 15, LEFT | WRAP
        self.heading.say(wording.period_text(period))
        self.save = Button(
            self, _("Print or save"), self._outputs, size=16, colour=look.colours.bright
        )
        self._marks = {state: _mark(state) for state in State}
        columns = [(_("Name"), 0), (_("Group"), 48)] if self.groups else [(_("Name"), 0)]
        columns += [(_("Right first time, zero and up"), 108), (_("Answers below zero"), 88)]
        columns += [(_(skill.title), 60) for skill in SKILLS.values()]
        self.listed: DataTable[Figures] = DataTable(
            self, _("Children and their skills"), columns, sortable=True
        )
        self.listed.row_height, self.listed.head_height = 25, 50
        self.listed.fill(people, self._cells)
        self.listed.opened = lambda figures: show_child(router, store, figures.child, period)
        undated = wording.undated(sum(figures.undated for figures in people))
        words = (
            _("Skills: the last 30 sums. Click a child for more.")
            if people
            else _("No children yet.")
        )
        self.key_line = Drawing(self, undated or words, self._draw_key)
        note = missing_fonts(figures.child for figures in people)
        self.no_font = Label(self, note, 13, look.colours.minus, LEFT | WRAP)
        late = overdue_text(store, period.today)
        self.overdue = Label(self, late, 14, look.colours.minus, LEFT | WRAP)
        self.namesakes = namesakes_button(
            self, store, partial(show_class, router, store, period, group)
        )
        self.needs = []
        for title, lines in wording.class_needs(needs):
            text = text_area(self, title, isolated("\n".join(lines)) or "–")
            text.setReadOnly(True)
            self.needs.append((Label(self, title, 15), text))

    def _cells(self, figures: Figures) -> list[str | Cell]:
        colours = look.colours
        tints = {
            State.SECURE: colours.fresh,
            State.GROWING: colours.cold,
            State.PRACTISE: colours.alarm,
        }
        cells: list[str | Cell] = [wording.name_of(figures.child)]
        if self.groups:
            cells.append(figures.child.group)
        cells += [_accuracy(figures.ordinary), _accuracy(figures.negative_results)]
        for skill, tally in figures.recent.items():
            state = tally.state
            standing = f"{wording.state_of(figures, skill)}, {wording.counted(tally)}"
            spoken = f"{_(SKILLS[skill].title)}: {standing}"
            text = f"{tally.right}/{tally.sums}" if tally.sums else ""
            mark = self._marks[state] if state in tints else None
            cells.append(Cell(text, tally.share if mark else 2, tints.get(state, ""), mark, spoken))
        return cells

    def _draw_key(self, painter: QPainter, box: Box) -> None:
        for state in (State.PRACTISE, State.GROWING, State.SECURE):
            cell = box.cut_right(124)
            state_mark(painter, cell.cut_left(14, 4), state)
            write(painter, cell, state.label, 12, flags=LEFT)
        write(painter, box, self.key_line.text(), 12, look.colours.soft, LEFT | WRAP)

    def _pick_group(self) -> None:
        options = [(_("All groups"), ""), *((group, group) for group in self.groups)]
        self.router.push(
            Pick(
                self.router,
                _("Group"),
                options,
                partial(show_class, self.router, self.store, self.period),
            )
        )

    def _outputs(self) -> None:
        people = [figures.child for figures in self.people]
        self.router.push(
            Outputs(self.router, self.store, people, self.period, self.group or _("Class"))
        )

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        row = area.cut_top(BAR - 3, 6)
        for button in [*self.periods, self.group_button]:
            place(button, row.cut_left(min(button.wanted_width - 6, 190), 5))
        place(self.save, row.cut_right(self.save.wanted_width, 6))
        if self.namesakes:
            place(self.namesakes, area.cut_top(BAR - 3, 6))
        place(self.overdue, area.cut_top(34 if self.overdue.text() else 0).inset(4, 0))
        foot = area.cut_bottom(112)
        for (title, text), share in zip(self.needs, (0.46, 0.5, 1), strict=True):
            cell = foot.cut_left(foot.width() * share, 8)
            place(title, cell.cut_top(24).inset(4, 0))
            place(text, cell)
        place(self.key_line, area.cut_bottom(30))
        place(self.no_font, area.cut_bottom(36 if self.no_font.text() else 0))
        style(self, 12, head=10.5)
        place(self.listed, area)
