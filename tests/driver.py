"""Plays the real window as a person would: keys and clicks go in at the window's front door."""

import re
import time
from contextlib import contextmanager
from random import Random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTabBar,
    QTableView,
    QWidget,
)

from mathdice.engine.game import Verb
from mathdice.engine.match import HouseRules
from mathdice.i18n import _
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.play.players import COMPUTERS, GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.play.table import Phase
from mathdice.progress import children
from mathdice.ui.kit.data_table import DataTable
from mathdice.ui.kit.tile_list import TileList
from mathdice.ui.playing.play_screen import PlayScreen
from mathdice.ui.window import Window
from tests.playing import answer, to_next_sum

DIRECTION_MARKS = "[\u200e\u200f\u202a-\u202e\u2066-\u2069]"
KEYS = {
    "\n": Qt.Key.Key_Return,
    "\b": Qt.Key.Key_Backspace,
    "\t": Qt.Key.Key_Tab,
    "\x1b": Qt.Key.Key_Escape,
    " ": Qt.Key.Key_Space,
    "←": Qt.Key.Key_Left,
    "→": Qt.Key.Key_Right,
    "↑": Qt.Key.Key_Up,
    "↓": Qt.Key.Key_Down,
}


def keys_for(faces):
    return " ".join("0" if face == 10 else str(face) for face in faces)


class Item:
    """A tile of a list, or a tab, to be found and pressed as a button is."""

    def __init__(self, view, at):
        self.view, self.at, self.is_tab = view, at, isinstance(view, QTabBar)
        self.index = None if self.is_tab else view.model().index(at, 0)

    def accessibleName(self):
        return self.view.tabText(self.at) if self.is_tab else self.index.data(Qt.AccessibleTextRole)

    def isEnabled(self):
        return True

    def point(self):
        if self.is_tab:
            return self.view.mapTo(self.view.window(), self.view.tabRect(self.at).center())
        self.view.scrollTo(self.index)
        return self.view.viewport().mapTo(
            self.view.window(), self.view.visualRect(self.index).center()
        )


