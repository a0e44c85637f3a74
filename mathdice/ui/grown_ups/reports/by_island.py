"""The children against the islands: island by island, or child by child."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, day_text, listed, ngettext
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import ENOUGH_TO_TELL, Tally
from mathdice.learning.voyage import Standing, Voyage
from mathdice.reports import wording
from mathdice.reports.advice import island_text
from mathdice.reports.model import Figures
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.islands import IslandTile, by_sea
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.reports.figures_page import Counted, FiguresPage
from mathdice.ui.grown_ups.reports.teach import island_actions
from mathdice.ui.kit.canvas import TARGET
from mathdice.ui.kit.controls import Option, PushButton, Text
from mathdice.ui.kit.data_table import Cell, DataTable
from mathdice.ui.kit.layouts import Card, chart, column, image, row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.painting import LEFT, RIGHT, Box, look, picture, width_of, write
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.painters.progress import (
    bar,
    faces,
    standing_key,
    standing_mark,
    voyage_strip,
)

_NEEDIEST_FIRST = (
    Standing.SLIPPED,
    Standing.SAILING,
    Standing.DONE,
    Standing.OPEN,
    Standing.AHEAD,
)


def _working_on(people: list[Figures], island: str) -> list[Figures]:
    return [
        figures for figures in people if island in (figures.advice.flagged, figures.advice.next)
    ]


def _stuck(figures: Figures, island: str) -> bool:
    return figures.advice.needs_help and figures.advice.hard == island


class _Island(IslandTile):
    def __init__(
        self, parent: QWidget, key: str, people: list[Figures], action: Callable[[], object]
    ) -> None:
        super().__init__(parent, key, action)
        here = _working_on(people, key)
        self.here = [figures.child for figures in here]
        self.done, self.all = sum(key in figures.voyage.done for figures in people), len(people)
        stuck = [figures.child for figures in here if _stuck(figures, key)]
        self.colour = look.colours.warm if stuck else look.colours.note if here else ""
        self.stuck = bool(stuck)
        said = [
            island_text(key),
            ngettext(
                "{count} of {all} has done it",
                "{count} of {all} have done it",
                self.done,
                all=self.all,
            ),
        ]
        if self.here:
            said.append(_("Working on it: {names}", names=wording.names(self.here)))
        if stuck:
            said.append(_("Help is needed by: {names}", names=wording.names(stuck)))
        self.say(self.words, ". ".join(said))

    def draw_foot(self, painter: QPainter, box: Box) -> None:
        colours, foot, count = look.colours, box.cut_bottom(15, 1), f"{self.done}/{self.all}"
        write(painter, foot.cut_right(width_of(count, 11) + 1, 4), count, 11, colours.soft, RIGHT)
        bar(painter, foot.middle(foot.width(), 6), self.done / max(self.all, 1), colours.good)
        if self.stuck:
            write(painter, box.cut_right(10), "!", 16, colours.minus, bold=True)
        if self.here:
            faces(painter, box, self.here, int((box.width() - 8) / (box.height() + 2)))
        else:
            write(painter, box, str(self.island.example), 13, colours.soft, LEFT)


class IslandPage(Guarded):
    def __init__(self, page: FiguresPage, island: str) -> None:
        super().__init__(page.router, island_text(island))
        people = sorted(
            page.counted.people,
            key=lambda each: _NEEDIEST_FIRST.index(each.voyage.standing(island)),
        )
        here = [figures.child for figures in _working_on(people, island)]
        work, sheet = island_actions(page, here, island)
        buttons = [PushButton(*work, "bright"), PushButton(*sheet, "cold")]
        buttons[0].setEnabled(bool(here) and not page.counted.period.is_past)

        def tile(figures: Figures) -> Tile:
            child, standing = figures.child, figures.voyage.standing(island)
            line = wording.counted(figures.voyage.recent(island)) or standing.label

            def mark(painter: QPainter, box: Box) -> None:
                picture(painter, box, child.portrait)
                standing_mark(
                    painter,
                    box.cut_bottom(box.height() / 2.4).cut_right(box.width() / 2.4),
                    standing,
                )

            tone = "warm" if _stuck(figures, island) else ""
            return Tile(
                page.names[child.id], line, mark, f"{child.name}, {standing.label}, {line}", tone
            )

        tiles = TileList[Figures](_("Children"), lambda figures: page.open_child(figures.child))
        tiles.fill(people, tile)
        working = Text(_("Working on it: {names}", names=page.some_of(here) or "–"))
        about = Card(
            (image(ISLANDS[island].picture), 1),
            Text(str(ISLANDS[island].example), "huge", centred=True),
            (Text(_("At home: {tip}", tip=_(ISLANDS[island].tip))), 1),
            tone="note",
        )
        main = column(working, (tiles, 1), chart("", standing_key, height=24), gap=4)
        self.lay_out((row((main, 3), (about, 1)), 1), bar=buttons)


def _islands_done(voyage: Voyage) -> str:
    return ngettext(
        "{done} of {count} island done",
        "{done} of {count} islands done",
        len(ISLANDS),
        done=len(voyage.done),
    )


def _accuracy(tally: Tally) -> Cell:
    enough = tally.sums >= ENOUGH_TO_TELL
    counts = f"{tally.right}/{tally.sums}" if tally.sums else _("not yet")
    text = f"{wording.percent(tally)}  {counts}" if enough else counts
    return Cell(text, tally.share if enough else 2, spoken=wording.accuracy(tally))


def _cells(figures: Figures) -> list[str | Cell]:
    name, voyage, last = wording.name_of(figures.child), figures.voyage, figures.last_played
    return [
        Cell(f"{name} !", colour=look.colours.warm, spoken=listed([name, _("needs help")]))
        if figures.advice.needs_help
        else name,
        figures.child.group,
        _accuracy(figures.ordinary),
        _accuracy(figures.negative_results),
        Cell(day_text(last, "MMMd"), last.toordinal()) if last else Cell(_("not yet"), 0),
        Cell(
            "",
            list(ISLANDS).index(voyage.heading()),
            draw=partial(voyage_strip, voyage=voyage),
            spoken=f"{_islands_done(voyage)}. {figures.advice.headline}",
        ),
    ]


class ByIsland(FiguresPage):
    tab = Tab.GROWTH

    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        by_child, people = router.view.by_child, counted.people
        ways = [
            Option(words, partial(self._switch, each), each == by_child)
            for words, each in ((_("By island"), False), (_("By child"), True))
        ]
        if by_child:
            words = _("Press a heading to sort, or a child for more.")
            columns = [
                (_("Name"), 130),
                (_("Group"), 60),
                (_("Right first time"), 130),
                (_("Answers below zero"), 110),
                (_("Last played"), 76),
                (_("Islands"), 440),
            ]
            table = DataTable[Figures](
                _("Children and their skills"),
                columns,
                lambda figures: self.open_child(figures.child),
                max(TARGET, min(90, 320 / max(len(people), 1))),
            )
            table.fill(people, _cells)
            table.setColumnHidden(1, not counted.groups)
            table.setColumnHidden(3, not any(each.negative_results.sums for each in people))
            main = column((table, 1), chart("", standing_key, height=26), gap=0)
        else:
            words = _("Faces show who is working there today, and bars how many have done it.")
            if counted.period.is_past:
                words = wording.period_text(counted.period)
            main = by_sea(
                {key: _Island(self, key, people, partial(self._open, key)) for key in ISLANDS}
            )
        back = PushButton(_("Then and now"), self._to_growth, "cold", "small", "back")
        hint = Text(words, "small", "soft")
        self.lay_out(row(back, *ways, (hint, 1), *self.filters), (main, 1))

    def _to_growth(self) -> None:
        self.router.view.on_islands = False
        self.again()

    def _switch(self, by_child: bool) -> None:
        self.router.view.by_child = by_child
        self.router.go(ByIsland(self.router, self.store, self.counted))

    def _open(self, island: str) -> None:
        self.router.push(IslandPage(self, island))
