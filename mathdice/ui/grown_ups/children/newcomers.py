"""The group and age of children who join a class later, so that they have work at their level."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mathdice.i18n import _, ngettext
from mathdice.learning.ages import AGES, age_label
from mathdice.names import some
from mathdice.progress import children, set_work
from mathdice.progress.children import Child, short_names
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.controls import Option, PushButton, Text
from mathdice.ui.kit.layouts import Card, even, row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.widgets import Router

MOST_CHIPS = 6  # groups that get a button of their own
_AGE_OF = {details["first_island"]: age for age, details in AGES.items()}


class Newcomers(Guarded):
    """Each choice is stored at once, for the ticked children."""

    def __init__(
        self, router: Router, store: Store, people: Sequence[Child], done: Callable[[], object]
    ) -> None:
        super().__init__(router, _("Their group and age"), done)
        self.store, self.ids = store, {child.id for child in people}
        self.chosen, self.names = set(self.ids), short_names([*people])
        self.plans = set_work.not_over(store)
        self.groups = children.groups_of(children.active(store))
        self.listed = TileList[Child](_("Children"), self._press, narrowest=230)
        self.chips = {
            group: Option(group, partial(self._change, group=group))
            for group in self.groups
            if len(self.groups) <= MOST_CHIPS
        }
        self.a_group = Option(_("A group…"), self._pick_group)
        self.ages = {
            age: Option(age_label(age), partial(self._change, **details))
            for age, details in AGES.items()
        }
        asked = {_("Group"): [*self.chips.values()] or [self.a_group]} if self.groups else {}
        asked[_("Age")] = [*self.ages.values()]
        cards = [
            Card(Text(question, "heading"), *((each, 1) for each in options))
            for question, options in asked.items()
        ]
        words = _(
            "Your choice is for those who are ticked. Press a child to choose for them alone."
        )
        hint = Text(words if people[1:] else " ", "small", "soft")
        self.lay_out(
            (row((self.listed, 3), (even(cards), 2)), 1),
            row((hint, 1), self.main_button(_("Done"), done, "tick")),
        )
        self._show()

    def _tile(self, child: Child) -> Tile:
        age = _AGE_OF.get(child.first_island)
        work = [*dict.fromkeys(plan.task.title for plan in self.plans if plan.who.has(child))]
        lines = [
            child.group or (_("No group") if self.groups else ""),
            _("Age: {age}", age=age_label(age)) if age else _("No age yet"),
            _("Work: {work}", work=some(work, 2)) if work else _("No work") if self.plans else "",
        ]
        tone = "warm" if self.plans and not work else ""
        return Tile(
            self.names[child.id], " · ".join(filter(None, lines)), child.portrait, tone=tone
        )

    def _show(self) -> None:
        people = [child for child in children.everyone(self.store) if child.id in self.ids]
        if people != self.listed.things:
            self.listed.refill(people, self._tile)
        self.ticked = [child for child in people if child.id in self.chosen]
        self.listed.tick(set(self.ticked))
        for group, button in self.chips.items():
            button.mark({child.group for child in self.ticked} == {group})
        for age, button in self.ages.items():
            button.mark({_AGE_OF.get(child.first_island) for child in self.ticked} == {age})

    def _press(self, child: Child) -> None:
        """That child alone or, pressed again, all of them."""
        self.chosen = set(self.ids) if self.chosen == {child.id} else {child.id}
        self._show()

    def _change(self, **details: Any) -> None:
        children.change(self.store, self.ticked, **details)
        self._show()

    def _pick_group(self) -> None:
        options = [(group, group) for group in self.groups]
        self.router.push(
            Pick(self.router, _("Group"), options, lambda group: self._change(group=group))
        )


def ungrouped_button(router: Router, store: Store, done: Callable[[], object]) -> PushButton | None:
    """If work is set by group, and some children have none because they are in no group."""
    plans = set_work.plans(store)
    if not any(plan.who.group for plan in plans):
        return None
    people = [
        child
        for child in children.active(store)
        if not (child.group or any(plan.who.has(child) for plan in plans))
    ]
    if not people:
        return None
    words = ngettext(
        "{count} child has no group, and so no work",
        "{count} children have no group, and so no work",
        len(people),
    )
    return PushButton(
        words, lambda: router.push(Newcomers(router, store, people, done)), "note", icon="next"
    )
