import errno
import os
import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from pathlib import Path
from unittest.mock import patch

import pytest

from mathdice.errors import Problem
from mathdice.learning.prizes.rewards import owned, things_on_offer
from mathdice.progress import children, pin, rewards, set_work
from mathdice.progress.places import Place, places_of, put
from mathdice.progress.plain_files import Merge
from mathdice.storage import entries, merging, settings
from mathdice.storage.order import DAY
from mathdice.storage.recovery import backups, salvage
from mathdice.storage.store import Store
from mathdice.storage.sync import computers, encryption, membership, syncing
from tests.playing import answer, contents, sit, tries_of
from tests.storage.files import PAGE, days_later, erase_for_good, released, root_of, wipe
from tests.storage.test_merging import computer, names


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(pin, "ROUNDS", 10)
    monkeypatch.setattr(encryption, "key_from", lambda code, salt: (code.encode() + salt).ljust(32))
    monkeypatch.setattr("os.fsync", lambda _handle: None)


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def join(store, stick, code):
    return syncing.sync(store, stick, membership.find(encryption.classes_in(stick), code))


@pytest.fixture
def other(store, stick, tmp_path):
    """In a class with `store`, in which Zebedee and Owl have played."""
    answer(sit(store, "Zebedee", "Owl"))
    code = syncing.start(store, stick, "2B").code
    with computer(tmp_path / "other") as other:
        join(other, stick, code)
        yield other


def rounds(stick, *stores, times=2):
    for each in stores * times:
        assert not syncing.sync(each, stick).skipped


def everything(store):
    tables = ("class_settings", "set_work")
    return contents(store) | {name: sorted(store.run(f"SELECT * FROM {name}")) for name in tables}


class Killed(BaseException):
    pass


STEPS = [
    (encryption, "unseal"),
    (syncing, "_gather"),
    (merging, "take_in"),
    (computers, "part_from_clones"),
    (computers, "sign"),
    (encryption, "seal"),
    (encryption, "read_back"),
    (syncing, "flush_folder"),
    (syncing, "_remove"),
]


def sync_until(step, happens, store, stick):
    """Something happens just after that step, once."""
    real, pending = getattr(*step), [happens]

    def then(*arguments, **options):
        result = real(*arguments, **options)
        if pending:
            pending.pop()()
        return result

    with patch.object(*step, then), suppress(Killed):
        assert not syncing.sync(store, stick).skipped


def kill():
    raise Killed


def test_the_code_alone_brings_children_settings_work_and_the_pin(store, stick, tmp_path):
    pin.choose(store, "1234")
    settings.OFFER_GUEST.write(store, False)
    settings.LARGE_TEXT.write(store, True)
    plan = set_work.give(store, set_work.Who(), set_work.Task(), 60)
    children.add(store, "Fox")
    code = syncing.start(store, stick, "2B").code
    with computer(tmp_path / "other") as other:
        with days_later(1):
            pin.choose(other, "9999")
        join(other, stick, code.lower().replace("-", " ").replace("0", "o").replace("1", "l"))
        rounds(stick, store, other)
        pin.unlock(other, "1234")
        assert (names(other), set_work.plans(other)) == (["Fox"], [plan])
        assert not settings.OFFER_GUEST.read(other) and not settings.LARGE_TEXT.read(other)
        pin.remove(other)
        rounds(stick, store, other)
        assert not pin.is_set(store) and not pin.is_set(other)


def test_the_stick_holds_one_sealed_file_and_nothing_new_writes_nothing(store, other, stick):
    rounds(stick, store, other)
    (file,) = stick.iterdir()
    assert not any(word in file.read_bytes() for word in (b"Zebedee", b"SQLite", b'2B"'))
    before = store.path.read_bytes()
    rounds(stick, store, other)
    assert (list(stick.iterdir()), store.path.read_bytes()) == ([file], before)


def test_a_saved_backup_does_not_hold_the_code_and_is_never_removed(store, other, stick):
    backups.save(store, file := stick / "0123456789abcdef.mathdice")
    with closing(Merge(other, [file])) as merge:
        merge.apply(other)
    rounds(stick, store, other)
    assert membership.of(store).code.encode() not in file.read_bytes()


