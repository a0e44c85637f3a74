import datetime
import zipfile

import pytest
import xlsxwriter
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice import i18n
from mathdice.class_lists.columns import Sheet
from mathdice.class_lists.pupils import judge, left_out, pupils_of
from mathdice.class_lists.reading import read_file, read_text
from mathdice.errors import Problem

NAMES = ["Inés Muñoz", "Tom Page"]
UNGROUPED = [(name, "") for name in NAMES]
GROUPED = [(name, "3A") for name in NAMES]


def listed(sheet):
    return pupils_of(sheet, judge(sheet))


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


def xls(folder, cells):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Sheet1")
    for (row, column), value in cells.items():
        sheet.write(row, column, value)
    book.save(folder / "list.xls")
    return folder / "list.xls"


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
        "Oak Lane\nYear 2 Owls\nTeacher: Mrs Oak\n\nInés Muñoz\nTom Page",
        "Badgers\n\nInés Muñoz\nTom Page",
        "enabledUser,role,givenName,familyName\nfalse,student,Inés,Muñoz\ntrue,student,Tom,Page",
        "Name of child (in capitals please),Allergies\nInés Muñoz,nuts\nTom Page,",
        "Timestamp,Your name,What is your child's full name?\n1/9/26,Eva Roy,Inés Muñoz\n"
        "2/9/26,Sam Oak,Tom Page",
        "Parent first name,Parent last name,Student first name,Student last name\n"
        "Eva,Roy,Inés,Muñoz\nSam,Oak,Tom,Page",
        "School name,Teacher name,Pupil name\nElms,Ivy Oak,Inés Muñoz\nElms,Ivy Oak,Tom Page",
        "First name,Middle name,Last name,Last login\nInés,Eva,Muñoz,Never\nTom,,Page,Never",
        "Name,First name\nInés Muñoz,Inés\nTom Page,Tom",
        "Nom et prénom\nMuñoz Inés\nPage Tom",
        '"Name (last, first)"\nMuñoz Inés\nPage Tom',
        "First and last name\nInés Muñoz\nTom Page",
        "Student,Points\nPoints Possible,9\nInés Muñoz,8\nTom Page,7\nTest Student,",
        "Last Name,First Name,Email Address,Sums\nDate,,,4 Sep 2026\nPoints,,,10\n"
        "Muñoz,Inés,im@example.org,9\nPage,Tom,tp@example.org,8\nClass average,,,8.5",
    ],
)
def test_names_are_found_however_they_are_written(text):
    assert pasted(text) == UNGROUPED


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
        "3A;Muñoz;Inés;03.04.2019;7001\n3A;Page;Tom;09.05.2019;7002",
        "3A,Inés,Muñoz\n3A,Tom,Page",
        "Muñoz;Inés;3A\nPage;Tom;3A",
        "Schülernachname;Schülervorname;Klassenlehrer;Klassenbezeichnung\n"
        "Muñoz;Inés;Oak;3A\nPage;Tom;Oak;3A",
        "name;longName;foreName;klasse.name\nMunozIne;Muñoz;Inés;3A\nPageTom;Page;Tom;3A",
        "Nom élève;Nom d'usage;Prénom élève;Niveau;Identifiant classe;Libellé classe\n"
        "Muñoz;;Inés;CE2;9;3A\nPage;;Tom;CE2;9;3A",
        "stu_last_name,stu_first_name,class_id,class_code\nMuñoz,Inés,8,3A\nPage,Tom,8,3A",
        "Legal Surname,Preferred Surname,Legal Forename,Reading group,Reg Group\n"
        "Muñoz,Roy,Inés,Red,3A\nPage,Page,Tom,Blue,3A",
        "Nimi;Luokka\nInés Muñoz;3A\nTom Page;3A",
        "Pupil,Grade,Section\nInés Muñoz,3,A\nTom Page,3,A",
        "Name,Teacher ID,Home_Room\nInés Muñoz,4,3A\nTom Page,4,3A",
        "Pupil,Kohort\nInés Muñoz,3A\nTom Page,3A",
        "Alumno/a;Nº Id. Escolar;Unidad\nMuñoz, Inés;81;3A\nPage, Tom;82;3A",
        "Lp.;Nazwisko;Imię;Oddział\n1;Muñoz;Inés;3A\n2;Page;Tom;3A",
        "Oak Lane\n\nInés;Muñoz;3A\nTom;Page;3A",
        "Nom complet (FULL_NAME),Type (USER_TYPE),Inscription (ENROLLED_IN)\n"
        'Ivy Oak,FACILITY_COACH,\nInés Muñoz,LEARNER,"3A,Chess"\nTom Page,LEARNER,3A',
    ],
)
def test_groups_come_with_the_names(text):
    assert pasted(text) == GROUPED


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
        ("DE LA MER Anne Lise\nROY Luc", ["Anne Lise DE LA MER", "Luc ROY"]),
        ("MER;Anouk\nROY;Luc", ["Anouk MER", "Luc ROY"]),
        ("Zuri Oak\n\nKai Roy\nJo Elm\n李明", ["Zuri Oak", "Kai Roy", "Jo Elm", "李明"]),
        ("Zuri\nKai\nNom Sok\nMadame", ["Zuri", "Kai", "Nom Sok", "Madame"]),
        ("Kai\nNina\nNino", ["Kai", "Nina", "Nino"]),
        ("Eva,Roy\nKai,Elm\nJo,Child", ["Eva Roy", "Kai Elm", "Jo Child"]),
        ("AJ Roy\nTJ Elm", ["AJ Roy", "TJ Elm"]),
        ("Sunflowers\n\nKai\nZuri", ["Kai", "Zuri"]),
        ("Eva,Last\nJo,Class", ["Eva Last", "Jo Class"]),
        ('Name\n=2*3\n<i>Jo</i>\n"Al Roy, Jr."', ["=2*3", "<i>Jo</i>", "Al Roy, Jr."]),
    ],
)
def test_unusual_names_survive(text, names):
    assert [pupil.name for pupil in pasted(text)] == names


