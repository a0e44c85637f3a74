"""What a child should do next, and who to teach together. All of it follows from the voyage."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from random import Random
from typing import NamedTuple

from mathdice.engine.sums import ADD, Sum
from mathdice.i18n import _, listed
from mathdice.learning.islands import DEEP, ISLANDS, ROUTE, SEAS
from mathdice.learning.mistakes import MISTAKES, mistakes
from mathdice.learning.skills import Tally
from mathdice.learning.worksheets import is_asked, worksheet
from mathdice.progress.children import Child
from mathdice.progress.summary import Miss, Status

PATTERN_FROM = 3


def _unbroken(fact: Sum) -> str:
    return str(fact).replace(" ", "\u00a0")


class Pattern(NamedTuple):
    key: str
    times: int
    examples: list[tuple[Sum, int]]  # with what was typed, commonest first

    @property
    def title(self) -> str:
        return _(MISTAKES[self.key])

    @property
    def in_words(self) -> str:
        fact, typed = self.examples[0]
        return _("{mistake} ({sum}).", mistake=self.title, sum=fact.marked_wrong(typed))


def patterns(misses: Iterable[Miss]) -> list[Pattern]:
    """Commonest first."""
    found: dict[str, Counter[tuple[Sum, int]]] = defaultdict(Counter)
    for fact, typed, about, count in misses:
        found[mistakes(fact, typed, about)[0]][fact, typed] += count
    repeated = [
        Pattern(key, seen.total(), [example for example, _count in seen.most_common(3)])
        for key, seen in found.items()
        if key != "other" and seen.total() >= PATTERN_FROM
    ]
    return sorted(repeated, key=lambda pattern: -pattern.times)


class Shared(NamedTuple):
    """A kind of mistake, and how many children made it."""

    pattern: Pattern
    children: int


def commonest_mistakes(wrong: Sequence[Sequence[Miss]]) -> list[Shared]:
    """From each child's wrong answers. Those that most children made come first."""
    makers = Counter(key for own in wrong for key in {mistakes(*miss[:3])[0] for miss in own})
    found = patterns(miss for own in wrong for miss in own)
    return sorted((Shared(each, makers[each.key]) for each in found), key=lambda s: -s.children)


def island_text(key: str) -> str:
    return f"{_(ISLANDS[key].title)} ({_unbroken(ISLANDS[key].example)})"


