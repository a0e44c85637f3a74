"""Everything that can be printed or saved about some children."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mathdice.files import safe_name
from mathdice.i18n import N_, _
from mathdice.progress.children import Child
from mathdice.reports import wording
from mathdice.reports.model import Figures, Period, Report
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.cards import Card
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.islands import PickIsland
from mathdice.ui.grown_ups.printing import print_pages, save_pages, saved
from mathdice.ui.grown_ups.reports.periods import period_button
from mathdice.ui.kit import Label, Switch, place
from mathdice.ui.painting import LEFT, WRAP, look
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets import Choice, Router
from mathdice.ui.widgets.background import Meter, wait_for, with_twin
from mathdice.ui.widgets.painters.missing_fonts import missing_fonts

Send = Callable[[Guarded, Store, str, str, list[Page]], None]


class Papers(NamedTuple):
    """The pages about these children. Each kind's painters are imported when it is wanted."""

    screen: Guarded
    store: Store
    people: Sequence[Child]
    period: Period
    name: str

    def counted(self, model: type[Figures], store: Store, meter: Meter) -> list[Any]:
        store.check()
        return [model(store, child, self.period) for child in meter.watched(self.people)]

    def _send(
        self, send: Send, title: str, model: type[Figures], make: Callable[[Any], list[Page]]
    ) -> None:
        def counted(figures: list[Figures]) -> None:
            name, note = f"{self.name} {title}".strip(), missing_fonts(self.people)
            send(self.screen, self.store, name, note, make(figures))

        count = with_twin(self.store, partial(self.counted, model))
        wait_for(self.screen.router, _("Counting…"), count, counted)

    def letters(self, send: Send = print_pages) -> None:
        from mathdice.ui.paper.letter import letter_pages

        self._send(send, _("Letters home"), Report, letter_pages)

    def detailed(self, send: Send = print_pages) -> None:
        from mathdice.ui.paper.detailed import detailed_pages

        self._send(send, _("Detailed report"), Report, partial(detailed_pages, self.store))

    def overview(self, send: Send = print_pages) -> None:
        from mathdice.ui.paper.overview import overview_pages

        self._send(send, _("Overview"), Figures, partial(overview_pages, title=self.name))

    def certificates(self, send: Send = print_pages) -> None:
        from mathdice.ui.paper.certificates import certificate_pages

        make = partial(certificate_pages, every_sea=len(self.people) == 1)
        self._send(send, _("Certificates"), Figures, make)

    def worksheets(self, send: Send = print_pages, island: str | None = None) -> None:
        from mathdice.ui.paper.worksheets import worksheet_pages

        self._send(send, _("Worksheet"), Figures, partial(worksheet_pages, island=island))

    def island_sheets(self, send: Send = print_pages) -> None:
        router, picked = self.screen.router, partial(self.worksheets, send)
        router.push(PickIsland(router, _("Worksheet for an island"), None, picked))

    def score_sheets(self, send: Send = print_pages) -> None:
        from mathdice.ui.paper.score_sheets import score_sheet_pages

        send(self.screen, self.store, _("Score sheets"), "", score_sheet_pages())


class Outputs(Guarded):
    def __init__(
        self, router: Router, store: Store, people: Sequence[Child], period: Period, name: str
    ) -> None:
        super().__init__(router, _("Print or save"))
        self.add_bar(" · ".join(filter(None, (name, wording.period_text(period)))), router.pop)
        self.store, self.papers = store, Papers(self, store, people, period, name)
        self.period = period_button(self, period, self._for_period)
        self.no_font = Label(self, missing_fonts(people), 15, look.colours.minus, LEFT | WRAP)
        papers, overview = self.papers, worded(store, N_("Class overview"))
        kinds = (
            (_("Letters home"), _("One page for each child, in plain words."), papers.letters),
            (_("Detailed report"), _("Every figure, for a teacher."), papers.detailed),
            (overview, _("Everyone on one page."), papers.overview),
            (_("Worksheet"), _("What each child needs, with answer keys."), papers.worksheets),
            (_("Worksheet for an island"), _("You choose the island."), papers.island_sheets),
            (_("Certificates"), _("For the seas that are finished."), papers.certificates),
            (_("Score sheets"), _("Blank, one for each game."), papers.score_sheets),
        )
        self.cards = []
        for title, text, make in kinds:
            actions: list[Choice] = [(_("Print"), make), (_("Save PDF"), partial(make, save_pages))]
            self.cards.append(Card(self, title, text, actions, named=True))
        actions = [(_("Save XLSX"), partial(self._save, "xlsx", self._write_xlsx))]
        self.cards.append(Card(self, _("Spreadsheet"), _("Summary and skills."), actions))
        self.every_try = Switch(self, _("With every try"), False, lambda _on: None)
        self.every_try.text_size, self.every_try.colour = 13, look.colours.page
        self.cards[-1].buttons.insert(0, self.every_try)
        actions = [(_("Save CSV"), partial(self._save, "csv", self._write_csv))]
        self.cards.append(
            Card(self, _("Every try"), _("From the very first, whatever the dates."), actions)
        )

    def _for_period(self, period: Period) -> None:
        self.router.pop()
        papers = self.papers
        self.router.push(Outputs(self.router, self.store, papers.people, period, papers.name))

    def _save(self, ending: str, write: Callable[[Path, Store, Meter], None]) -> None:
        def save(path: Path) -> None:
            task = with_twin(self.store, partial(write, path))
            wait_for(self.router, _("Saving…"), task, lambda _none: saved(self.router, path))

        name = safe_name(f"{self.papers.name or _('Math Dice')} {date.today()}")
        self.ask_to_save(self.store, name, ending, save)

    def _write_xlsx(self, path: Path, store: Store, meter: Meter) -> None:
        from mathdice.reports.spreadsheet import save_xlsx

        reports = self.papers.counted(Report, store, meter)
        save_xlsx(store, reports, path, meter.watched, every_try=self.every_try.isChecked())

    def _write_csv(self, path: Path, store: Store, meter: Meter) -> None:
        from mathdice.reports.tries import save_csv

        store.check()
        save_csv(store, meter.watched(self.papers.people), path)

    def arrange(self) -> None:
        area = self.below_bar([self.period])
        place(self.no_font, area.cut_bottom(48 if self.no_font.text() else 0))
        for each, box in zip(self.cards, area.grid(3, 3, 10), strict=True):
            each.place(box)
