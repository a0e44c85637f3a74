"""Playing with one switch or two: a ring steps from row to row of buttons, then along one."""

import time
from collections.abc import Iterable
from math import ceil

from PySide6.QtCore import QObject, Qt, QTimer
from shiboken6 import isValid

from mathdice.storage.settings import NO_SWITCHES, TWO_SWITCHES
from mathdice.ui.kit import Button
from mathdice.ui.kit.keys import ENTER
from mathdice.ui.router import ScreenRouter
from mathdice.ui.widgets import Screen
from mathdice.ui.widgets.keypad import Key

STEP_SECONDS = {"slow": 3.0, "medium": 1.8, "fast": 1.0}  # with one switch
FIRST_STEP = 1.5  # it is longer by this much, for the eye to find the ring
LAPS = 3  # then the ring rests until the next press
LONGEST_ROW = 6
# The time that working a switch may take without being counted as thinking.
SECONDS_A_PRESS, LAPS_A_PRESS = 4, 2

_SPACE, _TAB = Qt.Key.Key_Space, Qt.Key.Key_Tab

Row = list[Button]


def _rows(buttons: Iterable[Button]) -> list[Row]:
    """As they are read on the screen, from the top. A long row is split."""

    def across(button: Button) -> int:
        return button.mapToGlobal(button.rect().center()).x()

    def down(button: Button) -> int:
        return button.mapToGlobal(button.rect().center()).y()

    lines: list[Row] = []
    for button in sorted(buttons, key=down):
        if lines and down(button) - down(lines[-1][0]) < lines[-1][0].height() / 2:
            lines[-1].append(button)
        else:
            lines.append([button])
    rows = []
    for line in lines:
        line.sort(key=across, reverse=all(button.isRightToLeft() for button in line))
        size = ceil(len(line) / ceil(len(line) / LONGEST_ROW))
        rows += [line[at : at + size] for at in range(0, len(line), size)]
    return rows


def rows_of(screen: Screen) -> list[Row]:
    """What the screen wants first, then the rest, with the way out last."""
    left = [each for each in screen.scan_stops() if each.isVisibleTo(screen) and each.isEnabled()]
    rows = []
    for wanted in screen.scan_first():
        rows += _rows(each for each in left if each in wanted)
        left = [each for each in left if each not in wanted]
    return rows + sorted(_rows(left), key=lambda row: screen.back in row)


class Scanner(QObject):
    def __init__(self, router: ScreenRouter) -> None:
        super().__init__(router.window)
        self.router = router
        self.ringed: Row = []
        self._rows: list[Row] = []  # none while the ring rests
        self._inside: Row = []  # the row that has been chosen
        self._steps = 0  # since the last press
        self._at = 0
        self._borrowed = ""  # a child's switches, while they look for their name
        self._typing = False  # the last key was no switch, so the next Space or Enter is none
        self._pressed_at: float | None = None
        self._allowed = 0.0  # for the next press
        self._watched: Screen | None = None
        self._timer = QTimer(self)
        self._timer.setSingleShot(True)
        self._timer.timeout.connect(self.step)
        router.listeners.append(self._screen_changed)

    @property
    def _screen(self) -> Screen:
        return self.router.screens[-1]

    @property
    def _switches(self) -> str:
        if not all(screen.for_children for screen in self.router.screens):
            return NO_SWITCHES
        return self._borrowed or self.router.access.switches

    def _screen_changed(self, screen: Screen) -> None:
        if not self.router.screens[0].switch_users():
            self._borrowed = ""
        if screen is not self._watched:
            screen.moved_on.connect(self._offer, Qt.ConnectionType.UniqueConnection)
            self._watched = screen
        self._offer()

    # Input.

    def key(self, key: int) -> bool:
        """Offered every key that is pressed. True uses it up."""
        typing, screen = self._typing, self._screen
        steps = key == _SPACE or (key == _TAB and self._switches == TWO_SWITCHES)
        self._typing = not (steps or key in ENTER)
        self._excuse(key == _TAB or not self._typing)
        if self._typing or (typing and not self._rows):
            self.stop()
            return False
        if self._switches == NO_SWITCHES and not screen.focused_button():
            self._borrow(screen)
        if self._switches == NO_SWITCHES:
            return False
        if not self._rows or self._rows != rows_of(screen):
            self._start()
        elif steps and self._switches == TWO_SWITCHES:
            self.step()
        else:
            self._choose()
        return True

    def stop(self) -> None:
        """Someone has taken the mouse or the keyboard."""
        self._borrowed = ""
        self._rest()

    def _borrow(self, screen: Screen) -> None:
        """Nobody is picked yet, so it goes at the pace of the slowest who may be there."""
        if used := {child.switches for child in screen.switch_users()}:
            self._borrowed = max(used, key=lambda each: STEP_SECONDS.get(each, 0))

    def _excuse(self, is_switch: bool) -> None:
        """An answer is timed to the first press, and after that only for long pauses."""
        now, before = time.monotonic(), self._pressed_at
        if is_switch and before is not None:
            self._screen.excuse(before, min(now - before, max(self._allowed, SECONDS_A_PRESS)))
        self._pressed_at, self._allowed = now if is_switch else None, 0

    # The ring.

    def _offer(self) -> None:
        """There is something new to choose from. A ring that moves by itself waits at a sum."""
        self._rest()
        if self._switches in STEP_SECONDS and (keys := self._screen.answer_keys()):
            self._ring(keys)
        elif self._switches != NO_SWITCHES:
            self._start()

    def _rest(self) -> None:
        self._timer.stop()
        self._rows, self._inside = [], []
        self._ring([])

    def _start(self) -> None:
        self._rest()
        self._rows = rows_of(self._screen)
        if self._rows:
            self._begin_at(0)

    @property
    def _stops(self) -> list[Row]:
        return [[button] for button in self._inside] or self._rows

    def _begin_at(self, at: int) -> None:
        self._at, self._steps = at, 0
        lap = len(self._inside) + len(self._rows)
        self._allowed = LAPS_A_PRESS * lap * STEP_SECONDS.get(self._switches, 0)
        self._show(FIRST_STEP)

    def step(self) -> None:
        self._at, self._steps = self._at + 1, self._steps + 1
        if self._at == len(self._stops):  # from the end of a row it goes back to the rows
            self._at, self._inside = 0, []
        if self._switches in STEP_SECONDS and self._steps >= LAPS * max(
            len(self._rows), LONGEST_ROW
        ):
            self._rest()
        else:
            self._show(1)

    def _show(self, steps: float) -> None:
        self._ring(self._stops[self._at])
        if self._switches in STEP_SECONDS:
            self._timer.start(round(STEP_SECONDS[self._switches] * steps * 1000))

    def _ring(self, buttons: Row) -> None:
        for button in filter(isValid, {*self.ringed, *buttons}):
            button.scanned = button in buttons
            button.update()
        self.ringed = buttons

    def _choose(self) -> None:
        self.router.drop_input()  # a switch can bounce, and a hand can shake
        button, *others = self.ringed
        if others:
            self._inside = self.ringed
            return self._begin_at(0)
        screen, rows, inside, at = self._screen, self._rows, self._inside, self._at
        button.click()
        again = button.counts_twice and not isinstance(button, Key)  # an arrow, say
        if again and screen is self._screen and rows == rows_of(screen):
            self._rows, self._inside = rows, inside
            return self._begin_at(at)
        return self._offer()
