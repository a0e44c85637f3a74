"""Saving a file whole or not at all, and saying plainly why not."""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from mathdice.errors import Problem
from mathdice.i18n import _

T = TypeVar("T")
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)  # seconds, about two in all


def cannot_use(path: Path, words: str | None, reason: str) -> Problem:
    """In our own words if we have any, and otherwise with the system's reason."""
    return Problem((words or _("Cannot use {file}: {reason}.")).format(file=path, reason=reason))


def real_path(path: Path) -> Path:
    return Path(os.path.realpath(path))  # unlike `resolve`, it does not raise at a loop of links


def files_in(folder: Path) -> list[Path]:
    """Nothing if it is missing or private. Unlike `glob`, it compiles no pattern."""
    with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
        return list(folder.iterdir())
    return []


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        words = {
            errno.ENOSPC: _("Cannot use {file}: the disk is full."),
            errno.EROFS: _("Cannot use {file}: it is read-only."),
            errno.EACCES: _(
                "Cannot use {file}: it is read-only, private or open in another program."
            ),
            errno.ENOENT: _("Cannot use {file}: it or its folder is not there."),
            errno.EISDIR: _("Cannot use {file}: it is a folder."),
        }.get(error.errno or 0)
        raise cannot_use(path, words, error.strerror or str(error)) from error


def patiently(action: Callable[..., T], *arguments: object) -> T:
    """On Windows, OneDrive and virus scanners hold a new file for a moment, so wait for them."""
    for pause in _PAUSES if sys.platform == "win32" else ():
        with suppress(PermissionError):
            return action(*arguments)
        time.sleep(pause)
    return action(*arguments)


def _sharers(folder: Path) -> int:
    """The write bits of those besides its owner that a folder has been set up for."""
    mode = folder.stat().st_mode
    # A sticky folder, such as /tmp, is open to all for their own files, unless it is our `data`.
    ours = folder.name == "data" and (folder / "mathdice.sqlite").exists()
    return 0 if mode & stat.S_ISVTX and not ours else mode & 0o022


def share_like_folder(path: Path) -> None:
    """Let in whoever may write to its folder. Only its owner can, and sticks have no modes."""
    with suppress(OSError):
        if write := _sharers(path.parent):
            around, now = path.parent.stat(), path.stat()
            wanted = write | write << 1
            if path.is_dir():
                wanted |= write >> 1 | around.st_mode & stat.S_ISGID
            if wanted & ~now.st_mode:
                path.chmod(now.st_mode | wanted)
            if sys.platform != "win32" and now.st_gid != around.st_gid:
                os.chown(path, -1, around.st_gid)


def private_mode() -> int:
    """For a new folder. On Windows, 0o700 would discard the access that it should inherit."""
    return 0o777 if sys.platform == "win32" else 0o700


def make_private(path: Path, folder: bool = False) -> None:
    """Create it for its owner alone, unless its folder has been set up for several people."""
    if not path.exists():
        if folder:
            path.mkdir(mode=private_mode(), exist_ok=True)
        else:
            path.touch(mode=0o600)
        share_like_folder(path)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """Yield a draft to write; it takes the target's place only once it is safely on the disk."""
    from mathdice.scratch import draft_in

    with explained(target):
        if target.exists() and not target.is_file():
            raise Problem(_("{file} is not a file that can be saved over.", file=target))
        real = real_path(target)
        with draft_in(real.parent) as draft:
            make_private(draft)
            yield draft
            with patiently(draft.open, "rb+") as file:
                flush(file.fileno())
            patiently(draft.replace, real)
            flush_folder(real.parent)


def flush(handle: int) -> None:
    """Return once it would outlast a power cut."""
    os.fsync(handle)
    if sys.platform == "darwin":  # where that leaves it in the drive's own cache
        import fcntl

        with suppress(OSError):  # shares and some sticks can do no more
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def flush_folder(folder: Path) -> None:
    """Make the new name last if a stick is pulled now. Windows and some shares cannot do this."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            flush(handle)
        finally:
            os.close(handle)


def safe_name(text: str) -> str:
    """Text as a file's name on any system. The prefix rules out names such as CON and .hidden."""
    return "Math Dice - " + re.sub(r'[<>:"/\\|?*]', "_", text).rstrip(". ")
