"""The page that the grown-ups' area opens on: who has done the work, and who needs what."""

from functools import partial

from PySide6.QtWidgets import QLayout

from mathdice.i18n import N_, _, labelled, ngettext, pgettext
from mathdice.progress import erasing
from mathdice.progress.children import Child
from mathdice.reports import wording
from mathdice.reports.model import Figures
from mathdice.reports.work import amount_text
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks, computers
from mathdice.storage.sync.computers import Computer
from mathdice.ui.grown_ups.children.class_list import ClassListImport
from mathdice.ui.grown_ups.children.erased import reminder_button
from mathdice.ui.grown_ups.children.namesakes import namesakes_button
from mathdice.ui.grown_ups.children.newcomers import ungrouped_button
from mathdice.ui.grown_ups.computers.computer_list import count_text, draw_state, oldest_first
from mathdice.ui.grown_ups.family import is_family, worded
from mathdice.ui.grown_ups.reports.child_tiles import child_tile, family_card
from mathdice.ui.grown_ups.reports.figures_page import Counted, FiguresPage
from mathdice.ui.grown_ups.reports.outputs import Outputs, Papers
from mathdice.ui.grown_ups.reports.teach import WhoNeedsWhat
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import Card, Scrolling, chart, column, even, grid, image, row, sized
from mathdice.ui.kit.tile_list import TileList
from mathdice.ui.painting import look
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.painters.progress import faces


def week_page(router: Router, store: Store, counted: Counted) -> "Week":
    if not counted.people:
        return NobodyYet(router, store, counted)
    return (FamilyWeek if is_family(store) else ClassWeek)(router, store, counted)


def _headline(counted: Counted) -> tuple[str, str]:
    shares = [share for child in counted.children if (share := counted.share(child)) is not None]
    if not shares:
        played = sum(figures.all.sums > 0 for figures in counted.people)
        words = ngettext(
            "{count} of {all} has played",
            "{count} of {all} have played",
            played,
            all=len(counted.people),
        )
        return words, f"{wording.period_text(counted.period)} · {_('No work is set')}"
    words = ngettext(
        "{count} of {all} has done the work",
        "{count} of {all} have done the work",
        shares.count(1),
        all=len(shares),
    )
    asked = {(each.by, each.plan.sums) for pieces in counted.work.values() for each in pieces}
    (by, sums), *others = sorted(asked)
    return words, _("A ring shows how much is done.") if others else amount_text(sums, by)


class Week(FiguresPage):
    tab = Tab.WEEK

    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        self.today = counted.period.today
        self.namesakes = namesakes_button(router, store, self.again)
        waiting = len(erasing.long_erased(store, self.today))
        reminder = reminder_button(router, store, waiting, self.again) if waiting else None
        ungrouped = ungrouped_button(router, store, self.again)
        self.questions = [*filter(None, (self.namesakes, reminder, ungrouped))]
        self.behind = computers.behind_text(store, self.today, counted.period.last)

    def foot(self, *more: str) -> QLayout:
        """Anything that waits for the grown-up, and any notes about the figures."""
        notes = " ".join(filter(None, [clocks.trouble_text(self.store), *self.notes(), *more]))
        return column(
            even(self.questions) if self.questions else None, Text(notes, "small", "soft"), gap=4
        )

    def outputs(self) -> None:
        people = self.counted.children
        self.router.push(Outputs(self.router, self.store, people, self.longer, self.class_name))


class NobodyYet(Week):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        words = Text(_("No children yet."), "huge", centred=True)
        add = row(1, (self.main_button(_("Add names"), self._add, "plus"), 1), 1)
        self.lay_out((Card(1, image("icon", height=220), words, add, 1, self.foot(), gap=20), 1))

    def _add(self) -> None:
        self.router.tab(Tab.CHILDREN)
        self.router.push(ClassListImport(self.router, self.store))


class FamilyWeek(Week):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        self.cards = [family_card(self, each, len(counted.people) < 3) for each in counted.people]
        since = _("Then and now: {dates}.", dates=wording.since_text(self.longer))
        hint = Text(f"{since} {_('Press a name for more.')}", tone="soft")
        save = PushButton(_("Print or save"), self.outputs, "bright")
        self.lay_out(
            (grid(self.cards, 2), 1), self.foot(self.behind), row((hint, 1), *self.filters, save)
        )


class ClassWeek(Week):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        headline, under = _headline(counted)
        head = column(Text(headline, "lead"), Text(under, "small", "soft"), gap=0)
        self.listed = TileList[Figures](
            _("Children"), lambda each: self.open_child(each.child), "page"
        )
        self.listed.fill(counted.people, partial(child_tile, self))
        away = [figures.child for figures in counted.people if figures.away]
        if machines := oldest_first(store, self.today):
            middle = self._computers(machines)
            note = _("No play for a week: {names}", names=self.some_of(away)) if away else ""
        else:
            middle, note = self._away(away), ""
        orange = _("Orange: too many of the latest sums on that island were missed.")
        stuck = any(tile.tone == "warm" for tile in self.listed.tiles)
        foot = self.foot(orange if stuck else "", note)
        main = Card(row((head, 1), *self.filters), (self.listed, 1), foot, gap=4, pad=10)
        side = Scrolling(_("Who needs what"))
        side.hold(column((WhoNeedsWhat(self), 2), (middle, 1), self._prints()))
        self.lay_out((row((main, 1), sized(side, 272 * (1 + look.text_scale) / 2)), 1))

    def _computers(self, machines: list[Computer]) -> Card:
        today, said = self.today, [f"{each.name}, {each.when(self.today)}." for each in machines]
        rows = (
            row(
                chart("", partial(draw_state, each, today), 16),
                (Text(f"{each.name} · {each.when(today)}", "small"), 1),
            )
            for each in machines[:3]
        )
        foot = (
            _("Work done there since is missing.") if self.behind else count_text(machines, today)
        )
        card = Card(
            Text(_("Computers"), "heading"), *rows, 1, Text(foot, "small", "soft"), gap=2, pad=12
        )
        describe(card, " ".join([*said, self.behind]))
        return card

    def _away(self, away: list[Child]) -> Card:
        title = Text(
            _("No play for a week") if away else _("Everyone has played lately."), "heading"
        )
        people = away or self.counted.children
        shown = chart(
            wording.names(away), lambda painter, box: faces(painter, box, people, 7), height=28
        )
        return Card(title, 1, shown, Text(self.some_of(away), "small"), 1, gap=2, pad=12)

    def _prints(self) -> Card:
        papers = Papers(self, self.store, self.counted.children, self.longer, self.class_name)
        as_shown = papers._replace(period=self.counted.period)
        prints = (
            (worded(self.store, N_("Class overview")), as_shown.overview),
            (_("Letters home"), papers.letters),
            (_("Certificates"), as_shown.certificates),
        )
        buttons = [
            PushButton(words, do, "cold", "small", name=labelled(_("Print"), words))
            for words, do in prints
        ]
        buttons.append(
            PushButton(_("More…"), self.outputs, "cold", "small", name=_("Print or save"))
        )
        return Card(
            Text(pgettext("a heading over papers", "Print"), "heading"),
            grid(buttons, 2, 4),
            gap=2,
            pad=12,
        )
