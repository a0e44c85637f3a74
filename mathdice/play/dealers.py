"""Where dice come from, unless the players roll real ones."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import cache
from random import Random

from mathdice.engine.dice import Faces, fair_roll
from mathdice.engine.game import AnyGame
from mathdice.engine.match import Match
from mathdice.learning.practice import Practice, Wish
from mathdice.learning.skills import Met

Dealer = Callable[[Match], Faces]


def _chosen(practice: Practice, history: Sequence[Met], chance: Random) -> Dealer:
    @cache
    def wish(turns_played: int, sums_before: int) -> Wish:
        return practice.wish(history[:sums_before], date.today().isoformat(), turns_played)

    def deal(match: Match) -> Faces:
        # A turn's dice all serve one wish, which the turn's own answers do not change.
        before = len(history) - max(match.turn.kept - 1, 0)
        return practice.roll(match.turn, wish(len(match.column), before), chance)

    return deal


def dealer_for(
    game: AnyGame, first_faces: Sequence[int], history: Sequence[Met], chance: Random
) -> Dealer:
    """`history` grows as the child answers."""
    chosen = _chosen(game, history, chance) if isinstance(game, Practice) else None

    def deal(match: Match) -> Faces:
        faces = chosen(match) if chosen else fair_roll(match.to_roll, chance, game.die)
        given = tuple(first_faces[match.faces_rolled :][: match.to_roll])
        return given + faces[len(given) :]

    return deal
