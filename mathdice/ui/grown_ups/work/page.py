"""The tab on which work is set, beside the work that is running."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.islands import SEAS
from mathdice.progress import children, set_work
from mathdice.progress.set_work import Piece, Plan
from mathdice.reports.work import terms_text, who_text
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.page import TabPage
from mathdice.ui.grown_ups.work.card import Given, work_card
from mathdice.ui.grown_ups.work.form import WorkForm
from mathdice.ui.grown_ups.work.marks import Marks
from mathdice.ui.grown_ups.work.past import PastWork
from mathdice.ui.grown_ups.work.whiteboard import Whiteboard
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import Card, Scrolling, chart, column, even, row
from mathdice.ui.painting import Box, picture
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.painters.sea import Place, seascape


class SetWork(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.WORK)
        self.people = children.active(store)
        self.editing: Plan | None = None
        self.ended: Plan | None = None
        self.form, self.message = WorkForm(router, store, self.people), Text("", "small", "good")
        self.undo = PushButton("", self._undo, "cold")
        self.give = self.main_button("", self._give, "tick")
        self.give.setEnabled(bool(self.people))
        self.running = Scrolling(_("Set work"))
        self.past = PushButton(
            _("Past work"), lambda: router.push(PastWork(router, store)), icon="calendar"
        )
        self.whiteboard = PushButton(
            _("For the whiteboard"),
            lambda: router.push(Whiteboard(router, store)),
            kind="pictured",
            icon="pictures/friends",
        )
        foot = row((self.form.repeat, 1), (self.form.first, 1), self.give, gap=6)
        writing = Card((self.form, 1), foot, gap=8)
        side = column(
            row((self.message, 1), self.undo), (self.running, 1), even([self.past, self.whiteboard])
        )
        self.lay_out((row((writing, 4), (side, 3), gap=12), 1))
        self._refresh()

    def arrived(self) -> None:
        """Back from picking, the keyboard goes on from where it was."""
        last = self.focusWidget()
        if last and self.form.isAncestorOf(last):
            last.setFocus()
        else:
            super().arrived()

    def _refresh(self, message: str = "", showing: Plan | None = None) -> None:
        today, pieces = self.form.today, defaultdict(list)
        work = set_work.work_on(self.store, self.people, today)
        for child in self.people:
            for piece in work[child.id]:
                pieces[piece.plan.id].append((child, piece))
        running = [
            Given(plan, terms_text(plan, today), pieces[plan.id])
            for plan in set_work.plans(self.store, today)
        ]
        running.sort(key=lambda given: (given.plan.due(today) < today, given.title))
        waiting = [
            Given(
                plan,
                terms_text(plan, today),
                [(child, Piece(plan, plan.by, 0)) for child in filter(plan.who.has, self.people)],
            )
            for plan in set_work.waiting(self.store)
        ]
        self.given = [given for given in running + waiting if given.pieces]
        self.message.say(message)
        describe(self, message)
        self.give.say(_("Save the change") if self.editing else _("Set this work"))
        self.undo.say(_("Cancel") if self.editing else _("Undo"))
        self.undo.setVisible(bool(self.editing or self.ended))
        self.cards = [work_card(given, partial(self._open, given)) for given in self.given]
        shown: Sequence[QWidget] = self.cards or [self._nothing_set()]
        self.running.hold(column(*((each, 1) for each in shown)))
        for each, given in zip(self.cards, self.given, strict=True):
            if showing and given.plan.id == showing.id:
                QTimer.singleShot(0, each, partial(self.running.ensureWidgetVisible, each))

    def _nothing_set(self) -> Card:
        words = _("No work is set. Work is the yellow button on a child’s page, on any computer.")
        if not self.people:
            words = _("Add children first, under Children.")
        return Card((chart("", _draw_sea), 1), Text(words, "lead", centred=True), gap=14)

    def _open(self, given: Given) -> None:
        def then(action: Callable[[Plan], object]) -> None:
            self.hand_back(action, given.plan)

        buttons = [
            PushButton(_("End this work"), partial(then, self._end)),
            PushButton(_("Change"), partial(then, self._edit), "bright"),
        ]
        self.router.push(Marks(self.router, self.store, given, buttons))

    def _give(self) -> None:
        plan = self.form.save(self.editing)
        self.editing = self.ended = None
        self._refresh(_("Work is set for: {who}", who=who_text(plan.who, self.people)), plan)

    def _edit(self, plan: Plan) -> None:
        self.editing, self.ended = plan, None
        self.form.take_from(plan)
        self._refresh()

    def _end(self, plan: Plan) -> None:
        set_work.end(self.store, plan)
        self.editing, self.ended = None, plan
        self._refresh(_("The work is ended."))

    def _undo(self) -> None:
        if ended := self.ended:
            set_work.put(self.store, ended)
        self.editing = self.ended = None
        self._refresh(showing=ended)


def _draw_sea(painter: QPainter, box: Box) -> None:
    seascape(
        painter,
        box,
        SEAS["to-10"].scenery,
        (Place((box.width() - 190, 50, 160, 140), "lighthouse"),),
    )
    picture(painter, box.inset(30).cut_bottom(140).cut_left(140), "pictures/ship")
