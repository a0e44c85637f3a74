"""A month at a time, for picking a day."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, language
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import Canvas, Label, box_of, place, place_all
from mathdice.ui.painting import CENTRE, Box, card, fill, look, ring, write

WEEKS = 6


class _Day(Button):
    radius = 12
    day = date.min
    within = True  # of the month that is shown

    def draw(self, painter: QPainter, box: Box) -> None:
        colours = look.colours
        if self.isChecked() or self.colour or self.underMouse():
            fill(
                painter, box, colours.plus if self.isChecked() else self.colour or colours.note, 12
            )
        if self.day == date.today():
            ring(painter, box, colours.plus, 2, 12)
        painter.setOpacity(1 if self.isEnabled() else 0.4)
        ink = colours.card if self.isChecked() else colours.ink if self.within else colours.soft
        write(painter, box, self.words, 17 if self.within else 13, ink)
        self.draw_rings(painter, box)


class Calendar(Canvas):
    """It needs 340 by 370 units for its days to be large enough to press."""

    def __init__(
        self,
        parent: QWidget,
        day: date,
        picked: Callable[[date], object],
        earliest: date = date.min,
        latest: date = date.max,
    ) -> None:
        super().__init__(parent)
        self.day, self.picked, self.earliest, self.latest = day, picked, earliest, latest
        self.span = (day, day)  # tinted
        self.month = day.replace(day=1)
        self._names = QLocale(language())
        self._first_weekday = list(Qt.DayOfWeek).index(QLocale.system().firstDayOfWeek())
        self.title = Label(self, "", 19, flags=CENTRE)
        self.turns = [
            Button(
                self, "", partial(self._turn, by), icon=icon, name=name, colour=look.colours.cold
            )
            for by, icon, name in ((-1, "back", _("Month before")), (31, "next", _("Month after")))
        ]
        self.days = [
            _Day(self, "", partial(self._pick, at), checked=False) for at in range(7 * WEEKS)
        ]
        for turn in self.turns:
            turn.counts_twice = True
        self.refresh()

    def _turn(self, days: int) -> None:
        self.month = (self.month + timedelta(days)).replace(day=1)
        self.refresh()

    def _pick(self, at: int) -> None:
        self.day = self.days[at].day
        self.refresh()
        self.picked(self.day)

    def refresh(self) -> None:
        month = self.month
        self.title.say(f"{self._names.standaloneMonthName(month.month)} {month.year}")
        first = month - timedelta((month.weekday() - self._first_weekday) % 7)
        for at, button in enumerate(self.days):
            day = button.day = first + timedelta(at)
            button.within = day.month == month.month
            button.colour = look.colours.cold if self.span[0] < day < self.span[1] else ""
            button.say(str(day.day), self._names.toString(QDate(day.year, day.month, day.day)))
            button.setChecked(day == self.day)
            button.setEnabled(self.earliest <= day <= self.latest)
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(8, 6)
        inside.cut_top(46)
        for at, cell in enumerate(inside.cut_top(26).grid(7, 1, 0)):
            name = self._names.dayName(
                (self._first_weekday + at) % 7 + 1, QLocale.FormatType.ShortFormat
            )
            write(painter, cell, name, 13, look.colours.soft)

    def arrange(self) -> None:
        inside = box_of(self).inset(8, 6)
        bar = inside.cut_top(46, 26)
        place_all(self.turns, (bar.cut_left(52), bar.cut_right(52)))
        place(self.title, bar)
        inside.cut_bottom(4)
        place_all(self.days, inside.grid(7, WEEKS, 2))
