"""Adding a class to this computer, and removing one from it."""

from functools import partial

from mathdice.i18n import _, listed
from mathdice.names import checked
from mathdice.storage import classes
from mathdice.storage.settings import CLASS_NAME
from mathdice.storage.store import Store
from mathdice.storage.sync import membership
from mathdice.ui.grown_ups.asking import Form, ask_for_folder
from mathdice.ui.grown_ups.computers.class_code import rename_class
from mathdice.ui.grown_ups.computers.sync_by_hand import SyncByHand
from mathdice.ui.grown_ups.page import Guarded, action_card
from mathdice.ui.grown_ups.unlock import choose_pin, with_a_pin, with_the_pin
from mathdice.ui.kit.layouts import even
from mathdice.ui.widgets import Choice, Router, Tab, nothing
from mathdice.ui.widgets.background import wait_for, with_twin
from mathdice.ui.widgets.notice import warning


class Classes(Guarded):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("Classes on this computer"))
        self.store, here = store, classes.listed(store.home)
        self.name = next((each.name for each in here if each.home == store.home), here[0].name)
        others = listed(each.name for each in here if each.home != store.home)
        about = _("Each class has its own children, PIN, code, settings and backups.")
        if others:
            about += " " + _("Also here: {classes}. Change on the first screen.", classes=others)
        add = SyncByHand(self, store).add_class
        from_stick = partial(ask_for_folder, self, _("Choose the stick or folder"), add)
        remove = partial(with_a_pin, router, store, self._ask_to_remove)
        changes: list[Choice] = [
            (_("Rename"), partial(rename_class, router, store)),
            (_("Remove from this computer"), remove),
        ]
        ways = _("Add one that other computers already sync with, or start an empty one.")
        adding: list[Choice] = [
            (_("From a stick or share"), from_stick),
            (_("A new class"), self._ask_for_name),
        ]
        ours = action_card(self.name, about, *changes, picture="pictures/friends")
        more = action_card(_("Add a class"), ways, *adding, picture="pictures/ship")
        self.lay_out((even([ours, more], 12), 1))

    def _ask_for_name(self) -> None:
        self.router.push(Form(self.router, _("A new class"), _("The class's name"), "", self._add))

    def _add(self, name: str) -> None:
        router, name = self.router, checked(name)
        with classes.add(self.store.home) as store:
            CLASS_NAME.write(store, name)
        router.open_class(store.home)
        router.tab(Tab.CHILDREN)
        choose_pin(router, router.store, nothing, _("Not now"))

    def _ask_to_remove(self) -> None:
        router, store = self.router, self.store
        classes.check_removable(store)

        def removed(_nothing: None) -> None:
            router.open_class(classes.listed(store.home)[0].home)

        remove = with_twin(store, lambda twin, _meter: classes.remove(twin))
        confirm = partial(
            with_the_pin, router, store, partial(wait_for, router, _("Saving…"), remove, removed)
        )
        title = _("Remove {name} from this computer?", name=self.name)
        text = _("Its children, answers and backups are deleted here.")
        if ours := membership.of(store):  # this may be the last computer that knows the code
            words = _("The stick or share keeps them. Note the code that brings them back: {code}.")
            text += f"\n{words.format(code=ours.code)}"
        router.push(warning(router, title, text, (_("Remove from this computer"), confirm)))
