"""Every speed target in docs/performance.md, beside GCompris if it is installed.

Run: python -m tests.benchmarks.speed [start] [languages] [window] [commands] [sync]
Linux only; needs Xvfb. GCompris needs libqt5svg5 to draw its pictures. The data is simulated.
"""

import argparse
import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from PIL import ImageGrab

from mathdice.i18n import LANGUAGES
from mathdice.progress import children
from mathdice.progress.summary import summary_of
from mathdice.storage.store import Store
from mathdice.storage.sync import membership, syncing
from tests.playing import answer, sit
from tests.tools import x_display

OURS = str(Path(sys.executable).with_name("mathdice"))
GCOMPRIS = ["gcompris-qt", "-w", "--software-renderer"]
SIZES = {"a year": 180, "ten years": 1800}  # days, for 30 children
TRIP = ["play", "practice", "--player", "Amelia", "--island", "through-10"]
RUNS = 7
# The least that PySide6 can do and count as drawn.
BARE = """
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QApplication, QWidget
class Shades(QWidget):
    def paintEvent(self, event):
        with QPainter(self) as painter:
            for shade in range(256):
                painter.fillRect(0, 2 * shade, 99, 2, QColor(shade, 0, 0))
app, window = QApplication([]), Shades()
window.showMaximized()
app.exec()
"""


def has_picture(display):
    """A blank or bare window has a handful of colours; anything worth looking at has hundreds."""
    return ImageGrab.grab(xdisplay=display).reduce(2).getcolors(200) is None


