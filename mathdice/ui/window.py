"""The window: a stack of screens, and the rules for input that hold on all of them."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QLocale, QObject, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QColor, QKeyEvent, QPalette, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QWidget

from mathdice.engine.game import AnyGame
from mathdice.errors import Problem
from mathdice.i18n import _, first_shipped, use_language
from mathdice.progress import settings
from mathdice.progress.sitting import Player, Sitting
from mathdice.progress.store import FILE_NAME, Damaged, Store, Unplugged
from mathdice.ui import keys
from mathdice.ui.screens.home import Home
from mathdice.ui.screens.notice import Notice, nothing
from mathdice.ui.screens.screen import Screen
from mathdice.ui.sound import Sounds
from mathdice.ui.speech import Voice
from mathdice.ui.theme import GENTLE, STRONG, look
from mathdice.ui.widgets.canvas import discard

DEAF_SECONDS = 0.5
_PRESSES = frozenset(
    (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)
)


class Window(QWidget):
    def __init__(
        self, store: Store, language: str = "", mute: bool = False, kiosk: bool = False
    ) -> None:
        super().__init__()
        self.store, self.kiosk = store, kiosk
        self.screens: list[Screen] = []
        self.picked: list[Player] = []  # on the home screen, in seat order
        self.busy = False  # long work is under way, and must not be cut off
        self.backup_problem: Problem | None = None  # why the last automatic backup failed
        self._language_asked_for = language
        self.settings = settings.load(store)
        self.sounds, self.voice = Sounds(self, mute or self.settings.mute), Voice(self)
        self._repeats = keys.Repeats()
        self._deaf, self._idle = QTimer(self), QTimer(self)
        self._deaf.setSingleShot(True)
        self._idle.setSingleShot(True)
        self._idle.timeout.connect(self._left_alone)
        self.setMinimumSize(768, 450)
        self.apply_settings()

    # Settings.

    def apply_settings(self) -> None:
        chosen = self.settings = settings.load(self.store)
        system = first_shipped(QLocale.system().uiLanguages())
        use_language(self._language_asked_for or chosen.language or system)
        look.colours = STRONG if chosen.high_contrast else GENTLE
        look.text_scale = 1.25 if chosen.large_text else 1.0
        look.less_motion, look.numerals = chosen.less_motion, chosen.numerals
        # Every colour is ours, so a dark desktop theme changes nothing.
        self.setPalette(QPalette(QColor(look.colours.card), QColor(look.colours.page)))
        self.setAutoFillBackground(True)
        self.setWindowTitle(_("Math Dice"))

    def change_setting(self, key: str, value: object) -> None:
        self.store.set(key, value)
        if key == "language":
            self._language_asked_for = ""
        self.apply_settings()

    def set_muted(self, muted: bool) -> None:
        self.sounds.muted = muted
        if muted:
            self.voice.hush()
        self.sounds.load()
        self.store.set("mute", muted)

    def read_to(self, player: Player, text: str) -> None:
        if player.child and player.child.read_aloud and not self.sounds.muted:
            self.voice.say(text)

    # Screens.

    @property
    def screen_in_front(self) -> Screen:
        return self.screens[-1]

    def push(self, screen: Screen) -> None:
        behind = self.screens[-1:]
        self.screens.append(screen)
        self._bring_to_front()
        for each in behind:
            each.hide()

    def pop(self) -> None:
        self.close_screen(self.screen_in_front)

    def close_screen(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            if self.screens:
                self._bring_to_front()
            else:
                self.go_home()
            discard([screen])

    def go(self, screen: Screen) -> None:
        closed, self.screens = self.screens, [screen]
        self._bring_to_front()
        discard(closed)

    def _bring_to_front(self) -> None:
        self.voice.hush()
        screen = self.screen_in_front
        screen.setGeometry(self.rect())
        screen.show()
        self._stirred()
        screen.arrived()

    def go_home(self) -> None:
        self.go(Home(self))

    def start_over(self) -> None:
        self.picked = []
        self.go_home()

    def play(self, sitting: Sitting) -> None:
        from mathdice.ui.screens.table import Table

        self.go(Table(self, sitting))

    def start(self, game: AnyGame) -> None:
        self.play(Sitting(self.store, game, self.picked, settings.house_rules(self.store, game)))

    # Input.

    def attempt(self, action: Callable[[], object]) -> None:
        """Do what the user asked for, or say why it could not be done."""
        try:
            action()
        except Problem as problem:
            self.report(problem)

    def report(
        self, problem: Problem, title: str = "", again: Callable[[], object] = nothing
    ) -> None:
        """`again` is done once a stick that was pulled out is back."""
        if isinstance(problem, Damaged) and problem.path == self.store.path:
            from mathdice.ui.screens.rescue import offer_rescue

            offer_rescue(self, problem)
        elif isinstance(problem, Unplugged) and self.store.path.name == FILE_NAME:
            from mathdice.ui.screens.rescue import ask_for_the_stick

            ask_for_the_stick(self, problem, again)
        else:
            self.push(Notice(self, title or _("That did not work"), str(problem)))

    @property
    def _minder(self) -> Screen:
        """The grown-ups' area locks even with a notice in front of it."""
        return self.screens[0] if self.screens[0].guarded else self.screen_in_front

    def _stirred(self) -> None:
        self._idle.start(round(self._minder.idle_seconds * 1000))

    def _left_alone(self) -> None:
        if not self.busy:
            self.attempt(self._minder.idle)

    def drop_input(self) -> None:
        """For a moment, so that one child's doubled Enter cannot act for the next."""
        if DEAF_SECONDS:
            self._deaf.start(round(DEAF_SECONDS * 1000))

    @property
    def deaf(self) -> bool:
        return self._deaf.isActive()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        is_key = kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease)
        key = event if is_key and isinstance(event, QKeyEvent) else None
        repeat = key is not None and self._repeats.is_repeat(key)
        if (kind not in _PRESSES and kind != QEvent.Type.Wheel) or not self.screens:
            return False
        self._stirred()
        if self.deaf or (key and repeat and not self._may_repeat(key)):
            return True
        if kind in _PRESSES and self.screen_in_front.interrupt():
            return True
        return key is not None and self._type_as_meant(key)

    def _may_repeat(self, key: QKeyEvent) -> bool:
        """Only while editing words."""
        focus = self.focusWidget()
        editing = focus is not None and bool(focus.property("repeats_keys"))
        is_enter = key.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        return editing and not is_enter and not self.screen_in_front.takes_digits

    def _type_as_meant(self, key: QKeyEvent) -> bool:
        """Where a number is wanted, a digit key gives its digit. True if that took changing."""
        text = keys.meant(key) if self.screen_in_front.takes_digits else ""
        if text:
            press = QKeyEvent(key.type(), ord(text), Qt.KeyboardModifier.NoModifier, text)
            QApplication.sendEvent(self.focusWidget() or self.screen_in_front, press)
        return bool(text)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for screen in self.screens:
            screen.setGeometry(self.rect())

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.busy:
            event.ignore()
        elif self.kiosk:
            from mathdice.ui.screens.grown_ups.door import Door

            event.ignore()
            if not isinstance(self.screen_in_front, Door):
                self.attempt(lambda: self.push(Door(self, self.leave_kiosk, self.store)))

    def leave_kiosk(self) -> None:
        self.kiosk = False
        self.close()
