"""Parsing the command line. The result's `run` is the function to call with it."""

import os
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from mathdice import startup
from mathdice.cli.options import Parser, add_shared
from mathdice.cli.shared import window
from mathdice.i18n import use_language


def _expanded(path: Path) -> list[Path]:
    """Windows's shells leave * and ? to the program. What matches nothing is reported later."""
    from glob import glob

    if os.path.lexists(path):
        return [path]
    pattern = str(path).replace("[", "[[]")  # brackets are only part of a name
    return [Path(found) for found in sorted(glob(pattern))] or [path]  # noqa: PTH207


def _read_window_options(argv: Sequence[str], arguments: Namespace) -> list[str]:
    """Returns the words that are left over."""
    parser = Parser(add_help=False, allow_abbrev=False)
    add_shared(parser, window=True)
    return parser.parse_known_args(argv, arguments)[1]


def parse(argv: Sequence[str]) -> Namespace:
    arguments = Namespace(run=window, data_dir=None, class_name=None, language="")
    arguments.opens_window = True
    arguments.fullscreen = arguments.kiosk = arguments.mute = False
    if not startup.only_opens_window(argv, lambda: _read_window_options(argv, arguments)):
        from mathdice.cli.commands import parser

        parser().parse_args(argv, arguments)
    if "files" in arguments:
        arguments.files = [file for path in arguments.files for file in _expanded(path)]
    if arguments.language:
        use_language(arguments.language)
    return arguments
