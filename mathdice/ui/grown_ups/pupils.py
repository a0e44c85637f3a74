"""The class list, and changes to one child or many."""

from collections.abc import Callable
from functools import partial
from typing import Any

from mathdice.i18n import _, ngettext
from mathdice.learning.ages import AGES, Reach, age_label
from mathdice.learning.skills import Level
from mathdice.names import checked, sort_key, tidy
from mathdice.progress import children, erasing
from mathdice.progress.children import ANIMALS, Child
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.ui.grown_ups.area import Form, Pick, TabPage
from mathdice.ui.grown_ups.class_list import ClassListImport
from mathdice.ui.grown_ups.erased import RecentlyErased
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit import Button, Label, Notice, Router, Tab, nothing, place, place_all, style
from mathdice.ui.kit.data_table import DataTable
from mathdice.ui.kit.sound import Speaker
from mathdice.ui.kit.speech import how_to_get_a_voice
from mathdice.ui.painting import LEFT, WRAP, look


def _cells(child: Child) -> list[str]:
    notes = (
        (_("archived"), child.archived),
        (Reach(child.reach).label, bool(child.reach)),
        (_("Read aloud"), child.read_aloud),
        (_("joined"), len(child.ids) > 1),
    )
    listed = ", ".join(note for note, holds in notes if holds)
    return [wording.name_of(child), child.group, Level(child.level).label, listed]


