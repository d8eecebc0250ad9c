-- Version 2. Any change to a statement, even to a comment in it, needs a new version, a way for
-- restore.rs to read this one, and a new sample.

-- The player's own games are collection 0, which has no row.
CREATE TABLE collections (
    id            INTEGER PRIMARY KEY AUTOINCREMENT,
    source        TEXT NOT NULL UNIQUE,        -- the file or folder that was imported
    rule          TEXT,                        -- the rule that the player named for it
    is_rule_given INTEGER NOT NULL DEFAULT 0,  -- for every game, not only those that name none
    state         TEXT NOT NULL DEFAULT 'unfinished',
    turn          INTEGER NOT NULL DEFAULT 0,  -- the later its latest import, the higher
    digest        INTEGER                      -- of which games it has, to check a restore by
);

-- All that a filter can ask of a game, apart from its players.
CREATE TABLE classes (
    id         INTEGER PRIMARY KEY CHECK (id < 1 << 21),  -- a posting has 21 bits for it
    collection INTEGER NOT NULL,
    rule       TEXT NOT NULL,     -- empty if unknown
    opening    TEXT NOT NULL,     -- the opening rule
    year       INTEGER NOT NULL,  -- 0 if unknown
    is_trial   INTEGER NOT NULL,  -- a study or an abandoned try, which the explorer leaves out
    is_copy    INTEGER NOT NULL,  -- another game with the fingerprint counts in its place
    games      INTEGER NOT NULL DEFAULT 0,
    UNIQUE (collection, rule, opening, year, is_trial, is_copy)
);

-- Narrow, since a search by words reads all of it.
CREATE TABLE games (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    class       INTEGER NOT NULL,
    fingerprint INTEGER NOT NULL,  -- equal for the same game in any source
    alias       INTEGER,           -- equal for a numbered game whose moves were corrected
    content     INTEGER NOT NULL,  -- the checksum of its SGF
    time        INTEGER NOT NULL,  -- seconds since 1970, to sort by
    words       TEXT NOT NULL,     -- names, event, date and size, folded
    wording     INTEGER NOT NULL   -- equal for games whose translated words are equal
);
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_by_alias ON games (alias) WHERE alias IS NOT NULL;

CREATE TABLE records (
    game    INTEGER PRIMARY KEY,
    member  TEXT NOT NULL,  -- its file within a folder or a zip, or else empty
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
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL,  -- folded
    native TEXT NOT NULL,  -- in the player's own script, folded, or else empty
    shown  TEXT NOT NULL,  -- both, as the first record wrote them
    UNIQUE (name, native)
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
