"""How the table shares its room between the dice and the sum."""

from mathdice.learning.skills import Level
from mathdice.progress import children


def test_the_card_is_small_while_dice_are_picked_and_the_slots_stay_put(open_window):
    app = open_window()
    app.start(dice=(6, 5, 4, 2, 1))
    app.type("\n65")
    table = app.screen
    kept = [die.geometry() for die in table.tray.dice[:2]]
    assert table.sum_card.height() <= app.window.height() / 6
    app.type("\n")
    assert table.sum_card.illustration.isVisible() and table.sum_card.height() > 200
    assert [die.geometry() for die in table.tray.dice[:2]] == kept


def test_the_race_track_is_as_wide_as_the_window_and_stays_put(open_window):
    app = open_window()
    app.start("race", dice=(3, 1))
    track = app.screen.tray.track
    before = track.geometry()
    assert before.width() > 0.9 * app.window.width()
    for keys in ("\n", "3\n", "3\n"):
        app.type(keys)
        assert track.geometry() == before


def test_the_map_shows_only_totals_that_were_answered_and_then_the_treasure(open_window):
    app = open_window()
    app.start("treasure", dice=(6, 5, 4, 2, 1))
    app.type("\n")
    assert "The treasure is at 6." in app.words()
    totals = []
    for keys in ("65\n", "11\n", "2\n", "9\n", "1\n", "10\n"):
        app.type(keys)
        totals.append(app.screen.tray.map.hunt.total)
        assert "Treasure found!" not in app.words()
    assert totals == [6, 11, 11, 9, 9, 10]
    app.type("6\n")
    assert "Treasure found!" in app.words()


def test_the_map_does_not_carry_the_total_for_a_child_who_keeps_it_in_their_head(
    store, open_window
):
    children.add(store, "Fox", level=Level.HEAD)
    app = open_window()
    app.start("treasure", dice=(6, 5, 4, 2, 1))
    app.type("\n65\n11\n2\n")
    assert app.screen.tray.map.hunt.total is None
