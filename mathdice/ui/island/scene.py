"""The island itself, a part at a time: what stands on it, and moving things about."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from random import Random

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.prizes.fish import Catch, caught
from mathdice.learning.prizes.rewards import Reward, owned
from mathdice.learning.prizes.things import HOP, LAND, Thing
from mathdice.play.players import Player
from mathdice.progress.places import Place, places_of, put
from mathdice.storage.store import Store
from mathdice.ui.island import ground
from mathdice.ui.island.backdrop import backdrop
from mathdice.ui.island.lagoon import Lagoon
from mathdice.ui.island.resident import Resident
from mathdice.ui.kit import Canvas, box_of, place
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.canvas import HEIGHT, WIDTH, discard
from mathdice.ui.painting import Box
from mathdice.ui.painting.images import Kept, copy_image
from mathdice.ui.painting.shapes import rendered, svg
from mathdice.ui.widgets.painters.fish import rendered_fish
from mathdice.ui.widgets.sound import Speaker

STEP = 32  # of an arrow
MOST_LANDING = 4  # more would be slow to draw and hard to follow, so the rest just appear


class Scene(Canvas):
    def __init__(
        self,
        parent: QWidget,
        store: Store,
        speaker: Speaker,
        me: Player,
        catch: Sequence[Catch],
        changed: Callable[[], object],
    ) -> None:
        """`changed` is told when another thing is held or another part is shown."""
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.store, self.child, self.catch, self.changed = store, me.child, catch, changed
        self.speaker = speaker
        self.places: dict[str, Place] = {}  # these four are by mark
        self.rewards: dict[str, Reward] = {}
        self.things: dict[str, Thing] = {}
        self.residents: dict[str, Resident] = {}
        self.new: Collection[str] = ()
        self.fish: set[int] = set()
        self.part, self.held = 0, ""
        self.lagoon = Lagoon(self)
        animal = Thing("", me.picture, "", LAND, 1, HOP)
        self.animal: Resident = Resident(self, animal, me.name, lambda: self.animal.act())
        self._backdrop = Kept(opaque=True)

    @property
    def parts(self) -> list[int]:
        used = {self.places[mark].part for mark in self.things if mark in self.places}
        return sorted(used | {0, self.part})

    @property
    def _corner(self) -> QPointF:
        """Of the island's own 1024 by 600 units, which lie in the middle of any window."""
        return box_of(self).middle(WIDTH, HEIGHT).topLeft()

    def follow(self, marks: Collection[str]) -> None:
        """Take what the child has. A thing with no place stays out of sight until `settle`."""
        if self.child:  # afresh, since a sync may have run while a card was up
            self.places = places_of(self.store, self.child)
        self.rewards, self.fish = owned(marks), caught(marks) | {each.kind for each in self.catch}
        prizes = ((mark, reward.prize) for mark, reward in self.rewards.items())
        self.things = {mark: prize for mark, prize in prizes if isinstance(prize, Thing)}

    def settle(self, chosen: str, start: QPointF | None) -> list[str]:
        """Land the things that have no place, and return them. The chosen flies from `start`."""
        found = ground.new_places(self.things, self.places)
        new = sorted(found.keys() - self.places.keys(), key=lambda mark: mark != chosen)
        self.new = new[:MOST_LANDING]
        self._keep(found)
        self.show_part(found[new[0]].part if new else self.part)
        for mark in self.residents.keys() & self.new:
            self.residents[mark].land(start if mark == chosen else None)
        return new

    def _keep(self, places: Mapping[str, Place]) -> None:
        if self.child and places:
            put(self.store, self.child, places)
        self.places |= places

    def show_part(self, part: int) -> None:
        for resident in self.residents.values():
            resident.stand_still()
        discard(self.residents.values())
        self.part, self.held, self.residents = part, "", {}
        self._land = part, ground.growth(part, len(self.things)), len(self.parts) > 1
        here = [mark for mark, spot in self.places.items() if spot.part == part]
        for mark in sorted(self.things.keys() & here, key=lambda mark: self.places[mark].x):
            press, drop = partial(self._press, mark), partial(self._drop, mark)
            resident = Resident(self, self.things[mark], self.rewards[mark].name, press, drop)
            resident.new, self.residents[mark] = mark in self.new, resident
            describe(resident, _("Press it, then move it with the arrows."))
        latest = [each.kind for each in sorted(self.catch, key=lambda each: not each.new)]
        others = Random(part).sample(sorted(self.fish), len(self.fish))
        self.lagoon.stock([*dict.fromkeys(latest + others)], self.new_fish)
        self.arrange()
        for resident in self.residents.values():
            resident.show()
        self.update()
        self.changed()

    @property
    def new_fish(self) -> set[int]:
        return {each.kind for each in self.catch if each.new}

    def beside(self, by: int) -> int:
        """The parts lie in a ring."""
        parts = self.parts
        return parts[(parts.index(self.part) + by) % len(parts)]

    def dress(self, picture: str) -> None:
        self.animal.thing = self.animal.thing._replace(picture=picture)
        self.animal.update()

    # Moving things.

    def hold(self, mark: str) -> None:
        """With no mark, let go."""
        for each in {self.held, mark} & self.residents.keys():
            self.residents[each].held = each == mark
            self.residents[each].update()
        self.held = mark
        self.changed()

    def _press(self, mark: str) -> None:
        self.hold(mark)
        self.residents[mark].act()
        self.speaker.load()
        self.speaker.note(self.places[mark].x, range(ground.LEFT, ground.RIGHT))

    def nudge(self, across: int, down: int) -> None:
        """The thing that is held. From the very edge, it goes over the bridge."""
        mark, spot = self.held, self._place(self.held)
        wanted = spot._replace(x=spot.x + across * STEP, y=spot.y + down * STEP)
        at_the_edge = ground.within_reach(wanted, self.things[mark]).x == spot.x
        self._move(mark, wanted, across if at_the_edge else 0)

    def _drop(self, mark: str, foot: QPointF) -> None:
        spot = (foot - self._corner).toPoint()
        over = (spot.x() > ground.RIGHT) - (spot.x() < ground.LEFT)
        self._move(mark, Place(self.part, spot.x(), spot.y()), over)

    def _move(self, mark: str, wanted: Place, over: int) -> None:
        """`over` is 1 to cross the bridge on the right, and -1 that on the left."""
        if (part := self.beside(over)) != self.part:
            wanted = Place(part, ground.LEFT if over > 0 else ground.RIGHT, wanted.y)
        try:
            wanted = wanted._replace(by_hand=True)
            self._keep({mark: ground.within_reach(wanted, self.things[mark])})
        finally:  # a dragged thing goes back if its place could not be stored
            self.arrange()
        if part != self.part:
            focused = self.residents[mark].hasFocus()
            self.show_part(part)
            if focused:
                self.residents[mark].setFocus(Qt.FocusReason.TabFocusReason)
        self.hold(mark)
        describe(self.residents[mark], self.whereabouts(mark), again=True)

    def _place(self, mark: str) -> Place:
        return ground.within_reach(self.places[mark], self.things[mark])

    def whereabouts(self, mark: str) -> str:
        """For a screen reader, in steps of an arrow."""
        spot, box = self._place(mark), self.residents[mark].box
        others = [self.animal, *(each for key, each in self.residents.items() if key != mark)]
        near = min(others, key=lambda each: QLineF(box.center(), each.box.center()).length())
        return _(
            "{across} across and {down} down. Nearest: {thing}",
            across=(spot.x - ground.LEFT) // STEP + 1,
            down=(spot.y - ground.TOP) // STEP,
            thing=near.accessibleName(),
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.hold("")
        self.lagoon.swim()

    # How it looks.

    def arrange(self) -> None:
        self.lagoon.corner = corner = self._corner
        self.lagoon.arrange()
        standing = {self.animal: (*ground.ANIMALS_PLACE, float(ground.ANIMAL))}
        for mark, resident in self.residents.items():
            spot = self._place(mark)
            standing[resident] = spot.x, spot.y, ground.width(resident.thing)
        for resident in sorted(standing, key=lambda each: standing[each][1]):
            x, y, side = standing[resident]
            place(resident, Box(x - side / 2, y - side, side, side).translated(corner))
            resident.raise_()  # so that what is nearer is in front

    def hideEvent(self, event: QHideEvent) -> None:
        """Its pictures would otherwise hold some 30 MB all through the next trip."""
        self._backdrop.forget()
        for cache in (svg, rendered, rendered_fish):
            cache.cache_clear()

    def _draw_backdrop(self, painter: QPainter, box: Box) -> None:
        painter.translate(self._corner)
        backdrop(painter, Box(box.translated(-self._corner)), *self._land)

    def draw(self, painter: QPainter, box: Box) -> None:
        """From an image, so that a frame costs only what moves."""
        still = partial(self._draw_backdrop, box=box)
        copy_image(painter, box, self._backdrop.image(painter, box, still, self._land))
