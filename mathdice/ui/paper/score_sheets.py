"""Blank score sheets, for playing with real dice and no computer."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from mathdice.engine.game import AnyGame
from mathdice.games import GAMES
from mathdice.games.shut_the_box import TILES
from mathdice.games.target import ROLLS
from mathdice.games.yatzy import BONUS, BONUS_FROM, BONUS_POINTS
from mathdice.i18n import _
from mathdice.ui.painting import LEFT, RIGHT, WRAP, Box, fill, look, picture, ring, stroke, write
from mathdice.ui.paper.parts import head, line_for
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets.painters.dice import example
from mathdice.ui.widgets.painters.signs import sign

Draw = Callable[[AnyGame, QPainter, Box], None]
ROUNDS = 5  # for games that can have any number


def _blank(painter: QPainter, box: Box, radius: float = 9) -> None:
    ring(painter, box, look.colours.soft, 1.2, radius)


def _signed_dice(game: AnyGame, painter: QPainter, row: Box) -> None:
    write(painter, row.cut_right(40), "=", 26)
    slots = game.slots(game.start())
    for slot, cell in zip(slots, row.grid(len(slots)), strict=True):
        _blank(painter, cell.cut_right(min(cell.width() - 30, 62)))
        if slot.sign:
            sign(painter, cell.middle(24), slot.sign)


def _cross_and_dice(game: AnyGame, painter: QPainter, row: Box) -> None:
    picture(painter, row.cut_left(30, 4), "pictures/cross")
    _blank(painter, row.cut_left(56), 28)
    row.cut_right(14)
    _blank(painter, row.cut_right(56))
    _signed_dice(game, painter, row)


def _crew_and_cargo(game: AnyGame, painter: QPainter, row: Box) -> None:
    for slot in game.slots(game.start()):
        cell = row.cut_left(110, 10)
        picture(painter, cell.cut_left(42, 2), f"pictures/{slot.picture}")
        write(painter, cell.cut_left(22, 2), str(slot.face), 20)
        _blank(painter, cell.middle(28), 14)
    for mark in "=+":
        write(painter, row.cut_right(40), mark, 26)
        _blank(painter, row.cut_right(62))


def _tiles(_game: AnyGame, painter: QPainter, row: Box) -> None:
    row.cut_right(24)
    for tile, cell in zip(TILES, row.grid(len(TILES), 1, 8), strict=True):
        fill(painter, cell, look.colours.page, 6)
        ring(painter, cell, look.colours.wood, 1.6, 6)
        write(painter, cell, str(tile), 28)


def _two_digit_numbers(game: AnyGame, painter: QPainter, row: Box) -> None:
    write(painter, row.cut_right(84), game.heading(game.lowest), 13, look.colours.soft)
    _blank(painter, row.cut_right(66))
    write(painter, row.cut_right(30), "=", 24)
    for roll in range(ROLLS):
        for _digit in range(game.dice):
            _blank(painter, row.cut_left(39, 2), 6)
        if roll < ROLLS - 1:  # a circle for the sign, which is the player's choice
            ring(painter, row.cut_left(40, 2).middle(28), look.colours.soft, 1.2, 14, dashed=True)


def _rounds(draw_round: Draw, game: AnyGame, painter: QPainter, box: Box) -> None:
    """Two players to a page."""
    rounds = game.rounds if game.rounds > 1 else ROUNDS
    for half in box.grid(1, 2, 18):
        name, *rows, total = half.grid(1, rounds + 2, 8)
        line_for(painter, name.cut_left(380), _("Name"), 18)
        for at, row in enumerate(rows, 1):
            row = row.middle(row.width(), min(row.height(), 58))
            write(painter, row.cut_left(28, 8), str(at), 15, look.colours.soft)
            ring(painter, row.cut_right(96), look.colours.ink, 1.6, 9)
            draw_round(game, painter, row)
        total = total.cut_top(min(total.height(), 58))
        ring(painter, total.cut_right(96, 12), look.colours.ink, 3, 9)
        write(painter, total, _("Total"), 18, flags=RIGHT)


def _treasure(game: AnyGame, painter: QPainter, box: Box) -> None:
    words = _(
        "Another player secretly works out one order of your dice. Their answer is your cross."
    )
    write(painter, box.cut_top(40, 6), words, 15, flags=LEFT | WRAP, bold=True)
    _rounds(_cross_and_dice, game, painter, box)


def _card(game: AnyGame, painter: QPainter, box: Box) -> None:
    titles = [_("Name"), *map(_, game.card), _("Total")]
    examples = [(), *game.card_examples, ()]
    for at, (title, row) in enumerate(zip(titles, box.grid(1, len(titles)), strict=True)):
        if at in (0, BONUS + 1, len(titles) - 1):
            fill(painter, row, look.colours.page)
        first = row.cut_left(330)
        for cell in (first, *row.grid(5)):
            ring(painter, cell.inset(-0.5), look.colours.soft, 1, 0)
        inside = first.inset(10, 8)
        dice = inside.cut_right(140, 4)
        if at == BONUS + 1:
            words = _("{points} for {least} or more", points=BONUS_POINTS, least=BONUS_FROM)
            write(painter, dice, words, 13, look.colours.soft, LEFT)
        elif examples[at]:
            example(painter, dice.middle(140, 28), examples[at], left=True)
        write(painter, inside, title, 17, flags=LEFT)


def _track(game: AnyGame, painter: QPainter, box: Box) -> None:
    """A board for counters, winding up the page."""
    track, colours, across = game.track, look.colours, 5
    assert track
    die = _("Use ordinary dice: 4, 5 and 6 count as 1, 2 and 3.")
    write(painter, box.cut_top(26, 6), die, 15, flags=LEFT, bold=True)
    rows = box.grid(1, track.goal // across + 1)[::-1]
    cells = [rows[0].grid(across)[0]]
    for at, row in enumerate(rows[1:]):
        cells += row.grid(across)[:: -1 if at % 2 else 1]
    middles = tuple(xy for cell in cells for xy in (cell.center().x(), cell.center().y()))
    stroke(painter, middles, colours.sand, 18)
    art = {0: "house", track.goal: "flag"} | dict.fromkeys(track.stars, "star")
    for place, cell in enumerate(cells):
        stone = cell.middle(122)
        fill(painter, stone, colours.note if place in art else colours.card, 61)
        ring(painter, stone, colours.ink, 2, 61)
        inside = stone.inset(14)
        if place in art:
            picture(painter, inside.cut_top(46), f"pictures/{art[place]}")
        write(painter, inside, str(place), 40)


_OWN_SHEETS: dict[str, Draw] = {
    "ship-captain-crew": partial(_rounds, _crew_and_cargo),
    "shut-the-box": partial(_rounds, _tiles),
    "target": partial(_rounds, _two_digit_numbers),
    "treasure": _treasure,
    "yatzy": _card,
    "race": _track,
}


def _score_sheet(game: AnyGame, painter: QPainter, box: Box) -> None:
    head(painter, box, "icon", _(game.title), _(game.motto))
    rules = " ".join([*(_(rule.text) for rule in game.rules), game.who_wins(game.lowest)])
    write(painter, box.cut_top(62, 10), rules, 15, flags=LEFT | WRAP)
    _OWN_SHEETS.get(game.key, partial(_rounds, _signed_dice))(game, painter, box)


def score_sheet_pages() -> list[Page]:
    return [partial(_score_sheet, game) for game in GAMES.values()]
