import json
import re
from datetime import date, timedelta

import pytest

from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.i18n import day_text
from mathdice.learning.islands import ISLANDS
from mathdice.play import demo
from mathdice.progress import children
from mathdice.progress.children import move_to
from mathdice.progress.summary import voyage_of
from mathdice.reports.home_games import short_rules
from mathdice.reports.model import Figures, Period, Report
from mathdice.reports.text import as_json, as_text
from mathdice.ui.paper import printing
from mathdice.ui.paper.certificates import certificate_pages
from mathdice.ui.paper.detailed import detailed_pages
from mathdice.ui.paper.growth import growth_pages
from mathdice.ui.paper.letter import letter_pages
from mathdice.ui.paper.overview import overview_pages
from mathdice.ui.paper.score_sheets import score_sheet_pages
from mathdice.ui.paper.worksheets import worksheet_pages
from tests.playing import record
from tests.reports import history
from tests.tools import pdf_pages

TODAY = date.today()
ALL = Period(TODAY)


@pytest.fixture
def read(qapp, tmp_path):
    def text_of(pages):
        all(printing.save_pdf(pages, tmp_path / "pages.pdf"))
        return pdf_pages(tmp_path / "pages.pdf")

    return text_of


def reports_of(store):
    return [Report(store, child, ALL) for child in children.active(store)]


def test_the_voyage_class_report_letter_and_worksheet_agree(store, read):
    demo.fill(store, 12, 8, TODAY)
    reports = reports_of(store)
    week = [Figures(store, each.child, Period.latest(TODAY, 2)) for each in reports]
    (overview,) = read(overview_pages(week, "2B"))
    letters, sheets = read(letter_pages(reports)), read(worksheet_pages(week))
    listed = json.loads(as_json(store, reports, ALL))["children"]
    assert {each.advice.needs_help for each in week} == {True, False}
    for at, report in enumerate(reports):
        voyage, name = voyage_of(store, report.child), report.child.name
        title = ISLANDS[voyage.next].title
        assert week[at].advice.next == listed[at]["island"] == voyage.next
        assert week[at].advice.hard == report.advice.hard
        assert f"{name} (simulated) {title}" in overview
        assert f"Next island: {title}" in as_text([report], ALL)
        practise = ISLANDS[report.advice.focus]
        assert title in letters[at] and practise.title in letters[at]
        only_counts = report.advice.counting and not report.advice.hard
        assert ("Ask just these" if only_counts else practise.tip) in letters[at]
        assert sheets[at].startswith(practise.title) and name in sheets[at]
        pressing = bool(report.advice.hard) and not voyage.can_wait(report.advice.hard)
        assert (name in overview.split("Who needs what")[1]) == pressing


def test_the_letter_is_for_home_and_the_detailed_page_for_school(store, read):
    history.make(store)
    reports = reports_of(store)
    letter, detailed = read(letter_pages(reports) + detailed_pages(store, reports))
    assert f"{history.NAME}’s adding and taking away" in letter
    assert "Answers below zero 6 of 10 sums" in letter
    for words in ("2b", "1.OA.C.6"):
        assert words in detailed and words not in letter
    assert [words for words in history.IN_WORDS if words not in detailed] == []


def test_a_letter_has_below_zero_from_the_first_such_sum(store, read):
    record(store, children.add(store, "Ada"), history.ago(0), "3 - 5: -2")
    children.add(store, "Bo")
    assert ["below zero" in page for page in read(letter_pages(reports_of(store)))] == [True, False]


def test_every_island_has_a_letter_and_a_worksheet_with_a_true_key(store, read):
    for island in ISLANDS:
        move_to(store, [children.add(store, island)], island)
    reports = reports_of(store)
    for report, letter in zip(reports, read(letter_pages(reports)), strict=True):
        island = ISLANDS[report.child.name]
        assert island.tip in letter and short_rules(island.offer) in letter
    pages = read(worksheet_pages(reports))
    assert ["Answer key" in page for page in pages] == [False] * 24 + [True] * 6
    sums = re.findall(r"(-?\d+) ([+-]) (\d+) = (-?\d+)", " ".join(pages[24:]).replace("−", "-"))
    assert len(sums) == 24 * 24
    assert all(int(a) + int(sign + b) == int(answer) for a, sign, b, answer in sums)


