"""Stores as the released program wrote them, and as faulty disks leave them."""

import sqlite3
import time
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from mathdice.progress import children, erasing
from mathdice.storage.order import DAY
from mathdice.storage.recovery import backups

PAGE, SECTOR = 4096, 512


def released(path):
    """A store in format 1, in which Chloé is part of the way through a game."""
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name("format-1.sql").read_text("utf-8"))
    return path


def days_later(days):
    return patch("time.time", return_value=time.time() + days * DAY)


def erase_for_good(store, entries):
    erasing.erase(store, entries)
    people = [child for child in children.everyone(store, hidden=True) if child.id in entries]
    erasing.Removal.of(store, people).carry_out(store)
    backups.clean(store)


def wipe(path, start, length, byte=b"\0"):
    with path.open("rb+") as file:
        file.seek(start)
        file.write(byte * length)


def root_of(store, name):
    """Where the top page of a table or an index starts."""
    return (store.value("SELECT rootpage FROM sqlite_master WHERE name = ?", name) - 1) * PAGE
