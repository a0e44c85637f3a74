"""A sum, what it is about, and reading a child's answer to it."""

import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from mathdice.i18n import number

ADD, SUBTRACT = "add", "subtract"
MINUS = "−"
MINUS_KEYS = "-−–－ーｰ"  # the last two are what that key gives in Japanese
MOST_DIGITS = 4  # one more than any game's biggest total needs


class Asked(StrEnum):
    """Which of a sum's numbers the child types."""

    ANSWER = "answer"
    RIGHT = "right"  # a missing number


class Sum(NamedTuple):
    left: int
    operation: str
    right: int  # never negative
    asked: Asked = Asked.ANSWER

    @classmethod
    def of(cls, start: int, change: int) -> "Sum":
        return cls(start, SUBTRACT if change < 0 else ADD, abs(change))

    @classmethod
    def gap(cls, start: int, end: int) -> "Sum":
        """It asks how far it is from the one to the other."""
        return cls.of(start, end - start)._replace(asked=Asked.RIGHT)

    @classmethod
    def restored(cls, left: int, operation: str, right: int, asked: str) -> "Sum":
        """From the list that JSON made of it."""
        return cls(left, operation, right, Asked(asked))

    @property
    def direction(self) -> int:
        return 1 if self.operation == ADD else -1

    @property
    def sign(self) -> str:
        return "+" if self.operation == ADD else MINUS

    @property
    def answer(self) -> int:
        return self.left + self.right if self.operation == ADD else self.left - self.right

    @property
    def size(self) -> int:
        """How far from zero its farthest number is."""
        return max(abs(self.left), self.right, abs(self.answer))

    @property
    def wanted(self) -> int:
        return self.answer if self.asked == Asked.ANSWER else self.right

    @property
    def in_full(self) -> str:
        return f"{number(self.left)} {self.sign} {self.right} = {number(self.answer)}"

    def marked_wrong(self, typed: int) -> str:
        """With the child's answer in its place, as a teacher would mark it: 2 + 1 = 4 ✗."""
        given = number(typed)
        missing = self.asked == Asked.RIGHT  # brackets tell the child's number from the sum's own
        marked = str(self).replace("?", f"[{given}]") if missing else f"{self} = {given}"
        return f"{marked} ✗".replace(" ", "\u00a0")

    def __str__(self) -> str:
        if self.asked == Asked.RIGHT:
            return f"{number(self.left)} {self.sign} ? = {number(self.answer)}"
        return f"{number(self.left)} {self.sign} {self.right}"


class About(StrEnum):
    """Where a sum's second number comes from."""

    SLOT = "slot"  # a die set aside
    THREE = "three"  # a die set aside that shows 3 and is worth 0
    ROLL = "roll"  # the dice as they lie
    TILE = "tile"  # a tile just shut
    OPEN_TILE = "open-tile"
    TRACK = "track"  # a hop along it
    NUMBER = "number"  # made of the dice as digits
    GAP = "gap"  # to a goal
    COLUMN = "column"  # a row of the score sheet
    EXAMPLE = "example"  # no dice: the game works the sum itself, to show its way


class Question(NamedTuple):
    sum: Sum
    about: About
    spot: int = 0  # the slot, tile or row to light up
    carried: bool = False  # it starts from the child's previous answer


def running_total(about: About, numbers: Sequence[tuple[int, int]]) -> tuple[Question, ...]:
    """The sums that add up (spot, number) pairs one at a time."""
    questions: list[Question] = []
    total = numbers[0][1] if numbers else 0
    for spot, change in numbers[1:]:
        questions.append(Question(Sum.of(total, change), about, spot, carried=bool(questions)))
        total += change
    return tuple(questions)


def type_into(field: str, keys: str) -> str:
    """The answer field after these characters. A minus goes in front, whenever it is typed."""
    for key in keys:
        sign, digits = MINUS if field.startswith(MINUS) else "", field.removeprefix(MINUS)
        if key in MINUS_KEYS:
            field = MINUS + digits
        elif key.isdecimal() and len(digits) < MOST_DIGITS:
            field = sign + digits + str(unicodedata.decimal(key))
    return field


def read_answer(field: str) -> int | None:
    """The number in the answer field, or None while there is none."""
    return int(field.replace(MINUS, "-")) if field.removeprefix(MINUS) else None
