import csv
import json
import os
import subprocess
import sys
from datetime import date, datetime

import pytest
from python_calamine import CalamineWorkbook

from mathdice.files import safe_name
from mathdice.progress import children
from tests.playing import record
from tests.reports import history
from tests.reports.history import IN_WORDS, NAME, ago
from tests.tools import needs, pdf_pages


@pytest.fixture(autouse=True)
def child(store):
    return history.make(store)


def test_text(run):
    code, out, _ = run("report")
    assert code == 0
    assert [words for words in [NAME, "24 of 33 sums", *IN_WORDS] if words not in out] == []


def test_json(run):
    (child,) = json.loads(run("report", NAME.upper(), "--format", "json")[1])["children"]
    assert (child["name"], child["sums"], child["right_first_time"]) == (NAME, 33, 24)
    assert child["negative_results"] == {"sums": 10, "right_first_time": 6}
    assert child["skills"]["add-20"] == {"sums": 2, "right_first_time": 0}
    assert child["island"] == "within-5"
    assert sum(each["sums"] for each in child["islands"].values()) == 33
    assert child["islands"]["three-digit"] == {"sums": 0, "right_first_time": 0, "done": False}
    assert (child["days"], child["minutes"], child["typical_seconds"]) == (2, 4.2, 6)
    assert (
        json.loads(run("report", "--since", ago(1), "--format", "json")[1])["children"][0]["sums"]
        == 21
    )


def sheets(path):
    book = CalamineWorkbook.from_path(path)
    return {
        name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
        for name in book.sheet_names
    }


def test_xlsx_has_real_numbers_and_dates_and_names_as_text(run, store, tmp_path):
    children.add(store, "=1+1")
    assert run("report", "--every-try", "--output", tmp_path / "class.xlsx")[0] == 0
    book = sheets(tmp_path / "class.xlsx")
    formula, row = book["Summary"][1:]
    start = "Sums to 5 (2\u00a0+\u00a03)"
    assert formula[:10] == ["=1+1", "", start, start, 0, 0, 0, 0, 0, "not yet"]
    assert row[:2] + row[7:13] == [NAME, "2b", 33, 24, 0.73, 22, 17, 0.77]
    assert (row[19:22], row[25]) == ([10, 6, 0.6], date.fromisoformat(ago(1)))
    assert [NAME, "Going below zero", 10, 6, 0.6, "practise next"] in [
        r[:6] for r in book["Skills"]
    ]
    assert len(book["Tries"]) == 1 + 42
    last = book["Tries"][-1]
    assert isinstance(last[1], datetime)
    assert last[3:9] == [-3, "add", 5, 2, 2, True]


def test_a_workbook_has_every_try_only_if_asked(run, tmp_path):
    code, _, err = run("report", "--every-try", "--output", tmp_path / "short.pdf")
    assert (code, err) == (1, "mathdice: --every-try is only for an XLSX workbook.\n")
    run("report", "--output", tmp_path / "short.xlsx")
    assert CalamineWorkbook.from_path(tmp_path / "short.xlsx").sheet_names == ["Summary", "Skills"]


def test_xlsx_goes_on_to_further_sheets(run, tmp_path, monkeypatch):
    monkeypatch.setattr("mathdice.reports.spreadsheet.MOST_ROWS", 20)
    run("report", "--every-try", "--output", tmp_path / "class.xlsx")
    book = sheets(tmp_path / "class.xlsx")
    assert [len(book[name]) for name in ("Tries", "Tries 2", "Tries 3")] == [20, 20, 5]


def test_csv(run, store, tmp_path):
    record(store, children.add(store, "=1+1"), ago(0), "?2 - 4: -3")
    run("export", "--output", tmp_path / "tries.csv")
    assert (tmp_path / "tries.csv").read_bytes().startswith(b"\xef\xbb\xbfchild,time,game,left,")
    head, first, *rest = csv.reader((tmp_path / "tries.csv").read_text("utf-8-sig").splitlines())
    assert dict(zip(head, first, strict=True)) == {
        "child": "'=1+1",
        "group": "",
        "time": "2023-11-14T22:13:20Z",
        "game": "plus-minus",
        "left": "2",
        "operation": "subtract",
        "right": "4",
        "answer": "-2",
        "typed": "-3",
        "correct": "false",
        "try": "1",
        "hint": "true",
        "seconds": "6.0",
        "skill": "into-negative",
        "mistakes": "skipped-zero one-too-far",
        "asked": "answer",
        "island": "into-negative",
    }
    assert [row[0] for row in rest] == [NAME] * 42


@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter"), ("en_GB.UTF-8", "A4")])
def test_pdf_needs_no_display_and_has_one_child_a_page(store, tmp_path, locale, paper):
    needs("pdfinfo")
    children.add(store, "Zebedee")
    env = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "QT_QPA_PLATFORM", "LANGUAGE")
    }
    command = [sys.executable, "-m", "mathdice", "report", "--output", tmp_path / "class.pdf"]
    done = subprocess.run(command, env=env | {"LC_ALL": locale}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    first, second = pdf_pages(tmp_path / "class.pdf")
    assert [words for words in [NAME, *IN_WORDS[:8]] if words not in first] == []
    assert "Zebedee" not in first and "Steffi" not in second
    assert "Zebedee has not played" in second
    assert f"({paper})" in subprocess.check_output(["pdfinfo", tmp_path / "class.pdf"], text=True)


def test_a_name_that_no_font_can_spell_is_pointed_out(run, qapp, store, tmp_path):
    children.add(store, "\U00016a40\U000e0fff")
    code, _, err = run("report", "--output", tmp_path / "class.pdf")
    assert (code, err.count("No installed font")) == (0, 1)


@pytest.mark.parametrize("ending", ["txt", "json", "pdf", "xlsx"])
def test_a_failed_save_leaves_the_old_file_whole(run, qapp, tmp_path, monkeypatch, ending):
    def full(_handle):
        raise OSError(28, "No space left on device")

    (tmp_path / "out").mkdir()
    target = tmp_path / "out" / f"report.{ending}"
    target.write_text("last week's")
    monkeypatch.setattr("os.fsync", full)
    code, _, err = run("report", "--output", target)
    assert (code, err) == (1, f"mathdice: Cannot use {target}: the disk is full.\n")
    assert [file.read_text() for file in target.parent.iterdir()] == ["last week's"]


def test_any_name_makes_a_safe_file_name():
    assert safe_name('../A\\b:<c>|"d"?*.') == "Math Dice - .._A_b__c___d___"
