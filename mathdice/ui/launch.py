"""Starting Qt: for the window, or unseen for a PDF."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QTimer
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import QApplication

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress.sitting import Sitting
from mathdice.progress.store import Damaged, Store
from mathdice.ui.painting.shapes import rendered
from mathdice.ui.quiet import quietly
from mathdice.ui.theme import load_font
from mathdice.ui.window import Window

if TYPE_CHECKING:
    from mathdice.reports.model import Report

_X11_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"


def _why_no_window() -> str:
    import ctypes

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return _(
            "Cannot open a window: {library} is missing. On Debian or Ubuntu:"
            " sudo apt install {packages}"
        ).format(
            library=str(error).split(":")[0],
            packages=_X11_PACKAGES,
        )
    return _("Cannot open a window: there is no display. Start Math Dice from a desktop.")


def _instead_of_aborting(message: str) -> None:
    reason = _why_no_window() if sys.platform == "linux" else " ".join(message.split())
    print("mathdice:", reason, file=sys.stderr, flush=True)
    os._exit(1)  # Qt aborts as soon as this returns


def application(*options: str) -> QApplication:
    if isinstance(running := QApplication.instance(), QApplication):
        return running
    if sys.platform == "linux":
        # Widgets need no OpenGL, and old graphics drivers crash on it.
        os.environ.setdefault("QT_XCB_GL_INTEGRATION", "none")
    with quietly(_instead_of_aborting):
        app = QApplication(["mathdice", "-style", "fusion", *options])
    app.setApplicationName("Math Dice")
    app.setDesktopFileName("mathdice")
    app.setCursorFlashTime(0)  # a blinking cursor keeps an old processor awake
    load_font()
    gc.freeze()  # what is loaded by now stays, and sweeping it would drop a frame now and then
    return app


def save_reports_pdf(store: Store, reports: "Sequence[Report]", path: Path) -> list[str]:
    application(*["-platform", "offscreen"] * (sys.platform == "linux"))
    from mathdice.ui.painting.missing_fonts import missing_fonts
    from mathdice.ui.paper import pages, printing

    with quietly():  # Qt names each font that it tries for a script
        printing.save_pdf(pages.report_pages(store, reports), path)
        note = missing_fonts(report.child for report in reports)
    return [note] if note else []


def show_problem(problem: Problem) -> None:
    """Where there is no terminal to print it on."""
    from mathdice.ui.screens.rescue import cannot_open

    app, window = application(), Window(Store.empty(Path()))
    cannot_open(window, problem)
    window.show()
    app.exec()


def _back_up(ours: Store) -> Problem | None:
    from mathdice.progress.backups import back_up_if_changed
    from mathdice.progress.moving import clear_up

    try:
        with ours.twin() as store:
            clear_up(store)
        back_up_if_changed(ours.path, date.today())
    except Problem as problem:
        return problem
    return None


def _back_up_hourly(window: Window) -> None:
    from mathdice.ui.work import Job

    def tell() -> None:
        # Any other trouble waits for a grown-up to come in.
        if isinstance(problem := job.outcome(), Damaged) and problem.path == window.store.path:
            window.report(problem)
        else:
            window.backup_problem = problem

    if window.store.path.is_file() and not window.busy:
        job = Job(partial(_back_up, window.store))
        job.when_done(window, tell)
    QTimer.singleShot(3_600_000, window, partial(_back_up_hourly, window))


def _once_started(window: Window) -> None:
    window.setWindowIcon(QIcon(QPixmap.fromImage(rendered("icon", 128))))
    _back_up_hourly(window)


def _unexpected(
    window: Window, kind: type[BaseException], error: BaseException, _trace: object
) -> None:
    from mathdice.ui.screens.rescue import apologise

    apologise(window, error)


def open_window(
    home: Path,
    first_game: Callable[[Store], Sitting] | None,
    language: str,
    mute: bool,
    fullscreen: bool,
    kiosk: bool,
) -> None:
    app = application()
    if app.platformName() == "offscreen" and "QT_QPA_PLATFORM" not in os.environ:
        raise Problem(_why_no_window())  # newer Qt does not abort: it plays on where nobody can see

    def window_on(store: Store) -> Window:
        window = Window(store, language, mute, kiosk)
        window.resize(app.primaryScreen().availableSize())
        return window

    try:
        with (store := Store.open(home)).suspected():
            window = window_on(store)
            if first_game:
                sitting = first_game(store)
                window.picked = list(sitting.players)
                window.play(sitting)
            else:
                window.go_home()
    except Damaged as damage:
        from mathdice.ui.screens.rescue import offer_rescue

        print("mathdice:", damage, file=sys.stderr, flush=True)
        window = window_on(Store.empty(home))
        offer_rescue(window, damage)
    (window.showFullScreen if fullscreen or kiosk else window.showMaximized)()
    window.activateWindow()
    sys.excepthook = partial(_unexpected, window)
    with suppress(ValueError):
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # safe: every answer is already stored
    QTimer.singleShot(400, window, partial(_once_started, window))
    app.exec()
    if not window.store.path.is_file():
        raise SystemExit(1)
    if failure := _back_up(window.store):
        print("mathdice:", failure, file=sys.stderr)
    window.store.close()
