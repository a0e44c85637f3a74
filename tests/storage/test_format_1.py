"""A file that version 1.0.0 wrote, with the figures that 1.0.0 reported from it.

Its store, its backups and its stick files are all this same kind of file.
"""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import pytest

from mathdice.learning.prizes.rewards import REWARDS
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, pin
from mathdice.storage.store import FILE_NAME, Store
from tests.playing import answer

FILE = Path(__file__).with_name("format-1.mathdice")
EXPORT = "0a9eee77dc0833ed8ee85497773beac7ff2ebdfdc0c237afc46831235c7af3de"  # to the `skill` column
# By causes, by a measure of time and by islands, which all came later.
REGROUPED = ("mistakes", "minutes", "skill_states")


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "data").mkdir()
    return shutil.copyfile(FILE, folder / FILE_NAME).parent


@pytest.mark.parametrize(
    "way_in",
    [(), ("merge", FILE), ("merge", FILE, "--salvage")],
    ids=["opened", "merged", "salvaged"],
)
def test_it_gives_the_same_figures_opened_merged_or_salvaged(run, request, way_in):
    before = FILE.read_bytes()
    assert run(*way_in)[0] == 0 if way_in else request.getfixturevalue("folder")
    now = json.loads(run("report", "--format", "json")[1])["children"]
    then = json.loads(FILE.with_suffix(".json").read_text("utf-8"))
    for old, new in zip(then, now, strict=True):
        kept = [key for key in old if key not in REGROUPED]
        assert [new[key] for key in kept] == [old[key] for key in kept]
        assert new["skill_states"].keys() == old["skill_states"].keys()
    rows = [",".join(line.split(",")[:13]) + "\n" for line in run("export")[1].splitlines()]
    assert sha256("".join(rows).encode()).hexdigest() == EXPORT
    assert FILE.read_bytes() == before


def test_settings_stickers_and_the_pin_are_kept(folder):
    with Store.open(folder) as store:
        (ada,) = children.named(store, "Ada")
        assert (ada.reach, ada.group) == ("around-20", "2b")
        assert "seedling" in children.marks(store, ada)
        pin.unlock(store, "1234")


@pytest.mark.parametrize("names", [["Ada"], ["Ada", "Fox"], ["Frog"], ["Bear"]], ids=str)
def test_an_unfinished_game_or_practice_is_carried_on(folder, names):
    with Store.open(folder) as store:
        players = [Player.of(child) for child in children.find_or_add(store, names)]
        sitting = Sitting.unfinished(store, players)
        assert len(sitting.steps) > 5 and answer(sitting).match.over


def test_stickers_stand_on_the_island_as_things(folder, open_window):
    with Store.open(folder) as store:
        had = children.marks(store, ada := children.only(store, "Ada")) & REWARDS.keys()
        app = open_window(store)
        app.router.my_island(Player.of(ada))
        while app.screen.choice:
            app.screen.choice.buttons[0].click()
        assert "seedling" in had and had <= app.screen.scene.residents.keys()
