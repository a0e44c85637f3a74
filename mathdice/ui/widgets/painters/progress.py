"""Small pictures of how far children have come, for the grown-ups' screens."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from mathdice.learning.islands import BY_SEA, ISLANDS
from mathdice.learning.voyage import Standing, Voyage
from mathdice.progress.children import Child
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import alert, fill, pen, picture, ring, tick
from mathdice.ui.painting.text import LEFT, width_of, write
from mathdice.ui.painting.theme import look


def bar(painter: QPainter, box: Box, share: float, colour: str) -> None:
    fill(painter, box, look.colours.line, box.height())
    if share:
        fill(painter, box.cut_left(max(box.width() * share, box.height())), colour, box.height())


def portrait(painter: QPainter, box: Box, child: Child, work: float | None) -> None:
    """A child's animal, in a ring that shows how much of their work is done, if any is set."""
    box = box.square()
    if work is None:
        return picture(painter, box.inset(box.width() * 0.06), child.portrait)
    width = box.width() / 13
    ring(painter, box, look.colours.sand, width, box.width())
    if work:
        painter.setPen(pen(look.colours.good, width))
        painter.drawArc(box.inset(width / 2), 90 * 16, -round(work * 360 * 16))
    picture(painter, box.inset(width * 1.4), f"animals/{child.picture}")
    if work >= 1:
        side = box.width() * 0.36
        tick(painter, box.cut_bottom(side).cut_right(side))


def faces(painter: QPainter, box: Box, people: Sequence[Child], most: int) -> None:
    """Draw a row of the children's animals, and cut its room off the left of the box."""
    side = box.height()
    shown = people if len(people) <= most else people[: most - 1]
    for child in shown:
        picture(painter, box.cut_left(side, 2), f"animals/{child.picture}")
    if more := len(people) - len(shown):
        write(painter, box.cut_left(max(side, 34), 2), f"+{more}", 12, look.colours.soft)


def standing_mark(painter: QPainter, box: Box, standing: Standing) -> None:
    colours, box = look.colours, box.square()
    if standing == Standing.DONE:
        tick(painter, box)
    elif standing == Standing.SLIPPED:
        alert(painter, box)
    elif standing == Standing.SAILING:
        fill(painter, box, colours.bright, box.width())
        ring(painter, box, colours.ink, box.width() / 7, box.width())
    elif standing == Standing.OPEN:
        ring(painter, box.inset(1), colours.good, 1.5, box.width())
    else:
        fill(painter, box.inset(box.width() * 0.3), colours.die_edge, box.width())


def voyage_strip(painter: QPainter, box: Box, voyage: Voyage) -> None:
    """A mark for each island, with a gap between seas."""
    step = box.width() / (len(ISLANDS) + 0.7 * (len(BY_SEA) - 1))
    side = min(step - 1.5, box.height())
    for islands in BY_SEA.values():
        for island in islands:
            standing_mark(painter, box.cut_left(step).middle(side), voyage.standing(island.key))
        box.cut_left(step * 0.7)


def standing_key(painter: QPainter, box: Box) -> None:
    widths = [width_of(standing.label, 12) + 34 for standing in Standing]
    share = min(box.width() / sum(widths), 1)
    for standing, width in zip(Standing, widths, strict=True):
        cell = box.cut_left(width * share)
        standing_mark(painter, cell.cut_left(14, 4), standing)
        write(painter, cell, standing.label, 12, look.colours.soft, LEFT)
