import re
from dataclasses import replace
from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from mathdice.engine.steps import Plain
from mathdice.engine.sums import About, Asked, Question, Sum
from mathdice.learning.explanations import explain
from mathdice.learning.ways import Route, Way, route
from mathdice.progress import children
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box, text
from mathdice.ui.widgets.painters.sums.number_line import stretch
from mathdice.ui.widgets.painters.sums.scene import Scene
from tests.playing import tries_of, written

DICE = [6, 5, 4, 2, 1]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
def test_working_the_picture_is_no_hint_and_never_gives_the_answer(app, mouse):
    app.start(dice=DICE)
    app.type("\n65\n")
    picture, names = app.screen.sum_card.illustration, []
    for _tab in range(0 if mouse else 20):
        if not picture.hasFocus():
            app.type("\t")
    for _press in range(7):
        app.click(picture) if mouse else app.type(" ")
        names.append(picture.accessibleName())
        assert not re.search(r"\b11\b", app.words()) and not app.screen.sum_card.field.text()
    assert names == [
        *(f"Plus 1. Now at {place}." for place in range(6, 11)),
        "Plus 1. That was the last step. What do you get?",
        "Ten-frames, starting with 5",
    ]
    app.type("11\n")
    assert [(row.typed, row.hint) for row in tries_of(app.store, "Fox")] == [(11, False)]


def ask(app, fact):
    """Puts this sum on the table, in place of the one that the dice gave."""
    app.start(dice=DICE)
    app.type("\n65\n")
    app.screen.sitting.match = replace(app.match, questions=(Question(fact, About.SLOT),))
    app.screen.refresh()
    return app.screen.sum_card.illustration


@pytest.fixture
def painted(app, monkeypatch):
    """Gives what is written in the picture now."""
    texts, draw = [], text.draw_fitted

    def spy(painter, box, flags, fitted):
        texts.append(fitted.text)
        draw(painter, box, flags, fitted)

    def painted():
        texts.clear()
        app.screen.sum_card.illustration.grab()
        return [*texts]

    monkeypatch.setattr(text, "draw_fitted", spy)
    return painted


@pytest.mark.parametrize(
    "fact", ["1 + 4", "9 + 6", "3 - 5", "47 + 3", "43 - 17", "87 + 46", "156 - 123", "350 + 80"]
)
def test_one_way_is_worked_hinted_and_replayed_and_only_the_replay_has_the_answer(
    app, painted, fact
):
    picture = ask(app, fact := written(fact))
    answer = str(fact.wanted).replace("-", "−")
    for step in (lambda: None, lambda: app.click("Hint"), lambda: app.type("9999\n")):
        step()
        assert picture.scene.route == route(fact)
        while picture.made < picture.scene.route.presses:
            app.click(picture)
            assert not re.search(rf"(?<!\d){spoken(answer)}\b", picture.accessibleName())
        assert answer not in painted() and not "".join(painted()).endswith(answer[::-1])
    app.type(f"{fact.wanted}\n")
    assert picture.scene.whole and picture.scene.route == route(fact)


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize(
    ("fact", "said", "before", "after"),
    [
        ("43 - 17", "Swap a ten for ten ones. Now at 30.", (3, 0), (2, 10)),
        ("28 + 14", "Swap ten ones for a ten. Now at 40.", (3, 10), (4, 0)),
    ],
)
def test_the_child_makes_the_exchange(app, painted, mouse, fact, said, before, after):
    picture = ask(app, written(fact))

    def press():
        app.click(picture) if mouse else (app.tab_to(picture), app.type(" "))

    app.click("Hint")
    waits_at = picture.made
    press()
    assert picture.accessibleName() == said
    app.type("1\n1\n")
    for _press in range(1 + waits_at):  # the first starts the whole way again
        press()
    for tens, ones in (before, after):
        assert painted() == [f"tens: {tens}", f"ones: {ones}"]
        press()


def test_columns_are_worked_a_digit_at_a_time(app, painted):
    picture, said = ask(app, written("512 - 247")), []
    for _press in range(5):
        app.click(picture)
        said.append(picture.accessibleName().replace("\u00a0", " "))
    assert said == [
        "Swap a ten for ten ones.",
        "Ones: 12 take away 7 equals 5.",
        "Swap a hundred for ten tens.",
        "Tens: 10 take away 4 equals 6.",
        "Hundreds: 4 take away 2. That was the last step. What do you get?",
    ]
    assert painted()[-3:] == ["5", "6", "?"]
    app.type("1\n1\n")
    assert painted()[-3:] == ["5", "6", "2"]


