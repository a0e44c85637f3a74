"""A child's own page: the map, one bright button, and the games."""

from collections.abc import Callable
from datetime import date
from functools import partial
from math import pi, sin
from typing import NamedTuple

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import MOST_SEATS, Dealing
from mathdice.i18n import _
from mathdice.learning import stickers
from mathdice.learning.course import course
from mathdice.learning.islands import DEEP, DEEP_ROUTE, ISLANDS, ROUTE, SEAS
from mathdice.learning.voyage import FAIR_WIND, Voyage
from mathdice.play.players import BUDDY, GUEST, Player
from mathdice.play.sitting import Sitting
from mathdice.progress import children, set_work
from mathdice.progress.rewards import award
from mathdice.progress.set_work import Piece
from mathdice.progress.summary import voyage_of
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.home import company
from mathdice.ui.home.gift import Gift, gifts_waiting
from mathdice.ui.home.landfall import Landfall
from mathdice.ui.home.player_tile import PlayerTile, Tile
from mathdice.ui.home.sea_map import FOOT, Chart, friend_at
from mathdice.ui.home.set_up import WhichGame
from mathdice.ui.home.together import Together
from mathdice.ui.kit import Button, Drawing, Motion, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, look, picture, width_of, write
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.game_card import game_cards, place_cards, place_in_two_rows
from mathdice.ui.widgets.level_offer import level_offer
from mathdice.ui.widgets.painters.sea import progress_ring
from mathdice.ui.widgets.painters.work import task_picture, work_ring
from mathdice.ui.widgets.sound import MuteButton, Speaker

ROUTE_SEAS = [key for key in SEAS if key != DEEP]


class Next(NamedTuple):
    """What the bright button says and does, and the ring beside it."""

    words: str
    action: Callable[[], object]
    island: str = ""  # whose landmark is in the ring; without one there is no ring
    share: float = 0
    picture: str = ""
    work: Piece | None = None  # whose sums are in the ring instead


