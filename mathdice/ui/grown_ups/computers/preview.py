"""The step between choosing plain files to merge and merging them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from mathdice.i18n import _
from mathdice.names import some
from mathdice.progress.plain_files import Merge, erased_elsewhere_text
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit import Drawing, Label, Switch, place, place_all, style
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, look, picture, write
from mathdice.ui.widgets import Notice, Router
from mathdice.ui.widgets.background import Meter, wait_for, with_twin


class Preview(Guarded):
    """What a merge would do, with a tick for each thing that only a grown-up can decide."""

    def __init__(
        self,
        router: Router,
        store: Store,
        merge: Merge,
        then_sync: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(router, _("Preview"))
        self.add_bar(_("Preview"), router.pop, _("Cancel"))
        self.store, self.merge, self.then_sync = store, merge, then_sync
        self.destroyed.connect(lambda: merge.close())
        self.summary = Label(self, merge.summary(), 28, flags=CENTRE)
        skipped = [
            _("Left out: {problem}", problem=problem)
            for problem in list(merge.skipped.values())[:3]
        ]
        self.notes = Label(self, "\n".join(skipped), 15, look.colours.minus, LEFT | WRAP)
        self.faces = Drawing(
            self, some([child.name for child in merge.new_children]), self._draw_faces
        )
        lines = []
        if then_sync:
            lines.append(
                _(
                    "These are plain files from an earlier Math Dice. Once they are in, they are"
                    " removed from the stick."
                )
            )
        if merge.same_names:
            lines.append(_("Children who share a name stay apart until This week asks you."))
        self.about = Label(self, "\n".join(lines), 17, flags=CENTRE | WRAP)
        questions: list[tuple[str, object, bool]] = []
        if merge.teachers_settings:
            questions.append((_("Use the teacher's settings and PIN on this computer"), None, True))
        for child in merge.erased_elsewhere:
            questions.append(
                (f"{erased_elsewhere_text(child)} {_('Erase here too')}", child, False)
            )
        self.scroller = QScrollArea(self)
        self.scroller.setAccessibleName(_("Preview"))
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.list = QWidget()
        self.scroller.setWidget(self.list)
        self.switches = {
            Switch(self.list, words, ticked, lambda _on: None): about
            for words, about, ticked in questions
        }
        self.done = self.add_main(_("Bring it in"), self._confirm, "tick")

    def _confirm(self) -> None:
        router, merge, then_sync = self.router, self.merge, self.then_sync
        ticked = [about for switch, about in self.switches.items() if switch.isChecked()]
        erase = [child for child in merge.erased_elsewhere if child in ticked]
        take_settings = None in ticked

        def carry_out(store: Store, _meter: Meter) -> None:
            merge.apply(store, erase=erase, take_settings=take_settings)

        def finished(_nothing: None) -> None:
            router.follow_settings()
            router.close_screen(self)
            if then_sync:
                then_sync()
            else:
                router.push(Notice(router, _("Done"), merge.summary()))

        go = partial(wait_for, router, _("Saving…"), with_twin(self.store, carry_out), finished)
        if erase and not (take_settings and settings.PIN in merge.teachers_settings):
            with_a_pin(router, self.store, go)
        else:
            go()

    def _draw_faces(self, painter: QPainter, box: Box) -> None:
        shown = self.merge.new_children[:8]
        if not shown:
            return picture(painter, box, "icon")
        for child, cell in zip(shown, box.row(len(shown), 110, 8), strict=True):
            write(painter, cell.cut_bottom(28), child.name, 16)
            picture(painter, cell, f"animals/{child.picture}")

    def _card(self) -> Box:
        """It has the room that the questions do not need."""
        area = self.area()
        area.cut_top(56)
        area.cut_bottom(68 + (94 if self.notes.text() else 0) + 56 * min(len(self.switches), 3))
        return area.cut_top(area.height() - 10)

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._card())

    def arrange(self) -> None:
        area = self.below_bar()
        style(self, 17)
        place(self.done, area.cut_bottom(60, 8).cut_right(260))
        inside = area.cut_top(self._card().height(), 10).inset(22, 12)
        inside = inside.middle(inside.width(), min(inside.height(), 290))
        place(self.summary, inside.cut_top(inside.height() * 0.22))
        place(self.about, inside.cut_bottom(inside.height() * 0.42))
        place(self.faces, inside)
        place(self.notes, area.cut_top(90 if self.notes.text() else 0, 4).inset(8, 0))
        place(self.scroller, area)
        rows = Box(0, 0, area.width() - 24, 56 * len(self.switches))
        place(self.list, rows)
        place_all(self.switches, rows.grid(1, len(self.switches), 5))
