"""Printing and saving: reports, worksheets, score sheets and spreadsheets."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QDialog

from mathdice.files import safe_name
from mathdice.i18n import _
from mathdice.progress.children import Child
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.reports.model import Period, Report
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.kit import Button, Choice, Drawing, Label, Notice, Router, place, place_all
from mathdice.ui.kit.background import Meter, in_steps, wait_for, with_twin
from mathdice.ui.painting import LEFT, WRAP, Box, card, look, write
from mathdice.ui.painting.missing_fonts import missing_fonts
from mathdice.ui.paper import pages, printing
from mathdice.ui.paper.printing import Page

MakePages = Callable[[Sequence[Report]], list[Page]]


class Errand:
    """A card that says what something is, with the buttons that do it."""

    def __init__(self, screen: Guarded, title: str, text: str, actions: Sequence[Choice]) -> None:
        self.title, self.text = title, text
        self.card = Drawing(screen, f"{title}. {text}", self._draw)
        self.buttons = [
            Button(
                screen, words, action, size=17, colour=look.colours.cold, name=f"{words}: {title}"
            )
            for words, action in actions
        ]

    def _draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(20, 10)
        inside.cut_right(200 * len(self.buttons) + 10)
        write(painter, inside.cut_top(inside.height() * 0.4), self.title, 21, flags=LEFT)
        write(painter, inside, self.text, 15, look.colours.soft, LEFT | WRAP)

    def place(self, box: Box) -> None:
        place(self.card, box)
        row = box.inset(18, 0).cut_right(200 * len(self.buttons))
        place_all(self.buttons, row.middle(row.width(), 60).grid(len(self.buttons), 1, 8))


def saved(router: Router, path: Path, notes: Sequence[str] = ()) -> None:
    router.push(Notice(router, _("Saved"), "\n".join([str(path), *notes[:3]])))


class Outputs(Guarded):
    def __init__(
        self, router: Router, store: Store, people: Sequence[Child], period: Period, name: str
    ) -> None:
        super().__init__(router, _("Print or save"))
        self.add_bar(f"{name}: {wording.period_text(period)}", router.pop)
        self.store, self.people, self.period, self.name = store, people, period, name
        self.no_font = Label(self, missing_fonts(people), 15, look.colours.minus, LEFT | WRAP)
        self.errands: list[Errand] = []
        self._on_paper(
            _("Report"), _("One page for each child."), partial(pages.report_pages, store)
        )
        text = _("The sums that were missed most, with an answer key.")
        self._on_paper(_("Worksheet"), text, pages.worksheet_pages)
        self._on_paper(_("Score sheets"), _("Blank, one for each game."), None)
        saves: list[Choice] = [
            (_("Save XLSX"), partial(self._save, "xlsx", self._write_xlsx)),
            (_("Save CSV"), partial(self._save, "csv", self._write_csv)),
        ]
        text = _("XLSX: summary, skills and every try in the period. CSV: every try ever.")
        self.errands.append(Errand(self, _("Spreadsheet"), text, saves))

    def _reports(self, store: Store, meter: Meter) -> list[Report]:
        store.check()
        return [Report(store, child, self.period) for child in meter.watched(self.people)]

    def _on_paper(self, title: str, text: str, make: MakePages | None) -> None:
        def with_pages(use: Callable[[list[Page]], None]) -> None:
            if not make:  # blank sheets need no child's figures
                return use(pages.score_sheet_pages())
            count = with_twin(self.store, self._reports)
            wait_for(self.router, _("Counting…"), count, lambda reports: use(make(reports)))

        to_save = partial(with_pages, partial(self._save_pdf, title))
        actions = [(_("Print"), partial(with_pages, self._print)), (_("Save PDF"), to_save)]
        self.errands.append(Errand(self, title, text, actions))

    def _save_pdf(self, title: str, sheets: list[Page]) -> None:
        def save(path: Path) -> None:
            meter = Meter(self.router, _("Making the pages…"))
            done = partial(saved, self.router, path, self.no_font.text().splitlines())
            in_steps(meter, printing.save_pdf(meter.watched(sheets), path), done)

        self.ask_to_save(self.store, safe_name(f"{self.name} {title} {date.today()}"), "pdf", save)

    def _print(self, sheets: list[Page]) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        self.speak_qt()
        self.printer = printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageLayout(printing.page_layout())

        def sent() -> None:
            if note := self.no_font.text():
                self.router.push(Notice(self.router, _("Print"), note))

        def send(accepted: int) -> None:
            if accepted:
                meter = Meter(self.router, _("Making the pages…"))
                chosen = sheets[(printer.fromPage() or 1) - 1 : printer.toPage() or None]
                in_steps(meter, printing.paint_pages(meter.watched(chosen), printer), sent)

        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(sheets))
        dialog.finished.connect(send)
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)

    def _save(self, ending: str, write: Callable[[Path, Store, Meter], None]) -> None:
        def save(path: Path) -> None:
            task = with_twin(self.store, partial(write, path))
            wait_for(self.router, _("Saving…"), task, lambda _none: saved(self.router, path))

        self.ask_to_save(self.store, safe_name(f"{self.name} {date.today()}"), ending, save)

    def _write_xlsx(self, path: Path, store: Store, meter: Meter) -> None:
        from mathdice.reports.spreadsheet import save_xlsx

        save_xlsx(store, self._reports(store, meter), path, meter.watched)

    def _write_csv(self, path: Path, store: Store, meter: Meter) -> None:
        from mathdice.reports.tries import save_csv

        store.check()
        save_csv(store, meter.watched(self.people), path)

    def arrange(self) -> None:
        area = self.below_bar()
        place(self.no_font, area.cut_bottom(48 if self.no_font.text() else 0))
        for errand, box in zip(self.errands, area.grid(1, 4, 10), strict=True):
            errand.place(box)