class MyPage(Screen):
    def __init__(
        self, router: Router, store: Store, speaker: Speaker, landfall: Landfall | None = None
    ) -> None:
        self.me = me = company.host(router.picked)
        super().__init__(router, me.name)
        self.store, self.speaker, self.landfall = store, speaker, landfall
        self.voyage = voyage_of(store, me.child) if me.child else Voyage.begin()
        today = date.today().isoformat()
        self.courses = {deep: course(self.voyage, today, deep) for deep in (False, True)}
        # A Fair wind leaves the boat where it is.
        self.berths = {
            deep: self.voyage.heading(deep) if key == FAIR_WIND else key
            for deep, key in self.courses.items()
        }
        self.gifts = gifts_waiting(store, me.child) if me.child else 0
        pieces = set_work.work_of(store, me.child) if me.child else []
        self.work = next((piece for piece in pieces if not piece.finished), None)
        self.work_done = bool(me.child and set_work.newly_finished(store, me.child, pieces))
        hidden = settings.HIDDEN_GAMES.read(store)
        self.sails = "practice" not in hidden
        self.dives = "below-zero" not in hidden and self.voyage.deep_open(me.reach)
        self._sailed_in = False
        self._add_top()
        self._add_map()
        self.cards = game_cards(self, store, router.start)
        self.rules = Tile(
            self, _("House rules"), lambda: router.push(WhichGame(router, store)), icon="sliders"
        )
        self.rules.setVisible(bool(self.cards))
        self._add_news()
        deep = landfall.deep if landfall else ISLANDS[self.voyage.heading()].sea == DEEP
        self._turn_to(DEEP if self.dives and (deep or not self.sails) else self._own_sea)
        self._company_changed()

    def _steps(self) -> list[Next]:
        """What the child could do next: the first for the bright button, the second beside it."""
        deep, steps = self.chart.sea == DEEP, []
        if self.gifts and self.landfall:
            won = self.landfall.island_won(self.voyage)
            return [Next(_("Open your gift"), self._open_gift, won, 1, "pictures/gift")]
        work, paused = self.work, self.unfinished
        if work and (self._alone or work.plan.task.game):
            begin: Callable[[], object] = partial(self._start_work, work)
            if paused and set_work.counts_for(self.store, work, paused.record.id):
                begin, paused = self._carry_on, None
            art = task_picture(work.plan.task)
            steps.append(Next(_("My work"), begin, share=work.share, picture=art, work=work))
        if paused and (self._alone or paused.game.dealing == Dealing.FAIR):
            steps.append(Next(company.carry_on_words(paused), self._carry_on))
        if work and work.plan.task == set_work.Task() and self._alone and not deep:
            return steps  # the work is to sail on
        if self._alone and self._has_map:
            island, sail = self.berths[deep], partial(self.router.sail, self.me, deep)
            words = _("Dive") if self.courses[deep] in DEEP_ROUTE else _("Sail on")
            if friend_at(self.voyage, self.courses[deep]):
                words = _("Visit a friend")
            steps.append(Next(words, sail, island, self.voyage.ring(island)))
        elif self.cards:
            steps.append(Next(_("Play"), self.cards[0].click))
        return steps

    # Making it.

    def _add_top(self) -> None:
        router, store, me = self.router, self.store, self.me
        self.back = Button(self, _("Someone else"), router.start_over, size=15, icon="back")
        self.heading = Drawing(self, me.name, self._draw_me)
        people = [Player.of(child) for child in children.active(store)]
        family = people if len(people) < MOST_SEATS else []
        visitors = company.visitors(store)
        usual = [player for player in visitors if player.kind in (BUDDY, GUEST)]
        near = dict.fromkeys([*router.picked, *usual[:1], *family, *usual[1:]])
        others = [player for player in near if player != me][: MOST_SEATS - 1]
        self.seats = [PlayerTile(self, each, "", partial(self._toggle, each)) for each in others]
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
        self.together.setVisible(any(player != me for player in people + visitors))
        things = partial(router.my_things, [me.child] if me.child else [])
        self.things = Button(self, _("My things"), things, size=15, picture="stickers/rainbow")
        self.things.setVisible(me.child is not None)
        self.mute = MuteButton(self, self.speaker, store)

    def _add_map(self) -> None:
        def sail(island: str) -> None:
            self.router.sail(self.me, ISLANDS[island].sea == DEEP, island)

        guest = self.me.child is None
        self.chart = Chart(self, self.voyage, self.me.picture, guest, self.berths, sail)
        self.chart.setVisible(self._has_map)
        self.sea_name = Drawing(self, "", self._draw_sea_name)
        self.sea_name.setVisible(self._has_map)
        self.pages = [
            Button(self, "", partial(self._turn_by, -1), icon="back", name=_("The sea before")),
            Button(self, "", partial(self._turn_by, 1), icon="next", name=_("The next sea")),
        ]
        self.deep = Button(self, "", self._dive_or_rise, size=17)
        self.deep.setVisible(self.dives and self.sails)
        self.deep.light(self.voyage.deep_suggested and not self.landfall)
        self.bright = self.add_main("", lambda: self.next and self.next.action())
        self.bright.radius = 36
        self.ring = Drawing(self, "", self._draw_ring)
        self.filling = Motion(self.ring)
        self.instead = Button(self, "", lambda: self.steps[1].action(), size=20, icon="play")
        self.gift = Button(
            self, "", self._open_gift, picture="pictures/gift", name=_("Open your gift")
        )
        self.gift.setVisible(self.gifts > 0 and not self.landfall)
        self.gift.light(not self.gift.isHidden())

    def _add_news(self) -> None:
        """The banner of praise, new stickers and finished work."""
        child = self.me.child if self.landfall else None
        self.new_stickers = award(self.store, child) if child else []
        self.praise = self.landfall.words(self.voyage) if self.landfall else ""
        if self.work_done:
            done = _("That work is done!") if self.work else _("Your work is done. Well done!")
            self.praise = f"{done} {self.praise}".strip()
        won = [_("Sticker: {caption}", caption=stickers.caption(s)) for s in self.new_stickers]
        self.news = Drawing(self, " ".join([self.praise, *won]), self._draw_news)
        self.news.setVisible(bool(self.praise))
        describe(self, self.news.text())
        self.offer = level_offer(self, self.store, child) if child else None
        self.cheer = Motion(self.news)
        if self.praise:
            self.speaker.play("win")

    @property
    def _has_map(self) -> bool:
        return self.sails or self.dives

    @property
    def _alone(self) -> bool:
        return len(self.router.picked) == 1

    @property
    def _own_sea(self) -> str:
        sea = ISLANDS[self.berths[False]].sea
        return ISLANDS[ROUTE[self.voyage.at]].sea if sea == DEEP else sea

    # What happens.

    def arrived(self) -> None:
        super().arrived()
        if self.me.child and children.by_id(self.store, self.me.child.id) != self.me.child:
            return self.router.home()  # they have changed their things
        if self.landfall and not self._sailed_in:
            self.chart.motion.play(1.8)
            self.filling.play(1.8)
        if self.work_done and not self._sailed_in:
            self.cheer.play(1.8)
        self._sailed_in = True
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
        self.steps = self._steps()
        self.next = step = self.steps[0] if self.steps else None
        self.bright.setVisible(step is not None)
        self.ring.setVisible(bool(step and (step.island or step.work) and self.me.child))
        if step:
            self.bright.picture, self.bright.icon_name = step.picture, "play"
            self.bright.text_size = 30 if width_of(step.words, 30) < 250 else 20
            self.bright.say(step.words)
            title = _(ISLANDS[step.island].title) if step.island else ""
            describe(self.bright, title)
            words = _("{goal}: {percent}% of the way", goal=title, percent=round(step.share * 100))
            if work := step.work:
                describe(self.bright, work.plan.task.title)
                words = _("{done} of {count} sums", done=work.done, count=work.plan.sums)
            self.ring.say(words)
        self.instead.setVisible(len(self.steps) > 1 and not self.offer)
        for other in self.steps[1:2]:
            self.instead.say(other.words)

    def _turn_to(self, sea: str) -> None:
        self.chart.show_sea(sea)
        self.sea_name.say(_(SEAS[sea].title))
        for button, end in zip(self.pages, (ROUTE_SEAS[0], ROUTE_SEAS[-1]), strict=True):
            button.setVisible(self.sails and sea != DEEP)
            button.setEnabled(sea != end)
            button.counts_twice = True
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

    def _start_work(self, work: Piece) -> None:
        game, rules = work.plan.task.to_play()
        players = company.as_they_are_now(self.store, self.router.picked)
        self.router.play(Sitting(self.store, game, players, rules))

    def _open_gift(self) -> None:
        won = self.landfall.island_won(self.voyage) if self.landfall else ""
        if child := self.me.child:
            self.router.go(Gift(self.router, self.store, self.speaker, child, won))
            self.router.drop_input()

    # How it looks.

    def arrow_stops(self) -> list[QWidget]:
        return [self.bright, *super().arrow_stops()]

    def _draw_me(self, painter: QPainter, box: Box) -> None:
        picture(painter, box.cut_left(box.height(), 6), self.me.picture)
        write(painter, box, self.me.name.split()[0], 24, flags=LEFT)

    def _draw_sea_name(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box.inset(0, 4), radius=22, lip=0).inset(8, 2)
        write(painter, inside, self.sea_name.text(), 18, flags=CENTRE | WRAP)

    def _draw_ring(self, painter: QPainter, box: Box) -> None:
        if (step := self.next) and step.work:
            just_now = len(self.landfall.sums) if self.landfall else 0
            done = step.work.done - round(min(just_now, step.work.done) * (1 - self.filling.time))
            work_ring(painter, box, step.work._replace(done=done))
        elif step:
            before = self.landfall.before.ring(step.island) if self.landfall and step.island else 0
            progress_ring(painter, box, before + (step.share - before) * self.filling.time)
            if step.island:
                picture(painter, box.inset(box.width() / 4.4), ISLANDS[step.island].picture)

    def _draw_news(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, look.colours.note, 20).inset(12, 2)
        if self.work_done:
            size = 46 - 14 * abs(sin(self.cheer.time * 4 * pi))
            picture(painter, inside.cut_left(48, 2).middle(size), "pictures/trophy")
        for sticker in self.new_stickers[:3]:
            picture(painter, inside.cut_right(48, 2), f"stickers/{sticker}")
        write(painter, inside, self.praise, 17, flags=CENTRE | WRAP)

    def arrange(self) -> None:
        area = self.area()
        top = area.cut_top(54, 7)
        assert self.back
        place(self.back, top.cut_left(160 if len(self.seats) < 5 else 132, 10))
        place(self.mute, top.cut_right(54, 6))
        if not self.things.isHidden():
            place(self.things, top.cut_right(154, 14))
        if not self.together.isHidden():
            place(self.together, top.cut_right(184 if len(self.seats) < 5 else 164, 5))
        for seat in reversed(self.seats):
            place(seat, top.cut_right(54, 4))
        place(self.heading, top)
        if self._has_map:
            games = area.cut_bottom(118, 8)
            place(self.rules, games.cut_right(88, 8))
            place_cards(self.cards, games)
        else:
            place_in_two_rows([*self.cards, self.rules], area.cut_top(area.height() - FOOT - 6))
        place(self.chart, area)
        sky = area.inset(10, 7).cut_top(48)
        news = sky.copy().cut_right(sky.width() - 264).shifted(0, -1)
        news.cut_right(0 if self.gift.isHidden() else 70)
        place(self.news, news)
        place_all(self.pages, [sky.cut_left(48, 4), sky.copy().cut_left(198).cut_right(48)])
        place(self.sea_name, sky.cut_left(146))
        place(self.gift, sky.cut_right(64))
        foot = area.cut_bottom(FOOT).inset(14, 7)
        place(self.bright, foot.middle(330, foot.height()).shifted(-24, 0))
        place(self.ring, foot.middle(foot.height()).shifted(186, -1))
        place(self.deep, foot.cut_left(200).inset(0, 8))
        side = foot.cut_right(240).inset(0, 6)
        place_all([self.instead, *filter(None, [self.offer])], [side, side])
