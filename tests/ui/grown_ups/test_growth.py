from datetime import date, timedelta

import pytest
from PySide6.QtCore import QLocale, Qt

from mathdice.i18n import day_text
from mathdice.progress import children, set_work
from mathdice.reports.model import Period
from mathdice.ui.grown_ups.reports.periods import last_school_year, school_year
from mathdice.ui.kit.controls import Text
from mathdice.ui.kit.data_table import DataTable
from mathdice.ui.widgets import Tab
from mathdice.ui.widgets.painters.growth import year_of
from tests.playing import record
from tests.reports.history import ago
from tests.reports.term import Pupil, play_term
from tests.tools import pdf_pages
from tests.ui.grown_ups.test_grown_ups import clicks
from tests.ui.test_layout import faults_of

TODAY = date.today()


def add(store, count):
    return children.add_all(store, [{"name": f"Child {at:02}"} for at in range(count)])


def show(app, period):
    app.router.view.period = period
    app.router.tab(Tab.GROWTH)
    app.wait_for_work()


def test_the_screen_the_page_and_the_childs_own_show_the_same_growth(
    app, written, tmp_path, monkeypatch
):
    monkeypatch.setattr("mathdice.ui.grown_ups.printing.has_printer", lambda: False)
    *_others, learner = add(app.store, 30)
    play_term(app.store, [(learner, Pupil("Ada", 4, 0.1, 0.15))], TODAY - timedelta(50), 50)
    app.to_grown_ups()
    clicks(app, "Growth", "Dates", "All")
    growth = app.screen.everyone[-1]
    moved, learnt = f"{growth.islands} islands further on", f"{growth.learnt} newly learnt"
    assert moved in app.words() and learnt in app.words() and not list(faults_of(app, written))
    assert f"+{growth.islands} islands" in [label.text() for label in app.shown(Text)]

    clicks(app, "Print this page", "Save PDF")
    app.choose_file(tmp_path / "growth.pdf")
    (page,) = pdf_pages(tmp_path / "growth.pdf")
    assert page.count("Child ") == 30 and page.count("has not played") == 29
    assert f"+{growth.islands} islands" in page and f"{growth.by_heart} +{growth.learnt}" in page
    app.click("OK")

    app.shown(DataTable)[0].sortByColumn(1, Qt.SortOrder.DescendingOrder)
    assert app.cells()[0][0] == learner.name
    app.click_row(learner.name)
    assert moved in app.words() and learnt in app.words()
    clicks(app, "Back", "Islands")
    assert app.has("Crossing 10")
    app.click("Then and now")
    assert app.at("ClassGrowth")


@pytest.mark.parametrize(
    ("others", "way"), [(5, ["Growth"]), (5, ["Slow"]), (0, [])], ids=["class", "child", "family"]
)
def test_one_press_sets_fact_practice_for_those_who_still_count(app, others, way):
    add(app.store, others)
    slow = children.add(app.store, "Slow")
    record(app.store, slow, ago(0), *["2 + 3: 5", "5 - 1: 4"] * 10, seconds=20)
    app.to_grown_ups()
    clicks(app, *way)
    assert "Right, but still counting" in app.words()
    app.click("Set fact practice")
    (plan,) = set_work.plans(app.store)
    assert (plan.who, plan.task.facts) == (set_work.Who.of([slow]), True)
    app.click("Undo")
    assert not set_work.plans(app.store)


def test_a_past_period_shows_who_was_stuck_or_counting_then(app):
    fox = children.add(app.store, "Fox")
    add(app.store, 4)
    record(app.store, fox, ago(9), *["2 + 3: 5", "5 - 1: 3 4"] * 12, seconds=20)
    record(app.store, fox, ago(1), *["2 + 3: 5", "5 - 1: 4"] * 12, seconds=2)
    show(app, Period(TODAY, TODAY - timedelta(20), TODAY - timedelta(5)))
    assert "still counting" in app.words() and "finds 2 + 3 hard" in app.words()
    assert not app.has("Set fact practice")
    app.click_row("Fox")
    assert f"{day_text(TODAY - timedelta(5))}: Fox" in app.words()
    assert "Facts by heart: 0 of 200" in app.words() and "still counting" in app.words()
    assert not app.has("Set fact practice")
    clicks(app, "Back", "Islands")
    assert "Help is needed by: Fox" in app.words()
    app.click("This week")
    assert app.screen.listed.tiles[-1].line == "Hard: Sums to 5" and "Orange: " in app.words()
    clicks(app, "Growth", "Dates", "All")
    assert "Help is needed" not in app.words()
    app.click("Then and now")
    show(app, Period.latest(TODAY, 20))
    assert "still counting" not in app.words() and " hard" not in app.words()


@pytest.mark.parametrize(
    ("locale", "year", "first"),
    [
        ("en_GB", "Year 2", date(2026, 9, 1)),
        ("en_US", "Grade 2", date(2026, 8, 1)),
        ("en_AU", "Year 2", date(2027, 1, 1)),
    ],
)
def test_the_school_year_and_its_name_follow_the_locale(locale, year, first):
    usual, today = QLocale(), date(2027, 3, 5)
    QLocale.setDefault(QLocale(locale))
    try:
        assert (year_of("to-100"), school_year(today).first) == (year, first)
        before = first.replace(year=first.year - 1), first - timedelta(1)
        assert last_school_year(today)[1:] == before
    finally:
        QLocale.setDefault(usual)


def test_growth_opens_before_there_are_any_children(app, written):
    show(app, None)
    assert "Nobody has played" in app.words() and not list(faults_of(app, written))
    app.click("Print this page")
    assert "No children yet" in app.words()


def test_one_childs_report_is_the_detailed_one_or_their_growth(app, tmp_path):
    add(app.store, 1)
    app.to_grown_ups()
    app.click("Print or save")
    assert app.has("Each child in detail") and not app.has("Everyone on one page")
    clicks(app, "Growth", "Save PDF: Report")
    app.choose_file(tmp_path / "growth.pdf")
    assert pdf_pages(tmp_path / "growth.pdf")[0].startswith("Growth")
