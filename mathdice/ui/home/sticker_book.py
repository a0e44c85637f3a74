"""One child's stickers at a time, so that nothing invites counting who has more."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.learning.stickers import STICKERS, caption
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.rewards import award
from mathdice.progress.store import Store
from mathdice.ui.kit import Button, Drawing, Router, Screen, one_of, place_all
from mathdice.ui.painting import CENTRE, WRAP, Box, card, look, picture, ring, write


class StickerBook(Screen):
    def __init__(self, router: Router, store: Store, people: Sequence[Child]) -> None:
        super().__init__(router, _("Stickers"))
        self.add_bar("", router.pop)
        self.store = store
        self.owned: set[str] = set()
        self.places = [Drawing(self, "", partial(self._draw_place, each)) for each in STICKERS]
        self.tabs = [
            Button(self, "", partial(self._open, c), picture=f"animals/{c.picture}", name=c.name)
            for c in people
        ]
        one_of(self.tabs, 0)
        self._open(people[0])

    def _open(self, child: Child) -> None:
        store = self.store
        award(store, child)
        self.owned = children.marks(store, child)
        self.heading.say(_("Stickers for {name}", name=child.name))
        for sticker, drawing in zip(STICKERS, self.places, strict=True):
            words = (
                _("Sticker: {caption}") if sticker in self.owned else _("Still to come: {caption}")
            )
            drawing.say(words.format(caption=caption(sticker)))

    def idle(self) -> None:
        self.router.start_over()

    def _draw_place(self, sticker: str, painter: QPainter, box: Box) -> None:
        owned = sticker in self.owned
        if owned:
            card(painter, box, radius=16)
        else:
            ring(painter, box, look.colours.die_edge, 2, 16, dashed=True)
        inside = box.inset(6, 8)
        ink = "" if owned else look.colours.soft
        write(painter, inside.cut_bottom(50), caption(sticker), 15, ink, CENTRE | WRAP)
        picture(painter, inside, f"stickers/{sticker}", 1 if owned else 0.16)

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        place_all(self.places, area.grid(7, 3, 8))
