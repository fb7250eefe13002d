"""The tables of `room.sqlite3`.

The file's `user_version` counts the steps applied to it. A released step never changes: to alter
a table, or the JSON kept in one, add a step.
"""

_FIRST = """
CREATE TABLE games (
    table_name TEXT PRIMARY KEY,
    saved_at REAL NOT NULL,
    game BLOB NOT NULL  -- JSON
);

CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    played_at REAL NOT NULL,
    table_name TEXT NOT NULL,
    origin TEXT NOT NULL,
    phh TEXT NOT NULL,
    deck TEXT,
    room BLOB  -- as the hand began: JSON, compressed with zlib
);

CREATE TABLE hand_seats (
    hand INTEGER NOT NULL REFERENCES hands ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    is_you INTEGER NOT NULL,
    net INTEGER NOT NULL,
    put_in INTEGER NOT NULL,
    won INTEGER NOT NULL,
    entered INTEGER NOT NULL,
    raised_first_round INTEGER NOT NULL,
    later_raises INTEGER NOT NULL,
    later_calls INTEGER NOT NULL,
    saw_flop INTEGER NOT NULL,
    folded INTEGER NOT NULL,
    showed_down INTEGER NOT NULL,
    PRIMARY KEY (hand, seat)
) WITHOUT ROWID;

CREATE TABLE ladder_records (
    table_name TEXT PRIMARY KEY,
    big_blinds REAL NOT NULL
);

CREATE TABLE drill_answers (
    day TEXT NOT NULL,  -- the player's own date, like every day below
    mode TEXT NOT NULL,
    hand TEXT NOT NULL,
    expected TEXT NOT NULL,
    given TEXT,  -- null when the time ran out
    is_right INTEGER NOT NULL,
    seconds REAL NOT NULL,
    counts INTEGER NOT NULL
);
CREATE INDEX drill_answers_by_day ON drill_answers (day);

CREATE TABLE drill_memory (
    hand TEXT NOT NULL,
    in_group INTEGER NOT NULL,
    rating INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    seen TEXT NOT NULL,
    due TEXT NOT NULL,
    PRIMARY KEY (hand, in_group)
) WITHOUT ROWID;

CREATE TABLE drill_scores (
    mode TEXT NOT NULL,
    groups TEXT NOT NULL,  -- the group of each of the 169 hands, in the grid's order
    day TEXT NOT NULL,
    score INTEGER NOT NULL,
    median_seconds REAL NOT NULL
);
"""

STEPS = (_FIRST,)
