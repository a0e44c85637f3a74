"""The written method: one number under the other, worked a column at a time."""

from PySide6.QtGui import QPainter

from mathdice.engine.sums import ADD
from mathdice.i18n import _
from mathdice.learning.ways import digits
from mathdice.ui.painting.box import Box
from mathdice.ui.painting.shapes import fill, stroke
from mathdice.ui.painting.text import write
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.painters.signs import sign
from mathdice.ui.widgets.painters.sums.scene import Scene, between

SIZE = 27


def _worked(scene: Scene, done: int) -> tuple[dict[int, str], dict[int, str]]:
    """By place: what swaps have put beside the top digits, and what is under the line."""
    top, beside, under = digits(scene.route.start), {}, {}
    for step in scene.route.columns[:done]:
        place = step.place
        if step.telling and not scene.whole:
            under[place] = "?"
        elif step.telling:  # the rest of the answer, which has no zero in front
            rest = list(enumerate(digits(scene.route.end)))[place:]
            under |= {at: str(digit) for at, digit in rest}
        elif step.terms:
            under[place] = str(step.value)
        elif scene.sum.operation == ADD:
            beside[place + 1], under[place] = "+1", under[place][-1]
        else:
            top[place + 1], top[place] = top[place + 1] - 1, top[place] + 10
            beside |= {at: str(top[at]) for at in (place, place + 1)}
    return beside, under


def columns(painter: QPainter, box: Box, scene: Scene, made: float) -> None:
    route, colours, done = scene.route, look.colours, int(made)
    (first, second), adding = scene.inks, scene.sum.operation == ADD
    titles = (_("ones"), _("tens"), _("hundreds"), _("thousands"))[: len(digits(scene.sum.size))]
    sheet = box.middle(min(box.width() - 80, 112 * len(titles)), min(box.height(), 160))
    step = route.columns[done] if done < route.presses else None
    cells = []  # by place, then by row
    for place, band in enumerate(reversed(sheet.grid(len(titles), 1, 4))):
        fill(painter, band, colours.cold if step and step.place == place else colours.page, 10)
        write(painter, band.cut_top(22).inset(3, 0), titles[place], 15, colours.soft)
        cells.append(band.grid(1, 3))
    beside, under = _worked(scene, done)
    for place, digit in enumerate(digits(route.start)):
        cell, struck = cells[place][0], place in beside and not adding
        ink = colours.soft if struck else first
        write(painter, cell.middle(30, cell.height()), str(digit), SIZE, ink)
        write(painter, cell.copy().cut_right(40), beside.get(place, ""), 21, colours.good)
        if struck:
            x, y = cell.center().x(), cell.center().y()
            stroke(painter, (x - 10, y + 10, x + 10, y - 10), colours.good, 2)
    for place, digit in enumerate(digits(abs(route.legs[0]))):
        write(painter, cells[place][1], str(digit), SIZE, second)
    for place, text in under.items():
        write(painter, cells[place][2], text, SIZE, bold=True)
    low = cells[-1][1]
    sign(painter, low.middle(28).shifted(-low.width() / 2 - 20, 0), scene.sum.operation)
    stroke(painter, (sheet.left(), low.bottom(), sheet.right(), low.bottom()), colours.ink, 2)
    if step and not step.terms and made % 1:
        here, left = cells[step.place], cells[step.place + 1]
        start, end = (here[2], left[0]) if adding else (left[0], here[0])
        flying = between(start, end.copy().cut_right(40), made % 1)
        write(painter, flying, "+1" if adding else "10", 21, colours.good)
