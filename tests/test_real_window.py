"""The installed program in a real X window, driven from outside as a person's hands would."""

import csv
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from mathdice.learning.prizes import fish
from mathdice.progress import children, pin
from mathdice.progress.places import Place, places_of, put
from mathdice.storage.store import Store
from tests.playing import answer, sit
from tests.tools import needs, x_display

GOOD, COLD = "6,5,4,2,1,5,3,2,6,4,3", "1,1,1,1,1,6,6,6,1,1,6"
# In the keys below, x settles tumbling dice, and means nothing if they have already landed.


@pytest.fixture
def env():
    needs("Xvfb", "xdotool")
    with x_display() as env:
        yield env


def xdotool(env, *words):
    return subprocess.run(["xdotool", *words], env=env, check=True, timeout=60, capture_output=True)


@contextmanager
def mathdice(env, *words):
    command = [sys.executable, "-m", "mathdice", *words]
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            xdotool(
                env,
                "search",
                "--sync",
                "--onlyvisible",
                "--name",
                "Math Dice",
                "windowfocus",
                "--sync",
            )
            yield process
        finally:
            process.kill()
        assert process.stderr.read() == ""


def play(dice):
    return "play", "plus-minus", "--player", "Fox", "--rounds", "1", "--dice", dice


def press(env, keys, until_tries):
    xdotool(env, "key", "--delay", "25", *keys.replace("⏎", "Return").split())
    with Store.open(Path(env["MATHDICE_DATA_DIR"])) as store:
        for _tick in range(1500):
            if store.value("SELECT count(*) FROM tries") >= until_tries:
                return
            time.sleep(0.02)
    raise AssertionError(f"try {until_tries} was never stored")


def exported(run):
    columns = ("left", "operation", "right", "typed", "correct", "try")
    return [
        " ".join(row[c] for c in columns) for row in csv.DictReader(run("export")[1].splitlines())
    ]


GOOD_ROWS = [
    "6 add 5 11 true 1",
    "11 subtract 2 9 true 1",
    "9 add 6 15 true 1",
    "15 subtract 3 12 true 1",
]
COLD_ROWS = ["1 add 1 2 true 1", "2 subtract 6 4 false 1", "2 subtract 6 -4 true 2"]
COLD_ROWS += ["-4 add 1 -3 true 1", "-3 subtract 6 -9 true 1"]


def test_two_turns_are_asked_stored_and_reported_as_typed(env, run):
    with mathdice(env, *play(GOOD)):
        press(env, "⏎ x 6 5 ⏎ 1 1 ⏎ ⏎ x 2 ⏎ 9 ⏎ ⏎ x 6 ⏎ 1 5 ⏎ ⏎ x 1 2 ⏎", 4)
    with mathdice(env, *play(COLD)):
        press(env, "⏎ x 1 1 ⏎ 2 ⏎ ⏎ x 6 ⏎ 4 ⏎ minus 4 ⏎ ⏎ x 1 ⏎ minus 3 ⏎ ⏎ x minus 9 ⏎", 9)
    assert exported(run) == GOOD_ROWS + COLD_ROWS
    (fox,) = json.loads(run("report", "--format", "json")[1])["children"]
    assert (fox["sums"], fox["right_first_time"]) == (8, 7)
    assert fox["negative_results"] == {"sums": 3, "right_first_time": 2}


def test_a_killed_game_carries_on_at_the_same_sum(env, run):
    with mathdice(env, *play(COLD)):
        press(env, "⏎ x 1 1 ⏎ 2 ⏎ ⏎ x 6 ⏎ 4 ⏎", 2)
    with mathdice(env):
        press(env, "Right space " + "x " * 60 + "⏎ minus 4 ⏎ ⏎ x 1 ⏎ minus 3 ⏎ ⏎ x minus 9 ⏎", 5)
    assert exported(run) == COLD_ROWS


# Physical keys by X key code: 10 to 18 are the top row's 1 to 9, and 50 is Shift.
@pytest.mark.parametrize(
    ("layout", "digit", "minus"),
    [
        ("fr", lambda n: f"50+{9 + n}", "20"),
        ("fr", lambda n: f"{9 + n}", "20"),  # its 6 is the layout's minus
        ("cz", lambda n: f"{9 + n}", "61"),
        ("de", lambda n: f"{9 + n}", "61"),
        ("us", lambda n: f"KP_{n}", "KP_Subtract"),
        ("us", lambda n: str((87, 88, 89, 83, 84, 85, 79, 80, 81)[n - 1]), "82"),
    ],
    ids=["french-shift", "french", "czech", "german", "number-pad", "no-num-lock"],
)
def test_typing_under_real_keyboard_layouts(env, run, layout, digit, minus):
    needs("setxkbmap")
    xdotool(env, "key", "Shift_L")  # the test keyboard takes on a layout only once it has been used
    subprocess.run(["setxkbmap", layout], env=env, check=True)
    keys = "⏎ x 1 1 ⏎ 2 ⏎ ⏎ x 6 ⏎ 4 ⏎ - 4 ⏎ ⏎ x 1 ⏎ - 3 ⏎ ⏎ x - 9 KP_Enter"
    with mathdice(env, *play(COLD)):
        press(
            env,
            " ".join(
                digit(int(k)) if k.isdigit() else minus if k == "-" else k for k in keys.split()
            ),
            5,
        )
    assert exported(run) == COLD_ROWS


