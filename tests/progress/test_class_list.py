import datetime
import zipfile
from dataclasses import replace

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice import i18n
from mathdice.errors import Problem
from mathdice.progress.class_list import (
    Columns,
    column_titles,
    guess_columns,
    pupils,
    read_file,
    read_text,
)

NAMES = ["Inés Muñoz", "Tom Page"]
UNGROUPED = [(name, "") for name in NAMES]
GROUPED = [(name, "3A") for name in NAMES]


def listed(table):
    return pupils(table, guess_columns(table))


def pasted(text):
    return listed(read_text(text))


def xlsx(folder, sheets, hidden=()):
    path = folder / "list.xlsx"
    with xlsxwriter.Workbook(path, {"default_date_format": "dd/mm/yy"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for at, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                sheet.write_row(at, 0, row)
            if name in hidden:
                sheet.hide()
    return path


def ods_row(*texts, gap=0, times=1):
    cells = f'<table:table-cell table:number-columns-repeated="{gap}"/>' if gap else ""
    for text in texts:
        cells += f'<table:table-cell office:value-type="string"><text:p>{text}</text:p>'
        cells += "</table:table-cell>"
    return f'<table:table-row table:number-rows-repeated="{times}">{cells}</table:table-row>'


def ods(folder, *rows):
    path = folder / "list.ods"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        table = f'<table:table table:name="Sheet1">{"".join(rows)}</table:table>'
        archive.writestr("content.xml", f"<office:spreadsheet>{table}</office:spreadsheet>")
    return path


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff Ine\u0301s   Muñoz\r\n\r\nTom\u00a0Page",
        "1) Inés Muñoz\n2) Tom Page",
        "1.\tInés Muñoz\n2.\tTom Page",
        "• Inés Muñoz\n- Tom Page",
        "•\tInés Muñoz\n•\tTom Page",
        "Class 3A\nAutumn term\nTeacher: Mrs Oak\nMr Elm\n\nInés Muñoz\nTom Page\nTotal: 2",
        "Inés Muñoz\nTom Page\n2 pupils\nPage 1 of 1\nPrinted 04/09/2026",
        "Muñoz, Inés\nPage, Tom",
        "1. Muñoz, Inés\n2. Page, Tom",
        "Inés Muñoz\nPage, Tom",
        "Name\nMuñoz, Inés\nPage, Tom",
        "Inés Muñoz,\nTom Page,",
        "Inés Muñoz, Tom Page",
        "Muñoz, Inés; Page, Tom",
        "Inés Muñoz <im@example.org>; Tom Page <tp@example.org>",
        "Inés Muñoz 03/04/2019\nTom Page (tp@example.org)",
        "Inés,Muñoz\nTom,Page",
        "70412\tInés Muñoz\tF\t3 April 2019\n70413\tTom Page\tM\t9 May 2019",
        "stu01,imunoz,Inés Muñoz,Female\nstu02,tpage,Tom Page,Male",
        "Ivy,Oak,teacher\nInés,Muñoz,student\nTom,Page,student",
        "Child’s name,Parent name\nInés Muñoz,Eva Muñoz\nTom Page,Sam Page",
        "Last name, First name\nMuñoz, Inés\nPage, Tom",
        'Apellidos y nombre\n"Muñoz, Inés"\n"Page, Tom"',
        "Name\nInés Muñoz\nName\nTom Page",
        "Last Name,First Name,Email Address,Sums\nDate,,,4 Sep 2026\nPoints,,,10\n"
        "Muñoz,Inés,im@example.org,9\nPage,Tom,tp@example.org,8\nClass average,,,8.5",
    ],
)
def test_names_are_found_however_they_are_written(text):
    assert pasted(text).pupils == UNGROUPED


