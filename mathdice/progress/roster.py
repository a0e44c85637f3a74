"""Adding the pupils of a class list. Importing again adds nobody twice and removes nobody."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from mathdice.i18n import _, ngettext
from mathdice.names import Pupil, name_key, some, sort_key
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.storage import entries
from mathdice.storage.store import Store

_STROKES = str.maketrans("łøđħı", "lodhi")  # Unicode does not count these as accents


def _trace(text: str) -> str:
    """A hash of a listed name, to recognise a renamed child without keeping the old name."""
    return sha256(name_key(text).encode()).hexdigest()[:16]


def _loose_trace(name: str) -> str:
    """Equal for spellings that differ only by accents, case or a full stop at the end."""
    return _trace(sort_key(name_key(name)).translate(_STROKES).rstrip(". "))


def _listing(pupil: Pupil) -> dict[str, str]:
    """The details by which a child is known when the list comes again."""
    return {
        "listed_as": _trace(pupil.name),
        "listed_like": _loose_trace(pupil.name),
        "listed_in": _trace(pupil.group),
    }


class Answer(NamedTuple):
    """Who a listed pupil is, and whether they move to the listed group. None is another child."""

    child: Child | None = None
    move: bool = False


class Question(NamedTuple):
    """A pupil whose name is here already, but in another group or another spelling."""

    pupil: Pupil
    namesakes: list[Child]
    recognised: bool  # as the one namesake, by more than the name
    likely: bool  # something suggests a move, even if not whose
    suggested: Answer
    respelt: Sequence[Child] = ()  # those of the namesakes who are spelt differently

    def can_move(self, child: Child) -> bool:
        return _is_elsewhere(self.pupil, child)


def _is_elsewhere(pupil: Pupil, child: Child) -> bool:
    return bool(pupil.group) and name_key(pupil.group) != name_key(child.group)


class Matching:
    """A list beside the children who are here. Pupils are given by their place on the list."""

    def __init__(self, store: Store, pupils: Sequence[Pupil]) -> None:
        self.pupils, self._traces = pupils, [_trace(pupil.name) for pupil in pupils]
        self._loose_traces = [_loose_trace(pupil.name) for pupil in pupils]
        self._called: dict[str, list[Child]] = defaultdict(list)
        self._called_like: dict[str, list[Child]] = defaultdict(list)
        self._listed_in: set[tuple[int, str]] = set()
        stored, people = entries.read(store), children.everyone(store)
        for child in people:
            details = [stored[entry] for entry in child.ids]
            traces = {_trace(each["name"][1]) for each in details}
            for trace in traces | {each["listed_as"][1] for each in details if "listed_as" in each}:
                self._called[trace].append(child)
            loose = {_loose_trace(each["name"][1]) for each in details}
            for trace in loose | {e["listed_like"][1] for e in details if "listed_like" in e}:
                self._called_like[trace].append(child)
            self._listed_in |= {(child.id, e["listed_in"][1]) for e in details if "listed_in" in e}
        self._sizes_here = Counter(name_key(child.group) for child in people if not child.archived)
        self._sizes_listed = Counter(name_key(pupil.group) for pupil in pupils)
        # The child, perhaps archived, that each pupil seems to be. No child is taken twice.
        self.found: list[Child | None] = [None] * len(pupils)
        self._taken: set[int] = set()
        self._pair_by_group()
        self._pair_by_classmates()
        pairs = zip(self._loose_traces, self.found, strict=True)
        self._unpaired = Counter(trace for trace, child in pairs if not child or child.archived)
        asked = ((at, self._question(at)) for at in range(len(pupils)))
        self.questions = {at: question for at, question in asked if question}

    def _free(self, at: int, archived: bool = False) -> list[Child]:
        """The pupil's namesakes whom no pupil has been taken to be."""
        namesakes = self._called[self._traces[at]]
        return [c for c in namesakes if c.id not in self._taken and c.archived == archived]

    def _respelt(self, at: int, archived: bool = False) -> list[Child]:
        """Like `_free`, for other spellings. These are only ever asked about, never paired."""
        exact = {child.id for child in self._called[self._traces[at]]}
        alike = (c for c in self._called_like[self._loose_traces[at]] if c.id not in exact)
        return [c for c in alike if c.id not in self._taken and c.archived == archived]

    def _pair(self, fits: Callable[[Pupil, Child], bool], archived: bool = False) -> None:
        for at, pupil in enumerate(self.pupils):
            for child in [] if self.found[at] else self._free(at, archived):
                if fits(pupil, child):
                    self.found[at] = child
                    self._taken.add(child.id)
                    break

    def _moved_by_hand(self, pupil: Pupil, child: Child) -> bool:
        """Since this same list was imported."""
        return (child.id, _trace(pupil.group)) in self._listed_in

    def _pair_by_group(self) -> None:
        self._pair(lambda pupil, child: name_key(pupil.group) == name_key(child.group))
        known = {pupil.group for pupil, child in zip(self.pupils, self.found, strict=True) if child}
        self._pair(lambda pupil, child: pupil.group in known and self._moved_by_hand(pupil, child))
        self._pair(lambda pupil, child: not (pupil.group and child.group))

    def _pair_by_classmates(self) -> None:
        """One name in another group may be another child, but classmates move together."""
        ways = [
            (pupil, group, archived)
            for at, pupil in enumerate(self.pupils)
            for archived in (False, True)
            for group in {child.group for child in self._free(at, archived) if not self.found[at]}
        ]
        self._shared = Counter((pupil.group, group) for pupil, group, _archived in ways)
        self._full_names = Counter(
            (p.group, group) for p, group, _archived in ways if " " in p.name
        )
        moves = {
            (name_key(pupil.name), pupil.group, group)
            for pupil, group, archived in ways
            if not archived and self._together(pupil, group)
        }
        # Where two groups are mixed, nothing says which Sam went where.
        into, out_of = Counter(way[:2] for way in moves), Counter(way[::2] for way in moves)
        clear = {way for way in moves if into[way[:2]] == out_of[way[::2]] == 1}
        self._pair(lambda pupil, child: (name_key(pupil.name), pupil.group, child.group) in clear)
        self._pair(lambda pupil, child: self._together(pupil, child.group), archived=True)
        self._pair(lambda _pupil, _child: True, archived=True)

    def _together(self, pupil: Pupil, group: str) -> bool:
        if " " in pupil.name and self._full_names[pupil.group, group] > 1:
            return True
        half = self._sizes_listed[name_key(pupil.group)] / 2
        return self._shared[pupil.group, group] > max(2, half)

    def _has_left(self, pupil: Pupil, child: Child) -> bool:
        """Their group is on the list without them, or most of it is listed in the pupil's."""
        old = name_key(child.group)
        most = max(1, self._sizes_here[old] / 2)
        return old in self._sizes_listed or self._shared[pupil.group, child.group] > most

    def _question(self, at: int) -> Question | None:
        pupil, child = self.pupils[at], self.found[at]
        if child and not child.archived:
            if not _is_elsewhere(pupil, child):
                return None
            stays = child.group and self._moved_by_hand(pupil, child)
            return Question(pupil, [child], True, True, Answer(child, not stays))
        exact, respelt = self._free(at), self._respelt(at)
        if not (child or exact or respelt):
            respelt = self._respelt(at, archived=True)
        if not (namesakes := exact + respelt):
            return None
        in_place = [each for each in respelt if not (each.group and _is_elsewhere(pupil, each))]
        fitting = in_place or [each for each in namesakes if self._has_left(pupil, each)]
        mixed = not in_place and any(self._together(pupil, each.group) for each in exact)
        likely = bool(fitting) or mixed or name_key(pupil.group) in self._sizes_here
        one = len(fitting) == self._unpaired[self._loose_traces[at]] == 1 and not mixed
        suggested = Answer(fitting[0], _is_elsewhere(pupil, fitting[0])) if one else Answer()
        return Question(pupil, namesakes, False, likely, suggested, respelt)

    def answered(self, answers: Mapping[int, Answer]) -> list[Child | None]:
        """`found`, as the answers to `questions` correct it."""
        found = [*self.found]
        for at, answer in answers.items():
            if answer.child or self.questions[at].recognised:
                found[at] = answer.child
        for child, count in Counter(filter(None, found)).items():
            children.the_one([child] * count)  # refuses one child for two pupils
        return found


