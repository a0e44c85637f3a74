"""A walk through every screen, in any language, for the layout test and the screenshots."""

from contextlib import closing
from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from mathdice.i18n import _
from mathdice.learning.ages import AGES
from mathdice.learning.prizes.rewards import REWARDS
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.play import demo
from mathdice.play.players import EXPERT, Player
from mathdice.progress import children, erasing, pin
from mathdice.progress.plain_files import Merge
from mathdice.storage.store import Damaged, Store, Unplugged
from mathdice.ui.grown_ups.children.newcomers import Newcomers
from mathdice.ui.home.set_up import SetUp
from mathdice.ui.island.ending import Ending
from mathdice.ui.widgets import Tab
from tests.playing import record
from tests.storage.files import days_later
from tests.ui.grown_ups.class_tour import class_tour
from tests.ui.grown_ups.work_tour import work_tour

SIX = ["Fox", "Frog", "Bear", "Cat", "Panda", EXPERT]
GOOD, COLD = [6, 5, 4, 2, 1, 5, 3, 2, 6, 4, 3], [1, 2, 4, 4, 6, 5, 5, 6, 1, 2, 6]


def tour(app):
    """Yields the name of each screen while it is on show. The store must be empty."""
    yield "empty-home"
    app.click(_("New player"))
    app.type("x" * 41 + "\n")
    yield "new-player"
    app.type("\x1b")
    (file := app.store.folder.with_name("demo.mathdice")).write_bytes(_demo(date.today()))
    with closing(Merge(app.store, [file])) as merge:
        merge.apply(app.store)
    for child, name in zip(sorted(children.active(app.store), key=_by_picture), SIX, strict=False):
        children.change(app.store, [child], name=name)
    yield from _games(app)
    yield from _trips(app)
    yield from _voyage(app)
    children.add_all(app.store, [{"name": f"Owl {at}", "group": f"{at % 3}b"} for at in range(40)])
    # Whatever the demo's children did, the class's page has two groups to show.
    for name, line in (("Owl 0", "12 - 5: 13 7"), ("Owl 1", "43 - 17: 34 26")):
        record(app.store, *children.named(app.store, name), str(date.today()), *[line] * 10)
    app.router.start_over()
    yield "school-home"
    app.type("o")
    yield "one-letter"
    app.type("\b")
    app.click(_("Group: {group}", group=""))
    yield "find"
    app.type("\x1b")
    yield from _grown_ups(app)


@cache
def _demo(today):
    """Five children's file. The tour renames them, so one serves every language."""
    with TemporaryDirectory() as folder, Store.open(Path(folder)) as store:
        demo.fill(store, 5, 35, today)
        return store.path.read_bytes()


def _by_picture(child):
    return list(children.ANIMALS).index(child.picture)


def _games(app):
    chance = Random(1)
    app.start(names=SIX[:2], dice=GOOD + COLD)
    yield "handover"
    app.type("\n6")
    yield "picking"
    app.type("5\n11\n\n2\n")
    yield "sum"
    app.type("9\n")
    yield "right"
    app.type("\n6\n15\n\n12\n\n12\n3\n\n5\n")
    yield "story"
    app.type("0\n")
    yield "mistake"
    app.type("2\n")
    yield "second-mistake"
    app.screen.idle()
    yield "still-you"
    app.type("→\n")
    app.click(_("Rules"))
    yield "rules"
    app.click(_("Below zero"))
    yield "rules-story"
    app.router.home()
    yield "carry-on"
    app.click(_("More games"))
    yield "all-games"
    app.click(_("House rules"))
    yield "which-game"
    app.router.start_over()
    yield "first-screen"
    app.click("Fox")

    def can_choose():
        """A Fair wind has no choices, so there it is an answer that can be hinted."""
        return app.answering if app.match.game.key == "facts" else len(app.match.moves) > 1

    for key, game in PLAYABLE.items():
        if game.most_seats > 1:
            app.router.go(SetUp(app.router, app.store, app.router.speaker, game))
            yield f"set-up-{key}"
        app.start(
            key,
            SIX[:1] if game.most_seats == 1 else SIX,
            seed=3,
            lowest=game.lowest or game.either_way,
        )
        app.type("\n")
        app.play(chance, until=lambda: app.match.turns_ended and can_choose())
        app.click(_("Hint"))
        yield key
        app.play(chance, until=lambda: app.answering)
        app.answer(int(app.match.question.sum.wanted == 0) if app.at("Sea") else 99)
        yield f"{key}-mistake"
    app.skip()
    yield "trip-done"
    app.start("ship-captain-crew", SIX[:1], real_dice=True)
    yield "real-dice"
    app.type("65432\n")
    yield "real-dice-sum"
    app.start("treasure", SIX, dice=(6, 5, 4, 2, 1), rounds=1)
    app.type("\n65\n11\n4\n7\n1\n8\n6\n")
    yield "treasure-found"
    app.play(chance, until=lambda: app.screen.state.hand.buttons)
    yield "treasure-missed"
    fox = children.named(app.store, "Fox")[0]
    record(
        app.store, fox, str(date.today()), *["2 + 3: 5", "5 - 3: 2", "9 + 6: 15", "15 - 3: 12"] * 30
    )
    app.start(names=SIX, rounds=2)
    app.skip(until=lambda match: match.turn is None)
    yield "adding-up"
    app.skip()
    yield "winner"
    children.add_marks(app.store, fox, [*REWARDS, *(f"fish:{kind}" for kind in range(0, 480, 7))])
    app.router.my_island(Player.of(fox))
    while app.screen.choice:
        app.click(app.screen.choice.buttons[0])
    app.click(_("Over the right bridge"))
    app.click(next(iter(app.screen.scene.residents.values())))
    yield "full-island"
    app.click(app.screen.fish)
    yield "fish"
    app.type("\x1b")
    app.click(_("Dress up"))
    yield "dress-up"
    app.click(_("My best"))
    yield "bests"
    app.router.push(Ending(app.router, app.router.speaker, Player.of(fox), None))
    yield "ending"


