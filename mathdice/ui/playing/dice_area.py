"""Where dice land, and the slots that they go to. It knows no game's rules."""

from collections.abc import Callable, Sequence
from functools import partial
from random import uniform

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import Die, slots_filled
from mathdice.engine.sums import ADD, MINUS, SUBTRACT
from mathdice.i18n import _
from mathdice.play.sitting import Sitting
from mathdice.play.tray import Spread
from mathdice.ui.kit import Canvas, Motion, box_of
from mathdice.ui.painting import Box
from mathdice.ui.playing.pieces import DieButton, Pose, SlotRow

TUMBLE_SECONDS, SLIDE_SECONDS = 0.7, 0.28


class DiceArea(Canvas):
    """A subclass paints all of its background, and says where the dice lie."""

    def __init__(self, parent: QWidget, sitting: Sitting, landed: Callable[[], None]) -> None:
        super().__init__(parent)
        self.sitting, self.game, self._landed = sitting, sitting.game, landed
        self.spread, self.tumbling = Spread(), False
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._lying: list[int] = []  # the dice given a place in the middle, which stay put
        self._tilts = [0.0] * self.game.dice
        self.slots = SlotRow(self)
        self.dice: list[DieButton] = []
        self.motion = Motion(self, self._frame)
        self.motion.finished.connect(self._stopped)

    def add_dice(self, press: Callable[[int], None]) -> None:
        """Call it after making what they are to lie over."""
        self.dice = [
            DieButton(self, self.game.die, partial(press, at), partial(self._dropped, at))
            for at in range(self.game.dice)
        ]

    def middle(self) -> Box:
        """Where loose dice lie."""
        raise NotImplementedError

    def slot_place(self, slot: int) -> Box:
        raise NotImplementedError

    def lying_pose(self, at: int, rank: int, count: int) -> Pose:
        """Of a die that is this one of so many in the middle."""
        raise NotImplementedError

    def shows(self, die: Die) -> bool:
        """Whether there is room for a die that has been rolled."""
        raise NotImplementedError

    def reach(self) -> Box:
        """Where a die can be dragged."""
        return box_of(self)

    def slot_at(self, point: QPointF) -> int | None:
        """The slot that a die is meant for, if it is dropped here."""
        for slot in range(len(self.spread.slots)):
            spot = self.slot_place(slot)
            if spot.inset(-0.4 * spot.width(), -0.6 * spot.width()).contains(point):
                return slot
        return None

    def _dropped(self, at: int, point: QPointF) -> None:
        """A drag to the right place presses a die. After any other, it slides back."""
        spread, home, slot = self.spread, self.dice[at].goal, self.slot_at(point)
        for button in self.dice:
            button.head_for(button.goal)
        self.motion.play(SLIDE_SECONDS)
        if QLineF(point, home.middle).length() < home.size / 2:  # a press with an unsteady hand
            self.dice[at].click()
        elif slot is None:
            if at in spread.picked:
                self.dice[at].click()
        elif slot in spread.open_slots or slot == spread.spare_slot:
            others = [each for each in spread.pickable if each != at]
            wanted = others[0] if slot == spread.spare_slot else at
            if wanted not in spread.picked:
                self.dice[wanted].click()

    def show_spread(self, spread: Spread) -> None:
        self.spread, self.tumbling = spread, False
        dice = spread.dice
        loose = [at for at, die in enumerate(dice) if die.face and not self._slotted(die)]
        if not self.any_rolled or not set(loose) <= set(self._lying):
            self._lying = [at for at, die in enumerate(dice) if not self._slotted(die)]
        self.slots.set(spread.slots, slots_filled(dice), spread.lit_slots)
        self.slots.say(self._slots_in_words())
        self.slots.setVisible(bool(spread.slots))
        for at, button in enumerate(self.dice):
            die = dice[at] if dice else Die()
            appears = button.isHidden() or (button.face != die.face and not button.covered)
            button.cover(at == spread.covered)
            button.face, button.faded = die.face, spread.faded and die.loose
            button.setEnabled(at in spread.pickable)
            button.setChecked(at in spread.picked)
            button.in_slot = self._slotted(die)
            button.reach = self.reach() if spread.open_slots and spread.slots else None
            button.light(at in spread.lit_dice)
            words = (
                _("Die showing {face}")
                if die.loose or at in spread.picked
                else _("Kept die showing {face}")
            )
            button.say(
                "", _("Die under the cup") if button.covered else words.format(face=die.face)
            )
            button.setVisible(bool(die.face) and self.shows(die))
            if die.face:
                button.pose = self._pose(at) if appears else button.pose
                if appears and button.covered:  # it slides in from the middle
                    button.pose = button.pose._replace(y=self.middle().center().y(), size=80)
                button.head_for(self._pose(at))
        moving = [each for each in self.dice if not each.isHidden() and each.start != each.goal]
        turning = any(each.start.zero != each.goal.zero for each in moving)
        self.motion.play(SLIDE_SECONDS * (4 if turning else 1 if moving else 0))

    @property
    def any_rolled(self) -> bool:
        """In this turn."""
        return any(die.face for die in self.spread.dice) and not self.spread.new_turn

    def tumble(self, before: Sequence[Die], faces: Sequence[int], seconds: float) -> None:
        """Roll the dice that were free to roll. They land in the middle; `landed` follows."""
        self.motion.finish()
        free = [at for at, die in enumerate(before) if die.free]
        after = list(before)
        for count, at in enumerate(free):
            after[at] = Die(faces[count] if count < len(faces) else None)
        self._lying = [at for at, die in enumerate(after) if die.loose]
        self.spread = self.spread._replace(dice=after)
        self.slots.set(self.spread.slots, slots_filled(after), range(0))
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
            button.setVisible(bool(after[at].face) and (rolled or self.shows(after[at])))
            button.head_for(self._pose(at) if after[at].face else button.pose, rolled)
        self.tumbling = True
        self.motion.play(seconds)

    def _frame(self) -> None:
        for button in self.dice:
            if not button.isHidden():
                button.advance(self.motion.time)

    def _stopped(self) -> None:
        if self.tumbling:
            self.tumbling = False
            self._landed()

    def _slotted(self, die: Die) -> bool:
        """In a game without slots, a kept die stays among the others."""
        return die.slot is not None and bool(self.spread.slots)

    def _pose(self, at: int) -> Pose:
        die = self.spread.dice[at]
        if die.slot is not None and self._slotted(die):
            spot = self.slot_place(die.slot)
            zero = 1 if die.face == self.game.worthless_face else 0
            return Pose(spot.center().x(), spot.center().y() - 1, spot.width(), 0, zero)
        return self.lying_pose(at, self._lying.index(at), len(self._lying))

    def _slots_in_words(self) -> str:
        dice, covered = enumerate(self.spread.dice), self.spread.covered
        faces = {die.slot: "?" if at == covered else str(die.face) for at, die in dice}
        signs = {ADD: "+", SUBTRACT: MINUS, "": ""}
        return ", ".join(
            " ".join(filter(None, (signs[slot.sign], slot.name, faces.get(at) or _("empty"))))
            for at, slot in enumerate(self.spread.slots)
        )

    def resizeEvent(self, event: object) -> None:
        self.arrange()
        if self.tumbling:
            self.motion.finish()
        else:
            self.show_spread(self.spread)
