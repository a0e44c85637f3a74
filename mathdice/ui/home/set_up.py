"""Before a game: its rules, and the house rules to play it by."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QPainter

from mathdice.engine.dice import SIDES
from mathdice.engine.game import AnyGame, Dealing
from mathdice.engine.match import MOST_ROUNDS
from mathdice.i18n import _, ngettext
from mathdice.play.players import first_sides
from mathdice.progress import settings
from mathdice.progress.store import Store
from mathdice.ui.home.game_card import high_and_low
from mathdice.ui.kit import Button, Label, Router, Screen, Switch, one_of, place, place_all
from mathdice.ui.kit.rule_list import RuleList
from mathdice.ui.kit.sound import Speaker
from mathdice.ui.painting import CENTRE, WRAP, Box, look, picture, write
from mathdice.ui.painting.dice import cup, die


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


class SetUp(Screen):
    def __init__(self, router: Router, store: Store, speaker: Speaker, game: AnyGame) -> None:
        super().__init__(router, _(game.title))
        self.add_bar(_(game.title), router.home, _("Home"))
        self.store, self.speaker = store, speaker
        self.game, self.sides = game, first_sides(router.picked)
        self.rules = settings.house_rules(store, game, self.sides)
        offered = {rule for rule, offer in settings.OFFER_RULE.items() if offer.read(store)}
        self.rule_list = RuleList(self, game)
        self.title = Label(self, _("House rules"), 23, flags=CENTRE)
        self.ways: list[Button] = []
        if game.either_way and "lowest" in offered:
            self.ways = high_and_low(self, self.rules.lowest, lambda low: self._change(lowest=low))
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
        self.play = self.add_main(_("Play"), partial(router.start, game), "play")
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

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(self.router.picked[0], self.rule_list.words)

    def idle(self) -> None:
        self.router.start_over()

    def _step(self, by: int) -> None:
        self._change(rounds=min(max(self.rules.rounds + by, 1), MOST_ROUNDS))

    def _change(self, **rules: Any) -> None:
        settings.keep_house_rules(self.store, self.game, replace(self.rules, **rules), self.sides)
        self.rules = replace(self.rules, **rules)
        self._show_rounds()

    def _show_rounds(self) -> None:
        count = self.rules.rounds
        self.rounds.say(ngettext("{count} round", "{count} rounds", count))
        self.rounds.setVisible(count > 0)
        for button in (self.fewer, self.more):
            button.setAccessibleDescription(self.rounds.text())

    def arrange(self) -> None:
        area = self.below_bar()
        side = area.cut_right(290, 16)
        place(self.rule_list, area)
        place(self.play, side.cut_bottom(64))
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
