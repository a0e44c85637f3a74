"""Stores as the released program wrote them, and as faulty disks leave them."""

import sqlite3
from contextlib import closing
from pathlib import Path

PAGE, SECTOR = 4096, 512


def released(path):
    """A store in format 1, in which Chloé is part of the way through a game."""
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))
    return path


def wipe(path, start, length, byte=b"\0"):
    with path.open("rb+") as file:
        file.seek(start)
        file.write(byte * length)


def root_of(store, name):
    """Where the top page of a table or an index starts."""
    return (store.value("SELECT rootpage FROM sqlite_master WHERE name = ?", name) - 1) * PAGE
