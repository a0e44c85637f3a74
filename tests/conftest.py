import gc
import os
import shutil
import sys
from datetime import date

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"
os.environ["PULSE_SERVER"] = "unix:/nowhere"  # or the tests would play their sounds aloud

from mathdice import i18n
from mathdice.cli import main
from mathdice.storage.store import Store
from mathdice.storage.sync import clocks

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# These go first, so that no worker is left with a long test when the others have finished.
LONGEST = ("test_layout.py", "test_monkey.py", "test_real_window.py")


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests wait for disks, timers and other programs."""
    return 1 + (len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count())


def pytest_collection_modifyitems(items):
    harmless = [
        "This plugin does not support propagateSizeHints",  # said offscreen of every dialog
        "OpenType support missing",  # said of each font that Qt tries before the script's own
    ]
    if os.name == "nt":  # said where there is no printer and a test pretends that there is
        harmless.append("Cannot be used on non-native printers")
    for item in items:
        item.add_marker(pytest.mark.qt_log_ignore(*harmless))
    items.sort(key=lambda item: item.path.name not in LONGEST)


def pytest_collection_finish():
    """The collector would go through all that was imported, again and again."""
    gc.freeze()
    gc.set_threshold(10_000)


@pytest.fixture(autouse=True)
def own_data_and_english(tmp_path, monkeypatch):
    monkeypatch.setenv("MATHDICE_DATA_DIR", str(tmp_path / "data"))
    yield
    i18n.use_language("en")
    i18n.use_own_digits(False)


@pytest.fixture(autouse=True)
def released_long_ago(monkeypatch):
    """So that a test can play on any day since 2020. The tests of clocks put the true day back."""
    monkeypatch.setattr(clocks, "RELEASED", date(2020, 1, 1))


@pytest.fixture
def temp(tmp_path, monkeypatch):
    """The system's folder for temporary files, for this process and those that it starts."""
    (folder := tmp_path / "temp").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setattr("tempfile.tempdir", str(folder))
    return folder


@pytest.fixture(scope="session")
def new_data_folder(tmp_path_factory):
    """To be copied, which is quicker than making the tables."""
    with Store.open(tmp_path_factory.mktemp("new") / "data") as store:
        return store.folder


@pytest.fixture
def store(tmp_path, new_data_folder):
    if not (folder := tmp_path / "data").exists():  # another fixture may have put data there
        shutil.copytree(new_data_folder, folder)
    with Store.open(folder) as store:
        # Only power cuts need the flushes, and they would be most of the suite's time.
        store.run("PRAGMA synchronous = OFF")
        yield store


@pytest.fixture(scope="session")
def qapp():
    from mathdice.ui.launch import application

    return application()


@pytest.fixture
def open_window(qtbot, store, monkeypatch):
    """Makes windows without motion or pauses. The tests of those put them back."""
    from mathdice.ui import router
    from mathdice.ui.painting import theme
    from tests.driver import Driver

    monkeypatch.setattr(router, "DEAF_SECONDS", 0)
    monkeypatch.setattr("mathdice.ui.sea.screen.ECHO_SECONDS", 0)
    store.set("less_motion", True)
    drivers = []

    def open_window(store=store, **options):
        drivers.append(Driver(store, **options))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.close()
    vars(theme.look).update(vars(theme.Look()))


@pytest.fixture
def app(open_window):
    return open_window()


@pytest.fixture
def run(capsys):
    """Runs a command, and returns its exit code, output and errors."""

    def run(*words):
        code = main([str(word) for word in words])
        return code, *capsys.readouterr()

    return run
