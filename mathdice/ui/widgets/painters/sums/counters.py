"""Counters in ten-frames, and the 3 that is 0."""

from PySide6.QtGui import QColor, QPainter

from mathdice.engine.sums import ADD
from mathdice.learning.ways import Way
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import fill, icon, ring
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.dice import die
from mathdice.ui.widgets.painters.signs import sign
from mathdice.ui.widgets.painters.sums.scene import Scene, between


def three_to_zero(painter: QPainter, box: Box, time: float) -> None:
    before, arrow, after = box.middle(330, 96).grid(3, 1, 20)
    die(painter, before, 3)
    icon(painter, arrow.middle(50), "onward", look.colours.soft)
    die(painter, after, 3, zero=min(max(time * 2.5 - 0.75, 0), 1))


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
    for square in squares[: route.end] if route.measures else ():  # the number to reach
        painter.fillRect(square.inset(1), QColor(look.colours.bright))
    places = [square.middle(dot) for square in squares[: fact.size]]
    kept, (ink, colour) = min(route.start, route.end), scene.inks
    between_them = row.cut_left(32, 12).middle(30)
    if not adding or made < fact.size - kept:  # it would point at an empty pile
        sign(painter, between_them, fact.operation)
    pile = [square.middle(dot) for square in row.grid(5, 2)[: fact.size - kept]]
    for place in places[:kept]:
        fill(painter, place, ink, dot)
    # Counters leave from the end of the pile or the frame, so that those left stay together.
    moving = zip(places[kept:], reversed(pile), strict=True)
    for at, (place, spare) in enumerate(moving if adding else reversed([*moving])):
        # A missing number has no pile to begin with, as that would be the answer.
        in_pile = made > at or not route.measures
        if adding and in_pile:
            fill(painter, between(spare, place, made - at), colour, dot)
        elif made > at:
            ring(painter, place, look.colours.soft, 1, dot)
            fill(painter, between(place, spare, made - at), colour, dot)
        elif not adding:
            fill(painter, place, ink, dot)
            if in_pile:
                ring(painter, spare, colour, 2, dot)
