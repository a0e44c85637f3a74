"""The table's state, with no window."""

from random import Random

import pytest

from mathdice.engine.match import HouseRules
from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.play import words
from mathdice.play.players import BEGINNER, EXPERT, Player
from mathdice.play.sitting import Sitting
from mathdice.play.table import Happened, Phase, TableState
from mathdice.play.tray import spread_of
from mathdice.progress import children
from tests.playing import sit, tries_of


def press(table, keys):
    """What happened at the last key, and the phase after it."""
    for key in keys:
        happened = table.press_main(2) if key == "\n" else table.type(key)
    return happened, table.phase


def test_a_turn_goes_through_its_phases(store):
    table = TableState(sit(store, "Fox", first_faces=[6, 5, 4, 2, 1, 5, 3, 2, 6, 4, 3]))
    assert (table.phase, words.main_button(table)) == (Phase.ROLLING, ("Roll", "roll", True))
    assert press(table, "\n") == (Happened.ROLLED, Phase.CHOOSING)
    assert press(table, "6\n") == (Happened.NOTHING, Phase.CHOOSING)
    assert (spread_of(table).lit_slots, words.main_button(table).enabled) == (range(1, 2), False)
    assert press(table, "5\n10\n") == (Happened.MOVED_ON, Phase.ANSWERING)
    assert words.remark(table) == ("not 10", False)
    assert press(table, "11\n") == (Happened.RIGHT, Phase.ROLLING)
    assert press(table, "\n2\n9\n\n6\n15\n\n12\n\n") == (Happened.FINISHED, Phase.OVER)


def test_real_dice_a_failed_turn_and_a_big_sum_each_have_a_phase(store):
    table = TableState(sit(store, "Fox", game="ship-captain-crew", real_dice=True))
    assert press(table, "1111\n") == (Happened.NOTHING, Phase.TAPPING)
    assert press(table, "1\n11111\n11111\n")[1] == Phase.PASSING
    children.add(store, "Owl", reach="around-20")
    table = TableState(sit(store, "Owl", game="threes-away", first_faces=[6] * 5))
    assert press(table, "\n6666\n12\n18\n")[1] == Phase.WORKED_OUT


def test_an_answer_that_cannot_be_stored_changes_nothing(store):
    table = TableState(sit(store, "Fox", first_faces=[4] * 5))
    press(table, "\n44\n8")
    store.run("PRAGMA query_only = ON")
    with pytest.raises(Problem):
        press(table, "\n")
    store.run("PRAGMA query_only = OFF")
    assert (table.field, table.solved) == ("8", None)
    assert press(table, "\n")[0] == Happened.RIGHT and len(tries_of(store, "Fox")) == 1


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_computers_need_nothing_but_pauses(store, game):
    players = [Player(BEGINNER), Player(EXPERT)]
    table = TableState(Sitting(store, game, players, HouseRules.usual(game), Random(1)))
    assert any(table.after_pause() == Happened.FINISHED for _pause in range(2000))
