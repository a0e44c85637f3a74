"""The tab on which work is set, beside the work that is running."""

from collections import defaultdict
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _
from mathdice.progress import children, set_work
from mathdice.progress.set_work import Plan
from mathdice.reports.work import who_text
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.area import TabPage
from mathdice.ui.grown_ups.work.card import Given, WorkCard, WorkDetails
from mathdice.ui.grown_ups.work.form import WorkForm
from mathdice.ui.grown_ups.work.whiteboard import Whiteboard
from mathdice.ui.kit import Button, Drawing, Label, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.canvas import discard
from mathdice.ui.kit.pager import Turner
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, look, picture, write
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.painters.sea import SCENERY, Place, seascape


class SetWork(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.WORK)
        self.people = children.active(store)
        self.editing: Plan | None = None
        self.ended: Plan | None = None
        self.form = WorkForm(self, router, store, self.people)
        self.message = Label(self, "", 14, look.colours.good, LEFT | WRAP)
        cold = look.colours.cold
        self.undo = Button(self, "", self._undo, size=16, colour=cold)
        self.give = self.add_main("", self._give, "tick")
        self.give.setEnabled(bool(self.people))
        self.cards: list[WorkCard] = []
        self.turner = Turner(self, 4, self._show_cards)
        words = _("No work is set. Work is the yellow button on a child’s page, on any computer.")
        if not self.people:
            words = _("Add children first, under Children.")
        self.nothing_set = Drawing(self, words, self._draw_nothing_set)
        self.whiteboard = Button(
            self,
            _("For the whiteboard"),
            lambda: router.push(Whiteboard(router, store)),
            size=17,
            picture="pictures/friends",
        )
        self._refresh()

    def arrived(self) -> None:
        """Back from picking, the keyboard goes on from where it was."""
        last = self.focusWidget()
        (last if last and self.form.isAncestorOf(last) else self).setFocus()

    def _refresh(self, message: str = "", showing: Plan | None = None) -> None:
        today, pieces = self.form.today, defaultdict(list)
        work = set_work.work_on(self.store, self.people, today)
        for child in self.people:
            for piece in work[child.id]:
                pieces[piece.plan.id].append((child, piece))
        self.given = [
            Given(plan, today, sorted(pieces[plan.id], key=lambda each: each[1].finished))
            for plan in set_work.plans(self.store, today)
            if pieces[plan.id]
        ]
        self.given.sort(key=lambda given: (given.plan.due(today) < today, given.title))
        for at, given in enumerate(self.given):
            if showing and given.plan.id == showing.id:
                self.turner.page = at // self.turner.size
        self.message.say(message)
        describe(self, message)
        self.give.say(_("Save the change") if self.editing else _("Set this work"))
        self.undo.say(_("Cancel") if self.editing else _("Undo"))
        self.undo.setVisible(bool(self.editing or self.ended))
        self._show_cards()

    def _show_cards(self) -> None:
        discard(self.cards)
        self.cards = [
            WorkCard(self, given, partial(self._open, given))
            for given in self.given[self.turner.of(len(self.given))]
        ]
        self.nothing_set.setVisible(not self.cards)
        self.arrange()
        for each in self.cards:
            each.show()

    def _open(self, given: Given) -> None:
        self.router.push(WorkDetails(self.router, given, self._edit, self._end))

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

    def _draw_nothing_set(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(12)
        words = inside.cut_bottom(110).inset(10, 4)
        write(painter, words, self.nothing_set.text(), 18, flags=CENTRE | WRAP)
        island = Place((inside.width() - 190, 50, 160, 140), "lighthouse")
        seascape(painter, inside, SCENERY[0], (island,))
        picture(painter, inside.inset(30).cut_bottom(140).cut_left(140), "pictures/ship")

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        left = area.cut_left(area.width() * 0.57, 12)
        place(self.form, left)
        foot = left.inset(14, 12).cut_bottom(56)
        place(self.give, foot.cut_right(260, 8))
        if not self.undo.isHidden():
            place(self.undo, foot.cut_right(120, 8).inset(0, 4))
        place(self.message, foot)
        row = area.cut_bottom(50, 8)
        for button in reversed(self.turner.buttons):
            if not button.isHidden():
                place(button, row.cut_right(46, 4))
        place(self.whiteboard, row)
        place(self.nothing_set, area)
        place_all(self.cards, area.grid(1, min(len(self.given), self.turner.size), 7))
