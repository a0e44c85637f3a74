"""The picture of a sum, which the child can work one move at a time."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, number
from mathdice.learning.explanations import Show
from mathdice.learning.ways import Aid
from mathdice.ui.kit import Button, Motion
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.speech import spoken
from mathdice.ui.painting import Box, card, icon, look
from mathdice.ui.widgets.painters.counters import ten_frames, tens_and_ones, three_to_zero
from mathdice.ui.widgets.painters.number_line import number_line
from mathdice.ui.widgets.painters.sum_picture import Scene

LEAD_IN = 0.3  # the share of help's animation before the moves begin


class Illustration(Button):
    """Each press makes the next move; after the last, it starts again."""

    radius = 14
    counts_twice = True

    def __init__(self, parent: QWidget, hint: Callable[[], None]) -> None:
        super().__init__(parent, "", self._work)
        self.scene: Scene | None = None
        self.made = 0
        self.motion = Motion(self)
        self._hint, self._is_hint = hint, False
        self._from, self._lead_in = 0, 0.0

    def set(self, scene: Scene | None, made: int) -> None:
        self.setVisible(scene is not None)
        if scene != self.scene:
            self.scene = scene
            if scene and scene.show:
                self._move(0, made, 1.6 + 0.42 * made, LEAD_IN)
            elif scene:
                self._move(0, made, min(0.14 * made, 0.8))

    def offer(self, asking: bool, is_hint: bool) -> None:
        scene, self._is_hint = self.scene, is_hint
        self.setEnabled(bool(asking and scene and (is_hint or scene.route.legs)))
        words = _("Press for a hint.") if is_hint else _("Press for the next step.")
        describe(self, words if self.isEnabled() else "")

    def _work(self) -> None:
        if self._is_hint:
            focused = self.hasFocus()
            self._hint()
            if focused and self.isEnabled():
                self.setFocus()
        elif self.scene and self.made < len(self.scene.route.moves()):
            self._move(self.made, self.made + 1, 0.3)
        else:
            self._move(0, 0, 0)

    def _move(self, start: int, made: int, seconds: float, lead_in: float = 0) -> None:
        self._from, self.made, self._lead_in = start, made, lead_in
        if self.scene:
            self.say("", spoken(_described(self.scene, made)))
        self.motion.play(seconds)

    def draw(self, painter: QPainter, box: Box) -> None:
        scene, time, lead_in = self.scene, self.motion.time, self._lead_in
        if scene is None:
            return
        part = max(time - lead_in, 0) / (1 - lead_in)
        made = self._from + (self.made - self._from) * part
        room = box.copy()
        if scene.show and self.isEnabled():  # a button shape, though all of it can be pressed
            key = card(painter, room.cut_right(54, 4).middle(48, 51), look.colours.note, 24)
            again = self.made == len(scene.route.moves())
            icon(painter, key.middle(24), "back" if again else "play", weight=1.3)
        if scene.show == Show.THREE:
            three_to_zero(painter, room, time)
        elif scene.route.aid == Aid.FRAMES:
            ten_frames(painter, room, scene, made)
        elif scene.route.aid == Aid.RODS:
            tens_and_ones(painter, room, scene, made)
        else:
            number_line(painter, room, scene, made, min(time / lead_in, 1) if lead_in else 1)
        self.draw_rings(painter, box)


def _described(scene: Scene, made: int) -> str:
    """What the picture shows after so many moves, short of the answer."""
    route, moves = scene.route, scene.route.moves()
    start = number(route.start)
    if not scene.picture:
        return _("Number line")
    if not made or not scene.show:
        return {
            Aid.LINE: _("Number line, starting at {start}", start=start),
            Aid.FRAMES: _("Ten-frames, starting with {start}", start=start),
            Aid.RODS: _("Tens and ones, starting with {start}", start=start),
        }[route.aid]
    move = _("Plus {count}.") if moves[made - 1] > 0 else _("Take away {count}.")
    if route.measures and not scene.whole and len(moves) == 1:
        move = ""  # its size is the answer
    if made == len(moves) and not (scene.whole or route.measures):
        where = _("That was the last step. What do you get?")
    else:
        where = _("Now at {place}.", place=number(route.start + sum(moves[:made])))
    return f"{move.format(count=abs(moves[made - 1]))} {where}".strip()
