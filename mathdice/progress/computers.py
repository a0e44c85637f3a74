"""The class's computers: their names, their last syncs, and telling clones apart."""

import json
from collections import defaultdict
from datetime import date
from typing import Any, NamedTuple

from mathdice.files import real_path
from mathdice.i18n import _, ngettext
from mathdice.names import checked, some
from mathdice.progress.order import EARLIEST
from mathdice.progress.settings import ClassSetting, Setting
from mathdice.progress.store import Store, new_id

OVERDUE_DAYS = 7
# Each file that a computer writes has a new random token. One that it never wrote is a clone's.
_TOKENS = Setting[list[int]]("tokens", [])
_HOMES = Setting[dict[str, int]]("homes", {})  # the id that this data has had in each folder


class Computer(NamedTuple):
    id: int
    name: str
    synced: date  # by its own clock

    def days_ago(self, today: date) -> int | None:
        """None if the two clocks cannot both be right."""
        days = (today - self.synced).days
        return max(days, 0) if days >= -1 and self.synced >= date.fromtimestamp(EARLIEST) else None

    def overdue(self, today: date) -> bool:
        days = self.days_ago(today)
        return days is None or days > OVERDUE_DAYS

    def when(self, today: date) -> str:
        days = self.days_ago(today)
        if days is None:
            return _("check its clock")
        return ngettext("{count} day ago", "{count} days ago", days) if days else _("today")


def _fact(field: str, computer: int) -> ClassSetting[Any]:
    return ClassSetting(f"{field}:{computer}", None)


def _facts(store: Store) -> dict[int, dict[str, Any]]:
    found: dict[int, dict[str, Any]] = defaultdict(dict)
    for key, value in store.run("SELECT key, value FROM class_settings WHERE key GLOB '*:*'"):
        field, computer = key.split(":")
        found[int(computer)][field] = json.loads(value)
    return found


def computer_names(store: Store) -> dict[int, str]:
    """By `matches.computer`. One that has never synced with this class is not among them."""
    return {
        computer: facts.get("name") or _("Computer {number}", number=facts.get("number", "?"))
        for computer, facts in _facts(store).items()
    }


def listed(store: Store) -> list[Computer]:
    names = computer_names(store)
    return [
        Computer(computer, names[computer], date.fromisoformat(facts["synced"][0]))
        for computer, facts in sorted(_facts(store).items(), key=lambda c: c[1].get("number", 0))
        if "synced" in facts and facts["synced"] != facts.get("forgotten")
    ]


def rename(store: Store, computer: int, name: str) -> None:
    _fact("name", computer).write(store, checked(name))


def forget(store: Store, computer: int) -> None:
    """Until it syncs again."""
    _fact("forgotten", computer).write(store, _fact("synced", computer).read(store))


def overdue_text(store: Store, today: date) -> str:
    """For beside any figures. Empty if no other computer is overdue."""
    late = [
        f"{each.name} ({each.when(today)})"
        for each in listed(store)
        if each.overdue(today) and each.id != store.computer
    ]
    words = _("Not synced lately: {computers}. Work done there may be missing from these figures.")
    return words.format(computers=some(late)) if late else ""


def part_from_clones(store: Store) -> None:
    """Take a new id if the data was copied to another folder, or another computer uses ours."""
    with store.writing():
        homes, home = _HOMES.read(store), str(real_path(store.home))
        ours = homes.get(home, new_id() if homes else store.computer)
        synced = _fact("synced", ours).read(store)
        if synced and synced[1] not in _TOKENS.read(store):
            ours = new_id()
        if homes.get(home) != ours or ours != store.computer:
            store.set("computer", ours)
            _HOMES.write(store, homes | {home: ours})


def signed_today(store: Store) -> bool:
    today = date.today()
    return any((each.id, each.synced) == (store.computer, today) for each in listed(store))


def number_ourselves(store: Store, copy: Store) -> None:
    """Two that join at the same moment take one number, and the higher id then gives way."""
    numbers = {computer: facts.get("number", 0) for computer, facts in _facts(copy).items()}
    ours = numbers.get(store.computer)
    if not ours or any(n == ours and other < store.computer for other, n in numbers.items()):
        _fact("number", store.computer).write(copy, max(numbers.values(), default=0) + 1)


def sign(store: Store, copy: Store) -> int:
    """Note this sync in the copy that is about to be written. The store learns of it after."""
    token = new_id()
    with store.writing():
        current = {facts["synced"][1] for facts in _facts(store).values() if "synced" in facts}
        tokens = _TOKENS.read(store)
        kept = [each for each in tokens if each in current or each in tokens[-50:]]
        _TOKENS.write(store, [*kept, token])
    _fact("synced", store.computer).write(copy, [date.today().isoformat(), token])
    return token


def signed_here(store: Store, name: str) -> bool:
    """Whether a file's name has one of our tokens. A clone may have our id, but not those."""
    return any(f"{token:016x}" in name for token in _TOKENS.read(store))
