"""Before a game: its rules, and the house rules to play it by."""

from functools import partial

from mathdice.engine.game import AnyGame
from mathdice.i18n import _
from mathdice.play.players import first_sides
from mathdice.progress.house_rules import house_rules, keep_house_rules
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.kit import place
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.game_card import game_cards, place_in_two_rows
from mathdice.ui.widgets.house_rules import RulesPanel
from mathdice.ui.widgets.rule_list import RuleList
from mathdice.ui.widgets.sound import Speaker


class WhichGame(Screen):
    """Asks which game's house rules to open."""

    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("House rules for which game?"))
        self.add_bar(self.accessibleName(), router.pop)
        self.cards = game_cards(self, store, router.set_up)

    def arrange(self) -> None:
        place_in_two_rows(self.cards, self.below_bar())


class SetUp(Screen):
    def __init__(self, router: Router, store: Store, speaker: Speaker, game: AnyGame) -> None:
        super().__init__(router, _(game.title))
        self.add_bar(_(game.title), router.home, _("Home"))
        self.speaker, sides = speaker, first_sides(router.picked)
        offered = {rule for rule, offer in settings.OFFER_RULE.items() if offer.read(store)}
        keep = partial(keep_house_rules, store, game, sides=sides)
        self.rule_list = RuleList(self, game)
        self.panel = RulesPanel(self, game, house_rules(store, game, sides), offered, keep)
        self.play = self.add_main(_("Play"), partial(router.start, game), "play")

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(self.router.picked[0], self.rule_list.words)

    def arrange(self) -> None:
        area = self.below_bar()
        side = area.cut_right(290, 16)
        place(self.rule_list, area)
        place(self.play, side.cut_bottom(64))
        place(self.panel, side)
