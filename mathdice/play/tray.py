"""What lies in the dice tray, and what is lit up there."""

from collections.abc import Sequence
from typing import NamedTuple

from mathdice.engine.game import EITHER, Slot, Verb
from mathdice.engine.match import Die, Match, slots_filled
from mathdice.engine.sums import ADD, SUBTRACT, About, Asked
from mathdice.play import words
from mathdice.play.hand import Hand
from mathdice.play.table import Phase, TableState


class Hunt(NamedTuple):
    """A player's way to the cross."""

    picture: str = ""  # the player's
    cross: int | None = None  # until the dice have set one
    total: int | None = None  # only one that they have worked out, and may be shown
    found: bool = False


class Spread(NamedTuple):
    dice: Sequence[Die] = ()
    slots: tuple[Slot, ...] = ()
    lit_slots: range = range(0)
    open_slots: range = range(0)  # a die that is picked now goes to one of these
    spare_slot: int | None = None  # of two dice, the one that is not picked goes here
    open_tiles: tuple[int, ...] | None = None  # None for no tiles at all
    lit_tiles: Sequence[int] = ()
    lit_dice: Sequence[int] = ()
    picked: Sequence[int] = ()
    pickable: Sequence[int] = ()
    tiles_live: bool = False
    faded: bool = False  # the loose dice are done with
    covered: int | None = None  # the die under the cup, whose face is not the true one
    new_turn: bool = False  # any dice on show are the last player's
    way: str = ""  # while the player chooses between adding and taking away
    lit_way: str = ""
    number: str = ""  # that the dice in the slots make as digits
    hopped: Sequence[int] = ()  # along the track, by seat
    hunt: Hunt | None = None
    scores: Sequence[int] = ()  # those being added up
    scores_reached: int = 0


def _under_the_cup(match: Match) -> int | None:
    question = match.question
    if not (match.game.cup and question and question.sum.asked == Asked.RIGHT):
        return None
    return next((at for at, die in enumerate(match.dice) if die.slot == question.spot), None)


def _hopped(match: Match) -> list[int]:
    """An animal moves only once its sum is done."""
    hopped = [match.game.standing(column) for column in match.columns]
    if match.turn is not None:
        owed = sum(question.sum.right for question in match.questions)
        hopped[match.seat] = match.turn.hopped - owed
    return hopped


def _hunt(table: TableState) -> Hunt | None:
    match, question = table.match, table.match.question
    if table.scored and table.scored[1] == 0:  # it stays on show until the next roll
        return Hunt(table.scored[0].picture, found=True)
    if match.turn is None:
        return None
    total = words.so_far(table)
    if question and total is not None:  # the turn is already past the sums that are owed
        total = question.sum.left
    return Hunt(table.player.picture, match.game.cross(match.turn), total)


def _spare_slot(match: Match, hand: Hand) -> int | None:
    if len(hand.pickable) != 2 or hand.most != 1:
        return None
    both_go = len(match.game.move_effect(match.turn, hand.moves[0]).aside) == 2
    return slots_filled(match.dice) + 1 if both_go else None


def _adding_up(match: Match) -> Spread:
    if not match.question:
        return Spread()
    # A bonus appears when the child's own adding reaches it, and no sooner.
    reached, filled = match.question.spot, {score.row for score in match.column}
    rows = match.game.to_add_up(match.column)
    scores = [points for row, points in rows if row <= reached or filled & {row, None}]
    return Spread(scores=scores, scores_reached=len(rows) - len(match.questions))


def _in_play(table: TableState) -> Spread:
    match, hand, question, advised = table.match, table.hand, table.match.question, table.advised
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
    elif advised and advised.verb in (hand.verb, Verb.TAKE):
        lit_dice = match.find(advised.numbers, tuple(hand.picked))
    dice, slots = hand.dice(tapping), match.game.slots(match.turn)
    covered = _under_the_cup(match) if table.phase == Phase.ANSWERING else None
    if covered is not None:
        dice[covered] = dice[covered]._replace(face=1)
    sign = question.sum.operation if question and about == About.NUMBER else ""
    digits = "".join(str(die.face) for at in range(2) for die in dice if die.slot == at)
    return Spread(
        number=digits if match.game.dice_are_digits else "",
        dice=dice,
        slots=tuple(slot._replace(sign=sign) if slot.sign == EITHER else slot for slot in slots),
        lit_slots=lit_slots,
        open_slots=range(filled, filled + hand.most if hand.verb == Verb.KEEP else filled),
        spare_slot=_spare_slot(match, hand),
        open_tiles=match.game.open_tiles(match.turn) if match.game.tiles else None,
        lit_tiles=lit_tiles,
        lit_dice=lit_dice,
        picked=hand.picked,
        pickable=(hand.free if tapping else hand.pickable) if person else (),
        tiles_live=person and hand.shuts_tiles,
        faded=about not in (None, About.ROLL, About.TILE) or table.phase == Phase.ROLLING,
        covered=covered,
        way=(SUBTRACT if hand.takes_away else ADD) if hand.chooses_way else "",
        lit_way=(SUBTRACT if advised.verb == Verb.TAKE else ADD) if advised else "",
    )


def spread_of(table: TableState) -> Spread:
    match, last = table.match, table.solved and table.solved.match
    spread = _adding_up(match) if match.turn is None else _in_play(table)
    if last and _under_the_cup(last) is not None and last.turns_ended < match.turns_ended:
        # The turn has passed on, but its dice stay for the cup to be lifted.
        dice = [Die() if die.slot is None else die for die in last.dice]
        spread = spread._replace(dice=dice, slots=last.game.slots(last.turn), new_turn=True)
    if match.game.has_cross:
        spread = spread._replace(hunt=_hunt(table))
    return spread._replace(hopped=_hopped(match)) if match.game.track else spread
