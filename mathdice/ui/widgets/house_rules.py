"""The pictured choices of a game's house rules."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.dice import SIDES
from mathdice.engine.game import AnyGame, Dealing
from mathdice.engine.match import MOST_ROUNDS, HouseRules
from mathdice.i18n import _, ngettext
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.button import Button, Switch, one_of
from mathdice.ui.kit.canvas import Canvas, Label, box_of, place, place_all
from mathdice.ui.painting import CENTRE, WRAP, Box, icon, look, picture, write
from mathdice.ui.widgets.painters.cup import cup
from mathdice.ui.widgets.painters.dice import die


class HighOrLow(Button):
    radius = 14

    def __init__(self, parent: QWidget, lowest: bool, action: Callable[[], object]) -> None:
        words = _("Lowest wins") if lowest else _("Highest wins")
        super().__init__(
            parent, words, action, colour=look.colours.cold if lowest else look.colours.note
        )
        self.lowest = lowest

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(9, 5)
        art = inside.cut_left(min(inside.height(), 54), 2)
        picture(painter, art, "stickers/submarine" if self.lowest else "stickers/balloon")
        mark = "tick" if self.isChecked() else "down" if self.lowest else "up"
        ink = look.colours.plus if self.isChecked() else ""
        icon(painter, inside.cut_right(20, 2), mark, ink, 1.4)
        write(painter, inside, self.words, 15 if face.height() < 60 else 18, flags=CENTRE | WRAP)


class DiceButton(Button):
    radius = 14

    def draw_face(self, painter: QPainter, face: Box) -> None:
        sides, inside = int(self.words), face.inset(4, 5)
        write(painter, inside.cut_bottom(17), f"1–{sides}", 14, bold=True)
        die(painter, inside.middle(inside.height() - 8), sides, kind=SIDES[sides])


class GoalButton(Button):
    radius = 14

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(4, 6)
        write(painter, inside.cut_bottom(26), self.words, 22, bold=True)
        picture(painter, inside, self.picture)


class CupSwitch(Switch):
    def draw_face(self, painter: QPainter, face: Box) -> None:
        cup(painter, face.cut_right(58).middle(32))
        super().draw_face(painter, face)


class RulesPanel(Canvas):
    def __init__(
        self,
        parent: QWidget,
        game: AnyGame,
        rules: HouseRules,
        offered: Collection[str],
        changed: Callable[[HouseRules], object] = lambda _rules: None,
    ) -> None:
        super().__init__(parent)
        self.game, self.rules, self.changed = game, rules, changed
        self.title = Label(self, _("House rules"), 23, flags=CENTRE)
        self.ways: list[Button] = []
        if game.either_way and "lowest" in offered:
            for lowest in (False, True):
                self.ways.append(HighOrLow(self, lowest, partial(self._change, lowest=lowest)))
            one_of(self.ways, 1 if rules.lowest else 0)
        self.aim = Label(
            self, game.who_wins(self.rules.lowest), 19, look.colours.soft, CENTRE | WRAP
        )
        self.aim.setVisible(not self.ways and game.dealing == Dealing.FAIR)
        self.fewer = Button(self, "", partial(self._step, -1), icon="minus", name=_("Fewer rounds"))
        self.rounds = Label(self, "", 22, flags=CENTRE)
        self.more = Button(self, "", partial(self._step, 1), icon="plus", name=_("More rounds"))
        for button in (self.fewer, self.more):
            button.counts_twice = True
            button.setVisible("rounds" in offered and not game.fixed_rounds)
        real, words = self.rules.real_dice, _("We roll our own dice")
        self.real_dice = Switch(self, words, real, self._roll_own)
        self.real_dice.setVisible("real_dice" in offered and game.dealing == Dealing.FAIR)
        choices = dict(game.choices) if "options" in offered else {}
        self.options = self._pictured(choices)
        which = _("Which dice?") if "sides" in choices else _("Which goal?")
        self.which = Label(self, which if self.options else "", 17, look.colours.soft)
        self.cup = CupSwitch(self, _("Under the cup"), self.variant.cup, self._cover)
        self.cup.setVisible("cup" in choices)
        self._show_rounds()

    @property
    def variant(self) -> AnyGame:
        return self.game.variant(self.rules.options)

    def _pictured(self, choices: dict[str, tuple[Any, ...]]) -> list[Button]:
        rule = "sides" if "sides" in choices else "goal"
        values = choices.get(rule, ())
        buttons: list[Button] = []
        for value in values:
            choose = partial(self._choose, rule, value)
            if rule == "sides":
                name, tint = _("Dice from 1 to {count}", count=value), look.colours.fresh
                buttons.append(DiceButton(self, str(value), choose, colour=tint, name=name))
            else:
                mark = "pictures/flag" if self.game.track else "pictures/target"
                name = _("Goal {goal}", goal=value)
                buttons.append(GoalButton(self, str(value), choose, picture=mark, name=name))
        if values:
            one_of(buttons, values.index(getattr(self.variant, rule)))
        return buttons

    def _choose(self, rule: str, value: object) -> None:
        self._change(options={**self.rules.options, rule: value})

    def _cover(self, on: bool) -> None:
        """The cup cannot hide real dice, so each of the two turns the other off."""
        self.real_dice.setChecked(self.rules.real_dice and not on)
        self._change(
            options={**self.rules.options, "cup": on}, real_dice=self.real_dice.isChecked()
        )

    def _roll_own(self, on: bool) -> None:
        if on and self.cup.isChecked():
            self.cup.setChecked(False)
            self._choose("cup", False)
        self._change(real_dice=on)

    def _step(self, by: int) -> None:
        self._change(rounds=min(max(self.rules.rounds + by, 1), MOST_ROUNDS))

    def _change(self, **rules: Any) -> None:
        self.changed(replace(self.rules, **rules))
        self.rules = replace(self.rules, **rules)
        self._show_rounds()

    def _show_rounds(self) -> None:
        count = self.rules.rounds
        self.rounds.say(ngettext("{count} round", "{count} rounds", count))
        self.rounds.setVisible(count > 0)
        for button in (self.fewer, self.more):
            describe(button, self.rounds.text())

    def arrange(self) -> None:
        side = box_of(self)
        place(self.title, side.cut_top(32, 6))
        ways = side.cut_top(112 if self.ways else 56, 10)
        place(self.aim, ways)
        place_all(self.ways, ways.grid(1, 2, 6))
        if self.options:
            place(self.which, side.cut_top(24, 2))
            place_all(self.options, side.cut_top(76, 10).grid(len(self.options), 1, 6))
        if self.rules.rounds:
            row = side.cut_top(50, 10)
            place(self.fewer, row.cut_left(54, 4))
            place(self.more, row.cut_right(54, 4))
            place(self.rounds, row)
        switches = [each for each in (self.cup, self.real_dice) if not each.isHidden()]
        place_all(switches, side.cut_top(110).grid(1, 2, 6))
