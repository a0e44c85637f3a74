"""A child adds themselves: a name, an animal, and how much help they want."""

from functools import partial
from string import ascii_uppercase
from typing import Any

from mathdice.engine.game import MOST_SEATS
from mathdice.errors import Problem
from mathdice.i18n import _
from mathdice.learning.skills import Level
from mathdice.play.players import Player
from mathdice.progress import children
from mathdice.progress.children import ANIMALS
from mathdice.progress.store import Store
from mathdice.ui.home.player_tile import Tile
from mathdice.ui.kit import Label, Picture, Router, Screen, place, place_all, style, text_field
from mathdice.ui.kit.button import Button, Switch, one_of
from mathdice.ui.kit.keypad import Key
from mathdice.ui.kit.sound import Speaker
from mathdice.ui.kit.speech import how_to_get_a_voice
from mathdice.ui.painting import LEFT, WRAP, look


class NewPlayer(Screen):
    def __init__(self, router: Router, store: Store, speaker: Speaker, group: str) -> None:
        super().__init__(router, _("New player"))
        self.add_bar(_("New player"), router.home)
        self.store, self.speaker = store, speaker
        self.details: dict[str, Any] = {"group": group} if group else {}
        self.portrait = Picture(self)
        self.name = text_field(self, _("Your name"))
        # Letters on screen, for a child with only a mouse or a finger.
        self.keys = [Key(self, letter, partial(self._letter, letter)) for letter in ascii_uppercase]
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
        self.levels = [
            Button(self, level.label, partial(self.details.__setitem__, "level", level), size=17)
            for level in Level
        ]
        one_of(self.levels, 0)
        self.switches = [
            Switch(self, _("Sums to 20"), False, partial(self.details.__setitem__, "sums_to_20")),
            Switch(self, _("Read aloud"), False, self._read_aloud),
        ]
        self.message = Label(self, "", 19, look.colours.minus, LEFT | WRAP)
        self.done = self.add_main(_("That's me!"), self._add, "tick")

    def arrived(self) -> None:
        self.name.setFocus()

    def _letter(self, letter: str) -> None:
        self.name.insert(letter if self.name.text()[-1:] in ("", " ") else letter.lower())

    def typed(self, text: str) -> None:
        self.name.setFocus()
        self.name.insert(text)

    def _pick(self, animal: str) -> None:
        self.details["picture"] = animal
        self.portrait.set(f"animals/{animal}", _(ANIMALS[animal]))

    def _read_aloud(self, on: bool) -> None:
        self.details["read_aloud"] = on
        self.message.say(how_to_get_a_voice() if on and not self.speaker.voice.available else "")

    def _add(self) -> None:
        try:
            child = children.add(self.store, self.name.text(), **self.details)
        except Problem as problem:
            self.message.say(str(problem))
            self.name.setAccessibleDescription(str(problem))
            self.name.setFocus()
            return
        if len(self.router.picked) < MOST_SEATS:
            self.router.picked.append(Player.of(child))
        self.router.home()
        self.router.drop_input()

    def arrange(self) -> None:
        area = self.below_bar()
        row = area.cut_top(68, 10).middle(640, 68)
        place(self.portrait, row.cut_left(68, 12))
        place(self.name, row)
        style(self.name, 28)
        place_all(self.keys, area.cut_top(104, 14).grid(14, 2, 5))
        row = area.cut_bottom(62, 12)
        place(self.done, row.cut_right(270, 16))
        place(self.message, row)
        row = area.cut_bottom(52, 14)
        place_all(self.switches, row.cut_right(420, 30).grid(2, 1, 8))
        place_all(self.levels, row.grid(3, 1, 6))
        place_all(self.animals, area.grid(8, 2, 8))
