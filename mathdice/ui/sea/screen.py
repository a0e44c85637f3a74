"""A trip: the running total steers the boat."""

import time
from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import ADD, Asked
from mathdice.i18n import _, right_to_left
from mathdice.play import words
from mathdice.play.sitting import Sitting
from mathdice.play.steering import Steering
from mathdice.play.table import Happened, Phase
from mathdice.play.tray import spread_of
from mathdice.ui.kit import Button, box_of, keep_left_to_right, place, place_as_read
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box
from mathdice.ui.playing.choices import Choices
from mathdice.ui.playing.play_screen import PlayScreen
from mathdice.ui.playing.story import Story
from mathdice.ui.sea.deck import RAIL, Deck
from mathdice.ui.sea.deck_sum import DeckSum
from mathdice.ui.sea.help import Help
from mathdice.ui.sea.logbook import Bucket, Turns
from mathdice.ui.sea.number_row import NumberRow
from mathdice.ui.sea.water import Water
from mathdice.ui.widgets import BAR, Router
from mathdice.ui.widgets.sound import Speaker

DECK, YOUNGEST_DECK = 218, 240
ECHO_SECONDS = 1.2  # within which a young child's second press is taken for part of the first


class Sea(PlayScreen):
    state: Steering
    tray: Deck
    sum_card: DeckSum

    last_look = 3.4
    tumble_seconds = 0.6
    sounds = {**PlayScreen.sounds, Happened.RIGHT: "sail"}  # noqa: RUF012

    def __init__(self, router: Router, sitting: Sitting, speaker: Speaker) -> None:
        super().__init__(router, state := Steering(sitting), speaker)
        keep_left_to_right(self)
        self.water = Water(self, state, speaker)
        self.tray = Deck(self, sitting, self._press_die, self.arrived)
        self.story = Story(self)
        self.sum_card = DeckSum(self.tray, self, state, self.from_input_method)
        self.sum_card.illustration.moved = self._hopped
        self.help = Help(self, state, self.water.stage, self.sum_card, self._open_picture)
        self.help.card.stackUnder(self.story)
        self.choices = Choices(
            self, partial(self.send, state.choose), partial(self.send, state.tap)
        )
        self.row = NumberRow(self, self._answer_with)
        self.turns, self.bucket = Turns(self), Bucket(self)
        self.water.aboard.connect(self._fill_bucket)
        self.add_controls()
        self.heading.hide()
        self.rules.icon_name = "question"
        self.rules.say("", _("Rules"))
        self.rules.setVisible(not state.trip.youngest)
        self._rolled_at = -1  # how many steps had been stored when it last rolled by itself
        self._keys = Box()
        self._echo: tuple[Collection[int], float] = ((), 0)
        self._sum_at = (sitting.match.turns_ended, state.match.question)
        self.refresh()

    # Input.

    def interrupt(self) -> bool:
        """A press cuts a tumble short. It is used up only where it would act on unseen dice."""
        self.water.stir()
        return super().interrupt() and (self.state.phase != Phase.ANSWERING or bool(self.state.row))

    def _ignore_again(self, numbers: Collection[int]) -> None:
        """One press answers, so a repeated one must not answer the sum that it brought up."""
        self._echo = numbers, time.monotonic() + ECHO_SECONDS

    def _press_die(self, at: int) -> None:
        die = self.tray.dice[at]
        spot, pressed = (
            die.geometry().translated(self.tray.pos() - self.row.pos()),
            die.underMouse(),
        )
        self.send(self.state.press_die, at)
        under = [int(key.words) for key in self.row.keys if key.geometry().intersects(spot)]
        self._ignore_again(under if pressed else ())

    def _answer(self, act: Callable[[int, float], Happened], value: int) -> None:
        numbers, until = self._echo
        if value not in numbers or time.monotonic() >= until:
            self.send(act, value, time.monotonic() - self._since)
            self._ignore_again(() if self.state.field else [value])

    def _answer_with(self, answer: int) -> None:
        self._answer(self.state.answer_with, answer)

    def typed(self, text: str, double_click: bool = False) -> None:
        if not (self.state.row and self.state.phase == Phase.ANSWERING):
            super().typed(text, double_click)
            self._ignore_again([int(text[0])] if text.isdecimal() else ())
        elif text.isdecimal() and len(text) > 1:  # put in whole, by an assistive tool
            self._answer_with(int(text[:4]))
        elif text.isdecimal():
            self._answer(self.state.key_in_row, int(text))

    def erase(self) -> None:
        super().erase()
        if self.state.row:
            self.refresh()

    def enter(self) -> None:
        if self.state.row and self.state.field and not self.focused_button():
            self.press_main()
        else:
            super().enter()

    def arrow_stops(self) -> list[QWidget]:
        more = [*self.choices.buttons.values(), *self.row.keys, self.help.show_picture]
        return [*super().arrow_stops(), *more]

    def number_keys(self) -> Sequence[Button]:
        return self.row.keys if self.state.row else super().number_keys()

    def _open_picture(self) -> None:
        self.sum_card.picture_asked_for = True
        self.refresh()
        self.take_focus()

    def _hopped(self, place: int) -> None:
        self.speaker.note(place, self.state.bearings.line)
        self.point()

    # The flow.

    def carry_on(self) -> None:
        state, steps = self.state, len(self.sitting.steps)
        # Only once, so that a roll which cannot be stored leaves the way home open.
        if state.rolls_by_itself and steps != self._rolled_at:
            self._rolled_at = steps
            self.refresh()
            self.sum_card.repaint()  # the answer shows before the next dice are chosen and stored
            self.send(state.roll_on)
        else:
            super().carry_on()

    def tumble(self) -> None:
        self.water.follow()
        self.setFocus()  # or Qt would pass it on from the button
        self._rest_main()
        super().tumble()

    def instruction(self) -> str:
        state, question = self.state, self.state.match.question
        told = words.instruction(state)
        if question and state.bearings.lost_at is not None and state.phase == Phase.ANSWERING:
            told = state.advice or _("Fog! How far did the boat go?")
        choosing = state.phase == Phase.CHOOSING and not state.advice
        return f"{state.shoal_words} {told}".strip() if choosing else told

    def help_words(self) -> str:
        explanation, question = self.state.explanation, self.state.match.question
        if not (explanation and question and self.state.row):
            return super().help_words()
        if question.sum.asked == Asked.RIGHT:
            counting = _("Count the ones that move.")
        elif question.sum.operation == ADD:
            counting = _("Watch them come. Then count them all.")
        else:
            counting = _("Watch them go. Then count those that stay.")
        return f"{explanation.title} {counting}"

    # Output.

    def refresh(self) -> None:
        state, match, card = self.state, self.state.match, self.sum_card
        if self._sum_at != (sum_at := (match.turns_ended, match.question)):
            self._sum_at, card.picture_asked_for = sum_at, False
        had_focus = self.focusWidget()
        card.show_state(state)
        super().refresh()
        phase, row = state.phase, state.row
        self.choices.offer(state)
        self.keypad.setVisible(not row and self.choices.isHidden())
        self.keypad.setEnabled(phase == Phase.ANSWERING or state.rolls_by_itself)
        self.keypad.minus.setVisible(state.trip.below_zero)
        self.main.setVisible(not (row and phase == Phase.ANSWERING))
        self.row.setVisible(bool(row and self.asking))
        if row and match.question:
            shown = state.explanation and state.explanation.whole
            lit = (1, 10) if state.field else (match.question.sum.wanted,) if shown else ()
            self.row.offer(row, state.tried, lit)
        self.help.refresh(self.asking)
        self.turns.set(len(match.column), match.rounds)
        describe(self, spoken(self.instruction()))
        self.water.follow()
        self.arrange()
        if not self.main.isEnabled():
            self._rest_main()
        spread = spread_of(state)
        to_pick = spread.pickable if len(spread.pickable) == 2 else ()
        self.tray.show_spread(spread._replace(lit_dice=spread.lit_dice or to_pick))
        self._fill_bucket()
        self.point()
        if self.focusWidget() is not had_focus:  # Qt passes it on from a button that is hidden
            self.take_focus()

    def _rest_main(self) -> None:
        """With nothing for it to do, the main button waits in the keypad."""
        self.main.picture = "pictures/check"
        self.main.say(_("Check"))
        self.main.setEnabled(False)
        self.main.setVisible(not self.keypad.isHidden())
        place(self.main, self.keypad.room_in(self._keys))

    def _fill_bucket(self) -> None:
        """A fish that is still in the air is not in it yet."""
        times, catch = self.water.times, self.sitting.catch
        aboard = catch[:-1] if times.now < times.leaping.end else catch
        self.bucket.set(aboard, sum(self.state.dolphins))

    def point(self) -> None:
        state, things = self.state, self.sum_card.illustration
        if not (state.row and state.phase == Phase.ANSWERING):
            return super().point()
        guided = state.first_turn and not self.tray.tumbling
        to_move = things.scene is not None and things.made < things.scene.route.presses
        self.keypad_ring.setVisible(guided and not to_move)
        if guided and to_move:
            return self.pointer.point_at(things, *things.next_to_move(), from_above=True)
        return self.pointer.point_at(None)

    def point_at_next(self) -> None:
        match, hand = self.state.match, self.state.hand
        move = self.state.fishing.steering(match)  # so that the first choice brings a fish
        dice = match.find(move.numbers) if move else set(hand.pickable) - set(hand.picked)
        if dice:
            self.pointer.point_at(self.tray.dice[min(dice)], 0.5, 0.22, from_above=True)
        else:
            super().point_at_next()

    # Places.

    def arrange(self) -> None:
        sea, row, area = box_of(self), self.state.row, self.area()
        deck = sea.cut_bottom(YOUNGEST_DECK if row else DECK)
        place(self.water, sea)
        self.water.stage.whole = box_of(self.water)  # a hidden widget hears of its size later
        self._arrange_bar(bar := Box(area.left(), 12, area.width(), BAR))
        open_sea = Box(area.left(), bar.bottom() + 8, area.width(), 0)
        open_sea.setBottom(sea.bottom() - 6)
        place_as_read(self.story, open_sea)
        inside = Box(area.left(), deck.top() + RAIL + 10, area.width(), deck.height() - RAIL - 20)
        if row:
            self._arrange_for_the_youngest(inside, deck)
        else:
            self._arrange_deck(inside, deck)
            self.help.arrange(open_sea)
        self.tray.has_slots = not row
        place(self.tray, deck)
        place(self.sum_card, self.tray.sum_room)
        place(self.tray.slots, self.tray.slot_room)

    def _arrange_bar(self, bar: Box) -> None:
        line, middle = self.water.stage.line, bar.center().x()
        # The deep's line and submarine reach up among the buttons when those are on their side.
        rope = Box(line.ends[0] - 46, 0, 174, bar.bottom()).mirrored_in(box_of(self))

        def put(widget: QWidget, wide: float) -> None:
            if line.upright and right_to_left() and bar.copy().cut_right(wide).intersects(rope):
                bar.setRight(rope.left())
            place_as_read(widget, bar.cut_right(wide, 7))

        assert isinstance(self.back, Button)
        place_as_read(self.back, bar.cut_left(self.back.wanted_width, 8))
        for button in reversed(self.bar):
            if not button.isHidden():
                put(button, button.wanted_width)
        put(self.bucket, 146)
        place_as_read(self.turns, Box(min(middle - 100, bar.right() - 200), bar.top(), 200, BAR))

    def _arrange_deck(self, inside: Box, deck: Box) -> None:
        left, keys = inside.cut_left(456, 4), inside.copy().cut_right(276)
        self._keys = keys
        self.tray.sum_room = left.cut_bottom(104).shifted(0, -deck.top())
        self.tray.slot_room = left.inset(-8, 0).shifted(0, -deck.top() - 4)
        place(self.choices, inside.adjusted(10, -6, 0, 6))
        inside.cut_right(276, 4)
        self.tray.loose_room = inside.shifted(0, -deck.top())
        place(self.keypad, keys)
        place(self.keypad_ring, keys.inset(-6))
        rolling = self.state.phase == Phase.ROLLING and self._rolled_at != len(self.sitting.steps)
        place(self.main, inside.middle(200, 84) if rolling else self.keypad.room_in(keys))
        place(self.sum_card.remark, inside.middle(inside.width() - 24, 60))
        if self.sitting.game.has_cross:  # its dice lie there
            self.sum_card.remark.hide()

    def _arrange_for_the_youngest(self, inside: Box, deck: Box) -> None:
        upper = inside.cut_top(112, 8)
        self.tray.sum_room = upper.cut_left(upper.width() * 0.45, 10).shifted(0, -deck.top())
        place(self.help.card, upper)
        place(self.sum_card.illustration, upper.inset(6, 3).shifted(0, -1))
        place(self.row, inside)
        wide = min(138 * len(self.row.numbers), inside.width())
        place(self.keypad_ring, inside.middle(wide, inside.height()).inset(-6))
        place(self.main, inside.middle(300, inside.height()))
        self.tray.loose_room = inside.inset(0, -10).shifted(0, -deck.top())
        self.tray.slot_room = self.tray.loose_room
