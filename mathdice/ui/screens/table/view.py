"""The table's parts, where they go, and what they show for the state of play."""

from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import Move, Verb
from mathdice.engine.match import PASS, slots_filled
from mathdice.engine.sums import About, Sum
from mathdice.i18n import _, ngettext, number
from mathdice.learning import explanations
from mathdice.learning.explanations import Explanation, Show
from mathdice.learning.skills import Level
from mathdice.progress.sitting import Player, Sitting
from mathdice.ui.box import Box
from mathdice.ui.painting.number_line import Scene
from mathdice.ui.painting.shapes import card
from mathdice.ui.screens.screen import BAR, Screen
from mathdice.ui.screens.table import words
from mathdice.ui.screens.table.hand import Hand
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import place
from mathdice.ui.widgets.choices import Choices, move_label
from mathdice.ui.widgets.desk import Desk
from mathdice.ui.widgets.felt import FOOT, HEADER, Felt, Spread
from mathdice.ui.widgets.keypad import Keypad
from mathdice.ui.widgets.pieces import DieButton
from mathdice.ui.widgets.score_sheet import ScoreSheet
from mathdice.ui.widgets.story import Story

if TYPE_CHECKING:
    from mathdice.ui.window import Window


class Solved(NamedTuple):
    """The sum just answered, which stays on show until the player does something else."""

    sum: Sum
    player: Player
    level: Level
    praise: str

    def __str__(self) -> str:
        return f"{self.sum} = {number(self.sum.answer)}"


