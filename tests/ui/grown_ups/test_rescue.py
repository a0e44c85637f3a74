import os
import shutil
from datetime import date

import pytest

from mathdice.progress import children, pin
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from mathdice.ui import launch
from tests.playing import answer, sit, tries_of
from tests.storage.files import PAGE, SECTOR, root_of, wipe
from tests.storage.recovery.test_salvage import play
from tests.ui.table.test_table import GOOD


def test_damage_offers_the_newest_backup_by_its_day(app):
    answer(sit(app.store, "Fox"))
    backups.back_up_if_changed(app.store.path, date(2026, 3, 2))
    app.store.path.write_bytes(b"rubbish" * 9999)
    app.router.attempt(app.router.home)
    app.type("\n\n\n")  # a child's Enter gets no further than the door
    app.type(f"{app.screen._answer}\n")
    assert "from 2 Mar 2026" in app.words() and "Some answers may be missing" in app.words()
    app.click("Use the backup")
    assert app.has("Fox")
    app.store.close()


@pytest.mark.parametrize("wiped", ["seats_of_match", "settings"])
def test_the_rescue_wants_the_pin_of_the_store_or_its_backup_and_keeps_newer_answers(app, wiped):
    pin.choose(app.store, "1234")
    play(app.store, 2)
    backups.back_up_if_changed(app.store.path, date(2026, 3, 2))
    play(app.store, 1)
    app.click("Grown-ups")
    app.wait_until(lambda: app.at("Unlock"))
    app.type("\x1b")
    wipe(app.store.path, root_of(app.store, wiped), PAGE)
    app.to_grown_ups("1234")
    assert "is damaged" in app.words()
    app.to_grown_ups("1111")
    assert "not the PIN" in app.words()
    app.type("1234\n")
    assert "120 answers are safe" in app.words()
    app.click("Use the backup")
    assert len(tries_of(app.store, "Ada")) == 60
    app.store.close()


def test_damage_that_queries_pass_over_is_announced_before_any_figure(app):
    play(app.store, 1)
    wipe(app.store.path, root_of(app.store, "tries") + PAGE - SECTOR, SECTOR)
    app.to_grown_ups()
    assert "is damaged" in app.words()


@pytest.mark.skipif(os.name == "nt", reason="Windows renames no folder that is in use")
def test_a_pulled_stick_is_asked_for_and_the_answer_is_then_saved(app, tmp_path):
    app.start(dice=GOOD)
    app.type("\n65\n")
    away = app.store.folder.rename(tmp_path / "pocket")
    app.type("11\n\n")
    assert "Put the stick back" in app.words() and not app.store.folder.exists()
    shutil.copytree(away, app.store.folder)
    app.wait_until(lambda: app.at("Table"))
    with Store.open(app.store.home) as back:
        assert [row.typed for row in tries_of(back, "Fox")] == [11]
    assert app.match.to_roll == 3


@pytest.mark.skipif(os.name == "nt", reason="Windows renames no folder that is in use")
def test_a_form_asks_for_the_stick_back_and_keeps_what_was_typed(app, tmp_path):
    children.add(app.store, "Fox")
    app.to_grown_ups()
    for words in ("Children", "Age, help and island", "Rename"):
        app.click(words)
    away = app.store.folder.rename(tmp_path / "pocket")
    app.type("Owl\n")
    assert "Put the stick back" in app.words()
    shutil.copytree(away, app.store.folder)
    app.click("Try again")
    app.click("OK")
    assert [child.name for child in children.active(app.store)] == ["Owl"]


def test_a_grown_up_is_told_when_backups_fail_and_the_day_of_the_last(app, monkeypatch):
    answer(sit(app.store, "Fox"))
    backups.back_up_if_changed(app.store.path, date(2026, 3, 2))
    answer(sit(app.store, "Fox"))

    def full(_file):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    launch._back_up_hourly(app.router)
    app.wait_until(lambda: app.router.backup_problem)
    app.to_grown_ups()
    assert "Backups are failing" in app.words() and "the disk is full" in app.words()
    app.click("OK")
    app.click("Computers")
    assert "Backups are failing" in app.words() and "is from 2 Mar 2026" in app.words()
