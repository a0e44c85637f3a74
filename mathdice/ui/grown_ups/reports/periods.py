"""Choosing which days the figures cover."""

from collections.abc import Callable
from datetime import date
from functools import partial

from mathdice.i18n import _, day_text
from mathdice.reports import wording
from mathdice.reports.model import EARLIEST, Period
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.kit import Button, Label, place, place_all
from mathdice.ui.kit.calendar import Calendar
from mathdice.ui.painting import CENTRE, look
from mathdice.ui.widgets import Router, Screen


def four_weeks(today: date) -> Period:
    return Period.latest(today, 28)


def _named(today: date) -> list[tuple[str, Period]]:
    return [
        (_("This week"), Period.this_week(today)),
        (_("Today"), Period.latest(today, 1)),
        (_("7 days"), Period.latest(today, 7)),
        (_("4 weeks"), Period.latest(today, 28)),
        (_("All"), Period(today)),
    ]


def period_button(screen: Screen, period: Period, show: Callable[[Period], object]) -> Button:
    own = " – ".join(day_text(day, "MMMd") for day in period[1:] if day)
    words = next((words for words, each in _named(period.today) if each == period), own)
    return Button(
        screen,
        words,
        lambda: screen.router.push(Dates(screen.router, period, show)),
        size=14,
        colour=look.colours.cold,
        icon="calendar",
        name=f"{_('Dates')}: {words}, {wording.period_text(period)}",
    )


class Dates(Guarded):
    def __init__(self, router: Router, period: Period, show: Callable[[Period], object]) -> None:
        super().__init__(router, _("Dates"))
        self.add_bar(_("Dates"), router.pop)
        self.today, self.then = period.today, show
        self.named = [
            Button(self, words, partial(self._choose, each), checked=each == period)
            for words, each in _named(self.today)
        ]
        self.titles = [
            Label(self, words, 18, flags=CENTRE) for words in (_("First day"), _("Last day"))
        ]
        first = period.first or four_weeks(self.today).first
        self.calendars = [
            Calendar(self, day, self._picked, EARLIEST, self.today)
            for day in (first or self.today, period.last or self.today)
        ]
        self.done = self.add_main("", lambda: self._choose(self._own))
        self._picked(self.calendars[0].day)

    @property
    def _own(self) -> Period:
        return Period(self.today, *(calendar.day for calendar in self.calendars))

    def _picked(self, day: date) -> None:
        first, last = self.calendars
        if first.day > last.day:  # the other end follows
            first.day = last.day = day
            first.month = last.month = day.replace(day=1)
        for calendar in self.calendars:
            calendar.span = (first.day, last.day)
            calendar.refresh()
        self.done.say(_("Show {days}", days=wording.period_text(self._own)))

    def _choose(self, period: Period) -> None:
        self.router.pop()
        self.then(period)

    def arrange(self) -> None:
        area = self.below_bar()
        place_all(self.named, area.cut_left(220, 16).grid(1, len(self.named), 10))
        place(self.done, area.cut_bottom(60, 10))
        place_all(self.titles, area.cut_top(34).grid(2, 1, 12))
        place_all(self.calendars, area.grid(2, 1, 12))
