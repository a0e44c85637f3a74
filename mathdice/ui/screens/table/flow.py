"""What each key and click does at the table, and the pace of computer players."""

import time
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent

from mathdice.engine.game import Move, Verb
from mathdice.engine.solver import best_move
from mathdice.engine.sums import read_answer, type_into
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress import children
from mathdice.progress.sitting import SHOWN, Sitting, WentOnElsewhere
from mathdice.ui.screens.notice import Notice, ask_still_you, nothing
from mathdice.ui.screens.table import computers, words
from mathdice.ui.screens.table.hand import Hand
from mathdice.ui.screens.table.view import Solved, TableView
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.choices import Choices
from mathdice.ui.widgets.desk import Desk
from mathdice.ui.widgets.felt import Felt
from mathdice.ui.widgets.keypad import Keypad
from mathdice.ui.widgets.mute import MuteButton
from mathdice.ui.widgets.pieces import DieButton
from mathdice.ui.widgets.score_sheet import ScoreSheet
from mathdice.ui.widgets.story import Story

if TYPE_CHECKING:
    from mathdice.ui.window import Window

PAUSE_SECONDS = 1.1  # between a computer's steps; a worked sum stays for two
STORY_SEEN = "below-zero-story"


class Table(TableView):
    takes_digits = True

    def __init__(self, app: "Window", sitting: Sitting) -> None:
        super().__init__(app, sitting)
        # Made in the order that Tab and a screen reader should meet them.
        self.felt = Felt(self, sitting.game, self._press_die, self._press_tile, self._carry_on)
        self.fix_button = Button(self, _("Fix dice"), self._fix_dice, size=16, icon="erase")
        self.story = Story(self)
        self.desk = Desk(self, self._from_input_method)
        self.choices = Choices(self)
        self.sheet = ScoreSheet(self, sitting.players, sitting.match)
        self.keypad = Keypad(self, self._from_keypad, self.erase)
        self.add_main("", self._do_main_thing)
        self.hint_button = Button(self, _("Hint"), self._hint, colour=look.colours.note)
        self.hear_button = Button(self, "", self._read_out, icon="speech", name=_("Hear it again"))
        rules = Button(self, _("Rules"), self._rules)
        self.bar = [self.hear_button, MuteButton(self, app), rules, self.hint_button]
        self.add_bar(words.title(sitting), app.go_home, _("Home"))
        self.heading.text_size = 21
        self._since = time.monotonic()  # the sum could be answered from then
        self._double_clicked = False  # a key of the answer in the field
        self._doubted: int | None = None  # the double-clicked answer that was asked for again
        self._story_seen: set[int] = set()  # by seat
        self._pause = QTimer(self)
        self._pause.setSingleShot(True)
        self._pause.timeout.connect(lambda: app.attempt(self._after_pause))
        self.refresh()
        QTimer.singleShot(50, self, app.sounds.load)

    def arrived(self) -> None:
        self._carry_on()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._pause.stop()

    def idle(self) -> None:
        ask_still_you(self.app, self.sitting)

    # Moving on.

    def _step(self, act: Callable[[], object], again: Callable[[], object] = nothing) -> bool:
        """Take a step of the match. False if it could not be stored, and so did not happen."""
        sitting, before, name = self.sitting, self.sitting.match, self.sitting.player.name
        try:
            act()
        except WentOnElsewhere as problem:
            self.app.go_home()
            self.app.push(Notice(self.app, _("Let's look again"), str(problem)))
            return False
        except Problem as problem:
            self.app.report(problem, _("That is not saved yet. Please get a grown-up."), again)
            return False
        match = sitting.match
        self.hand, self.solved, self.scored = Hand(match), None, ""
        self.advice, self.advised, self.telling_story = "", None, False
        self._doubted = None
        if len(match.columns[before.seat]) > len(before.column):
            self.scored = words.scored(name, match.columns[before.seat][-1].points)
        if match.seat != before.seat or match.over:
            self.app.drop_input()
        return True

    def _carry_on(self) -> None:
        """Show the state of play, and wait for whoever is next."""
        if self.isHidden():
            return
        sitting, match = self.sitting, self.sitting.match
        self._begin_story()
        self.refresh()
        self._since = time.monotonic()
        self._take_focus()
        if match.over or sitting.player.computer:
            self._pause.start(round(PAUSE_SECONDS * 1000 * (2 if match.question else 1)))
        else:
            self._read_out()

    def _take_focus(self) -> None:
        # On the main button, a screen reader says what Enter will do, and for whom.
        target = self.desk.field if self.answering else self.main if self.main.isEnabled() else self
        target.setFocus()
        self.main.shows_focus = False

    def _begin_story(self) -> None:
        match, player = self.sitting.match, self.sitting.player
        below = self.answering and match.question is not None and match.question.sum.answer < 0
        if below and not self.help and match.seat not in self._story_seen:
            self._story_seen.add(match.seat)
            if not player.child or STORY_SEEN not in children.marks(self.app.store, player.child):
                self.telling_story = True
                self.story.begin(player.picture)

    def _read_out(self) -> None:
        desk, said = self.desk, []
        if self.solved:
            said.append(self.solved.praise)
        if self.help:
            said.append(desk.note.text())
        else:
            said += [self.story.text()] * self.telling_story + [self.felt.prompt.text() + "."]
        if self.sitting.match.question:
            said += [desk.sum.text(), desk.field.text() * desk.field.isReadOnly()]
        self.app.read_to(self.sitting.player, " ".join(said))

    def _roll(self) -> None:
        before = self.sitting.match.dice
        if self._step(self.sitting.roll):
            self.app.sounds.play("roll")
            self._take_focus()
            self.choices.setEnabled(False)
            self.felt.tumble(before, self.sitting.steps[-1][0].numbers)

    def take_move(self, move: Move) -> None:
        match, picked = self.sitting.match, tuple(self.hand.picked)
        if (
            move.verb == Verb.FILL
            and not self.sitting.player.computer
            and move != self.advised
            and not match.game.fits(match.turn, *move.numbers)
        ):
            self.advised = move
            self._advise(_("These dice score 0 there. Pick it again to be sure."))
            return
        if not self._step(lambda: self.sitting.take(move, picked)):
            return
        if move.verb in (Verb.ROLL, Verb.ROLL_ONE) and not self.sitting.taps_in_dice:
            self._roll()
        else:
            self._carry_on()

    def _check(self) -> None:
        typed = read_answer(self.desk.field.text())
        if typed is None:
            return
        # Two quick clicks may mean 11 or 1. Right or wrong plays no part, or asking would tell.
        if self._double_clicked and typed != self._doubted:
            self._doubted = typed
            self._ask_again(_("That was a double click. Type your answer once more."))
        elif self.sitting.runs_ahead(typed):
            self._ask_again(_("You are racing ahead! Just this sum first."))
        else:
            self._answer(typed, time.monotonic() - self._since)

    def _ask_again(self, why: str) -> None:
        """No try is stored, and no tick stays on show to be taken for a verdict."""
        self.solved = None
        self.desk.field.clear()
        self._advise(why)
        self.desk.field.setAccessibleDescription(why)
        self._take_focus()

    def _answer(self, typed: int, seconds: float) -> None:
        sitting, match = self.sitting, self.sitting.match
        assert match.question
        sum, player, level = match.question.sum, sitting.player, sitting.level

        def answer() -> None:
            if self.telling_story and player.child:
                children.add_marks(self.app.store, player.child, [STORY_SEEN])
            sitting.answer(typed, seconds)

        if self._step(answer, partial(self._answer, typed, seconds)):
            if typed == sum.answer:
                self.solved = Solved(
                    sum, player, level, words.praise(len(sitting.steps) // 2, not match.misses)
                )
                self.app.sounds.play("right")
            self.desk.field.clear()
            self._carry_on()

    def _do_main_thing(self) -> None:
        sitting, match = self.sitting, self.sitting.match
        if match.over:
            self._show_winner()
        elif sitting.player.computer:
            self._skip()
        elif self.answering:
            self._check()
        elif match.question:
            self.take_move(SHOWN)
        elif self.tapping:
            if self._step(lambda: sitting.roll(tuple(self.hand.tapped))):
                self._carry_on()
        elif match.to_roll:
            self._roll()
        elif self.hand.move:
            self.take_move(self.hand.move)

    def _show_winner(self) -> None:
        from mathdice.ui.screens.winner import Winner

        self.app.go(Winner(self.app, self.sitting))
        self.app.drop_input()

    # Computer players.

    def _after_pause(self) -> None:
        match = self.sitting.match
        if match.over:
            self._show_winner()
        elif match.to_roll:
            self._roll()
        elif self.advised or len(self.hand.moves) <= 1:
            self.take_move(self.advised or computers.choose(self.sitting))
        else:  # point at the choice before making it
            self.advised = computers.choose(self.sitting)
            self._carry_on()

    def _skip(self) -> None:
        self._pause.stop()
        if self._step(lambda: computers.finish_turn(self.sitting, self.advised)):
            self._carry_on()

    # Keys and clicks.

    def interrupt(self) -> bool:
        tumbling = self.felt.tumbling
        if tumbling:
            self.felt.motion.finish()
        return tumbling

    def key(self, key: int, text: str) -> None:
        on_bar = self.focused_button() in (self.back, *self.bar)
        leaves = on_bar or key in (Qt.Key.Key_Escape, Qt.Key.Key_F1)
        if self.sitting.player.computer and not leaves and (text or key == Qt.Key.Key_Enter):
            self._do_main_thing()
        elif key == Qt.Key.Key_F1:
            self._rules()
        elif key == Qt.Key.Key_F2:
            self.hint_button.click()
        else:
            super().key(key, text)

    def enter(self) -> None:
        button = self.focused_button()
        if isinstance(button, DieButton) and self.main.isEnabled():
            self.main.click()
        else:
            super().enter()

    def _from_keypad(self, text: str) -> None:
        self.typed(text)
        self._double_clicked |= text.isdecimal() and self.keypad.key_for(text).double_clicked

    def _from_input_method(self, text: str) -> None:
        if not self.app.deaf:
            self.typed(text)

    def typed(self, text: str) -> None:
        if self.answering:
            if not self.desk.field.text():
                self._double_clicked = False
            self.desk.field.setText(type_into(self.desk.field.text(), text))
            self.desk.field.setFocus()
        elif text.isdecimal() and not self.sitting.player.computer:
            digit = unicodedata.decimal(text[0])
            if self.tapping:
                self._change_hand(lambda: self.hand.tap(digit))
            elif self.hand.pickable:
                self._change_hand(lambda: self.hand.pick_face(digit))
            else:
                self._press_tile(digit)
            self._take_focus()

    def erase(self) -> None:
        if self.answering:
            self._double_clicked = False  # they have looked, and are putting it right
            self.desk.field.setText(self.desk.field.text()[:-1])
            self.desk.field.setFocus()
        elif not self.sitting.player.computer:
            self._change_hand(self.hand.put_back)

    def _change_hand(self, change: Callable[[], object]) -> None:
        before = (*self.hand.picked, *self.hand.tapped)
        change()
        if before != (*self.hand.picked, *self.hand.tapped):
            self.app.sounds.play("pick")
            self.refresh()

    def _press_die(self, at: int) -> None:
        if self.tapping:
            self._change_hand(lambda: self.hand.tapped.pop(self.hand.free.index(at)))
        else:
            self._change_hand(lambda: self.hand.toggle(at))

    def _press_tile(self, tile: int) -> None:
        move = Move(Verb.SHUT, (tile,))
        if move in self.hand.moves:
            self.app.sounds.play("pick")
            self.take_move(move)
        elif self.felt.spread.tiles_live and tile in (self.felt.spread.open_tiles or ()):
            self._advise(_("That tile will not work this time. Try another."))

    def _advise(self, advice: str) -> None:
        self.advice = advice
        self.refresh()
        self.app.read_to(self.sitting.player, advice)

    def _hint(self) -> None:
        match = self.sitting.match
        if not match.question:
            self.advised = best_move(match)
            self._advise(match.game.reason(match.turn, self.advised, match.lowest))
            self._take_focus()
        elif self._step(lambda: self.sitting.take(Move(Verb.HINT))):
            since = self._since
            self._carry_on()
            self._since = since

    def _fix_dice(self) -> None:
        faces: list[int] = []
        if self._step(lambda: faces.extend(self.sitting.fix_dice())):
            self.hand.tapped = faces
            self.desk.field.clear()
            self._carry_on()

    def _rules(self) -> None:
        from mathdice.ui.screens.rules import Rules

        self.app.push(Rules(self.app, self.sitting))
