"""The window, and the rules for input that hold on all its screens."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QResizeEvent, QShowEvent, QTouchEvent
from PySide6.QtWidgets import QApplication, QWidget

from mathdice.storage.store import Store
from mathdice.ui.kit import keys
from mathdice.ui.kit.fingers import Fingers
from mathdice.ui.router import ScreenRouter
from mathdice.ui.scanning import Scanner

_CLICKS = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class Window(QWidget):
    def __init__(
        self, store: Store, language: str = "", mute: bool = False, kiosk: bool = False
    ) -> None:
        super().__init__()
        self.router = ScreenRouter(self, store, language, mute, kiosk)
        self._repeats = keys.Repeats()
        self._fingers = Fingers(self, self._may_press)
        self.scanner = Scanner(self.router)
        self.setMinimumSize(384, 225)  # as wide as a small screen that is upright, at 200 %
        self.setAutoFillBackground(True)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if not self.router.screens:
            return False
        if isinstance(event, QTouchEvent):
            self._fingers.follow(event)
        elif kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            assert isinstance(event, QKeyEvent)
            repeat = self._repeats.is_repeat(event)
            return kind == QEvent.Type.KeyPress and self._uses_up(event, repeat)
        elif kind in _CLICKS:
            assert isinstance(event, QMouseEvent)
            return self._fingers.mend_double(event) or not self._may_press()
        return kind == QEvent.Type.Wheel and not self._listening()

    def _listening(self) -> bool:
        router = self.router
        router.stirred()
        return not (router.deaf.isActive() or (router.busy and not router.screens[-1].shows_work))

    def _may_press(self) -> bool:
        """With a mouse or a finger."""
        self.scanner.stop()
        return self._listening() and not self.router.screens[-1].interrupt()

    def _uses_up(self, key: QKeyEvent, repeat: bool) -> bool:
        screen, focus = self.router.screens[-1], self.focusWidget()
        if not self._listening():
            return True
        if repeat:  # a held key repeats only while editing words
            editing = focus and focus.property("repeats_keys") and not screen.takes_digits
            if not editing or key.key() in keys.ENTER:
                return True
        if screen.interrupt() or self.scanner.key(key.key()):
            return True
        # Where a number is wanted, a digit key gives its digit.
        if screen.takes_digits and (text := keys.meant(key, signs=screen.takes_signs)):
            press = QKeyEvent(key.type(), ord(text), Qt.KeyboardModifier.NoModifier, text)
            QApplication.sendEvent(focus or screen, press)
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self.router.screens:
            screen.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        router = self.router
        event.setAccepted(not (router.busy or router.kiosk))
        if event.isAccepted():
            router.speaker.voice.close()
        elif not router.busy:
            from mathdice.ui.grown_ups.unlock import Unlock, ask_to_close

            if not isinstance(router.screens[-1], Unlock):
                router.attempt(lambda: ask_to_close(router))
