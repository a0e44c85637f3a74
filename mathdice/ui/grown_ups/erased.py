"""Recently erased children, and bringing them back."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, colon, ngettext
from mathdice.names import some
from mathdice.progress import children, erasing
from mathdice.progress.children import Child
from mathdice.progress.store import Store
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.tiles import Tile, Tiles
from mathdice.ui.kit import Label, Notice, Router, place
from mathdice.ui.painting import LEFT, WRAP, Box, card, look, picture


class RecentlyErased(Guarded):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("Recently erased"))
        self.add_bar(_("Recently erased"), router.pop)
        self.store, self.days = store, erasing.days_left(store)
        people = children.everyone(store, recently_erased=True)
        words = _("Click a child to bring them back, with every answer.")
        if not people:
            words = _("Nobody was erased in the last 14 days.")
        self.words = Label(self, words, 19, flags=LEFT | WRAP)
        self.tiles = Tiles(self, _("Recently erased"), 3, [partial(self._tile, c) for c in people])
        foot = _(
            "After 14 days they go for good: from every computer that syncs, its"
            " automatic backups and the stick."
        )
        if damaged := erasing.beyond_reach(store):
            foot += " " + _(
                "These files could not be cleaned. Delete them if you no longer need them."
            )
            foot += f" {damaged[0].parent}{colon()} {some([file.name for file in damaged])}"
        self.foot = Label(self, foot, 15, look.colours.soft, LEFT | WRAP)

    def _tile(self, child: Child, parent: QWidget) -> Tile:
        days = min(self.days.get(entry, 0) for entry in child.ids)
        left = ngettext("{count} day left", "{count} days left", days)
        line = " · ".join(filter(None, (child.group, left)))
        animal = partial(picture, name=f"animals/{child.picture}")
        return Tile(parent, child.name, line, animal, partial(self._bring_back, child), days < 3)

    def _bring_back(self, child: Child) -> None:
        router = self.router
        erasing.bring_back(self.store, child.ids)
        router.close_screen(self)
        if children.everyone(self.store, recently_erased=True):
            router.push(RecentlyErased(router, self.store))
        back = _("{name} is back", name=child.name)
        router.push(Notice(router, back, picture=f"animals/{child.picture}"))

    def _card(self) -> Box:
        """As tall as its tiles need."""
        area = self.area()
        area.cut_top(56)
        return area.cut_top(min(area.height(), 150 + 74 * -(-len(self.tiles.tiles) // 3)))

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._card())

    def arrange(self) -> None:
        self.place_bar(self.area())
        inside = self._card().inset(20, 12)
        place(self.words, inside.cut_top(50, 4))
        place(self.foot, inside.cut_bottom(66, 4))
        self.tiles.place(inside)
