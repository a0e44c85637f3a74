"""What a newer version stored breaks no page or command, and stays as it is."""

import json
from datetime import date
from random import Random

import pytest

from mathdice.errors import Problem
from mathdice.games import GAMES
from mathdice.progress import children, pin, set_work
from mathdice.progress.children import Child
from mathdice.storage import settings
from mathdice.storage.sync import computers
from mathdice.ui.widgets import Tab
from tests.playing import answer, sit

CHOICES = ("picture", "level", "reach", "first_island", "sides", "hat", "dice_colour", "cloth")
OTHERS = ("group", "moved_to", "read_aloud", "archived", "simulated", "name")
SETTINGS = (
    *settings.DISPLAY,
    *(setting for setting in settings.TEACHERS if setting is not settings.PIN),
    *(settings.CLASS_NAME, settings.GROUP),
)
RULES = [
    {"rounds": 1, "jokers": 2},
    {"rounds": 1, "options": {"sides": 12}},
    {"rounds": 1, "options": {"jokers": [2]}},
    {"rounds": 1, "options": [2]},
    {"rounds": "many"},
    [],
]


@pytest.fixture
def ana(store):
    for _game in range(2):
        answer(sit(store, "Ana", rounds=1))
    answer(sit(store, "Ana"), 2)  # one that could be carried on
    set_work.give(store, set_work.Who(), set_work.Task(game="plus-minus"))
    return children.only(store, "Ana")


@pytest.fixture
def use_everything(open_window, store, run, tmp_path):
    def stored():
        tables = ("details", "settings", "class_settings", "matches", "set_work")
        return {row for table in tables for row in store.run(f"SELECT * FROM {table}")}

    def use():
        before = stored()
        for words in (["report"], ["report", "--format", "json"], ["export"]):
            assert run(*words)[0] == 0
        assert run("report", "--every-try", "--output", tmp_path / "report.xlsx")[0] == 0
        assert run("report", "--output", tmp_path / "report.pdf")[0] == 0
        app = open_window(language="")
        app.window.setUpdatesEnabled(False)  # each screen is painted once, below
        (child,) = children.active(store)
        app.click(child.name)
        app.picture()
        app.click("My island")
        while app.screen.choice:
            app.click(app.screen.choice.buttons[0])
        for name in ("Dress up", "My best", "Back", "Back"):
            app.click(name)
            app.picture()
        app.router.set_up(GAMES["plus-minus"])
        app.click("Play")
        app.play(Random(0), until=lambda: app.match.turns_ended)
        app.picture()
        app.skip()
        assert app.at("Winner")
        app.picture()
        for tab in Tab:
            app.router.tab(tab)
            app.wait_for_work()
            assert app.screen.guarded
            app.picture()
        assert before <= stored()

    return use


@pytest.mark.parametrize("value", ["from-the-future", 77, 2.5, b"\xff"])
def test_unknown_details_show_as_the_defaults(store, ana, use_everything, value):
    children.write_details(store, ana.id, dict.fromkeys((*CHOICES, *OTHERS, "pet"), value))
    (child,) = children.active(store)
    assert all(getattr(child, field) == Child._field_defaults[field] for field in CHOICES)
    use_everything()


def test_joining_two_entries_keeps_an_unknown_animal(store):
    keep, other = (children.add(store, name, picture="dragon") for name in ("Ana", "Anna"))
    children.join(store, children.by_id(store, keep.id), other)
    assert store.run("SELECT DISTINCT value FROM details WHERE field = 'picture'") == [("dragon",)]


@pytest.mark.parametrize("value", ["tlh", 7, [{"key": "race"}], {"on": True}, None])
def test_unknown_settings_and_computer_facts_are_passed_over(store, ana, use_everything, value):
    for setting in SETTINGS:
        if setting is not settings.LESS_MOTION:
            setting.write(store, value)
    store.set("rules:plus-minus", value)
    facts = ("name", "number", "machine", "clock", "forgotten", "battery")
    for key in (*(f"{fact}:5" for fact in facts), "synced:6", "offer:treasure", "a:b:c"):
        settings.ClassSetting(key, None).write(store, value)
    settings.ClassSetting("synced:5", None).write(store, [date.today().isoformat(), 1])
    assert [each.id for each in computers.listed(store)] == [5]
    use_everything()


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_unknown_house_rules_are_passed_over(store, ana, use_everything, rules):
    store.set("rules:plus-minus", rules)
    store.run("UPDATE matches SET rules = ?", json.dumps(rules))
    newer = "json_set(plan, '$.task.rules', json(?))"
    store.run(f"INSERT INTO set_work SELECT 1, {newer}, 1, 1 FROM set_work", json.dumps(rules))
    use_everything()


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE matches SET game = 'backgammon'",
        "UPDATE matches SET game = 'practice', rules = json_set(rules, '$.options.island', 'moon')",
        "UPDATE tries SET asked = 'left', level = 'abacus', about = 'fish'",
        "UPDATE set_work SET plan = json_set(plan, '$.task.game', 'backgammon')",
        "UPDATE set_work SET plan = json_set(plan, '$.task.game', NULL, '$.task.island', 'moon')",
    ],
)
def test_unknown_games_islands_and_kinds_of_sum(store, ana, use_everything, change):
    store.run(change)
    use_everything()


@pytest.mark.parametrize("value", ["argon2", 7, ["salt", 1, "hash"], {"salt": "00"}])
def test_a_pin_in_an_unknown_form_stays_locked(store, value):
    settings.PIN.write(store, value)
    with pytest.raises(Problem, match="not the PIN"):
        pin.unlock(store, "1234")
