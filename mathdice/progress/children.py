"""Children: adding them, finding them and changing their details."""

import json
import time
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from contextlib import suppress
from datetime import date
from typing import Any, NamedTuple

from mathdice.errors import Problem
from mathdice.i18n import LANGUAGES, N_, _
from mathdice.learning.ages import AGES, Reach
from mathdice.learning.islands import ISLANDS
from mathdice.learning.prizes.gifts import BY_KIND
from mathdice.learning.skills import Level
from mathdice.names import checked, name_key, some, sort_key
from mathdice.storage import entries
from mathdice.storage.entries import Entries
from mathdice.storage.order import DAY, next_stamp
from mathdice.storage.settings import MEMBERSHIP, SWITCH_CHOICES
from mathdice.storage.store import Store, among, new_id

_ANIMALS = (
    N_("Fox"), N_("Frog"), N_("Bear"), N_("Cat"), N_("Panda"), N_("Rabbit"), N_("Owl"), N_("Lion"),
    N_("Pig"), N_("Penguin"), N_("Monkey"), N_("Koala"), N_("Dog"), N_("Elephant"), N_("Mouse"),
    N_("Tiger"),
)  # fmt: skip
ANIMALS = {name.lower(): name for name in _ANIMALS}  # by picture
ON, OFF = "on", "off"
MOST_IN_A_FAMILY = 4  # so few children are not called a class, or summed up as one
LATEST_GAMES = 1000  # of the class, to tell who plays where: about two weeks' worth


class Child(NamedTuple):
    id: int
    ids: tuple[int, ...]  # all their entries: several once a grown-up has joined duplicates
    name: str
    picture: str = "fox"
    group: str = ""
    level: str = Level.PAPER
    reach: str = Reach.ALL
    first_island: str = ""
    sides: int = 6  # of the dice that their games start with
    moved_to: str = ""  # the island that a teacher moved them to, and when
    hat: str = ""
    dice_colour: str = ""
    cloth: str = ""
    read_aloud: bool = False
    needs_longer: bool = False  # to answer, so more time still counts as quick
    # These six are empty where the computer's setting holds. The last four can be ON or OFF.
    language: str = ""
    switches: str = ""
    large_text: str = ""
    high_contrast: str = ""
    less_motion: str = ""
    numerals: str = ""
    archived: bool = False
    simulated: bool = False

    @property
    def portrait(self) -> str:
        return f"animals/{self.picture}+hats/{self.hat}"


# For each detail that is a choice, the values that this version knows.
_KNOWN: dict[str, Container[object]] = {
    "picture": ANIMALS,
    "level": {*Level},
    "reach": {*Reach},
    "first_island": ISLANDS,
    "sides": {age["sides"] for age in AGES.values()},
    "language": LANGUAGES,
    "switches": SWITCH_CHOICES,
    **dict.fromkeys(("large_text", "high_contrast", "less_motion", "numerals"), (ON, OFF)),
    **BY_KIND,
    **dict.fromkeys(("read_aloud", "needs_longer", "archived", "simulated"), (False, True)),
}


def _usable(field: str, value: object) -> bool:
    """A newer version may have stored what this one does not know. The default is then shown."""
    if field in _KNOWN:
        return value in _KNOWN[field]
    return field in ("name", "group", "moved_to") and isinstance(value, str)


def everyone(store: Store, hidden: bool = False) -> list[Child]:
    """Sorted by name, archived children included. With `hidden`, the erased children instead."""
    found = entries.read(store)
    out = entries.erased(store, found)
    return joined_up({at: found[at] for at in found if (at in out) == hidden})


def joined_up(found: Entries) -> list[Child]:
    people = []
    for first, ids in entries.joined(found).items():
        details = entries.details_of(found, first, ids)
        usable = {field: value for field, value in details.items() if _usable(field, value)}
        people.append(Child(first, (*ids,), **usable))
    return sorted(people, key=lambda child: (sort_key(child.name), child.id))


