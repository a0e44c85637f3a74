"""The step between choosing files to merge and merging them."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame, QScrollArea, QWidget

from mathdice.i18n import _
from mathdice.names import name_key
from mathdice.progress import merging, settings
from mathdice.progress.merging import Merge
from mathdice.progress.store import Store
from mathdice.ui.grown_ups.area import Guarded
from mathdice.ui.grown_ups.pupils import tell_of_damaged
from mathdice.ui.grown_ups.unlock import with_a_pin
from mathdice.ui.kit import Label, Notice, Router, Switch, place, place_all, style
from mathdice.ui.kit.background import Meter, wait_for, with_twin
from mathdice.ui.painting import LEFT, WRAP, Box, look


class Preview(Guarded):
    """What a merge would do, with a tick for each thing that only a grown-up can decide."""

    def __init__(self, router: Router, store: Store, merge: Merge, stick: Path | None) -> None:
        super().__init__(router, _("Preview"))
        self.add_bar(_("Preview"), router.pop, _("Cancel"))
        self.store, self.merge, self.stick = store, merge, stick
        self.destroyed.connect(lambda: merge.close())
        self.summary = Label(self, merge.summary(), 26)
        skipped = [
            _("Left out: {problem}", problem=problem)
            for problem in list(merge.skipped.values())[:3]
        ]
        self.notes = Label(self, "\n".join(skipped), 15, look.colours.minus, LEFT | WRAP)
        words = _(
            "Other computers found: {count}. This computer's answers will be saved in {folder}."
        )
        where = (
            words.format(count=len(merge.read - {merging.own_file(store, stick)}), folder=stick)
            if stick
            else ""
        )
        self.where = Label(self, where, 17, flags=LEFT | WRAP)
        questions: list[tuple[str, object, bool]] = []
        if merge.teachers_settings:
            questions.append((_("Use the teacher's settings and PIN on this computer"), None, True))
        for erasure in merge.erased_elsewhere:
            questions.append((f"{erasure} {_('Erase here too, for good')}", erasure, False))
        for same in merge.same_names:
            groups = sorted({name_key(c.group): c.group for c in same if c.group}.values())
            name = f"{same[0].name} ({', '.join(groups)})" if groups else same[0].name
            words = _("{name} is on more than one computer. This is one child")
            # In different groups they are more likely namesakes.
            questions.append((words.format(name=name), same, len(groups) < 2))
        self.scroller = QScrollArea(self)
        self.scroller.setAccessibleName(_("Preview"))
        self.scroller.setFrameShape(QFrame.Shape.NoFrame)
        self.list = QWidget()
        self.scroller.setWidget(self.list)
        self.switches = {
            Switch(self.list, words, ticked, lambda _on: None): about
            for words, about, ticked in questions
        }
        self.done = self.add_main(_("Sync") if stick else _("Bring it in"), self._confirm, "tick")

    def _confirm(self) -> None:
        router, merge, stick = self.router, self.merge, self.stick
        ticked = [about for switch, about in self.switches.items() if switch.isChecked()]
        join = [same for same in merge.same_names if same in ticked]
        erase = [erasure for erasure in merge.erased_elsewhere if erasure in ticked]
        take_settings = None in ticked

        def carry_out(store: Store, _meter: Meter) -> list[Path]:
            damaged = merge.apply(store, join, erase, take_settings)
            if stick:
                merging.write_to_stick(store, stick)
                settings.STICK.write(store, str(stick))
            return damaged

        def finished(damaged: list[Path]) -> None:
            router.use(self.store)
            router.close_screen(self)
            text = _("You can take the stick to the next computer.") if stick else ""
            router.push(Notice(router, _("Done"), f"{merge.summary()} {text}"))
            tell_of_damaged(router, damaged)

        go = partial(wait_for, router, _("Saving…"), with_twin(self.store, carry_out), finished)
        if (join or erase) and not (take_settings and settings.PIN in merge.teachers_settings):
            with_a_pin(router, self.store, go)
        else:
            go()

    def arrange(self) -> None:
        area = self.below_bar()
        style(self, 17)
        place(self.done, area.cut_bottom(60, 8).cut_right(260))
        place(self.summary, area.cut_top(56).inset(8, 0))
        place(self.where, area.cut_top(50 if self.stick else 0).inset(8, 0))
        place(self.notes, area.cut_top(90 if self.notes.text() else 0, 4).inset(8, 0))
        place(self.scroller, area)
        rows = Box(0, 0, area.width() - 24, 56 * len(self.switches))
        place(self.list, rows)
        place_all(self.switches, rows.grid(1, len(self.switches), 5))
