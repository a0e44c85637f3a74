"""The class code, to read or to print; and renaming or leaving the class."""

from functools import partial

from PySide6.QtGui import QPainter

from mathdice.i18n import N_, _
from mathdice.names import checked
from mathdice.storage.settings import CLASS_NAME
from mathdice.storage.store import Store
from mathdice.storage.sync import membership
from mathdice.ui.grown_ups.area import Form, Guarded
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.printing import print_pages, save_pages
from mathdice.ui.kit import Button, Drawing, Label, place, place_all
from mathdice.ui.painting import CENTRE, WRAP, Box, card, look
from mathdice.ui.paper.class_code import code_advice, code_page, draw_code
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.notice import warning


def rename_class(router: Router, store: Store) -> None:
    def rename(name: str) -> None:
        CLASS_NAME.write(store, checked(name))
        router.tab(Tab.COMPUTERS)

    fields = [(worded(store, N_("The class's name")), CLASS_NAME.read(store))]
    router.push(Form(router, _("Rename"), fields, rename))


class ClassCode(Guarded):
    def __init__(self, router: Router, store: Store) -> None:
        title = worded(store, N_("Class code"))
        super().__init__(router, title)
        self.add_bar(title, router.pop)
        ours = membership.of(store)
        code = ours.code if ours else ""
        self.store, self.name = store, CLASS_NAME.read(store)
        self.title = Label(self, self.name, 30, flags=CENTRE)
        self.code = Drawing(self, code, partial(draw_code, code=code))
        self.advice = Label(self, code_advice(), 18, look.colours.soft, CENTRE | WRAP)
        sheets: list[Page] = [partial(code_page, self.name, title, code)]
        save = partial(save_pages, self, store, title, "", sheets)
        self.buttons = [
            self.add_main(_("Print"), partial(print_pages, self, store, title, "", sheets)),
            Button(self, _("Save PDF"), save, colour=look.colours.cold),
        ]
        self.changes = [
            Button(self, _("Rename"), partial(rename_class, router, store), size=16),
            Button(self, worded(store, N_("Leave the class")), self._ask_to_leave, size=16),
        ]

    def _ask_to_leave(self) -> None:
        def leave() -> None:
            membership.leave(self.store)
            self.router.tab(Tab.COMPUTERS)

        text = _(
            "This computer keeps every child and answer, and stops syncing. To join again you"
            " need the code."
        )
        title = worded(self.store, N_("Leave the class"))
        self.router.push(warning(self.router, title, text, (title, leave)))

    def _card(self) -> Box:
        return self.area().middle(860, 440).shifted(0, 24)

    def draw(self, painter: QPainter, box: Box) -> None:
        card(painter, self._card(), radius=26)

    def arrange(self) -> None:
        self.place_bar(self.area(), self.changes)
        inside = self._card().inset(40, 28)
        place(self.title, inside.cut_top(60, 14))
        place(self.code, inside.cut_top(120, 8))
        place_all(self.buttons, inside.cut_bottom(60, 8).row(2, 260, 14))
        place(self.advice, inside)
