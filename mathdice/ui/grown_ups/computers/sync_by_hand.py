"""A grown-up's sync with a folder of their choice: starting a class, joining or carrying on."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from mathdice.i18n import N_, _
from mathdice.names import checked
from mathdice.progress.plain_files import Merge
from mathdice.storage.settings import CLASS_NAME
from mathdice.storage.store import Store
from mathdice.storage.sync import membership, syncing
from mathdice.storage.sync.outcome import Outcome
from mathdice.storage.sync.syncing import Found, NotThere
from mathdice.ui.grown_ups.asking import Form
from mathdice.ui.grown_ups.computers.class_code import ClassCode
from mathdice.ui.grown_ups.computers.preview import Preview
from mathdice.ui.grown_ups.computers.syncing import Syncing, Task, ask_to_join, in_front
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit.controls import PushButton
from mathdice.ui.widgets import Choice, Screen, Tab
from mathdice.ui.widgets.background import unjoined, when_done
from mathdice.ui.widgets.notice import warning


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

    def add_class(self, folder: Path) -> None:
        ask_to_join(self.router, self.store, folder, partial(self._run, folder))

    def _go_on(self, folder: Path, found: Found) -> None:
        start = partial(with_a_pin, self.router, self.store, partial(self._ask_for_name, folder))
        ours = membership.of(self.store)
        if ours and syncing.holds(folder, found.classes, ours):
            self._run(folder, partial(syncing.sync, folder=folder))
        elif ours:
            self._not_there(folder, any(found.classes))
        elif found.classes:
            form = ask_to_join(self.router, self.store, folder, partial(self._run, folder))
            form.bar.addWidget(PushButton(worded(self.store, N_("Start another class")), start))
        else:
            start()

    def _not_there(self, folder: Path, others: bool) -> None:
        put = partial(self._run, folder, partial(syncing.sync, folder=folder, new_folder=True))
        choices: list[Choice] = [(_("Put this class there"), put)]
        if others:
            choices.insert(0, (_("Add that class"), partial(self.add_class, folder)))
        problem = NotThere(CLASS_NAME.read(self.store), folder, others)
        self.router.push(warning(self.router, _("Not synced"), str(problem), *choices))

    def _ask_for_name(self, folder: Path) -> None:
        def start(name: str) -> None:
            self._run(folder, partial(syncing.start, folder=folder, name=checked(name)), True)

        name = CLASS_NAME.read(self.store) or worded(self.store, N_("Our class"))
        title = worded(self.store, N_("Start a class"))
        label = worded(self.store, N_("The class's name"))
        self.router.push(Form(self.router, title, label, name, start))

    def _run(self, folder: Path, task: Task, started: bool = False) -> None:
        router, home = self.router, self.store.home

        def sync(store: Store) -> Outcome:
            outcome = task(store)
            with Store.open(outcome.home) as synced:
                syncing.remember(synced, folder)
            return outcome

        def closed(outcome: Outcome | None) -> None:
            if outcome and outcome.home != home:  # its reports are behind a PIN of its own
                return router.open_class(outcome.home)
            router.tab(Tab.COMPUTERS)
            if started and membership.of(self.store):
                router.push(ClassCode(router, self.store))

        def ended(outcome: Outcome | None) -> None:
            router.follow_settings()
            screen.button.action = partial(closed, outcome)

        screen = Syncing(router, self.store, [sync], ended)