def test_an_export_says_who_was_left_out():
    sheet = read_text(
        "sourcedId,status,enabledUser,role,givenName,familyName\n"
        "a,active,true,aide,Ivy,Oak\nb,active,true,guardian,Sam,Page\n"
        "c,active,true,student,Inés,Muñoz\nd,tobedeleted,true,student,Al,Roy\n"
        "e,active,true,student,Tom,Page\ne,active,true,student,Tom,Page"
    )
    assert listed(sheet) == UNGROUPED
    assert left_out(judge(sheet)) == [
        "Left out (adult): Ivy Oak, Sam Page.",
        "Left out (has left): Al Roy.",
        "Left out (repeated): Tom Page.",
    ]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Tom Page\nTOM  PAGE", [("Tom Page", "")]),
        ("Tom\nKai\nTom", [("Tom", ""), ("Kai", ""), ("Tom", "")]),
        ("Id,Name\n1,Tom Page\n2,Tom Page", [("Tom Page", "")] * 2),
        ("No.,Name,Class\n1,Tom,3A\n1,Tom,3B", [("Tom", "3A"), ("Tom", "3B")]),
        ("Class 3A\nTom\n\nClass 3B:\nTom", [("Tom", "Class 3A"), ("Tom", "Class 3B")]),
        ("Name,Mark\nTom,1\nKai,2\nTom,3\nKai,4", [("Tom", ""), ("Kai", "")]),
    ],
)
def test_namesakes_are_told_from_repeats(text, found):
    assert pasted(text) == found


def test_a_pupil_with_a_row_for_each_contact_is_one_pupil():
    head = "School_id,Student_id,Last_name,First_name,Grade,Contact_name,Contact_type\n"
    rows = "1,7,Page,Tom,3,Sam Page,Guardian\n1,7,Page,Tom,3,Jo Page,Guardian"
    assert pasted(head + rows) == [("Tom Page", "3")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "No pupils"),
        ("Name,Class", "No pupils"),
        ("Grade\n2\n3", "No pupils"),
        ("im@example.org\ntp@example.org", "No pupils"),
        ("1,2019-04-03\n2,2019-05-09", "No pupils"),
        ("Username,Email\ntom,tp@example.org", "which column"),
        ("Teacher_id,First_name,Last_name\n4,Ivy,Oak", "adult.: Ivy Oak"),
        ("Name,Name\nTom,Kai", "which column"),
        ("Tom Page\tKai Roy\nJo Elm\tAl Oak", "which column"),
        ("Tom Page, Kai Roy\nJo Elm, Al Oak", "which column"),
        ("Tom, Kai, Jo\nAl, Eva, Li", "which column"),
        ("Page, Tom", "one pupil or two"),
        ('Name,Class\n"Page, Tom",3A\n"Muñoz, In', "never closed"),
        ("Tom\n" + "Na" * 21, "too long"),
        ("Tom\nPlease remember to bring your reading books back", "too long"),
    ],
)
def test_a_list_in_doubt_is_refused_with_the_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        pasted(text)


