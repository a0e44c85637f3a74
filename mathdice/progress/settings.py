"""What has been chosen on this computer."""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from mathdice.engine.game import AnyGame
from mathdice.progress.sitting import HouseRules
from mathdice.progress.store import Store


@dataclass(frozen=True)
class Settings:
    language: str = ""  # the system's
    mute: bool = False
    less_motion: bool = False
    high_contrast: bool = False
    large_text: bool = False
    numerals: bool = False
    # The teacher's, which a computer that is new to the class is offered.
    hidden_games: Sequence[str] = ()
    offer_rounds: bool = True
    offer_lowest: bool = True
    offer_real_dice: bool = True
    offer_computers: bool = True
    offer_guest: bool = True
    offer_new_player: bool = True


TEACHERS = (
    "hidden_games",
    *(field.name for field in fields(Settings) if field.name.startswith("offer_")),
    "pin",
)


def load(store: Store) -> Settings:
    return Settings(**{f.name: store.setting(f.name, f.default) for f in fields(Settings)})


def house_rules(store: Store, game: AnyGame) -> HouseRules:
    """As last chosen for this game, so far as the teacher still offers the choice."""
    offer = load(store)
    chosen: dict[str, Any] = store.setting(f"rules:{game.key}", {})
    offered = {
        "rounds": offer.offer_rounds,
        "lowest": offer.offer_lowest,
        "real_dice": offer.offer_real_dice,
    }
    usual: dict[str, Any] = {"rounds": game.rounds, "lowest": game.lowest}
    return HouseRules(**usual | {rule: chosen[rule] for rule in chosen if offered[rule]})


def keep_house_rules(store: Store, game: AnyGame, rules: HouseRules) -> None:
    chosen = {"rounds": rules.rounds, "lowest": rules.lowest, "real_dice": rules.real_dice}
    store.set(f"rules:{game.key}", chosen)
