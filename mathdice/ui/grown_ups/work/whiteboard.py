"""Teams for a game at the whiteboard. They play as guests, so nothing is recorded."""

from functools import partial

from PySide6.QtGui import QPainter

from mathdice.engine.game import MOST_SEATS
from mathdice.errors import Problem
from mathdice.i18n import _, ngettext
from mathdice.names import checked, name_key
from mathdice.play.players import GUEST, Player, Team
from mathdice.play.sitting import Sitting
from mathdice.progress.children import ANIMALS
from mathdice.progress.set_work import Task
from mathdice.storage.store import Store
from mathdice.ui.grown_ups.work.choices import Choosing, WhichGameAndRules
from mathdice.ui.kit import Button, Label, one_of, place, place_all, style, text_field
from mathdice.ui.painting import LEFT, WRAP, Box, look, picture
from mathdice.ui.widgets import Router

FEWEST = 2


class _Mascot(Button):
    radius, counts_twice = 20, True

    def draw_face(self, painter: QPainter, face: Box) -> None:
        picture(painter, face.inset(12), self.picture)


class Whiteboard(Choosing):
    def __init__(self, router: Router, store: Store) -> None:
        super().__init__(router, _("For the whiteboard"))
        self.store, self.animals = store, ["fox", "bear", "cat", "panda", "lion", "koala"]
        self.counts = [
            Button(self, ngettext("{count} team", "{count} teams", n), partial(self._seat, n))
            for n in range(FEWEST, MOST_SEATS + 1)
        ]
        one_of(self.counts, 0)
        c = look.colours
        self.mascots, self.fields = [], []
        for at, tint in enumerate((c.warm, c.fresh, c.note, c.lilac, c.cold, c.rose)):
            self.mascots.append(_Mascot(self, "", partial(self._next_animal, at), colour=tint))
            self.fields.append(text_field(self, _("Name of team {count}", count=at + 1)))
            self._show_animal(at)
        note = _("Type a name, or press an animal to change it. Nothing is recorded.")
        self.note = Label(self, note, 17, c.soft, LEFT | WRAP)
        self.done = self.add_main(_("Choose a game"), self._choose_game, "play")
        self._seat(FEWEST)

    def _seat(self, count: int) -> None:
        self.count = count
        for at in range(MOST_SEATS):
            self.mascots[at].setVisible(at < count)
            self.fields[at].setVisible(at < count)
        self.arrange()

    def _next_animal(self, at: int) -> None:
        order = list(ANIMALS) * 2
        onward = order[order.index(self.animals[at]) :]
        self.animals[at] = next(each for each in onward if each not in self.animals)
        self._show_animal(at)

    def _show_animal(self, at: int) -> None:
        animal = self.animals[at]
        self.mascots[at].picture = f"animals/{animal}"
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

    def arrange(self) -> None:
        area = self.below_bar()
        style(self, 20)
        place_all(self.counts, area.cut_top(50, 12).grid(len(self.counts), 1, 8))
        foot = area.cut_bottom(60, 12)
        place(self.done, foot.cut_right(300, 12))
        place(self.note, foot)
        rows = 1 if self.count < 4 else 2
        cells = area.grid(-(-self.count // rows), rows, 14)
        for mascot, field, cell in zip(self.mascots, self.fields, cells, strict=False):
            place(field, cell.cut_bottom(48, 4))
            place(mascot, cell)
