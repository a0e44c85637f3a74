"""The child's island: the rewards that are owed, then the island to play with, and Sail on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.match import HouseRules
from mathdice.games import GAMES
from mathdice.i18n import _, number
from mathdice.learning.islands import ISLANDS
from mathdice.learning.trips.kinds import DeepTrip
from mathdice.play.players import BUDDY, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, rewards
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.island.choice import Choice
from mathdice.ui.island.ending import Ending
from mathdice.ui.island.ground import SAND
from mathdice.ui.island.lagoon import Aquarium, count_words
from mathdice.ui.island.owed import Owed
from mathdice.ui.island.praise import what_went_well
from mathdice.ui.island.scene import Scene
from mathdice.ui.island.wardrobe import Wardrobe
from mathdice.ui.kit import (
    Button,
    Drawing,
    box_of,
    keep_left_to_right,
    place,
    place_all,
    place_as_read,
)
from mathdice.ui.kit.announce import describe
from mathdice.ui.kit.canvas import HEIGHT, WIDTH
from mathdice.ui.kit.keys import ENTER
from mathdice.ui.painting import CENTRE, WRAP, Box, around, card, look, width_of, write
from mathdice.ui.widgets import Router, Screen, nothing
from mathdice.ui.widgets.level_offer import level_offer
from mathdice.ui.widgets.next_steps import Outlook, Step
from mathdice.ui.widgets.painters.gifts import draw_gift
from mathdice.ui.widgets.sound import Speaker


class Island(Screen):
    def __init__(
        self, router: Router, store: Store, speaker: Speaker, me: Player, trip: Sitting | None
    ) -> None:
        """`trip` has just ended. A guest comes only then, and what they choose is not kept."""
        super().__init__(router, _("{name}'s island", name=me.name.split()[0]))
        self.store, self.speaker, self.me, self.trip = store, speaker, me, trip
        self.outlook = Outlook(router, store, me)
        self.owed = Owed(self, self.outlook, trip, self._taken)
        praise = [self.outlook.work_news(), what_went_well(trip.history)] if trip else []
        self.news = " ".join(filter(None, praise))
        keep_left_to_right(self)  # things stay where the child put them
        self.scene = Scene(self, store, speaker, me, self.owed.catch, self._refresh)
        self._add_top()
        self._add_foot()
        self._follow_child()
        self.setGeometry(router.window.rect())  # things must be in place before they land
        self.arrange()
        if trip:
            speaker.play("win")
        self._open_parcel()

    # Making it.

    def _add_top(self) -> None:
        router, scene = self.router, self.scene
        self.back = Button(self, _("Back"), router.home, icon="back")
        self.banner = Drawing(self, "", self._draw_banner)
        self.rocket = Button(
            self, "", self._launch, picture="pictures/rocket", name=_("Launch the rocket!")
        )
        self.rocket.colour = look.colours.lilac
        self.fish = Button(
            self,
            "",
            lambda: router.push(Aquarium(router, scene.fish, scene.new_fish)),
            picture="stickers/fish",
        )
        self.dress = Button(self, _("Dress up"), self._dress_up, size=17, picture="hats/crown")
        self.turners = [
            Button(self, "", partial(self._turn, -1), icon="back", name=_("Over the left bridge")),
            Button(self, "", partial(self._turn, 1), icon="next", name=_("Over the right bridge")),
        ]

    def _add_foot(self) -> None:
        self.bright = self.add_main("", nothing)
        self.bright.radius = 32
        self.ring = self.outlook.work_ring(self)
        self.arrows = [
            Button(self, "", partial(self._nudge, across, down), icon=icon, name=name)
            for across, down, icon, name in (
                (-1, 0, "leftward", _("Move it left")),
                (0, -1, "up", _("Move it up")),
                (0, 1, "down", _("Move it down")),
                (1, 0, "onward", _("Move it right")),
            )
        ]
        for button in (*self.arrows, *self.turners):
            button.counts_twice = True
        self.game = Button(self, "", nothing, size=16, picture=Player(BUDDY).picture)
        self.parcel = Button(
            self, "", self._open_parcel, picture="pictures/gift", name=_("Open your gift")
        )
        child = self.me.child if self.trip else None
        self.offer = level_offer(self, self.store, child) if child else None

    # What is owed.

    @property
    def choice(self) -> Choice | None:
        return self.owed.choice

    def _open_parcel(self) -> None:
        self.owed.deal()
        if self.owed.cards_left:
            self.scene.follow(self.owed.marks)
            self.scene.show_part(self.scene.parts[-1])
        self._next_card()

    def _taken(self, chosen: str, start: QPointF | None) -> None:
        self._follow_child()
        self._next_card(chosen, start)

    def _next_card(self, chosen: str = "", start: QPointF | None = None) -> None:
        owed = self.owed
        owed.next_card()
        if owed.gift_for:
            self._offer_game(owed.gift_for)
        if owed.choice:
            self.arrange()
            owed.choice.show()
        else:
            self.scene.follow(owed.marks)
            if self.scene.settle(chosen, start):
                self.speaker.play("land")
            self.scene.lagoon.swim()
            if owed.gift:
                self.news = _("It's yours: {thing}!", thing=owed.gift.name)
                self.scene.animal.act()
        self._refresh()
        if self.isVisible():
            self.arrived()

    def _offer_game(self, island: str) -> None:
        """A real game with Buddy, whose house rules suit the island's sums."""
        offer, buddy = ISLANDS[island].offer, Player(BUDDY)
        game, hidden = GAMES[offer.game], settings.HIDDEN_GAMES.read(self.store)

        def play() -> None:
            rules = HouseRules.usual(game, lowest=offer.lowest, options=offer.options)
            self.router.play(Sitting(self.store, game, [*self._alone(), buddy], rules))

        if settings.OFFER_COMPUTERS.read(self.store) and game.key not in hidden:
            self.game.say(_("Play {game} with {name}", game=_(game.title), name=buddy.name))
            self.game.action = play

    # What happens.

    def _follow_child(self) -> None:
        """Their hat or their help may have changed."""
        if self.me.child and (child := children.by_id(self.store, self.me.child.id)):
            self.me = Player.of(child)
            self.scene.dress(self.me.picture)

    def _alone(self) -> list[Player]:
        self._follow_child()
        return [self.me]

    def arrived(self) -> None:
        super().arrived()
        self._follow_child()
        self._refresh()
        said = self.choice.words if self.choice else self.bright.words
        if said and not self.choice:
            said = _("Press the yellow button: {action}", action=said)
        describe(self, f"{self.news} {said}".strip())
        self.speaker.read_to(self.me, f"{self.banner.text()} {said}")

    def _onward(self) -> Step | None:
        outlook = self.outlook
        if outlook.work:
            return outlook.do_work(outlook.work, self._alone)
        dived = self.trip is not None and self.trip.game.key == DeepTrip.key
        deep = outlook.dives and (dived or not outlook.sails)
        return outlook.trip(deep) if deep or outlook.sails else None

    def _launch(self) -> None:
        assert self.me.child
        children.add_marks(self.store, self.me.child, [rewards.ENDING_SEEN])
        self.owed.marks.add(rewards.ENDING_SEEN)
        self.router.push(Ending(self.router, self.speaker, self.me, self._onward()))
        self.router.drop_input()

    def _dress_up(self) -> None:
        assert self.me.child
        self.router.push(Wardrobe(self.router, self.store, self.speaker, self.me.child))

    def _turn(self, by: int) -> None:
        self.news = ""
        self.scene.show_part(self.scene.beside(by))
        describe(self.turners[by > 0], self.banner.text(), again=True)

    def _nudge(self, across: int, down: int) -> None:
        self.scene.nudge(across, down)
        if (arrow := self.focused_button()) in self.arrows:
            describe(arrow, self.scene.whereabouts(self.scene.held), again=True)

    def _refresh(self) -> None:
        """While a card is up, its three prizes and Back are all that there is to press."""
        scene, free, child = self.scene, not self.choice, self.me.child
        scene.setEnabled(free)
        parts, seen = scene.parts, rewards.ENDING_SEEN in self.owed.marks
        step = self._onward()
        work_first = self.outlook.work and self.outlook.work.first
        if child and not (seen or work_first or self.outlook.voyage.next):
            step = Step(_("Launch the rocket!"), self._launch, picture="pictures/rocket")
        if step:
            step.show_on(self.bright)
        self.fish.say(number(len(scene.fish)), count_words(len(scene.fish)))
        if not scene.held and self.focused_button() in self.arrows:
            self.setFocus()
        shown: dict[QWidget | None, object] = {
            self.rocket: seen,
            self.fish: scene.fish,
            self.dress: child,
            self.bright: step,
            self.ring: step and step.work,
            self.game: self.game.words and not (scene.held or work_first),
            self.parcel: self.owed.trips or self.owed.gifts,
            self.offer: True,
            **dict.fromkeys(self.turners, parts[1:]),
            **dict.fromkeys(self.arrows, scene.held),
        }
        for widget, wanted in shown.items():
            if widget:
                widget.setVisible(free and bool(wanted))
        title = self.accessibleName()
        if parts[1:]:
            at = parts.index(scene.part) + 1
            title = _("{title}: part {number} of {count}", title=title, number=at, count=len(parts))
        self.banner.say(scene.rewards[scene.held].name if scene.held else self.news or title)
        self.arrange()

    # The keyboard.

    def _focused_mark(self) -> str:
        return next((mark for mark, each in self.scene.residents.items() if each.hasFocus()), "")

    def key(self, key: int, text: str) -> None:
        """Escape lets go of a thing, and so does Enter on it."""
        held = self.scene.held
        if held and (key == Qt.Key.Key_Escape or (key in ENTER and held == self._focused_mark())):
            self.scene.hold("")
        else:
            super().key(key, text)

    def enter(self) -> None:
        if self.choice and not self.focused_button():
            self.move_focus(1, 0)
        else:
            super().enter()

    def move_focus(self, across: int, down: int) -> None:
        if self.scene.held and self._focused_mark() in ("", self.scene.held):
            self._nudge(across, down)
        else:
            self.scene.hold("")
            super().move_focus(across, down)

    def arrow_stops(self) -> list[QWidget]:
        return [*(self.choice.buttons if self.choice else [self.bright]), *super().arrow_stops()]

    def scan_first(self) -> Sequence[Sequence[QWidget | None]]:
        prizes = self.choice.buttons if self.choice else []
        return [*([prize] for prize in prizes), self.arrows, [self.bright]]

    # How it looks.

    def _draw_banner(self, painter: QPainter, box: Box) -> None:
        words = self.banner.text()
        gift = self.owed.gift if words == self.news and not self.choice else None
        size = 24 if width_of(words, 24) < box.width() - 100 else 17
        wide = min(width_of(words, size) + (100 if gift else 48), box.width())
        colour = look.colours.note if words == self.news else ""
        inside = card(painter, box.middle(wide, box.height()), colour, 26).inset(14, 1)
        if gift and self.me.child:
            draw_gift(gift, self.me.child.picture, painter, inside.cut_left(48, 4))
        write(painter, inside, words, size, flags=CENTRE | WRAP)

    def arrange(self) -> None:
        place(self.scene, whole := box_of(self))
        area = self.area()
        top, foot = area.cut_top(54), area.cut_bottom(62)
        assert isinstance(self.back, Button)
        place_as_read(self.back, top.cut_left(self.back.wanted_width, 8))
        for button, wide in ((self.dress, 170), (self.fish, 116), (self.rocket, 58)):
            if not button.isHidden():
                place_as_read(button, top.cut_right(wide, 8))
        place_as_read(self.banner, top)
        stage = whole.middle(WIDTH, HEIGHT)
        for button, x in zip(self.turners, (stage.left() + 34, stage.right() - 34), strict=True):
            place(button, around(x, stage.top() + SAND[0], 58))
        place_as_read(self.bright, foot.middle(290, foot.height()))
        place_as_read(self.ring, foot.middle(foot.height()).shifted(184, 0))
        place_as_read(self.parcel, foot.middle(foot.height()).shifted(-184, 0))
        place_as_read(self.game, side := foot.cut_left(264).inset(0, 2))
        side = side.mirrored_in(whole) if self.game.isRightToLeft() else side
        place_all(self.arrows, side.grid(4, 1, 6))
        if self.offer:
            place_as_read(self.offer, foot.cut_right(264).inset(0, 2))
        if self.choice:
            place_as_read(self.choice, whole.middle(*self.choice.wanted).shifted(0, 50))
