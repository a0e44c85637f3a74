"""What a picture of a sum shows."""

from typing import NamedTuple

from mathdice.engine.sums import Sum
from mathdice.learning.explanations import Show
from mathdice.learning.ways import Route, straight


class Scene(NamedTuple):
    sum: Sum
    picture: str = ""  # no animal and no mark without one
    way: Route | None = None
    show: Show | None = None  # what help draws attention to; None when this is not help
    whole: bool = False  # the answer may be written in it
    below_zero: bool = True  # numbers below zero can come up in this game

    @property
    def route(self) -> Route:
        return self.way or straight(self.sum)
