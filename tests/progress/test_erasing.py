"""Erasing and removing for good, across the computers of a class."""

import shutil
import sys
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from mathdice.errors import Problem
from mathdice.progress import children, erasing, history
from mathdice.storage.recovery import backups
from mathdice.storage.sync import encryption, membership, syncing
from tests.playing import answer, contents, sit, tries_of
from tests.storage.files import days_later, erase_for_good
from tests.storage.sync.test_syncing import everything, join, other, quick, rounds, stick, zebedee  # noqa: F401
from tests.storage.test_merging import computer, merge, names

# ruff: noqa: F811 (fixtures are imported)


def waiting(store):
    hidden = children.everyone(store, hidden=True)
    return {child.name: erasing.answers_of(store, child) for child in hidden}


def answers(store):
    return len(contents(store)["tries"])


def is_in_a_file(name, stick, *stores):
    ours = membership.of(stores[0])
    encryption.unseal(next(stick.iterdir()), plain := stick.with_name("unsealed"), ours.key)
    files = [file for each in stores for file in each.folder.rglob("*") if file.is_file()]
    return any(name.encode() in file.read_bytes() for file in [plain, *files])


def test_a_child_who_is_brought_back_keeps_every_answer_over_a_holiday(store, other, stick):
    answer(sit(other, "Zebedee"))  # the teacher's computer gets these only after the holiday
    erasing.erase(store, ids := zebedee(store))
    rounds(stick, store, other, times=1)
    with days_later(2):
        erasing.bring_back(store, ids)
    with days_later(17):
        rounds(stick, other, store)
    assert len(tries_of(store, "Zebedee")) == len(tries_of(other, "Zebedee")) == 8


@pytest.mark.parametrize(("eraser", "later"), [(0, 15), (0, 5000), (-20, 0), (-5000, 0), (400, 0)])
def test_no_clock_removes_an_erased_child(store, other, stick, eraser, later):
    with days_later(eraser):
        erasing.erase(store, zebedee(store))
        syncing.sync(store, stick)
    for days in (later, 0, later + 20):
        with days_later(days):
            rounds(stick, store, other)
    assert (answers(store), answers(other), names(other)) == (8, 8, ["Owl"])


@pytest.mark.parametrize("its_clock", [0, -20_000], ids=["right clock", "flat battery"])
def test_a_removed_name_is_in_no_file(store, other, stick, its_clock):
    for each in (store, other):
        backups.back_up_if_changed(each.path, date(2026, 1, 1))
    assert is_in_a_file("Zebedee", stick, other)
    erase_for_good(store, zebedee(store))
    syncing.sync(store, stick)
    with days_later(its_clock):
        assert "Erased on another computer: Zebedee." in str(syncing.sync(other, stick))
    assert not is_in_a_file("Zebedee", stick, store, other)
    assert len(tries_of(other, "Owl")) == backups.newest_good(other.home).answers == 4


@pytest.mark.parametrize("for_good", [False, True])
@pytest.mark.parametrize("played_before", [0, 4])
def test_erasing_a_duplicate_takes_nothing_from_the_child_it_was_joined_to(
    store, other, stick, for_good, played_before
):
    duplicate = children.add(store, "Zeb")
    answer(sit(store, "Zeb"), played_before)
    rounds(stick, store, other)
    (erase_for_good if for_good else erasing.erase)(store, duplicate.ids)
    children.join(other, duplicate, *children.named(other, "Zebedee"))
    answer(sit(other, "Zeb"))
    for days in (0, 20, 40):
        with days_later(days):
            rounds(stick, store, other)
    assert len(tries_of(store, "Zeb")) == len(tries_of(other, "Zeb")) == 8 + played_before
    erasing.erase(store, ids := children.named(store, "Zeb")[0].ids)
    rounds(stick, store, other)
    erasing.bring_back(other, ids)
    assert len(tries_of(other, "Zeb")) == 8 + played_before


def test_an_older_erase_and_bring_back_does_not_undo_an_erasure(store, other, stick):
    erasing.erase(other, ids := zebedee(other))
    erasing.bring_back(other, ids)
    erasing.erase(store, ids)
    rounds(stick, store, other)
    assert names(store) == names(other) == ["Owl"]
    erasing.bring_back(other, ids)
    syncing.sync(other, stick)
    assert "Brought back on another computer: Zebedee." in str(syncing.sync(store, stick))


@pytest.mark.parametrize("for_good", [False, True])
def test_a_moved_game_stays_with_the_right_child_when_she_is_erased(store, other, stick, for_good):
    ((seat, _game),) = history.seats_of(other, children.named(other, "Owl")[0])
    history.move_game(other, seat, (xavi := children.add(other, "Xavi")).id)
    (erase_for_good if for_good else erasing.erase)(other, xavi.ids)
    rounds(stick, other, store)
    assert tries_of(store, "Owl") == tries_of(other, "Owl") == []
    assert waiting(store) == ({} if for_good else {"Xavi": 4})
    assert everything(store) == everything(other)


def test_a_game_moved_away_meanwhile_is_not_removed_and_can_be_later(store, other, stick):
    ((seat, _game),) = history.seats_of(other, children.named(other, "Zebedee")[0])
    history.move_game(other, seat, (owl := children.named(other, "Owl")[0]).id)
    erase_for_good(store, zebedee(store))
    rounds(stick, store, other)
    assert len(tries_of(store, "Owl")) == 8 and not is_in_a_file("Zebedee", stick, store, other)
    erase_for_good(store, owl.ids)
    rounds(stick, store, other)
    assert answers(store) == answers(other) == 0


