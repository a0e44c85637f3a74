"""Syncing unasked: when the class's stick is plugged in, and with the remembered share.

No folder is ever touched on the window's thread, since any of them may hang.
"""

from concurrent.futures import Future, wait
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer

from mathdice.errors import Problem
from mathdice.files import explained
from mathdice.i18n import _
from mathdice.progress import drives, membership, sealed, syncing
from mathdice.progress.settings import SHARE, SHARE_TROUBLE
from mathdice.progress.store import Store
from mathdice.progress.syncing import Outcome
from mathdice.ui.grown_ups.syncing import Syncing, ask_for_code
from mathdice.ui.home.my_page import MyPage
from mathdice.ui.kit import Screen
from mathdice.ui.kit.background import unjoined, when_done
from mathdice.ui.router import ScreenRouter
from mathdice.ui.table.winner import Winner

LOOK_SECONDS = 1.0
# Once the window has gone, how long a share has to answer at all, and then to be synced.
ANSWER_SECONDS, CLOSING_SECONDS = 2, 8


def _sync_share(ours: Store, last: object = None) -> tuple[object, Outcome | None]:
    """Returns how things stood before it. If they stood so the `last` time, it does nothing."""
    state, outcome = None, None
    with ours.twin() as store:
        member, share = membership.of(store), SHARE.read(store)
        if not (member and share):
            return None, None
        try:
            files = sealed.classes_in(Path(share)).get(member.salt)
            if not files:  # as in the empty folder where a share is not mounted just now
                raise Problem(_("The class is not in {folder} just now.", folder=share))
            with explained(store.path):
                state = files, store.path.stat().st_mtime_ns, date.today()
            if state == last:
                return state, None
            outcome = syncing.sync(store, Path(share))
            trouble = outcome.left_out
        except Problem as problem:
            state, trouble = None, str(problem)
        if trouble != SHARE_TROUBLE.read(store):  # it waits for a grown-up to come in
            SHARE_TROUBLE.write(store, trouble)
    return state, outcome


def sync_on_closing(store: Store) -> None:
    with suppress(Problem):
        if share := SHARE.read(store):
            answered = wait(
                [unjoined(partial(sealed.classes_in, Path(share)))], ANSWER_SECONDS
            ).done
            if answered:
                wait([unjoined(partial(_sync_share, store))], CLOSING_SECONDS)


class Watcher:
    def __init__(self, router: ScreenRouter) -> None:
        self.router = router
        self._drives = {root for root, stick in self._mounted().items() if not stick}
        self._waiting: dict[str, Path] = {}  # the class's folder, on each drive not yet synced
        self._stale = False  # the first screen shows what a sync has since changed
        self._on_share, self._share_again = False, False
        self._share_state: object = None
        self._showing: tuple[str, Syncing] | None = None
        self.timer = QTimer(router.window)
        self.timer.timeout.connect(self._look)
        self.timer.start(round(LOOK_SECONDS * 1000))
        self._share()

    @staticmethod
    def _mounted() -> dict[str, bool]:
        with suppress(OSError):
            return drives.mounted()
        return {}

    @property
    def _at_rest(self) -> bool:
        return not self.router.busy and self.router.screens[-1].at_rest

    def screen_changed(self, screen: Screen) -> None:
        if screen.at_rest or isinstance(screen, Winner | MyPage):
            QTimer.singleShot(0, self.router.window, self._between_games)

    def _between_games(self) -> None:
        self._share()
        self.router.attempt(self._catch_up)

    def _look(self) -> None:
        now, router = set(self._mounted()), self.router
        for root in now - self._drives if router.store.path.name != ":memory:" else ():
            search = unjoined(partial(self._search, router.store, Path(root)))
            when_done(router, search, partial(self._searched, root))
        self._drives = now
        self._waiting = {root: folder for root, folder in self._waiting.items() if root in now}
        if self._showing and self._showing[0] not in now:
            (_root, screen), self._showing = self._showing, None
            if screen in router.screens and screen.all_well:
                router.close_screen(screen)
        router.attempt(self._catch_up)

    @staticmethod
    def _search(ours: Store, drive: Path) -> Path | None:
        with suppress(Problem), ours.twin() as store:
            return syncing.class_folder_on(drive, membership.of(store))
        return None

    def _searched(self, root: str, search: Future[Path | None]) -> None:
        if (folder := search.result()) and root in self._drives:
            self._waiting[root] = folder
            self._catch_up()

    def _catch_up(self) -> None:
        """Whatever had to wait until nobody was picked or playing."""
        router = self.router
        if not self._at_rest:
            return
        if self._stale:
            self._stale = False
            router.start_over()
        if self._waiting:
            root, folder = self._waiting.popitem()

            def sync(joining: membership.Membership | None = None) -> None:
                screen = Syncing(
                    router,
                    router.store,
                    partial(syncing.sync, folder=folder, joining=joining),
                    self._synced,
                )
                self._showing = root, screen

            if membership.of(router.store):
                sync()
            else:
                ask_for_code(router, folder, sync)

    def _synced(self, outcome: Outcome | None) -> None:
        # Without an outcome it failed, but perhaps only after taking the others' answers in.
        if not outcome or outcome.changed:
            self.router.use(self.router.store)
            self._stale = True
            self._catch_up()

    def _share(self) -> None:
        """One at a time, so that a share that hangs costs one thread."""
        self._share_again = self._on_share
        if not self._on_share:
            self._on_share = True
            work = unjoined(partial(_sync_share, self.router.store, self._share_state))
            when_done(self.router, work, self._shared)

    def _shared(self, work: Future[tuple[object, Outcome | None]]) -> None:
        self._on_share, outcome = False, None
        with suppress(Problem):  # the store's own trouble, which the next use of it reports
            self._share_state, outcome = work.result()
        if self._share_again:
            self._share()
        if outcome:
            self._synced(outcome)
