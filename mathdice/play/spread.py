"""What lies in the dice tray, and what is lit up there."""

from collections.abc import Sequence
from typing import NamedTuple

from mathdice.engine.game import Slot, Verb
from mathdice.engine.match import Die, slots_filled
from mathdice.engine.sums import About
from mathdice.play.table import Phase, TableState


class Spread(NamedTuple):
    dice: Sequence[Die] = ()
    slots: tuple[Slot, ...] = ()
    lit_slots: range = range(0)
    open_tiles: tuple[int, ...] | None = None  # None for no tiles at all
    lit_tiles: Sequence[int] = ()
    lit_dice: Sequence[int] = ()
    picked: Sequence[int] = ()
    pickable: Sequence[int] = ()
    tiles_live: bool = False
    faded: bool = False  # the loose dice are done with


def spread_of(table: TableState) -> Spread:
    match, hand, question, advised = table.match, table.hand, table.match.question, table.advised
    if match.turn is None or table.telling_story:
        return Spread()
    person, about = not table.player.computer, question and question.about
    filled, tapping = slots_filled(match.dice), table.phase == Phase.TAPPING
    lit_slots = range(0)
    lit_tiles: tuple[int, ...] = ()
    lit_dice: list[int] = []
    if question and about in (About.SLOT, About.THREE):
        lit_slots = range(question.spot, question.spot + 1)
    elif question and about in (About.TILE, About.OPEN_TILE):
        lit_tiles = (question.spot,)
    elif hand.verb == Verb.KEEP:
        lit_slots = range(filled + len(hand.picked), filled + hand.fewest)
    if advised and advised.verb == Verb.SHUT:
        lit_tiles = advised.numbers
    elif advised and advised.verb == hand.verb:
        lit_dice = match.find(advised.numbers, tuple(hand.picked))
    return Spread(
        dice=hand.dice(tapping),
        slots=match.game.slots(match.turn),
        lit_slots=lit_slots,
        open_tiles=match.game.open_tiles(match.turn) if match.game.tiles else None,
        lit_tiles=lit_tiles,
        lit_dice=lit_dice,
        picked=hand.picked,
        pickable=(hand.free if tapping else hand.pickable) if person else (),
        tiles_live=person and hand.shuts_tiles,
        faded=about in (About.SLOT, About.THREE, About.OPEN_TILE) or table.phase == Phase.ROLLING,
    )