def active(store: Store) -> list[Child]:
    return [child for child in everyone(store) if not child.archived]


def by_id(store: Store, entry: int) -> Child | None:
    return next((child for child in everyone(store) if entry in child.ids), None)


def played_on(store: Store, day: date) -> set[int]:
    """The ids of the children who played that day. The test of `stamp` lets an index be used."""
    rows = store.run(
        "SELECT child FROM matches CROSS JOIN seats ON matches.id = match"
        " WHERE stamp >= ? AND day = ? AND left_out = 0",
        *((day - date(1970, 1, 1)).days * DAY - DAY, day.isoformat()),
    )
    return {child for (child,) in rows}


def regulars(store: Store, people: Iterable[Child]) -> set[int]:
    """The ids of those who played at least half of their latest games on this computer."""
    latest = f"(SELECT id, computer FROM matches ORDER BY stamp DESC LIMIT {LATEST_GAMES}) latest"
    elsewhere = f"SELECT 1 FROM {latest} WHERE computer != ? LIMIT 1"
    if not (MEMBERSHIP.read(store) or store.run(elsewhere, store.computer)):
        return set()  # there is no other computer
    rows = store.run(
        f"SELECT child, sum(computer = ?), count(*) FROM {latest}"
        " CROSS JOIN seats ON match = latest.id WHERE left_out = 0 GROUP BY child",
        store.computer,
    )
    here, played = Counter[int](), Counter[int]()
    owners = {entry: child.id for child in people for entry in child.ids}
    for entry, games_here, games in rows:
        here[owners.get(entry, 0)] += games_here
        played[owners.get(entry, 0)] += games
    return {child for child in played if child and 2 * here[child] >= played[child]}


def shared(people: Iterable[Child], field: str) -> Any:
    """The detail that they all have, or None if they differ."""
    first, *others = {getattr(child, field) for child in people}
    return None if others else first


def groups_of(people: Iterable[Child]) -> list[str]:
    """In order, and each once however it is spelt."""
    names = {name_key(child.group): child.group for child in people if child.group}
    return sorted(names.values(), key=sort_key)


def as_spelt_in(groups: Iterable[str], group: str) -> str:
    """Empty if it is not one of them."""
    return next((each for each in groups if name_key(each) == name_key(group)), "")


def in_group(people: list[Child], group: str | None) -> list[Child]:
    """Those in the group, or all of them for None. Raises a `Problem` if it has nobody."""
    if group is None:
        return people
    if found := [child for child in people if name_key(child.group) == name_key(group)]:
        return found
    words = _("There is no such child in the group “{group}”. Try {groups}.")
    raise Problem(words.format(group=group, groups=_groups(people)))


def _groups(people: list[Child]) -> str:
    return some([f'--group "{group}"' for group in sorted({c.group for c in people} or {""})])


def _of_one_group(same: list[Child], group: str | None) -> list[Child]:
    same = in_group(same, group)
    same = [child for child in same if not child.archived] or same
    if len({name_key(child.group) for child in same}) > 1:
        words = _("More than one child is called {name}. Add one of these: {groups}.")
        raise Problem(words.format(name=same[0].name, groups=_groups(same)))
    return same


def named(store: Store, name: str, group: str | None = None, hidden: bool = False) -> list[Child]:
    """The child of that name: several only if they share their group too."""
    people = everyone(store, hidden)
    if found := [child for child in people if name_key(child.name) == name_key(name)]:
        return _of_one_group(found, group)
    from difflib import get_close_matches

    names, key = {name_key(child.name): child.name for child in people}, name_key(name)
    near = [each for each in names if key and key in each] + get_close_matches(key, names, 5, 0.5)
    words = _("No erased child is called {name}.") if hidden else _("No child is called {name}.")
    words = words.format(name=name)
    if near:
        listed = ", ".join(names[each] for each in list(dict.fromkeys(near))[:5])
        words += " " + _("Did you mean {names}?", names=listed)
    raise Problem(words)


