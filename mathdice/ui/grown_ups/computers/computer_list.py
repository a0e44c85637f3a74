"""The class's computers with their last syncs; or, before there is a class, how one works."""

from datetime import date
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import N_, _, ngettext, pgettext
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks, computers
from mathdice.storage.sync.computers import Computer
from mathdice.ui.grown_ups.asking import Form
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.kit.controls import Text
from mathdice.ui.kit.layouts import Card, Part, chart, row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.painting import Box, fill, icon, look, write
from mathdice.ui.widgets import Choice, Notice, Router, Tab, nothing

FEW = 4  # computers, which leave room to say how another joins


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
    listed = computers.listed(store)
    return sorted(listed, key=lambda each: (not each.overdue(today), min(each.synced, today)))


def count_text(listed: list[Computer], today: date) -> str:
    synced = sum(each.synced_since(today, today) for each in listed)
    return ngettext(
        "{count} of {all} synced today", "{count} of {all} synced today", synced, all=len(listed)
    )


def _draw_number(number: int, painter: QPainter, box: Box) -> None:
    fill(painter, disc := box.square(), look.colours.plus, 32)
    write(painter, disc, str(number), 26, look.colours.card, bold=True)


def _steps(*first: str) -> list[Part]:
    steps = (
        *first,
        _("Plug the stick into each other computer, and type the code once."),
        _("From then on, just plug it in. A large tick says when to take it out."),
    )
    rows = (
        row(chart("", partial(_draw_number, at), 56), (Text(step, "lead"), 1), gap=18)
        for at, step in enumerate(steps, 1)
    )
    return [(Card(each, tone="page", kind="flat"), 1) for each in rows]


def how_it_works(store: Store) -> Card:
    title = Text(worded(store, N_("One class on several computers")), "heading")
    first = worded(store, N_("Sync here first. That starts your class and shows its code."))
    return Card(title, *_steps(first), gap=8)


def computer_list(router: Router, store: Store) -> Card:
    today, trouble = clocks.today(store), clocks.trouble_text(store)
    listed = oldest_first(store, today)

    def tile(computer: Computer) -> Tile:
        here = f" · {_('This computer')}" if computer.id == store.computer else ""
        mark, tone = partial(draw_state, computer, today), "warm" if computer.overdue(today) else ""
        return Tile(computer.name, computer.when(today) + here, mark, tone=tone)

    tiles = TileList(_("Computers"), partial(_change, router, store, today), "page", 200)
    tiles.fill(listed, tile)
    count = Text(count_text(listed, today), tone="soft")
    count.setWordWrap(False)
    hint = computers.behind_text(store, today) or _("Click a computer to name it.")
    return Card(
        row((Text(_("Computers"), "heading"), 1), count),
        (tiles, 2),
        *(_steps() if len(listed) <= FEW else ()),
        Text(trouble or hint, "small", "bad" if trouble else "soft"),
    )


def _change(router: Router, store: Store, today: date, computer: Computer) -> None:
    def rename(name: str) -> None:
        computers.rename(store, computer.id, name)
        router.tab(Tab.COMPUTERS)

    def forget() -> None:
        computers.forget(store, computer.id)
        router.tab(Tab.COMPUTERS)

    def ask() -> None:
        router.push(
            Form(router, _("Rename"), pgettext("of a computer", "Name"), computer.name, rename)
        )

    if computer.overdue(today) and computer.id != store.computer:
        text = _("If it is no longer used, take it off the list. It returns if it syncs again.")
        choices: list[Choice] = [(_("Rename"), ask), (_("Take it off the list"), forget)]
        router.push(Notice(router, computer.name, text, [*choices, (_("Cancel"), nothing)]))
    else:
        ask()
