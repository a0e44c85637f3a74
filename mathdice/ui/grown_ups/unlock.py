"""The way in: the PIN, or until there is one a question that a young child cannot answer."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import takewhile
from random import choice, randrange
from threading import Event

from PySide6.QtWidgets import QLineEdit

from mathdice.errors import Problem
from mathdice.i18n import N_, _, day_text
from mathdice.progress import children, pin
from mathdice.progress.summary import summary_of
from mathdice.storage import classes
from mathdice.storage.settings import PIN_OFFERED
from mathdice.storage.store import Store
from mathdice.storage.sync import membership
from mathdice.ui.grown_ups.code_form import CodeForm
from mathdice.ui.grown_ups.family import worded
from mathdice.ui.grown_ups.page import Page, refusing
from mathdice.ui.kit.controls import Text, TextField
from mathdice.ui.kit.layouts import column, row, sized
from mathdice.ui.widgets import Notice, Router, nothing
from mathdice.ui.widgets.background import executor, unjoined, wait_for
from mathdice.ui.widgets.keypad import Keypad


class _Digits(Page):
    takes_digits = True

    def __init__(
        self, router: Router, title: str, question: str, secret: bool, back: str = ""
    ) -> None:
        super().__init__(router, title, way=back)
        self.question = Text(question, "title", centred=True)
        self.field = TextField(question, kind="huge")
        if secret:
            self.field.setEchoMode(QLineEdit.EchoMode.Password)
        self.message = Text("", "lead", "bad", centred=True)
        keypad = Keypad(self, self.field.insert, self.field.backspace)
        keypad.minus.hide()
        asked = column(1, self.question, row(1, (self.field, 3), 1), self.message, 1, gap=18)
        keys = column(sized(keypad, 330, 200), self.main_button(_("OK"), self._submit))
        self.lay_out_centred(row((asked, 1), keys, gap=26))

    def arrived(self) -> None:
        self.field.setFocus()

    def take(self, digits: str) -> None:
        raise NotImplementedError

    def _submit(self) -> None:
        text = unicodedata.normalize("NFKC", self.field.text()).strip()
        self.field.clear()
        if text:
            with refusing(self.field, self.message):
                self.take(text)


class Unlock(_Digits):
    _answer = ""  # to the riddle, if one is showing

    def __init__(self, router: Router, store: Store, opened: Callable[[], object]) -> None:
        self.opened, self.store, locked = opened, store, pin.is_set(store)
        super().__init__(
            router, _("Grown-ups"), _("Type the PIN.") if locked else self._riddle(), locked
        )

    def _riddle(self) -> str:
        percent, whole = choice((20, 30, 40)), randrange(150, 1000, 100)
        self._answer = str(percent * whole // 100)
        return _("For grown-ups: what is {percent}% of {whole}?", percent=percent, whole=whole)

    def take(self, digits: str) -> None:
        if pin.is_set(self.store):
            pin.unlock(self.store, digits)
        elif digits != self._answer:
            self.question.say(self._riddle())  # a new one, so that counting upwards gets nowhere
            self.field.setAccessibleName(self.question.text())
            raise Problem(_("Not quite. Here is another."))
        self.router.pop()
        self.opened()


class ChoosePin(_Digits):
    def __init__(
        self, router: Router, store: Store, chosen: Callable[[], object], back: str = ""
    ) -> None:
        self.ask = _("Choose a PIN of 4 to 8 digits, to keep children out of reports and settings.")
        super().__init__(router, _("Set a PIN"), self.ask, True, back)
        self.store, self.chosen, self.first = store, chosen, ""

    def take(self, digits: str) -> None:
        first, self.first = self.first, ""
        self.message.say("")
        self.question.say(self.ask)
        if not first:
            pin.check_form(digits)
            self.first = digits
            self.question.say(_("Type it once more."))
        elif digits != first:
            raise Problem(_("Those two were not the same."))
        else:
            pin.choose(self.store, digits)
            self.router.pop()
            self.chosen()
        self.field.setAccessibleName(self.question.text())


def choose_pin(router: Router, store: Store, chosen: Callable[[], object], back: str = "") -> None:
    """A class's first PIN takes its code, or a child could choose one and then read the code."""
    ours = membership.of(store)

    def go_on() -> None:
        router.push(ChoosePin(router, store, chosen, back))

    def check(form: CodeForm, code: str) -> None:
        if not ours or code != ours.code:
            raise membership.WrongCode
        router.close_screen(form)
        go_on()

    if ours and not pin.is_set(store):
        text = worded(store, N_("The PIN is for the whole class, so type the class code first."))
        router.push(CodeForm(router, _("Set a PIN"), text, check, back))
    else:
        go_on()


def with_a_pin(router: Router, store: Store, action: Callable[[], object]) -> None:
    """Erasing, joining and the class code wait until a PIN is set."""
    if pin.is_set(store):
        action()
    else:
        choose_pin(router, store, action)


def with_the_pin(router: Router, store: Store, action: Callable[[], object]) -> None:
    """What cannot be undone asks for it again, since the area may have been left open."""
    if pin.is_set(store):
        router.push(Unlock(router, store, action))
    else:
        choose_pin(router, store, action)


def ask_to_close(router: Router) -> None:
    """For a kiosk. A class without a PIN is no way out while another has one."""
    store = router.store
    for each in [] if pin.is_set(store) else classes.several(store.home):
        with suppress(Problem), Store.open(each.home) as other:
            if pin.is_set(other):
                store = other.twin()
                break
    router.suit([])
    router.push(door := Unlock(router, store, router.leave))
    if store is not router.store:
        door.destroyed.connect(lambda: store.close())


def knock(router: Router, store: Store) -> None:
    """Ask for the PIN, and then open the grown-ups' area."""

    def check() -> None:
        with store.twin() as twin:
            twin.check()

    def get_ready() -> None:
        """What a sync has brought is worked out now, rather than while This week waits."""
        checking.result()
        day_text(date.today())  # the first date loads the language's calendar
        with store.twin() as twin:
            for child in takewhile(lambda _child: not gone.is_set(), children.active(twin)):
                summary_of(twin, child)

    def welcome() -> None:
        if router.backup_problem:
            router.push(Notice(router, _("Backups are failing"), str(router.backup_problem)))
        elif not pin.is_set(store) and not PIN_OFFERED.read(store):
            PIN_OFFERED.write(store, True)
            choose_pin(router, store, nothing, _("Not now"))

    def opened() -> None:
        wait_for(router, _("Reading…"), lambda _meter: checking.result(), enter)

    def enter(_nothing: None) -> None:
        router.class_page(welcome)

    # No figure is shown from a damaged store. The check runs while the grown-up types.
    checking, gone, door = executor.submit(check), Event(), Unlock(router, store, opened)
    door.destroyed.connect(lambda: gone.set())
    unjoined(get_ready)
    router.push(door)
