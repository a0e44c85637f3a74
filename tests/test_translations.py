import gettext
import importlib
import sys
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest
from babel import Locale

from mathdice import i18n
from mathdice.learning.skills import SKILLS
from mathdice.learning.worksheets import SUMS

CODES = sorted(set(i18n.LANGUAGES) - {"en"})
MEND = "run python packaging/translations.py"


@pytest.fixture(scope="module")
def tool():
    # By its folder: `packaging` is also the name of an installed library.
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(Path(__file__).parent.parent / "packaging")
        return importlib.import_module("translations")


@pytest.fixture(scope="module")
def strings(tool):
    return tool.source_strings()


@pytest.fixture(scope="module", params=CODES)
def code(request):
    return request.param


@pytest.fixture(scope="module")
def messages(tool, code):
    return [message for message in tool.read(tool.po_file(code)) if message.id]


def placeholders(text):
    return {tuple(field) for _text, *field in Formatter().parse(text) if field[0] is not None}


def test_the_languages_on_offer_are_those_with_catalogues(tool):
    assert tool.codes() == CODES


def test_a_missing_or_stale_string_is_shown_in_english_and_stops_a_release(
    tool, tmp_path, monkeypatch, capsys
):
    for module in (tool, sys.modules["hatch_build"]):
        monkeypatch.setattr(module, "LOCALE", tmp_path / "locale")
    monkeypatch.setattr(i18n, "ASSETS", tmp_path)
    path, dice = tool.po_file("fr"), ("{count} die", "{count} dice")
    tool.update(path, "fr", {"Roll": {"a.py"}, dice: {"a.py"}})
    text = path.read_text("utf-8").replace('"Roll"\nmsgstr ""', '"Roll"\nmsgstr "Lance"')
    path.write_text(text, "utf-8")
    tool.compile_catalogues()
    i18n.use_language("fr")
    assert [i18n._("Roll"), i18n._("New"), i18n.ngettext(*dice, 0)] == ["Lance", "New", "0 dice"]
    assert tool.check({"New", dice}) == 1
    assert sorted(capsys.readouterr().out.splitlines()) == [
        "fr: missing: New",
        "fr: missing: {count} die",
        "fr: stale: Roll",
    ]
    tool.update(path, "fr", {"Roll": {"a.py"}})
    assert tool.check({"Roll"}) == 0


def test_translations_have_the_placeholders_of_the_english(tool, code, messages):
    form_for = gettext.c2py(tool.read(tool.po_file(code)).plural_expr)
    served = Counter(map(form_for, range(200)))
    wrong = []
    for message in messages:
        wanted = placeholders(tool.forms(message.id)[-1])
        for form, text in enumerate(tool.forms(message.string)):
            # A form for one number, such as a dual, can say it in words. French has 0 and 1 in one.
            in_words = message.pluralizable and served[form] <= 2
            needed = wanted - placeholders("{count}") if in_words else wanted
            if text and not needed <= placeholders(text) <= wanted:
                wrong.append(text)
    assert wrong == []


def test_the_compiled_catalogue_says_what_its_source_says(tool, code, messages):
    compiled = tool.po_file(code).with_suffix(".mo")
    assert compiled.exists(), MEND
    with compiled.open("rb") as file:
        loaded = gettext.GNUTranslations(file)._catalog
    wanted = {}
    for message in filter(tool.is_translated, messages):
        if message.pluralizable:
            wanted |= {(message.id[0], form): text for form, text in enumerate(message.string)}
        else:
            wanted[tool.key(message)] = message.string
    assert loaded == wanted | {"": loaded[""]}, MEND


def test_the_plural_rule_is_the_languages_own(tool, code):
    ours = gettext.c2py(tool.read(tool.po_file(code)).plural_expr)
    unicodes = Locale.parse(i18n.SHIPPED[code].locale).plural_form
    pairs = {(ours(count), unicodes(count)) for count in range(200)}
    assert len(pairs) == len(dict(pairs)) == len({name for _form, name in pairs})


def test_skill_titles_have_no_word_too_long_for_a_column(code):
    i18n.use_language(code)
    words = [word for skill in SKILLS.values() for word in i18n._(skill.title).split()]
    assert [word for word in words if len(word) > 10] == []


def test_no_explanation_starts_a_sentence_with_a_number(tool, strings, messages):
    # After the number that ends the sentence before, it would read as a decimal.
    told = [
        text
        for message in messages
        if "mathdice/learning/explanations.py" in strings.get(message.id, ())
        for text in tool.forms(message.string)
        if text and not text.startswith("{sum}")  # a heading, with nothing before it
    ]
    assert told
    starts = [sentence.lstrip("¿¡") for text in told for sentence in text.split(". ")]
    assert [start for start in starts if not start[:1].isalpha()] == []


def test_marked_strings_are_found_inside_f_strings_too(tool):
    python = """f"{a.format(n=len(b))} {_('One')}", N_("Two"), ngettext("x", "xs", n), _(title)"""
    assert list(tool.marked(python)) == ["One", "Two", ("x", "xs")]


def test_an_update_keeps_translations_drops_stale_ones_and_guesses_nothing(tool, tmp_path):
    path = tmp_path / "mathdice.po"
    tool.update(path, "it", {"Roll": {"a.py"}, "Keep it": {"a.py"}})
    text = path.read_text("utf-8").replace('"Roll"\nmsgstr ""', '"Roll"\nmsgstr "Tira"')
    path.write_text(text.replace('it"\nmsgstr ""', 'it"\nmsgstr "Tieni"'), "utf-8")
    tool.update(path, "it", {"Roll": {"a.py"}, "Keep it!": {"a.py"}, ("die", "dice"): {"b.py"}})
    catalogue, text = tool.read(path), path.read_text("utf-8")
    assert catalogue["Roll"].string == "Tira"
    assert tool.untranslated(catalogue) == ["Keep it!", ("die", "dice")]
    assert [word for word in ("Tieni", "Date", "@", "fuzzy", "a.py:") if word in text] == []


def test_there_is_a_label_for_each_sum_and_a_name_for_each_day(code):
    i18n.use_language(code)
    letters = i18n.pgettext("to label a worksheet's sums", "abcdefghijklmnopqrstuvwxyz")
    assert len(set(letters)) == len(letters) >= SUMS
    assert len(i18n.pgettext("over a calendar's columns", "Mo Tu We Th Fr Sa Su").split()) == 7
