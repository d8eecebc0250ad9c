-- Version 1. Any change to a statement, even to a comment in it, needs a new version, a migration
-- in file.rs and a new sample.

-- The player's own games are collection 0, which has no row.
CREATE TABLE collections (
    id     INTEGER PRIMARY KEY AUTOINCREMENT,
    source TEXT NOT NULL UNIQUE,  -- the file or folder that was imported
    games  INTEGER NOT NULL DEFAULT 0
);

-- All that a filter can ask of a game, apart from its players.
CREATE TABLE classes (
    id         INTEGER PRIMARY KEY CHECK (id < 1 << 21),  -- a posting has 21 bits for it
    collection INTEGER NOT NULL,
    rule       TEXT NOT NULL,
    opening    TEXT NOT NULL,     -- the opening rule
    year       INTEGER NOT NULL,  -- 0 if unknown
    UNIQUE (collection, rule, opening, year)
);

-- Narrow, since a search by words reads all of it.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    class       INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,  -- equal for a game that is imported again
    time        INTEGER NOT NULL,  -- seconds since 1970, to sort by
    words       TEXT NOT NULL,     -- names, event, date and size, folded
    wording     INTEGER NOT NULL   -- equal for games whose translated words are equal
);
CREATE INDEX games_by_fingerprint ON games (fingerprint);

CREATE TABLE records (
    game    INTEGER PRIMARY KEY,
    summary TEXT NOT NULL,  -- JSON
    moves   BLOB NOT NULL,  -- the main line, two bytes a move
    sgf     TEXT            -- NULL for a game in `files`
);

-- The player's own games, as their files were when they were indexed.
CREATE TABLE files (
    game     INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE,
    length   INTEGER NOT NULL,
    modified INTEGER NOT NULL  -- nanoseconds since 1970
);

CREATE TABLE players (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE  -- folded
);

-- Player 0 is whoever plays at this computer.
CREATE TABLE seats (
    player INTEGER NOT NULL,
    game   INTEGER NOT NULL,
    color  INTEGER NOT NULL,  -- 0 is Black
    PRIMARY KEY (player, game, color)
) WITHOUT ROWID;

-- The index of positions. A segment is a sorted run of postings, cut into pages.
CREATE TABLE segments (
    id         INTEGER PRIMARY KEY,
    is_own     INTEGER NOT NULL,
    postings   INTEGER NOT NULL,
    first_game INTEGER NOT NULL,
    last_game  INTEGER NOT NULL
);

CREATE TABLE pages (
    segment INTEGER NOT NULL,
    key     INTEGER NOT NULL,  -- this and `game` are those of the first posting
    game    INTEGER NOT NULL,
    data    BLOB NOT NULL,
    UNIQUE (segment, key, game)
);

-- The sums for each position that has many postings in a segment.
CREATE TABLE tallies (
    segment INTEGER NOT NULL,
    key     INTEGER NOT NULL,
    data    BLOB NOT NULL,
    UNIQUE (segment, key)
);
