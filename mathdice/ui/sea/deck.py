"""The boat's deck, where the dice land."""

from collections.abc import Callable

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import Die
from mathdice.i18n import _
from mathdice.play.sitting import Sitting
from mathdice.play.tray import Spread
from mathdice.ui.painting import Box, look
from mathdice.ui.playing.dice_area import DiceArea
from mathdice.ui.playing.pieces import Pose
from mathdice.ui.widgets.painters.gifts import dice_colour

RAIL, PLANK = 10, 42
_WOOD, _DARK_WOOD = "#B47C45", "#4A2A10"


class Deck(DiceArea):
    def __init__(
        self,
        parent: QWidget,
        sitting: Sitting,
        press_die: Callable[[int], None],
        landed: Callable[[], None],
    ) -> None:
        super().__init__(parent, sitting, landed)
        self.setAccessibleName(_("Deck"))
        self.add_dice(press_die)
        for button in self.dice:
            button.colour = dice_colour(sitting.player.child)
        self.loose_room, self.slot_room, self.sum_room = Box(), Box(), Box()
        self.has_slots = True  # or else a kept die goes into the sum itself

    def middle(self) -> Box:
        return self.loose_room.copy()

    def slot_place(self, slot: int) -> Box:
        return self.slots.places(self.slot_room)[slot]

    def slot_at(self, point: QPointF) -> int | None:
        """The sum has an empty slot too."""
        on_the_sum = self.sum_room.inset(-12).contains(point) and self.spread.open_slots
        return self.spread.open_slots[0] if on_the_sum else super().slot_at(point)

    def show_spread(self, spread: Spread) -> None:
        super().show_spread(spread)
        self.slots.setVisible(bool(spread.slots) and self.has_slots)

    def shows(self, die: Die) -> bool:
        if die.slot is not None:
            return self.has_slots
        return not self.spread.faded or self.game.has_cross

    def lying_pose(self, at: int, rank: int, count: int) -> Pose:
        room = self.middle()
        if count > 2 and room.width() < 500:
            upper, lower = room.grid(1, 2)
            cell = [*upper.row(3, 120), *lower.row(2, room.width() / 3)][rank]
        else:
            cell = room.row(count, 170)[rank]
        size = min(cell.width() * 0.7, cell.height() * 0.72, 92)
        lower_down = (12 if rank else -12) if count == 2 and room.height() > 150 else 0
        return Pose(cell.center().x(), cell.center().y() + lower_down, size, self._tilts[at])

    def draw(self, painter: QPainter, box: Box) -> None:
        wood = QColor(_DARK_WOOD if look.colours.outline else _WOOD)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(box.inset(-2), wood)
        painter.fillRect(Box(0, 0, box.width() + 2, RAIL), wood.darker(140))
        for y in range(RAIL + PLANK, round(box.height()), PLANK):
            painter.fillRect(Box(0, y, box.width() + 2, 1.6), wood.darker(113))
