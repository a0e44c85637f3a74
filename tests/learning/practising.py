"""Practices played without a store, for the tests and the benchmark."""

from mathdice.engine.steps import Fell
from mathdice.learning.skills import Met
from tests.playing import Script, next_step


def practise(key, history, day, chance, gets_right):
    """One whole practice with random picks, added to the history. Returns its sums."""
    match, began = Script(key).match, len(history)
    while not match.over:
        step = next_step(match, chance)
        if match.to_roll:
            if not match.turn.kept:
                wish = match.game.wish(history, day, len(match.column))
            step = Fell(match.game.roll(match.turn, wish, chance))
        elif match.question:
            history.append(Met(match.question.sum, gets_right(match.question.sum), day, game=key))
        match = match.after(step)
    return [each.sum for each in history[began:]]
