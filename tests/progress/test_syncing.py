import errno
import os
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from datetime import date
from functools import partial
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from mathdice.errors import Problem
from mathdice.progress import (
    backups,
    children,
    computers,
    erasing,
    membership,
    merging,
    pin,
    sealed,
    set_work,
    settings,
    syncing,
)
from mathdice.progress.merging import Merge
from mathdice.progress.order import DAY
from mathdice.progress.store import Store
from tests.playing import answer, contents, record, sit, tries_of
from tests.progress.files import days_later, released
from tests.progress.test_merging import computer, do_something, names


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    monkeypatch.setattr(pin, "ROUNDS", 10)
    monkeypatch.setattr(sealed, "key_from", lambda code, salt: (code.encode() + salt).ljust(32))
    monkeypatch.setattr("os.fsync", lambda _handle: None)


@pytest.fixture
def stick(tmp_path):
    (tmp_path / "stick").mkdir()
    return tmp_path / "stick"


def join(store, stick, code):
    return syncing.sync(store, stick, membership.find(sealed.classes_in(stick), code))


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
    (sealed, "unseal"),
    (syncing, "_gather"),
    (merging, "take_in"),
    (computers, "part_from_clones"),
    (computers, "sign"),
    (sealed, "seal"),
    (sealed, "read_back"),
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


