"""The end of a game: the result, new things for the island, and another go."""

from functools import partial
from math import sin
from random import Random

from PySide6.QtGui import QPainter

from mathdice.i18n import _, listed, number
from mathdice.learning.prizes.things import Thing
from mathdice.play.players import Player
from mathdice.play.sitting import Sitting
from mathdice.progress.rewards import award
from mathdice.progress.set_work import Piece, counts_for, work_of
from mathdice.ui.kit import Button, Drawing, Label, Motion, place, place_all
from mathdice.ui.kit.announce import describe
from mathdice.ui.painting import CENTRE, WRAP, Box, around, card, fill, look, picture, write
from mathdice.ui.widgets import Router, Screen
from mathdice.ui.widgets.level_offer import level_offer
from mathdice.ui.widgets.painters.work import work_ring
from mathdice.ui.widgets.sound import Speaker

CONFETTI = ("#FFC83D", "#4F9BEA", "#F2803F", "#62C06B", "#C58BF2")


def headline(sitting: Sitting) -> str:
    names = [sitting.players[seat].name for seat in sitting.match.winners]
    if len(sitting.players) == 1:
        return _("Well played, {name}!", name=names[0])
    if len(names) == 1 and sitting.players[0].team:  # whose name may be a plural
        return _("The win goes to {name}!", name=names[0])
    if len(names) == 1:
        return _("{name} wins!", name=names[0])
    return _("{names} and {name} share the win!", names=listed(names[:-1]), name=names[-1])


def _work_at(sitting: Sitting, player: Player) -> Piece | None:
    """The player's set work that this game counted for."""
    pieces = work_of(sitting.store, player.child) if player.child else []
    return next(
        (each for each in pieces if counts_for(sitting.store, each, sitting.record.id)), None
    )


def _work_comes_first(sitting: Sitting, player: Player) -> bool:
    pieces = work_of(sitting.store, player.child) if player.child else []
    return any(piece.first for piece in pieces)


class Winner(Screen):
    def __init__(self, router: Router, sitting: Sitting, speaker: Speaker) -> None:
        super().__init__(router, headline(sitting))
        self.sitting, self.speaker, store, match = sitting, speaker, sitting.store, sitting.match
        # Only behind the headline: over the whole screen it would be too slow for old computers.
        self.sky = Drawing(self, "", self._draw_confetti)
        self.confetti = Motion(self.sky)
        self.heading = Label(self, headline(sitting), 42, flags=CENTRE | WRAP)
        remark = ""
        if match.play_offs:
            remark = _("It took a tie-break!")
        elif match.ending and match.ending.words:
            remark = _(match.ending.words)
        self.remark = Label(self, remark, 21, flags=CENTRE | WRAP)
        self.cards: list[Drawing] = []
        self._any_things = False
        self.offers: dict[int, Button] = {}
        for seat, player in enumerate(sitting.players):
            earned = award(store, player.child) if player.child else []
            new = [reward.prize for reward in earned if isinstance(reward.prize, Thing)]
            self._any_things |= bool(new)
            words = [player.name, self._total(seat), *(reward.name for reward in earned)]
            if work := _work_at(sitting, player):
                words.append(work.how_far)
            draw = partial(self._draw_card, seat, player, new, work)
            self.cards.append(Drawing(self, listed(words), draw))
            if player.child and (offer := level_offer(self, store, player.child)):
                self.offers[seat] = offer
        self.back = Button(self, _("Home"), router.home, size=21, icon="home")
        again = self.add_main(_("Play again"), lambda: router.play(sitting.again()), "play")
        self.buttons = [self.back, again]
        people = [player for player in sitting.players if player.child]
        if len(people) == 1 and not _work_comes_first(sitting, *people):
            visit, palm = partial(router.my_island, *people), "islands/palm"
            self.buttons.append(Button(self, _("My island"), visit, size=21, picture=palm))
        describe(self, remark)
        scoreless = not match.lowest and all(match.totals[seat] == 0 for seat in match.winners)
        if not (scoreless and sitting.game.totalled):
            self.confetti.play(2.6)
        speaker.play("win")

    def arrived(self) -> None:
        super().arrived()
        for player in self.sitting.players:
            self.speaker.read_to(player, f"{self.heading.text()} {self.remark.text()}")

    def _total(self, seat: int) -> str:
        total = self.sitting.match.totals[seat]
        return "" if total is None or not self.sitting.game.totalled else number(total)

    def _draw_card(
        self,
        seat: int,
        player: Player,
        new: list[Thing],
        work: Piece | None,
        painter: QPainter,
        box: Box,
    ) -> None:
        won = seat in self.sitting.match.winners
        inside = card(painter, box, look.colours.note if won else "", 24).inset(10, 12)
        foot = inside.cut_bottom(72 if self._any_things else 0, 2)
        if total := self._total(seat):
            write(painter, inside.cut_bottom(52), total, 44, bold=True)
        write(painter, inside.cut_bottom(40, 4), player.name, 23, flags=CENTRE | WRAP)
        face = inside.middle(min(inside.width() - 12, inside.height(), 190))
        picture(painter, face, player.picture)
        if won and len(self.sitting.players) > 1:
            size = face.width() * 0.55
            x = min(face.right(), box.right() - size / 2)
            picture(painter, around(x, face.bottom() - size * 0.4, size), "pictures/trophy")
        if work:
            work_ring(painter, box.inset(8).cut_top(64).cut_left(64), work)
        if new:
            write(painter, foot.cut_top(20), _("For your island!"), 14, look.colours.good)
            for thing, cell in zip(new[:4], foot.row(len(new[:4]), 54), strict=True):
                picture(painter, cell, thing.picture)

    def _draw_confetti(self, painter: QPainter, box: Box) -> None:
        time, scatter = self.confetti.time, Random(1)
        for piece in range(44 if time < 1 else 0):
            x = scatter.random() * box.width() + 20 * sin(time * 9 + piece)
            y = (time * scatter.uniform(3.2, 4) - scatter.random() * 2 - 0.1) * box.height()
            shape = around(x, y, 12, 3 + 9 * abs(sin(time * 14 + piece)))
            fill(painter, shape, CONFETTI[piece % 5], 3)

    def arrange(self) -> None:
        area = self.area()
        place(self.sky, Box(area.left(), 0, area.width(), area.top() + 88))
        place(self.heading, area.cut_top(84))
        place(self.remark, area.cut_top(56 if self.remark.text() else 8, 4))
        place_all(self.buttons, area.cut_bottom(68, 16).row(len(self.buttons), 250, 14))
        offers = area.cut_bottom(72 if len(self.cards) < 5 else 100, 6) if self.offers else None
        place_all(self.cards, area.row(len(self.cards), 280, 12))
        if offers:
            for seat, offer in self.offers.items():
                place(offer, offers.row(len(self.cards), 280, 12)[seat])
