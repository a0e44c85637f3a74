"""The class's computers with their last syncs; or, before there is a class, how one works."""

from datetime import date
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import N_, _
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks, computers
from mathdice.storage.sync.computers import Computer
from mathdice.ui.grown_ups.area import Form, TabPage
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.tiles import Tile, Tiles
from mathdice.ui.kit import Drawing, place
from mathdice.ui.painting import LEFT, RIGHT, WRAP, Box, card, fill, icon, look, write
from mathdice.ui.widgets import Choice, Notice, Tab, nothing

STEPS = 250  # their height


def draw_state(computer: Computer, today: date, painter: QPainter, box: Box) -> None:
    """Only one that has synced today gets a tick: any other may have been played on since."""
    disc, colours = box.middle(min(box.width(), 32)), look.colours
    sign, colour = "calendar", colours.soft
    if computer.overdue(today):
        sign, colour = "alert", colours.minus
    elif computer.synced_since(today, today):
        sign, colour = "tick", colours.good
    fill(painter, disc, colour, 16)
    icon(painter, disc.inset(disc.width() * 0.22), sign, colours.card, 1.4)


def oldest_first(store: Store, today: date) -> list[Computer]:
    return sorted(
        computers.listed(store), key=lambda c: (not c.overdue(today), min(c.synced, today))
    )


def count_text(listed: list[Computer], today: date) -> str:
    synced = sum(each.synced_since(today, today) for each in listed)
    return _("{some} of {all} synced today", some=synced, all=len(listed))


def _joining() -> list[str]:
    return [
        _("Plug the stick into each other computer, and type the code once."),
        _("From then on, just plug it in. A large tick says when to take it out."),
    ]


def _draw_steps(painter: QPainter, box: Box, steps: list[str]) -> None:
    colours = look.colours
    for at, (step, row) in enumerate(zip(steps, box.grid(1, len(steps), 10), strict=True), 1):
        fill(painter, row, colours.page, 16)
        row = row.inset(20, 8)
        disc = row.cut_left(64, 18).middle(64)
        fill(painter, disc, colours.plus, 32)
        write(painter, disc, str(at), 28, colours.card, bold=True)
        write(painter, row, step, 19, flags=LEFT | WRAP)


class ComputerList:
    def __init__(self, page: TabPage, store: Store) -> None:
        self.router, self.store, today = page.router, store, clocks.today(store)
        listed, self.clocks = oldest_first(store, today), clocks.trouble_text(store)
        self.count = count_text(listed, today)
        behind = computers.behind_text(store, today)
        self.foot = self.clocks or behind or _("Click a computer to name it.")
        self.steps = _joining() if len(listed) <= 4 else []  # while there is room
        said = " ".join([f"{_('Computers')}. {self.count}.", *self.steps, self.foot])
        self.card = Drawing(page, said, self._draw)

        def tile(computer: Computer, parent: QWidget) -> Tile:
            late, when = computer.overdue(today), computer.when(today)
            if computer.id == store.computer:
                when = f"{when} · {_('This computer')}"
            mark, chosen = (
                partial(draw_state, computer, today),
                partial(self._chosen, computer, late),
            )
            return Tile(parent, computer.name, when, mark, chosen, late)

        self.tiles = Tiles(page, _("Computers"), 2, [partial(tile, each) for each in listed])

    def _chosen(self, computer: Computer, late: bool) -> None:
        router = self.router

        def rename(name: str) -> None:
            computers.rename(self.store, computer.id, name)
            router.tab(Tab.COMPUTERS)

        def forget() -> None:
            computers.forget(self.store, computer.id)
            router.tab(Tab.COMPUTERS)

        def ask() -> None:
            router.push(Form(router, _("Rename"), [(_("Name"), computer.name)], rename))

        if late and computer.id != self.store.computer:
            text = _("If it is no longer used, take it off the list. It returns if it syncs again.")
            choices: list[Choice] = [(_("Rename"), ask), (_("Take it off the list"), forget)]
            router.push(Notice(router, computer.name, text, [*choices, (_("Cancel"), nothing)]))
        else:
            ask()

    def _draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(18, 10)
        head = inside.cut_top(38)
        write(painter, head.cut_left(190), _("Computers"), 20, flags=LEFT, bold=True)
        write(painter, head, self.count, 15, look.colours.soft, RIGHT)
        ink = look.colours.minus if self.clocks else look.colours.soft
        write(painter, inside.cut_bottom(48), self.foot, 14, ink, LEFT | WRAP)
        if self.steps:
            _draw_steps(painter, inside.cut_bottom(STEPS), self.steps)

    def place(self, box: Box) -> None:
        place(self.card, box)
        inside = box.inset(14, 10)
        inside.cut_top(44)
        inside.cut_bottom(54 + (STEPS if self.steps else 0))
        self.tiles.place(inside)


class HowItWorks:
    def __init__(self, page: TabPage, store: Store) -> None:
        self.title = worded(store, N_("One class on several computers"))
        self.steps = [
            worded(store, N_("Sync here first. That starts your class and shows its code.")),
            *_joining(),
        ]
        self.card = Drawing(page, " ".join([f"{self.title}.", *self.steps]), self._draw)

    def _draw(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(18, 10)
        write(painter, inside.cut_top(38, 8), self.title, 20, flags=LEFT, bold=True)
        inside.cut_bottom(8)
        _draw_steps(painter, inside, self.steps)

    def place(self, box: Box) -> None:
        place(self.card, box)
