"""The children against the islands: island by island, or child by child."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, colon, day_text
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import ENOUGH_TO_TELL, Tally
from mathdice.learning.voyage import Standing
from mathdice.reports import wording
from mathdice.reports.advice import island_text
from mathdice.reports.model import Figures
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.islands import Islands, IslandTile
from mathdice.ui.grown_ups.reports.child import islands_done
from mathdice.ui.grown_ups.reports.figures_page import Counted, FiguresPage
from mathdice.ui.grown_ups.reports.teach import island_actions
from mathdice.ui.kit import Button, Drawing, Label, one_of, place, style
from mathdice.ui.kit.canvas import TARGET
from mathdice.ui.kit.data_table import Cell, DataTable
from mathdice.ui.kit.pager import Pager
from mathdice.ui.painting import LEFT, RIGHT, WRAP, Box, card, look, picture, width_of, write
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.painters.progress import (
    bar,
    faces,
    standing_key,
    standing_mark,
    voyage_strip,
)
from mathdice.ui.widgets.painters.work import LANDMARKS

_NEEDIEST_FIRST = (
    Standing.SLIPPED,
    Standing.SAILING,
    Standing.DONE,
    Standing.SKIPPED,
    Standing.AHEAD,
)


def _working_on(people: list[Figures], island: str) -> list[Figures]:
    return [figures for figures in people if island in (figures.advice.focus, figures.advice.next)]


def _stuck(figures: Figures, island: str) -> bool:
    return figures.advice.needs_help and figures.advice.focus == island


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
        said = [island_text(key), _("{some} of {all} have done it", some=self.done, all=self.all)]
        for title, who in ((_("Working on it"), self.here), (_("needs help"), stuck)):
            said.append(f"{title}: {wording.names(who)}" if who else "")
        self.say(self.words, ". ".join(filter(None, said)))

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


class _OnIsland(Button):
    radius = 14

    def __init__(
        self, parent: QWidget, figures: Figures, island: str, action: Callable[[], object]
    ) -> None:
        self.child, self.standing = figures.child, figures.voyage.standing(island)
        self.line = wording.counted(figures.voyage.recent(island)) or self.standing.label
        name = f"{self.child.name}, {self.standing.label}, {self.line}"
        colour = look.colours.warm if _stuck(figures, island) else ""
        super().__init__(parent, self.child.name, action, name=name, colour=colour)

    def draw_face(self, painter: QPainter, face: Box) -> None:
        scale = min(face.width() / 230, face.height() / 46, 2.4)
        inside = face.middle(face.width() - 16 * scale, 42 * scale)
        picture(painter, inside.cut_left(40 * scale, 6), self.child.portrait)
        standing_mark(painter, inside.cut_right(20 * scale, 4), self.standing)
        write(painter, inside.cut_top(22 * scale), self.words, 15 * scale, flags=LEFT)
        write(painter, inside, self.line, 12 * scale, look.colours.soft, LEFT)


class IslandPage(Guarded):
    def __init__(self, page: FiguresPage, island: str) -> None:
        super().__init__(page.router, island_text(island))
        self.add_bar(island_text(island), page.router.pop)
        people = sorted(
            page.counted.people,
            key=lambda each: _NEEDIEST_FIRST.index(each.voyage.standing(island)),
        )
        here = [figures.child for figures in _working_on(people, island)]
        work, sheet = island_actions(page, here, island)
        self.buttons = [
            Button(self, *work, size=15, colour=look.colours.bright),
            Button(self, *sheet, size=15, colour=look.colours.cold),
        ]
        self.buttons[0].setEnabled(bool(here))
        self.here = Label(self, f"{_('Working on it')}{colon()} {page.some_of(here) or '–'}", 15)

        def tile(parent: QWidget, figures: Figures) -> Button:
            made = _OnIsland(parent, figures, island, partial(page.open_child, figures.child))
            made.words = page.names[figures.child.id]
            return made

        self.listed = Pager(self, tile, people)
        self.key_line = Drawing(self, "", standing_key)
        self.island, self.roomy = ISLANDS[island], len(people) <= 18
        self.about = Drawing(self, _("At home: {tip}", tip=_(self.island.tip)), self._draw_about)
        self.about.setVisible(self.roomy)

    def _draw_about(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, look.colours.note).inset(20, 16)
        picture(painter, inside.cut_top(inside.height() * 0.42), LANDMARKS[self.island.key])
        write(painter, inside.cut_top(80), str(self.island.example), 34)
        write(painter, inside, self.about.text(), 18, flags=LEFT | WRAP)

    def arrange(self) -> None:
        area = self.below_bar(self.buttons)
        if self.roomy:
            place(self.about, area.cut_right(300 if self.listed.things[3:] else 460, 10))
        place(self.here, area.cut_top(26, 4).inset(6, 0))
        place(self.key_line, area.cut_bottom(24, 4))
        place(self.listed, area)


def _accuracy(tally: Tally) -> Cell:
    enough = tally.sums >= ENOUGH_TO_TELL
    counts = f"{tally.right}/{tally.sums}" if tally.sums else _("not yet")
    text = f"{wording.percent(tally)}  {counts}" if enough else counts
    return Cell(text, tally.share if enough else 2, spoken=wording.accuracy(tally))


def _cells(figures: Figures) -> list[str | Cell]:
    name, voyage, last = wording.name_of(figures.child), figures.voyage, figures.last_played
    return [
        Cell(f"{name} !", colour=look.colours.warm, spoken=f"{name}, {_('needs help')}")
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
            spoken=f"{islands_done(voyage)}. {figures.advice.headline}",
        ),
    ]


class Skills(FiguresPage):
    tab = Tab.SKILLS

    def __init__(self, router: Router, store: Store, counted: Counted) -> None:
        super().__init__(router, store, counted)
        by_child, people = router.view.by_child, counted.people
        self.ways = [
            Button(self, words, partial(self._switch, each), size=15)
            for words, each in ((_("By island"), False), (_("By child"), True))
        ]
        one_of(self.ways, int(by_child))
        words = _("Press a heading to sort, or a child for more.")
        self.main_part: QWidget
        if by_child:
            columns = [
                (_("Name"), 130),
                (_("Group"), 60),
                (_("Right first time, zero and up"), 130),
                (_("Answers below zero"), 110),
                (_("Last played"), 76),
                (_("Islands"), 0),
            ]
            table: DataTable[Figures] = DataTable(
                self, _("Children and their skills"), columns, True
            )
            table.row_height = max(TARGET, min(90, 320 / max(len(people), 1)))
            table.fill(people, _cells)
            table.opened = lambda figures: self.open_child(figures.child)
            table.setColumnHidden(1, not counted.groups)
            self.main_part = table
        else:
            words = _("Faces show who is working there, and bars how many have done it.")
            self.main_part = Islands(
                self, lambda sea, key: _Island(sea, key, people, partial(self._open, key))
            )
            self.filters.pop(0).hide()  # where they stand does not depend on the days
        self.hint = Label(self, words, 13, look.colours.soft, LEFT | WRAP)
        self.key_line = Drawing(self, "", standing_key)
        self.key_line.setVisible(by_child)

    def _switch(self, by_child: bool) -> None:
        self.router.view.by_child = by_child
        self.router.go(Skills(self.router, self.store, self.counted))

    def _open(self, island: str) -> None:
        self.router.push(IslandPage(self, island))

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        row = area.cut_top(46, 4)
        for button in self.ways:
            place(button, row.cut_left(button.wanted_width, 6))
        self.place_filters(row)
        place(self.hint, row.inset(8, 0))
        place(self.key_line, area.cut_bottom(26 if self.router.view.by_child else 0))
        style(self, 14, head=12)
        place(self.main_part, area)
