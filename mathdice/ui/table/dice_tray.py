"""The green tray. It draws what a game describes around the dice.

The card with the sum lies on its foot, and grows over the loose dice. Slots, tiles and the track
are at the top, so that they stay where they are.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import Die
from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.i18n import _, right_to_left
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.play.tray import Hunt, Spread
from mathdice.ui.kit import (
    Drawing,
    Label,
    Picture,
    box_of,
    keep_left_to_right,
    place,
    place_all,
    place_as_read,
)
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import CENTRE, LEFT, RIGHT, WRAP, Box, fill, look, picture, write
from mathdice.ui.painting.memory import picture_cache
from mathdice.ui.painting.theme import Palette
from mathdice.ui.playing.dice_area import DiceArea
from mathdice.ui.playing.pieces import Pose
from mathdice.ui.table.pieces import ScoreRow, TileButton, WayButton
from mathdice.ui.table.track import TrackView
from mathdice.ui.table.treasure_map import TreasureMap
from mathdice.ui.widgets.painters.gifts import cloth, dice_colour

HEADER = 62
RAIL, LOW_RAIL = 98, 80  # the height of the slots or tiles, and the same above an explanation
RAIL_WIDTH = 476  # that five slots need, before they are enlarged
LARGEST_DIE, MAP_WIDTH = 128, 290
TRACK_SLOT = Box(68, 3, 72, HEADER + 4)
ROOMY = 200  # a middle as high as this has room for two rows of dice


class DiceTray(DiceArea):
    def __init__(
        self,
        parent: QWidget,
        sitting: Sitting,
        press_die: Callable[[int], None],
        press_tile: Callable[[int], None],
        typed: Callable[[str], None],
        landed: Callable[[], None],
    ) -> None:
        super().__init__(parent, sitting, landed)
        keep_left_to_right(self)
        game = self.game
        self.setAccessibleName(_("Table"))
        self._player: Player | None = None
        self.portrait, self.large_portrait = Picture(self), Picture(self)
        self.prompt = Label(self, "", 23, look.colours.card, LEFT | WRAP)
        self.rolls_left = Label(self, "", 15, look.colours.card, RIGHT | WRAP)
        self.scores = ScoreRow(self)
        self.number = Label(self, "", colour=look.colours.card, flags=CENTRE)
        self.track = game.track and TrackView(self, game.track, sitting.players)
        self.map = TreasureMap(self)
        self.goal = Drawing(self, _("Target: {goal}", goal=game.goal), self._draw_goal)
        self.tiles = [TileButton(self, tile, partial(press_tile, tile)) for tile in game.tiles]
        self.add_dice(press_die)
        self.ways = [WayButton(self, way, typed) for way in (ADD, SUBTRACT)]
        self.corner = 0.0  # room kept free in the top right corner
        self.free = Box()  # above the card
        self.track_foot = 0.0  # where the card reaches to when it has a picture

    def introduce(self, player: Player, prompt: str, rolls_left: str) -> None:
        if player != self._player:  # each child's own cloth and dice
            self._player = player
            for button in self.dice:
                button.colour = dice_colour(player.child)
            self.update()
        for portrait in (self.portrait, self.large_portrait):
            portrait.set(player.picture, player.name)
        self.prompt.say(prompt)
        self.rolls_left.say(rolls_left)

    def show_spread(self, spread: Spread) -> None:
        super().show_spread(spread)
        middle = self.middle()
        place(self.large_portrait, middle.middle(min(middle.height() - 8, 200)))
        taken = self.any_rolled or spread.scores or (spread.hunt and spread.hunt.found)
        self.large_portrait.setVisible(not (taken or self._cramped))
        place(self.scores, self._rail() if self._low else middle)
        self.scores.set(spread.scores, spread.scores_reached)
        self.number.say("" if self._low else spread.number)
        self.number.text_size = min(middle.height() * 0.7, 140)
        place(self.number, middle)
        self.goal.setVisible(bool(self.game.goal and not self.track and not spread.scores))
        self.map.setVisible(bool(spread.hunt) and not self._low)
        if spread.hunt:
            self.map.set(spread.hunt)
            self._place_map()
        if self.track:
            self.track.set(spread.hopped, self.sitting.match.seat)
        for way in self.ways:
            way.set(spread.way, spread.lit_way, bool(spread.pickable))
        for tile in self.tiles:
            tile.set_open(tile.number in (spread.open_tiles or ()))
            tile.setVisible(spread.open_tiles is not None)
            tile.setEnabled(tile.open and spread.tiles_live)
            tile.light(tile.number in spread.lit_tiles)
            words = _("Tile {number}") if tile.open else _("Tile {number}, shut")
            tile.say(str(tile.number), words.format(number=tile.number))

    def tumble(self, before: Sequence[Die], faces: Sequence[int], seconds: float) -> None:
        self.large_portrait.hide()
        self.number.say("")
        if self.spread.hunt:  # the cross is drawn when the dice have landed
            self.map.set(Hunt())
            self._place_map()
        super().tumble(before, faces, seconds)

    def shows(self, die: Die) -> bool:
        return not (self._cramped and self.spread.faded and die.loose)

    def reach(self) -> Box:
        return box_of(self).cut_top(self.free.height())

    def slot_at(self, point: QPointF) -> int | None:
        on_track = self.track and point.y() < self.track_foot
        return 0 if on_track else super().slot_at(point)

    @property
    def _low(self) -> bool:
        """Whether an explanation covers all but the slots."""
        return self.free.height() < HEADER + RAIL + 60

    @property
    def _cramped(self) -> bool:
        """Whether the middle is covered, so that loose dice must wait in the corner."""
        return self._low or self.middle().height() < 60

    def _in_header(self, box: Box) -> Box:
        """The header alone runs as the language does."""
        return box.mirrored_in(box_of(self)) if right_to_left() else box

    def _rail(self) -> Box:
        if self.track:  # its one slot is beside the portrait
            return self._in_header(TRACK_SLOT.copy())
        return Box(14, HEADER + 2, self.free.width() - 28, LOW_RAIL if self._low else RAIL)

    def _under_rail(self) -> Box:
        box = self.free.inset(14, 4)
        railed = self.spread.open_tiles is not None or self.spread.slots
        box.setTop(self.track_foot if self.track else self._rail().bottom() if railed else HEADER)
        return box

    def middle(self) -> Box:
        box = self._under_rail()
        if self.spread.hunt:
            box.cut_right(MAP_WIDTH, 6)
        return box

    def _place_map(self) -> None:
        room = self._under_rail()
        if self.spread.scores or not self.map.hunt.found:  # a find has all the room
            room = room.cut_right(MAP_WIDTH)
        place(self.map, room.middle(room.width(), min(room.height() - 4, 200)))

    def _draw_goal(self, painter: QPainter, box: Box) -> None:
        fill(painter, box, look.colours.card, 30)
        picture(painter, box.cut_left(box.height()).inset(5), "pictures/target")
        write(painter, box.inset(4), str(self.game.goal), 32, bold=True)

    def slot_place(self, slot: int) -> Box:
        return self.slots.places(self._rail())[slot]

    def lying_pose(self, at: int, rank: int, count: int) -> Pose:
        room, spread = self.middle(), self.spread
        if self._cramped or (spread.hunt and room.height() < ROOMY):  # they close up
            left = [n for n, die in enumerate(spread.dice) if die.loose or n in spread.pickable]
            rank, count = sum(other < at for other in left), len(left) or 1
        if self._cramped:
            corner = self._in_header(box_of(self).inset(17, 0).cut_right(54 * count))
            return Pose(corner.left() + 54 * rank + 27, HEADER / 2 + 2, 40)
        cell = _cell(room, rank, count)
        x, y, size = cell.center().x(), cell.center().y(), cell.width() * 0.72
        if at in spread.picked or spread.dice[at].slot is not None:
            return Pose(x, y - 12, size)
        return Pose(x, y - 2, size, self._tilts[at])

    def arrange(self) -> None:
        rail = self._rail()
        header = box_of(self).inset(14, 0).cut_top(HEADER).inset(0, 3).shifted(0, 5)
        place_as_read(self.portrait, header.cut_left(50, 12))
        header.cut_right(self.corner)
        self.rolls_left.setVisible(bool(self.rolls_left.text()) and not self._low)
        if not self.rolls_left.isHidden():
            place_as_read(self.rolls_left, header.cut_right(84, 6))
        header.cut_right(112 if self._low else 0)
        if self.track:
            header.setLeft(TRACK_SLOT.right() + 6)
            foot = min(self.track_foot, self.free.height())
            place(self.track, Box(8, HEADER, box_of(self).width() - 16, foot - HEADER - 2))
        place_as_read(self.prompt, header)
        self.slots.zoom = min(rail.height() / LOW_RAIL, (self.free.width() - 28) / RAIL_WIDTH)
        place(self.slots, rail)
        place(self.goal, rail.copy().cut_right(140).middle(140, 58))
        place_all(self.ways, rail.middle(132, 62).shifted(-180, 0).grid(2, 1, 8))
        place_all(self.tiles, rail.inset(0, 2).row(len(self.tiles), rail.height() * 0.8, 3))

    def paintEvent(self, event: QPaintEvent) -> None:
        child = self.sitting.player.child
        size = (self.width(), self.height(), self.devicePixelRatioF(), unit(self))
        with QPainter(self) as painter:
            painter.drawImage(0, 0, _cloth(*size, look.colours, child.cloth if child else ""))


def _cell(room: Box, rank: int, count: int) -> Box:
    """A square for one of so many dice: in a row, or in a zigzag if that makes them larger."""
    largest = LARGEST_DIE / 0.72
    in_row = min(room.width() / count, room.height(), largest)
    in_zigzag = min(room.width() * 2 / (count + 1), room.height() / 2, largest)
    from_middle = rank - (count - 1) / 2
    if in_row >= in_zigzag:
        step = min(room.width() / count, in_row * 1.15)
        return room.middle(in_row).shifted(from_middle * step, 0)
    down = in_zigzag / 2 if rank % 2 else -in_zigzag / 2
    return room.middle(in_zigzag).shifted(from_middle * in_zigzag / 2, down)


@picture_cache(2)
def _cloth(
    width: int, height: int, ratio: float, scale: float, colours: Palette, name: str
) -> QImage:
    """Cached as an image: the gradient would cost more than the dice in every frame."""
    # At a display scale such as 150 % the tray can touch one more pixel, which must be painted.
    image = QImage(ceil(width * ratio) + 1, ceil(height * ratio) + 1, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor(colours.page))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        cloth(painter, Box(0, 0, width, height), name, 22 * scale, 64 * scale)
    return image
