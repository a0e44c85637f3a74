import re
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from mathdice.engine.game import Move, Score, Verb
from mathdice.engine.match import HouseRules
from mathdice.engine.steps import Fell, Moved, Plain
from mathdice.games import GAMES
from mathdice.games.yatzy import TO_FILL, YATZY
from mathdice.play.players import BEGINNER, EXPERT, GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.storage.store import Store
from mathdice.ui import router
from mathdice.ui.painting.theme import look
from mathdice.ui.playing import play_screen
from mathdice.ui.table.screen import Table
from tests.playing import answer, finish_islands, record, sit, tries_of

GOOD = [6, 5, 4, 2, 1, 5, 3, 2, 6, 4, 3]
COLD = [1, 1, 1, 1, 1, 6, 6, 6, 1, 1, 6]
GOOD_TURN = "\n65\n11\n\n2\n9\n\n6\n15\n\n12\n"


def typed(app, name="Fox"):
    return [row.typed for row in tries_of(app.store, name)]


@pytest.mark.parametrize("mouse", [False, True], ids=["keys", "mouse"])
@pytest.mark.parametrize("key", GAMES)
def test_a_whole_game_by_keyboard_alone_or_mouse_alone(app, key, mouse):
    game = GAMES[key]
    names = ["Fox"] if game.card else ["Fox", BEGINNER, GUEST]
    app.start(key, names, rounds=game.rounds if game.fixed_rounds else 2, seed=5)
    with app.painting(not mouse):  # it is the same game both ways
        app.play(Random(1), mouse)
    assert app.at("Winner")
    assert typed(app) == [row.sum.wanted for row in tries_of(app.store, "Fox")] != []


@pytest.mark.parametrize("key", GAMES)
def test_computers_play_a_whole_game_unskipped(app, key, monkeypatch):
    monkeypatch.setattr(play_screen, "PAUSE_SECONDS", 0)
    app.window.setUpdatesEnabled(False)  # painting would be most of the time
    rounds = GAMES[key].rounds if GAMES[key].fixed_rounds else 2
    app.start(key, [BEGINNER, "Fox", EXPERT], rounds=rounds, seed=5)
    app.play(Random(1), skip=False)
    assert app.at("Winner")


def test_a_computer_fills_its_last_yatzy_box_with_0_by_itself(app, monkeypatch):
    monkeypatch.setattr(play_screen, "PAUSE_SECONDS", 0)
    sitting = Sitting(app.store, GAMES["yatzy"], [Player(EXPERT)], HouseRules(15))
    for box in TO_FILL[:-1]:
        sitting.take(Fell((1, 2, 3, 4, 6)))
        sitting.take(Moved(Move(Verb.FILL, (box,))))
        while sitting.match.question:
            sitting.take(Plain.SHOWN)
    for _roll in range(2):
        sitting.take(Fell((1, 2, 3, 4, 6)))
        sitting.take(Moved(Move(Verb.ROLL)))
    sitting.take(Fell((1, 2, 3, 4, 6)))
    app.router.play(sitting)
    app.wait_until(lambda: app.at("Winner") or "score 0 there" in app.words())
    assert sitting.match.column[-1] == Score(0, YATZY)


@pytest.mark.parametrize("key", GAMES)
def test_a_whole_game_with_real_dice(app, key):
    game = GAMES[key]
    app.start(key, ["Fox", EXPERT], real_dice=True, rounds=game.rounds if game.fixed_rounds else 1)
    with app.painting(not game.card):  # Yatzy's fifteen rounds are painted with our dice
        app.play(Random(2), mouse=key != "yatzy")
    assert app.at("Winner")


def test_a_slip_in_real_dice_is_put_right_before_the_sum(app):
    app.start(real_dice=True)
    app.type("654\n")
    assert app.match.to_roll == 5
    app.type("211\n65\n")
    app.click("Fix dice")
    app.click(app.screen.tray.dice[0])
    app.type("3\n53\n")
    assert app.sum() == "5 + 3 ="
    app.type("8\n")
    assert not app.has("Fix dice")


def test_a_miss_gets_a_second_try_then_the_answer_and_never_changes_the_score(app):
    app.start(dice=GOOD, rounds=1)
    app.type("\n65\n")
    for wrong in ("", "10\n"):
        app.type(wrong)
        assert not re.search(r"\b11\b", app.words())
    assert "Let the frame help" in app.words()
    app.type("12\n")
    assert "Now you type 11" in app.words()
    app.type("13\n" + GOOD_TURN[4:])
    assert (typed(app), app.match.totals) == ([10, 12, 13, 11, 9, 15, 12], (12,))


