"""A child picks their group: to find their name in a school, or to join it."""

from collections.abc import Callable
from functools import partial

from mathdice.i18n import _
from mathdice.ui.kit import Button, one_of, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.widgets import Router, Screen

COLUMNS, ROWS = 6, 6


class Find(Screen):
    def __init__(
        self,
        router: Router,
        groups: list[str],
        group: str | None,
        found: Callable[[str], None],
        none: str = "",
    ) -> None:
        """`none` is the word for picking no group, if it is not "All groups"."""
        super().__init__(router, _("Which group are you in?"))
        self.add_bar(self.accessibleName(), router.pop)
        self.groups, self.group, self.found = groups, group, found
        self.none = none or _("All groups")
        self.buttons: list[Button] = []
        self._show(0)

    def _show(self, first: int) -> None:
        discard(self.buttons)
        room = COLUMNS * ROWS - 2
        shown = ["", *self.groups[first : first + room]]
        self.buttons = [
            Button(self, name or self.none, partial(self._done, name), size=30) for name in shown
        ]
        one_of(list(self.buttons), shown.index(self.group) if self.group in shown else -1)
        if len(self.groups) > room:
            onward = first + room if first + room < len(self.groups) else 0
            self.buttons.append(Button(self, _("More"), partial(self._show, onward), icon="next"))
        self.arrange()
        for button in self.buttons:
            button.show()

    def _done(self, group: str) -> None:
        self.found(group)
        self.router.pop()

    def arrange(self) -> None:
        area, count = self.below_bar(), len(self.buttons)
        columns = COLUMNS if count > 16 else min(count, 4)
        rows = -(-count // columns)
        area = area.middle(area.width(), min(area.height(), rows * 190))
        place_all(self.buttons, area.grid(columns, rows, 10))
