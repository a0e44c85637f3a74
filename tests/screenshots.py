"""Pictures of the running program.

python -m tests.screenshots                              the ones in docs/pictures
python -m tests.screenshots FOLDER [1366x768] [de] [SETTING...]    every screen, to look through
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from mathdice.progress.store import Store
from mathdice.ui import router
from mathdice.ui.launch import application
from tests.driver import Driver
from tests.tour import tour

IN_DOCS = ("home", "sum", "mistake", "yatzy", "report", "class")


def take(folder, size="1366x768", language="en", *settings, only=None):
    application()
    router.DEAF_SECONDS = 0
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch, Store.open(Path(scratch, "data")) as store:
        for setting in ("less_motion", *settings):
            store.set(setting, True)
        app = Driver(store, tuple(map(int, size.split("x"))), language=language, mute=False)
        for at, name in enumerate(tour(app)):
            app.settle()
            if only is None or name in only:
                app.window.grab().save(
                    str(folder / (f"{name}.png" if only else f"{at:02}-{name}.png"))
                )
        app.close()


if __name__ == "__main__":
    if sys.argv[1:]:
        take(Path(sys.argv[1]), *sys.argv[2:])
    else:
        take(Path(__file__).parents[1] / "docs" / "pictures", only=IN_DOCS)
