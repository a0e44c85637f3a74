"""When something has gone wrong: a damaged store, one that will not open, or a fault of ours."""

import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from mathdice import __version__
from mathdice.errors import Problem
from mathdice.files import make_private
from mathdice.i18n import _, day_text
from mathdice.progress.salvage import Rescue
from mathdice.progress.store import ERROR_LOG, Damaged, Store
from mathdice.ui.screens.grown_ups.door import Door
from mathdice.ui.screens.notice import Notice
from mathdice.ui.work import wait_for

if TYPE_CHECKING:
    from mathdice.ui.window import Window

LOOK_SECONDS = 1
LONGEST_LOG = 1_000_000


class _DeadEnd(Notice):
    """There is no store to go back to, so a choice that fails leaves this on screen."""

    def _choose(self, action: Callable[[], object]) -> None:
        action()


def cannot_open(app: "Window", problem: Problem) -> None:
    app.go(_DeadEnd(app, _("Please get a grown-up"), str(problem), [(_("Close"), app.leave_kiosk)]))


class PlugIn(_DeadEnd):
    """The data's stick is out. Whatever was on screen waits behind this until it is back."""

    def __init__(self, app: "Window", problem: Problem, then: Callable[[], object]) -> None:
        text = f"{problem} {_('Nothing is lost. The game goes on when it is back.')}"
        super().__init__(app, _("Put the stick back"), text, [(_("Try again"), self._look)])
        self.then = then
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(LOOK_SECONDS * 1000)

    def _look(self) -> None:
        try:
            self.app.store.reconnect()
        except Damaged as damage:
            offer_rescue(self.app, damage)
        except Problem:
            return
        else:
            self.app.close_screen(self)
            self.app.attempt(self.then)
        self._timer.stop()


def ask_for_the_stick(app: "Window", problem: Problem, then: Callable[[], object]) -> None:
    if not any(isinstance(screen, PlugIn) for screen in app.screens):
        app.push(PlugIn(app, problem, then))


class _Damage(_DeadEnd):
    """The rescue is behind the door, because this can come up in the middle of a child's game."""

    def __init__(self, app: "Window", problem: Problem) -> None:
        choices = [(_("Grown-ups"), self._prepare)]
        super().__init__(app, _("Please get a grown-up"), str(problem), choices)
        self.problem, self._scratch = problem, ExitStack()
        self.destroyed.connect(partial(ExitStack.close, self._scratch))
        self.mended: tuple[Rescue, Store] | None = None

    def _prepare(self) -> None:
        def prepared(rescue: Rescue) -> None:
            self._scratch.enter_context(closing(rescue))
            self.mended = rescue, self._scratch.enter_context(Store(rescue.path))
            self._prepare()

        if self.mended:
            # The mended copy has the PIN, from the store or else from its backup.
            rescue, store = self.mended
            self.app.push(Door(self.app, partial(self._offer, rescue), store))
        else:
            home = self.app.store.home
            wait_for(self.app, _("Reading…"), lambda _progress: Rescue(home), prepared)

    def _offer(self, rescue: Rescue) -> None:
        app = self.app

        def carried_out(_nothing: None) -> None:
            app.store = Store.open(rescue.home)
            app.apply_settings()
            app.start_over()

        def carry_out() -> None:
            wait_for(app, _("Saving…"), lambda _progress: rescue.carry_out(), carried_out)

        if rescue.backup:
            words = _("All that can still be read is added to the backup from {day}.")
            first, text = _("Use the backup"), words.format(day=day_text(rescue.backup.day))
        else:
            first = _("Keep what was found") if rescue.outcome.answers else _("Start afresh")
            text = _("There is no backup here. A stick or a saved backup can bring the data back.")
        aside = _("The damaged file is set aside in the backups folder, not deleted.")
        choices = [(first, carry_out), (_("Close"), app.leave_kiosk)]
        app.push(_DeadEnd(app, _("Backup"), f"{text}\n{rescue.outcome}\n{aside}", choices))
        app.drop_input()


def offer_rescue(app: "Window", problem: Problem) -> None:
    app.store.close()
    app.store = Store.empty(app.store.home)
    app.go(_Damage(app, problem))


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
    try:
        if isinstance(error, Problem):
            raise error
        app.store.check()  # damage can look like any fault
    except Problem as problem:
        QTimer.singleShot(0, app, partial(app.report, problem))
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
