"""Which day it is, when this computer's clock may be wrong.

Days come only from clocks, this computer's or the class's, and never from the order of games.
"""

import time
from datetime import date, timedelta

from mathdice.i18n import _
from mathdice.names import some
from mathdice.storage.order import DAY
from mathdice.storage.store import Store
from mathdice.storage.sync import computers
from mathdice.storage.sync.computers import Computer

RELEASED = date(2027, 1, 1)  # this version was not made yet on any earlier day
FAR_BEHIND = timedelta(7)
TIME_ZONES = timedelta(1)  # two right clocks can be this far apart
_GAP = timedelta(4)  # longer than a weekend
PLAYED_BY = 0  # in `work_games`, in place of a plan: the game counts for work as of that day
NO_DAY = date(1970, 1, 1)  # stored for a game whose clock was not believed


def _others(store: Store) -> list[Computer]:
    ours = store.computer
    return [each for each in computers.listed(store) if each.id != ours and each.believed]


def earliest_believed(store: Store) -> date:
    """It takes most of the other computers, and at least two, to outvote this one's clock."""
    ours, listed = store.computer, computers.listed(store)
    here = next((each.machine for each in listed if each.id == ours), "")
    others = (each for each in listed if each.id != ours and each.believed)
    # Another machine's logins share one clock, and so one vote.
    votes = {e.id if e.machine == here else e.machine: e.synced for e in others}
    days = sorted(votes.values(), reverse=True)
    return max(RELEASED, days[len(days) // 2] - FAR_BEHIND) if len(days) > 1 else RELEASED


def is_believed(store: Store) -> bool:
    return date.today() >= earliest_believed(store)


def today(store: Store) -> date:
    """By the clock or, if that is not believed, the last day that a better one is known to show."""
    if date.today() >= (earliest := earliest_believed(store)):
        return date.today()
    ahead = {each.id for _behind, each in _disagreements(store)}
    days = [each.synced for each in _others(store) if each.id not in ahead]
    if not days:
        rows = store.run(
            "SELECT day FROM matches WHERE stamp > ? AND day >= ? ORDER BY stamp DESC LIMIT 1",
            *(time.mktime(earliest.timetuple()) - DAY, earliest.isoformat()),
        )
        days = [date.fromisoformat(day) for (day,) in rows]
    return max([earliest, *days])


def note_ours(store: Store) -> None:
    """At a sync, tell the class whether our clock is believed, and whose is ahead of it."""
    believed, limit = is_believed(store), date.today() + TIME_ZONES
    ahead = {each.id: each.synced for each in _others(store) if believed and each.synced > limit}
    computers.note_clock(store, believed, ahead)


def note_games_from_the_future(store: Store) -> None:
    """After a fast clock is put right, note the day by which its games had really been played.

    A clock that has just become slow sees games ahead of it too. But those lead on from today
    without a gap, or lie on days that another computer has reached.
    """
    now = date.today()
    ahead = store.run(
        "SELECT id, day FROM matches WHERE stamp > ? AND day > ? AND computer = ? AND id NOT IN"
        f" (SELECT match FROM work_games WHERE work = {PLAYED_BY})",
        *(time.time(), (now + TIME_ZONES).isoformat(), store.computer),
    )
    if ahead and is_believed(store):
        first = date.fromisoformat(min(day for _match, day in ahead))
        if first >= now + _GAP and all(each.synced <= now + TIME_ZONES for each in _others(store)):
            rows = [(PLAYED_BY, now.isoformat(), match) for match, _day in ahead]
            with store.writing():
                store.run_many("INSERT INTO work_games VALUES (?, ?, ?)", rows)


def _disagreements(store: Store) -> list[tuple[Computer, Computer]]:
    """The computer that is behind and the one that is ahead, until that one's day goes back."""
    listed = {each.id: each for each in computers.listed(store)}
    return [
        (behind, listed[other])
        for behind in listed.values()
        for other, day in behind.ahead.items()
        if other in listed and listed[other].synced >= day
    ]


def trouble_text(store: Store) -> str:
    """For a grown-up. Empty if no clock is in doubt."""
    ours, lines = store.computer, []
    others = [each for each in computers.listed(store) if each.id != ours]
    pairs = [(one.name, other.name) for one, other in _disagreements(store) if one.id != ours]
    if is_believed(store):
        name = computers.computer_names(store).get(ours, _("This computer"))
        pairs += [(name, e.name) for e in others if e.synced > date.today() + TIME_ZONES]
    else:
        lines.append(_("This computer's date is wrong. Set its clock."))
    if wrong := [each.name for each in others if not each.believed]:
        lines.append(_("The date is wrong on {computers}.", computers=some(wrong)))
    if pairs:
        behind, ahead = (some([*dict.fromkeys(names)]) for names in zip(*pairs, strict=True))
        words = _("Clocks disagree: the date on {ahead} is later than on {behind}. Check both.")
        lines.append(words.format(ahead=ahead, behind=behind))
    return " ".join(lines)
