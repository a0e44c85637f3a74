"""A game's rules in a child's words, each beside its pictured example."""

from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import AnyGame, Rule
from mathdice.i18n import _
from mathdice.ui.kit.canvas import Canvas, Drawing, box_of, place_all
from mathdice.ui.painting import LEFT, WRAP, Box, card, fill, look, write
from mathdice.ui.widgets.painters.dice import example


def _draw_rule(rule: Rule, painter: QPainter, box: Box) -> None:
    art = box.cut_left(min(box.width() * 0.46, 380), 18)
    fill(painter, art, look.colours.felt, 16)
    example(painter, art.middle(art.width() - 24, 62), rule.example, look.colours.card)
    write(painter, box, _(rule.text), 21, flags=LEFT | WRAP)


class RuleList(Canvas):
    def __init__(self, parent: QWidget, game: AnyGame) -> None:
        super().__init__(parent)
        self.lines = [Drawing(self, _(rule.text), partial(_draw_rule, rule)) for rule in game.rules]
        self.words = " ".join(line.text() for line in self.lines)

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, box)

    def arrange(self) -> None:
        place_all(self.lines, box_of(self).inset(16).grid(1, len(self.lines), 10))
