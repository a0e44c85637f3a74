"""What all screens share: a top bar, a main button, and getting about by keyboard."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.play.players import Player
from mathdice.progress.access import Access, Audience
from mathdice.progress.children import Child
from mathdice.storage.store import Store
from mathdice.ui.kit.button import Button
from mathdice.ui.kit.canvas import Canvas, Label, box_of, place
from mathdice.ui.kit.keys import ENTER
from mathdice.ui.painting import Box, look

if TYPE_CHECKING:
    from mathdice.engine.game import AnyGame
    from mathdice.play.sitting import Sitting
    from mathdice.reports.model import Period
    from mathdice.ui.widgets.sound import Speaker

BAR = 47
ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}


def nothing() -> None:
    """For where an action is wanted and there is none."""


class Tab(IntEnum):
    WEEK, GROWTH, WORK, CHILDREN, COMPUTERS, SETTINGS = range(6)


class View:
    """Whose figures a grown-up is looking at. It holds from tab to tab, until they leave."""

    period: "Period | None" = None  # not chosen yet, so each tab has its own
    group: str | None = None  # not chosen yet; "" is everyone
    on_islands: bool = False  # Growth shows the class against the islands
    by_child: bool = False
    on_tabs: bool = False  # the keyboard was on the tabs of the page before


class Router(Protocol):
    """All that a screen knows of the others. mathdice.ui.router has the one there is."""

    window: QWidget
    store: Store  # of the class that is showing
    picked: list[Player]  # in seat order; nobody on the first screen
    audience: Audience  # whose language and display are in force
    access: Access  # what those come to
    busy: bool  # long work is under way, and must not be cut off
    kiosk: bool
    view: View
    language_asked_for: str  # for this run
    backup_problem: Problem | None  # why the last automatic backup failed
    speaker: "Speaker"
    deaf: QTimer  # runs while input is dropped

    def use(self, store: Store) -> None:
        """Take this store, and follow its settings."""

    def follow_settings(self) -> None:
        """They may have changed."""

    def suit(self, players: Sequence[Player]) -> bool:
        """Take on their language and display. The first is the one to act."""

    def open_class(self, home: Path) -> None:
        """Close the store, and show that class's first screen."""

    def drop_input(self) -> None:
        """For a moment, so that one child's doubled Enter cannot act for the next."""

    def attempt(self, action: Callable[[], object]) -> None:
        """Do what the user asked for, or say why it could not be done."""

    def report(self, problem: Problem, title: str = "", again: Callable[[], object] = ...) -> None:
        """`again` is done once a stick that was pulled out is back."""

    def push(self, screen: "Screen") -> None: ...
    def pop(self) -> None: ...
    def go(self, screen: "Screen") -> None: ...
    def close_screen(self, screen: "Screen") -> None: ...
    def leave(self) -> None: ...
    def home(self) -> None: ...
    def start_over(self) -> None: ...
    def new_player(self, group: str) -> None: ...
    def set_up(self, game: "AnyGame") -> None: ...
    def start(self, game: "AnyGame") -> None: ...
    def sail(self, player: Player, deep: bool, island: str = "") -> None: ...
    def play(self, sitting: "Sitting") -> None: ...
    def finished(self, sitting: "Sitting") -> None: ...
    def my_island(self, player: Player) -> None: ...
    def grown_ups(self) -> None: ...
    def class_page(self, then: Callable[[], object] = ...) -> None: ...
    def tab(self, tab: Tab) -> None: ...


