"""Which islands a child has learnt, and which comes next. docs/voyage.md has the rules."""

from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from typing import Any, Self

from mathdice.engine.sums import ADD, Asked, Sum
from mathdice.i18n import _
from mathdice.learning.ages import GROWING, Reach
from mathdice.learning.islands import BY_SEA, DEEP, DEEP_ROUTE, ISLANDS, ROUTE, island_of
from mathdice.learning.skills import Tally

WINDOW = 12  # recent sums of adding, and as many of taking away
ENOUGH = 20  # of them, nine in ten right finish an island
FLAWLESS, ONE_SLIP = 9, 14  # an island's first 9 sums all right, or 13 of 14, also finish it
ENOUGH_TO_WORRY = 8  # recent sums, before an island can be called hard
LONGEST_SKIP = 3
MISSES_KEPT = 12
_PARTS = [(a, b) for a in range(1, 11) for b in range(1, 11)]
_FACTS = [fact for a, b in _PARTS for fact in (Sum.of(a, b), Sum.of(a + b, -b))]
FACTS = {fact: place for place, fact in enumerate(_FACTS)}


class Standing(StrEnum):
    DONE = "done"
    SLIPPED = "slipped"  # still done, but lately missed often
    SKIPPED = "skipped"  # passed over without being finished
    SAILING = "sailing"
    AHEAD = "ahead"

    @property
    def label(self) -> str:
        return {
            Standing.DONE: _("done"),
            Standing.SLIPPED: _("done, needs another look"),
            Standing.SKIPPED: _("skipped"),
            Standing.SAILING: _("working on it"),
            Standing.AHEAD: _("still to come"),
        }[self]


@dataclass
class Log:
    """A child's first tries on one island."""

    sums: int = 0
    right: int = 0
    adding: str = ""  # the latest results, 1 for right first time
    taking: str = ""
    met_at: int = 0  # `Voyage.sums` when the child last had a sum of this island
    done: bool = False

    def note(self, fact: Sum, right: bool, island: str) -> None:
        self.sums, self.right = self.sums + 1, self.right + 1 if right else self.right
        mark, both = "1" if right else "0", len(ISLANDS[island].operations) == 2
        # An island with one operation fills both windows with it.
        if fact.operation == ADD if both else self.sums % 2:
            self.adding = (self.adding + mark)[-WINDOW:]
        else:
            self.taking = (self.taking + mark)[-WINDOW:]
        self.done = self.done or (right and (self.easy or self._secure))

    @property
    def recent(self) -> Tally:
        marks = self.adding + self.taking
        return Tally(len(marks), marks.count("1"))

    @property
    def _fewer(self) -> int:
        return min(len(self.adding), len(self.taking))

    @property
    def easy(self) -> bool:
        needs = {0: FLAWLESS, 1: ONE_SLIP}.get(self.sums - self.right)
        return needs is not None and self.sums >= needs and self._fewer >= 4

    @property
    def _secure(self) -> bool:
        sums, right = self.recent
        return sums >= ENOUGH and self._fewer >= WINDOW // 2 and 10 * right >= 9 * sums

    @property
    def hard(self) -> bool:
        sums, right = self.recent
        return sums >= ENOUGH_TO_WORRY and 10 * right < 7 * sums


def move_text(island: str, stamp: int) -> str:
    """For `Child.moved_to`. The stamp places the move among the games of every computer."""
    return f"{island} {stamp}"


def read_move(text: str) -> tuple[str, int] | None:
    island, _space, stamp = text.partition(" ")
    return (island, int(stamp)) if island in ISLANDS and stamp.isdecimal() else None


