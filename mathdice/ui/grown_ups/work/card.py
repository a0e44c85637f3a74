"""How far a piece of work has got: a card on the tab, and a screen with every child."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, colon, ngettext
from mathdice.progress.children import Child
from mathdice.progress.set_work import Piece, Plan
from mathdice.reports.work import amount_text, rules_text, who_text
from mathdice.ui.grown_ups.work.choices import Choosing, tile_boxes
from mathdice.ui.kit import Button, Drawing, Label, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.canvas import discard
from mathdice.ui.kit.pager import Turner
from mathdice.ui.painting import LEFT, RIGHT, WRAP, Box, card, look, picture, write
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


class WorkCard(Button):
    radius = 20

    def __init__(self, parent: QWidget, given: Given, action: Callable[[], object]) -> None:
        super().__init__(parent, given.title, action, picture=task_picture(given.plan.task))
        self.given = given
        describe(self, f"{given.amount}. {given.tally}")

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside, given, c = face.inset(12, 8), self.given, look.colours
        head = inside.cut_top(54, 2)
        picture(painter, head.cut_left(46, 8), self.picture)
        write(painter, head.cut_top(25), self.words, 17, flags=LEFT, bold=True)
        write(painter, head.cut_right(112, 12), given.tally, 14, c.good, RIGHT, bold=True)
        write(painter, head, given.amount, 14, c.soft, LEFT | WRAP)
        self._draw_children(painter, inside)

    def _draw_children(self, painter: QPainter, box: Box) -> None:
        """As large as lets them all in, with names where there is room."""
        pieces = self.given.pieces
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
                write(
                    painter, cell.cut_bottom(18).inset(2, 0), child.name.split()[0], tall / 20 + 9
                )
            portrait(painter, cell.inset(3), child, piece.share)


class WorkDetails(Choosing):
    def __init__(
        self,
        router: Router,
        given: Given,
        change: Callable[[Plan], object],
        end: Callable[[Plan], object],
    ) -> None:
        super().__init__(router, given.title)
        self.given = given
        facts = filter(None, (given.tally, given.amount, rules_text(given.plan.task)))
        self.facts = Label(self, " · ".join(facts), 17, flags=LEFT | WRAP)
        self.tiles: list[Drawing] = []
        self.turner = Turner(self, 35, self._show)
        self.end = Button(self, _("End this work"), partial(self.hand_back, end, given.plan))
        self.change = self.add_main(_("Change"), partial(self.hand_back, change, given.plan))
        self._show()

    def _show(self) -> None:
        discard(self.tiles)
        self.tiles = [
            Drawing(self, f"{child.name}, {_sums_text(piece)}", partial(_draw_tile, child, piece))
            for child, piece in self.given.pieces[self.turner.of(len(self.given.pieces))]
        ]
        self.arrange()
        for tile in self.tiles:
            tile.show()

    def arrange(self) -> None:
        area = self.below_bar(self.turner.buttons)
        foot = area.cut_bottom(56, 8)
        place_all((self.change, self.end), (foot.cut_right(200, 8), foot.cut_right(220, 8)))
        place(self.facts, foot)
        place_all(self.tiles, tile_boxes(area, min(len(self.given.pieces), 35)))


def _draw_tile(child: Child, piece: Piece, painter: QPainter, box: Box) -> None:
    inside = card(painter, box, look.colours.fresh if piece.finished else "", 14).inset(6, 3)
    if box.height() > 300:  # a family's
        inside = inside.middle(inside.width() - 12, min(inside.width() + 80, 380))
        write(painter, inside.cut_bottom(32), _sums_text(piece), 20, look.colours.soft)
        write(painter, inside.cut_bottom(48, 6), child.name, 26)
        return portrait(painter, inside, child, piece.share)
    portrait(painter, inside.cut_left(min(inside.height(), 130), 8), child, piece.share)
    words = inside.middle(inside.width(), min(inside.height(), 64))
    write(painter, words.cut_bottom(20), _sums_text(piece), 13, look.colours.soft, LEFT)
    write(painter, words, child.name, 16, flags=LEFT | WRAP)