class Screen(Canvas):
    moved_on = Signal()  # there are other buttons to press, though none was pressed

    idle_seconds = 180
    for_children = True
    guarded = False  # it lies behind the grown-ups' PIN
    shows_work = False  # it takes input while the router is busy
    at_rest = False  # nobody is picked or playing, so the data may change under it
    takes_digits = False  # what is typed here is numbers, never words
    takes_signs = False  # and just now a plus too
    main: QAbstractButton | None = None
    back: QAbstractButton | None = None
    _tabbed = False  # Tab was the last key

    def __init__(self, router: Router, title: str) -> None:
        super().__init__(router.window)
        self.router, self.audience = router, router.audience
        self.setAccessibleName(title)

    def add_bar(self, title: str, back: Callable[[], object], back_text: str = "") -> None:
        self.back = Button(self, back_text or _("Back"), back, icon="back")
        self.heading = Label(self, title, 24)

    def add_main(self, text: str, action: Callable[[], object], icon: str = "") -> Button:
        self.main = main = Button(
            self, text, action, size=23, colour=look.colours.bright, icon=icon
        )
        return main

    def area(self) -> Box:
        """The room for content. A very wide or tall window gets margins instead of stretching."""
        whole = box_of(self)
        return whole.middle(min(whole.width(), 1200), min(whole.height(), 720)).inset(16, 12)

    def place_bar(self, area: Box, buttons: Sequence[Button] = ()) -> None:
        """Cut the top bar off the area: back, the title, then these buttons on the right."""
        bar = area.cut_top(BAR, 9)
        if isinstance(self.back, Button):
            place(self.back, bar.cut_left(self.back.wanted_width, 14))
        for button in reversed(buttons):
            if not button.isHidden():
                place(button, bar.cut_right(button.wanted_width, 7))
        place(self.heading, bar)

    def below_bar(self, buttons: Sequence[Button] = ()) -> Box:
        self.place_bar(area := self.area(), buttons)
        return area

    def arrived(self) -> None:
        """It has just come to the front."""
        self.setFocus()

    def idle(self) -> None:
        """Nobody has touched anything for `idle_seconds`."""
        self.router.start_over()

    def interrupt(self) -> bool:
        """Offered every key and click first. True uses it up."""
        return False

    def typed(self, text: str) -> None:
        """Characters that no field took."""

    def erase(self) -> None:
        """Backspace."""

    def focused_button(self) -> QAbstractButton | None:
        focus = self.focusWidget()
        return focus if isinstance(focus, QAbstractButton) and focus.hasFocus() else None

    def enter(self) -> None:
        button = self.focused_button()
        if button and not (button.isChecked() and self.main):
            button.click()
        elif self.main and self.main.isVisible():
            self.main.click()

    def arrow_stops(self) -> Sequence[QWidget]:
        return list(self.findChildren(Button))

    def focusNextPrevChild(self, onward: bool) -> bool:
        self._tabbed = True
        return super().focusNextPrevChild(onward)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, tabbed, self._tabbed = event.key(), self._tabbed, False
        # Two switches may send only Tab and Enter, and must still pick a die or untick a name.
        if tabbed and self.for_children and key in ENTER and self.focused_button():
            key = Qt.Key.Key_Space
        self.router.attempt(lambda: self.key(key, event.text()))

    def key(self, key: int, text: str) -> None:
        if key in ENTER:
            self.enter()
        elif key == Qt.Key.Key_Space:
            if button := self.focused_button():
                button.click()
        elif key == Qt.Key.Key_Escape:
            if self.back:
                self.back.click()
        elif key in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.erase()
        elif key in ARROWS:
            self.move_focus(*ARROWS[key])
        elif text and text.isprintable():
            self.typed(text)

    def move_focus(self, across: int, down: int) -> None:
        stops = [each for each in self.arrow_stops() if each.isVisible() and each.isEnabled()]
        focus = self.focusWidget()
        if focus not in stops:
            for first in stops[:1]:
                first.setFocus(Qt.FocusReason.TabFocusReason)
            return

        def offset(widget: QWidget) -> QPoint:
            return widget.mapTo(self, widget.rect().center()) - focus.mapTo(
                self, focus.rect().center()
            )

        def ahead(widget: QWidget) -> int:
            return offset(widget).x() * across + offset(widget).y() * down

        def distance(widget: QWidget) -> int:
            return ahead(widget) + 3 * abs(offset(widget).x() * down + offset(widget).y() * across)

        clear = (focus.width() if across else focus.height()) / 2
        if onward := [each for each in stops if ahead(each) > clear]:
            min(onward, key=distance).setFocus(Qt.FocusReason.TabFocusReason)

    # Switches.

    def scan_stops(self) -> list[Button]:
        return list(self.findChildren(Button))

    def scan_first(self) -> Sequence[Sequence[QWidget | None]]:
        """The buttons that are most likely wanted, in sets."""
        return [[self.main]]

    def answer_keys(self) -> list[Button]:
        """Those to press, if a sum is being asked and its answer is not begun."""
        return []

    def excuse(self, since: float, seconds: float) -> None:
        """So long, from that time, went on working a switch and not on thinking."""

    def switch_users(self) -> list[Child]:
        """Those with switches of their own who may pick their name here."""
        return []
