"""Where dice come from, unless the players roll real ones."""

from collections.abc import Sequence
from random import Random

from mathdice.engine.dice import Faces, fair_roll
from mathdice.engine.match import Match
from mathdice.learning.practice import Trip
from mathdice.learning.skills import Met
from mathdice.learning.trip_dice import choose_dice
from mathdice.learning.voyage import Voyage


def deal(
    match: Match, first_faces: Sequence[int], voyage: Voyage, done: Sequence[Met], chance: Random
) -> Faces:
    """Only a trip heeds the voyage, and the sums `done` in it so far."""
    game = match.game
    if isinstance(game, Trip):
        faces = choose_dice(game, voyage, done, len(match.column), match.turn, chance)
    else:
        faces = fair_roll(match.to_roll, chance, game.die)
    given = tuple(first_faces[match.faces_rolled :][: match.to_roll])
    return given + faces[len(given) :]