def the_one(same: list[Child]) -> Child:
    if same[1:]:
        words = _("More than one child is called {name}. Pick them in the window.")
        raise Problem(words.format(name=same[0].name))
    return same[0]


def only(store: Store, name: str, group: str | None = None, hidden: bool = False) -> Child:
    """Like `named`, but raises a `Problem` if several children fit."""
    return the_one(named(store, name, group, hidden))


def write_details(
    store: Store, entry: int, details: dict[str, Any], joined: Iterable[int] = ()
) -> None:
    """Each detail has its own edit count, so changes made on two computers both survive."""
    store.run_many(
        "INSERT OR REPLACE INTO details SELECT ?1, ?2, ?3, 1 + ifnull(max(edits), 0), ?4"
        f" FROM details WHERE child IN {among([entry, *joined])} AND field = ?2",
        [(entry, field, value, store.computer) for field, value in details.items()],
    )


def animals_in_use(store: Store) -> Counter[str]:
    return Counter(child.picture for child in active(store))


def rarest_animal(used: Counter[str]) -> str:
    return min(ANIMALS, key=used.__getitem__)


def add_all(store: Store, newcomers: Sequence[dict[str, Any]]) -> list[Child]:
    """Add children from their details. Without a picture, each gets the least used one."""
    names = [checked(details["name"]) for details in newcomers]
    added = []
    with store.writing():
        used = animals_in_use(store)
        for name, given in zip(names, newcomers, strict=True):
            details = {"picture": rarest_animal(used), **given, "name": name}
            # Not choosing is no edit: it must not outvote a choice made on another computer.
            details = {field: value for field, value in details.items() if value}
            used[details["picture"]] += 1
            entry = new_id()
            write_details(store, entry, details | {"added": date.today().isoformat()})
            added.append(Child(entry, (entry,), **details))
    return added


def add(store: Store, name: str, **details: Any) -> Child:
    """Add one child. A name in use is refused, as whoever types it is most likely that player."""
    with store.writing():
        if name_key(name) in {name_key(child.name) for child in active(store)}:
            raise Problem(_("There is already a player called {name}.", name=checked(name)))
        return add_all(store, [{"name": name, **details}])[0]


def find_or_add(store: Store, names: Sequence[str], group: str | None = None) -> list[Child]:
    with store.writing():
        people = active(store)
        found = []
        for name in names:
            same = [child for child in people if name_key(child.name) == name_key(name)]
            if same:
                found.append(the_one(_of_one_group(same, group)))
            else:
                found.append(add(store, name, group=checked(group) if group else ""))
        return found


def change(store: Store, people: Sequence[Child], **details: Any) -> None:
    if "name" in details:
        details["name"] = checked(details["name"])
    change_each(store, [(child, details) for child in people])


def change_each(store: Store, changes: Iterable[tuple[Child, dict[str, Any]]]) -> None:
    with store.writing():
        stored, found = {child.id: child for child in everyone(store)}, entries.read(store)
        for known, details in changes:
            if not (child := stored.get(known.id)):
                continue
            new = {key: value for key, value in details.items() if getattr(child, key) != value}
            if "group" in new:  # of several groups left in one day, the first is kept
                left = {date.today().isoformat(): child.group} | _groups_left(found, child.ids)
                new["groups_left"] = json.dumps(left)
            write_details(store, child.id, new, child.ids)


def _groups_left(found: Entries, ids: Iterable[int]) -> dict[str, str]:
    """By the child's last day in each."""
    left = {}
    for entry in ids:
        with suppress(ValueError, TypeError, AttributeError):  # there is none, or it is spoilt
            for day, group in json.loads(entries.detail(found, entry, "groups_left")).items():
                left[day] = str(group)
    return left