@pytest.mark.parametrize(
    "text",
    [
        "CLASS|surname|Forename\n3A|Muñoz|Inés\n3A|Page|Tom",
        "Name;Vorname;Klasse\nMuñoz;Inés;3A\nPage;Tom;3A\nGesamt;2;",
        "Nom de l’élève\tPrénom\tClasse\nMuñoz\tInés\t3A\nPage\tTom\t3A",
        "Nombre:Apellidos:Grupo\nInés:Muñoz:3A\nTom:Page:3A",
        "Name         Class\nInés Muñoz   3A\nTom Page     3A",
        "sep=~\nName~Group\nInés Muñoz~3A\nTom Page~3A",
        "Pupils\n\n,No.,Pupil,Year,Class\n,1,Inés Muñoz,3,3A\n,2,Tom Page,3,3A\n\n,,Oak Lane",
        "Name,Class\nMuñoz, Inés,3A\nPage, Tom,3A",
        "Muñoz, Inés, 3A\nPage, Tom, 3A",
        "Inés Muñoz, 3A\nTom Page, 3A",
        "Oak Lane\n\nInés;Muñoz;3A\nTom;Page;3A",
        "Nom complet (FULL_NAME),Type (USER_TYPE),Inscription (ENROLLED_IN)\n"
        'Ivy Oak,FACILITY_COACH,\nInés Muñoz,LEARNER,"3A,Chess"\nTom Page,LEARNER,3A',
    ],
)
def test_groups_come_with_the_names(text):
    assert pasted(text).pupils == GROUPED


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Noor, Kai, May and Li", ["Noor", "Kai", "May", "Li"]),
        ("Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Ana", ["Ana Ruiz Gil"]),
        ("Ruiz Gil, Ana Belén\nSoto Paz, Luis", ["Ana Belén Ruiz Gil", "Luis Soto Paz"]),
        (
            "Anna List\nSummer Day\nKai 2\nTrue\n王芳",
            ["Anna List", "Summer Day", "Kai 2", "True", "王芳"],
        ),
        ("Eva,Last\nJo,Class", ["Eva Last", "Jo Class"]),
        ('Name\n=2*3\n<i>Jo</i>\n"Al Roy, Jr."', ["=2*3", "<i>Jo</i>", "Al Roy, Jr."]),
    ],
)
def test_unusual_names_survive(text, names):
    assert [pupil.name for pupil in pasted(text).pupils] == names


def test_an_export_says_who_was_left_out():
    result = pasted(
        "sourcedId,status,enabledUser,role,givenName,familyName\n"
        "a,active,true,aide,Ivy,Oak\nb,active,true,guardian,Sam,Page\n"
        "c,active,true,student,Inés,Muñoz\nd,tobedeleted,true,student,Al,Roy\n"
        "e,active,true,student,Tom,Page\ne,active,true,student,Tom,Page"
    )
    assert result.pupils == UNGROUPED
    assert result.notes == [
        "2 rows of staff or other adults were left out.",
        "1 pupil who has left was left out.",
        "1 row that repeats a pupil was left out.",
    ]


def test_a_pupil_with_a_row_for_each_contact_is_one_pupil():
    head = "School_id,Student_id,Last_name,First_name,Grade,Contact_name,Contact_type\n"
    rows = "1,7,Page,Tom,3,Sam Page,Guardian\n1,7,Page,Tom,3,Jo Page,Guardian"
    assert pasted(head + rows).pupils == [("Tom Page", "3")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Tom Page\nTOM  PAGE", "Two pupils are called TOM PAGE"),
        ("Id,Name\n1,Tom\n2,Tom", "Two pupils are called Tom"),
        ("No.,Name,Class\n1,Tom,3A\n1,Tom,3B", "Two pupils are called Tom"),
        ("", "No pupils"),
        ("Name,Class", "No pupils"),
        ("Grade\n2\n3", "No pupils"),
        ("im@example.org\ntp@example.org", "No pupils"),
        ("1,2019-04-03\n2,2019-05-09", "No pupils"),
        ("Username,Email\ntom,tp@example.org", "which column"),
        ("Teacher_id,First_name,Last_name\n4,Ivy,Oak", "1 row of staff"),
        ("Name,Name\nTom,Kai", "which column"),
        ("Tom Page\tKai Roy\nJo Elm\tAl Oak", "which column"),
        ("Tom Page, Kai Roy\nJo Elm, Al Oak", "which column"),
        ("Tom, Kai, Jo\nAl, Eva, Li", "which column"),
        ("Page, Tom", "one pupil or two"),
        ('Name,Class\n"Page, Tom",3A\n"Muñoz, In', "never closed"),
        ("Tom\n" + "Na" * 21, "too long"),
    ],
)
def test_a_list_in_doubt_is_refused_with_the_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        pasted(text)


def test_a_preview_can_choose_other_columns():
    table = read_text("Muñoz;Inés;3A\nPage;Tom;3A")
    guess = guess_columns(table)
    assert "first names come first" in pupils(table, guess).notes[0]
    assert column_titles(table, guess) == ["Column 1", "Column 2", "Column 3"]
    assert column_titles(table, Columns(header=0)) == ["Muñoz", "Inés", "3A"]
    assert pupils(table, replace(guess, first=1, last=0)).pupils == GROUPED