@dataclass
class Voyage:
    """Start with `begin`, then `note` each first try in order. Islands are given by key."""

    logs: dict[str, Log] = field(default_factory=lambda: {key: Log() for key in ISLANDS})
    at: int = 0  # an index into ROUTE; each island before it is done or skipped
    stride: int = 0  # how many islands the last easy one skipped
    sent_to: str = ""  # the island that a teacher moved them to, until they finish it from then
    since_sent: Log = field(default_factory=Log)
    sums: int = 0
    missed: list[Sum] = field(default_factory=list)  # and not got right since; oldest first
    # For each adding and taking-away fact, what `sums` was when it was last met.
    facts_met: list[int] = field(default_factory=lambda: [0] * len(FACTS))

    @classmethod
    def begin(cls, first_island: str = "") -> Self:
        return cls(at=ROUTE.index(first_island) if first_island in ROUTE else 0)

    @classmethod
    def restored(cls, plain: dict[str, Any]) -> Self:
        """From what `asdict` and JSON made of it."""
        parts: dict[str, Any] = {
            "logs": {key: Log(**log) for key, log in plain["logs"].items()},
            "since_sent": Log(**plain["since_sent"]),
            "missed": [Sum(a, way, b, Asked(asked)) for a, way, b, asked in plain["missed"]],
        }
        return cls(**plain | parts)

    def move(self, island: str) -> None:
        self.sent_to, self.since_sent, self.stride = island, Log(), 0
        if island in ROUTE:
            self.at = ROUTE.index(island)

    def note(self, fact: Sum, right: bool) -> None:
        log = self.logs[island := island_of(fact)]
        log.note(fact, right, island)
        log.met_at = self.sums = self.sums + 1
        if fact in FACTS:
            self.facts_met[FACTS[fact]] = self.sums
        if fact in self.missed:
            self.missed.remove(fact)
        if not right:
            self.missed = [*self.missed, fact][-MISSES_KEPT:]
        if self.sent_to:
            if island == self.sent_to:
                self.since_sent.note(fact, right, island)
            if self.since_sent.done:
                self.sent_to = ""
                self._sail_on(0)
        elif log.done:
            if island == self.next:
                if log.easy:
                    self.stride = min(self.stride + 1, LONGEST_SKIP)
                elif 10 * log.right < 9 * log.sums:
                    self.stride = 0
                self._sail_on(self.stride)
        elif not right and log.hard and island in ROUTE[: self.at + 1]:
            self._ease_back(ROUTE.index(island))

    def _sail_on(self, skips: int) -> None:
        for key in ROUTE[self.at :]:
            log = self.logs[key]
            if not log.done:
                # No other sum stands for a missing number, nor for the last island.
                if not skips or log.hard or ISLANDS[key].missing or key == ROUTE[-1]:
                    return
                skips -= 1
            self.at += 1

    def _ease_back(self, hard: int) -> None:
        """Go back to a skipped island that proves hard, or halfway over those just skipped."""
        first = hard
        while hard == self.at and first and not self.logs[ROUTE[first - 1]].done:
            first -= 1
        self.at, self.stride = (first + hard) // 2, 0

    # What comes next.

    @property
    def next(self) -> str | None:
        """None after the last island."""
        return self.sent_to or (ROUTE[self.at] if self.at < len(ROUTE) else None)

    @property
    def next_deep(self) -> str | None:
        if self.sent_to in DEEP_ROUTE:
            return self.sent_to
        return next((key for key in DEEP_ROUTE if not self.logs[key].done), None)

    def heading(self, deep: bool = False) -> str:
        """Where a trip goes: when none is left, to the last island, with the hardest mixed in."""
        return (self.next_deep or DEEP_ROUTE[-1]) if deep else (self.next or ROUTE[-1])

    def reach(self, given: str) -> Reach:
        """The sums that games ask: the child's own setting, widened by the seas finished."""
        if given not in GROWING:
            return Reach(given)
        finished = set(self.finished_seas)
        if finished - {"to-10", DEEP}:
            return Reach.ALL
        return Reach.TWENTY if "to-10" in finished else Reach(given)

    def deep_open(self, given_reach: str) -> bool:
        return self.reach(given_reach).below_zero or self.sent_to in DEEP_ROUTE

    @property
    def deep_suggested(self) -> bool:
        return bool(self.next_deep and set(self.finished_seas) - {"to-10"})

    # How it has gone.

    def tally(self, island: str) -> Tally:
        return Tally(self.logs[island].sums, self.logs[island].right)

    def recent(self, island: str) -> Tally:
        return self.logs[island].recent

    def unmet_for(self, fact: Sum) -> float:
        """How many sums ago one of the 200 facts was met; 0 for any other sum."""
        if fact not in FACTS:
            return 0
        return self.sums - met if (met := self.facts_met[FACTS[fact]]) else inf

    def standing(self, island: str) -> Standing:
        log = self.logs[island]
        if log.done:
            return Standing.SLIPPED if log.hard else Standing.DONE
        if island == self.next or (island == self.next_deep and log.sums):
            return Standing.SAILING
        return Standing.SKIPPED if island in ROUTE[: self.at] else Standing.AHEAD

    def ring(self, island: str) -> float:
        """How full the island's progress ring is, from 0 to 1. Only a done island has 1."""
        log = self.since_sent if island == self.sent_to else self.logs[island]
        # It grows with every right answer, and a miss takes nothing away.
        return 1 if log.done else min(log.right / (log.right + WINDOW), 0.95)

    @property
    def done(self) -> list[str]:
        """The islands finished by answering their sums, so never one that was only skipped."""
        return [key for key, log in self.logs.items() if log.done]

    @property
    def slipped(self) -> list[str]:
        return [key for key in self.done if self.logs[key].hard]

    @property
    def finished_seas(self) -> list[str]:
        """Seas whose last island is done and whose other islands are done or skipped."""
        done = set(self.done)
        behind = done.union(ROUTE[: self.at])
        return [
            sea
            for sea, islands in BY_SEA.items()
            if islands[-1].key in done and all(island.key in behind for island in islands)
        ]

    @property
    def struggling(self) -> str | None:
        """The island to help with. Never one of the deep, which is extension work."""
        here = [self.next] if self.next in ROUTE and self.logs[self.next].hard else []
        return next((key for key in (*here, *self.slipped) if key in ROUTE), None)
