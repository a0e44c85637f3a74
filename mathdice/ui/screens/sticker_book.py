"""One child's stickers at a time, so that nothing invites counting who has more."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.learning.skills import Met
from mathdice.learning.stickers import STICKERS, caption, earned
from mathdice.progress import children, history
from mathdice.progress.children import Child
from mathdice.progress.store import Store
from mathdice.ui.box import Box
from mathdice.ui.painting.shapes import card, picture, ring
from mathdice.ui.painting.text import CENTRE, WRAP, write
from mathdice.ui.screens.screen import Screen
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button, one_of
from mathdice.ui.widgets.canvas import Drawing, place_all

if TYPE_CHECKING:
    from mathdice.ui.window import Window


def award(store: Store, child: Child, met: Sequence[Met]) -> list[str]:
    """Store the stickers that this history has earned, and return the new ones."""
    new = earned(met) - children.marks(store, child)
    if new:
        children.add_marks(store, child, new)
    return [sticker for sticker in STICKERS if sticker in new]


class StickerBook(Screen):
    def __init__(self, app: "Window", people: Sequence[Child]) -> None:
        super().__init__(app, _("Stickers"))
        self.add_bar("", app.pop)
        self.owned: set[str] = set()
        self.places = [Drawing(self, "", partial(self._draw_place, each)) for each in STICKERS]
        self.tabs = [
            Button(
                self,
                "",
                partial(self._open, child),
                picture=f"animals/{child.picture}",
                name=child.name,
            )
            for child in people
        ]
        one_of(self.tabs, 0)
        self._open(people[0])

    def _open(self, child: Child) -> None:
        store = self.app.store
        award(store, child, history.first_tries(store, child))
        self.owned = children.marks(store, child)
        self.heading.say(_("Stickers for {name}").format(name=child.name))
        for sticker, drawing in zip(STICKERS, self.places, strict=True):
            words = (
                _("Sticker: {caption}") if sticker in self.owned else _("Still to come: {caption}")
            )
            drawing.say(words.format(caption=caption(sticker)))

    def idle(self) -> None:
        self.app.start_over()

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
        area = self.area()
        self.place_bar(area, self.tabs)
        place_all(self.places, area.grid(7, 3, 8))
