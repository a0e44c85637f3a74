"""Erased children: bringing them back, or removing them for good."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, colon, day_text, ngettext
from mathdice.names import some
from mathdice.progress import children, erasing
from mathdice.progress.children import Child
from mathdice.progress.erasing import Removal, answers_text
from mathdice.storage import removals
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.tiles import Tile, Tiles
from mathdice.ui.grown_ups.unlock import with_the_pin
from mathdice.ui.kit import Button, Label, place
from mathdice.ui.painting import LEFT, WRAP, Box, card, look, picture
from mathdice.ui.widgets import Choice, Notice, Router, Screen, nothing
from mathdice.ui.widgets.background import Meter, wait_for, with_twin
from mathdice.ui.widgets.notice import warning


def reminder_button(
    page: Screen, store: Store, people: Sequence[Child], done: Callable[[], object]
) -> Button:
    """For the class page. `done` shows that page afresh."""
    words = ngettext(
        "{count} erased child waits to be removed",
        "{count} erased children wait to be removed",
        len(people),
    )

    def show() -> None:
        page.router.push(ErasedChildren(page.router, store, done))

    return Button(page, words, show, size=16, colour=look.colours.note, icon="next")


class ErasedChildren(Guarded):
    def __init__(self, router: Router, store: Store, back: Callable[[], object]) -> None:
        super().__init__(router, _("Erased children"))
        self.add_bar(_("Erased children"), back)
        self.store, self.leave, self.days = store, back, removals.erased_on(store)
        self.people = people = children.everyone(store, hidden=True)
        words = _("Click a child to bring them back, or to remove them for good.")
        self.words = Label(self, words if people else _("Nobody is erased."), 19, flags=LEFT | WRAP)
        self.tiles = Tiles(self, _("Erased children"), 2, [partial(self._tile, c) for c in people])
        self.remove_all = Button(
            self, _("Remove all for good"), partial(self._ask, people), size=16
        )
        self.remove_all.setVisible(len(people) > 1)
        foot = _(
            "An erased child is hidden, and keeps every answer until you remove them for good."
        )
        if damaged := backups.beyond_reach(store):
            foot += " " + _(
                "These files could not be cleaned. Delete them if you no longer need them."
            )
            foot += f" {damaged[0].parent}{colon()} {some([file.name for file in damaged])}"
        self.foot = Label(self, foot, 15, look.colours.soft, LEFT | WRAP)

    def _tile(self, child: Child, parent: QWidget) -> Tile:
        answers = answers_text(erasing.answers_of(self.store, child))
        erased = _("erased {day}", day=day_text(self.days[child.id]))
        line = " · ".join(filter(None, (child.group, answers, erased)))
        animal = partial(picture, name=f"animals/{child.picture}")
        return Tile(parent, child.name, line, animal, partial(self._chosen, child, line))

    def _chosen(self, child: Child, line: str) -> None:
        choices: list[Choice] = [
            (_("Bring back"), partial(self._bring_back, child)),
            (_("Remove for good"), partial(self._ask, [child])),
            (_("Cancel"), nothing),
        ]
        self.router.push(Notice(self.router, child.name, line, choices, f"animals/{child.picture}"))

    def _bring_back(self, child: Child) -> None:
        erasing.bring_back(self.store, child.ids)
        self._changed(_("{name} is back", name=child.name), "", f"animals/{child.picture}")

    def _ask(self, people: Sequence[Child]) -> None:
        router, removal = self.router, Removal.of(self.store, people)

        def remove(store: Store, _meter: Meter) -> None:
            removal.carry_out(store)
            backups.clean(store)

        def removed(_nothing: None) -> None:
            self._changed(_("Removed for good"), _("Other computers follow at their next sync."))

        go = partial(wait_for, router, _("Saving…"), with_twin(self.store, remove), removed)
        names = some([child.name for child in people], 40)
        title = ngettext(
            "Remove {count} child for good?", "Remove {count} children for good?", len(people)
        )
        text = ngettext(
            "{count} answer goes from every computer that syncs, its automatic backups and the"
            " stick. This cannot be undone.",
            "{count} answers go from every computer that syncs, its automatic backups and the"
            " stick. This cannot be undone.",
            len(removal.tries),
        )
        confirm = partial(with_the_pin, router, self.store, go)
        router.push(warning(router, title, f"{names}\n{text}", (_("Remove for good"), confirm)))

    def _changed(self, title: str, text: str, picture: str = "icon") -> None:
        router, store, leave = self.router, self.store, self.leave
        if children.everyone(store, hidden=True):
            router.close_screen(self)
            router.push(ErasedChildren(router, store, leave))
            router.push(Notice(router, title, text, picture=picture))
        else:
            router.push(Notice(router, title, text, [(_("OK"), leave)], picture))

    def _card(self) -> Box:
        """As tall as its tiles need."""
        area = self.area()
        area.cut_top(56)
        return area.cut_top(min(area.height(), 150 + 74 * -(-len(self.tiles.tiles) // 2)))

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._card())

    def arrange(self) -> None:
        self.place_bar(self.area(), [self.remove_all])
        inside = self._card().inset(20, 12)
        place(self.words, inside.cut_top(50, 4))
        place(self.foot, inside.cut_bottom(66, 4))
        self.tiles.place(inside)