@pytest.mark.parametrize("how", ["cut", "altered", "longer", "empty", "newer", "inner", "huge"])
def test_a_bad_file_is_named_kept_and_blocks_nobody(store, other, stick, how, monkeypatch):
    (good,), bad, ours = stick.iterdir(), stick / f"bad{encryption.ENDING}", membership.of(store)
    whole, at = good.read_bytes(), len(encryption.MAGIC) + encryption.SALT_BYTES
    if how in ("inner", "huge"):
        store.copy_to(plain := stick.with_name("plain"))
        with Store(plain) as copy:
            copy.run("PRAGMA user_version = 99")
        os.truncate(plain, 2_000_000)
        encryption.seal(plain, bad, ours.salt, ours.key)
        monkeypatch.setattr(encryption, "LARGEST_FILE", 1_000_000 if how == "huge" else 10**9)
    else:
        spoilt = {
            "cut": whole[:-30],
            "altered": whole[:-50] + bytes([whole[-50] ^ 1]) + whole[-49:],
            "longer": whole + b"!",
            "newer": whole[:at] + b"\x09" + whole[at + 1 :],
        }
        bad.write_bytes(spoilt.get(how, b""))
    answer(sit(store, "Cat"))
    for each in (store, other):
        (problem,) = syncing.sync(each, stick).skipped
        said = {"newer": "newer", "inner": "newer", "huge": "more than"}.get(how, "damaged")
        assert bad.name in str(problem) and said in str(problem)
    assert bad.exists() and "Cat" in names(other)