def archived(found: Sequence[Child | None]) -> list[str]:
    return [child.name for child in found if child and child.archived]


def add(
    store: Store,
    pupils: Sequence[Pupil],
    bring_back: bool = False,
    answers: Mapping[int, Answer] | None = None,
) -> list[Child]:
    """Returns the new children. Nobody changes group unless `answers` says so.

    Those with an archived child's name become that child again, or else are new.
    """
    with store.writing():
        matching, answers = Matching(store, pupils), answers or {}
        # Another window may have changed the class since the questions were asked.
        answers = {at: answers[at] for at in answers if at in matching.questions}
        new, changes = [], list[tuple[Child, dict[str, object]]]()
        for at, child in enumerate(matching.answered(answers)):
            pupil, answer = pupils[at], answers.get(at, Answer())
            if not child or (child.archived and not bring_back):
                new.append(pupil)
                continue
            if child.archived or answer.move:
                changes.append((child, {"archived": False, "group": pupil.group or child.group}))
            if answer.child:
                children.write_details(store, child.id, _listing(pupil), child.ids)
        children.change_each(store, changes)
        namesakes = defaultdict(list)
        for child in (added := children.add_all(store, [pupil._asdict() for pupil in new])):
            children.write_details(store, child.id, _listing(Pupil(child.name, child.group)))
            namesakes[name_key(child.name)].append(child.id)
        for ids in namesakes.values():  # so that a sync does not offer to join them
            children.keep_apart(store, ids[:20])
    return added


def preview(pupils: Sequence[Pupil], found: Sequence[Child | None]) -> str:
    """How many are new and how many are here, in words. Archived children are not mentioned."""
    here = sum(bool(child and not child.archived) for child in found)
    lines = [ngettext("{count} name is new.", "{count} names are new.", found.count(None))]
    if here:
        lines.append(ngettext("{count} is already here.", "{count} are already here.", here))
    if twice := [pupil.name for pupil, count in Counter(pupils).items() if count > 1]:
        lines.append(_("Namesakes in one group: {names}.", names=some(twice)))
    return " ".join(lines)
