"""Set work and the whiteboard, for the tour. It starts inside Grown-ups, and ends there."""

from random import Random

from mathdice.i18n import _, ngettext
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, set_work
from mathdice.ui.widgets import Tab
from tests.playing import answer


def work_tour(app):
    router, store = app.router, app.store
    router.tab(Tab.WORK)
    yield "no-work"
    form = app.screen.form
    app.click(app.screen.give)
    yield "work-set"
    app.click(form.tasks[2])
    yield "which-island"
    app.click(_("Crossing 10"))
    if form.isAncestorOf(form.some):
        app.click(form.some)
        for tile in app.tiles()[:3]:
            app.click(tile)
        yield "which-children"
        app.click(app.screen.done)
    app.click(form.other_day)
    yield "which-day"
    app.type("\x1b")
    app.click(app.screen.give)
    app.click(form.tasks[3])
    yield "which-game"
    app.click(app.screen.done)
    app.click([*form.chips.values()][-1])
    app.click(form.repeat)
    app.click(app.screen.give)
    people = children.active(store)
    for at, child in enumerate(people[:2]):
        for _trip in range(3 - 2 * at):
            game, rules = set_work.Task().to_play()
            answer(Sitting(store, game, [Player.of(child)], rules, Random(at)))
    router.tab(Tab.WORK)
    yield "work-under-way"
    app.click(app.screen.cards[-1])
    yield "work-marks"
    app.click(app.tiles()[0])
    yield "work-marks-of-a-child"
    for name, child in (("work-done", people[0]), ("my-work", people[-1])):
        router.picked = [Player.of(child)]
        router.home()
        yield name
    router.tab(Tab.WORK)
    app.click(app.screen.whiteboard)
    app.click(ngettext("{count} team", "{count} teams", 6))
    yield "whiteboard"
    app.click(app.screen.done)
    while app.screen.task.rules.rounds > 1:
        app.click(app.screen.panel.fewer)
    app.click(app.screen.done)
    yield "teams-at-the-table"
    app.skip()
    yield "winning-team"
    for plan in set_work.plans(store):
        set_work.end(store, plan)
    router.tab(Tab.WORK)
    app.click(app.screen.past)
    yield "past-work"
    router.tab(Tab.WORK)
