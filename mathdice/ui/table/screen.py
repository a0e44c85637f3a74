"""The table on screen: the tray, the sum, the score sheet and the keypad."""

from functools import partial
from math import inf

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.play import words
from mathdice.play.sitting import Sitting
from mathdice.play.table import Phase, TableState
from mathdice.play.tray import spread_of
from mathdice.ui.kit import Button, Drawing, place
from mathdice.ui.painting import LEFT, WRAP, Box, card
from mathdice.ui.playing.choices import Choices, has_choices
from mathdice.ui.playing.play_screen import PlayScreen
from mathdice.ui.playing.story import Story
from mathdice.ui.playing.sum_card import SumCard, shows_picture
from mathdice.ui.table.dice_tray import HEADER, LOW_RAIL, DiceTray
from mathdice.ui.table.score_sheet import ScoreSheet
from mathdice.ui.widgets import BAR, Router
from mathdice.ui.widgets.sound import Speaker

KEYS_WIDTH, KEYS_HEIGHT = 272, 196
MARGIN = 6  # of felt, around what lies on it
# Heights of the card that lies on the tray: for one line, and with a picture or buttons too.
SMALL_CARD, LARGE_CARD = 100, 234


def _card_height(state: TableState) -> float:
    """The dice have whatever room the card does not need."""
    if state.explanation:
        return inf
    return LARGE_CARD if shows_picture(state) or has_choices(state) else SMALL_CARD


class Table(PlayScreen):
    tray: DiceTray

    def __init__(
        self, router: Router, sitting: Sitting, speaker: Speaker, state: TableState | None = None
    ) -> None:
        super().__init__(router, state := state or TableState(sitting), speaker)
        press_die, press_tile = (partial(self.send, f) for f in (state.press_die, state.press_tile))
        self.tray = DiceTray(self, sitting, press_die, press_tile, self.typed, self.arrived)
        fix = partial(self.send, state.fix_dice)
        self.fix_button = Button(self, _("Fix dice"), fix, size=16, icon="erase")
        self.story = Story(self)
        self.sum_card = SumCard(self, self.from_input_method)
        choose, tap = partial(self.send, state.choose), partial(self.send, state.tap)
        self.choices = Choices(self, choose, tap)
        # A track needs the sheet's room, and shows all that the sheet would.
        self.sheet = (
            None if sitting.game.track else ScoreSheet(self, sitting.players, sitting.match)
        )
        self.keypad_card = Drawing(self, "", card)
        self.add_controls()
        self.heading.text_size, self.heading.flags = 21, LEFT | WRAP
        self._card_height: float = SMALL_CARD
        self._layout: object = None
        self.refresh()

    def carry_on(self) -> None:
        """The table is laid afresh when the dice pass to a child with another language."""
        router, state = self.router, self.state
        if state.phase != Phase.OVER and not state.player.computer:
            changed = router.suit(self.sitting.from_here)
            self.audience = router.audience
            if changed:
                return router.go(Table(router, self.sitting, self.speaker, state))
        return super().carry_on()

    def tumble(self) -> None:
        self.choices.setEnabled(False)
        if self.choices.isHidden():  # the dice are to land where they will stay
            self._card_height = _card_height(self.state)
            if self._card_height == SMALL_CARD:
                self.sum_card.illustration.set(None, 0)
            self._layout = None
            self.arrange()
        super().tumble()

    def arrow_stops(self) -> list[QWidget]:
        pieces = [*self.tray.dice, *self.tray.tiles, *self.tray.ways]
        return [*pieces, *self.choices.buttons.values(), self.sum_card.illustration]

    def refresh(self) -> None:
        super().refresh()
        state, match = self.state, self.state.match
        if self.sheet:
            self.sheet.set(match)
        self.fix_button.setVisible(bool(self.sitting.last_tapped) and state.phase != Phase.TAPPING)
        self.tray.introduce(state.player, self.instruction(), words.rolls_left(match))
        self.choices.offer(state)
        self.sum_card.setVisible(self.choices.isHidden() and not state.telling_story)
        self.tray.setVisible(not state.telling_story)
        if self.choices.isHidden():
            self.sum_card.show_state(state)
        hidden = [part.isHidden() for part in (self.fix_button, self.hear_button)]
        self._card_height = _card_height(state)
        layout = (self._card_height, self._whole_card, hidden, not self.tray.rolls_left.text())
        if layout != self._layout:
            self._layout = layout
            self.arrange()
        self.tray.show_spread(spread_of(state))
        self.point()

    def point_at_next(self) -> None:
        hand = self.state.hand
        if not self.choices.isHidden() and not (hand.tapped and self.main.isEnabled()):
            self.pointer.point_at(self.choices, 0.5, 0.72)
        elif hand.shuts_tiles and not self.main.isEnabled():
            self.pointer.point_at(self.tray.tiles[hand.moves[0].numbers[0] - 1], 0.5, 0.72)
        else:
            super().point_at_next()

    @property
    def _whole_card(self) -> bool:
        """Whether the score card takes the keypad's room, as it does with nothing to type."""
        return bool(self.sitting.game.card) and not self.sitting.match.question

    def arrange(self) -> None:
        area = self.area()
        if self.sheet:
            side = area.cut_right(max(self.sheet.wanted_width, KEYS_WIDTH), 14)
        self.place_bar(area, self.bar)
        place(self.story, area)
        on_felt = area.inset(MARGIN)
        if not self.sheet:
            side = on_felt.cut_right(KEYS_WIDTH, MARGIN)
        self._arrange_side(side)
        self._arrange_tray(area, on_felt)
        self.point()

    def _arrange_side(self, side: Box) -> None:
        whole_card = self._whole_card
        self.keypad.setVisible(not whole_card)
        keypad_card = side.cut_bottom(76 if whole_card else KEYS_HEIGHT, 10)
        keys = keypad_card.inset(9).shifted(0, -1)
        place(self.keypad_card, keypad_card)
        place(self.main, keys if whole_card else self.keypad.room_in(keys))
        place(self.keypad, keys)
        place(self.keypad_ring, keys.inset(-6))
        if self.sheet:
            place(self.sheet, side)

    def _arrange_tray(self, felt: Box, on_felt: Box) -> None:
        tray, fix = self.tray, self.fix_button
        above = max(felt.height() - MARGIN - self._card_height, HEADER + LOW_RAIL + 8)
        on_felt.setTop(felt.top() + above)
        tray.free = Box(0, 0, on_felt.width() + 2 * MARGIN, above)
        if self.isRightToLeft():  # the keypad has changed sides, and the tray has not
            tray.free.moveRight(felt.width())
        tray.track_foot = felt.height() - MARGIN - LARGE_CARD
        tray.corner = 0 if fix.isHidden() else fix.wanted_width + 8
        place(tray, felt)
        tray.arrange()
        place(fix, felt.inset(12).cut_top(BAR).cut_right(fix.wanted_width))
        place(self.sum_card, on_felt)
        place(self.choices, on_felt)
