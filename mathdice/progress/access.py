"""What follows a child: their language, how things look, and their switches."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from mathdice.progress.children import ON, Child
from mathdice.storage import settings
from mathdice.storage.store import Store

# Those at the screen, with whoever is to act first. None is a guest.
Audience = Sequence[Child | None]


class Access(NamedTuple):
    """Each is a setting of the computer, and a detail of a child that may override it."""

    language: str
    switches: str
    large_text: bool
    high_contrast: bool
    less_motion: bool
    numerals: bool

    @classmethod
    def of_computer(cls, store: Store, language: str) -> Self:
        return cls(
            language,
            settings.SWITCHES.read(store),
            settings.LARGE_TEXT.read(store),
            settings.HIGH_CONTRAST.read(store),
            settings.LESS_MOTION.read(store),
            settings.NUMERALS.read(store),
        )

    def suited_to(self, audience: Audience) -> "Access":
        """Words and switches are the first one's. All watch, so an aid is on if any has it."""
        if not audience:
            return self

        def aid(field: str) -> bool:
            choices = [getattr(child, field) if child else "" for child in audience]
            return any(choice == ON if choice else getattr(self, field) for choice in choices)

        lead = audience[0]
        return Access(
            (lead and lead.language) or self.language,
            (lead and lead.switches) or self.switches,
            aid("large_text"),
            aid("high_contrast"),
            aid("less_motion"),
            aid("numerals"),
        )
