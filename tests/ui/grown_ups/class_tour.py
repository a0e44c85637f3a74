"""The screens of a class on several computers, for the tour. It starts inside Grown-ups."""

from mathdice.i18n import _
from mathdice.progress import children, computers, erasing, membership, syncing
from mathdice.progress.merging import Merge
from mathdice.progress.store import Store
from mathdice.ui.grown_ups.class_code import ClassCode
from mathdice.ui.grown_ups.preview import Preview
from mathdice.ui.grown_ups.syncing import Syncing, ask_for_code
from mathdice.ui.kit import Tab
from tests.progress.files import days_later


def class_tour(app):
    router, store = app.router, app.store
    (stick := store.folder.with_name("stick")).mkdir()
    router.tab(Tab.COMPUTERS)
    yield "data"
    ask_for_code(router, stick, print)
    app.type("x\n")
    yield "join-class"
    app.type("\x1b")
    children.add(store, "Emma")
    with Store.open(store.folder.with_name("corridor")) as other:
        children.add(other, "Emma", group="2b")
        router.push(Preview(router, store, Merge(store, [other.path]), print))
        yield "preview"
        app.type("\x1b")
        with days_later(-9):
            computers.rename(other, other.computer, "Corridor")
            syncing.start(other, stick, "2B")
        joining = membership.of(other)
    Syncing(router, store, lambda twin: syncing.sync(twin, stick, joining), lambda _outcome: None)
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
    erasing.erase(store, children.named(store, "Emma", "2b")[0].ids)
    router.tab(Tab.CHILDREN)
    app.click(_("Recently erased"))
    yield "recently-erased"
    app.type("\x1b")
