"""What the table and the sea share: each key and click goes to a `TableState`, which is drawn."""

import time
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFocusEvent, QHideEvent
from PySide6.QtWidgets import QWidget

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.play import words
from mathdice.play.sitting import Sitting
from mathdice.play.table import Happened, Phase, TableState
from mathdice.play.tray import spread_of
from mathdice.progress.matches import WentOnElsewhere
from mathdice.ui.kit import Button, Drawing
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import look
from mathdice.ui.playing.dice_area import TUMBLE_SECONDS, DiceArea
from mathdice.ui.playing.pieces import DieButton
from mathdice.ui.playing.pointer import Pointer, ring_round
from mathdice.ui.playing.rules import Rules, ask_still_you
from mathdice.ui.playing.story import Story
from mathdice.ui.playing.sum_card import SumCard
from mathdice.ui.widgets import Notice, Router, Screen, nothing
from mathdice.ui.widgets.keypad import Keypad
from mathdice.ui.widgets.sound import MuteButton, Speaker

PAUSE_SECONDS = 0.6  # how long a computer player's worked sum stays on screen
# The pause in each phase, as a share of that, so that a computer's turn takes five seconds.
_BEATS = {Phase.ROLLING: 0.2, Phase.CHOOSING: 0.3, Phase.WORKED_OUT: 1.0, Phase.PASSING: 1.8}


