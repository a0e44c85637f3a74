"""What the grown-ups' screens share: tabs, locking when left alone, and asking for things."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QLibraryInfo, QStandardPaths, QTranslator
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from mathdice.errors import Problem
from mathdice.i18n import _, language
from mathdice.storage import settings
from mathdice.storage.store import SUFFIX, Store
from mathdice.ui.kit import Button, Label, one_of, place, place_all, style, text_field
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.pager import Pager
from mathdice.ui.painting import LEFT, WRAP, Box, fill, look, width_of, write
from mathdice.ui.widgets.screen import BAR, Router, Screen, Tab

T = TypeVar("T")


class Guarded(Screen):
    guarded = True
    idle_seconds = 300

    def idle(self) -> None:
        self.router.home()

    def _ask_for_path(self, dialog: QFileDialog, chosen: Callable[[Path], object]) -> None:
        dialog.fileSelected.connect(lambda name: self.router.attempt(lambda: chosen(Path(name))))
        dialog.finished.connect(lambda: self.router.drop_input())  # a doubled click on Save
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()  # not exec: if the area locks meanwhile, the dialog goes with this screen

    def _dialog(self, title: str, folder: str = "", kinds: str = "") -> QFileDialog:
        self.speak_qt()
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        start = next(filter(os.path.isdir, (folder, documents)), str(Path.home()))
        dialog = QFileDialog(self, title, start, kinds)
        dialog.setOption(QFileDialog.Option.ReadOnly)  # or a child could delete files through it
        return dialog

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

    def ask_to_save(
        self, store: Store, name: str, ending: str, chosen: Callable[[Path], object]
    ) -> None:
        def checked(path: Path) -> None:
            store.refuse_as_target(path, backup=ending == SUFFIX[1:])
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


class TabButton(Button):
    radius = 12

    @property
    def wanted_width(self) -> float:
        return width_of(self.words, self.text_size, bold=True) + 18

    def draw(self, painter: QPainter, box: Box) -> None:
        if self.underMouse():
            fill(painter, box, look.colours.note, self.radius)
        write(painter, box.inset(3), self.words, self.text_size, bold=self.isChecked())
        if self.isChecked():
            fill(painter, box.copy().cut_bottom(4), look.colours.plus, 2)
        self.draw_rings(painter, box)


class TabPage(Guarded):
    def __init__(self, router: Router, store: Store, tab: Tab) -> None:
        titles = (
            _("This week"), _("Skills"), _("Set work"), _("Children"), _("Computers"), _("Settings")
        )  # fmt: skip
        super().__init__(router, titles[tab])
        self.store = store
        self.add_bar(settings.CLASS_NAME.read(store), router.home, _("Home"))
        self.heading.text_size = 20
        self.tabs: list[Button] = [
            TabButton(self, titles[each], partial(router.tab, each), size=15) for each in Tab
        ]
        one_of(self.tabs, tab)

    def place_bar(self, area: Box, buttons: Sequence[Button] = ()) -> None:
        """The tabs close up where a language's words are long."""
        assert self.back
        bar = area.cut_top(BAR, 9)
        place(self.back, bar.cut_left(self.back.wanted_width, 12))
        wanted = sum(button.wanted_width + 4 for button in buttons)
        share = min((bar.width() - 110) / wanted, 1) if buttons else 1
        for button in reversed(buttons):
            place(button, bar.cut_right(button.wanted_width * share, 4 * share))
        place(self.heading, bar)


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
        self.add_bar(title, router.pop)
        self.picked = picked

        def tile(parent: QWidget, option: tuple[str, T]) -> Button:
            words, value = option
            present = True if now is not None and value == now else None
            pick = partial(self._pick, value)
            return Button(parent, words, pick, size=20, picture=picture(value), checked=present)

        self.options = Pager(self, tile, options)

    def arrived(self) -> None:
        tiles = self.options.tiles
        next(iter([*filter(Button.isChecked, tiles), *tiles]), self).setFocus()

    def _pick(self, value: T) -> None:
        self.router.pop()
        self.picked(value)

    def arrange(self) -> None:
        area, count = self.below_bar(), len(self.options.things)
        few = area.middle(620, min(110 * count, area.height()))
        place(self.options, few if count <= 3 else area)


class Form(Guarded):
    """A line or two to type. It stays open, with the reason, if `entered` refuses them."""

    def __init__(
        self,
        router: Router,
        title: str,
        fields: Sequence[tuple[str, str]],
        entered: Callable[..., object],
    ) -> None:
        super().__init__(router, title)
        self.add_bar(title, router.pop)
        self.entered = entered
        self.labels = [Label(self, name, 17, look.colours.soft) for name, _text in fields]
        self.fields = [text_field(self, name, text) for name, text in fields]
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
            describe(self.fields[0], str(problem), again=True)
        else:
            self.router.close_screen(self)

    def arrange(self) -> None:
        area = self.below_bar()
        style(self, 22)
        column = area.middle(640, area.height())
        column.cut_top(30)
        for label, field in zip(self.labels, self.fields, strict=True):
            place_all((label, field), (column.cut_top(30), column.cut_top(54, 10)))
        place(self.message, column.cut_top(70, 6))
        place(self.done, column.cut_top(60).cut_right(220))
