"""What a child has earned: stickers, rewards, less help and personal bests."""

import json
from typing import NamedTuple

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules
from mathdice.games import GAMES
from mathdice.learning.skills import Level
from mathdice.learning.stickers import STICKERS
from mathdice.progress import children
from mathdice.progress.children import Child
from mathdice.progress.house_rules import match_rules
from mathdice.progress.summary import summary_of, voyage_of
from mathdice.storage.store import Store, among

ISLAND_MARK = "island:"


class Best(NamedTuple):
    game: AnyGame
    rules: HouseRules  # totals are compared only under the same ones
    total: int


def award(store: Store, child: Child) -> list[str]:
    """Store the stickers and islands that have been earned, and return the new stickers."""
    summary = summary_of(store, child)
    islands = {ISLAND_MARK + island for island in summary.voyage.done}
    earned = summary.effort.earned(summary.voyage) | islands
    if new := earned - children.marks(store, child):
        children.add_marks(store, child, new)
    return [sticker for sticker in STICKERS if sticker in new]


def nearness(store: Store, child: Child) -> dict[str, float]:
    """Progress towards each sticker, from 0 to 1. At 1 it is earned."""
    summary, owned = summary_of(store, child), children.marks(store, child)
    near = {each: summary.effort.nearness(each, summary.voyage) for each in STICKERS}
    return near | dict.fromkeys(owned.intersection(STICKERS), 1)


def next_level(store: Store, child: Child) -> Level | None:
    return summary_of(store, child).effort.next_level(Level(child.level))


def rewards_earned(store: Store, child: Child) -> int:
    """One for each island done. Once awarded it stays, even if its games are left out."""
    awarded = {mark for mark in children.marks(store, child) if mark.startswith(ISLAND_MARK)}
    return len(awarded | {ISLAND_MARK + island for island in voyage_of(store, child).done})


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
