"""Who to teach together or alone, why, and what can be done about it at once."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtGui import QPainter

from mathdice.i18n import _, labelled, pgettext
from mathdice.learning.islands import ISLANDS
from mathdice.progress.children import Child
from mathdice.progress.set_work import Task
from mathdice.reports import wording
from mathdice.reports.advice import Group, island_text, teach_together
from mathdice.ui.grown_ups.reports.figures_page import FiguresPage
from mathdice.ui.grown_ups.reports.outputs import Papers
from mathdice.ui.grown_ups.reports.quick_work import set_at_once
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import Card, chart, even, rescale, row, sized
from mathdice.ui.painting import LEFT, Box, write
from mathdice.ui.painting.shapes import tick
from mathdice.ui.widgets import Choice, Tab, nothing
from mathdice.ui.widgets.painters.progress import faces


def _set_as_work(page: FiguresPage, people: Sequence[Child], task: Task) -> None:
    set_at_once(page.router, page.store, people, task, page.again)


def island_actions(page: FiguresPage, people: Sequence[Child], island: str) -> list[Choice]:
    papers = Papers(page, page.store, people, page.longer, page.class_name)
    return [
        (_("Set as work"), partial(_set_as_work, page, people, Task(island=island))),
        (_("Worksheet"), partial(papers.worksheets, island=island)),
    ]


class _Need(NamedTuple):
    title: str
    children: list[Child]
    about: str
    actions: Sequence[Choice]
    group: Group | None = None  # if they share an island


def _of_group(page: FiguresPage, group: Group) -> _Need:
    about = group.why
    if group.mistake:  # its examples follow
        about += " " + labelled(group.mistake.title, "").rstrip()
    actions = island_actions(page, group.children, group.island)
    return _Need(group.title, group.children, about, actions, group)


def _needs(page: FiguresPage) -> list[_Need]:
    """The most pressing first. Single children who are only being stretched are listed as one."""
    advice = [figures.advice for figures in page.counted.people]
    groups = teach_together(advice)
    needs = [_of_group(page, group) for group in groups if group.needs_help]
    if counting := [each.child for each in advice if each.counting]:
        action = partial(_set_as_work, page, counting, Task(facts=True))
        about = _("Small sums are right, but do not yet come at once.")
        needs.append(
            _Need(_("Still counting"), counting, about, [(_("Set fact practice"), action)])
        )
    stretched = [group for group in groups if not group.needs_help]
    needs += [_of_group(page, group) for group in stretched if group.children[1:]]
    if alone := [group.children[0] for group in stretched if not group.children[1:]]:
        about = _("Each has a hard island of their own. Their page says more.")
        needs.append(_Need(_("Being stretched"), alone, about, []))
    return needs


class WhoNeedsWhat(Card):
    """One need at a time, with a button to turn to the next."""

    def __init__(self, page: FiguresPage) -> None:
        self.page, self.at, self.needs = page, 0, _needs(page)
        self.title = Text(_("Who needs what"), "heading")
        if not self.needs:
            calm = Text(_("Nobody is stuck just now."), centred=True)
            work = PushButton(
                pgettext("a button that gives work", "Set work"),
                partial(page.router.tab, Tab.WORK),
                "bright",
            )
            super().__init__(self.title, 1, chart("", _draw_tick, height=44), calm, 1, work, pad=12)
            return
        self.names, self.about = Text(), Text("", "small")
        self.turn = PushButton("", self._next, "page", "small")
        self.buttons = [PushButton("", nothing, tone, "small") for tone in ("bright", "cold")]
        self.faces = chart("", self._draw_faces, height=28)
        self.example = chart("", self._draw_example, height=30)
        head = row((self.title, 1), self.turn if self.needs[1:] else None)
        who = row(self.faces, (self.names, 1))
        super().__init__(
            head, 1, who, self.about, self.example, 1, even(self.buttons, 6), gap=3, pad=12
        )
        self._show()

    @property
    def need(self) -> _Need:
        return self.needs[self.at]

    def _next(self) -> None:
        self.at = (self.at + 1) % len(self.needs)
        self._show()
        rescale(self)

    def _show(self) -> None:
        need, group = self.need, self.need.group
        self.title.say(wording.dated(self.page.counted.people[0], need.title))
        self.names.say(self.page.some_of(need.children))
        sized(self.faces, 30 * min(len(need.children), 3) + 4, 28)
        self.about.say(need.about)
        describe(self, f"{need.title}. {wording.names(need.children)}. {need.about}")
        self.example.setVisible(bool(group))
        if group:
            mistake = group.mistake
            self.example.say(mistake.in_words if mistake else island_text(group.island))
        for button, choice in zip_longest(self.buttons, need.actions):
            button.setVisible(bool(choice))
            if choice:
                button.say(choice[0])
                button.action = choice[1]
        count = f"{self.at + 1}/{len(self.needs)}"
        self.turn.say(f"{count}\u00a0›", f"{_('Next group')}, {count}")
        self.update()

    def _draw_faces(self, painter: QPainter, box: Box) -> None:
        faces(painter, box.middle(box.width(), 28), self.need.children, 3)

    def _draw_example(self, painter: QPainter, box: Box) -> None:
        """Their shared mistake, or else one of the island's sums."""
        if group := self.need.group:
            words = str(ISLANDS[group.island].example)
            if group.mistake:
                fact, typed = group.mistake.examples[0]
                words = fact.marked_wrong(typed)
            write(painter, box, words, 22, flags=LEFT)


def _draw_tick(painter: QPainter, box: Box) -> None:
    tick(painter, box.square())
