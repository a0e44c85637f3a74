"""What only some games have in the tray: tiles, a choice of sign, and scores to add up."""

from collections.abc import Callable, Sequence

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import ADD, MINUS, SUBTRACT
from mathdice.i18n import _, number
from mathdice.ui.kit import Button, Label, Motion
from mathdice.ui.painting import Box, card, fill, look, write
from mathdice.ui.widgets.painters.dice import tile
from mathdice.ui.widgets.painters.signs import sign


class TileButton(Button):
    radius = 9

    def __init__(self, parent: QWidget, number: int, action: Callable[[], object]) -> None:
        super().__init__(parent, str(number), action)
        self.number, self.open, self.flip = number, True, Motion(self)

    def set_open(self, is_open: bool) -> None:
        if is_open != self.open:
            self.open = is_open
            self.flip.play(0.35 if self.isVisible() else 0)

    def draw(self, painter: QPainter, box: Box) -> None:
        shut = 1 - self.flip.time if self.open else self.flip.time
        tile(painter, box.inset(3), self.words, shut)
        self.draw_rings(painter, box, look.colours.bright)


class WayButton(Button):
    """Plus or minus, where that is the player's choice."""

    def __init__(self, parent: QWidget, way: str, typed: Callable[[str], None]) -> None:
        name, key = (_("Add it"), "+") if way == ADD else (_("Take it away"), MINUS)
        super().__init__(parent, "", lambda: typed(key), name=name, checked=False)
        self.way, self.radius = way, 31

    def nextCheckState(self) -> None:
        """A click must not toggle it: `TableState` says which sign is chosen."""

    def set(self, chosen: str, lit: str, live: bool) -> None:
        self.setVisible(bool(chosen))
        self.setEnabled(live)
        self.setChecked(chosen == self.way)
        self.light(lit == self.way)

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.isChecked():
            fill(painter, box, look.colours.card, self.radius)
        sign(painter, box.inset(5 if self.isChecked() else 11), self.way)
        self.draw_rings(painter, box, look.colours.bright)


class ScoreRow(Label):
    """A column of the score sheet, laid out large to be added up."""

    scores: Sequence[int] = ()
    reached = 0

    def set(self, scores: Sequence[int], reached: int) -> None:
        self.scores, self.reached = scores, reached
        self.say(", ".join(map(number, scores)))
        self.setVisible(bool(scores))
        self.update()

    def draw(self, painter: QPainter, box: Box) -> None:
        colours, count = look.colours, len(self.scores)
        across = count if count <= 6 else -(-count // 2)
        lines = box.middle(box.width(), min(box.height(), 104 if count <= 6 else 170))
        if count > across and box.height() < 100:  # only room for those nearest
            first = min(max(self.reached - 2, 0), count - 6)
            cells = dict(enumerate(box.row(6, 134), first))
        else:
            rows = lines.grid(1, -(-count // across), 8)
            cells = dict(enumerate(cell for row in rows for cell in row.row(across, 134)))
        for at, cell in cells.items():
            if at < count:
                points, gap = self.scores[at], cell.cut_left(cell.width() * 0.3)
                if at:
                    sign(painter, gap.inset(gap.width() / 7), SUBTRACT if points < 0 else ADD)
                colour = colours.bright if at == self.reached else colours.card
                face = card(painter, cell, colours.fresh if at < self.reached else colour, 16)
                text = number(abs(points) if at else points)
                write(painter, face.inset(3), text, 52, bold=True)
