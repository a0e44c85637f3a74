"""The table on screen: the tray, the sum, the score sheet and the keypad."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.play import words
from mathdice.play.real_dice import can_fix_dice
from mathdice.play.sitting import Sitting
from mathdice.play.table import Phase, TableState
from mathdice.play.tray import spread_of
from mathdice.ui.kit import Button, place
from mathdice.ui.painting import Box, card
from mathdice.ui.table.choices import Choices
from mathdice.ui.table.dice_tray import FOOT, HEADER, DiceTray
from mathdice.ui.table.play_screen import PlayScreen
from mathdice.ui.table.score_sheet import ScoreSheet
from mathdice.ui.table.story import Story
from mathdice.ui.table.sum_card import SumCard
from mathdice.ui.widgets import BAR, Router
from mathdice.ui.widgets.sound import Speaker

KEYS_WIDTH, KEYS_HEIGHT = 272, 196


class Table(PlayScreen):
    tray: DiceTray

    def __init__(self, router: Router, sitting: Sitting, speaker: Speaker) -> None:
        super().__init__(router, state := TableState(sitting), speaker)
        press_die, press_tile = (partial(self.send, f) for f in (state.press_die, state.press_tile))
        self.tray = DiceTray(self, sitting, press_die, press_tile, self.typed, self.arrived)
        fix = partial(self.send, state.fix_dice)
        self.fix_button = Button(self, _("Fix dice"), fix, size=16, icon="erase")
        self.story = Story(self)
        self.sum_card = SumCard(self, self.from_input_method)
        choose, tap = partial(self.send, state.choose), partial(self.send, state.tap)
        self.choices = Choices(self, choose, tap)
        self.sheet = ScoreSheet(self, sitting.players, sitting.match)
        self.add_controls()
        self.heading.text_size = 21
        self._keypad_card = Box()
        self._layout: object = None
        self.refresh()

    def tumble(self) -> None:
        self.choices.setEnabled(False)
        super().tumble()

    def arrow_stops(self) -> list[QWidget]:
        pieces = [*self.tray.dice, *self.tray.tiles, *self.tray.ways]
        return [*pieces, *self.choices.buttons.values(), self.sum_card.illustration]

    def refresh(self) -> None:
        super().refresh()
        state, match = self.state, self.state.match
        self.sheet.set(match)
        self.fix_button.setVisible(can_fix_dice(self.sitting) and state.phase != Phase.TAPPING)
        self.tray.introduce(state.player, self.instruction(), words.rolls_left(match))
        self.choices.offer(state)
        self.sum_card.setVisible(self.choices.isHidden() and not state.telling_story)
        self.tray.setVisible(not state.telling_story)
        if self.choices.isHidden():
            self.sum_card.show_state(state)
        hidden = [part.isHidden() for part in (self.fix_button, self.hear_button)]
        layout = (not state.explanation, self._whole_card, hidden, not self.tray.rolls_left.text())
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

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._keypad_card)

    def arrange(self) -> None:
        area = self.area()
        side = area.cut_right(max(self.sheet.wanted_width, KEYS_WIDTH), 14)
        whole_card, before = self._whole_card, self._keypad_card
        self.keypad.setVisible(not whole_card)
        self._keypad_card = side.cut_bottom(76 if whole_card else KEYS_HEIGHT, 10)
        keys = self._keypad_card.inset(9).shifted(0, -1)
        place(self.main, keys if whole_card else self.keypad.room_in(keys))
        place(self.keypad, keys)
        place(self.keypad_ring, keys.inset(-6))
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
        self.point()
        if self._keypad_card != before:
            self.update()