def test_the_last_sum_of_a_turn_and_of_a_column_are_nowhere_on_screen(app):
    app.start(dice=GOOD * 2, rounds=2)
    app.type(GOOD_TURN[:-3])
    assert "12" not in app.words()
    app.type("12\n" + GOOD_TURN)
    assert (app.sum(), "24" in app.words()) == ("12 + 12 =", False)


def test_a_try_is_committed_before_its_feedback(app, monkeypatch):
    app.start(dice=GOOD)
    app.type("\n65\n")
    seen, refresh = [], Table.refresh

    def watched(table):
        with Store(app.store.path) as elsewhere:
            seen.append(elsewhere.value("SELECT count(*) FROM tries"))
        refresh(table)

    monkeypatch.setattr(Table, "refresh", watched)
    app.type("11\n")
    assert seen == [1]


def test_an_answer_that_cannot_be_saved_is_not_shown_as_right_and_is_kept(app):
    app.start(dice=GOOD)
    app.type("\n65\n")
    app.store.run("PRAGMA query_only = ON")
    app.type("11\n")
    assert "not saved yet" in app.words()
    app.store.run("PRAGMA query_only = OFF")
    app.type("\n")
    assert (app.screen.sum_card.field.text(), typed(app)) == ("11", [])
    app.type("\n")
    assert typed(app) == [11]


def test_typing_an_answer(app):
    app.start(dice=COLD)
    app.type("\n11\n2\n\n6\n")
    field = app.screen.sum_card.field
    app.type("\n-\n")
    assert typed(app) == [2]
    app.type("45\b")
    app.click("Minus sign")
    assert (field.text(), field.hasFocus()) == ("−4", True)
    app.type("\b\b")
    event = QInputMethodEvent()
    event.setCommitString("－０４")
    QApplication.sendEvent(QApplication.focusObject(), event)
    app.key(Qt.Key.Key_Enter, "\r", Qt.KeyboardModifier.KeypadModifier)
    assert typed(app) == [2, -4]


def test_picking_by_digits_backspace_arrows_and_space(app):
    app.start(dice=GOOD)
    app.type("\n\n36\n")  # Enter with too few dice, and a face that is not there, do nothing
    assert app.screen.state.hand.picked == [0]
    app.type("4\b\b\n")
    assert app.at("Table") and app.screen.state.hand.picked == []
    app.type("→→→ → \n")
    assert app.sum() == "4 + 2 ="


def test_a_held_key_does_not_repeat(app):
    app.start(dice=GOOD)
    app.type("\n65\n1")
    app.key(Qt.Key.Key_1, "1", repeat=True)
    app.key(Qt.Key.Key_Return, "\r", repeat=True)
    assert (app.screen.sum_card.field.text(), typed(app)) == ("1", [])


def test_a_key_while_dice_tumble_only_settles_them(app):
    look.less_motion = False
    app.start(dice=GOOD)
    app.screen.main.click()
    assert app.screen.tray.tumbling
    app.screen.tray.motion.setDuration(10**7)
    app.type("6")
    assert (app.screen.tray.tumbling, app.screen.state.hand.picked) == (False, [])
    app.type("65\n11")  # and sliding dice lose no digit
    assert app.screen.sum_card.field.text() == "11"


def test_a_doubled_enter_cannot_roll_for_the_next_child(app, monkeypatch):
    monkeypatch.setattr(router, "DEAF_SECONDS", 1000)
    app.start(names=["Fox", "Owl"], dice=GOOD)
    app.type(GOOD_TURN + "\n")
    assert (app.match.seat, app.match.to_roll) == (1, 5)
    assert (
        app.find("Owl", type(app.screen.tray.large_portrait))
        and app.screen.tray.large_portrait.isVisible()
    )


def test_still_you(app, monkeypatch):
    assert Table.idle_seconds == 180
    app.start(dice=GOOD)
    app.type("\n65\n")
    for choice, screen in (("Yes", "Table"), ("No", "Home")):
        app.screen.idle_seconds = 0.01
        app.type("x")
        app.wait_until(lambda: "Still you, Fox?" in app.words())
        app.type("11\n11\n")
        del app.router.screens[0].idle_seconds
        app.click(choice)
        assert app.at(screen)
    assert (app.router.picked, typed(app)) == ([], [])


def test_a_hint_while_choosing_points_and_does_not_count_against_the_sum(app):
    app.start(dice=GOOD)
    app.type("\n65\n11\n\n")
    app.click("Hint")
    assert "Taking away? Keep the smallest." in app.words()
    assert [die.face for die in app.screen.tray.dice if die.lit] == [2]
    app.type("2\n9\n\n6\n")
    app.key(Qt.Key.Key_F2)
    assert "Jump 10 steps to 16" in app.words() and "15" not in app.words()
    app.type("15\n")
    assert [row.hint for row in tries_of(app.store, "Fox")] == [False, False, True]


