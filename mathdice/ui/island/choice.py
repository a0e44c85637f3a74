"""The card on which a child chooses a reward, under the trip's catch and beside any flag."""

from collections.abc import Callable, Sequence
from functools import partial
from math import pi, sin

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, ngettext
from mathdice.learning.islands import ISLANDS, SEAS
from mathdice.learning.prizes import fish
from mathdice.learning.prizes.fish import Catch
from mathdice.learning.prizes.gifts import Gift
from mathdice.learning.prizes.things import Thing
from mathdice.ui.island.lagoon import draw_fish
from mathdice.ui.kit import Button, Canvas, Drawing, Label, Motion, box_of, place, place_all
from mathdice.ui.painting import CENTRE, WRAP, Box, card, fill, look, picture, write
from mathdice.ui.widgets.painters.gifts import draw_gift
from mathdice.ui.widgets.painters.sea import flag, islet

CATCH = 84  # the height of its strip of water


class PrizeButton(Button):
    radius = 16

    def __init__(
        self, parent: QWidget, prize: Thing | Gift, animal: str, action: Callable[[], object]
    ) -> None:
        """A hat is shown on the animal, whose picture this is."""
        super().__init__(parent, prize.name, action)
        self.prize, self.animal = prize, animal

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(face.width() / 16)
        if face.height() > 160:
            write(painter, inside.cut_bottom(42), self.words, 17, flags=CENTRE | WRAP)
        if isinstance(self.prize, Gift):
            draw_gift(self.prize, self.animal, painter, inside)
        else:
            picture(painter, inside, self.prize.picture)


class Choice(Canvas):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        prizes: Sequence[Thing | Gift],
        animal: str,
        choose: Callable[[int], object],
        catch: Sequence[Catch],
        island: str,
    ) -> None:
        """`choose` is given the prize's index. The flag goes up on the island, if there is one."""
        super().__init__(parent)
        self.catch, self.island = catch, ISLANDS.get(island)
        words = ngettext("You caught {count} fish.", "You caught {count} fish.", len(catch))
        new = [_("New: {thing}.", thing=fish.name(each.kind)) for each in catch if each.new]
        self.fish = Drawing(self, " ".join([words, *new]) if catch else "", self._draw_catch)
        self.fish.setVisible(bool(catch))
        done = island and _("You finished an island: {title}", title=_(ISLANDS[island].title))
        self.flag = Drawing(self, done, self._draw_flag)
        self.flag.setVisible(bool(island))
        self.parcel = Drawing(self, "", lambda painter, box: picture(painter, box, "pictures/gift"))
        self.title = Label(self, title, 26, flags=CENTRE)
        self.buttons = [
            PrizeButton(self, prize, animal, partial(choose, at)) for at, prize in enumerate(prizes)
        ]
        for button in self.buttons:
            button.colour = look.colours.note
        self.leaping, self.hoisting = Motion(self.fish), Motion(self.flag)
        self.leaping.play(1.6 if catch else 0)
        self.hoisting.play(2 if island else 0)
        self.words = " ".join(filter(None, (self.fish.text(), done and f"{done}.", title)))

    @property
    def wanted(self) -> tuple[float, float]:
        return 930 if self.island else 670, 300 + (CATCH + 6 if self.catch else 0)

    def _draw_catch(self, painter: QPainter, box: Box) -> None:
        """They leap one after another."""
        fill(painter, box.inset(0, 6).shifted(0, 6), look.colours.cold, 20)
        cells = box.inset(10, 0).cut_bottom(CATCH - 14).row(len(self.catch), 76, 4)
        for at, (each, cell) in enumerate(zip(self.catch, cells, strict=True)):
            time = min(max(self.leaping.time * 3 - 2 * at / len(cells), 0), 1)
            draw_fish(each.kind, each.new, painter, cell.inset(2).shifted(0, -16 * sin(time * pi)))

    def _draw_flag(self, painter: QPainter, box: Box) -> None:
        assert self.island
        write(painter, box.cut_bottom(62), self.flag.text(), 17, flags=CENTRE | WRAP)
        scenery = SEAS[self.island.sea].scenery
        fill(painter, box, scenery.water[0], 16)
        islet(painter, spot := box.inset(10), scenery, self.island.landmark)
        flag(painter, spot, 1 - (1 - self.hoisting.time) ** 2)

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, box, radius=28)

    def arrange(self) -> None:
        area = box_of(self).inset(18, 14)
        if self.catch:
            place(self.fish, area.cut_top(CATCH, 6).shifted(0, -8))
        if self.island:
            place(self.flag, area.cut_left(244, 16))
        heading = area.cut_top(46, 6)
        place(self.parcel, heading.cut_left(56, 4).inset(0, -5))
        heading.cut_right(56, 4)
        place(self.title, heading)
        place_all(self.buttons, area.inset(0, 2).row(len(self.buttons), 202, 14))
