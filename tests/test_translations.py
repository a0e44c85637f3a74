import gettext
import importlib
from pathlib import Path
from string import Formatter

import pytest

from mathdice import i18n
from mathdice.learning.skills import SKILLS
from mathdice.ui.kit.speech import spoken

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


def test_every_string_in_the_source_is_translated(tool, strings, messages):
    done = set(map(tool.key, messages)) - set(tool.untranslated(messages))
    assert [string for string in strings if string not in done] == [], MEND


def test_no_entry_is_stale(tool, code, strings, messages):
    assert [key for key in map(tool.key, messages) if key not in strings] == [], MEND
    assert not tool.read(tool.po_file(code)).obsolete, MEND


def test_translations_have_the_placeholders_of_the_english(tool, messages):
    wrong = []
    for message in messages:
        wanted = placeholders(tool.forms(message.id)[-1])
        for form, text in enumerate(tool.forms(message.string)):
            singular = message.pluralizable and form == 0
            needed = wanted - placeholders("{count}") if singular else wanted
            if text and not needed <= placeholders(text) <= wanted:
                wrong.append(text)
    assert wrong == []


def test_the_compiled_catalogue_says_what_its_source_says(tool, code, messages):
    compiled = tool.po_file(code).with_suffix(".mo")
    assert compiled.exists(), MEND
    with compiled.open("rb") as file:
        loaded = gettext.GNUTranslations(file)._catalog
    wanted = {}
    for message in messages:
        if message.pluralizable:
            wanted |= {(message.id[0], form): text for form, text in enumerate(message.string)}
        else:
            wanted[tool.key(message)] = message.string
    assert loaded == wanted | {"": loaded[""]}, MEND


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["0 days", "1 day", "2 days"]),
        ("es", ["0 días", "1 día", "2 días"]),
        ("fr", ["0 jour", "1 jour", "2 jours"]),
        ("de", ["0 Tage", "1 Tag", "2 Tage"]),
    ],
)
def test_each_language_has_its_own_plural_rule(language, expected):
    i18n.use_language(language)
    days = [i18n.ngettext("{count} day", "{count} days", n) for n in range(3)]
    assert days == expected


def test_taking_away_and_a_number_below_zero_sound_different(code):
    i18n.use_language(code)
    assert sorted(spoken("− 3").split()) != sorted(spoken("−3").split())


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
        if not text.startswith("{sum}")  # a heading, with nothing before it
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
