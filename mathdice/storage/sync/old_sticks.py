"""The plain files that Math Dice 1.0 synced by, which must not stay readable on a stick."""

import re
from contextlib import suppress
from pathlib import Path

from mathdice.errors import Problem
from mathdice.files import explained, flush, patiently
from mathdice.storage.schema import APPLICATION_ID
from mathdice.storage.settings import Setting
from mathdice.storage.store import Store

MERGED = Setting[list[str]]("merged", [])  # the digests of those that came in whole
_BEING_WIPED = ".mathdice-wipe"
_PIECE = 1 << 20


def digest(file: Path) -> str:
    import hashlib  # its library is 4 MB, which a game need not hold

    with explained(file), file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()


def _is_format_1(file: Path, name: str) -> bool:
    if not re.fullmatch(name, file.name) or not file.is_file():
        return False
    with explained(file), file.open("rb") as opened:
        head = opened.read(72)  # SQLite's header has the format at 60, and whose file it is at 68
    return (head[60:64], head[68:]) == ((1).to_bytes(4), APPLICATION_ID.to_bytes(4))


def is_old_file(file: Path) -> bool:
    """Each is named for its computer. No backup has such a name."""
    return _is_format_1(file, r"[0-9a-f]{16}\.mathdice")


def files_in(folder: Path) -> list[Path]:
    with explained(folder):
        return [file for file in sorted(folder.iterdir()) if is_old_file(file)]


def wipe_merged(store: Store, folder: Path) -> None:
    """Overwrite and delete those that came in, with any copy that version 1.0 left half written.

    Each is renamed first, so that the next sync finishes a wipe that was cut off.
    """
    merged = MERGED.read(store)
    for file in [*folder.iterdir()] if merged else ():
        with suppress(Problem, OSError):
            draft = _is_format_1(file, r"\.[0-9a-f]{12}\.part")
            if draft or (is_old_file(file) and digest(file) in merged):
                patiently(file.rename, file.with_suffix(_BEING_WIPED))
    for file in [*folder.glob(f"*{_BEING_WIPED}")]:
        with suppress(OSError):
            if not file.is_symlink():
                with patiently(lambda path: path.open("rb+"), file) as opened:
                    for left in range(file.stat().st_size, 0, -_PIECE):
                        opened.write(bytes(min(left, _PIECE)))
                    opened.flush()
                    flush(opened.fileno())
            patiently(file.unlink)
