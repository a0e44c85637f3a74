import re
from random import Random

import pytest
from PySide6.QtGui import QImage, QPainter

from mathdice.engine.sums import About, Asked, Question, Sum
from mathdice.learning.explanations import explain
from mathdice.learning.ways import route
from mathdice.progress import children
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box
from mathdice.ui.widgets.painters.number_line import stretch
from mathdice.ui.widgets.painters.sum_picture import Scene
from tests.playing import tries_of

DICE = [6, 5, 4, 2, 1]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
def test_working_the_picture_is_a_hint_and_never_gives_the_answer(app, mouse):
    app.start(dice=DICE)
    app.type("\n65\n")
    picture, names = app.screen.sum_card.illustration, []
    for _tab in range(0 if mouse else 20):
        if not picture.hasFocus():
            app.type("\t")
    for _press in range(3):
        app.click(picture) if mouse else app.type(" ")
        names.append(picture.accessibleName())
        assert not re.search(r"\b11\b", app.words()) and not app.screen.sum_card.field.text()
    assert names == [
        "Plus 1. Now at 10.",
        "Plus 1. That was the last step. What do you get?",
        "Ten-frames, starting with 5",
    ]
    app.type("11\n")
    assert [(row.typed, row.hint) for row in tries_of(app.store, "Fox")] == [(11, True)]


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
            for path in (None, route(fact)):
                scene = Scene(fact, way=path, below_zero=False)
                shown = stretch(scene)
                assert all(s.left in shown and s.answer in shown for s in scene.route.steps), fact
                assert shown[0] >= 0 or min(a, c) < 0


def test_the_line_is_the_same_wherever_a_die_lands():
    for start in range(-9, 17):
        assert len({stretch(Scene(Sum.of(start, by))) for by in range(-6, 7)}) == 1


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
        scene = Scene(fact, "pictures/guest", told.route, told.show, told.whole)
        moves = len(told.route.moves())
        assert drawn(scene, 0) != drawn(scene, moves) or not moves
