"""The window and the printed page."""

import builtins
import os
import sys
from contextlib import ExitStack

with ExitStack() as _afterwards:
    if sys.platform == "linux":  # link Qt's functions as they are called, since few ever are
        _afterwards.callback(sys.setdlopenflags, sys.getdlopenflags())
        sys.setdlopenflags(os.RTLD_LAZY)
    import PySide6.QtWidgets  # noqa: F401

# PySide6 hooks `import` to read and keep each module's source, in case it asks for snake_case.
# None does, and the reading slows every first opening.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
