"""Language, display and switches, for one child or many."""

from collections.abc import Mapping, Sequence
from functools import partial

from mathdice.i18n import LANGUAGES, _, labelled
from mathdice.names import some
from mathdice.progress import children
from mathdice.progress.children import OFF, ON, Child, shared
from mathdice.storage.settings import SWITCH_CHOICES
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.asking import Pick
from mathdice.ui.grown_ups.children.child_settings import setting_row
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.controls import Option, PushButton, Text
from mathdice.ui.kit.layouts import Card, Part
from mathdice.ui.widgets import Router


class ChildAccess(Guarded):
    def __init__(self, router: Router, store: Store, people: Sequence[Child]) -> None:
        super().__init__(router, _("Language and access"))
        self.store, self.people = store, list(people)
        self.usual = {"": _("As the computer")}
        self.lists: dict[PushButton, tuple[str, str, Mapping[str, str]]] = {}
        self.options: dict[Option, tuple[str, str]] = {}
        switches = {key: _(words) for key, words in SWITCH_CHOICES.items()}
        keys = _("One switch is Space or Enter. With two, Space moves and Enter presses.")
        rows = Card(
            self._list(
                "language", _("Language"), _("Also for the voice and the letter home."), LANGUAGES
            ),
            self._aid("large_text", _("Larger text")),
            self._aid("high_contrast", _("High contrast")),
            self._aid("less_motion", _("Less motion")),
            self._aid("numerals", _("Numerals on the dice")),
            self._list("switches", _("Switches"), keys, switches),
        )
        names = Text(some([child.name for child in people]), "lead")
        about = Text(_("These follow a child to every computer of the class."), "small", "soft")
        self.lay_out(Card(names, about, gap=0, tone="cold"), (rows, 1))
        self._show()

    def _list(self, field: str, title: str, about: str, choices: Mapping[str, str]) -> Part:
        choices = {**self.usual, **choices}

        def pick() -> None:
            options = [(words, value) for value, words in choices.items()]
            now = shared(self.people, field)
            self.router.push(Pick(self.router, title, options, partial(self._change, field), now))

        self.lists[button := PushButton("", pick, "cold")] = field, title, choices
        return setting_row(title, about, [button])

    def _aid(self, field: str, title: str) -> Part:
        options = []
        for value, words in {**self.usual, ON: _("Always"), OFF: _("Never")}.items():
            option = Option(words, partial(self._change, field, value), name=labelled(title, words))
            self.options[option] = field, value
            options.append(option)
        return setting_row(title, "", options)

    def _change(self, field: str, value: str) -> None:
        children.change(self.store, self.people, **{field: value})
        self.people = [child._replace(**{field: value}) for child in self.people]  # type: ignore[arg-type]
        self._show()

    def _show(self) -> None:
        for button, (field, title, choices) in self.lists.items():
            words = choices.get(shared(self.people, field), _("Not the same for all"))
            button.say(words, labelled(title, words))
        for option, (field, value) in self.options.items():
            option.mark(shared(self.people, field) == value)
