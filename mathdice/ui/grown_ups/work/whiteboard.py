"""Teams for a game at the whiteboard. They play as guests, so nothing is recorded."""

from functools import partial

from mathdice.engine.game import MOST_SEATS
from mathdice.errors import Problem
from mathdice.i18n import _, ngettext
from mathdice.names import checked, name_key
from mathdice.play.players import GUEST, Player, Team
from mathdice.play.sitting import Sitting
from mathdice.progress.children import ANIMALS
from mathdice.progress.set_work import Task
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.page import Guarded
from mathdice.ui.grown_ups.work.choices import WhichGameAndRules
from mathdice.ui.kit import Picture
from mathdice.ui.kit.controls import Option, PushButton, Text, TextField
from mathdice.ui.kit.layouts import Card, even, row, sized
from mathdice.ui.widgets import Router

FEWEST = 2


class Whiteboard(Guarded):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("For the whiteboard"))
        self.store, self.animals = store, ["fox", "bear", "cat", "panda", "lion", "koala"]
        self.counts = {
            n: Option(ngettext("{count} team", "{count} teams", n), partial(self._seat, n))
            for n in range(FEWEST, MOST_SEATS + 1)
        }
        self.mascots, self.faces, self.fields, self.teams = [], [], [], []
        for at, tone in enumerate(("warm", "fresh", "note", "lilac", "cold", "rose")):
            self.mascots.append(PushButton("", partial(self._next_animal, at), tone, "panel"))
            self.faces.append(sized(Picture(None)))
            self.mascots[at].holding(row(self.faces[at], pad=12))
            self.fields.append(TextField(_("Name of team {count}", count=at + 1)))
            self.teams.append(Card((self.mascots[at], 1), self.fields[at], pad=10))
            self._show_animal(at)
        note = _("Type a name, or press an animal to change it. Nothing is recorded.")
        self.done = self.main_button(_("Choose a game"), self._choose_game, "play")
        self.lay_out(
            Card(even([*self.counts.values()]), pad=8),
            (even(self.teams), 1),
            row((Text(note, "lead", "soft"), 1), self.done),
        )
        self._seat(FEWEST)

    def _seat(self, count: int) -> None:
        self.count = count
        for each, option in self.counts.items():
            option.mark(each == count)
        for at, team in enumerate(self.teams):
            team.setVisible(at < count)

    def _next_animal(self, at: int) -> None:
        order = list(ANIMALS) * 2
        onward = order[order.index(self.animals[at]) :]
        self.animals[at] = next(each for each in onward if each not in self.animals)
        self._show_animal(at)

    def _show_animal(self, at: int) -> None:
        animal = self.animals[at]
        self.faces[at].set(f"animals/{animal}", "")
        self.mascots[at].say("", _(ANIMALS[animal]))
        self.fields[at].setPlaceholderText(_(ANIMALS[animal]))

    def _choose_game(self) -> None:
        teams: list[Team] = []
        for field, animal in zip(self.fields[: self.count], self.animals, strict=False):
            name = checked(field.text().strip() or _(ANIMALS[animal]))
            if name_key(name) in (name_key(team.name) for team in teams):
                raise Problem(_("{name} is named twice.", name=name))
            teams.append(Team(name, animal))

        def play(task: Task) -> None:
            game, rules = task.to_play()
            players = [Player(GUEST, team=team) for team in teams]
            self.router.play(Sitting(self.store, game, players, rules))

        self.router.push(WhichGameAndRules(self.router, Task(), _("Play"), play))
