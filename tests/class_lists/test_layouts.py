import gettext
import tomllib
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice.assets import ASSETS
from mathdice.class_lists.pupils import judge, pupils_of
from mathdice.class_lists.reading import read_file, read_text
from mathdice.errors import Problem

LAYOUTS = tomllib.loads(Path(__file__).with_name("layouts.toml").read_text("utf-8"))


def listed(sheet):
    return pupils_of(sheet, judge(sheet))


def saved(folder, text, saved="utf-8", merged=(), **_rest):
    path = folder / "list.xls"
    if saved != "xlsx":
        path.write_bytes(text.encode(saved))
        return path
    with xlsxwriter.Workbook(path) as book:
        for tab in (text if text.startswith("##") else "## Sheet1\n" + text).split("## ")[1:]:
            name, *rows = tab.splitlines()
            sheet = book.add_worksheet(name)
            for cells in merged:
                sheet.merge_range(cells, "")
            for at, row in enumerate(rows):
                sheet.write_row(at, 0, row.split("|"))
    return path


def expected(pupils):
    return [pupil.partition(" = ")[::2] for pupil in pupils.split("; ")]


@pytest.mark.parametrize("name", LAYOUTS)
def test_lists_from_every_language_are_read(tmp_path, monkeypatch, name):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("locale.getencoding", lambda: "UTF-8")
    layout = LAYOUTS[name]
    sheet = read_file(saved(tmp_path, **layout), layout.get("system", ""))
    assert listed(sheet) == expected(layout["pupils"])


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name,Year group(s) this academic year,Registration form\nJo,Year 2,Wrens", "Jo = Wrens"),
        ("Name,Class,Homeroom\nJo,2,2 Oak", "Jo = 2 Oak"),
        ("Name,Section,Class\nJo,B,IV", "Jo = IV B"),
        ("Name,Class,Section\nJo,Pre-Primary,B", "Jo = Pre-Primary B"),
        ("Name,Class,Section\nJo,2B,B", "Jo = 2B"),
        ("Name,Class,Group\nJo,Wrens,B", "Jo = Wrens"),
        ("Name,Grade,Section\nJo,2,2B", "Jo = 2B"),
        ("Name,Year\nJo,2027", "Jo"),
        ("Name,Stadium,Section\nJo,3ro EGB,A", "Jo = 3ro EGB A"),
        ("Sl,Section,Name\n1,A,Jo", "Jo = A"),
        ("Nombre,Nivel,Grado,Sección\nJo,Primaria,Segundo,A", "Jo = Segundo A"),
        ("Nama,Tingkat,Nama Rombel\nJo,2,Melati", "Jo = Melati"),
        ("Year 2 - Oak\nJo\nYear 2 - Elm\nKai", "Jo = Year 2 - Oak; Kai = Year 2 - Elm"),
        ("الاسم,الصف,الشعبة\nهند,2,1", "هند = 2 1"),
        ("Roepnaam;Tussenvoegsel;Achternaam\nFem;de;Wit\nJip;;Bos", "Fem de Wit; Jip Bos"),
        ("Name,Surname\nAna de Gil,de Gil", "Ana de Gil"),
        ("Apellidos y nombres\nDE LA PAZ GIL YENI LUZ", "YENI LUZ DE LA PAZ GIL"),
        ("Adi Nugroho\nGuru Prasad\nAnak Agung", "Adi Nugroho; Guru Prasad; Anak Agung"),
        ("أسماء\nأسماء طالب\nهند", "أسماء; أسماء طالب; هند"),
        ("هند، ريم، عمر", "هند; ريم; عمر"),
        ("Анна Марія Русевич\nІван Бойко\nІя Гук", "Анна Марія Русевич; Іван Бойко; Ія Гук"),
        ("Juan Pablo;Gil\nAna María;Paz", "Juan Pablo Gil; Ana María Paz"),
        ("Jo;Otters\nKai;Herons", "Jo = Otters; Kai = Herons"),
        ("Jo Elm;Ativo\nKai Roy;Transferido", "Jo Elm"),
        ("Teacher,,Mrs Oak\nFirst name,Surname,Class\nJo,Elm,2A", "Jo Elm = 2A"),
        ("Turma:;2º A\nNº;Nome\n1;Jo\nTurma:;2º B\nNº;Nome;Sexo\n1;Kai;M", "Jo = 2º A; Kai = 2º B"),
        (
            "2. Sınıf / A Şubesi\nAdı;Soyadı\nEce;Ak\n2. Sınıf / B\nCan;Er",
            "Ece Ak = 2/A; Can Er = 2/B",
        ),
        ("Class: II  Section: A\nJo\nClass: II  Section: B\nKai", "Jo = II A; Kai = II B"),
        ("2A\nJo\n2B\nKai", "Jo = 2A; Kai = 2B"),
        ("Turma A\nJo\nTurma B\nKai", "Jo = Turma A; Kai = Turma B"),
        ("CP :\nJo\nCE1 :\nKai", "Jo = CP; Kai = CE1"),
        ("Igelklasse\nJo\nRed Group\nKai", "Jo = Igelklasse; Kai = Red Group"),
        ('1º Primaria A\nJo\n2° grado "B"\nKai', "Jo = 1º Primaria A; Kai = 2° grado B"),
        ("Name,Class Name,Section Name\nJo,Class 2,Section A", "Jo = Class 2 Section A"),
        ("Name,Vornamen,Rufname\nWeiß,Finn Paul,Paul", "Paul Weiß"),
        ("Jo (F)\nRoy, Kai (m)\nAl - boy\nLi ✅\nEd (Ted)", "Jo; Kai Roy; Al; Li; Ed (Ted)"),
        ("Emma (B)\nEmma (S)", "Emma (B); Emma (S)"),
        ("Name,Class,Group\nJo,Otters,Group 1", "Jo = Otters"),
        ("2A\nGroup 1\nJo\n2B\nGroup 1\nKai", "Jo = 2A; Kai = 2B"),
        ("1. Jo\n2. Kai\nWali\nLi", "Jo; Kai; Wali; Li"),
        ("No,Name,Age,Mark\n1,Jo,7,3\n2,Al,7,4\n,Kai,7", "Jo; Al; Kai"),
        ("Sam Oak (F)\nSam Oak (M)\nJo (F)", "Sam Oak (F); Sam Oak (M); Jo"),
        ("No,Name,Sex,Mark\n1,Jo,F,7\n2,Al,M,5\n,Kai,M,6\n,Li\n,Best,,7", "Jo; Al; Kai; Li"),
        ("Jo\nKai\nAl\n\nStaff\nIvy Oak\nClass 2\nLi", "Jo; Kai; Al; Li"),
        (
            "Nome;Turma\nMaria Eduarda da Conceição dos Santos Oliveira;"
            "2º ANO A - ENSINO FUNDAMENTAL DE NOVE ANOS",
            "Maria Eduarda C. dos Santos Oliveira = 2º ANO A",
        ),
        (
            "عبد الرحمن بن محمد بن عبد العزيز بن سعد آل القحطاني",
            "عبد الرحمن بن محمد ع. بن سعد آل القحطاني",
        ),
    ],
)
def test_classes_and_names_are_put_together(text, pupils):
    assert listed(read_text(text)) == expected(pupils)


