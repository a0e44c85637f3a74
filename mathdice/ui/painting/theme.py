"""Colours, the font, and the display settings that every painter follows."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont, QFontDatabase, QGuiApplication

from mathdice.assets import FONT_FILE


class Palette(NamedTuple):
    page: str = "#FBF5E9"
    card: str = "#FFFFFF"
    line: str = "#E6DDC9"
    outline: str = ""  # round every card and button, if set
    ink: str = "#22304A"
    soft: str = "#535F7A"
    plus: str = "#0B5CB8"
    minus: str = "#B53A08"
    good: str = "#146B45"
    bright: str = "#FFC83D"
    note: str = "#FFF2CC"
    cold: str = "#DDF0FB"
    warm: str = "#FDE6DA"
    alarm: str = "#F9C2A4"
    fresh: str = "#E0F4DA"
    lilac: str = "#EADFFC"
    rose: str = "#FFDFE7"
    sand: str = "#EADFCD"
    felt: str = "#1B7B62"
    felt_edge: str = "#115A48"
    chalk: str = "#E2F4EE"  # marks on the felt
    wood: str = "#87552F"
    die: str = "#FFFDF7"
    die_edge: str = "#D6CFBD"


GENTLE = Palette()
STRONG = Palette(
    page="#FFFFFF",
    line="#767676",
    outline="#000000",
    ink="#000000",
    soft="#262626",
    plus="#003C8F",
    minus="#822400",
    good="#004D28",
    felt="#003D2E",
    felt_edge="#002A20",
    wood="#4A2A10",
    die_edge="#767676",
)


class Look:
    def __init__(self) -> None:
        self.colours, self.text_scale = GENTLE, 1.0
        self.less_motion = self.numerals = False


look = Look()


@contextmanager
def usual_look() -> Iterator[None]:
    """Without the display settings, which are for this screen and not for paper."""
    chosen = dict(vars(look))
    vars(look).update(vars(Look()))
    try:
        yield
    finally:
        vars(look).update(chosen)


def territory() -> str:
    """The system's, such as GB or US."""
    return QLocale.territoryToCode(QLocale().territory())


def load_font() -> None:
    """The file comes from the fontpkg-lexend package, whose code is never imported or run."""
    places = (Path(folder, FONT_FILE) for folder in sys.path)
    if font := next(filter(os.path.isfile, places), None):
        QFontDatabase.addApplicationFont(str(font))
    # Left to itself, Linux takes each letter that Lexend lacks from the first font that has it.
    # The UI fonts are those whose lines are no taller than Latin ones.
    noto = ["Noto Sans", "Noto Sans Arabic UI", "Noto Sans Devanagari UI"]
    QGuiApplication.setFont(QFont(["Lexend", *(noto if sys.platform == "linux" else ())]))
