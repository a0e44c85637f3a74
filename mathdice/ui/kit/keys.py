"""What a key press means where a number is wanted, and whether it is only a key being held."""

import sys

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
TOP_ROW = "1234567890-"
# Each system's codes for those keys, which are the same under every layout.
_X11_ROW, _WINDOWS_ROW = range(10, 21), range(2, 13)
_MAC_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29, 27)
_PAD_WITHOUT_NUM_LOCK: dict[int, str] = {
    Qt.Key.Key_Insert: "0",
    Qt.Key.Key_End: "1",
    Qt.Key.Key_Down: "2",
    Qt.Key.Key_PageDown: "3",
    Qt.Key.Key_Left: "4",
    Qt.Key.Key_Clear: "5",
    Qt.Key.Key_Right: "6",
    Qt.Key.Key_Home: "7",
    Qt.Key.Key_Up: "8",
    Qt.Key.Key_PageUp: "9",
}
_SHORTCUT = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)
SOONEST_REPEAT_MS = 100


def meant(event: QKeyEvent, system: str = sys.platform, signs: bool = False) -> str:
    """The digit or minus of a key that the layout or NumLock made something else; or nothing.

    A plus is never a minus, and is no digit either where `signs` are wanted.
    """
    text = _by_place(event, system)
    return "" if event.text() == "+" and (signs or text == "-") else text


def _by_place(event: QKeyEvent, system: str) -> str:
    text = event.text()
    if text.isdecimal() or event.modifiers() & _SHORTCUT:
        return ""
    if event.modifiers() & Qt.KeyboardModifier.KeypadModifier:
        # A Mac has no NumLock, and counts its arrow keys as part of the pad.
        return "" if system == "darwin" else _PAD_WITHOUT_NUM_LOCK.get(event.key(), "")
    if not text or not text.isprintable():
        return ""
    if system == "darwin":
        return dict(zip(_MAC_ROW, TOP_ROW, strict=True)).get(event.nativeVirtualKey(), "")
    row = _WINDOWS_ROW if system == "win32" else _X11_ROW
    return dict(zip(row, TOP_ROW, strict=True)).get(event.nativeScanCode(), "")


class Repeats:
    """Tells a held key from one that is pressed again.

    X11 repeats a key as a release and a press with one timestamp. Qt flags the pair only if it has
    already read the press when it handles the release, and on a busy processor it often has not.
    """

    def __init__(self, system: str = sys.platform) -> None:
        # Elsewhere the system itself flags repeats, and its timestamps may be too coarse for this.
        self._by_time = system not in ("win32", "darwin")
        self._pressed_at = 0
        self._released: tuple[int, int] | None = None

    def is_repeat(self, event: QKeyEvent) -> bool:
        """Show it every press and release, in order."""
        key_and_time = (event.nativeScanCode(), event.timestamp())
        if event.type() == QEvent.Type.KeyRelease:
            self._released = key_and_time
            return False
        # An on-screen keyboard can send 1, 1 in one instant, but then it has not held the key.
        held = event.timestamp() - self._pressed_at >= SOONEST_REPEAT_MS
        if event.isAutoRepeat() or (self._by_time and held and key_and_time == self._released):
            return True
        self._pressed_at = event.timestamp()
        return False
