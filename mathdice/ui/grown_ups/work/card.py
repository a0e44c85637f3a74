"""How far a piece of work has got: a card on the tab, and a screen with every child."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter

from mathdice.i18n import _, colon, ngettext
from mathdice.progress.children import Child
from mathdice.progress.set_work import Piece, Plan
from mathdice.reports.work import amount_text, rules_text, who_text
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import chart, column, image, row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.painting import Box, look, write
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.painters.progress import portrait
from mathdice.ui.widgets.painters.work import task_picture

_CELLS = ((180, 190), (120, 136), (92, 106), (72, 80), (60, 68), (46, 46), (38, 38))


class Given(NamedTuple):
    plan: Plan
    today: date
    pieces: list[tuple[Child, Piece]]  # the unfinished first

    @property
    def title(self) -> str:
        who = who_text(self.plan.who, [child for child, _piece in self.pieces])
        if self.plan.who.ids and len(self.pieces) > 2:
            who = ngettext("{count} child", "{count} children", len(self.pieces))
        return f"{who}{colon()} {self.plan.task.title}"

    @property
    def amount(self) -> str:
        return amount_text(self.plan.sums, self.plan.due(self.today), self.plan.weekly)

    @property
    def tally(self) -> str:
        done = sum(piece.finished for _child, piece in self.pieces)
        return _("{done} of {count} done", done=done, count=len(self.pieces))


def _sums_text(piece: Piece) -> str:
    return _("{done} of {count} sums", done=piece.done, count=piece.plan.sums)


def work_card(given: Given, action: Callable[[], object]) -> PushButton:
    button = PushButton(given.title, action, kind="panel")
    describe(button, f"{given.amount}. {given.tally}")
    under = row((Text(given.amount, "small", "soft"), 3), (Text(given.tally, "small", "good"), 2))
    words = column(Text(given.title, "heading"), under, gap=0)
    faces = chart("", partial(_draw_children, given.pieces))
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
    rows = max(min(rows, -(-len(pieces) // columns)), 1)
    cells = box.middle(box.width(), rows * tall).grid(columns, rows)
    if len(pieces) > len(cells):
        more = cells.pop()
        write(painter, more, f"+{len(pieces) - len(cells)}", 14, look.colours.soft)
    for (child, piece), cell in zip(pieces, cells, strict=False):
        if tall > 130:
            write(painter, cell.cut_bottom(20), _sums_text(piece), 13, look.colours.soft)
        if tall > wide:
            write(painter, cell.cut_bottom(18).inset(2, 0), child.name.split()[0], tall / 20 + 9)
        portrait(painter, cell.inset(3), child, piece.share)


class WorkDetails(Guarded):
    def __init__(
        self,
        router: Router,
        given: Given,
        change: Callable[[Plan], object],
        end: Callable[[Plan], object],
    ) -> None:
        super().__init__(router, given.title)
        facts = " · ".join(filter(None, (given.tally, given.amount, rules_text(given.plan.task))))
        listed = TileList[tuple[Child, Piece]](_("Children"))
        listed.fill(given.pieces, lambda each: _tile(*each))
        ending = PushButton(_("End this work"), partial(self.hand_back, end, given.plan))
        changing = self.main_button(_("Change"), partial(self.hand_back, change, given.plan))
        self.lay_out((listed, 1), row((Text(facts, "lead"), 1), ending, changing))


def _tile(child: Child, piece: Piece) -> Tile:
    ring = partial(portrait, child=child, work=piece.share)
    return Tile(child.name, _sums_text(piece), ring, tone="fresh" if piece.finished else "")
