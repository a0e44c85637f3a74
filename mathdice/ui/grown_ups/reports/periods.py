"""Choosing which days the figures cover."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from mathdice.i18n import _, day_text, labelled, listed
from mathdice.reports import wording
from mathdice.reports.model import EARLIEST, Period
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.calendar import Calendar
from mathdice.ui.kit.controls import Option, PushButton, Text
from mathdice.ui.kit.layouts import Card, column, even, row
from mathdice.ui.painting.theme import territory
from mathdice.ui.widgets import Router

# The month in which school begins, where it is not September.
_FIRST_MONTH = {
    1: "AU NZ ZA KE TZ UG SG MY BD",
    2: "BR AR CL PE CO UY",
    4: "IN JP PK",
    6: "PH",
    7: "ID",
    8: "US MX DE CH NL DK SE NO FI",
}


def school_year(today: date) -> Period:
    here = territory()
    month = next((month for month, places in _FIRST_MONTH.items() if here in places.split()), 9)
    return Period(today, date(today.year - (today.month < month), month, 1))


def last_school_year(today: date) -> Period:
    last = (school_year(today).first or today) - timedelta(1)
    return Period(today, school_year(last).first, last)


def _named(today: date) -> list[tuple[str, Period]]:
    return [
        (_("This week"), Period.this_week(today)),
        (_("Today"), Period.latest(today, 1)),
        (_("7 days"), Period.latest(today, 7)),
        (_("4 weeks"), Period.latest(today, 28)),
        (_("School year"), school_year(today)),
        (_("Last school year"), last_school_year(today)),
        (_("All"), Period(today)),
    ]


def period_button(router: Router, period: Period, show: Callable[[Period], object]) -> PushButton:
    own = " – ".join(day_text(day, "MMMd") for day in period[1:] if day)
    words = next((words for words, each in _named(period.today) if each == period), own)
    name = labelled(_("Dates"), listed([words, wording.period_text(period)]))
    return PushButton(
        words, lambda: router.push(Dates(router, period, show)), "cold", "small", "calendar", name
    )


class Dates(Guarded):
    def __init__(self, router: Router, period: Period, show: Callable[[Period], object]) -> None:
        super().__init__(router, _("Dates"))
        self.today = today = period.today
        named = [
            (Option(words, partial(self.hand_back, show, each), each == period), 1)
            for words, each in _named(today)
        ]
        days = {
            _("First day"): period.first or school_year(today).first or today,
            _("Last day"): period.last or today,
        }
        self.calendars = [Calendar(*each, self._picked, EARLIEST, today) for each in days.items()]
        cards = [
            Card(Text(title, "lead", centred=True), (calendar, 1), pad=10)
            for title, calendar in zip(days, self.calendars, strict=True)
        ]
        self.done = self.main_button("", lambda: self.hand_back(show, self._own))
        self.lay_out((row((Card(*named), 1), (column((even(cards), 1), self.done), 4)), 1))
        self._picked(self.calendars[0].day)

    @property
    def _own(self) -> Period:
        return Period(self.today, *(calendar.day for calendar in self.calendars))

    def _picked(self, day: date) -> None:
        first, last = (calendar.day for calendar in self.calendars)
        if first > last:  # the other end follows
            first = last = day
        for calendar, end in zip(self.calendars, (first, last), strict=True):
            calendar.show_span(end, first, last)
        self.done.say(_("Show {days}", days=wording.period_text(self._own)))
