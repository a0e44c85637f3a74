from random import Random

from mathdice.engine.match import HouseRules
from mathdice.progress import children
from mathdice.progress.set_work import Task, Who, give
from mathdice.storage import settings
from tests.playing import answer, finish_islands, sit, tries_of
from tests.storage.files import days_later


def to_page(app):
    app.router.start_over()
    app.click("Fox")
    return app.screen


def test_work_is_the_bright_button_until_it_is_done_and_is_celebrated_once(app):
    children.add(app.store, "Fox")
    give(app.store, Who(), Task("doubles"), 30)
    assert to_page(app).bright.words == "My work"
    app.type("\n")
    assert app.screen.sitting.game.island.key == "doubles"
    app.play(Random(1))
    assert "done." not in app.words()
    to_page(app)
    assert f"{len(tries_of(app.store, 'Fox'))} of 30 sums" in app.words()
    app.type("\n")
    app.play(Random(1))
    assert "Your work is done" in app.words()
    assert to_page(app).bright.words == "Sail on" and "work" not in app.words()


def test_a_hidden_game_plays_and_carries_on_as_work_with_its_rules(app):
    children.add(app.store, "Fox")
    settings.HIDDEN_GAMES.write(app.store, ["plus-minus", "practice", "below-zero"])
    give(app.store, Who(), Task(game="plus-minus", rules=HouseRules(1, options={"sides": 10})))
    to_page(app)
    app.type("\n")
    begun = app.screen.sitting
    assert begun.game.sides == 10
    app.play(Random(1), until=lambda: len(begun.history) == 2)
    app.click("Home")
    app.click("My work")
    assert app.screen.sitting.record.id == begun.record.id
    app.play(Random(1))
    assert app.at("Winner") and "4 of 40 sums" in app.words()


def test_a_game_begun_before_the_work_was_set_is_offered_beside_it(app):
    answer(sit(app.store, "Fox"), 1)
    give(app.store, Who(), Task(game="plus-minus"))
    assert [step.words for step in to_page(app).steps[:2]] == [
        "My work",
        "Carry on: Plus and Minus",
    ]


def test_late_work_looks_as_it_did_on_the_first_day(app):
    children.add(app.store, "Fox")
    plan = give(app.store, Who(), Task())
    to_page(app)
    words = app.words()
    with days_later((plan.by - plan.start).days + 2):
        assert to_page(app).bright.words == "My work" and app.words() == words


def test_games_and_the_island_wait_for_work_that_comes_first(app):
    children.add(app.store, "Fox")
    give(app.store, Who(), Task("doubles"), 5, first=True)
    page = to_page(app)
    assert page.bright.words == "My work first"
    for control in (page.island, page.more, page.instead, page.chart, *page.cards):
        app.click(control)
        assert app.screen is page
    app.type("\n")
    app.play(Random(1))
    app.click(to_page(app).more)
    assert app.at("AllGames")


def test_no_way_round_work_that_comes_first_opens_after_a_game_or_a_trip(app):
    finish_islands(app.store, children.add(app.store, "Fox"), "within-5")
    give(app.store, Who(), Task("doubles"), 100, first=True)
    app.router.finished(answer(sit(app.store, "Fox")))
    assert app.at("Winner") and not app.has("My island")
    app.router.finished(answer(sit(app.store, "Fox", game="practice")))
    app.type("\n\n\n\n")
    assert app.screen.main.words == "My work first" and not app.has("Play")
