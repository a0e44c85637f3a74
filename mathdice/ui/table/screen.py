"""The table on screen. It draws a `TableState`, and sends it each key and click."""

import time
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import Move
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.play import words
from mathdice.play.real_dice import can_fix_dice
from mathdice.play.sitting import Sitting
from mathdice.play.table import Happened, Phase, TableState
from mathdice.play.tray import spread_of
from mathdice.progress.matches import WentOnElsewhere
from mathdice.ui.kit import Button, Drawing, place
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box, card, look
from mathdice.ui.table.choices import Choices
from mathdice.ui.table.dice_tray import FOOT, HEADER, DiceTray
from mathdice.ui.table.pieces import DieButton
from mathdice.ui.table.pointer import Pointer, ring_round
from mathdice.ui.table.rules import Rules, ask_still_you
from mathdice.ui.table.score_sheet import ScoreSheet
from mathdice.ui.table.story import Story
from mathdice.ui.table.sum_card import SumCard
from mathdice.ui.widgets import BAR, Notice, Router, Screen, nothing
from mathdice.ui.widgets.keypad import Keypad
from mathdice.ui.widgets.sound import MuteButton, Speaker

PAUSE_SECONDS = 0.6  # how long a computer player's worked sum stays on screen
# The pause in each phase, as a share of that, so that a computer's turn takes five seconds.
_BEATS = {Phase.ROLLING: 0.2, Phase.CHOOSING: 0.3, Phase.WORKED_OUT: 1.0, Phase.PASSING: 1.8}
LAST_LOOK = 1.8  # the pause before the result, also as a share of PAUSE_SECONDS
_SOUNDS = {
    Happened.PICKED: "pick",
    Happened.SHUT: "pick",
    Happened.RIGHT: "right",
    Happened.ROLLED: "roll",
}


