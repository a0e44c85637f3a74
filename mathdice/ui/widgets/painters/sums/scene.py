"""What a picture of a sum shows."""

from typing import NamedTuple

from mathdice.engine.sums import Sum
from mathdice.learning.explanations import Show
from mathdice.learning.ways import Route
from mathdice.ui.painting.box import Box, around
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.signs import colour_of


class Scene(NamedTuple):
    sum: Sum
    route: Route
    picture: str = ""  # no animal and no mark without one
    show: Show | None = None  # what help draws attention to; None when this is not help
    whole: bool = False  # the answer may be written in it
    below_zero: bool = True  # numbers below zero can come up in this game
    numbers: range | None = None  # on its line or in its frame, if not the usual ones
    upright: bool = False  # its line
    thing: str = ""  # a picture to count, in place of counters
    attempt: int = 0  # help that is otherwise the same plays again after another miss

    @property
    def inks(self) -> tuple[str, str]:
        """Of what the way starts with, and of what moves. Each number keeps its colour."""
        first, second = look.colours.ink, colour_of(self.sum.operation)
        return (first, second) if self.route.start == self.sum.left else (second, first)


def between(start: Box, end: Box, part: float) -> Box:
    """Where a piece is, this part of the way through its move."""
    at = start.center() + (end.center() - start.center()) * min(max(part, 0), 1)
    return around(at.x(), at.y(), end.width(), end.height())
