"""The buttons that choose which days a report covers."""

from collections.abc import Callable
from datetime import date
from functools import partial

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.reports.model import Period, read_date
from mathdice.ui.grown_ups.area import Form
from mathdice.ui.kit import Button, Screen


def period_buttons(
    screen: Screen, period: Period, show: Callable[[Period], object]
) -> list[Button]:
    today = date.today()
    fixed = (
        (_("Today"), Period.latest(today, 1)),
        (_("7 days"), Period.latest(today, 7)),
        (_("4 weeks"), Period.latest(today, 28)),
        (_("All"), Period(today)),
    )

    def between(first: str, last: str) -> None:
        days = read_date(first), read_date(last)
        if days[0] > days[1]:
            raise Problem(_("The first day is after the last."))
        show(Period(today, *days))

    def ask() -> None:
        own.setChecked(period.last is not None)
        first, last = period.first or Period.latest(today, 28).first, period.last or today
        fields = [(_("First day"), str(first)), (_("Last day"), str(last))]
        screen.router.push(Form(screen.router, _("Own dates"), fields, between))

    own = Button(screen, _("Own dates"), ask, size=15, checked=period.last is not None)
    return [
        *(
            Button(screen, words, partial(show, each), size=15, checked=each == period)
            for words, each in fixed
        ),
        own,
    ]
