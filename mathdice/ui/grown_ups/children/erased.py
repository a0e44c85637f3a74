"""Erased children: bringing them back, or removing them for good."""

from collections.abc import Callable, Sequence
from functools import partial

from mathdice.i18n import _, day_text, labelled, ngettext
from mathdice.names import some
from mathdice.progress import children, erasing
from mathdice.progress.children import Child
from mathdice.progress.erasing import Removal
from mathdice.storage import removals
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.unlock import with_the_pin
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import Card
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.widgets import Choice, Notice, Router, nothing
from mathdice.ui.widgets.background import Meter, wait_for, with_twin
from mathdice.ui.widgets.notice import warning


def reminder_button(
    router: Router, store: Store, count: int, done: Callable[[], object]
) -> PushButton:
    """For This week. `done` shows that page afresh."""
    words = ngettext(
        "{count} erased child waits to be removed",
        "{count} erased children wait to be removed",
        count,
    )
    return PushButton(
        words, lambda: router.push(ErasedChildren(router, store, done)), "note", icon="next"
    )


class ErasedChildren(Guarded):
    def __init__(self, router: Router, store: Store, back: Callable[[], object]) -> None:
        super().__init__(router, _("Erased children"), back)
        self.store, self.leave, self.days = store, back, removals.erased_on(store)
        people = children.everyone(store, hidden=True)
        words = _("Click a child to bring them back, or to remove them for good.")
        tiles = TileList(_("Erased children"), self._chosen, "page", 380)
        tiles.fill(people, self._tile)
        foot = _(
            "An erased child is hidden, and keeps every answer until you remove them for good."
        )
        if damaged := backups.beyond_reach(store):
            foot += " " + _(
                "These files could not be cleaned. Delete them if you no longer need them."
            )
            foot += " " + labelled(damaged[0].parent, some([file.name for file in damaged]))
        said = Text(words if people else _("Nobody is erased."), "lead")
        remove_all = [PushButton(_("Remove all for good"), partial(self._ask, people))]
        card = Card(said, (tiles, 1), Text(foot, tone="soft"))
        self.lay_out((card, 1), bar=remove_all if people[1:] else ())

    def _tile(self, child: Child) -> Tile:
        count = erasing.answers_of(self.store, child)
        answers = ngettext("{count} answer", "{count} answers", count)
        erased = _("erased {day}", day=day_text(self.days[child.id]))
        line = " · ".join(filter(None, (child.group, answers, erased)))
        return Tile(child.name, line, child.portrait)

    def _chosen(self, child: Child) -> None:
        choices: list[Choice] = [
            (_("Bring back"), partial(self._bring_back, child)),
            (_("Remove for good"), partial(self._ask, [child])),
            (_("Cancel"), nothing),
        ]
        self.router.push(
            Notice(self.router, child.name, self._tile(child).line, choices, child.portrait)
        )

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
