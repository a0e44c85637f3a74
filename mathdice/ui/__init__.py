"""The window and the printed page."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide6 hooks `import` to read and keep each module's source, in case it asks for snake_case.
# None does, and the reading slows every first opening.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
