"""The class's computers: their names, their last syncs, and telling clones apart."""

import json
import os
from collections import defaultdict
from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from mathdice.files import real_path
from mathdice.i18n import _, ngettext
from mathdice.names import checked, some
from mathdice.storage.order import EARLIEST
from mathdice.storage.settings import ClassSetting, Setting
from mathdice.storage.store import Store, new_id

OVERDUE_DAYS = 7
_CLOCK_IS_FINE: list[Any] = [True, []]  # it is believed, and no other is ahead of it
# Each file that a computer writes has a new random token. One that it never wrote is a clone's.
_TOKENS = Setting[list[int]]("tokens", [])
RESTORED_FROM = Setting("restored_from", 0)  # the computer whose format 2 backup this data is
_HOMES = Setting[dict[str, int]]("homes", {})  # the id that this data has had in each folder


class Computer(NamedTuple):
    id: int
    name: str
    synced: date  # by its own clock
    machine: str  # the same for every login and data folder on one machine
    believed: bool  # its clock was, at that sync
    ahead: dict[int, date]  # the computers whose last sync was then in its future, with that day

    def days_ago(self, today: date) -> int | None:
        """None if the two clocks cannot both be right."""
        days = (today - self.synced).days
        possible = self.believed and self.synced >= date.fromtimestamp(EARLIEST)
        return max(days, 0) if days >= -1 and possible else None

    def synced_since(self, day: date, today: date) -> bool:
        return self.days_ago(today) is not None and self.synced >= day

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


def _is_day(text: object) -> bool:
    with suppress(ValueError):
        return isinstance(text, str) and bool(date.fromisoformat(text))
    return False


def _is_known(field: str, value: object) -> bool:
    """Whether a fact has the form that this version gives it."""
    match field, value:
        case ("name", str()) | ("number", int()) | ("machine", [str(), *_]):
            return True
        case "synced" | "forgotten", [day, int(), *_]:
            return _is_day(day)
        case "clock", [bool(), list(ahead)]:
            return all(_is_known("ahead", each) for each in ahead)
        case "ahead", [int(), day]:
            return _is_day(day)
    return False


def _facts(store: Store) -> dict[int, dict[str, Any]]:
    """By computer and field, leaving out any that only a newer version understands."""
    found: dict[int, dict[str, Any]] = defaultdict(dict)
    for key, text in store.run("SELECT key, value FROM class_settings WHERE key GLOB '*:*'"):
        field, _colon, computer = key.partition(":")
        if computer.isdecimal() and _is_known(field, value := json.loads(text)):
            found[int(computer)][field] = value
    return found


def _name(facts: dict[str, Any]) -> str:
    return str(facts.get("name") or _("Computer {number}", number=facts.get("number", "?")))


def computer_names(store: Store) -> dict[int, str]:
    """By `matches.computer`. One that has never synced with this class is not among them."""
    return {computer: _name(facts) for computer, facts in _facts(store).items()}


def listed(store: Store) -> list[Computer]:
    found = []
    for computer, facts in sorted(_facts(store).items(), key=lambda c: c[1].get("number", 0)):
        if "synced" in facts and facts["synced"] != facts.get("forgotten"):
            believed, ahead = facts.get("clock") or _CLOCK_IS_FINE
            ahead = {other: date.fromisoformat(day) for other, day in ahead}
            machine = facts.get("machine", [str(computer)])[0]
            synced = date.fromisoformat(facts["synced"][0])
            found.append(Computer(computer, _name(facts), synced, machine, believed, ahead))
    return found


def note_clock(store: Store, believed: bool, ahead: dict[int, date]) -> None:
    days = [[other, day.isoformat()] for other, day in sorted(ahead.items())]
    ClassSetting(f"clock:{store.computer}", _CLOCK_IS_FINE).update(store, [believed, days])


def rename(store: Store, computer: int, name: str) -> None:
    _fact("name", computer).write(store, checked(name))


def forget(store: Store, computer: int) -> None:
    """Until it syncs again."""
    _fact("forgotten", computer).write(store, _fact("synced", computer).read(store))


def behind(store: Store, today: date, last_day: date | None = None) -> list[Computer]:
    """The other computers that may hold answers, given up to that day, which this one lacks."""
    needed = min(last_day + timedelta(1), today) if last_day else today
    others = (each for each in listed(store) if each.id != store.computer)
    return [each for each in others if not each.synced_since(needed, today)]


def behind_text(store: Store, today: date, last_day: date | None = None) -> str:
    """For beside any figures. Empty if nothing can be missing from them."""
    oldest_first = sorted(behind(store, today, last_day), key=lambda each: each.synced)
    late = [f"{each.name} ({each.when(today)})" for each in oldest_first]
    words = _("Last synced: {computers}. Work done there since is missing from these figures.")
    return words.format(computers=some(late)) if late else ""


def hardware() -> str:
    """What a restored disk image cannot change, and a clone on another machine cannot share."""
    import platform
    import uuid

    address = uuid.getnode()
    made_up = address >> 40 & 1  # as it is where there is no network card
    return f"{platform.node()} {0 if made_up else address}"


def part_from_clones(store: Store, salt: bytes) -> None:
    """Settle which of the class's computers this is, once the class's file has come in.

    Data that was copied, or whose id another computer uses, takes a new id. But a machine that
    has synced before takes its old id again, so one that is re-imaged each night is listed once.
    """
    from hashlib import sha256

    homes, home = _HOMES.read(store), str(real_path(store.home))
    machine = [sha256(salt + os.fsencode(part)).hexdigest()[:16] for part in (hardware(), home)]
    with store.writing():
        facts, ours = _facts(store), homes.get(home, new_id() if homes else store.computer)
        synced = facts.get(ours, {}).get("synced")
        if not (synced and synced[1] in _TOKENS.read(store)):
            before = [each for each in facts if facts[each].get("machine") == machine]
            ours = min(before, default=new_id() if synced else ours)
        if homes.get(home) != ours or ours != store.computer:
            store.set("computer", ours)
            _HOMES.write(store, homes | {home: ours})
        _fact("machine", ours).update(store, machine)


def has_synced(store: Store) -> bool:
    return bool(_TOKENS.read(store) or RESTORED_FROM.read(store))


def last_synced_with(store: Store, copy: Store) -> bool:
    """Whether the store's last sync was with the class whose files the copy has taken in."""
    tokens = {each: facts["synced"][1] for each, facts in _facts(copy).items() if "synced" in facts}
    return RESTORED_FROM.read(store) in tokens or bool(
        {*tokens.values()} & {*_TOKENS.read(store)[-1:]}
    )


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
