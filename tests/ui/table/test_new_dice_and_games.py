import re
from random import Random

import pytest

from mathdice.games import GAMES
from mathdice.learning.ages import AGES
from mathdice.play.players import BUDDY, EXPERT, Player
from mathdice.progress import children
from mathdice.ui.painting import look
from mathdice.ui.playing import play_screen
from tests.playing import tries_of

NEW = [
    *(("plus-minus", {"sides": sides}) for sides in (3, 10, 20)),
    ("plus-minus", {"cup": True, "sides": 10}),
    *(("race", {"goal": goal}) for goal in (10, 100)),
    ("target", {"goal": 100}),
]
GOOD = [6, 5, 4, 2, 1, 5, 3, 2, 6, 4, 3]


def picked(app):
    return [app.match.dice[at].face for at in app.screen.state.hand.picked]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize("real_dice", [False, True], ids=["ours", "real"])
@pytest.mark.parametrize(("key", "options"), NEW, ids=str)
def test_each_is_played_to_the_end(app, key, options, real_dice, mouse):
    real_dice = real_dice and "cup" not in options
    rounds = min(GAMES[key].rounds, 1 if real_dice else 2)
    app.start(key, ["Fox", BUDDY], options=options, real_dice=real_dice, rounds=rounds)
    with app.painting(mouse and not real_dice):  # each game once
        app.play(Random(1), mouse)
    tries = tries_of(app.store, "Fox")
    assert app.at("Winner") and tries and all(each.correct for each in tries)


@pytest.mark.parametrize(
    ("sides", "dice", "keys", "faces"),
    [
        (10, [10, 1, 2, 3, 4], "10", [1, 10]),
        (20, [17, 1, 7, 12, 20], "1712", [17, 12]),
        (20, [17, 1, 7, 12, 20], "71", [7, 1]),
        (20, [17, 10, 7, 12, 20], "200", [20, 10]),
        (20, [17, 1, 5, 12, 20], "15", [1, 5]),
    ],
)
def test_digits_pick_big_faces(app, sides, dice, keys, faces):
    app.start(dice=dice, options={"sides": sides})
    app.type(f"\n{keys}")
    assert picked(app) == faces


def test_twenty_sided_real_dice_are_typed_with_a_space_where_it_matters(app):
    app.start(options={"sides": 20}, real_dice=True)
    app.type("171 7202\n")
    assert [die.face for die in app.match.dice] == [17, 1, 7, 20, 2]


def test_nothing_shows_the_die_under_the_cup_until_it_is_named(app):
    app.start(dice=[6, 6, 6, 6, 6, 2, 2, 2, 6, 6, 4], options={"cup": True})
    app.type("\n66\n12\n\n2\n10\n\n6\n16\n\n")
    assert "Die under the cup" in app.words() and "Kept die showing 4" not in app.words()
    assert not re.search(r"\b4\b", app.screen.tray.slots.text())
    app.type("4\n")
    assert "Kept die showing 4" in app.words() and "under the cup" not in app.words()
    assert (str(tries_of(app.store, "Fox")[-1].sum), app.match.column[0].points) == (
        "16 − ? = 12",
        12,
    )


def test_an_animal_hops_only_once_its_sum_is_done(app):
    app.start("race", ["Fox", "Owl"], dice=[3, 1])
    app.type("\n3\n")
    assert "Fox is on 0, on the way out." in app.words() and app.sum() == "0 + 3 ="
    app.type("3\n")
    assert "Fox is on 3" in app.words()


def test_in_target_a_digit_picks_the_tens_and_a_sign_the_way(app):
    app.start("target", dice=[3, 5, 6, 1])
    app.type("\n5\n\n6-\n")
    assert "below zero" in app.words() and app.sum() is None
    app.type("1\n")
    assert app.sum() == "53 − 16 ="


def test_the_hand_shows_the_first_turn_of_each_game_and_no_other(app):
    app.start(dice=GOOD * 2)
    table, pointer = app.screen, app.screen.pointer
    targets = []
    for key in "\n65\n1":
        targets.append(pointer.target)
        app.type(key)
    assert targets == [table.main, *table.tray.dice[:2], table.main, None]
    app.type("1\n\n2\n9\n\n6\n15\n\n12\n")
    assert pointer.isHidden()
    for game, shown in (("plus-minus", False), ("race", True)):
        app.start(game)
        assert app.screen.pointer.isVisible() == shown
    app.play(Random(1), until=lambda: app.answering)
    assert app.screen.keypad_ring.isVisible()
    assert app.screen.pointer.isHidden()  # on the keypad, it would be taken to show the answer


def test_the_scores_to_add_up_lie_on_the_felt(app):
    app.start(dice=GOOD + [1] * 5 + [6] * 3 + [1, 1, 6], rounds=2)
    app.play(Random(0), until=lambda: app.match.turn is None)
    scores = app.screen.tray.scores
    assert scores.isVisible() and scores.scores == [each.points for each in app.match.column]


def test_a_five_year_old_is_asked_nothing_past_10_or_below_zero(app):
    children.add(app.store, "Fox", **AGES[5])
    app.start(rounds=20)
    with app.painting(False):
        app.play(Random(1))
    sums = [each.sum for each in tries_of(app.store, "Fox")]
    assert len(sums) > 20 and all(0 <= min(s.left, s.answer) <= s.size <= 10 for s in sums)


@pytest.mark.parametrize(
    ("age", "key", "rule", "value"),
    [(5, "plus-minus", "sides", 3), (5, "race", "goal", 10), (9, "plus-minus", "sides", 10)],
)
def test_age_decides_what_is_offered_first(app, age, key, rule, value):
    app.router.picked = [Player.of(children.add(app.store, "Fox", **AGES[age]))]
    app.router.start(GAMES[key])
    assert getattr(app.match.game, rule) == value


def test_dice_and_the_cup_are_house_rules_and_the_cup_rules_out_real_dice(app):
    app.router.picked = [Player.of(children.add(app.store, "Fox"))]
    app.router.set_up(GAMES["plus-minus"])
    for name in ("Dice from 1 to 20", "We roll our own dice", "Under the cup", "Play"):
        app.click(name)
    assert (app.match.game.sides, app.match.game.cup, app.screen.sitting.taps_in_dice) == (
        20,
        True,
        False,
    )
    app.router.set_up(GAMES["plus-minus"])
    assert app.find("Dice from 1 to 20").isChecked() and app.find("Under the cup").isChecked()
    app.router.set_up(GAMES["ship-captain-crew"])
    assert "5 rounds" in app.words()


def test_a_score_of_0_gets_no_confetti(app, monkeypatch):
    monkeypatch.setattr(play_screen, "PAUSE_SECONDS", 0)
    look.less_motion = False
    for dice, confetti in (([1] * 15, False), ([6, 5, 4, 6, 6], True)):
        app.start("ship-captain-crew", [EXPERT], dice=dice)
        app.wait_until(lambda: app.at("Winner"))
        assert app.screen.confetti.running == confetti
