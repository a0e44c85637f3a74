import os
import shutil
import sqlite3
import stat
from contextlib import closing
from datetime import date

import pytest

from mathdice.errors import Problem
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.storage import schema
from mathdice.storage.merge_rules import TABLES
from mathdice.storage.recovery import backups, salvage
from mathdice.storage.store import FILE_NAME, Damaged, Store, Unplugged
from tests.playing import answer, sit, to_next_sum, tries_of
from tests.storage.files import released


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_the_data_folder_is_private(store):
    assert stat.S_IMODE(store.folder.stat().st_mode) == 0o700
    assert stat.S_IMODE(store.path.stat().st_mode) == 0o600


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_a_folder_set_up_for_several_logins_stays_usable_by_them(tmp_path):
    tmp_path.chmod(0o770)
    with Store.open(tmp_path) as store:
        assert stat.S_IMODE(store.path.stat().st_mode) == 0o660


def test_commits_reach_the_disk(tmp_path):
    with Store.open(tmp_path) as store:
        assert store.value("PRAGMA synchronous") == 3
        assert store.value("PRAGMA journal_mode") == "delete"


def test_a_newer_format_is_refused_untouched(store):
    store.run("PRAGMA user_version = 99")
    before = store.path.read_bytes()
    with pytest.raises(Problem, match="newer Math Dice"):
        Store.open(store.folder)
    assert store.path.read_bytes() == before


def test_another_programs_database_is_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as other:
        other.execute("CREATE TABLE recipes (name)")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(Damaged):
        Store.open(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_an_upgrade_is_backed_up_first_and_is_all_or_nothing(store, monkeypatch):
    answer(sit(store, "Fox"))
    upgrades = [*schema.UPGRADES, "CREATE TABLE extra (x); not sql"]
    monkeypatch.setattr("mathdice.storage.store.UPGRADES", upgrades)
    with pytest.raises(sqlite3.OperationalError):
        Store.open(store.folder)
    assert not store.run("SELECT 1 FROM sqlite_master WHERE name = 'extra'")
    upgrades[-1] = "CREATE TABLE extra (x)"
    with Store.open(store.folder) as upgraded:
        assert upgraded.value("PRAGMA user_version") == len(upgrades)
        assert len(tries_of(upgraded, "Fox")) == 4
    with closing(sqlite3.connect(next(store.backups().iterdir()))) as backup:
        assert backup.execute("PRAGMA user_version").fetchone() == (len(upgrades) - 1,)


def test_on_a_full_disk_the_answer_is_not_taken_and_can_be_given_again(store):
    sitting = sit(store, "Fox", rounds=20)
    answer(sitting, 1)
    store.run(f"PRAGMA max_page_count = {store.value('PRAGMA page_count')}")
    given = 1
    with pytest.raises(Problem, match="the disk is full"):
        while True:
            question = to_next_sum(sitting)
            sitting.answer(question.sum.answer + 1, 1)
            given += 1
    assert len(tries_of(store, "Fox")) == given == sitting.match.misses + 1
    store.run("PRAGMA max_page_count = 100000")
    assert answer(sitting).match.over


def test_a_read_only_store_can_be_read_and_says_why_it_cannot_be_written(store):
    children.add(store, "Fox")
    store.run("PRAGMA query_only = ON")
    with pytest.raises(Problem, match="read-only"):
        children.add(store, "Owl")
    assert [child.name for child in children.everyone(store)] == ["Fox"]


def test_every_table_has_merge_and_erase_rules(store):
    tables = {name for (name,) in store.run("SELECT name FROM sqlite_master WHERE type = 'table'")}
    assert tables == TABLES.keys()


def test_a_mistake_in_our_sql_is_no_problem_of_the_users(store):
    for mistake in ("SELECT nothing FROM tries", "INSERT INTO marks VALUES (NULL, ?)"):
        with pytest.raises(sqlite3.Error):
            store.run(mistake)


def test_a_file_that_lacks_a_column_is_damaged(store):
    store.run("ALTER TABLE tries DROP COLUMN level")
    with pytest.raises(Damaged):
        store.check()


def test_an_upgrade_may_hold_semicolons(store, monkeypatch):
    upgrade = """
        CREATE TABLE extra (x DEFAULT 'a;b');
        CREATE TRIGGER echo AFTER INSERT ON erased BEGIN INSERT INTO extra VALUES (';'); END;
        INSERT INTO erased VALUES (1)
    """
    monkeypatch.setattr("mathdice.storage.store.UPGRADES", [*schema.UPGRADES, upgrade])
    with Store.open(store.folder) as upgraded:
        assert upgraded.run("SELECT x FROM extra") == [(";",)]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no modes")
def test_a_folder_opened_to_everyone_after_first_use_lets_them_in(store):
    answer(sit(store, "Fox"))
    backups.back_up_if_changed(store.path, date(2026, 1, 1))
    store.folder.chmod(0o777)
    Store.open(store.folder).close()
    modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in store.folder.rglob("*")}
    assert modes == {FILE_NAME: 0o666, "backups": 0o777, "2026-01-01.mathdice": 0o666}


def test_a_login_that_is_shut_out_is_told_what_to_do(store, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_asked: False)
    with pytest.raises(Problem, match="open Math Dice once under that login"):
        Store.open(store.folder)


@pytest.mark.skipif(os.name == "nt", reason="Windows renames no folder that is in use")
def test_a_pulled_stick_is_not_damage_and_the_game_goes_on_when_it_is_back(store, tmp_path):
    sitting = answer(sit(store, "Fox"), 2)
    to_next_sum(sitting)
    away = store.folder.rename(tmp_path / "pocket")
    store.folder.mkdir()  # the place where it was mounted
    for _again in range(2):
        with pytest.raises(Unplugged):
            answer(sitting, 1)
    with pytest.raises(Unplugged):
        salvage.rescue(store.home)
    assert list(store.folder.iterdir()) == []
    shutil.copytree(away, store.folder, dirs_exist_ok=True)  # mounted afresh, so another file
    answer(sitting)
    with Store.open(store.home) as back:
        assert len(tries_of(back, "Fox")) == 4


def test_the_first_released_format_still_opens(tmp_path):
    released(tmp_path / FILE_NAME)
    with Store.open(tmp_path) as store:
        assert [(str(row.sum), row.typed) for row in tries_of(store, "Chloé")] == [
            ("1 + 1", 2),
            ("2 − 6", 4),
            ("2 − 6", -4),
        ]
        players = [Player.of(child) for child in children.active(store)]
        assert answer(Sitting.unfinished(store, players)).match.totals == (-9,)
