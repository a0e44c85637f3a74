"""Timings taken inside a real window. `speed` runs this on a screen of its own."""

import sys
from dataclasses import replace
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, thread_time
from unittest.mock import patch

import psutil
from PySide6.QtCore import QEventLoop, QPoint, QTimer
from PySide6.QtWidgets import QApplication

from mathdice.games import GAMES
from mathdice.learning.prizes import fish
from mathdice.play.players import Player
from mathdice.play.table import Happened
from mathdice.progress import children, pin, set_work
from mathdice.reports.model import Period
from mathdice.storage.store import Store
from mathdice.ui import router
from mathdice.ui.grown_ups.reports.child import show_child
from mathdice.ui.grown_ups.reports.outputs import Outputs
from mathdice.ui.grown_ups.reports.periods import school_year
from mathdice.ui.island.ending import Ending
from mathdice.ui.kit import Motion
from mathdice.ui.launch import application, settle_in
from mathdice.ui.painting.shapes import rendered, svg
from mathdice.ui.painting.theme import look
from mathdice.ui.widgets.background import wait_for, with_twin
from mathdice.ui.widgets.screen import Tab
from tests.driver import Driver
from tests.playing import answer, record, sit

TYPING_SECONDS = 3  # for a PIN


class Milliseconds(float):
    busy = 0.0  # without waits for the disk, the X server or a shared processor


def timed(action):
    """Until it is done and painted."""
    start, used = perf_counter(), thread_time()
    action()
    QApplication.processEvents()
    taken = Milliseconds((perf_counter() - start) * 1000)
    taken.busy = (thread_time() - used) * 1000
    return taken


def opened(app, show_page):
    def until_shown():
        show_page()
        while app.router.busy:  # asleep between events, as the real program is
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    return timed(until_shown)


def show(name, times):
    tail = f"worst {max(times):.1f}; median {median(t.busy for t in times):.1f} of processor time"
    if len(times) >= 100:
        whole, busy = (quantiles(each, n=100)[-1] for each in (times, [t.busy for t in times]))
        tail = f"p99 {whole:.1f}, or {busy:.1f} of processor time"
    print(f"  {name}: median {median(times):.1f} ms, {tail}", flush=True)


def frames(*motions):
    def step(at):
        for motion in motions:
            if at < motion.duration():
                motion.setCurrentTime(at)

    for motion in motions:
        motion.pause()
    steps = range(16, max(motion.duration() for motion in motions), 16)
    times = [timed(partial(step, at)) for at in steps]
    for motion in motions:
        motion.resume()
        motion.finish()
    QApplication.processEvents()
    return times


def animation(app):
    look.less_motion, tumbles, slides, hops = False, [], [], []
    for seed in range(12):
        app.start(seed=seed)
        app.type("\n")
        tumbles += frames(app.screen.tray.motion)
        for die in app.match.dice[:2]:
            app.type(str(die.face))
            slides += frames(app.screen.tray.motion)
        app.type("\n99\n")
        hops += frames(app.screen.sum_card.illustration.motion)
    for name, times in (
        ("five dice tumbling", tumbles),
        ("a die sliding", slides),
        ("an explanation", hops),
    ):
        show(f"frame, {name}", times)
    app.start(rounds=1)
    look.less_motion = True
    app.play(Random(1), until=lambda: app.match.over)
    look.less_motion = False
    app.type("\n")
    show("frame, confetti", frames(app.screen.confetti))
    look.less_motion = True


