"""Before a game: its rules, and the house rules to play it by."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from mathdice.engine.game import AnyGame
from mathdice.engine.match import MOST_ROUNDS
from mathdice.i18n import _, ngettext
from mathdice.progress import settings
from mathdice.ui.painting.text import CENTRE, WRAP
from mathdice.ui.screens.rules import who_wins
from mathdice.ui.screens.screen import Screen
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button, Switch
from mathdice.ui.widgets.canvas import Label, place, place_all
from mathdice.ui.widgets.game_card import high_and_low
from mathdice.ui.widgets.rule_list import RuleList

if TYPE_CHECKING:
    from mathdice.ui.window import Window


class SetUp(Screen):
    def __init__(self, app: "Window", game: AnyGame) -> None:
        super().__init__(app, _(game.title))
        self.add_bar(_(game.title), app.go_home, _("Home"))
        self.game, self.rules, offer = game, settings.house_rules(app.store, game), app.settings
        self.rule_list = RuleList(self, game)
        self.title = Label(self, _("House rules"), 23, flags=CENTRE)
        self.ways: list[Button] = []
        if game.either_way and offer.offer_lowest:
            self.ways = high_and_low(self, self.rules.lowest, lambda low: self._change(lowest=low))
        self.aim = Label(self, who_wins(self.rules.lowest), 19, look.colours.soft, CENTRE | WRAP)
        self.aim.setVisible(not self.ways and not game.practice)
        self.fewer = Button(self, "", partial(self._step, -1), icon="minus", name=_("Fewer rounds"))
        self.rounds = Label(self, "", 22, flags=CENTRE)
        self.more = Button(self, "", partial(self._step, 1), icon="plus", name=_("More rounds"))
        for button in (self.fewer, self.more):
            button.counts_twice = True
            button.setVisible(offer.offer_rounds and not game.fixed_rounds)
        self.real_dice = Switch(
            self,
            _("We roll our own dice"),
            self.rules.real_dice,
            lambda on: self._change(real_dice=on),
        )
        self.real_dice.setVisible(offer.offer_real_dice and not game.practice)
        self.play = self.add_main(_("Play"), partial(app.start, game), "play")
        self._show_rounds()

    def arrived(self) -> None:
        super().arrived()
        self.app.read_to(self.app.picked[0], self.rule_list.words)

    def idle(self) -> None:
        self.app.start_over()

    def _step(self, by: int) -> None:
        self._change(rounds=min(max(self.rules.rounds + by, 1), MOST_ROUNDS))

    def _change(self, **rules: Any) -> None:
        settings.keep_house_rules(self.app.store, self.game, replace(self.rules, **rules))
        self.rules = replace(self.rules, **rules)
        self._show_rounds()

    def _show_rounds(self) -> None:
        count = self.rules.rounds
        self.rounds.say(ngettext("{count} round", "{count} rounds", count).format(count=count))
        for button in (self.fewer, self.more):
            button.setAccessibleDescription(self.rounds.text())

    def arrange(self) -> None:
        area = self.area()
        self.place_bar(area)
        side = area.cut_right(290, 16)
        place(self.rule_list, area)
        place(self.play, side.cut_bottom(68))
        place(self.title, side.cut_top(44, 8))
        ways = side.cut_top(164 if self.ways else 60, 22)
        place(self.aim, ways)
        place_all(self.ways, ways.grid(1, 2, 8))
        row = side.cut_top(58, 22)
        place(self.fewer, row.cut_left(58, 4))
        place(self.more, row.cut_right(58, 4))
        place(self.rounds, row)
        place(self.real_dice, side.cut_top(62))
