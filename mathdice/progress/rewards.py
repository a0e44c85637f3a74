"""What a child has earned: rewards, less help and personal bests."""

import json
from typing import NamedTuple

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules
from mathdice.games import GAMES
from mathdice.learning.prizes.gifts import FIRST_HAT, Gift
from mathdice.learning.prizes.rewards import (
    REWARDS,
    For,
    Reward,
    earned_for,
    mark_for_trip,
    trips_chosen_for,
)
from mathdice.learning.skills import Level
from mathdice.learning.voyage import TRIP_KINDS
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.house_rules import match_rules
from mathdice.progress.summary import Summary, summary_of
from mathdice.storage.order import IN_ORDER
from mathdice.storage.store import Store, among

ENDING_SEEN = "shown:ending"


class Best(NamedTuple):
    game: AnyGame
    rules: HouseRules  # totals are compared only under the same ones
    total: int


def finished_trips(store: Store, child: Child) -> list[int]:
    """The child's seat on each, oldest first."""
    rows = store.run(
        "SELECT seats.id FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} AND result != ''"
        f" AND game IN (SELECT value FROM json_each(?)) {IN_ORDER}",
        json.dumps(TRIP_KINDS),
    )
    return [seat for (seat,) in rows]


def _newly_earned(store: Store, child: Child, summary: Summary, marks: set[str]) -> list[Reward]:
    sailed = FIRST_HAT.mark in marks or bool(finished_trips(store, child))
    effort, done = summary.effort, summary.voyage.done
    to_come = (reward for mark, reward in REWARDS.items() if mark not in marks)
    return [reward for reward in to_come if reward.reached(effort, done, sailed)]


def award(store: Store, child: Child, summary: Summary | None = None) -> list[Reward]:
    """Store what has been earned and needs no choosing, and return what is new of it.

    Once stored it stays, even if its games are left out.
    """
    marks = children.marks(store, child)
    if new := _newly_earned(store, child, summary or summary_of(store, child), marks):
        children.add_marks(store, child, [reward.mark for reward in new])
    return new


def trips_owed(store: Store, child: Child, marks: set[str]) -> list[int]:
    """The finished trips that no thing has been chosen for."""
    chosen = trips_chosen_for(marks)
    return [trip for trip in finished_trips(store, child) if str(trip) not in chosen]


def gifts_owed(marks: set[str]) -> int:
    """One for each island awarded, while any are left."""
    islands = sum(reward.mark in marks for reward in earned_for(For.ISLAND))
    have = [reward.mark in marks for reward in earned_for(For.ANY_ISLAND)]
    return max(min(islands, len(have)) - sum(have), 0)


def anything_waits(store: Store, child: Child, summary: Summary) -> bool:
    """On the child's island: something new, a choice, or the voyage's ending."""
    marks = children.marks(store, child)
    return bool(
        gifts_owed(marks)
        or not (summary.voyage.next or ENDING_SEEN in marks)
        or _newly_earned(store, child, summary, marks)
        or trips_owed(store, child, marks)
    )


def choose_thing(store: Store, child: Child, reward: Reward, trip: int) -> None:
    """It does nothing if that trip's thing was chosen in another window."""
    with store.writing():
        if str(trip) not in trips_chosen_for(children.marks(store, child)):
            children.add_marks(store, child, [mark_for_trip(reward, trip)])


def choose_gift(store: Store, child: Child, gift: Gift) -> bool:
    """Own it and put it on, unless the gift was opened in another window."""
    with store.writing():
        if owed := gifts_owed(children.marks(store, child)):
            children.add_marks(store, child, [gift.mark])
            children.change(store, [child], **{gift.kind: gift.key})
    return bool(owed)


def next_level(store: Store, child: Child) -> Level | None:
    return summary_of(store, child).effort.next_level(Level(child.level))


def personal_bests(store: Store, child: Child) -> list[Best]:
    """For each game with a total, under the house rules that the child has played most."""
    totals: dict[str, dict[str, list[int]]] = {key: {} for key in GAMES if GAMES[key].totalled}
    for key, rules, points in store.run(
        "SELECT game, json_remove(rules, '$.real_dice', '$.first_faces'),"
        " group_concat(json_extract(result, '$[0][' || place || ']'))"
        " FROM seats CROSS JOIN matches ON matches.id = match"
        f" WHERE child IN {among(child.ids)} AND left_out = 0 AND result != '' GROUP BY 1, 2"
    ):
        if key in totals and points and match_rules(key, rules):
            same = json.dumps({"options": {}} | json.loads(rules), sort_keys=True)
            totals[key].setdefault(same, []).extend(map(int, points.split(",")))
    bests = []
    for key, by_rules in totals.items():
        if by_rules:
            text, each = max(by_rules.items(), key=lambda played: len(played[1]))
            usual = HouseRules(**json.loads(text))
            bests.append(Best(GAMES[key], usual, min(each) if usual.lowest else max(each)))
    return bests
