"""The method that a teacher would choose for a sum, and the picture that shows it."""

from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from mathdice.engine.sums import ADD, Asked, Sum


class Way(Enum):
    ZERO = auto()
    COUNT = auto()  # on or back from the first number
    FROM_BIGGER = auto()
    COUNT_UP = auto()
    PARTS = auto()
    DOUBLE = auto()
    THROUGH_TEN = auto()
    TEN_AND_FIX = auto()
    PAIRS = auto()  # that make ten: 47 + 3, 30 − 4
    ONES = auto()
    TENS_THEN_ONES = auto()
    GAP = auto()
    THROUGH_ZERO = auto()


class Aid(Enum):
    LINE = auto()
    FRAMES = auto()
    RODS = auto()


class Route(NamedTuple):
    way: Way
    start: int
    legs: tuple[int, ...] = ()  # signed amounts, one for each step of the explanation
    aid: Aid = Aid.LINE

    @property
    def measures(self) -> bool:
        """Whether the answer is the distance covered, and not the number reached."""
        return self.way in (Way.GAP, Way.COUNT_UP)

    @property
    def end(self) -> int:
        return self.start + sum(self.legs)

    @property
    def steps(self) -> list[Sum]:
        return list(map(Sum.of, accumulate(self.legs, initial=self.start), self.legs))

    @property
    def in_ones(self) -> bool:
        jumps = self.way == Way.TEN_AND_FIX or (self.way, self.aid) == (Way.THROUGH_TEN, Aid.LINE)
        return not jumps and abs(sum(self.legs)) < 10

    def moves(self, legs: int | None = None) -> tuple[int, ...]:
        """What the picture does at each press, over all the legs or the first few."""
        big = 100 if abs(sum(self.legs)) >= 100 else 10
        moves: list[int] = []
        for leg in self.legs[:legs]:
            whole, rest = divmod(abs(leg), big)
            small = [1] * rest if self.in_ones or self.aid != Aid.LINE else [rest]
            moves += [size if leg > 0 else -size for size in [big] * whole + small if size]
        return tuple(moves)


def _by_place(fact: Sum) -> tuple[int, ...]:
    """The amount split into hundreds, tens, the ones that reach a ten, and the rest."""
    hundreds, tens, ones = fact.right // 100 * 100, fact.right % 100 // 10 * 10, fact.right % 10
    to_ten = min(-fact.direction * fact.left % 10, ones)
    return tuple(fact.direction * leg for leg in (hundreds, tens, to_ten, ones - to_ten) if leg)


def _across(start: int, end: int) -> tuple[int, ...]:
    """The jumps from one number to the other, by way of the round numbers between them."""
    stops, (low, high) = {start, end}, sorted((start, end))
    if low < 0 < high:
        stops.add(0)
    elif (high - low) % 10 or high - low > 100:
        for size in (10, 100) if high - low > 100 else (10,):
            if (high - low) % size:
                between = range(-(-low // size) * size, high + 1, size)
                stops.update(between[:1], between[-1:])
    return tuple(b - a for a, b in pairwise(sorted(stops, reverse=end < start)))


def straight(fact: Sum) -> Route:
    """Along the line from the first number, as the sum is written."""
    if fact.asked == Asked.RIGHT:
        return Route(Way.GAP, fact.left, _across(fact.left, fact.answer))
    if fact.left * fact.answer < 0:
        return Route(Way.THROUGH_ZERO, fact.left, (-fact.left, fact.answer))
    return Route(Way.COUNT, fact.left, _by_place(fact))


def route(fact: Sum) -> Route:
    a, b, c = fact.left, fact.right, fact.answer
    if fact.asked == Asked.RIGHT or (b and min(a, c) < 0):
        return straight(fact)
    if not a or not b:
        return Route(Way.ZERO, a, (b,) if b else ())
    if fact.operation == ADD:
        return _onward(Sum(max(a, b), ADD, min(a, b)), turned=a < b)
    if (b > 3 and 0 < c <= (2 if a <= 10 else 3)) or (b > 10 and c < 10):
        return Route(Way.COUNT_UP, b, _across(b, a))
    return _onward(fact, turned=False)


def _onward(fact: Sum, turned: bool) -> Route:
    """For taking away, or adding to the bigger number. `turned` if the two were swapped."""
    a, b, c, sign = fact.left, fact.right, fact.answer, fact.direction
    adding, legs = fact.operation == ADD, _by_place(fact)
    to_ten = 10 - a % 10 if adding else a % 10
    carries = b % 10 >= to_ten if adding else b % 10 > to_ten
    crosses = 0 < to_ten < b % 10
    ten_and_ones = (a if adding else c) % 10 == 0
    if fact.size <= 10 and (b > 2 or fact.size == 10 or not c):
        return Route(Way.PARTS, a, legs, Aid.FRAMES)
    if b <= 2 and not ten_and_ones:
        return Route(Way.FROM_BIGGER if turned else Way.COUNT, a, (sign * b,))
    if adding and a < 10 and a - b <= 1:
        return Route(Way.DOUBLE, b, (b, 1) if a > b else (b,), Aid.FRAMES)
    if not adding and b == c < 10:
        return Route(Way.DOUBLE, a, (-b,), Aid.FRAMES)
    if adding and a == 9:
        return Route(Way.TEN_AND_FIX, b, (10, -1))
    if crosses and b % 10 == 9 and b < 100:
        return Route(Way.TEN_AND_FIX, a, (sign * (b + 1), -sign))
    if b < 10 and crosses:
        return Route(Way.THROUGH_TEN, a, legs, Aid.FRAMES if fact.size <= 20 else Aid.LINE)
    if b < 10 and carries:
        return Route(Way.PAIRS, a, legs, Aid.FRAMES if fact.size <= 20 else Aid.LINE)
    aid = Aid.LINE if carries or fact.size >= 100 else Aid.RODS
    return Route(Way.ONES if b < 10 else Way.TENS_THEN_ONES, a, legs, aid)