@pytest.mark.parametrize("then", ["brought back", "removed"])
def test_answers_that_nobody_was_shown_wait_under_erased_children(store, other, stick, then):
    unfinished = answer(sit(other, "Zebedee", rounds=5), 2)
    rounds(stick, other, store)
    answer(unfinished, 3)
    answer(sit(other, "Zebedee"))
    erase_for_good(store, ids := zebedee(store))
    rounds(stick, store, other)
    assert waiting(store) == waiting(other) == {"Zebedee": 7}
    (erasing.bring_back if then == "brought back" else erase_for_good)(store, ids)
    rounds(stick, store, other)
    assert everything(store) == everything(other)
    assert answers(other) == (11 if then == "brought back" else 4)
    assert is_in_a_file("Zebedee", stick, store, other) == (then == "brought back")


def test_only_what_was_shown_goes_if_more_arrives_before_the_grown_up_confirms(store, other, stick):
    erasing.erase(store, ids := zebedee(store))
    removal = erasing.Removal.of(store, children.everyone(store, hidden=True))
    answer(sit(other, "Zebedee"))
    rounds(stick, other, store)
    removal.carry_out(store)
    assert waiting(store) == {"Zebedee": 4}
    removal = erasing.Removal.of(store, children.everyone(store, hidden=True))
    erasing.bring_back(store, ids)
    with pytest.raises(Problem, match="Nothing was removed"):
        removal.carry_out(store)
    assert len(tries_of(store, "Zebedee")) == 4


def test_no_old_file_brings_removed_games_back_even_to_a_child_who_is_back(
    store, other, stick, tmp_path
):
    drawer = shutil.copytree(stick, tmp_path / "drawer")
    backups.save(store, backup := tmp_path / "old.mathdice")
    answer(sit(other, "Zebedee"))
    erase_for_good(store, ids := zebedee(store))
    for after in (4, 8):
        syncing.sync(store, shutil.copytree(drawer, tmp_path / f"stick {after}"))
        assert merge(store, backup).new_answers == 0 and answers(store) == after
        rounds(stick, other, store)
        erasing.bring_back(store, ids)
    assert len(tries_of(store, "Zebedee")) == 4


def test_a_plain_file_neither_removes_nor_brings_back(store, other, stick, tmp_path):
    with computer(tmp_path / "home") as home:
        merge(home, store)
        erase_for_good(home, zebedee(home))
        erasing.erase(store, (owl := children.named(store, "Owl")[0]).ids)
        children.join(home, children.add(home, "Owlet"), owl)
        assert [child.name for child in merge(store, home).erased_elsewhere] == ["Zebedee"]
    rounds(stick, store, other)
    assert names(store) == names(other) == ["Zebedee"] and answers(other) == 8


def test_what_a_computer_removed_before_its_first_class_removes_nothing_there(
    store, other, stick, tmp_path
):
    with computer(tmp_path / "home") as home:
        children.add(home, "Sister")
        merge(home, store)
        erase_for_good(home, zebedee(home))
        join(home, stick, membership.of(store).code)
        rounds(stick, store, other, home)
        assert len(tries_of(home, "Zebedee")) == len(tries_of(store, "Zebedee")) == 4


def test_a_grown_up_is_reminded_after_two_weeks(store):
    erasing.erase(store, children.add(store, "Fox").ids)
    reminded = [erasing.long_erased(store, date.today() + timedelta(n)) for n in (0, 14, 15, -9)]
    assert [len(each) for each in reminded] == [0, 0, 1, 1]


def test_the_command_hides_brings_back_and_removes(run, store, monkeypatch):
    answer(sit(store, "Zebedee", "Owl"))
    backups.back_up_if_changed(store.path, date(2026, 1, 1))
    for words in (
        ["Zebedee", "--for-good"],
        ["Zebedee", "--undo"],
        ["Nobody"],
        ["Owl", "--group=x"],
    ):
        assert run("erase", *words)[0] == 1 and names(store) == ["Owl", "Zebedee"]
    assert "hidden, with 4 answers" in run("erase", "zebedee")[1] and names(store) == ["Owl"]
    assert "back, with 4 answers" in run("erase", "Zebedee", "--undo")[1]
    run("erase", "Zebedee")
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(isatty=lambda: True, readline=lambda: ""))
    status, _out, err = run("erase", "Zebedee", "--for-good")
    assert (status, "has 4 answers" in err, waiting(store)) == (130, True, {"Zebedee": 4})
    sys.stdin.readline = lambda: "\n"
    assert "removed for good, with 4 answers" in run("erase", "Zebedee", "--for-good")[1]
    assert not any(b"Zebedee" in file.read_bytes() for file in store.folder.rglob("*.*"))


def test_the_command_never_guesses_between_namesakes(run, store):
    children.add_all(store, [{"name": "Sam", "group": group} for group in "aab"])
    assert "--group" in run("erase", "Sam")[2] and "window" in run("erase", "Sam", "--group=a")[2]
    assert run("erase", "Sam", "--group=b")[0] == 0 and names(store) == ["Sam", "Sam"]
