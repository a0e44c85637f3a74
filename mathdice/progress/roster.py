"""Adding the pupils of a class list. Importing again adds nobody twice and removes nobody."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from hashlib import sha256

from mathdice.i18n import _, ngettext
from mathdice.names import Pupil, name_key, some
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.storage import entries
from mathdice.storage.store import Store


def _trace(text: str) -> str:
    """A hash of a listed name, to recognise a renamed child without keeping the old name."""
    return sha256(name_key(text).encode()).hexdigest()[:16]


def matches(store: Store, pupils: Sequence[Pupil]) -> list[Child | None]:
    """The child, perhaps archived, that each pupil seems to be. No child is taken twice."""
    stored, called, listed_in = entries.read(store), defaultdict(list), set()
    for child in children.everyone(store):
        details = [stored[entry] for entry in child.ids]
        traces = {_trace(each["name"][1]) for each in details}
        for trace in traces | {each["listed_as"][1] for each in details if "listed_as" in each}:
            called[trace].append(child)
        listed_in |= {(child.id, each["listed_in"][1]) for each in details if "listed_in" in each}
    found: list[Child | None] = [None] * len(pupils)
    taken: set[int] = set()

    def pair(fits: Callable[[Pupil, Child], bool], archived: bool = False) -> None:
        for at, pupil in enumerate(pupils):
            for child in [] if found[at] else called[_trace(pupil.name)]:
                if child.id not in taken and child.archived == archived and fits(pupil, child):
                    found[at] = child
                    taken.add(child.id)
                    break

    pair(lambda pupil, child: name_key(pupil.group) == name_key(child.group))
    known = {pupil.group for pupil, child in zip(pupils, found, strict=True) if child}
    # A child who was moved by hand since this same list was imported.
    pair(lambda p, child: p.group in known and (child.id, _trace(p.group)) in listed_in)
    pair(lambda pupil, child: not (pupil.group and child.group))
    sizes = Counter(pupil.group for pupil in pupils)
    shared = Counter(
        (pupil.group, group)
        for pupil, match in zip(pupils, found, strict=True)
        for group in {
            c.group for c in called[_trace(pupil.name)] if not match and c.id not in taken
        }
    )

    def moved_up(pupil: Pupil, child: Child) -> bool:
        """One name in another group is another child, but classmates move together."""
        count = shared[pupil.group, child.group]
        return count > 1 if " " in pupil.name else count > max(2, sizes[pupil.group] / 2)

    pair(moved_up)
    pair(moved_up, archived=True)
    pair(lambda _pupil, _child: True, archived=True)
    return found


def archived(found: Sequence[Child | None]) -> list[str]:
    return [child.name for child in found if child and child.archived]


def add(store: Store, pupils: Sequence[Pupil], bring_back: bool = False) -> list[Pupil]:
    """Those with an archived child's name become that child again, or else are new."""
    with store.writing():
        new, back = [], defaultdict(list)
        for pupil, child in zip(pupils, matches(store, pupils), strict=True):
            if not child or (child.archived and not bring_back):
                new.append(pupil)
            elif child.archived:
                back[pupil.group or child.group].append(child)
        for group, people in back.items():
            children.change(store, people, archived=False, group=group)
        namesakes = defaultdict(list)
        for child in children.add_all(store, [pupil._asdict() for pupil in new]):
            listed = {"listed_as": _trace(child.name), "listed_in": _trace(child.group)}
            children.write_details(store, child.id, listed)
            namesakes[name_key(child.name)].append(child.id)
        for ids in namesakes.values():  # so that a sync does not offer to join them
            children.keep_apart(store, ids[:20])
    return new


def preview(pupils: Sequence[Pupil], found: Sequence[Child | None]) -> str:
    """What adding these pupils would do, in words. Archived children are not mentioned."""
    new = found.count(None)
    here = [(p, c) for p, c in zip(pupils, found, strict=True) if c and not c.archived]
    lines = [ngettext("{count} name is new.", "{count} names are new.", new)]
    if here:
        lines.append(ngettext("{count} is already here.", "{count} are already here.", len(here)))
    if moved := [
        f"{child.name} ({child.group})"
        for pupil, child in here
        if pupil.group and child.group and name_key(pupil.group) != name_key(child.group)
    ]:
        lines.append(_("These stay in the group they are in: {names}.", names=some(moved)))
    if twice := [pupil.name for pupil, count in Counter(pupils).items() if count > 1]:
        lines.append(_("Namesakes in one group: {names}.", names=some(twice)))
    return " ".join(lines)
