"""For a long class list: pick a group, then the first letter of your name."""

from collections.abc import Callable
from functools import partial

from mathdice.i18n import _
from mathdice.names import sort_key
from mathdice.progress.children import Child
from mathdice.ui.home.players import initial
from mathdice.ui.kit import Button, Label, Router, Screen, one_of, place, place_all
from mathdice.ui.kit.canvas import discard

GROUPS_SHOWN, LETTERS_SHOWN = 22, 56


class Find(Screen):
    def __init__(
        self, router: Router, people: list[Child], group: str, found: Callable[[str, str], None]
    ) -> None:
        super().__init__(router, _("Find my name"))
        self.add_bar(_("Find my name"), router.pop)
        self.people, self.group, self.found = people, group, found
        self.groups: list[Button] = []
        self.letters: list[Button] = []
        self.question = Label(self, _("What does your name start with?"), 23)
        self.everyone = self.add_main(_("Show everyone"), partial(self._done, ""))
        self._show_groups(0)
        self._pick_group(group)

    def _show_groups(self, first: int) -> None:
        discard(self.groups)
        names = sorted({child.group for child in self.people} - {""}, key=sort_key)
        shown = ["", *names[first : first + GROUPS_SHOWN]] if names else []
        self.groups = [
            Button(self, name or _("All groups"), partial(self._pick_group, name)) for name in shown
        ]
        one_of(list(self.groups), shown.index(self.group) if self.group in shown else -1)
        if len(names) > GROUPS_SHOWN:
            onward = first + GROUPS_SHOWN if first + GROUPS_SHOWN < len(names) else 0
            self.groups.append(
                Button(self, _("More"), partial(self._show_groups, onward), icon="next")
            )
        self._show(self.groups)

    def _pick_group(self, group: str) -> None:
        discard(self.letters)
        self.group = group
        letters = sorted({initial(child) for child in self.people if group in ("", child.group)})
        self.letters = [
            Button(self, letter, partial(self._done, letter), size=30)
            for letter in letters[:LETTERS_SHOWN]
        ]
        self._show(self.letters)

    def _show(self, buttons: list[Button]) -> None:
        self.arrange()
        for button in buttons:
            button.radius = 16
            button.show()

    def typed(self, text: str) -> None:
        for button in self.letters:
            if button.words == sort_key(text).upper():
                button.click()

    def _done(self, letter: str) -> None:
        self.router.pop()
        self.found(self.group, letter)

    def arrange(self) -> None:
        area = self.below_bar()
        if rows := -(-len(self.groups) // 8):
            place_all(self.groups, area.cut_top(rows * 56, 6).grid(8, rows, 6))
        place(self.everyone, area.cut_bottom(58, 10).middle(320, 58))
        place(self.question, area.cut_top(44, 4))
        columns = 9 if len(self.letters) <= 27 else 14
        rows = max(-(-len(self.letters) // columns), 3)
        place_all(self.letters, area.cut_top(min(area.height(), 320)).grid(columns, rows, 7))
