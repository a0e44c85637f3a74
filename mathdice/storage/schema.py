"""The data format, as numbered upgrades. docs/data-format.md describes it.

Add an upgrade at the end to change the format; never edit one that has been released.
"""

from collections.abc import Callable
from sqlite3 import Connection, complete_statement

from mathdice.storage.order import stamp_counted_games

APPLICATION_ID = 0x4D444943  # "MDIC"

Upgrade = str | Callable[[Connection], None]


def perform(upgrade: Upgrade, db: Connection) -> None:
    if callable(upgrade):
        return upgrade(db)
    statement = ""  # SQLite says where each ends, since a text or a trigger can hold a semicolon
    for piece in upgrade.split(";"):
        statement += piece + ";"
        if complete_statement(statement):
            db.execute(statement)
            statement = ""


def convert_format_1_rows(db: Connection) -> None:
    """It leaves later formats' rows alone, so a salvage can run it on rows of any age."""
    stamp_counted_games(db)
    db.execute(
        "UPDATE OR REPLACE details SET field = 'reach',"
        " value = CASE WHEN value THEN 'around-20' ELSE '' END WHERE field = 'sums_to_20'"
    )
    perform(
        """
        INSERT OR IGNORE INTO details SELECT id, 'erased', 1, 1, 0 FROM erased;
        DELETE FROM erased;
        INSERT OR IGNORE INTO class_settings SELECT key, value, 1, 0 FROM settings
            WHERE key IN ('pin', 'hidden_games') OR key GLOB 'offer_*';
        DELETE FROM settings WHERE key IN (SELECT key FROM class_settings)
        """,
        db,
    )


def _format_2(db: Connection) -> None:
    perform(
        """
        DROP INDEX matches_in_order;
        ALTER TABLE matches RENAME COLUMN position TO stamp;
        ALTER TABLE tries ADD COLUMN asked TEXT NOT NULL DEFAULT 'answer';
        CREATE TABLE voyages (child INTEGER PRIMARY KEY, up_to TEXT NOT NULL, state TEXT NOT NULL);
        CREATE TABLE class_settings (
            key TEXT PRIMARY KEY,
            value TEXT NOT NULL,
            edits INTEGER NOT NULL,
            editor INTEGER NOT NULL
        ) WITHOUT ROWID;
        CREATE TABLE set_work (
            id INTEGER PRIMARY KEY,
            plan TEXT NOT NULL,
            edits INTEGER NOT NULL,
            editor INTEGER NOT NULL
        )
        """,
        db,
    )
    convert_format_1_rows(db)
    db.execute("CREATE INDEX matches_in_order ON matches (stamp)")


def _format_3(db: Connection) -> None:
    from mathdice.storage.format_2_islands import mark_islands_done
    from mathdice.storage.migration_3 import CACHE, NEW_TABLES, convert_format_2_rows

    perform(NEW_TABLES, db)
    convert_format_2_rows(db)
    mark_islands_done(db)
    perform(CACHE, db)


UPGRADES: list[Upgrade] = [
    """
    CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE details (
        child INTEGER NOT NULL,
        field TEXT NOT NULL,
        value NOT NULL,
        edits INTEGER NOT NULL,
        editor INTEGER NOT NULL,
        PRIMARY KEY (child, field)
    ) WITHOUT ROWID;
    CREATE TABLE marks (
        child INTEGER NOT NULL,
        mark TEXT NOT NULL,
        PRIMARY KEY (child, mark)
    ) WITHOUT ROWID;
    CREATE TABLE matches (
        id INTEGER PRIMARY KEY,
        computer INTEGER NOT NULL,
        position INTEGER NOT NULL,
        time INTEGER NOT NULL,
        day TEXT NOT NULL,
        game TEXT NOT NULL,
        rules TEXT NOT NULL,
        players TEXT NOT NULL,
        result TEXT NOT NULL DEFAULT '',
        steps TEXT
    );
    CREATE INDEX matches_in_order ON matches (computer, position);
    CREATE TABLE seats (
        id INTEGER PRIMARY KEY,
        match INTEGER NOT NULL,
        place INTEGER NOT NULL,
        played_as INTEGER NOT NULL,
        child INTEGER NOT NULL,
        left_out INTEGER NOT NULL DEFAULT 0,
        edits INTEGER NOT NULL DEFAULT 0,
        editor INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX seats_of_child ON seats (child, left_out, match);
    CREATE INDEX seats_of_match ON seats (match);
    CREATE TABLE tries (
        seat INTEGER NOT NULL,
        step INTEGER NOT NULL,
        id INTEGER NOT NULL,
        attempt INTEGER NOT NULL,
        start INTEGER NOT NULL,
        direction INTEGER NOT NULL CHECK (direction IN (1, -1)),
        amount INTEGER NOT NULL CHECK (amount >= 0),
        typed INTEGER NOT NULL,
        hint INTEGER NOT NULL,
        day TEXT NOT NULL,
        time INTEGER NOT NULL,
        tenths INTEGER NOT NULL,
        about TEXT NOT NULL,
        level TEXT NOT NULL,
        PRIMARY KEY (seat, step, id)
    ) WITHOUT ROWID;
    CREATE TABLE erased (id INTEGER PRIMARY KEY)
    """,
    _format_2,
    _format_3,
]
