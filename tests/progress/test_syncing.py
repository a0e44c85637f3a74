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
    history,
    membership,
    merging,
    pin,
    rewards,
    salvage,
    sealed,
    set_work,
    settings,
    syncing,
)
from mathdice.progress.merging import Merge
from mathdice.progress.order import DAY
from mathdice.progress.store import Store, among
from tests.playing import answer, contents, record, sit, tries_of
from tests.progress.files import PAGE, days_later, erase_for_good, released, root_of, wipe
from tests.progress.test_merging import computer, do_something, merge, names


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


def shown(store):
    """The living children, and every answer of theirs."""
    theirs = f"seat IN (SELECT id FROM seats WHERE child IN {among(erasing.living(store))})"
    return children.everyone(store), set(store.run(f"SELECT seat, id FROM tries WHERE {theirs}"))


def sync_losing_no_game(store, stick):
    """A game stays unless its own child is erased."""
    erasing.remove_due(store)
    before = store.run("SELECT DISTINCT seat, child FROM tries JOIN seats ON seats.id = seat")
    assert not syncing.sync(store, stick).skipped
    living = erasing.living(store)
    kept = {seat for seat, child in before if child in living}
    assert kept <= {seat for seat, _try in shown(store)[1]}


@pytest.mark.parametrize("slips", [False, True], ids=["steady clocks", "a clock that slips"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("MATHDICE_SEEDS", "2"))))
def test_five_computers_agree_and_lose_nothing_whatever_happens(
    seed, slips, stick, tmp_path, monkeypatch
):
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
        if slips:  # the others are right, or they might agree with it
            wrong = dict.fromkeys(five, 0)
        played, seated, day, steps = set(), set(), 0, chance.sample(STEPS, len(STEPS))
        erased_on, had_their_days, known = {}, set(), set()

        def sync_by_own_clock(store):
            with patch("time.time", return_value=began + day * DAY + wrong[store]):
                sync_losing_no_game(store, stick)

        def remove_due(store, real=erasing.remove_due):
            real(store)
            note_removals(store)  # now, since this very sync may bring the child back

        def note_removals(store):
            for entry in erasing.gone(store):
                if day - erased_on[entry] > erasing.DAYS - 0.01:
                    had_their_days.add(entry)
                else:
                    assert slips and (store is second or (store, entry) not in known)
            known.update((store, entry) for entry in children.entries(store))

        monkeypatch.setattr(erasing, "remove_due", remove_due)
        for turn in range(110):
            store, another = chance.sample(five, 2)
            day += chance.random() * 0.8
            now.return_value = began + day * DAY + wrong[store]
            people, roll = children.everyone(store), chance.random()
            hidden = children.everyone(store, recently_erased=True)
            if turn % 12 == 0:
                sync_until(steps[turn // 12 % len(steps)], kill, store, stick)
            elif slips and store is second:  # it only looks on, now and then from a month ahead
                now.return_value += chance.choice([0, 30 * DAY])
                sync_losing_no_game(store, stick)
            elif roll < 0.12:
                step = chance.choice([each for each in STEPS if each[1] != "take_in"])
                sync_until(step, partial(sync_by_own_clock, another), store, stick)
            elif roll < 0.3:
                sync_losing_no_game(store, stick)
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
            elif roll < 0.82 and people and (seats := store.run("SELECT id FROM seats")):
                history.move_game(store, chance.choice(seats)[0], chance.choice(people).id)
            elif people:
                do_something(store, chance)
            else:
                children.add(store, f"Child {turn}")
            played |= set(store.run("SELECT seat, id FROM tries"))
            seated |= set(store.run("SELECT id, child FROM seats"))
            note_removals(store)
        for store in five * 3:  # the third carries what the second overruled
            sync_by_own_clock(store)
        assert all(shown(store) == shown(first) for store in five)
        day += erasing.DAYS + 4  # for those that count their own days, on a slow clock too
        for store in five * 2:
            sync_by_own_clock(store)
        assert not children.everyone(first, recently_erased=True)
        assert all(everything(store) == everything(first) for store in five)
        assert len({store.computer for store in five}) == 5
        assert len(list(stick.glob(f"*{sealed.ENDING}"))) == 1
        removed = {seat for seat, child in seated if child in had_their_days}
        kept = {(seat, each) for seat, each in played if seat not in removed}
        assert kept <= set(first.run("SELECT seat, id FROM tries"))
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


def zebedee(store):
    return children.named(store, "Zebedee")[0].ids


def test_a_computer_that_first_hears_after_the_14_days_removes_the_child_at_once(
    store, other, stick
):
    answer(sit(other, "Zebedee"))
    backups.back_up_if_changed(other.path, date(2026, 1, 1))
    erasing.erase(store, zebedee(store))
    with days_later(15):
        syncing.sync(store, stick)
        assert "Erased on another computer: Zebedee." in str(syncing.sync(other, stick))
    assert not any(b"Zebedee" in file.read_bytes() for file in other.folder.rglob("*.*"))


def test_one_clock_that_is_ahead_does_not_end_the_14_days_for_the_class(store, other, stick):
    backups.back_up_if_changed(store.path, date(2026, 1, 1))
    erasing.erase(store, ids := zebedee(store))
    rounds(stick, store, other)
    with days_later(30):
        syncing.sync(other, stick)
    rounds(stick, store, other)
    assert backups.newest_good(store.home).answers == 8
    erasing.bring_back(store, ids)
    rounds(stick, store, other)
    assert len(tries_of(store, "Zebedee")) == len(tries_of(other, "Zebedee")) == 4


@pytest.mark.parametrize("brought_back", [False, True])
def test_answers_given_since_an_erasure_get_their_own_14_days(store, other, stick, brought_back):
    erasing.erase(store, ids := zebedee(store))
    with days_later(1):
        answer(sit(other, "Zebedee"))
    with days_later(15):
        rounds(stick, store, other)
        assert names(other) == ["Owl"] and erasing.days_left(other) == {ids[0]: 14}
        if brought_back:
            erasing.bring_back(other, ids)
    with days_later(30):
        rounds(stick, other, store)
    assert everything(store) == everything(other)
    assert len(contents(store)["tries"]) == (12 if brought_back else 4)


@pytest.mark.parametrize("first_sync", [1, 15])
def test_a_game_moved_to_an_erased_child_stays_with_its_own(store, other, stick, first_sync):
    ((seat, _game),) = history.seats_of(other, children.named(other, "Owl")[0])
    history.move_game(other, seat, (xavi := children.add(other, "Xavi")).id)
    erasing.erase(other, xavi.ids)
    for days in (first_sync, 16, 31):
        with days_later(days):
            rounds(stick, other, store)
    assert len(tries_of(store, "Owl")) == 4 and everything(store) == everything(other)


def test_a_child_kept_at_a_preview_is_not_erased_by_the_next_sync(store, other, stick):
    erase_for_good(other, zebedee(other))
    assert merge(store, other).erased_elsewhere
    assert not merge(store, other).erased_elsewhere
    rounds(stick, other, store)
    assert len(tries_of(store, "Zebedee")) == len(tries_of(other, "Zebedee")) == 4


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
    erasing.erase(store, zebedee(store))
    with days_later(15):
        rounds(stick, store, other)
    assert erasing.beyond_reach(store) == [stuck] and b"Zebedee" not in read_only.read_bytes()
    stuck.write_bytes(whole)
    syncing.sync(store, stick)
    assert erasing.beyond_reach(store) == [] and b"Zebedee" not in stuck.read_bytes()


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
