-- A store as format 1 wrote it. Every later release must open it whole, so never edit it.
PRAGMA application_id = 1296320835;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE details (
        child INTEGER NOT NULL,
        field TEXT NOT NULL,
        value NOT NULL,
        edits INTEGER NOT NULL,
        editor INTEGER NOT NULL,
        PRIMARY KEY (child, field)
    ) WITHOUT ROWID;
INSERT INTO "details" VALUES(6096265878225281130,'name','Chloé',1,6635620281258096300);
INSERT INTO "details" VALUES(6096265878225281130,'picture','fox',1,6635620281258096300);
CREATE TABLE erased (id INTEGER PRIMARY KEY);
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
INSERT INTO "matches" VALUES(551513089154859728,6635620281258096300,1,1798873427,'2027-01-02','plus-minus','{"rounds": 1, "lowest": false, "real_dice": false, "first_faces": [1, 1, 1, 1, 1, 6, 6, 6, 1, 1, 6]}','["child"]','','[["fell",[1,1,1,1,1],[]],["keep",[1,1],[]],["typed",[2],[]],["fell",[6,6,6],[]],["keep",[6],[]],["typed",[4],[]],["typed",[-4],[]]]');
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
INSERT INTO "seats" VALUES(1610659959598420900,551513089154859728,0,6096265878225281130,6096265878225281130,0,0,0);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('computer','6635620281258096300');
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
INSERT INTO "tries" VALUES(1610659959598420900,3,351313860288661613,1,1,1,1,2,0,'2027-01-02',1798873427,20,'slot','paper');
INSERT INTO "tries" VALUES(1610659959598420900,6,8738735208911374600,1,2,-1,6,4,0,'2027-01-02',1798873427,30,'slot','paper');
INSERT INTO "tries" VALUES(1610659959598420900,7,8159201416788049492,2,2,-1,6,-4,0,'2027-01-02',1798873427,50,'slot','paper');
CREATE INDEX matches_in_order ON matches (computer, position);
CREATE INDEX seats_of_child ON seats (child, left_out, match);
CREATE INDEX seats_of_match ON seats (match);
COMMIT;
