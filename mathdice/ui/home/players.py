"""The children's tiles on the home screen: big for a family, a page at a time for a school."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.names import name_key, sort_key
from mathdice.play.players import Player
from mathdice.progress.children import ANIMALS, Child
from mathdice.ui.home.player_tile import NewPlayerTile, PlayerTile, Tile
from mathdice.ui.kit import Button, Canvas, box_of, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import look

GRIDS = ((7, 1), (10, 2), (12, 3))  # columns and rows
MOST_TILES = 36


def short_names(people: list[Child]) -> dict[int, str]:
    """First names, with as much of the rest as tells two children apart."""

    def with_initial(name: str) -> str:
        words = name.split()
        return f"{words[0]} {words[-1][0]}." if words[1:] and words[-1][2:] else name

    firsts = Counter(child.name.split()[0] for child in people)
    initials = Counter(with_initial(child.name) for child in people)
    names = {}
    for child in people:
        first, initial = child.name.split()[0], with_initial(child.name)
        names[child.id] = (
            first if firsts[first] == 1 else initial if initials[initial] == 1 else child.name
        )
    return names


def namesake_tags(people: list[Child]) -> dict[int, str]:
    """What tells children of one name apart: the group, or within a group the animal."""
    names = Counter(name_key(child.name) for child in people)
    classmates = Counter((name_key(child.name), name_key(child.group)) for child in people)
    return {
        child.id: child.group
        if classmates[name_key(child.name), name_key(child.group)] == 1
        else _(ANIMALS.get(child.picture, ANIMALS["fox"]))
        for child in people
        if names[name_key(child.name)] > 1
    }


class Players(Canvas):
    def __init__(
        self,
        parent: QWidget,
        everyone: list[Child],
        toggle: Callable[[Player], None],
        add_player: Callable[[], None] | None,
    ) -> None:
        super().__init__(parent)
        self.toggle, self.add_player = toggle, add_player
        self.tiles: list[Button] = []
        # Children who share an animal get different colours, for those who cannot read a name.
        c, seen = look.colours, Counter[str]()
        tints = (c.card, c.cold, c.note, c.rose, c.fresh, c.lilac)
        self.tints, self.tags = {}, namesake_tags(everyone)
        for child in sorted(everyone, key=lambda child: child.id):
            self.tints[child.id] = tints[seen[child.picture] % len(tints)]
            seen[child.picture] += 1

    def show_children(self, people: list[Child], picked: list[Player], page: int = 0) -> None:
        """Those who are picked stay in view, whatever the search or the page."""
        discard(self.tiles)
        self.tiles = []
        pinned = [player.child for player in picked if player.child]
        room = MOST_TILES - 1 if self.add_player else MOST_TILES
        shown = [child for child in pinned if child not in people] + people
        paged = len(shown) > room
        if paged:
            others, room = (
                [child for child in people if child not in pinned],
                room - len(pinned) - 1,
            )
            page %= -(-len(others) // room)
            shown = pinned + others[page * room :][:room]
        names = short_names(shown)
        for child in shown:
            player = Player.of(child)
            label = (
                child.name if len(shown) < GRIDS[0][0] and len(child.name) < 20 else names[child.id]
            )
            toggle, tag = partial(self.toggle, player), self.tags.get(child.id, "")
            self.tiles.append(PlayerTile(self, player, label, toggle, tag))
            self.tiles[-1].colour = self.tints.get(child.id, "")
        if paged:
            more = partial(self.show_children, people, picked, page + 1)
            self.tiles.append(Tile(self, _("More"), more, icon="next", colour=look.colours.note))
        if self.add_player:
            soft = look.colours.soft
            self.tiles.append(
                NewPlayerTile(self, _("New player"), self.add_player, icon="plus", ink=soft)
            )
        self.arrange()
        for tile in self.tiles:
            tile.show()
        self.seat(picked)

    @property
    def anyone_picked(self) -> bool:
        return any(tile.isChecked() for tile in self.tiles)

    def seat(self, picked: list[Player]) -> None:
        for tile in self.tiles:
            if isinstance(tile, PlayerTile):
                tile.sit(seat_of(tile.player, picked))

    def arrange(self) -> None:
        columns, rows = next(grid for grid in GRIDS if grid[0] * grid[1] >= len(self.tiles))
        box = box_of(self)
        if rows == 1:
            box = box.middle(box.width(), min(box.height(), 168))
        place_all(self.tiles, box.grid(columns, rows, 10 if rows == 1 else 5))


def seat_of(player: Player, picked: list[Player]) -> int:
    return picked.index(player) + 1 if player in picked else 0


def initial(child: Child) -> str:
    return sort_key(child.name)[:1].upper()
