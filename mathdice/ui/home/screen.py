"""The first screen: who is playing?"""

from collections.abc import Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.islands import SEAS
from mathdice.play.players import GUEST, Player
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.storage import classes, settings
from mathdice.storage.store import Store
from mathdice.ui.home.player_tile import PlayerTile
from mathdice.ui.home.players import Players
from mathdice.ui.kit import Button, Drawing, Label, one_of, place, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import CENTRE, Box, look, picture
from mathdice.ui.widgets import BAR, Router, Screen
from mathdice.ui.widgets.painters.sea import Place, seascape
from mathdice.ui.widgets.sound import MuteButton, Speaker

CLASSES_IN_A_ROW = 8


class Home(Screen):
    at_rest = True

    def __init__(self, router: Router, store: Store, speaker: Speaker) -> None:
        super().__init__(router, _("Who's playing?"))
        self.store = store
        self.logo = Drawing(
            self, _("Math Dice"), lambda painter, box: picture(painter, box, "icon")
        )
        self.heading = Label(self, _("Who's playing?"), 32, flags=CENTRE)
        guest = Player(GUEST)
        self.guest = Button(self, guest.name, partial(self._pick, guest), picture=guest.picture)
        mute = MuteButton(self, speaker, store)
        self.door = Button(self, _("Grown-ups"), router.grown_ups, size=16)
        self.bar = [mute, self.door]
        here = classes.several(store.home)
        self.classes = [
            Button(
                self,
                each.name,
                partial(self._open, each.home),
                name=_("Class: {name}", name=each.name),
            )
            for each in here
        ]
        for each, button in zip(here, self.classes, strict=True):
            button.colour = look.colours.cold if each.home == store.home else ""
        one_of(self.classes, next((at for at, e in enumerate(here) if e.home == store.home), -1))
        self._shown: object = None
        self._refresh()
        self._just_made = True

    def _refresh(self) -> None:
        store = self.store
        people, played = children.active(store), children.played_on(store, date.today())
        regulars = children.regulars(store, people)
        may_add = settings.OFFER_NEW_PLAYER.read(store)
        self.guest.setVisible(settings.OFFER_GUEST.read(store))
        if self._shown != (shown := (people, played, may_add, regulars)):
            discard(self.findChildren(Players))
            self._shown = shown
            self.players = Players(self, store, people, self._pick, played, may_add, regulars)
            self.arrange()
            self.players.show()

    def arrived(self) -> None:
        if not self._just_made:
            self._refresh()
        self._just_made = False
        super().arrived()

    def idle(self) -> None:
        self.players.search("")
        self._refresh()  # it may be tomorrow

    def _open(self, home: Path) -> None:
        self.router.open_class(home)
        self.router.drop_input()

    def _pick(self, player: Player) -> None:
        self.router.picked = [player]
        self.router.home()
        self.router.drop_input()

    def typed(self, text: str) -> None:
        self.players.typed(text)

    def erase(self) -> None:
        self.players.search("")

    def enter(self) -> None:
        if self.focused_button():
            super().enter()
        elif len(self.players.people) < 2 and self.players.tiles:  # there is nobody else to mean
            self.players.tiles[0].click()
        else:
            self.move_focus(1, 0)

    def arrow_stops(self) -> list[QWidget]:
        return [*self.players.tiles, *super().arrow_stops()]

    def switch_users(self) -> list[Child]:
        without = ("", settings.NO_SWITCHES)
        return [child for child in self.players.people if child.switches not in without]

    def scan_stops(self) -> list[Button]:
        """A switch could not come back from the grown-ups' door."""
        return [button for button in super().scan_stops() if button is not self.door]

    def scan_first(self) -> Sequence[Sequence[QWidget | None]]:
        tiles, users = self.players.tiles, self.switch_users()
        theirs = [[t] for t in tiles if isinstance(t, PlayerTile) and t.player.child in users]
        return [*theirs, tiles]

    def draw(self, painter: QPainter, box: Box) -> None:
        panel = self._panel()
        left = Place((10, panel.height() - 130, 136, 118), "toadstool")
        right = Place((panel.width() - 146, 40, 136, 118), "lighthouse")
        room = len(self.players.people) < 3
        seascape(painter, panel, SEAS["to-10"].scenery, (left, right) if room else ())

    def _panel(self) -> Box:
        area = self.area()
        area.cut_top((BAR + 9) * (1 + self._class_rows))
        return area

    @property
    def _class_rows(self) -> int:
        return -(-len(self.classes) // CLASSES_IN_A_ROW)

    def arrange(self) -> None:
        bar = (area := self.area()).cut_top(BAR, 9)
        for at in range(0, len(self.classes), CLASSES_IN_A_ROW):
            row = self.classes[at : at + CLASSES_IN_A_ROW]
            place_all(row, area.cut_top(BAR, 9).row(len(row), 240, 8))
        place(self.heading, bar.middle(440, BAR))
        place(self.logo, bar.cut_left(BAR, 10))
        place(self.guest, bar.cut_left(self.guest.wanted_width + 16))
        for button in reversed(self.bar):
            place(button, bar.cut_right(button.wanted_width, 7))
        place(self.players, self._panel().inset(12))
