"""The screens on which work's children, game and day are picked."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules
from mathdice.games import GAMES
from mathdice.i18n import _, ngettext
from mathdice.progress.children import Child
from mathdice.progress.set_work import FURTHEST, Task
from mathdice.storage import settings
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit import one_of
from mathdice.ui.kit.calendar import Calendar
from mathdice.ui.kit.canvas import discard
from mathdice.ui.kit.controls import Text
from mathdice.ui.kit.layouts import Card, column, grid, row, sized
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.game_card import game_cards
from mathdice.ui.widgets.house_rules import RulesPanel


class WhichChildren(Guarded):
    def __init__(
        self,
        router: Router,
        people: Sequence[Child],
        chosen: Collection[Child],
        take: Callable[[list[Child]], object],
    ) -> None:
        super().__init__(router, _("Which children?"))
        self.chosen = set(chosen)
        self.listed = TileList[Child](_("Which children?"), lambda child: self._toggle({child}))
        self.listed.fill(people, lambda child: Tile(child.name, child.group, child.portrait))
        self.done = self.main_button("", lambda: self.hand_back(take, list(self.chosen)), "tick")
        self.lay_out((self.listed, 1), row(1, self.done))
        self._toggle(set())

    def _toggle(self, people: set[Child]) -> None:
        self.chosen ^= people
        self.listed.tick(self.chosen)
        self.done.say(ngettext("{count} child", "{count} children", len(self.chosen)))
        self.done.setEnabled(bool(self.chosen))


class WhichGameAndRules(Guarded):
    """Every game, even one that is hidden from the children."""

    def __init__(
        self, router: Router, task: Task, done: str, take: Callable[[Task], object]
    ) -> None:
        super().__init__(router, _("Which game?"))
        cards = [*map(sized, game_cards(self, None, self._choose))]
        self.motto = Text("", "lead", "soft", centred=True)
        game = GAMES[task.game or next(iter(GAMES))]
        one_of(cards, list(GAMES).index(game.key))
        self.done = self.main_button(done, lambda: self.hand_back(take, self.task), "tick")
        self.side = column(self.done)
        games = grid([*cards, sized(self.motto)], 4, 10)
        self.lay_out((row((games, 7), (self.side, 3), gap=16), 1))
        self._choose(game, task.rules)

    @property
    def task(self) -> Task:
        return Task(game=self.panel.game.key, rules=self.panel.rules)

    def _choose(self, game: AnyGame, rules: HouseRules | None = None) -> None:
        discard(self.findChildren(RulesPanel))
        rules = rules or HouseRules.usual(game, rounds=game.suggested_rounds or game.rounds)
        self.panel = sized(RulesPanel(self, game, rules, settings.OFFER_RULE))
        self.side.insertWidget(0, self.panel, 1)
        self.motto.say(_(game.motto))


class WhichDay(Guarded):
    def __init__(
        self, router: Router, title: str, today: date, day: date, take: Callable[[date], object]
    ) -> None:
        super().__init__(router, title)
        picked = partial(self.hand_back, take)
        self.calendar = Calendar(title, max(day, today), picked, today, today + FURTHEST)
        self.lay_out((row(1, (Card(self.calendar), 6), 1), 1))

    def arrived(self) -> None:
        self.calendar.setFocus()
