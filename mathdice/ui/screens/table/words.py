"""What the table says to the player."""

from mathdice.engine.match import PASS
from mathdice.engine.sums import ADD, About
from mathdice.i18n import _, ngettext, number
from mathdice.progress.sitting import Sitting


def title(sitting: Sitting) -> str:
    game = sitting.game
    if game.practice:
        return _("{game}: practice dice").format(game=_(game.title))
    if game.either_way and sitting.match.lowest:
        return _("{game}: lowest wins").format(game=_(game.title))
    return _(game.title)


def instruction(sitting: Sitting) -> str:
    match, question = sitting.match, sitting.match.question
    if match.over:
        words = _("All done")
    elif sitting.player.computer:
        words = _("{name} is playing")
    elif question:
        if sitting.worked_out:
            words = _("{name}, this big one is done for you")
        elif question.about == About.COLUMN:
            words = _("{name}, add up your column")
        elif question.about == About.OPEN_TILE:
            words = _("No tiles fit. {name}, add the open ones")
        elif question.about == About.TILE:
            words = _("{name}, how much is left to make?")
        elif question.about == About.ROLL:
            words = _("{name}, add the two dice")
        elif question.about == About.THREE:
            words = _("{name}, add this die too")
        elif question.sum.operation == ADD:
            words = _("{name}, add {number}")
        else:
            words = _("{name}, take away {number}")
    elif match.to_roll:
        words = (
            _("{name}, roll your own dice") if sitting.taps_in_dice else _("{name}, roll the dice")
        )
    elif match.moves == [PASS]:
        words = _("{name}, that is the end of your turn")
    else:
        words = match.game.prompt(match.turn)
    return words.format(name=sitting.player.name, number=question and question.sum.right)


def praise(count: int, first_time: bool) -> str:
    if not first_time:
        return _("You got there!")
    return (_("Yes!"), _("That's it!"), _("Well done!"))[count % 3]


def to_tap(missing: int) -> str:
    words = ngettext(
        "Tap what you rolled: {count} die", "Tap what you rolled: {count} dice", missing
    )
    return words.format(count=missing) if missing else _("Is that what you rolled?")


def so_far(total: int, tiles: bool) -> str:
    return (_("Make {total}") if tiles else _("You have {total}")).format(total=number(total))


def scored(name: str, points: int) -> str:
    return _("{name} scores {points}").format(name=name, points=number(points))
