"""The race track: out along the top to the flag, and home along the bottom."""

from collections.abc import Sequence
from math import pi, sin

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import Track
from mathdice.engine.sums import ADD, SUBTRACT
from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.ui.kit import Label, Motion
from mathdice.ui.painting import Box, around, fill, icon, look, picture, stroke, write
from mathdice.ui.widgets.painters.signs import sign

STONE, END = 38, 88  # END is the room beside the first and the last stone
LEAST_FOR_BOTH_LANES = 180
HOP_SECONDS, HOP_HEIGHT = 0.24, 10
SHOULDER = 0.66  # of its width, that an animal takes up on a shared stone
_PATH = "#D9BC82"


class TrackView(Label):
    def __init__(self, parent: QWidget, track: Track, players: Sequence[Player]) -> None:
        super().__init__(parent)
        self.track, self.players, self.motion = track, players, Motion(self)
        self.hopped: Sequence[int] = ()
        self._before: Sequence[int] = ()
        self.seat = 0

    def set(self, hopped: Sequence[int], seat: int) -> None:
        if (hopped, seat) == (self.hopped, self.seat):
            return
        if hopped != self.hopped:
            self._before, self.hopped = self.hopped or hopped, hopped
            hops = max(now - before for now, before in zip(hopped, self._before, strict=True))
            self.motion.play(HOP_SECONDS * min(max(hops, 0), 4))
        self.seat = seat
        self.say(" ".join(map(self._in_words, self.players, hopped)))
        self.update()

    def _in_words(self, player: Player, hopped: int) -> str:
        where = {"name": player.name, "place": self.track.place(hopped)}
        if hopped < self.track.goal:
            return _("{name} is on {place}, on the way out.", **where)
        return _("{name} is on {place}, on the way home.", **where)

    def _spot(self, box: Box, hopped: float, single: bool) -> tuple[float, float]:
        goal = self.track.goal
        across = box.left() + END + (box.width() - 2 * END) * min(hopped, 2 * goal - hopped) / goal
        upper = 0 if single else 1 - min(max(hopped - goal, 0), 1)
        return across, box.bottom() - upper * box.height() / 2 - STONE * 0.65

    def _stone(self, painter: QPainter, x: float, y: float, place: int, colour: str = "") -> None:
        if colour or place not in self.track.stars:
            fill(painter, around(x, y, STONE), colour or look.colours.card, STONE)
        if place in self.track.stars:
            picture(painter, around(x, y - 2, STONE * 1.42), "pictures/star")
        write(painter, around(x, y, STONE - 4), str(place), 20, bold=True)

    def _lane(self, painter: QPainter, box: Box, out: bool, single: bool) -> None:
        goal, colours = self.track.goal, look.colours
        y = self._spot(box, 0 if out else 2 * goal, single)[1]
        left, right = box.left() + END, box.right() - END
        stroke(painter, (left, y, right, y), _PATH, STONE + 8)
        start, end = (left - 58, right + 56) if out else (right + 58, left - 56)
        sign(painter, around(start, y, 36), ADD if out else SUBTRACT)
        icon(painter, around(start, y - 34, 26), "next" if out else "back", colours.chalk, 1.4)
        picture(painter, around(end, y - 14, 64), "pictures/flag" if out else "pictures/house")
        places = range(goal + 1 if out or single else goal)
        stood_on = [self.hopped[self.seat], *([] if single else self.hopped)]
        taken = [self.track.place(each) for each in stood_on if (each <= goal) == out or single]
        # On a long track there is room to number only the tens and where the animals stand.
        numbered: list[int] = []
        for place in [*taken, *places[:: 1 if goal <= 20 else 10]]:
            if all(abs(place - other) >= goal / 20 for other in numbered):
                numbered.append(place)
        for place in sorted(places, key=numbered.__contains__):
            x = self._spot(box, place, single)[0]
            playing = place in taken[:1] and (single or (stood_on[0] <= goal) == out)
            if place in numbered:
                self._stone(painter, x, y, place, colours.bright if playing else "")
            elif place in self.track.stars:
                picture(painter, around(x, y, 24), "pictures/star")

    def _animals(self, painter: QPainter, box: Box, single: bool) -> None:
        """Whoever is playing is the largest, and in front. Those on one stone stand in a row."""
        others = [] if single else [seat for seat in range(len(self.players)) if seat != self.seat]
        seats = [self.seat, *others]
        largest = min(box.height() / (1 if single else 2) - STONE + 6, 92)
        for seat in reversed(seats):
            before, now = self._before[seat], self.hopped[seat]
            hopped = before + (now - before) * self.motion.time
            sharing = [each for each in seats if self.hopped[each] == now]
            others_size = largest * (0.8 if len(sharing) < 4 else 0.6)
            sizes = [largest if each == self.seat else others_size for each in sharing]
            place = sharing.index(seat)
            size = sizes[place]
            x, y = self._spot(box, hopped, single)
            half_row = SHOULDER * sum(sizes) / 2
            x = min(max(x, box.left() + half_row + 14), box.right() - half_row - 14)
            x += SHOULDER * (sum(sizes[:place]) + size / 2) - half_row
            y -= STONE * 0.3 + size / 2 + HOP_HEIGHT * abs(sin(pi * hopped))
            picture(
                painter, around(x, max(y, box.top() + size / 2), size), self.players[seat].picture
            )

    def draw(self, painter: QPainter, box: Box) -> None:
        """With little room it shows only the lane of whoever is playing."""
        goal, single = self.track.goal, box.height() < LEAST_FOR_BOTH_LANES
        going_out = self.hopped[self.seat] < goal
        if not single:
            (x, top), bottom = self._spot(box, goal, single), self._spot(box, goal + 1, single)[1]
            stroke(painter, (x, top, x, bottom), _PATH, STONE + 8)
        for out in [going_out] if single else [True, False]:
            self._lane(painter, box, out, single)
        self._animals(painter, box, single)
