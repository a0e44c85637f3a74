"""What has been chosen on this computer, and for its whole class."""

import json
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from mathdice.i18n import LANGUAGES, N_
from mathdice.storage.store import Store

T = TypeVar("T")


class Setting(Generic[T]):
    table = "settings"

    def __init__(self, key: str, default: T, known: Callable[[Any], bool] | None = None) -> None:
        self.key, self.default, self._known = key, default, known

    def read(self, store: Store) -> T:
        """The default also stands for a stored value of another type, or one that is not `known`.

        A newer version may have written it, so it is left as it is.
        """
        value: T = store.setting(self.key, self.default, self.table)
        kind = list if isinstance(self.default, tuple) else type(self.default)  # as JSON has it
        if self.default is not None and not isinstance(value, kind):
            return self.default
        return value if not self._known or self._known(value) else self.default

    def write(self, store: Store, value: T) -> None:
        store.set(self.key, value)

    def update(self, store: Store, value: T) -> None:
        """Write it only if it differs, since a write makes a backup and a sync due."""
        if self.read(store) != value:
            self.write(store, value)


class ClassSetting(Setting[T]):
    """It travels to every computer of the class. Of two edits the higher count wins."""

    table = "class_settings"

    def write(self, store: Store, value: T, counts_as: int = 1) -> None:
        with store.writing():
            last = store.value("SELECT edits FROM class_settings WHERE key = ?", self.key) or 0
            store.run(
                "INSERT OR REPLACE INTO class_settings VALUES (?, ?, ?, ?)",
                *(self.key, json.dumps(value), last + counts_as, store.computer),
            )


NO_SWITCHES, TWO_SWITCHES = "none", "two"
SWITCH_CHOICES = {
    NO_SWITCHES: N_("No switches"),
    TWO_SWITCHES: N_("Two switches"),
    "slow": N_("One switch, slow"),
    "medium": N_("One switch, medium"),
    "fast": N_("One switch, fast"),
}
VOLUMES = {  # as a percentage of the system's
    15: N_("Very quiet sound"),
    35: N_("Quiet sound"),
    65: N_("Medium sound"),
    100: N_("Full sound"),
}

LANGUAGE = Setting("language", "", LANGUAGES.__contains__)  # empty for the system's
MUTE = Setting("mute", False)
VOLUME = Setting("volume", 100, VOLUMES.__contains__)
SWITCHES = Setting("switches", NO_SWITCHES, SWITCH_CHOICES.__contains__)
LESS_MOTION = Setting("less_motion", False)
HIGH_CONTRAST = Setting("high_contrast", False)
LARGE_TEXT = Setting("large_text", False)
NUMERALS = Setting("numerals", False)
OWN_DIGITS = Setting("own_digits", False)
GROUP = Setting("group", "")  # the one last picked under Find my name
SHARE = Setting("share", "")  # the folder that is synced with unasked
SHARE_TROUBLE = Setting("share_trouble", "")  # why that last failed
MEMBERSHIP = Setting[list[str] | None]("class", None)  # the code, the salt and the key
BELONGS_TO = Setting[str | None]("belongs_to", None)  # the class's salt, kept after leaving it
SENT = Setting[list[int]]("sent", [])  # a digest of the answers that the last sync wrote out
PIN_OFFERED = Setting("pin_offered", False)
WRONG_PINS = Setting[tuple[int, float]]("wrong_pins", (0, 0))  # how many, and when the last was
# A class that is added to a computer starts with these as they are.
DISPLAY: tuple[Setting[Any], ...] = (
    LANGUAGE, MUTE, VOLUME, SWITCHES, LESS_MOTION, HIGH_CONTRAST, LARGE_TEXT, NUMERALS, OWN_DIGITS
)  # fmt: skip

CLASS_NAME = ClassSetting("class_name", "")
PIN = ClassSetting[tuple[str, int, str] | None]("pin", None)  # the salt, the rounds and the hash
HIDDEN_GAMES = ClassSetting[list[str]](
    "hidden_games", [], lambda keys: all(isinstance(key, str) for key in keys)
)
OFFER_COMPUTERS = ClassSetting("offer_computers", True)
OFFER_GUEST = ClassSetting("offer_guest", True)
OFFER_NEW_PLAYER = ClassSetting("offer_new_player", True)
OFFER_RULE = {
    rule: ClassSetting(f"offer_{rule}", True)
    for rule in ("rounds", "lowest", "real_dice", "options")
}
# A new computer is offered these from a backup.
TEACHERS: tuple[Setting[Any], ...] = (
    *(PIN, HIDDEN_GAMES, OFFER_COMPUTERS, OFFER_GUEST, OFFER_NEW_PLAYER),
    *OFFER_RULE.values(),
)
