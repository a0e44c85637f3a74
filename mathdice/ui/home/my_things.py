"""What a child has won. One child's at a time, so that nothing invites counting who has more."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mathdice.engine.game import AnyGame
from mathdice.games import GAMES
from mathdice.i18n import N_, _, ngettext, number
from mathdice.learning.gifts import BY_KIND, CLOTH, DICE, HAT, Thing
from mathdice.learning.stickers import STICKERS, caption
from mathdice.play.players import Player
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.rewards import Best, award, nearness, personal_bests
from mathdice.progress.summary import voyage_of
from mathdice.storage import settings
from mathdice.storage.store import Store
from mathdice.ui.home.gift import ThingButton, draw_thing
from mathdice.ui.kit import Button, Drawing, one_of, place, place_all
from mathdice.ui.kit.canvas import discard
from mathdice.ui.painting import CENTRE, LEFT, WRAP, Box, card, fill, look, picture, ring, write
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.painters.dice import die, example
from mathdice.ui.widgets.painters.gifts import cloth, dice_colour
from mathdice.ui.widgets.painters.sea import progress_ring
from mathdice.ui.widgets.sound import Speaker

PLAIN = {HAT: N_("No hat"), DICE: N_("White dice"), CLOTH: N_("Green cloth")}
COLUMNS = 7


class MyThings(Screen):
    def __init__(
        self, router: Router, store: Store, speaker: Speaker, people: Sequence[Child]
    ) -> None:
        super().__init__(router, _("My things"))
        self.add_bar("" if people[1:] else _("My things"), router.pop)
        self.store, self.speaker, self.child = store, speaker, people[0]
        self.pages = [
            Button(self, words, partial(self._open, page), size=17, picture=name)
            for words, name, page in (
                (_("Dress up"), "hats/party", self._wardrobe),
                (_("Stickers"), "stickers/rainbow", self._stickers),
                (_("My best"), "pictures/trophy", self._bests),
            )
        ]
        one_of(self.pages, 0)
        self.owners = [
            Button(self, "", partial(self._turn_to, c), picture=Player.of(c).picture, name=c.name)
            for c in (people if people[1:] else [])
        ]
        one_of(self.owners, 0)
        self.mirror = Drawing(self, "", self._draw_mirror)
        self.next_gift = Drawing(self, "", self._draw_next_gift)
        self.places: list[QWidget] = []
        self.page, self.columns = self._wardrobe, COLUMNS
        self._turn_to(self.child)

    def arrived(self) -> None:
        super().arrived()
        self.speaker.read_to(Player.of(self.child), self.accessibleName())

    def _turn_to(self, child: Child) -> None:
        self.child = child = children.by_id(self.store, child.id) or child
        award(self.store, child)
        self.marks = children.marks(self.store, child)
        voyage = voyage_of(self.store, child)
        island = voyage.next or voyage.next_deep
        self.share = voyage.ring(island) if island else 1
        words = _(
            "{goal}: {percent}% of the way", goal=_("Next gift"), percent=round(self.share * 100)
        )
        self.next_gift.say(words)
        self.mirror.say(child.name)
        self._open(self.page)

    def _open(self, page: Callable[[], list[QWidget]]) -> None:
        discard(self.places)
        self.page, self.places = page, page()
        self.arrange()
        for each in self.places:
            each.show()
        self.update()

    # The three pages.

    def _wardrobe(self) -> list[QWidget]:
        self.columns = COLUMNS
        places: list[QWidget] = []
        for kind, plain in PLAIN.items():
            buttons: list[ThingButton] = []
            for thing in (Thing(kind, "", plain), *BY_KIND[kind].values()):
                if thing.key and thing.mark not in self.marks:
                    words = _("Still to come: {caption}", caption=_(thing.title))
                    places.append(Drawing(self, words, partial(self._draw_to_come, thing)))
                else:
                    wear = partial(self._wear, thing)
                    buttons.append(button := ThingButton(self, thing, self.child.picture, wear))
                    places.append(button)
            keys, worn = [each.thing.key for each in buttons], getattr(self.child, kind)
            one_of(buttons, keys.index(worn) if worn in keys else 0)
            places += [QWidget(self) for _gap in range(-len(places) % COLUMNS)]  # to end the row
        return places

    def _stickers(self) -> list[QWidget]:
        self.columns, near = COLUMNS, nearness(self.store, self.child)
        places: list[QWidget] = []
        for sticker in STICKERS:
            share = None if sticker in self.marks else near.get(sticker, 0)
            words = _("Sticker: {caption}", caption=caption(sticker))
            if share is not None:
                words = _("Still to come: {caption}", caption=caption(sticker))
                words = _("{goal}: {percent}% of the way", goal=words, percent=int(share * 100))
            places.append(Drawing(self, words, partial(_draw_sticker, sticker, share)))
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

    def _wear(self, thing: Thing) -> None:
        children.change(self.store, [self.child], **{thing.kind: thing.key})
        self.child = children.by_id(self.store, self.child.id) or self.child
        self.speaker.read_to(Player.of(self.child), _(thing.title))
        self.mirror.update()

    # How it looks.

    def _draw_mirror(self, painter: QPainter, box: Box) -> None:
        cloth(painter, box, self.child.cloth, 22)
        inside = box.inset(14)
        write(painter, inside.cut_top(44), self.child.name, 24, look.colours.card, CENTRE | WRAP)
        for at, spot in enumerate(inside.cut_bottom(110, 6).row(2, 96)):
            die(painter, spot.middle(68), 5 - at * 2, at * 18 - 8, colour=dice_colour(self.child))
        picture(painter, inside, Player.of(self.child).picture)

    def _draw_next_gift(self, painter: QPainter, box: Box) -> None:
        inside = card(painter, box).inset(8)
        circle = inside.cut_left(inside.height(), 8)
        progress_ring(painter, circle, self.share)
        picture(painter, circle.inset(circle.width() / 4), "pictures/gift")
        write(painter, inside, _("Next gift"), 18, flags=LEFT | WRAP)

    def _draw_to_come(self, thing: Thing, painter: QPainter, box: Box) -> None:
        ring(painter, box, look.colours.die_edge, 2, 16, dashed=True)
        if thing.kind == HAT:
            picture(painter, box.inset(14), f"hats/{thing.key}", 0.25)
        else:
            painter.setOpacity(0.25)
            draw_thing(thing, "", painter, box.inset(14))

    def arrange(self) -> None:
        area = self.below_bar([*self.owners, *self.pages])
        dressing = self.page == self._wardrobe
        self.mirror.setVisible(dressing)
        self.next_gift.setVisible(dressing and self.share < 1)
        if dressing:
            side = area.cut_left(240, 12)
            if self.share < 1:
                place(self.next_gift, side.cut_bottom(100, 8))
            place(self.mirror, side)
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
    art = inside.middle(inside.width() - 60, min(inside.height(), 70))
    if game.picture:
        picture(painter, art, f"pictures/{game.picture}")
    else:
        example(painter, art, game.cover)


def _draw_sticker(sticker: str, share: float | None, painter: QPainter, box: Box) -> None:
    """One that is still to come has a bar for how near it is."""
    colours, inside = look.colours, box.inset(6, 8)
    if share is None:
        card(painter, box, radius=16)
    else:
        ring(painter, box, colours.die_edge, 2, 16, dashed=True)
        bar = inside.cut_bottom(9, 2).inset(12, 0)
        fill(painter, bar, colours.sand, 5)
        fill(painter, bar.cut_left(bar.width() * share), colours.good, 5)
    ink = "" if share is None else colours.soft
    write(painter, inside.cut_bottom(50), caption(sticker), 15, ink, CENTRE | WRAP)
    picture(painter, inside, f"stickers/{sticker}", 1 if share is None else 0.2)
