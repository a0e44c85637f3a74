"""A change to the code that works the figures out discards those that are cached."""

import runpy
import shutil
import subprocess
import sys
from datetime import date
from pathlib import Path

import grimp
import pytest

import mathdice
from mathdice.assets import ASSETS
from mathdice.play import demo
from mathdice.progress.summary import fingerprint

PACKAGE = Path(mathdice.__file__).parent
ISLANDS_DONE = """
import sys
from pathlib import Path
from mathdice.progress import children
from mathdice.progress.summary import voyage_of
from mathdice.storage.store import Store
with Store(Path(sys.argv[1])) as store:
    print([len(voyage_of(store, child).done) for child in children.active(store)])
"""
# They fetch rows or give words, and judge no try.
PLUMBING = {
    "mathdice.errors",
    "mathdice.i18n",
    "mathdice.progress.children",
    "mathdice.storage.order",
    "mathdice.storage.store",
}


def test_a_changed_threshold_discards_the_cached_figures(store, tmp_path):
    def islands_done():
        command = [sys.executable, "-B", "-c", ISLANDS_DONE, store.path]
        return subprocess.check_output(command, cwd=copy.parent, text=True)

    copy = tmp_path / "program" / "mathdice"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(ASSETS, copy / "_assets", dirs_exist_ok=True)
    demo.fill(store, 3, 10, date(2026, 1, 10))
    cached = store.run("SELECT * FROM summaries")
    before = islands_done()
    assert cached and store.run("SELECT * FROM summaries") == cached

    rules = copy / "learning" / "island_log.py"
    rules.write_text(rules.read_text("utf-8") + "ENOUGH = WINDOW = 1000\n", "utf-8")
    after = islands_done()
    store.run("DELETE FROM summaries")
    assert before != after == islands_done()


def test_it_covers_everything_that_the_cache_imports_but_plumbing():
    graph = grimp.build_graph("mathdice", cache_dir=None)
    covered = {
        ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        for pattern in fingerprint.SOURCES
        for file in PACKAGE.glob(pattern)
    }
    seen, waiting = set(), ["mathdice.progress.summary"]
    while waiting:
        seen.add(module := waiting.pop())
        waiting += graph.find_modules_directly_imported_by(module) - seen - PLUMBING
    assert "mathdice.learning.voyage" in seen
    assert seen <= covered


def test_the_frozen_program_reads_it_from_a_file_and_cannot_do_without(tmp_path, monkeypatch):
    module = shutil.copy(fingerprint.__file__, tmp_path)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    with pytest.raises(FileNotFoundError):
        runpy.run_path(module)
    (tmp_path / "fingerprint.txt").write_text("built")
    assert runpy.run_path(module)["FINGERPRINT"] == "built"
