"""The teacher's workbook: a summary, skills and, if asked, every try."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError

from mathdice.files import replacing
from mathdice.i18n import _, labelled, right_to_left
from mathdice.learning.islands import island_of
from mathdice.learning.skills import ENOUGH_TO_TELL, SKILLS, Tally
from mathdice.progress import history
from mathdice.reports import wording
from mathdice.reports.growth import Growth
from mathdice.reports.model import Report
from mathdice.reports.tries import COLUMNS, derived
from mathdice.scratch import scratch_folder
from mathdice.storage.store import Store

MOST_ROWS = 1_048_576  # Excel's
_EXCEL_1970 = 25_569  # Excel counts days from 1900


class _Book:
    def __init__(self, book: Any) -> None:
        self.book = book
        self.head = book.add_format({"bold": True, "text_wrap": True, "valign": "top"})
        self.share = book.add_format({"num_format": "0%", "align": "right"})
        self.day = book.add_format({"num_format": "yyyy-mm-dd"})
        self.time = book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})

    def sheet(self, title: str, heads: Sequence[str], formats: dict[int, Any], width: int) -> Any:
        sheet = self.book.add_worksheet(title)
        if right_to_left():
            sheet.right_to_left()
        for column, head in enumerate(heads):
            wide = 24 if column == 0 or formats.get(column) is self.time else width
            sheet.set_column(column, column, wide, formats.get(column))
            sheet.write_string(0, column, head, self.head)
        sheet.freeze_panes(1, 1)
        return sheet

    def table(
        self,
        title: str,
        heads: Sequence[str],
        formats: dict[int, Any],
        rows: Iterable[Sequence[Any]],
    ) -> Any:
        sheet, line = self.sheet(title, heads, formats, 20), 0
        for line, row in enumerate(rows, 1):
            for column, cell in enumerate(row):
                # Always as a string, so that no name is taken for a formula or a link.
                write = sheet.write_string if isinstance(cell, str) else sheet.write
                write(line, column, cell, formats.get(column))
        sheet.autofilter(0, 0, line, len(heads) - 1)
        return sheet


def _cells(tally: Tally) -> tuple[int, int, float | str]:
    share = tally.percent / 100 if tally.sums >= ENOUGH_TO_TELL else wording.percent(tally)
    return tally.sums, tally.right, share


def _growth_cells(growth: Growth) -> list[str | int]:
    places = map(wording.place_text, (growth.then, growth.now))
    return [*places, growth.islands, growth.by_heart, growth.learnt]


def _summary(book: _Book, reports: Sequence[Report]) -> None:
    kinds = {
        "all": _("All sums"),
        "ordinary": _("Adding and taking away"),
        "adding": _("Adding"),
        "taking_away": _("Taking away"),
    }
    if any(report.extension.sums for report in reports):
        kinds |= {"negative_results": _("Answers below zero"), "extension": _("Extension work")}
    parts = (_("Sums"), _("Right first time"), _("Share"))
    heads = [_("Name"), _("Group"), _("Then"), _("Now"), _("Islands gained")]
    heads += [_("Facts by heart"), _("Facts learnt")]
    first_share = len(heads) + parts.index(_("Share"))
    heads += [labelled(kind, part) for kind in kinds.values() for part in parts]
    formats = dict.fromkeys(range(first_share, len(heads), len(parts)), book.share)
    formats[len(heads)] = book.day
    heads += [_("Last played"), _("Days"), _("Minutes"), _("Typical seconds")]
    heads += [_("Sums without a true date"), _("Period")]
    rows = (
        [
            *(wording.name_of(report.child), report.child.group, *_growth_cells(report.growth)),
            *(cell for kind in kinds for cell in _cells(getattr(report, kind))),
            *(report.last_played, report.days, round(report.minutes, 1), report.typical_seconds),
            *(report.undated, wording.period_text(report.period)),
        ]
        for report in reports
    )
    sheet = book.table(_("Summary"), heads, formats, rows)
    sheet.set_column(heads.index(_("Then")), heads.index(_("Now")), 36)


def _skills(book: _Book, reports: Sequence[Report]) -> None:
    heads = [_("Name"), _("Skill"), _("Sums"), _("Right first time"), _("Share"), _("State")]
    rows = (
        [
            *(wording.name_of(report.child), _(SKILLS[key].title), *_cells(report.skills[key])),
            *(wording.state_of(report, key), wording.curriculum(key)),
        ]
        for report in reports
        for key in report.skills_shown
    )
    book.table(_("Skills"), [*heads, _("Curriculum")], {4: book.share}, rows)


def _tries(book: _Book, store: Store, reports: Iterable[Report]) -> None:
    heads = COLUMNS.replace("time", "time (UTC)").replace("island", "day,island").split(",")
    formats = {1: book.time, 15: book.day}
    sheet, line, sheets = book.sheet(_("Tries"), heads, formats, 13), 0, 1
    for report in reports:
        name, (first, last) = wording.name_of(report.child), report.period.days
        for game, tries in history.all_tries(store, report.child):
            for fact, typed, attempt, hint, day, when, seconds, about, _level in tries:
                if not first <= day <= last:
                    continue
                line += 1
                if line == MOST_ROWS:
                    line, sheets = 1, sheets + 1
                    sheet = book.sheet(_("Tries {number}", number=sheets), heads, formats, 13)
                answer, correct, skill, causes = derived(fact, typed, about)
                local_day = (date.fromisoformat(day) - date(1970, 1, 1)).days + _EXCEL_1970
                text, number = sheet.write_string, sheet.write_number
                text(line, 0, name)
                number(line, 1, when / 86_400 + _EXCEL_1970, book.time)
                text(line, 2, game)
                number(line, 3, fact.left)
                text(line, 4, fact.operation)
                number(line, 5, fact.right)
                number(line, 6, answer)
                number(line, 7, typed)
                sheet.write_boolean(line, 8, correct)
                number(line, 9, attempt)
                sheet.write_boolean(line, 10, hint)
                number(line, 11, seconds)
                text(line, 12, skill)
                if causes:
                    text(line, 13, causes)
                text(line, 14, fact.asked)
                number(line, 15, local_day, book.day)
                text(line, 16, island_of(fact))
                if report.child.group:
                    text(line, 17, report.child.group)


def save_xlsx(
    store: Store,
    reports: Sequence[Report],
    path: Path,
    every_try: bool,
    watched: Callable[[Sequence[Report]], Iterable[Report]] = iter,
) -> None:
    """`watched` wraps the loop over the children, so that the caller can show progress."""
    with replacing(path) as draft, scratch_folder() as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        try:
            with Workbook(draft, options) as workbook:
                book = _Book(workbook)
                _summary(book, reports)
                _skills(book, reports)
                if every_try:
                    _tries(book, store, watched(reports))
        except FileCreateError as error:
            raise error.args[0] from error
