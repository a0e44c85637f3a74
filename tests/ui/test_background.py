from concurrent.futures import Future
from threading import current_thread, main_thread
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, QObject
from shiboken6 import delete, isValid

from mathdice.ui.widgets import background
from mathdice.ui.widgets.background import unjoined, when_done


@pytest.fixture
def router(qapp):
    return SimpleNamespace(window=QObject(), attempt=lambda action: action())


def test_work_ends_on_the_windows_thread_and_its_signals_sender_is_kept(router, qapp, qtbot):
    """The worker may still be inside `emit`, where a deleted sender is a crash."""
    ended = []
    when_done(router, unjoined(int), lambda _done: ended.append(current_thread()))
    senders = [*router.window.children(), background._relay()]
    qtbot.waitUntil(lambda: ended == [main_thread()])
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert all(map(isValid, senders))


def test_work_that_outlasts_its_window_is_dropped(router, qapp):
    ended = []
    when_done(router, future := Future(), ended.append)
    future.set_result(None)
    delete(router.window)
    qapp.processEvents()
    assert ended == []
