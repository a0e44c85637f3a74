"""The migration to format 3, which took the clock out of erasing and of counting set work."""

import json
from contextlib import suppress
from datetime import date, datetime, timedelta
from sqlite3 import Connection
from typing import Any

from mathdice.storage.merge_rules import Erasure
from mathdice.storage.order import DAY, EARLIEST

NEW_TABLES = """
    CREATE TABLE erasures (
        id INTEGER PRIMARY KEY,
        child INTEGER NOT NULL,
        day TEXT NOT NULL,
        kind INTEGER NOT NULL,
        undone INTEGER NOT NULL
    );
    CREATE TABLE removed (
        seat INTEGER NOT NULL,
        step INTEGER NOT NULL,
        id INTEGER NOT NULL,
        child INTEGER NOT NULL,
        edits INTEGER NOT NULL,
        PRIMARY KEY (seat, step, id)
    ) WITHOUT ROWID;
    CREATE TABLE places (
        child INTEGER NOT NULL,
        mark TEXT NOT NULL,
        part INTEGER NOT NULL,
        x INTEGER NOT NULL,
        y INTEGER NOT NULL,
        by_hand INTEGER NOT NULL,
        edits INTEGER NOT NULL,
        editor INTEGER NOT NULL,
        PRIMARY KEY (child, mark)
    ) WITHOUT ROWID;
    CREATE TABLE work_games (
        work INTEGER NOT NULL,
        day TEXT NOT NULL,
        match INTEGER NOT NULL,
        PRIMARY KEY (work, match, day)
    ) WITHOUT ROWID
"""


def _trigger(event: str, table: str, which_seats: str) -> str:
    """It deletes the cached figures that include these seats' games, or ought to."""
    return f"""
    CREATE TRIGGER "{event} {table}" {event} ON {table}
    WHEN EXISTS (SELECT 1 FROM summaries) BEGIN
        DELETE FROM summaries WHERE rowid IN (
            SELECT cached.rowid FROM seats CROSS JOIN matches ON matches.id = match
            CROSS JOIN summaries AS cached ON instr(cached.entries, seats.child)
            WHERE {which_seats} AND (cached.stamp, cached.time) >= (matches.stamp, matches.time)
        );
    END;"""


CACHE = f"""
    DROP TABLE voyages;
    DELETE FROM settings WHERE key = 'abandoned_before';
    CREATE TABLE summaries (
        child INTEGER NOT NULL,
        kind TEXT NOT NULL,
        games INTEGER NOT NULL,
        stamp INTEGER NOT NULL,
        time INTEGER NOT NULL,
        seat INTEGER NOT NULL,
        entries TEXT NOT NULL,
        basis TEXT NOT NULL,
        figures TEXT NOT NULL,
        PRIMARY KEY (child, kind, games)
    );
    CREATE INDEX summaries_in_order ON summaries (stamp, time, entries);
    {_trigger("AFTER INSERT", "tries", "seats.id = new.seat")}
    {_trigger("BEFORE DELETE", "tries", "seats.id = old.seat")}
    {_trigger("AFTER INSERT", "seats", "seats.id = new.id")}
    {_trigger("BEFORE UPDATE", "seats", "seats.id = old.id")}
    {_trigger("AFTER UPDATE", "seats", "seats.id = new.id")}
    {_trigger("AFTER INSERT", "matches", "match = new.id")}
    {_trigger("BEFORE UPDATE OF stamp, time", "matches", "match = old.id")}
    {_trigger("AFTER UPDATE OF stamp, time", "matches", "match = new.id")}
    {_trigger("BEFORE DELETE", "matches", "match = old.id")}
"""


def convert_format_2_rows(db: Connection) -> None:
    """It leaves later formats' rows alone, so a salvage can run it on rows of any age."""
    _convert_erasures(db)
    for work, text in db.execute("SELECT id, plan FROM set_work").fetchall():
        with suppress(ValueError, LookupError, TypeError, OverflowError, OSError):  # a spoilt plan
            if "before" not in (plan := json.loads(text)):
                _convert_plan(db, work, plan)
    db.execute(
        "INSERT OR IGNORE INTO settings SELECT 'belongs_to',"
        " json_quote(json_extract(value, '$[1]')) FROM settings"
        " WHERE key = 'class' AND value != 'null'"
    )
    db.execute("DELETE FROM settings WHERE key IN ('erasures_seen', 'erased_from_backups')")


def _erasure_id(entry: int, edit: int) -> int:
    """The same on every computer, so that one's bringing back still undoes another's erasure."""
    from hashlib import sha256

    return int.from_bytes(sha256(f"{entry} {edit}".encode()).digest()[:8]) >> 1


def _convert_erasures(db: Connection) -> None:
    """Format 2 had one `erased` detail: a time, 0 once brought back, or "gone TIME"."""
    for entry, erased, when, edits, editor, named in db.execute(
        "SELECT child, value != 0, date(CAST(replace(value, 'gone ', '') AS INTEGER), 'unixepoch'),"
        " edits, editor, child IN (SELECT child FROM details WHERE field = 'name')"
        " FROM details WHERE field = 'erased'"
    ).fetchall():
        kind = Erasure.HIDDEN if named else Erasure.FORMAT_2 if editor else Erasure.FORMAT_1
        # Any earlier edit may be an erasure on a computer that has not synced since.
        earlier = range(max(edits - 100, 1), edits)
        rows = [(_erasure_id(entry, edit), entry, Erasure.HIDDEN, True) for edit in earlier]
        if erased:
            rows.append((_erasure_id(entry, edits), entry, kind, False))
        db.executemany(
            "INSERT OR IGNORE INTO erasures VALUES (?1, ?2, ?5, ?3, ?4)",
            [(*row, when if when and erased else "1970-01-01") for row in rows],
        )
    db.execute("DELETE FROM details WHERE field = 'erased'")


def _convert_plan(db: Connection, work: int, plan: dict[str, Any]) -> None:
    """`after` was the last game's stamp, and becomes a time. The same games count as did."""
    stamp, start = int(plan["after"]), date.fromisoformat(plan["start"])
    last = date.max if plan["weekly"] else date.fromisoformat(plan["by"]) + timedelta(7)
    after = min(stamp, int(datetime(start.year, start.month, start.day).timestamp()))
    before = db.execute(
        "SELECT id FROM matches WHERE stamp BETWEEN ?1 AND ?2 AND time >= ?1 ORDER BY id",
        (after, stamp),
    )
    plan |= {"after": after, "before": [match for (match,) in before], "dated": True}
    db.execute("UPDATE set_work SET plan = ? WHERE id = ?", (json.dumps(plan), work))
    # Format 2 dated a game by its stamp if its computer's battery was flat.
    db.execute(
        "INSERT OR IGNORE INTO work_games SELECT ?1, max(date(stamp, 'unixepoch'), ?2), id"
        " FROM matches WHERE stamp > ?3 AND date(stamp, 'unixepoch') <= ?4"
        " AND (time < ?5 OR time < stamp - ?6) AND day < ?2",
        (work, start.isoformat(), stamp, last.isoformat(), EARLIEST, 300 * DAY),
    )
