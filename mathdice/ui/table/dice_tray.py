"""The green tray. It draws what a game describes, and knows no game's rules."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import ceil
from random import uniform

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import Die, slots_filled
from mathdice.engine.sums import ADD, MINUS, SUBTRACT
from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.play.tray import Spread
from mathdice.ui.kit import Canvas, Drawing, Label, Motion, Picture, box_of, place, place_all
from mathdice.ui.kit.canvas import unit
from mathdice.ui.painting import CENTRE, LEFT, RIGHT, WRAP, Box, fill, look, picture, write
from mathdice.ui.painting.theme import Palette
from mathdice.ui.table.pieces import (
    SLOT_SIZE,
    DieButton,
    Pose,
    ScoreRow,
    SlotRow,
    TileButton,
    WayButton,
)
from mathdice.ui.table.track import LANE, TrackView
from mathdice.ui.widgets.painters.gifts import cloth, dice_colour

TUMBLE_SECONDS, SLIDE_SECONDS = 0.7, 0.28
HEADER, FOOT = 62, 82


class DiceTray(Canvas):
    def __init__(
        self,
        parent: QWidget,
        sitting: Sitting,
        press_die: Callable[[int], None],
        press_tile: Callable[[int], None],
        typed: Callable[[str], None],
        landed: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self.sitting, game = sitting, sitting.game
        self.game, self.spread, self.tumbling, self._landed = game, Spread(), False, landed
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(_("Table"))
        self._lying: list[int] = []  # the dice given a place in the middle, which stay put
        self._player: Player | None = None
        self._tilts = [0.0] * game.dice
        self.portrait, self.large_portrait = Picture(self), Picture(self)
        self.prompt = Label(self, "", 23, look.colours.card, LEFT | WRAP)
        self.rolls_left = Label(self, "", 15, look.colours.card, RIGHT | WRAP)
        self.slots = SlotRow(self)
        self.scores = ScoreRow(self)
        self.number = Label(self, "", 76, look.colours.card, CENTRE)
        self.track = game.track and TrackView(self, game.track, sitting.players)
        self.goal = Drawing(self, _("Target: {goal}", goal=game.goal), self._draw_goal)
        self.goal.setVisible(bool(game.goal and not game.track))
        self.tiles = [TileButton(self, tile, partial(press_tile, tile)) for tile in game.tiles]
        self.dice = [DieButton(self, game.die, partial(press_die, at)) for at in range(game.dice)]
        self.ways = [WayButton(self, way, typed) for way in (ADD, SUBTRACT)]
        self.motion = Motion(self, self._frame)
        self.motion.finished.connect(self._stopped)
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
        self.spread, self.tumbling = spread, False
        dice = spread.dice
        showing = any(die.face for die in dice) and not spread.new_turn
        loose = [at for at, die in enumerate(dice) if die.face and not self._slotted(die)]
        if not showing or not set(loose) <= set(self._lying):
            self._lying = [at for at, die in enumerate(dice) if not self._slotted(die)]
        place(self.large_portrait, self._middle().inset(0, 2))
        self.large_portrait.setVisible(not (showing or self._low or spread.scores))
        place(self.scores, self._foot() if self._low else self._middle())
        self.scores.set(spread.scores, spread.scores_reached)
        self.number.say("" if self._low else spread.number)
        place(self.number, self._middle())
        if self.track:
            self.track.set(spread.hopped, self.sitting.match.seat)
        for way in self.ways:
            way.set(spread.way, spread.lit_way, bool(spread.pickable))
        self.slots.set(spread.slots, slots_filled(dice), spread.lit_slots)
        self.slots.say(self._slots_in_words())
        self.slots.setVisible(bool(spread.slots))
        for tile in self.tiles:
            tile.set_open(tile.number in (spread.open_tiles or ()))
            tile.setVisible(spread.open_tiles is not None)
            tile.setEnabled(tile.open and spread.tiles_live)
            tile.light(tile.number in spread.lit_tiles)
            words = _("Tile {number}") if tile.open else _("Tile {number}, shut")
            tile.say(str(tile.number), words.format(number=tile.number))
        for at, button in enumerate(self.dice):
            die = dice[at] if dice else Die()
            appears = button.isHidden() or (button.face != die.face and not button.covered)
            button.cover(at == spread.covered)
            button.face, button.faded = die.face, spread.faded and die.loose
            button.setEnabled(at in spread.pickable)
            button.setChecked(at in spread.picked)
            button.light(at in spread.lit_dice)
            words = (
                _("Die showing {face}")
                if die.loose or at in spread.picked
                else _("Kept die showing {face}")
            )
            button.say(
                "", _("Die under the cup") if button.covered else words.format(face=die.face)
            )
            button.setVisible(bool(die.face) and not (self._low and button.faded))
            if die.face:
                button.pose = self._pose(at) if appears else button.pose
                if appears and button.covered:  # it slides in from the middle
                    button.pose = button.pose._replace(y=self._middle().center().y(), size=80)
                button.head_for(self._pose(at))
        moving = [each for each in self.dice if not each.isHidden() and each.start != each.goal]
        turning = any(each.start.zero != each.goal.zero for each in moving)
        self.motion.play(SLIDE_SECONDS * (4 if turning else 1 if moving else 0))

    def tumble(self, before: Sequence[Die], faces: Sequence[int], quick: bool) -> None:
        """Roll the dice that were free to roll. They land in the middle; `landed` follows."""
        self.motion.finish()
        free = [at for at, die in enumerate(before) if die.free]
        after = list(before)
        for count, at in enumerate(free):
            after[at] = Die(faces[count] if count < len(faces) else None)
        self._lying = [at for at, die in enumerate(after) if die.loose]
        self.spread = self.spread._replace(dice=after)
        self.slots.set(self.spread.slots, slots_filled(after), range(0))
        self.large_portrait.hide()
        self.number.say("")
        for at, button in enumerate(self.dice):
            rolled = at in free and after[at].loose
            if rolled:
                self._tilts[at] = uniform(-12, 12)
                goal = self._pose(at)
                button.face, button.faded = after[at].face, False
                button.pose = goal._replace(
                    x=goal.x * 0.9 - 40, y=goal.y + uniform(-8, 8), tilt=uniform(-90, 90)
                )
                button.say("", _("Rolling die"))
            button.light(False)
            button.setVisible(bool(after[at].face))
            button.head_for(self._pose(at) if after[at].face else button.pose, rolled)
        self.tumbling = True
        self.motion.play(TUMBLE_SECONDS * 0.45 if quick else TUMBLE_SECONDS)

    def _frame(self) -> None:
        for button in self.dice:
            if not button.isHidden():
                button.advance(self.motion.time)

    def _stopped(self) -> None:
        if self.tumbling:
            self.tumbling = False
            self._landed()

    @property
    def _low(self) -> bool:
        """Whether the tray has shrunk to make room for an explanation."""
        return box_of(self).height() < HEADER + FOOT + 60

    def _foot(self) -> Box:
        return box_of(self).inset(14, 4).cut_bottom(FOOT - 4)

    def _middle(self) -> Box:
        box = box_of(self).inset(14, 0)
        box.cut_top(HEADER - 4)
        foot = FOOT - 4 if self.game.tiles or self.spread.slots else 30
        box.cut_bottom(2 * LANE if self.track else foot)
        return box

    def _slotted(self, die: Die) -> bool:
        """In a game without slots, a kept die stays among the others."""
        return die.slot is not None and bool(self.spread.slots)

    def _draw_goal(self, painter: QPainter, box: Box) -> None:
        fill(painter, box, look.colours.card, 30)
        picture(painter, box.cut_left(box.height()).inset(5), "pictures/target")
        write(painter, box.inset(4), str(self.game.goal), 32, bold=True)

    def _pose(self, at: int) -> Pose:
        die = self.spread.dice[at]
        if die.slot is not None and self._slotted(die):
            spot = self.slots.places(self._foot())[die.slot].center()
            zero = 1 if die.face == self.game.worthless_face else 0
            return Pose(spot.x(), spot.y() - 1, SLOT_SIZE, 0, zero)
        rank, count = self._lying.index(at), len(self._lying)
        if self._low:
            return Pose(box_of(self).right() - 54 * (count - rank) + 10, HEADER / 2 + 2, 40)
        room = self._middle()
        cell = room.row(count, 130)[rank]
        size = min(cell.width() * 0.68, room.height() * (0.72 if self.track else 0.62), 92)
        if at in self.spread.picked or die.slot is not None:
            return Pose(cell.center().x(), cell.center().y() - (2 if self.track else 10), size)
        return Pose(cell.center().x(), cell.center().y() + 6, size, self._tilts[at])

    def _slots_in_words(self) -> str:
        dice, covered = enumerate(self.spread.dice), self.spread.covered
        faces = {die.slot: "?" if at == covered else str(die.face) for at, die in dice}
        signs = {ADD: "+", SUBTRACT: MINUS, "": ""}
        return ", ".join(
            " ".join(filter(None, (signs[slot.sign], slot.name, faces.get(at) or _("empty"))))
            for at, slot in enumerate(self.spread.slots)
        )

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

    def resizeEvent(self, event: object) -> None:
        self.arrange()
        if self.tumbling:
            self.motion.finish()
        else:
            self.show_spread(self.spread)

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
