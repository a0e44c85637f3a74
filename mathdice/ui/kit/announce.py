"""Descriptions for screen readers, and having a changed one read out."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QWidget


def describe(widget: QWidget, text: str, again: bool = False) -> None:
    """Set its name first, since a new name is read out too. `again` repeats the same words."""
    widget.setAccessibleDescription(text)
    words = f"{widget.accessibleName()}\n{text}"
    if again or words != widget.property("described"):
        widget.setProperty("described", words)
        if _reader_misses_changes():  # wait until the screen has settled where the focus is
            QTimer.singleShot(0, widget, lambda: _introduce_again(widget))


def _reader_misses_changes() -> bool:
    return sys.platform == "win32" and QAccessible.isActive()


def _introduce_again(widget: QWidget) -> None:
    """Qt 6.7 has no announcements, and tells Windows of no new description.

    Readers do say whatever takes the focus, and what it lies in, unless they take it for what had
    the focus before. So it is given a new identity, and the focus is reported again.
    """
    focus = widget.window().focusWidget()
    if focus and focus.hasFocus() and (focus is widget or widget.isAncestorOf(focus)):
        for each in {widget, focus}:
            known_as = QAccessibleEvent(each, QAccessible.Event.Focus).uniqueId()
            QAccessible.deleteAccessibleInterface(known_as)
        QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))