class Advice:
    """Islands are given by key."""

    def __init__(self, child: Child, status: Status) -> None:
        voyage = status.voyage
        self.child, self.voyage = child, voyage
        self.next, self.hard = voyage.next, voyage.hardest
        self.counting = voyage.recall.still_counting
        # An island ahead of the boat waits until the boat is there.
        here = self.hard == self.next or self.hard in ROUTE[: voyage.at + 1]
        self.focus = self.hard if self.hard and here else voyage.heading()
        self.needs_help = bool(self.hard and voyage.stuck_on)
        self.flagged = self.hard if self.hard and self.needs_help else self.focus
        self.misses = status.missed_lately(self.hard or self.focus)
        both_tried = self.hard and voyage.logs[self.hard].both_ways
        self.hard_way = voyage.harder_way(self.hard) if self.hard and both_tried else None
        telling = (miss for miss in self.misses if self.hard_way in (None, miss.sum.operation))
        self.mistake = next(iter(patterns(telling)), None)

    @property
    def headline(self) -> str:
        name, seas = self.child.name, [sea for sea in self.voyage.finished_seas if sea != DEEP]
        if not self.next:
            return _("{name} has finished the last island: sums up to 1000.", name=name)
        most = SEAS[seas[-1]].most if seas else 0
        if not self.voyage.sums:
            words = _("{name} is ready to start. First step: {island}.")
        elif 0 < most < SEAS[ISLANDS[self.next].sea].most:
            words = _("{name} has worked through the sums to {most}. Next step: {island}.")
        else:
            words = _("{name} is now learning: {island}.")
        return words.format(name=name, most=most, island=island_text(self.next))

    def _hard_text(self, hard: str) -> str:
        if hard != self.focus:
            return _("Still hard, so it waits a little: {island}.", island=island_text(hard))
        if hard != self.next:
            return _("Worth another look: {island}.", island=island_text(hard))
        if not self.voyage.sound_within_20:
            return _("This is hard just now, and a little help would go a long way.")
        return _("The sums to 20 go well, and this step is a stretch.")

    @property
    def help_text(self) -> str:
        lines = [self._hard_text(self.hard)] if self.hard else []
        if self.hard_way:
            adding, taking = _("Adding is the hard part."), _("Taking away is the hard part.")
            lines.append(adding if self.hard_way == ADD else taking)
        if self.counting:
            lines.append(_("Right, but still counting: small sums do not yet come at once."))
        return " ".join(lines)

    @property
    def tip(self) -> str:
        voyage = self.voyage
        if self.counting and not self.hard:
            latest = max(log.seen for log in voyage.logs.values())
            if facts := voyage.recall.in_hand(voyage.fact_islands, latest)[:3]:
                words = _("Ask just these a few times a day, until they come at once: {sums}.")
                return words.format(sums=listed(map(_unbroken, facts)))
        return _(ISLANDS[self.focus].tip)

    def worksheet(self, today: date, island: str | None = None) -> tuple[str, list[Sum]]:
        """An island and its sums. One beyond what the child is asked gives way to their own."""
        if not island or not is_asked(island, self.voyage, self.child.reach):
            island = self.focus
        missed = [*(miss.sum for miss in self.misses), *reversed(self.voyage.missed)]
        return island, worksheet(island, Random(f"{self.child.id} {today}"), missed)


@dataclass(frozen=True)
class Group:
    """The children who find one island hard. It may be a single child."""

    island: str
    children: list[Child]  # those who most need help first
    needs_help: bool  # otherwise all of them are being stretched
    mistake: Pattern | None
    why: str

    @property
    def title(self) -> str:
        if not self.needs_help:
            return _("Being stretched")
        return _("Teach these together") if self.children[1:] else _("Help one to one")


def why_hard(group: Sequence[Advice], island: str) -> str:
    """Their latest sums there: only those of one operation, if it alone is hard for them all."""
    logs = [each.voyage.logs[island] for each in group]
    way, *others = {each.voyage.harder_way(island) for each in group}
    if way and not others and all(log.both_ways for log in logs):
        tally = Tally.total(log.recent_of(way) for log in logs)
        adding = _("{island}: {right} of {all} right lately when adding.")
        taking = _("{island}: {right} of {all} right lately when taking away.")
        words = adding if way == ADD else taking
    else:
        tally = Tally.total(log.recent for log in logs)
        words = _("{island}: {right} of {all} right lately.")
    return words.format(island=_(ISLANDS[island].title), right=tally.right, all=tally.sums)


def _shared_mistake(group: list[Advice]) -> Pattern | None:
    """The one that most of them make, and never one child's alone in a group of several."""
    found = commonest_mistakes([each.misses for each in group])
    return found[0].pattern if found and found[0].children >= min(len(group), 2) else None


def teach_together(everyone: Iterable[Advice]) -> list[Group]:
    """Those who need help come first, groups before single children, then the furthest back."""
    by_island = defaultdict(list)
    for advice in sorted(everyone, key=lambda each: (not each.needs_help, each.voyage.at)):
        if advice.hard and not advice.voyage.can_wait(advice.hard):
            by_island[advice.hard].append(advice)
    groups = [
        Group(
            island,
            [each.child for each in group],
            group[0].needs_help,
            _shared_mistake(group),
            why_hard(group, island),
        )
        for island, group in by_island.items()
    ]
    return sorted(groups, key=lambda group: (not group.needs_help, len(group.children) == 1))
