"""The map: one sea at a time, its islands, and the child's boat."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.islands import BY_SEA, DEEP, ISLANDS, ROUTE, SEAS, Island
from mathdice.learning.voyage import Standing, Voyage
from mathdice.progress.children import ANIMALS
from mathdice.ui.kit import Button, Canvas, Drawing, box_of, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.canvas import discard
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box, around, fill, look, picture, ring, width_of, write
from mathdice.ui.painting.shapes import tick
from mathdice.ui.widgets.painters import sea

FOOT = 86  # kept clear for the buttons
LABEL, BOAT = 30, 96


def friend_at(voyage: Voyage, island: str) -> str:
    """The picture of who lives there, if going there is going back."""
    if not voyage.is_visit(island):
        return ""
    return f"animals/{[*ANIMALS][-1 - ROUTE.index(island) % len(ANIMALS)]}"


def _spots(box: Box, count: int) -> list[Box]:
    """Where the islands lie: in a zigzag, each with its label at its foot."""
    water = box.inset(14, 0)
    water.cut_bottom(FOOT)
    water.cut_top(sea.HORIZON - 12)
    wide = min(water.width() / count, water.height() * 0.62, 190)
    tall = wide * 0.86 + LABEL - 6
    return [
        (cell.cut_bottom if at % 2 else cell.cut_top)(tall).middle(wide, tall)
        for at, cell in enumerate(water.row(count, 260))
    ]


def _label(island: Island, standing: Standing, painter: QPainter, box: Box) -> None:
    done, words = standing in (Standing.DONE, Standing.SLIPPED), str(island.example)
    wide = min(width_of(words, 17) + (48 if done else 24), box.width())
    pill = box.cut_bottom(LABEL).middle(wide, LABEL)
    fill(painter, pill, look.colours.cold if standing == Standing.AHEAD else look.colours.card, 15)
    if standing == Standing.SAILING:
        ring(painter, pill, look.colours.bright, 3, 15)
    inside = pill.inset(6, 3)
    if done:
        tick(painter, inside.cut_left(22).square())
    write(painter, inside, words, 17, look.colours.soft if standing == Standing.AHEAD else "")


def _words(island: Island, standing: Standing) -> str:
    state = {
        Standing.AHEAD: _("Still to come: {caption}"),
        Standing.SAILING: _("Sail to: {caption}"),
        Standing.OPEN: _("Sail to: {caption}"),
    }.get(standing, _("Done. Sail again to: {caption}"))
    return state.format(caption=_(island.title))


class IslandButton(Button):
    radius = 22

    def __init__(
        self, parent: QWidget, island: Island, standing: Standing, action: Callable[[], object]
    ) -> None:
        super().__init__(parent, "", action, name=_words(island, standing))
        self.island, self.standing = island, standing
        describe(self, spoken(str(island.example)))

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.underMouse():
            fill(painter, box, QColor(255, 255, 255, 50), self.radius)
        _label(self.island, self.standing, painter, box.copy())
        self.draw_rings(painter, box)


class Chart(Canvas):
    def __init__(
        self,
        parent: QWidget,
        voyage: Voyage,
        sailor: str,
        anywhere: bool,
        berths: Mapping[bool, str],
        sail: Callable[[str], object],
    ) -> None:
        """A guest, who has no voyage of their own, may sail anywhere.

        `berths` has the islands of the boat and, under True, of the submarine.
        """
        super().__init__(parent)
        self.voyage, self.sailor, self.anywhere, self.sail = voyage, sailor, anywhere, sail
        self.sea, self.berths = "", berths
        self.islands: list[QWidget] = []
        self.boat = Drawing(self, "", self._draw_boat)

    def _standing(self, key: str) -> Standing:
        if key == self.berths[self.sea == DEEP] and key not in self.voyage.done:
            return Standing.SAILING
        standing = self.voyage.standing(key)
        return Standing.OPEN if self.anywhere else standing

    def show_sea(self, key: str) -> None:
        discard(self.islands)
        self.sea, self.islands = key, []
        for island in BY_SEA[key]:
            if (standing := self._standing(island.key)) == Standing.AHEAD:
                words, draw = _words(island, standing), partial(_label, island, standing)
                self.islands.append(Drawing(self, words, draw))
            else:
                sail = partial(self.sail, island.key)
                self.islands.append(IslandButton(self, island, standing, sail))
            self.islands[-1].show()
        self._ahead = tuple(isinstance(each, Drawing) for each in self.islands)
        heading = ISLANDS[self.berths[key == DEEP]]
        self._berth = BY_SEA[key].index(heading) if heading.sea == key else None
        self.boat.setVisible(self._berth is not None)
        self.boat.raise_()
        self.arrange()
        self.update()

    def arrange(self) -> None:
        place_all(self.islands, _spots(box_of(self), len(self.islands) or 1))
        if self.islands and self._berth is not None:  # it moors where the zigzag leaves room
            spot = _spots(box_of(self), len(self.islands))[self._berth]
            y = spot.top() - 40 if self._berth % 2 else spot.bottom() + 48
            place(self.boat, around(spot.center().x(), y, BOAT))

    def _draw_boat(self, painter: QPainter, box: Box) -> None:
        sea.boat(painter, box, self.sailor, self.sea == DEEP)

    def draw(self, painter: QPainter, box: Box) -> None:
        scenery, landmarks = SEAS[self.sea].scenery, [each.landmark for each in BY_SEA[self.sea]]
        spots = [spot.shifted(0, 6 - LABEL) for spot in _spots(box, len(self.islands))]
        rects = [(spot.x(), spot.y(), spot.width(), spot.height()) for spot in spots]
        done = [self.voyage.logs[island.key].done for island in BY_SEA[self.sea]]
        sea.seascape(painter, box, scenery, map(sea.Place, rects, landmarks, self._ahead, done))
        berth, furthest = self.berths[False], ROUTE[self.voyage.furthest]
        if berth != furthest and self.voyage.next:
            marks = {berth: friend_at(self.voyage, berth), furthest: "pictures/flag"}
            for island, spot in zip(BY_SEA[self.sea], spots, strict=True):
                if marks.get(island.key):
                    side = spot.width() * 0.42
                    corner = around(spot.right() - side / 2, spot.bottom() - side * 0.8, side)
                    picture(painter, corner, marks[island.key])
