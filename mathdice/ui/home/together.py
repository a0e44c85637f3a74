"""Friends, a guest and computer players join the table here."""

from functools import partial

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.progress import children
from mathdice.storage.store import Store
from mathdice.ui.home.company import carry_on_words, host, toggle, unfinished, visitors
from mathdice.ui.home.player_tile import PlayerTile
from mathdice.ui.home.players import Players
from mathdice.ui.kit import place, place_all
from mathdice.ui.widgets import BAR, Router, Screen
from mathdice.ui.widgets.game_card import game_cards, place_cards
from mathdice.ui.widgets.sound import Speaker


class Together(Screen):
    def __init__(self, router: Router, store: Store, speaker: Speaker) -> None:
        super().__init__(router, _("Who is playing with you?"))
        self.add_bar(self.accessibleName(), router.home)
        self.store, self.speaker, self.me = store, speaker, host(router.picked)
        self.players = Players(self, store, children.active(store), self._toggle)
        self.visitors = [
            PlayerTile(self, player, player.name, partial(self._toggle, player))
            for player in visitors(store)
        ]
        self.cards = game_cards(self, store, router.start)
        self.done = self.add_main("", self._done, "tick")
        self._show_seats()

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(self.me, self.accessibleName())

    def _toggle(self, player: Player) -> None:
        remark = toggle(self.router.picked, player)
        self.heading.say(remark or self.accessibleName())
        self.speaker.read_to(self.me, remark or player.name)
        self._show_seats()

    def _show_seats(self) -> None:
        self.players.seat(self.router.picked)
        for tile in self.visitors:
            tile.sit(self.router.picked)
        self._theirs = unfinished(self.store, self.router.picked)
        if self._theirs and len(self._theirs.players) == 1:
            self._theirs = None
        self.done.say(carry_on_words(self._theirs) if self._theirs else _("Ready!"))

    def _done(self) -> None:
        self._show_seats()  # another window may have played on since it was offered
        if self._theirs:
            self.router.play(self._theirs)
        else:
            self.router.home()

    def typed(self, text: str) -> None:
        self.players.typed(text)

    def erase(self) -> None:
        self.players.search("")

    def arrow_stops(self) -> list[QWidget]:
        return [*self.players.tiles, *super().arrow_stops()]

    def arrange(self) -> None:
        area = self.area()
        bar = area.cut_top(BAR, 9)
        place(self.done, bar.cut_right(300, 8))
        self.place_bar(bar)
        place_cards(self.cards, area.cut_bottom(112, 10))
        if self.visitors:
            place_all(self.visitors, area.cut_right(110, 18).grid(1, max(len(self.visitors), 4), 6))
        place(self.players, area)
