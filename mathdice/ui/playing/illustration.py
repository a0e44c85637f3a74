"""The picture of a sum, which the child can work one move at a time."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, number
from mathdice.learning.explanations import Show, column_words, swap_words
from mathdice.learning.ways import SWAP, Aid
from mathdice.ui.kit import Button, Motion, box_of
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box, card, icon, look
from mathdice.ui.widgets.painters.sums.counters import next_counter, three_to_zero
from mathdice.ui.widgets.painters.sums.picture import sum_picture
from mathdice.ui.widgets.painters.sums.scene import Scene

LEAD_IN = 0.3  # the share of help's animation before the moves begin


class Illustration(Button):
    """Each press makes the next move; after the last, it starts again. None is a hint."""

    radius = 14
    counts_twice = True

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "", self._work)
        self.scene: Scene | None = None
        self.made = 0
        self.motion = Motion(self, self._frame)
        self.moved: Callable[[int], object] | None = None  # told where each move lands
        self._from, self._lead_in, self._landed = 0, 0.0, 0

    def set(self, scene: Scene | None, made: int) -> None:
        self.setVisible(scene is not None)
        if scene != self.scene:
            self.scene = scene
            if scene and scene.show:
                self._move(0, made, 1.6 + 0.42 * made, LEAD_IN)
            elif scene:
                self._move(0, made, min(0.14 * made, 0.8))

    def offer(self, workable: bool) -> None:
        self.setEnabled(bool(workable and self.scene and self.scene.route.presses))
        describe(self, _("Press for the next step.") if self.isEnabled() else "")

    def _work(self) -> None:
        if self.scene and self.made < self.scene.route.presses:
            slow = self.scene.route.swaps_after(self.made)  # there is more to follow
            self._move(self.made, self.made + 1, 0.9 if slow else 0.3)
        else:
            self._move(0, 0, 0)

    def _move(self, start: int, made: int, seconds: float, lead_in: float = 0) -> None:
        self._from, self.made, self._lead_in = start, made, lead_in
        self._landed = start if lead_in or made == start + 1 else made  # a replay is silent
        if self.scene:
            self.say("", spoken(_described(self.scene, made)))
        self.motion.play(seconds)

    @property
    def _made_now(self) -> float:
        part = max(self.motion.time - self._lead_in, 0) / (1 - self._lead_in)
        return self._from + (self.made - self._from) * part

    def _frame(self) -> None:
        self.update()
        if self.moved and self.scene and int(self._made_now) > self._landed:
            self._landed, stops = int(self._made_now), self.scene.route.stops
            self.moved(stops[min(self._landed, len(stops) - 1)])

    def _rooms(self) -> tuple[Box, Box]:
        """Of the picture and of its key, which is always kept, so that a replay stays put."""
        room = box_of(self)
        if self.scene and self.scene.thing:  # they are pressed themselves
            return room, Box()
        return room, room.cut_right(54, 4).middle(48, 51)

    def next_to_move(self) -> tuple[float, float]:
        """How far across and down it the next thing to count is, from 0 to 1."""
        assert self.scene
        box, spot = box_of(self), next_counter(self._rooms()[0], self.scene, self.made).center()
        return spot.x() / box.width(), (spot.y() - 10) / box.height()

    def draw(self, painter: QPainter, box: Box) -> None:
        scene, time, lead_in = self.scene, self.motion.time, self._lead_in
        if scene is None:
            return
        made, (room, key) = self._made_now, self._rooms()
        if self.isEnabled() and not key.isEmpty():  # though all of the picture can be pressed
            face = card(painter, key, look.colours.note, 24)
            again = self.made == scene.route.presses
            icon(painter, face.middle(24), "back" if again else "play", weight=1.3)
        if scene.show == Show.THREE:
            three_to_zero(painter, room, time)
        else:
            sum_picture(painter, room, scene, made, min(time / lead_in, 1) if lead_in else 1)
        self.draw_rings(painter, box)


def _described(scene: Scene, made: int) -> str:
    """What the picture shows after so many moves, short of the answer."""
    route, moves = scene.route, scene.route.moves()
    start = number(route.start)
    if not made or (scene.whole and not scene.show):
        return {
            Aid.LINE: _("Number line, starting at {start}", start=start),
            Aid.FRAMES: _("Ten-frames, starting with {start}", start=start),
            Aid.RODS: _("Tens and ones, starting with {start}", start=start),
            Aid.COLUMNS: _("Columns, starting with {start}", start=start),
        }[route.aid]
    last = _("That was the last step. What do you get?")
    if route.columns:
        words = column_words(scene.sum, route.columns[made - 1], scene.whole)
        return f"{words} {last}" if made == route.presses and not scene.whole else words
    move, place = moves[made - 1], route.start + sum(moves[:made])
    words = (_("Plus {count}.") if move > 0 else _("Take away {count}.")).format(count=abs(move))
    if move == SWAP:
        words = swap_words(scene.sum)
    elif route.measures and not scene.whole and len(moves) == 1:
        words = ""  # its size is the answer
    where = _("Now at {place}.", place=number(place))
    if not scene.whole and place == scene.sum.wanted:
        where = last if made == len(moves) else ""
    return f"{words} {where}".strip()