class Table(Screen):
    takes_digits = True
    main: Button

    def __init__(self, router: Router, sitting: Sitting, speaker: Speaker) -> None:
        title = sitting.game.heading(sitting.match.lowest)
        super().__init__(router, title)
        self.sitting, self.speaker = sitting, speaker
        self.state = state = TableState(sitting)
        press_die, press_tile = (partial(self.send, f) for f in (state.press_die, state.press_tile))
        # Made in the order that Tab and a screen reader should meet them.
        self.tray = DiceTray(self, sitting, press_die, press_tile, self.typed, self.arrived)
        fix = partial(self.send, state.fix_dice)
        self.fix_button = Button(self, _("Fix dice"), fix, size=16, icon="erase")
        self.story = Story(self)
        self.sum_card = SumCard(self, self._from_input_method)
        self.choices = Choices(self, self._choose, partial(self.send, state.tap))
        self.sheet = ScoreSheet(self, sitting.players, sitting.match)
        self.keypad_ring = Drawing(self, "", ring_round)
        self.keypad = Keypad(self, self._from_keypad, self.erase)
        self.add_main("", self._press_main)
        self.hint_button = Button(self, _("Hint"), self._hint, colour=look.colours.note)
        self.hear_button = Button(self, "", self._read_out, icon="speech", name=_("Hear it again"))
        self.rules = Button(self, _("Rules"), lambda: router.push(Rules(router, sitting, speaker)))
        mute = MuteButton(self, speaker, sitting.store)
        self.bar = [self.hear_button, mute, self.rules, self.hint_button]
        self.add_bar(title, router.home, _("Home"))
        self.heading.text_size = 21
        self.pointer = Pointer(self)
        self.tray.motion.finished.connect(self._point)
        self._since = time.monotonic()  # when the sum appeared, for timing the answer
        self._keypad_card = Box()
        self._layout: object = None
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(partial(self.send, state.after_pause))
        self.refresh()
        QTimer.singleShot(50, self, speaker.load)

    # Input.

    def send(self, act: Callable[..., Happened], *what: object) -> None:
        state, router, seat = self.state, self.router, self.state.match.seat
        try:
            happened = act(*what)
        except WentOnElsewhere as problem:
            router.home()
            return router.push(Notice(router, _("Let's look again"), str(problem)))
        except Problem as problem:
            again = partial(self.send, act, *what) if state.phase == Phase.ANSWERING else nothing
            return router.report(problem, _("That is not saved yet. Please get a grown-up."), again)
        if happened in _SOUNDS:
            self.speaker.play(_SOUNDS[happened])
        if state.match.seat != seat or state.phase == Phase.OVER:
            router.drop_input()
        match happened:
            case Happened.FINISHED:
                router.finished(self.sitting)
            case Happened.ROLLED if spread_of(state).covered is None:
                self.pointer.point_at(None)
                self._take_focus()
                self.choices.setEnabled(False)
                self.tray.tumble(state.before_roll, state.rolled, quick=state.player.computer)
            case Happened.EDITED:
                self.sum_card.field.setText(state.field)
                self._point()
                self._take_focus()
            case Happened.PICKED:
                self.refresh()
            case Happened.ADVISED:
                self.refresh()
                self.speaker.read_to(state.player, state.advice)
                if state.phase == Phase.ANSWERING:
                    self._take_focus()
            case Happened.HINTED:
                self._carry_on()
            case Happened.MOVED_ON | Happened.RIGHT | Happened.SHUT | Happened.ROLLED:
                self.arrived()

    def arrived(self) -> None:
        self._since = time.monotonic()
        if not self.isHidden():
            self._carry_on()

    def _carry_on(self) -> None:
        """Show the state of play, and wait for whoever is next."""
        self.refresh()
        self._take_focus()
        if self.state.phase == Phase.OVER:
            self._pause.start(round(PAUSE_SECONDS * 1000 * LAST_LOOK))
        elif self.state.player.computer:
            adding_up = self.state.match.turn is None
            beats = 0.6 if adding_up else _BEATS[self.state.phase] / self.sitting.game.turn_length
            self._pause.start(round(PAUSE_SECONDS * 1000 * beats))
        else:
            self._read_out()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._pause.stop()

    def idle(self) -> None:
        ask_still_you(self.router, self.sitting, self.speaker)

    def _take_focus(self) -> None:
        # On the main button, a screen reader says what Enter will do, and for whom.
        waiting = self.main if self.main.isEnabled() else self
        typing = self.state.phase == Phase.ANSWERING and not self.state.telling_story
        (self.sum_card.field if typing else waiting).setFocus()
        self.main.shows_focus = False

    def _press_main(self) -> None:
        self._pause.stop()
        self.send(self.state.press_main, time.monotonic() - self._since)

    def _choose(self, move: Move) -> None:
        self.send(self.state.choose, move)

    def _hint(self) -> None:
        if self.state.can_hint:
            self.send(self.state.hint)
        self._take_focus()

    def typed(self, text: str, double_click: bool = False) -> None:
        self.send(self.state.type, text, double_click)
        if text.isdecimal() and not self.isHidden():
            self._take_focus()

    def _from_keypad(self, text: str) -> None:
        self.typed(text, text.isdecimal() and self.keypad.key_for(text).double_clicked)

    def _from_input_method(self, text: str, instead: bool) -> None:
        if instead:
            self.state.field = ""
        if not self.router.deaf.isActive():
            self.typed(text)

    def erase(self) -> None:
        self.send(self.state.erase)

    def interrupt(self) -> bool:
        tumbling = self.tray.tumbling
        if tumbling:
            self.tray.motion.finish()
        return tumbling

    def key(self, key: int, text: str) -> None:
        leaves = self.focused_button() in (self.back, *self.bar) or key == Qt.Key.Key_Escape
        if key in (Qt.Key.Key_F1, Qt.Key.Key_F2):
            (self.rules if key == Qt.Key.Key_F1 else self.hint_button).click()
        elif self.state.player.computer and not leaves and (text or key == Qt.Key.Key_Enter):
            self._press_main()
        else:
            if text == " ":
                self.state.hand.end_number()  # as between a 1 and a 7 that are not 17
            super().key(key, text)

    def enter(self) -> None:
        if isinstance(self.focused_button(), DieButton) and self.main.isEnabled():
            self.main.click()
        else:
            super().enter()

    def arrow_stops(self) -> list[QWidget]:
        pieces = [*self.tray.dice, *self.tray.tiles, *self.tray.ways]
        return [*pieces, *self.choices.buttons.values(), self.sum_card.illustration]

    def move_focus(self, across: int, down: int) -> None:
        """Left and right go through the dice in order, wherever picking has moved them."""
        dice, focus = [die for die in self.tray.dice if die.isEnabled()], self.focusWidget()
        if across and isinstance(focus, DieButton) and focus in dice:
            dice[(dice.index(focus) + across) % len(dice)].setFocus()
        else:
            super().move_focus(across, down)

    # Output.

    def _read_out(self) -> None:
        state, sum_card = self.state, self.sum_card
        said = [words.praise(state)]
        if state.telling_story:
            said.append(self.story.text())
        else:
            said.append(sum_card.note.text() or self.tray.prompt.text() + ".")
        if (question := state.match.question) and not state.telling_story:
            worked_out = state.phase == Phase.WORKED_OUT
            said.append(question.sum.in_full if worked_out else sum_card.sum.text())
        self.speaker.read_to(state.player, " ".join(filter(None, said)))

    def refresh(self) -> None:
        state, match, player = self.state, self.state.match, self.state.player
        phase, explanation = state.phase, state.explanation
        self.sheet.set(match)
        if state.telling_story and self.story.isHidden():
            self.story.begin(player.picture)
        self.story.setVisible(state.telling_story)
        self.keypad.minus.light(
            state.first_below_zero or bool(explanation and explanation.needs_minus)
        )
        self.keypad.setEnabled(not player.computer and phase not in (Phase.OVER, Phase.WORKED_OUT))
        self.hear_button.setVisible(bool(player.child and player.child.read_aloud))
        self.fix_button.setVisible(can_fix_dice(self.sitting) and phase != Phase.TAPPING)
        self.hint_button.setEnabled(state.can_hint)
        self.tray.introduce(player, words.instruction(state), words.rolls_left(match))
        label, picture, enabled = words.main_button(state)
        self.main.picture = f"pictures/{picture}"
        self.main.say(label)
        if self.main.hasFocus() and not enabled:
            self.setFocus()  # or Qt would pass it on, and Enter would press some other button
        self.main.setEnabled(enabled)
        advised = state.advised and state.advised == state.hand.move and not state.hand.buttons
        self.main.light(bool(advised))
        self.choices.offer(state)
        self.sum_card.setVisible(self.choices.isHidden() and not state.telling_story)
        self.tray.setVisible(not state.telling_story)
        if self.choices.isHidden():
            self.sum_card.show_state(state)
        told = self.tray.prompt.accessibleName() or self.story.text()
        if explanation and phase == Phase.WORKED_OUT and match.question:
            told = spoken(f"{self.sum_card.note.text()} {match.question.sum.in_full}")
        describe(self.main, told)
        hidden = [part.isHidden() for part in (self.fix_button, self.hear_button)]
        layout = (not explanation, self._whole_card, hidden, not self.tray.rolls_left.text())
        if layout != self._layout:
            self._layout = layout
            self.arrange()
        self.tray.show_spread(spread_of(state))
        self._point()

    def _point(self) -> None:
        state, tray, hand = self.state, self.tray, self.state.hand
        typing = state.phase == Phase.ANSWERING and not state.telling_story
        to_type = state.first_turn and typing and not state.field and not tray.tumbling
        self.keypad_ring.setVisible(to_type)
        if not state.first_turn or tray.tumbling:
            self.pointer.point_at(None)
        elif to_type:  # a hand on the keypad would be taken to show the answer
            self.pointer.point_at(self.sum_card.field, 0.8, 0.45)
        elif not self.choices.isHidden() and not (hand.tapped and self.main.isEnabled()):
            self.pointer.point_at(self.choices, 0.5, 0.72)
        elif self.main.isEnabled():
            self.pointer.point_at(self.main, 0.88, 0.3)
        else:
            tiles = [tray.tiles[move.numbers[0] - 1] for move in hand.moves if hand.shuts_tiles]
            dice = [tray.dice[at] for at in hand.pickable if at not in hand.picked]
            self.pointer.point_at(next(iter(tiles + dice), None), 0.5, 0.72)

    @property
    def _whole_card(self) -> bool:
        """Whether the score card takes the keypad's room, as it does with nothing to type."""
        return bool(self.sitting.game.card) and not self.sitting.match.question

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._keypad_card)

    def arrange(self) -> None:
        area = self.area()
        side = area.cut_right(self.sheet.wanted_width, 14)
        whole_card, before = self._whole_card, self._keypad_card
        self.keypad.setVisible(not whole_card)
        self._keypad_card = side.cut_bottom(76 if whole_card else 276, 10)
        keys = self._keypad_card.inset(9).shifted(0, -1)
        place(self.main, keys.cut_bottom(58, 6))
        place(self.keypad, keys)
        place(self.keypad_ring, keys.inset(-5).adjusted(0, 0, 0, -2))
        place(self.sheet, side)
        self.place_bar(area, self.bar)
        place(self.story, area)
        low = self.state.explanation
        tray = area.cut_top(HEADER + FOOT + 4 if low else area.height() - 244, 10)
        self.tray.corner = 0 if self.fix_button.isHidden() else self.fix_button.wanted_width + 8
        place(self.tray, tray)
        self.tray.arrange()
        place(self.fix_button, tray.inset(12).cut_top(BAR).cut_right(self.fix_button.wanted_width))
        place(self.sum_card, area)
        place(self.choices, area)
        self._point()
        if self._keypad_card != before:
            self.update()
