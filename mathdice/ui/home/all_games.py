"""The three games on a child's page, and the screen that has them all."""

from collections.abc import Collection

from mathdice.games import GAMES
from mathdice.i18n import _
from mathdice.learning.islands import ISLANDS, ROUTE
from mathdice.learning.voyage import Voyage
from mathdice.storage.store import Store
from mathdice.ui.home.set_up import WhichGame
from mathdice.ui.kit import Button
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.game_card import game_cards, place_in_two_rows

ON_THE_PAGE = 3


def games_for(voyage: Voyage, played: list[str], hidden: Collection[str]) -> list[str]:
    """Plus and Minus, then the games last played, then those that suit the nearest islands."""
    nearest = sorted(ROUTE, key=lambda island: abs(ROUTE.index(island) - voyage.at))
    wanted = ["plus-minus", *played, *(ISLANDS[key].offer.game for key in nearest), *GAMES]
    offered = [key for key in dict.fromkeys(wanted) if key in GAMES and key not in hidden]
    return offered[:ON_THE_PAGE]


class AllGames(Screen):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("Choose a game"))
        self.add_bar(self.accessibleName(), router.pop)
        self.cards = game_cards(self, store, router.start)
        self.rules = Button(
            self, _("House rules"), lambda: router.push(WhichGame(router, store)), icon="sliders"
        )

    def arrow_stops(self) -> list[Button]:
        return [*self.cards, *self.findChildren(Button)]

    def arrange(self) -> None:
        place_in_two_rows(self.cards, self.below_bar([self.rules]))
