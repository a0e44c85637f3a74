"""The method that a teacher would choose for a sum, and the picture that shows it.

Each sum has one route. Its picture before a try, its help and its replay all follow that.
"""

from enum import Enum, auto
from itertools import accumulate, pairwise
from typing import NamedTuple

from mathdice.engine.sums import ADD, Asked, Sum

SWAP = 0  # as a leg or a move: a ten is exchanged for ten ones, or ten ones for a ten


class Way(Enum):
    ZERO = auto()
    COUNT = auto()  # on or back from the first number
    FROM_BIGGER = auto()
    COUNT_UP = auto()
    PARTS = auto()
    DOUBLE = auto()
    THROUGH_TEN = auto()
    TEN_AND_FIX = auto()
    PAIRS = auto()  # that make ten: 17 + 3, 20 − 4
    ONES = auto()
    TENS_THEN_ONES = auto()
    EXCHANGE = auto()  # carrying and borrowing, with rods and cubes
    COLUMNS = auto()
    GAP = auto()
    THROUGH_ZERO = auto()


class Aid(Enum):
    LINE = auto()
    FRAMES = auto()
    RODS = auto()
    COLUMNS = auto()


class ColumnStep(NamedTuple):
    """Working out one column or, with no terms, a swap between it and the column on its left."""

    place: int  # 0 for the ones
    terms: tuple[int, ...] = ()
    value: int = 0
    telling: bool = False  # with its value, the whole answer could be read off


class Route(NamedTuple):
    way: Way
    start: int
    legs: tuple[int, ...] = ()  # signed amounts, one for each step of the explanation
    aid: Aid = Aid.LINE
    columns: tuple[ColumnStep, ...] = ()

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
    def stops(self) -> list[int]:
        """Where it is after each press, from the start."""
        return list(accumulate(self.moves(), initial=self.start))

    @property
    def in_ones(self) -> bool:
        """Whether the line is hopped along one number at a time."""
        jumps = self.way in (Way.TEN_AND_FIX, Way.THROUGH_TEN)
        return not jumps and abs(sum(self.legs)) < 10

    @property
    def presses(self) -> int:
        """How many it takes to work the picture to its end."""
        return len(self.columns or self.moves())

    def swaps_after(self, made: int) -> bool:
        """Whether the next press, after so many, is an exchange."""
        if self.columns:
            return made < len(self.columns) and not self.columns[made].terms
        return self.moves()[made : made + 1] == (SWAP,)

    def moves(self, legs: int | None = None) -> tuple[int, ...]:
        """What the line, frames or rods do at each press, over all the legs or the first few."""
        return tuple(move for leg in self.legs[:legs] for move in self._split(leg))

    def _split(self, leg: int) -> list[int]:
        sign, (tens, ones) = 1 if leg > 0 else -1, divmod(abs(leg), 10)
        if leg == SWAP:
            return [SWAP]
        if self.aid == Aid.RODS:
            return [sign * 10] * tens + [sign] * ones
        if self.aid == Aid.FRAMES or self.in_ones:
            return [sign] * abs(leg)
        if len(self.legs) > 1 or ones:
            return [leg]
        size = 10 if leg % 100 else 100
        return [sign * size] * (abs(leg) // size) if abs(leg) // size <= 10 else [leg]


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


def digits(value: int) -> list[int]:
    """The ones first."""
    return [int(digit) for digit in reversed(str(value))]


def _in_columns(fact: Sum) -> tuple[ColumnStep, ...]:
    """The written method, for a sum whose first number is the bigger."""
    top, low, steps, carried = digits(fact.left), digits(fact.right), [], False
    last = min(len(top), len(digits(fact.answer))) - 1
    for place in range(len(top)):
        under = low[place : place + 1]
        if fact.operation != ADD and top[place] < sum(under):
            lender = next(at for at in range(place + 1, len(top)) if top[at])
            for at in reversed(range(place, lender)):
                top[at + 1], top[at] = top[at + 1] - 1, top[at] + 10
                steps.append(ColumnStep(at))
        terms = (top[place], *under, *([1] if carried else []))
        value = terms[0] + fact.direction * sum(terms[1:])
        if place <= last or any(terms):
            steps.append(ColumnStep(place, terms, value, telling=place >= last))
        if carried := value > 9 and place < last:
            steps.append(ColumnStep(place))
    return tuple(steps)


def route(fact: Sum) -> Route:
    a, b, c = fact.left, fact.right, fact.answer
    aid = Aid.FRAMES if min(a, c) >= 0 and fact.size <= 10 else Aid.LINE
    if fact.asked == Asked.RIGHT:
        return Route(Way.GAP, a, _across(a, c), aid)
    if a * c < 0:
        return Route(Way.THROUGH_ZERO, a, (-a, c))
    if b and min(a, c) < 0:
        return Route(Way.COUNT, a, _by_place(fact))
    if not a or not b:
        return Route(Way.ZERO, a, (b,) if b else (), aid)
    if fact.operation == ADD:
        return _onward(Sum(max(a, b), ADD, min(a, b)), turned=a < b)
    if a > 10 and ((b > 3 and 0 < c <= 3) or (b > 10 and c < 10)):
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
        aid = Aid.FRAMES if fact.size <= 10 else Aid.LINE
        return Route(Way.FROM_BIGGER if turned else Way.COUNT, a, (sign * b,), aid)
    if adding and a < 10 and a - b <= 1:
        return Route(Way.DOUBLE, b, (b, 1) if a > b else (b,), Aid.FRAMES)
    if not adding and b == c < 10:
        return Route(Way.DOUBLE, a, (-b,), Aid.FRAMES)
    if adding and a == 9:
        return Route(Way.TEN_AND_FIX, b, (10, -1))
    if crosses and b == 9 and fact.size <= 20:
        return Route(Way.TEN_AND_FIX, a, (-10, 1))
    if carries and 20 < fact.size <= 100:
        before = len(legs) - (b % 10 > to_ten)  # the swap comes before any ones past the ten
        return Route(Way.EXCHANGE, a, (*legs[:before], SWAP, *legs[before:]), Aid.RODS)
    if b < 10 and carries:
        aid = Aid.FRAMES if fact.size <= 20 else Aid.LINE
        return Route(Way.THROUGH_TEN if crosses else Way.PAIRS, a, legs, aid)
    if 100 < fact.size <= 1000 and not (_is_round(b) or (adding and _is_round(a))):
        return Route(Way.COLUMNS, a, (sign * b,), Aid.COLUMNS, _in_columns(fact))
    aid = Aid.RODS if fact.size <= 100 else Aid.LINE
    return Route(Way.ONES if b < 10 else Way.TENS_THEN_ONES, a, legs, aid)


def _is_round(value: int) -> bool:
    """Such as 7, 80 or 300, which are easier in the head than in columns."""
    return not any(digits(value)[:-1])
