"""A child's own page: the map, one bright button, their island and three games."""

from functools import partial
from math import pi, sin

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.games import GAMES
from mathdice.i18n import _
from mathdice.learning.islands import DEEP, ISLANDS, ROUTE, SEAS
from mathdice.play.players import Player
from mathdice.progress import children, history, set_work
from mathdice.progress.rewards import anything_waits
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.home import company
from mathdice.ui.home.all_games import AllGames, games_for
from mathdice.ui.home.player_tile import PlayerTile, Tile
from mathdice.ui.home.sea_map import FOOT, Chart
from mathdice.ui.home.together import Together
from mathdice.ui.kit import Button, Drawing, Motion, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, look, picture, write
from mathdice.ui.widgets import Router, Screen, nothing
from mathdice.ui.widgets.game_card import game_cards, place_in_two_rows
from mathdice.ui.widgets.next_steps import Outlook, Step
from mathdice.ui.widgets.painters.sea import home_island
from mathdice.ui.widgets.sound import MuteButton, Speaker

ROUTE_SEAS = [key for key in SEAS if key != DEEP]


class IslandCard(Button):
    """The way to the child's island. A parcel on it shows that something waits there."""

    radius = 20
    parcel = False

    def draw_face(self, painter: QPainter, face: Box) -> None:
        inside = face.inset(6)
        write(painter, inside.cut_bottom(34, 2), self.words, 20, flags=CENTRE | WRAP)
        home_island(painter, inside, self.picture)
        if self.parcel:
            picture(painter, inside.cut_top(48).cut_right(56), "pictures/gift")


