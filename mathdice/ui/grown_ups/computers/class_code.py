"""The class code, to read or to print; and renaming or leaving the class."""

from functools import partial

from mathdice.i18n import N_, _
from mathdice.names import checked
from mathdice.storage.settings import CLASS_NAME
from mathdice.storage.store import Store
from mathdice.storage.sync import membership
from mathdice.ui.grown_ups.asking import Form
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.printing import print_pages, save_pages
from mathdice.ui.kit.controls import PushButton, Text
from mathdice.ui.kit.layouts import chart, row
from mathdice.ui.paper.class_code import code_advice, code_page, draw_code
from mathdice.ui.paper.printing import Page
from mathdice.ui.widgets import Router, Tab
from mathdice.ui.widgets.notice import warning


def rename_class(router: Router, store: Store) -> None:
    def rename(name: str) -> None:
        CLASS_NAME.write(store, checked(name))
        router.tab(Tab.COMPUTERS)

    label = worded(store, N_("The class's name"))
    router.push(Form(router, _("Rename"), label, CLASS_NAME.read(store), rename))


class ClassCode(Guarded):
    def __init__(self, router: Router, store: Store) -> None:
        title = worded(store, N_("Class code"))
        super().__init__(router, title)
        ours = membership.of(store)
        self.store, name, code = store, CLASS_NAME.read(store), ours.code if ours else ""
        sheets: list[Page] = [partial(code_page, name, title, code)]
        send = self.main_button(_("Print"), partial(print_pages, self, store, title, "", sheets))
        save = PushButton(
            _("Save PDF"), partial(save_pages, self, store, title, "", sheets), "cold"
        )
        self.lay_out_centred(
            Text(name, "huge", centred=True),
            chart(code, partial(draw_code, code=code), height=120),
            Text(code_advice(), "lead", "soft", centred=True),
            row(1, (send, 2), (save, 2), 1),
        )
        self.bar.addWidget(PushButton(_("Rename"), partial(rename_class, router, store)))
        self.bar.addWidget(PushButton(worded(store, N_("Leave the class")), self._ask_to_leave))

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
