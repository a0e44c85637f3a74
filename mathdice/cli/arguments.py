"""Parsing the command line. The result's `run` is the function to call with it."""

from argparse import Namespace
from collections.abc import Sequence

from mathdice import startup
from mathdice.cli.options import Parser, add_shared
from mathdice.cli.shared import window
from mathdice.i18n import use_language


def _window_parser() -> Parser:
    parser = Parser(add_help=False, allow_abbrev=False)
    add_shared(parser, window=True)
    return parser


def parse(argv: Sequence[str]) -> Namespace:
    arguments = Namespace(run=window, data_dir=None, class_name=None, language="")
    arguments.fullscreen = arguments.kiosk = arguments.mute = False
    if not startup.only_opens_window(argv, _window_parser, arguments):
        from mathdice.cli.commands import parser

        parser().parse_args(argv, arguments)
    if arguments.language:
        use_language(arguments.language)
    return arguments
