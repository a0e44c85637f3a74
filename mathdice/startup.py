"""The tricks that make the window open sooner, with the processor time that each saves.

From launch to the first paint takes about 180 ms, under Xvfb with 30 children stored. Each figure
is the median rise, to within about 1 ms, over interleaved runs with that one trick taken out.
Besides these, each command and each screen imports what it needs only when it runs.
"""

import builtins
import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

# The first backup, the icon and the watch for sticks wait until the window is up. Saves 65 ms.
CHORES_AFTER_MS = 400


def only_opens_window(argv: Sequence[str], read_window_options: Callable[[], list[str]]) -> bool:
    """Read the window's own options, so that the commands need not be loaded. Saves 25 ms.

    That call returns the words left over. With no words it is not even made. Saves 1 ms more.
    """
    return not argv or not read_window_options()


def pause_garbage_collection() -> None:
    """Starting makes many objects for the collector to look at, and no garbage. Saves 8 ms."""
    gc.disable()


def resume_garbage_collection() -> None:
    gc.enable()


@contextmanager
def lazy_linking() -> Iterator[None]:
    """While Qt loads on Linux, link each function when first called, as few are. Saves 3 ms."""
    if sys.platform != "linux":
        yield
        return
    flags = sys.getdlopenflags()
    sys.setdlopenflags(os.RTLD_LAZY)
    try:
        yield
    finally:
        sys.setdlopenflags(flags)


def remove_pyside_import_hook() -> None:
    """PySide6 reads each imported module's source, looking for `from __feature__`. Saves 6 ms.

    Such imports therefore do not work in this program.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
