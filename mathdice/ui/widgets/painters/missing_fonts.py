"""Telling a grown-up which script this computer has no font for."""

import re
import unicodedata
from collections.abc import Iterable

from mathdice.i18n import _, listed
from mathdice.progress.children import Child
from mathdice.ui.painting.scripts import has_no_font

# A letter's name in Unicode starts with its script's, which is also what fonts are called by.
_SCRIPT = re.compile(r"(.+?) (?:CAPITAL |SMALL )?(?:LETTER|CHARACTER|SYLLAB|UNIFIED|COMPATIBILITY)")


def _script_of(letter: str) -> str:
    if found := _SCRIPT.match(unicodedata.name(letter, "")):
        return found[1].title().replace("Cjk", "CJK")
    return ""


def missing_fonts(people: Iterable[Child]) -> str:
    """A note if these children's names or groups cannot be drawn; otherwise empty."""
    letters = {letter for child in people for letter in child.name + child.group}
    missing = list(filter(has_no_font, letters))
    if not missing:
        return ""
    scripts = set(map(_script_of, missing)) - {""} or {f"U+{ord(min(missing)):04X}"}
    return _(
        "No installed font has the letters for {scripts}, so some names show as boxes."
        " Install one, such as Noto, and start Math Dice again.",
        scripts=listed(sorted(scripts)),
    )
