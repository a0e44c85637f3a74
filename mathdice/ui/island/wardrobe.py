"""A child's hats, dice and cloths, and their personal bests."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import AnyGame
from mathdice.games import GAMES
from mathdice.i18n import N_, _, ngettext, number
from mathdice.learning.prizes.gifts import BY_KIND, CLOTH, DICE, HAT, Gift
from mathdice.play.players import Player
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.rewards import Best, personal_bests
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.island.choice import PrizeButton
from mathdice.ui.kit import Button, Drawing, one_of, place, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import CENTRE, WRAP, Box, card, fill, look, picture, ring, write
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.game_card import game_art
from mathdice.ui.widgets.painters.dice import die
from mathdice.ui.widgets.painters.gifts import cloth, dice_colour, draw_gift
from mathdice.ui.widgets.sound import Speaker

PLAIN = {HAT: N_("No hat"), DICE: N_("White dice"), CLOTH: N_("Green cloth")}
COLUMNS = 7


class Wardrobe(Screen):
    def __init__(self, router: Router, store: Store, speaker: Speaker, child: Child) -> None:
        super().__init__(router, _("Dress up"))
        self.add_bar("", router.pop)
        self.store, self.speaker, self.child = store, speaker, child
        self.marks = children.marks(store, child)
        self.pages = [
            Button(self, words, partial(self._open, page), size=17, picture=name)
            for words, name, page in (
                (_("Dress up"), "hats/crown", self._wardrobe),
                (_("My best"), "pictures/trophy", self._bests),
            )
        ]
        one_of(self.pages, 0)
        self.mirror = Drawing(self, child.name, self._draw_mirror)
        self.places: list[QWidget] = []
        self._open(self._wardrobe)

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(Player.of(self.child), self.accessibleName())

    def _open(self, page: Callable[[], list[QWidget]]) -> None:
        discard(self.places)
        self.page, self.places = page, page()
        self.arrange()
        for each in self.places:
            each.show()
        self.update()

    # The two pages.

    def _wardrobe(self) -> list[QWidget]:
        self.columns = COLUMNS
        places: list[QWidget] = []
        for kind, plain in PLAIN.items():
            buttons: list[PrizeButton] = []
            for gift in (Gift(kind, "", plain), *BY_KIND[kind].values()):
                if gift.key and gift.mark not in self.marks:
                    words = _("Still to come: {caption}", caption=gift.name)
                    places.append(Drawing(self, words, partial(self._draw_to_come, gift)))
                else:
                    wear = partial(self._wear, gift)
                    buttons.append(button := PrizeButton(self, gift, self.child.picture, wear))
                    places.append(button)
            keys, worn = [each.prize.key for each in buttons], getattr(self.child, kind)
            one_of(buttons, keys.index(worn) if worn in keys else 0)
            places += [QWidget(self) for _gap in range(-len(places) % COLUMNS)]  # to end the row
        return places

    def _bests(self) -> list[QWidget]:
        bests = personal_bests(self.store, self.child)
        gone = {*settings.HIDDEN_GAMES.read(self.store), *(best.game.key for best in bests)}
        cards = [(best.game, _played_how(best), number(best.total)) for best in bests]
        cards += [
            (g, _("Not played yet"), "") for g in GAMES.values() if g.totalled and g.key not in gone
        ]
        self.columns = 3 if len(cards) <= 6 else 4
        return [
            Drawing(self, f"{_(game.title)}, {how} {total}", partial(_draw_best, game, how, total))
            for game, how, total in cards
        ]

    def _wear(self, gift: Gift) -> None:
        children.change(self.store, [self.child], **{gift.kind: gift.key})
        self.child = children.by_id(self.store, self.child.id) or self.child
        self.speaker.read_to(Player.of(self.child), gift.name)
        self.mirror.update()

    # How it looks.

    def _draw_mirror(self, painter: QPainter, box: Box) -> None:
        cloth(painter, box, self.child.cloth, 22)
        inside = box.inset(14)
        write(painter, inside.cut_top(44), self.child.name, 24, look.colours.card, CENTRE | WRAP)
        for at, spot in enumerate(inside.cut_bottom(110, 6).row(2, 96)):
            die(painter, spot.middle(68), 5 - at * 2, at * 18 - 8, colour=dice_colour(self.child))
        picture(painter, inside, Player.of(self.child).picture)

    def _draw_to_come(self, gift: Gift, painter: QPainter, box: Box) -> None:
        ring(painter, box, look.colours.die_edge, 2, 16, dashed=True)
        if gift.kind == HAT:
            picture(painter, box.inset(14), f"hats/{gift.key}", 0.25)
        else:
            painter.setOpacity(0.25)
            draw_gift(gift, "", painter, box.inset(14))

    def arrange(self) -> None:
        area, dressing = self.below_bar(self.pages), self.page == self._wardrobe
        self.mirror.setVisible(dressing)
        if dressing:
            place(self.mirror, area.cut_left(240, 12))
        count = max(len(self.places), 2 * self.columns)  # one row alone would be too tall
        place_all(self.places, area.grid_for(count, self.columns, 8))


def _played_how(best: Best) -> str:
    game, rules = best.game, best.rules
    words = [] if game.fixed_rounds else [ngettext("{count} round", "{count} rounds", rules.rounds)]
    if game.either_way:
        words.append(_("Lowest wins") if rules.lowest else _("Highest wins"))
    if sides := rules.options.get("sides"):
        words.append(_("Dice from 1 to {count}", count=sides))
    if goal := rules.options.get("goal"):
        words.append(_("Goal {goal}", goal=goal))
    if rules.options.get("cup"):
        words.append(_("Under the cup"))
    return " · ".join(words)


def _draw_best(game: AnyGame, how: str, total: str, painter: QPainter, box: Box) -> None:
    inside = card(painter, box, "" if total else look.colours.sand).inset(10, 8)
    write(painter, inside.cut_top(30), _(game.title), 20)
    write(painter, inside.cut_bottom(40), how, 15, look.colours.soft, CENTRE | WRAP)
    if total:
        badge = inside.cut_bottom(inside.height() * 0.5, 2)
        badge = badge.middle(160, badge.height())
        fill(painter, badge, look.colours.note, 30)
        picture(painter, badge.cut_left(64).inset(4), "pictures/trophy")
        write(painter, badge.inset(6, 0), total, 40, bold=True)
    game_art(painter, inside.middle(inside.width() - 60, min(inside.height(), 70)), game)
