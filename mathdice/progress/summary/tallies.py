"""Counting the tries of some games, for the reports."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise
from statistics import median
from typing import Self

from mathdice.engine.sums import Asked, Sum
from mathdice.learning.skills import QUICK_SECONDS, RECENT, SKILLS, Tally, skill_of
from mathdice.progress.history import CORRECT, RIGHT_FIRST_TIME, SUM, sum_of
from mathdice.progress.summary.diary import Miss
from mathdice.storage.store import Store, among

Days = tuple[str, str]  # the first and the last, as YYYY-MM-DD
ANY_DAY: Days = ("", "~")
LONGEST_PAUSE = 120  # seconds between two tries; after a longer one the child had left the game

# A first try as one word: Python takes one long string much faster than a row for each sum.
_PACKED = (
    f"start || ' ' || (16 * amount + 8 * (tenths <= {10 * QUICK_SECONDS})"
    f" + 4 * (asked != 'answer') + 2 * (direction > 0) + {RIGHT_FIRST_TIME})"
)


@cache
def _unpacked(code: str) -> tuple[Sum, bool, bool]:
    """The sum, whether it was right first time, and whether quickly too."""
    start, rest = map(int, code.split())
    amount, flags = divmod(rest, 16)
    fact = sum_of(start, 1 if flags & 2 else -1, amount, Asked.RIGHT if flags & 4 else Asked.ANSWER)
    return fact, bool(flags & 1), flags & 9 == 9


def _words(text: str | None) -> list[str]:
    return text.split(",") if text else []


@dataclass
class Counts:
    """Of first tries. Games are added to it, in any order."""

    codes: Counter[str] = field(default_factory=Counter)
    wrong: Counter[str] = field(default_factory=Counter)  # each sum and what was typed, as JSON
    tenths: Counter[str] = field(default_factory=Counter)  # of a second, that each took
    at_play: int = 0  # tenths of a second, with the rolling and picking between the sums

    @classmethod
    def restored(cls, text: str) -> Self:
        codes, wrong, tenths, at_play = json.loads(text)
        return cls(Counter(codes), Counter(wrong), Counter(tenths), at_play)

    def as_text(self) -> str:
        return json.dumps([*vars(self).values()], separators=(",", ":"))

    def add(self, store: Store, seats: Sequence[int], period: Days) -> None:
        tries = f"FROM tries WHERE seat IN {among(seats)} AND day BETWEEN ? AND ?"
        firsts = f"{tries} AND attempt = 1"
        self.codes.update(_words(store.value(f"SELECT group_concat({_PACKED}) {firsts}", *period)))
        wrong = f"SELECT json_array({SUM}, typed, about) {firsts} AND NOT {CORRECT}"
        self.wrong.update(miss for (miss,) in store.run(wrong, *period))
        self._add_time(store, tries, period)

    def _add_time(self, store: Store, which: str, period: Days) -> None:
        for thinking, tries, times, firsts in store.run(
            "SELECT total(tenths), count(*), json_group_array(time),"
            f" group_concat(CASE attempt WHEN 1 THEN tenths END) {which} GROUP BY seat",
            *period,
        ):
            gaps = [after - before for before, after in pairwise(sorted(json.loads(times)))]
            played = [gap for gap in gaps if gap <= LONGEST_PAUSE]
            # The first try, and any after a pause, take as long as the others did.
            spent = 10 * sum(played) * tries / len(played) if played else 0
            self.at_play += round(max(thinking, spent))
            self.tenths.update(_words(firsts))

    def by_fact(self) -> dict[Sum, Tally]:
        facts: dict[Sum, Tally] = {}
        for code, count in self.codes.items():
            fact, right, _quick = _unpacked(code)
            facts[fact] = facts.get(fact, Tally()).plus(count, right)
        return facts

    def quick(self) -> dict[Sum, int]:
        return {_unpacked(code)[0]: n for code, n in self.codes.items() if _unpacked(code)[2]}

    def misses(self) -> list[Miss]:
        rows = sorted(
            zip(json.loads(f"[{','.join(self.wrong)}]"), self.wrong.values(), strict=True)
        )
        return [Miss(sum_of(*fact), typed, about, times) for (*fact, typed, about), times in rows]

    @property
    def typical_seconds(self) -> float | None:
        each = Counter({int(tenths): count for tenths, count in self.tenths.items()})
        return median(each.elements()) / 10 if each else None


def recent(
    store: Store, now: dict[str, Tally], seats: Sequence[int], until: str
) -> dict[str, Tally]:
    """Each skill's latest sums up to that day, from seats that are given oldest first."""
    results: dict[str, list[bool]] = {skill: [] for skill in SKILLS}
    firsts = "FROM tries WHERE seat = ? AND attempt = 1 AND day <= ? ORDER BY step DESC"
    for seat in reversed(seats):
        if all(len(results[skill]) >= tally.sums for skill, tally in now.items()):
            break
        for (code,) in store.run(f"SELECT {_PACKED} {firsts}", seat, until):
            fact, right, _quick = _unpacked(code)
            results[skill_of(fact)].append(right)
    return {skill: Tally.of(results[skill][:RECENT]) for skill in SKILLS}