def test_long_names_that_shorten_alike_are_still_two_pupils():
    name = "Maria Eduarda {} Nascimento Albuquerque"
    assert len(listed(read_text("\n".join(map(name.format, ["Carvalho", "Cardoso"]))))) == 2


@pytest.mark.parametrize("file", sorted(ASSETS.glob("locale/*/*/*.mo")), ids=lambda f: f.parts[-3])
def test_our_own_words_are_understood_as_headings(file):
    with file.open("rb") as catalogue:
        said = gettext.GNUTranslations(catalogue).gettext
    for name in ("Name", "Pupil", "Child"):
        assert listed(read_text(f"{said(name)};{said('Group')}\nJo Elm;Mint")) == [
            ("Jo Elm", "Mint")
        ]
    parts = ";".join(map(said, ("Last name", "Middle name", "First name")))
    assert listed(read_text(f"{parts}\nElm;Ivy;Jo")) == [("Jo Elm", "")]


def test_tabs_take_their_titles_classes_and_leave_their_signatures_out(tmp_path):
    tab = "## Sheet{0}\nKelas 2{1}\nNo|Nama\n1|{2}\n|Mengetahui\n|Sri Utami\n"
    path = saved(tmp_path, tab.format(1, "A", "Ayu") + tab.format(2, "B", "Eko"), "xlsx")
    assert listed(read_file(path)) == [("Ayu", "Kelas 2A"), ("Eko", "Kelas 2B")]


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("<html><body><p>Please log in</p></body></html>", "is damaged"),
        ("<table>" + "<tr><td>Jo" * 25_001, "5000 names"),
        ("<table><tr>" + "<td>" * 1_000_000, "5000 names"),
    ],
    ids=["no table", "rows", "cells"],
)
def test_a_web_page_that_is_no_class_list_is_refused(tmp_path, page, cause):
    with pytest.raises(Problem, match=cause):
        read_file(saved(tmp_path, page))


