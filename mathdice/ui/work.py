"""Long work, done on another thread so that the window stays alive."""

from collections.abc import Callable, Iterator, Sequence
from threading import Thread
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from mathdice.progress.store import Store
from mathdice.ui.box import Box
from mathdice.ui.painting.shapes import fill
from mathdice.ui.painting.text import CENTRE
from mathdice.ui.screens.screen import Screen
from mathdice.ui.theme import look
from mathdice.ui.widgets.canvas import Drawing, Label, place

if TYPE_CHECKING:
    from mathdice.ui.window import Window

T = TypeVar("T")


def in_background(
    app: "Window",
    job: Callable[[], T],
    then: Callable[[T], object],
    ended: Callable[[], object] = lambda: None,
) -> None:
    """`ended`, and then `then` or the job's error, follow on the window's thread."""
    outcome: list[Any] = []
    errors: list[Exception] = []

    def run() -> None:
        try:
            outcome.append(job())
        except Exception as error:
            errors.append(error)

    def finish() -> None:
        ended()
        if errors:
            raise errors[0]
        then(outcome[0])

    def look_in() -> None:
        if not thread.is_alive():
            timer.stop()
            timer.deleteLater()
            app.attempt(finish)

    thread, timer = Thread(target=run), QTimer(app)
    timer.timeout.connect(look_in)
    thread.start()
    timer.start(10)


class Working(Screen):
    """Covers the screen while a job runs, with a store connection of the job's own."""

    idle_seconds = 24 * 3600

    def __init__(self, app: "Window", title: str) -> None:
        super().__init__(app, title)
        self.heading = Label(self, title, 26, flags=CENTRE)
        self.bar = Drawing(self, "", self._draw_bar)
        self.done: float | None = None  # set by the job's thread
        self._ticks = 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._tick)
        self._timer.start(80)

    def watched(self, items: Sequence[T]) -> Iterator[T]:
        for at, item in enumerate(items):
            self.done = at / len(items)
            yield item
        self.done = None

    def _tick(self) -> None:
        self._ticks += 1
        self.bar.say("" if self.done is None else f"{self.done:.0%}")
        self.bar.update()

    def _draw_bar(self, painter: QPainter, box: Box) -> None:
        fill(painter, box, look.colours.line, 12)
        if self.done is None:
            box.cut_left(box.width() * 0.8 * abs(self._ticks % 40 / 20 - 1))
        length = 96 if self.done is None else max(box.width() * self.done, 24)
        fill(painter, box.cut_left(length), look.colours.plus, 12)

    def arrange(self) -> None:
        middle = self.area().middle(800, 110)
        place(self.heading, middle.cut_top(70))
        place(self.bar, middle.middle(480, 24))


def work(
    app: "Window", title: str, job: Callable[[Store, Working], T], then: Callable[[T], object]
) -> None:
    screen, path, home = Working(app, title), app.store.path, app.store.home

    def with_own_store() -> T:
        with Store(path) as store:
            store.home = home
            return job(store, screen)

    def ended() -> None:
        app.busy = False
        app.close_screen(screen)

    app.busy = True
    app.push(screen)
    in_background(app, with_own_store, then, ended)
