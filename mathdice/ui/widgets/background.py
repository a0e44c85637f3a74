"""Long work, done so that the window stays alive."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import count
from threading import Thread
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from shiboken6 import isValid

from mathdice.i18n import _
from mathdice.storage.store import Store
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import Drawing, Label, Motion, place
from mathdice.ui.painting import CENTRE, Box, fill, look
from mathdice.ui.widgets.screen import Router, Screen

T = TypeVar("T")
NO_FLASH_SECONDS = 0.3  # work that ends sooner shows no meter

executor = ThreadPoolExecutor(4)


def unjoined(task: Callable[[], T]) -> Future[T]:
    """For work on a folder that may hang. Unlike the executor, it cannot keep the program open."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(task())
        except Exception as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    return future


class _Relay(QObject):
    """One serves all, since Qt crashes if it is deleted while another thread is still emitting."""

    done = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.tickets = count()
        self.waiting: dict[int, Callable[[], None]] = {}
        self.done.connect(self._arrive, Qt.ConnectionType.QueuedConnection)

    def _arrive(self, ticket: int) -> None:
        self.waiting.pop(ticket)()


_relay = cache(_Relay)


def when_done(router: Router, future: Future[T], then: Callable[[Future[T]], object]) -> None:
    """`then` runs on the window's thread."""

    def tell(_future: object) -> None:
        with suppress(RuntimeError):  # the program is ending
            relay.done.emit(ticket)

    def arrive() -> None:
        if isValid(router.window):  # it may have closed meanwhile
            router.attempt(lambda: then(future))

    relay = _relay()
    relay.waiting[ticket := next(relay.tickets)] = arrive
    future.add_done_callback(tell)


class Cancelled(Exception):
    """Raised in the work, so that it clears up as it does after a failure."""


class Meter(Screen):
    """Takes over input from the moment that it is made, and the screen if the work lasts.

    Work that goes through `watched` can be cancelled between its items.
    """

    shows_work = True
    advanced = Signal(float)
    cancelled = Signal()

    def __init__(self, router: Router, title: str) -> None:
        super().__init__(router, title)
        self.heading = Label(self, title, 26, flags=CENTRE)
        self.bar = Drawing(self, "", self._draw_bar)
        self.done: float | None = None
        self._stop = False
        self.cancel = Button(self, _("Cancel"), self._cancel)
        self.cancel.hide()
        self.advanced.connect(self._advance)
        self.sweep = Motion(self.bar)
        self.sweep.setLoopCount(-1)
        router.busy = True
        QTimer.singleShot(round(NO_FLASH_SECONDS * 1000), self, self._cover)

    def _cover(self) -> None:
        if self.isEnabled():
            self.router.push(self)
            self.sweep.play(3)

    def finish(self) -> None:
        self.setEnabled(False)
        self.router.busy = False
        self.router.close_screen(self)

    def watched(self, items: Sequence[T]) -> Iterator[T]:
        for at, item in enumerate(items):
            if self._stop:
                raise Cancelled
            self.advanced.emit(at / len(items))
            yield item

    def _cancel(self) -> None:
        self._stop = True
        self.cancelled.emit()

    def _advance(self, done: float) -> None:
        self.done, self.back = done, self.cancel
        self.cancel.show()
        self.bar.say(f"{done:.0%}")

    def _draw_bar(self, painter: QPainter, box: Box) -> None:
        fill(painter, box, look.colours.line, 12)
        if self.done is None:
            box.cut_left(box.width() * 0.8 * abs(self.sweep.time * 2 - 1))
        length = 96 if self.done is None else max(box.width() * self.done, 24)
        fill(painter, box.cut_left(length), look.colours.plus, 12)

    def arrange(self) -> None:
        middle = self.area().middle(800, 110)
        place(self.heading, middle.cut_top(70))
        place(self.bar, middle.middle(480, 24))
        place(self.cancel, middle.middle(200, 52).shifted(0, 70))


def wait_for(
    router: Router, title: str, task: Callable[[Meter], T], then: Callable[[T], object]
) -> None:
    def finish(future: Future[T]) -> None:
        meter.finish()
        if not isinstance(future.exception(), Cancelled):
            then(future.result())

    meter = Meter(router, title)
    when_done(router, executor.submit(task, meter), finish)


def with_twin(store: Store, task: Callable[[Store, Meter], T]) -> Callable[[Meter], T]:
    """The task gets a connection of its own."""

    def run(meter: Meter) -> T:
        with store.twin(roomy=True) as twin:
            return task(twin, meter)

    return run


def in_steps(meter: Meter, steps: Iterator[bool], then: Callable[[], object]) -> None:
    """For painting, which must stay on the window's thread. The window has it between steps."""

    def step() -> None:
        more = False
        try:
            more = next(steps, False)
        except Cancelled:
            return
        finally:
            if not more:
                meter.finish()
        if more:
            in_steps(meter, steps, then)
        else:
            then()

    QTimer.singleShot(0, meter, lambda: meter.router.attempt(step))
