"""Adding names: paste them or open a file, check the preview, then add."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.progress import class_list, roster
from mathdice.progress.class_list import Pupil, Table
from mathdice.ui.painting.text import LEFT, WRAP
from mathdice.ui.screens.grown_ups.area import Guarded, Pick
from mathdice.ui.screens.screen import BAR
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Label, place, place_all
from mathdice.ui.widgets.fields import style, text_box
from mathdice.ui.widgets.rows import Rows
from mathdice.ui.work import work

if TYPE_CHECKING:
    from mathdice.ui.window import Window


class ClassListImport(Guarded):
    def __init__(self, app: "Window") -> None:
        super().__init__(app, _("Add names"))
        self.add_bar(_("Add names"), app.pop)
        self.table: Table = []
        self.columns = class_list.guess_columns(self.table)
        self.pupils: list[Pupil] = []
        self.open = Button(self, _("Open a file"), self._ask_for_file, colour=look.colours.cold)
        words = _("Or type or paste the names here, one on each line.")
        self.pasted = text_box(self, words)
        self.pasted.setPlaceholderText(words)
        self._typing = QTimer(self)
        self._typing.setInterval(150)
        self._typing.timeout.connect(self._read_pasted)
        self.pasted.textChanged.connect(self._typing.start)
        self.roles = {
            "full": _("Name"),
            "first": _("First name"),
            "last": _("Last name"),
            "group": _("Group"),
        }
        self.choosers = {
            role: Button(self, "", partial(self._choose, role), size=14) for role in self.roles
        }
        columns = [(_("Name"), 0), (_("Group"), 110), ("", 150)]
        self.rows: Rows[Pupil] = Rows(self, _("Preview"), columns)
        self.message = Label(self, "", 16, flags=LEFT | WRAP)
        self.done = self.add_main(_("Add"), self._add, "plus")
        self._preview()

    def arrived(self) -> None:
        self.pasted.setFocus()

    def _ask_for_file(self) -> None:
        def read(path: Path) -> None:
            work(
                self.app,
                _("Reading…"),
                lambda _store, _progress: class_list.read_file(path),
                self._use,
            )

        self.ask_to_open(_("Open a file"), ("txt", "csv", "tsv", "xlsx", "ods"), read)

    def _read_pasted(self) -> None:
        self._typing.stop()
        text = self.pasted.toPlainText()
        try:
            self._use(class_list.read_text(text) if text.strip() else [])
        except Problem as problem:
            self._use([])
            self._tell(str(problem), bad=True)

    def _use(self, table: Table) -> None:
        self.table, self.columns = table, class_list.guess_columns(table)
        self._preview()

    def _choose(self, role: str) -> None:
        def chosen(column: int | None) -> None:
            # A whole name and its two parts are different ways to say one thing.
            others = {"full": ("first", "last"), "group": ()}.get(role, ("full",))
            self.columns = replace(
                self.columns,
                **dict.fromkeys(others if column is not None else ()),
                **{role: column},
            )
            self._preview()

        titles = class_list.column_titles(self.table, self.columns)
        options: list[tuple[str, int | None]] = [
            (_("none"), None),
            *((t, at) for at, t in enumerate(titles)),
        ]
        self.app.push(Pick(self.app, self.roles[role], options, chosen))

    def _preview(self) -> None:
        titles = class_list.column_titles(self.table, self.columns) if self.table else []
        for role, button in self.choosers.items():
            column = getattr(self.columns, role)
            button.say(
                f"{self.roles[role]}: {_('none') if column is None else titles[column][:24]}"
            )
            button.setVisible(len(titles) > 1)
        self.pupils, new = [], set()
        self._tell(_("Only names and groups are kept."))
        if self.table:
            try:
                listed = class_list.pupils(self.table, self.columns)
            except Problem as problem:
                self._tell(str(problem), bad=True)
            else:
                self.pupils, new = (
                    list(listed.pupils),
                    set(roster.newcomers(self.app.store, listed.pupils)),
                )
                self._tell(" ".join([roster.preview(self.app.store, self.pupils), *listed.notes]))
        self.rows.fill(
            self.pupils, lambda pupil: [*pupil, "" if pupil in new else _("already here")]
        )
        self.done.setEnabled(bool(new))

    def _tell(self, text: str, bad: bool = False) -> None:
        self.message.colour = look.colours.minus if bad else ""
        self.message.say(text)

    def _add(self) -> None:
        if self._typing.isActive():
            self._read_pasted()
        if self.pupils:
            roster.add(self.app.store, self.pupils)
            self.app.pop()

    def arrange(self) -> None:
        area = self.area()
        self.place_bar(area)
        style(self, 15)
        row = area.cut_bottom(76, 6)
        place(self.done, row.cut_right(220, 12).middle(220, 60))
        place(self.message, row)
        left = area.cut_left(360, 12)
        place(self.open, left.cut_top(54, 8))
        place(self.pasted, left)
        place_all(self.choosers.values(), area.cut_bottom(BAR * 2 + 4, 6).grid(2, 2, 4))
        place(self.rows, area)