def test_a_letter_greets_leaves_room_and_counts_no_steps_that_were_passed(store, read):
    children.add(store, "Ada", first_island="past-100")
    (letter,) = read(letter_pages(reports_of(store)))
    assert "Dear family, here is how Ada" in letter and "From the teacher:" in letter
    assert letter.index("Then and now") < letter.index("Ada is ready to start")
    assert not re.search(r"skipped|of \d+ steps|not yet done", letter)


def test_every_suggested_game_has_its_rules_in_two_sentences():
    for island in ISLANDS.values():
        rules = short_rules(island.offer)
        assert len(re.findall(r"[.!?]", rules)) == 2 and "{" not in rules
        assert GAMES[island.offer.game].motto not in rules  # which stands in for missing rules
    assert "up to 100 " in short_rules(ISLANDS["tens"].offer)


def test_a_worksheet_needs_no_child_but_a_real_island(read):
    assert "Doubles and halves" in read(worksheet_pages([], "doubles"))[0]
    with pytest.raises(Problem, match="within-5"):
        worksheet_pages([], "atlantis")
    with pytest.raises(Problem, match="No children"):
        worksheet_pages([])


@pytest.mark.parametrize(("count", "pages"), [(1, 1), (30, 1), (31, 2)])
@pytest.mark.parametrize("make", [overview_pages, growth_pages])
def test_thirty_children_fit_a_page(store, read, make, count, pages):
    children.add_all(store, [{"name": f"Child {at:02}"} for at in range(count)])
    text = read(make(reports_of(store), ""))
    assert (len(text), len(set(re.findall(r"Child \d\d", " ".join(text))))) == (pages, count)


def test_a_certificate_is_only_for_a_finished_sea(store, read):
    children.add(store, "Newcomer", first_island="tens")
    with pytest.raises(Problem):
        certificate_pages(reports_of(store))
    ada = children.add(store, "Ada", first_island="missing-10")
    for days in (9, 8, 0):
        record(store, ada, history.ago(days), *["7 + 3: 3", "9 - 4: 4"] * 6)
    store.run("UPDATE tries SET asked = 'right'")
    (page,) = read(certificate_pages(reports_of(store)))
    day = TODAY - timedelta(8)
    assert "Ada" in page and "The sea to 10" in page and day_text(day, "yMMMMd") in page
    assert len(certificate_pages([Figures(store, ada, Period(TODAY, day, day))])) == 1
    before = Period(TODAY, day - timedelta(9), day - timedelta(1))
    for period in (Period.latest(TODAY, 8), before):
        with pytest.raises(Problem, match="on these dates"):
            certificate_pages([Figures(store, ada, period)])


def test_score_sheets_fit_their_games(read):
    pages = dict(zip(GAMES, read(score_sheet_pages()), strict=True))
    assert all(GAMES[key].title in page for key, page in pages.items())
    assert "1 2 3 4 5 6 7 8 9" in pages["shut-the-box"]
    assert "Full house" in pages["yatzy"] and "Target: 50" in pages["target"]
    assert set(map(str, range(21))) <= set(pages["race"].split())


@pytest.mark.parametrize(("count", "pages"), [(2, 1), (30, 1), (60, 3)])
def test_the_overview_names_everyone_who_needs_help(store, read, count, pages):
    names = [f"Maximiliane{at:02} Oberhuber" for at in range(count)]
    with store.writing():
        for child in children.add_all(store, [{"name": name} for name in names]):
            record(store, child, str(TODAY), *["5 - 1: 3 4"] * 12)
    text = read(overview_pages([Figures(store, each, ALL) for each in children.active(store)], ""))
    groups = text[-1].split("Who needs what")[1]
    assert len(text) == pages and all(name in groups for name in names) and "5 − 1 = 3" in groups
    assert ("Class overview" in text[0]) == (count > 4)


def test_the_letters_rods_show_the_number_that_the_sum_starts_with(store, read):
    fox = children.add(store, "Fox", first_island="tens")
    record(store, fox, str(TODAY), *["40 - 30: 70 10"] * 3)
    (letter,) = read(letter_pages(reports_of(store)))
    assert "40 − 30 = 10" in letter and "tens: 4" in letter
