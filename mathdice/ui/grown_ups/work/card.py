"""The card that shows how far a piece of work has got."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.learning.skills import Tally
from mathdice.progress.children import Child
from mathdice.progress.set_work import Piece, Plan
from mathdice.reports.work import progress_text, title_text
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import chart, column, image, row
from mathdice.ui.painting import Box, look, write
from mathdice.ui.widgets.painters.progress import portrait
from mathdice.ui.widgets.painters.work import task_picture

_CELLS = ((180, 190), (120, 136), (92, 106), (72, 80), (60, 68), (46, 46), (38, 38))


class Given(NamedTuple):
    plan: Plan
    terms: str
    pieces: list[tuple[Child, Piece]]

    @property
    def title(self) -> str:
        return title_text(self.plan, [child for child, _piece in self.pieces])

    @property
    def score(self) -> Tally:
        return Tally.total(piece.score for _child, piece in self.pieces)

    @property
    def tally(self) -> str:
        done = sum(piece.finished for _child, piece in self.pieces)
        return _("{done} of {count} done", done=done, count=len(self.pieces))


def work_card(given: Given, action: Callable[[], object]) -> PushButton:
    button = PushButton(given.title, action, kind="panel")
    how = given.tally
    if given.score.sums:
        how += " · " + _("{percent}% right", percent=given.score.percent)
    describe(button, f"{given.terms}. {how}")
    under = Text(given.terms, "small", "soft"), Text(how, "small", "good")
    words = column(Text(given.title, "heading"), *under, gap=0)
    unfinished_first = sorted(given.pieces, key=lambda each: each[1].finished)
    faces = chart("", partial(_draw_children, unfinished_first))
    faces.setMinimumHeight(round(48 * look.text_scale))
    head = row(image(task_picture(given.plan.task), 46), (words, 1))
    button.holding(column(head, (faces, 1), gap=2, pad=12))
    return button


def _draw_children(pieces: list[tuple[Child, Piece]], painter: QPainter, box: Box) -> None:
    """As large as lets them all in, with names where there is room."""
    for wide, tall in _CELLS:
        columns, rows = int(box.width() // wide), int(box.height() // tall)
        if columns * rows >= len(pieces):
            break
    columns = min(columns, len(pieces))
    rows = max(min(rows, -(-len(pieces) // columns)), 1)
    cells = box.middle(box.width(), rows * tall).grid(columns, rows)
    if len(pieces) > len(cells):
        more = cells.pop()
        write(painter, more, f"+{len(pieces) - len(cells)}", 14, look.colours.soft)
    for (child, piece), cell in zip(pieces, cells, strict=False):
        if tall > 130:
            write(painter, cell.cut_bottom(20), progress_text(piece), 13, look.colours.soft)
        if tall > wide:
            write(painter, cell.cut_bottom(18).inset(2, 0), child.name.split()[0], tall / 20 + 9)
        portrait(painter, cell.inset(3), child, piece.share)