def test_two_columns_of_names_without_headings_get_a_warning():
    sheet = read_text("Muñoz;Inés;3A\nPage;Tom;3A")
    assert "first names come first" in sheet.notes[0]
    assert sheet.titles == ["Column 1", "Column 2", "Column 3"]


@pytest.mark.parametrize("private", ["tp@example.org", "3.4.2019", "3 April 2019", "7041299"])
def test_private_details_never_come_out_even_when_chosen(private):
    table = [["Tom", private]]
    assert listed(Sheet(table, roles={0: "first", 1: "last"})) == [("Tom", "")]
    assert listed(Sheet(table, roles={0: "full", 1: "group"})) == [("Tom", "")]
    with pytest.raises(Problem, match="No pupils"):
        listed(Sheet(table, roles={1: "full"}))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_are_read_in_excels_encodings(tmp_path, encoding):
    path = tmp_path / "list.csv"
    path.write_bytes("sep=;\r\nName;Class\r\nInés Muñoz;3A\r\nTom Page;3A\r\n".encode(encoding))
    assert listed(read_file(path)) == GROUPED


def test_covers_staff_sheets_and_hidden_sheets_are_passed_over(tmp_path):
    born = datetime.date(2019, 4, 3)
    sheets = {
        "Oak Lane": [["Oak Lane Primary"], ["Ivy Oak"]],
        "Staff": [["Name"], ["Ivy Oak"]],
        "List": [["Born", "Name", "Year"], *([born, name, 3] for name in NAMES)],
        "Old": [["Name"], ["Al Roy"]],
    }
    table = read_file(xlsx(tmp_path, sheets, hidden=["Old"]))
    assert listed(table) == [(name, "3") for name in NAMES]


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_a_sheet_for_each_class_gives_the_groups(tmp_path, monkeypatch, language):
    monkeypatch.setattr(i18n, "_language", language)
    sheets = {
        "Cover": [["Oak Lane Primary"]],
        "Owls": [["Our owls"], [], ["Surname", "Forename"], ["Muñoz", "Inés"], ["Total", 1]],
        "Wrens": [["Name", "Role"], ["Tom Page", "Pupil"], ["Ivy Oak", "Teacher"]],
        "3A": [["Al Roy"]],
    }
    found = listed(read_file(xlsx(tmp_path, sheets)))
    assert found == [("Inés Muñoz", "Owls"), ("Tom Page", "Wrens"), ("Al Roy", "3A")]


@pytest.mark.parametrize(
    ("tabs", "group"),
    [
        (("Fractions", "Shapes"), ""),
        (("3A reading", "3A maths"), "3A"),
        (("Everyone", "3A"), "3A"),
    ],
)
def test_one_class_on_two_tabs_is_one_class(tmp_path, tabs, group):
    sheets = {tab: [["Name", tab + " mark"], *([name, 7] for name in NAMES)] for tab in tabs}
    assert listed(read_file(xlsx(tmp_path, sheets))) == [(name, group) for name in NAMES]


def test_two_classes_on_two_tabs_may_share_a_name(tmp_path):
    sheets = {"Owls": [["Name"], ["Tom"], ["Kai"]], "Wrens": [["Name"], ["Tom"], ["Jo"]]}
    found = listed(read_file(xlsx(tmp_path, sheets)))
    assert found == [("Tom", "Owls"), ("Kai", "Owls"), ("Tom", "Wrens"), ("Jo", "Wrens")]


def test_a_long_log_beside_the_list_is_left_out_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr("mathdice.class_lists.workbook._LONGEST_SHEET", 5000)
    path = xlsx(tmp_path, {"List": [["Name"], ["Tom"]], "Log": [["Name"], *[["Kai"]] * 500]})
    assert listed(sheet := read_file(path)) == [("Tom", "")]
    assert "too long" in sheet.notes[0]


def test_an_old_excel_file_is_read_unless_it_is_cut_off(tmp_path):
    path = xls(tmp_path, {(0, 0): NAMES[0], (0, 1): "3A", (1, 0): NAMES[1], (1, 1): "3A"})
    assert listed(read_file(path)) == GROUPED
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(Problem, match="is damaged"):
        read_file(path)


