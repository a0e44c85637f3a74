"""The green tray. It draws what a game describes around the dice."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import ceil

from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import Die
from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.play.tray import Spread
from mathdice.ui.kit import Drawing, Label, Picture, box_of, place, place_all
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import CENTRE, LEFT, RIGHT, WRAP, Box, fill, look, picture, write
from mathdice.ui.painting.theme import Palette
from mathdice.ui.table.dice_area import DiceArea
from mathdice.ui.table.pieces import Pose, ScoreRow, TileButton, WayButton
from mathdice.ui.table.track import LANE, TrackView
from mathdice.ui.widgets.painters.gifts import cloth, dice_colour

HEADER, FOOT = 62, 82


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
        game = self.game
        self.setAccessibleName(_("Table"))
        self._player: Player | None = None
        self.portrait, self.large_portrait = Picture(self), Picture(self)
        self.prompt = Label(self, "", 23, look.colours.card, LEFT | WRAP)
        self.rolls_left = Label(self, "", 15, look.colours.card, RIGHT | WRAP)
        self.scores = ScoreRow(self)
        self.number = Label(self, "", 76, look.colours.card, CENTRE)
        self.track = game.track and TrackView(self, game.track, sitting.players)
        self.goal = Drawing(self, _("Target: {goal}", goal=game.goal), self._draw_goal)
        self.goal.setVisible(bool(game.goal and not game.track))
        self.tiles = [TileButton(self, tile, partial(press_tile, tile)) for tile in game.tiles]
        self.add_dice(press_die)
        self.ways = [WayButton(self, way, typed) for way in (ADD, SUBTRACT)]
        self.corner = 0.0  # room kept free in the top right corner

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
        place(self.large_portrait, self.middle().inset(0, 2))
        self.large_portrait.setVisible(not (self.any_rolled or self._low or spread.scores))
        place(self.scores, self._foot() if self._low else self.middle())
        self.scores.set(spread.scores, spread.scores_reached)
        self.number.say("" if self._low else spread.number)
        place(self.number, self.middle())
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
        super().tumble(before, faces, seconds)

    def shows(self, die: Die) -> bool:
        return not (self._low and self.spread.faded and die.loose)

    @property
    def _low(self) -> bool:
        """Whether the tray has shrunk to make room for an explanation."""
        return box_of(self).height() < HEADER + FOOT + 60

    def _foot(self) -> Box:
        return box_of(self).inset(14, 4).cut_bottom(FOOT - 4)

    def middle(self) -> Box:
        box = box_of(self).inset(14, 0)
        box.cut_top(HEADER - 4)
        foot = FOOT - 4 if self.game.tiles or self.spread.slots else 30
        box.cut_bottom(2 * LANE if self.track else foot)
        return box

    def _draw_goal(self, painter: QPainter, box: Box) -> None:
        fill(painter, box, look.colours.card, 30)
        picture(painter, box.cut_left(box.height()).inset(5), "pictures/target")
        write(painter, box.inset(4), str(self.game.goal), 32, bold=True)

    def slot_place(self, slot: int) -> Box:
        return self.slots.places(self._foot())[slot]

    def lying_pose(self, at: int, rank: int, count: int) -> Pose:
        if self._low:
            return Pose(box_of(self).right() - 54 * (count - rank) + 10, HEADER / 2 + 2, 40)
        room = self.middle()
        cell = room.row(count, 130)[rank]
        size = min(cell.width() * 0.68, room.height() * (0.72 if self.track else 0.62), 92)
        if at in self.spread.picked or self.spread.dice[at].slot is not None:
            return Pose(cell.center().x(), cell.center().y() - (2 if self.track else 10), size)
        return Pose(cell.center().x(), cell.center().y() + 6, size, self._tilts[at])

    def arrange(self) -> None:
        header = box_of(self).inset(14, 0).cut_top(HEADER).inset(0, 3).shifted(0, 5)
        place(self.portrait, header.cut_left(50, 12))
        header.cut_right(self.corner)
        self.rolls_left.setVisible(bool(self.rolls_left.text()) and not self._low)
        if not self.rolls_left.isHidden():
            place(self.rolls_left, header.cut_right(84, 6))
        header.cut_right(112 if self._low else 0)
        place(self.prompt, header)
        place(self.slots, self._foot())
        place(self.goal, self._foot().cut_right(140).middle(140, 58))
        ways = self._foot().middle(132, 62).shifted(-160, 0)
        place_all(self.ways, ways.grid(2, 1, 8))
        if self.track:
            place(
                self.track, box_of(self).inset(8, 4).cut_bottom(LANE if self._low else 2 * LANE + 1)
            )
        place_all(self.tiles, self._foot().inset(0, 2).row(len(self.tiles), 62, 3))

    def paintEvent(self, event: QPaintEvent) -> None:
        child = self.sitting.player.child
        size = (self.width(), self.height(), self.devicePixelRatioF(), unit(self))
        with QPainter(self) as painter:
            painter.drawImage(0, 0, _cloth(*size, look.colours, child.cloth if child else ""))


@lru_cache(maxsize=3)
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
