"""The white panel where a sum is asked, explained and put right."""

from collections.abc import Callable

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.sums import ADD, Sum
from mathdice.i18n import _, number
from mathdice.learning.explanations import Explanation, Show
from mathdice.ui.box import Box
from mathdice.ui.painting.counters import dots, tens_and_ones, three_to_zero
from mathdice.ui.painting.number_line import Scene, number_line
from mathdice.ui.painting.shapes import card, fill, icon
from mathdice.ui.painting.text import CENTRE, LEFT, WRAP, write
from mathdice.ui.theme import look
from mathdice.ui.widgets.answer import AnswerField, SumLabel
from mathdice.ui.widgets.canvas import Canvas, Label, Motion, box_of, place


class Illustration(Label):
    """The number line, or the counters that explain some mistakes better."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.scene: Scene | None = None
        self.motion = Motion(self)

    def set(self, scene: Scene | None) -> None:
        self.setVisible(scene is not None)
        if scene != self.scene:
            self.scene = scene
            if scene:
                start = _("Number line, starting at {start}").format(start=number(scene.sum.left))
                self.say(start if scene.picture else _("Number line"))
                hops = len(scene.hops)
                self.motion.play(1.6 + 0.42 * hops if scene.show else min(0.14 * hops, 0.8))

    def draw(self, painter: QPainter, box: Box) -> None:
        scene, time = self.scene, self.motion.time
        if scene is None:
            return
        if scene.show == Show.THREE:
            three_to_zero(painter, box, time)
        elif scene.show == Show.DOTS:
            dots(painter, box, scene.sum, scene.whole, time)
        elif scene.show == Show.TENS_AND_ONES:
            tens_and_ones(painter, box, scene.sum, scene.whole, time)
        else:
            number_line(painter, box, scene, time)


class Note(Label):
    help: Explanation | None = None

    def set(self, help: Explanation | None) -> None:
        self.help = help
        self.say(f"{help.title} {help.text}" if help else "")
        self.setVisible(help is not None)

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.help:
            fill(painter, box, look.colours.note, 16)
            inside = box.inset(18, 6)
            write(painter, inside.cut_top(34), self.help.title, 22, flags=LEFT)
            write(painter, inside, self.help.text, 18, flags=LEFT | WRAP)


class Remark(Label):
    """Beside the field: a tick and a kind word, or the answer that was tried."""

    right = False

    def set(self, text: str, right: bool = False) -> None:
        self.right = right
        self.say(text)

    def draw(self, painter: QPainter, box: Box) -> None:
        colour = look.colours.good if self.right else look.colours.soft
        if self.right:
            icon(painter, box.cut_left(32, 4), "tick", colour, 1.5)
        write(painter, box, self.text(), 19, colour, LEFT | WRAP)


class Desk(Canvas):
    def __init__(self, parent: QWidget, typed: Callable[[str], None]) -> None:
        super().__init__(parent)
        self.sum = SumLabel(self)
        self.field = AnswerField(self, typed)
        self.remark = Remark(self)
        self.banner = Label(self, "", 30, flags=CENTRE | WRAP)
        self.note = Note(self)
        self.illustration = Illustration(self)

    def show_sum(
        self,
        sum: Sum,
        scene: Scene | None,
        *,
        answered: bool = False,
        step_only: bool = False,
        help: Explanation | None = None,
    ) -> None:
        self.sum.set(sum, step_only)
        if answered or self.field.isReadOnly():
            self.field.setText(number(sum.answer) if answered else "")
        self.field.setReadOnly(answered)
        self.field.setEnabled(not answered)
        self.field.setAccessibleName(self.sum.accessibleName())
        self._show(scene, help, "")
        self.field.setAccessibleDescription(self.note.accessibleName())

    def show_words(self, words: str, total: int | None, picture: str, line: bool) -> None:
        """No sum yet. The number line marks the total so far, if there is one."""
        scene = Scene(Sum(total or 0, ADD, 0), "" if total is None else picture)
        self.field.clear()
        self._show(scene if line else None, None, words)

    def _show(self, scene: Scene | None, help: Explanation | None, banner: str) -> None:
        self.banner.say(banner)
        self.banner.setVisible(bool(banner))
        for part in (self.sum, self.field, self.remark):
            part.setVisible(not banner)
        self.note.set(help)
        self.illustration.set(scene)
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
        place(self.field, row.cut_right(150, 8))
        place(self.sum, row)
        if self.note.help:
            place(self.note, inside.cut_top(96, 4))
        place(self.illustration, inside)
