"""The children's tiles: big for a family, all at once for a class, by letter for a school."""

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial
from itertools import pairwise

from mathdice.i18n import _
from mathdice.names import name_key, sort_key
from mathdice.play.players import Player
from mathdice.progress.children import ANIMALS, Child, as_spelt_in, groups_of, in_group, short_names
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.home.player_tile import NewPlayerTile, PlayerTile, Tile
from mathdice.ui.kit import Button, Canvas, box_of, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import look
from mathdice.ui.widgets import Screen

MOST_TILES = 40
LARGEST, SHAPE = 250, 1.1  # a tile's width, and its height against that


def namesake_tags(people: list[Child]) -> dict[int, str]:
    """What tells children of one name apart: the group, or within a group the animal."""
    names = Counter(name_key(child.name) for child in people)
    classmates = Counter((name_key(child.name), name_key(child.group)) for child in people)
    return {
        child.id: child.group
        if classmates[name_key(child.name), name_key(child.group)] == 1
        else _(ANIMALS[child.picture])
        for child in people
        if names[name_key(child.name)] > 1
    }


class Players(Canvas):
    def __init__(
        self,
        screen: Screen,
        store: Store,
        people: list[Child],
        pick: Callable[[Player], None],
        played: Collection[int] = (),
        may_add: bool = False,
        regulars: Collection[int] = (),
    ) -> None:
        """The `regulars` come first. They are given by id, as are those who have `played`."""
        super().__init__(screen)
        self.router, self.store, self.people = screen.router, store, people
        self.pick, self.played, self.may_add = pick, played, may_add
        self.regulars = regulars
        self.tiles: list[Button] = []
        self.picked: list[Player] | None = None  # None on a screen that picks only one player
        # Children who share an animal get different colours, for those who cannot read a name.
        c, seen = look.colours, Counter[str]()
        tints = (c.card, c.note, c.rose, c.fresh, c.lilac, c.warm)
        self.tints, self.tags = {}, namesake_tags(people)
        for child in sorted(people, key=lambda child: child.id):
            self.tints[child.id] = tints[seen[child.picture] % len(tints)]
            seen[child.picture] += 1
        self.groups = groups_of(people) if len(people) >= MOST_TILES else []
        self.group = as_spelt_in(self.groups, settings.GROUP.read(store))
        self.letter = ""
        self._show()

    def search(self, letter: str) -> None:
        if letter != self.letter:
            self.letter = letter
            self._show()

    def typed(self, text: str) -> None:
        letter = sort_key(text)[:1].upper()
        if any(initial(child) == letter for child in self._in_group()):
            self.search(letter)

    def _in_group(self) -> list[Child]:
        return in_group(self.people, self.group or None)

    def _find_group(self) -> None:
        from mathdice.ui.home.find import Find

        def found(group: str) -> None:
            settings.GROUP.write(self.store, group)
            self.group = group
            self._show()

        self.router.push(Find(self.router, self.groups, self.group, found))

    def _show(self, page: int = 0) -> None:
        had_focus = any(tile.hasFocus() for tile in self.tiles)
        discard(self.tiles)
        people = [child for child in self._in_group() if self.letter in ("", initial(child))]
        last, note = self._other_tiles(), look.colours.note
        room, names = MOST_TILES - len(last), short_names(people)
        people.sort(key=lambda child: child.id not in self.regulars)
        letters = sorted({*map(initial, people)}) if len(people) > room and not self.letter else []
        if letters:  # only the regulars have tiles of their own, if there is room for them all
            people = [child for child in people if child.id in self.regulars]
            people = people if len(people) + len(letters) <= room else []
        makers = [partial(self._tile, child, names[child.id]) for child in people]
        makers += [partial(self._letter_tile, each) for each in letters]
        if len(makers) > room:
            page %= -(-len(makers) // (room - 1))
            makers = makers[page * (room - 1) :][: room - 1]
            more = partial(self._show, page + 1)
            last.insert(0, Tile(self, _("More"), more, icon="next", colour=note))
        self.tiles = [make() for make in makers] + last
        self.arrange()
        for tile in self.tiles:
            tile.raise_()  # a screen reader follows the stacking order
            tile.show()
        for before, after in pairwise(self.tiles):
            self.setTabOrder(before, after)
        if had_focus:
            self.tiles[0].setFocus()
        if self.picked:
            self.seat(self.picked)

    def _other_tiles(self) -> list[Button]:
        tiles: list[Button] = []
        note, soft = look.colours.note, look.colours.soft
        if self.letter:
            tiles.append(Tile(self, _("Back"), partial(self.search, ""), icon="back", colour=note))
        elif self.groups:
            words, friends = self.group or _("All groups"), "pictures/friends"
            name = _("Group: {group}", group=words)
            tiles.append(
                Tile(self, words, self._find_group, picture=friends, colour=note, name=name)
            )
        if self.may_add:
            add = partial(self.router.new_player, self.group)
            tiles.append(NewPlayerTile(self, _("New player"), add, icon="plus", ink=soft))
        return tiles

    def _letter_tile(self, letter: str) -> Button:
        tile = Button(self, letter, partial(self.search, letter), size=48)
        tile.radius = Tile.radius
        describe(tile, _("What does your name start with?"))
        return tile

    def _tile(self, child: Child, label: str) -> Button:
        player, tag = Player.of(child), self.tags.get(child.id, "")
        tile = PlayerTile(self, player, label, partial(self.pick, player), tag)
        tile.colour = self.tints[child.id]
        if any(entry in self.played for entry in child.ids):
            tile.had_a_turn()
        return tile

    def seat(self, picked: list[Player]) -> None:
        self.picked = picked
        for tile in self.tiles:
            if isinstance(tile, PlayerTile):
                tile.sit(picked)

    def arrange(self) -> None:
        box, count = box_of(self), len(self.tiles)
        gap = 16 if count < 13 else 7

        def size(columns: int) -> tuple[float, float]:
            wide = min((box.width() + gap) / columns, LARGEST)
            tall = min((box.height() + gap) / -(-count // columns), wide * SHAPE)
            return min(wide, tall * 1.2), tall

        if count:
            columns = max(range(1, count + 1), key=lambda each: (min(size(each)), count // -each))
            (wide, tall), rows = size(columns), -(-count // columns)
            grid = box.middle(columns * wide - gap, rows * tall - gap)
            place_all(self.tiles, grid.grid(columns, rows, gap))


def initial(child: Child) -> str:
    return sort_key(child.name)[:1].upper()
