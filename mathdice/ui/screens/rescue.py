"""When something has gone wrong: a damaged store, one that will not open, or a fault of ours."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from mathdice import __version__
from mathdice.errors import Problem
from mathdice.files import make_private
from mathdice.i18n import _, day_text
from mathdice.progress import backups
from mathdice.progress.store import Store
from mathdice.ui.screens.grown_ups.door import Door
from mathdice.ui.screens.notice import Notice

if TYPE_CHECKING:
    from mathdice.ui.window import Window

ERROR_LOG = "errors.log"
LONGEST_LOG = 1_000_000


class _DeadEnd(Notice):
    """There is no store to go back to, so a choice that fails leaves this on screen."""

    def _choose(self, action: Callable[[], object]) -> None:
        action()


def cannot_open(app: "Window", problem: Problem) -> None:
    app.go(_DeadEnd(app, _("Please get a grown-up"), str(problem), [(_("Close"), app.leave_kiosk)]))


def offer_rescue(app: "Window", problem: Problem) -> None:
    """Behind the door, because this can come up in the middle of a child's game."""
    home = app.store.home
    app.store.close()
    app.store = Store.empty(home)

    def knock() -> None:
        app.push(Door(app, partial(_offer_backup, app, home, problem)))

    app.go(_DeadEnd(app, _("Please get a grown-up"), str(problem), [(_("Grown-ups"), knock)]))


def _offer_backup(app: "Window", home: Path, problem: Problem) -> None:
    backup = backups.newest_good(home)

    def recover() -> None:
        backups.recover(home, backup)
        app.store = Store.open(home)
        app.apply_settings()
        app.start_over()

    text = f"{problem} {_('It will be set aside in the backups folder, not deleted.')} "
    if backup:
        text += _("The newest good backup is from {day}.").format(day=day_text(backup.day))
    else:
        text += _("There is no backup here. A stick or a saved backup can bring the data back.")
    first = _("Use the backup") if backup else _("Start afresh")
    app.go(_DeadEnd(app, _("Backup"), text, [(first, recover), (_("Close"), app.leave_kiosk)]))
    app.drop_input()


def log(folder: Path, error: BaseException) -> None:
    """Where it happened and its kind. Never its message or a full path: those can hold a name."""
    lines = [f"{datetime.now(UTC):%Y-%m-%d %H:%M} {__version__} {type(error).__name__}"]
    for frame in traceback.extract_tb(error.__traceback__):
        lines.append(f"  {Path(frame.filename).name}:{frame.lineno} {frame.name}")
    file = folder / ERROR_LOG
    with suppress(OSError):
        make_private(file)
        with file.open("w" if file.stat().st_size > LONGEST_LOG else "a", encoding="utf-8") as out:
            print(*lines, sep="\n", file=out)


class _Apology(Notice):
    pass


def apologise(app: "Window", error: BaseException) -> None:
    if isinstance(error, Problem):
        app.report(error)
        return
    if app.store.path.is_file():
        log(app.store.folder, error)
    if not any(isinstance(screen, _Apology) for screen in app.screens):
        text = _(
            "It was not you. Your answers are saved, and you can carry on from the home screen."
        )
        # Later, because the fault may have come in the middle of painting.
        title = _("Oops, something went wrong")
        QTimer.singleShot(0, app, lambda: app.go(_Apology(app, title, text)))
