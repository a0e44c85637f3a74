"""Adding an island, a gift, a sticker, an animal or a language takes one row and its files.

The tables are read at import, so the rows go into a copy of the source, which runs this file.
"""

import os
import shutil
import subprocess
import sys
from datetime import date
from itertools import combinations
from pathlib import Path

import pytest
from PySide6.QtWidgets import QWidget

from mathdice.assets import ASSETS
from mathdice.progress import children
from mathdice.reports.model import Figures, Period
from mathdice.storage.store import Store
from mathdice.ui.kit import place_all
from mathdice.ui.kit.canvas import TARGET
from mathdice.ui.launch import application, save_worksheets
from mathdice.ui.painting import Box
from tests.driver import Driver

ROWS = (  # the file, the text that the row goes after, and the row
    ("learning/islands.py", "_ALL = (", 'Island("fives", "to-10", "palm", 5, _rest, "Fives",'
        ' Sum.of(5, 5), _race(10), "Count hands."),'),
    ("learning/prizes/gifts.py", "GIFTS = (", 'Gift(DICE, "lemon", "Lemon dice", "#FFFFAA"),'),
    ("learning/prizes/gifts.py", "GIFTS = (",
        'Gift(CLOTH, "red", "Red cloth", "#801010", "stars"),'),
    ("learning/prizes/gifts.py", "GIFTS = (", 'Gift(HAT, "beret", "Beret"),'),
    ("learning/prizes/rewards.py", "_ALL = (",
        '_sticker("comet", "Comet", SKY, LARGE, SPIN, For.SUMS, 5000),'),
    ("progress/children.py", "_ANIMALS = (", '"Wolf",'),
    ("i18n.py", "_SHIPPED = (",
        'Language("cs", "Čeština", "AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ-"),'),
)  # fmt: skip
FILES = {
    "hats/beret.svg": "hats/top.svg",
    "stickers/comet.svg": "stickers/rocket.svg",
    "animals/wolf.svg": "animals/dog.svg",
    "locale/cs/LC_MESSAGES/mathdice.mo": "locale/de/LC_MESSAGES/mathdice.mo",
}


def test_the_childrens_screens_make_room_for_new_rows(tmp_path):
    root = ASSETS.parent
    for folder in ("mathdice", "assets"):
        shutil.copytree(root / folder, tmp_path / folder)
    for name, start, row in ROWS:
        source = (path := tmp_path / "mathdice" / name).read_text("utf-8")
        assert source.count(start) == 1
        path.write_text(source.replace(start, start + row), "utf-8")
    for new, like in FILES.items():
        (tmp_path / "assets" / new).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ASSETS / like, tmp_path / "assets" / new)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (tmp_path, root)))}
    command = [sys.executable, "-P", __file__]
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0 and "Traceback" not in done.stderr, done.stderr


def test_a_widget_without_a_box_is_an_error(qapp):
    with pytest.raises(ValueError, match="more widgets than boxes"):
        place_all([QWidget(), QWidget()], [Box(0, 0, 50, 50)])


def each_has_room(app, widgets, picture):
    app.window.grab().save(f"{picture}.png")
    places = [each.geometry() for each in widgets]
    assert all(app.screen.rect().contains(place) for place in places)
    assert all(min(place.width(), place.height()) >= TARGET for place in places)
    assert not any(one.intersects(other) for one, other in combinations(places, 2))


def open_the_screens():
    application()
    store = Store.open(Path("data"))
    child = children.add(
        store, "Ana", picture="wolf", hat="beret", dice_colour="lemon", cloth="red"
    )
    children.add_marks(store, child, ["hat:beret", "dice_colour:lemon", "cloth:red", "comet"])
    app = Driver(store)
    app.click("Ana")
    app.router.deaf.stop()
    assert app.has("Sail to: Fives")
    each_has_room(app, app.screen.chart.islands, "map")
    app.click("My island")
    each_has_room(app, [app.find("Comet: 5000 sums"), app.screen.scene.animal], "island")
    app.click("Dress up")
    assert all(app.find(name).isChecked() for name in ("Lemon dice", "Red cloth", "Beret"))
    each_has_room(app, app.screen.places, "wardrobe")
    app.start(names=["Ana"])
    app.window.grab()
    save_worksheets([Figures(store, child, Period(date.today()))], "within-5", Path("sheet.pdf"))

    app = Driver(store, language="cs")
    app.router.new_player("")
    app.click("Ž")
    assert app.screen.name.text() == "Ž" and app.has("Wolf")
    each_has_room(app, [*app.screen.keys, *app.screen.animals], "new-player")


if __name__ == "__main__":
    open_the_screens()
