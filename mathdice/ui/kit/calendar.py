"""Qt's calendar, in our language and with Python's dates."""

from collections.abc import Callable
from datetime import date, timedelta
from typing import Any

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QColor, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QStyledItemDelegate, QTableView, QToolButton

from mathdice.i18n import _, locale_name, pgettext
from mathdice.ui.kit.canvas import attempt
from mathdice.ui.kit.controls import icon_of
from mathdice.ui.painting import look
from mathdice.ui.painting.scripts import in_own_digits


def _for_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


class _Days(QStyledItemDelegate):
    """Qt has no short weekdays in Arabic or Swahili, and uses the digits of the usual country."""

    def displayText(self, value: Any, _locale: Any) -> str:
        return in_own_digits(str(value))

    def initStyleOption(self, option: Any, index: Any) -> None:
        super().initStyleOption(option, index)
        if index.row() == 0:
            week = pgettext("over a calendar's columns", "Mo Tu We Th Fr Sa Su")
            option.text = week.split()[index.column()]


class Calendar(QCalendarWidget):
    def __init__(
        self, name: str, day: date, picked: Callable[[date], object], first: date, last: date
    ) -> None:
        super().__init__()
        self.picked, self._span, self._range = picked, (day, day), (first, last)
        self.setLocale(QLocale(locale_name()))
        self.setFirstDayOfWeek(Qt.DayOfWeek.Monday)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        self.setHorizontalHeaderFormat(QCalendarWidget.HorizontalHeaderFormat.SingleLetterDayNames)
        self.setDateRange(_for_qt(first), _for_qt(last))
        self.setSelectedDate(_for_qt(day))
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):  # or else they are red
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        days: Any = self.findChild(QTableView)
        days.setAccessibleName(name)
        days.setItemDelegate(_Days(days))
        for way, icon, words in (
            ("prev", "back", _("Month before")),
            ("next", "next", _("Month after")),
        ):
            button: Any = self.findChild(QToolButton, f"qt_calendar_{way}month")
            button.setIcon(icon_of(icon, look.colours.ink))
            button.setAccessibleName(words)
        for title in ("month", "year"):  # the month's menu would stay open when the area locks
            button = self.findChild(QToolButton, f"qt_calendar_{title}button")
            button.setEnabled(False)
        self.clicked.connect(self._pick)
        self.activated.connect(self._pick)
        self.currentPageChanged.connect(self._tint)
        self._tint()

    @property
    def day(self) -> date:
        chosen = self.selectedDate()
        return date(chosen.year(), chosen.month(), chosen.day())

    def _pick(self) -> None:
        if self.isVisible():  # a double click's first half may have closed the screen
            attempt(self, lambda: self.picked(self.day))

    def show_span(self, day: date, first: date, last: date) -> None:
        """Select the day, and tint the days from first to last."""
        self._span = first, last
        if day != self.day:
            self.setSelectedDate(_for_qt(day))
        self._tint()

    def _tint(self) -> None:
        year: Any = self.findChild(QToolButton, "qt_calendar_yearbutton")
        year.setText(in_own_digits(str(self.yearShown())))
        tinted, faint = QTextCharFormat(), QTextCharFormat()
        tinted.setBackground(QColor(look.colours.cold))
        faint.setForeground(QColor(look.colours.die_edge))
        self.setDateTextFormat(QDate(), QTextCharFormat())  # no date clears them all
        for offset in range(-7, 42):
            day = date(self.yearShown(), self.monthShown(), 1) + timedelta(offset)
            if not self._range[0] <= day <= self._range[1]:
                self.setDateTextFormat(_for_qt(day), faint)
            elif self._span[0] <= day <= self._span[1]:
                self.setDateTextFormat(_for_qt(day), tinted)
