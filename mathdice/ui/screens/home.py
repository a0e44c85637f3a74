"""Who is playing, and what."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import TYPE_CHECKING

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import AnyGame
from mathdice.engine.match import MOST_SEATS
from mathdice.i18n import _
from mathdice.learning.practice import PLAYABLE
from mathdice.names import sort_key
from mathdice.progress import children, settings
from mathdice.progress.sitting import BEGINNER, EXPERT, GUEST, Player, Sitting
from mathdice.ui.box import Box
from mathdice.ui.painting.dice import die, example
from mathdice.ui.painting.shapes import card
from mathdice.ui.painting.text import LEFT, WRAP, write
from mathdice.ui.screens.screen import BAR, Screen
from mathdice.ui.theme import look
from mathdice.ui.widgets.button import Button
from mathdice.ui.widgets.canvas import Drawing, Label, place, place_all
from mathdice.ui.widgets.game_card import GameCard, high_and_low
from mathdice.ui.widgets.mute import MuteButton
from mathdice.ui.widgets.player_tile import PlayerTile
from mathdice.ui.widgets.players import GRIDS, Players, initial, seat_of

if TYPE_CHECKING:
    from mathdice.ui.window import Window


class Home(Screen):
    def __init__(self, app: "Window") -> None:
        super().__init__(app, _("Math Dice"))
        offer, colours = app.settings, look.colours
        self.people = children.active(app.store)
        self.group, self.letter = app.store.setting("group", ""), ""
        self.unfinished: Sitting | None = None
        self.logo = Drawing(self, "", _logo)
        self.heading = Label(self, _("Math Dice"), 30)
        self.question = Label(self, "", 23, flags=LEFT | WRAP)
        self.players = Players(
            self, self.people, self._toggle, self._new_player if offer.offer_new_player else None
        )
        self.finder = Button(self, _("Find my name"), self._find, size=16, colour=colours.note)
        self.finder.setVisible(len(self.people) > GRIDS[1][0] * GRIDS[1][1])
        kinds = [GUEST] * offer.offer_guest + [BEGINNER, EXPERT] * offer.offer_computers
        self.visitors = [
            PlayerTile(self, player, player.name, partial(self._toggle, player))
            for player in map(Player, kinds)
        ]
        self.pick_a_game = Label(self, _("Pick a game"), 23)
        self.carry_on = Button(
            self, "", self._carry_on, size=19, colour=colours.bright, icon="play"
        )
        self.game, *others = [g for g in PLAYABLE.values() if g.key not in offer.hidden_games]
        self._add_first_game()
        tints = (
            colours.cold,
            colours.warm,
            colours.sand,
            colours.rose,
            colours.fresh,
            colours.lilac,
        )
        self.cards = [
            GameCard(self, game, tint, partial(self._open, game))
            for game, tint in zip(others, cycle(tints), strict=False)
        ]
        self.bar = [
            Button(self, _("Stickers"), self._stickers, picture="stickers/rainbow", size=17),
            MuteButton(self, app),
            Button(self, _("Grown-ups"), self._grown_ups, size=17),
        ]
        # Picks made before are kept, but as those children are now.
        known = {id: Player.of(child) for child in self.people for id in child.ids}
        still_here = (
            known.get(player.child.id) if player.child else player if player.kind in kinds else None
            for player in app.picked
        )
        app.picked = [player for player in dict.fromkeys(still_here) if player]
        self.search(self.group, "")
        self._picks_changed()

    def _add_first_game(self) -> None:
        game, colours, store = self.game, look.colours, self.app.store
        self.cover = Drawing(self, f"{_(game.title)}. {_(game.motto)}", self._draw_cover)
        self.ways: list[Button] = []
        if game.either_way and self.app.settings.offer_lowest:
            self.ways = high_and_low(
                self, settings.house_rules(store, game).lowest, self._set_lowest
            )
        self.play = self.add_main(_("Play"), partial(self._start, game), "play")
        set_up = partial(self._set_up, game)
        self.rules = Button(
            self, _("House rules"), set_up, colour=colours.felt_edge, ink=colours.card
        )

    def _draw_cover(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box, look.colours.felt, 22).inset(16, 10)
        inside.cut_bottom(58 + 56 * bool(self.ways))
        write(painter, inside.cut_bottom(34), _(self.game.title), 26, look.colours.card)
        example(painter, inside, self.game.cover, look.colours.card)

    def arrange(self) -> None:
        area = self.area()
        top = area.copy()
        place(self.logo, top.cut_left(96).cut_top(BAR + 4))
        self.place_bar(top, self.bar)
        area.cut_top(BAR, 6)
        row = area.cut_top(BAR, 5)
        for button in reversed([self.finder, *self.visitors]):
            if not button.isHidden():
                place(button, row.cut_right(button.wanted_width + 4, 6))
        place(self.question, row)
        place(
            self.players, area.cut_top(area.height() * (0.34 if len(self.people) < 7 else 0.42), 5)
        )
        row = area.cut_top(BAR, 5)
        place(self.pick_a_game, row.cut_left(370, 12))
        place(self.carry_on, row)
        first = area.cut_left(370, 12)
        place(self.cover, first)
        first = first.inset(14)
        buttons = first.cut_bottom(52, 6)
        place_all([self.play, self.rules], buttons.grid(2, 1, 8))
        place_all(self.ways, first.cut_bottom(50).grid(2, 1, 8))
        place_all(self.cards, area.grid(3, 2, 10))

    def arrow_stops(self) -> list[QWidget]:
        return [*self.players.tiles, *super().arrow_stops()]

    # Picking players.

    def search(self, group: str, letter: str) -> None:
        if self.finder.isHidden() or all(child.group != group for child in self.people):
            group = ""
        self.group, self.letter = group, letter
        found = [
            child
            for child in self.people
            if group in ("", child.group) and letter in ("", initial(child))
        ]
        self.players.show_children(found, self.app.picked)
        self.finder.say(" · ".join(filter(None, (_("Find my name"), group[:12], letter))))
        self.arrange()

    def typed(self, text: str) -> None:
        letter = sort_key(text)[:1].upper()
        if any(initial(child) == letter for child in self.people) and not self.finder.isHidden():
            self.search(self.group, letter)

    def erase(self) -> None:
        self.search(self.group, "")

    def _toggle(self, player: Player) -> None:
        picked, remark = self.app.picked, ""
        if player in picked:
            picked.remove(player)
        elif len(picked) == MOST_SEATS:
            remark = _("The table is full: {count} can play.").format(count=MOST_SEATS)
        else:
            picked.append(player)
            self.app.read_to(player, player.name)
        self._picks_changed(remark)

    def _picks_changed(self, remark: str = "") -> None:
        picked, colours = self.app.picked, look.colours
        self._remark(remark)
        self.players.seat(picked)
        for tile in self.visitors:
            tile.sit(seat_of(tile.player, picked))
        sitting = Sitting.unfinished(self.app.store, picked) if picked else None
        if sitting and sitting.game.key in self.app.settings.hidden_games:
            sitting = None
        self.unfinished = sitting
        self.carry_on.setVisible(sitting is not None)
        if sitting:
            self.carry_on.say(_("Carry on: {game}").format(game=_(sitting.game.title)))
        self.main = self.carry_on if sitting else self.play
        self.play.colour = colours.card if sitting else colours.bright
        self.play.update()

    def _remark(self, text: str) -> None:
        self.question.colour = look.colours.minus if text else ""
        self.question.say(text or _("Who's playing?"))
        for tile in self.players.tiles:  # for a child who cannot read the remark
            tile.light(bool(text) and (tile.isChecked() or not self.players.anyone_picked))

    def idle(self) -> None:
        if self.app.picked or self.letter:
            self.app.start_over()

    # Leaving.

    def _ready(self, game: AnyGame) -> bool:
        picked = self.app.picked
        if all(player.computer for player in picked):
            self._remark(_("Pick your picture first."))
            if not self.people and self.app.settings.offer_new_player:
                self._new_player()
        elif game.practice and len(picked) > 1:
            self._remark(_("Practice is for one player at a time."))
        else:
            return True
        return False

    def _start(self, game: AnyGame) -> None:
        if self._ready(game):
            self.app.start(game)

    def _open(self, game: AnyGame) -> None:
        if game.practice:
            self._start(game)
        else:
            self._set_up(game)

    def _set_up(self, game: AnyGame) -> None:
        from mathdice.ui.screens.set_up import SetUp

        if self._ready(game):
            self.app.go(SetUp(self.app, game))

    def _set_lowest(self, lowest: bool) -> None:
        rules = settings.house_rules(self.app.store, self.game)
        settings.keep_house_rules(self.app.store, self.game, replace(rules, lowest=lowest))

    def _carry_on(self) -> None:
        self._picks_changed()  # another window may have played on since it was offered
        if self.unfinished:
            self.app.play(self.unfinished)

    def _new_player(self) -> None:
        from mathdice.ui.screens.new_player import NewPlayer

        self.app.go(NewPlayer(self.app, self.group))

    def _find(self) -> None:
        from mathdice.ui.screens.find import Find

        self.app.push(Find(self.app, self.people, self.group, self.search))

    def _stickers(self) -> None:
        from mathdice.ui.screens.sticker_book import StickerBook

        if people := [player.child for player in self.app.picked if player.child]:
            self.app.push(StickerBook(self.app, people))
        else:
            self._remark(_("Pick your picture first."))

    def _grown_ups(self) -> None:
        from mathdice.ui.screens.grown_ups.door import knock

        knock(self.app)


def _logo(painter: QPainter, box: Box) -> None:
    die(painter, Box(4, 5, 40, 40), 5, -10, look.colours.plus)
    die(painter, Box(45, 8, 36, 36), 2, 10, look.colours.minus)
