"""A child's games, each opening to its sums; and putting right one played under the wrong name."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, decimal_text, number, pgettext
from mathdice.learning.mistakes import MISTAKES, mistakes
from mathdice.progress import children, history
from mathdice.progress.history import Played, Try
from mathdice.progress.store import Store
from mathdice.reports import wording
from mathdice.reports.model import Report
from mathdice.ui.grown_ups.area import Pick
from mathdice.ui.kit import BAR, Button, Canvas, Router, box_of, place, place_all, style
from mathdice.ui.kit.data_table import Cell, DataTable
from mathdice.ui.painting import look

MOST_LISTED = 500  # own dates reach any older ones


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


class Games(Canvas):
    def __init__(
        self,
        parent: QWidget,
        router: Router,
        store: Store,
        report: Report,
        changed: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.router, self.store, self.child, self.changed = router, store, report.child, changed
        columns = [(_("Day"), 104), (_("Game"), 0), (_("Result"), 110)]
        self.games: DataTable[Played] = DataTable(self, _("Recent games"), columns)
        columns = [
            (_("Sum"), 72),
            (_("Typed"), 64),
            (pgettext("of one try", "Result"), 0),
            (_("Seconds"), 76),
        ]
        self.tries: DataTable[Try] = DataTable(self, _("Tries"), columns)
        self.other = Button(self, _("Someone else played this"), self._move, size=15)
        self.undo = Button(self, _("Undo the move"), self._move_back, size=15)
        self.leave = Button(self, _("Leave out of reports"), self._leave_out, size=15)
        self.games.fill(
            history.games_of(store, report.child, report.period.days, MOST_LISTED),
            lambda p: [
                wording.game_day(p, report.period),
                wording.game_title(p.game),
                wording.game_result(p),
            ],
        )
        self.games.selectionModel().selectionChanged.connect(
            lambda: router.attempt(self._show_game)
        )
        self.games.selectRow(0)
        self._show_game()

    @property
    def played(self) -> Played:
        return self.games.chosen()[0]

    def _show_game(self) -> None:
        store, chosen = self.store, bool(self.games.chosen())
        self.tries.fill(history.tries_at(store, self.played.seat) if chosen else [], _try_cells)
        self.other.setEnabled(chosen)
        self.leave.setEnabled(chosen)
        first = children.by_id(store, self.played.played_as) if chosen else None
        self.undo.setEnabled(first is not None and first.id != self.child.id)
        left_out = chosen and self.played.left_out
        self.leave.say(_("Count it again") if left_out else _("Leave out of reports"))

    def _move(self) -> None:
        others = [child for child in children.active(self.store) if child.id != self.child.id]
        options = [(f"{child.name}  {child.group}".strip(), child.id) for child in others]
        self.router.push(Pick(self.router, _("Who played it?"), options, self._move_to))

    def _move_back(self) -> None:
        self._move_to(self.played.played_as)

    def _move_to(self, entry: int) -> None:
        history.move_game(self.store, self.played.seat, entry)
        self.changed()

    def _leave_out(self) -> None:
        history.leave_out(self.store, self.played.seat, not self.played.left_out)
        self.changed()

    def arrange(self) -> None:
        area = box_of(self)
        style(self, 14)
        place_all((self.other, self.undo, self.leave), area.cut_bottom(BAR, 6).grid(3, 1, 8))
        place(self.games, area.cut_left(area.width() * 0.48, 8))
        place(self.tries, area)
