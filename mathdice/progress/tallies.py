"""Counts for the reports, read quickly enough for a class's whole history."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache

from mathdice.engine.sums import Asked, Sum
from mathdice.learning.skills import RECENT, SKILLS, Tally, skill_of
from mathdice.progress.children import Child
from mathdice.progress.history import CORRECT, RIGHT_FIRST_TIME, SUM, seats_of, sum_of
from mathdice.progress.store import Store, among

Days = tuple[str, str]  # the first and the last, as YYYY-MM-DD
ANY_DAY: Days = ("", "~")

# A first try as one word. Handing Python one string for each game, not one row for each sum,
# is what lets a class's year be read in a fraction of a second.
_FLAGS = f"4 * (asked != 'answer') + 2 * (direction > 0) + {RIGHT_FIRST_TIME}"
_PACKED = f"start || ' ' || (8 * amount + {_FLAGS})"


@cache
def _unpacked(code: str) -> tuple[Sum, str, bool]:
    start, rest = map(int, code.split())
    amount, flags = divmod(rest, 8)
    fact = sum_of(start, 1 if flags & 2 else -1, amount, Asked.RIGHT if flags & 4 else Asked.ANSWER)
    return fact, skill_of(fact), bool(flags & 1)


def _tries_of(child: Child) -> str:
    return (
        "FROM seats CROSS JOIN tries ON seat = seats.id"
        f" WHERE child IN {among(child.ids)} AND left_out = 0"
    )


def _packed_days(store: Store, child: Child) -> Iterator[tuple[str, str]]:
    """A day and its packed first tries, game by game, oldest first."""
    firsts = "FROM tries WHERE seat = {} AND attempt = 1"
    games = dict(
        store.run(
            f"SELECT id, (SELECT min(day) || max(day) || group_concat({_PACKED})"
            f" {firsts.format('seats.id')}) FROM seats WHERE child IN {among(child.ids)}"
        )
    )
    for seat, _game in seats_of(store, child):
        if text := games.get(seat):
            if text[:10] == text[10:20]:
                yield text[:10], text[20:]
            else:  # carried on another day
                each = f"SELECT day, {_PACKED} {firsts.format('?')} ORDER BY step"
                yield from store.run(each, seat)


def _codes(packed: Iterable[str]) -> list[str]:
    return text.split(",") if (text := ",".join(packed)) else []


class Counts:
    """A child's first tries, by day."""

    def __init__(self, store: Store, child: Child) -> None:
        self._games = list(_packed_days(store, child))
        self._by_day = defaultdict(list)
        for day, packed in self._games:
            self._by_day[day].append(packed)
        self.days = sorted(self._by_day)

    def _on(self, days: Iterable[str]) -> Counter[str]:
        return Counter(_codes(packed for day in days for packed in self._by_day[day]))

    def sums(self, days: Iterable[str]) -> int:
        return self._on(days).total()

    def by_fact(self, days: Iterable[str]) -> dict[Sum, Tally]:
        facts: dict[Sum, Tally] = {}
        for code, count in self._on(days).items():
            fact, _skill, right = _unpacked(code)
            facts[fact] = facts.get(fact, Tally()).plus(count, right)
        return facts

    def by_skill(self, days: Iterable[str]) -> dict[str, Tally]:
        seen: Counter[tuple[str, bool]] = Counter()
        for code, count in self._on(days).items():
            seen[_unpacked(code)[1:]] += count
        return {key: Tally(seen[key, True] + seen[key, False], seen[key, True]) for key in SKILLS}

    def recent(self, until: str) -> dict[str, Tally]:
        """Each skill's latest sums up to that day."""
        return _recent(_codes(packed for day, packed in self._games if day <= until))


def _recent(codes: list[str]) -> dict[str, Tally]:
    results: dict[str, list[bool]] = {skill: [] for skill in SKILLS}
    wanted, of_skill = set(codes), defaultdict(set)
    for code in wanted:
        of_skill[_unpacked(code)[1]].add(code)
    for code in filter(wanted.__contains__, reversed(codes)):
        _sum, skill, right = _unpacked(code)
        results[skill].append(right)
        if len(results[skill]) == RECENT:
            wanted -= of_skill[skill]
    return {skill: Tally.of(each) for skill, each in results.items()}


def misses(store: Store, child: Child, period: Days) -> list[tuple[Sum, int, str, int]]:
    """Wrong first tries as (sum, typed, what it was about, how often)."""
    return [
        (sum_of(*fact), typed, about, count)
        for *fact, typed, about, count in store.run(
            f"SELECT {SUM}, typed, about, count(*) {_tries_of(child)}"
            f" AND attempt = 1 AND NOT {CORRECT} AND day BETWEEN ? AND ?"
            " GROUP BY 1, 2, 3, 4, 5, 6",
            *period,
        )
    ]


def seconds(store: Store, child: Child, period: Days) -> tuple[float, list[float]]:
    """The time spent on all tries, and each first try's."""
    ((total, firsts),) = store.run(
        "SELECT total(tenths), group_concat(CASE attempt WHEN 1 THEN tenths END)"
        f" {_tries_of(child)} AND day BETWEEN ? AND ?",
        *period,
    )
    return total / 10, [int(each) / 10 for each in firsts.split(",")] if firsts else []