def test_in_shut_the_box_a_hint_shows_one_tile_and_a_wrong_tile_is_gently_refused(app):
    app.start("shut-the-box", dice=[6, 5])
    app.type("\n11\n")
    app.click("Hint")
    assert sum(tile.lit for tile in app.screen.tray.tiles) == 1
    app.type("9" + "2\n" + "1")
    assert "will not work" in app.words()


def test_enter_does_not_choose_between_staying_and_rolling(app):
    app.start("ship-captain-crew", dice=[6, 5, 4, 6, 6])
    app.type("\n12\n\n")
    assert len(app.match.moves) == 2
    app.type("→\n")
    assert app.match.totals == (12,)


def test_the_yatzy_card_shows_what_fits_but_no_points(app):
    app.start("yatzy", dice=[6, 6, 6, 5, 5])
    app.type("\n")
    assert app.has("Full house: the dice fit") and app.has("Yatzy: the dice do not fit")
    app.click("Full house")
    assert not re.search(r"\b(28|18|22)\b", app.words())


def test_a_computer_plays_by_itself_and_shows_its_sums_worked_out(app, monkeypatch):
    monkeypatch.setattr(play_screen, "PAUSE_SECONDS", 0.02)
    app.start(names=[EXPERT, "Fox"], dice=GOOD)
    shown = set()

    def watch():
        shown.add((app.sum(), app.screen.sum_card.field.text()))
        return app.match.seat == 1

    app.wait_until(watch)
    assert app.match.columns[0][0].points == 12
    assert shown & {("5 + 6 =", "11"), ("11 − 2 =", "9"), ("9 + 6 =", "15"), ("15 − 3 =", "12")}


@pytest.mark.parametrize(
    ("level", "fact", "line"),
    [("paper", "11 − 2 =", True), ("sum", "11 − 2 =", False), ("head", "− 2 =", False)],
)
def test_help_levels(app, level, fact, line):
    children.add(app.store, "Fox", level=level)
    app.start(dice=GOOD)
    app.type("\n65\n11\n\n2\n")
    assert (app.sum(), app.screen.sum_card.illustration.isVisible()) == (fact, line)
    assert ("11" in app.words()) == (level != "head")
    app.click("Hint")
    assert app.sum() == "11 − 2 ="


def test_sums_past_20_are_shown_worked_out_to_a_child_set_so(app):
    children.add(app.store, "Fox", reach="around-20")
    app.start(dice=GOOD * 2, rounds=2)
    app.type(GOOD_TURN * 2)
    assert (app.sum(), app.screen.sum_card.field.text()) == ("12 + 12 =", "24")
    app.type("\n")
    assert (app.match.totals, len(typed(app))) == ((24,), 8)


def test_the_below_zero_story_plays_once_before_the_sum_and_again_from_rules(app):
    for first_time in (True, False):
        app.start(dice=COLD)
        app.type("\n11\n2\n\n6\n")
        assert (app.screen.story.isVisible(), app.sum()) == (
            first_time,
            None if first_time else "2 − 6 =",
        )
        app.type("-4\n")
    assert typed(app) == [2, -4, 2, -4]
    app.click("Rules")
    app.click("Below zero")
    assert "The lift goes down" in app.words()


def test_the_winners_screen_gives_things_for_the_island_and_offers_the_next_level(app):
    fox = children.add(app.store, "Fox")
    finish_islands(app.store, fox, "within-5", "one-and-two", "make-10", "within-10")
    record(app.store, fox, "2026-01-01", *["2 + 3: 5", "5 - 3: 2", "9 + 6: 15", "15 - 3: 12"] * 20)
    app.start(dice=GOOD, rounds=1)
    app.type(GOOD_TURN + "\n")
    app.click("Ready for more? Try: Sum only")
    assert "Ladybird: Adding to 10" in app.words() and "Kite: 500 sums" not in app.words()
    app.click("Play again")
    assert app.screen.sitting.player.child.level == "sum"


def test_a_practice_labels_its_dice_and_ends_with_what_went_well(app):
    app.start("below-zero")
    assert "practice dice" in app.words()
    app.play(Random(1))
    assert "You did 16 sums. You got them all right first time!" in app.words()


def test_the_end_of_a_practice_counts_all_of_its_own_sums_and_no_others(app):
    app.start("below-zero")
    app.play(Random(1), until=lambda: app.answering)
    app.type("99\n")
    app.play(Random(1), until=lambda: app.match.column)
    answer(sit(app.store, "Fox", "Owl"))
    app.router.play(Sitting.unfinished(app.store, app.router.picked))
    app.play(Random(1))
    assert "You did 16 sums. You got 15 right first time! You kept going" in app.words()


