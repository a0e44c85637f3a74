"""Names in any script, on screen and on paper."""

import os
import subprocess
import sys
from datetime import date

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QTextLayout
from PySide6.QtPrintSupport import QPrintDialog

from mathdice.progress import children
from mathdice.reports.model import Period, Report
from mathdice.ui.grown_ups import printing as errands
from mathdice.ui.kit.controls import Text
from mathdice.ui.painting import scripts, text
from mathdice.ui.paper import detailed, letter, printing, score_sheets, worksheets
from tests.playing import answer, record, sit
from tests.reports import history
from tests.tools import needs, pdf_pages

ALI, NOOR, SARA = "علي", "نور", "שרה"
NO_FONT = "\U000e0fff"  # unassigned, so no font has it


def fitted(words, width=900):
    return text.fit(words, 20, False, width, 60, text.LEFT)


def laid_out(words, face):
    layout = QTextLayout(words, face)
    layout.beginLayout()
    layout.createLine().setLineWidth(2000)
    layout.endLayout()
    return layout


def from_the_left(words, layout, parts):
    def left_of(part):
        return layout.glyphRuns(words.index(part), 1)[0].positions()[0].x()

    return sorted(parts, key=left_of)


@pytest.mark.parametrize(
    ("sentence", "order"),
    [
        (f"{ALI} wins!", [ALI, "wins", "!"]),
        (f"{SARA}, add 3", [SARA, ",", "add", "3"]),
        (f"{ALI}, {SARA} and {NOOR} share the win!", [ALI, ",", SARA, "and", NOOR, "share"]),
        (f"{ALI}: 12 March", [ALI, ":", "12", "March"]),
        (f"Go {SARA} 12", ["Go", SARA, "12"]),
        (f"{NOOR} {ALI} wins", [ALI, NOOR, "wins"]),
        (f"{NOOR}-{ALI}, {SARA}", [ALI, "-", NOOR, ",", SARA]),
        (f"{NOOR}\u200c{ALI} wins", [ALI, NOOR, "wins"]),
        (f"{SARA} כ. wins", [".", "כ", SARA, "wins"]),
        (f"Go {SARA}.", ["Go", SARA, "."]),
        ("ג'ורג' wins", ["ר", "ו", "wins"]),
        ("Group ב2: all", ["Group", "2", "ב", ":", "all"]),
    ],
)
def test_a_sentence_runs_left_to_right_and_each_name_its_own_way(qapp, sentence, order):
    face, words, _whole = fitted(sentence)
    assert from_the_left(words, laid_out(words, face), order) == order


@pytest.mark.parametrize("name", ["محمد", "پریسا"])
def test_arabic_letters_are_joined(qapp, name):
    def glyphs(words):
        face, words, _whole = fitted(words)
        runs = laid_out(words, face).glyphRuns(words.index(name[0]), 1)
        return runs[0].glyphIndexes()

    assert glyphs(name) != glyphs(name[0])


def test_a_right_to_left_name_keeps_its_side_of_the_box(qapp):
    image = QImage(400, 40, QImage.Format.Format_RGB32)
    image.fill("white")
    blank = image.copy(0, 0, 200, 40)
    with QPainter(image) as painter:
        text.write(painter, QRectF(image.rect()), SARA, 20, flags=text.LEFT)
    assert image.copy(0, 0, 200, 40) != blank == image.copy(200, 0, 200, 40)


def test_the_week_lists_names_in_order(app, store):
    for name in (SARA, ALI, NOOR):
        record(store, children.add(store, name), history.ago(9), *["8 + 5: 12 13"] * 10)
    answer(sit(store, "Fox", "Owl"))
    app.to_grown_ups()
    names = [child.name for child in children.active(store) if child.name in (SARA, ALI, NOOR)]
    lines = {each.text() for each in app.shown(Text) if all(n in each.text() for n in names)}
    assert lines == {text.fit(", ".join(names), 13, False, 999, 99, text.LEFT).text}


@pytest.mark.parametrize("other", ["", ALI, SARA, "Ω"])
def test_latin_text_in_a_pdf_is_whole_beside_any_script(qapp, tmp_path, other):
    def page(painter, box):
        text.write(painter, box, f"Steffi {other} first flip office", 20)

    all(printing.save_pdf([page], tmp_path / "page.pdf"))
    (words,) = pdf_pages(tmp_path / "page.pdf")
    assert "Steffi" in words and "first flip office" in words


@pytest.mark.parametrize("setting", ["large_text", "high_contrast", "numerals"])
def test_display_settings_leave_paper_alone(app, store, tmp_path, setting):
    needs("pdftoppm")
    reports = [Report(store, history.make(store), Period(date.today()))]
    sheets = detailed.detailed_pages(store, reports) + letter.letter_pages(reports)
    sheets += worksheets.worksheet_pages(reports)

    def pixels():
        all(printing.save_pdf(sheets + score_sheets.score_sheet_pages()[:1], tmp_path / "all.pdf"))
        return hash(subprocess.check_output(["pdftoppm", "-r", "40", tmp_path / "all.pdf"]))

    usual = pixels()
    app.store.set(setting, True)
    app.router.use(app.store)
    chosen = dict(vars(text.look))
    assert pixels() == usual
    assert vars(text.look) == chosen


@pytest.mark.skipif(sys.platform != "linux", reason="hides the system's fonts through Fontconfig")
def test_the_command_names_each_script_that_has_no_font(store, tmp_path):
    for name in ("प्रिया", "สมชาย", "李明", "Zoë"):
        children.add(store, name, group=SARA)
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>"
    )
    command = [sys.executable, "-m", "mathdice", "report", "--output", tmp_path / "class.pdf"]
    env = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (0, 1), done.stderr
    assert "for CJK, Devanagari, Hebrew, Thai," in done.stderr
    assert all(" has not played" in page for page in pdf_pages(tmp_path / "class.pdf"))


def test_only_the_letters_without_a_font_become_boxes(qapp):
    assert fitted(f"Zoë{NO_FONT}: 12\nΩ").text == "Zoë□: 12\nΩ"


def test_a_wrong_answer_keeps_a_cross_where_no_font_has_ours(monkeypatch):
    monkeypatch.setattr(scripts, "has_no_font", lambda _letter: True)
    assert scripts.displayed("2 + 1 = 4 ✗") == "2 + 1 = 4 ×"


@pytest.mark.parametrize(("name", "told"), [(NO_FONT, True), (f"{NOOR}\u200c{ALI} Zoë", False)])
def test_the_window_tells_a_grown_up_of_a_missing_font(
    app, store, tmp_path, monkeypatch, name, told
):
    monkeypatch.setattr(errands, "has_printer", lambda: True)
    children.add(store, name)
    app.to_grown_ups()
    seen = [app.words()]
    app.click(name)
    seen.append(app.words())
    app.click("Print or save")
    seen.append(app.words())
    app.click("Save PDF: Letters")
    app.choose_file(tmp_path / "saved.pdf")
    seen.append(app.words())
    app.click("OK")
    app.click("Print: Letters")
    dialog = app.screen.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    dialog.finished.emit(1)
    app.wait_for_work()
    assert (app.at("Notice"), len(pdf_pages(tmp_path / "printed.pdf"))) == (told, 1)
    seen.append(app.words())
    assert ["No installed font" in words for words in seen] == [told] * 5
