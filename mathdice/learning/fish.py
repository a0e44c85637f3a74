"""The kinds of fish. A kind is a number, which picks one each of the parts it is drawn from."""

from collections.abc import Iterable
from typing import NamedTuple

SHAPES, COLOURS, PATTERNS = 8, 10, 6
KINDS = range(SHAPES * COLOURS * PATTERNS)
MARK = "fish:"  # and the kind, among the marks of a child who has caught it


class Catch(NamedTuple):
    kind: int
    new: bool  # the child had not caught one before


def parts(kind: int) -> tuple[int, int, int]:
    """Its shape, colour and pattern."""
    return kind % SHAPES, kind // SHAPES % COLOURS, kind // (SHAPES * COLOURS)


def caught(marks: Iterable[str]) -> set[int]:
    kinds = (mark.removeprefix(MARK) for mark in marks if mark.startswith(MARK))
    return {int(kind) for kind in kinds if kind.isdecimal()}.intersection(KINDS)
