"""The screens on which work's children, island, game and day are picked."""

from collections.abc import Callable, Collection, Sequence
from datetime import date
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules
from mathdice.games import GAMES
from mathdice.i18n import _, ngettext
from mathdice.progress.children import Child
from mathdice.progress.set_work import FURTHEST, Task
from mathdice.storage import settings
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.kit import Button, Label, one_of, place, place_all
from mathdice.ui.kit.calendar import Calendar
from mathdice.ui.kit.canvas import discard
from mathdice.ui.kit.pager import Turner
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, look, picture, write
from mathdice.ui.painting.shapes import tick
from mathdice.ui.widgets import Router
from mathdice.ui.widgets.game_card import game_cards
from mathdice.ui.widgets.house_rules import RulesPanel


class Choosing(Guarded):
    def __init__(self, router: Router, title: str) -> None:
        super().__init__(router, title)
        self.add_bar(title, router.pop)

    def hand_back(self, take: Callable[..., object], *chosen: object) -> None:
        self.router.pop()
        take(*chosen)


def tile_boxes(area: Box, count: int) -> list[Box]:
    """For up to 35 children."""
    columns = count if count < 5 else 3 if count < 13 else 4 if count < 25 else 5
    return area.grid(columns, -(-count // max(columns, 1)), 7)


class _ChildTile(Button):
    radius = 14

    def __init__(self, parent: QWidget, child: Child, on: bool, act: Callable[[], object]) -> None:
        name = ", ".join(filter(None, (child.name, child.group)))
        super().__init__(parent, child.name, act, name=name, checked=on)
        self.child = child

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(7, 5)
        portrait = inside.cut_left(min(inside.height(), inside.width() / 3), 6).square()
        picture(painter, portrait, self.child.portrait)
        if self.isChecked():
            tick(painter, portrait.cut_bottom(22).cut_right(22))
        inside = inside.middle(inside.width(), min(inside.height(), 64))
        if self.child.group:
            group = inside.cut_bottom(inside.height() * 0.36)
            write(painter, group, self.child.group, 12, look.colours.soft, LEFT)
        write(painter, inside, self.words, 16, flags=LEFT | WRAP)


class WhichChildren(Choosing):
    def __init__(
        self,
        router: Router,
        people: Sequence[Child],
        chosen: Collection[Child],
        take: Callable[[list[Child]], object],
    ) -> None:
        super().__init__(router, _("Which children?"))
        self.people, self.chosen = people, set(chosen)
        self.tiles: list[Button] = []
        self.turner = Turner(self, 35, self._show)
        self.done = self.add_main("", lambda: self.hand_back(take, list(self.chosen)), "tick")
        self._show()

    def _show(self) -> None:
        discard(self.tiles)
        self.tiles = [
            _ChildTile(self, child, child in self.chosen, partial(self._toggle, child))
            for child in self.people[self.turner.of(len(self.people))]
        ]
        for tile in self.tiles:
            tile.show()
        self._count()
        self.arrange()

    def _toggle(self, child: Child) -> None:
        self.chosen ^= {child}
        self._count()

    def _count(self) -> None:
        self.done.say(ngettext("{count} child", "{count} children", len(self.chosen)))
        self.done.setEnabled(bool(self.chosen))

    def arrange(self) -> None:
        area = self.below_bar(self.turner.buttons)
        place(self.done, area.cut_bottom(56, 8).cut_right(260))
        place_all(self.tiles, tile_boxes(area, min(len(self.people), 35)))


class WhichGameAndRules(Choosing):
    """Every game, even one that is hidden from the children."""

    def __init__(
        self, router: Router, task: Task, done: str, take: Callable[[Task], object]
    ) -> None:
        super().__init__(router, _("Which game?"))
        self.cards = game_cards(self, None, self._choose)
        self.motto = Label(self, "", 17, look.colours.soft, CENTRE | WRAP)
        game = GAMES[task.game or next(iter(GAMES))]
        one_of(self.cards, list(GAMES).index(game.key))
        self.done = self.add_main(done, lambda: self.hand_back(take, self.task), "tick")
        self._choose(game, task.rules)

    @property
    def task(self) -> Task:
        return Task(game=self.panel.game.key, rules=self.panel.rules)

    def _choose(self, game: AnyGame, rules: HouseRules | None = None) -> None:
        discard(self.findChildren(RulesPanel))
        rules = rules or HouseRules.usual(game, rounds=game.suggested_rounds or game.rounds)
        self.panel = RulesPanel(self, game, rules, settings.OFFER_RULE)
        self.motto.say(_(game.motto))
        self.arrange()
        self.panel.show()

    def arrange(self) -> None:
        area = self.below_bar()
        side = area.cut_right(290, 16)
        place(self.done, side.cut_bottom(64))
        place(self.panel, side)
        cells = area.grid(4, 2, 10)
        place_all(self.cards, cells)
        place(self.motto, cells[-1])


class WhichDay(Choosing):
    def __init__(
        self, router: Router, today: date, day: date, take: Callable[[date], object]
    ) -> None:
        super().__init__(router, _("By when?"))
        picked = partial(self.hand_back, take)
        self.calendar = Calendar(self, max(day, today), picked, today, today + FURTHEST)

    def arrange(self) -> None:
        area = self.below_bar()
        place(self.calendar, area.middle(760, area.height()))
