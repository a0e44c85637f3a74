"""Worksheets, and their answer keys."""

from collections.abc import Sequence
from datetime import date
from functools import partial
from random import Random
from typing import NamedTuple

from PySide6.QtGui import QPainter

from mathdice.engine.sums import Asked, Sum
from mathdice.errors import Problem
from mathdice.i18n import _, number, pgettext
from mathdice.learning.islands import DEEP, ISLANDS, SEAS, Sea
from mathdice.learning.worksheets import SUMS, worksheet
from mathdice.progress.children import Child
from mathdice.reports import wording
from mathdice.reports.model import Figures
from mathdice.ui.painting import (
    LEFT,
    RIGHT,
    Box,
    around,
    left_to_right,
    look,
    picture,
    ring,
    stroke,
    width_of,
    write,
)
from mathdice.ui.paper.parts import head, line_for, somebody, sum_to_do
from mathdice.ui.paper.printing import Page, in_language

KEYS_A_PAGE = 4


class Sheet(NamedTuple):
    child: Child | None
    island: str
    sums: list[Sum]

    @property
    def title(self) -> str:
        return _(ISLANDS[self.island].title)


def _ruler(painter: QPainter, box: Box, sea: Sea) -> None:
    """A number line to count along."""
    most, y, ends = sea.most, box.top() + 24, box.inset(16, 0)
    stroke(painter, (box.left(), y, box.right(), y), look.colours.ink, 2)
    numbers = range(-most if sea.key == DEEP else 0, most + 1)
    for at, value in enumerate(numbers):
        x = ends.left() + ends.width() * at / (len(numbers) - 1)
        stroke(painter, (x, y - 7, x, y + 7), look.colours.ink, 1.5 if value % 5 else 3)
        write(painter, around(x, y + 24, 36, 24), number(value), 17)


def _numbered(painter: QPainter, cell: Box, at: int, size: float) -> None:
    """Label a sum with a letter, since a number in front of it would read as part of it."""
    label = cell.cut_left(size * 1.5, size)
    letters = pgettext("to label a worksheet's sums", "abcdefghijklmnopqrstuvwxyz")
    write(painter, label, f"{letters[at]})", size, look.colours.soft, RIGHT)


def _worksheet(sheet: Sheet, painter: QPainter, box: Box) -> None:
    island = ISLANDS[sheet.island]
    sea = SEAS[island.sea]
    if sheet.child:
        picture(painter, box.copy().cut_top(72).cut_right(72), sheet.child.portrait)
    top = box.cut_top(86)
    top.cut_right(80)
    head(painter, top, island.picture, sheet.title, _("Math Dice"), _(sea.title))
    name, day = box.cut_top(40, 12).grid(2, 1, 30)
    if sheet.child:
        write(painter, name, wording.name_of(sheet.child), 22, flags=LEFT, bold=True)
    else:
        line_for(painter, name, _("Name"))
    line_for(painter, day, _("Date"))
    if sea.most <= 20:
        with left_to_right(painter, foot := box.cut_bottom(64, 12)):
            _ruler(painter, foot, sea)
    answers = [fact for fact in sheet.sums if fact.asked == Asked.ANSWER]
    room = max((width_of(f"{fact} =", 30) for fact in answers), default=0)
    with left_to_right(painter, box):
        for at, (fact, cell) in enumerate(zip(sheet.sums, box.grid(2, SUMS // 2), strict=True)):
            _numbered(painter, cell, at, 14)
            sum_to_do(painter, cell, fact, 30, room=room)


def _keys(sheets: Sequence[Sheet], painter: QPainter, box: Box) -> None:
    head(painter, box, "icon", _("Answer key"), _("Math Dice"))
    for sheet, part in zip(sheets, box.grid(2, KEYS_A_PAGE // 2, 12), strict=False):
        ring(painter, part, look.colours.line, 1.2, 14)
        inside = part.inset(12, 10)
        name = wording.name_of(sheet.child) if sheet.child else _("Worksheet")
        write(painter, inside.cut_top(26), name, 18, flags=LEFT, bold=True)
        write(painter, inside.cut_top(22, 4), sheet.title, 14, look.colours.soft, LEFT)
        cells = inside.grid(2, SUMS // 2)
        with left_to_right(painter, inside):
            for at, (fact, cell) in enumerate(zip(sheet.sums, cells, strict=True)):
                _numbered(painter, cell, at, 11)
                sum_to_do(painter, cell, fact, 14, answered=True)


def worksheet_pages(figures: Sequence[Figures], island: str | None = None) -> list[Page]:
    """One for each child, or for nobody in particular, and then all the keys together."""
    if island is not None and island not in ISLANDS:
        words = _("There is no island {key}. Choose from: {keys}.")
        raise Problem(words.format(key=repr(island), keys=", ".join(ISLANDS)))
    if island and not figures:
        sheets = [Sheet(None, island, worksheet(island, Random(date.today().toordinal())))]
    else:
        sheets = [
            Sheet(each.child, *each.advice.worksheet(each.period.today, island))
            for each in somebody(figures)
        ]
    keys = [sheets[at : at + KEYS_A_PAGE] for at in range(0, len(sheets), KEYS_A_PAGE)]
    pages = [
        in_language(sheet.child.language if sheet.child else "", partial(_worksheet, sheet))
        for sheet in sheets
    ]
    return [*pages, *(partial(_keys, some) for some in keys)]
