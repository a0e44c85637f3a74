"""Before a game: its rules, and the house rules to play it by."""

from dataclasses import replace
from functools import partial
from typing import Any

from mathdice.engine.game import AnyGame, Dealing
from mathdice.engine.match import MOST_ROUNDS
from mathdice.i18n import _, ngettext
from mathdice.progress import settings
from mathdice.progress.store import Store
from mathdice.ui.home.game_card import high_and_low
from mathdice.ui.kit import Button, Label, Router, Screen, Switch, place, place_all
from mathdice.ui.kit.rule_list import RuleList
from mathdice.ui.kit.sound import Speaker
from mathdice.ui.painting import CENTRE, WRAP, look


class SetUp(Screen):
    def __init__(self, router: Router, store: Store, speaker: Speaker, game: AnyGame) -> None:
        super().__init__(router, _(game.title))
        self.add_bar(_(game.title), router.home, _("Home"))
        self.store, self.speaker = store, speaker
        self.game, self.rules = game, settings.house_rules(store, game)
        offered = {rule for rule, offer in settings.OFFER_RULE.items() if offer.read(store)}
        self.rule_list = RuleList(self, game)
        self.title = Label(self, _("House rules"), 23, flags=CENTRE)
        self.ways: list[Button] = []
        if game.either_way and "lowest" in offered:
            self.ways = high_and_low(self, self.rules.lowest, lambda low: self._change(lowest=low))
        self.aim = Label(
            self, game.who_wins(self.rules.lowest), 19, look.colours.soft, CENTRE | WRAP
        )
        self.aim.setVisible(not self.ways and game.totalled)
        self.fewer = Button(self, "", partial(self._step, -1), icon="minus", name=_("Fewer rounds"))
        self.rounds = Label(self, "", 22, flags=CENTRE)
        self.more = Button(self, "", partial(self._step, 1), icon="plus", name=_("More rounds"))
        for button in (self.fewer, self.more):
            button.counts_twice = True
            button.setVisible("rounds" in offered and not game.fixed_rounds)
        real, words = self.rules.real_dice, _("We roll our own dice")
        self.real_dice = Switch(self, words, real, lambda on: self._change(real_dice=on))
        self.real_dice.setVisible("real_dice" in offered and game.dealing == Dealing.FAIR)
        self.play = self.add_main(_("Play"), partial(router.start, game), "play")
        self._show_rounds()

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(self.router.picked[0], self.rule_list.words)

    def idle(self) -> None:
        self.router.start_over()

    def _step(self, by: int) -> None:
        self._change(rounds=min(max(self.rules.rounds + by, 1), MOST_ROUNDS))

    def _change(self, **rules: Any) -> None:
        settings.keep_house_rules(self.store, self.game, replace(self.rules, **rules))
        self.rules = replace(self.rules, **rules)
        self._show_rounds()

    def _show_rounds(self) -> None:
        count = self.rules.rounds
        self.rounds.say(ngettext("{count} round", "{count} rounds", count))
        for button in (self.fewer, self.more):
            button.setAccessibleDescription(self.rounds.text())

    def arrange(self) -> None:
        area = self.below_bar()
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
