"""Stored house rules: a match's, and those last chosen for each game on this computer."""

import json
from contextlib import suppress
from typing import Any

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules, Match
from mathdice.errors import Problem
from mathdice.learning.ages import OFFERED_FIRST
from mathdice.learning.trips.kinds import PLAYABLE
from mathdice.storage.settings import OFFER_RULE, Setting
from mathdice.storage.store import Store


def playable_rules(game: AnyGame, stored: Any) -> HouseRules | None:
    """None if this version cannot play by them, as when a newer one added a rule or a value."""
    with suppress(Problem, TypeError, AttributeError):
        rules = HouseRules(**stored)
        Match.begin(rules.applied_to(game), 1, rules.rounds, rules.lowest)
        return rules if isinstance(rules.rounds, int) else None
    return None


def match_rules(game: str, rules: str) -> HouseRules | None:
    """From those two columns of `matches`. None also for a game that this version lacks."""
    return playable_rules(PLAYABLE[game], json.loads(rules)) if game in PLAYABLE else None


def _chosen_rules(game: AnyGame, sides: int) -> Setting[dict[str, Any]]:
    """One setting for each size of dice, so that older children do not choose for the youngest."""
    return Setting(f"rules:{game.key}" if sides == 6 else f"rules:{game.key}:{sides}", {})


def house_rules(store: Store, game: AnyGame, sides: int) -> HouseRules:
    """As last chosen for this game, so far as the teacher still offers the choice.

    `sides` is the smallest `Child.sides` among the players.
    """
    first = {
        "rounds": game.suggested_rounds or game.rounds,
        "options": OFFERED_FIRST.get(sides, {}).get(game.key, {}),
    }
    chosen = _chosen_rules(game, sides).read(store)
    offered = {r: chosen[r] for r, offer in OFFER_RULE.items() if r in chosen and offer.read(store)}
    usual = HouseRules.usual(game, **first)
    return playable_rules(game, vars(usual) | offered) or usual


def keep_house_rules(store: Store, game: AnyGame, rules: HouseRules, sides: int) -> None:
    _chosen_rules(game, sides).write(store, {rule: getattr(rules, rule) for rule in OFFER_RULE})
