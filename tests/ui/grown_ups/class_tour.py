"""The screens of a class on several computers, for the tour. It starts inside Grown-ups."""

from datetime import date
from unittest.mock import patch

from mathdice.i18n import _
from mathdice.progress import children, erasing
from mathdice.progress.plain_files import Merge
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks, computers, membership, syncing
from mathdice.storage.sync.joining import join
from mathdice.ui.grown_ups.computers.class_code import ClassCode
from mathdice.ui.grown_ups.computers.preview import Preview
from mathdice.ui.grown_ups.computers.syncing import Syncing, ask_to_join
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.widgets import Tab
from tests.storage.files import days_later


def class_tour(app):
    router, store = app.router, app.store
    (stick := store.folder.with_name("stick")).mkdir()
    router.tab(Tab.COMPUTERS)
    yield "data"
    ask_to_join(router, store, stick, print)
    app.type("x\n")
    yield "join-class"
    app.type("\x1b")
    children.add(store, "Emma")
    with Store.open(store.folder.with_name("corridor")) as other:
        children.add(other, "Emma", group="2b")
        router.push(Preview(router, store, Merge(store, [other.path]), print))
        yield "preview"
        app.type("\x1b")
        with days_later(-9), patch.object(clocks, "RELEASED", date(2020, 1, 1)):
            computers.rename(other, other.computer, "Corridor")
            syncing.start(other, stick, "2B")
        joining = membership.of(other)
    Syncing(router, store, [lambda twin: syncing.sync(twin, stick, joining)], lambda _outcome: None)
    app.wait_until(lambda: not app.screen.working)
    yield "synced"
    router.tab(Tab.COMPUTERS)
    yield "computers"
    router.push(ClassCode(router, store))
    yield "class-code"
    router.class_page()
    app.wait_for_work()
    yield "class-with-questions"
    app.click(app.screen.namesakes)
    yield "namesakes"
    for child in children.named(store, "Emma", "2b") + children.named(store, "Emma", ""):
        erasing.erase(store, child.ids)
    with days_later(20):
        router.class_page()
        app.wait_for_work()
    yield "class-with-reminder"
    app.click(app.screen.questions[-1])
    yield "erased-children"
    app.click("Emma")
    yield "erased-child"
    app.click(_("Remove for good"))
    yield "remove-for-good"
    router.tab(Tab.COMPUTERS)
    (elsewhere := stick.with_name("next door")).mkdir()
    with Store.open(store.folder.with_name("3A")) as other:
        children.add(other, "Nia")
        code = syncing.start(other, elsewhere, "3A").code
    app.click(_("Sync with a stick"))
    app.choose_file(elsewhere)
    app.wait_until(lambda: app.at("Notice"))
    yield "not-synced"
    app.click(_("Add that class"))
    yield "add-class"
    app.type("\x1b")
    join(store.home, elsewhere, membership.find(syncing.look(elsewhere).classes, code), False)
    with days_later(3), Store.open(store.folder.with_name("corridor")) as other:
        syncing.sync(other, stick)
    syncing.sync(store, stick)
    router.tab(Tab.COMPUTERS)
    yield "clocks"
    app.click(worded(store, "Classes"))
    yield "classes"
    app.click(_("Remove from this computer"))
    yield "remove-class"
    router.start_over()
    yield "two-classes"
    router.tab(Tab.COMPUTERS)
