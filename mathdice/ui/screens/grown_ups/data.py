"""Syncing with a stick, backups, and where the data is kept."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from mathdice.files import safe_name
from mathdice.i18n import _, day_text
from mathdice.progress import backups, merging, moving
from mathdice.progress.merging import Merge
from mathdice.progress.store import SUFFIX, Store
from mathdice.ui.screens.grown_ups.area import Tab
from mathdice.ui.screens.grown_ups.outputs import Errand, saved
from mathdice.ui.screens.grown_ups.preview import Preview
from mathdice.ui.screens.notice import Choice, Notice, nothing
from mathdice.ui.theme import look
from mathdice.ui.work import Working, work

if TYPE_CHECKING:
    from mathdice.ui.window import Window


def _backups_text(app: "Window") -> str:
    day = backups.last_day(app.store, date.today())
    text = _("There is no automatic backup yet.")
    if day:
        text = _("The last automatic backup is from {day}.").format(day=day_text(day))
    if app.backup_problem:
        return f"{_('Backups are failing')}. {app.backup_problem} {text}"
    return text


class Data(Tab):
    def __init__(self, app: "Window") -> None:
        super().__init__(app, 2)
        stick = app.store.setting("stick", "")
        sync = partial(self.ask_for_folder, _("Choose the stick or folder"), self._sync, stick)
        name = safe_name(str(date.today()))
        self.errands = [
            Errand(
                self,
                _("Sync with a stick"),
                _("Swaps answers with the class's other computers. Any folder will do."),
                {_("Sync with a stick"): sync},
            ),
            Errand(
                self,
                _("Backup"),
                f"{_backups_text(app)} {_('Save another somewhere else, or bring one in.')}",
                {
                    _("Save a backup"): partial(self.ask_to_save, name, SUFFIX[1:], self._back_up),
                    _("Bring one in"): partial(
                        self.ask_to_open, _("Backup"), [SUFFIX[1:]], self._restore
                    ),
                },
            ),
            Errand(
                self,
                _("Where the data is kept"),
                str(app.store.folder.resolve()),
                {_("Move it"): partial(self.ask_for_folder, _("Move it"), self._ask_to_move)},
            ),
        ]
        self.errands[0].buttons[0].colour = look.colours.bright

    def _preview(self, look_at: Callable[[Store], Merge], stick: Path | None) -> None:
        def show(merge: Merge) -> None:
            self.app.push(Preview(self.app, merge, stick))

        work(self.app, _("Reading…"), lambda store, _progress: look_at(store), show)

    def _sync(self, folder: Path) -> None:
        self._preview(lambda store: merging.look_at_stick(store, folder), folder)

    def _restore(self, file: Path) -> None:
        self._preview(lambda store: Merge(store, [file]), None)

    def _back_up(self, file: Path) -> None:
        def save(store: Store, _progress: Working) -> None:
            backups.save(store, file)

        work(self.app, _("Saving…"), save, lambda _none: saved(self.app, file))

    def _ask_to_move(self, parent: Path) -> None:
        text = _(
            "The data and its backups move there. Math Dice will not start without that folder,"
            " so do not choose the stick that you sync with."
        )
        choices: list[Choice] = [
            (_("Move it"), partial(self._move, parent)),
            (_("Cancel"), nothing),
        ]
        self.app.push(Notice(self.app, _("Move it"), f"{parent}\n{text}", choices))

    def _move(self, parent: Path) -> None:
        app = self.app

        def moved(_nothing: None) -> None:
            app.store.reconnect()
            work(app, _("Saving…"), lambda store, _progress: moving.clear_up(store), cleared)

        def cleared(_nothing: None) -> None:
            app.go(Data(app))

        work(app, _("Saving…"), lambda store, _progress: moving.move(store, parent), moved)

    def arrange(self) -> None:
        area = self.content()
        for errand, box in zip(self.errands, area.cut_top(450).grid(1, 3, 12), strict=True):
            errand.place(box)
