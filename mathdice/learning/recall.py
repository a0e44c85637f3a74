"""Which facts a child knows by heart, and when each is due again. docs/voyage.md has the rules."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from itertools import chain, zip_longest
from random import Random
from typing import Any, NamedTuple, Self

from mathdice.engine.sums import Sum
from mathdice.i18n import _
from mathdice.learning.islands import island_of
from mathdice.learning.skills import Met

QUICK, NEEDS_LONGER = 4, 10  # seconds to recall a fact and type it, but not to count it out
GAPS = (1, 3, 7, 21, 60)  # days
FIRST_GAP = 2  # of those, for a fact that was quick from the start
HAND = 6  # unlearnt facts that are practised at a time
STUCK_DAYS, REST_DAYS = 4, 14  # a fact that stays slow so long makes room for others
COUNTING_SUMS = 20  # the latest right answers, which tell whether a child still counts

_PARTS = [(a, b) for a in range(1, 11) for b in range(1, 11)]
FACTS = tuple(fact for a, b in _PARTS for fact in (Sum.of(a, b), Sum.of(a + b, -b)))
# Reports show these sums too, but they are never due.
_BELOW_ZERO = [Sum.of(a - 1, -b) for a, b in _PARTS if a <= b]
_PLACES = {fact: place for place, fact in enumerate((*FACTS, *_BELOW_ZERO))}


class Known(StrEnum):
    BY_HEART = "by_heart"
    WORKED_OUT = "worked_out"
    MISSED = "missed"
    NOT_MET = "not_met"

    @property
    def label(self) -> str:
        return {
            Known.BY_HEART: _("by heart"),
            Known.WORKED_OUT: _("worked out"),
            Known.MISSED: _("missed"),
            Known.NOT_MET: _("not met"),
        }[self]


def overdue(seen: int, gap: int, today: int) -> float:
    """From 1 it is due. So is whatever a fast clock dated in the future."""
    return (today - seen) / GAPS[gap] if seen <= today else 1


def by_turns(*queues: Iterable[Sum]) -> list[Sum]:
    """The first of each, then the second of each, and none twice."""
    return [*dict.fromkeys(filter(None, chain.from_iterable(zip_longest(*queues))))]


@lru_cache(maxsize=64)
def _facts_of(islands: frozenset[str]) -> list[tuple[int, Sum]]:
    """Each with its place among the memories."""
    return [(place, fact) for place, fact in enumerate(FACTS) if island_of(fact) in islands]


class Memory(NamedTuple):
    """Of one fact. Days are day numbers."""

    known: str = Known.NOT_MET
    seen: int = 0  # when it was last missed or timed
    gap: int = 0  # an index into GAPS
    run: int = 0  # days in a row that it was quick; if negative, answers in a row that were not
    unlearnt_days: int = 0  # on which it was missed or slow, since it was last by heart
    since: int = 0  # when it began to wait for a place in hand
    settled: int = 0  # 1 once it has held, and -1 once it has twice been missed or slow

    def after(self, right: bool, quick: bool, day: int) -> "Memory":
        known, seen, gap, run, days, since, settled = self
        if not quick:
            days, run = days + (day != seen or not days), min(run, 0) - 1
            since = day + REST_DAYS if days % STUCK_DAYS == 0 else since or day
            known, gap = Known.WORKED_OUT if right else Known.MISSED, max(gap - 2, 0)
        elif not seen:
            known, gap, run = Known.BY_HEART, FIRST_GAP, 1
        elif day == seen and run > 0:
            return self
        elif known == Known.BY_HEART:
            gap, run = min(gap + (overdue(seen, gap, day) >= 1), len(GAPS) - 1), run + 1
        elif run == 1:
            known, gap, run, days, since = Known.BY_HEART, gap + 1, 2, 0, 0
        else:
            known, run = Known.WORKED_OUT, 1
        # Practice gives a shaky fact many chances to be lucky twice, so it has to be quick again.
        settled = -1 if run <= -2 else 1 if run >= (3 if settled else 2) else settled
        return Memory(known, day, gap, run, days, since, settled)

    @property
    def in_doubt(self) -> bool:
        """One slip is worth a second look, and so is a fact that has only just become quick."""
        return self.run == -1 or (self.run > 0 and (self.settled < 0 or self.unlearnt_days > 0))


@dataclass
class Recall:
    quick_seconds: float = QUICK
    memories: list[Memory] = field(default_factory=lambda: [Memory()] * len(_PLACES))
    # Facts that settled as known after settling as unknown, less those that went the other way.
    learnt_by_day: dict[str, int] = field(default_factory=dict)
    counted: str = ""  # the latest right answers, 1 for one that took twice as long as quick

    @classmethod
    def restored(cls, plain: dict[str, Any]) -> Self:
        parts: dict[str, Any] = {"memories": [*map(Memory._make, plain["memories"])]}
        return cls(**plain | parts)

    def is_quick(self, met: Met) -> bool:
        return met.right and met.seconds <= self.quick_seconds

    def note(self, met: Met, day: int) -> None:
        if (place := _PLACES.get(met.sum)) is None:
            return
        before, is_fact = self.memories[place], place < len(FACTS)
        if met.right and is_fact:
            mark = "1" if met.seconds > 2 * self.quick_seconds else "0"
            self.counted = (self.counted + mark)[-COUNTING_SUMS:]
        if met.timed or not met.right:
            now = self.memories[place] = before.after(met.right, self.is_quick(met), day)
            if is_fact and now.settled == -before.settled != 0:
                self.learnt_by_day[met.day] = self.learnt_by_day.get(met.day, 0) + now.settled
        elif before.known in (Known.NOT_MET, Known.MISSED):
            self.memories[place] = before._replace(known=Known.WORKED_OUT)

    # How it stands.

    def known(self, fact: Sum) -> Known:
        return Known(self.memories[_PLACES[fact]].known)

    @property
    def counts(self) -> dict[Known, int]:
        found = [memory.known for memory in self.memories[: len(FACTS)]]
        return {known: found.count(known) for known in Known}

    def learnt_on(self, days: Collection[str]) -> int:
        return sum(self.learnt_by_day.get(day, 0) for day in days)

    @property
    def still_counting(self) -> bool:
        return 4 * self.counted.count("1") >= 3 * max(len(self.counted), COUNTING_SUMS // 2)

    # What to ask. `islands` are those whose facts may be.

    def _of(self, islands: Collection[str]) -> dict[Sum, Memory]:
        return {fact: self.memories[at] for at, fact in _facts_of(frozenset(islands))}

    def in_hand(self, islands: Collection[str], today: int) -> list[Sum]:
        """A fact keeps its place until it is by heart or has to rest."""
        waiting = {
            fact: (memory.since, fact.size)
            for fact, memory in self._of(islands).items()
            if memory.unlearnt_days and not today < memory.since <= today + REST_DAYS
        }
        return sorted(waiting, key=waiting.__getitem__)[:HAND]

    def staying_slow(self, islands: Collection[str], today: int) -> list[Sum]:
        days = {f: self.memories[_PLACES[f]].unlearnt_days for f in self.in_hand(islands, today)}
        return sorted((fact for fact in days if days[fact] >= 2), key=lambda fact: -days[fact])

    def in_order(
        self, islands: Collection[str], doubted: Collection[str], today: int
    ) -> tuple[list[Sum], list[Sum]]:
        """The facts that are due, most pressing first, and then the rest."""
        memories, hand = self._of(islands), self.in_hand(islands, today)
        shuffled = Random(today).sample([*memories.items()], len(memories))  # for those that tie

        def waited(fact: Sum) -> float:
            return overdue(memories[fact].seen, memories[fact].gap, today)

        def seen(fact: Sum) -> int:
            return memories[fact].seen

        def not_today(fact: Sum) -> bool:
            return memories[fact].seen != today

        by_heart = [fact for fact, m in shuffled if m.known == Known.BY_HEART]
        by_heart.sort(key=waited, reverse=True)
        untimed = [fact for fact, m in shuffled if not m.seen]
        unlearnt = sorted((fact for fact, m in shuffled if m.unlearnt_days), key=seen)
        in_doubt = sorted(
            (fact for fact, m in shuffled if m.seen != today and m.in_doubt), key=seen
        )
        again = by_turns(
            (f for f in hand if not_today(f) or memories[f].known == Known.MISSED),
            in_doubt[::2],
            in_doubt[1::2],
            (fact for fact in by_heart + untimed if island_of(fact) in doubted and not_today(fact)),
            untimed,
            (fact for fact in by_heart if waited(fact) >= 1),
            # It may have been learnt elsewhere.
            (fact for fact in unlearnt if today - memories[fact].seen >= GAPS[-2]),
        )
        not_met = [fact for fact in untimed if memories[fact].known == Known.NOT_MET]
        due = by_turns(not_met[::2], again, not_met[1::2])
        return due, [*dict.fromkeys(due + by_heart + hand + unlearnt)][len(due) :]
