from itertools import combinations

from PySide6.QtGui import QPainter

from mathdice.assets import ASSETS
from mathdice.learning.prizes.fish import KINDS, SHAPES, name
from mathdice.learning.prizes.things import DRAWINGS, THINGS
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.images import blank
from mathdice.ui.painting.shapes import rendered
from mathdice.ui.widgets.painters.fish import fish

SIZE = 40


def pixels(image):
    return memoryview(bytes(image.constBits())).cast("I")


def share_unlike(one, other):
    return sum(a != b for a, b in zip(one, other, strict=True)) / len(one)


def drawn(kind, left=False):
    image = blank(SIZE)
    with QPainter(image) as painter:
        fish(painter, Box(image.rect()), kind, left)
    return image


def test_every_row_has_its_drawing_and_every_drawing_its_row():
    files = sorted(path.stem for path in (ASSETS / "things").iterdir())
    assert sorted(drawing.key for drawing in DRAWINGS) == files


def test_every_thing_has_a_key_and_a_name_of_its_own():
    wanted = sum(len(drawing.colourways.split()) for drawing in DRAWINGS)
    assert len(THINGS) == len({thing.name for thing in THINGS.values()}) == wanted >= 210
    assert THINGS["kitten-orange"].name == "Kitten (orange)"


def test_a_drawing_s_colourways_differ_over_a_good_part_of_it(qapp):
    for drawing in DRAWINGS:
        names = [thing.picture for thing in THINGS.values() if thing.title == drawing.title]
        looks = [pixels(rendered(each, SIZE)) for each in names]
        assert min(share_unlike(*pair) for pair in combinations(looks, 2)) > 0.08, drawing.key


def test_a_person_s_skin_changes_apart_from_their_clothes(qapp):
    fair, dark = (rendered(f"things/princess#blue#{skin}", 100) for skin in ("fair", "dark"))
    nose, dress = (50, 39), (32, 88)
    assert fair.pixelColor(*nose).lightness() > dark.pixelColor(*nose).lightness() + 60
    assert fair.pixelColor(*dress).name() == dark.pixelColor(*dress).name() == "#4c9bf5"


def test_no_two_kinds_of_fish_look_the_same(qapp):
    assert len({pixels(drawn(kind)).tobytes() for kind in KINDS}) == len(KINDS) == 480


def test_a_fish_can_face_left(qapp):
    swordfish, tail_fin = 1, (3, 16)
    right, left = drawn(swordfish), drawn(swordfish, left=True)
    assert right.pixelColor(*tail_fin).alpha() > 0 == left.pixelColor(*tail_fin).alpha()
    assert left.pixelColor(SIZE - 4, 16).alpha() > 0 == right.pixelColor(SIZE - 4, 16).alpha()


def test_a_fish_is_named_after_its_shape():
    assert len({name(kind) for kind in KINDS}) == SHAPES
    assert name(3) == name(3 + SHAPES) == "Pufferfish"
