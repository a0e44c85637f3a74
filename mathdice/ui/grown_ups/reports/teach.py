"""Who to teach together, with their shared mistake and what can be done about it at once."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _, colon, number
from mathdice.learning.islands import ISLANDS
from mathdice.progress import set_work
from mathdice.progress.children import Child
from mathdice.progress.set_work import Task, Who
from mathdice.reports import wording
from mathdice.reports.advice import Group, island_text, teach_together
from mathdice.ui.grown_ups.reports.figures_page import FiguresPage
from mathdice.ui.grown_ups.reports.outputs import Papers
from mathdice.ui.grown_ups.reports.quick_work import set_at_once
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import Card, chart, even, rescale, row, sized
from mathdice.ui.painting import LEFT, Box, look, stroke, width_of, write
from mathdice.ui.painting.shapes import tick
from mathdice.ui.widgets import Choice, Tab, nothing
from mathdice.ui.widgets.painters.progress import faces


def set_as_work(page: FiguresPage, people: Sequence[Child], island: str) -> None:
    give = partial(set_work.give, page.store, Who.of(people), Task(island=island))
    set_at_once(page.router, page.store, people, give, page.again)


def island_actions(page: FiguresPage, people: Sequence[Child], island: str) -> list[Choice]:
    papers = Papers(page, page.store, people, page.longer, page.class_name)
    return [
        (_("Set as work"), partial(set_as_work, page, people, island)),
        (_("Worksheet"), partial(papers.worksheets, island=island)),
    ]


class TeachTogether(Card):
    def __init__(self, page: FiguresPage) -> None:
        self.page, self.at = page, 0
        self.groups = teach_together(figures.advice for figures in page.counted.people)
        self.title, self.names, self.about = (
            Text(_("Teach these together"), "heading"),
            Text(),
            Text(),
        )
        if not self.groups:
            calm = Text(_("Nobody is stuck just now."), centred=True)
            work = PushButton(_("Set work"), partial(page.router.tab, Tab.WORK), "bright")
            super().__init__(self.title, 1, chart("", _draw_tick, height=44), calm, 1, work, pad=12)
            return
        self.turn = PushButton("", self._next, "page", "small")
        self.buttons = [PushButton("", nothing, tone, "small") for tone in ("bright", "cold")]
        self.faces = chart("", self._draw_faces, height=28)
        self.example = chart("", self._draw_example, height=30)
        head = row((self.title, 1), self.turn if self.groups[1:] else None)
        who = row(self.faces, (self.names, 1))
        super().__init__(
            head, 1, who, self.about, self.example, 1, even(self.buttons, 6), gap=3, pad=12
        )
        self._show()

    @property
    def group(self) -> Group:
        return self.groups[self.at]

    def _next(self) -> None:
        self.at = (self.at + 1) % len(self.groups)
        self._show()
        rescale(self)

    def _show(self) -> None:
        group, mistake = self.group, self.group.mistake
        title = _("Teach these together") if group.needs_help else _("Being stretched")
        self.title.say(title)
        self.names.say(self.page.some_of(group.children))
        sized(self.faces, 30 * min(len(group.children), 3) + 4, 28)
        about = filter(None, (_(ISLANDS[group.island].title), mistake and mistake.title))
        self.about.say(". ".join(about) + colon())
        said = [title, wording.names(group.children), island_text(group.island)]
        self.example.say(". ".join([*said, mistake.in_words if mistake else ""]))
        actions = island_actions(self.page, group.children, group.island)
        for button, (words, action) in zip(self.buttons, actions, strict=True):
            button.say(words)
            button.action = action
        count = f"{self.at + 1}/{len(self.groups)}"
        self.turn.say(f"{count}\u00a0›", f"{_('Next group')}, {count}")
        self.update()

    def _draw_faces(self, painter: QPainter, box: Box) -> None:
        faces(painter, box.middle(box.width(), 28), self.group.children, 3)

    def _draw_example(self, painter: QPainter, box: Box) -> None:
        _draw_example(painter, box, self.group)


def _draw_tick(painter: QPainter, box: Box) -> None:
    tick(painter, box.square())


def _draw_example(painter: QPainter, line: Box, group: Group) -> None:
    """The group's shared mistake, struck out; or else one of the island's sums."""
    colours, mistake = look.colours, group.mistake
    if not mistake:
        return write(painter, line, str(ISLANDS[group.island].example), 22, flags=LEFT)
    fact, typed = mistake.examples[0]
    asked = str(fact) if "=" in str(fact) else f"{fact} ="
    for text, colour in ((asked, colours.ink), (number(typed), colours.soft)):
        cell = line.cut_left(min(width_of(text, 22) + 2, line.width() * 0.7), 12)
        write(painter, cell, text, 22, colour, LEFT)
    middle = cell.center().y()
    stroke(painter, (cell.left() - 3, middle + 4, cell.right() + 1, middle - 3), colours.minus, 2)
