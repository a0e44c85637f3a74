"""Set work in pictures: what it is, and how far it has got."""

from PySide6.QtGui import QPainter

from mathdice.games import GAMES
from mathdice.learning.islands import ISLANDS
from mathdice.progress.set_work import Piece, Task
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import oval, pen, ring, tick
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import look


def task_picture(task: Task) -> str:
    if task.facts:
        return "stickers/kite"
    if task.game:
        return f"pictures/{GAMES[task.game].picture or 'roll'}"
    return ISLANDS[task.island].picture if task.island else "pictures/ship"


def work_ring(painter: QPainter, box: Box, piece: Piece) -> None:
    """A progress ring, with the number of sums done inside it."""
    box = box.square()
    side, width = box.width(), box.width() / 8
    oval(painter, box, look.colours.card)
    ring(painter, box.inset(3), look.colours.sand, width, side)
    if piece.share > 0:
        painter.setPen(pen(look.colours.good, width))
        painter.drawArc(box.inset(3 + width / 2), 90 * 16, -round(piece.share * 360 * 16))
    done, out_of = box.middle(side * 0.56).grid(1, 2)
    write(painter, done.inset(0, -2), str(piece.done), side / 3.8, bold=True)
    write(painter, out_of, f"/{piece.plan.sums}", side / 5.4)
    if piece.finished:
        tick(painter, box.cut_bottom(side * 0.38).cut_right(side * 0.38))
