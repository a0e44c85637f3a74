"""Printing and saving: reports, worksheets, score sheets and spreadsheets."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QDialog

from mathdice.files import safe_name
from mathdice.i18n import _
from mathdice.progress.children import Child
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.reports.model import Period, Report
from mathdice.ui.box import Box
from mathdice.ui.painting.missing_fonts import missing_fonts
from mathdice.ui.painting.shapes import card
from mathdice.ui.painting.text import LEFT, WRAP, write
from mathdice.ui.paper import pages, printing
from mathdice.ui.paper.printing import Page
from mathdice.ui.screens.grown_ups.area import Guarded
from mathdice.ui.screens.notice import Notice
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Drawing, Label, place, place_all
from mathdice.ui.work import Working, work, working

if TYPE_CHECKING:
    from mathdice.ui.window import Window

MakePages = Callable[[Sequence[Report]], list[Page]]
UsePages = Callable[[list[Page]], None]


class Errand:
    """A card that says what something is, with the buttons that do it."""

    def __init__(
        self, screen: Guarded, title: str, text: str, actions: dict[str, Callable[[], object]]
    ) -> None:
        self.title, self.text = title, text
        self.card = Drawing(screen, f"{title}. {text}", self._draw)
        self.buttons = [
            Button(
                screen, words, action, size=17, colour=look.colours.cold, name=f"{words}: {title}"
            )
            for words, action in actions.items()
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


def saved(app: "Window", path: Path, notes: Sequence[str] = ()) -> None:
    app.push(Notice(app, _("Saved"), "\n".join([str(path), *notes[:3]])))


class Outputs(Guarded):
    def __init__(self, app: "Window", people: Sequence[Child], period: Period, name: str) -> None:
        super().__init__(app, _("Print or save"))
        self.add_bar(f"{name}: {wording.period_text(period)}", app.pop)
        self.people, self.period, self.name = people, period, name
        self.no_font = Label(self, missing_fonts(people), 15, look.colours.minus, LEFT | WRAP)
        # Each with the way to get its pages. Blank sheets need no child's figures.
        on_paper: list[tuple[str, str, Callable[[UsePages], None]]] = [
            (
                _("Report"),
                _("One page for each child."),
                partial(self._with_pages, partial(pages.report_pages, app.store)),
            ),
            (
                _("Worksheet"),
                _("The sums that were missed most, with an answer key."),
                partial(self._with_pages, pages.worksheet_pages),
            ),
            (
                _("Score sheets"),
                _("Blank, one for each game."),
                lambda use: use(pages.score_sheet_pages()),
            ),
        ]
        self.errands = [
            Errand(
                self,
                title,
                text,
                {
                    _("Print"): partial(with_pages, self._print),
                    _("Save PDF"): partial(with_pages, partial(self._save_pdf, title)),
                },
            )
            for title, text, with_pages in on_paper
        ]
        saves: dict[str, Callable[[], object]] = {
            _("Save XLSX"): partial(self._save, "xlsx", self._write_xlsx),
            _("Save CSV"): partial(self._save, "csv", self._write_csv),
        }
        text = _("XLSX: summary, skills and every try in the period. CSV: every try ever.")
        self.errands.append(Errand(self, _("Spreadsheet"), text, saves))

    def _reports(self, store: Store, progress: Working) -> list[Report]:
        store.check()
        return [Report(store, child, self.period) for child in progress.watched(self.people)]

    def _with_pages(self, make: MakePages, then: UsePages) -> None:
        work(self.app, _("Counting…"), self._reports, lambda reports: then(make(reports)))

    def _painted(self, sheets: list[Page], paint: Callable[[Iterator[Page]], None]) -> None:
        """Pages are painted on the window's own thread, which it gets back between them."""

        def one_by_one(progress: Working) -> Iterator[Page]:
            for page in progress.watched(sheets):
                QApplication.processEvents()
                yield page

        with working(self.app, Working(self.app, _("Making the pages…"))) as progress:
            paint(one_by_one(progress))

    def _save_pdf(self, title: str, sheets: list[Page]) -> None:
        def save(path: Path) -> None:
            self._painted(sheets, lambda each: printing.save_pdf(each, path))
            saved(self.app, path, self.no_font.text().splitlines())

        self.ask_to_save(safe_name(f"{self.name} {title} {date.today()}"), "pdf", save)

    def _print(self, sheets: list[Page]) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        self.speak_qt()
        self.printer = printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setPageLayout(printing.page_layout())

        def send(accepted: int) -> None:
            first, last = printer.fromPage() or 1, printer.toPage() or len(sheets)
            if accepted:
                self._painted(
                    sheets[first - 1 : last], lambda each: printing.paint_pages(each, printer)
                )
                if note := self.no_font.text():
                    self.app.push(Notice(self.app, _("Print"), note))

        dialog = QPrintDialog(printer, self)
        dialog.setMinMax(1, len(sheets))
        dialog.finished.connect(lambda accepted: self.app.attempt(partial(send, accepted)))
        dialog.finished.connect(dialog.deleteLater)
        QDialog.open(dialog)

    def _save(self, ending: str, write: Callable[[Path, Store, Working], None]) -> None:
        def save(path: Path) -> None:
            work(self.app, _("Saving…"), partial(write, path), lambda _none: saved(self.app, path))

        self.ask_to_save(safe_name(f"{self.name} {date.today()}"), ending, save)

    def _write_xlsx(self, path: Path, store: Store, progress: Working) -> None:
        from mathdice.reports.spreadsheet import save_xlsx

        save_xlsx(store, self._reports(store, progress), path, progress.watched)

    def _write_csv(self, path: Path, store: Store, progress: Working) -> None:
        from mathdice.reports.tries import save_csv

        store.check()
        save_csv(store, progress.watched(self.people), path)

    def arrange(self) -> None:
        area = self.area()
        self.place_bar(area)
        place(self.no_font, area.cut_bottom(48 if self.no_font.text() else 0))
        for errand, box in zip(self.errands, area.grid(1, 4, 10), strict=True):
            errand.place(box)
