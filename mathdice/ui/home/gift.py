"""An island is done: the child chooses a thing, sees it large, and is offered a real game."""

from collections.abc import Callable
from functools import partial
from math import cos, pi, sin

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import HouseRules
from mathdice.games import GAMES
from mathdice.i18n import _
from mathdice.learning import gifts
from mathdice.learning.gifts import DICE, HAT, THINGS, Thing
from mathdice.learning.islands import ISLANDS
from mathdice.play.players import BUDDY, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.rewards import rewards_earned
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.kit import Button, Drawing, Label, Motion, place, place_all
from mathdice.ui.painting import CENTRE, WRAP, Box, around, fill, look, picture, write
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.painters.dice import die
from mathdice.ui.widgets.painters.gifts import cloth
from mathdice.ui.widgets.sound import Speaker


def gifts_waiting(store: Store, child: Child) -> int:
    earned = min(rewards_earned(store, child), len(THINGS))
    return max(earned - len(gifts.owned(children.marks(store, child))), 0)


def draw_thing(thing: Thing, animal: str, painter: QPainter, box: Box) -> None:
    """A thing with no key is the default: no hat, white dice or green felt."""
    box = box.square()
    if thing.kind == HAT:
        picture(painter, box, f"animals/{animal}+hats/{thing.key}")
    elif thing.kind == DICE:
        die(painter, box.inset(box.width() / 7), 5, -8, colour=thing.colour)
    else:
        cloth(
            painter, box.inset(box.width() / 20), thing.key, box.width() / 7, box.width() / 3, 0.4
        )


class ThingButton(Button):
    radius = 16

    def __init__(
        self, parent: QWidget, thing: Thing, animal: str, action: Callable[[], object]
    ) -> None:
        super().__init__(parent, _(thing.title), action)
        self.thing, self.animal = thing, animal

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(face.width() / 16)
        if face.height() > 200:
            write(painter, inside.cut_bottom(64), self.words, 24, flags=CENTRE | WRAP)
        draw_thing(self.thing, self.animal, painter, inside)


class Gift(Screen):
    def __init__(
        self, router: Router, store: Store, speaker: Speaker, child: Child, island: str
    ) -> None:
        super().__init__(router, _("Choose your gift!"))
        self.store, self.speaker, self.child, self.island = store, speaker, child, island
        self.add_bar("", router.home)
        self.title = Label(self, self.accessibleName(), 38, flags=CENTRE)
        self.box = Drawing(self, "", lambda painter, box: picture(painter, box, "pictures/gift"))
        self.choices = [
            ThingButton(self, thing, child.picture, partial(self._choose, thing))
            for thing in gifts.on_offer(children.marks(store, child))
        ]

    def arrived(self) -> None:
        super().arrived()
        names = ". ".join(choice.words for choice in self.choices)
        self.speaker.read_to(Player.of(self.child), f"{self.title.text()} {names}")

    def arrow_stops(self) -> list[QWidget]:
        return [*self.choices, *super().arrow_stops()]

    def enter(self) -> None:
        if self.focused_button():
            super().enter()
        else:
            self.move_focus(1, 0)

    def _choose(self, thing: Thing) -> None:
        store, router, wear = self.store, self.router, {thing.kind: thing.key}
        with store.writing():
            if not gifts_waiting(store, self.child):  # it was opened in another window
                return router.home()
            children.add_marks(store, self.child, [thing.mark])
            children.change(store, [self.child], **wear)
        child = children.by_id(store, self.child.id) or self.child
        router.go(Reveal(router, store, self.speaker, child, thing, self.island))
        router.drop_input()

    def arrange(self) -> None:
        self.below_bar()
        area = self.area()
        place(self.box, area.cut_top(120).middle(120))
        place(self.title, area.cut_top(66))
        row = area.middle(area.width(), min(area.height() - 30, 340))
        place_all(self.choices, row.row(len(self.choices), 280, 22))


class Reveal(Screen):
    def __init__(
        self,
        router: Router,
        store: Store,
        speaker: Speaker,
        child: Child,
        thing: Thing,
        island: str,
    ) -> None:
        super().__init__(router, _("It's yours: {thing}!", thing=_(thing.title)))
        self.store, self.speaker, self.me, self.thing = store, speaker, Player.of(child), thing
        self.animal = child.picture
        self.heading = Label(self, self.accessibleName(), 38, flags=CENTRE)
        self.shown = Drawing(self, _(thing.title), self._draw_thing)
        self.stars = [Drawing(self, "", self._draw_star) for _star in range(10)]
        self.motion = Motion(self, self._place_stars)
        self.back = Button(
            self, _("Back to the boat"), router.home, size=21, picture="pictures/ship"
        )
        self.buttons, self.main = [self.back], self.back
        self.offer = offer = ISLANDS[island].offer if island else None
        computers, hidden = settings.OFFER_COMPUTERS.read(store), settings.HIDDEN_GAMES.read(store)
        if offer and computers and offer.game not in hidden:
            words = _(
                "Play {game} with {name}", game=_(GAMES[offer.game].title), name=Player(BUDDY).name
            )
            self.buttons.append(self.add_main(words, self._play))
            self.buttons[-1].picture = Player(BUDDY).picture
        self.buttons[-1].colour = look.colours.bright
        speaker.play("win")
        self.motion.play(1.2)

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(self.me, f"{self.heading.text()} {self.buttons[-1].words}")

    def _play(self) -> None:
        assert self.offer
        game, offer = GAMES[self.offer.game], self.offer
        rules = HouseRules.usual(game, lowest=offer.lowest, options=offer.options)
        self.router.play(Sitting(self.store, game, [self.me, Player(BUDDY)], rules))

    def _draw_thing(self, painter: QPainter, box: Box) -> None:
        fill(painter, box, look.colours.cold, box.width())
        draw_thing(self.thing, self.animal, painter, box.inset(box.width() / 7))

    def _draw_star(self, painter: QPainter, box: Box) -> None:
        picture(painter, box, "pictures/star")

    def _stage(self) -> Box:
        area = self.area()
        area.cut_top(70)
        area.cut_bottom(90)
        return area

    def _place_stars(self) -> None:
        """They fly out to both sides. Only they are repainted, which old computers can afford."""
        stage, out = self._stage(), 1 - (1 - self.motion.time) ** 3
        for at, star in enumerate(self.stars):
            angle = (at // 2 - 2) * 0.3 + at % 2 * pi
            reach = stage.height() / 2 + 40 + out * (50 if at // 2 % 2 else 120) * cos(angle) ** 2
            x, y = stage.center().x() + reach * cos(angle), stage.center().y() + reach * sin(angle)
            place(star, around(x, y, 40 if at // 2 % 2 else 60))

    def arrange(self) -> None:
        place(self.heading, self.area().cut_top(66))
        place(self.shown, self._stage().square())
        place_all(self.buttons, self.area().cut_bottom(76).row(len(self.buttons), 400, 16))
        self._place_stars()