class TableView(Screen):
    """`Table` makes the parts, changes the state below, and calls `refresh`."""

    felt: Felt
    desk: Desk
    choices: Choices
    sheet: ScoreSheet
    keypad: Keypad
    story: Story
    main: Button
    hint_button: Button
    fix_button: Button
    hear_button: Button
    bar: list[Button]

    def __init__(self, app: "Window", sitting: Sitting) -> None:
        super().__init__(app, words.title(sitting))
        self.sitting = sitting
        self.hand = Hand(sitting.match)
        self.solved: Solved | None = None
        self.scored = ""  # what the last turn came to
        self.advice = ""  # a hint's reason, or why a tile will not do
        self.advised: Move | None = None
        self.telling_story = False
        self._keypad_card = Box()
        self._layout: object = None

    def take_move(self, move: Move) -> None:
        raise NotImplementedError

    @property
    def answering(self) -> bool:
        return self.sitting.match.question is not None and not self.sitting.worked_out

    @property
    def tapping(self) -> bool:
        return self.sitting.taps_in_dice and self.sitting.match.to_roll > 0

    @property
    def help(self) -> Explanation | None:
        match, typed = self.sitting.match, self.sitting.last_typed
        if match.question and match.misses and typed is not None:
            return explanations.explain(match.question, typed, match.misses)
        return explanations.hint(match.question.sum) if match.question and match.hinted else None

    @property
    def _whole_card(self) -> bool:
        """A score card takes the keypad's room while there is nothing to type."""
        return bool(self.sitting.game.boxes) and not self.sitting.match.question

    def refresh(self) -> None:
        sitting, match, help = self.sitting, self.sitting.match, self.help
        player, person = sitting.player, not sitting.player.computer
        self.sheet.set(match)
        self.story.setVisible(self.telling_story)
        self.keypad.minus.light(self.telling_story or bool(help and help.show == Show.BELOW))
        self.keypad.setEnabled(
            person and not match.over and (self.answering or not match.questions)
        )
        self.hear_button.setVisible(bool(player.child and player.child.read_aloud))
        self.fix_button.setVisible(sitting.can_fix_dice and not self.tapping)
        can_choose = person and len(self.hand.moves) > 1
        self.hint_button.setEnabled(can_choose or (self.answering and not help))
        for portrait in (self.felt.portrait, self.felt.large_portrait):
            portrait.set(player.picture, player.name)
        self.felt.prompt.say(self.advice or words.instruction(sitting))
        left = None if match.turn is None else match.game.rolls_left(match.turn)
        rolls = ngettext("{count} roll left", "{count} rolls left", left or 0)
        self.felt.rolls_left.say("" if left is None else rolls.format(count=left))
        self._show_main()
        if not self._show_choices():
            self._show_desk(help)
        layout = (
            bool(help),
            self._whole_card,
            self.fix_button.isHidden(),
            self.hear_button.isHidden(),
            left is None,
        )
        if layout != self._layout:
            self._layout = layout
            self.arrange()
        self.felt.show_spread(self._spread())

    def _show_main(self) -> None:
        match, move, enabled = self.sitting.match, self.hand.move, True
        if self.sitting.player.computer and not match.over:
            label = _("Skip")
        elif self.answering:
            label = _("Check")
        elif match.question or match.over:
            label = _("Next")
        elif self.tapping:
            label, enabled = _("Done"), len(self.hand.tapped) == match.to_roll
        elif match.to_roll:
            label = _("Roll")
        elif move:
            label = move_label(match, move)
        else:
            label, enabled = _("Keep") if self.hand.verb == Verb.KEEP else _("Pick one"), False
        self.main.say(label)
        if self.main.hasFocus() and not enabled:
            self.setFocus()  # or Qt would pass it on, and Enter would press some other button
        self.main.setEnabled(enabled)
        self.main.light(move is not None and move == self.advised and not self.hand.buttons)
        self.main.setAccessibleDescription(self.felt.prompt.accessibleName())

    def _so_far(self) -> int | None:
        match, child = self.sitting.match, self.sitting.player.child
        in_head = child is not None and child.level == Level.HEAD
        return None if match.turn is None or in_head else match.game.so_far(match.turn)

    def _banner(self) -> str:
        game, total = self.sitting.game, self._so_far()
        if self.hand.moves == [PASS]:
            score = game.score(self.sitting.match.turn)
            return words.scored(self.sitting.player.name, score.points if score else 0)
        if total is not None:
            return words.so_far(total, bool(game.tiles))
        turn = self.sitting.match.turn
        return self.scored or (_("All done") if turn is None else game.aim(turn))

    def _tapping_title(self) -> str:
        if self.solved and not self.hand.tapped:
            return f"{self.solved}   {self.solved.praise}"
        return words.to_tap(self.sitting.match.to_roll - len(self.hand.tapped))

    def _show_choices(self) -> bool:
        match, offered = self.sitting.match, True
        if self.tapping:
            self.choices.offer_faces(self._tapping_title(), self.typed)
        elif any(move.verb == Verb.FILL for move in self.hand.moves):
            self.choices.offer_boxes(match, self.take_move)
        elif self.hand.buttons:
            title = str(self.solved) if self.solved else self._banner()
            self.choices.offer_moves(match, self.hand.buttons, title, self.take_move)
        else:
            offered = False
        for move, button in self.choices.buttons.items():
            button.light(move == self.advised)
        self.choices.setEnabled(not self.sitting.player.computer)
        self.choices.setVisible(offered)
        self.desk.setVisible(not offered)
        return offered

    def _show_desk(self, help: Explanation | None) -> None:
        sitting, match, desk, solved = self.sitting, self.sitting.match, self.desk, self.solved
        picture, level = sitting.player.picture, sitting.level
        if match.question and sitting.worked_out:
            sum = match.question.sum
            desk.show_sum(sum, _hopped(sum, picture), answered=True)
            desk.remark.set("")
        elif match.question:
            sum = match.question.sum
            scene = Scene(sum, picture) if level == Level.PAPER else None
            if help:
                scene = Scene(sum, picture, help.hops, help.show, help.whole)
            desk.show_sum(sum, scene, step_only=level == Level.HEAD, help=help)
            if match.misses and sitting.last_typed is not None:
                desk.remark.set(_("not {number}").format(number=number(sitting.last_typed)))
            elif solved:
                # The tick is for the sum before, so it says which, unless that would tell the
                # child this answer or the total that they are to carry.
                telling = level == Level.HEAD or solved.sum.answer == sum.answer
                desk.remark.set(solved.praise if telling else str(solved), right=True)
            else:
                desk.remark.set("")
        elif solved:
            on_paper = solved.level == Level.PAPER
            scene = _hopped(solved.sum, solved.player.picture) if on_paper else None
            desk.show_sum(solved.sum, scene, answered=True)
            to_make = match.game.tiles and self._so_far()
            desk.remark.set(self._banner() if to_make else solved.praise, right=True)
        else:
            desk.show_words(self._banner(), self._so_far(), picture, level == Level.PAPER)

    def _spread(self) -> Spread:
        match, hand, question = self.sitting.match, self.hand, self.sitting.match.question
        if match.turn is None or self.telling_story:
            return Spread()
        person, about = not self.sitting.player.computer, question and question.about
        filled = slots_filled(match.dice)
        lit_slots = range(0)
        lit_tiles: tuple[int, ...] = ()
        lit_dice: list[int] = []
        if question and about in (About.SLOT, About.THREE):
            lit_slots = range(question.spot, question.spot + 1)
        elif question and about in (About.TILE, About.OPEN_TILE):
            lit_tiles = (question.spot,)
        elif hand.verb == Verb.KEEP:
            lit_slots = range(filled + len(hand.picked), filled + hand.fewest)
        if self.advised and self.advised.verb == Verb.SHUT:
            lit_tiles = self.advised.numbers
        elif self.advised and self.advised.verb == hand.verb:
            lit_dice = match.find(self.advised.numbers, tuple(hand.picked))
        done_with = about in (About.SLOT, About.THREE, About.OPEN_TILE) or match.to_roll > 0
        return Spread(
            dice=hand.dice(self.tapping),
            slots=match.game.slots(match.turn),
            lit_slots=lit_slots,
            open_tiles=match.game.open_tiles(match.turn) if match.game.tiles else None,
            lit_tiles=lit_tiles,
            lit_dice=lit_dice,
            picked=hand.picked,
            pickable=(hand.free if self.tapping else hand.pickable) if person else (),
            tiles_live=person and any(move.verb == Verb.SHUT for move in hand.moves),
            faded=done_with and not self.tapping,
        )

    def arrow_stops(self) -> list[QWidget]:
        return [*self.felt.dice, *self.felt.tiles, *self.choices.buttons.values()]

    def move_focus(self, across: int, down: int) -> None:
        """Left and right go through the dice in order, wherever picking has moved them."""
        dice, focus = [die for die in self.felt.dice if die.isEnabled()], self.focusWidget()
        if across and isinstance(focus, DieButton) and focus in dice:
            dice[(dice.index(focus) + across) % len(dice)].setFocus()
        else:
            super().move_focus(across, down)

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
        place(self.sheet, side)
        self.place_bar(area, self.bar)
        felt = area.cut_top(HEADER + FOOT + 4 if self.help else area.height() - 244, 10)
        self.felt.corner = 0 if self.fix_button.isHidden() else self.fix_button.wanted_width + 8
        place(self.felt, felt)
        self.felt.arrange()
        place(self.fix_button, felt.inset(12).cut_top(BAR).cut_right(self.fix_button.wanted_width))
        felt.cut_top(HEADER - 10)
        place(self.story, felt.inset(8))
        place(self.desk, area)
        place(self.choices, area)
        if self._keypad_card != before:
            self.update()


def _hopped(sum: Sum, picture: str) -> Scene:
    return Scene(sum, picture, explanations.worked(sum, "").hops, whole=True)
