"""Renews the README's moving picture: the start of a trip, played in the running program.

QT_QPA_PLATFORM=offscreen python -m tests.film
"""

import time
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageQt
from PySide6.QtTest import QTest

from mathdice.progress import children
from mathdice.storage.store import Store
from mathdice.ui.launch import application
from tests.driver import Driver

FRAME_MS, SIZE = 70, (768, 450)


def play(app):
    """Plays as a child who steers for the fish, and yields the seconds to wait after each press."""
    yield 0.8
    app.type("\n")
    yield 1.3
    while len(app.screen.sitting.catch) < 2:
        if move := app.screen.state.fishing.steering(app.match):
            yield 0.7
            app.click(app.screen.tray.dice[app.match.find(move.numbers)[0]])
            yield 0.8
        app.type(str(app.match.question.sum.wanted))
        yield 0.4
        app.type("\n")
        yield 1.8


def film(app):
    """Each frame, with its time."""
    for seconds in play(app):
        end = time.monotonic() + seconds
        while (now := time.monotonic()) < end:
            yield now, app.window.grab()
            QTest.qWait(max(1, round(FRAME_MS - 1000 * (time.monotonic() - now))))


def save(frames, path):
    times = [when for when, _frame in frames]
    pictures = [
        ImageQt.fromqpixmap(frame).convert("RGB").resize(SIZE, Image.Resampling.LANCZOS)
        for _when, frame in frames
    ]
    # With one palette for all, only what moves is stored.
    strip = Image.new("RGB", (SIZE[0], SIZE[1] * 8))
    for at in range(8):
        strip.paste(pictures[at * len(pictures) // 8], (0, at * SIZE[1]))
    palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    lengths = [round(1000 * (later - when), -1) for when, later in pairwise(times)]
    first.save(path, save_all=True, append_images=rest, duration=[*lengths, 500], loop=0)


if __name__ == "__main__":
    application()
    with TemporaryDirectory() as scratch, Store.open(Path(scratch)) as store:
        children.add(store, "Fox", picture="fox")
        app = Driver(store, mute=False)
        app.start("practice", seed=2, options={"island": "doubles"})
        frames = list(film(app))
        app.close()
    save(frames, Path(__file__).parents[1] / "docs" / "pictures" / "trip.gif")
