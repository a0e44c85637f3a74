"""A child's week: a small tile in a class, and a card with the advice in a family."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, colon
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import ENOUGH_TO_TELL
from mathdice.reports import wording
from mathdice.reports.model import Figures
from mathdice.ui.grown_ups.reports.child import advice_detail, islands_done
from mathdice.ui.grown_ups.reports.figures_page import Counted
from mathdice.ui.kit import Button
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import LEFT, RIGHT, WRAP, Box, fill, look, ring, width_of, write
from mathdice.ui.painting.text import SMALLEST, fit
from mathdice.ui.widgets.painters.progress import bar, portrait, voyage_strip


def _work_text(counted: Counted, figures: Figures) -> str:
    pieces = counted.work[figures.child.id]
    done, wanted = sum(each.done for each in pieces), sum(each.plan.sums for each in pieces)
    return _("Work: {done} of {all} sums", done=done, all=wanted) if pieces else ""


def _accuracy_text(counted: Counted, figures: Figures) -> str:
    if not figures.all.sums:
        if figures.date_in_doubt:
            return _("Played on a wrong clock")
        return _("Nothing synced yet") if counted.behind else _("Not started")
    return f"{_('Right first time, zero and up')}{colon()} {wording.accuracy(figures.ordinary)}"


class ChildTile(Button):
    radius = 12

    def __init__(
        self, parent: QWidget, counted: Counted, figures: Figures, action: Callable[[], object]
    ) -> None:
        self.figures, self.share = figures, counted.share(figures.child)
        self.needs_help = figures.advice.needs_help
        self.island = _(ISLANDS[figures.advice.focus].title)
        self.work, self.accuracy = _work_text(counted, figures), _accuracy_text(counted, figures)
        said = [wording.name_of(figures.child), self.island, self.work, self.accuracy]
        said.append(_("needs help") if self.needs_help else "")
        super().__init__(parent, figures.child.name, action, name=", ".join(filter(None, said)))

    def draw(self, painter: QPainter, box: Box) -> None:
        colours = look.colours
        calm = colours.note if self.underMouse() else colours.page
        fill(painter, box, colours.warm if self.needs_help else calm, self.radius)
        if colours.outline:
            ring(painter, box, colours.outline, 1.5, self.radius)
        self.draw_face(painter, box.copy())
        self.draw_rings(painter, box)

    def draw_face(self, painter: QPainter, face: Box) -> None:
        colours, tally = look.colours, self.figures.ordinary
        scale = min(face.width() / 168, face.height() / 52, 1.7)
        inside = face.middle(face.width() - 12 * scale, min(face.height() - 4, 52 * scale))
        portrait(painter, inside.cut_left(40 * scale, 5 * scale), self.figures.child, self.share)
        top, foot = inside.cut_top(18 * scale), inside.cut_bottom(5 * scale)
        if tally.sums:
            enough = tally.sums >= ENOUGH_TO_TELL
            words = wording.percent(tally) if enough else f"{tally.right}/{tally.sums}"
            wide = width_of(words, 12 * scale / look.text_scale) + 2
            write(painter, top.cut_right(wide, 2), words, 12 * scale, colours.plus, RIGHT)
            bar(painter, foot.cut_top(4 * scale).shifted(0, 1), tally.share, colours.plus)
        write(painter, top, self.words, 15 * scale, flags=LEFT)
        # It is the island that is hard, however well the week's other sums went.
        ink = colours.minus if self.needs_help else colours.soft
        under = self.island if self.figures.all.sums else self.accuracy
        if self.needs_help:
            under = f"!\u00a0{self.island}"
        if not fit(
            under, SMALLEST, False, round(inside.width()), round(inside.height()), LEFT | WRAP
        ).whole:
            under = under.replace(self.island, str(ISLANDS[self.figures.advice.focus].example))
        write(painter, inside, under, 11 * scale, ink, LEFT | WRAP)


class FamilyCard(ChildTile):
    """It leaves room for a button."""

    radius = 20

    def __init__(
        self, parent: QWidget, counted: Counted, figures: Figures, action: Callable[[], object]
    ) -> None:
        super().__init__(parent, counted, figures, action)
        advice = figures.advice
        self.headline, self.detail = advice.headline, advice_detail(advice)
        self.tip = _("At home: {tip}", tip=advice.tip)
        describe(self, f"{self.headline} {self.detail} {self.tip}")

    def draw(self, painter: QPainter, box: Box) -> None:
        Button.draw(self, painter, box)

    def draw_face(self, painter: QPainter, face: Box) -> None:
        colours, child = look.colours, self.figures.child
        tall = face.height() > 300
        scale = 1.0 if not tall else 1.55 if face.width() > 700 else 1.3
        inside = face.inset(14 * scale, 10 * scale)
        if tall:
            foot = inside.cut_bottom(48)
            done = islands_done(self.figures.voyage)
            write(painter, foot.cut_left(foot.width() - 230), done, 16, colours.soft, LEFT | WRAP)
        head = inside.cut_top(96 if tall else 52, 4 * scale)
        portrait(painter, head.cut_left(head.height(), 10 * scale), child, self.share)
        if not tall:
            head.cut_right(min(head.width() * 0.34, 150), 4)
        write(
            painter,
            head.cut_top(head.height() * 0.44),
            self.words,
            21 * scale,
            flags=LEFT,
            bold=True,
        )
        tally, accuracy = self.figures.ordinary, self.accuracy
        if tally.sums:
            accuracy = _("{right} of {all} right first time", right=tally.right, all=tally.sums)
        lines = [*filter(None, (accuracy, self.work))]
        for line, row in zip(lines, head.grid(1, len(lines)), strict=True):
            write(painter, row, line, 13 * scale, colours.soft, LEFT)
        if tall:
            voyage_strip(painter, inside.cut_bottom(16 * scale, 12), self.figures.voyage)
        tip = inside.cut_bottom(inside.height() * 0.34, 2)
        fill(painter, tip, colours.warm if self.needs_help else colours.note, 12)
        write(painter, tip.inset(12, 2), self.tip, 13 * scale, flags=LEFT | WRAP)
        if self.detail:
            room = inside.cut_bottom(inside.height() * 0.46)
            write(painter, room, self.detail, 13 * scale, colours.soft, LEFT | WRAP)
        write(painter, inside, self.headline, 17 * scale, flags=LEFT | WRAP)

    def place_for_button(self, box: Box) -> Box:
        if box.height() > 303:
            return box.inset(20, 14).cut_bottom(46).cut_right(220)
        return box.inset(12, 12).cut_top(46).cut_right(132)