def launch(command, env, then=None):
    while has_picture(env["DISPLAY"]):
        time.sleep(0.05)
    began = time.perf_counter()
    with psutil.Popen(
        command, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as program:
        try:
            while not has_picture(env["DISPLAY"]):
                assert program.poll() is None and time.perf_counter() - began < 30, command
            return then(program) if then else time.perf_counter() - began
        finally:
            program.kill()


def at_rest(env, keys):
    def measure(program):
        time.sleep(1)
        if keys:
            subprocess.run(
                ["xdotool", "mousemove", "9", "9", "key", "--delay", "300", *keys],
                env=env,
                check=True,
            )
        time.sleep(4)
        before = sum(program.cpu_times()[:2])
        time.sleep(20)
        busy = (sum(program.cpu_times()[:2]) - before) / 20
        return f"{program.memory_info().rss / 1e6:.0f} MB, {busy:.2%} CPU while waiting"

    return measure


@contextmanager
def display(home):
    with x_display("1366x768") as env:
        yield {k: v for k, v in env.items() if not k.startswith("XDG_")} | {"HOME": str(home)}


def race(commands, env):
    """In turn, so that all meet the same machine. The first round only warms the caches."""
    rounds = [{name: launch(each, env) for name, each in commands.items()} for _ in range(RUNS + 1)]
    for name in commands:
        print(f"start, {name}: {median(each[name] for each in rounds[1:]):.3f} s", flush=True)


def languages(scratch, _programs):
    def memory(program):
        time.sleep(3)
        return program.memory_info().rss / 1e6

    ours = [OURS, "--data-dir", scratch / "a year"]
    with display(scratch) as env:
        race({code: [*ours, "--language", code] for code in LANGUAGES}, env)
        for code in LANGUAGES:
            held = launch([*ours, "--language", code, *TRIP], env, memory)
            print(f"on a trip, {code}: {held:.1f} MB", flush=True)


def start(scratch, programs):
    config = scratch / ".config/gcompris/gcompris-qt.conf"
    config.parent.mkdir(parents=True, exist_ok=True)
    config.write_text("[%General]\nenableAutomaticDownloads=false\n")
    homes = {
        f"{program}, {size}": [program, "--data-dir", scratch / size]
        for program in programs
        for size in ("empty", *SIZES)
    }
    homes["an empty window"] = [sys.executable, "-c", BARE]
    dice = ["play", "plus-minus", "--player", "Amelia", "--dice", "6,5,4,2,1"]
    games = {program: [program, *dice, "--data-dir", scratch / "a year"] for program in programs}
    if shutil.which(GCOMPRIS[0]):
        homes["GCompris"], games["GCompris"] = GCOMPRIS, [*GCOMPRIS, "--launch", "algebra_plus"]
        # As Math Dice does for itself. It spares a computer with no graphics card Mesa's LLVM.
        for commands in (homes, games):
            no_opengl = ["env", "QT_XCB_GL_INTEGRATION=none", *commands["GCompris"]]
            commands["GCompris, no OpenGL"] = no_opengl
    games["a trip"] = [OURS, *TRIP, "--data-dir", scratch / "a year"]
    with display(scratch) as env:
        race(homes, env)
        waiting = launch(homes[f"{OURS}, a year"], env, at_rest(env, []))
        print(f"on the first screen: {waiting}")
        for name, command in games.items():
            keys = ["Return", "x", "6", "5", "Return"] if "GCompris" not in name else []
            print(f"in a game, {name}: {launch(command, env, at_rest(env, keys))}", flush=True)


def window(scratch, _programs):
    for screen, size, parts in (
        (
            "1366x768",
            "a year",
            "screens island hints animation at_sea answering way_in reports work workbook",
        ),
        ("3840x2160", "a year", "animation at_sea island"),
        ("1366x768", "ten years", "screens island answering way_in reports work workbook"),
        ("1366x768", "a year", "memory"),
    ):
        print(f"{screen}, {size} stored", flush=True)
        with x_display(screen) as env:
            command = [
                sys.executable,
                "-m",
                "tests.benchmarks.in_window",
                scratch / size,
                *parts.split(),
            ]
            subprocess.run(command, env=env, check=True)


def run(name, *command):
    began = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _pid, status, used = os.wait4(process.pid, 0)
    assert status == 0, command
    print(
        f"{name}: {time.perf_counter() - began:.2f} s, {used.ru_maxrss / 1000:.0f} MB", flush=True
    )


def commands(scratch, programs):
    out, names = scratch / "out", scratch / "class.csv"
    names.write_text(
        "Name,Group\n" + "".join(f"Pupil{at} King,{at // 30}b\n" for at in range(5000))
    )
    for program in programs:
        for size in SIZES:
            out.mkdir()
            for name, words in {
                "report, one child": ["report", "Amelia"],
                "report, JSON": ["report", "--format", "json"],
                "report, 30 PDF pages": ["report", "--output", out / "r.pdf"],
                "report, XLSX": ["report", "--output", out / "r.xlsx"],
                "report, every try": ["report", "--every-try", "--output", out / "r.xlsx"],
                "worksheet": ["worksheet", "--output", out / "w.pdf"],
                "set-work": ["set-work", "--sums", "40"],
                "export": ["export", "--output", out / "r.csv"],
                "backup": ["backup", out / "b.mathdice"],
                "merge": ["merge", out / "b.mathdice", "--data-dir", out / "new"],
                "merge, nothing new": ["merge", out / "b.mathdice", "--data-dir", out / "new"],
                "roster of 5,000": ["roster", names, "--data-dir", out / "new"],
            }.items():
                run(f"{program}, {size}, {name}", program, "--data-dir", scratch / size, *words)
            shutil.rmtree(out)


def sync(scratch, _programs):
    """One pupil's data, in a new folder each time, stands for 29 computers."""
    stick, teacher, pupil = scratch / "stick", scratch / "teacher", scratch / "pupil"
    stick.mkdir()
    shutil.copytree(scratch / "a year", teacher)
    run("sync, starting a class", OURS, "sync", stick, "--data-dir", teacher)
    with Store.open(teacher) as store:
        code = membership.of(store).code
    run("sync, joining", OURS, "sync", stick, "--data-dir", pupil, "--code", code)
    for at in range(28):
        pupil = pupil.rename(scratch / f"pupil {at}")
        with Store.open(pupil) as store:
            answer(sit(store, "Amelia", rounds=5))
            syncing.sync(store, stick)
    for name in ("sync, 30 computers", "sync, nothing new"):
        run(name, OURS, "sync", stick, "--data-dir", teacher)
    print(f"on the stick: {sum(file.stat().st_size for file in stick.iterdir()) / 1e6:.1f} MB")


def abandon_some(folder):
    """The demo's children finish every game, and real ones do not."""
    with Store.open(folder) as store:
        store.run("UPDATE matches SET result = '' WHERE id % 10 = 0")
        store.run("DELETE FROM summaries")
        began = time.perf_counter()
        for child in children.active(store):
            summary_of(store, child)
        print(f"working every voyage out afresh: {time.perf_counter() - began:.1f} s", flush=True)


def main():
    os.environ["PATH"] += ":/usr/games"
    parts = {part.__name__: part for part in (start, languages, window, commands, sync)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--program", action="append", default=[], help="another build to time")
    arguments = parser.parse_args()
    # Not the system's temporary folder, which may be in memory and flatter the saves.
    with TemporaryDirectory(dir=Path.home()) as folder:
        for size, days in SIZES.items():
            demo = [
                "demo",
                "--children",
                "30",
                "--days",
                str(days),
                "--data-dir",
                Path(folder, size),
            ]
            run(f"demo, {size}", OURS, *demo)
            abandon_some(Path(folder, size))
        for part in arguments.parts:
            parts[part](Path(folder), [OURS, *arguments.program])


if __name__ == "__main__":
    main()
