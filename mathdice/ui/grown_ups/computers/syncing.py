"""What shows while a stick is synced, with or without a grown-up at the keys."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter
from shiboken6 import isValid

from mathdice.errors import Problem
from mathdice.i18n import _, labelled, ngettext
from mathdice.names import some
from mathdice.progress import children
from mathdice.storage import classes, entries
from mathdice.storage.store import Damaged, Store
from mathdice.storage.sync import encryption, joining, membership
from mathdice.storage.sync.membership import Membership
from mathdice.storage.sync.outcome import Outcome
from mathdice.ui.grown_ups.code_form import CodeForm
from mathdice.ui.grown_ups.page import Page
from mathdice.ui.kit import Motion
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import Text
from mathdice.ui.kit.layouts import chart, row
from mathdice.ui.painting import Box, fill, icon, look
from mathdice.ui.widgets import Choice, Notice, Router, Screen, nothing
from mathdice.ui.widgets.background import unjoined, when_done

Task = Callable[[Store], Outcome]  # it is given the class that is showing


def in_front(screen: Screen) -> bool:
    """Slow work may end long after its screen has gone."""
    return isValid(screen) and screen.isVisible()


def _lines(result: Outcome | Problem) -> list[str]:
    if isinstance(result, Problem):
        return [str(result)]
    here = {each.home: each.name for each in classes.several(result.home)}
    first = labelled(here[result.home], result) if result.home in here else str(result)
    lines = [first, result.left_out]
    if result.others and not here:
        lines.append(_("Files with another code are there too, and were left alone."))
    if result.old_files:
        lines.append(_("Files from an earlier Math Dice wait under Computers."))
    return lines


class Syncing(Page):
    """It can be left at any time, and the sync then goes on behind."""

    def __init__(
        self,
        router: Router,
        store: Store,
        tasks: Sequence[Task],
        ended: Callable[[Outcome | None], object],
    ) -> None:
        super().__init__(router, _("Syncing…"))
        self.store, self.ended = store, ended
        self.working, self.all_well = True, False
        self.mark = chart("", self._draw_mark, height=200)
        self.news = Text(_("Syncing…"), "huge", centred=True)
        self.text = Text(_("Leave the stick in."), "lead", centred=True)
        self.way_back.hide()
        self.title.hide()
        self.back = self.button = self.main_button(_("Back"), router.pop)
        self.lay_out_centred(self.mark, self.news, self.text, row(1, (self.button, 1), 1))
        self.sweep = Motion(self.mark)
        self.sweep.setLoopCount(40)

        def run() -> list[Outcome | Problem]:
            results: list[Outcome | Problem] = []
            for task in tasks:  # one class's trouble does not keep the next from syncing
                try:
                    with store.twin() as twin:
                        results.append(task(twin))
                except Problem as problem:
                    results.append(problem)
            return results

        router.push(self)
        self.sweep.play(1.5)
        when_done(router, unjoined(run), self._finish)

    def _finish(self, work: Future[list[Outcome | Problem]]) -> None:
        results = work.result()
        for result in results:
            if isinstance(result, Damaged) and result.path == self.store.path:
                raise result
        failed = any(isinstance(each, Problem) for each in results)
        self.all_well = not any(isinstance(each, Problem) or each.skipped for each in results)
        lines = [line for each in results for line in _lines(each) if line]
        heading = _("That did not work") if failed else _("You can take the stick out")
        self._show(heading, "\n".join(lines))
        for result in results:
            self.ended(result if isinstance(result, Outcome) else None)

    def _show(self, heading: str, text: str) -> None:
        self.working = False
        if isValid(self):
            self.sweep.stop()
            self.news.say(heading)
            self.text.say(text)
            self.setAccessibleName(heading)
            describe(self, text)
            self.button.say(_("OK"))
            self.update()

    def _draw_mark(self, painter: QPainter, box: Box) -> None:
        colours, box = look.colours, box.square()
        if self.working:
            fill(painter, box, colours.cold, box.width() / 2)
            for at, dot in enumerate(box.middle(132, 32).grid(3, 1, 18)):
                lit = at == int(self.sweep.time * 3) % 3
                fill(painter, dot, colours.plus if lit else colours.card, 16)
        else:
            fill(painter, box, colours.good if self.all_well else colours.minus, box.width() / 2)
            icon(painter, box.inset(44), "tick" if self.all_well else "alert", colours.card, 1.2)


def ask_to_join(
    router: Router, store: Store, folder: Path, run: Callable[[Task], object]
) -> CodeForm:
    """Ask for the code and about this computer's own children, then `run` the sync that joins."""

    def join(found: Membership, with_its_children: bool) -> None:
        run(lambda twin: joining.join(twin.home, folder, found, with_its_children))

    def ask_about_children(found: Membership) -> None:
        own = [child.name for child in children.joined_up(entries.read(store))]
        known = any(each.salt == found.salt for each in classes.listed(store.home))
        if known or not (own and joining.may_join(store)):
            return join(found, joining.may_join(store))
        title = ngettext(
            "Is this child in that class?", "Are these {count} children in that class?", len(own)
        )
        text = _("If so, their names and answers go to its computers. If not, they stay apart.")
        choices: list[Choice] = [
            (_("No, keep them apart"), partial(join, found, False)),
            (_("Yes, they join it"), partial(join, found, True)),
            (_("Cancel"), nothing),
        ]
        router.push(Notice(router, title, f"{some(own, 40)}\n{text}", choices))

    def checked(search: Future[Membership]) -> None:
        if in_front(form):
            try:
                found = search.result()
            except Problem as problem:
                return form.field.refuse(form.message, problem)
            router.close_screen(form)
            ask_about_children(found)

    def check(_form: CodeForm, code: str) -> None:
        search = unjoined(lambda: membership.find(encryption.classes_in(folder), code))
        when_done(router, search, checked)

    text = _("Other computers sync with this stick. Type their code once, and this one joins them.")
    if not joining.may_join(store):
        text = _("Type the code of the class on this stick, to add it to this computer.")
    form = CodeForm(router, _("Type the code"), text, check, _("Not now"))
    router.push(form)
    return form