@pytest.mark.parametrize("told_by", ["LANG", "Windows", "the window"])
@pytest.mark.parametrize(
    ("system", "page", "name"),
    [
        ("cs_CZ", "cp1250", "Jiří Šťastný"),
        ("uk_UA", "cp1251", "Ія Бойко"),
        ("tr_TR", "cp1254", "Işıl Doğan"),
        ("el_GR", "cp1253", "Νίκη"),
        ("he_IL", "cp1255", "נועה"),
        ("ja_JP", "cp932", "山田 花"),
        ("zh_TW", "cp950", "陳美玲"),
        ("it_IT", "cp1252", "Niccolò"),
    ],
)
def test_the_code_page_is_the_systems(tmp_path, monkeypatch, told_by, system, page, name):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.getencoding", lambda: page if told_by == "Windows" else "UTF-8")
    if told_by == "LANG":
        monkeypatch.setenv("LANG", f"{system}.UTF-8")
    path = tmp_path / "list.csv"
    for encoding in (page, "utf-8"):
        path.write_bytes(f"Name;Class\r\n{name};3A\r\n".encode(encoding))
        assert listed(read_file(path, system if told_by == "the window" else "")) == [(name, "3A")]


@pytest.mark.parametrize(
    ("page", "name"),
    [
        ("cp1250", "Mikołaj Bąk"),
        ("cp1250", "Łucja Kęs"),
        ("cp1251", "Назар Бойко"),
        ("cp1256", "مريم عادل"),
        ("cp1252", "Inés Muñoz"),
        ("cp1252", "Niccolò Calà"),
    ],
)
def test_another_countrys_code_page_is_read_on_a_western_system(tmp_path, monkeypatch, page, name):
    monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
    (tmp_path / "list.txt").write_bytes(f"Name;Class\r\n{name};3A\r\n".encode(page))
    assert listed(read_file(tmp_path / "list.txt")) == [(name, "3A")]


def test_letters_that_were_garbled_before_saving_are_refused(tmp_path):
    (tmp_path / "list.txt").write_text("Miko³aj B¹k", "utf-8")
    with pytest.raises(Problem, match="Some letters"):
        read_file(tmp_path / "list.txt")


def test_an_ods_file_padded_with_empty_cells_is_read(tmp_path):
    rows = [ods_row(name, "3A") for name in NAMES]
    path = ods(tmp_path, *rows, ods_row(gap=16384, times=1_000_000))
    assert listed(read_file(path)) == GROUPED


@pytest.mark.parametrize(
    "make",
    [
        lambda folder: xlsx(folder, {"A": {0: ["Tom"], 900_000: [None] * 90 + ["x"]}}),
        lambda folder: xlsx(folder, {"A": [["x" * 30_000] * 100] * 100}),
        lambda folder: ods(folder, ods_row("Tom"), ods_row(times=90_000), ods_row("x", gap=900)),
        lambda folder: ods(folder, ods_row("Tom", "Page", times=1_000_000)),
        lambda folder: ods(folder, "<a>" * 200 + "</a>" * 200),
        lambda folder: ods(folder, "<a/>" * 5_000_000),
        lambda folder: xls(folder, {(0, 0): "Tom", (9000, 250): "x"}),
        lambda folder: ods(folder, " " * 41_000_000),
    ],
)
def test_a_small_workbook_that_would_fill_memory_is_refused(tmp_path, make):
    with pytest.raises(Problem, match="too big or has cells far apart"):
        read_file(make(tmp_path))


def test_the_limits_are_5000_names_and_10_megabytes(tmp_path):
    names = ["Kai " + "".join(chr(97 + int(digit)) for digit in str(n)) for n in range(5001)]
    assert len(pasted("\n".join(names[1:]))) == 5000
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
        found = pasted("".join(pieces))
    except Problem as problem:
        assert "\n" not in str(problem)
    else:
        assert all(0 < len(name) <= 40 and "a@b" not in name + group for name, group in found)


def test_an_export_that_keeps_roles_elsewhere_gets_a_warning():
    result = read_text("sourcedId,enabledUser,givenName,familyName\na,true,Ivy,Oak")
    assert result.notes == ["This file does not say who is staff. Check the names."]
