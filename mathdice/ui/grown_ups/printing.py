"""Sending pages to a printer or into a PDF."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPageRanges
from PySide6.QtWidgets import QDialog, QLineEdit, QRadioButton

from mathdice.files import safe_name
from mathdice.i18n import _
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.asking import ask_to_save, translate_dialogs
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.paper import printing
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets import Choice, Notice, Router, nothing
from mathdice.ui.widgets.background import Meter, in_steps


def saved(router: Router, path: Path, notes: Sequence[str] = ()) -> None:
    router.push(Notice(router, _("Saved"), "\n".join([str(path), *notes[:3]])))


def has_printer() -> bool:
    from PySide6.QtPrintSupport import QPrinterInfo

    return bool(QPrinterInfo.availablePrinterNames())


def save_pages(screen: Guarded, store: Store, name: str, note: str, pages: list[Page]) -> None:
    """`name` is the file's, and `note` is told once it is done."""

    def save(path: Path) -> None:
        meter = Meter(screen.router, _("Making the pages…"))
        done = partial(saved, screen.router, path, note.splitlines())
        in_steps(meter, printing.save_pdf(meter.watched(pages), path), done)

    ask_to_save(screen, store, safe_name(f"{name} {date.today()}"), "pdf", save)


def print_pages(screen: Guarded, store: Store, name: str, note: str, pages: list[Page]) -> None:
    if has_printer():
        return _ask_the_printer(screen, note, pages)
    save = partial(save_pages, screen, store, name, note, pages)
    choices: list[Choice] = [(_("Save PDF"), save), (_("Cancel"), nothing)]
    text = _("Save the pages as a PDF, and print that on another computer.")
    screen.router.push(Notice(screen.router, _("This computer has no printer"), text, choices))


def _ask_the_printer(screen: Guarded, note: str, pages: list[Page]) -> None:
    from PySide6.QtPrintSupport import QPrintDialog, QPrinter

    translate_dialogs(screen)
    router, printer = screen.router, QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setPageLayout(printing.page_layout())

    def sent() -> None:
        if note:
            router.push(Notice(router, _("Print"), note))

    def send(accepted: int) -> None:
        router.drop_input()
        if not accepted:
            return
        ranges, listed = printer.pageRanges(), dialog.findChild(QRadioButton, "pagesRadioButton")
        # Pages that were listed on Linux are picked out by the print server, from all of them.
        by_server = listed and listed.isChecked() and not printer.outputFileName()
        every = by_server or printer.printRange() != QPrinter.PrintRange.PageRange
        chosen = [page for at, page in enumerate(pages, 1) if every or ranges.contains(at)]
        meter = Meter(router, _("Making the pages…"))
        meter.cancelled.connect(lambda: printer.abort())
        in_steps(meter, printing.paint_pages(meter.watched(chosen), printer), sent)

    dialog = QPrintDialog(printer, screen)
    dialog.setMinMax(1, len(pages))
    # Qt 6.7 checks the printer's ranges before it has read them from this field.
    if field := dialog.findChild(QLineEdit, "pagesLineEdit"):
        field.textChanged.connect(lambda text: printer.setPageRanges(QPageRanges.fromString(text)))
    dialog.finished.connect(lambda accepted: router.attempt(lambda: send(accepted)))
    dialog.finished.connect(dialog.deleteLater)
    QDialog.open(dialog)
