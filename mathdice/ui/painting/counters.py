"""Explanations that are not about the number line: dots, tens and ones, and the 3 that is 0."""

from PySide6.QtGui import QPainter

from mathdice.engine.sums import ADD, Sum
from mathdice.i18n import _
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.dice import die
from mathdice.ui.painting.shapes import fill, icon, ring, sign
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import colour_of, look


def three_to_zero(painter: QPainter, box: Box, time: float) -> None:
    before, arrow, after = box.middle(330, 96).grid(3, 1, 20)
    die(painter, before, 3)
    icon(painter, arrow.middle(50), "onward", look.colours.soft)
    die(painter, after, 3, zero=min(max(time * 2.5 - 0.75, 0), 1))


def dots(painter: QPainter, box: Box, fact: Sum, whole: bool, time: float) -> None:
    """Both groups. The second arrives, or is hollowed out; the whole way numbers what is left."""
    adding, colour = fact.operation == ADD, colour_of(fact.operation)
    count = fact.answer if adding else fact.left
    first = fact.left if adding else fact.answer
    gap = 50 if adding else 0  # taking away starts from one group, so no sign may split it
    row = box.middle(min(box.width(), 44 * count + gap), 40)
    size = (row.width() - gap) / max(count, 1)
    for at in range(count):
        if adding and at == first:
            sign(painter, row.cut_left(gap).middle(28), fact.operation)
        dot = row.cut_left(size).square().inset(2)
        changed = at >= first and (at - first + 1) / max(fact.right, 1) <= time * 2
        if at < first or changed == adding:
            fill(painter, dot, colour if changed else look.colours.ink, size)
        elif changed:
            ring(painter, dot, colour, 2.5, size, dashed=True)
        if whole and at < fact.answer and (at + 1) / fact.answer <= time * 2 - 1:
            write(painter, dot, str(at + 1), 17, look.colours.card)


def tens_and_ones(painter: QPainter, box: Box, fact: Sum, whole: bool, time: float) -> None:
    """Cubes stack up into rods of ten. The digits stay as question marks until the second miss."""
    colours, stacked = look.colours, round(fact.answer * min(time * 1.3, 1))
    sides = box.middle(520, box.height()).grid(2, 1, 20)
    for side, title, digit in zip(
        sides, (_("tens"), _("ones")), divmod(fact.answer, 10), strict=True
    ):
        fill(painter, side, colours.page, 14)
        label = side.cut_left(84).middle(76, 90)
        write(painter, label.cut_bottom(26), title, 19, colours.soft)
        write(painter, label, str(digit) if whole else "?", 48)
    cube = min((box.height() - 16) / 10, 16)
    for at in range(stacked):
        rod, level = divmod(at, 10)
        in_rod = rod < fact.answer // 10
        side = sides[0] if in_rod else sides[1]
        if in_rod:
            x, y = side.left() + rod * (cube + 2.5), side.center().y() + (4 - level) * cube
        else:
            x, y = side.left() + level % 5 * (cube + 10), side.center().y() + (level // 5 - 1) * 26
        colour = colours.ink if at < fact.left else colours.plus
        fill(painter, Box(x, y, cube, cube).inset(0.7), colour, 2)
