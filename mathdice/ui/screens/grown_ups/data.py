"""Syncing with a stick, backups, and where the data is kept."""

from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from mathdice.files import safe_name
from mathdice.i18n import _
from mathdice.progress import backups, merging
from mathdice.progress.merging import Merge
from mathdice.progress.store import SUFFIX, Store
from mathdice.ui.painting.text import LEFT, WRAP
from mathdice.ui.screens.grown_ups.area import Guarded, Tab
from mathdice.ui.screens.grown_ups.door import with_a_pin
from mathdice.ui.screens.grown_ups.outputs import Errand, saved
from mathdice.ui.screens.grown_ups.pupils import tell_of_damaged
from mathdice.ui.screens.notice import Choice, Notice, nothing
from mathdice.ui.theme import look
from mathdice.ui.widgets.canvas import Label, place
from mathdice.ui.widgets.fields import style
from mathdice.ui.widgets.rows import Rows
from mathdice.ui.work import Working, work

if TYPE_CHECKING:
    from mathdice.ui.window import Window


class Data(Tab):
    def __init__(self, app: "Window") -> None:
        super().__init__(app, 2)
        stick = app.store.setting("stick", "")
        sync = partial(self.ask_for_folder, _("Choose the stick or folder"), self._sync, stick)
        name = safe_name(str(date.today()))
        self.errands = [
            Errand(
                self,
                _("Sync with a stick"),
                _("Swaps answers with the class's other computers. Any folder will do."),
                {_("Sync with a stick"): sync},
            ),
            Errand(
                self,
                _("Backup"),
                _("One is made each day by itself. Save another somewhere else, or bring one in."),
                {
                    _("Save a backup"): partial(self.ask_to_save, name, SUFFIX[1:], self._back_up),
                    _("Bring one in"): partial(
                        self.ask_to_open, _("Backup"), [SUFFIX[1:]], self._restore
                    ),
                },
            ),
            Errand(
                self,
                _("Where the data is kept"),
                str(app.store.folder.resolve()),
                {_("Move it"): partial(self.ask_for_folder, _("Move it"), self._ask_to_move)},
            ),
        ]
        self.errands[0].buttons[0].colour = look.colours.bright

    def _preview(self, look_at: Callable[[Store], Merge], stick: Path | None) -> None:
        def show(merge: Merge) -> None:
            self.app.push(Preview(self.app, merge, stick))

        work(self.app, _("Reading…"), lambda store, _progress: look_at(store), show)

    def _sync(self, folder: Path) -> None:
        self._preview(lambda store: merging.look_at_stick(store, folder), folder)

    def _restore(self, file: Path) -> None:
        self._preview(lambda store: Merge(store, [file]), None)

    def _back_up(self, file: Path) -> None:
        def save(store: Store, _progress: Working) -> None:
            backups.save(store, file)

        work(self.app, _("Saving…"), save, lambda _none: saved(self.app, file))

    def _ask_to_move(self, parent: Path) -> None:
        text = _(
            "The data and its backups move there. Math Dice will not start without that folder,"
            " so do not choose the stick that you sync with."
        )
        choices: list[Choice] = [
            (_("Move it"), partial(self._move, parent)),
            (_("Cancel"), nothing),
        ]
        self.app.push(Notice(self.app, _("Move it"), f"{parent}\n{text}", choices))

    def _move(self, parent: Path) -> None:
        app = self.app

        def moved(old: Path) -> None:
            app.store.close()
            backups.clear_away(old)
            app.store = Store.open(app.store.home)
            app.go(Data(app))

        work(app, _("Saving…"), lambda store, _progress: backups.move(store, parent), moved)

    def arrange(self) -> None:
        area = self.content()
        for errand, box in zip(self.errands, area.cut_top(450).grid(1, 3, 12), strict=True):
            errand.place(box)


class Preview(Guarded):
    """What a merge would do, with a tick for each thing that only a grown-up can decide."""

    def __init__(self, app: "Window", merge: Merge, stick: Path | None) -> None:
        super().__init__(app, _("Preview"))
        self.add_bar(_("Preview"), app.pop, _("Cancel"))
        self.merge, self.stick = merge, stick
        self.destroyed.connect(lambda: merge.close())
        self.summary = Label(self, merge.summary(), 26)
        skipped = [
            _("Left out: {problem}").format(problem=problem)
            for problem in list(merge.skipped.values())[:3]
        ]
        self.notes = Label(self, "\n".join(skipped), 15, look.colours.minus, LEFT | WRAP)
        words = _(
            "Other computers found: {count}. This computer's answers will be saved in {folder}."
        )
        where = (
            words.format(count=len(merge.read - {merging.own_file(app.store, stick)}), folder=stick)
            if stick
            else ""
        )
        self.where = Label(self, where, 17, flags=LEFT | WRAP)
        questions: list[tuple[str, object, bool]] = []
        if merge.teachers_settings:
            questions.append((_("Use the teacher's settings and PIN on this computer"), None, True))
        for child in merge.erased_elsewhere:
            words = _("{name} was erased on another computer. Erase here too, for good")
            questions.append((words.format(name=child.name), child, False))
        for same in merge.same_names:
            groups = sorted({child.group for child in same} - {""})
            name = f"{same[0].name} ({', '.join(groups)})" if groups else same[0].name
            words = _("{name} is on more than one computer. This is one child")
            # In different groups they are more likely namesakes.
            questions.append((words.format(name=name), same, len(groups) < 2))
        self.rows: Rows[tuple[str, object, bool]] = Rows(self, _("Preview"), [("", 0)])
        self.rows.row_height = 40
        self.rows.fill(questions, lambda question: [question[0]])
        self.rows.setSelectionMode(Rows.SelectionMode.NoSelection)
        self.rows.setVisible(bool(questions))
        for row, (_words, _about, ticked) in enumerate(questions):
            item = self.rows.cells.item(row)
            item.setCheckable(True)
            item.setCheckState(Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        self.done = self.add_main(_("Sync") if stick else _("Bring it in"), self._confirm, "tick")

    def _confirm(self) -> None:
        app, merge, stick = self.app, self.merge, self.stick
        ticked = [
            about
            for row, (_words, about, _ticked) in enumerate(self.rows.things)
            if self.rows.cells.item(row).checkState() == Qt.CheckState.Checked
        ]
        join = [same for same in merge.same_names if same in ticked]
        erase = [child for child in merge.erased_elsewhere if child in ticked]
        take_settings = None in ticked

        def carry_out(store: Store, _progress: Working) -> list[Path]:
            damaged = merge.apply(store, join, erase, take_settings)
            if stick:
                merging.write_to_stick(store, stick)
                store.set("stick", str(stick))
            return damaged

        def finished(damaged: list[Path]) -> None:
            app.apply_settings()
            app.close_screen(self)
            text = _("You can take the stick to the next computer.") if stick else ""
            app.push(Notice(app, _("Done"), f"{merge.summary()} {text}"))
            tell_of_damaged(app, damaged)

        go = partial(work, app, _("Saving…"), carry_out, finished)
        if (join or erase) and not (take_settings and "pin" in merge.teachers_settings):
            with_a_pin(app, go)
        else:
            go()

    def arrange(self) -> None:
        area = self.area()
        self.place_bar(area)
        style(self, 17)
        place(self.done, area.cut_bottom(60, 8).cut_right(260))
        place(self.summary, area.cut_top(56).inset(8, 0))
        place(self.where, area.cut_top(50 * bool(self.stick)).inset(8, 0))
        place(self.notes, area.cut_top(90 if self.notes.text() else 0, 4).inset(8, 0))
        place(self.rows, area)