def groups_on(store: Store, day: date) -> dict[int, str | None]:
    """By id, the group then of each child who has moved since, or None if they were added since."""
    found, then, today = entries.read(store), day.isoformat(), date.today().isoformat()
    groups: dict[int, str | None] = {}
    for first, ids in entries.joined(found).items():
        left = _groups_left(found, ids)
        # A day after today is from a wrong clock, and tells nothing.
        if since := [last for last in left if then <= last <= today]:
            groups[first] = left[min(since)]
        if all(then < str(entries.detail(found, entry, "added")) <= today for entry in ids):
            groups[first] = None
    return groups


def move_to(store: Store, people: Sequence[Child], island: str) -> None:
    """A teacher's move: after every game that this computer knows of, and before any later."""
    from mathdice.learning.voyage import move_text  # the first screen does not load the voyage

    latest = store.value("SELECT ifnull(max(stamp), 0) FROM matches")
    change(store, people, moved_to=move_text(island, next_stamp(latest, int(time.time()))))


def join(store: Store, keep: Child, other: Child) -> None:
    """Treat two entries as one child, with `keep`'s name. `separate` undoes it."""
    if keep.id != other.id:
        both = keep.ids + other.ids
        with store.writing():
            # The count of entries grows with each join, so `separate` can tell which came last.
            write_details(store, other.id, {"joined_to": keep.id, "joined_by_hand": len(both)})
            found = defaultdict(dict, entries.read(store))
            stored = entries.details_of(found, keep.id, [*keep.ids])
            animal = stored.get("picture", keep.picture)  # it may be one that this version lacks
            kept = {"name": keep.name, "picture": animal, "archived": keep.archived}
            write_details(store, keep.id, kept | {"group": keep.group or other.group}, both)


def join_namesakes(store: Store, same: Sequence[Child]) -> None:
    """Join them all to the lowest id, so that every computer makes the same join."""
    first, *others = sorted(child.id for child in same)
    for other in others:
        write_details(store, other, {"joined_to": first, "joined_by_hand": 0})


def separate(store: Store, child: Child) -> None:
    """Undo one join: the last made by hand, or else the one that looks most like a mistake."""
    with store.writing():
        found = entries.read(store)

        def doubt(entry: int) -> tuple[int, bool, int]:
            other_group = entries.detail(found, entry, "group") not in (0, child.group)
            return entries.detail(found, entry, "joined_by_hand"), other_group, entry

        joined = [
            entry for entry in child.ids if entries.detail(found, entry, "joined_to") in child.ids
        ]
        if joined:
            entry = max(joined, key=doubt)
            write_details(store, entry, {"joined_to": 0, "joined_by_hand": 0})
            keep_apart(store, (entry, entries.detail(found, entry, "joined_to")))


def keep_apart(store: Store, ids: Iterable[int]) -> None:
    """Remember that these share a name but are different children."""
    ids = list(ids)
    rows = [(one, f"not:{other}") for one in ids for other in ids if one != other]
    store.run_many("INSERT OR IGNORE INTO marks VALUES (?, ?)", rows)


def marks(store: Store, child: Child) -> set[str]:
    """The child's permanent flags, such as rewards, fish caught and stories seen."""
    return {
        row[0] for row in store.run(f"SELECT mark FROM marks WHERE child IN {among(child.ids)}")
    }


def add_marks(store: Store, child: Child, new: Iterable[str]) -> None:
    with store.writing():
        store.run_many("INSERT OR IGNORE INTO marks VALUES (?, ?)", [(child.id, m) for m in new])


def short_names(people: list[Child]) -> dict[int, str]:
    """First names, with as much of the rest as tells two children apart."""

    def with_initial(name: str) -> str:
        words = name.split()
        return f"{words[0]} {words[-1][0]}." if words[1:] and words[-1][2:] else name

    firsts = Counter(child.name.split()[0] for child in people)
    initials = Counter(with_initial(child.name) for child in people)
    names = {}
    for child in people:
        first, initial = child.name.split()[0], with_initial(child.name)
        names[child.id] = (
            first if firsts[first] == 1 else initial if initials[initial] == 1 else child.name
        )
    return names
