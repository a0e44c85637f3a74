"""Pictures of the running program.

python -m tests.screenshots                              the ones in docs/pictures
python -m tests.screenshots FOLDER [1366x768] [de] [SETTING...]    every screen, to look through
"""

import sys
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mathdice.learning.ages import AGES
from mathdice.play import demo
from mathdice.play.players import BUDDY
from mathdice.progress import children, set_work
from mathdice.reports.model import Period
from mathdice.storage.store import Store
from mathdice.ui import router
from mathdice.ui.launch import application
from mathdice.ui.widgets import Tab
from tests.driver import Driver
from tests.tour import COLD, GOOD, tour


def manual(app):
    """A simulated class, a term into the year, with work that was set on Monday."""
    store, today, chance = app.store, date.today(), Random(1)
    demo.fill(store, 24, 100, today)
    for group, sums in (("A", 100), ("B", 120)):
        plan = set_work.give(store, set_work.Who(group), set_work.Task(), sums)
        set_work.put(store, replace(plan, start=set_work.monday_of(today), after=0, before=()))
    app.router.class_page()
    app.wait_for_work()
    yield "class"
    app.router.view.period = Period.latest(today, 100)
    app.click("Growth")
    yield "growth"
    app.click_row("Amelia")
    yield "report"
    app.router.tab(Tab.WORK)
    yield "work"
    app.router.start_over()
    app.click("Amelia")
    yield "page"
    caught = [f"fish:{kind}" for kind in range(0, 480, 13)]
    children.add_marks(store, children.only(store, "Amelia"), caught)
    app.click("My island")
    yield "island"
    app.start("practice", ["Amelia"], dice=(7, 6, 4, 8), seed=2, options={"island": "through-10"})
    app.type("\n13\n")
    yield "trip"
    children.add(store, "Rabbit", picture="rabbit", **AGES[5])
    app.start("practice", ["Rabbit"], dice=(3, 2))
    app.type("\n")
    yield "trip-youngest"
    app.start(names=["Amelia", "Noah"], dice=GOOD + COLD)
    app.type("\n65\n11\n\n2\n")
    yield "sum"
    app.start(names=["Amelia"], dice=COLD)
    app.type("\n12\n3\n\n5\n0\n")
    yield "mistake"
    app.start("yatzy", ["Amelia", "Noah", "Priya", BUDDY], seed=3)
    app.play(chance, until=lambda: app.match.turns_ended >= 12 and len(app.match.moves) > 1)
    yield "yatzy"


def take(folder, size="1366x768", language="en", *settings, walk=tour):
    application()
    router.DEAF_SECONDS = 0
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, Store.open(Path(scratch, "data")) as store:
        for setting in ("less_motion", *settings):
            store.set(setting, True)
        app = Driver(store, tuple(map(int, size.split("x"))), language=language, mute=False)
        for at, name in enumerate(walk(app)):
            app.settle()
            number = f"{at:02}-" if walk is tour else ""
            app.window.grab().save(str(folder / f"{number}{name}.png"))
        app.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        take(Path(sys.argv[1]), *sys.argv[2:])
    else:
        take(Path(__file__).parents[1] / "docs" / "pictures", walk=manual)
