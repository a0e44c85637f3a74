from functools import partial

import pytest

from mathdice.engine.game import Move, Verb
from mathdice.engine.match import HouseRules
from mathdice.engine.steps import Fell, Moved, Plain
from mathdice.games import GAMES
from mathdice.games.yatzy import CHANCE
from mathdice.learning.mistakes import runs_ahead
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.play.players import EXPERT, GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, history
from mathdice.progress.matches import WentOnElsewhere
from mathdice.storage.store import Store
from tests.playing import answer, right_first_time, sit, to_next_sum, tries_of


def unfinished(store, *names):
    return Sitting.unfinished(store, [*map(Player.of, children.find_or_add(store, names))])


@pytest.mark.parametrize("game", PLAYABLE.values(), ids=PLAYABLE)
def test_a_game_resumes_at_the_same_sum_with_the_same_dice(store, game):
    names = ["Fox"] if game.most_seats == 1 else ["Fox", "Owl"]
    sitting = answer(
        sit(store, *names, game=game.key, rounds=game.rounds and max(game.rounds, 5)), 3
    )
    sitting.answer(to_next_sum(sitting).sum.wanted + 1, 2)
    with Store.open(store.folder) as later:
        resumed = unfinished(later, *reversed(names))
        assert (resumed.match, resumed.players) == (sitting.match, sitting.players)
        assert resumed.last_typed == sitting.last_typed
        assert answer(resumed).match.over
        assert unfinished(later, *names) is None


def test_only_the_latest_game_of_exactly_these_children_is_offered(store):
    answer(sit(store, "Fox", "Owl"), 1)
    assert unfinished(store, "Fox") is unfinished(store, "Fox", "Owl", "Cat") is None
    sit(store, "Fox", "Owl")  # Play, and then Home without a roll
    assert unfinished(store, "Fox", "Owl")
    answer(sit(store, "Fox", "Owl"))
    assert unfinished(store, "Fox", "Owl") is None


def test_the_latest_game_is_the_latest_even_if_the_clock_went_back(store, monkeypatch):
    answer(sit(store, "Fox"), 1)
    monkeypatch.setattr("time.time", lambda: 1e6)
    answer(sit(store, "Fox", game="threes-away"), 1)
    assert unfinished(store, "Fox").game.key == "threes-away"


def test_a_game_is_carried_on_however_much_the_others_have_played_since(store):
    fox = answer(sit(store, "Fox"), 2)
    with store.writing():
        for _game in range(600):
            answer(sit(store, "Owl"), 1)
    bear = answer(sit(store, "Bear"), 2)
    assert unfinished(store, "Fox").record.id == fox.record.id
    assert unfinished(store, "Bear").record.id == bear.record.id


def test_an_abandoned_games_answers_count_and_its_open_sum_is_no_miss(store):
    sitting = answer(sit(store, "Fox"), 2)
    to_next_sum(sitting)
    tries = history.tries_at(store, sitting.record.seats[0])
    assert [right_first_time(each) for each in tries] == [True, True]


def test_a_game_that_the_rules_cannot_replay_is_closed_and_keeps_its_tries(store):
    answer(sit(store, "Fox"), 2)
    store.run("UPDATE matches SET steps = replace(steps, 'keep', 'stay')")
    assert unfinished(store, "Fox") is None
    assert len(tries_of(store, "Fox")) == 2


def test_two_windows_on_one_game_cannot_mix_it_up(store):
    first = sit(store, "Fox")
    question = to_next_sum(first)
    second = unfinished(store, "Fox")
    first.answer(question.sum.answer, 1)
    with pytest.raises(WentOnElsewhere):
        second.answer(0, 1)
    assert [row.typed for row in tries_of(store, "Fox")] == [question.sum.answer]


