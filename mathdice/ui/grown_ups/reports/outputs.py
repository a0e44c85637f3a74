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
from mathdice.ui.grown_ups.asking import ask_to_save
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.islands import PickIsland
from mathdice.ui.grown_ups.page import Guarded, action_card
from mathdice.ui.grown_ups.printing import print_pages, save_pages, saved
from mathdice.ui.grown_ups.reports.periods import period_button
from mathdice.ui.kit.controls import CheckBox, Text
from mathdice.ui.kit.layouts import grid
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets import Router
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

    def growth(self, send: Send = print_pages) -> None:
        from mathdice.ui.paper.growth import growth_pages

        self._send(send, _("Growth"), Figures, partial(growth_pages, title=self.name))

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
        self.title.say(" · ".join(filter(None, (name, wording.period_text(period)))))
        self.store, self.papers = store, Papers(self, store, people, period, name)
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
        cards = [
            action_card(
                title,
                text,
                (_("Print"), make),
                (_("Save PDF"), partial(make, save_pages)),
                named=True,
            )
            for title, text, make in kinds
        ]
        self.every_try = CheckBox(_("With every try"), False)
        xlsx = (_("Save XLSX"), partial(self._save, "xlsx", self._write_xlsx))
        cards.append(action_card(_("Spreadsheet"), _("Summary and skills."), self.every_try, xlsx))
        csv = (_("Save CSV"), partial(self._save, "csv", self._write_csv))
        cards.append(
            action_card(_("Every try"), _("From the very first, whatever the dates."), csv)
        )
        dates = period_button(router, period, self._for_period)
        self.lay_out((grid(cards, 3), 1), Text(missing_fonts(people), tone="bad"), bar=[dates])

    def _for_period(self, period: Period) -> None:
        self.router.pop()
        papers = self.papers
        self.router.push(Outputs(self.router, self.store, papers.people, period, papers.name))

    def _save(self, ending: str, write: Callable[[Path, Store, Meter], None]) -> None:
        def save(path: Path) -> None:
            task = with_twin(self.store, partial(write, path))
            wait_for(self.router, _("Saving…"), task, lambda _none: saved(self.router, path))

        name = safe_name(f"{self.papers.name or _('Math Dice')} {date.today()}")
        ask_to_save(self, self.store, name, ending, save)

    def _write_xlsx(self, path: Path, store: Store, meter: Meter) -> None:
        from mathdice.reports.spreadsheet import save_xlsx

        reports = self.papers.counted(Report, store, meter)
        save_xlsx(store, reports, path, meter.watched, every_try=self.every_try.isChecked())

    def _write_csv(self, path: Path, store: Store, meter: Meter) -> None:
        from mathdice.reports.tries import save_csv

        store.check()
        save_csv(store, meter.watched(self.papers.people), path)
