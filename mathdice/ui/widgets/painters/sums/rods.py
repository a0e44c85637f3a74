"""Rods of ten and single cubes on a mat, where a ten can be exchanged for ten ones."""

from PySide6.QtGui import QColor, QPainter

from mathdice.engine.sums import ADD
from mathdice.i18n import _, labelled
from mathdice.learning.ways import SWAP
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.shapes import fill, picture, ring
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.signs import sign
from mathdice.ui.widgets.painters.sums.scene import Scene, between

TEN, ONE = 10, 1  # the two sizes of piece


class _Mat:
    """The pieces after some moves. The pile beside the mat is what is added or taken away."""

    def __init__(self, painter: QPainter, box: Box, scene: Scene, done: int) -> None:
        self.painter, self.adding = painter, scene.sum.operation == ADD
        (ink, self.colour), route = scene.inks, scene.route
        row = box.middle(min(box.width(), 680), min(box.height(), 170))
        self.step = row.width() / 34
        self.cube = min((row.height() - 34) / 10, self.step * 0.65)
        self.sides = {TEN: row.cut_left(self.step * 11, 8), ONE: row.cut_left(self.step * 6.4, 8)}
        self.sign = row.cut_left(30, 4).middle(30)
        self.spare = dict(zip((TEN, ONE), divmod(abs(route.end - route.start), 10), strict=True))
        self.pile = {TEN: row.cut_left(self.spare[TEN] * self.step + 10), ONE: row}
        self.pieces = {TEN: [ink] * (route.start // 10), ONE: [ink] * (route.start % 10)}
        self.moved = {TEN: 0, ONE: 0}
        for move in route.moves()[:done]:
            self.lift(move)
            self.land(move)

    def lift(self, move: int) -> None:
        if move != SWAP:
            self.moved[abs(move)] += 1
        if move == SWAP and self.adding:
            self.pieces[ONE].clear()
        elif move <= 0:
            self.pieces[-move or TEN].pop()

    def land(self, move: int) -> None:
        if move == SWAP and self.adding:
            self.pieces[TEN].append(look.colours.good)
        elif move == SWAP:
            self.pieces[ONE] = [look.colours.good] * 10
        elif move > 0:
            self.pieces[move].append(self.colour)

    def place(self, room: Box, size: int, at: int) -> Box:
        """Pieces lie in fives, to be seen without counting."""
        x, y = room.left() + self.step * 0.8, room.center().y() - 11
        if size == TEN:
            return around(x + at * self.step + at // 5 * 6, y, self.cube, self.cube * 10)
        apart = self.step * 1.15
        return around(x + at % 5 * apart, y + (at // 5 - 0.5) * apart, self.cube)

    def next_place(self, size: int) -> Box:
        return self.place(self.sides[size], size, len(self.pieces[size]))

    def piece(self, box: Box, colour: str) -> None:
        self.painter.fillRect(box, QColor(colour))
        for level in range(1, round(box.height() / self.cube)):
            notch = Box(box.x(), box.y() + level * self.cube - 0.5, self.cube, 1)
            self.painter.fillRect(notch, QColor(look.colours.page))

    def in_pile(self, size: int) -> int:
        return self.spare[size] - self.moved[size] if self.adding else self.moved[size]

    def resting(self, flying: int | None) -> None:
        for size in (TEN, ONE):
            for at, colour in enumerate(self.pieces[size]):
                self.piece(self.place(self.sides[size], size, at), colour)
            for at in range(self.spare[size]):
                place = self.place(self.pile[size], size, at)
                if at < self.in_pile(size) - (flying == -size):
                    self.piece(place, self.colour)
                elif not self.adding:
                    ring(self.painter, place, self.colour, 1.5, 0)

    def flying(self, move: int, part: float) -> None:
        along = part if self.adding else 1 - part
        if move != SWAP:
            size = abs(move)
            spare = self.place(self.pile[size], size, self.in_pile(size) - (move < 0))
            self.piece(between(spare, self.next_place(size), along), self.colour)
            return
        for at, cell in enumerate(self.next_place(TEN).grid(1, 10)):
            loose = self.place(self.sides[ONE], ONE, at)
            self.piece(between(loose, cell, along).inset(0, 0.5), look.colours.good)

    def point_at_swap(self) -> None:
        if self.adding:
            first, last = (self.place(self.sides[ONE], ONE, at) for at in (0, 9))
            ten = Box(first.united(last))
        else:
            ten = self.place(self.sides[TEN], TEN, len(self.pieces[TEN]) - 1)
        ring(self.painter, ten.inset(-6), look.colours.bright, 4, 8)
        hand = around(ten.right() + 8, ten.center().y() + 28, 40)
        picture(self.painter, hand, "pictures/hand")


def tens_and_ones(painter: QPainter, box: Box, scene: Scene, made: float) -> None:
    done, part = int(made), made % 1
    mat, move = _Mat(painter, box, scene, done), scene.route.moves()[done] if part else None
    if move is not None:
        mat.lift(move)
    sign(painter, mat.sign, scene.sum.operation)
    for size, title in ((TEN, _("tens")), (ONE, _("ones"))):
        side = mat.sides[size].copy()
        fill(painter, side, look.colours.page, 14)
        words = labelled(title, len(mat.pieces[size])) if scene.whole else title
        write(painter, side.cut_bottom(26), words, 17, look.colours.soft)
    mat.resting(move)
    if move is not None:
        mat.flying(move, part)
    elif scene.route.swaps_after(done):
        mat.point_at_swap()
