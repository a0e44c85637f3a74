"""Help at sea: a hint's advice, and the sum's picture with the card that it lies on."""

from collections.abc import Callable

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.skills import Level
from mathdice.learning.ways import Aid
from mathdice.play.steering import Steering
from mathdice.ui.kit import Button, Drawing, place
from mathdice.ui.painting import Box, card, fill, look
from mathdice.ui.playing.sum_card import Remark, SumCard
from mathdice.ui.sea.stage import Stage


class Help:
    def __init__(
        self,
        screen: QWidget,
        state: Steering,
        stage: Stage,
        sum_card: SumCard,
        open_picture: Callable[[], None],
    ) -> None:
        self.state, self.stage, self.sum_card = state, stage, sum_card
        self.card = Drawing(screen, "", self._draw_card)
        name = _("Show the sum as a picture")
        self.show_picture = Button(
            screen, "", open_picture, colour=look.colours.note, icon="play", name=name
        )
        self.advice = Remark(screen)
        self.advice.on_card = True

    def refresh(self, asking: bool) -> None:
        """Call it once the sum's card shows the state of play."""
        state, row, scene = self.state, self.state.row, self.sum_card.illustration.scene
        paper = state.player.level(state.match) == Level.PAPER
        self.show_picture.setVisible(asking and paper and not scene)
        self.card.setVisible(scene is not None)
        self.advice.say(state.advice)
        self.advice.setVisible(bool(state.advice) and not (row or state.explanation))
        self.stage.covered = bool(scene and not row)
        self.stage.helping = bool(scene and not row and scene.route.aid == Aid.LINE)

    def _draw_card(self, painter: QPainter, box: Box) -> None:
        if self.stage.helping and not look.colours.outline:
            fill(painter, box, QColor(226, 246, 255, 236), 22)
        else:
            card(painter, box, radius=22)

    def arrange(self, sea: Box) -> None:
        """On the water's own line where its way is a line, and else over the lower water."""
        line, note, picture = self.stage.line, self.sum_card.note, self.sum_card.illustration
        left, bottom, right, top = line.ends
        low, high = sea.copy().cut_bottom(100).middle(720, 100), sea.copy().cut_top(72)
        # Advice goes on the roomier side of the boat and its arrow.
        if (boat := line.at(self.state.bearings.boat).x()) < sea.center().x():
            high.setLeft(boat + (190 if line.upright else 130))
        else:
            high.setRight(boat - 130)
        if line.upright:
            band = Box(left - 56, top - 22, 234, bottom - top + 44)
            low.moveRight(sea.right())
            low.setLeft(band.right() + 12)
            key = Box(band.left() - 62, (top + bottom) / 2 + 30, 48, 51)
        else:
            band = Box(left - 22, top - 100, right - left + 102, 136)
            key = Box(right + 20, top - 26, 48, 51)
        place(self.show_picture, key)
        place(self.advice, high)
        if self.stage.helping:
            place(
                self.card,
                band.adjusted(-4, 4, 4, -8) if line.upright else band.adjusted(-12, 0, 4, 6),
            )
            place(picture, band)
            place(note, low)
            return
        sheet = sea.copy().cut_bottom(190)
        place(self.card, sheet if self.state.explanation else sheet.middle(700, 190))
        room = sheet.inset(10).shifted(0, -1)
        if self.state.explanation:
            place(note, room.cut_left(350, 6))
        place(picture, room.middle(min(room.width(), 680), room.height()))
