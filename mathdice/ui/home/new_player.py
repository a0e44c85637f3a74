"""A child adds themselves: a name, an animal, and their age."""

from collections.abc import Callable
from functools import partial
from itertools import chain, count
from math import ceil
from typing import Any

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QWidget

from mathdice.errors import Problem
from mathdice.i18n import _, letters
from mathdice.learning.ages import AGES
from mathdice.names import name_key, tidy
from mathdice.play.players import Player
from mathdice.progress import children
from mathdice.progress.children import ANIMALS, Child
from mathdice.storage.store import Store
from mathdice.ui.home.find import Find
from mathdice.ui.home.player_tile import Tile
from mathdice.ui.kit import Label, Picture, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.button import Button, one_of
from mathdice.ui.kit.canvas import TARGET, unit
from mathdice.ui.painting import LEFT, WRAP, Box, fill, look, write
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.keypad import Key

MOST_KEYS_IN_A_ROW = 21


class AgeButton(Button):
    """A cake with that many candles."""

    radius = 16

    def __init__(self, parent: QWidget, age: int, action: Callable[[], object]) -> None:
        super().__init__(parent, str(age), action, name=_("I am {age}", age=age))

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(10, 8)
        cake = inside.cut_bottom(36)
        fill(painter, cake, look.colours.rose, 9)
        write(painter, cake, self.words, 26, bold=True)
        for candle in inside.inset(3, 0).row(int(self.words), 11):
            fill(painter, candle.cut_bottom(11).middle(3.4, 11), look.colours.plus, 1)
            fill(painter, candle.cut_bottom(9).middle(4.6, 7), "#F29B1D", 3)


def _style(field: QLineEdit) -> None:
    """In our colours, and at the window's present scale."""
    c, scale = look.colours, unit(field)
    two, pad, corner = (f"{max(round(length * scale), 1)}px" for length in (2, 6, 10))
    field.setStyleSheet(
        f"""QLineEdit {{
            font-size: {round(28 * scale * look.text_scale)}px; padding: {two} {pad};
            color: {c.ink}; background: {c.card}; placeholder-text-color: {c.soft};
            selection-color: {c.ink}; selection-background-color: {c.bright};
            border: {two} solid {c.plus}; border-radius: {corner};
        }}"""
    )


class NewPlayer(Screen):
    def __init__(self, router: Router, store: Store, group: str) -> None:
        super().__init__(router, _("New player"))
        self.add_bar(_("New player"), router.start_over)
        # A first launch opens here, and it may be a teacher's.
        self.bar = [Button(self, _("Grown-ups"), router.grown_ups, size=16)]
        self.store = store
        # On a computer that is new to the class, its stick is looked for until a name is begun.
        self.at_rest = not children.active(store)
        self.details: dict[str, Any] = {"group": group} if group else {}
        self.portrait = Picture(self)
        self.name = QLineEdit(self)
        self.name.setAccessibleName(_("Your name"))
        self.name.setPlaceholderText(_("Your name"))
        self.name.setProperty("repeats_keys", True)
        self.name.textChanged.connect(lambda: setattr(self, "at_rest", False))
        # Letters on screen, for a child with only a mouse or a finger.
        self.keys = [Key(self, letter, partial(self._letter, letter)) for letter in letters()]
        self.keys += [
            Key(self, "", partial(self._letter, " "), icon="space", name=_("Space")),
            Key(self, "", self.name.backspace, icon="erase", name=_("Rub out")),
        ]
        for key in self.keys:
            key.colour = look.colours.card
        self.animals = [
            Tile(self, "", partial(self._pick, key), picture=f"animals/{key}", name=_(name))
            for key, name in ANIMALS.items()
        ]
        fresh = children.rarest_animal(children.animals_in_use(store))
        one_of(self.animals, list(ANIMALS).index(fresh))
        self._pick(fresh)
        self.how_old = Label(self, _("How old are you?"), 21)
        self.ages = [AgeButton(self, age, partial(self._age, age)) for age in range(4, 11)]
        one_of(self.ages, -1)
        self.message = Label(self, "", 19, look.colours.minus, LEFT | WRAP)
        self.done = self.add_main(_("That's me!"), self._add, "tick")

    def arrived(self) -> None:
        self.name.setFocus()

    def _letter(self, letter: str) -> None:
        self.name.insert(letter if self.name.text()[-1:] in ("", " ", "-", "'") else letter.lower())

    def typed(self, text: str) -> None:
        self.name.setFocus()
        self.name.insert(text)

    def _pick(self, animal: str) -> None:
        self.details["picture"] = animal
        self.portrait.set(f"animals/{animal}", _(ANIMALS[animal]))

    def _age(self, age: int) -> None:
        self.details |= AGES[min(max(age, min(AGES)), max(AGES))]

    def _name(self) -> str:
        """A child who types none is called after their animal: Fox, or else Fox 2."""
        if tidy(typed := self.name.text()):
            return typed
        animal = _(ANIMALS[self.details["picture"]])
        taken = {name_key(child.name) for child in children.active(self.store)}
        names = chain([animal], (f"{animal} {number}" for number in count(2)))
        return next(name for name in names if name_key(name) not in taken)

    def _add(self) -> None:
        try:
            child = children.add(self.store, self._name(), **self.details)
        except Problem as problem:
            self.message.say(str(problem))
            describe(self.name, str(problem), again=True)
            self.name.setFocus()
            return
        self.router.picked = [Player.of(child)]
        self.router.home()
        if not child.group:
            self._ask_group(child)
        self.router.drop_input()

    def _ask_group(self, child: Child) -> None:
        """Work is set by group, so a child without one may get none."""
        router, store = self.router, self.store

        def join(group: str) -> None:
            children.change(store, [child], group=group)

        if groups := children.groups_of(children.active(store)):
            router.push(question := Find(router, groups, None, join, _("I don’t know")))
            router.speaker.read_to(Player.of(child), question.accessibleName())

    def arrange(self) -> None:
        area = self.below_bar(self.bar)
        row = area.cut_top(68, 10).middle(640, 68)
        place(self.portrait, row.cut_left(68, 12))
        place(self.name, row)
        _style(self.name)
        rows = ceil(len(self.keys) / MOST_KEYS_IN_A_ROW)
        keyboard = area.cut_top(52 * rows, 14)
        place_all(self.keys, keyboard.grid(ceil(len(self.keys) / rows), rows, 3))
        row = area.cut_bottom(62, 12)
        place(self.done, row.cut_right(270, 16))
        place(self.message, row)
        row = area.cut_bottom(76, 12)
        place(self.how_old, row.cut_left(230, 8))
        place_all(self.ages, row.grid(len(self.ages), 1, 8))
        rows = 2 if area.height() >= 2 * TARGET + 8 else 1  # a long alphabet takes their room
        place_all(self.animals, area.grid(ceil(len(self.animals) / rows), rows, 8))
