"""A game's picture, to press."""

from collections.abc import Callable, Container, Sequence
from functools import partial
from itertools import chain, cycle

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import AnyGame
from mathdice.games import GAMES
from mathdice.i18n import _
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.kit import Button, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, WRAP, Box, look, picture, write
from mathdice.ui.widgets.painters.dice import example


def game_art(painter: QPainter, box: Box, game: AnyGame, ink: str = "") -> None:
    if game.picture:
        picture(painter, box, f"pictures/{game.picture}")
    else:
        example(painter, box, game.cover, ink)


class GameCard(Button):
    radius = 20

    def __init__(
        self, parent: QWidget, game: AnyGame, colour: str, action: Callable[[], object]
    ) -> None:
        ink = look.colours.card if colour == look.colours.felt else ""
        super().__init__(parent, _(game.title), action, colour=colour, ink=ink)
        self.game = game
        describe(self, _(game.motto))

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside, size = face.inset(6), 20 if face.width() > 160 else 15
        write(painter, inside.cut_bottom(42), self.words, size, self.ink, CENTRE | WRAP)
        art = inside.middle(inside.width() - 10, min(inside.height() - 2, face.height() / 2))
        game_art(painter, art, self.game, self.ink)


def game_cards(
    parent: QWidget,
    store: Store | None,
    act: Callable[[AnyGame], object],
    keys: Container[str] = GAMES,
) -> list[GameCard]:
    """One for each of these games that the teacher offers; without a store, for every game."""
    c, hidden = look.colours, settings.HIDDEN_GAMES.read(store) if store else []
    tints = chain([c.felt], cycle((c.fresh, c.lilac, c.cold, c.warm, c.sand, c.rose)))
    return [
        GameCard(parent, game, tint, partial(act, game))
        for game, tint in zip(GAMES.values(), tints, strict=False)
        if game.key in keys and game.key not in hidden
    ]


def place_cards(cards: Sequence[Button], row: Box) -> None:
    """In a row, the first of many wider while there is room."""
    if 4 < len(cards) < 9:
        place(cards[0], row.cut_left(row.width() * 1.5 / (len(cards) + 0.5), 8))
        cards = cards[1:]
    place_all(cards, row.row(len(cards), 240, 8))


def place_in_two_rows(cards: Sequence[Button], area: Box) -> None:
    place_all(cards, area.grid(max(-(-len(cards) // 2), 3), 2, 14))
