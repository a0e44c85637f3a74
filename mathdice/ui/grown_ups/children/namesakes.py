"""Asking whether two entries with one name are one child."""

from collections.abc import Callable
from datetime import date
from functools import partial

from mathdice.i18n import _, day_text
from mathdice.names import some
from mathdice.progress import children, namesakes
from mathdice.progress.children import ANIMALS, Child
from mathdice.reports import wording
from mathdice.storage.store import Store
from mathdice.storage.sync.computers import computer_names
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import Card, even, image, row
from mathdice.ui.widgets import Router


def _open_questions(store: Store) -> list[list[Child]]:
    return namesakes.undecided(store, children.everyone(store))


def namesakes_button(router: Router, store: Store, done: Callable[[], object]) -> PushButton | None:
    """For This week, if there is anything to ask. `done` shows that page afresh."""
    lots = _open_questions(store)
    if not lots:
        return None
    words = _("One child or two? {names}", names=some([lot[0].name for lot in lots]))
    return PushButton(words, partial(_ask, router, store, done), "note", icon="next")


def _ask(router: Router, store: Store, done: Callable[[], object]) -> None:
    if lots := _open_questions(store):
        router.go(Namesakes(router, store, lots[0][:2], done))
    else:
        done()


class Namesakes(Guarded):
    def __init__(
        self, router: Router, store: Store, pair: list[Child], done: Callable[[], object]
    ) -> None:
        super().__init__(
            router, _("One child or two? {names}", names=pair[0].name), done, _("Not now")
        )
        self.store, self.pair, self.done = store, pair, done
        two = PushButton(_("Two children"), self._keep_apart, "cold", "main")
        one = PushButton(
            _("One child"), partial(with_a_pin, router, store, self._join), "cold", "main"
        )
        self.lay_out((even([*map(self._card, pair)], 14), 1), row(1, (two, 2), (one, 2), 1))

    def _card(self, child: Child) -> Card:
        computer, day, game = namesakes.last_game(self.store, child)
        here = _("This computer") if computer == self.store.computer else _("Another computer")
        played = day and f"{wording.game_title(game)}, {day_text(date.fromisoformat(day))}"
        facts = [
            (_("Picture"), _(ANIMALS.get(child.picture, child.picture))),
            (_("Group"), child.group or "–"),
            (_("Played on"), computer_names(self.store).get(computer, here)),
            (_("Last game"), played or _("not yet")),
        ]
        rows = (
            row((Text(title, tone="soft"), 1), (Text(fact, "lead"), 2)) for title, fact in facts
        )
        name = Text(child.name, "huge", centred=True)
        return Card((image(child.portrait), 1), name, *rows, gap=14, pad=26)

    def _keep_apart(self) -> None:
        children.keep_apart(self.store, [child.id for child in self.pair])
        _ask(self.router, self.store, self.done)

    def _join(self) -> None:
        with self.store.writing():
            children.join_namesakes(self.store, self.pair)
        _ask(self.router, self.store, self.done)
