"""What the grown-ups' screens share: tabs, locking when left alone, and asking for things."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QLibraryInfo, QStandardPaths, QTranslator
from PySide6.QtWidgets import QApplication, QFileDialog

from mathdice.errors import Problem
from mathdice.i18n import _, language
from mathdice.progress.store import SUFFIX
from mathdice.ui.box import Box
from mathdice.ui.painting.text import LEFT, WRAP
from mathdice.ui.screens.screen import BAR, Screen
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button, one_of
from mathdice.ui.widgets.canvas import Label, place, place_all
from mathdice.ui.widgets.fields import style, text_field
from mathdice.ui.widgets.rows import Rows

if TYPE_CHECKING:
    from mathdice.ui.window import Window

T = TypeVar("T")


class Guarded(Screen):
    guarded = True
    idle_seconds = 300

    def idle(self) -> None:
        self.app.go_home()

    def _ask_for_path(self, dialog: QFileDialog, chosen: Callable[[Path], object]) -> None:
        dialog.fileSelected.connect(lambda name: self.app.attempt(lambda: chosen(Path(name))))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()  # not exec: if the area locks meanwhile, the dialog goes with this screen

    def _dialog(self, title: str, folder: str = "", kinds: str = "") -> QFileDialog:
        self.speak_qt()
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        return QFileDialog(
            self, title, next(filter(os.path.isdir, (folder, documents)), str(Path.home())), kinds
        )

    def speak_qt(self) -> None:
        """Qt's own dialogs, in our language for as long as this screen lasts."""
        words = QTranslator(self)
        if words.load(
            f"qtbase_{language()}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        ):
            QApplication.installTranslator(words)

    def ask_to_open(
        self, title: str, endings: Sequence[str], chosen: Callable[[Path], object]
    ) -> None:
        dialog = self._dialog(title, kinds=" ".join(f"*.{each}" for each in endings) + ";;*")
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        self._ask_for_path(dialog, chosen)

    def ask_to_save(self, name: str, ending: str, chosen: Callable[[Path], object]) -> None:
        def checked(path: Path) -> None:
            self.app.store.refuse_as_target(path, backup=ending == SUFFIX[1:])
            chosen(path)

        dialog = self._dialog(_("Save"), kinds=f"*.{ending}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(ending)
        dialog.selectFile(f"{name}.{ending}")
        self._ask_for_path(dialog, checked)

    def ask_for_folder(self, title: str, chosen: Callable[[Path], object], start: str = "") -> None:
        dialog = self._dialog(title, start)
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        self._ask_for_path(dialog, chosen)


def _open_tab(app: "Window", tab: int) -> None:
    from mathdice.ui.screens.grown_ups import data, options, progress, pupils

    if tab:
        app.go((pupils.Pupils, data.Data, options.Options)[tab - 1](app))
    else:
        progress.show_class(app)


class Tab(Guarded):
    def __init__(self, app: "Window", tab: int) -> None:
        titles = (_("Progress"), _("Children"), _("Sync and data"), _("Settings"))
        super().__init__(app, titles[tab])
        self.add_bar("", app.go_home, _("Home"))
        self.tabs = [
            Button(self, title, partial(_open_tab, app, at)) for at, title in enumerate(titles)
        ]
        one_of(self.tabs, tab)

    def content(self) -> Box:
        area = self.area()
        self.place_bar(area, self.tabs)
        return area


class Pick(Guarded, Generic[T]):
    """One of a list."""

    def __init__(
        self,
        app: "Window",
        title: str,
        options: Sequence[tuple[str, T]],
        picked: Callable[[T], object],
    ) -> None:
        super().__init__(app, title)
        self.add_bar(title, app.pop)
        self.picked = picked
        self.rows: Rows[tuple[str, T]] = Rows(self, title, [("", 0)])
        self.rows.row_height = BAR
        self.rows.fill(options, lambda option: [option[0]])
        self.rows.opened = self._pick

    def arrived(self) -> None:
        self.rows.setFocus()

    def _pick(self, option: tuple[str, T]) -> None:
        self.app.pop()
        self.picked(option[1])

    def arrange(self) -> None:
        area = self.area()
        self.place_bar(area)
        style(self, 18)
        place(self.rows, area.middle(620, area.height()))


class Form(Guarded):
    """A line or two to type. It stays open, with the reason, if `entered` refuses them."""

    def __init__(
        self,
        app: "Window",
        title: str,
        fields: dict[str, str],
        entered: Callable[..., object],
    ) -> None:
        super().__init__(app, title)
        self.add_bar(title, app.pop)
        self.entered = entered
        self.labels = [Label(self, name, 17, look.colours.soft) for name in fields]
        self.fields = [text_field(self, name, text) for name, text in fields.items()]
        self.message = Label(self, "", 18, look.colours.minus, LEFT | WRAP)
        self.done = self.add_main(_("OK"), self._submit)

    def arrived(self) -> None:
        self.fields[0].setFocus()
        self.fields[0].selectAll()

    def _submit(self) -> None:
        try:
            self.entered(*(field.text() for field in self.fields))
        except Problem as problem:
            self.message.say(str(problem))
            self.fields[0].setAccessibleDescription(str(problem))
        else:
            self.app.close_screen(self)

    def arrange(self) -> None:
        area = self.area()
        self.place_bar(area)
        style(self, 22)
        column = area.middle(640, area.height())
        column.cut_top(30)
        for label, field in zip(self.labels, self.fields, strict=True):
            place_all((label, field), (column.cut_top(30), column.cut_top(54, 10)))
        place(self.message, column.cut_top(70, 6))
        place(self.done, column.cut_top(60).cut_right(220))
