import shutil
from contextlib import closing
from datetime import date
from random import Random

import pytest

from mathdice.errors import Problem
from mathdice.play.sitting import Sitting
from mathdice.progress import children, pin
from mathdice.progress.plain_files import Merge
from mathdice.storage.recovery import backups, salvage
from mathdice.storage.store import FILE_NAME, Store
from tests.playing import answer, contents, record, sit, to_next_sum, tries_of
from tests.storage.files import PAGE, SECTOR, erase_for_good, released, root_of, wipe


def play(store, games):
    for child in children.find_or_add(store, ["Ada", "Ben"]):
        for _game in range(games):
            record(store, child, "2026-03-02", *["3 - 5: 0 -2"] * 10)


@pytest.fixture
def played(store):
    """480 answers in the backup, and 240 since."""
    play(store, 12)
    backups.back_up_if_changed(store.path, date(2026, 3, 2))
    play(store, 6)
    return store


def rescue(store):
    store.close()  # as the window does: Windows renames no file that is open
    return salvage.rescue(store.home)


def counted(store):
    return sum(len(tries_of(store, child.name)) for child in children.everyone(store))


@pytest.mark.parametrize("index", ["seats_of_child", "seats_of_match", "matches_in_order"])
def test_with_an_index_page_wiped_nothing_is_missing(played, index):
    before = contents(played), played.computer
    wipe(played.path, root_of(played, index), PAGE)
    assert str(rescue(played)) == "720 answers are safe. Nothing is missing."
    with Store.open(played.home) as mended:
        assert (contents(mended), mended.computer) == before


@pytest.mark.parametrize("table", ["sqlite_master", "settings", "details", "seats", "matches"])
@pytest.mark.parametrize("backed_up", [False, True])
def test_every_answer_still_counts_without_the_other_tables(played, table, backed_up):
    if not backed_up:
        shutil.rmtree(played.backups())
    wipe(played.path, 0 if table == "sqlite_master" else root_of(played, table), PAGE)
    assert "may be missing" in str(rescue(played))
    with Store.open(played.home) as mended:
        mended.check()
        assert [len(tries_of(mended, each.name)) for each in children.active(mended)] == [360, 360]


@pytest.mark.parametrize("byte", [b"\0", b"\xff"])
def test_a_wiped_sector_invents_nothing_and_what_is_said_to_be_missing_is(played, tmp_path, byte):
    whole, true = played.path.read_bytes(), set(contents(played)["tries"])
    starts, losses = range(0, len(whole), SECTOR), set()
    for start in Random(1).sample(starts, 40):
        (file := tmp_path / "damaged").write_bytes(whole)
        wipe(file, start, SECTOR, byte)
        with salvage.salvaged(file) as (path, outcome), Store(path) as mended:
            assert set(contents(mended)["tries"]) <= true
            assert outcome.answers == counted(mended) >= 720 - 90  # at worst, one page's
            assert outcome.lost in (None, 720 - outcome.answers)
            losses.add(outcome.lost and "some")
    assert losses == {None, 0, "some"}


def test_a_file_cut_short_gives_what_is_left(played, tmp_path):
    whole = played.path.read_bytes()
    (file := tmp_path / "cut").write_bytes(whole[: len(whole) * 3 // 4])
    with salvage.salvaged(file) as (_path, outcome):
        assert 200 < outcome.answers < 720 and outcome.lost is None


def test_a_rescue_keeps_the_pin_an_unfinished_game_and_an_erasure(played):
    pin.choose(played, "1234")
    erase_for_good(played, children.named(played, "Ben")[0].ids)
    sitting = answer(sit(played, "Ada", game="yatzy", rounds=15), 2)
    for _miss in range(300):  # so that its steps spill over more than one page
        sitting.answer(to_next_sum(sitting).sum.answer + 1, 1)
    wipe(played.path, root_of(played, "seats_of_match"), PAGE)
    rescue(played)
    with Store.open(played.home) as mended:
        pin.unlock(mended, "1234")
        assert b"Ben" not in mended.path.read_bytes()
        assert Sitting.unfinished(mended, sitting.players).match == sitting.match


def test_a_pin_that_was_reset_does_not_come_back_from_the_backup(store):
    pin.choose(store, "1234")
    play(store, 1)
    backups.back_up_if_changed(store.path, date(2026, 3, 2))
    pin.remove(store)
    wipe(store.path, root_of(store, "seats_of_match"), PAGE)
    rescue(store)
    with Store.open(store.home) as mended:
        assert not pin.is_set(mended)


def test_a_later_merge_puts_true_names_and_games_in_place_of_stand_ins(played, tmp_path):
    before = contents(played)
    played.copy_to(stick := tmp_path / "stick.mathdice")
    shutil.rmtree(played.backups())
    for table in ("details", "seats", "seats_of_child"):
        wipe(played.path, root_of(played, table), PAGE)
    rescue(played)
    with Store.open(played.home) as mended, closing(Merge(mended, [stick])) as merge:
        assert len(tries_of(mended, "Name lost 1")) == 720
        merge.apply(mended)
        assert [len(tries_of(mended, name)) for name in ("Ada", "Ben")] == [360, 360]
        assert contents(mended)["seats"] == before["seats"]


def test_a_damaged_store_of_the_first_format_is_rescued(tmp_path):
    wipe(released(tmp_path / FILE_NAME), 0, SECTOR)
    salvage.rescue(tmp_path)
    with Store.open(tmp_path) as mended:
        assert len(tries_of(mended, "Chloé")) == 3
        assert mended.value("SELECT stamp = time FROM matches")


def test_a_file_of_another_kind_is_refused(tmp_path):
    (file := tmp_path / "letter").write_bytes(Random(1).randbytes(200_000))
    with pytest.raises(Problem, match="Nothing can be read"), salvage.salvaged(file):
        pass
