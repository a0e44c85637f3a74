"""The rewards that a child is owed, offered one card at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from mathdice.i18n import _
from mathdice.learning.prizes.gifts import FIRST_HAT, Gift
from mathdice.learning.prizes.rewards import (
    For,
    Reward,
    gifts_on_offer,
    mark_for_trip,
    things_on_offer,
)
from mathdice.learning.prizes.things import Thing
from mathdice.play.sitting import Sitting
from mathdice.progress import children, rewards
from mathdice.ui.island.choice import Choice
from mathdice.ui.kit.canvas import discard, unit
from mathdice.ui.widgets.next_steps import Outlook


class Owed:
    def __init__(
        self,
        screen: QWidget,
        outlook: Outlook,
        trip: Sitting | None,
        taken: Callable[[str, QPointF | None], None],
    ) -> None:
        """`taken` is told of each choice: for a thing, its mark and where on the screen it was."""
        self.screen, self.trip, self.taken = screen, trip, taken
        self.store, self.child, self.voyage = outlook.store, outlook.me.child, outlook.voyage
        new = rewards.award(self.store, self.child, outlook.summary) if self.child else []
        self.marks: set[str] = set()
        self.trips: list[int] = []  # by id, those that have had no thing yet
        self.gifts = 0
        self.flags = [reward.goal for reward in new if reward.earned == For.ISLAND]
        self.catch = trip.catch if trip else []  # until a card has shown it
        self.choice: Choice | None = None
        self.gift: Gift | None = None  # the latest
        self.gift_for = ""  # the island that the latest gifts were offered for
        self.cards_left: list[Callable[[], None]] = []
        if FIRST_HAT in (reward.prize for reward in new) and self.child and not self.child.hat:
            children.change(self.store, [self.child], hat=FIRST_HAT.key)
            self.gift = FIRST_HAT

    def _count(self) -> None:
        if self.child:
            self.marks = children.marks(self.store, self.child)
            self.trips = rewards.trips_owed(self.store, self.child, self.marks)
        else:
            self.trips = [self.trip.record.id] if self.trip and not self.marks else []
        self.gifts = rewards.gifts_owed(self.marks)

    def deal(self) -> None:
        """A gift for each flag, and one thing. Any more that are owed wait in the parcel."""
        self._count()
        gifts = min(self.gifts, max(len(self.flags), 1))
        self.cards_left = [self._offer_gifts] * gifts + [self._offer_things] * bool(self.trips)

    def next_card(self) -> None:
        """Make it the `choice`, which is None after the last."""
        discard(filter(None, [self.choice]))
        self.choice = None
        if self.cards_left:
            self.cards_left.pop(0)()

    def _make_card(
        self, title: str, prizes: Sequence[Thing | Gift], choose: Callable[[int], None]
    ) -> None:
        animal = self.child.picture if self.child else ""
        flag = self.flags.pop(0) if self.flags else ""
        self.choice = Choice(self.screen, title, prizes, animal, choose, self.catch, flag)
        self.catch = []

    def _offer_gifts(self) -> None:
        gifts = gifts_on_offer(self.marks)
        if islands := self.flags or self.voyage.done[-1:]:
            self.gift_for = islands[0]
        self._make_card(_("Choose your gift!"), gifts, lambda at: self._take_gift(gifts[at]))

    def _take_gift(self, gift: Gift) -> None:
        assert self.child
        if rewards.choose_gift(self.store, self.child, gift):
            self.gift = gift
        self._carry_on("", None)

    def _offer_things(self) -> None:
        trip = self.trips[-1]
        offered = things_on_offer(self.marks, trip)
        take = partial(self._take_thing, offered, trip)
        self._make_card(_("Choose one for your island!"), [each.prize for each in offered], take)

    def _take_thing(self, offered: list[Reward], trip: int, at: int) -> None:
        assert self.choice
        button, mark = self.choice.buttons[at], mark_for_trip(offered[at], trip)
        if self.child:
            rewards.choose_thing(self.store, self.child, offered[at], trip)
        self.marks.add(mark)
        middle = QPointF(button.mapTo(self.screen, button.rect().center()))
        self._carry_on(mark, middle * (1 / unit(button)))

    def _carry_on(self, chosen: str, start: QPointF | None) -> None:
        self._count()
        # Another window may have taken the rest meanwhile.
        still = {self._offer_gifts: self.gifts, self._offer_things: self.trips}
        self.cards_left = [offer for offer in self.cards_left if still[offer]]
        self.taken(chosen, start)
