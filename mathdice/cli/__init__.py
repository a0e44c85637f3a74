"""The command line. Qt is loaded only for a window or a PDF."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from mathdice.cli.arguments import parse
from mathdice.errors import Problem
from mathdice.i18n import first_shipped, use_language


def main(argv: Sequence[str] | None = None) -> int:
    if sys.stderr is None:  # the Windows program that has no console
        sys.stdout = sys.stderr = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names are in any script, and a redirected Windows console is not UTF-8 by itself.
            stream.reconfigure(encoding="utf-8", errors="replace")
    wishes = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    use_language(first_shipped(next(filter(None, wishes), "").split(":")))
    try:
        arguments = parse(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except Problem as problem:
        print("mathdice:", *str(problem).splitlines(), file=sys.stderr)
        # The installed program with no arguments was opened from a menu, which shows no output.
        if getattr(sys, "frozen", False) and (
            isinstance(sys.stderr, io.StringIO) or not sys.argv[1:]
        ):
            from mathdice.ui.launch import show_problem

            show_problem(problem)
        return 1
    except OSError as error:  # the output could not be written
        if not isinstance(error, BrokenPipeError):  # which is only `mathdice export | head`
            print("mathdice:", error.strerror or error, file=sys.stderr)
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