@pytest.mark.parametrize(("error", "said"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_stick_that_takes_nothing_keeps_its_file_and_starts_no_class(
    store, other, stick, tmp_path, error, said
):
    before = list(stick.iterdir())
    answer(sit(store, "Cat"))
    with computer(tmp_path / "third") as third, patch("os.fsync") as flush:
        flush.side_effect = [None, OSError(error, "")] * 2  # the scratch copy is flushed first
        with patch("mathdice.files.flush_folder"):
            for attempt in (syncing.sync, lambda _store, at: syncing.start(third, at, "3A")):
                with pytest.raises(Problem, match=said):
                    attempt(store, stick)
        assert membership.of(third) is None
    assert list(stick.iterdir()) == before


def test_format_1_stick_files_come_in_whole_and_only_then_are_removed(store, stick):
    old, cut = (released(stick / f"{at:016x}.mathdice") for at in (1, 2))
    os.truncate(cut, 5000)
    with closing(sqlite3.connect(old)) as db, db:
        db.execute("INSERT INTO erased VALUES (5)")
        db.execute("INSERT OR REPLACE INTO settings VALUES ('offer_guest', 'false')")
    assert syncing.start(store, stick, "2B").old_files == [old, cut]
    with closing(Merge(store, [old, cut], skip_bad=True)) as merge:
        merge.apply(store)
    assert syncing.sync(store, stick).old_files == [cut]
    assert len(tries_of(store, "Chloé")) == 3 and 5 in entries.erased(store)


def test_a_format_1_store_keeps_its_settings_and_erasures(tmp_path):
    (tmp_path / "old").mkdir()
    with closing(sqlite3.connect(released(tmp_path / "old" / "mathdice.sqlite"))) as db, db:
        db.execute("INSERT INTO erased VALUES (5)")
        db.execute("INSERT OR REPLACE INTO settings VALUES ('offer_guest', 'false')")
    with Store.open(tmp_path / "old") as store:
        assert not settings.OFFER_GUEST.read(store) and 5 in entries.erased(store)


def test_computers_are_named_overdue_and_forgotten(store, other, stick):
    computers.rename(other, other.computer, "Corridor")
    rounds(stick, other, store)
    assert computers.computer_names(store) == {
        store.computer: "Computer 1",
        other.computer: "Corridor",
    }
    today, soon, later = (date.fromtimestamp(time.time() + days * DAY) for days in (0, 7, 9))
    assert [computers.listed(store)[1].overdue(day) for day in (soon, later)] == [False, True]
    assert computers.behind_text(store, today) == ""
    assert "Corridor (9 days ago)" in computers.behind_text(store, later)
    computers.forget(store, other.computer)
    assert computers.behind_text(store, later) == ""


def test_the_command_starts_joins_and_never_starts_a_second_by_accident(
    run, store, stick, tmp_path
):
    answer(sit(store, "Fox"))
    assert membership.tidy_code(run("sync", stick)[1].split()[4]) == membership.of(store).code
    pupil = ["--data-dir", tmp_path / "pupil"]
    for words in ([], ["--code", "AAAA-BBBB-CCCC"], ["--code", "x"]):
        status, out, err = run("sync", stick, *pupil, *words)
        assert (status, out, err.count("\n")) == (1, "", 1) and not Path(pupil[1]).exists()
    assert run("sync", stick, "--new", "3A", "--data-dir", tmp_path / "next door")[0] == 0
    _status, out, err = run("sync", stick, *pupil, "--code", membership.of(store).code)
    assert "4 new answers" in out and "left alone" in err and len(list(stick.iterdir())) == 2
    with days_later(9):
        assert "Computer 1 (9 days ago)" in run("report", *pupil)[2]
    assert membership.of(store).code in run("reset-pin")[2]


def zebedee(store):
    return children.named(store, "Zebedee")[0].ids


@pytest.mark.parametrize("days", [0, 15])
def test_a_format_1_erasure_hides_nobody_unasked(stick, tmp_path, days):
    for name in "ab":
        (tmp_path / name).mkdir()
        released(tmp_path / name / "mathdice.sqlite")
    with closing(sqlite3.connect(tmp_path / "a" / "mathdice.sqlite")) as old:
        old.executescript(
            "INSERT INTO erased SELECT DISTINCT child FROM details;"
            " DELETE FROM details; DELETE FROM tries; DELETE FROM matches; DELETE FROM marks"
        )
    with computer(tmp_path / "a") as erased, computer(tmp_path / "b") as kept:
        join(erased, stick, syncing.start(kept, stick, "2B").code)
        with days_later(days):
            rounds(stick, erased, kept)
        assert len(tries_of(kept, "Chloé")) == len(tries_of(erased, "Chloé")) == 3


def test_a_backup_that_cannot_be_cleaned_stops_no_sync_and_is_tried_again(store, other, stick):
    for day in (1, 2):
        answer(sit(store, "Owl"))
        backups.back_up_if_changed(store.path, date(2026, 1, day))
    stuck, read_only = sorted(store.backups().iterdir())
    read_only.chmod(0o444)
    whole = stuck.read_bytes()
    with Store(stuck) as newer:
        newer.run("PRAGMA user_version = 99")
    erase_for_good(store, zebedee(store))
    rounds(stick, store, other)
    assert backups.beyond_reach(store) == [stuck] and b"Zebedee" not in read_only.read_bytes()
    stuck.write_bytes(whole)
    syncing.sync(store, stick)
    assert backups.beyond_reach(store) == [] and b"Zebedee" not in stuck.read_bytes()


def test_a_sync_replaces_a_rescues_stand_in_games_whole(store, other, stick):
    before = contents(store)
    wipe(store.path, root_of(store, "matches"), PAGE)
    store.close()  # as the window does, since Windows moves no open file
    salvage.rescue(store.home)
    with computer(store.home) as mended:
        (owl,) = children.named(mended, "Owl")
        assert rewards.personal_bests(mended, owl) == []
        rounds(stick, mended, other)
        assert contents(mended) == contents(other) == before
        assert rewards.personal_bests(mended, owl) == rewards.personal_bests(other, owl)
        files = list(stick.iterdir())
        rounds(stick, mended, other)
        assert list(stick.iterdir()) == files


@pytest.mark.parametrize("had_one", [False, True])
def test_a_joining_computers_pin_holds_only_if_the_class_never_had_one(
    store, stick, tmp_path, had_one
):
    if had_one:
        pin.choose(store, "1111")
        pin.remove(store)
    with computer(tmp_path / "other") as other:
        pin.choose(other, "9999")
        join(other, stick, syncing.start(store, stick, "2B").code)
        rounds(stick, store, other)
        assert pin.is_set(store) == pin.is_set(other) == (not had_one)


def test_two_computers_choices_and_moves_on_an_island_both_survive(store, other, stick):
    answer(sit(store, "Owl", game="practice"))
    rounds(stick, store, other)
    owl, marks = children.only(store, "Owl"), set()
    (trip,) = rewards.trips_owed(store, owl, marks)
    for each, reward in zip((store, other), things_on_offer(marks, trip), strict=False):
        rewards.choose_thing(each, owl, reward, trip)
    moved = {"sun": Place(0, 100, 200, True), "tree": Place(1, 300, 400, True)}
    put(store, owl, {"sun": moved["sun"]})
    put(other, owl, {"tree": moved["tree"]})
    for _again in range(3):  # a place that the program found never outvotes the child's
        put(other, owl, {"sun": Place(0, 500, 200)})
    answer(sit(other, "Owl", game="practice"))
    rounds(stick, store, other)
    marks = children.marks(store, owl)
    assert everything(store) == everything(other) and places_of(other, owl) == moved
    assert len(owned(marks)) == 2 and len(rewards.trips_owed(store, owl, marks)) == 1
