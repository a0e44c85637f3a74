"""Several classes on one computer, and sending children to another."""

import json
from datetime import date

import pytest

from mathdice.errors import Problem
from mathdice.progress import children, history, pin, set_work
from mathdice.storage import classes, moving, settings
from mathdice.storage.recovery import backups
from mathdice.storage.store import Store
from mathdice.storage.sync import membership, syncing
from tests.playing import answer, contents, sit, tries_of
from tests.storage.files import days_later, erase_for_good
from tests.storage.sync.test_syncing import STEPS, other, quick, rounds, stick, sync_until, zebedee  # noqa: F401
from tests.storage.test_merging import computer, merge, names

# ruff: noqa: F811 (fixtures are imported)


@pytest.fixture
def next_door(tmp_path):
    """Another class, 3A, with its teacher's computer. It has no PIN."""
    (folder := tmp_path / "stick of 3A").mkdir()
    with computer(tmp_path / "next door") as teacher:
        answer(sit(teacher, "Nia"))
        teacher.stick, teacher.code = folder, syncing.start(teacher, folder, "3A").code
        yield teacher


@pytest.fixture
def both(run, store, other, next_door):
    assert run("sync", next_door.stick, "--code", next_door.code)[0] == 0


def reported(run, *words):
    children = json.loads(run("report", "--format=json", *words)[1])["children"]
    return {child["name"]: child["sums"] for child in children}


@pytest.mark.parametrize("leaves_first", [True, False])
def test_another_classs_code_takes_no_children_pin_or_work_there(
    run, store, other, stick, next_door, leaves_first
):
    pin.choose(store, "1234")
    set_work.give(store, set_work.Who(), set_work.Task())
    if leaves_first:
        membership.leave(store)
    assert run("sync", next_door.stick, "--code", next_door.code)[0] == 0
    syncing.sync(next_door, next_door.stick)
    assert (names(next_door), pin.is_set(next_door)) == (["Nia"], False)
    assert set_work.plans(next_door) == [] and names(store) == ["Owl", "Zebedee"]


def test_a_lent_laptop_comes_back_and_deletes_nothing(run, store, other, stick, next_door):
    code = membership.of(store).code
    membership.leave(store)
    answer(sit(store, "Zebedee"))
    run("sync", next_door.stick, "--code", next_door.code)
    syncing.sync(next_door, next_door.stick)
    erase_for_good(next_door, [child.id for child in children.everyone(next_door)])
    with days_later(20):
        syncing.sync(next_door, next_door.stick)
        run("sync", next_door.stick)
        membership.leave(store)
        assert run("sync", stick, "--code", code)[0] == 0
        syncing.sync(other, stick)
    assert (len(tries_of(other, "Zebedee")), names(other)) == (8, ["Owl", "Zebedee"])


def test_a_restored_backup_still_belongs_to_its_class(
    run, store, other, stick, next_door, tmp_path
):
    backups.save(store, file := tmp_path / "2B.mathdice")
    new = ["--data-dir", tmp_path / "new"]
    with computer(new[1]) as restored:
        pin.choose(restored, "1234")  # as the window offers before anything else
    run("merge", file, *new)
    for folder, code in ((next_door.stick, next_door.code), (stick, membership.of(store).code)):
        assert run("sync", folder, "--code", code, *new)[0] == 0
    syncing.sync(next_door, next_door.stick)
    assert [each.name for each in classes.listed(new[1])] == ["2B", "3A"]
    assert names(next_door) == ["Nia"]


def test_children_who_were_never_in_a_class_join_the_first_and_are_named(run, store, next_door):
    children.add(store, "Fox")
    assert "joined the class: Fox" in run("sync", next_door.stick, "--code", next_door.code)[2]
    assert reported(run) == {"Fox": 0, "Nia": 4}


def test_with_several_classes_a_command_needs_the_name_of_one(run, both, tmp_path):
    commands = ("report", "export", "erase Nia", "reset-pin", "set-work --sums 5", "demo")
    for words in (*commands, "play race --player Nia", f"backup {tmp_path / 'b.mathdice'}"):
        status, out, err = run(*words.split(" ", 1 if "backup" in words else -1))
        assert (status, out) == (1, "") and '--class "2B", --class "3A"' in err
    assert "no class called 4C" in run("report", "--class", "4C")[2]
    assert reported(run, "--class", "3a") == {"Nia": 4}
    assert run("--class", "2B", "erase", "Owl")[0] == 0
    assert reported(run, "--class", "2B") == {"Zebedee": 4}


def test_sync_does_each_class_that_is_in_the_folder(run, both, other, stick, next_door, tmp_path):
    syncing.sync(next_door, stick, new_folder=True)
    for teacher, name in ((other, "Owl"), (next_door, "Nia")):
        answer(sit(teacher, name))
        syncing.sync(teacher, stick)
    news = "Synced. 0 new children, 4 new answers."
    assert run("sync", stick) == (0, f"2B: {news}\n3A: {news}\n", "")
    assert run("sync", next_door.stick)[1].startswith("3A:")
    assert "none of this computer's classes" in run("sync", tmp_path)[2]


def test_a_new_class_starts_empty_beside_the_others_and_looks_the_same(run, store, other, stick):
    settings.LARGE_TEXT.write(store, True)
    pin.choose(store, "1234")
    assert run("sync", stick, "--new", "2b")[0] == 0
    _first, second = classes.listed(store.home)
    with Store.open(second.home) as new:
        assert (second.name, names(new), pin.is_set(new)) == ("2b (2)", [], False)
        assert settings.LARGE_TEXT.read(new)


