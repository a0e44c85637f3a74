"""The house rules last chosen for each game on this computer."""

from typing import Any

from mathdice.engine.game import AnyGame
from mathdice.engine.match import HouseRules
from mathdice.learning.ages import OFFERED_FIRST
from mathdice.storage.settings import OFFER_RULE, Setting
from mathdice.storage.store import Store


def _chosen_rules(game: AnyGame, sides: int) -> Setting[dict[str, Any]]:
    """Kept apart for each age of child, so that the oldest do not choose for the youngest."""
    return Setting(f"rules:{game.key}" if sides == 6 else f"rules:{game.key}:{sides}", {})


def house_rules(store: Store, game: AnyGame, sides: int = 6) -> HouseRules:
    """As last chosen for this game, so far as the teacher still offers the choice.

    `sides` is that of the dice that the players are offered first.
    """
    first = {
        "rounds": game.suggested_rounds or game.rounds,
        "options": OFFERED_FIRST.get(sides, {}).get(game.key, {}),
    }
    chosen = _chosen_rules(game, sides).read(store)
    offered = {rule: value for rule, value in chosen.items() if OFFER_RULE[rule].read(store)}
    return HouseRules.usual(game, **first | offered)


def keep_house_rules(store: Store, game: AnyGame, rules: HouseRules, sides: int = 6) -> None:
    _chosen_rules(game, sides).write(store, {rule: getattr(rules, rule) for rule in OFFER_RULE})
