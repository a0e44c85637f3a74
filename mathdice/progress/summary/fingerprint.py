"""A checksum of the source that works the figures out, so that no other source's are used."""

import sys
from pathlib import Path
from zlib import crc32  # hashlib would add 4 MB to a game

# A test fails if the cache comes to import a judgement from anywhere else.
SOURCES = ("engine/sums.py", "learning/**/*.py", "progress/history.py", "progress/summary/*.py")


def _fingerprint() -> str:
    here = Path(__file__)
    if getattr(sys, "frozen", False):  # it has no source, so mathdice.spec writes this file
        return here.with_suffix(".txt").read_text("utf-8")
    files = sorted(file for pattern in SOURCES for file in here.parents[2].glob(pattern))
    return f"{crc32(b''.join(file.read_bytes() for file in files)):08x}"


FINGERPRINT = _fingerprint()
