"""In the sky: how many turns are left before the gift, and what has been caught."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter

from mathdice.i18n import _, ngettext
from mathdice.learning.prizes.fish import Catch
from mathdice.ui.kit import Label
from mathdice.ui.painting import Box, around, card, fill, look, picture, stroke, write
from mathdice.ui.sea.figures import sparkle
from mathdice.ui.widgets.painters.fish import fish


class Turns(Label):
    done, count = 0, 1

    def set(self, done: int, count: int) -> None:
        self.done, self.count = done, count
        words = _("Round {round} of {rounds}", round=done + 1, rounds=count)
        self.say(words if done < count else _("All done"))

    def draw(self, painter: QPainter, box: Box) -> None:
        colours, inside = look.colours, card(painter, box, radius=24).inset(8, 3)
        gift, y = inside.cut_right(inside.height()), inside.center().y()
        left = inside.left() + 14
        apart = (inside.right() - left) / self.count
        stroke(painter, (left, y, inside.right(), y), colours.line, 3)
        for turn in range(self.count):
            colour = colours.good if turn < self.done else colours.die_edge
            size = 22 if turn == self.done else 14
            dot = around(left + turn * apart, y, min(size, apart + 4))
            fill(painter, dot, colours.bright if turn == self.done else colour, 12)
        picture(painter, gift, "pictures/gift")


class Bucket(Label):
    """The catch or, on a Fair wind, the dolphins."""

    catch: Sequence[Catch] = ()
    dolphins = 0

    def set(self, catch: Sequence[Catch], dolphins: int) -> None:
        self.catch, self.dolphins = tuple(catch), dolphins
        if dolphins:
            self.say(ngettext("{count} dolphin", "{count} dolphins", dolphins))
        else:
            self.say(ngettext("{count} fish caught", "{count} fish caught", len(catch)))
        self.setVisible(bool(catch or dolphins))

    def draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, look.colours.plus, 24).inset(10, 3)
        count = str(self.dolphins or len(self.catch))
        write(painter, inside.cut_right(30), count, 22, look.colours.card, bold=True)
        if self.dolphins:
            picture(painter, inside, "pictures/dolphin")
        for caught, cell in zip(self.catch[-3:], inside.grid(3), strict=False):
            fish(painter, cell.middle(36), caught.kind)
            if caught.new:
                sparkle(painter, cell.right() - 3, cell.top() + 7, 7)
