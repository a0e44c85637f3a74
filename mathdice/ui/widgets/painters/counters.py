"""Pictures other than the number line: ten-frames, tens and ones, and the 3 that is 0."""

from PySide6.QtGui import QColor, QPainter

from mathdice.engine.sums import ADD
from mathdice.i18n import _, colon
from mathdice.learning.ways import Way
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import fill, icon, ring
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.dice import die
from mathdice.ui.widgets.painters.signs import sign
from mathdice.ui.widgets.painters.sum_picture import Scene


def three_to_zero(painter: QPainter, box: Box, time: float) -> None:
    before, arrow, after = box.middle(330, 96).grid(3, 1, 20)
    die(painter, before, 3)
    icon(painter, arrow.middle(50), "onward", look.colours.soft)
    die(painter, after, 3, zero=min(max(time * 2.5 - 0.75, 0), 1))


def _between(start: Box, end: Box, part: float) -> Box:
    part = min(max(part, 0), 1)
    at = start.center() + (end.center() - start.center()) * part
    return around(at.x(), at.y(), end.width(), end.height())


def _pieces(
    painter: QPainter, places: list[Box], pile: list[Box], adding: bool, made: float, radius: float
) -> None:
    """Counters move from `pile` to the last of `places` when adding, and back when taking away."""
    colours, kept = look.colours, len(places) - len(pile)
    colour = colours.plus if adding else colours.minus
    for place in places[:kept]:
        fill(painter, place, colours.ink, radius)
    moving = places[kept:] if adding else places[kept:][::-1]
    for at, (place, spare) in enumerate(zip(moving, pile, strict=True)):
        if adding:
            fill(painter, _between(spare, place, made - at), colour, radius)
        elif made > at:
            ring(painter, place, colours.soft, 1, radius)
            fill(painter, _between(place, spare, made - at), colour, radius)
        else:
            ring(painter, spare, colour, 2, radius)
            fill(painter, place, colours.ink, radius)


def ten_frames(painter: QPainter, box: Box, scene: Scene, made: float) -> None:
    """Counters are moved one at a time between the frames and a pile beside them."""
    fact, route = scene.sum, scene.route
    count, adding = 1 if fact.size <= 10 else 2, fact.operation == ADD
    cell = min((box.width() - 80) / (5 * count + 4), box.height() / 2 - 6, 54)
    row, dot = box.middle(cell * (5 * count + 4) + 16 * count + 44, 2 * cell), cell * 0.72
    frames = []
    for _frame in range(count):
        frame = row.cut_left(5 * cell, 16)
        painter.fillRect(frame.inset(-1.5), QColor(look.colours.soft))
        frames.append(frame.grid(5, 2))
        for square in frames[-1]:
            painter.fillRect(square.inset(1), QColor(look.colours.page))
    # A double has its two halves in a frame each, to be seen alike.
    first = min(route.start, route.end) if route.way == Way.DOUBLE else 10
    squares = frames[0][:first] + (frames[1] if count == 2 else [])
    places = [square.middle(dot) for square in squares[: fact.size]]
    sign(painter, row.cut_left(32, 12).middle(30), fact.operation)
    pile = [square.middle(dot) for square in row.grid(5, 2)[: len(route.moves())]]
    _pieces(painter, places, pile, adding, made, dot)


def tens_and_ones(painter: QPainter, box: Box, scene: Scene, made: float) -> None:
    """Rods of ten, then single cubes, are moved between their own sides and a pile."""
    fact, route, colours = scene.sum, scene.route, look.colours
    adding, row = fact.operation == ADD, box.middle(min(box.width(), 680), min(box.height(), 170))
    unit, cube = row.width() / 34, min((row.height() - 36) / 10, 13)
    sides = [row.cut_left(unit * 10, 8), row.cut_left(unit * 7, 8)]
    sign(painter, row.cut_left(30, 6).middle(30), fact.operation)
    for side, title, digit in zip(
        sides, (_("tens"), _("ones")), divmod(fact.answer, 10), strict=True
    ):
        fill(painter, side, colours.page, 14)
        words = f"{title}{colon()} {digit}" if scene.whole else title
        write(painter, side.cut_bottom(26), words, 17, colours.soft)
    row.cut_bottom(26)

    def rods(room: Box, count: int) -> list[Box]:
        x, y = room.left() + unit * 0.8, room.center().y() + 2
        return [around(x + at * unit + at // 5 * 6, y, cube, cube * 10) for at in range(count)]

    def cubes(room: Box, count: int) -> list[Box]:
        x, y = room.left() + unit, room.center().y() - unit / 2
        return [
            around(x + at % 5 * unit * 1.1, y + at // 5 * unit * 1.1, cube) for at in range(count)
        ]

    tens, ones = divmod(abs(route.end - route.start), 10)
    standing, spare = rods(sides[0], fact.size // 10), rods(row, tens)
    _pieces(painter, standing, spare, adding, made, 0)
    resting = standing[: len(standing) - tens]
    for at, rod in enumerate(spare):
        place = standing[at - tens if adding else -1 - at]
        resting.append(_between(*((rod, place) if adding else (place, rod)), made - at))
    for rod in resting:
        for level in range(1, 10):
            notch = Box(rod.x(), rod.y() + level * cube - 0.5, cube, 1)
            painter.fillRect(notch, QColor(colours.page))
    row.cut_left(tens * unit + 6)
    _pieces(painter, cubes(sides[1], fact.size % 10), cubes(row, ones), adding, made - tens, 0)
