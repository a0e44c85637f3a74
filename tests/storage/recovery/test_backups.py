import os
from contextlib import closing
from datetime import date, timedelta

import pytest

from mathdice.errors import Problem
from mathdice.progress import children, pin
from mathdice.progress.plain_files import Merge
from mathdice.storage import entries
from mathdice.storage.recovery import backups, salvage
from mathdice.storage.store import Damaged, Store
from mathdice.ui import launch
from tests.playing import answer, sit, tries_of
from tests.storage.files import SECTOR, erase_for_good, released, root_of, wipe

DAY = date(2026, 3, 2)


def back_up(store, day=DAY):
    backups.back_up_if_changed(store.path, day)
    return sorted(file.name for file in store.backups().iterdir())


def test_a_backup_is_made_after_use_and_not_otherwise(store):
    assert back_up(store) == []
    answer(sit(store, "Fox"))
    assert back_up(store) == back_up(store, DAY + timedelta(1)) == ["2026-03-02.mathdice"]


def test_backups_are_thinned_by_day_week_and_month():
    days = [date(2026, 12, 31) - timedelta(back) for back in range(700)]
    kept = sorted(backups.worth_keeping(days, days[0]), reverse=True)
    assert kept[:7] == days[:7]
    assert [str(day) for day in kept[7:11]] == [
        "2026-12-20",
        "2026-12-13",
        "2026-12-06",
        "2026-11-30",
    ]
    assert (len(kept), str(kept[-1])) == (21, "2026-01-31")


def test_a_clock_that_jumps_ahead_does_not_wipe_the_backups():
    days, wrong = [DAY - timedelta(back) for back in range(6)], date(2099, 1, 1)
    assert backups.worth_keeping([*days, wrong], wrong) == {*days, wrong}


@pytest.mark.parametrize("left", [b"", b"rubbish" * 999, None])
def test_a_damaged_store_is_set_aside_and_the_newest_good_backup_restored(store, left):
    for day in (DAY, date(1999, 1, 1), DAY + timedelta(1)):
        answer(sit(store, "Fox"))
        back_up(store, day)
    (store.backups() / "2026-03-03.mathdice").write_bytes(b"cut")
    store.close()
    store.path.unlink()
    if left is not None:
        store.path.write_bytes(left)
    with pytest.raises(Damaged):
        Store.open(store.folder)
    salvage.rescue(store.folder)
    with Store.open(store.folder) as restored:
        assert len(tries_of(restored, "Fox")) == 8
    kept = [file.read_bytes() for file in store.backups().glob("damaged-*")]
    assert kept == ([] if left is None else [left])


def test_a_damaged_store_never_replaces_a_good_backup(store):
    answer(sit(store, "Fox", rounds=20))
    back_up(store)
    whole = store.path.read_bytes()
    store.path.write_bytes(whole[:8192].ljust(len(whole), b"x"))
    os.utime(store.path, (1e9, 1e9))
    with pytest.raises(Damaged):
        back_up(store)
    assert backups.newest_good(store.folder).answers == 99


def test_erasing_reaches_into_the_backups(store):
    answer(sit(store, "Zebedee", "Owl"))
    back_up(store)
    erase_for_good(store, children.named(store, "Zebedee")[0].ids)
    files = [file for file in store.folder.rglob("*") if file.is_file()]
    assert len(files) == 2
    assert not any(b"Zebedee" in file.read_bytes() for file in files)
    assert backups.newest_good(store.folder).answers == len(tries_of(store, "Owl")) == 4


def test_a_backup_replaces_only_one_that_holds_nothing_more(store, tmp_path):
    for _week in range(2):
        answer(sit(store, "Fox"))
        backups.save(store, tmp_path / "ours.mathdice")
    with Store.open(tmp_path / "other") as other, pytest.raises(Problem, match="is kept"):
        backups.save(other, tmp_path / "ours.mathdice")


def test_a_backup_with_a_child_since_erased_is_not_replaced(store, tmp_path):
    answer(sit(store, "Ada", "Ben"))
    backups.save(store, file := tmp_path / "ours.mathdice")
    before = file.read_bytes()
    erase_for_good(store, children.named(store, "Ada")[0].ids)
    with pytest.raises(Problem, match="is kept"):
        backups.save(store, file)
    assert file.read_bytes() == before


def test_an_older_backup_stays_in_its_format_when_looked_at_or_erased_from(store):
    released(file := store.backups() / "2026-01-01.mathdice")
    before = file.read_bytes()
    assert backups.newest_good(store.home).answers == 3
    salvage.Rescue(store.home).close()
    assert file.read_bytes() == before
    with closing(Merge(store, [file])) as merge:
        merge.apply(store)
    erase_for_good(store, [6096265878225281130])
    with Store(file) as backup:
        assert (backup.value("PRAGMA user_version"), entries.read(backup)) == (1, {})


def test_backups_from_a_spell_of_future_dates_do_not_crowd_out_real_ones():
    real = [DAY - timedelta(back) for back in range(30)]
    wrong = [date(2099, 1, 1) + timedelta(weeks=week) for week in range(60)]
    assert backups.worth_keeping(real + wrong, DAY) >= backups.worth_keeping(real, DAY)


def test_a_rescue_prefers_a_later_backup_with_as_many_answers(tmp_path):
    released(tmp_path / "mathdice.sqlite")
    with Store.open(tmp_path) as store:
        pin.choose(store, "4321")
        children.add(store, "Ben")
        back_up(store, date.today())
    store.path.write_bytes(b"")
    salvage.rescue(tmp_path)
    with Store.open(tmp_path) as mended:
        pin.unlock(mended, "4321")
        assert children.named(mended, "Ben")


def test_damage_is_found_in_the_background_when_no_backup_is_due(store):
    answer(sit(store, "Fox"))
    assert launch._back_up(store) is None
    changed = store.path.stat().st_mtime_ns
    wipe(store.path, root_of(store, "tries"), SECTOR)
    os.utime(store.path, ns=(changed, changed))
    problem = launch._back_up(store)
    assert isinstance(problem, Damaged) and problem.path == store.path