def at_sea(app):
    """Each frame after a right answer: the boat sails while the next dice tumble."""
    kinds = [("practice", key) for key in ("within-10", "through-10", "missing-20", "regroup")]
    sailing, waiting, answers, rolls, landings = [], [], [], [], []
    for seed, (game, island) in enumerate(
        [*kinds, ("below-zero", "within-negative"), ("facts", ""), ("treasure-hunt", "")]
    ):
        look.less_motion = False
        app.start(game, seed=seed, rounds=4, options={"island": island} if island else {})
        water, dice, chance = app.screen.water, app.screen.tray.motion, Random(seed)

        def frame(water=water, dice=dice):
            water.advance(0.016)
            if dice.running:
                dice.setCurrentTime(dice.currentTime() + 16)

        while not (match := app.match).over:
            if app.answering and not app.screen.state.telling_story:
                app.screen.state.field = str(match.question.sum.wanted)
                # The answer is painted before the next dice are chosen, so they are timed apart.
                with patch.object(app.screen.state, "roll_on", return_value=Happened.NOTHING) as on:
                    answers.append(timed(app.screen.press_main))
                if on.called:
                    rolls.append(timed(partial(app.screen.send, app.screen.state.roll_on)))
            else:
                app.play(chance, until=lambda match=match: app.match is not match)
            water._timer.stop()  # the frames are counted out here
            app.screen._pause.stop()
            while water.times.busy or dice.running:
                tumbling, taken = app.screen.tray.tumbling, timed(frame)
                (landings if tumbling and not app.screen.tray.tumbling else sailing).append(taken)
                water._timer.stop()
            waiting += [timed(frame) for _frame in range(4)]
    show("frame, sailing", sailing)
    show("frame, the scenery alone", waiting)
    show("at sea, the dice landing and the next sum shown", landings)
    show("at sea, Enter to stored and painted", answers)
    show("at sea, the next dice chosen, stored and painted", rolls)
    app.start("practice", options={"island": "through-10"})
    app.play(Random(1), until=lambda: app.match.moves)
    for name, seconds in (("in the ten seconds after a press", 10), ("in the next twenty", 20)):
        used, waited = process_time(), QEventLoop()
        QTimer.singleShot(seconds * 1000, waited.quit)
        waited.exec()
        print(f"  processor {name}: {(process_time() - used) / seconds:.2%}")
    look.less_motion = True


def answering(app):
    chance, times = Random(1), []
    while len(times) < 600:
        app.start(names=["Amelia", "Noah"], seed=len(times))
        while not app.match.over:
            app.play(chance, until=lambda: app.answering)
            app.type(str(app.match.question.sum.answer + (chance.random() < 0.15)))
            look.less_motion = False
            times.append(timed(lambda: app.type("\n")))
            look.less_motion = True
    show("Enter to stored and painted", times)


def hints(app):
    for key in GAMES:
        times = []
        for seed in range(6):
            app.start(key, seed=seed, dice=[] if key == "race" else [6, 5, 4, 2, 1])
            app.play(Random(seed), until=lambda: len(app.match.moves) > 1)
            times.append(timed(app.screen.hint_button.click))
        show(f"hint, {key}, the first included", times)


def way_in(app):
    """As after a sync: every child has ten games that nothing has been worked out from."""
    for child in children.active(app.store):
        for _game in range(10):
            record(app.store, child, str(date.today()), *["7 + 8: 14 15", "12 - 5: 7"] * 10)
    app.store.run("UPDATE matches SET result = '[[9], [0]]' WHERE time = 1.7e9 AND id % 10")
    pin.choose(app.store, "1234")
    app.router.grown_ups()
    typing = QEventLoop()
    QTimer.singleShot(TYPING_SECONDS * 1000, typing.quit)
    typing.exec()
    app.type("1234")
    show("from the PIN to this week, after a sync", [opened(app, app.screen.main.click)])


def reports(app):
    today, first = date.today(), children.named(app.store, "Amelia")[0]
    periods = {
        "week": Period.this_week(today),
        "four weeks": Period.latest(today, 28),
        "school year": school_year(today),
        "all": Period(today),
    }
    for name, period in periods.items():
        app.router.view.period = period
        child = partial(show_child, app.router, app.store, first, period, app.router.home)
        show(f"report, class, {name}", [opened(app, app.router.class_page) for _run in range(5)])
        growth = partial(app.router.tab, Tab.GROWTH)
        show(f"report, growth, {name}", [opened(app, growth) for _run in range(5)])
        show(f"report, child, {name}", [opened(app, child) for _run in range(5)])


def work(app):
    """Weekly work that has run since the first stored day."""
    store, start = app.store, date.fromisoformat(app.store.value("SELECT min(day) FROM matches"))
    store.run("DELETE FROM details WHERE field = 'added'")
    plan = set_work.give(store, set_work.Who(), set_work.Task(), 60, weekly=True)
    set_work.put(store, replace(plan, start=start, by=start, after=0))
    app.router.tab(Tab.WORK)
    show("opening work's marks", [opened(app, app.screen.cards[0].click)])
    app.router.pop()
    show("opening past work", [opened(app, app.screen.past.click)])
    show(
        "marking its first week",
        [opened(app, partial(app.screen._open, app.screen.listed.things[-1]))],
    )
    store.run("DELETE FROM set_work")


