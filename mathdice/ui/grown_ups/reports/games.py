"""A child's games, each opening to its sums; and putting right one played under the wrong name."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, decimal_text, number, pgettext
from mathdice.learning.mistakes import MISTAKES, mistakes
from mathdice.progress import children, history
from mathdice.progress.children import Child
from mathdice.progress.history import Played, Try, when_and_where
from mathdice.reports import wording
from mathdice.reports.model import Report
from mathdice.storage.store import Store
from mathdice.storage.sync.computers import computer_names
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.data_table import Cell, DataTable
from mathdice.ui.kit.layouts import column, even, row
from mathdice.ui.painting import look
from mathdice.ui.widgets import Router

MOST_LISTED = 500  # own dates reach any older ones


class Moved(NamedTuple):
    seat: int
    words: str


def _try_cells(row: Try) -> list[str | Cell]:
    if not row.correct:
        result = Cell(
            _(MISTAKES[mistakes(row.sum, row.typed, row.about)[0]]), colour=look.colours.note
        )
    elif row.attempt > 1:
        result = Cell(_("right on try {count}", count=row.attempt))
    else:
        result = Cell(_("right with a hint") if row.hint else _("Right first time"))
    return [str(row.sum), number(row.typed), result, decimal_text(row.seconds, 1)]


class Games(QWidget):
    def __init__(
        self,
        router: Router,
        store: Store,
        report: Report,
        changed: Callable[[Moved | None], object],
        moved: Moved | None,
    ) -> None:
        super().__init__()
        self.router, self.store, self.child, self.changed = router, store, report.child, changed
        self.period, self.moved, self.computers = report.period, moved, computer_names(store)
        self.games = DataTable[Played](
            _("Recent games"), [(_("When and where"), 1), (_("Game"), 1)]
        )
        result = pgettext("of one try", "Result")
        columns = [(_("Sum"), 5), (_("Typed"), 4), (result, 12), (_("Seconds"), 5)]
        self.tries = DataTable[Try](_("Tries"), columns, row_height=30)
        self.other = PushButton(_("Someone else played this"), self._move, "cold")
        self.undo = PushButton(_("Undo the move"), self._move_back, "cold")
        self.leave = PushButton(_("Leave out of reports"), self._leave_out, "cold")
        self.news = Text(moved.words if moved else "", "lead")
        take_back = PushButton(_("Undo"), self._take_back, "bright") if moved else None
        tables, changes = even([self.games, self.tries]), even([self.other, self.undo, self.leave])
        self.setLayout(column(row((self.news, 1), take_back), (tables, 1), changes))
        self.games.fill(
            history.games_of(store, self.child, self.period.days, MOST_LISTED), self._cells
        )
        if not (self.games.things or moved):
            self.news.say(_("{name} has not played in this period.", name=self.child.name))
        self.games.selectionModel().selectionChanged.connect(
            lambda: router.attempt(self._show_game)
        )
        self.games.selectRow(0)
        self._show_game()

    def _cells(self, played: Played) -> list[str]:
        began, computer = when_and_where(self.store, played.seat)
        unnamed = _("This computer") if computer == self.store.computer else _("Another computer")
        day, where = wording.game_day(played, self.period), self.computers.get(computer, unnamed)
        return [
            f"{day}, {began:%H:%M}\n{where}",
            f"{wording.game_title(played.game)}\n{wording.game_result(played)}",
        ]

    @property
    def played(self) -> Played:
        return self.games.chosen()[0]

    def _show_game(self) -> None:
        store, chosen = self.store, bool(self.games.chosen())
        self.tries.fill(history.tries_at(store, self.played.seat) if chosen else [], _try_cells)
        self.other.setEnabled(chosen and bool(self._others()))
        self.leave.setEnabled(chosen)
        self.first = children.by_id(store, self.played.played_as) if chosen else None
        self.undo.setEnabled(self.first is not None and self.first.id != self.child.id)
        left_out = chosen and self.played.left_out
        self.leave.say(_("Count it again") if left_out else _("Leave out of reports"))

    def _others(self) -> list[Child]:
        return [child for child in children.active(self.store) if child.id != self.child.id]

    def _move(self) -> None:
        options = [(f"{child.name}  {child.group}".strip(), child) for child in self._others()]
        title = _("Who played it?")
        self.router.push(
            Pick(self.router, title, options, self._move_to, picture=lambda c: c.portrait)
        )

    def _move_back(self) -> None:
        if self.first:
            self._move_to(self.first)

    def _move_to(self, other: Child) -> None:
        played = self.played
        history.move_game(self.store, played.seat, other.id)
        words = _(
            "{game}, {day}, has gone to {name}.",
            game=wording.game_title(played.game),
            day=wording.game_day(played, self.period),
            name=other.name,
        )
        self.changed(Moved(played.seat, words))

    def _take_back(self) -> None:
        if self.moved:
            history.move_game(self.store, self.moved.seat, self.child.id)
            self.changed(None)

    def _leave_out(self) -> None:
        history.leave_out(self.store, self.played.seat, not self.played.left_out)
        self.changed(None)
