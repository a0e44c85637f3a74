"""The tricks that make the window open sooner, with the processor time that each saves.

The figures are out of about @T ms from launch to the first paint, with 30 children stored.
Besides these, each command and each screen imports what it needs only when it runs.
"""

import builtins
import gc
import os
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

# The first backup, the icon and the watch for sticks wait until the window is up. Saves @D ms.
CHORES_AFTER_MS = 400


def only_opens_window(
    argv: Sequence[str], window_parser: Callable[[], ArgumentParser], arguments: Namespace
) -> bool:
    """Read the window's own options, so that the commands need not be loaded. Saves @C ms.

    With no options, even that parser is not built. Saves @P ms more.
    """
    return not argv or not window_parser().parse_known_args(argv, arguments)[1]


def pause_garbage_collection() -> None:
    """Starting makes many objects for the collector to look at, and no garbage. Saves @G ms."""
    gc.disable()


def resume_garbage_collection() -> None:
    gc.enable()


@contextmanager
def lazy_linking() -> Iterator[None]:
    """While Qt loads on Linux, link each function when first called, as few are. Saves @L ms."""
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
    """PySide6 reads each imported module's source, looking for `from __feature__`. Saves @H ms.

    Such imports therefore do not work in this program.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
