"""Treasure's map: the cross, and which side of it the player is on. It is not to scale."""

from math import copysign, pi, sin

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, number
from mathdice.play.tray import Hunt
from mathdice.ui.kit import Label, Motion
from mathdice.ui.painting import CENTRE, WRAP, Box, card, fill, look, picture, ring, write

_SEA, _SAND = "#BFE6F7", "#F3DDA4"


def _side(hunt: Hunt) -> float:
    """From -1 to 1, with the cross at 0. Measuring it does not give the gap."""
    if hunt.cross is None or hunt.total is None:
        return -1
    gap = hunt.total - hunt.cross
    return copysign(1 - 0.3 * 0.8 ** abs(gap), gap) if gap else 0


class TreasureMap(Label):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.hunt = self._before = Hunt()
        self.motion = Motion(self)
        self.hide()

    def set(self, hunt: Hunt) -> None:
        if hunt == self.hunt:
            return
        self._before, self.hunt = self.hunt, hunt
        self.motion.play(1.2 if hunt.found else 0 if hunt.total is None else 0.5)
        if hunt.found:
            self.say(_("Treasure found!"))
        elif hunt.cross is None:
            self.say(_("Where is the treasure?"))
        else:
            self.say(_("The treasure is at {number}.", number=hunt.cross))
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, look.colours.note, 16).inset(5)
        fill(painter, inside, _SEA, 12)
        scene = inside.middle(inside.width() - 8, min(inside.height() - 4, 150))
        if self.hunt.found:
            write(
                painter,
                scene.cut_right(scene.width() * 0.44).inset(6, 0),
                self.text(),
                34,
                flags=CENTRE | WRAP,
            )
            self._draw_find(painter, scene)
            return
        caption = scene.copy().cut_bottom(min(scene.height() * 0.38, 46))
        scene.cut_bottom(caption.height() * 0.7)
        island = scene.middle(scene.width() * 0.46, scene.height() * 0.6)
        fill(painter, island.shifted(0, scene.height() * 0.1), _SAND, island.height())
        cross = self.hunt.cross
        picture(
            painter, scene.middle(min(scene.height(), 90)), "pictures/cross", 1 if cross else 0.35
        )
        if cross:
            self._draw_player(painter, scene, caption)
            self._tag(painter, caption, cross, look.colours.bright)
        else:
            write(painter, caption, self.text(), 22)

    def _draw_player(self, painter: QPainter, scene: Box, caption: Box) -> None:
        hunt, size = self.hunt, min(scene.height() * 0.9, scene.width() / 4)
        if hunt.total is not None:
            start, end = _side(self._before), _side(hunt)
            side = start + (end - start) * (1 - (1 - self.motion.time) ** 3)
            across = side * (scene.width() - size) / 2
            picture(painter, scene.middle(size).shifted(across, 0), hunt.picture)
            self._tag(painter, caption.shifted(across, 0), hunt.total, look.colours.card)

    def _tag(self, painter: QPainter, row: Box, value: int, colour: str) -> None:
        tag = row.middle(min(row.height() * 1.6, 66), row.height() - 2)
        fill(painter, tag, colour, 12)
        ring(painter, tag, look.colours.ink, 1.5, 12)
        write(painter, tag.inset(3, 0), number(value), tag.height() * 0.74, bold=True)

    def _draw_find(self, painter: QPainter, scene: Box) -> None:
        time, size = self.motion.time, min(scene.height(), scene.width() / 2.9)
        picture(painter, scene.middle(size * 1.05), "pictures/treasure", min(time * 4, 1))
        jump = 8 * abs(sin(3 * pi * time))
        picture(painter, scene.middle(size * 0.8).shifted(-size, -jump), self.hunt.picture)
        for across, up, share in ((0.75, 0.25, 0.34), (1.1, -0.1, 0.44), (1.3, 0.3, 0.24)):
            star = scene.middle(size * share).shifted(size * across * time, -size * up * time)
            picture(painter, star, "pictures/star", time)
