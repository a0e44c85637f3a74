"""Keeping Qt's complaints off the terminal while it looks for things that may well be missing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QtMsgType, qInstallMessageHandler


@contextmanager
def qt_silenced(on_fatal: Callable[[str], object] = print) -> Iterator[None]:
    def handle(kind: QtMsgType, _where: object, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:
            on_fatal(message)

    before = qInstallMessageHandler(handle)
    try:
        yield
    finally:
        qInstallMessageHandler(before)
