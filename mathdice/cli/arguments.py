"""From the words typed to what is to run."""

from argparse import Namespace
from collections.abc import Sequence

from mathdice.cli.options import Parser, add_shared
from mathdice.cli.shared import window
from mathdice.i18n import use_language


def parse(argv: Sequence[str]) -> Namespace:
    # Just opening the window is the usual thing, and need not wait for the commands to load.
    arguments = Namespace(run=window, data_dir=None, class_name=None, language="")
    arguments.fullscreen = arguments.kiosk = arguments.mute = False
    if argv:
        plain = Parser(add_help=False, allow_abbrev=False)
        add_shared(plain, window=True)
        _known, more = plain.parse_known_args(argv, arguments)
        if more:
            from mathdice.cli.commands import parser

            parser().parse_args(argv, arguments)
    if arguments.language:
        use_language(arguments.language)
    return arguments
