"""From the words typed to what is to run."""

from argparse import Namespace
from collections.abc import Sequence

from mathdice.cli.options import Parser, add_shared
from mathdice.cli.shared import window
from mathdice.i18n import use_language


def _defaults() -> Namespace:
    return Namespace(data_dir=None, language="", fullscreen=False, kiosk=False, mute=False)


def parse(argv: Sequence[str] | None) -> Namespace:
    # Just opening the window is the usual thing, and need not wait for the commands to load.
    plain = Parser(add_help=False, allow_abbrev=False)
    plain.set_defaults(run=window)
    add_shared(plain, window=True)
    arguments, more = plain.parse_known_args(argv, _defaults())
    if more:
        from mathdice.cli.commands import parser

        arguments = parser().parse_args(argv, _defaults())
    if arguments.language:
        use_language(arguments.language)
    return arguments
