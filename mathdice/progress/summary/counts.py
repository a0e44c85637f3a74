"""What only a child's report needs: each sum's results, the wrong answers and the time taken."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import NamedTuple, Self

from mathdice.engine.sums import Sum
from mathdice.learning.skills import Tally
from mathdice.progress.history import CORRECT, RIGHT_FIRST_TIME, SUM, sum_of
from mathdice.storage.store import Store, among

Days = tuple[str, str]  # the first and the last, as YYYY-MM-DD
ANY_DAY: Days = ("", "~")
LONGEST_PAUSE = 120  # seconds between two tries; after a longer one the child had left the game


class Miss(NamedTuple):
    sum: Sum
    typed: int
    about: str
    times: int = 1


@dataclass
class Counts:
    """Of first tries. Games are added to it, in any order."""

    facts: dict[Sum, Tally] = field(default_factory=dict)
    wrong: Counter[Miss] = field(default_factory=Counter)
    tenths: Counter[int] = field(default_factory=Counter)  # of a second, that each took
    at_play: int = 0  # tenths of a second, with the rolling and picking between the sums

    @classmethod
    def restored(cls, text: str) -> Self:
        plain = json.loads(text)
        return cls(
            {Sum.restored(*fact): Tally(*tally) for fact, tally in plain["facts"]},
            Counter({Miss(Sum.restored(*fact), *rest): n for (fact, *rest), n in plain["wrong"]}),
            Counter(dict(plain["tenths"])),
            plain["at_play"],
        )

    def as_text(self) -> str:
        """Each dict is a list of pairs, because JSON's keys can only be text."""
        plain = {
            name: [*value.items()] if isinstance(value, dict) else value
            for name, value in vars(self).items()
        }
        return json.dumps(plain, separators=(",", ":"))

    def add(self, store: Store, seats: Sequence[int], period: Days) -> None:
        tries = f"FROM tries WHERE seat IN {among(seats)} AND day BETWEEN ? AND ?"
        firsts = f"{tries} AND attempt = 1"
        for *columns, sums, right in store.run(
            f"SELECT {SUM}, count(*), sum({RIGHT_FIRST_TIME}) {firsts} GROUP BY {SUM}", *period
        ):
            before = self.facts.get(fact := sum_of(*columns), Tally())
            self.facts[fact] = Tally(before.sums + sums, before.right + right)
        wrong = store.run(f"SELECT {SUM}, typed, about {firsts} AND NOT {CORRECT}", *period)
        self.wrong.update(Miss(sum_of(*fact), typed, about) for *fact, typed, about in wrong)
        self._add_time(store, tries, period)

    def _add_time(self, store: Store, which: str, period: Days) -> None:
        for thinking, tries, times, firsts in store.run(
            "SELECT total(tenths), count(*), json_group_array(time),"
            f" json_group_array(tenths) FILTER (WHERE attempt = 1) {which} GROUP BY seat",
            *period,
        ):
            gaps = [after - before for before, after in pairwise(sorted(json.loads(times)))]
            played = [gap for gap in gaps if gap <= LONGEST_PAUSE]
            # The first try, and any after a pause, take as long as the others did.
            spent = 10 * sum(played) * tries / len(played) if played else 0
            self.at_play += round(max(thinking, spent))
            self.tenths.update(json.loads(firsts))

    def misses(self) -> list[Miss]:
        """In a fixed order, so that a report's examples do not depend on what was cached."""
        misses = [miss._replace(times=times) for miss, times in self.wrong.items()]
        return sorted(misses, key=lambda miss: (miss.sum.left, miss.sum.direction, miss))

    @property
    def typical_seconds(self) -> float | None:
        return median(self.tenths.elements()) / 10 if self.tenths else None
