from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mathdice.engine.game import Move, Verb
from mathdice.engine.match import IllegalStep, Match
from mathdice.engine.steps import Fell, Moved, Plain, Typed
from mathdice.engine.sums import About
from mathdice.errors import Problem
from tests.playing import VARIANTS, next_step

every_game = pytest.mark.parametrize("game", VARIANTS.values(), ids=VARIANTS)
any_match = given(
    seed=st.integers(0, 10**6),
    seats=st.integers(1, 6),
    rounds=st.integers(1, 4),
    lowest=st.booleans(),
)


def random_play(game, seed, seats, rounds, lowest):
    """Each state with the step taken from it, and the last state."""
    rounds = game.rounds if game.fixed_rounds else rounds
    match = Match.begin(game, seats, rounds, lowest if game.either_way else game.lowest)
    chance, played = Random(seed), []
    while not match.over:
        assert len(played) < 5000
        played.append((match, next_step(match, chance)))
        match = match.after(played[-1][1])
    return played, match


@every_game
@settings(max_examples=15)
@any_match
def test_random_play_ends_and_replays_to_the_same_state(game, seed, seats, rounds, lowest):
    played, end = random_play(game, seed, seats, rounds, lowest)
    match = played[0][0]
    for _before, step in played:
        match = match.after(step)
    assert match == end
    if not end.play_offs and not end.ending.winners:
        best = (min if end.lowest else max)(end.totals)
        assert end.winners == tuple(seat for seat in range(seats) if end.totals[seat] == best)


@every_game
@settings(max_examples=15)
@any_match
def test_each_score_is_what_the_sums_added_up_to(game, seed, seats, rounds, lowest):
    played, end = random_play(game, seed, seats, rounds, lowest)
    last = None
    for (before, _step), (after, _next) in zip(played, [*played[1:], (end, None)], strict=True):
        if question := before.question:
            assert question.sum.right >= 0
            assert game.below_zero or min(question.sum.left, question.sum.answer) >= 0
            if question.carried and not game.tiles:
                assert question.sum.left == last.sum.answer
            last = question
            if question.about == About.COLUMN and len(before.questions) == 1:
                assert before.totals[before.seat] is None
                assert after.totals[before.seat] == question.sum.answer
                last = None
        if after.turns_ended > before.turns_ended:
            # Shut the Box's sums along the way are about the roll, not the score.
            if last and not before.play_offs and (not game.tiles or last.about == About.OPEN_TILE):
                points = after.columns[before.seat][-1].points
                if game.track:
                    assert game.track.place(points) == last.sum.answer
                elif goal := game.goal or game.cross(before.turn):
                    assert (last.sum.answer, points) == (goal, last.sum.right * bool(points))
                else:
                    assert points == last.sum.answer
            last = None


@every_game
@settings(max_examples=5)
@any_match
def test_illegal_steps_are_refused_and_wrong_answers_change_nothing(
    game, seed, seats, rounds, lowest
):
    played, end = random_play(game, seed, min(seats, 2), rounds, lowest)
    for match, _step in [*played, (end, None)]:
        illegal = [
            *map(Moved, (Move(Verb.KEEP, (21,)), Move(Verb.SHUT, (10,)), Move(Verb.FILL, (6,))))
        ]
        illegal += [
            Fell((1,) * (match.to_roll + 1)),
            Fell((21,) * match.to_roll),
        ]
        if match.question:
            missed = match.after(Typed(match.question.sum.wanted + 1))
            assert vars(missed) == vars(match) | {"misses": 1}
        else:
            illegal += [Typed(0), Plain.SHOWN]
        for step in illegal:
            with pytest.raises(IllegalStep):
                match.after(step)


@every_game
@pytest.mark.parametrize(("seats", "rounds"), [(0, 1), (7, 1), (1, 0), (1, 21)])
def test_seats_and_rounds_have_limits(game, seats, rounds):
    with pytest.raises(Problem):
        Match.begin(game, seats, rounds if game.rounds else rounds + 1, game.lowest)
