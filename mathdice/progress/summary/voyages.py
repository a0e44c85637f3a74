"""A child's voyage and effort, worked out from their tries and kept so as to be read quickly."""

import json
from bisect import bisect_left
from contextlib import suppress
from dataclasses import asdict
from typing import NamedTuple

from mathdice.learning.skills import Met, Tally
from mathdice.learning.stickers import Effort
from mathdice.learning.voyage import Voyage, read_move
from mathdice.progress import history
from mathdice.progress.children import Child
from mathdice.progress.summary import tallies
from mathdice.progress.summary.diary import Diary
from mathdice.progress.summary.kept import FINISHED, Game, Kept, State
from mathdice.progress.summary.tallies import ANY_DAY, Counts, Days
from mathdice.storage.store import Store

STILL_OPEN = 2  # an unfinished game among so many of the latest may well be carried on
WORTH_KEEPING = 5  # games; fewer are read faster than a write reaches the disk
# A sync brings games that belong before the latest ones, so two earlier states are kept as well.
MILESTONE = 20  # games


class Record(NamedTuple):
    voyage: Voyage
    effort: Effort
    diary: Diary
    kept: Kept

    def days_in(self, period: Days) -> list[str]:
        """Those with a sum."""
        first, last = period
        return [day for day in self.diary.sums if first <= day <= last]

    def _seats_in(self, period: Days) -> list[int]:
        return _seats([self.kept.games[at] for at in self.diary.games_on(self.days_in(period))])

    def counts(self, store: Store, period: Days) -> Counts:
        """Only the period's games are read; for all time, only those that are not counted yet."""
        if period == ANY_DAY:
            return _counted(store, self.kept, len(self.kept.games))
        counts = Counts()
        counts.add(store, self._seats_in(period), period)
        return counts

    def recent(self, store: Store, until: str) -> dict[str, Tally]:
        """Each skill's latest sums up to that day."""
        if until >= max(self.diary.sums, default=""):
            return self.effort.by_skill
        return tallies.recent(store, self.effort.by_skill, self._seats_in(("", until)), until)

    @property
    def day_of_last_game(self) -> str:
        """In the order played. It is not the latest day if a clock was wrong."""
        games = self.diary.games
        return max(games, key=lambda day: (int(games[day].rpartition(" ")[2]), day), default="")


def _seats(games: list[Game]) -> list[int]:
    return [game[2] for game in games]


def _counted(store: Store, kept: Kept, games: int) -> Counts:
    start, counts = 0, Counts()
    if kept.counts.games <= games:
        with suppress(ValueError, TypeError):
            start, counts = kept.counts.games, Counts.restored(kept.counts.text)
    counts.add(store, _seats(kept.games[start:games]), ANY_DAY)
    return counts


def _basis(child: Child, games: list[Game], count: int) -> str:
    """Where the child began, and a teacher's move if it lies among the first games."""
    move = read_move(child.moved_to)
    return f"{child.first_island} {move if move and games[count - 1][0] >= move[1] else ''}"


def _restored(child: Child, kept: Kept) -> tuple[int, Record]:
    for count, _its_basis, text in kept.states[-1:]:
        with suppress(ValueError, KeyError, TypeError):
            voyage, effort, diary = json.loads(text)
            return count, Record(Voyage.restored(voyage), Effort(**effort), Diary(**diary), kept)
    return 0, Record(Voyage.begin(child.first_island), Effort(), Diary(), kept)


def _as_text(record: Record) -> str:
    parts = [asdict(record.voyage), asdict(record.effort), vars(record.diary)]
    return json.dumps(parts, separators=(",", ":"))


def _keep(store: Store, child: Child, kept: Kept) -> None:
    """The counts go as far as the earliest state, since a sync seldom changes anything before."""
    if kept.counts.games != (settled := kept.states[0].games):
        kept.counts = State(settled, "", _counted(store, kept, settled).as_text())
    kept.write(store, child)


def record_of(store: Store, child: Child) -> Record:
    kept = Kept.read(store, child.id)
    kept.catch_up(store, child)
    games = kept.games
    kept.states = [each for each in kept.states if each.basis == _basis(child, games, each.games)]
    start, record = _restored(child, kept)
    voyage, effort, diary, _kept = record
    latest = range(len(games))[-STILL_OPEN:]
    closed = next((at for at in latest if games[at][3] != FINISHED), len(games))
    milestone = closed - closed % MILESTONE
    to_keep = {milestone - MILESTONE, milestone, closed} if closed >= start + WORTH_KEEPING else ()
    kept.states = [each for each in kept.states if each.games in to_keep and each.games <= start]
    island, moved = read_move(child.moved_to) or ("", 0)
    moved_at = bisect_left(games, (moved,))
    for at in range(start, len(games) + 1):
        if at in to_keep and at > start:
            kept.states.append(State(at, _basis(child, games, at), _as_text(record)))
            if at == closed:
                _keep(store, child, kept)
        if island and at == moved_at:
            voyage.move(island)
        for each in history.tries_at(store, games[at][2]) if at < len(games) else ():
            if each.attempt == 1:
                voyage.note(each.sum, each.right_first_time)
                effort.note(Met(each.sum, each.right_first_time, each.day, each.level))
                diary.note(at, each, voyage)
    return record


def voyage_of(store: Store, child: Child) -> Voyage:
    return record_of(store, child).voyage
