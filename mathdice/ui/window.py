"""The window, and the rules for input that hold on all its screens."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from mathdice.storage.store import Store
from mathdice.ui.kit import keys
from mathdice.ui.router import ScreenRouter

_PRESSES = frozenset(
    (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
)


class Window(QWidget):
    def __init__(
        self, store: Store, language: str = "", mute: bool = False, kiosk: bool = False
    ) -> None:
        super().__init__()
        self.router = ScreenRouter(self, store, language, mute, kiosk)
        self._repeats = keys.Repeats()
        self.setMinimumSize(768, 450)
        self.setAutoFillBackground(True)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind, router = event.type(), self.router
        is_key = kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
        key = event if is_key and isinstance(event, QKeyEvent) else None
        repeat = key is not None and self._repeats.is_repeat(key)
        if (kind not in _PRESSES and kind != QEvent.Type.Wheel) or not router.screens:
            return False
        router.stirred()
        screen, focus = router.screens[-1], self.focusWidget()
        if router.deaf.isActive() or (router.busy and not screen.shows_work):
            return True
        if key and repeat:  # a held key repeats only while editing words
            editing = focus and focus.property("repeats_keys") and not screen.takes_digits
            if not editing or key.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
                return True
        if kind in _PRESSES and screen.interrupt():
            return True
        # Where a number is wanted, a digit key gives its digit.
        if key and screen.takes_digits and (text := keys.meant(key)):
            press = QKeyEvent(kind, ord(text), Qt.KeyboardModifier.NoModifier, text)
            QApplication.sendEvent(focus or screen, press)
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self.router.screens:
            screen.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        router = self.router
        event.setAccepted(not (router.busy or router.kiosk))
        if router.kiosk and not router.busy:
            from mathdice.ui.grown_ups.unlock import Unlock, ask_to_close

            if not isinstance(router.screens[-1], Unlock):
                router.attempt(lambda: ask_to_close(router))
