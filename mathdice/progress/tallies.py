"""Counts for the reports, read from the games of their period alone."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import cache
from itertools import pairwise

from mathdice.engine.sums import Asked, Sum
from mathdice.learning.skills import QUICK_SECONDS, RECENT, SKILLS, Tally, skill_of
from mathdice.progress.diary import Miss
from mathdice.progress.history import CORRECT, RIGHT_FIRST_TIME, SUM, sum_of
from mathdice.progress.store import Store, among
from mathdice.progress.voyages import Record

Days = tuple[str, str]  # the first and the last, as YYYY-MM-DD
ANY_DAY: Days = ("", "~")
LONGEST_PAUSE = 120  # seconds between two tries; after a longer one the child had left the game

# A first try as one word. Handing Python one string for each day, not one row for each sum,
# is what lets a class's year be read in a fraction of a second.
_PACKED = (
    f"start || ' ' || (16 * amount + 8 * (tenths <= {10 * QUICK_SECONDS})"
    f" + 4 * (asked != 'answer') + 2 * (direction > 0) + {RIGHT_FIRST_TIME})"
)


@cache
def _unpacked(code: str) -> tuple[Sum, str, bool, bool]:
    """The sum, its skill, whether it was right first time, and whether quickly too."""
    start, rest = map(int, code.split())
    amount, flags = divmod(rest, 16)
    fact = sum_of(start, 1 if flags & 2 else -1, amount, Asked.RIGHT if flags & 4 else Asked.ANSWER)
    return fact, skill_of(fact), bool(flags & 1), flags & 9 == 9


def _codes(packed: Iterable[str]) -> list[str]:
    return text.split(",") if (text := ",".join(packed)) else []


def _tries_in(record: Record, period: Days) -> str:
    """It takes the period as its two values."""
    return f"FROM tries WHERE seat IN {among(record.seats_in(*period))} AND day BETWEEN ? AND ?"


class Counts:
    """A child's first tries in a period."""

    def __init__(self, store: Store, record: Record, period: Days) -> None:
        packed = f"SELECT day, group_concat({_PACKED}) {_tries_in(record, period)} AND attempt = 1"
        self._by_day: dict[str, str] = dict(store.run(f"{packed} GROUP BY day", *period))
        self.days = sorted(self._by_day)
        self._all = self._on(self.days)

    def _on(self, days: Iterable[str]) -> Counter[str]:
        return Counter(_codes(map(self._by_day.__getitem__, days)))

    def by_fact(self) -> dict[Sum, Tally]:
        facts: dict[Sum, Tally] = {}
        for code, count in self._all.items():
            fact, _skill, right, _quick = _unpacked(code)
            facts[fact] = facts.get(fact, Tally()).plus(count, right)
        return facts

    def quick(self) -> dict[Sum, int]:
        return {_unpacked(code)[0]: n for code, n in self._all.items() if _unpacked(code)[3]}

    def by_skill(self, days: Iterable[str] | None = None) -> dict[str, Tally]:
        sums, right = dict.fromkeys(SKILLS, 0), dict.fromkeys(SKILLS, 0)
        for code, count in (self._all if days is None else self._on(days)).items():
            _sum, skill, was_right, _quick = _unpacked(code)
            sums[skill] += count
            if was_right:
                right[skill] += count
        return {skill: Tally(sums[skill], right[skill]) for skill in SKILLS}


def recent(store: Store, record: Record, until: str) -> dict[str, Tally]:
    """Each skill's latest sums up to that day."""
    if until >= max(record.diary.sums, default=""):
        return record.diary.recent
    results: dict[str, list[bool]] = defaultdict(list)
    for seat in reversed(record.seats_in("", until)):
        if all(len(results[skill]) >= len(marks) for skill, marks in record.diary.marks.items()):
            break
        firsts = "FROM tries WHERE seat = ? AND attempt = 1 AND day <= ? ORDER BY step DESC"
        for (code,) in store.run(f"SELECT {_PACKED} {firsts}", seat, until):
            _sum, skill, right, _quick = _unpacked(code)
            results[skill].append(right)
    return {skill: Tally.of(results[skill][:RECENT]) for skill in SKILLS}


def misses(store: Store, record: Record, period: Days) -> list[Miss]:
    """Wrong first tries."""
    return [
        Miss(sum_of(*fact), typed, about, count)
        for *fact, typed, about, count in store.run(
            f"SELECT {SUM}, typed, about, count(*) {_tries_in(record, period)}"
            f" AND attempt = 1 AND NOT {CORRECT} GROUP BY 1, 2, 3, 4, 5, 6",
            *period,
        )
    ]


def seconds(store: Store, record: Record, period: Days) -> tuple[float, list[float]]:
    """The time at play, with the rolling and picking between the sums, and each first try's."""
    at_play, firsts = 0.0, []
    for thinking, tries, times, tenths in store.run(
        "SELECT total(tenths) / 10, count(*), json_group_array(time),"
        " group_concat(CASE attempt WHEN 1 THEN tenths END)"
        f" {_tries_in(record, period)} GROUP BY seat",
        *period,
    ):
        gaps = [after - before for before, after in pairwise(sorted(json.loads(times)))]
        played = [gap for gap in gaps if gap <= LONGEST_PAUSE]
        # The first try, and any after a pause, take as long as the others did.
        at_play += max(thinking, sum(played) * tries / len(played) if played else 0)
        firsts.append(tenths)
    return at_play, [int(each) / 10 for each in _codes(filter(None, firsts))]