class Pupils(TabPage):
    def __init__(self, router: Router, store: Store, speaker: Speaker) -> None:
        super().__init__(router, store, Tab.CHILDREN)
        self.speaker = speaker
        columns = [(_("Name"), 0), (_("Group"), 70), (_("Help level"), 110), (_("Notes"), 150)]
        self.listed: DataTable[Child] = DataTable(self, _("Children"), columns, sortable=True)
        self.listed.setSelectionMode(DataTable.SelectionMode.ExtendedSelection)
        self.listed.selectionModel().selectionChanged.connect(self._chosen_changed)
        bright = look.colours.bright
        self.add = Button(
            self,
            _("Add names"),
            lambda: router.push(ClassListImport(router, store)),
            colour=bright,
            icon="plus",
        )
        self.count = Label(self, "", 14, look.colours.soft, LEFT | WRAP)
        archive, bring_back = (partial(self._change, archived=each) for each in (True, False))
        # Each with the selections that it suits.
        actions: list[tuple[str, Callable[[], object], Callable[[list[Child]], bool]]] = [
            (_("Select a group"), self._select_group, lambda _chosen: True),
            (_("Set group"), self._regroup, bool),
            (_("Rename"), self._rename, lambda chosen: len(chosen) == 1),
            (_("Picture"), self._picture, lambda chosen: len(chosen) == 1),
            (_("Help level"), self._help, bool),
            (_("Age"), self._age, bool),
            (_("Archive"), archive, lambda chosen: not all(child.archived for child in chosen)),
            (_("Join two"), partial(with_a_pin, router, store, self._join), lambda c: len(c) == 2),
            (_("Bring back"), bring_back, lambda chosen: any(child.archived for child in chosen)),
            (_("Undo join"), self._separate, lambda c: len(c) == 1 and len(c[0].ids) > 1),
            (_("Erase"), partial(with_a_pin, router, store, self._erase), bool),
            (_("Recently erased"), self._recently_erased, lambda _chosen: True),
        ]
        self.buttons = {Button(self, words, do, size=15): suits for words, do, suits in actions}
        self.chosen: list[Child] = []

    def arrived(self) -> None:
        self._list()
        self.listed.setFocus()

    def _list(self) -> None:
        chosen = {child.id for child in self.chosen}
        self.listed.fill(
            sorted(children.everyone(self.store), key=lambda c: bool(c.archived)), _cells
        )
        self.listed.choose(lambda child: child.id in chosen)
        self._chosen_changed()

    def _chosen_changed(self) -> None:
        self.chosen = chosen = self.listed.chosen()
        for button, suits in self.buttons.items():
            button.setEnabled(suits(chosen))
        words = ngettext("{count} selected.", "{count} selected.", len(chosen))
        self.count.say(f"{words} {_('Hold Ctrl or Shift to select more.')}")

    def _change(self, **details: Any) -> None:
        children.change(self.store, self.chosen, **details)
        self._list()
        if details.get("read_aloud") and not self.speaker.voice.available:
            self.router.push(Notice(self.router, _("Read aloud"), how_to_get_a_voice()))

    def _select_group(self) -> None:
        def select(group: tuple[str, bool] | None) -> None:
            # Last year's 2B is not this year's, so the archived are a list of their own.
            name, archived = group or (None, False)
            self.listed.choose(
                lambda child: name in (None, child.group) and bool(child.archived) == archived
            )

        groups = {(child.group, bool(child.archived)) for child in self.listed.things}
        options: list[tuple[str, Any]] = [(_("Everyone"), None)]
        for group, archived in sorted(groups - {("", False)}, key=lambda g: (g[1], sort_key(g[0]))):
            options.append((f"{group} ({_('archived')})" if archived else group, (group, archived)))
        self.router.push(Pick(self.router, _("Select a group"), options, select))

    def _regroup(self) -> None:
        def regroup(group: str) -> None:
            self._change(group=checked(group) if tidy(group) else "")

        self.router.push(
            Form(self.router, _("Set group"), [(_("Group"), self.chosen[0].group)], regroup)
        )

    def _rename(self) -> None:
        fields = [(_("Name"), self.chosen[0].name)]
        self.router.push(
            Form(self.router, _("Rename"), fields, lambda name: self._change(name=name))
        )

    def _picture(self) -> None:
        options = [(_(name), animal) for animal, name in ANIMALS.items()]
        self.router.push(
            Pick(self.router, _("Picture"), options, lambda new: self._change(picture=new))
        )

    def _help(self) -> None:
        options: list[tuple[str, dict[str, Any]]] = [
            (_("On paper: the sum and a number line"), {"level": Level.PAPER}),
            (_("Sum only: no number line"), {"level": Level.SUM}),
            (_("In my head: only the next step"), {"level": Level.HEAD}),
            *((reach.label, {"reach": reach}) for reach in Reach),
            (_("Read aloud"), {"read_aloud": True}),
            (_("Do not read aloud"), {"read_aloud": False}),
            *((_("Offer {count}-sided dice first", count=n), {"sides": n}) for n in (3, 6, 10)),
        ]
        self.router.push(
            Pick(self.router, _("Help level"), options, lambda new: self._change(**new))
        )

    def _age(self) -> None:
        options = [(age_label(age), details) for age, details in AGES.items()]
        self.router.push(Pick(self.router, _("Age"), options, lambda new: self._change(**new)))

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

    def _recently_erased(self) -> None:
        self.router.push(RecentlyErased(self.router, self.store))

    def _erase(self) -> None:
        people, router = self.chosen, self.router

        def erase() -> None:
            erasing.erase(self.store, [entry for child in people for entry in child.ids])
            self._list()

        title = ngettext("Erase {count} child?", "Erase {count} children?", len(people))
        names = ", ".join(child.name for child in people[:8]) + ("…" if people[8:] else "")
        text = _(
            "They are hidden on every computer that syncs. For 14 days you can bring them back"
            " under Recently erased. Then every answer goes for good."
        )
        # Keeping is both the bright choice and Escape's, so that no stray key erases.
        notice = Notice(
            router,
            title,
            f"{names}\n{text}",
            [(_("Cancel"), nothing), (_("Erase"), erase)],
        )
        notice.back = notice.main
        router.push(notice)

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        side = area.cut_right(300, 12)
        style(self, 15)
        place(self.listed, area)
        place(self.add, side.cut_top(60, 6))
        place(self.count, side.cut_top(60, 4).inset(6, 0))
        place_all(self.buttons, side.cut_top(min(side.height(), 330)).grid(2, 6, 7))
