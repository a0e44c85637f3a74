"""A grown-up's sync with a folder of their choice: starting a class, joining or carrying on."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from mathdice.i18n import N_
from mathdice.names import checked
from mathdice.progress import membership, syncing
from mathdice.progress.membership import Membership
from mathdice.progress.merging import Merge
from mathdice.progress.store import Store
from mathdice.progress.syncing import Found, Outcome
from mathdice.ui.grown_ups.area import Form
from mathdice.ui.grown_ups.class_code import ClassCode
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.preview import Preview
from mathdice.ui.grown_ups.syncing import Syncing, ask_for_code, in_front
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit import Button, Screen, Tab
from mathdice.ui.kit.background import unjoined, when_done


class SyncByHand:
    def __init__(self, page: Screen, store: Store) -> None:
        self.page, self.router, self.store = page, page.router, store

    def look(self, folder: Path) -> None:
        router, page = self.router, self.page

        def read() -> tuple[Found, Merge | None]:
            found = syncing.look(folder)
            with self.store.twin() as store:
                return found, Merge(store, found.old_files, True) if found.old_files else None

        def show(work: Future[tuple[Found, Merge | None]]) -> None:
            found, old = work.result()
            go_on = partial(self._go_on, folder, found)
            if not in_front(page):  # the grown-up has gone on to something else
                if old:
                    old.close()
            elif old:
                router.push(Preview(router, self.store, old, go_on))
            else:
                go_on()

        when_done(router, unjoined(read), show)

    def _go_on(self, folder: Path, found: Found) -> None:
        def sync(joining: Membership | None = None) -> None:
            self._run(folder, partial(syncing.sync, folder=folder, joining=joining))

        start = partial(with_a_pin, self.router, self.store, partial(self._ask_for_name, folder))
        if membership.of(self.store):
            sync()
        elif found.classes:
            form = ask_for_code(self.router, folder, sync)
            form.other_way = Button(
                form, worded(self.store, N_("Start another class")), start, size=16
            )
            form.other_way.show()
            form.arrange()
        else:
            start()

    def _ask_for_name(self, folder: Path) -> None:
        def start(name: str) -> None:
            self._run(folder, partial(syncing.start, folder=folder, name=checked(name)), True)

        fields = [(worded(self.store, N_("The class's name")), worded(self.store, N_("Our class")))]
        self.router.push(Form(self.router, worded(self.store, N_("Start a class")), fields, start))

    def _run(self, folder: Path, task: Callable[[Store], Outcome], started: bool = False) -> None:
        router = self.router

        def sync(store: Store) -> Outcome:
            outcome = task(store)
            syncing.remember(store, folder)
            return outcome

        def closed() -> None:
            router.tab(Tab.COMPUTERS)
            if started and membership.of(self.store):
                router.push(ClassCode(router, self.store))

        def ended(_outcome: Outcome | None) -> None:
            router.use(self.store)
            screen.button.action = closed

        screen = Syncing(router, self.store, sync, ended)
