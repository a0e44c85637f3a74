"""Syncing unasked: when the class's stick is plugged in, and with the remembered share.

No folder is ever touched on the window's thread, since any of them may hang.
"""

from concurrent.futures import Future, wait
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QTimer

from mathdice.errors import Problem
from mathdice.files import explained
from mathdice.storage import classes
from mathdice.storage.settings import CLASS_NAME, SHARE, SHARE_TROUBLE
from mathdice.storage.store import Store
from mathdice.storage.sync import drives, encryption, membership, syncing
from mathdice.storage.sync.outcome import Outcome
from mathdice.ui.grown_ups.computers.syncing import Syncing, Task, ask_to_join
from mathdice.ui.home.my_page import MyPage
from mathdice.ui.island.screen import Island
from mathdice.ui.router import ScreenRouter
from mathdice.ui.table.winner import Winner
from mathdice.ui.widgets import Screen
from mathdice.ui.widgets.background import unjoined, when_done

LOOK_SECONDS = 1.0
# Once the window has gone, how long a share has to answer at all, and then to be synced.
ANSWER_SECONDS, CLOSING_SECONDS = 2, 8


def _sync_share(home: Path, last: object = None) -> tuple[object, Outcome | None]:
    """Returns how things stood before it. If they stood so the `last` time, it does nothing."""
    state, outcome = None, None
    with Store.open(home, create=False) as store:
        member, share = membership.of(store), SHARE.read(store)
        if not (member and share):
            return None, None
        try:
            files = encryption.classes_in(Path(share)).get(member.salt)
            if not files:  # even a blank stick in its place is not the share
                raise syncing.NotThere(CLASS_NAME.read(store), Path(share), others=False)
            with explained(store.path):
                state = files, store.path.stat().st_mtime_ns, date.today()
            if state == last:
                return state, None
            outcome = syncing.sync(store, Path(share))
            trouble = outcome.left_out
        except Problem as problem:
            state, trouble = None, str(problem)
        SHARE_TROUBLE.update(store, trouble)  # it waits for a grown-up to come in
    return state, outcome


def sync_on_closing(store: Store) -> None:
    """All the classes at once, so that several take no longer than one."""
    shares = {}
    with suppress(Problem):
        for home in classes.homes(store.home):
            with suppress(Problem), Store.open(home, create=False) as each:
                if share := SHARE.read(each):
                    shares[unjoined(partial(encryption.classes_in, Path(share)))] = home
    answered = wait(shares, ANSWER_SECONDS).done
    wait([unjoined(partial(_sync_share, shares[each])) for each in answered], CLOSING_SECONDS)


def _sync_class(home: Path, folder: Path, _showing: Store) -> Outcome:
    with Store.open(home) as store:
        return syncing.sync(store, folder)


class _Stick(NamedTuple):
    ours: dict[Path, Path]  # by the home of each of this computer's classes on it, its folder
    other: Path | None  # the folder of a class that this computer lacks


def _search(home: Path, drive: Path) -> _Stick:
    found, ours = syncing.class_folders_on(drive), {}
    with suppress(Problem):
        ours = {c.home: found[c.salt] for c in classes.listed(home) if c.code and c.salt in found}
    return _Stick(ours, next(iter(found.values()), None))


class Watcher:
    def __init__(self, router: ScreenRouter) -> None:
        self.router = router
        self._drives = {root for root, stick in self._mounted().items() if not stick}
        self._waiting: dict[str, _Stick] = {}  # by drive, those not yet synced
        self._stale = False  # the first screen shows what a sync has since changed
        self._joined: Path | None = None  # the home of a class to show next
        # By each class's home. One sync runs at a time, so a share that hangs costs one thread.
        self._on_share: dict[Path, bool] = {}  # whether another is wanted after it
        self._share_states: dict[Path, object] = {}
        self._showing: tuple[str, Syncing] | None = None
        self.timer = QTimer(router.window)
        self.timer.timeout.connect(self._look)
        self.timer.start(round(LOOK_SECONDS * 1000))
        self._shares()

    @staticmethod
    def _mounted() -> dict[str, bool]:
        with suppress(OSError):
            return drives.mounted()
        return {}

    @property
    def _at_rest(self) -> bool:
        return not self.router.busy and self.router.screens[-1].at_rest

    def screen_changed(self, screen: Screen) -> None:
        if screen.at_rest or isinstance(screen, Winner | MyPage | Island):
            QTimer.singleShot(0, self.router.window, self._between_games)

    def _between_games(self) -> None:
        self._shares()
        self.router.attempt(self._catch_up)

    def _look(self) -> None:
        now, router = set(self._mounted()), self.router
        for root in now - self._drives if router.store.path.name != ":memory:" else ():
            search = unjoined(partial(_search, router.store.home, Path(root)))
            when_done(router, search, partial(self._searched, root))
        self._drives = now
        self._waiting = {root: stick for root, stick in self._waiting.items() if root in now}
        if self._showing and self._showing[0] not in now:
            (_root, screen), self._showing = self._showing, None
            if screen in router.screens and screen.all_well:
                router.close_screen(screen)
        router.attempt(self._catch_up)

    def _searched(self, root: str, search: Future[_Stick]) -> None:
        if any(search.result()) and root in self._drives:
            self._waiting[root] = search.result()
            self._catch_up()

    def _catch_up(self) -> None:
        """Whatever had to wait until nobody was picked or playing."""
        router = self.router
        if self._at_rest and self._stale:
            home, self._joined, self._stale = self._joined or router.store.home, None, False
            router.open_class(home)
        if not (self._at_rest and self._waiting):
            return
        root, (ours, other) = self._waiting.popitem()

        def run(*tasks: Task) -> None:
            ended = partial(self._synced, joined=not ours)
            self._showing = root, Syncing(router, router.store, tasks, ended)

        if ours:  # any other class on the stick is only offered under Grown-ups
            run(*(partial(_sync_class, home, folder) for home, folder in ours.items()))
        elif other:
            ask_to_join(router, router.store, other, run)

    def _synced(self, outcome: Outcome | None, joined: bool = False) -> None:
        if outcome and joined:
            self._joined = outcome.home
        # Without an outcome it failed, but perhaps only after taking the others' answers in.
        if not outcome or joined or (outcome.changed and outcome.home == self.router.store.home):
            self._stale = True
            self._catch_up()

    def _shares(self) -> None:
        with suppress(Problem):  # the data's own trouble, which the next use of it reports
            for home in classes.homes(self.router.store.home):
                self._share(home)

    def _share(self, home: Path) -> None:
        self._on_share[home] = running = home in self._on_share
        if not running:
            work = unjoined(partial(_sync_share, home, self._share_states.get(home)))
            when_done(self.router, work, partial(self._shared, home))

    def _shared(self, home: Path, work: Future[tuple[object, Outcome | None]]) -> None:
        outcome = None
        with suppress(Problem):
            self._share_states[home], outcome = work.result()
        if self._on_share.pop(home):
            self._share(home)
        if outcome:
            self._synced(outcome)
