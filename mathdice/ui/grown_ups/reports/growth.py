"""Where each child was, where they are, and how many facts they have learnt."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from mathdice.i18n import _
from mathdice.reports import wording
from mathdice.reports.growth import Growth, class_growth
from mathdice.reports.model import AsTheyStood, Figures
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.family import is_family
from mathdice.ui.grown_ups.reports.figures_page import Counted, FiguresPage, show_figures
from mathdice.ui.grown_ups.reports.outputs import Papers
from mathdice.ui.grown_ups.reports.periods import school_year
from mathdice.ui.grown_ups.reports.quick_work import fact_practice_button
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.data_table import Cell, DataTable
from mathdice.ui.kit.layouts import Card, Part, Scrolling, chart, column, image, row, sized
from mathdice.ui.painting import LEFT, Box, look, picture, write
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.painters import growth as painters
from mathdice.ui.widgets.painters.progress import faces

LOWEST_ROW, HIGHEST_ROW, ROOM_FOR_ROWS = 30, 78, 340
MOST_PANELS = 2  # more children go in a table


def show_growth(router: Router, store: Store) -> None:
    model = AsTheyStood if router.view.on_islands else Figures
    show_figures(router, store, _growth_page, usual=school_year, model=model)


def _growth_page(router: Router, store: Store, counted: Counted) -> FiguresPage:
    if router.view.on_islands:
        from mathdice.ui.grown_ups.reports.by_island import ByIsland

        return ByIsland(router, store, counted)
    return (FamilyGrowth if is_family(store) else ClassGrowth)(router, store, counted)


class GrowthPage(FiguresPage):
    tab = Tab.GROWTH

    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        self.everyone = [figures.growth for figures in counted.people]
        islands = PushButton(_("Islands"), self._to_islands, "cold", "small")
        self.head = row(
            (Text(wording.since_text(counted.period), "lead"), 1), islands, *self.filters
        )
        self.foot = Text(
            " ".join(filter(None, (wording.growth_rule(), *self.notes()))), "small", "soft"
        )
        papers = Papers(self, store, counted.children, counted.period, self.class_name)
        self.prints = [
            PushButton(_("Print this page"), papers.growth, "bright"),
            PushButton(_("Letters home"), papers.letters, "cold"),
        ]

    def _to_islands(self) -> None:
        self.router.view.on_islands = True
        self.again()

    def table(self) -> QLayout:
        height = min(max(ROOM_FOR_ROWS / max(len(self.everyone), 1), LOWEST_ROW), HIGHEST_ROW)
        columns = [(_("Name"), 140), (_("Then and now"), 390), (wording.facts_title(), 180)]
        table = DataTable[Growth](
            _("Growth"), columns, lambda growth: self.open_child(growth.child), height
        )
        table.setAlternatingRowColors(False)
        table.setProperty("kind", "plain")
        table.draw_heading(1, _draw_seas)
        table.fill(self.everyone, self._cells)
        return column((table, 1), chart("", painters.key, height=20), gap=2)

    def _cells(self, growth: Growth) -> list[Cell]:
        name, (moved, facts) = self.names[growth.child.id], wording.growth_lines(growth)

        def draw_name(painter: QPainter, box: Box) -> None:
            side = min(box.height() + 4, 40)
            picture(painter, box.cut_left(side, 6).middle(side), growth.child.portrait)
            write(painter, box.inset(0, -4), name, 14, flags=LEFT)

        def draw_track(painter: QPainter, box: Box) -> None:
            painters.sea_bands(painter, tall := box.inset(0, -4))
            painters.noted_track(painter, tall, growth, min(tall.height() / 2, 20))

        draw_facts = partial(painters.counted_facts, growth=growth)
        return [
            Cell(name, draw=draw_name, spoken=wording.name_of(growth.child)),
            Cell("", growth.now, draw=draw_track, spoken=f"{moved} {painters.note_of(growth)}"),
            Cell("", growth.by_heart, draw=draw_facts, spoken=facts),
        ]


class FamilyGrowth(GrowthPage):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        roomy = len(self.everyone) <= MOST_PANELS
        cards = map(self._panel, self.everyone) if roomy else [Card((self.table(), 1), pad=10)]
        self.lay_out(self.head, *((card, 1) for card in cards), row((self.foot, 1), *self.prints))

    def _panel(self, growth: Growth) -> Card:
        child, panel = growth.child, painters.panel(growth)
        more = PushButton(wording.name_of(child), partial(self.open_child, child), "page", "panel")
        name = Text(self.names[child.id], "heading", centred=True)
        more.holding(column(1, image(child.portrait, height=110), name, 1, gap=0, pad=6))
        drawing = chart(*panel)
        drawing.setMinimumHeight(painters.ROOMY)
        return Card(row(sized(more, 150), (drawing, 1), gap=14), pad=10)


class ClassGrowth(GrowthPage):
    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        main = Card(self.head, (self.table(), 1), self.foot, gap=2, pad=10)
        side = Scrolling(_("The class"))
        side.hold(column((self._figures(), 1), self._counting(), *self.prints, gap=6))
        self.lay_out((row((main, 1), sized(side, 252 * (1 + look.text_scale) / 2)), 1))

    def _figures(self) -> Card:
        title = Text(_("The class"), "heading")
        if not (whole := class_growth(self.everyone)):
            nobody = Text(_("Nobody has played in this period."), centred=True)
            return Card(title, (image("pictures/ship"), 1), nobody, pad=12)
        parts: list[Part] = []
        for value, words, gained in wording.class_figures(whole):
            figure = Text(value, "figure", "good" if gained else "")
            parts += [1, figure, Text(words, "small", "soft")]
        return Card(title, *parts, 1, gap=0, pad=12)

    def _counting(self) -> Card | None:
        if not (people := [each.child for each in self.everyone if each.counting]):
            return None
        button = fact_practice_button(self.router, self.store, people, self.again)
        animals = chart("", lambda painter, box: faces(painter, box, people, 7), height=28)
        card = Card(
            Text(_("Right, but still counting"), "heading"),
            animals if look.text_scale == 1 else None,  # larger text needs their room
            Text(self.some_of(people), "small"),
            None if self.counted.period.is_past else button,
            gap=4,
            pad=12,
        )
        describe(card, wording.names(people))
        return card


def _draw_seas(painter: QPainter, box: Box) -> None:
    painters.sea_bands(painter, box.inset(0, -4))
    painters.sea_heads(painter, box)
