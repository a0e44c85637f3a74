"""Asking a grown-up for one thing: a line of text, one of several, a file or a folder."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QLibraryInfo, QStandardPaths, QTranslator
from PySide6.QtWidgets import QApplication, QFileDialog

from mathdice.i18n import _, locale_name
from mathdice.storage.store import SUFFIX, Store
from mathdice.ui.grown_ups.page import Guarded, refusing
from mathdice.ui.kit.controls import Text, TextField
from mathdice.ui.kit.layouts import row
from mathdice.ui.kit.tile_list import Tile, TileList
from mathdice.ui.widgets import Router, Screen

T = TypeVar("T")
TakePath = Callable[[Path], object]


class Pick(Guarded, Generic[T]):
    """One of several, with the present one ringed."""

    def __init__(
        self,
        router: Router,
        title: str,
        options: Sequence[tuple[str, T]],
        picked: Callable[[T], object],
        now: T | None = None,
        picture: Callable[[T], str] = lambda _option: "",
    ) -> None:
        super().__init__(router, title)
        self.options = TileList[tuple[str, T]](title, lambda each: self.hand_back(picked, each[1]))
        self.options.fill(options, lambda each: Tile(each[0], mark=picture(each[1])))
        present = [at for at, each in enumerate(options) if now is not None and each[1] == now]
        if present:
            self.options.tick([options[present[0]]])
        self.options.setCurrentIndex(self.options.items.index(min(present, default=0), 0))
        self.lay_out((self.options, 1))

    def arrived(self) -> None:
        self.options.setFocus()


class Form(Guarded):
    """A line to type. It stays open, with the reason, if `entered` refuses it."""

    def __init__(
        self, router: Router, title: str, label: str, now: str, entered: Callable[[str], object]
    ) -> None:
        super().__init__(router, title)
        self.field, self.message = TextField(label, now), Text("", "lead", "bad")
        done = self.main_button(_("OK"), partial(self._submit, entered), "tick")
        self.lay_out_centred(Text(label, "lead", "soft"), self.field, self.message, row(1, done))

    def arrived(self) -> None:
        self.field.setFocus()
        self.field.selectAll()

    def _submit(self, entered: Callable[[str], object]) -> None:
        with refusing(self.field, self.message):
            entered(self.field.text())
            self.router.close_screen(self)


def translate_dialogs(screen: Screen) -> None:
    """Qt's own dialogs, in our language for as long as this screen lasts."""
    words = QTranslator(screen)
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if words.load(f"qtbase_{locale_name()}", folder):
        QApplication.installTranslator(words)


def _dialog(screen: Screen, title: str, kinds: str, chosen: TakePath) -> QFileDialog:
    """Show it with `open`, not `exec`: if the area locks meanwhile, it goes with its screen."""
    translate_dialogs(screen)
    router = screen.router
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    start = documents if os.path.isdir(documents) else str(Path.home())  # noqa: PTH112
    dialog = QFileDialog(screen, title, start, kinds)
    dialog.setOption(QFileDialog.Option.ReadOnly)  # or a child could delete files through it
    dialog.fileSelected.connect(lambda name: router.attempt(lambda: chosen(Path(name))))
    dialog.finished.connect(lambda: router.drop_input())  # a doubled click on Save
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def ask_to_open(screen: Screen, title: str, endings: Sequence[str], chosen: TakePath) -> None:
    dialog = _dialog(screen, title, " ".join(f"*.{each}" for each in endings) + ";;*", chosen)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def ask_to_save(screen: Screen, store: Store, name: str, ending: str, chosen: TakePath) -> None:
    def checked(path: Path) -> None:
        store.refuse_as_target(path, backup=ending == SUFFIX[1:])
        chosen(path)

    dialog = _dialog(screen, _("Save"), f"*.{ending}", checked)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(ending)
    dialog.selectFile(f"{name}.{ending}")
    dialog.open()


def ask_for_folder(screen: Screen, title: str, chosen: TakePath) -> None:
    dialog = _dialog(screen, title, "", chosen)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()
