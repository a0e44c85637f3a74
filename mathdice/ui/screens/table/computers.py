"""A computer player's moves."""

from mathdice.engine.game import Move
from mathdice.engine.solver import beginner_move, best_move
from mathdice.progress.sitting import EXPERT, SHOWN, Sitting


def choose(sitting: Sitting) -> Move:
    if sitting.match.question:
        return SHOWN
    if sitting.player.kind == EXPERT:
        return best_move(sitting.match)
    return beginner_move(sitting.match, sitting.chance)


def finish_turn(sitting: Sitting, pointed_at: Move | None) -> None:
    """Play on unseen, starting with the move that it has already shown, if any."""
    turn = (sitting.match.seat, sitting.match.turns_ended)
    with_choice = [pointed_at] if pointed_at else []
    while not sitting.match.over and (sitting.match.seat, sitting.match.turns_ended) == turn:
        if sitting.match.to_roll:
            sitting.roll()
        else:
            sitting.take(with_choice.pop() if with_choice else choose(sitting))
