import pytest

from mathdice.progress import children, set_work


@pytest.mark.parametrize(
    ("language", "keys", "name"),
    [("es", "ÍÑIGO", "Íñigo"), ("fr", "LÉA-ZOÉ", "Léa-Zoé"), ("de", "JÖß", "Jöß")],
)
def test_the_keys_on_screen_have_the_languages_letters(open_window, language, keys, name):
    app = open_window(language=language)
    app.router.new_player("")
    for key in keys:
        app.click(key)
    app.type("\n")
    assert [child.name for child in children.active(app.store)] == [name]


def test_a_first_launch_looks_for_the_classes_stick_until_a_name_is_begun(app):
    app.router.begin()
    assert app.at("NewPlayer") and app.screen.at_rest
    app.type("A")
    assert not app.screen.at_rest


def test_a_child_who_types_no_name_is_called_after_their_animal(app):
    for keys in ("\n", "  \n"):
        app.router.new_player("")
        app.click("Owl")
        app.type(keys)
    assert [child.name for child in children.active(app.store)] == ["Owl", "Owl 2"]


@pytest.mark.parametrize(("press", "group"), [("Red", "Red"), ("I don’t know", "")])
def test_a_new_player_is_asked_their_group_and_gets_its_work(app, press, group):
    children.add_all(app.store, [{"name": "Ada", "group": "Red"}, {"name": "Bo", "group": "Blue"}])
    set_work.give(app.store, set_work.Who("Red"), set_work.Task())
    app.router.new_player("")
    app.type("Cy\n")
    app.click(press)
    assert children.only(app.store, "Cy").group == group
    assert app.at("MyPage") and app.has("My work") == bool(group)