def test_a_web_page_gives_its_text_and_nothing_else(tmp_path):
    page = "<table><script>'<td>Al'</script><tr><td colspan=99999 rowspan=x>&lt;b&gt;Jo<br>Elm"
    assert listed(read_file(saved(tmp_path, page))) == [("<b>Jo Elm", "")]


# What stands above the rows, a row, what stands below, and the group that a row is in.
FORMS = [
    ("", "{first} {last}", "", ""),
    ("", "{first};{last}", "", ""),
    ("", "{first} {last};Ativo", "", ""),
    ("", "{first} {last};{animal}", "", "{animal}"),
    ("", "2{letter};{last};{first};01.02.{n}", "", "2{letter}"),
    ("Hedgehogs\n\n", "{first} {last}", "", ""),
    ("Oak Lane\n", "{n}. {first} {last}", "Total 9", ""),
    ("Nimi;Luokka\n", "{first} {last};2{letter}", "", "2{letter}"),
    ("Alunos;03/02/2027\n\nNº;Nome do Aluno;Situação\n", "{n};{first} {last};Ativo", "", ""),
    ("No,Nama,JK,Tempat Lahir\n", "{n},{first} {last},L,Malang", ",Jumlah,9\n\n,Sri Utami", ""),
    ("Name,Father,Class,Section\n", "{first} {last},Om {last},II,{letter}", "", "II {letter}"),
    ("Name,Year,Form\n", '"{last}, {first}",2,{animal}', "Total,9", "{animal}"),
    ("№;ПІБ;Клас\n", "{n};{last} {first} Ігорович;2-{letter}", ";Всього;9", "2-{letter}"),
    ("م,الاسم,اللقب,الصف,الشعبة\n", "{n},{first},{last},٢,{letter}", "", "٢{letter}"),
    ("No;Pupil;;Mother\n;First;Last;\n", "{n};{first};{last};Eva {last}", "", ""),
]
PUPILS = st.fixed_dictionaries(
    {
        "first": st.sampled_from(["Bagas", "Zuri", "Emma", "Ishani", "Назар", "هند", "पूजा"]),
        "last": st.sampled_from(["Wiratmo", "Okafor", "Żółtek", "Гнатюк", "حداد", "Rao"]),
        "letter": st.sampled_from("AB"),
        "animal": st.sampled_from(["Otters", "Herons"]),
    }
)


@pytest.mark.parametrize(("above", "line", "below", "group"), FORMS)
@settings(derandomize=True, max_examples=8, deadline=None, database=None)
@given(pupils=st.lists(PUPILS, min_size=2, max_size=30))
def test_a_guess_does_not_change_with_the_length_of_the_list(above, line, below, group, pupils):
    guesses = []
    for length in (1, 2, 3, 30, 70):
        some = (pupils * length)[:length]
        rows = [line.format(n=n, **pupil) for n, pupil in enumerate(some, 1)]
        sheet = read_text(above + "\n".join([*rows, below]))
        guesses.append((sheet.header, sheet.roles))
        wanted = {("{first} {last}".format(**pupil), group.format(**pupil)) for pupil in some}
        assert {*listed(sheet)} == wanted
    assert all(guess == guesses[0] for guess in guesses)
