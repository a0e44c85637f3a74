"""Who to teach together, with their shared mistake and what can be done about it at once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _, colon, number
from mathdice.learning.islands import ISLANDS
from mathdice.names import some
from mathdice.progress import set_work
from mathdice.progress.children import Child
from mathdice.progress.set_work import Task, Who
from mathdice.reports import wording
from mathdice.reports.advice import Group, island_text, teach_together
from mathdice.reports.work import amount_text
from mathdice.ui.grown_ups.reports.figures_page import FiguresPage
from mathdice.ui.grown_ups.reports.outputs import Papers
from mathdice.ui.kit import Button, Canvas, Drawing, box_of, place, place_all
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, look, stroke, width_of, write
from mathdice.ui.painting.shapes import tick
from mathdice.ui.widgets import Choice, Notice, Tab, nothing
from mathdice.ui.widgets.painters.progress import faces
from mathdice.ui.widgets.painters.work import LANDMARKS


def set_as_work(page: FiguresPage, people: Sequence[Child], island: str) -> None:
    store, before = page.store, {plan.id: plan for plan in set_work.plans(page.store)}
    plan = set_work.give(store, Who.of(people), Task(island=island))

    def undo() -> None:
        if plan.id in before:
            set_work.put(store, before[plan.id])
        else:
            set_work.end(store, plan)
        page.again()

    names, amount = some([child.name for child in people]), amount_text(plan.sums, plan.by)
    text = f"{names}\n{island_text(island)}\n{amount}"
    choices: list[Choice] = [(_("OK"), page.again), (_("Undo"), undo)]
    notice = Notice(page.router, _("The work is set"), text, choices, LANDMARKS[island])
    notice.back = notice.main
    page.router.push(notice)


def island_actions(page: FiguresPage, people: Sequence[Child], island: str) -> list[Choice]:
    papers = Papers(page, page.store, people, page.longer, page.title)
    return [
        (_("Set as work"), partial(set_as_work, page, people, island)),
        (_("Worksheet"), partial(papers.worksheets, island=island)),
    ]


class TeachTogether(Canvas):
    def __init__(self, page: FiguresPage) -> None:
        super().__init__(page)
        self.page, self.at = page, 0
        self.groups = teach_together(figures.advice for figures in page.counted.people)
        self.card = Drawing(self, "", self._draw)
        colours = look.colours
        self.turn = Button(self, "", self._next, size=13, colour=colours.page)
        self.turn.counts_twice = True
        self.turn.setVisible(len(self.groups) > 1)
        self.buttons = [
            Button(self, "", nothing, size=14, colour=colour)
            for colour in (colours.bright, colours.cold)[: 2 if self.groups else 1]
        ]
        self._show()

    def _next(self) -> None:
        self.at = (self.at + 1) % len(self.groups)
        self._show()

    def _show(self) -> None:
        if self.groups:
            group = self.groups[self.at]
            self.title = (
                _("Teach these together") if group.needs_help else _("Secure, and being stretched")
            )
            said = [wording.names(group.children), island_text(group.island)]
            said.append(group.mistake.in_words if group.mistake else "")
            actions = island_actions(self.page, group.children, group.island)
        else:
            self.title, said = _("Teach these together"), [_("Nobody is stuck just now.")]
            actions = [(_("Set work"), partial(self.page.router.tab, Tab.WORK))]
        for button, (words, action) in zip(self.buttons, actions, strict=True):
            button.say(words)
            button.action = action
        count = f"{self.at + 1}/{len(self.groups)}"
        self.turn.say(f"{count} ›", f"{_('Next group')}, {count}")
        self.card.say(". ".join([self.title, *said]))

    def _draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(14, 6)
        head = inside.cut_top(44)
        head.cut_right(56 if self.groups[1:] else 0)
        write(painter, head, self.title, 16, flags=LEFT | WRAP, bold=True)
        inside.cut_bottom(52)
        if self.groups:
            group = self.groups[self.at]
            return _draw_group(painter, inside, group, self.page.some_of(group.children))
        tick(painter, inside.cut_top(inside.height() * 0.55).middle(54))
        write(painter, inside, _("Nobody is stuck just now."), 15, flags=CENTRE | WRAP)

    def arrange(self) -> None:
        area = box_of(self)
        place(self.card, area)
        place(self.turn, area.inset(8, 5).cut_top(46).cut_right(60))
        place_all(self.buttons, area.inset(10, 10).cut_bottom(46).grid(len(self.buttons), 1, 6))


def _draw_group(painter: QPainter, box: Box, group: Group, names: str) -> None:
    colours, mistake = look.colours, group.mistake
    row = box.cut_top(46, 2)
    pictures = row.middle(row.width(), 28)
    faces(painter, pictures, group.children, 3)
    row.setLeft(pictures.left() + 4)
    write(painter, row, names, 14, flags=LEFT | WRAP)
    line = box.cut_bottom(34)
    words = ". ".join(filter(None, (_(ISLANDS[group.island].title), mistake and mistake.title)))
    write(painter, box, f"{words}{colon()}", 14, flags=LEFT | WRAP)
    if not mistake:
        return write(painter, line, str(ISLANDS[group.island].example), 22, flags=LEFT)
    fact, typed = mistake.examples[0]
    asked = str(fact) if "=" in str(fact) else f"{fact} ="
    for text, colour in ((asked, colours.ink), (number(typed), colours.soft)):
        cell = line.cut_left(min(width_of(text, 22) + 2, line.width() * 0.7), 12)
        write(painter, cell, text, 22, colour, LEFT)
    middle = cell.center().y()
    stroke(painter, (cell.left() - 3, middle + 4, cell.right() + 1, middle - 3), colours.minus, 2)
