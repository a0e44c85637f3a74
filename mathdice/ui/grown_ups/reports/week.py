"""The page that the grown-ups' area opens on: who has done the work, and who needs what."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import N_, _, colon
from mathdice.progress import erasing
from mathdice.reports import wording
from mathdice.reports.model import Figures
from mathdice.reports.work import amount_text
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks, computers
from mathdice.ui.grown_ups.children.class_list import ClassListImport
from mathdice.ui.grown_ups.children.erased import reminder_button
from mathdice.ui.grown_ups.children.namesakes import namesakes_button
from mathdice.ui.grown_ups.computers.computer_list import count_text, draw_state, oldest_first
from mathdice.ui.grown_ups.family import is_family, worded
from mathdice.ui.grown_ups.reports.child_tiles import ChildTile, FamilyCard
from mathdice.ui.grown_ups.reports.figures_page import Counted, FiguresPage
from mathdice.ui.grown_ups.reports.outputs import Outputs, Papers
from mathdice.ui.grown_ups.reports.teach import TeachTogether
from mathdice.ui.kit import Button, Drawing, Label, Picture, place, place_all
from mathdice.ui.kit.pager import Pager
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, look, write
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.painters.progress import faces

ROW = 46


def week_page(router: Router, store: Store, counted: Counted) -> "Week":
    if not counted.people:
        return NobodyYet(router, store, counted)
    return (FamilyWeek if is_family(store) else ClassWeek)(router, store, counted)


def _headline(counted: Counted) -> tuple[str, str]:
    shares = [share for child in counted.children if (share := counted.share(child)) is not None]
    if not shares:
        played = sum(figures.all.sums > 0 for figures in counted.people)
        words = _("{some} of {all} have played", some=played, all=len(counted.people))
        return words, f"{wording.period_text(counted.period)} · {_('No work is set')}"
    words = _("{some} of {all} have done the work", some=shares.count(1), all=len(shares))
    asked = {(each.by, each.plan.sums) for pieces in counted.work.values() for each in pieces}
    (by, sums), *others = sorted(asked)
    return words, _("A ring shows how much is done.") if others else amount_text(sums, by)


def _title(words: str, painter: QPainter, box: Box) -> None:
    write(painter, box, words, 16, flags=LEFT | WRAP, bold=True)


class Week(FiguresPage):
    tab = Tab.WEEK

    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        self.namesakes = namesakes_button(self, store, self.again)
        self.today, waiting = counted.period.today, erasing.long_erased(store, counted.period.today)
        reminder = reminder_button(self, store, waiting, self.again) if waiting else None
        self.questions = [*filter(None, (self.namesakes, reminder))]
        self.behind = computers.behind_text(store, self.today, counted.period.last)
        self.note = Label(self, "", 12, look.colours.soft, LEFT | WRAP)

    def notes(self) -> list[str]:
        return [clocks.trouble_text(self.store), *super().notes()]

    def outputs(self) -> None:
        people = self.counted.children
        self.router.push(Outputs(self.router, self.store, people, self.longer, self.title))

    def place_notes(self, area: Box) -> None:
        parts: list[QWidget] = [*self.questions, *([self.note] if self.note.text() else [])]
        if parts:
            row = area.cut_bottom(ROW if self.questions or len(self.note.text()) > 90 else 20, 3)
            place_all(parts, row.grid(len(parts), 1, 8))


class NobodyYet(Week):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        self.picture = Picture(self)
        self.picture.set("icon", "")
        self.words = Label(self, _("No children yet."), 30, flags=CENTRE)
        self.add = self.add_main(_("Add names"), self._add, "plus")
        self.filters[0].hide()

    def _add(self) -> None:
        self.router.tab(Tab.CHILDREN)
        self.router.push(ClassListImport(self.router, self.store))

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self.below_bar(self.tabs))

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        self.place_notes(area.inset(10))
        middle = area.middle(600, 400)
        place(self.add, middle.cut_bottom(64).middle(340, 64))
        place_all((self.words, self.picture), (middle.cut_bottom(100), middle))


class FamilyWeek(Week):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        self.cards, self.sheets = [], []
        for figures in counted.people:
            child = figures.child
            self.cards.append(FamilyCard(self, counted, figures, partial(self.open_child, child)))
            self.cards[-1].words = wording.name_of(child._replace(name=self.names[child.id]))
            make = Papers(self, store, [child], self.longer, child.name).worksheets
            words, cold = _("Worksheet"), look.colours.cold
            name = f"{words}: {child.name}"
            self.sheets.append(Button(self, words, make, size=15, colour=cold, name=name))
        self.save = Button(
            self, _("Print or save"), self.outputs, size=15, colour=look.colours.bright
        )
        self.hint = Label(self, _("Press a card for more."), 15, look.colours.soft)
        self.note.say(" ".join(filter(None, [*self.notes(), self.behind])))

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        row = area.cut_bottom(ROW, 6)
        place(self.save, row.cut_right(self.save.wanted_width, 6))
        self.place_filters(row)
        place(self.hint, row.inset(8, 0))
        self.place_notes(area)
        count = len(self.cards)
        cells = area.grid(min(count, 2), -(-count // 2), 8)
        for each, sheet, cell in zip(self.cards, self.sheets, cells, strict=False):
            place_all((each, sheet), (cell, each.place_for_button(cell)))


class ClassWeek(Week):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        headline, under = _headline(counted)
        self.headline = Label(self, headline, 19)
        self.under = Label(self, under, 12, look.colours.soft)
        self.listed = Pager(self, self._tile, counted.people)
        self.teach = TeachTogether(self)
        self.computers = oldest_first(store, today := self.today)
        self.away = [figures.child for figures in counted.people if figures.away]
        away = f"{_('No play for a week')}{colon()} {wording.names(self.away)}" if self.away else ""
        notes = self.notes()
        if self.computers:
            said = [f"{each.name}, {each.when(today)}." for each in self.computers]
            words = " ".join([f"{_('Computers')}.", *said, self.behind])
            self.middle = Drawing(self, words, self._draw_computers)
            if self.away and not any(notes):
                notes.append(f"{_('No play for a week')}{colon()} {self.some_of(self.away)}")
        else:
            self.middle = Drawing(self, away or _("Everyone has played lately."), self._draw_away)
        self.note.say(" ".join(filter(None, notes)))
        papers = Papers(self, store, counted.children, self.longer, self.title)
        prints = (
            (worded(store, N_("Class overview")), papers._replace(period=counted.period).overview),
            (_("Letters home"), papers.letters),
            (_("Certificates"), papers.certificates),
        )
        cold = look.colours.cold
        self.prints = [
            Button(self, words, do, size=13, colour=cold, name=f"{_('Print')}: {words}")
            for words, do in prints
        ]
        self.prints.append(
            Button(self, _("More…"), self.outputs, size=13, colour=cold, name=_("Print or save"))
        )
        self.print_title = Drawing(self, _("Print"), partial(_title, _("Print")))

    def _tile(self, parent: QWidget, figures: Figures) -> Button:
        tile = ChildTile(parent, self.counted, figures, partial(self.open_child, figures.child))
        tile.words = self.names[figures.child.id]
        return tile

    def _draw_computers(self, painter: QPainter, box: Box) -> None:
        inside, today = card(painter, box).inset(14, 6), self.today
        _title(_("Computers"), painter, inside.cut_top(26))
        foot = count_text(self.computers, today)
        if self.behind:
            foot = _("Work done there since is missing.")
        write(painter, inside.cut_bottom(28), foot, 12, look.colours.soft, LEFT | WRAP)
        for each, row in zip(self.computers, inside.grid(1, 3), strict=False):
            draw_state(each, today, painter, row.cut_left(16, 6))
            write(painter, row, f"{each.name} · {each.when(today)}", 13, flags=LEFT)

    def _draw_away(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(14, 6)
        title = _("No play for a week") if self.away else _("Everyone has played lately.")
        _title(title, painter, inside.cut_top(40))
        if self.away:
            names = self.some_of(self.away)
            write(painter, inside.cut_bottom(44), names, 13, flags=LEFT | WRAP)
        faces(painter, inside.middle(inside.width(), 30), self.away or self.counted.children, 7)

    def _cards(self) -> list[Box]:
        area = self.below_bar(self.tabs)
        side = area.cut_right(272, 10)
        prints, middle = side.cut_bottom(138, 8), side.cut_bottom(126, 8)
        return [area, side, middle, prints]

    def draw(self, painter: QPainter, box: Box) -> None:
        main, _teach, _middle, prints = self._cards()
        card(painter, main)
        card(painter, prints)

    def arrange(self) -> None:
        main, teach, middle, prints = self._cards()
        place_all((self.teach, self.middle), (teach, middle))
        prints = prints.inset(10, 4)
        place(self.print_title, prints.cut_top(28).inset(4, 0))
        place_all(self.prints, prints.cut_top(96).grid(2, 2, 4))
        main = main.inset(10, 6)
        main.cut_bottom(6)
        row = main.cut_top(ROW, 5)
        self.place_filters(row)
        place_all((self.headline, self.under), (row.cut_top(30).inset(4, 0), row.inset(4, 0)))
        self.place_notes(main)
        place(self.listed, main)
