"""Who is playing, and what."""

from dataclasses import replace
from functools import partial
from itertools import cycle

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import MOST_SEATS, AnyGame, Dealing
from mathdice.i18n import _
from mathdice.learning.practice import PLAYABLE
from mathdice.names import sort_key
from mathdice.play.players import COMPUTERS, GUEST, Player, first_sides
from mathdice.play.sitting import Sitting
from mathdice.progress import children, settings
from mathdice.progress.store import Store
from mathdice.ui.home.game_card import GameCard, high_and_low
from mathdice.ui.home.player_tile import PlayerTile
from mathdice.ui.home.players import GRIDS, Players, initial, seat_of
from mathdice.ui.kit import BAR, Button, Drawing, Label, Router, Screen, place, place_all
from mathdice.ui.kit.sound import MuteButton, Speaker
from mathdice.ui.painting import LEFT, WRAP, Box, card, look, write
from mathdice.ui.painting.dice import die, example


class Home(Screen):
    at_rest = True

    def __init__(self, router: Router, store: Store, speaker: Speaker) -> None:
        super().__init__(router, _("Math Dice"))
        self.store, self.speaker, colours = store, speaker, look.colours
        self.hidden, self.may_add = (
            settings.HIDDEN_GAMES.read(store),
            settings.OFFER_NEW_PLAYER.read(store),
        )
        self.people = children.active(store)
        self.group, self.letter = settings.GROUP.read(store), ""
        self.unfinished: Sitting | None = None
        self.logo = Drawing(self, "", _logo)
        self.heading = Label(self, _("Math Dice"), 30)
        self.question = Label(self, "", 23, flags=LEFT | WRAP)
        self.players = Players(
            self, self.people, self._toggle, self._new_player if self.may_add else None
        )
        self.finder = Button(self, _("Find my name"), self._find, size=16, colour=colours.note)
        self.finder.setVisible(len(self.people) > GRIDS[1][0] * GRIDS[1][1])
        kinds = [GUEST] if settings.OFFER_GUEST.read(store) else []
        if settings.OFFER_COMPUTERS.read(store):
            kinds += COMPUTERS
        self.visitors = [
            PlayerTile(self, player, player.name, partial(self._toggle, player))
            for player in map(Player, kinds)
        ]
        self.pick_a_game = Label(self, _("Pick a game"), 23)
        self.carry_on = Button(
            self, "", self._carry_on, size=19, colour=colours.bright, icon="play"
        )
        self.game, *others = [g for g in PLAYABLE.values() if g.key not in self.hidden]
        self._add_first_game()
        tints = [getattr(colours, c) for c in ("cold", "warm", "sand", "rose", "fresh", "lilac")]
        self.cards = [
            GameCard(self, game, tint, partial(self._open, game))
            for game, tint in zip(others, cycle(tints), strict=False)
        ]
        self.bar = [
            Button(self, _("Stickers"), self._stickers, picture="stickers/rainbow", size=17),
            MuteButton(self, speaker, store),
            Button(self, _("Grown-ups"), router.grown_ups, size=17),
        ]
        # Picks made before are kept, but as those children are now.
        known = {entry: Player.of(child) for child in self.people for entry in child.ids}
        still_here = (
            known.get(player.child.id) if player.child else player if player.kind in kinds else None
            for player in router.picked
        )
        router.picked = [player for player in dict.fromkeys(still_here) if player]
        self.search(self.group, "")
        self._picks_changed()

    def _add_first_game(self) -> None:
        game, colours, store = self.game, look.colours, self.store
        self.cover = Drawing(self, f"{_(game.title)}. {_(game.motto)}", self._draw_cover)
        self.ways: list[Button] = []
        if game.either_way and settings.OFFER_RULE["lowest"].read(store):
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
        inside.cut_bottom(114 if self.ways else 58)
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
        place_all(self.cards, area.grid(max(-(-len(self.cards) // 2), 3), 2, 10))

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
        self.players.show_children(found, self.router.picked)
        self.finder.say(" · ".join(filter(None, (_("Find my name"), group[:12], letter))))
        self.arrange()

    def typed(self, text: str) -> None:
        letter = sort_key(text)[:1].upper()
        if any(initial(child) == letter for child in self.people) and not self.finder.isHidden():
            self.search(self.group, letter)

    def erase(self) -> None:
        self.search(self.group, "")

    def _toggle(self, player: Player) -> None:
        picked, remark = self.router.picked, ""
        if player in picked:
            picked.remove(player)
        elif len(picked) == MOST_SEATS:
            remark = _("The table is full: {count} can play.", count=MOST_SEATS)
        else:
            picked.append(player)
            self.speaker.read_to(player, player.name)
        self._picks_changed(remark)

    def _picks_changed(self, remark: str = "") -> None:
        picked, colours = self.router.picked, look.colours
        self._remark(remark)
        self.players.seat(picked)
        if self.ways:
            lowest = settings.house_rules(self.store, self.game, first_sides(picked)).lowest
            self.ways[1 if lowest else 0].setChecked(True)
        for tile in self.visitors:
            tile.sit(seat_of(tile.player, picked))
        sitting = Sitting.unfinished(self.store, picked) if picked else None
        if sitting and sitting.game.key in self.hidden:
            sitting = None
        self.unfinished = sitting
        self.carry_on.setVisible(sitting is not None)
        if sitting:
            self.carry_on.say(_("Carry on: {game}", game=_(sitting.game.title)))
        self.main = self.carry_on if sitting else self.play
        self.play.colour = colours.card if sitting else colours.bright
        self.play.update()

    def _remark(self, text: str) -> None:
        self.question.colour = look.colours.minus if text else ""
        self.question.say(text or _("Who's playing?"))
        for tile in self.players.tiles:  # for a child who cannot read the remark
            tile.light(bool(text) and (tile.isChecked() or not self.players.anyone_picked))

    def idle(self) -> None:
        if self.router.picked or self.letter:
            self.router.start_over()

    # Leaving.

    def _ready(self, game: AnyGame) -> bool:
        picked = self.router.picked
        if all(player.computer for player in picked):
            self._remark(_("Pick your picture first."))
            if not self.people and self.may_add:
                self._new_player()
        elif len(picked) > game.most_seats:
            self._remark(_("Practice is for one player at a time."))
        else:
            return True
        return False

    def _start(self, game: AnyGame) -> None:
        if self._ready(game):
            self.router.start(game)

    def _open(self, game: AnyGame) -> None:
        if game.dealing == Dealing.CHOSEN:
            self._start(game)
        else:
            self._set_up(game)

    def _set_up(self, game: AnyGame) -> None:
        if self._ready(game):
            self.router.set_up(game)

    def _set_lowest(self, lowest: bool) -> None:
        rules = settings.house_rules(
            self.store, self.game, sides := first_sides(self.router.picked)
        )
        settings.keep_house_rules(self.store, self.game, replace(rules, lowest=lowest), sides)

    def _carry_on(self) -> None:
        self._picks_changed()  # another window may have played on since it was offered
        if self.unfinished:
            self.router.play(self.unfinished)

    def _new_player(self) -> None:
        self.router.new_player(self.group)

    def _find(self) -> None:
        from mathdice.ui.home.find import Find

        def found(group: str, letter: str) -> None:
            self.search(group, letter)
            settings.GROUP.write(self.store, group)

        self.router.push(Find(self.router, self.people, self.group, found))

    def _stickers(self) -> None:
        if people := [player.child for player in self.router.picked if player.child]:
            self.router.sticker_book(people)
        else:
            self._remark(_("Pick your picture first."))


def _logo(painter: QPainter, box: Box) -> None:
    die(painter, Box(4, 5, 40, 40), 5, -10, look.colours.plus)
    die(painter, Box(45, 8, 36, 36), 2, 10, look.colours.minus)