def _trips(app):
    def at_its_own_sum():
        return app.answering and app.match.game.is_aim(app.match.question.sum)

    for island in ("missing-10", "through-10", "missing-100", "three-digit"):
        app.start("practice", seed=2, options={"island": island})
        app.play(Random(1), until=lambda: app.match.moves)
        yield f"trip-{island}"
        app.play(Random(1), until=at_its_own_sum)
        for _miss in range(2):
            app.answer(0)
        yield f"trip-{island}-help"


def _voyage(app):
    children.add(app.store, "Ada", picture="rabbit", **AGES[7])
    app.router.start_over()
    app.click("Ada")
    yield "new-page"
    for day in range(2):
        with days_later(day - 1):
            app.router.sail(app.router.picked[0], False, "ten-and")
            app.skip()
    yield "island-done"
    app.type("\n\n")
    yield "choose-a-thing"
    app.type("\n\n")
    yield "my-island"
    app.type("\x1b")
    yield "home"
    app.click(_("The sea before"))
    for at in range(4):
        yield f"sea-{at}"
        app.click(_("The next sea"))
    app.click(_("Below zero"))
    yield "deep"
    app.click(_("Play together"))
    app.click(_("Buddy"))
    yield "together"


def _grown_ups(app):
    app.click(_("Grown-ups"))
    yield "door"
    app.type(f"{app.screen._answer}\n")
    yield "choose-pin"
    app.type("\x1b")
    yield "class"
    app.click(_("Growth"))
    yield "growth"
    app.click(_("Islands"))
    yield "islands"
    app.click(_("Crossing 10"))
    yield "island"
    app.type("\x1b")
    app.click(_("By child"))
    yield "by-child"
    app.click_row("Frog")
    yield "report"
    for name, tab in (("facts", "Facts"), ("mistakes", "Skills and mistakes"), ("games", "Games")):
        app.click(_(tab))
        yield name
    for name, button in (("dates", "Dates"), ("outputs", "Print or save")):
        app.click(_(button))
        yield name
        app.type("\x1b")
    app.type("\x1b")
    app.click_row("Owl")
    yield "new-childs-report"
    app.click(_("Settings"))
    yield "childs-settings"
    for name, button in (("move", "Next island"), ("picture", "Picture")):
        app.click(_(button))
        yield name
        app.type("\x1b")
    app.router.tab(Tab.CHILDREN)
    app.click("Bear")
    yield "children"
    app.click(_("Language and access"))
    yield "childs-access"
    app.click(_("Switches"))
    yield "switches"
    app.type("\x1b\x1b")
    pin.choose(app.store, "1234")
    for name, button in (("erase", "Erase"), ("add-names", "Add names")):
        app.click(_(button))
        yield name
        if name == "add-names":
            app.screen.pasted.setPlainText("Name;Class\nInés Muñoz;3A\nTotal;1")
            app.wait_until(app.screen.done.isEnabled)
            yield "add-names-preview"
            yield from _list_again(app)
        app.type("\x1b")
    everyone = children.active(app.store)
    children.change(app.store, [c for c in everyone if c.name not in SIX[:4]], archived=True)
    app.click(_("This week"))
    yield "family"
    app.router.view.on_islands = False
    app.click(_("Growth"))
    yield "familys-growth"
    children.change(app.store, children.active(app.store)[2:], archived=True)
    for name, tab in (("two-children", "This week"), ("two-childrens-growth", "Growth")):
        app.click(_(tab))
        yield name
    children.change(app.store, everyone, archived=False)
    yield from work_tour(app)
    yield from class_tour(app)
    app.click(_("Settings"))
    yield "settings"
    app.router.report(Unplugged(Path("E:")))
    yield "unplugged"
    app.router.report(Damaged(app.store.path))
    yield "damaged"
    app.type("\n1234\n")
    yield "rescue"


def _list_again(app):
    """A list that moves one child and adds another. It ends on the screen where it began."""
    moved = children.add(app.store, "Maximiliane Oberhuber", group="2A")
    app.screen.pasted.setPlainText("Name;Class\nInés Muñoz;3A\nMaximiliane Oberhuber;3A")
    app.wait_until(lambda: app.screen.matching.questions)
    app.click(app.screen.done)
    yield "moves"
    app.type("\x1b")
    app.router.push(Newcomers(app.router, app.store, [moved], app.router.pop))
    yield "newcomers"
    app.type("\x1b")
    children.change(app.store, [moved], archived=True, group="")
    erasing.erase(app.store, moved.ids)
