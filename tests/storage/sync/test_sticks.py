"""Sticks and shares that are not what they seem, and computers that come back from an image."""

import os
import shutil
from contextlib import closing
from unittest.mock import patch

import pytest

from mathdice.progress.plain_files import Merge
from mathdice.storage import settings
from mathdice.storage.sync import computers, drives, encryption, membership, syncing
from tests.playing import answer, sit, tries_of
from tests.storage.files import days_later, released
from tests.storage.sync.test_syncing import Killed, other, quick, stick  # noqa: F401
from tests.storage.test_merging import computer

# ruff: noqa: F811 (fixtures are imported)


@pytest.mark.parametrize("with_code", [False, True])
@pytest.mark.parametrize("holds", ["nothing", "another class"])
def test_a_folder_without_the_class_is_not_synced(
    run, store, other, stick, tmp_path, holds, with_code
):
    run("sync", stick)
    (folder := tmp_path / "mount point").mkdir()
    if holds == "another class":
        run("sync", folder, "--data-dir", tmp_path / "next door")
    before = list(folder.iterdir())
    status, out, err = run("sync", folder, *["--code", membership.of(store).code] * with_code)
    assert (status, out, list(folder.iterdir())) == (1, "", before)
    assert "--new-folder" in err and settings.SHARE.read(store) == str(stick)
    assert "No other computer's were" in run("sync", folder, "--new-folder")[1]
    assert not syncing.sync(other, folder).alone


def test_a_blank_stick_is_given_the_class_and_the_share_is_kept(
    run, store, other, stick, tmp_path, monkeypatch
):
    run("sync", stick)
    (blank := tmp_path / "blank").mkdir()
    monkeypatch.setattr(drives, "mounted", lambda: {str(blank): True})
    assert run("sync", blank)[0] == 0 and len(list(blank.iterdir())) == 1
    assert settings.SHARE.read(store) == str(stick)


@pytest.mark.parametrize("length", [0, 20, 500])
def test_a_cut_off_conflict_copy_fails_one_sync_and_is_read_if_it_comes_whole(
    run, store, other, stick, tmp_path, length
):
    answer(sit(other, "Cat"))
    syncing.sync(other, elsewhere := shutil.copytree(stick, tmp_path / "elsewhere"))
    (whole,) = elsewhere.iterdir()
    cut = stick / f"{whole.stem} (conflicted copy){encryption.ENDING}"
    cut.write_bytes(whole.read_bytes()[:length])
    for expected in (1, 0, 0):
        status, _out, err = run("sync", stick)
        assert status == expected and f"delete {cut.name}" in err
    shutil.copyfile(whole, cut)
    assert run("sync", stick)[::2] == (0, "") and len(tries_of(store, "Cat")) == 4


def test_another_classs_cut_off_file_is_none_of_ours(run, other, stick):
    (stick / f"0123abcd-{1:016x}{encryption.ENDING}").write_bytes(b"Math")
    assert run("sync", stick)[::2] == (0, "")


@pytest.mark.parametrize("image", ["made after joining", "blank"])
def test_a_computer_that_is_re_imaged_each_night_is_listed_once(
    run, store, other, stick, tmp_path, image
):
    lab = ["--data-dir", tmp_path / "lab", "--code", membership.of(store).code]
    (tmp_path / "image").mkdir()
    if image != "blank":
        run("sync", stick, *lab)
        shutil.copytree(lab[1], tmp_path / "image", dirs_exist_ok=True)
    for day in range(1, 5):
        shutil.rmtree(lab[1], ignore_errors=True)
        shutil.copytree(tmp_path / "image", lab[1])
        with days_later(day):
            with computer(lab[1]) as restored:
                answer(sit(restored, f"Child {day}"))
            assert run("sync", stick, *lab)[0] == 0
    syncing.sync(store, stick)
    assert [each.name for each in computers.listed(store)] == [f"Computer {n}" for n in (1, 2, 3)]
    assert store.value("SELECT count(*) FROM tries") == 8 + 4 * 4


@pytest.mark.parametrize("cut_off", [False, True])
def test_version_1s_plain_files_are_overwritten_before_they_go(store, stick, tmp_path, cut_off):
    files = [released(stick / name) for name in (f"{1:016x}.mathdice", ".0123456789ab.part")]
    sectors = [tmp_path / file.name for file in files]  # what stays on the stick after unlinking
    for file, kept in zip(files, sectors, strict=True):
        os.link(file, kept)
    syncing.start(store, stick, "2B")
    with closing(Merge(store, files[:1])) as merge:
        merge.apply(store)
    if cut_off:
        with (
            patch("mathdice.storage.sync.old_sticks.bytes", side_effect=Killed, create=True),
            pytest.raises(Killed),
        ):
            syncing.sync(store, stick)
    syncing.sync(store, stick)
    assert [file.suffix for file in stick.iterdir()] == [encryption.ENDING]
    assert [set(kept.read_bytes()) for kept in sectors] == [{0}, {0}]


def test_clones_of_one_disk_on_other_machines_are_other_computers(store, other, stick, tmp_path):
    clones = [computer(shutil.copytree(other.folder, tmp_path / name)) for name in "abc"]
    for clone in clones[1:]:  # of a whole disk, so the folder has the same name too
        clone.home = other.home
    for at, each in [*enumerate([other, *clones])] * 2:
        with patch.object(computers, "hardware", return_value=str(at)):
            syncing.sync(each, stick)
    syncing.sync(store, stick)
    assert len({each.computer for each in (store, other, *clones)}) == 5
    assert len(computers.listed(store)) == 5
    for clone in clones:
        clone.close()
