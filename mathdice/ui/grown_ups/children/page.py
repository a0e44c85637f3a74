"""The class list, and changes to one child or many."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from mathdice.files import safe_name
from mathdice.i18n import LANGUAGES, _, ngettext
from mathdice.learning.ages import Reach
from mathdice.learning.skills import Level
from mathdice.names import some, sort_key
from mathdice.progress import children, erasing, sending
from mathdice.progress.children import MOST_IN_A_FAMILY, Child, short_names
from mathdice.reports import wording
from mathdice.storage.store import SUFFIX, Store
from mathdice.ui.grown_ups.asking import Pick, ask_to_save
from mathdice.ui.grown_ups.children.access import ChildAccess
from mathdice.ui.grown_ups.children.child_settings import ChildSettings
from mathdice.ui.grown_ups.children.class_list import ClassListImport
from mathdice.ui.grown_ups.children.erased import ErasedChildren
from mathdice.ui.grown_ups.page import TabPage
from mathdice.ui.grown_ups.printing import saved
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import column, grid, row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.painting import picture
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.background import wait_for, with_twin
from mathdice.ui.widgets.notice import warning


def _notes(child: Child) -> list[str]:
    """The most telling first, since a small tile has room for two."""
    notes = (
        (_("archived"), child.archived),
        (child.group, child.group),
        (LANGUAGES.get(child.language, ""), child.language),
        (_("joined"), len(child.ids) > 1),
        (Level(child.level).label, True),
        (Reach(child.reach).label, True),
        (ngettext("{count} side", "{count} sides", child.sides), True),
        (_("Read aloud"), child.read_aloud),
    )
    return [note for note, holds in notes if holds]


class Pupils(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.CHILDREN)
        self.chosen: list[Child] = []
        self.listed = TileList(_("Children"), self._toggle)
        self.count = Text("", "small", "soft")
        archive, bring_back = (partial(self._change, archived=each) for each in (True, False))
        # Each with the selections that it suits.
        actions: list[tuple[str, Callable[[], object], Callable[[list[Child]], bool]]] = [
            (_("Select a group"), self._select_group, lambda _chosen: bool(self.listed.things)),
            (_("Select none"), partial(self._choose, lambda _child: False), bool),
            (_("Archive"), archive, lambda chosen: not all(child.archived for child in chosen)),
            (_("Bring back"), bring_back, lambda chosen: any(child.archived for child in chosen)),
            (_("Join two"), partial(with_a_pin, router, store, self._join), lambda c: len(c) == 2),
            (_("Undo join"), self._separate, lambda c: len(c) == 1 and len(c[0].ids) > 1),
            (_("Erase"), partial(with_a_pin, router, store, self._erase), bool),
            (_("Erased children"), self._erased, lambda _chosen: True),
        ]
        self.buttons = {PushButton(words, do, kind="small"): suits for words, do, suits in actions}
        pairs = grid([*self.buttons], 2, 6)
        settings = PushButton(_("Age, help and island"), self._settings, "cold", icon="sliders")
        access = PushButton(_("Language and access"), self._access, "cold", icon="speech")
        send = PushButton(_("Send"), self._send)
        self.buttons |= dict.fromkeys((settings, access, send), bool)
        add = PushButton(_("Add names"), self._add, "bright", "main", "plus")
        side = column(add, (self.count, 1), settings, access, send, (pairs, 2), gap=6)
        self.lay_out((row((self.listed, 5), (side, 2)), 1))

    def _tile(self, child: Child) -> Tile:
        notes, few = _notes(child), len(self.names) <= MOST_IN_A_FAMILY
        return Tile(
            self.names[child.id],
            " · ".join(notes if few else notes[:2]),
            partial(picture, name=child.portrait, opacity=0.5 if child.archived else 1),
            ", ".join([wording.name_of(child), *notes]),
            "sand" if child.archived else "",
            short_line=notes[0],
        )

    def arrived(self) -> None:
        self._list()
        super().arrived()

    def _list(self) -> None:
        chosen = {child.id for child in self.chosen}
        everyone = children.everyone(self.store)
        self.names: dict[int, str] = short_names(everyone)
        everyone.sort(key=lambda child: (bool(child.archived), sort_key(child.group)))
        if everyone != self.listed.things:  # or else the list stays where it was scrolled to
            self.listed.fill(everyone, self._tile)
        self._choose(lambda child: child.id in chosen or len(everyone) == 1)

    def _toggle(self, child: Child) -> None:
        self._choose(lambda each: (each in self.chosen) != (each == child))

    def _choose(self, wanted: Callable[[Child], bool]) -> None:
        self.chosen = [child for child in self.listed.things if wanted(child)]
        self.listed.tick(set(self.chosen))
        for button, suits in self.buttons.items():
            button.setEnabled(suits(self.chosen))
        words = ngettext("{count} selected.", "{count} selected.", len(self.chosen))
        words = f"{words} {some([child.name for child in self.chosen])}"
        none = _("Press one child or several.") if self.listed.things else _("No children yet.")
        self.count.say(words if self.chosen else none)

    def _add(self) -> None:
        self.router.push(ClassListImport(self.router, self.store))

    def _settings(self) -> None:
        self.router.push(ChildSettings(self.router, self.store, self.chosen, self.router.pop))

    def _access(self) -> None:
        self.router.push(ChildAccess(self.router, self.store, self.chosen))

    def _change(self, **details: Any) -> None:
        children.change(self.store, self.chosen, **details)
        self._list()

    def _select_group(self) -> None:
        spellings = children.groups_of(self.listed.things)

        def group_of(child: Child) -> str:
            return children.as_spelt_in(spellings, child.group)

        def select(group: tuple[str, bool] | None) -> None:
            # Last year's 2B is not this year's, so the archived are a list of their own.
            name, archived = group or (None, False)
            self._choose(
                lambda child: name in (None, group_of(child)) and bool(child.archived) == archived
            )

        groups = {(group_of(child), bool(child.archived)) for child in self.listed.things}
        options: list[tuple[str, Any]] = [(_("Everyone"), None)]
        for group, archived in sorted(groups - {("", False)}, key=lambda g: (g[1], sort_key(g[0]))):
            words = _("{group} (archived)", group=group) if archived else group
            options.append((words, (group, archived)))
        self.router.push(Pick(self.router, _("Select a group"), options, select))

    def _join(self) -> None:
        def join(pair: tuple[Child, Child]) -> None:
            children.join(self.store, *pair)
            self._list()

        one, other = self.chosen
        options = [
            (f"{a.name}  {a.group}".strip(), (a, b)) for a, b in ((one, other), (other, one))
        ]
        self.router.push(Pick(self.router, _("Which name stays?"), options, join))

    def _separate(self) -> None:
        children.separate(self.store, self.chosen[0])
        self._list()

    def _send(self) -> None:
        people, router = self.chosen, self.router

        def save(file: Path) -> None:
            send = with_twin(self.store, lambda store, _meter: sending.send(store, people, file))
            how = _("On the other computer, open it with Computers → Bring one in.")
            wait_for(router, _("Saving…"), send, lambda _none: saved(router, file, [how]))

        name = safe_name(some([self.names[child.id] for child in people]).replace("…", "+"))
        ask_to_save(self, self.store, name, SUFFIX[1:], save)

    def _erased(self) -> None:
        self.router.push(ErasedChildren(self.router, self.store, self.router.pop))

    def _erase(self) -> None:
        people, router = self.chosen, self.router

        def erase() -> None:
            erasing.erase(self.store, [entry for child in people for entry in child.ids])
            self._list()

        title = ngettext("Erase {count} child?", "Erase {count} children?", len(people))
        names = some([child.name for child in people], 8)
        text = _(
            "They are hidden on every computer that syncs. Under Erased children you can bring"
            " them back, or remove them for good."
        )
        router.push(warning(router, title, f"{names}\n{text}", (_("Erase"), erase)))
