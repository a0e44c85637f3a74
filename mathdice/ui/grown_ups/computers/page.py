"""The class and its computers, backups, and where the data is kept."""

from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from mathdice.errors import Problem
from mathdice.files import safe_name
from mathdice.i18n import N_, _, day_text
from mathdice.progress.plain_files import Merge
from mathdice.storage import moving, settings
from mathdice.storage.recovery import backups
from mathdice.storage.store import SUFFIX, Store, first_home
from mathdice.storage.sync import membership
from mathdice.ui.grown_ups.asking import ask_for_folder, ask_to_open, ask_to_save
from mathdice.ui.grown_ups.computers.class_code import ClassCode
from mathdice.ui.grown_ups.computers.classes import Classes
from mathdice.ui.grown_ups.computers.computer_list import computer_list, how_it_works
from mathdice.ui.grown_ups.computers.preview import Preview
from mathdice.ui.grown_ups.computers.sync_by_hand import SyncByHand
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.page import TabPage, action_card
from mathdice.ui.grown_ups.printing import saved
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit.controls import PushButton
from mathdice.ui.kit.layouts import column, row
from mathdice.ui.widgets import Choice, Notice, Router, Tab, nothing
from mathdice.ui.widgets.background import wait_for, with_twin


def _backups_text(store: Store, problem: Problem | None) -> str:
    day = backups.last_day(store, date.today())
    text = _("There is no automatic backup yet.")
    if day:
        text = _("The last automatic backup is from {day}.", day=day_text(day))
    if problem:
        text = f"{_('Backups are failing.')} {problem} {text}"
    return f"{text} {_('A backup is plain: whoever has the file can read it.')}"


class Data(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.COMPUTERS)
        sync = partial(
            ask_for_folder, self, _("Choose the stick or folder"), SyncByHand(self, store).look
        )
        actions: list[Choice | QWidget] = [PushButton(_("Sync with a stick"), sync, "bright")]
        move = partial(ask_for_folder, self, _("Move it"), self._ask_to_move)
        if membership.of(store):
            main_part = computer_list(router, store)
            title, share = settings.CLASS_NAME.read(store), settings.SHARE.read(store)
            text = worded(
                store, N_("Plug the class's stick in at the first screen, and it syncs by itself.")
            )
            if share:
                text = _("It syncs by itself with {folder}.", folder=share)
            text = settings.SHARE_TROUBLE.read(store) or text
            show_code = partial(with_a_pin, router, store, self._show_code)
            actions.append((worded(store, N_("Class code")), show_code))
            move = partial(with_a_pin, router, store, move)  # the code moves with the data
        else:
            main_part, title = how_it_works(store), worded(store, N_("No class yet"))
            text = worded(
                store, N_("Choose a stick or a shared folder, to start a class or to join one.")
            )
        name = safe_name(str(date.today()))
        save = partial(ask_to_save, self, store, name, SUFFIX[1:], self._back_up)
        bring_in = partial(ask_to_open, self, _("Backup"), [SUFFIX[1:]], self._restore)
        backed_up = _backups_text(store, router.backup_problem)
        where = str(first_home(store.folder).resolve())
        more = (worded(store, N_("Classes")), self._classes)
        cards = (
            action_card(title, text, *actions),
            action_card(
                _("Backup"), backed_up, (_("Save a backup"), save), (_("Bring one in"), bring_in)
            ),
            action_card(_("Where the data is kept"), where, (_("Move it"), move), more),
        )
        self.lay_out((row((main_part, 5), (column(*cards), 4), gap=12), 1))

    def _classes(self) -> None:
        self.router.push(Classes(self.router, self.store))

    def _show_code(self) -> None:
        self.router.push(ClassCode(self.router, self.store))

    def _restore(self, file: Path) -> None:
        def show(merge: Merge) -> None:
            self.router.push(Preview(self.router, self.store, merge))

        read = with_twin(self.store, lambda store, _meter: Merge(store, [file]))
        wait_for(self.router, _("Reading…"), read, show)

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
            wait_for(self.router, _("Saving…"), clear, lambda _none: self.router.tab(Tab.COMPUTERS))

        move = with_twin(self.store, lambda store, _meter: moving.move(store, parent))
        wait_for(self.router, _("Saving…"), move, moved)
