"""Private scratch folders, and clearing away what a killed run left in them."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import BinaryIO

PREFIX = "mathdice-"
DRAFT = ".part"
_IN_USE = "in-use"  # locked while its folder is in use; it names a draft that lies elsewhere
_UNLOCKED_COPIES = {"pool", "pool-journal", "copy", "copy-journal", "empty"}  # left by version 1.0


def _lock(file: BinaryIO) -> None:
    """Raises OSError if it is taken. The system lets go of it however the process ends."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


@contextmanager
def scratch_folder(draft_in: Path | None = None) -> Iterator[Path]:
    with (
        TemporaryDirectory(prefix=PREFIX, ignore_cleanup_errors=True) as name,
        Path(name, _IN_USE).open("wb", buffering=0) as note,
    ):
        _lock(note)
        note.write(os.fsencode(draft_in or name))
        yield Path(name)


def _draft_of(scratch: Path, folder: Path) -> Path:
    return folder / f".{scratch.name}{DRAFT}"


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A name for a file that is removed afterwards, or at the next start if this run is killed."""
    with scratch_folder(folder) as scratch:
        draft = _draft_of(scratch, folder)
        try:
            yield draft
        finally:
            with suppress(OSError):
                draft.unlink()


def _clear_if_abandoned(scratch: Path) -> None:
    names = {file.name for file in scratch.iterdir()}
    if _IN_USE in names and (scratch / _IN_USE).stat().st_size:
        with (scratch / _IN_USE).open("rb+") as note:
            _lock(note)
            _draft_of(scratch, Path(os.fsdecode(note.read()))).unlink(missing_ok=True)
        shutil.rmtree(scratch)
    elif names and names <= _UNLOCKED_COPIES:
        shutil.rmtree(scratch)


def sweep(*folders: Path) -> None:
    """Clear abandoned scratch folders with their drafts, and any other drafts in these folders."""
    temp = Path(gettempdir())
    for scratch in temp.glob(f"{PREFIX}????????"):
        with suppress(OSError):  # in use, or another login's
            _clear_if_abandoned(scratch)
    for folder in folders:
        for draft in folder.glob(f".*{DRAFT}"):
            with suppress(OSError):
                if not (temp / draft.name[1 : -len(DRAFT)]).exists():
                    draft.unlink()
