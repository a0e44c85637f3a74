"""A certificate for a sea that a child has finished."""

import re
from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.errors import Problem
from mathdice.i18n import _, day_text
from mathdice.learning.islands import BY_SEA, DEEP, SEAS
from mathdice.reports import wording
from mathdice.reports.model import Figures
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, around, fill, look, picture, ring, write
from mathdice.ui.paper.parts import line_for, somebody
from mathdice.ui.paper.printing import Page, in_language
from mathdice.ui.widgets.painters.sea import boat


def _islands(painter: QPainter, box: Box, sea: str) -> None:
    scenery, islands = SEAS[sea].scenery, BY_SEA[sea]
    for island, cell in zip(islands, box.row(len(islands), 130, 4), strict=True):
        art, size = cell.cut_top(104, 2), min(cell.width() - 8, 96)
        x, foot = art.center().x(), art.bottom() - 14
        fill(painter, around(x, foot, size + 6, 26), scenery.water[0], 13)
        fill(painter, around(x, foot - 3, size - 10, 17), scenery.shore, 9)
        picture(painter, around(x, foot - size * 0.43, size * 0.86), island.picture)
        write(painter, cell.cut_top(26).inset(3, 0), str(island.example), 16)


def _certificate(figures: Figures, sea: str, painter: QPainter, box: Box) -> None:
    colours = look.colours
    ring(painter, box, colours.plus, 8, 34)
    ring(painter, box.inset(14), colours.bright, 3, 22)
    box = box.inset(48, 44)
    # The name and the sea have lines of their own, wherever the language puts them.
    sentence = re.split("({name}|{sea})", _("{name} has sailed all the way across {sea}"))
    lines = [line.strip() for line in sentence if line.strip()]
    gap = (box.height() - 670 - 40 * len(lines)) / 5
    top = box.cut_top(90, gap)
    picture(painter, top.cut_left(90, 8), "pictures/star")
    picture(painter, top.cut_right(90, 8), "pictures/star")
    write(painter, top, _("Certificate"), 62, colours.plus, bold=True)
    art = box.cut_top(250, gap).square()
    fill(painter, art, colours.cold, art.width())
    boat(painter, art.inset(22), figures.child.portrait, sea == DEEP)
    for line in lines:
        if line == "{name}":
            write(painter, box.cut_top(84), wording.name_of(figures.child), 62, bold=True)
        elif line == "{sea}":
            write(painter, box.cut_top(62), _(SEAS[sea].title), 44, colours.good, bold=True)
        else:
            write(painter, box.cut_top(40), line, 23, colours.soft, CENTRE | WRAP)
    box.cut_top(gap)
    _islands(painter, box.cut_top(140, gap), sea)
    write(painter, box.cut_bottom(24, 20), _("Math Dice"), 15, colours.soft)
    dated, signed = box.cut_bottom(50).grid(2, 1, 40)
    if day := figures.seas_finished[sea]:
        write(painter, dated, day_text(day, "yMMMMd"), 18, flags=LEFT)
    else:
        line_for(painter, dated, _("Date"), 18)
    line_for(painter, signed, _("Signed"), 18)


def certificate_pages(figures: Sequence[Figures], every_sea: bool = False) -> list[Page]:
    """For the furthest sea that each child finished in the period. The deep ranks last."""
    pages: list[Page] = []
    for each in somebody(figures):
        seas = [sea for sea in SEAS if sea in each.seas_finished]
        furthest = sorted(seas, key=lambda sea: sea != DEEP)[-1:]
        for sea in seas if every_sea else furthest:
            pages.append(in_language(each.child.language, partial(_certificate, each, sea)))
    if pages:
        return pages
    if any(each.voyage.finished_seas for each in figures):
        words = _("No sea was finished on these dates: {dates}. Choose others for earlier seas.")
        raise Problem(words.format(dates=wording.period_text(figures[0].period)))
    raise Problem(_("A certificate is for a finished sea, and there is none yet."))
