"""What shows while a stick is synced, with or without a grown-up at the keys."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtGui import QPainter
from shiboken6 import isValid

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress import membership, sealed
from mathdice.progress.membership import Membership
from mathdice.progress.store import Damaged, Store
from mathdice.progress.syncing import Outcome
from mathdice.ui.grown_ups.code_form import CodeForm
from mathdice.ui.kit import Drawing, Label, Motion, Router, Screen, place
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.background import unjoined, when_done
from mathdice.ui.painting import CENTRE, WRAP, Box, card, fill, icon, look


def in_front(screen: Screen) -> bool:
    """Slow work may end long after its screen has gone."""
    return isValid(screen) and screen.isVisible()


class Syncing(Screen):
    """It can be left at any time, and the sync then goes on behind."""

    def __init__(
        self,
        router: Router,
        store: Store,
        task: Callable[[Store], Outcome],
        ended: Callable[[Outcome | None], object],
    ) -> None:
        super().__init__(router, _("Syncing…"))
        self.store, self.ended = store, ended
        self.working, self.all_well = True, False
        self.mark = Drawing(self, "", self._draw_mark)
        self.heading = Label(self, _("Syncing…"), 34, flags=CENTRE | WRAP)
        self.text = Label(self, _("Leave the stick in."), 19, flags=CENTRE | WRAP)
        self.back = self.button = self.add_main(_("Back"), router.pop, "back")
        self.sweep = Motion(self.mark)
        self.sweep.setLoopCount(40)

        def run() -> Outcome:
            with store.twin() as twin:
                return task(twin)

        router.push(self)
        self.sweep.play(1.5)
        when_done(router, unjoined(run), self._finish)

    def _finish(self, work: Future[Outcome]) -> None:
        outcome = None
        try:
            outcome = work.result()
        except Problem as problem:
            if isinstance(problem, Damaged) and problem.path == self.store.path:
                raise
            self._show(_("That did not work"), str(problem))
        else:
            self.all_well = not outcome.skipped
            lines = [str(outcome), outcome.left_out]
            if outcome.others:
                lines.append(_("Files with another code are there too, and were left alone."))
            if outcome.old_files:
                lines.append(_("Files from an earlier Math Dice wait under Computers."))
            self._show(_("You can take the stick out"), "\n".join(filter(None, lines)))
        self.ended(outcome)

    def _show(self, heading: str, text: str) -> None:
        self.working = False
        if isValid(self):
            self.sweep.stop()
            self.heading.say(heading)
            self.text.say(text)
            self.setAccessibleName(heading)
            describe(self, text)
            self.button.icon_name = "tick"
            self.button.say(_("OK"))
            self.update()

    def idle(self) -> None:
        self.router.pop()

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

    def _card(self) -> Box:
        return self.area().middle(800, 460).shifted(0, -40)

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._card(), radius=28)

    def arrange(self) -> None:
        inside = self._card().inset(30, 26)
        place(self.mark, inside.cut_top(220, 10))
        place(self.heading, inside.cut_top(64))
        place(self.text, inside)
        place(self.button, self._card().shifted(0, 80).cut_bottom(64).middle(280, 64))


def ask_for_code(
    router: Router, folder: Path, found: Callable[[Membership | None], object]
) -> CodeForm:
    def checked(search: Future[Membership | None]) -> None:
        if in_front(form):
            try:
                joining = search.result()
            except Problem as problem:
                return form.refuse(problem)
            router.close_screen(form)
            found(joining)

    def check(_form: CodeForm, code: str) -> None:
        search = unjoined(lambda: membership.find(sealed.classes_in(folder), code))
        when_done(router, search, checked)

    text = _("Other computers sync with this stick. Type their code once, and this one joins them.")
    form = CodeForm(router, _("Type the code"), text, check, _("Not now"))
    router.push(form)
    return form
