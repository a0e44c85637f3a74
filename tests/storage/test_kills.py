"""Real processes, killed and raced. MATHDICE_KILLS=200 gives the long run."""

import os
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest

from mathdice.storage import moving
from mathdice.storage.store import Store
from mathdice.storage.sync import encryption, membership, syncing
from tests.playing import contents, tries_of

KILLS = int(os.environ.get("MATHDICE_KILLS", "9"))


@pytest.fixture
def tmp_path(cache):
    """On a real disk, even where the other tests' files are in memory."""
    with TemporaryDirectory(dir=cache.mkdir("kills")) as folder:
        yield Path(folder)


def worker(request, *words):
    command = [sys.executable, "-m", "tests.storage.worker", *map(str, words)]
    return subprocess.Popen(command, cwd=request.config.rootpath, stdout=subprocess.PIPE, text=True)


def test_a_kill_at_any_moment_loses_no_confirmed_answer(tmp_path, request, temp):
    chance, folder = Random(1), tmp_path / "data"
    for kill in range(KILLS):
        job, name = ("answer", "merge", "backup")[kill % 3], f"Child {kill}"
        with worker(request, job, folder, name, 0) as process:
            said = [process.stdout.readline()]
            while job != "answer" and said[-1] == "saved\n":
                said.append(process.stdout.readline())
            time.sleep(chance.uniform(0, 0.015))
            assert process.poll() is None
            process.kill()
            confirmed = [*said, *process.stdout].count("saved\n")
        with Store.open(folder) as store:
            store.check()
            assert len(tries_of(store, name)) in (confirmed, confirmed + 1)
            if job == "merge" and store.run("SELECT 1 FROM details WHERE value = 'Visitor'"):
                assert len(tries_of(store, "Visitor")) % 24 == 0  # whole games, never a part
            moving.clear_up(store)
        copies = [file for file in temp.glob("*/*") if file.stat().st_size]
        assert [*copies, *folder.rglob("*.part")] == []
        for file in folder.glob("backups/*.mathdice"):
            with Store(file) as backup:
                backup.check()


def test_a_kill_during_a_sync_leaves_a_stick_that_loses_nothing(tmp_path, request, temp):
    chance, folder, stick = Random(1), tmp_path / "data", tmp_path / "stick"
    stick.mkdir()
    with Store.open(folder) as store, Store.open(tmp_path / "other") as other:
        code = syncing.start(store, stick, "2B").code
        syncing.sync(other, stick, membership.find(encryption.classes_in(stick), code))
        for kill in range(KILLS // 3):
            with worker(request, "sync", folder, f"Child {kill}", 0) as process:
                assert "busy\n" in process.stdout
                time.sleep(chance.uniform(0, 0.1))
                process.kill()
            assert not syncing.sync(other, stick).skipped
        for each in (store, other):
            syncing.sync(each, stick)
        assert contents(store) == contents(other) and len(list(stick.iterdir())) == 1


def test_four_processes_writing_to_one_new_folder_lose_nothing(tmp_path, request):
    names = ["Fox", "Fox", "Owl", "Cat"]
    processes = [worker(request, "answer", tmp_path / "data", name, 6) for name in names]
    assert [process.communicate()[0].count("saved") for process in processes] == [24] * 4
    with Store.open(tmp_path / "data") as store:
        store.check()
        assert [len(tries_of(store, name)) for name in names[1:]] == [48, 24, 24]