def workbook(app):
    people, period = children.active(app.store), Period(date.today())
    app.router.push(outputs := Outputs(app.router, app.store, people, period, "Class"))
    with TemporaryDirectory(dir=app.store.folder) as folder:
        save = with_twin(app.store, partial(outputs._write_xlsx, Path(folder, "class.xlsx")))
        start = partial(wait_for, app.router, "Saving", save, lambda _none: None)
        show("a workbook of all time, without every try", [opened(app, start)])


def screens(app):
    app.router.view.period = None
    app.router.start_over()
    show("opening a child's page, the first time", [timed(app.find("Amelia").click)])
    show("opening a child's page", [timed(app.router.home) for _run in range(5)])
    for name in ("Play together", "More games", "Plus and Minus"):
        app.router.home()
        app.settle()
        show(f"opening {name}", [timed(app.find(name).click)])
    app.play(Random(1), until=lambda: app.match.over)
    show("opening the winner's screen", [timed(app.screen.main.click)])
    app.router.sail(app.router.picked[0], deep=False)
    show("a trip's first roll", [timed(app.screen.main.click)])
    show("opening the first screen", [timed(app.router.start_over)])
    app.router.class_page()
    app.wait_for_work()
    for tab in list(Tab)[1:]:
        app.settle()
        show(f"opening {tab.name.lower()}", [opened(app, partial(app.router.tab, tab))])


def island(app):
    """Amelia's, with a thing for each of her trips and half the kinds of fish."""
    child = children.only(app.store, "Amelia")
    children.add_marks(app.store, child, [f"{fish.MARK}{kind}" for kind in fish.KINDS[::2]])
    app.router.picked = [me := Player.of(child)]
    app.router.my_island(me)  # the demo's things have no places yet
    while app.screen.choice:
        app.click(app.screen.choice.buttons[0])
    print(f"  an island of {len(app.screen.scene.things)} things", flush=True)
    app.settle()
    svg.cache_clear()
    rendered.cache_clear()
    visits = [timed(partial(app.router.my_island, me)) for _run in range(5)]
    show("opening it, the first time", visits[:1])
    show("opening it again", visits[1:])
    show("crossing a bridge", [timed(app.screen.turners[1].click) for _run in range(5)])
    look.less_motion, scene, acts, drags = False, app.screen.scene, [], []
    for resident in scene.residents.values():
        resident.click()
        app.settle()
        acts += frames(resident.double.motion)
        drags += [
            timed(partial(resident.move, resident.pos() + QPoint(4, 2))) for _step in range(5)
        ]
    show("frame, a thing pressed", acts)
    show("frame, a thing dragged", drags)
    ends, choices, landings, cards = [], [], [], []
    for seed in range(5):
        sitting = answer(sit(app.store, "Amelia", game="practice", seed=seed))
        sitting.catch[:] = [fish.Catch(kind, kind % 2) for kind in range(seed * 10, seed * 10 + 10)]
        ends.append(timed(partial(app.router.finished, sitting)))
        cards += frames(app.screen.choice.leaping)
        while app.screen.choice:
            choices.append(timed(app.screen.choice.buttons[0].click))
        landings += frames(*(each for each in app.screen.findChildren(Motion) if each.running))
    show("opening a trip's end", ends)
    show("choosing a thing", choices)
    show("frame, the catch", cards)
    show("frame, a thing landing and the fish swimming", landings)
    show("opening the fish", [timed(app.screen.fish.click)])
    app.router.push(Ending(app.router, app.router.speaker, me, None))
    app.settle()
    show("frame, the rocket", frames(app.screen.motion))
    look.less_motion = True


def memory(app):
    app.store.run("PRAGMA synchronous = OFF")
    sailor = Player.of(children.add(app.store, "Sailor", first_island="ten-and"))
    for trip in range(1, 201):
        app.router.sail(sailor, deep=False)
        app.play(Random(trip), until=lambda: app.match.turns_ended == 2)
        if trip in (1, 20, 100, 200):
            print(f"  memory in trip {trip}: {psutil.Process().memory_info().rss / 1e6:.1f} MB")
        with app.painting(False):
            app.play(Random(trip))
        while app.screen.choice:
            app.click(app.screen.choice.buttons[0])


def main():
    folder, *parts = sys.argv[1:]
    screen = application().primaryScreen().size()
    router.DEAF_SECONDS = 0
    app = Driver(Store.open(Path(folder)), screen.toTuple())
    look.less_motion = True
    settle_in(app.router)
    for part in parts:
        globals()[part](app)


if __name__ == "__main__":
    main()