class PlayScreen(Screen):
    """A subclass makes these three parts, in the order for Tab, and then calls `add_controls`."""

    tray: DiceArea
    story: Story
    sum_card: SumCard

    main: Button
    takes_digits = True
    last_look = 1.8  # the pause before the result, as a share of PAUSE_SECONDS
    tumble_seconds = TUMBLE_SECONDS
    sounds: Mapping[Happened, str] = {
        Happened.PICKED: "pick",
        Happened.KEPT: "pick",
        Happened.RIGHT: "right",
        Happened.ROLLED: "roll",
    }

    def __init__(self, router: Router, state: TableState, speaker: Speaker) -> None:
        super().__init__(router, state.match.game.heading(state.match.lowest))
        self.state, self.speaker = state, speaker
        self.sitting: Sitting = state.sitting
        self._since = time.monotonic()  # when the sum appeared, for timing the answer
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(partial(self.send, state.after_pause))
        QTimer.singleShot(50, self, speaker.load)

    def add_controls(self) -> None:
        router, sitting, speaker = self.router, self.sitting, self.speaker
        self.keypad_ring = Drawing(self, "", ring_round)
        self.keypad = Keypad(self, self._from_keypad, self.erase)
        self.add_main("", self.press_main)
        self.hint_button = Button(
            self, _("Hint"), self._hint, colour=look.colours.note, icon="bulb"
        )
        self.hear_button = Button(self, "", self.read_out, icon="speech", name=_("Hear it again"))
        self.rules = Button(self, _("Rules"), lambda: router.push(Rules(router, sitting, speaker)))
        mute = MuteButton(self, speaker, sitting.store)
        self.bar = [self.hear_button, mute, self.rules, self.hint_button]
        self.add_bar(self.accessibleName(), router.home, _("Home"))
        self.pointer = Pointer(self)
        self.tray.motion.finished.connect(self.point)
        speaker.voice.looked.connect(self._voice_changed)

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
        if happened in self.sounds:
            self.speaker.play(self.sounds[happened])
        if state.match.seat != seat or state.phase == Phase.OVER:
            router.drop_input()
        match happened:
            case Happened.FINISHED:
                router.finished(self.sitting)
            case Happened.ROLLED if spread_of(state).covered is None:
                self.tumble()
            case Happened.EDITED:
                self.sum_card.field.setText(state.field)
                self.point()
                self.take_focus()
            case Happened.PICKED:
                self.refresh()
            case Happened.ADVISED:
                self.refresh()
                self.speaker.read_to(state.player, state.advice)
                if state.phase == Phase.ANSWERING:
                    self.take_focus()
            case Happened.HINTED:
                self.carry_on()
            case Happened.MOVED_ON | Happened.RIGHT | Happened.KEPT | Happened.ROLLED:
                self.arrived()

    def tumble(self) -> None:
        state = self.state
        self.pointer.point_at(None)
        self.take_focus()
        seconds = self.tumble_seconds * (0.45 if state.player.computer else 1)
        self.tray.tumble(state.before_roll, state.rolled, seconds)

    def arrived(self) -> None:
        self._since = time.monotonic()
        if not self.isHidden():
            self.carry_on()
            self.moved_on.emit()

    def carry_on(self) -> None:
        """Show the state of play, and wait for whoever is next."""
        self.refresh()
        self.take_focus()
        if self.state.phase == Phase.OVER:
            self._pause.start(round(PAUSE_SECONDS * 1000 * self.last_look))
        elif self.state.player.computer:
            adding_up = self.state.match.turn is None
            beats = 0.6 if adding_up else _BEATS[self.state.phase] / self.sitting.game.turn_length
            if (hunt := self.tray.spread.hunt) and hunt.found:
                beats = 2.5  # time to see the last player's treasure
            self._pause.start(round(PAUSE_SECONDS * 1000 * beats))
        else:
            self.read_out()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._pause.stop()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt's own would repaint the whole screen, which shows no focus."""

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """The same."""

    def idle(self) -> None:
        ask_still_you(self.router, self.sitting, self.speaker)

    def take_focus(self) -> None:
        # On the main button, a screen reader says what Enter will do, and for whom.
        waiting = self.main if self.main.isEnabled() and not self.main.isHidden() else self
        (self.sum_card.field if self.asking else waiting).setFocus()
        self.main.shows_focus = False

    def press_main(self) -> None:
        self._pause.stop()
        self.send(self.state.press_main, time.monotonic() - self._since)

    def _hint(self) -> None:
        if self.state.can_hint:
            self.send(self.state.hint)
        self.take_focus()

    def typed(self, text: str, double_click: bool = False) -> None:
        self.send(self.state.type, text, double_click)
        if text.isdecimal() and not self.isHidden():
            self.take_focus()

    def _from_keypad(self, text: str) -> None:
        self.typed(text, text.isdecimal() and self.keypad.key_for(text).double_clicked)

    def from_input_method(self, text: str, instead: bool) -> None:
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
            self.press_main()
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
        return [*self.tray.dice, self.sum_card.illustration]

    def move_focus(self, across: int, down: int) -> None:
        """Left and right go through the dice in order, wherever picking has moved them."""
        dice, focus = [die for die in self.tray.dice if die.isEnabled()], self.focusWidget()
        if across and isinstance(focus, DieButton) and focus in dice:
            dice[(dice.index(focus) + across) % len(dice)].setFocus()
        else:
            super().move_focus(across, down)

    @property
    def takes_signs(self) -> bool:  # type: ignore[override]
        return self.state.hand.chooses_way

    # Switches.

    def number_keys(self) -> Sequence[Button]:
        return self.keypad.keys

    @property
    def asking(self) -> bool:
        return self.state.phase == Phase.ANSWERING and not self.state.telling_story

    def answer_keys(self) -> list[Button]:
        begun = self.state.field or self.tray.tumbling
        return [*self.number_keys()] if self.asking and not begun else []

    def scan_stops(self) -> list[Button]:
        idle = [self.main] if self.answer_keys() else [] if self.asking else self.keypad.keys
        return [] if self.tray.tumbling else [b for b in super().scan_stops() if b not in idle]

    def scan_first(self) -> Sequence[Sequence[QWidget | None]]:
        return [[self.main], self.number_keys(), *([die] for die in self.tray.dice)]

    def excuse(self, since: float, seconds: float) -> None:
        if since > self._since:  # or else it was a press before this sum
            self._since += seconds

    # Output.

    def read_out(self) -> None:
        state, sum_card = self.state, self.sum_card
        said = [words.praise(state)]
        if state.telling_story:
            said.append(self.story.text())
        else:
            said.append(self.help_words() or self.instruction() + ".")
        if (question := state.match.question) and not state.telling_story:
            worked_out = state.phase == Phase.WORKED_OUT
            said.append(question.sum.in_full if worked_out else sum_card.sum.text())
        self.speaker.read_to(state.player, " ".join(filter(None, said)))

    def _offer_to_repeat(self) -> None:
        child = self.state.player.child
        offered = bool(child and child.read_aloud and self.speaker.voice.available)
        if self.hear_button.hasFocus() and not offered:
            self.take_focus()
        self.hear_button.setVisible(offered)

    def _voice_changed(self) -> None:
        was_hidden = self.hear_button.isHidden()
        self._offer_to_repeat()
        if self.hear_button.isHidden() != was_hidden:
            self.arrange()

    def instruction(self) -> str:
        return words.instruction(self.state)

    def help_words(self) -> str:
        explanation = self.state.explanation
        return f"{explanation.title} {explanation.text}" if explanation else ""

    def refresh(self) -> None:
        """Show the state of play in the shared parts. A subclass shows the rest."""
        state, player = self.state, self.state.player
        phase, explanation, question = state.phase, state.explanation, state.match.question
        if state.telling_story and self.story.isHidden():
            self.story.begin(player.picture)
        self.story.setVisible(state.telling_story)
        self.keypad.minus.light(
            state.first_below_zero or bool(explanation and explanation.needs_minus)
        )
        self.keypad.setEnabled(not player.computer and phase not in (Phase.OVER, Phase.WORKED_OUT))
        self.keypad.take_tabs(phase == Phase.ANSWERING)
        self._offer_to_repeat()
        self.hint_button.setEnabled(state.can_hint)
        label, picture, enabled = words.main_button(state)
        self.main.picture = f"pictures/{picture}"
        self.main.say(label)
        if self.main.hasFocus() and not enabled:
            self.setFocus()  # or Qt would pass it on, and Enter would press some other button
        self.main.setEnabled(enabled)
        advised = state.advised and state.advised == state.hand.move and not state.hand.buttons
        self.main.light(bool(advised))
        told = spoken(self.instruction()) or self.story.text()
        if explanation and phase == Phase.WORKED_OUT and question:
            told = spoken(f"{self.help_words()} {question.sum.in_full}")
        describe(self.main, told)

    def point(self) -> None:
        """In a child's first turn, a hand shows what to press. It never points at an answer."""
        state = self.state
        guided = state.first_turn and not self.tray.tumbling
        to_type = self.asking and not state.field
        self.keypad_ring.setVisible(guided and to_type)
        if not guided or to_type or state.advice:  # which may be about another die
            self.pointer.point_at(None)
        else:
            self.point_at_next()

    def point_at_next(self) -> None:
        hand = self.state.hand
        if self.main.isEnabled():
            self.pointer.point_at(self.main, 0.88, 0.3)
        else:
            dice = [self.tray.dice[at] for at in hand.pickable if at not in hand.picked]
            self.pointer.point_at(next(iter(dice), None), 0.5, 0.72)
