"""The options that every command takes."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from typing import NoReturn

from mathdice.errors import Problem
from mathdice.i18n import LANGUAGES, _


class Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(message)


def not_blank(text: str) -> str:
    """An unset shell variable gives a blank, which must not select the default data folder."""
    if not text.strip():
        raise ArgumentTypeError(_("it is blank"))
    return text


def add_shared(parser: ArgumentParser, window: bool) -> None:
    """These work before or after the command's name, so neither place may set a default."""
    add = parser.add_argument
    add(
        "--data-dir",
        metavar="DIR",
        type=not_blank,
        default=SUPPRESS,
        help=_("where the data is kept"),
    )
    several = _("which class, on a computer that has several")
    add("--class", dest="class_name", metavar="NAME", default=SUPPRESS, help=several)
    add("--language", choices=LANGUAGES, type=str.lower, default=SUPPRESS, help=_("for this run"))
    if window:
        for flag, about in (
            ("--fullscreen", _("fill the screen")),
            ("--kiosk", _("fill the screen, and ask for the PIN to leave")),
            ("--mute", _("start without sound")),
        ):
            add(flag, action="store_true", default=SUPPRESS, help=about)
