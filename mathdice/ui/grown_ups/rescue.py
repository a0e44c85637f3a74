"""When something has gone wrong: a damaged store, one that will not open, or a fault of ours."""

import traceback
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from mathdice import __version__
from mathdice.errors import Problem
from mathdice.files import make_private
from mathdice.i18n import _, day_text
from mathdice.storage.recovery.salvage import Rescue
from mathdice.storage.store import ERROR_LOG, Damaged, Store
from mathdice.ui.grown_ups.unlock import Unlock
from mathdice.ui.widgets import Notice, Router
from mathdice.ui.widgets.background import wait_for

LOOK_SECONDS = 1
LONGEST_LOG = 1_000_000


class DeadEnd(Notice):
    """There is no store to go back to, so a choice that fails leaves this on screen."""

    def _choose(self, action: Callable[[], object]) -> None:
        action()


class PlugIn(DeadEnd):
    """The data's stick is out. Whatever was on screen waits behind this until it is back."""

    def __init__(
        self, router: Router, store: Store, problem: Problem, then: Callable[[], object]
    ) -> None:
        text = f"{problem} {_('Nothing is lost. The game goes on when it is back.')}"
        super().__init__(router, _("Put the stick back"), text, [(_("Try again"), self._look)])
        self.store, self.then = store, then
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self._timer.start(LOOK_SECONDS * 1000)

    def _look(self) -> None:
        try:
            self.store.reconnect()
        except Damaged as damage:
            self.router.report(damage)
        except Problem:
            return
        else:
            self.router.close_screen(self)
            self.router.attempt(self.then)
        self._timer.stop()


class DamageFound(DeadEnd):
    """The rescue is behind the PIN, because this can come up in the middle of a child's game."""

    def __init__(self, router: Router, home: Path, problem: Problem) -> None:
        choices = [(_("Grown-ups"), self._prepare)]
        super().__init__(router, _("Please get a grown-up"), str(problem), choices)
        self.home, self._scratch = home, ExitStack()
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
            self.router.push(Unlock(self.router, store, partial(self._offer, rescue)))
        else:
            wait_for(self.router, _("Reading…"), lambda _meter: Rescue(self.home), prepared)

    def _offer(self, rescue: Rescue) -> None:
        router = self.router

        def carried_out(_nothing: None) -> None:
            router.use(Store.open(rescue.home))
            router.start_over()

        def carry_out() -> None:
            wait_for(router, _("Saving…"), lambda _meter: rescue.carry_out(), carried_out)

        if rescue.backup:
            words = _("All that can still be read is added to the backup from {day}.")
            first, text = _("Use the backup"), words.format(day=day_text(rescue.backup.day))
        else:
            first = _("Keep what was found") if rescue.outcome.answers else _("Start afresh")
            text = _("There is no backup here. A stick or a saved backup can bring the data back.")
        aside = _("The damaged file is set aside in the backups folder, not deleted.")
        choices = [(first, carry_out), (_("Close"), router.leave)]
        router.push(DeadEnd(router, _("Backup"), f"{text}\n{rescue.outcome}\n{aside}", choices))
        router.drop_input()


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


def apologise(router: Router, store: Store, error: BaseException) -> None:
    # All of it later, because the fault may have come in the middle of painting.
    try:
        if isinstance(error, Problem):
            raise error
        store.check()  # damage can look like any fault
    except Problem as problem:
        return QTimer.singleShot(0, router.window, partial(router.report, problem))
    if store.path.is_file():
        log(store.folder, error)
    title = _("Oops, something went wrong")
    text = _("It was not you. Your answers are saved, and you can carry on from the home screen.")
    shown: list[Notice] = list(router.window.findChildren(Notice))
    if all(each.accessibleName() != title for each in shown):
        QTimer.singleShot(0, router.window, lambda: router.go(Notice(router, title, text)))
