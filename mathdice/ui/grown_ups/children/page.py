"""The class list, and changes to one child or many."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.files import safe_name
from mathdice.i18n import _, ngettext
from mathdice.learning.ages import Reach
from mathdice.learning.skills import Level
from mathdice.names import some, sort_key
from mathdice.progress import children, erasing, sending
from mathdice.progress.children import Child, short_names
from mathdice.reports import wording
from mathdice.storage.store import SUFFIX, Store
from mathdice.ui.grown_ups.area import Pick, TabPage
from mathdice.ui.grown_ups.children.child_settings import ChildSettings
from mathdice.ui.grown_ups.children.class_list import ClassListImport
from mathdice.ui.grown_ups.children.erased import ErasedChildren
from mathdice.ui.grown_ups.printing import saved
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit import Button, Label, place, place_all
from mathdice.ui.kit.pager import Pager
from mathdice.ui.painting import LEFT, WRAP, Box, fill, look, picture, write
from mathdice.ui.painting.shapes import tick
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.background import wait_for, with_twin
from mathdice.ui.widgets.notice import warning


def _notes(child: Child) -> list[str]:
    """The most telling first, since a small tile has room for two."""
    notes = (
        (_("archived"), child.archived),
        (child.group, child.group),
        (_("joined"), len(child.ids) > 1),
        (Level(child.level).label, True),
        (Reach(child.reach).label, True),
        (_("{count} sides", count=child.sides), True),
        (_("Read aloud"), child.read_aloud),
    )
    return [note for note, holds in notes if holds]


class PupilTile(Button):
    radius = 14

    def __init__(
        self, parent: QWidget, child: Child, chosen: bool, action: Callable[[], object]
    ) -> None:
        self.child, self.notes = child, _notes(child)
        name = ", ".join([wording.name_of(child), *self.notes])
        colour = look.colours.sand if child.archived else ""
        super().__init__(parent, child.name, action, name=name, checked=chosen, colour=colour)

    def draw_face(self, painter: QPainter, face: Box) -> None:
        if face.height() > (165 if face.width() > 500 else 230):
            return self._draw_large(painter, face.inset(22, 12))
        scale = min(face.width() / 165, face.height() / 56, 2.6)
        inside = face.inset(5 * scale, 3)
        inside = inside.middle(inside.width(), min(inside.height(), 54 * scale))
        spot = inside.cut_left(42 * scale, 5 * scale).square()
        picture(painter, spot, self.child.portrait, 0.5 if self.child.archived else 1)
        if self.isChecked():
            tick(painter, spot.cut_bottom(17 * scale).cut_right(17 * scale))
        write(painter, inside.cut_top(inside.height() * 0.42), self.words, 15 * scale, flags=LEFT)
        notes = " · ".join(self.notes if scale > 1.5 else self.notes[:2])
        write(painter, inside, notes, max(7 * scale, 12), look.colours.soft, LEFT | WRAP)

    def _draw_large(self, painter: QPainter, box: Box) -> None:
        child, colours = self.child, look.colours
        side = box.cut_left(min(box.width() * 0.36, box.height()), 20)
        side = side.middle(side.width(), min(side.height(), side.width() + 40))
        write(painter, side.cut_bottom(40), self.words, 28)
        picture(painter, spot := side.square(), child.portrait, 0.5 if child.archived else 1)
        if self.isChecked():
            tick(painter, spot.cut_bottom(40).cut_right(40))
        values = [
            (_("Help level"), Level(child.level).label),
            (_("Sums asked"), Reach(child.reach).label),
            (_("Dice"), _("{count} sides", count=child.sides)),
            (_("Read aloud"), _("Yes") if child.read_aloud else _("No")),
            (
                _("Group"),
                " · ".join(self.notes[: self.notes.index(Level(child.level).label)]) or "–",
            ),
        ]
        for (title, value), row in zip(values, box.grid(1, len(values), 4), strict=True):
            fill(painter, row, colours.page, 12)
            row = row.inset(14, 2)
            wide = row.width() > 300
            name = row.cut_left(row.width() / 2) if wide else row.cut_top(row.height() * 0.44)
            write(painter, name, title, 15, colours.soft, LEFT)
            write(painter, row, value, 18, flags=LEFT)


class Pupils(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.CHILDREN)
        self.chosen: list[Child] = []
        self.add = Button(self, _("Add names"), self._add, colour=look.colours.bright, icon="plus")
        self.count = Label(self, "", 14, look.colours.soft, LEFT | WRAP)
        archive, bring_back = (partial(self._change, archived=each) for each in (True, False))
        # Each with the selections that it suits.
        actions: list[tuple[str, Callable[[], object], Callable[[list[Child]], bool]]] = [
            (_("Age, help and island"), self._settings, bool),
            (_("Send"), self._send, bool),
            (_("Select a group"), self._select_group, lambda _chosen: bool(self.listed.things)),
            (_("Select none"), partial(self._choose, lambda _child: False), bool),
            (_("Archive"), archive, lambda chosen: not all(child.archived for child in chosen)),
            (_("Bring back"), bring_back, lambda chosen: any(child.archived for child in chosen)),
            (_("Join two"), partial(with_a_pin, router, store, self._join), lambda c: len(c) == 2),
            (_("Undo join"), self._separate, lambda c: len(c) == 1 and len(c[0].ids) > 1),
            (_("Erase"), partial(with_a_pin, router, store, self._erase), bool),
            (_("Erased children"), self._erased, lambda _chosen: True),
        ]
        self.buttons = {Button(self, words, do, size=15): suits for words, do, suits in actions}
        self.settings = next(iter(self.buttons))
        self.settings.colour, self.settings.icon_name = look.colours.cold, "sliders"
        self.listed: Pager[Child] = Pager(self, self._tile)

    def _tile(self, parent: QWidget, child: Child) -> Button:
        tile = PupilTile(parent, child, child in self.chosen, partial(self._toggle, child))
        tile.words = self.names[child.id]
        return tile

    def arrived(self) -> None:
        self._list()
        self.setFocus()

    def _list(self) -> None:
        chosen = {child.id for child in self.chosen}
        everyone = children.everyone(self.store)
        self.names: dict[int, str] = short_names(everyone)
        self.listed.things = sorted(everyone, key=lambda c: (bool(c.archived), sort_key(c.group)))
        self._choose(lambda child: child.id in chosen or len(everyone) == 1)

    def _choose(self, wanted: Callable[[Child], bool]) -> None:
        self.chosen = [child for child in self.listed.things if wanted(child)]
        self.listed.fill(self.listed.things)
        self._chosen_changed()

    def _toggle(self, child: Child) -> None:
        others = [each for each in self.chosen if each != child]
        self.chosen = others if child in self.chosen else [*others, child]
        self._chosen_changed()

    def _chosen_changed(self) -> None:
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

    def _change(self, **details: Any) -> None:
        children.change(self.store, self.chosen, **details)
        self._list()

    def _select_group(self) -> None:
        def select(group: tuple[str, bool] | None) -> None:
            # Last year's 2B is not this year's, so the archived are a list of their own.
            name, archived = group or (None, False)
            self._choose(
                lambda child: name in (None, child.group) and bool(child.archived) == archived
            )

        groups = {(child.group, bool(child.archived)) for child in self.listed.things}
        options: list[tuple[str, Any]] = [(_("Everyone"), None)]
        for group, archived in sorted(groups - {("", False)}, key=lambda g: (g[1], sort_key(g[0]))):
            options.append((f"{group} ({_('archived')})" if archived else group, (group, archived)))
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
        self.ask_to_save(self.store, name, SUFFIX[1:], save)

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

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        side = area.cut_right(290, 12)
        place(self.listed, area)
        place(self.add, side.cut_top(60, 6))
        place(self.count, side.cut_top(84, 4).inset(6, 0))
        first, send, *others = self.buttons
        place(first, side.cut_top(60, 7))
        place(send, side.cut_top(48, 7))
        place_all(others, side.grid(2, 4, 7))