@pytest.mark.parametrize("level", ["paper", "head"])
def test_a_sum_that_shows_the_way_is_worked_aloud_and_waits(app, monkeypatch, level):
    children.add(app.store, "Fox", level=level, read_aloud=True, first_island="near-doubles")
    app.start("practice")
    app.play(Random(1), until=lambda: app.answering and app.match.question.spot == 4)
    table, card, heard = app.screen, app.screen.sum_card, []
    monkeypatch.setattr(table.speaker, "muted", False)
    monkeypatch.setattr(table.speaker, "play", lambda _name: None)
    monkeypatch.setattr(table.speaker.voice, "say", heard.append)
    app.type(f"{app.match.question.sum.wanted}\n")
    assert (app.sum(), card.field.text(), card.field.isEnabled()) == ("7 + 8 =", "15", False)
    assert card.note.text().startswith("Here is the way. The double is")
    assert card.illustration.isVisible() and card.illustration.made == 8
    assert heard[-1] == f"Well done! {card.note.text()} 7 + 8 = 15"
    assert table.main.hasFocus() and table.main.accessibleDescription() == spoken(
        heard[-1].removeprefix("Well done! ")
    )
    steps = [*table.sitting.steps]
    app.type("7")
    app.click(card.illustration)
    assert table.sitting.steps == steps and not table.hint_button.isEnabled()
    app.type("\n")
    assert table.sitting.steps == [*steps, Plain.SHOWN] and len(tries_of(app.store, "Fox")) == 4
    app.type("\n")
    assert app.answering and not card.note.isVisible()


def test_a_missing_number_is_shown_whole_with_the_field_in_its_gap(app):
    children.add(app.store, "Fox", level="head")
    app.start(dice=[6, 6, 6, 6, 6, 3, 3, 3, 3, 3, 3], options={"cup": True})
    app.play(Random(1), until=lambda: app.answering and "?" in app.sum())
    card, fact = app.screen.sum_card, app.match.question.sum
    assert card.field.accessibleName() == spoken(str(fact)) and "what equals" in spoken(app.sum())
    assert card.sum.geometry().right() > card.field.geometry().right() + 80
    app.type("99\n")
    for _press in range(12):
        app.click(card.illustration)
        said = card.note.text() + card.illustration.accessibleName()
        assert not re.search(rf"\b{fact.wanted}\b", said)
    app.type("99\n")
    assert f"{fact.in_full}. Now you type {fact.wanted}." in app.words()


def test_a_question_mark_that_ends_a_sentence_is_not_a_missing_number():
    assert spoken("Où arrives-tu\u00a0? 7 + ? = 10") == "Où arrives-tu\u00a0? 7 plus what equals 10"


def test_the_line_holds_the_way_and_goes_below_zero_only_where_it_can():
    for a in range(-30, 130):
        for c in range(-30, 130):
            fact = Sum.of(a, c - a)
            scene = Scene(fact, route(fact), below_zero=False)
            shown = stretch(scene)
            assert all(s.left in shown and s.answer in shown for s in scene.route.steps), fact
            assert shown[0] >= 0 or min(a, c) < 0


def test_the_line_is_the_same_wherever_a_die_lands():
    for start in range(-9, 17):
        scenes = [Scene(Sum.of(start, by), Route(Way.COUNT, start, (by,))) for by in range(-6, 7)]
        assert len(set(map(stretch, scenes))) == 1


def test_every_kind_of_help_is_drawn_and_changes_as_it_is_worked(app):
    app.start(dice=DICE)
    picture, chance = app.screen.sum_card.illustration, Random(2)

    def drawn(scene, made):
        picture.set(None, 0)
        picture.set(scene, made)
        image = QImage(680, 150, QImage.Format.Format_RGB32)
        image.fill(0xFFFFFF)
        with QPainter(image) as painter:
            picture.draw(painter, Box(0, 0, 680, 150))
        return image

    for low, high in [(0, 20), (0, 20), (0, 100), (0, 100), (-20, 20), (0, 1000)] * 60:
        a, c = chance.randint(low, high), chance.randint(low, high)
        fact = Sum.of(a, c - a)._replace(asked=chance.choice([*Asked, Asked.ANSWER]))
        typed = chance.choice([fact.wanted - 1, fact.wanted + 10, -fact.wanted or 1])
        told = explain(Question(fact, About.SLOT), typed, chance.choice((1, 2)))
        scene = Scene(fact, told.route, "pictures/guest", told.show, told.whole)
        moves = told.route.presses
        assert drawn(scene, 0) != drawn(scene, moves) or not moves