@contextmanager
def one_busy_core():
    """Programs started inside share a single core with an endless loop."""
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as loop:
        try:
            yield
        finally:
            loop.kill()
            os.sched_setaffinity(0, cores)


def test_held_keys_act_once_on_a_busy_core(run):
    needs("Xvfb", "xdotool")
    with one_busy_core(), x_display() as env, mathdice(env, *play("5,4,1,1,1,2,2,2,4,4")):
        press(env, "⏎ x 5 4 ⏎", 0)
        for key in ("9", "Return"):
            xdotool(env, "keydown", key, "sleep", "2", "keyup", key)
        press(env, "⏎ x 2 ⏎ 7 ⏎ ⏎ x 4 ⏎ 1 1 ⏎", 3)
    assert exported(run) == ["5 add 4 9 true 1", "9 subtract 2 7 true 1", "7 add 4 11 true 1"]


def play_by_screen_reader(env, tmp_path, *words, script="screen_reader.py"):
    needs("dbus-run-session", "/usr/bin/python3")
    env |= {
        "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
        "XDG_RUNTIME_DIR": str(tmp_path),
        "GSETTINGS_BACKEND": "memory",
    }
    reader = ["/usr/bin/python3", Path(__file__).with_name(script)]
    command = ["dbus-run-session", "--", *reader, sys.executable, "-m", "mathdice", *words]
    with (tmp_path / "heard").open("w+") as heard:
        # The script knows when it is stuck. This limit is only for a game that never ends.
        code = subprocess.run(command, env=env, stdout=heard, stderr=heard, timeout=1800).returncode
        heard.seek(0)
        assert code == 0, heard.read()
        return heard.read()


def test_a_screen_reader_can_finish_a_turn_and_never_hears_an_answer_early(env, run, tmp_path):
    play_by_screen_reader(env, tmp_path, *play(GOOD))
    assert exported(run) == GOOD_ROWS


@pytest.mark.parametrize(
    "game",
    [
        "plus-minus --rounds 1 --sides 3",
        "plus-minus --rounds 1 --sides 10 --cup",
        "plus-minus --rounds 1 --sides 20",
        "race --goal 10",
        "target --rounds 1",
    ],
)
def test_a_screen_reader_can_finish_each_game_with_each_kind_of_dice(
    env, run, store, tmp_path, game
):
    store.set("less_motion", True)
    play_by_screen_reader(env, tmp_path, "play", *game.split(), "--player", "Fox")
    assert len(rows := exported(run)) >= 3 and all(row.endswith("true 1") for row in rows)


def test_a_screen_reader_can_choose_a_thing_and_arrange_the_island(env, store, tmp_path):
    store.set("less_motion", True)
    answer(sit(store, "Fox", game="practice"))
    children.add_marks(store, fox := children.only(store, "Fox"), ["tree"])
    put(store, fox, {"tree": Place(0, 300, 300)})
    heard = play_by_screen_reader(env, tmp_path, script="screen_reader_island.py")
    assert "9 across and 7 down. Nearest: " in heard
    places = places_of(store, fox)
    assert len(places) == 3 and places["tree"].x == 332


@pytest.mark.parametrize(
    ("trip", "steers"),
    [
        ("practice --island within-5", True),
        ("practice --island missing-20", True),
        ("below-zero --island out-of-negative", True),
        ("facts", False),
        ("treasure-hunt", False),
    ],
)
def test_a_screen_reader_can_finish_each_kind_of_trip_and_steer_for_the_fish(
    env, run, store, tmp_path, trip, steers
):
    store.set("less_motion", True)
    fox = children.add(store, "Fox", first_island="tens")
    play_by_screen_reader(env, tmp_path, "play", *trip.split(), "--rounds", "1", "--player", "Fox")
    assert len(rows := exported(run)) >= 2 and all(row.endswith("true 1") for row in rows)
    assert fish.caught(children.marks(store, fox)) or not steers


def test_a_screen_reader_is_told_the_true_role_of_the_grown_ups_controls(env, store, tmp_path):
    pin.choose(store, "1234")
    children.find_or_add(store, ["Ada", "Ben", "Cy", "Dev", "Eli"])
    heard = play_by_screen_reader(env, tmp_path, script="screen_reader_grown_ups.py")
    roles = json.loads(next(line for line in heard.splitlines() if line.startswith("{")))
    expected = {
        "page tab": ["This week", "Growth", "Set work", "Children", "Computers", "Settings"],
        "radio button": ["Everyone", "4 weeks", "By child", "Deutsch", "Yatzy", "Lowest wins"],
        "check box": ["Larger text", "Every week", "With every try", "Yatzy", "Under the cup"],
        "button": ["Home", "Set this work", "Add names", "Sync with a stick", "Month before"],
        "spin button": ["How many sums?"],
        "list": ["Children"],
        "list item": ["Ada, Sums to 5, Not started"],
        "table": ["Children and their skills", "First day"],
        "table cell": ["Ada"],
    }
    for role, names in expected.items():
        assert [name for name in names if role not in roles.get(name, ())] == [], role
    ticked = {name for name, each in roles.items() if "check box" in each}
    assert ticked.isdisjoint([*expected["page tab"], "Everyone", "Deutsch", "Lowest wins"])


def test_20000_calls_into_qt_do_not_abort_python():
    """Some PySide6 releases lose a reference to None at each call that returns nothing."""
    script = "from PySide6.QtCore import QObject\nit = QObject()\n"
    script += "for _call in range(20_000): it.setObjectName('x')"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