def test_a_try_records_its_hint_its_attempt_and_at_most_60_seconds(store):
    sitting = sit(store, "Fox", first_faces=[4] * 5)
    to_next_sum(sitting)
    sitting.take(Plain.HINT)
    sitting.answer(9, 500)
    sitting.answer(8, 1.5)
    rows = tries_of(store, "Fox")
    assert [(r.typed, r.attempt, r.hint, r.seconds) for r in rows] == [
        (9, 1, True, 60),
        (8, 2, True, 1.5),
    ]


@pytest.mark.parametrize(
    ("game", "dice", "move", "ahead"),
    [
        ("yatzy", (6, 6, 5, 5, 5), Move(Verb.FILL, (CHANCE,)), [17, 22, 27]),
        # At 6 + 4, 11 is more likely one too far; at 1 + 1, 3 is all that there is to add.
        ("yatzy", (6, 4, 1, 1, 1), Move(Verb.FILL, (CHANCE,)), [12, 13]),
        ("yatzy", (1, 1, 1, 4, 5), Move(Verb.FILL, (0,)), [3]),
        ("threes-away", (6, 5, 4, 2, 2), Move(Verb.KEEP, (6, 5, 4)), [15]),
        ("threes-away", (3, 3, 3, 2, 2), None, []),  # every later total is this one's answer
        ("plus-minus", (6, 5, 4, 2, 1), Move(Verb.KEEP, (6, 5)), []),
    ],
)
def test_which_answers_run_ahead(store, game, dice, move, ahead):
    sitting = sit(store, "Fox", game=game, rounds=GAMES[game].rounds)
    sitting.take(Fell(dice))
    if move:
        sitting.take(Moved(move))
    assert [*filter(partial(runs_ahead, sitting.match), range(-50, 50))] == ahead


def test_the_open_tiles_are_a_chain_of_their_own(store):
    sitting = sit(store, "Fox", game="shut-the-box")
    sitting.take(Fell((1, 1)))
    answer(sitting, 1).take(Moved(Move(Verb.SHUT, (2,))))
    sitting.take(Fell((1, 1)))
    assert not any(map(partial(runs_ahead, sitting.match), range(50)))
    sitting.answer(2, 1)
    assert [*filter(partial(runs_ahead, sitting.match), range(50))] == [8, 13, 19, 26, 34, 43]


def test_guests_and_computers_leave_no_record(store):
    game, rules = GAMES["plus-minus"], HouseRules(1)
    answer(Sitting(store, game, [Player(GUEST), Player(EXPERT)], rules))
    assert not store.run("SELECT 1 FROM matches")
    sitting = Sitting(
        store, game, [Player(GUEST), Player(EXPERT), Player.of(children.add(store, "Fox"))], rules
    )
    to_next_sum(sitting)
    sitting.answer(777, 1)
    answer(sitting, 5)
    assert "777" not in store.value("SELECT steps FROM matches")
    assert store.value("SELECT count(*) FROM tries") == 1


def test_sums_past_20_are_not_asked_of_a_child_set_to_sums_to_20(store):
    children.add(store, "Fox", reach="around-20")
    match = answer(sit(store, "Fox", "Owl", game="yatzy", rounds=15)).match
    assert min(match.totals) > 20
    assert max(row.sum.size for row in tries_of(store, "Fox")) <= 20
    assert max(row.sum.size for row in tries_of(store, "Owl")) > 20


def test_real_dice_can_be_corrected_until_their_sum_is_tried(store):
    sitting = sit(store, "Fox", real_dice=True)
    assert not sitting.last_tapped
    sitting.take(Fell((6, 5, 4, 2, 1)))
    sitting.take(Moved(Move(Verb.KEEP, (6, 5))))
    assert sitting.fix_dice() == (6, 5, 4, 2, 1)
    sitting.take(Fell((6, 4, 4, 2, 1)))
    sitting.take(Moved(Move(Verb.KEEP, (6, 4))))
    assert unfinished(store, "Fox").match == sitting.match
    sitting.answer(11, 1)
    assert not sitting.last_tapped
