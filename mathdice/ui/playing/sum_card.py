"""The white panel where a sum is asked, explained and put right."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import Sum
from mathdice.i18n import number
from mathdice.learning.explanations import Explanation
from mathdice.learning.skills import Level
from mathdice.learning.ways import route
from mathdice.play import words
from mathdice.play.table import Phase, TableState
from mathdice.ui.kit import Canvas, Label, box_of, keep_left_to_right, place
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, fill, icon, look, width_of, write
from mathdice.ui.playing.answer import AnswerField, SumLabel
from mathdice.ui.playing.illustration import Illustration
from mathdice.ui.widgets.painters.sums.scene import Scene


def _sum_shown(table: TableState) -> Sum | None:
    """The one being asked, or else the one just answered."""
    shown = table.match.question or table.solved
    return shown.sum if shown else None


def shows_picture(table: TableState) -> bool:
    """A computer's sums have none: they go by too quickly."""
    if not table.match.question:
        return bool(table.solved and table.solved.level == Level.PAPER)
    helped = table.explanation or table.phase == Phase.WORKED_OUT
    on_paper = table.player.level(table.match) == Level.PAPER
    return bool(helped or on_paper) and not table.player.computer


class Note(Label):
    explanation: Explanation | None = None

    def set(self, explanation: Explanation | None) -> None:
        self.explanation = explanation
        self.say(f"{explanation.title} {explanation.text}" if explanation else "")
        self.setVisible(explanation is not None)

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.explanation:
            fill(painter, box, look.colours.note, 16)
            inside, title = box.inset(18, 6), self.explanation.title
            two_lines = inside.height() > 130 and width_of(title, 20) > inside.width()
            write(painter, inside.cut_top(56 if two_lines else 34), title, 22, flags=LEFT | WRAP)
            write(painter, inside, self.explanation.text, 18, flags=LEFT | WRAP)


class Remark(Label):
    """Beside the field: a tick and a kind word, or the answer that was tried."""

    right = on_card = False

    def set(self, text: str, right: bool = False) -> None:
        self.right = right
        self.say(text)

    def draw(self, painter: QPainter, box: Box) -> None:
        colour = look.colours.good if self.right else look.colours.soft
        size = 23 if self.on_card else 19
        if self.on_card:
            wide = min(width_of(self.text(), size) + 32 + 36 * self.right, box.width())
            box = card(painter, box.middle(wide, box.height()), radius=26).inset(14, 2)
        if self.right:
            icon(painter, box.cut_left(32, 4), "tick", colour, 1.5)
        write(painter, box, self.text(), size, colour, LEFT | WRAP)


class SumCard(Canvas):
    def __init__(
        self,
        parent: QWidget,
        typed: Callable[[str, bool], None],
        label: Callable[[QWidget], SumLabel] = SumLabel,
        help_on: QWidget | None = None,
    ) -> None:
        """Help and the remark lie on the card itself, unless they are given another parent."""
        super().__init__(parent)
        keep_left_to_right(self)
        self.sum = label(self)
        self.field = AnswerField(self, typed)
        self.remark = Remark(help_on or self)
        self.banner = Label(self, "", 30, flags=CENTRE | WRAP)
        self.note = Note(help_on or self)
        self.illustration = Illustration(help_on or self)

    def picture_of(self, table: TableState) -> tuple[Scene | None, int]:
        """With how many of its moves it makes by itself."""
        question, solved, explanation = table.match.question, table.solved, table.explanation
        fact = _sum_shown(table)
        if not (fact and shows_picture(table)):
            return None, 0
        player = solved.player if solved and not question else table.player
        scene = Scene(fact, route(fact), player.picture, below_zero=table.below_zero)
        if explanation:
            way, show, whole = explanation.route, explanation.show, explanation.whole
            return scene._replace(route=way, show=show, whole=whole), explanation.made
        if table.phase == Phase.ANSWERING:
            return scene, 0
        return scene._replace(whole=True), scene.route.presses

    def show_state(self, table: TableState) -> None:
        fact, explanation = _sum_shown(table), table.explanation
        asking, level = table.phase == Phase.ANSWERING, table.player.level(table.match)
        self.illustration.set(*self.picture_of(table))
        self.illustration.offer(asking or explanation is not None)
        self.note.set(explanation)
        self.banner.say("" if fact else words.banner(table))
        self.banner.setVisible(not fact)
        for part in (self.sum, self.field, self.remark):
            part.setVisible(bool(fact))
        if fact:
            self.sum.set(fact, step_only=asking and level == Level.HEAD)
            self.remark.set(*words.remark(table))
        self.field.setText(number(fact.wanted) if fact and not asking else table.field)
        self.field.setReadOnly(not asking)
        self.field.setEnabled(asking)
        self.field.setAccessibleName(self.sum.accessibleName())
        describe(self.field, table.advice or self.note.accessibleName())
        self.arrange()

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, box, radius=22)

    def arrange(self) -> None:
        inside = box_of(self).inset(16, 12)
        row = (
            inside.cut_top(80, 8) if self.illustration.scene else inside.middle(inside.width(), 80)
        )
        place(self.banner, row)
        place(self.remark, row.cut_right(max(row.width() * 0.21, 130), 12))
        place(self.field, self.sum.gap_in(row))
        place(self.sum, row)
        if self.note.explanation:
            place(self.note, inside.cut_top(96, 4))
        place(self.illustration, inside)
