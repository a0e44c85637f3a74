"""The game that a letter suggests, in two sentences: how to play with real dice, and who wins."""

from mathdice.games import GAMES
from mathdice.i18n import N_, _
from mathdice.learning.islands import Offer

_HOW_TO_PLAY = {
    "plus-minus": N_(
        "Roll five dice and add two of them, then keep rolling the rest and use one each time:"
        " take it away, add the next, and take away the last."
    ),
    "race": N_(
        "Take turns to roll two dice and pick one, adding your way from 0 up to {goal} and then"
        " taking away to get home to 0."
    ),
    "target": N_(
        "Roll two dice as a two-digit number, then roll three more such numbers to add or take"
        " away, and score how far you end from {goal}."
    ),
    "treasure": N_(
        "Roll five dice, secretly work them out in some order (add, take away, add, take away) and"
        " say the answer; your child looks for that order, and scores how far they end from it."
    ),
    "shut-the-box": N_(
        "Write down 1 to 9, then keep rolling two dice and crossing out numbers that make the same"
        " total, and when you are stuck add up what is left."
    ),
    "yatzy": N_(
        "Roll five dice up to three times, holding those you like, and add up the ones that fit"
        " a free box on the score sheet."
    ),
}


def short_rules(offer: Offer) -> str:
    game = GAMES[offer.game].variant(offer.options)
    how = _(_HOW_TO_PLAY.get(game.key, game.motto), goal=game.goal)
    return f"{how} {game.who_wins(offer.lowest)}"
