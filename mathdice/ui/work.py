"""Long work, done on another thread so that the window stays alive."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from threading import Thread
from typing import TYPE_CHECKING, Generic, TypeVar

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
NO_FLASH_SECONDS = 0.3  # work that ends sooner shows no progress bar


class Job(Thread, Generic[T]):
    def __init__(self, task: Callable[[], T]) -> None:
        super().__init__()
        self._task = task
        self._error: Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            self._outcome = self._task()
        except Exception as error:
            self._error = error

    def outcome(self) -> T:
        if self._error:
            raise self._error
        return self._outcome

    def when_done(self, app: "Window", then: Callable[[], object]) -> None:
        """`then` runs on the window's thread."""
        if self.is_alive():
            QTimer.singleShot(10, app, lambda: self.when_done(app, then))
        else:
            app.attempt(then)


class Working(Screen):
    """Covers the screen while a job runs."""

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


@contextmanager
def working(app: "Window", screen: Working) -> Iterator[Working]:
    app.busy = True
    app.push(screen)
    try:
        yield screen
    finally:
        app.busy = False
        app.close_screen(screen)


def wait_for(
    app: "Window", title: str, task: Callable[[Working], T], then: Callable[[T], object]
) -> None:
    screen, cover = Working(app, title), ExitStack()

    def finish() -> None:
        cover.close()
        screen.deleteLater()
        then(job.outcome())

    job = Job(lambda: task(screen))
    job.join(NO_FLASH_SECONDS)
    if job.is_alive():
        cover.enter_context(working(app, screen))
    job.when_done(app, finish)


def work(
    app: "Window", title: str, task: Callable[[Store, Working], T], then: Callable[[T], object]
) -> None:
    """The task gets a store connection of its own."""
    ours = app.store

    def with_own_store(progress: Working) -> T:
        with ours.twin() as store:
            return task(store, progress)

    wait_for(app, title, with_own_store, then)
