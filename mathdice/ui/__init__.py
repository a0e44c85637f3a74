"""The window and the printed page."""

from mathdice import startup

with startup.lazy_linking():
    import PySide6.QtWidgets  # noqa: F401
startup.remove_pyside_import_hook()
