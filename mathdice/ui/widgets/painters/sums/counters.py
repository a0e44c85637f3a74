"""Counters in ten-frames, and the 3 that is 0."""

from math import pi, sin

from PySide6.QtGui import QColor, QPainter

from mathdice.engine.sums import ADD
from mathdice.learning.ways import Way
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import fill, icon, picture, ring
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.dice import die
from mathdice.ui.widgets.painters.signs import sign
from mathdice.ui.widgets.painters.sums.scene import Scene, between


def three_to_zero(painter: QPainter, box: Box, time: float) -> None:
    before, arrow, after = box.middle(330, 96).grid(3, 1, 20)
    die(painter, before, 3)
    icon(painter, arrow.middle(50), "onward", look.colours.soft)
    die(painter, after, 3, zero=min(max(time * 2.5 - 0.75, 0), 1))


def _counter(painter: QPainter, box: Box, colour: str, thing: str, gone: float = 0) -> None:
    """A thing that has been taken away fades, so as not to be counted with the rest."""
    if thing:
        picture(painter, box.inset(-box.width() / 7), thing, 1 - 0.7 * min(gone, 1))
    else:
        fill(painter, box, colour, box.width())


def _lay_out(box: Box, scene: Scene) -> tuple[list[list[Box]], Box, list[Box]]:
    """The squares of each frame, the place of the sign, and the squares of the pile."""
    count = 1 if scene.sum.size <= 10 else 2
    rows = 1 if scene.numbers and scene.numbers[-1] == 5 else 2
    cell = min((box.width() - 80) / (5 * count + 4), box.height() / rows - 3 * rows, 54)
    row = box.middle(cell * (5 * count + 4) + 16 * count + 44, rows * cell)
    frames = [row.cut_left(5 * cell, 16).grid(5, rows) for _frame in range(count)]
    return frames, row.cut_left(32, 12).middle(30), row.grid(5, rows)


def next_counter(box: Box, scene: Scene, made: int) -> Box:
    """Where the one that moves next is, or where it will go if it is not in sight yet."""
    (frames, _sign, pile), route = _lay_out(box, scene), scene.route
    if scene.sum.operation != ADD:
        return frames[0][route.start - made - 1]
    return frames[0][route.start + made] if route.measures else pile[route.presses - made - 1]


def ten_frames(painter: QPainter, box: Box, scene: Scene, made: float) -> None:
    """Counters are moved one at a time between the frames and a pile beside them."""
    fact, route, thing, colours = scene.sum, scene.route, scene.thing, look.colours
    (frames, between_them, spares), adding = _lay_out(box, scene), fact.operation == ADD
    dot = frames[0][0].width() * 0.72
    for frame in frames:
        painter.fillRect(frame[0].united(frame[-1]).adjusted(-1, -1, 1, 1), QColor(colours.soft))
        for square in frame:
            painter.fillRect(square.inset(0.8), QColor(colours.cold if thing else colours.page))
    # A double has its two halves in a frame each, to be seen alike.
    first = min(route.start, route.end) if route.way == Way.DOUBLE else 10
    squares = frames[0][:first] + (frames[1] if frames[1:] else [])
    for square in squares[: route.end] if route.measures else ():  # the number to reach
        painter.fillRect(square.inset(1), QColor(colours.lilac if thing else colours.bright))
        if thing:
            ring(painter, square.middle(dot), colours.soft, 1.6, dot, dashed=True)
    places = [square.middle(dot) for square in squares[: fact.size]]
    kept, (ink, colour) = min(route.start, route.end), scene.inks
    if not adding or made < fact.size - kept:  # it would point at an empty pile
        sign(painter, between_them, fact.operation)
    pile = [square.middle(dot) for square in spares[: fact.size - kept]]
    for place in places[:kept]:
        _counter(painter, place, ink, thing)
    # Counters leave from the end of the pile or the frame, so that those left stay together.
    moving = zip(places[kept:], reversed(pile), strict=True)
    for at, (place, spare) in enumerate(moving if adding else reversed([*moving])):
        # A missing number has no pile to begin with, as that would be the answer.
        in_pile, hop = made > at or not route.measures, 14 * sin(pi * min(max(made - at, 0), 1))
        if adding and in_pile:
            _counter(painter, between(spare, place, made - at).shifted(0, -hop), colour, thing)
        elif made > at:
            ring(painter, place, colours.soft, 1, dot)
            leaving = between(place, spare, made - at).shifted(0, -hop)
            _counter(painter, leaving, colour, thing, 0 if route.measures else made - at)
        elif not adding:
            _counter(painter, place, ink, thing)
            if in_pile:
                ring(painter, spare, colour, 2, dot)
    if thing and scene.show and scene.whole and made >= route.presses:
        moved = places[kept:] if adding else pile
        for count, place in enumerate(moved if route.measures else places[: route.end], 1):
            badge = around(place.right() - 3, place.bottom() - 2, 22)
            fill(painter, badge, colours.ink, 11)
            write(painter, badge, str(count), 14, colours.card, bold=True)
