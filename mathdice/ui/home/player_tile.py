"""A player's picture and name, with a tick for a turn today or the number of their seat."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.ui.kit import Button
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, WRAP, Box, fill, icon, look, picture, ring, width_of, write
from mathdice.ui.painting.shapes import tick


class Tile(Button):
    """A picture or an icon above a word or two."""

    radius = 16

    def draw_face(self, painter: QPainter, face: Box) -> None:
        tall = face.height()
        inside = face.inset(3, tall / 18 if tall > 70 else 1)
        if self.words:
            name = inside.cut_bottom(min(tall * 0.26, 56))
            write(painter, name, self.words, min(max(tall / 6, 14), 30), self.ink, CENTRE | WRAP)
        if self.picture:
            picture(painter, inside.inset(inside.height() / 25), self.picture)
        else:
            icon(painter, inside.middle(inside.height() * 0.6), self.icon_name, self.ink, 1.2)


class NewPlayerTile(Tile):
    def draw(self, painter: QPainter, box: Box) -> None:
        fill(painter, box, look.colours.cold, self.radius)
        ring(painter, box, look.colours.soft, 2, self.radius, dashed=True)
        self.draw_face(painter, box.inset(3))
        self.draw_rings(painter, box)


class PlayerTile(Tile):
    def __init__(
        self,
        parent: QWidget,
        player: Player,
        label: str,
        action: Callable[[], object],
        tag: str = "",
    ) -> None:
        """The tag tells a child from a namesake."""
        group = player.child.group if player.child else ""
        name = ", ".join(filter(None, (player.name, group, tag if tag != group else "")))
        super().__init__(parent, label, action, picture=player.picture, name=name)
        self.player, self.seat, self.tag = player, 0, tag
        self.played = False

    def had_a_turn(self) -> None:
        self.played = True
        describe(self, _("Has played today"))

    def sit(self, picked: list[Player]) -> None:
        self.seat = seat = picked.index(self.player) + 1 if self.player in picked else 0
        self.setCheckable(True)
        self.setChecked(seat > 0)
        describe(self, _("Seat {seat}", seat=seat) if seat else "")
        self.update()

    def draw_face(self, painter: QPainter, face: Box) -> None:
        if not self.tag:
            super().draw_face(painter, face)
        elif face.height() > 100:
            super().draw_face(painter, face)
            self._draw_tag(painter, face.inset(3).cut_top(26), 16)
        else:  # beside the animal, which it would otherwise hide
            inside = face.inset(3, 2)
            write(painter, inside.cut_bottom(face.height() * 0.28), self.words, 14, self.ink)
            picture(painter, inside.cut_right(inside.width() * 0.45), self.picture)
            self._draw_tag(painter, inside.middle(inside.width(), 20), 11)
        if not self.words and not self.seat:  # so small that it needs a sign to say "join"
            badge = face.copy().cut_top(18).cut_right(18)
            fill(painter, badge, look.colours.good, 9)
            icon(painter, badge.inset(2), "plus", look.colours.card, 1.6)
        if self.played:
            size = max(face.height() / 6, 22)
            tick(painter, face.inset(4).cut_top(size).cut_right(size))

    def _draw_tag(self, painter: QPainter, room: Box, size: int) -> None:
        badge = room.cut_left(min(width_of(self.tag, size) + size, room.width()))
        fill(painter, badge, look.colours.ink, 9)
        write(painter, badge, self.tag, size, look.colours.card)

    def draw_checked(self, painter: QPainter, face: Box) -> None:
        super().draw_checked(painter, face)
        size = 28 if face.height() > 100 else 20
        corner = face.inset(2).cut_top(size)
        badge = corner.cut_right(size)
        fill(painter, badge, look.colours.plus, size)
        write(painter, badge, str(self.seat), size * 0.62, look.colours.card)
