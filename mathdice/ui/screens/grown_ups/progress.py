"""The class at a glance: children against skills, and who needs what."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QIcon, QPainter, QPixmap

from mathdice.i18n import _
from mathdice.learning.skills import ENOUGH_TO_TELL, SKILLS, State, Tally
from mathdice.names import sort_key
from mathdice.progress import children
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.reports.model import ClassNeeds, Figures, Period
from mathdice.ui.box import Box
from mathdice.ui.painting.charts import state_mark
from mathdice.ui.painting.missing_fonts import missing_fonts
from mathdice.ui.painting.scripts import isolated
from mathdice.ui.painting.text import LEFT, WRAP, write
from mathdice.ui.screens.grown_ups.area import Pick, Tab
from mathdice.ui.screens.grown_ups.child import show_child
from mathdice.ui.screens.grown_ups.outputs import Outputs
from mathdice.ui.screens.grown_ups.periods import period_buttons
from mathdice.ui.screens.screen import BAR
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Drawing, Label, place
from mathdice.ui.widgets.fields import style, text_box
from mathdice.ui.widgets.rows import Cell, Rows
from mathdice.ui.work import Working, work

if TYPE_CHECKING:
    from mathdice.ui.window import Window


def show_class(
    app: "Window",
    period: Period | None = None,
    group: str = "",
    then: Callable[[], object] = lambda: None,
) -> None:
    chosen = period or Period.latest(date.today(), 28)

    def count(store: Store, progress: Working) -> tuple[list[Figures], ClassNeeds]:
        people = [child for child in children.active(store) if group in ("", child.group)]
        figures = [Figures(store, child, chosen) for child in progress.watched(people)]
        return figures, ClassNeeds.of(figures)

    def show(counted: tuple[list[Figures], ClassNeeds]) -> None:
        app.go(Progress(app, *counted, chosen, group))
        then()

    work(app, _("Counting…"), count, show)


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


class Progress(Tab):
    def __init__(
        self, app: "Window", people: list[Figures], needs: ClassNeeds, period: Period, group: str
    ) -> None:
        super().__init__(app, 0)
        self.people, self.period, self.group = people, period, group
        self.groups = sorted(
            {each.group for each in children.active(app.store)} - {""}, key=sort_key
        )
        self.periods = period_buttons(self, period, lambda other: show_class(app, other, group))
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
        columns = [(_("Name"), 0), *[(_("Group"), 48)] * bool(self.groups)]
        columns += [(_("Right first time, zero and up"), 108), (_("Answers below zero"), 88)]
        columns += [(_(skill.title), 60) for skill in SKILLS.values()]
        self.rows: Rows[Figures] = Rows(
            self, _("Children and their skills"), columns, sortable=True
        )
        self.rows.row_height, self.rows.head_height = 25, 50
        self.rows.fill(people, self._cells)
        self.rows.opened = lambda figures: show_child(app, figures.child, period)
        undated = wording.undated(sum(figures.undated for figures in people))
        words = (
            _("Skills: the last 30 sums. Click a child for more.")
            if people
            else _("No children yet.")
        )
        self.key_line = Drawing(self, undated or words, self._draw_key)
        note = missing_fonts(figures.child for figures in people)
        self.no_font = Label(self, note, 13, look.colours.minus, LEFT | WRAP)
        self.needs = []
        for title, lines in wording.class_needs(needs).items():
            text = text_box(self, title, isolated("\n".join(lines)) or "–")
            text.setReadOnly(True)
            self.needs.append((Label(self, title, 15), text))

    def _cells(self, figures: Figures) -> list[str | Cell]:
        colours = look.colours
        tints = {
            State.SECURE: colours.fresh,
            State.GROWING: colours.cold,
            State.PRACTISE: colours.alarm,
        }
        cells: list[str | Cell] = [
            wording.name_of(figures.child),
            *[figures.child.group] * bool(self.groups),
        ]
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
        self.app.push(
            Pick(self.app, _("Group"), options, partial(show_class, self.app, self.period))
        )

    def _outputs(self) -> None:
        people = [figures.child for figures in self.people]
        self.app.push(Outputs(self.app, people, self.period, self.group or _("Class")))

    def arrange(self) -> None:
        area = self.content()
        row = area.cut_top(BAR - 3, 6)
        for button in [*self.periods, *[self.group_button] * bool(self.groups)]:
            place(button, row.cut_left(min(button.wanted_width - 6, 190), 5))
        place(self.save, row.cut_right(self.save.wanted_width, 6))
        foot = area.cut_bottom(112)
        for (title, text), share in zip(self.needs, (0.46, 0.5, 1), strict=True):
            cell = foot.cut_left(foot.width() * share, 8)
            place(title, cell.cut_top(24).inset(4, 0))
            place(text, cell)
        place(self.key_line, area.cut_bottom(30))
        place(self.no_font, area.cut_bottom(36 if self.no_font.text() else 0))
        style(self, 12, head=10.5)
        place(self.rows, area)
