"""The kinds of fish. A kind is a number, which picks one each of the parts it is drawn from."""

from collections.abc import Iterable
from typing import NamedTuple

from mathdice.i18n import N_, _

SHAPE_TITLES = {  # by the shape's drawing in assets/fish
    "goldfish": N_("Goldfish"),
    "swordfish": N_("Swordfish"),
    "angelfish": N_("Angelfish"),
    "pufferfish": N_("Pufferfish"),
    "shark": N_("Shark"),
    "seahorse": N_("Seahorse"),
    "jellyfish": N_("Jellyfish"),
    "ray": N_("Manta ray"),
}
SHAPES, COLOURS, PATTERNS = len(SHAPE_TITLES), 10, 6
KINDS = range(SHAPES * COLOURS * PATTERNS)
MARK = "fish:"  # and the kind, among the marks of a child who has caught it


class Catch(NamedTuple):
    kind: int
    new: bool  # the child had not caught one before


def parts(kind: int) -> tuple[int, int, int]:
    """Its shape, colour and pattern."""
    return kind % SHAPES, kind // SHAPES % COLOURS, kind // (SHAPES * COLOURS)


def name(kind: int) -> str:
    shape, _colour, _pattern = parts(kind)
    return _(list(SHAPE_TITLES.values())[shape])


def caught(marks: Iterable[str]) -> set[int]:
    kinds = (mark.removeprefix(MARK) for mark in marks if mark.startswith(MARK))
    return {int(kind) for kind in kinds if kind.isdecimal()}.intersection(KINDS)
