"""The command line. Qt is loaded only for a window or a PDF."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress

from mathdice import startup
from mathdice.errors import Problem


def _reader_left(error: OSError) -> bool:
    """As in `mathdice export | head`. Windows calls a closed pipe an invalid argument."""
    return error.errno == errno.EPIPE or (sys.platform == "win32" and error.errno == errno.EINVAL)


def main(argv: Sequence[str] | None = None) -> int:
    startup.pause_garbage_collection()  # before the imports below
    from mathdice.cli.arguments import parse
    from mathdice.i18n import first_shipped, system_languages, use_language

    if sys.stderr is None:  # the Windows program that has no console
        sys.stdout = sys.stderr = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Names are in any script, and a redirected Windows console is not UTF-8 by itself.
            stream.reconfigure(encoding="utf-8", errors="replace")
    use_language(first_shipped(system_languages()))
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        if not arguments.opens_window:  # the window does this once it is up
            startup.resume_garbage_collection()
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
        if not _reader_left(error):
            print("mathdice:", error.strerror or error, file=sys.stderr)
        with suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    finally:
        startup.resume_garbage_collection()
    return 0
