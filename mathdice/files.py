"""Saving a file whole or not at all, and saying plainly why not."""

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mathdice.errors import Problem
from mathdice.i18n import _

DRAFT = ".part"


def cannot_use(path: Path, reason: str) -> Problem:
    return Problem(_("Cannot use {file}: {reason}.").format(file=path, reason=reason))


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `resolve`, it does not raise at a loop of links


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = {
            errno.ENOSPC: _("the disk is full"),
            errno.EROFS: _("it is read-only"),
            errno.EACCES: _("it is read-only, private or open in another program"),
            errno.ENOENT: _("it or its folder is not there"),
            errno.EISDIR: _("it is a folder"),
        }.get(error.errno or 0, error.strerror or str(error))
        raise cannot_use(path, reason) from error


def make_private(path: Path, folder: bool = False) -> None:
    """Create it for its owner alone, unless its folder has been set up for several people."""
    around = path.parent.stat().st_mode
    sharers = 0 if around & stat.S_ISVTX else around & 0o022
    mode = (0o700 | sharers << 1 | sharers | sharers >> 1) & (0o777 if folder else 0o666)
    if not path.exists():
        (path.mkdir if folder else path.touch)(mode=mode, exist_ok=True)
        with suppress(OSError):  # sticks have no modes
            path.chmod(mode | around & stat.S_ISGID * folder)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a draft to write; it takes the target's place only once it is safely on the disk."""
    with explained(target):
        if target.exists() and not target.is_file():
            raise Problem(_("{file} is not a file that can be saved over.").format(file=target))
        real = real_path(target)
        draft = real.with_name(f".{os.urandom(6).hex()}{DRAFT}")
        try:
            make_private(draft)
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(real)
            _flush_folder(real.parent)
        finally:
            with suppress(OSError):
                draft.unlink()


def _flush_folder(folder: Path) -> None:
    """Make the new name last if a stick is pulled now. Windows and some shares cannot do this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def safe_name(text: str) -> str:
    """Text as a file's name on any system. The prefix rules out names such as CON and .hidden."""
    return "Math Dice - " + re.sub(r'[<>:"/\\|?*]', "_", text).rstrip(". ")
