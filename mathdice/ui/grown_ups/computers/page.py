"""The class and its computers, backups, and where the data is kept."""

from datetime import date
from functools import partial
from pathlib import Path

from mathdice.errors import Problem
from mathdice.files import safe_name
from mathdice.i18n import N_, _, day_text
from mathdice.progress.plain_files import Merge
from mathdice.storage import moving, settings
from mathdice.storage.recovery import backups
from mathdice.storage.store import SUFFIX, Store, first_home
from mathdice.storage.sync import membership
from mathdice.ui.grown_ups.area import TabPage
from mathdice.ui.grown_ups.cards import Card
from mathdice.ui.grown_ups.computers.class_code import ClassCode
from mathdice.ui.grown_ups.computers.classes import Classes
from mathdice.ui.grown_ups.computers.computer_list import ComputerList, HowItWorks
from mathdice.ui.grown_ups.computers.preview import Preview
from mathdice.ui.grown_ups.computers.sync_by_hand import SyncByHand
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.printing import saved
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.painting import look
from mathdice.ui.widgets import Choice, Notice, Router, Tab, nothing
from mathdice.ui.widgets.background import wait_for, with_twin


def _backups_text(store: Store, problem: Problem | None) -> str:
    day = backups.last_day(store, date.today())
    text = _("There is no automatic backup yet.")
    if day:
        text = _("The last automatic backup is from {day}.", day=day_text(day))
    if problem:
        text = f"{_('Backups are failing')}. {problem} {text}"
    return f"{text} {_('A backup is plain: whoever has the file can read it.')}"


class Data(TabPage):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, store, Tab.COMPUTERS)
        by_hand = SyncByHand(self, store)
        sync = partial(self.ask_for_folder, _("Choose the stick or folder"), by_hand.look)
        actions: list[Choice] = [(_("Sync with a stick"), sync)]
        move = partial(self.ask_for_folder, _("Move it"), self._ask_to_move)
        self.main_part: ComputerList | HowItWorks
        if membership.of(store):
            self.main_part = ComputerList(self, store)
            title, share = settings.CLASS_NAME.read(store), settings.SHARE.read(store)
            text = worded(
                store, N_("Plug the class's stick in at the first screen, and it syncs by itself.")
            )
            if share:
                text = _("It syncs by itself with {folder}.", folder=share)
            text = settings.SHARE_TROUBLE.read(store) or text
            actions.append(
                (
                    worded(store, N_("Class code")),
                    partial(with_a_pin, router, store, self._show_code),
                )
            )
            move = partial(with_a_pin, router, store, move)  # the code moves with the data
        else:
            self.main_part = HowItWorks(self, store)
            title = worded(store, N_("No class yet"))
            text = worded(
                store, N_("Choose a stick or a shared folder, to start a class or to join one.")
            )
        name = safe_name(str(date.today()))
        save = partial(self.ask_to_save, store, name, SUFFIX[1:], self._back_up)
        bring_in = partial(self.ask_to_open, _("Backup"), [SUFFIX[1:]], self._restore)
        backed_up, where = (
            _backups_text(store, router.backup_problem),
            str(first_home(store.folder).resolve()),
        )
        self.cards = [
            Card(self, title, text, actions),
            Card(
                self,
                _("Backup"),
                backed_up,
                [(_("Save a backup"), save), (_("Bring one in"), bring_in)],
            ),
            Card(
                self,
                _("Where the data is kept"),
                where,
                [(_("Move it"), move), (worded(store, N_("Classes")), self._classes)],
            ),
        ]
        self.cards[0].buttons[0].colour = look.colours.bright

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

    def arrange(self) -> None:
        area = self.below_bar(self.tabs)
        side = area.cut_right(area.width() * 0.44, 12)
        self.main_part.place(area)
        for each, share in zip(self.cards, (0.34, 0.54, 1), strict=True):
            each.place(side.cut_top(side.height() * share, 10))
