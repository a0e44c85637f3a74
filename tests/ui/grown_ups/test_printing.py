from datetime import date

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QDialog, QLineEdit, QRadioButton, QSpinBox
from python_calamine import CalamineWorkbook

from mathdice.play import demo
from mathdice.progress import children
from mathdice.ui.grown_ups import printing
from mathdice.ui.widgets import background
from tests.reports import history
from tests.tools import pdf_pages
from tests.ui.grown_ups.test_grown_ups import clicks


@pytest.fixture
def outputs(app):
    history.make(app.store)
    children.find_or_add(app.store, ["Xavi", "Yara", "Zain"])
    app.to_grown_ups()
    app.click("Print or save")
    return app


def save(app, path):
    app.choose_file(path)
    assert f"Saved\n{path}" in app.words()
    app.click("OK")
    return path


@pytest.mark.parametrize(
    ("presses", "words"),
    [
        (["Save PDF: Letters home"], "17 of 22"),
        (["Each child in detail", "Save PDF: Report"], "17 of 22"),
        (["Save PDF: Report"], "Zain"),
        (["Save PDF: Worksheets"], "Zain"),
        (["One island", "Save PDF: Worksheets", "Sums to 5"], "Sums to 5"),
        (["Score sheets", "Save PDF: Worksheets"], "Yatzy"),
    ],
)
def test_each_kind_of_page_is_saved(outputs, tmp_path, presses, words):
    clicks(outputs, *presses)
    assert words in " ".join(pdf_pages(save(outputs, tmp_path / "pages.pdf")))


def test_with_no_printer_print_offers_the_pdf(app, tmp_path, monkeypatch):
    monkeypatch.setattr(printing, "has_printer", lambda: False)
    demo.fill(app.store, 8, 35, date.today())
    app.to_grown_ups()
    clicks(app, "Dates", "All", "Print: Certificates")
    assert "no printer" in app.words()
    app.click("Save PDF")
    assert "Certificate" in pdf_pages(save(app, tmp_path / "pages.pdf"))[0]


def test_a_workbook_has_every_try_only_if_asked(outputs, tmp_path):
    for asked in (False, True):
        clicks(outputs, *["With every try"] * asked, "Save XLSX")
        book = CalamineWorkbook.from_path(save(outputs, tmp_path / f"{asked}.xlsx"))
        assert ("Tries" in book.sheet_names) == asked
    outputs.click("Save CSV")
    assert len(save(outputs, tmp_path / "t.csv").read_text("utf-8").splitlines()) == 43


@pytest.fixture
def dialog(outputs, tmp_path, monkeypatch):
    """Qt's print dialog for four letters, set to print to a file."""
    monkeypatch.setattr(printing, "has_printer", lambda: True)
    outputs.click("Print: Letters home")
    dialog = outputs.screen.findChild(QDialog)
    if not dialog.findChild(QLineEdit, "pagesLineEdit"):
        pytest.skip("the system has a print dialog of its own")
    dialog.findChild(QLineEdit, "filename").setText(str(tmp_path / "printed.pdf"))
    return dialog


def test_one_page_is_printed_by_its_number(outputs, dialog, tmp_path):
    dialog.findChild(QRadioButton, "printRange").click()
    for end in ("to", "from"):
        dialog.findChild(QSpinBox, end).setValue(3)
    dialog.accept()
    outputs.wait_for_work()
    (page,) = pdf_pages(tmp_path / "printed.pdf")
    assert "Yara" in page


def test_the_printer_knows_a_list_of_pages_before_qt_checks_it(dialog):
    """Only a real printer is offered the list, so nothing can be printed here."""
    dialog.findChild(QLineEdit, "pagesLineEdit").setText("1,3")
    assert dialog.printer().pageRanges().toString() == "1,3"
    dialog.reject()


def test_cancelling_long_work_leaves_no_file(outputs, tmp_path, monkeypatch):
    def cancel_when_offered():
        if outputs.at("Meter") and outputs.has("Cancel"):
            outputs.screen.cancel.click()

    outputs.click("Save PDF: Letters home")
    monkeypatch.setattr(background, "NO_FLASH_SECONDS", 0)
    (folder := tmp_path / "out").mkdir()
    watch = QTimer(outputs.window, interval=0)
    watch.timeout.connect(cancel_when_offered)
    watch.start()
    outputs.choose_file(folder / "pages.pdf")
    watch.stop()
    assert outputs.at("Outputs") and not list(folder.iterdir())
