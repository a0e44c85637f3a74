"""What the table says to the player."""

from typing import NamedTuple

from mathdice.engine.game import Move, Verb
from mathdice.engine.match import Match
from mathdice.i18n import N_, _, ngettext, number, pgettext
from mathdice.learning.skills import Level
from mathdice.play.players import Player
from mathdice.play.table import Phase, TableState

_INSTRUCTIONS = {
    Phase.ROLLING: N_("{name}, roll the dice"),
    Phase.TAPPING: N_("{name}, roll your own dice"),
    Phase.WORKED_OUT: N_("{name}, this one is done for you"),
    Phase.PASSING: N_("{name}, that is the end of your turn"),
    Phase.OVER: N_("All done"),
}
_MOVES = {
    Verb.KEEP: N_("Keep"),
    Verb.TAKE: N_("Keep"),
    Verb.ROLL: N_("Roll again"),
    Verb.ROLL_ONE: N_("Roll one die"),
    Verb.STAY: N_("Stay"),
    Verb.AGAIN: N_("Try once more"),
}


def instruction(table: TableState) -> str:
    match, question = table.match, table.match.question
    if table.advice:
        return table.advice
    if table.telling_story:
        return ""
    if table.player.computer and not match.over:
        words = _("{name} is playing")
    elif table.phase in _INSTRUCTIONS:
        words = _(_INSTRUCTIONS[table.phase])
    else:
        words = match.game.asking(question) if question else match.game.prompt(match.turn)
    return words.format(name=table.player.name, number=question and question.sum.right)


def move_label(match: Match, move: Move) -> str:
    one_or_two = move.verb == Verb.ROLL and match.offers(Move(Verb.ROLL_ONE))
    return _("Roll two dice") if one_or_two else _(_MOVES[move.verb])


class MainButton(NamedTuple):
    label: str
    picture: str
    enabled: bool = True


def main_button(table: TableState) -> MainButton:
    hand, phase = table.hand, table.phase
    if table.player.computer and phase != Phase.OVER:
        return MainButton(_("Skip"), "next")
    if phase == Phase.TAPPING:
        ready = len(hand.tapped) == table.match.to_roll
        return MainButton(pgettext("dice tapped in", "Done"), "check", ready)
    if phase == Phase.CHOOSING and hand.move:
        rolls = hand.move.verb == Verb.ROLL
        return MainButton(move_label(table.match, hand.move), "roll" if rolls else "keep")
    if phase == Phase.CHOOSING:
        return MainButton(_("Keep") if hand.verb == Verb.KEEP else _("Pick one"), "keep", False)
    if phase == Phase.ROLLING:
        return MainButton(_("Roll"), "roll")
    if phase == Phase.ANSWERING and not table.telling_story:
        return MainButton(_("Check"), "check")
    return MainButton(_("Next"), "next")


def rolls_left(match: Match) -> str:
    left = None if match.turn is None else match.game.rolls_left(match.turn)
    return "" if left is None else ngettext("{count} roll left", "{count} rolls left", left)


def so_far(table: TableState) -> int | None:
    match, child = table.match, table.player.child
    in_head = child is not None and child.level == Level.HEAD
    return None if match.turn is None or in_head else match.game.so_far(match.turn)


def _scored(player: Player, points: int) -> str:
    return _("{name} scores {points}", name=player.name, points=number(points))


def banner(table: TableState) -> str:
    """For when there is no sum to show."""
    game, turn, total = table.match.game, table.match.turn, so_far(table)
    if table.phase == Phase.PASSING and (score := game.score(turn)):
        return _scored(table.player, score.points)
    if total is not None:
        return _(game.total_words, total=number(total))
    if table.scored and not game.track:
        return _scored(*table.scored)
    return _("All done") if turn is None else game.aim(turn)


def praise(table: TableState) -> str:
    if not table.solved:
        return ""
    if table.solved.match.misses:
        return _("You got there!")
    return (_("Yes!"), _("That's it!"), _("Well done!"))[len(table.sitting.steps) // 2 % 3]


def remark(table: TableState) -> tuple[str, bool]:
    """What stands beside the answer, and whether it has a tick."""
    match, solved, typed = table.match, table.solved, table.sitting.last_typed
    if match.misses and typed is not None:
        return _("not {number}", number=number(typed)), False
    if not solved or table.phase == Phase.WORKED_OUT:
        return "", False
    if not match.question:
        return banner(table) if match.game.tiles and so_far(table) else praise(table), True
    # The tick is for the sum before, so it says which, unless that would tell the child this
    # answer or the total that they are to carry.
    in_head = table.player.level(match) == Level.HEAD
    telling = in_head or solved.sum.wanted == match.question.sum.wanted
    return praise(table) if telling else solved.sum.in_full, True


def choices_title(table: TableState) -> str:
    solved = table.solved
    if table.phase != Phase.TAPPING:
        return solved.sum.in_full if solved else banner(table)
    if solved and not table.hand.tapped:
        return f"{solved.sum.in_full}   {praise(table)}"
    missing = table.match.to_roll - len(table.hand.tapped)
    words = ngettext(
        "Tap what you rolled: {count} die", "Tap what you rolled: {count} dice", missing
    )
    return words if missing else _("Is that what you rolled?")
