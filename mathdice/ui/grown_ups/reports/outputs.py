"""Everything that can be printed or saved about some children."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from mathdice.files import safe_name
from mathdice.i18n import _, labelled
from mathdice.progress.children import Child
from mathdice.reports import wording
from mathdice.reports.model import AsTheyStood, Figures, Period, Report
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.asking import ask_to_save
from mathdice.ui.grown_ups.islands import PickIsland
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.printing import print_pages, save_pages, saved
from mathdice.ui.grown_ups.reports.periods import period_button
from mathdice.ui.kit.controls import CheckBox, Option, PushButton, Text
from mathdice.ui.kit.layouts import Card, column, even, grid, image, row
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.background import Meter, wait_for, with_twin
from mathdice.ui.widgets.painters.missing_fonts import missing_fonts

Send = Callable[[Guarded, Store, str, str, list[Page]], None]
Make = Callable[[Send], None]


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

        self._send(send, _("Overview"), AsTheyStood, partial(overview_pages, title=self.name))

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


class _PaperCard(Card):
    """Something to print or save as a PDF. Where it has several forms, one is chosen first."""

    def __init__(self, art: str, title: str, about: str, forms: Mapping[str, Make]) -> None:
        self.options = {words: Option(words, partial(self._choose, words)) for words in forms}
        self.forms = forms
        buttons = [
            PushButton(words, partial(self._make, send), "cold", name=labelled(words, title))
            for words, send in ((_("Print"), print_pages), (_("Save PDF"), save_pages))
        ]
        text = column(1, Text(title, "lead"), Text(about, "small", "soft"), 1, gap=0)
        choice = even([*self.options.values()], 6) if len(forms) > 1 else None
        super().__init__(
            (row((image(art), 1), (text, 3), gap=12), 1), choice, even(buttons), pad=12
        )
        self._choose(next(iter(forms)))

    def _choose(self, chosen: str) -> None:
        self.chosen = chosen
        for words, option in self.options.items():
            option.mark(words == chosen)

    def _make(self, send: Send) -> None:
        self.forms[self.chosen](send)


class Outputs(Guarded):
    def __init__(
        self, router: Router, store: Store, people: Sequence[Child], period: Period, name: str
    ) -> None:
        super().__init__(router, _("Print or save"))
        self.title.say(" · ".join(filter(None, (name, wording.period_text(period)))))
        self.store, self.papers = store, Papers(self, store, people, period, name)
        self.every_try = CheckBox(_("With every try"), False)
        about = _("A CSV has every try, whatever the dates.")
        spreadsheet = row(
            (column(Text(_("Spreadsheet"), "heading"), Text(about, "small", "soft"), gap=0), 1),
            self.every_try,
            PushButton(_("Save XLSX"), partial(self._save, "xlsx", self._write_xlsx)),
            PushButton(_("Save CSV"), partial(self._save, "csv", self._write_csv)),
        )
        self.lay_out(
            (grid(self._cards(), 2), 1),
            spreadsheet,
            Text(missing_fonts(people), tone="bad"),
            bar=[period_button(router, period, self._for_period)],
        )

    def _cards(self) -> list[Card]:
        papers = self.papers
        reports: dict[str, Make] = {_("Everyone on one page"): papers.overview}
        if len(papers.people) == 1:  # that page would have one line
            reports.clear()
        reports |= {_("Each child in detail"): papers.detailed, _("Growth"): papers.growth}
        sheets: dict[str, Make] = {
            _("What each child needs"): papers.worksheets,
            _("One island"): papers.island_sheets,
            _("Score sheets"): papers.score_sheets,
        }
        letters = _("One page for each child, in plain words.")
        seas = _("For seas finished on these dates.")
        return [
            _PaperCard("pictures/house", _("Letters home"), letters, {"": papers.letters}),
            _PaperCard("stickers/medal", _("Certificates"), seas, {"": papers.certificates}),
            _PaperCard("pictures/friends", _("Report"), _("The figures, for a teacher."), reports),
            _PaperCard("pictures/roll", _("Worksheets"), _("Sums come with answer keys."), sheets),
        ]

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
        save_xlsx(store, reports, path, self.every_try.isChecked(), meter.watched)

    def _write_csv(self, path: Path, store: Store, meter: Meter) -> None:
        from mathdice.reports.tries import save_csv

        store.check()
        save_csv(store, meter.watched(self.papers.people), path)
