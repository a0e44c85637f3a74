"""Syncing with a stick, backups, and where the data is kept."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from mathdice.errors import Problem
from mathdice.files import safe_name
from mathdice.i18n import _, day_text
from mathdice.progress import backups, merging, moving, settings
from mathdice.progress.merging import Merge
from mathdice.progress.store import SUFFIX, Store
from mathdice.ui.grown_ups.area import TabPage
from mathdice.ui.grown_ups.outputs import Errand, saved
from mathdice.ui.grown_ups.preview import Preview
from mathdice.ui.kit import Choice, Notice, Router, Tab, nothing
from mathdice.ui.kit.background import wait_for, with_twin
from mathdice.ui.painting import look


def _backups_text(store: Store, problem: Problem | None) -> str:
    day = backups.last_day(store, date.today())
    text = _("There is no automatic backup yet.")
    if day:
        text = _("The last automatic backup is from {day}.", day=day_text(day))
    if problem:
        text = f"{_('Backups are failing')}. {problem} {text}"
    return f"{text} {_('Save another somewhere else, or bring one in.')}"


class Data(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.DATA)
        stick = settings.STICK.read(store)
        sync = partial(self.ask_for_folder, _("Choose the stick or folder"), self._sync, stick)
        name = safe_name(str(date.today()))
        save = partial(self.ask_to_save, store, name, SUFFIX[1:], self._back_up)
        bring_in = partial(self.ask_to_open, _("Backup"), [SUFFIX[1:]], self._restore)
        by_hand = [(_("Save a backup"), save), (_("Bring one in"), bring_in)]
        move = partial(self.ask_for_folder, _("Move it"), self._ask_to_move)
        swaps = _("Swaps answers with the class's other computers. Any folder will do.")
        backed_up, where = _backups_text(store, router.backup_problem), str(store.folder.resolve())
        self.errands = [
            Errand(self, _("Sync with a stick"), swaps, [(_("Sync with a stick"), sync)]),
            Errand(self, _("Backup"), backed_up, by_hand),
            Errand(self, _("Where the data is kept"), where, [(_("Move it"), move)]),
        ]
        self.errands[0].buttons[0].colour = look.colours.bright

    def _preview(self, look_at: Callable[[Store], Merge], stick: Path | None) -> None:
        def show(merge: Merge) -> None:
            self.router.push(Preview(self.router, self.store, merge, stick))

        read = with_twin(self.store, lambda store, _meter: look_at(store))
        wait_for(self.router, _("Reading…"), read, show)

    def _sync(self, folder: Path) -> None:
        self._preview(lambda store: merging.look_at_stick(store, folder), folder)

    def _restore(self, file: Path) -> None:
        self._preview(lambda store: Merge(store, [file]), None)

    def _back_up(self, file: Path) -> None:
        save = with_twin(self.store, lambda store, _meter: backups.save(store, file))
        wait_for(self.router, _("Saving…"), save, lambda _none: saved(self.router, file))

    def _ask_to_move(self, parent: Path) -> None:
        text = _(
            "The data and its backups move there. Math Dice will not start without that folder,"
            " so do not choose the stick that you sync with."
        )
        choices: list[Choice] = [
            (_("Move it"), partial(self._move, parent)),
            (_("Cancel"), nothing),
        ]
        self.router.push(Notice(self.router, _("Move it"), f"{parent}\n{text}", choices))

    def _move(self, parent: Path) -> None:
        def moved(_nothing: None) -> None:
            self.store.reconnect()
            clear = with_twin(self.store, lambda store, _meter: moving.clear_up(store))
            wait_for(self.router, _("Saving…"), clear, lambda _none: self.router.tab(Tab.DATA))

        move = with_twin(self.store, lambda store, _meter: moving.move(store, parent))
        wait_for(self.router, _("Saving…"), move, moved)

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        for errand, box in zip(self.errands, area.cut_top(450).grid(1, 3, 12), strict=True):
            errand.place(box)
