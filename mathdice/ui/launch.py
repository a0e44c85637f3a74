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

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from mathdice import startup
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.storage import classes
from mathdice.storage.store import Damaged, Store
from mathdice.ui.kit.qt_messages import qt_silenced
from mathdice.ui.painting.memory import give_back
from mathdice.ui.painting.shapes import rendered
from mathdice.ui.painting.theme import load_font
from mathdice.ui.router import ScreenRouter
from mathdice.ui.widgets import Screen
from mathdice.ui.window import Window

if TYPE_CHECKING:
    from mathdice.play.sitting import Sitting
    from mathdice.reports.model import Figures, Report
    from mathdice.ui.paper.printing import Page

_X11_PACKAGES = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxkbcommon-x11-0"


def _why_no_window() -> str:
    import ctypes

    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    try:
        ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    except OSError as error:
        return _(
            "Cannot open a window: {library} is missing. On Debian or Ubuntu:"
            " sudo apt install {packages}",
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
    with qt_silenced(_instead_of_aborting):
        app = QApplication(["mathdice", "-style", "fusion", *options])
    app.setApplicationName("Math Dice")
    app.setDesktopFileName("mathdice")
    app.setCursorFlashTime(0)  # a blinking cursor keeps an old processor awake
    load_font()
    return app


def _save_pdf(pages: "Sequence[Page]", about: "Sequence[Figures]", path: Path) -> list[str]:
    """Returns any notes for the user."""
    application(*("-platform", "offscreen") if sys.platform == "linux" else ())
    from mathdice.ui.paper import printing
    from mathdice.ui.widgets.painters.missing_fonts import missing_fonts

    with qt_silenced():  # Qt names each font that it tries for a script
        all(printing.save_pdf(pages, path))
        note = missing_fonts(each.child for each in about)
    return [note] if note else []


def save_letters(reports: "Sequence[Report]", path: Path) -> list[str]:
    from mathdice.ui.paper.letter import letter_pages

    return _save_pdf(letter_pages(reports), reports, path)


def save_worksheets(figures: "Sequence[Figures]", island: str | None, path: Path) -> list[str]:
    from mathdice.ui.paper.worksheets import worksheet_pages

    return _save_pdf(worksheet_pages(figures, island), figures, path)


def show_problem(problem: Problem) -> None:
    """Where there is no terminal to print it on."""
    from mathdice.ui.grown_ups.rescue import DeadEnd

    app, window = application(), Window(Store.empty(Path()))
    router = window.router
    router.go(
        DeadEnd(router, _("Please get a grown-up"), str(problem), [(_("Close"), router.leave)])
    )
    window.show()
    app.exec()


def _back_up(ours: Store, check: bool = True) -> Problem | None:
    """On closing, every hour, and on starting in case the last run was cut off."""
    from mathdice.storage.moving import clear_up
    from mathdice.storage.recovery.backups import back_up_if_changed, check_a_copy

    try:
        with ours.twin() as store:
            backed_up = False
            try:
                backed_up = back_up_if_changed(ours.path, date.today())
            finally:  # a backup finds any damage, but damage does not make one due
                if check and not backed_up:
                    check_a_copy(store)
                clear_up(store)  # only after that, since it removes spare copies
    except Problem as problem:
        return problem
    return None


def _back_up_all(ours: Store, check: bool = True) -> Problem | None:
    """Every class, since a stick or a share syncs any of them. Another's trouble waits its turn."""
    with suppress(Problem):
        for each in classes.several(ours.home):
            if each.home != ours.home:
                with suppress(Problem), Store.open(each.home) as other:
                    _back_up(other, check=False)
    return _back_up(ours, check)


def _back_up_hourly(router: ScreenRouter) -> None:
    from mathdice.ui.widgets.background import executor, when_done

    def tell(problem: Problem | None) -> None:
        if isinstance(problem, Damaged) and problem.path == router.store.path:
            router.report(problem)
        else:  # any other trouble waits for a grown-up to come in
            router.backup_problem = problem

    if router.store.path.is_file() and not router.busy:
        when_done(
            router, executor.submit(_back_up_all, router.store), lambda done: tell(done.result())
        )
    QTimer.singleShot(3_600_000, router.window, partial(_back_up_hourly, router))


def settle_in(router: ScreenRouter) -> None:
    """Load what a child opens next while they look for their name, and keep memory level."""
    import mathdice.ui.home.my_page  # noqa: F401
    from mathdice.ui.playing.play_screen import PlayScreen

    def sweep(screen: Screen) -> None:
        # Left to itself, Python keeps dozens of closed screens, then sweeps in mid-animation.
        if isinstance(screen, PlayScreen):
            QTimer.singleShot(0, screen, give_back)

    router.listeners.append(sweep)
    with suppress(Problem):
        router.store.run("PRAGMA cache_size = -256")  # reports count on a connection of their own
    gc.freeze()  # what is loaded by now stays, so a sweep need not look at it
    startup.resume_garbage_collection()


def _once_started(window: Window) -> None:
    from PySide6.QtGui import QIcon, QPixmap

    from mathdice.ui.watching import Watcher

    settle_in(window.router)
    window.setWindowIcon(QIcon(QPixmap.fromImage(rendered("icon", 128))))
    _back_up_hourly(window.router)
    window.router.listeners.append(Watcher(window.router).screen_changed)


def _unexpected(router: ScreenRouter, _kind: type, error: BaseException, _trace: object) -> None:
    from mathdice.ui.grown_ups.rescue import apologise

    apologise(router, router.store, error)


def open_window(
    home: Path,
    first_game: "Callable[[Store], Sitting] | None",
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
                window.router.picked = list(sitting.players)
                window.router.play(sitting)
            else:
                window.router.begin()
    except Damaged as damage:
        from mathdice.ui.grown_ups.rescue import DamageFound

        print("mathdice:", damage, file=sys.stderr, flush=True)
        window = window_on(Store.empty(home))
        window.router.go(DamageFound(window.router, home, damage))
    (window.showFullScreen if fullscreen or kiosk else window.showMaximized)()
    window.activateWindow()
    sys.excepthook = partial(_unexpected, window.router)
    with suppress(ValueError):
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # safe: every answer is already stored
    QTimer.singleShot(startup.CHORES_AFTER_MS, window, partial(_once_started, window))
    app.exec()
    if not window.router.store.path.is_file():
        raise SystemExit(1)
    if failure := _back_up_all(window.router.store, check=False):
        print("mathdice:", failure, file=sys.stderr)
    from mathdice.ui.watching import sync_on_closing

    sync_on_closing(window.router.store)
    window.router.store.close()
