"""What several kinds of page have in common."""

from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtGui import QPainter

from mathdice.engine.sums import Asked, Sum
from mathdice.errors import Problem
from mathdice.i18n import _, number
from mathdice.ui.painting import (
    LEFT,
    RIGHT,
    Box,
    left_to_right,
    look,
    picture,
    ring,
    stroke,
    width_of,
    write,
)

T = TypeVar("T")
ROWS = 30  # children to a page


def somebody(people: Sequence[T]) -> Sequence[T]:
    if not people:
        raise Problem(_("No children yet."))
    return people


def by_the_page(people: Sequence[T]) -> list[tuple[Sequence[T], str]]:
    """Those on each page of a list, and the page's number if there are several."""
    count = -(-len(people) // ROWS)
    return [
        (people[at * ROWS : (at + 1) * ROWS], f"{at + 1}/{count}" if count > 1 else "")
        for at in range(count)
    ]


def head(painter: QPainter, box: Box, art: str, title: str, *notes: str) -> None:
    """Draw a page's heading, and cut its room off the top of the box."""
    top = box.cut_top(72, 14)
    picture(painter, top.cut_left(72, 16), art)
    write(painter, top.cut_top(48), title, 32, flags=LEFT)
    write(painter, top, " · ".join(filter(None, notes)), 15, look.colours.soft, LEFT)


def line_for(painter: QPainter, box: Box, label: str, size: float = 16) -> None:
    """A label, and a line to write on."""
    line = box.copy()
    write(painter, line.cut_left(width_of(label, size) + 4, 6), label, size, flags=LEFT)
    y = line.center().y() + size * 0.6
    stroke(painter, (line.left(), y, line.right(), y), look.colours.soft, 1)


def sum_to_do(
    painter: QPainter, box: Box, fact: Sum, size: float, answered: bool = False, room: float = 0
) -> None:
    """Draw a sum with a box to write in. Sums given the same `room` have their boxes in line."""
    missing, row = fact.asked == Asked.RIGHT, box.copy()
    before, after = str(fact).split(" ? ") if missing else (f"{fact} =", "")
    wide = size * 2.7
    text = row.cut_left(max(width_of(before, size), 0 if missing else room) + 2, size / 3)
    with left_to_right(painter, box):
        write(painter, text, before, size, flags=RIGHT)
        answer = row.cut_left(wide, size / 3).middle(wide, size * 1.7)
        ring(painter, answer, look.colours.soft, 1.4, size / 3)
        if answered:
            write(painter, answer, number(fact.wanted), size, look.colours.plus, bold=True)
        write(painter, row, after, size, flags=LEFT)