@pytest.mark.parametrize("private", ["tp@example.org", "3.4.2019", "3 April 2019", "7041299"])
def test_private_details_never_come_out_even_when_chosen(private):
    table = [["Tom", private]]
    assert pupils(table, Columns(first=0, last=1, group=1)).pupils == [("Tom", "")]
    with pytest.raises(Problem, match="No pupils"):
        pupils(table, Columns(full=1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_in_excels_encodings(tmp_path, encoding):
    path = tmp_path / "list.csv"
    path.write_bytes("sep=;\r\nName;Class\r\nInés Muñoz;3A\r\nTom Page;3A\r\n".encode(encoding))
    assert listed(read_file(path)).pupils == GROUPED


def test_covers_staff_sheets_and_hidden_sheets_are_passed_over(tmp_path):
    born = datetime.date(2019, 4, 3)
    sheets = {
        "Oak Lane": [["Oak Lane Primary"], ["Ivy Oak"]],
        "Staff": [["Name"], ["Ivy Oak"]],
        "List": [["Born", "Name", "Year"], *([born, name, 3] for name in NAMES)],
        "Old": [["Name"], ["Al Roy"]],
    }
    table = read_file(xlsx(tmp_path, sheets, hidden=["Old"]))
    assert listed(table).pupils == [(name, "3") for name in NAMES]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_sheet_for_each_class_gives_the_groups(tmp_path, monkeypatch, language):
    monkeypatch.setattr(i18n, "_language", language)
    sheets = {
        "Cover": [["Oak Lane Primary"]],
        "Owls": [["Our owls"], [], ["Surname", "Forename"], ["Muñoz", "Inés"], ["Total", 1]],
        "Wrens": [["Name", "Role"], ["Tom Page", "Pupil"], ["Ivy Oak", "Teacher"]],
        "3A": [["Al Roy"]],
    }
    found = listed(read_file(xlsx(tmp_path, sheets))).pupils
    assert found == [("Inés Muñoz", "Owls"), ("Tom Page", "Wrens"), ("Al Roy", "3A")]


def test_an_ods_file_padded_with_empty_cells_is_read(tmp_path):
    rows = [ods_row(name, "3A") for name in NAMES]
    path = ods(tmp_path, *rows, ods_row(gap=16384, times=1_000_000))
    assert listed(read_file(path)).pupils == GROUPED


@pytest.mark.parametrize(
    "make",
    [
        lambda folder: xlsx(folder, {"A": {0: ["Tom"], 900_000: [None] * 90 + ["x"]}}),
        lambda folder: xlsx(folder, {"A": [["x" * 30_000] * 100] * 100}),
        lambda folder: ods(folder, ods_row("Tom"), ods_row(times=90_000), ods_row("x", gap=900)),
        lambda folder: ods(folder, ods_row("Tom", "Page", times=1_000_000)),
        lambda folder: ods(folder, " " * 41_000_000),
    ],
)
def test_a_small_workbook_that_would_fill_memory_is_refused(tmp_path, make):
    with pytest.raises(Problem, match="too big or has cells far apart"):
        read_file(make(tmp_path))


def test_the_limits_are_5000_names_and_10_megabytes(tmp_path):
    names = ["Kai " + "".join(chr(97 + int(digit)) for digit in str(n)) for n in range(5001)]
    assert len(pasted("\n".join(names[1:])).pupils) == 5000
    with pytest.raises(Problem, match="5000 names"):
        pasted("\n".join(names))
    path = tmp_path / "big.txt"
    path.write_bytes(b"a" * (10 * 1024 * 1024 + 1))
    with pytest.raises(Problem, match="10 MB"):
        read_file(path)


def test_missing_cut_off_and_foreign_files_get_a_clear_line(tmp_path):
    with pytest.raises(Problem, match="no file called gone"):
        read_file(tmp_path / "gone.csv")
    with pytest.raises(Problem, match="cannot be opened"):
        read_file(tmp_path)
    path = xlsx(tmp_path, {"A": [["Tom"]]})
    for data in (path.read_bytes()[:-200], b"%PDF-1.4\n", b"{\\rtf1 Tom}", bytes(range(256))):
        path.write_bytes(data)
        with pytest.raises(Problem, match="is damaged"):
            read_file(path)
    path.write_bytes("Inés\nZoë".encode()[:-1])
    with pytest.raises(Problem, match="Some letters"):
        read_file(path)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from([*',;\t\n" :\0', "Name", "Class", "Tom", "Jo", "1.", "a@b.org"])))
def test_any_text_gives_clean_names_or_a_problem(pieces):
    try:
        found = pasted("".join(pieces)).pupils
    except Problem as problem:
        assert "\n" not in str(problem)
    else:
        assert all(0 < len(name) <= 40 and "a@b" not in name + group for name, group in found)


def test_an_export_that_keeps_roles_elsewhere_gets_a_warning():
    result = pasted("sourcedId,enabledUser,givenName,familyName\na,true,Ivy,Oak")
    assert result.notes == ["This file does not say who is staff. Check the names."]
