"""The steps that take a match on, and how they are written down to resume it."""

import json
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from mathdice.engine.dice import Faces
from mathdice.engine.game import Move, Verb


class Fell(NamedTuple):
    faces: Faces
    shoal: tuple[int, ...] = ()  # that came up with them on a trip; the rules take no notice


class Moved(NamedTuple):
    move: Move
    picked: tuple[int, ...] = ()  # which of several like dice it means


class Typed(NamedTuple):
    number: int


class Plain(StrEnum):
    HINT = "hint"
    SHOWN = "shown"  # the sum was worked out on screen instead of asked
    PASS = "pass"  # hand the dice on


Step = Fell | Moved | Typed | Plain


def _row(step: Step) -> tuple[str, tuple[int, ...], tuple[int, ...]]:
    match step:
        case Fell(faces, shoal):
            return "fell", faces, shoal
        case Typed(number):
            return "typed", (number,), ()
        case Moved(move, picked):
            return *move, picked
    return step, (), ()


def step_from(word: str, numbers: Iterable[int], picked: Iterable[int] = ()) -> Step:
    if word == "fell":
        return Fell(tuple(numbers), tuple(picked))
    if word == "typed":
        return Typed(*numbers)
    if word in list(Plain):
        return Plain(word)
    return Moved(Move(Verb(word), tuple(numbers)), tuple(picked))


def steps_text(steps: Iterable[Step]) -> str:
    return json.dumps([*map(_row, steps)], separators=(",", ":"))


def read_steps(text: str) -> list[Step]:
    return [step_from(*row) for row in json.loads(text)]