def test_a_class_is_removed_only_once_every_answer_is_on_the_stick(run, both, store, stick):
    answer(sit(store, "Zebedee"))
    backups.back_up_if_changed(store.path, date(2026, 1, 1))
    with pytest.raises(Problem, match="no stick or share has"):
        classes.remove(store)
    assert len(tries_of(store, "Zebedee")) == 8
    code = syncing.sync(store, stick).code
    classes.remove(store)
    files = [file.read_bytes() for file in store.folder.rglob("*") if file.is_file()]
    assert not any(word.encode() in file for file in files for word in ("Zebedee", code))
    assert reported(run) == {"Nia": 4}
    run("sync", stick, "--code", code)
    assert reported(run, "--class", "2B") == {"Owl": 4, "Zebedee": 8}


def test_answers_that_were_never_synced_keep_their_class_here(store):
    answer(sit(store, "Fox"))
    with pytest.raises(Problem, match="no stick or share has"):
        classes.remove(store)


def test_a_damaged_class_stops_no_other(run, both, store):
    (classes.listed(store.home)[1].home / store.path.name).write_bytes(b"rubbish" * 999)
    assert reported(run, "--class", "2B") == {"Owl": 4, "Zebedee": 4}
    assert "rescue" in run("report", "--class", "Cannot be read")[2]


def test_moving_the_data_takes_every_class(run, both, store, tmp_path):
    store.close()
    with Store.open(classes.named(store.home, "3A")) as second:
        moving.move(second, tmp_path)
    assert reported(run, "--class", "3A") == {"Nia": 4} and len(reported(run, "--class", "2B")) == 2
    assert [file.name for file in store.home.iterdir()] == ["moved-to.txt"]


def test_nothing_is_saved_over_another_class(run, both, store):
    first, second = (each.home / store.path.name for each in classes.listed(store.home))
    for name, target in (("2B", second), ("3A", first)):
        assert "Math Dice's own" in run("export", "--class", name, "--output", target)[2]


def test_a_sent_child_goes_with_nothing_of_anyone_else_and_comes_back(
    run, store, other, stick, tmp_path
):
    pin.choose(store, "1234")
    (owl,), (zeb,) = children.named(store, "Owl"), zebedee(store)
    children.keep_apart(store, [owl.id, zeb])
    set_work.give(store, set_work.Who.of([owl]), set_work.Task())
    history.move_game(store, answer(sit(store, "Owl")).record.seats[0], zeb)
    before = contents(store)
    assert run("backup", file := tmp_path / "home.mathdice", "--child", "zebedee") == (0, "", "")
    secrets = ["Owl", str(owl.id), "2B", pin.PIN.read(store)[0], membership.of(store).salt.hex()]
    assert [each for each in secrets if each.encode() in file.read_bytes()] == []
    assert owl.id.to_bytes(8) not in file.read_bytes()
    with computer(tmp_path / "home") as home:
        assert not merge(home, file).teachers_settings
        assert (names(home), len(contents(home)["tries"])) == (["Zebedee"], 8)
        totals = [json.loads(text)[0] for (text,) in home.run("SELECT result FROM matches")]
        assert [each[1] for each in totals if each[1:]] == [None]
        merge(store, home)
        assert contents(store) == before
        answer(sit(home, "Zebedee"))
        incoming = merge(store, home)
    assert (incoming.new_children, incoming.same_names, incoming.new_answers) == ([], [], 4)
    assert len(tries_of(store, "Zebedee")) == 12


def test_a_group_is_sent_but_never_over_a_fuller_backup(run, store, tmp_path):
    children.add_all(store, [{"name": n, "group": g} for n, g in zip("XYZ", "112", strict=True)])
    run("backup", file := tmp_path / "all.mathdice")
    assert "is kept" in run("backup", file, "--group", "1")[2]
    file = tmp_path / "1.mathdice"
    assert run("backup", file, "--child", "Q")[0] == 1
    assert not file.exists() and run("backup", file, "--group", "1")[0] == 0
    with Store(file) as sent:
        assert names(sent) == ["X", "Y"]


@pytest.mark.parametrize("step", STEPS[:2] + STEPS[5:], ids=lambda step: step[1])
def test_a_slow_sync_does_not_end_in_the_class_that_replaced_its_own(
    run, store, other, stick, next_door, step
):
    pin.choose(other, "1234")
    rounds(stick, store, other)
    answer(sit(other, "Bob"))
    syncing.sync(other, stick)
    settings.HIDDEN_GAMES.write(store, ["race"])  # so that it has something to write

    def replace_the_class():
        with Store.open(store.home) as window:
            settings.SENT.write(window, classes.answers_digest(window))
            classes.remove(window)
        assert run("sync", next_door.stick, "--code", next_door.code)[0] == 0

    with pytest.raises(membership.OtherClass):
        sync_until(step, replace_the_class, store, stick)
    assert (names(store), pin.is_set(store)) == (["Nia"], False)
    assert settings.CLASS_NAME.read(store) == "3A"


def test_a_damaged_class_is_reported_by_sync_and_stops_no_joining(
    run, both, store, stick, tmp_path
):
    (classes.listed(store.home)[1].home / store.path.name).write_bytes(b"rubbish" * 999)
    status, out, err = run("sync", stick)
    assert status == 1 and out.startswith("2B:") and "damaged" in err
    code = run("sync", stick, "--new", "5E", "--data-dir", tmp_path / "5E")[1].split()[4]
    assert run("sync", stick, "--code", code)[1].startswith("5E:")
