"""Where a child's boat is, and how each island stands. docs/voyage.md has the rules."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import Any, Self

from mathdice.engine.sums import ADD, SUBTRACT, Sum
from mathdice.i18n import _
from mathdice.learning.ages import GROWING, Reach
from mathdice.learning.island_log import ENOUGH, WINDOW, Log
from mathdice.learning.islands import (
    BY_SEA,
    BY_SKILL,
    DEEP,
    DEEP_ROUTE,
    ISLANDS,
    OF_FACTS,
    ROUTE,
    island_of,
)
from mathdice.learning.recall import QUICK, Recall
from mathdice.learning.skills import ENOUGH_TO_TELL, Met, State, Tally

FAIR_WIND, TREASURE = "facts", "treasure-hunt"  # the trips that go to no island
TRIP_KINDS = ("practice", "below-zero", FAIR_WIND, TREASURE)
LONGEST_SKIP = 3
MOST_IN_A_ROW = 4  # trips to one island
SHORT_FOG = 6  # missing numbers, which is all that a trip of three turns has
MISSES_KEPT = 12
NEWS_FOR = 600  # sums; an island ahead that was hard before those is hard no longer
UNDATED_DAY = 60  # sums


class Standing(StrEnum):
    DONE = "done"
    SLIPPED = "slipped"  # still done, but lately missed often
    OPEN = "open"  # the boat has been there or passed it
    SAILING = "sailing"
    AHEAD = "ahead"

    @property
    def label(self) -> str:
        return {
            Standing.DONE: _("done"),
            Standing.SLIPPED: _("done, needs another look"),
            Standing.OPEN: _("open, not yet done"),
            Standing.SAILING: _("working on it"),
            Standing.AHEAD: _("still to come"),
        }[self]


@lru_cache(maxsize=512)
def _day_number(day: str) -> int:
    """0 for a day that comes from a flat clock battery, or that cannot be read."""
    try:
        return date.fromisoformat(day).toordinal() if day >= "2020" else 0
    except ValueError:
        return 0


def move_text(island: str, stamp: int) -> str:
    """For `Child.moved_to`. The stamp places the move among the games of every computer."""
    return f"{island} {stamp}"


def read_move(text: str) -> tuple[str, int] | None:
    island, _space, stamp = text.partition(" ")
    return (island, int(stamp)) if island in ISLANDS and stamp.isdecimal() else None


@dataclass
class Voyage:
    """Start with `begin`, `note` each first try in order, and end each game with `game_over`.

    Islands are given by key, and places by their index into ROUTE.
    """

    recall: Recall
    first: int
    at: int
    furthest: int
    logs: dict[str, Log] = field(default_factory=lambda: {key: Log() for key in ISLANDS})
    stay: Log = field(default_factory=Log)  # of the boat's island, since it came there
    came_from: int = 0  # the furthest place that it went back from by itself
    deepest: int = 0  # the last of DEEP_ROUTE to have opened
    stride: int = 0  # how many islands the last easy one could skip
    sent_to: str = ""  # the island that a teacher moved them to, until they finish it from then
    sums: int = 0
    judged: int = 0  # what `sums` was at the last `game_over`
    missed: list[Sum] = field(default_factory=list)  # and not got right since; oldest first
    trips: list[str] = field(default_factory=list)  # where the latest trips went
    since_treasure: int = 0  # trips

    @classmethod
    def begin(cls, first_island: str = "", quick_seconds: float = QUICK) -> Self:
        first = ROUTE.index(first_island) if first_island in ROUTE else 0
        return cls(Recall(quick_seconds), first, first, first)

    @classmethod
    def restored(cls, plain: dict[str, Any]) -> Self:
        """From what `vars` and JSON made of it."""
        parts: dict[str, Any] = {
            "recall": Recall.restored(plain["recall"]),
            "logs": {key: Log(**log) for key, log in plain["logs"].items()},
            "stay": Log(**plain["stay"]),
            "missed": [Sum.restored(*fact) for fact in plain["missed"]],
        }
        return cls(**plain | parts)

    def day_number(self, day: str) -> int:
        """Without a true date, days pass by the sums done, so that islands can still be done."""
        return _day_number(day) or 1 + self.sums // UNDATED_DAY

    def move(self, island: str) -> None:
        self.sent_to, self.stride, self.came_from = island, 0, 0
        self._moor(ROUTE.index(island) if island in ROUTE else self.at)

    def note(self, met: Met) -> None:
        fact, right, day = met.sum, met.right, self.day_number(met.day)
        log = self.logs[key := island_of(fact)]
        self.recall.note(met, day)
        log.note(ISLANDS[key], fact, right, day)
        log.met_at = self.sums = self.sums + 1
        if key == (self.sent_to or ROUTE[self.at]):
            self.stay.note(ISLANDS[key], fact, right, day)
            self.stay.timed += met.timed
            self.stay.quick += met.timed and self.recall.is_quick(met)
        if fact in self.missed:
            self.missed.remove(fact)
        if not right:
            self.missed = [*self.missed, fact][-MISSES_KEPT:]

    def game_over(self, trip: str = "", led: bool = False) -> None:
        """`trip` is a trip's island or kind, and `led` says that the voyage chose that island."""
        if trip and self.judged < self.sums:
            self.trips = [*self.trips, trip][-MOST_IN_A_ROW:]
            self.since_treasure = 0 if trip == TREASURE else self.since_treasure + 1
        played = {key for key, log in self.logs.items() if log.met_at > self.judged}
        self.judged = self.sums
        for key in played:
            self.logs[key].game_over()
        while self.deepest < len(DEEP_ROUTE) - 1 and self.logs[DEEP_ROUTE[self.deepest]].passed:
            self.deepest += 1
        # The boat has been there, even if today's rules or settings would not have taken it.
        if led and trip in played.intersection(ROUTE[self.at + 1 :]) and not self.sent_to:
            self._catch_up(trip)
        if self.sent_to in played:
            self.stay.game_over()
            if self.stay.done:
                self.sent_to = ""
                self._moor(self.at)
                if self.logs[ROUTE[self.at]].done:
                    self._sail_on(0)
        elif ROUTE[self.at] in played and self.next and not self.sent_to:
            self._judge_stay()

    # Moving the boat.

    def _moor(self, place: int) -> None:
        self.at, self.furthest, self.stay = place, max(place, self.furthest), Log()

    def _catch_up(self, island: str) -> None:
        """A trip in data format 2 recorded as few as seven of its island's sums."""
        if not self.logs[island].hard and self.logs[island].sums >= ENOUGH - 1:
            self._moor(ROUTE.index(island))
            self.stay = replace(self.logs[island], done=False)

    def _judge_stay(self) -> None:
        stay, here = self.stay, ISLANDS[ROUTE[self.at]]
        done = self.logs[here.key].done
        known = done or self.at < self.first
        # After an easy island, one slip is only a slip.
        easy = stay.easy(slips=min(self.stride, 1))
        if (easy or (here.missing and stay.right == stay.sums >= SHORT_FOG)) and not self.visiting:
            quick = stay.fluent or here.sea not in ("to-10", "to-20")
            self.stride = min(self.stride + 1, LONGEST_SKIP) if quick else 0
            self._sail_on(self.stride)
        elif self.at and (stay.far_too_hard or (stay.hard and self._skipped(self.at - 1))):
            self.stride, self.came_from = 0, max(self.came_from, self.at)
            self._moor(self.at - 1)
        # A short visit is enough to an island that was known before.
        elif stay.passed or (stay.at_three_in_four(ENOUGH) if known and self.visiting else done):
            self.stride = 0
            self._sail_on(0)

    def _skipped(self, place: int) -> bool:
        """The boat passed it, and nothing since has shown it to be known."""
        log = self.logs[ROUTE[place]]
        return place >= self.first and not log.done and (log.sums < ENOUGH or log.hard)

    def _sail_on(self, skips: int) -> None:
        for place, key in enumerate(ROUTE[self.at + 1 :], self.at + 1):
            log = self.logs[key]
            stop = not skips or log.hard or ISLANDS[key].never_skipped
            if key == ROUTE[-1] or (stop and not log.done):
                return self._moor(place)
            skips -= not log.done

    # What comes next.

    @property
    def sea(self) -> str:
        """The one that the boat is in."""
        return ISLANDS[ROUTE[self.at]].sea

    @property
    def visiting(self) -> bool:
        """The boat has gone back."""
        return self.at < self.came_from

    def is_visit(self, island: str) -> bool:
        """Going there is going back, which a child is shown as a visit to a friend."""
        return bool(self.next) and island in ROUTE[: max(self.at, self.came_from)]

    @property
    def not_done(self) -> list[str]:
        """Of the open islands from the child's first, the furthest first."""
        return [key for key in ROUTE[self.first : self.at + 1][::-1] if not self.logs[key].done]

    @property
    def next(self) -> str | None:
        """The island being learnt. None once the voyage is over."""
        if self.sent_to or self.at < len(ROUTE) - 1:
            return self.sent_to or ROUTE[self.at]
        return next(iter(self.not_done), None)

    @property
    def next_deep(self) -> str | None:
        if self.sent_to in DEEP_ROUTE:
            return self.sent_to
        opened = DEEP_ROUTE[: self.deepest + 1][::-1]
        return next((key for key in opened if not self.logs[key].done), None)

    def heading(self, deep: bool = False) -> str:
        """The island being learnt, or the last when none is left."""
        return (self.next_deep or DEEP_ROUTE[-1]) if deep else (self.next or ROUTE[-1])

    @property
    def fact_islands(self) -> list[str]:
        """Those whose facts are reviewed: behind the boat, and perhaps its own."""
        behind = ROUTE[: max(self.at + self.logs[ROUTE[self.at]].ready_for_review, 1)]
        return [key for key in behind if key in OF_FACTS]

    @property
    def doubted(self) -> list[str]:
        return [key for key, log in self.logs.items() if log.doubted]

    @property
    def _passed_seas(self) -> set[str]:
        """Those whose last island is done, or was left behind by answering its sums."""
        lasts = {sea: islands[-1].key for sea, islands in BY_SEA.items() if sea != DEEP}
        left = [key for key in ROUTE[self.first : self.furthest] if self.logs[key].sums >= ENOUGH]
        return {sea for sea, key in lasts.items() if key in left or self.logs[key].done}

    def reach(self, given: str) -> Reach:
        """The sums that games ask: the child's own setting, widened by the seas passed."""
        if given not in GROWING:
            return Reach(given)
        passed = self._passed_seas
        if passed - {"to-10"}:
            return Reach.ALL
        return Reach.TWENTY if "to-10" in passed else Reach(given)

    def deep_open(self, given_reach: str) -> bool:
        return self.reach(given_reach).below_zero or self.sent_to in DEEP_ROUTE

    @property
    def deep_suggested(self) -> bool:
        return bool(self.next_deep and self._passed_seas - {"to-10"})

    # How it has gone.

    def tally(self, island: str) -> Tally:
        return Tally(self.logs[island].sums, self.logs[island].right)

    def recent(self, island: str) -> Tally:
        return self.logs[island].recent

    def standing(self, island: str) -> Standing:
        log = self.logs[island]
        if log.done:
            return Standing.SLIPPED if log.hard else Standing.DONE
        if island == self.next or (island == self.next_deep and log.sums):
            return Standing.SAILING
        deep = DEEP_ROUTE[: self.deepest + 1] if self.deepest else ()
        return Standing.OPEN if island in ROUTE[: self.furthest + 1] + deep else Standing.AHEAD

    @property
    def done(self) -> list[str]:
        """The islands finished by answering their sums, so never one that was only skipped."""
        return [key for key, log in self.logs.items() if log.done]

    @property
    def finished_seas(self) -> list[str]:
        """Seas whose last island is done and whose other islands are done or open."""
        done = set(self.done)
        behind = done.union(ROUTE[: self.furthest])
        return [
            sea
            for sea, islands in BY_SEA.items()
            if islands[-1].key in done and all(island.key in behind for island in islands)
        ]

    def is_hard(self, island: str) -> bool:
        log = self.logs[island]
        lately = self.sums - log.met_at < NEWS_FOR
        return log.hard and (lately or island in ROUTE[: self.furthest + 1])

    @property
    def hard(self) -> list[str]:
        """In sailing order, wherever the boat is."""
        return [*filter(self.is_hard, ISLANDS)]

    @property
    def hardest(self) -> str | None:
        """The hard island to see to first: the one being learnt, or else the earliest."""
        hard = sorted(self.hard, key=lambda key: (key in DEEP_ROUTE, self.can_wait(key)))
        return self.next if self.next in hard else next(iter(hard), None)

    def can_wait(self, island: str) -> bool:
        """Games ask sums that the voyage has yet to teach, so some misses there are no alarm."""
        ahead = island in ROUTE[self.furthest + 1 :] and island != self.next
        return ahead and not self.logs[island].mostly_missed

    @property
    def stuck_on(self) -> str | None:
        """The hardest island. A child who is sound within 20 is stretched by it, not stuck."""
        hardest = self.hardest
        stuck = hardest in ROUTE and not self.can_wait(hardest) and not self.sound_within_20
        return hardest if stuck else None

    def harder_way(self, island: str) -> str | None:
        """Adding or taking away, if that is hard and the other is not."""
        log = self.logs[island]
        ways = [way for way in (ADD, SUBTRACT) if 10 * (t := log.recent_of(way)).right < 7 * t.sums]
        return ways[0] if len(ways) == 1 and not ISLANDS[island].one_way else None

    def state(self, skill: str) -> State:
        """A skill is only a group of islands, so it stands as they do."""
        islands, way = BY_SKILL[skill]
        logs = [self.logs[key] for key in islands]
        hard_ways = {self.harder_way(key) for key in islands if self.is_hard(key)}
        if hard_ways and (not way or hard_ways & {None, way}):
            return State.PRACTISE
        # Only a trip to its own island asks a missing number, and some children start past that.
        if all(self.logs[key].done for key in islands if not ISLANDS[key].missing):
            return State.SECURE
        sums = sum((log.recent_of(way) if way else log.recent).sums for log in logs)
        return State.GROWING if sums >= ENOUGH_TO_TELL else State.TOO_FEW

    @property
    def sound_within_20(self) -> bool:
        """Nine in ten in both seas, with nothing hard. Review takes long to finish each island."""
        seas = [[island.key for island in BY_SEA[sea]] for sea in ("to-10", "to-20")]
        tallies = [Tally.total(map(self.recent, keys)) for keys in seas]
        sound = all(sums >= 2 * WINDOW and 10 * right >= 9 * sums for sums, right in tallies)
        return sound and not any(self.is_hard(key) for keys in seas for key in keys)
