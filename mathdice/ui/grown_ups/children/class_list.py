"""Adding names: paste them or open a file, check the preview, then add."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QTimer
from PySide6.QtWidgets import QPlainTextEdit

from mathdice.class_lists import reading
from mathdice.class_lists.columns import ROLES, Sheet
from mathdice.class_lists.headings import heading
from mathdice.class_lists.pupils import REASONS, judge, pupils_of
from mathdice.errors import Problem
from mathdice.i18n import _, ngettext, pgettext
from mathdice.names import Pupil, some
from mathdice.progress import children, roster
from mathdice.progress.children import Child
from mathdice.progress.roster import Answer, Matching, Question
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.asking import Pick, ask_to_open
from mathdice.ui.grown_ups.children.list_preview import ListPreview
from mathdice.ui.grown_ups.children.moves import Moves
from mathdice.ui.grown_ups.children.newcomers import Newcomers
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import row, sized
from mathdice.ui.widgets import Choice, Notice, Router, nothing
from mathdice.ui.widgets.background import wait_for


def _remark(child: Child | None, question: Question | None) -> str:
    if question:
        return _("similar name") if question.respelt else _("in another group")
    return _("new") if not child else _("archived") if child.archived else _("already here")


def _rivals(role: str) -> set[str]:
    """What no other column can then be. A whole name and its parts rule each other out."""
    whole, parts = {"full", "reversed"}, {"first", "middle", "last", "last_2"}
    return whole | parts if role in whole else whole | {role} if role in parts else {role}


class ClassListImport(Guarded):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("Add names"))
        self.store = store
        words = _("Or type or paste the names here, one on each line.")
        self.pasted = sized(QPlainTextEdit(), 250)
        self.pasted.setAccessibleName(words)
        self.pasted.setTabChangesFocus(True)
        self.pasted.setProperty("repeats_keys", True)
        self.pasted.setPlaceholderText(words)
        self._typing = QTimer(self)
        self._typing.setInterval(150)
        self._typing.timeout.connect(self._read_pasted)
        self.pasted.textChanged.connect(self._typing.start)
        hint = _("Tick the pupils (Space). Above each column, choose what it holds (Enter).")
        self.hint, self.message = Text(hint, "small", "soft"), Text()
        self.preview = ListPreview(self._tick, self._choose)
        describe(self.preview, hint)
        self.done = self.main_button(pgettext("names to the class", "Add"), self._add, "plus")
        self.lay_out(
            (row(self.pasted, (self.preview, 1), gap=12), 1),
            self.hint,
            row((self.message, 1), self.done),
            bar=[PushButton(_("Open a file"), self._ask_for_file, "cold")],
        )
        self._use(Sheet())

    def arrived(self) -> None:
        (self.preview if self.sheet.grid else self.pasted).setFocus()

    def _ask_for_file(self) -> None:
        def opened(sheet: Sheet) -> None:
            self.pasted.setVisible(not sheet.grid)  # a file's columns need the room
            self._use(sheet)
            if not sheet.grid:
                self._tell(_("No pupils’ names were found."), bad=True)
            self.arrived()

        def read(path: Path) -> None:
            system = QLocale.system().name()  # a program opened from a menu may have no LANG
            wait_for(
                self.router, _("Reading…"), lambda _meter: reading.read_file(path, system), opened
            )

        ask_to_open(self, _("Open a file"), ("txt", "csv", "tsv", "xlsx", "xls", "ods"), read)

    def _read_pasted(self) -> None:
        self._typing.stop()
        try:
            self._use(reading.read_text(self.pasted.toPlainText()))
        except Problem as problem:
            self._use(Sheet())
            self._tell(str(problem), bad=True)

    def _use(self, sheet: Sheet) -> None:
        self.sheet, self.judged = sheet, judge(sheet)
        # Headings stand above the rows. Any in doubt are a row too, in case they are a pupil.
        sure = any(kind and whole for kind, whole in map(heading, sheet.titles))
        hidden = sheet.header if sure else -1
        self.places = [at for at, cells in enumerate(sheet.grid) if cells and at != hidden]
        self.ticks: dict[int, bool] = {}  # those set by hand
        self._show()

    def _tick(self, row: int) -> None:
        self.ticks[self.places[row]] = bool(self.preview.cells.rows[row].why)
        self._show()

    def _choose(self, column: int) -> None:
        def chosen(role: str) -> None:
            kept = {at: r for at, r in self.sheet.roles.items() if r not in _rivals(role)}
            self.sheet.roles = kept | {column: role}
            self.judged = judge(self.sheet)
            self._show()

        options = [*((_(words), role) for role, words in ROLES.items()), (_("Not used"), "")]
        self.router.push(Pick(self.router, self.sheet.titles[column], options, chosen))

    def _show(self) -> None:
        shown = []
        for at in self.places:
            row = self.judged[at]
            ticked = row.name and self.ticks.get(at, not row.why)
            shown.append(row._replace(why="" if ticked else row.why or "unticked"))
        self.pupils: list[Pupil] = []
        self.matching = Matching(self.store, [])
        self._tell(_("Only names and groups are kept."))
        try:
            if self.sheet.grid:
                self.pupils = pupils_of(self.sheet, shown)
                self.matching = Matching(self.store, self.pupils)
                self._tell(" ".join([self._summary(), *self.sheet.notes]))
        except Problem as problem:
            self._tell(str(problem), bad=True)
        found, questions = self.matching.found, self.matching.questions
        of_pupils = (_remark(child, questions.get(at)) for at, child in enumerate(found))
        remarks = [
            _(REASONS[row.why]) if row.why in REASONS
            else "" if row.why else next(of_pupils, "")
            for row in shown
        ]  # fmt: skip
        self.preview.show_sheet(self.sheet, shown, remarks)
        self.hint.setVisible(bool(shown))
        self.done.setEnabled(bool(questions) or any(not each or each.archived for each in found))

    def _summary(self) -> str:
        questions = self.matching.questions
        settled = [child for at, child in enumerate(self.matching.found) if at not in questions]
        lines = [roster.preview(self.pupils, settled)]
        respelt = sum(bool(question.respelt) for question in questions.values())
        if elsewhere := len(questions) - respelt:
            lines.append(
                ngettext(
                    "{count} is in another group here, and can be moved next.",
                    "{count} are in other groups here, and can be moved next.",
                    elsewhere,
                )
            )
        if respelt:
            lines.append(
                ngettext(
                    "{count} may be here in another spelling. You are asked next.",
                    "{count} may be here in other spellings. You are asked next.",
                    respelt,
                )
            )
        return " ".join(lines)

    def _tell(self, text: str, bad: bool = False) -> None:
        self.message.say(text, "bad" if bad else "")
        describe(self, text)

    def _add(self) -> None:
        if self._typing.isActive():
            self._read_pasted()
        if self.matching.questions:
            self.router.push(Moves(self.router, self.matching.questions, self._ask_of_archived))
        else:
            self._ask_of_archived({})

    def _ask_of_archived(self, answers: dict[int, Answer]) -> None:
        router, store = self.router, self.store

        def add(bring_back: bool) -> None:
            later = bool(children.active(store))
            added = roster.add(store, self.pupils, bring_back, answers)
            router.pop()
            if later and added:
                router.push(Newcomers(router, store, added, router.pop))

        if names := roster.archived(self.matching.answered(answers)):
            text = _(
                "Archived children have these names: {names}. If they are the same children,"
                " bring them back with all their answers."
            )
            choices: list[Choice] = [
                (_("Bring back"), partial(add, True)),
                (_("Add as new"), partial(add, False)),
                (_("Cancel"), nothing),
            ]
            notice = Notice(
                self.router, _("The same children?"), text.format(names=some(names)), choices
            )
            self.router.push(notice)
        elif self.pupils:
            add(False)
