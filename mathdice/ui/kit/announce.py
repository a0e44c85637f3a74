"""Descriptions for screen readers, and having a changed one read out."""

import sys

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QWidget

_APPKIT = "/System/Library/Frameworks/AppKit.framework/AppKit"


def describe(widget: QWidget, text: str, again: bool = False) -> None:
    """Set its name first, since a new name is read out too. `again` repeats the same words."""
    widget.setAccessibleDescription(text)
    words = f"{widget.accessibleName()}\n{text}"
    if again or words != widget.property("described"):
        widget.setProperty("described", words)
        if _reader_misses_changes():  # wait until the screen has settled where the focus is
            QTimer.singleShot(0, widget, lambda: _announce(widget))


def _reader_misses_changes() -> bool:
    """Qt 6.7 has no announcements, and tells only Linux of a new description."""
    return sys.platform in ("win32", "darwin") and QAccessible.isActive()


def _announce(widget: QWidget) -> None:
    focus = widget.window().focusWidget()
    if not (focus and focus.hasFocus() and (focus is widget or widget.isAncestorOf(focus))):
        return
    if sys.platform == "darwin":
        tell_voiceover(widget.property("described"))
    else:
        # Readers say whatever takes the focus, and what it lies in, unless they take it for what
        # had the focus before. So it is given a new identity, and the focus is reported again.
        for each in {widget, focus}:
            known_as = QAccessibleEvent(each, QAccessible.Event.Focus).uniqueId()
            QAccessible.deleteAccessibleInterface(known_as)
        QAccessible.updateAccessibility(QAccessibleEvent(focus, QAccessible.Event.Focus))


def tell_voiceover(words: str) -> None:
    """Through AppKit, since Qt hides a plain widget from it, and so a screen's description."""
    from ctypes import CDLL, byref, c_int, c_long, c_void_p

    appkit = CDLL(_APPKIT)

    def named(name: str) -> c_void_p:
        return c_void_p.in_dll(appkit, name)

    def create(name: str, *arguments: object) -> c_void_p:
        function = appkit[name]
        function.restype = c_void_p
        return c_void_p(function(None, *arguments))

    utf8, int_type, medium_priority, pair = 0x08000100, c_long(9), c_int(50), c_void_p * 2
    text = create("CFStringCreateWithCString", words.encode(errors="replace"), utf8)
    priority = create("CFNumberCreate", int_type, byref(medium_priority))
    details = create(
        "CFDictionaryCreate",
        pair(named("NSAccessibilityAnnouncementKey"), named("NSAccessibilityPriorityKey")),
        pair(text, priority),
        c_long(2),
        byref(named("kCFTypeDictionaryKeyCallBacks")),
        byref(named("kCFTypeDictionaryValueCallBacks")),
    )
    appkit.NSAccessibilityPostNotificationWithUserInfo(
        named("NSApp"), named("NSAccessibilityAnnouncementRequestedNotification"), details
    )
    for each in (details, priority, text):
        appkit.CFRelease(each)
