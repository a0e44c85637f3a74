from mathdice.games import GAMES
from mathdice.progress import children
from tests.games.twenty_one import TwentyOne
from tests.playing import tries_of


def test_a_game_from_one_file_is_offered_hinted_at_played_and_recorded(
    store, open_window, monkeypatch
):
    monkeypatch.setitem(GAMES, TwentyOne.key, TwentyOne())
    children.add(store, "Fox")
    app = open_window()
    app.click("Fox")
    app.click("More games")
    for name in ("Plus and Minus", "Yatzy", "Twenty-one"):
        card = app.find(name)
        assert app.window.rect().contains(card.geometry()) and card.width() > 90
    for name in ("House rules", "Twenty-one", "We roll our own dice", "Play"):
        app.click(name)
    assert not app.has("I rolled a 1")
    for face, total in ((5, 5), (5, 10), (4, 14), (3, 17)):
        app.type(f"{face}\n{total}\n")
        app.click("Hint")
        assert ("There is room for more." in app.words()) == (total < 17)
        app.click("Roll again")
    app.type("4\n21\n")
    app.click("Stay")
    app.type("\n")
    assert app.at("Winner") and "Exactly 21!" in app.words()
    assert [row.typed for row in tries_of(store, "Fox")] == [5, 10, 14, 17, 21]
