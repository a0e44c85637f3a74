"""The settings of one child or of many, on one page, each showing its present value."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _, labelled, ngettext
from mathdice.learning.ages import AGES, Reach, age_label
from mathdice.learning.islands import ISLANDS
from mathdice.learning.skills import Level
from mathdice.names import checked, some, tidy
from mathdice.progress import children
from mathdice.progress.children import ANIMALS, Child, move_to, shared
from mathdice.progress.summary import voyage_of
from mathdice.reports.advice import island_text
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.asking import Form, Pick
from mathdice.ui.grown_ups.islands import PickIsland
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.kit.controls import Option, PushButton, Text, icon_of
from mathdice.ui.kit.layouts import Card, Part, chart, column, even, row
from mathdice.ui.kit.speech import how_to_get_a_voice
from mathdice.ui.painting import Box, picture
from mathdice.ui.widgets import Notice, Router

Details = dict[str, Any]
MOST_FOLLOWED = 4  # more children's voyages would be slow to read, and seldom agree


def _rows() -> list[tuple[str, str, list[tuple[str, Details]]]]:
    """Each has a title, what it means, and its choices."""
    return [
        (
            _("Age"),
            _("Fills in the start, sums, dice and voice."),
            [(age_label(age), details) for age, details in AGES.items()],
        ),
        (
            _("Help level"),
            _("A picture, the sum alone, or only the next step."),
            [(level.label, {"level": level}) for level in Level],
        ),
        (
            _("Sums asked"),
            _("Harder ones are shown worked out."),
            [(reach.label, {"reach": reach}) for reach in Reach],
        ),
        (
            _("Dice"),
            _("The ones offered first."),
            [
                (ngettext("{count} side", "{count} sides", sides), {"sides": sides})
                for sides in (3, 6, 10)
            ],
        ),
        (
            _("Read aloud"),
            _("A voice says each step."),
            [
                (_("Read aloud"), {"read_aloud": True}),
                (_("Do not read aloud"), {"read_aloud": False}),
            ],
        ),
        (
            _("Time to answer"),
            _("What counts as by heart."),
            [
                (_("The usual time"), {"needs_longer": False}),
                (_("Needs longer"), {"needs_longer": True}),
            ],
        ),
    ]


def setting_row(title: str, about: str, controls: Sequence[QWidget]) -> Part:
    words = column(1, Text(title, "lead"), Text(about, "small", "soft"), 1, gap=0)
    return row((words, 2), (even(controls, 6), 5)), 1


class ChildSettings(Guarded):
    def __init__(
        self, router: Router, store: Store, people: Sequence[Child], done: Callable[[], object]
    ) -> None:
        super().__init__(router, _("Settings"), done)
        self.store, self.people = store, list(people)
        self.names = Text("", "lead", centred=True)
        alone = [(_("Rename"), self._rename), (_("Picture"), self._picture)]
        own = [PushButton(*each, "cold") for each in alone if len(people) == 1]
        self.group = PushButton("", self._regroup, "cold")
        self.island = PushButton("", self._move, "cold", "pictured")
        self.choices: dict[Option, Details] = {}
        rows = []
        for title, about, choices in _rows():
            options = {
                Option(
                    words, partial(self._change, **details), name=labelled(title, words)
                ): details
                for words, details in choices
            }
            self.choices |= options
            rows.append(setting_row(title, about, [*options]))
        rows.append(
            setting_row(_("Next island"), _("Press to move them to another."), [self.island])
        )
        who = Card((chart("", self._draw_faces), 2), (self.names, 1), *own, self.group)
        self.lay_out((row((who, 1), (Card(*rows, gap=6), 3), gap=12), 1))
        self._show()

    def _show(self, moved_to: str | None = None) -> None:
        now = {child.id: child for child in children.everyone(self.store)}
        self.people = people = [now.get(child.id, child) for child in self.people]
        many = ngettext("Settings for {count} child", "Settings for {count} children", len(people))
        self.title.say(many if people[1:] else _("Settings for {name}", name=people[0].name))
        self.names.say(some([child.name for child in people]))
        group = shared(people, "group")
        one_group = _("Group: {group}", group=group or "–")
        self.group.say(_("Group: various") if group is None else one_group)
        for button, details in self.choices.items():
            # An age is known by its first island: what else it filled in may have been changed.
            field = next(iter(details))
            button.mark(shared(people, field) == details[field])
        ahead = {voyage_of(self.store, child).heading() for child in people[:MOST_FOLLOWED]}
        self.next = ahead.pop() if len(ahead) == 1 and len(people) <= MOST_FOLLOWED else moved_to
        words = island_text(self.next) if self.next else _("Each child's own")
        self.island.setIcon(icon_of(ISLANDS[self.next].picture, "") if self.next else QIcon())
        self.island.say(words, _("Next island: {island}", island=words))
        self.update()

    def _change(self, **details: Any) -> None:
        children.change(self.store, self.people, **details)
        self._show()
        if details == {"read_aloud": True}:
            voice = self.router.speaker.voice
            voice.looked.connect(self._tell_if_silent, Qt.ConnectionType.SingleShotConnection)
            voice.look()

    def _tell_if_silent(self) -> None:
        if self.isVisible() and not self.router.speaker.voice.available:
            self.router.push(Notice(self.router, _("Read aloud"), how_to_get_a_voice()))

    def _rename(self) -> None:
        def rename(name: str) -> None:
            self._change(name=name)

        self.router.push(Form(self.router, _("Rename"), _("Name"), self.people[0].name, rename))

    def _regroup(self) -> None:
        def regroup(group: str) -> None:
            self._change(group=checked(group) if tidy(group) else "")

        now = shared(self.people, "group") or ""
        self.router.push(Form(self.router, _("Set group"), _("Group"), now, regroup))

    def _picture(self) -> None:
        options = [(_(name), animal) for animal, name in ANIMALS.items()]
        self.router.push(
            Pick(
                self.router,
                _("Picture"),
                options,
                lambda new: self._change(picture=new),
                now=self.people[0].picture,
                picture="animals/{}".format,
            )
        )

    def _move(self) -> None:
        def move(island: str) -> None:
            move_to(self.store, self.people, island)
            self._show(moved_to=island)

        self.router.push(PickIsland(self.router, _("Move to an island"), self.next, move))

    def _draw_faces(self, painter: QPainter, box: Box) -> None:
        shown = self.people[:9]
        across = 1 if len(shown) == 1 else 2 if len(shown) <= 4 else 3
        for child, cell in zip(shown, box.grid(across, -(-len(shown) // across), 4), strict=False):
            picture(painter, cell, child.portrait)
