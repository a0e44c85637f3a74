"""Asking whether two entries with one name are one child."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import _, day_text
from mathdice.names import some
from mathdice.progress import children, namesakes
from mathdice.progress.children import ANIMALS, Child
from mathdice.reports import wording
from mathdice.storage.store import Store
from mathdice.storage.sync.computers import computer_names
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit import Button, Drawing, place_all
from mathdice.ui.painting import LEFT, Box, card, look, picture, write
from mathdice.ui.widgets import Router, Screen


def _open_questions(store: Store) -> list[list[Child]]:
    return namesakes.undecided(store, children.everyone(store))


def namesakes_button(page: Screen, store: Store, done: Callable[[], object]) -> Button | None:
    """For the class page, if there is anything to ask. `done` shows that page afresh."""
    lots = _open_questions(store)
    if not lots:
        return None
    words = _("One child or two? {names}", names=some([lot[0].name for lot in lots]))
    ask = partial(_ask, page.router, store, done)
    return Button(page, words, ask, size=16, colour=look.colours.note, icon="next")


def _ask(router: Router, store: Store, done: Callable[[], object]) -> None:
    if lots := _open_questions(store):
        router.go(Namesakes(router, store, lots[0][:2], done))
    else:
        done()


class Namesakes(Guarded):
    def __init__(
        self, router: Router, store: Store, pair: list[Child], done: Callable[[], object]
    ) -> None:
        title = _("One child or two? {names}", names=pair[0].name)
        super().__init__(router, title)
        self.add_bar(title, done, _("Not now"))
        self.store, self.pair, self.done = store, pair, done
        self.cards = [self._card(child) for child in pair]
        join = partial(with_a_pin, router, store, self._join)
        self.buttons = [
            Button(self, words, action, size=21, colour=look.colours.cold)
            for words, action in ((_("Two children"), self._keep_apart), (_("One child"), join))
        ]

    def _card(self, child: Child) -> Drawing:
        computer, day, game = namesakes.last_game(self.store, child)
        here = _("This computer") if computer == self.store.computer else _("Another computer")
        played = day and f"{wording.game_title(game)}, {day_text(date.fromisoformat(day))}"
        facts = [
            (_("Picture"), _(ANIMALS.get(child.picture, child.picture))),
            (_("Group"), child.group or "–"),
            (_("Played on"), computer_names(self.store).get(computer, here)),
            (_("Last game"), played or _("not yet")),
        ]

        def draw(painter: QPainter, box: Box) -> None:
            inside = card(painter, box, radius=24).inset(26, 18)
            picture(painter, inside.cut_top(inside.height() * 0.36), f"animals/{child.picture}")
            write(painter, inside.cut_top(56, 4), child.name, 28, bold=True)
            for (title, fact), row in zip(facts, inside.grid(1, 4), strict=True):
                write(painter, row.cut_left(140, 8), title, 16, look.colours.soft, LEFT)
                write(painter, row, fact, 18, flags=LEFT)

        return Drawing(self, ". ".join([child.name, *map(": ".join, facts)]), draw)

    def _keep_apart(self) -> None:
        children.keep_apart(self.store, [child.id for child in self.pair])
        _ask(self.router, self.store, self.done)

    def _join(self) -> None:
        with self.store.writing():
            children.join_namesakes(self.store, self.pair)
        _ask(self.router, self.store, self.done)

    def arrange(self) -> None:
        area = self.below_bar()
        place_all(self.buttons, area.cut_bottom(64, 14).row(2, 300, 14))
        place_all(self.cards, area.grid(2, 1, 14))