@pytest.mark.parametrize("seed", range(int(os.environ.get("MATHDICE_SEEDS", "3"))))
def test_five_computers_agree_and_lose_nothing_whatever_happens(seed, stick, tmp_path):
    chance, began = Random(seed), 1_800_000_000
    clock = patch("time.time", return_value=began)
    with patch("os.urandom", Random(seed).randbytes), clock as now:
        first, second = computer(tmp_path / "0"), computer(tmp_path / "1")
        answer(sit(first, "Fox", "Owl", "Cat"), 6)
        join(second, stick, syncing.start(first, stick, "2B").code)
        five = [first, second]
        for name in "234":
            five.append(computer(shutil.copytree(second.folder, tmp_path / name)))
        for exact_clone in five[3:]:  # of a whole disk, so the folder has the same name too
            exact_clone.home = second.home
        wrong = dict(zip(five, (0, -15 * 365 * DAY, 9 * 365 * DAY, 0, -3 * DAY), strict=True))
        played, seated, day, steps = set(), set(), 0, chance.sample(STEPS, len(STEPS))
        erased_on, had_their_days = {}, set()

        def sync_by_own_clock(store):
            with patch("time.time", return_value=began + day * DAY + wrong[store]):
                assert not syncing.sync(store, stick).skipped

        def note_removals(store):
            for entry in erasing.gone(store):
                assert day - erased_on[entry] > erasing.DAYS - 0.01
                had_their_days.add(entry)

        for turn in range(110):
            store, another = chance.sample(five, 2)
            day += chance.random() * 0.8
            now.return_value = began + day * DAY + wrong[store]
            people, roll = children.everyone(store), chance.random()
            hidden = children.everyone(store, recently_erased=True)
            if turn % 12 == 0:
                sync_until(steps[turn // 12 % len(steps)], kill, store, stick)
            elif roll < 0.12:
                step = chance.choice([each for each in STEPS if each[1] != "take_in"])
                sync_until(step, partial(sync_by_own_clock, another), store, stick)
            elif roll < 0.3:
                syncing.sync(store, stick)
            elif roll < 0.36 and people[1:]:
                erasing.erase(store, ids := chance.choice(people).ids)
                erased_on = dict.fromkeys(ids, day) | erased_on
            elif roll < 0.42 and hidden:
                erasing.bring_back(store, chance.choice(hidden).ids)
            elif roll < 0.48:
                settings.HIDDEN_GAMES.write(store, [str(turn)])
            elif roll < 0.54:
                task = set_work.Task(chance.choice([None, "doubles"]))
                set_work.give(store, set_work.Who(), task, turn + 1)
            elif roll < 0.75 and people:
                record(store, chance.choice(people), "2027-01-01", "2 + 2: 5 4")
            elif people:
                do_something(store, chance)
            else:
                children.add(store, f"Child {turn}")
            played |= set(store.run("SELECT seat, id FROM tries"))
            seated |= set(store.run("SELECT id, child FROM seats"))
            note_removals(store)
        for store in five:  # time stops here, so that the rounds are quiet
            now.return_value = began + day * DAY + wrong[store]
            erasing.remove_due(store)
        for store in five * 2:
            sync_by_own_clock(store)
            note_removals(store)
        assert all(everything(store) == everything(first) for store in five)
        assert len({store.computer for store in five}) == 5
        assert len(list(stick.glob(f"*{sealed.ENDING}"))) == 1
        removed = {seat for seat, child in seated if child in had_their_days}
        kept = {(seat, each) for seat, each in played if seat not in removed}
        assert kept and kept <= set(first.run("SELECT seat, id FROM tries"))
        for store in five:
            store.close()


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


def test_after_14_days_an_erased_name_is_in_no_file(store, other, stick):
    for each in (store, other):
        backups.back_up_if_changed(each.path, date(2026, 1, 1))
    erasing.erase(store, children.named(store, "Zebedee")[0].ids)
    with days_later(13):
        rounds(stick, store, other)
        assert names(other) == ["Owl"] and len(contents(other)["tries"]) == 8
    with days_later(14.1):
        rounds(stick, store, other, times=1)
    sealed.unseal(next(stick.iterdir()), store.folder / "unsealed", membership.of(store).key)
    files = [file for each in (store, other) for file in each.folder.rglob("*") if file.is_file()]
    assert len(files) == 5 and not any(b"Zebedee" in file.read_bytes() for file in files)
    assert len(tries_of(other, "Owl")) == 4


def test_a_child_brought_back_in_time_survives_another_computers_14_days(store, other, stick):
    (child,) = children.named(store, "Zebedee")
    erasing.erase(store, child.ids)
    rounds(stick, store, other)
    erasing.bring_back(other, child.ids)
    with days_later(20):
        rounds(stick, store, other)
    assert len(tries_of(store, "Zebedee")) == 4


@pytest.mark.parametrize(("eraser", "reader"), [(-5000, 0), (0, 5000), (-20, 0)])
def test_a_wrong_clock_does_not_hurry_an_erasure(store, other, stick, eraser, reader):
    with days_later(eraser):
        erasing.erase(store, children.named(store, "Zebedee")[0].ids)
        syncing.sync(store, stick)
    for days in (reader, 0, reader):
        with days_later(days):
            syncing.sync(other, stick)
    assert len(contents(other)["tries"]) == 8


@pytest.mark.parametrize("how", ["cut", "altered", "longer", "empty", "newer", "inner", "huge"])
def test_a_bad_file_is_named_kept_and_blocks_nobody(store, other, stick, how, monkeypatch):
    (good,), bad, ours = stick.iterdir(), stick / f"bad{sealed.ENDING}", membership.of(store)
    whole, at = good.read_bytes(), len(sealed.MAGIC) + sealed.SALT_BYTES
    if how in ("inner", "huge"):
        store.copy_to(plain := stick.with_name("plain"))
        with Store(plain) as copy:
            copy.run("PRAGMA user_version = 99")
        os.truncate(plain, 2_000_000)
        sealed.seal(plain, bad, ours.salt, ours.key)
        monkeypatch.setattr(sealed, "LARGEST_FILE", 1_000_000 if how == "huge" else 10**9)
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
    assert len(tries_of(store, "Chloé")) == 3 and 5 in children.erased(store)


def test_a_format_1_store_keeps_its_settings_and_erasures(tmp_path):
    (tmp_path / "old").mkdir()
    with closing(sqlite3.connect(released(tmp_path / "old" / "mathdice.sqlite"))) as db, db:
        db.execute("INSERT INTO erased VALUES (5)")
        db.execute("INSERT OR REPLACE INTO settings VALUES ('offer_guest', 'false')")
    with Store.open(tmp_path / "old") as store:
        assert not settings.OFFER_GUEST.read(store) and 5 in children.erased(store)


def test_computers_are_named_overdue_and_forgotten(store, other, stick):
    computers.rename(other, other.computer, "Corridor")
    rounds(stick, other, store)
    assert computers.computer_names(store) == {
        store.computer: "Computer 1",
        other.computer: "Corridor",
    }
    soon, later = (date.fromtimestamp(time.time() + days * DAY) for days in (7, 9))
    assert computers.overdue_text(store, soon) == ""
    assert "Corridor (9 days ago)" in computers.overdue_text(store, later)
    computers.forget(store, other.computer)
    assert computers.overdue_text(store, later) == ""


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