class MyPage(Screen):
    def __init__(self, router: Router, store: Store, speaker: Speaker) -> None:
        self.me = me = company.host(router.picked)
        super().__init__(router, me.name)
        self.store, self.speaker = store, speaker
        self.outlook = outlook = Outlook(router, store, me)
        self.voyage, self.work = outlook.voyage, outlook.work
        self._add_top()
        self._add_map()
        self._add_cards()
        self.praise = outlook.work_news()
        self.news = Drawing(self, self.praise, self._draw_news)
        self.news.setVisible(bool(self.praise))
        describe(self, self.praise)
        self.cheer = Motion(self.news)
        if self.praise:
            speaker.play("win")
            self.cheer.play(1.8)
        deep = ISLANDS[self.voyage.heading()].sea == DEEP or not outlook.sails
        self._turn_to(DEEP if outlook.dives and deep else self._own_sea)
        self._company_changed()

    def _steps(self) -> list[Step]:
        """What the child could do next: the first for the bright button, the second beside it."""
        deep, steps = self.chart.sea == DEEP, []
        work, paused = self.work, self.unfinished
        if work and (self._alone or work.plan.task.game):
            players = partial(company.as_they_are_now, self.store, self.router.picked)
            step = self.outlook.do_work(work, players)
            if paused and set_work.counts_for(self.store, work, paused.record.id):
                step, paused = step._replace(action=self._carry_on), None
            steps.append(step)
        if paused and (self._alone or not paused.fishing):
            steps.append(Step(company.carry_on_words(paused), self._carry_on))
        if work and work.plan.task == set_work.Task() and self._alone and not deep:
            return steps  # the work is to sail on
        if self._alone and self._has_map:
            steps.append(self.outlook.trip(deep))
        elif self.cards:
            steps.append(Step(_("Play"), self.cards[0].click))
        return steps

    # Making it.

    def _add_top(self) -> None:
        router, store, me = self.router, self.store, self.me
        self.back = Button(self, _("Someone else"), router.start_over, size=15, icon="back")
        self.heading = Drawing(self, me.name, self._draw_me)
        joined = [player for player in router.picked if player != me]
        self.seats = [PlayerTile(self, each, "", partial(self._toggle, each)) for each in joined]
        for seat in self.seats:
            seat.setToolTip(seat.accessibleName())
        together = partial(Together, router, store, self.speaker)
        self.together = Button(
            self,
            _("Play together"),
            lambda: router.go(together()),
            size=15,
            picture="pictures/friends",
        )
        people = [*map(Player.of, children.active(store)), *company.visitors(store)]
        self.together.setVisible(any(player != me for player in people))
        self.mute = MuteButton(self, self.speaker, store)

    def _add_map(self) -> None:
        def sail(island: str) -> None:
            self.router.sail(self.me, ISLANDS[island].sea == DEEP, island)

        guest, outlook = self.me.child is None, self.outlook
        self.chart = Chart(self, self.voyage, self.me.picture, guest, outlook.berths, sail)
        self.chart.setVisible(self._has_map)
        self.sea_name = Drawing(self, "", self._draw_sea_name)
        self.sea_name.setVisible(self._has_map)
        self.pages = [
            Button(self, "", partial(self._turn_by, -1), icon="back", name=_("The sea before")),
            Button(self, "", partial(self._turn_by, 1), icon="next", name=_("The next sea")),
        ]
        for button in self.pages:
            button.counts_twice = True
        self.deep = Button(self, "", self._dive_or_rise, size=17)
        self.deep.setVisible(outlook.dives and outlook.sails)
        self.deep.light(self.voyage.deep_suggested)
        self.bright = self.add_main("", nothing)
        self.bright.radius = 36
        self.ring = outlook.work_ring(self)
        self.instead = Button(self, "", lambda: self.steps[1].action(), size=20, icon="play")

    def _add_cards(self) -> None:
        router, store, child = self.router, self.store, self.me.child
        visit = partial(router.my_island, self.me)
        self.island = IslandCard(
            self, _("My island"), visit, colour=look.colours.cold, picture=self.me.picture
        )
        self.island.setVisible(child is not None)
        self.island.parcel = bool(child and anything_waits(store, child, self.outlook.summary))
        if self.island.parcel:
            describe(self.island, _("A gift is waiting."))
        played = history.games_played(store, child) if child else []
        few = games_for(self.voyage, played, settings.HIDDEN_GAMES.read(store))
        self.cards = game_cards(self, store, router.start, few if self._has_map else GAMES)
        self.more = Tile(
            self, _("More games"), lambda: router.push(AllGames(router, store)), icon="more"
        )
        self.more.setVisible(bool(self.cards))

    @property
    def _has_map(self) -> bool:
        return self.outlook.sails or self.outlook.dives

    @property
    def _alone(self) -> bool:
        return len(self.router.picked) == 1

    @property
    def _own_sea(self) -> str:
        sea = ISLANDS[self.outlook.berths[False]].sea
        return ISLANDS[ROUTE[self.voyage.at]].sea if sea == DEEP else sea

    # What happens.

    def arrived(self) -> None:
        super().arrived()
        if self.me.child and children.by_id(self.store, self.me.child.id) != self.me.child:
            return self.router.home()  # they have just given their group
        prompt = _("Press the yellow button: {action}", action=self.bright.words)
        hello = self.praise or _("Hello, {name}!", name=self.me.name)
        self.speaker.read_to(self.me, f"{hello} {prompt}")

    def _toggle(self, player: Player) -> None:
        remark = company.toggle(self.router.picked, player)
        self.speaker.read_to(self.me, remark or player.name)
        self._company_changed()

    def _company_changed(self) -> None:
        for seat in self.seats:
            seat.sit(self.router.picked)
        self.unfinished = company.unfinished(self.store, self.router.picked, self.work)
        self._show_next()

    def _show_next(self) -> None:
        self.steps = steps = self._steps()
        self.bright.setVisible(bool(steps))
        self.ring.setVisible(bool(steps and steps[0].work))
        if steps:
            steps[0].show_on(self.bright)
        self.instead.setVisible(len(steps) > 1)
        if len(steps) > 1:
            self.instead.say(steps[1].words)
        self._hold_back(steps[0].work if steps else None)

    def _hold_back(self, work: set_work.Piece | None) -> None:
        """Everything else to play waits while the bright button has work that comes first."""
        waits = bool(work and work.first)
        for each in (self.chart, self.deep, self.instead, self.island, self.more, *self.cards):
            each.setEnabled(not waits)
        self.together.setEnabled(not waits or bool(work and work.plan.task.game))

    def _turn_to(self, sea: str) -> None:
        self.chart.show_sea(sea)
        self.sea_name.say(_(SEAS[sea].title))
        youngest = self.me.child and ISLANDS[ROUTE[self.voyage.furthest]].sea == ROUTE_SEAS[0]
        for button, end in zip(self.pages, (ROUTE_SEAS[0], ROUTE_SEAS[-1]), strict=True):
            button.setVisible(self.outlook.sails and sea != DEEP and not youngest)
            button.setEnabled(sea != end)
        self.deep.picture = "pictures/ship" if sea == DEEP else "stickers/submarine"
        self.deep.say(_("Back to the boat") if sea == DEEP else _("Below zero"))

    def _turn_by(self, pages: int) -> None:
        self._turn_to(ROUTE_SEAS[ROUTE_SEAS.index(self.chart.sea) + pages])
        self.speaker.read_to(self.me, self.sea_name.text())

    def _dive_or_rise(self) -> None:
        self._turn_to(self._own_sea if self.chart.sea == DEEP else DEEP)
        self.deep.light(False)
        self._show_next()
        self.speaker.read_to(self.me, self.sea_name.text())

    def _carry_on(self) -> None:
        self._company_changed()  # another window may have played on since it was offered
        if self.unfinished:
            self.router.play(self.unfinished)

    # How it looks.

    def arrow_stops(self) -> list[QWidget]:
        return [self.bright, *super().arrow_stops()]

    def _draw_me(self, painter: QPainter, box: Box) -> None:
        picture(painter, box.cut_left(box.height(), 6), self.me.picture)
        write(painter, box, self.me.name.split()[0], 24, flags=LEFT)

    def _draw_sea_name(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box.inset(0, 4), radius=22, lip=0).inset(8, 2)
        write(painter, inside, self.sea_name.text(), 18, flags=CENTRE | WRAP)

    def _draw_news(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, look.colours.note, 20).inset(12, 2)
        size = 46 - 14 * abs(sin(self.cheer.time * 4 * pi))
        picture(painter, inside.cut_left(48, 2).middle(size), "pictures/trophy")
        write(painter, inside, self.praise, 17, flags=CENTRE | WRAP)

    def arrange(self) -> None:
        area = self.area()
        top = area.cut_top(54, 7)
        assert self.back
        place(self.back, top.cut_left(160, 10))
        place(self.mute, top.cut_right(54, 6))
        if not self.together.isHidden():
            place(self.together, top.cut_right(184, 5))
        for seat in reversed(self.seats):
            place(seat, top.cut_right(54, 4))
        place(self.heading, top)
        cards = [card for card in (self.island, *self.cards, self.more) if not card.isHidden()]
        if self._has_map:
            row = area.cut_bottom(118, 8)
            if not self.more.isHidden():
                place(cards.pop(), row.cut_right(130, 8))
            place_all(cards, row.row(len(cards), 400, 8))
        else:
            place_in_two_rows(cards, area.cut_top(area.height() - FOOT - 6))
        place(self.chart, area)
        sky = area.inset(10, 7).cut_top(48)
        place(self.news, sky.copy().cut_right(sky.width() - 264).shifted(0, -1))
        place_all(self.pages, [sky.cut_left(48, 4), sky.copy().cut_left(198).cut_right(48)])
        place(self.sea_name, sky.cut_left(146))
        foot = area.cut_bottom(FOOT).inset(14, 7)
        place(self.bright, foot.middle(330, foot.height()).shifted(-24, 0))
        place(self.ring, foot.middle(foot.height()).shifted(186, -1))
        place(self.deep, foot.cut_left(200).inset(0, 8))
        place(self.instead, foot.cut_right(240).inset(0, 6))