class Driver:
    def __init__(self, store, size=(1024, 600), **options):
        self.window = Window(store, **{"mute": True, "language": "en"} | options)
        self.router = self.window.router
        self.window.resize(*size)
        self.router.home()
        self.window.show()
        self.window.activateWindow()
        assert QTest.qWaitForWindowActive(self.window)

    def close(self):
        self.wait_for_work()
        self.router.leave()
        self.window.deleteLater()
        self.settle()

    @property
    def screen(self):
        return self.router.screens[-1]

    @property
    def store(self):
        return self.router.store

    @property
    def match(self):
        return self.screen.sitting.match

    @property
    def answering(self):
        return self.screen.state.phase == Phase.ANSWERING

    def at(self, screen_class_name):
        return type(self.screen).__name__ == screen_class_name

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    @contextmanager
    def painting(self, on):
        """Painting after each key is half of a game's time. Leave it to one test of each game."""
        before = self.window.updatesEnabled()
        self.window.setUpdatesEnabled(on)
        try:
            yield
        finally:
            self.window.setUpdatesEnabled(before)

    def picture(self):
        with self.painting(True):  # or only the background would be drawn
            return self.window.grab()

    def wait_until(self, condition):
        for _tick in range(30_000):
            if condition():
                return
            time.sleep(0.002)  # not qWait, which would hold Python's lock against a worker thread
            self.settle()
        raise AssertionError(f"gave up waiting at {self.words()}")

    def wait_for_work(self):
        self.wait_until(lambda: not self.router.busy)

    def key(self, key, text="", modifiers=Qt.KeyboardModifier.NoModifier, repeat=False):
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            event = QKeyEvent(kind, key, modifiers, text, repeat)
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()
        self.wait_for_work()

    def key_event(self, kind, key, text, code, at):
        """Half of a stroke of the key with this scan code, at this millisecond."""
        event = QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier, code, 0, 0, text)
        event.setTimestamp(at)
        QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def type(self, text):
        for letter in text:
            plain = "\r" if letter == "\n" else "" if letter in "←→↑↓" else letter
            self.key(KEYS.get(letter, Qt.Key.Key_unknown), plain)

    def shown(self, kind=QWidget):
        return [each for each in self.screen.findChildren(kind) if each.isVisible()]

    def tiles(self):
        return [Item(view, at) for view in self.shown(TileList) for at in range(len(view.things))]

    def controls(self):
        tabs = [Item(bar, at) for bar in self.shown(QTabBar) for at in range(bar.count())]
        return [*self.shown(QAbstractButton), *tabs, *self.tiles()]

    def find(self, name, kind=None):
        """By accessible name: the whole of it, or else its start."""
        widgets = self.shown(kind) if kind else self.controls()
        found = [each for each in widgets if each.accessibleName() == name]
        found = found or [each for each in widgets if each.accessibleName().startswith(name)]
        assert found, f"no {name!r} among {[each.accessibleName() for each in widgets]}"
        return found[0]

    def has(self, name):
        return any(each.accessibleName().startswith(name) for each in self.controls())

    def click(self, target, double=False):
        widget = self.find(target) if isinstance(target, str) else target
        if isinstance(widget, Item):
            return self.click_at(widget.point(), double)
        for area in self.shown(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        self.click_at(widget.mapTo(self.window, widget.rect().center()), double)

    def tab_to(self, widget):
        if isinstance(widget, Item):
            self.tab_to(widget.view)
            for key in (Qt.Key.Key_Home, *[Qt.Key.Key_Right] * widget.at):
                self.key(key)
            assert widget.view.currentIndex() == widget.index
            return
        for _tab in range(60):
            if widget.hasFocus():
                return
            self.type("\t")
        raise AssertionError(f"Tab never reaches {widget.accessibleName()}")

    def click_at(self, point, double=False, modifier=Qt.KeyboardModifier.NoModifier):
        press = QTest.mouseDClick if double else QTest.mouseClick
        press(self.window.windowHandle(), Qt.MouseButton.LeftButton, modifier, point)
        self.settle()
        self.wait_for_work()

    def words(self):
        """All that a reader of the screen, or a screen reader, is told."""
        said = [each.text() for each in self.shown(QLabel) if each.text() != each.accessibleName()]
        said += [each.accessibleName() for each in self.controls() if isinstance(each, Item)]
        for table in self.shown(DataTable):
            items = (
                table.cells.item(*divmod(at, table.cells.columnCount()))
                for at in range(table.cells.rowCount() * table.cells.columnCount())
            )
            said += [item.accessibleText() or item.text() for item in items]
        for each in [self.screen, *self.shown()]:
            said += [each.accessibleName(), each.accessibleDescription(), each.toolTip()]
        return "\n".join(filter(None, said))

    def start(self, game="plus-minus", names=("Fox",), dice=(), seed=0, **rules):
        game, players = PLAYABLE[game], []
        for name in names:
            if name in (GUEST, *COMPUTERS):
                players.append(Player(name))
            else:
                players.append(Player.of(children.find_or_add(self.store, [name])[0]))
        rules = HouseRules(
            **{"rounds": game.rounds, "lowest": game.lowest} | rules, first_faces=dice
        )
        self.router.picked = list(players)
        self.router.play(Sitting(self.store, game, players, rules, Random(seed)))
        self.settle()

    def sum(self):
        return self.screen.sum_card.sum.text() if self.screen.sum_card.sum.isVisible() else None

    def play(self, chance, mouse=False, until=lambda: False, skip=True):
        """Random legal play, with right answers, to the winner's screen or the map."""
        while isinstance(self.screen, PlayScreen) and not until():
            if self.screen.sitting.player.computer and not skip:
                self._watch_a_step()
            else:
                (self._step_by_mouse if mouse else self._step_by_keys)(chance)

    def skip(self, until=lambda match: False):
        """Play on behind the screen, which is much quicker, and then show where that led."""
        sitting = self.screen.sitting
        while to_next_sum(sitting) and not until(sitting.match):
            answer(sitting, 1)
        (self.router.finished if sitting.match.over else self.router.play)(sitting)
        self.settle()

    def _type_until_taken(self, keys):
        """At sea a die is kept, and the youngest's answer taken, without Enter."""
        table, match = self.screen, self.match
        for key in keys:
            if self.screen is table and self.match is match:
                self.type(key)

    def answer(self, number):
        self._type_until_taken(f"{number}\n")

    def _watch_a_step(self):
        table, match = self.screen, self.match
        self.wait_until(lambda: self.screen is not table or self.match is not match)

    def _step_by_keys(self, chance):
        table, match = self.screen, self.match
        if self.answering:
            self.answer(match.question.sum.wanted)
        elif table.state.phase == Phase.TAPPING:
            self.type(keys_for(chance.choices(match.game.die.faces, k=match.to_roll)) + "\n")
        elif len(match.moves) < 1 or table.sitting.player.computer:
            self.type("\n")
        else:
            move = chance.choice(match.moves)
            if table.choices.isVisible() and move in table.choices.buttons:
                self.tab_to(table.choices.buttons[move])
                self.type("\n")
                if self.match is match:  # a box that would score 0 is asked about
                    self.type("\n")
            else:
                keys = keys_for(sorted(move.numbers, reverse=True)).replace(" ", "x")
                if move.verb != Verb.SHUT:
                    way = "-" if move.verb == Verb.TAKE else ""
                    keys = "\b" * len(table.state.hand.picked) + keys + way + "\n"
                self._type_until_taken(keys)
        assert self.screen is not table or self.match is not match, self.words()

    def _step_by_mouse(self, chance):
        table, match = self.screen, self.match
        if self.answering and self.at("Sea") and table.state.row:
            self.click(table.row.keys[match.question.sum.wanted])
        elif self.answering:
            if table.state.telling_story:
                self.click(table.main)
            for letter in str(match.question.sum.wanted):
                self.click(table.keypad.minus if letter == "-" else table.keypad.key_for(letter))
            self.click(table.main)
        elif table.state.phase == Phase.TAPPING:
            for _die in range(match.to_roll):
                self.click(chance.choice(list(table.choices.buttons.values())))
            self.click(table.main)
        elif len(match.moves) < 1 or table.sitting.player.computer:
            self.click(table.main)
        else:
            move = chance.choice(match.moves)
            if table.choices.isVisible() and move in table.choices.buttons:
                self.click(table.choices.buttons[move])
                if self.match is match:
                    self.click(table.choices.buttons[move])
            elif move.verb == Verb.SHUT:
                self.click(table.tray.tiles[move.numbers[0] - 1])
            else:
                for at in [*table.state.hand.picked, *match.find(move.numbers)]:
                    self.click(table.tray.dice[at])
                if move.verb == Verb.TAKE:
                    self.click(_("Take it away"))
                if self.match is match:
                    self.click(table.main)
        assert self.screen is not table or self.match is not match, self.words()

    def to_grown_ups(self, pin=None):
        if not self.has("Grown-ups"):
            self.router.start_over()
        self.click("Grown-ups")
        if pin is None:
            percent, whole = map(int, re.findall(r"\d+", self.screen.question.text()))
            pin = percent * whole // 100
        self.type(f"{pin}\n")
        if self.at("ChoosePin"):
            self.click("Not now")

    def cells(self, table=None):
        model = (table or self.shown(QTableView)[0]).model()
        columns = range(model.columnCount())
        return [
            [model.index(row, each).data() for each in columns] for row in range(model.rowCount())
        ]

    def click_row(self, text, modifier=Qt.KeyboardModifier.NoModifier):
        if not self.shown(QTableView):
            return self.click(text)
        table = self.shown(QTableView)[0]
        names = [re.sub(DIRECTION_MARKS, "", cells[0]) for cells in self.cells()]
        row = next(at for at, name in enumerate(names) if name.startswith(text))
        table.scrollTo(index := table.model().index(row, 0))
        cell = table.visualRect(index)
        point = table.viewport().mapTo(self.window, QPoint(cell.left() + 9, cell.center().y()))
        self.click_at(point, modifier=modifier)

    def click_day(self, calendar, day):
        while (calendar.yearShown(), calendar.monthShown()) != (day.year, day.month):
            later = (calendar.yearShown(), calendar.monthShown()) < (day.year, day.month)
            self.click(
                calendar.findChild(
                    QAbstractButton, f"qt_calendar_{'next' if later else 'prev'}month"
                )
            )
        table = calendar.findChild(QTableView)
        cells = [table.model().index(row, column) for row in range(1, 7) for column in range(7)]
        first = [each.data() for each in cells].index(1)
        self.click_at(
            table.viewport().mapTo(
                self.window, table.visualRect(cells[first + day.day - 1]).center()
            )
        )

    def choose_file(self, path):
        dialog = self.screen.findChild(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.window.activateWindow()
        self.settle()
        self.wait_for_work()
