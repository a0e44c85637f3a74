"""What counts as a child's name, and when two names are the same."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from mathdice.errors import Problem
from mathdice.i18n import _, listed, ngettext

LONGEST = 40
_JOINERS = "\u200c\u200d"  # invisible, but Persian, Indic scripts and emoji need them


class Pupil(NamedTuple):
    name: str
    group: str  # "" for none


def some(names: Sequence[str], most: int = 5) -> str:
    """The first few, for a message."""
    return listed([*names[:most], "…"] if names[most:] else names)


def tidy(text: str) -> str:
    """The text as it looks: one spelling of each accent, single spaces, nothing invisible."""
    visible = "".join(
        letter
        for letter in " ".join(text.split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Cs")
    )
    return unicodedata.normalize("NFC", " ".join(visible.split())).strip(_JOINERS + " ")


def checked(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Problem(_("Type a name first."))
    if len(name) > LONGEST:
        raise Problem(
            ngettext(
                "A name can have {count} letter at most.",
                "A name can have {count} letters at most.",
                LONGEST,
            )
        )
    return name


def name_key(name: str) -> str:
    """Equal for names that a reader would take for one."""
    return unicodedata.normalize("NFKC", tidy(name)).casefold().replace("’", "'")


def sort_key(name: str) -> str:
    """For ordering and searching: Élise stands with the Es."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
