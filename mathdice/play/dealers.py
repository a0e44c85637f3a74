"""Where dice come from, unless the players roll real ones."""

from collections.abc import Sequence
from random import Random

from mathdice.engine.dice import Faces, fair_roll
from mathdice.engine.match import Match
from mathdice.engine.sums import Sum
from mathdice.learning.trips.dice import choose_dice
from mathdice.learning.trips.kinds import Trip
from mathdice.learning.trips.needs import needs
from mathdice.learning.voyage import Voyage


def deal(
    match: Match,
    first_faces: Sequence[int],
    voyage: Voyage,
    done: Sequence[Sum],
    day: str,
    chance: Random,
) -> Faces:
    """Only a trip heeds the voyage, the sums `done` in it so far and the day."""
    game, turn = match.game, match.turn
    if isinstance(game, Trip) and game.course:
        earlier = done[: len(done) - max(turn.kept - 1, 0)]
        needed = needs(game, voyage, earlier, len(match.column), match.rounds, day)
        faces = choose_dice(game, needed, done, turn, chance)
    else:
        faces = fair_roll(match.to_roll, chance, game.die)
    given = tuple(first_faces[match.faces_rolled :][: match.to_roll])
    return (given + faces[len(given) :])[: match.to_roll] if given else faces
