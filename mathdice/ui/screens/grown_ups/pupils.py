"""The class list, and changes to one child or many."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mathdice.i18n import _, ngettext
from mathdice.learning.skills import Level
from mathdice.names import checked, sort_key, tidy
from mathdice.progress import children, erasing
from mathdice.progress.children import ANIMALS, Child
from mathdice.reports import wording
from mathdice.ui.painting.text import LEFT, WRAP
from mathdice.ui.screens.grown_ups.area import Form, Pick, Tab
from mathdice.ui.screens.grown_ups.class_list import ClassListImport
from mathdice.ui.screens.grown_ups.door import with_a_pin
from mathdice.ui.screens.notice import Notice, nothing
from mathdice.ui.speech import how_to_get_a_voice
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Label, place, place_all
from mathdice.ui.widgets.fields import style
from mathdice.ui.widgets.rows import Rows
from mathdice.ui.work import work

if TYPE_CHECKING:
    from mathdice.ui.window import Window


def tell_of_damaged(app: "Window", damaged: list[Path]) -> None:
    if damaged:
        words = _(
            "These damaged files could not be cleaned. Delete them if you no longer need them."
        )
        app.push(Notice(app, _("Erased"), "\n".join([words, *map(str, damaged[:3])])))


def _cells(child: Child) -> list[str]:
    notes = {
        _("archived"): child.archived,
        _("Sums to 20"): child.sums_to_20,
        _("Read aloud"): child.read_aloud,
        _("joined"): len(child.ids) > 1,
    }
    listed = ", ".join(note for note in notes if notes[note])
    return [wording.name_of(child), child.group, Level(child.level).label, listed]


class Pupils(Tab):
    def __init__(self, app: "Window") -> None:
        super().__init__(app, 1)
        columns = [(_("Name"), 0), (_("Group"), 70), (_("Help level"), 110), (_("Notes"), 150)]
        self.rows: Rows[Child] = Rows(self, _("Children"), columns, sortable=True)
        self.rows.setSelectionMode(Rows.SelectionMode.ExtendedSelection)
        self.rows.selectionModel().selectionChanged.connect(self._chosen_changed)
        bright = look.colours.bright
        self.add = Button(
            self, _("Add names"), lambda: app.push(ClassListImport(app)), colour=bright, icon="plus"
        )
        self.count = Label(self, "", 14, look.colours.soft, LEFT | WRAP)
        # Each with the numbers of selected children that it suits.
        one, some, any_number = range(1, 2), range(1, 10**6), range(10**6)
        actions: list[tuple[str, Callable[[], object], range]] = [
            (_("Select a group"), self._select_group, any_number),
            (_("Set group"), self._regroup, some),
            (_("Rename"), self._rename, one),
            (_("Picture"), self._picture, one),
            (_("Help level"), self._help, some),
            (_("Archive"), partial(self._change, archived=True), some),
            (_("Join two"), partial(with_a_pin, app, self._join), range(2, 3)),
            (_("Bring back"), partial(self._change, archived=False), some),
            (_("Undo join"), self._separate, one),
            (_("Erase"), partial(with_a_pin, app, self._erase), some),
        ]
        self.buttons = {Button(self, words, do, size=15): suits for words, do, suits in actions}
        self.chosen: list[Child] = []

    def arrived(self) -> None:
        self._list()
        self.rows.setFocus()

    def _list(self) -> None:
        chosen = {child.id for child in self.chosen}
        self.rows.fill(
            sorted(children.everyone(self.app.store), key=lambda c: bool(c.archived)), _cells
        )
        self.rows.choose(lambda child: child.id in chosen)
        self._chosen_changed()

    def _chosen_changed(self) -> None:
        self.chosen = chosen = self.rows.chosen()
        useful = {
            _("Archive"): any(not child.archived for child in chosen),
            _("Bring back"): any(child.archived for child in chosen),
            _("Undo join"): any(len(child.ids) > 1 for child in chosen),
        }
        for button, suits in self.buttons.items():
            button.setEnabled(len(chosen) in suits and useful.get(button.words, True))
        words = ngettext("{count} selected.", "{count} selected.", len(chosen))
        self.count.say(
            f"{words.format(count=len(chosen))} {_('Hold Ctrl or Shift to select more.')}"
        )

    def _change(self, **details: Any) -> None:
        children.change(self.app.store, self.chosen, **details)
        self._list()

    def _select_group(self) -> None:
        def select(group: tuple[str, bool] | None) -> None:
            # Last year's 2B is not this year's, so the archived are a list of their own.
            name, archived = group or (None, False)
            self.rows.choose(
                lambda child: name in (None, child.group) and bool(child.archived) == archived
            )

        groups = {(child.group, bool(child.archived)) for child in self.rows.things}
        options: list[tuple[str, Any]] = [(_("Everyone"), None)]
        for group, archived in sorted(groups - {("", False)}, key=lambda g: (g[1], sort_key(g[0]))):
            options.append((f"{group} ({_('archived')})" if archived else group, (group, archived)))
        self.app.push(Pick(self.app, _("Select a group"), options, select))

    def _regroup(self) -> None:
        def regroup(group: str) -> None:
            self._change(group=checked(group) if tidy(group) else "")

        self.app.push(Form(self.app, _("Set group"), {_("Group"): self.chosen[0].group}, regroup))

    def _rename(self) -> None:
        fields = {_("Name"): self.chosen[0].name}
        self.app.push(Form(self.app, _("Rename"), fields, lambda name: self._change(name=name)))

    def _picture(self) -> None:
        options = [(_(name), animal) for animal, name in ANIMALS.items()]
        self.app.push(Pick(self.app, _("Picture"), options, lambda new: self._change(picture=new)))

    def _help(self) -> None:
        def change(details: dict[str, Any]) -> None:
            self._change(**details)
            if details.get("read_aloud") and not self.app.voice.available:
                self.app.push(Notice(self.app, _("Read aloud"), how_to_get_a_voice()))

        options: list[tuple[str, dict[str, Any]]] = [
            (_("On paper: the sum and a number line"), {"level": Level.PAPER}),
            (_("Sum only: no number line"), {"level": Level.SUM}),
            (_("In my head: only the next step"), {"level": Level.HEAD}),
            (_("Ask only sums to 20"), {"sums_to_20": True}),
            (_("Ask every sum"), {"sums_to_20": False}),
            (_("Read aloud"), {"read_aloud": True}),
            (_("Do not read aloud"), {"read_aloud": False}),
        ]
        self.app.push(Pick(self.app, _("Help level"), options, change))

    def _join(self) -> None:
        def join(pair: tuple[Child, Child]) -> None:
            children.join(self.app.store, *pair)
            self._list()

        one, other = self.chosen
        options = [
            (f"{a.name}  {a.group}".strip(), (a, b)) for a, b in ((one, other), (other, one))
        ]
        self.app.push(Pick(self.app, _("Which name stays?"), options, join))

    def _separate(self) -> None:
        children.separate(self.app.store, self.chosen[0])
        self._list()

    def _erase(self) -> None:
        people, app = self.chosen, self.app

        def erased(damaged: list[Path]) -> None:
            self._list()
            tell_of_damaged(app, damaged)

        def erase() -> None:
            ids = [entry for child in people for entry in child.ids]
            work(app, _("Erasing…"), lambda store, _progress: erasing.erase(store, ids), erased)

        title = ngettext(
            "Erase {count} child for good?", "Erase {count} children for good?", len(people)
        )
        names = ", ".join(child.name for child in people[:8]) + "…" * (len(people) > 8)
        text = _("Every answer goes, from the automatic backups too. This cannot be undone.")
        elsewhere = _(
            "Other computers and their files on a stick keep a copy until you sync there."
        )
        # Keeping is both the bright choice and Escape's, so that no stray key erases.
        notice = Notice(
            app,
            title.format(count=len(people)),
            f"{names}\n{text} {elsewhere}",
            [(_("Cancel"), nothing), (_("Erase"), erase)],
        )
        notice.back = notice.main
        app.push(notice)

    def arrange(self) -> None:
        area = self.content()
        side = area.cut_right(300, 12)
        style(self, 15)
        place(self.rows, area)
        place(self.add, side.cut_top(60, 6))
        place(self.count, side.cut_top(60, 4).inset(6, 0))
        place_all(self.buttons, side.cut_top(min(side.height(), 330)).grid(2, 5, 7))
