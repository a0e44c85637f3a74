"""The solids, their numbers and colours, and the cup."""

from itertools import product

import pytest
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from mathdice.engine.dice import SIDES, DieKind, Shape
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.text import font
from mathdice.ui.widgets.painters import die_faces, solids
from mathdice.ui.widgets.painters.cup import cup
from mathdice.ui.widgets.painters.dice import die, example, tumbling

KINDS = [*SIDES.values(), DieKind(range(100, 1001, 100), Shape.NUMBERED)]
BOX = Box(30, 30, 100, 100)
pytestmark = pytest.mark.usefixtures("qapp")


def pixels(*drawings):
    image = QImage(160, 160, QImage.Format.Format_RGB32)
    image.fill(QColor("#1B7B62"))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for draw, *arguments in drawings:
            draw(painter, BOX, *arguments)
    return bytes(image.constBits())


@pytest.mark.parametrize(("shape", "count"), [*zip(Shape, (6, 6, 10, 20), strict=True)])
def test_a_solid_has_flat_sides_in_opposite_pairs_and_one_on_top(shape, count):
    corners, sides = solids.solid(shape)
    assert len(sides) == count
    assert sides[0].frame[2] == pytest.approx((0, 0, 1))
    for side, opposite in zip(sides[::2], sides[1::2], strict=True):
        assert side.frame[2] == pytest.approx([-part for part in opposite.frame[2]])
    for side in sides:
        heights = [solids.seen_from(side.frame, corners[at])[2] for at in side.corners]
        assert heights == pytest.approx([sides[0].middle[2]] * len(heights))


@pytest.mark.parametrize("count", SIDES)
def test_a_die_has_its_own_numbers_with_the_asked_one_on_top(count):
    kind = SIDES[count]
    for face in kind.faces:
        numbers = solids.numbering(kind, face)
        assert numbers[0] == face
        assert sorted(numbers) == ([1, 1, 2, 2, 3, 3] if count == 3 else list(kind.faces))
        for one, opposite in zip(numbers[::2], numbers[1::2], strict=True):
            assert opposite == (one if count == 3 else count + 1 - one)


@pytest.mark.parametrize("kind", KINDS)
def test_a_tumble_ends_without_a_jump(kind):
    face = kind.faces[-1]
    resting = pixels((die, face, 7, 0, kind))
    landing = pixels((tumbling, face, 7, (0.6, 0.8, 0), 0.001, kind))
    assert max(abs(a - b) for a, b in zip(resting, landing, strict=True)) < 40
    assert pixels((tumbling, face, 7, (0.6, 0.8, 0), 1, kind)) != resting


@pytest.mark.parametrize("kind", KINDS)
def test_every_face_looks_different_and_the_cup_hides_it(kind):
    assert len({pixels((die, face, 0, 0, kind)) for face in kind.faces}) == len(kind.faces)
    for tilt in range(-14, 15, 2):
        assert pixels((die, kind.faces[0], tilt, 0, kind), (cup,)) == pixels((cup,)), tilt


@pytest.mark.parametrize("number", range(21))
def test_a_numeral_is_as_solid_as_the_same_number_written(number):
    outline = QPainterPath()
    outline.addText(0, 0, font(100, bold=True), str(number))
    bounds = outline.boundingRect()

    def written(painter, box):
        painter.setFont(font(100, bold=True))
        painter.drawText(box.center() - bounds.center(), str(number))

    def on_a_die(painter, box):
        painter.translate(box.center())
        painter.fillPath(
            die_faces.numeral(str(number), bounds.height(), 999, False), QColor("black")
        )

    greens = (pixels((draw,))[1::4] for draw in (written, on_a_die))
    cloth = pixels()[1]
    assert sum(text == 0 and mark == cloth for text, mark in zip(*greens, strict=True)) < 5


def test_a_lifted_cup_is_gone():
    assert pixels((cup, 1)) == pixels()


def test_there_are_as_many_pips_as_the_number():
    assert [len({pip.toTuple() for pip in pips}) for pips in die_faces.PIPS] == list(range(11))


def test_marks_can_be_read_on_every_shade_of_any_colour():
    for parts in product(range(0, 256, 51), repeat=3):
        ink, shades, _edge = die_faces.paint(QColor(*parts).name(), "#22304A")
        assert min(die_faces.contrast(ink, shade) for shade in shades) >= 4.5


def test_an_example_shows_pictures_other_dice_and_long_numerals():
    parts = ["pictures/flag", "animals/frog", (SIDES[10], 4), (SIDES[20], 4), 4, "100", "101"]
    assert len({pixels(), *(pixels((example, [part])) for part in parts)}) == len(parts) + 1
