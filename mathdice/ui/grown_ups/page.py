"""The frame of every grown-ups' screen: a top bar, and a body that Qt lays out."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QTabBar, QWidget

from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.storage import settings
from mathdice.storage.store import Damaged, Store, Unplugged
from mathdice.ui.kit import place
from mathdice.ui.kit.canvas import unit
from mathdice.ui.kit.controls import PushButton, Tabs, Text, TextField
from mathdice.ui.kit.layouts import Card, Part, Scrolling, column, even, image, rescale, row
from mathdice.ui.kit.style_sheet import style_sheet
from mathdice.ui.widgets import Choice, Router, Screen, Tab


class Page(Screen):
    for_children = False

    def __init__(
        self, router: Router, title: str, back: Callable[[], object] | None = None, way: str = ""
    ) -> None:
        """The button at the top left says `way`, or Back. It calls `back`, or closes the page."""
        super().__init__(router, title)
        # The style sheet is not on the page itself, whose file and print dialogs would take it.
        self.frame, self.body = QWidget(self), Scrolling(title)
        self.back = self.way_back = PushButton(way or _("Back"), back or router.pop, icon="back")
        self.title = Text(title, "title")
        self.bar = row(self.way_back, (self.title, 1), gap=10)
        self.rows = column(self.bar, (self.body, 1))
        self.frame.setLayout(self.rows)

    def lay_out(self, *parts: Part, bar: Sequence[QWidget] = ()) -> None:
        """The parts go one under another, and `bar` at the top right."""
        for widget in bar:
            self.bar.addWidget(widget)
        self.body.hold(column(*parts))

    def lay_out_centred(self, *parts: Part) -> None:
        """On one card in the middle, for a single question."""
        self.lay_out(1, row(1, (Card(*parts, gap=14, pad=30), 6), 1), 2)

    def main_button(self, words: str, action: Callable[[], object], icon: str = "") -> PushButton:
        """The bright one, which Enter presses."""
        self.main = button = PushButton(words, action, "bright", "main", icon)
        return button

    def hand_back(self, take: Callable[..., object], *chosen: object) -> None:
        self.router.pop()
        take(*chosen)

    def idle(self) -> None:
        self.router.pop()

    def arrow_stops(self) -> Sequence[QWidget]:
        kinds = (QAbstractButton, QAbstractItemView, QTabBar)
        widgets: Iterable[QWidget] = self.frame.findChildren(QWidget)
        return [each for each in widgets if isinstance(each, kinds)]

    def arrange(self) -> None:
        if (sheet := style_sheet(unit(self))) != self.frame.styleSheet():
            self.frame.setStyleSheet(sheet)
        rescale(self.frame)
        place(self.frame, self.area())


class Guarded(Page):
    """A page behind the PIN, which locks when it is left alone."""

    guarded = True
    idle_seconds = 300

    def idle(self) -> None:
        self.router.home()


class TabPage(Guarded):
    def __init__(self, router: Router, store: Store, tab: Tab) -> None:
        titles = (
            _("This week"), _("Growth"), _("Set work"), _("Children"), _("Computers"), _("Settings")
        )  # fmt: skip
        super().__init__(router, titles[tab], router.home, _("Home"))
        self.store, self.tabs = store, Tabs(titles, tab, self._go_to)
        self.title.say(settings.CLASS_NAME.read(store) or " ")
        self.tabs.tabBarClicked.connect(self._clicked)
        self.title.setWordWrap(False)
        self.bar.addWidget(self.tabs)

    def _clicked(self, tab: int) -> None:
        if tab == self.tabs.currentIndex():  # shown afresh, as it may be after a sync
            self.router.attempt(lambda: self._go_to(tab))

    def _go_to(self, tab: int) -> None:
        self.router.view.on_tabs = self.tabs.hasFocus()
        self.router.tab(Tab(tab))

    def arrived(self) -> None:
        """Arrow keys go on from tab to tab, although each is a new page."""
        (self.tabs if self.router.view.on_tabs else self).setFocus()
        self.router.view.on_tabs = False


@contextmanager
def refusing(field: TextField, message: Text) -> Iterator[None]:
    """A problem with what was typed is told beside it. One with the store has its own screen."""
    try:
        yield
    except (Damaged, Unplugged):
        raise
    except Problem as problem:
        field.refuse(message, problem)


def action_card(title: str, text: str, *controls: Choice | QWidget, picture: str = "") -> Card:
    buttons = [
        each if isinstance(each, QWidget) else PushButton(*each, "cold") for each in controls
    ]
    above = (image(picture), 2) if picture else None
    return Card(above, Text(title, "heading"), (Text(text, tone="soft"), 1), even(buttons), gap=4)