def test_a_second_window_on_the_same_game_is_sent_back_without_a_false_answer(app, open_window):
    app.start(dice=GOOD)
    app.type("\n65\n")
    with Store.open(app.store.folder) as store:
        second = open_window(store)
        second.click("Fox")
        second.click("Carry on")
        second.type("11\n")
        app.window.activateWindow()
        app.settle()
        app.type("10\n")
        assert "another window" in app.words()
    assert typed(app) == [11]


@pytest.mark.parametrize("dice", ["65", "44"], ids=["right", "wrong"])
def test_a_double_click_is_asked_again_once_whether_right_or_wrong(app, dice):
    app.start(dice=[*map(int, dice), 1, 1, 1])
    app.type(f"\n{dice}\n")
    app.click("1", double=True)
    app.click("Check", double=True)
    assert (typed(app), app.screen.sum_card.field.text()) == ([], "")
    assert "double click" in app.words() and "11" not in app.words()
    app.click("1", double=True)
    app.click("Check", double=True)
    assert typed(app) == [11] and "double click" not in app.words()
    assert app.match.faces_rolled == 5


@pytest.mark.parametrize("hint", [False, True])
def test_a_double_click_is_never_stored_as_a_single_one(app, hint):
    app.start(dice=[3, 3, 1, 1, 1, 5, 5, 5])
    app.type("\n33\n6\n\n5\n")
    app.click("1", double=True)
    app.click("Hint" if hint else "Turn sound")
    assert app.screen.sum_card.field.hasFocus()
    app.type("\n")
    assert typed(app) == [6]
    app.click("1")
    app.click("Check")
    assert [(row.typed, row.attempt) for row in tries_of(app.store, "Fox")] == [(6, 1), (1, 1)]


def test_a_double_click_that_was_rubbed_out_and_a_typed_11_are_not_asked_again(app):
    app.start(dice=GOOD)
    app.type("\n65\n11\n\n2\n")
    app.click("9", double=True)
    app.click("Rub out")
    app.click("Check")
    assert typed(app) == [11, 9]


def test_the_half_of_a_double_click_that_spills_into_the_next_sum_is_no_try(app):
    app.start("shut-the-box", dice=[5, 4])
    app.type("\n9\n")
    app.click(app.screen.keypad.key_for("3"), double=True)
    app.type("6\n")
    assert (app.sum(), typed(app)) == ("9 − 3 =", [9])


@pytest.mark.parametrize("name", ["Fox", GUEST])
def test_a_later_total_is_no_miss_and_no_try(app, name):
    app.start("yatzy", [name], dice=[6, 6, 5, 5, 5])
    app.type("\n")
    app.click("Full house")
    for later in ("27", "27", "17"):
        app.type(later + "\n")
        assert (app.sum(), app.match.misses, app.screen.sum_card.field.text()) == ("6 + 6 =", 0, "")
        assert "racing ahead" in app.words() and not re.search(r"\b(12|17|27)\b", app.words())
    app.type("12\n27\n")
    assert not app.screen.sum_card.remark.right
    app.type("17\n22\n27\n")
    assert app.match.column[0].points == 27
    assert app.store.run("SELECT typed, attempt FROM tries") == (
        [] if name == GUEST else [(12, 1), (17, 1), (22, 1), (27, 1)]
    )


def test_the_total_of_a_column_is_no_miss_at_its_first_step(app):
    app.start(dice=GOOD * 3, rounds=3)
    app.type(GOOD_TURN * 3 + "36\n")
    assert (app.sum(), app.match.misses, len(typed(app))) == ("12 + 12 =", 0, 12)


def test_a_yatzy_box_that_would_score_0_needs_a_second_press(app):
    app.start("yatzy", dice=[6, 6, 5, 5, 5])
    app.type("\n")
    app.click("Yatzy:", double=True)
    assert "score 0 there" in app.words() and app.match.column == ()
    app.click("Yatzy:")
    assert app.match.column[0].points == 0


def test_with_real_dice_a_right_answer_is_still_praised(app):
    app.start(real_dice=True)
    app.type("66111\n66\n12\n")
    assert "6 + 6 = 12" in app.words()


def test_left_alone_on_a_guests_turn_the_next_child_is_asked(app):
    app.start(names=[GUEST, "Fox"])
    app.screen.idle()
    assert "Still you, Fox?" in app.words()


def test_the_tick_for_the_last_sum_does_not_answer_the_next(app):
    app.start("threes-away", dice=[3, 3, 3, 2, 5])
    app.type("\n0\n")
    assert (app.sum(), app.screen.sum_card.remark.right) == ("0 + 0 =", True)
    assert "0 + 0 = 0" not in app.words()


def test_the_first_turns_hand_makes_way_for_a_hint(app):
    app.start("target", dice=[5, 1])
    app.type("\n")
    assert app.screen.pointer.isVisible()
    app.click("Hint")
    assert not app.screen.pointer.isVisible()
